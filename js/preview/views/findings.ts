import type { Finding, RuleExplanation } from "../../index.ts";
import { type Child, code, h, visible } from "../dom.ts";
import { counted, grouped, total } from "../format.ts";
import type { Explained } from "../protocol.ts";
import { MOMENTS, type Moment, momentOf } from "../state.ts";
import { markdown } from "./markdown.ts";
import { badge, disclosure, muted, paged, section, type Tone } from "./parts.ts";

const FINDINGS_PER_PAGE = 5;

const HEADINGS: Record<Moment, string> = {
  upload: "Refused at upload",
  activation: "Fails at activation",
  request: "Fails on a visitor's request",
};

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
    h(
      "header",
      {},
      h("h4", {}, badge(rule, tone), " ", explanation?.title),
      muted(counted(total(findings), "finding")),
    ),
    paged(`${rule} findings`, findings, FINDINGS_PER_PAGE, (page) => h("ul", {}, page.map(item))),
    explanation && disclosure(`About rule ${rule}`, () => markdown(explanation.text)),
  );
}

function byRule(findings: Finding[], tone: Tone, explanations: Explained["explanations"]): Child {
  const groups = new Map<string, Finding[]>(findings.map(({ rule }) => [rule, []]));
  for (const finding of findings) groups.get(finding.rule)?.push(finding);
  return Array.from(groups, ([rule, ofRule]) => ruleCard(rule, ofRule, tone, explanations.get(rule)));
}

/** Violations by when they strike, then warnings. */
export function findingsView({ report: { violations, warnings }, explanations }: Explained): Child {
  const list = (part: string, heading: string, findings: Finding[], tone: Tone) =>
    findings.length > 0 &&
    section(part, [heading, " ", muted(grouped(total(findings)))], byRule(findings, tone, explanations));
  const strikingAt = (moment: Moment) => violations.filter((violation) => momentOf(violation) === moment);
  return [
    MOMENTS.map((moment) => list("violations", HEADINGS[moment], strikingAt(moment), "danger")),
    list("warnings", "Warnings", warnings, "warning"),
  ];
}
