// The element's shadow tree, and the states that it can be in.

import { button, type Child, fill, h } from "../dom.ts";
import { messageOf } from "../format.ts";
import { icon } from "../icons.ts";
import type { Checked, Compared, Matched } from "../protocol.ts";
import type { PreviewSource, SourceLoader } from "../source.ts";
import base from "../styles/base.css";
import deployment from "../styles/deployment.css";
import findings from "../styles/findings.css";
import parts from "../styles/parts.css";
import report from "../styles/report.css";
import tables from "../styles/tables.css";
import { changesView, diffNotice, diffTally, incomparableView } from "./changes.ts";
import { deploymentView } from "./deployment.ts";
import { findingsView, skippedView } from "./findings.ts";
import { intake, type OnSource } from "./intake.ts";
import { notice, section } from "./parts.ts";
import { ProgressView } from "./progress.ts";
import { headline, tally, verdictView } from "./verdict.ts";

interface Actions {
  load: OnSource;
  compareWith: (source: PreviewSource | SourceLoader | null) => void;
  cancel: () => void;
  match: (source: PreviewSource, method: string, url: string) => Promise<Matched>;
}

function prompt(id: string, title: string, hint: string): HTMLElement {
  return h("div", { class: "prompt" }, h("p", { id, class: "title" }, title), h("p", { class: "muted" }, hint));
}

export class Screen {
  readonly check: ProgressView;
  readonly comparison: ProgressView;
  readonly #actions: Actions;
  readonly #shadow: ShadowRoot;
  readonly #intake: HTMLElement;
  readonly #activeIntake: HTMLElement;
  readonly #result = h("div", { class: "result" });
  readonly #changes = h("div", { class: "changes" });
  readonly #changesNotice = h("div");
  readonly #announcer = h("p", { class: "unseen", role: "status", id: "announcer" });
  // A region of its own, so that it never cuts off the verdict.
  readonly #changesAnnouncer = h("p", { class: "unseen", role: "status" });

  constructor(host: HTMLElement, actions: Actions) {
    this.#actions = actions;
    this.check = new ProgressView("Checking the artifact", actions.cancel);
    this.comparison = new ProgressView("Comparing with the active deployment", actions.cancel);

    const root = h("div", { class: "root" });
    const hint = "A built folder, or a .tar or .tar.gz of it. It is checked here and never leaves your browser.";
    const invitation = [h("span", { class: "emblem" }, icon("box")), prompt("next-prompt", "Drop an artifact", hint)];
    this.#intake = intake("next", invitation, actions.load, root);
    this.#activeIntake = intake(
      "active",
      [
        prompt("active-prompt", "Drop the active deployment", "See what this artifact would change."),
        button({ class: "button quiet" }, () => actions.compareWith(null), "Stop comparing"),
      ],
      actions.compareWith,
    );
    fill(root, this.#intake, h("slot"), this.#result, this.#announcer, this.#changesAnnouncer);

    // A constructed sheet needs no 'unsafe-inline', as a <style> would.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([base, parts, tables, report, findings, deployment].join("\n"));
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(root);
  }

  readonly announce = (text: string): void => fill(this.#announcer, text);

  showNothing(): void {
    this.#show(undefined, "");
  }

  showChecking(): void {
    this.#show(this.check.start(), "Checking the artifact.");
  }

  showFailure(error: unknown): void {
    const title = "The artifact could not be checked:";
    this.#show(notice("danger", title, messageOf(error)), `${title} ${messageOf(error)}`);
  }

  showChecked(source: PreviewSource, { report, summary, explanations }: Checked): void {
    const view = [
      verdictView(source.name, report, this.#changesNotice, this.announce),
      findingsView("violations", report.violations, explanations),
      findingsView("warnings", report.warnings, explanations),
      skippedView(report.skipped),
      summary && [
        deploymentView(summary, (method, url) => this.#actions.match(source, method, url)),
        section("changes", "Changes from the active deployment", this.#changes, this.#activeIntake),
      ],
    ];
    this.#show(view, `${headline(report)}. ${tally(report)}.`);
  }

  showNoComparison(): void {
    this.#showChanges(undefined);
  }

  showComparing(): void {
    this.#showChanges(this.comparison.start());
  }

  showComparisonFailure(error: unknown): void {
    const title = "The active deployment could not be compared:";
    this.#showChanges(notice("danger", title, messageOf(error)), `${title} ${messageOf(error)}`);
  }

  showCompared(compared: Compared): void {
    if ("rejected" in compared) {
      this.#showChanges(incomparableView(compared.rejected), "The active deployment is not a valid artifact.");
      return;
    }
    const { diff } = compared;
    const reveal = () => this.#changes.querySelector<HTMLElement>(".card")?.focus();
    this.#showChanges(changesView(diff), `Compared with the active deployment: ${diffTally(diff)}.`);
    fill(this.#changesNotice, diffNotice(diff, reveal));
  }

  #show(view: Child, announcement: string): void {
    this.#replace(this.#result, view, this.#intake);
    this.#intake.classList.toggle("compact", view !== undefined);
    this.announce(announcement);
  }

  #showChanges(view: Child, announcement = ""): void {
    this.#replace(this.#changes, view, this.#activeIntake);
    fill(this.#changesNotice);
    fill(this.#changesAnnouncer, announcement);
  }

  /** If the keyboard was in what goes away, as on Cancel, it moves to `fallback` and not to the top of the page. */
  #replace(area: HTMLElement, view: Child, fallback: HTMLElement): void {
    const focused = this.#shadow.activeElement;
    fill(area, view);
    if (focused && !focused.checkVisibility())
      fallback.querySelector<HTMLElement>(".actions button")?.focus({ preventScroll: true });
  }
}
