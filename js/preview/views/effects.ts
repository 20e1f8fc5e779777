// What a release does to the data, and to the code that serves until the switch.

import type { Change, ChangeLevel, Finding } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import type { Review } from "../protocol.ts";
import { resultOf, type State } from "../state.ts";
import { routesNote } from "./findings.ts";
import { badge, group, muted, paged, type Tone } from "./parts.ts";
import { activeCodeFindings } from "./wording.ts";

const EFFECTS_PER_PAGE = 10;

const TONES: Record<ChangeLevel, Tone> = { blocking: "danger", flagged: "warning", listed: "neutral" };

export const levelBadge = ({ level }: Change) => badge(level, TONES[level]);

const isAboutData = ({ kind }: Change) => /^(migration|data|table|columns?|unique-key|trigger)-/.test(kind);

function list<T extends object>(label: string, items: T[], draw: (item: T) => Child): Child {
  const row = (item: T) => h("li", {}, draw(item));
  return paged(label, items, EFFECTS_PER_PAGE, (page) => h("ul", { class: "effects" }, page.map(row)));
}

function changeRow(change: Change): Child {
  const { message, path } = change;
  const cause = path !== undefined && !message.includes(path) && [" ", muted(code(path))];
  return [levelBadge(change), " ", h("p", {}, message, cause)];
}

function findingRow(finding: Finding): Child {
  return [badge("warning", "warning"), " ", h("p", {}, finding.reason), routesNote(finding)];
}

/** Preflight's warnings about migrations, but for those about the active code. */
function migrationWarnings(state: State): Finding[] {
  const warnings = resultOf(state.preflight)?.report.warnings ?? [];
  const aboutCode = activeCodeFindings(state);
  return warnings.filter((warning) => warning.path?.startsWith("migrations/") && !aboutCode.includes(warning));
}

function dataView({ changes }: Review, state: State): Child {
  const effects = [...migrationWarnings(state), ...changes.filter(isAboutData)];
  if (effects.length === 0)
    return h("p", { class: "muted" }, "The migrations are the same, so the data stays as it is.");
  return list("effects on the data", effects, (effect) => ("level" in effect ? changeRow(effect) : findingRow(effect)));
}

function activeCodeView(state: State): Child {
  const report = resultOf(state.preflight)?.report;
  if (!report) return h("p", { class: "muted" }, "Only preflight can tell, and it has not run to its end.");
  const broken = activeCodeFindings(state);
  const gaps = report.skipped.filter(({ rule, option }) => rule === "P8" && option === undefined);
  return [
    broken.length > 0
      ? list("broken statements", broken, findingRow)
      : h("p", { class: "muted" }, "The new migrations break none of its statements that preflight could try."),
    gaps.map(({ reason }) => h("p", { class: "note" }, `Skipped: ${reason}`)),
  ];
}

export function effectsView(diff: Review, state: State): Child {
  const migrates = diff.changes.some(({ kind }) => kind === "migration-added");
  return [
    group("The data", dataView(diff, state)),
    diff.active && migrates && group("The code that still serves", activeCodeView(state)),
  ];
}
