export async function GET(request, ctx) {
  return Response.json(await ctx.db.query("SELECT title, meets_on FROM app__books ORDER BY meets_on"));
}
