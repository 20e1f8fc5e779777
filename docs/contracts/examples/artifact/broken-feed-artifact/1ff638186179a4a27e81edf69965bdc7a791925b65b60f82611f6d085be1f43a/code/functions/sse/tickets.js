export const sse = {
  open: (stream, ctx) => stream.subscribe(`tickets:${ctx.user.id}`),
};
