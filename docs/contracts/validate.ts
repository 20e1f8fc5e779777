// The contract checker: runs the engine over the schemas, the examples and the error catalogue. See docs/checker.md.

import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { catalogueChecks } from "./checker/catalogue.ts";
import { asText, type Check, messageOf, run } from "./checker/check.ts";
import { exampleChecks } from "./checker/examples.ts";
import { schemaChecks } from "./checker/schemas.ts";

const USAGE = `Usage: bun run docs/contracts/validate.ts [examples folder] [--no-deep] [--docs folder]

  examples folder  the examples to check instead of this project's own
  --no-deep        leave out the checks that read code and run Cedar
  --docs folder    also look for unknown error codes in this folder; may be repeated`;

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      "no-deep": { type: "boolean" },
      docs: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  if (positionals.length > 1) throw new Error("give one examples folder at most");
  return { ...values, folder: positionals[0] };
}

function* checks({ folder, docs = [], "no-deep": shallow }: ReturnType<typeof readArguments>): Iterable<Check> {
  const ours = inProject("docs/contracts/examples");
  const isOurs = folder === undefined || (existsSync(folder) && realpathSync(folder) === realpathSync(ours));
  yield* schemaChecks(inProject("schemas"));
  yield* exampleChecks(folder ?? ours, { deep: !shallow, strict: isOurs });
  yield* catalogueChecks([
    { label: "README.md and docs/", base: inProject(""), paths: ["README.md", "docs"] },
    ...docs.map((base) => ({ label: base, base, paths: ["."] })),
  ]);
}

async function main(): Promise<number> {
  let given: ReturnType<typeof readArguments>;
  try {
    given = readArguments();
  } catch (error) {
    console.error(`${asText(messageOf(error))}\n\n${USAGE}`);
    return 2;
  }
  if (given.help) {
    console.log(USAGE);
    return 0;
  }
  return (await run(checks(given))) ? 0 : 1;
}

process.exitCode = await main();
