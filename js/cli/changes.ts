// A diff for a reviewer: the changes that matter first, and the bulk of the files folded.

import { counted, grouped, size, total } from "../format/amounts.ts";
import { visible } from "../format/escape.ts";
import { annotation } from "../format/github.ts";
import { code, fitting } from "../format/markdown.ts";
import { type Paint, plain, type Style } from "../format/paint.ts";
import type { Place } from "../format/places.ts";
import type { Change, ChangeLevel, Diff, DiffSide } from "../types.ts";

/** Of a first deployment too. */
export type Review = Diff<DiffSide | null>;

/** A bundler renames these files on every build, so their names tell a reviewer nothing. */
const ALWAYS_FOLDED = ["code/", "public/"];
/** Of any other folder. */
const MAX_FILES_NAMED = 5;

const LEVELS: [ChangeLevel, string, Style][] = [
  ["blocking", "Blocking", "red"],
  ["flagged", "Flagged for review", "yellow"],
  ["listed", "Changes", "blue"],
];

const isFile = ({ kind }: Change) => kind.startsWith("file-");
const folderOf = ({ subject }: Change) => subject.slice(0, subject.indexOf("/") + 1);

function folded(folder: string, files: Change[]): string {
  const counts = ["added", "changed", "removed"].flatMap((verb) => {
    const { length } = files.filter(({ kind }) => kind === `file-${verb}`);
    return length > 0 ? `${counted(length, "file")} ${verb}` : [];
  });
  const bytes = (side: "before" | "after") => files.reduce((sum, file) => sum + Number(file[side] ?? 0), 0);
  const growth = bytes("after") - bytes("before");
  const effect = growth === 0 ? "the same size" : `${size(Math.abs(growth))} ${growth > 0 ? "more" : "less"}`;
  return `${folder} has ${counts.join(", ")} (${size(bytes("after"))} new or changed, ${effect} in all)`;
}

function linesOf(changes: Change[]): string[] {
  const files = changes.filter(isFile);
  const byFolder = [...new Set(files.map(folderOf))].sort().flatMap((folder) => {
    const inside = files.filter((file) => folderOf(file) === folder);
    const isFolded = ALWAYS_FOLDED.includes(folder) || (folder !== "" && inside.length > MAX_FILES_NAMED);
    return isFolded ? folded(folder, inside) : inside.map(({ message }) => message);
  });
  const others = changes.filter((change) => !isFile(change));
  return [...others.map(({ message, path }) => (path ? `${message} (${path})` : message)), ...byFolder];
}

const at = ({ changes }: Review, level: ChangeLevel) => changes.filter((change) => change.level === level);

function sectionsOf(diff: Review): { title: string; colour: Style; lines: string[] }[] {
  const sections = LEVELS.map(([level, title, colour]) => ({ title, colour, lines: linesOf(at(diff, level)) }));
  return sections.filter(({ lines }) => lines.length > 0);
}

export const mayDeploy = ({ blocking, flagged }: Review, denyFlagged: boolean) =>
  !blocking && !(denyFlagged && flagged);

function verdictOf(diff: Review, denyFlagged: boolean, paint: Paint): string {
  if (diff.changes.length === 0) return "no changes";
  const counts = LEVELS.map(([level]) => `${grouped(total(at(diff, level)))} ${level}`).join(", ");
  if (mayDeploy(diff, denyFlagged)) return `${paint("can be deployed", "bold", "green")}: ${counts}`;
  return `${paint(diff.blocking ? "blocked" : "refused, since flagged changes are denied", "bold", "red")}: ${counts}`;
}

function describeSide(side: DiffSide | null, showHash: (hash: string) => string): string {
  if (!side) return "none: this is a first deployment";
  return `${showHash(side.hash)}  ${counted(side.fileCount, "file")}, ${size(side.sizeBytes)}`;
}

export function changesAsText(diff: Review, denyFlagged: boolean, paint: Paint): string {
  return [
    `active ${describeSide(diff.active, String)}\nnew    ${describeSide(diff.next, String)}`,
    ...sectionsOf(diff).map(({ title, colour, lines }) =>
      [paint(title, "bold", colour), ...lines.map((line) => `  - ${visible(line)}`)].join("\n"),
    ),
    verdictOf(diff, denyFlagged, paint),
  ].join("\n\n");
}

export function changesAsMarkdown(diff: Review, denyFlagged: boolean): string {
  const short = (hash: string) => code(hash.slice(0, 12));
  const items = sectionsOf(diff).flatMap(({ title, lines }) =>
    lines.map((line, index) => `${index === 0 ? `\n#### ${title}\n\n` : ""}- ${code(line)}`),
  );
  return [
    `### ${code(diff.next.app)}: ${verdictOf(diff, denyFlagged, plain)}\n`,
    `- Active: ${describeSide(diff.active, short)}`,
    `- New: ${describeSide(diff.next, short)}`,
    fitting(items, "change"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** An annotation for each change that needs a person, then the text for the job's log. */
export function changesForGithub(diff: Review, denyFlagged: boolean, placeOf: (change: Change) => Place): string {
  const annotations = [...at(diff, "blocking"), ...at(diff, "flagged")].map((change) => {
    const severity = change.level === "blocking" || denyFlagged ? "error" : "warning";
    return annotation(severity, { file: placeOf(change).file, title: change.kind }, change.message);
  });
  return [...annotations, changesAsText(diff, denyFlagged, plain)].join("\n");
}
