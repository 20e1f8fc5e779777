export async function load(ctx) {
  const [tea] = await ctx.db.query("SELECT id FROM app__teas WHERE stock > 0 ORDER BY random() LIMIT 1");
  return new Response(null, { status: 303, headers: { location: tea ? `/teas/${tea.id}` : "/" } });
}
