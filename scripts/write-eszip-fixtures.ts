// Writes tests/fixtures/eszip with Deno's own writer. Run it with `bun scripts/write-eszip-fixtures.ts`.

import { writeFile } from "node:fs/promises";
import { build } from "@deno/eszip";

interface Fixture {
  entries: string[];
  modules: Record<string, string>;
  redirects?: Record<string, string>;
}

const fixtures: Record<string, Fixture> = {
  ping: {
    entries: ["functions/api/ping.js"],
    modules: {
      "functions/api/ping.js": 'export * from "../../chunks/handlers.js";\n',
      "chunks/handlers.js": 'export function GET() {\n  return new Response("pong");\n}\nexport default 1;\n',
    },
  },
  names: {
    entries: ["pages/books/[id].js", "pages/كتب café.js", "functions/moved.js"],
    modules: {
      "pages/books/[id].js": 'export * from "file:///chunks/größe.js";\nexport const load = () => ({});\n',
      "pages/كتب café.js": 'export * from "../chunks/gr%C3%B6%C3%9Fe.js";\nexport const title = "كتب";\n',
      "chunks/größe.js":
        'export * from "./empty.js";\nexport * from "./data.json" with { type: "json" };\nexport const actions = {};\n',
      "chunks/empty.js": "",
      "chunks/data.json": "{}",
      "functions/target.js": "export function POST() {}\n",
    },
    redirects: { "functions/moved.js": "functions/target.js" },
  },
};

const urlOf = (path: string): string => new URL(path, "file:///").href;

for (const [name, { entries, modules, redirects }] of Object.entries(fixtures)) {
  const archive = await build(entries.map(urlOf), async (specifier) => {
    const asked = decodeURIComponent(new URL(specifier).pathname.slice(1));
    const path = redirects?.[asked] ?? asked;
    const content = modules[path];
    return content === undefined ? undefined : { kind: "module", specifier: urlOf(path), content };
  });
  await writeFile(new URL(`../tests/fixtures/eszip/${name}.eszip`, import.meta.url), archive);
}
