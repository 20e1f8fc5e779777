// A report in the format that the flags ask for.

import { RejectedError } from "../errors.ts";
import { toJson } from "../format/escape.ts";
import { type FormatOptions, formatReport } from "../format/report.ts";
import { renderFindings } from "../format/text.ts";
import { verdictOf } from "../format/words.ts";
import { withMaskedManifest } from "../masked.ts";
import type { Report } from "../types.ts";
import { type Arguments, EXIT } from "./command.ts";
import { whereabouts } from "./places.ts";
import { type Channel, hasColour, painter, print, printError } from "./terminal.ts";

export const formatOf = (args: Arguments) =>
  args.text<NonNullable<FormatOptions["format"]> | "json">("format") ?? "text";

export const passes = (report: Report, args: Arguments) => verdictOf(report, args.has("deny-warnings")) === "valid";

export function formatted(input: string, report: Report, args: Arguments, channel: Channel = "stdout"): string {
  const format = formatOf(args);
  if (format === "json") return toJson(withMaskedManifest(report));
  const denyWarnings = args.has("deny-warnings");
  return formatReport(report, { ...whereabouts(input, args), format, denyWarnings, color: hasColour(channel) });
}

/** For a command whose output is something else. */
export function printWarnings(input: string, report: Report, args: Arguments): void {
  printError(renderFindings({ ...whereabouts(input, args), report }, painter("stderr")));
}

/** Runs work on one input, and answers a rejection of it with the report: on standard error, if it is for people. */
export async function orRejection(
  input: string,
  args: Arguments,
  work: () => Promise<number | undefined>,
): Promise<number> {
  try {
    return (await work()) ?? EXIT.ok;
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    if (formatOf(args) === "text") printError(formatted(input, error.report, args, "stderr"));
    else await print(formatted(input, error.report, args));
    return EXIT.refused;
  }
}
