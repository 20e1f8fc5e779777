// What the command says when it has no result.

import { EngineError, RejectedError } from "../errors.ts";
import { toJson, visible } from "../format/escape.ts";
import { isDocumentName } from "../node/document.ts";
import type { Report } from "../types.ts";
import { EXIT } from "./command.ts";
import { checked } from "./places.ts";
import { renderReport } from "./render/human.ts";
import { painter, print, printError } from "./terminal.ts";

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "this is a folder, but a file is needed",
  ENOTDIR: "a file is where a folder is needed",
  EEXIST: "it already exists",
  ENOSPC: "the disk is full",
};

/** The package names options as a program passes them. */
function inFlags(message: string): string {
  return message
    .replace("options.deep can be false", "--no-deep is allowed")
    .replace(
      /options\.(\w+)/g,
      (_, name: string) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    );
}

export function reportFailure(error: unknown): number {
  const { code = "", path, message = String(error) } = error as NodeJS.ErrnoException;
  const known = path !== undefined && SYSTEM_ERRORS[code];
  const text = known ? `${path}: ${known}` : error instanceof TypeError ? inFlags(message) : message;
  const label = error instanceof EngineError ? "internal error" : "error";
  printError(`${painter(process.stderr)(`${label}:`, "bold", "red")} ${visible(text)}`);
  return EXIT.usageOrIo;
}

function reportRejection(input: string, report: Report, asJson: boolean): number {
  if (asJson) print(toJson(report));
  else printError(renderReport(checked(input, report, { isDocument: isDocumentName(input) }), painter(process.stderr)));
  return EXIT.refused;
}

/** Runs work on one input, and answers a rejection of it with the report. */
export async function orRejection(
  input: string,
  asJson: boolean,
  work: () => Promise<number | undefined>,
): Promise<number> {
  try {
    return (await work()) ?? EXIT.ok;
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    return reportRejection(input, error.report, asJson);
  }
}
