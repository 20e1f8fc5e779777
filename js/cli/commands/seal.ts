import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { RejectedError } from "../../errors.ts";
import { toJson, visible } from "../../format/escape.ts";
import { withMaskedManifest } from "../../masked.ts";
import { openPath } from "../../node/paths.ts";
import { contentHash, type Sealed } from "../../seal.ts";
import { type Command, UsageError } from "../command.ts";
import { destination } from "../destination.ts";
import { VERDICT_FLAGS } from "../flags.ts";
import { optionsFrom } from "../inputs.ts";
import { formatOf, formatted, orRejection, passes, printWarnings } from "../reports.ts";
import { staged } from "../staging.ts";
import { isInteractive, print, printError } from "../terminal.ts";
import { readBuild, sealBuild } from "../unsealed.ts";

async function holds(folder: string, hash: string): Promise<boolean> {
  try {
    return contentHash(await openPath(folder)) === hash;
  } catch (error) {
    if (error instanceof RejectedError) return false;
    throw error;
  }
}

async function create(folder: string, { hash, files }: Sealed): Promise<void> {
  try {
    if (!existsSync(folder)) return await staged(folder, files, (scratch) => renameSync(scratch, folder));
  } catch (error) {
    // Another run may have just sealed the same tree.
    if (!existsSync(folder)) throw error;
  }
  if (!(await holds(folder, hash))) throw new Error(`${folder} exists with other content; it was left as it is`);
}

export const command: Command = {
  usage: "<dir> --out <dir>",
  summary: "Write the indexes, validate, and create <out>/<hash>/",
  details: "Prints the new folder. The source is never changed, and an invalid tree creates nothing.",
  arity: [1, 1],
  flags: {
    out: { value: "<dir>", short: "o", help: "where the hash-named folder goes" },
    "record-exports": { help: "write manifest.entries from the code" },
    ...VERDICT_FLAGS,
  },
  async run(args) {
    const [source = ""] = args.positionals;
    const out = args.required("out");
    const format = formatOf(args);
    if (out === "-") throw new UsageError("seal creates a folder, so it cannot write to standard output");
    const parent = destination(source, out);
    const options = await optionsFrom(args);
    return orRejection(source, args, async () => {
      const sealed = sealBuild(await readBuild(source), options, args);
      if (!passes(sealed.report, args)) throw new RejectedError(sealed.report);
      const folder = join(parent, sealed.hash);
      await create(folder, sealed);
      if (format === "json") return print(toJson({ folder, ...withMaskedManifest(sealed.report) }));
      if (format === "text") printWarnings(source, sealed.report, args);
      else await print(formatted(source, sealed.report, args));
      // A line after SARIF or Markdown would be part of the document.
      if (format === "sarif" || format === "markdown") printError(visible(folder));
      else await print(isInteractive("stdout") ? visible(folder) : folder);
    });
  },
};
