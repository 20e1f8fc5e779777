// What the command says when it has no result.

import { getSystemErrorMap } from "node:util";
import { EngineError } from "../errors.ts";
import { visible } from "../format/escape.ts";
import { EXIT } from "./command.ts";
import { painter, printError } from "./terminal.ts";

/** Where the system's own words would be less clear. */
const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "this is a folder, but a file is needed",
  ENOTDIR: "a file is where a folder is needed",
  EEXIST: "it already exists",
  ENOSPC: "the disk is full",
  EPIPE: "the reader left before the end",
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

function describe(error: unknown): string {
  const { code = "", errno = 0, path, message = String(error) } = error as NodeJS.ErrnoException;
  if (path !== undefined) return `${path}: ${SYSTEM_ERRORS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message}`;
  return error instanceof TypeError ? inFlags(message) : message;
}

export function reportFailure(error: unknown): number {
  const label = error instanceof EngineError ? "internal error" : "error";
  printError(`${painter("stderr")(`${label}:`, "bold", "red")} ${visible(describe(error))}`);
  return EXIT.usageOrIo;
}
