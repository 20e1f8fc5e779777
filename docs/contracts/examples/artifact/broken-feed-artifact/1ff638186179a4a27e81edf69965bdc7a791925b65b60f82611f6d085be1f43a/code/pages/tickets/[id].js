export const guard = { action: "ticket.read", resource: { type: "Ticket", id: ":id" } };

export async function load(ctx) {
  const [ticket] = await ctx.db.query("SELECT subject, closed FROM app__tickets WHERE id = ?", [ctx.params.id]);
  return { ticket };
}
