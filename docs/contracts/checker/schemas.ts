// The published schemas keep to the keywords that the platform's own validator knows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { validateDocument } from "@renox/artifact";
import { type Check, describe } from "./check.ts";

const SCHEMAS = ["manifest", "migrations-checksums", "public-manifest", "route-table"];

/** V25 holds a tool's input to the same keywords, so the engine judges the schema as one. */
function asToolInput(input: unknown) {
  const module = "functions/tools/probe";
  return {
    artifact: { version: 1 },
    app: { name: "probe", timezone: "UTC" },
    code: { format: "esm-dir", entry: { [module]: `${module}.js` } },
    routes: [{ kind: "tool", name: "probe", module, description: "Probe", input, action: "realtime.subscribe" }],
    permissions: { network: [], secrets: [] },
  };
}

export function schemaChecks(folder: string): Check[] {
  return SCHEMAS.map((name) => ({
    label: `schemas/${name}.schema.json keeps to the keyword subset`,
    problems() {
      const schema: unknown = JSON.parse(readFileSync(join(folder, `${name}.schema.json`), "utf8"));
      const { violations } = validateDocument("manifest", JSON.stringify(asToolInput(schema)));
      return violations.map((finding) => describe(finding).replace(/manifest\.json: routes\[0\]\.input\.?/, ""));
    },
  }));
}
