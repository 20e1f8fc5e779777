// The comparison with the active deployment.

import type { Change, DiffSide } from "../../index.ts";
import { takeDrops } from "../chosen.ts";
import { button, type Child, code, h } from "../dom.ts";
import { grouped, size } from "../format.ts";
import type { Review } from "../protocol.ts";
import type { PreviewSource, SourceLoader } from "../source.ts";
import { dueSteps, resultOf, type State } from "../state.ts";
import { effectsView, levelBadge } from "./effects.ts";
import { intake } from "./intake.ts";
import { empty, facts, group, muted, notice, section } from "./parts.ts";
import { ProgressView } from "./progress.ts";
import { Region } from "./region.ts";
import { type Column, type Filters, filteredTable } from "./table.ts";
import { whyUnfinished } from "./wording.ts";

const COLUMNS: Column<Change>[] = [
  { heading: "Level", fit: "tight", cell: levelBadge },
  { heading: "Change", cell: ({ message }) => message },
];

function sidesView({ active, next }: Review, source: PreviewSource | null): Child {
  const both = (show: (side: DiffSide) => Child) => [active && muted(show(active), " → "), show(next)];
  return facts([
    ["Active deployment", source ? h("bdi", {}, source.name) : "None: this is the first"],
    ["Hash", both(({ hash }) => code(hash.slice(0, 12)))],
    ["Files", both(({ fileCount }) => grouped(fileCount))],
    ["Size", both(({ sizeBytes }) => size(sizeBytes))],
  ]);
}

interface Actions {
  compareWith: (source: PreviewSource | SourceLoader | null) => void;
  cancel: () => void;
}

export class ChangesSection {
  readonly root: HTMLElement;
  readonly progress: ProgressView;
  readonly #result = new Region();
  /** A region of its own, since preflight adds to it while the user may be typing in the table's filter. */
  readonly #effects = new Region();
  readonly #filters: Filters;
  readonly #intake: HTMLElement;
  readonly #stop: HTMLElement;
  /** Whether the user has chosen an active deployment, and not yet seen the outcome. */
  #isAwaited = false;

  constructor({ compareWith, cancel }: Actions, filters: Filters) {
    this.#filters = filters;
    const onSource = (source: PreviewSource | SourceLoader) => {
      this.#isAwaited = true;
      compareWith(source);
    };
    this.progress = new ProgressView("Comparing with the active deployment", cancel);
    this.#stop = button({ class: "button quiet" }, () => compareWith(null), "Stop comparing");
    const invitation = { title: "Drop the active deployment", hint: "See what this artifact would change." };
    this.#intake = intake("active", { ...invitation, extra: this.#stop }, onSource);
    const result = h("div", { class: "changes" }, this.#result.root);
    this.root = section("changes", "Changes from the active deployment", this.#intake, result);
    this.root.tabIndex = -1;
    takeDrops(this.root, {
      onSource,
      isOpen: () => !this.#intake.hidden,
      onHover: (isOver) => this.#intake.classList.toggle("over", isOver),
    });
  }

  show(state: State): void {
    const { active, comparison } = state;
    const diff = resultOf(comparison)?.diff;
    const isDue = dueSteps(state).includes("comparison");
    this.root.hidden = resultOf(state.check)?.report.ok !== true;
    this.#intake.hidden = active?.givenBy === "host";
    this.#stop.hidden = !active;
    this.#result.show([comparison, isDue, active], () => {
      const card = (view: Child) => h("div", { class: "card padded groups" }, view);
      if (!comparison) return isDue && card(this.progress.start("Opening the active deployment"));
      if (comparison.status !== "done") return notice("warning", ...whyUnfinished(["comparison", comparison]));
      if (!diff) return undefined;
      const sides = sidesView(diff, comparison.result.active);
      if (diff.changes.length === 0) return card([sides, empty("Nothing changes.")]);
      const table = filteredTable("Changes", COLUMNS, diff.changes, this.#filters);
      return card([sides, this.#effects.root, group("All changes", table.root)]);
    });
    this.#effects.show([diff, state.preflight], () => diff && effectsView(diff, state));
    if (this.#isAwaited && comparison) this.root.scrollIntoView({ block: "start" });
    this.#isAwaited &&= isDue;
  }

  readonly reveal = (): void => {
    this.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "start" });
  };
}
