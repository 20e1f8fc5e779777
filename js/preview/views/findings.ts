import type { Finding, RuleExplanation } from "../../index.ts";
import { type Child, code, h, visible } from "../dom.ts";
import { counted, grouped, total } from "../format.ts";
import type { Explained } from "../protocol.ts";
import { MOMENTS, type Moment, momentOf } from "../state.ts";
import { helpOf } from "./help.ts";
import { inline, markdown } from "./markdown.ts";
import { badge, disclosure, muted, paged, section, type Tone } from "./parts.ts";

const FINDINGS_PER_PAGE = 5;

const HEADINGS: Record<Moment, string> = {
  upload: "Refused at upload",
  activation: "Fails at activation",
  request: "Fails on a visitor's request",
};

function position({ path, line, column }: Pick<Finding, "path" | "line" | "column">): string {
  return [path, line, column].filter((part) => part !== undefined).join(":");
}

/** The user's own file first. In a bundle, the line is that of the module. */
function place(finding: Finding): Child {
  const { path, module, field, source } = finding;
  if (path === undefined && !field) return undefined;
  const inArtifact = position({ ...finding, ...(module !== undefined && { path: module }) });
  const built = [inArtifact && code(inArtifact), module !== undefined && [" in ", code(path)]];
  const where = source ? [code(position(source)), " ", muted("built as ", built)] : built;
  return h("p", { class: "place" }, where, " ", field && muted(code(field)));
}

function excerpt({ excerpt, span, line }: Pick<Finding, "excerpt" | "span" | "line">): Child {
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

function note(kind: string, label: string, text: Child): Child {
  return text && h("p", { class: `aside ${kind}` }, h("strong", {}, label), " ", h("span", {}, text));
}

export function routesNote({ routes = [] }: Finding): Child {
  return note("routes", "Routes", routes.length > 0 && routes.map((route, index) => [index > 0 && ", ", code(route)]));
}

function item(finding: Finding): HTMLElement {
  const help = helpOf(finding);
  return h(
    "li",
    { class: "finding" },
    h("p", { class: "reason" }, finding.reason),
    place(finding),
    // A template's source has no excerpt, so the compiled line stands in.
    excerpt(finding.source?.excerpt === undefined ? finding : finding.source),
    routesNote(finding),
    note("help", "Help", help && inline(help)),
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
