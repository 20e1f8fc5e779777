export async function GET(request, ctx) {
  const [note] = await ctx.db.query("SELECT id, body FROM app__notes WHERE id = ?", [ctx.params.id]);
  return note ? Response.json(note) : new Response("No such note", { status: 404 });
}
