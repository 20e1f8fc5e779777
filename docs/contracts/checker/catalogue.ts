// The error catalogue has one complete row a code, and the docs name no code without a row.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { errorCodes, errorInfo } from "@renox/artifact";
import type { Check } from "./check.ts";

/** Files and folders to search, relative to `base`. */
export interface Docs {
  label: string;
  base: string;
  paths: string[];
}

/** A name with the marks around it, which tell Markdown's emphasis from a wildcard. */
const MENTION = /(?<before>\*?)\b(?<emphasis>_{0,3})(?<name>RENOX_[A-Z0-9_]+?)\k<emphasis>\b(?<after>\*?)/g;

function rowProblems(code: string): string[] {
  const row = errorInfo(code);
  if (row?.code !== code) return [`${code} has no row`];
  const needed = [
    "phase",
    "cause",
    "guidance",
    ...(row.status === null ? [] : (["status", "message"] as const)),
  ] as const;
  return needed.filter((field) => !row[field]).map((field) => `${code} has no ${field}`);
}

function catalogueProblems(): string[] {
  const codes: readonly string[] = errorCodes();
  if (codes.length === 0) return ["the catalogue is empty"];
  const seen = new Set<string>();
  return codes.flatMap((code) => {
    if (seen.has(code)) return `${code} has a second row`;
    seen.add(code);
    return rowProblems(code);
  });
}

/** The regular files at or under `path`. Links inside a folder are not followed. */
function filesAt(base: string, path: string): string[] {
  if (!existsSync(join(base, path))) return [];
  if (statSync(join(base, path)).isFile()) return [path];
  return readdirSync(join(base, path), { withFileTypes: true })
    .filter((entry) => (entry.isFile() || entry.isDirectory()) && !/^\.|^node_modules$/.test(entry.name))
    .map((entry) => posix.join(path, entry.name))
    .sort()
    .flatMap((inner) => filesAt(base, inner));
}

function codesIn(line: string): string[] {
  return [...line.matchAll(MENTION)].flatMap(({ groups }) => {
    const { before, name = "", after } = groups ?? {};
    return name.endsWith("_") || (after && !before) ? [] : name;
  });
}

function docsProblems({ base, paths }: Docs): string[] {
  const files = paths.flatMap((path) => filesAt(base, path));
  if (files.length === 0) return ["there is no page to read"];
  const known = new Set<string>(errorCodes());
  return files.flatMap((file) =>
    readFileSync(join(base, file), "utf8")
      .split("\n")
      .flatMap((line, index) =>
        codesIn(line)
          .filter((code) => !known.has(code))
          .map((code) => `${file}:${index + 1}: ${code} is not in the catalogue`),
      ),
  );
}

export function catalogueChecks(docs: Docs[]): Check[] {
  return [
    { label: "the error catalogue has one complete row a code", problems: catalogueProblems },
    ...docs.map((pages) => ({
      label: `every error code in ${pages.label} is in the catalogue`,
      problems: () => docsProblems(pages),
    })),
  ];
}
