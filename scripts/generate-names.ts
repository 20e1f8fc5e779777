// Writes the names and caps that TypeScript needs before the engine runs, from the engine itself.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.ts";

/** The rules' documentation, by rule. Each text is in a file named after its rule, such as v08_route_conflicts.md. */
function writeRuleDocs(): void {
  const files = readdirSync(join(root, "src/rules"), { recursive: true, encoding: "utf8" }).sort();
  const docs = files.flatMap((file) => {
    const [, letter = "", number] = /([vth])0?(\d+)\w*\.md$/.exec(file) ?? [];
    return number ? [[letter.toUpperCase() + number, readFileSync(join(root, "src/rules", file), "utf8").trim()]] : [];
  });
  writeFileSync(join(root, "pkg/glue/rule-docs.json"), `${JSON.stringify(Object.fromEntries(docs), null, 2)}\n`);
}

export async function generateNames(): Promise<void> {
  writeRuleDocs();
  const { createGlue } = await import("../pkg/glue/engine.js");
  const engine = createGlue({});
  engine.initSync({ module: readFileSync(join(root, "pkg/engine.wasm")) });
  const union = (json: string) => (JSON.parse(json) as string[]).map((name) => `"${name}"`).join(" | ");
  const limits: [name: string, value: number][] = JSON.parse(engine.limits());
  const file = "js/generated/names.ts";
  writeFileSync(
    join(root, file),
    `// Generated from the engine by \`npm run build:pkg\`.

/** A rule of the artifact contract (V), of tarball intake (T) or of upload hygiene (H). */
export type RuleName = ${union(engine.ruleNames())};

/** A code of the error catalogue. */
export type ErrorCode = ${union(engine.errorCodes())};

export const CONTRACTS = ${engine.contracts()} as const;

${limits.map(([name, value]) => `export const ${name} = ${value};`).join("\n")}
`,
  );
  run("biome", ["format", "--write", file]);
}
