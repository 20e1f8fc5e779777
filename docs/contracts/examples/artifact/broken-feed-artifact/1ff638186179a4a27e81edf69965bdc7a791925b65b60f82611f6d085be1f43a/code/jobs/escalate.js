export const schedule = "0 7 * * 1-5";
export const tz = "Asia/Dubai";

export async function run(ctx) {
  await ctx.db.query("UPDATE app__tickets SET priority = priority + 1 WHERE NOT closed");
}
