import type { Change, ChangeLevel, Diff, DiffSide, Report } from "../../index.ts";
import { button, type Child, code, h } from "../dom.ts";
import { count, number, size } from "../format.ts";
import { badge, type Column, empty, facts, filteredTable, muted, notice, type Tone } from "./parts.ts";
import { tally } from "./verdict.ts";

const TONES: Record<ChangeLevel, Tone> = { blocking: "danger", flagged: "warning", listed: "neutral" };

const COLUMNS: Column<Change>[] = [
  { heading: "Level", fit: "tight", cell: ({ level }) => badge(level, TONES[level]) },
  { heading: "Change", cell: ({ message }) => message },
];

export function diffTally({ changes }: Diff): string {
  if (changes.length === 0) return "no changes";
  const atLevel = (level: ChangeLevel) => changes.filter((change) => change.level === level).length;
  const notable = (["blocking", "flagged"] as const)
    .filter(atLevel)
    .map((level) => `${number(atLevel(level))} ${level}`);
  return [count(changes.length, "change"), ...notable].join(", ");
}

/** What the verdict must add: a valid artifact can still be one that should not be deployed. */
export function diffNotice(diff: Diff, reveal: () => void): Child {
  const rest = [`${diffTally(diff)}. `, button({ class: "link" }, reveal, "See the changes")];
  if (diff.blocking) return notice("danger", "It cannot replace the active deployment:", rest);
  return diff.flagged && notice("warning", "Review before you deploy:", rest);
}

export function changesView(diff: Diff): HTMLElement {
  const both = (show: (side: DiffSide) => Child) => [muted(show(diff.active), " → "), show(diff.next)];
  return h(
    "div",
    { class: "card padded groups", tabindex: -1 },
    facts([
      ["Hash", both(({ hash }) => code(hash.slice(0, 12)))],
      ["Files", both(({ fileCount }) => number(fileCount))],
      ["Size", both(({ sizeBytes }) => size(sizeBytes))],
    ]),
    diff.changes.length === 0
      ? empty("Nothing changes.")
      : filteredTable("Changes", COLUMNS, diff.changes, ({ level, kind, message }) => `${level} ${kind} ${message}`),
  );
}

export function incomparableView(report: Report): HTMLElement {
  const [first] = report.violations;
  const example = first && [
    ` The first is ${first.rule}`,
    first.path && [" in ", code(first.path)],
    `: ${first.reason}`,
  ];
  return notice("danger", "The active deployment is not a valid artifact.", `${tally(report)}.`, example);
}
