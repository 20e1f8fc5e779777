export function load(ctx) {
  return { minutes: ctx.config.link_minutes };
}

export const actions = {
  async default(ctx) {
    const form = await ctx.request.formData();
    await ctx.emit("auth.link_requested", { email: form.get("email") });
    return { sent: true };
  },
};
