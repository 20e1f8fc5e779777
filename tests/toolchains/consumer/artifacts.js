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
  // Runtimes differ in how they list a name beyond ASCII.
  "code/bøker-本.js": "export {};\n",
};

const withPolicy = (attribute) => ({
  ...plain,
  "manifest.json": manifest({ authz: { actions: ["book.borrow"] } }),
  [POLICY]: `permit (principal, action == Renox::Action::"book.borrow", resource)\nwhen { context.${attribute} };\n`,
});

export const valid = withPolicy("mfa_verified");
export const badPolicy = withPolicy("mfa_verifid");

/** The contract accepts it, but each of preflight's three engines finds a fault. */
export const doomed = {
  "manifest.json": manifest({ templates: { "pages/_error": { kind: "error" } } }),
  "code/books.js": "export const GET = () => { let book; let book; };\n",
  "templates/pages/_error.jinja": "{% if message %}\n",
  "migrations/app/001_books.sql": "insert into app__books values (1);\n",
  "migrations/checksums.json": JSON.stringify({
    version: 0,
    files: { "app/001_books.sql": "8846f7bd393519c713e6c21d93106ea3ee316cf8f5d0785a67f165caaf2287dc" },
  }),
};
