import { lstatSync, readFileSync, renameSync } from "node:fs";
import { sep } from "node:path";
import { RejectedError } from "../../errors.ts";
import { counted, size } from "../../format/amounts.ts";
import { visible } from "../../format/escape.ts";
import { MAX_UPLOAD_BYTES } from "../../generated/names.ts";
import { wrap } from "../../input/artifact.ts";
import { readWhole } from "../../node/paths.ts";
import { pack } from "../../pack.ts";
import { validate } from "../../validate.ts";
import { type Command, UsageError } from "../command.ts";
import { destination } from "../destination.ts";
import { CONTRACT_FLAG, NO_DEEP_FLAG } from "../flags.ts";
import { optionsFrom } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { orRejection, printWarnings } from "../reports.ts";
import { staged } from "../staging.ts";
import { isTerminal, print, printError, writeOutput } from "../terminal.ts";

const STDOUT = "-";

function write(out: string, tarball: Uint8Array, mayReplace: boolean): Promise<void> {
  return staged(out, [["", tarball]], (scratch) => {
    // Only now, so that a file which appeared during the writing is seen too.
    const existing = lstatSync(out, { throwIfNoEntry: false });
    if (existing?.isFile() && existing.size === tarball.length && readFileSync(out).equals(tarball)) return;
    if (existing && !existing.isFile()) throw new Error(`${out} exists and is not a regular file`);
    if (existing && !mayReplace) throw new Error(`${out} exists with other content; pass --force to replace it`);
    renameSync(scratch, out);
  });
}

export const command: Command = {
  usage: "<dir> --out <file>",
  summary: "Validate, and write a reproducible tar or tgz",
  details: 'A name that ends in .tgz or .gz is gzipped. "--out -" writes to standard output.',
  arity: [1, 1],
  flags: {
    out: { value: "<file>", short: "o", help: "the tarball to write" },
    gzip: { help: "gzip, whatever the name" },
    force: { help: "replace a file of other content" },
    contract: CONTRACT_FLAG,
    "no-deep": NO_DEEP_FLAG,
  },
  async run(args) {
    const [path = ""] = args.positionals;
    const out = args.required("out");
    if (out.endsWith("/") || out.endsWith(sep)) throw new UsageError(`--out takes the name of a file, not ${out}`);
    const file = out === STDOUT ? undefined : destination(path, out);
    if (!file && isTerminal("stdout"))
      throw new UsageError("standard output is a terminal; redirect it, or name a file");
    return orRejection(path, args, async () => {
      const source = await withProgress((onProgress) => readWhole(path, { onProgress }));
      const report = await validate(wrap(source), await optionsFrom(args));
      if (!report.ok) throw new RejectedError(report);
      const tarball = pack(source.toMap(), { gzip: args.has("gzip") || /\.t?gz$/i.test(out) });
      // The tarball has no entries for folders, which is all that T3 warns of.
      const warnings = report.warnings.filter(({ rule }) => rule !== "T3");
      printWarnings(path, { ...report, warnings }, args);
      if (tarball.length > MAX_UPLOAD_BYTES)
        printError(`warning: the tarball is over the ${size(MAX_UPLOAD_BYTES)} that an upload may be`);
      if (!file) return writeOutput(tarball);
      await write(file, tarball, args.has("force"));
      await print(
        `hash ${report.hash}\npacked ${visible(out)}: ${counted(report.fileCount, "file")}, ${size(tarball.length)}`,
      );
    });
  },
};
