export const guard = { action: "ticket.read", resource: { type: "Ticket", id: ":id" } };

export const ws = {
  open: (socket, ctx) => socket.subscribe(`chat:${ctx.params.id}`),
  message: (socket, text, ctx) => socket.publish(`chat:${ctx.params.id}`, text),
};
