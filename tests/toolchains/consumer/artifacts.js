// The artifacts that every toolchain validates: a library's catalogue, without a policy, with one and with a bad one.

export const POLICY = "policies/app/books.cedar";

const manifest = (more) =>
  JSON.stringify({
    artifact: { version: 1 },
    app: { name: "library", timezone: "Europe/Oslo" },
    code: { format: "esm-dir", entry: { "functions/books": "books.js" } },
    entries: { "functions/books": { exports: ["GET"] } },
    routes: [{ kind: "function", method: "GET", path: "/books", module: "functions/books", export: "GET" }],
    permissions: { network: [], secrets: [] },
    ...more,
  });

export const plain = {
  "manifest.json": manifest(),
  // Large enough to be hashed by `crypto.subtle`.
  "code/books.js": `export const GET = () => new Response("${"book ".repeat(8000)}");\n`,
};

const withPolicy = (attribute) => ({
  ...plain,
  "manifest.json": manifest({ authz: { actions: ["book.borrow"] } }),
  [POLICY]: `permit (principal, action == Renox::Action::"book.borrow", resource)\nwhen { context.${attribute} };\n`,
});

export const valid = withPolicy("mfa_verified");
export const badPolicy = withPolicy("mfa_verifid");

/** The contract accepts it, and preflight does not. */
export const doomed = {
  ...plain,
  "migrations/app/001_books.sql": "-- -----BEGIN PRIVATE KEY-----\ncreate table app__books (id);\n",
  "migrations/checksums.json": JSON.stringify({
    version: 0,
    files: { "app/001_books.sql": "f0630ba2fd6e282da46553b73f75b7b2da69c8e5527ff1acd91801d598ebfc45" },
  }),
};
