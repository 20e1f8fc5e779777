// What `check` and `preflight` share: their flags, and a verdict on each path, once or at every change.

import { toJson } from "../format/escape.ts";
import { renderSarif } from "../format/sarif.ts";
import { DOCUMENT_KINDS } from "../json-input.ts";
import { withMaskedManifest } from "../masked.ts";
import { STAGES } from "../options.ts";
import type { Report, ValidateOptions } from "../types.ts";
import { reportOf } from "../validate.ts";
import { type Arguments, type Command, EXIT, UsageError } from "./command.ts";
import { reportFailure } from "./failures.ts";
import { STDIN, UNSEALED_FLAGS, VERDICT_FLAGS } from "./flags.ts";
import { moduleArguments, optionsFrom } from "./inputs.ts";
import { whereabouts } from "./places.ts";
import { formatOf, formatted, passes } from "./reports.ts";
import { isInteractive, isLostOutput, isUnread, painter, print, printError } from "./terminal.ts";

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

/** The usage and the flags of a command that gives a verdict on each of its paths. */
export const VERDICT_COMMAND: Omit<Command, "summary" | "run"> = {
  usage: "<path>...",
  details: '"-" is a tarball on standard input. Exits 0 if all are valid, 1 for violations, 2 for usage or I/O.',
  arity: [1, Number.POSITIVE_INFINITY],
  flags: {
    ...UNSEALED_FLAGS,
    watch: { help: "run again whenever the files change" },
    ...VERDICT_FLAGS,
    stage: { value: STAGES, help: "whose set of rules to run (default: check)" },
    "expected-hash": { value: "<hash>", help: "the hash that the artifact must have (V2)" },
    "timeout-ms": { value: "<n>", help: "the time in which a tarball must be read (T8)" },
    kind: { value: DOCUMENT_KINDS, help: "read files as this document" },
  },
};

export interface Judge {
  reportOn(path: string, options: ValidateOptions): Promise<Report>;
  /** Reads what all the paths are judged with, at the start of each run. */
  prepare?(): Promise<void>;
  /** What `prepare` reads, for `--watch`. */
  watched?: string[];
  /** A last line for people, when artifacts have passed. */
  advice?: string;
}

interface Result {
  input: string;
  report: Report;
}

/** SARIF and JSON are one document for all the paths. */
function wholeDocument(results: Result[], args: Arguments, isComplete: boolean): string {
  if (formatOf(args) === "sarif")
    return renderSarif(
      results.map(({ input, report }) => ({ ...whereabouts(input, args), report })),
      isComplete,
    );
  if (args.positionals.length > 1)
    return toJson(results.map(({ input, report }) => ({ input, ...withMaskedManifest(report) })));
  return results[0] ? toJson(withMaskedManifest(results[0].report)) : "";
}

/** `onFailure` gives the exit code for a path that has no report. */
async function judgeAll(args: Arguments, judge: Judge, onFailure: (error: unknown) => number): Promise<number> {
  const sealing = { unsealed: args.has("unsealed"), recordExports: args.has("record-exports") };
  const options = { ...(await optionsFrom(args)), ...sealing };
  const format = formatOf(args);
  await judge.prepare?.();
  const isOneDocument = format === "json" || format === "sarif";
  const results: Result[] = [];
  let status: number = EXIT.ok;
  for (const input of args.positionals) {
    let report: Report;
    try {
      report = await judge.reportOn(input, options).catch(reportOf);
    } catch (error) {
      status = onFailure(error);
      continue;
    }
    const gap = results.length > 0 && format !== "github" ? "\n" : "";
    if (!isOneDocument) await print(gap + formatted(input, report, args));
    if (!passes(report, args)) status = Math.max(status, EXIT.refused);
    results.push({ input, report });
  }
  if (isOneDocument) await print(wholeDocument(results, args, status !== EXIT.usageOrIo));
  if (judge.advice && format === "text" && status === EXIT.ok && results.some(({ report }) => report.hash !== null))
    await print(painter("stdout")(judge.advice, "dim"));
  return status;
}

async function judgeOnChange(args: Arguments, judge: Judge): Promise<number> {
  const { watch } = await import("./watch.ts");
  const roots = [
    ...args.positionals,
    args.text("lock") ?? [],
    judge.watched ?? [],
    moduleArguments(args).map(([, folder]) => folder),
  ].flat();
  let status: number = EXIT.ok;
  let isFirst = true;
  // Keep watching after a failure, since a path may be missing or half written for a while. Stop for a wrong flag or a
  // closed output, which no change of the files can mend.
  const onFailure = (error: unknown) => {
    if (isLostOutput(error) || (isFirst && (error instanceof UsageError || error instanceof TypeError))) throw error;
    return reportFailure(error);
  };
  await watch(roots, async () => {
    if (!isFirst && formatOf(args) === "text") await print(isInteractive("stdout") ? CLEAR_SCREEN : "\n", "");
    status = await judgeAll(args, judge, onFailure).catch(onFailure);
    isFirst = false;
    const time = new Date().toTimeString().slice(0, 8);
    if (!isUnread) printError(painter("stderr")(`${time} watching for changes (Ctrl+C stops it)`, "dim"));
    return !isUnread;
  });
  return status;
}

export function judgePaths(args: Arguments, judge: Judge): Promise<number> {
  const piped = args.positionals.filter((path) => path === STDIN).length;
  if (piped > (args.has("kind") ? 0 : 1))
    throw new UsageError('"-" is one tarball: it cannot be repeated or given a --kind');
  if (piped > 0 && args.has("watch")) throw new UsageError("standard input cannot be watched; name a folder or a file");
  return args.has("watch") ? judgeOnChange(args, judge) : judgeAll(args, judge, reportFailure);
}
