// A small valid artifact for tests to edit, built without the package.

import { createHash } from "node:crypto";

export const POLICY = "policies/app/loans.cedar";
export const SQL = "migrations/app/001_loans.sql";
export const CODE = "code/ping.js";

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export function listingOf(files) {
  const paths = Object.keys(files).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return paths.map((path) => `${sha256(files[path])}  ${path}\n`).join("");
}

export const hashOf = (files) => sha256(listingOf(files));

export function manifest() {
  return {
    artifact: { version: 1 },
    app: { name: "library", timezone: "Europe/Lisbon" },
    code: { format: "esm-dir", entry: { "functions/ping": "ping.js", "pages/books/[id]": "book.js" } },
    entries: { "functions/ping": { exports: ["GET"] }, "pages/books/[id]": { exports: ["actions", "load"] } },
    routes: [
      { kind: "function", method: "GET", path: "/ping", module: "functions/ping", export: "GET" },
      {
        kind: "page",
        path: "/books/:id",
        module: "pages/books/[id]",
        load: true,
        actions: ["default", "borrow"],
        template: "pages/books/[id]",
      },
    ],
    templates: {
      "pages/books/[id]": { kind: "page", fragments: { copies: { target: "copies" } } },
      "pages/_error": { kind: "error" },
    },
    permissions: { network: [], secrets: [] },
    limits: { cpu_ms: 50 },
  };
}

/** What a build has before the indexes are written. `edit` changes the manifest in place. */
export function sources(extra = {}, edit = () => {}) {
  const edited = manifest();
  edit(edited);
  return {
    "manifest.json": json(edited),
    [CODE]: 'export const GET = () => new Response("pong");\n',
    "code/book.js": "export const load = () => ({}), actions = {};\n",
    "templates/pages/books/[id].jinja": "<h1>{{ title }}</h1>\n",
    "templates/pages/_error.jinja": "<h1>{{ message }}</h1>\n",
    [SQL]: "create table app__loans (id text primary key, reader text, days integer);\n",
    "public/hours.txt": "9 to 5\n",
    ...extra,
  };
}

/** The sources with their indexes. */
export function artifact(extra, edit) {
  const files = sources(extra, edit);
  const index = (folder, row) => {
    const paths = Object.keys(files).filter((path) => path.startsWith(folder));
    const rows = paths.sort().map((path) => row(path.slice(folder.length), files[path]));
    return json({ version: 0, files: Object.fromEntries(rows) });
  };
  return {
    ...files,
    "migrations/checksums.json": index("migrations/", (name, bytes) => [name, sha256(bytes)]),
    "public.json": index("public/", (name, bytes) => [
      `/${name}`,
      { sha256: sha256(bytes), size: Buffer.byteLength(bytes), content_type: "text/plain; charset=utf-8" },
    ]),
  };
}

export const edited = (edit) => artifact({}, edit);

/** With one policy, which holds `condition`. */
export function withPolicy(condition = "resource.days < 30", extra = {}) {
  const scope = 'principal is Renox::User, action == Renox::Action::"loan.renew", resource is App::Loan';
  return artifact({ [POLICY]: `permit (${scope})\nwhen { ${condition} };\n`, ...extra }, (manifest) => {
    manifest.authz = { actions: ["loan.renew"], entities: { Loan: { table: "app__loans", attrs: ["days"] } } };
  });
}

/** With one module, and what only its build has: the lock and the module's tree. */
export function withModule() {
  const tree = { "module.toml": 'name = "fines"\n' };
  const entry = { name: "fines", version: "1.0.0", hash: hashOf(tree), source: "official", mount: "/fines" };
  const permissions = { network: [], secrets: [], slots: [], hooks: [] };
  const rest = { isolation: "shared", dependencies: [], config: { label: "Multas é 罰金" } };
  const files = edited((manifest) => {
    manifest.modules = [{ ...entry, ...rest, permissions, approved: permissions, exports: {} }];
  });
  const lock = `version = 1

[[module]]
${Object.entries(entry)
  .map(([key, value]) => `${key} = "${value}"`)
  .join("\n")}
isolation = "shared"
dependencies = []
config = { label = "${rest.config.label}" }
approved = {}
`;
  return { files, lock, tree };
}

export function routeTable() {
  const entry = (hostname, tenant, status, rest) => ({
    hostname,
    tenant_id: tenant,
    deployment_hash: sha256(hostname),
    status,
    updated_at: 1_700_000_000_000,
    ...rest,
  });
  return {
    version: 0,
    entries: [
      entry("books.example.com", "books", "active"),
      entry("maps.example.com", "maps", "active"),
      entry("old.example.com", "books", "draining"),
      entry("late.example.com", "late", "suspended", { display_name: "Café <b>遅</b>" }),
    ],
  };
}

/** Each finding as "rule id place", warnings marked. */
export function findings({ violations, warnings }) {
  const brief = ({ rule, id, path, field }) => [rule, id, field ?? path].filter(Boolean).join(" ");
  return [...violations.map(brief), ...warnings.map((warning) => `warning ${brief(warning)}`)];
}
