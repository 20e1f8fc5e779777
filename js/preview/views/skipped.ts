import { type Child, h } from "../dom.ts";
import { counted } from "../format.ts";
import { findingsOf, resultOf, type State } from "../state.ts";
import { badge, disclosure, muted, paged } from "./parts.ts";

const CHECKS_PER_PAGE = 20;

interface Unchecked {
  rule: string;
  reason: string;
}

const LINKS: Unchecked = {
  rule: "V1",
  reason: "a browser cannot see symbolic or hard links in a folder; the renox-artifact command can",
};

const PREFLIGHT: Unchecked = { rule: "Preflight", reason: "this page has turned it off" };

/** What the engine skipped, and what it was never shown or asked. */
function unchecked(state: State): Unchecked[] {
  const source = resultOf(state.check)?.source;
  return [
    ...(source && "files" in source ? [LINKS] : []),
    ...(findingsOf(state)?.report.skipped ?? []),
    ...(state.settings.runsPreflight ? [] : [PREFLIGHT]),
  ];
}

export function skippedView(state: State): Child {
  const skipped = unchecked(state);
  if (skipped.length === 0) return undefined;
  const row = ({ rule, reason }: Unchecked) => h("li", {}, badge(rule), " ", h("span", {}, reason));
  const list = () =>
    paged("skipped checks", skipped, CHECKS_PER_PAGE, (page) => h("ul", { class: "skipped" }, page.map(row)));
  const rules = Array.from(new Set(skipped.map(({ rule }) => rule)), (rule) => {
    const times = skipped.filter((check) => check.rule === rule).length;
    return times > 1 ? `${rule} ×${times}` : rule;
  });
  const summary = h("span", {}, `${counted(skipped.length, "check")} skipped `, muted(rules.join(", ")));
  return h("div", { class: "card", part: "skipped" }, disclosure(summary, list));
}
