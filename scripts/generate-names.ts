// Writes the names and caps that TypeScript needs before the engine runs, from the engine itself.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.ts";

export async function generateNames(): Promise<void> {
  const { createGlue } = await import("../pkg/glue/engine.js");
  const engine = createGlue({});
  engine.initSync({ module: readFileSync(join(root, "pkg/engine.wasm")) });
  const union = (json: string) => (JSON.parse(json) as string[]).map((name) => `"${name}"`).join(" | ");
  const [artifactBytes, uploadBytes, jsonDepth] = engine.limits();
  const file = "js/generated/names.ts";
  writeFileSync(
    join(root, file),
    `// Generated from the engine by \`npm run build:pkg\`.

/** A rule of the artifact contract (V), of tarball intake (T) or of upload hygiene (H). */
export type RuleName = ${union(engine.ruleNames())};

/** A code of the error catalogue. */
export type ErrorCode = ${union(engine.errorCodes())};

export const MAX_ARTIFACT_BYTES = ${artifactBytes};
export const MAX_UPLOAD_BYTES = ${uploadBytes};
export const MAX_JSON_DEPTH = ${jsonDepth};
`,
  );
  run("biome", ["format", "--write", file]);
}
