// Reports for people: each finding with its source excerpt, then the hash and the verdict.

import { visible } from "./escape.ts";
import type { Paint, Style } from "./paint.ts";
import { type Checked, findingsOf, nameOf, type Placed } from "./places.ts";
import { location, notesOf, skippedLines, tally, type Verdict, verdictOf } from "./words.ts";

const COLOURS: Record<Verdict, Style> = { valid: "green", refused: "red", invalid: "red" };

/** The columns that text takes in a terminal. */
function width(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  const wide = text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu,
  );
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "")].length + (wide?.length ?? 0);
}

const colourOf = ({ severity }: Placed): Style => (severity === "error" ? "red" : "yellow");

/** The place, and its excerpt with the fault underlined. */
function frame(placed: Placed, arrow: string, margin: string, paint: Paint): string[] {
  const { line, excerpt, span } = placed.finding;
  const where = visible(location(placed));
  const lines = where ? [`${margin}${paint(arrow, "blue")} ${where}`] : [];
  if (excerpt === undefined || !span) return lines;
  const characters = [...excerpt];
  const before = characters.slice(0, span.start).join("");
  const marked = characters.slice(span.start, span.start + span.length).join("");
  const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colourOf(placed));
  return [
    ...lines,
    `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
    `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`,
  ];
}

function renderFinding(placed: Placed, paint: Paint): string {
  const { severity, finding, built } = placed;
  const { rule, id, reason } = finding;
  const title = paint(`${severity} ${rule}`, "bold", colourOf(placed));
  const head = `${title} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`;
  if (finding.omitted !== undefined) return head;
  // A template's source has no excerpt, so the compiled line stands in.
  const standIn = finding.excerpt === undefined ? built : undefined;
  const margin = " ".repeat(String((standIn ?? placed).finding.line ?? 0).length);
  const notes = notesOf(finding);
  if (built && !standIn) notes.unshift(["built", location(built)]);
  return [
    head,
    ...frame(placed, "-->", margin, paint),
    ...(standIn ? frame(standIn, ":::", margin, paint) : []),
    ...notes.map(([label, text]) => `${margin} ${paint(`= ${label}:`, "cyan")} ${visible(text)}`),
  ].join("\n");
}

export function renderFindings(checked: Checked, paint: Paint): string {
  return findingsOf(checked)
    .map((placed) => `${renderFinding(placed, paint)}\n`)
    .join("\n");
}

export function verdictLine(checked: Checked, paint: Paint, denyWarnings: boolean): string {
  const verdict = verdictOf(checked.report, denyWarnings);
  const facts = tally(checked.report, denyWarnings);
  return `${paint(verdict, "bold", COLOURS[verdict])} ${visible(nameOf(checked))}${facts && `: ${facts}`}`;
}

export function renderText(checked: Checked, paint: Paint, denyWarnings: boolean): string {
  const { report } = checked;
  const [first] = report.violations;
  return [
    renderFindings(checked, paint),
    ...skippedLines(report).map((line) => paint(visible(line), "dim")),
    report.hash && `hash ${report.hash}`,
    verdictLine(checked, paint, denyWarnings),
    first && paint(`For what a rule asks and why: renox-artifact explain ${first.rule}`, "dim"),
  ]
    .filter(Boolean)
    .join("\n");
}
