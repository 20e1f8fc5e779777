export async function load(ctx) {
  const [tea] = await ctx.db.query("SELECT name, stock FROM app__teas WHERE id = ?", [ctx.params.id]);
  return tea ? { tea } : new Response(null, { status: 404 });
}

export const actions = {
  async add(ctx) {
    await ctx.db.query("UPDATE app__teas SET stock = stock - 1 WHERE id = ? AND stock > 0", [ctx.params.id]);
    return { fragments: ["stock", "basket_count"] };
  },
};
