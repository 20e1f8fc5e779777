export async function POST(request, ctx) {
  const [note] = await ctx.db.query("INSERT INTO app__notes (body) VALUES (?) RETURNING id", [await request.text()]);
  return Response.json(note, { status: 201 });
}
