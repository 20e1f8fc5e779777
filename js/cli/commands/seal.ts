import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RejectedError } from "../../errors.ts";
import { toJson, visible } from "../../format/escape.ts";
import { openPath, readFiles } from "../../node/paths.ts";
import { contentHash, type Sealed, seal as sealFiles } from "../../transport.ts";
import { type Command, UsageError } from "../command.ts";
import { destination, staged } from "../destination.ts";
import { orRejection } from "../failures.ts";
import { optionsFrom, RULE_FLAGS, TEXT_OR_JSON } from "../inputs.ts";
import { checked } from "../places.ts";
import { withProgress } from "../progress.ts";
import { renderFindings } from "../render/human.ts";
import { isInteractive, painter, print, printError } from "../terminal.ts";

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
    if (!existsSync(folder)) {
      return staged(dirname(folder), (scratch) => {
        for (const [path, bytes] of files) {
          mkdirSync(dirname(join(scratch, path)), { recursive: true });
          writeFileSync(join(scratch, path), bytes, { flag: "wx" });
        }
        renameSync(scratch, folder);
      });
    }
  } catch (error) {
    // Another run may have just sealed the same tree.
    if (!existsSync(folder)) throw error;
  }
  if (!(await holds(folder, hash))) throw new Error(`${folder} exists with other content; it was left as it is`);
}

export const seal: Command = {
  usage: "<dir> --out <dir>",
  summary: "Write the indexes, validate, and create <out>/<hash>/",
  details: "Prints the new folder. The source is never changed, and an invalid tree creates nothing.",
  arity: [1, 1],
  flags: {
    out: { value: "<dir>", short: "o", help: "where the hash-named folder goes" },
    ...RULE_FLAGS,
    format: TEXT_OR_JSON,
  },
  async run(args) {
    const [[source = ""], out, asJson] = [args.positionals, args.required("out"), args.text("format") === "json"];
    if (out === "-") throw new UsageError("seal creates a folder, so it cannot write to standard output");
    const parent = destination(source, out);
    const options = await optionsFrom(args);
    return orRejection(source, asJson, async () => {
      const sealed = sealFiles(await withProgress((onProgress) => readFiles(source, { onProgress })), options);
      const folder = join(parent, sealed.hash);
      await create(folder, sealed);
      if (asJson) return void print(toJson({ folder, ...sealed.report }));
      printError(renderFindings(checked(source, sealed.report), painter(process.stderr)));
      print(isInteractive(process.stdout) ? visible(folder) : folder);
    });
  },
};
