// The published schemas keep to the keywords that the platform's own validator knows.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { validateDocument } from "@renox/artifact";
import { type Check, describe } from "./check.ts";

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
  return readdirSync(folder)
    .sort()
    .map((name) => ({
      label: `schemas/${name} keeps to the keyword subset`,
      problems() {
        const schema: unknown = JSON.parse(readFileSync(join(folder, name), "utf8"));
        const { violations } = validateDocument("manifest", JSON.stringify(asToolInput(schema)));
        return violations.map((finding) => describe(finding).replace(/manifest\.json: routes\[0\]\.input\.?/, ""));
      },
    }));
}
