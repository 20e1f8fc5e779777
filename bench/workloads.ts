// The benchmark's artifacts: all valid under preflight too, and the same on every run.

import { createHash } from "node:crypto";
import { type Manifest, type ModuleEntry, seal } from "@renox/artifact";
import { bundled, handlerOf, LIBRARIES, type Library, migrationOf } from "./app.ts";

export type FileMap = Map<string, Uint8Array>;

const KIB = 1024;

/** An artifact under construction. */
export class Draft {
  readonly files = new Map<string, Uint8Array | string>();
  readonly manifest: Manifest & Required<Pick<Manifest, "entries" | "templates">> = {
    artifact: { version: 1 },
    app: { name: "bench", timezone: "Europe/Oslo" },
    code: { format: "esm-dir", entry: {} },
    entries: {},
    routes: [],
    templates: {},
    permissions: { network: [], secrets: [] },
  };

  constructor() {
    this.addFunction("/health", "functions/health");
  }

  addEntry(id: string, exports: string[], code: string): string {
    this.manifest.code.entry[id] = `${id}.js`;
    this.manifest.entries[id] = { exports };
    this.files.set(`code/${id}.js`, code);
    return id;
  }

  addFunction(path: string, id: string): void {
    const module = this.addEntry(id, ["GET"], "export const GET = () => new Response();\n");
    this.manifest.routes.push({ kind: "function", method: "GET", path, module, export: "GET" });
  }

  /** Numbered from 0. */
  addMigration(index: number, sql: string): void {
    this.files.set(`migrations/app/${String(index + 1).padStart(3, "0")}_step.sql`, sql);
  }

  addPolicies(count: number): void {
    this.manifest.authz = {
      actions: ["note.read", "note.edit"],
      entities: { Note: { table: "app__notes", attrs: ["team", "stars"] } },
    };
    this.files.set(
      "migrations/app/001_notes.sql",
      "create table app__notes (id text primary key, team text, stars integer);\n",
    );
    const policy = (index: number) =>
      `permit (principal is Renox::User, action == Renox::Action::"note.read", resource is App::Note)\nwhen { resource.team == principal.org && resource.stars > ${index} };\n`;
    this.files.set("policies/app/notes.cedar", Array.from({ length: count }, (_, index) => policy(index)).join(""));
  }

  addModule(name: string): void {
    const granted = { tables: `${name}__*`, network: [], secrets: [], slots: [], hooks: [] };
    const entry: ModuleEntry = {
      name,
      version: "1.0.0",
      hash: "0".repeat(64),
      source: "official",
      mount: `/${name}`,
      isolation: "shared",
      dependencies: [],
      config: {},
      permissions: granted,
      approved: granted,
      exports: {},
    };
    this.manifest.modules = [...(Array.isArray(this.manifest.modules) ? this.manifest.modules : []), entry];
    this.files.set(`migrations/${name}/001_init.sql`, `create table ${name}__rows (id text primary key);\n`);
    for (let index = 0; index < 20; index++)
      this.addFunction(`/${name}/f${index}`, `modules/${name}/functions/f${index}`);
  }

  sealed(): FileMap {
    return seal(this.files.set("manifest.json", JSON.stringify(this.manifest, null, 2))).files;
  }
}

/** Bytes that do not compress. */
const noise = (seed: string, length: number) =>
  new Uint8Array(createHash("shake256", { outputLength: length }).update(seed).digest());

/** Dense code, as a minifier leaves it, with the regexes, templates and divisions that make a scanner work. */
function minified(seed: string, length: number): string {
  const functions: string[] = [];
  for (let size = 0; size < length; size += functions.at(-1)?.length ?? 0) {
    const [n, key] = [functions.length, createHash("sha1").update(`${seed}:${size}`).digest("hex").slice(0, 12)];
    functions.push(
      `function h${n}(e,t){let r=e.rows?.map(o=>o.key===t||/^[a-z]+\\d$/.exec(o.text));return{id:"${key}",avg:r.size/3,label:\`\${t}-${n}\`}}\n`,
    );
  }
  return functions.join("");
}

interface Shape {
  pages: number;
  entryBytes: number;
  chunks?: [count: number, bytes: number];
  assets: [count: number, bytes: number];
}

function site({ pages, entryBytes, chunks = [0, 0], assets }: Shape): FileMap {
  const draft = new Draft();
  for (let index = 0; index < pages; index++) {
    const folder = `g${index % 50}/n${index}`;
    const id = `pages/${folder}/[id]`;
    const shared = chunks[0] > 0 ? `import "../../../shared/s${index % chunks[0]}.js";\n` : "";
    draft.addEntry(
      id,
      ["actions", "load"],
      `${shared}${minified(id, entryBytes)}export const load=h0,actions={send:h0};\n`,
    );
    draft.manifest.routes.push({
      kind: "page",
      path: `/${folder}/:id`,
      module: id,
      load: true,
      actions: ["send"],
      template: id,
    });
    draft.manifest.templates[id] = { kind: "page", fragments: { top: { target: "top" } } };
    const rows = `<li>{{ note.title }} ${index}</li>\n`.repeat(20);
    draft.files.set(`templates/${id}.jinja`, `<ul id="top">{% block top %}${rows}{% endblock %}</ul>\n`);
  }
  for (let index = 0; index < chunks[0]; index++)
    draft.files.set(`code/shared/s${index}.js`, minified(`s${index}`, chunks[1]));
  for (let index = 0; index < assets[0]; index++)
    draft.files.set(`public/img/i${index}.webp`, noise(`i${index}`, assets[1]));
  return draft.sealed();
}

function app(handlers: number): FileMap {
  const draft = new Draft();
  const methods = ["DELETE", "GET", "POST"] as const;
  for (let index = 0; index < handlers; index++) {
    const [table, library] = [`app__posts${index}`, LIBRARIES[index % LIBRARIES.length] as Library];
    const module = draft.addEntry(`functions/posts${index}/[id]`, [...methods], handlerOf(table, library));
    for (const method of methods)
      draft.manifest.routes.push({ kind: "function", method, path: `/posts${index}/:id`, module, export: method });
    draft.addMigration(index, migrationOf(table));
  }
  for (const library of LIBRARIES) draft.files.set(`code/shared/${library.name}.js`, bundled(library));
  draft.files.set("public/robots.txt", "User-agent: *\n");
  return draft.sealed();
}

export function small(withPolicies: boolean): FileMap {
  const draft = new Draft();
  draft.addModule("notes");
  draft.files.set("public/robots.txt", "User-agent: *\n");
  if (withPolicies) draft.addPolicies(2);
  return draft.sealed();
}

export const WORKLOADS = {
  /** About 300 files, 7 MiB. */
  typical: () => site({ pages: 60, entryBytes: 4 * KIB, chunks: [20, 64 * KIB], assets: [160, 32 * KIB] }),
  /** 9,900 files and 3,300 routes. */
  wide: () => site({ pages: 3300, entryBytes: KIB / 2, assets: [3300, 2 * KIB] }),
  /** 97 MiB, 19 of them code. */
  heavy: () => site({ pages: 100, entryBytes: 32 * KIB, chunks: [16, 1024 * KIB], assets: [156, 512 * KIB] }),
  /** Four bundled libraries, and 300 statements in 30 handlers over 30 migrations. */
  app: () => app(30),
};
