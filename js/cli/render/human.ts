// Reports for people: each finding with its source excerpt, then the hash and a summary.

import { counted, size } from "../../format/amounts.ts";
import { visible } from "../../format/escape.ts";
import type { Finding, Report } from "../../types.ts";
import { type Checked, fieldOf, findingsOf, type Place, type Severity } from "../places.ts";
import type { Paint } from "../terminal.ts";

/** The columns that text takes in a terminal. */
function width(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  const wide = text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu,
  );
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "")].length + (wide?.length ?? 0);
}

function location(finding: Finding, { file, isExact }: Place): string {
  const [{ path, line, column }, field] = [finding, fieldOf(finding)];
  const position = [isExact ? file : path, line, column].filter((part) => part !== undefined).join(":");
  return visible(
    [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)].filter(Boolean).join(" "),
  );
}

function renderFinding(severity: Severity, finding: Finding, place: Place, paint: Paint): string {
  const { rule, id, reason, line, excerpt, span, help } = finding;
  const colour = severity === "error" ? "red" : "yellow";
  const margin = " ".repeat(String(line ?? 0).length);
  const lines = [
    `${paint(`${severity} ${rule}`, "bold", colour)} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`,
  ];
  if (finding.omitted !== undefined) return lines.join("");
  const where = location(finding, place);
  if (where) lines.push(`${margin}${paint("-->", "blue")} ${where}`);
  if (excerpt !== undefined && span) {
    const characters = [...excerpt];
    const before = characters.slice(0, span.start).join("");
    const marked = characters.slice(span.start, span.start + span.length).join("");
    const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colour);
    lines.push(
      `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
      `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`,
    );
  }
  if (help) lines.push(`${margin} ${paint("= help:", "cyan")} ${visible(help)}`);
  return lines.join("\n");
}

export function renderFindings({ report, placeOf }: Checked, paint: Paint): string {
  return findingsOf(report)
    .map(([severity, finding]) => `${renderFinding(severity, finding, placeOf(finding), paint)}\n`)
    .join("\n");
}

/** "V1, V2, V3, V5" as "V1 to V3, V5". */
function inRanges(rules: string[]): string {
  const runs: string[][] = [];
  for (const rule of rules) {
    const [run, previous] = [runs.at(-1), `${rule[0]}${Number(rule.slice(1)) - 1}`];
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run)).join(", ");
}

function skippedLines({ skipped }: Report): string[] {
  const byReason = new Map<string, string[]>();
  for (const { rule, reason } of skipped) byReason.set(reason, [...(byReason.get(reason) ?? []), rule]);
  return Array.from(byReason, ([reason, rules]) => visible(`skipped ${inRanges(rules)}: ${reason}`));
}

const total = (findings: Finding[]) => findings.reduce((sum, { omitted }) => sum + (omitted ?? 1), 0);

export function verdictLine({ input, report }: Checked, paint: Paint, deniesWarnings = false): string {
  const [violations, warnings] = [total(report.violations), total(report.warnings)];
  const facts = [
    violations > 0 && counted(violations, "violation"),
    warnings > 0 && `${counted(warnings, "warning")}${deniesWarnings ? " (denied)" : ""}`,
    report.fileCount > 0 && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`,
  ].filter(Boolean);
  const verdict = report.ok
    ? paint("valid", "bold", deniesWarnings && warnings > 0 ? "yellow" : "green")
    : paint("invalid", "bold", "red");
  return `${verdict} ${visible(input)}${facts.length > 0 ? `: ${facts.join(", ")}` : ""}`;
}

export function renderReport(result: Checked, paint: Paint, deniesWarnings = false): string {
  const { report } = result;
  const [first] = report.violations;
  return [
    renderFindings(result, paint),
    ...skippedLines(report).map((line) => paint(line, "dim")),
    report.hash && `hash ${report.hash}`,
    verdictLine(result, paint, deniesWarnings),
    first && paint(`For what a rule asks and why: renox-artifact explain ${first.rule}`, "dim"),
  ]
    .filter(Boolean)
    .join("\n");
}
