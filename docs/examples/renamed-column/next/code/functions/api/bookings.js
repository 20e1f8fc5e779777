export async function GET(_request, ctx) {
  return Response.json(await ctx.db.query("select id, seats from app__bookings"));
}
