export async function findMember(ctx, email) {
  const [member] = await ctx.db.query("SELECT id FROM auth__members WHERE email = ?", [email]);
  return member ?? null;
}
