export default {
  "auth.signed_in": (ctx, { id }) => ctx.db.query("UPDATE auth__members SET seen_at = unixepoch() WHERE id = ?", [id]),
};
