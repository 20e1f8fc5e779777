// Preflight keeps what it has seen, so timing it again on the same files would time the store alone.

import { preflight } from "@renox/artifact/preflight";
import { accepted, type Task } from "./timing.ts";
import type { FileMap } from "./workloads.ts";

let edits = 0;

function commentFor(path: string): string | undefined {
  if (path.startsWith("code/") && path.endsWith(".js")) return `\n// ${edits} ${path}\n`;
  return path.startsWith("templates/") ? `{# ${edits} ${path} #}` : undefined;
}

/** The files with a comment that is new in `count` of the modules and templates. No index lists those. */
export function edited(files: FileMap, count: number): FileMap {
  edits++;
  const changed = [...files].filter(([path]) => commentFor(path) !== undefined).slice(0, count);
  const withComment = ([path, bytes]: [string, Uint8Array]) =>
    [path, Buffer.concat([bytes, Buffer.from(commentFor(path) ?? "")])] as const;
  return new Map([...files, ...changed.map(withComment)]);
}

/** By default no module or template has been seen before. */
export const preflightOfEdited = (files: FileMap, count = Number.POSITIVE_INFINITY): Task => ({
  prepare() {
    const next = edited(files, count);
    return () => accepted(preflight(next));
  },
});

/** A release in which a tenth of the modules and templates differ. Neither side has been seen before. */
export const preflightOfRelease = (files: FileMap): Task => ({
  prepare() {
    const active = edited(files, Number.POSITIVE_INFINITY);
    const isEditable = (path: string) => commentFor(path) !== undefined;
    const all = edited(active, Number.POSITIVE_INFINITY);
    const everyTenth = [...all].filter(([path]) => isEditable(path)).filter((_, index) => index % 10 === 0);
    const next = new Map([...active, ...everyTenth]);
    return () => accepted(preflight(next, { active }));
  },
});

/** `files` over an `active` deployment. No module or template of either has been seen before. */
export const preflightOver = (active: FileMap, files: FileMap): Task => ({
  prepare() {
    const [before, next] = [edited(active, Number.POSITIVE_INFINITY), edited(files, Number.POSITIVE_INFINITY)];
    return () => accepted(preflight(next, { active: before }));
  },
});
