// A diff for a reviewer: the changes that matter first, and the bulk of the files folded.

import { aBoolean, aString, check, checkOptions, type Expectation, oneOf } from "../arguments.ts";
import type { Change, ChangeLevel, Diff, DiffSide } from "../types.ts";
import { counted, grouped, size, total } from "./amounts.ts";
import { visible } from "./escape.ts";
import { annotation } from "./github.ts";
import { code, fitting } from "./markdown.ts";
import { coloured, type Paint, plain, type Style } from "./paint.ts";
import { checkWhereabouts, placeOfPath, type Whereabouts } from "./places.ts";

/** A diff, whose active side is null for a first deployment. */
type Review = Diff<DiffSide | null>;

/** A bundler renames these files on every build, so their names tell a reviewer nothing. */
const ALWAYS_FOLDED = ["code/", "public/"];
/** Any other folder is folded into one line once it has more changed files than this. */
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

/** The manifest, the lock and the indexes, which change along with what they describe. */
const isIndex = (file: Change) => folderOf(file) === "" || file.subject === "migrations/checksums.json";

/** A file that another change has named, or that only records such a change, needs no line for its size. */
function fileLines({ changes }: Review): string[] {
  const named = new Set(changes.filter((change) => !isFile(change)).map(({ subject }) => subject));
  const files = changes.filter(isFile);
  const indexes = files.filter(isIndex).map(({ subject }) => subject);
  const others = files.filter((file) => !isIndex(file) && !named.has(file.subject));
  const byFolder = [...new Set(others.map(folderOf))].sort().flatMap((folder) => {
    const inside = others.filter((file) => folderOf(file) === folder);
    const isFolded = ALWAYS_FOLDED.includes(folder) || inside.length > MAX_FILES_NAMED;
    return isFolded ? folded(folder, inside) : inside.map(({ message }) => message);
  });
  const repeated = files.length - indexes.length - others.length;
  const rest = repeated > 0 ? [...indexes, `${counted(repeated, "file")} named above`] : indexes;
  return rest.length > 0 ? [...byFolder, `also different: ${rest.join(", ")}`] : byFolder;
}

function lineOf({ message, path }: Change): string {
  return path === undefined || message.includes(path) ? message : `${message} (${path})`;
}

const changesAt = ({ changes }: Review, level: ChangeLevel) => changes.filter((change) => change.level === level);

function sectionsOf(diff: Review): { title: string; colour: Style; lines: string[] }[] {
  const sections = LEVELS.map(([level, title, colour]) => {
    const lines = changesAt(diff, level)
      .filter((change) => !isFile(change))
      .map(lineOf);
    return { title, colour, lines: level === "listed" ? [...lines, ...fileLines(diff)] : lines };
  });
  return sections.filter(({ lines }) => lines.length > 0);
}

/** @internal Whether the command exits 1. */
export const isRefused = ({ blocking, flagged }: Review, denyFlagged: boolean) => blocking || (denyFlagged && flagged);

/** A diff runs nothing, so it never says that the artifact will deploy. */
function verdictOf(diff: Review, denyFlagged: boolean, paint: Paint): string {
  if (diff.changes.length === 0) return "no changes";
  const counts = LEVELS.map(([level]) => `${grouped(total(changesAt(diff, level)))} ${level}`);
  if (!isRefused(diff, denyFlagged)) return `${paint("no blocking change", "bold")}: ${counts.slice(1).join(", ")}`;
  const verdict = diff.blocking ? "blocked" : "refused, since flagged changes are denied";
  return `${paint(verdict, "bold", "red")}: ${counts.join(", ")}`;
}

function describeSide(side: DiffSide | null, showHash: (hash: string) => string): string {
  if (!side) return "none: this is a first deployment";
  return `${showHash(side.hash)}  ${counted(side.fileCount, "file")}, ${size(side.sizeBytes)}`;
}

function changesAsText(diff: Review, denyFlagged: boolean, paint: Paint): string {
  return [
    `active ${describeSide(diff.active, String)}\nnew    ${describeSide(diff.next, String)}`,
    ...sectionsOf(diff).map(({ title, colour, lines }) =>
      [paint(title, "bold", colour), ...lines.map((line) => `  - ${visible(line)}`)].join("\n"),
    ),
    verdictOf(diff, denyFlagged, paint),
  ].join("\n\n");
}

function changesAsMarkdown(diff: Review, denyFlagged: boolean): string {
  const short = (hash: string) => code(hash.slice(0, 12));
  const items = sectionsOf(diff).flatMap(({ title, lines }) =>
    lines.map((line, index) => `${index === 0 ? `\n#### ${title}\n\n` : ""}- ${code(line)}`),
  );
  return [
    `### ${code(diff.next.app)}: ${verdictOf(diff, denyFlagged, plain)}\n`,
    `- Active: ${describeSide(diff.active, short)}`,
    `- New: ${describeSide(diff.next, short)}`,
    fitting(items, "line"),
  ]
    .filter(Boolean)
    .join("\n");
}

/** The file to annotate for a change. Whatever has no file of its own is declared in the manifest. */
const fileOf = ({ subject, path }: Change) =>
  path ?? (/^(migrations|policies)\//.test(subject) ? subject : "manifest.json");

/** An annotation for each change that needs a person, then the text for the job's log. */
function changesForGithub(diff: Review, denyFlagged: boolean, where: Whereabouts): string {
  const annotations = [...changesAt(diff, "blocking"), ...changesAt(diff, "flagged")].map((change) => {
    const severity = change.level === "blocking" || denyFlagged ? "error" : "warning";
    return annotation(severity, { file: placeOfPath(where, fileOf(change)).file, title: change.kind }, change.message);
  });
  return [...annotations, changesAsText(diff, denyFlagged, plain)].join("\n");
}

export interface FormatDiffOptions extends Pick<Whereabouts, "folder" | "tarball"> {
  /** The default is `text`. */
  format?: "text" | "github" | "markdown" | undefined;
  /** Whether text has a terminal's colours. The default is false. */
  color?: boolean | undefined;
  /** Words the verdict for a caller who fails on flagged changes too. */
  denyFlagged?: boolean | undefined;
}

const OPTIONS: Record<keyof FormatDiffOptions, Expectation> = {
  format: oneOf("text", "github", "markdown"),
  folder: aString,
  tarball: aString,
  color: aBoolean,
  denyFlagged: aBoolean,
};

function isDiff(value: unknown): boolean {
  const { blocking, changes, next } = (value ?? {}) as Partial<Review>;
  return typeof blocking === "boolean" && Array.isArray(changes) && typeof next?.hash === "string";
}

/** The command's own output for a diff, with no final line break. It needs no engine, so it works before `init`. */
export function formatDiff(diff: Diff<DiffSide | null>, options?: FormatDiffOptions): string {
  check("diff", diff, ["a diff", isDiff]);
  const { format = "text", color = false, denyFlagged = false, ...whereabouts } = checkOptions(options, OPTIONS);
  checkWhereabouts(whereabouts);
  switch (format) {
    case "text":
      return changesAsText(diff, denyFlagged, color ? coloured : plain);
    case "github":
      return changesForGithub(diff, denyFlagged, whereabouts);
    case "markdown":
      return changesAsMarkdown(diff, denyFlagged);
  }
}
