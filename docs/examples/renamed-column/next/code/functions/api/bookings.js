export async function GET(ctx) {
  return Response.json(await ctx.db.query("select id, seats from app__bookings"));
}
