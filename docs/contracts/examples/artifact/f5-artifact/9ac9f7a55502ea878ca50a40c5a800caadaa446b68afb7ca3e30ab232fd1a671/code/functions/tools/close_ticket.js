export default {
  async run({ id }, ctx) {
    await ctx.db.query("UPDATE app__tickets SET closed = TRUE WHERE id = ?", [id]);
    return { closed: id };
  },
};
