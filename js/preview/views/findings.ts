import type { Finding, RuleExplanation, Skipped } from "../../index.ts";
import { type Child, code, h, visible } from "../dom.ts";
import { count, number } from "../format.ts";
import { markdown } from "./markdown.ts";
import { badge, disclosure, muted, paged, section, type Tone } from "./parts.ts";

const FINDINGS_PER_PAGE = 5;

export type Explanations = ReadonlyMap<string, RuleExplanation>;

/** How many faults there are, counting those that the report sums up in one finding. */
export function total(findings: readonly Finding[]): number {
  return findings.reduce((sum, finding) => sum + (finding.omitted ?? 1), 0);
}

function place({ path, line, column, field }: Finding): Child {
  if (path === undefined && !field) return undefined;
  const position = [path, line, column].filter((part) => part !== undefined).join(":");
  return h("p", { class: "place" }, position && code(position), " ", field && muted(code(field)));
}

function excerpt({ excerpt, span, line }: Finding): Child {
  if (excerpt === undefined) return undefined;
  const characters = Array.from(excerpt);
  const cut = (from: number, to?: number) => visible(characters.slice(from, to).join(""), "\t");
  const { start, length } = span ?? { start: characters.length, length: 0 };
  const indent = Math.min(start, excerpt.search(/[^ \t]|$/));
  return h(
    "pre",
    { class: "excerpt" },
    line !== undefined && h("span", { class: "line", "aria-hidden": "true" }, String(line)),
    code(cut(indent, start), span && h("mark", {}, cut(start, start + length)), cut(start + length)),
  );
}

function item(finding: Finding): HTMLElement {
  return h(
    "li",
    { class: "finding" },
    h("p", { class: "reason" }, finding.reason),
    place(finding),
    excerpt(finding),
    finding.help && h("p", { class: "help" }, h("strong", {}, "Help"), " ", h("span", {}, finding.help)),
  );
}

function ruleCard(rule: string, findings: Finding[], tone: Tone, explanation: RuleExplanation | undefined): Child {
  return h(
    "article",
    { class: `card rule ${tone}` },
    h("header", {}, h("h4", {}, badge(rule, tone), " ", explanation?.title), muted(count(total(findings), "finding"))),
    paged(`${rule} findings`, findings, FINDINGS_PER_PAGE, (page) => h("ul", {}, page.map(item))),
    explanation && disclosure(`About rule ${rule}`, () => markdown(explanation.text)),
  );
}

export function findingsView(kind: "violations" | "warnings", findings: Finding[], explanations: Explanations): Child {
  if (findings.length === 0) return undefined;
  const [heading, tone] =
    kind === "violations" ? (["Violations", "danger"] as const) : (["Warnings", "warning"] as const);
  const byRule = new Map<string, Finding[]>(findings.map(({ rule }) => [rule, []]));
  for (const finding of findings) byRule.get(finding.rule)?.push(finding);
  return section(
    kind,
    [heading, " ", muted(number(total(findings)))],
    Array.from(byRule, ([rule, ofRule]) => ruleCard(rule, ofRule, tone, explanations.get(rule))),
  );
}

export function skippedView(skipped: Skipped[]): Child {
  if (skipped.length === 0) return undefined;
  const row = ({ rule, reason }: Skipped) => h("li", {}, badge(rule), " ", h("span", {}, reason));
  const list = () => paged("skipped checks", skipped, 20, (page) => h("ul", { class: "skipped" }, page.map(row)));
  const rules = [...new Set(skipped.map(({ rule }) => rule))].join(", ");
  const summary = h("span", {}, `${count(skipped.length, "check")} skipped `, muted(rules));
  return h("div", { class: "card", part: "skipped" }, disclosure(summary, list));
}
