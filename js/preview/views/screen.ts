// The element's shadow tree, drawn from the state alone.

import { type OnSource, takeDrops } from "../chosen.ts";
import { fill, h } from "../dom.ts";
import type { Matched } from "../protocol.ts";
import type { Activity } from "../session.ts";
import type { PreviewSource, SourceLoader } from "../source.ts";
import { findingsOf, resultOf, type State, type Step, unfinishedSteps } from "../state.ts";
import base from "../styles/base.css";
import deployment from "../styles/deployment.css";
import findings from "../styles/findings.css";
import parts from "../styles/parts.css";
import report from "../styles/report.css";
import tables from "../styles/tables.css";
import { ChangesSection } from "./changes.ts";
import { type Choices, deploymentView } from "./deployment.ts";
import { findingsView } from "./findings.ts";
import { intake, openPicker } from "./intake.ts";
import { Region } from "./region.ts";
import { skippedView } from "./skipped.ts";
import { VerdictCard } from "./verdict.ts";
import { diffTally, headline, subline, whyUnfinished } from "./wording.ts";

interface Actions {
  load: OnSource;
  compareWith: (source: PreviewSource | SourceLoader | null) => void;
  cancel: () => void;
  retry: () => void;
  match: (source: PreviewSource, method: string, url: string) => Promise<Matched>;
}

const INVITATION = {
  title: "Drop an artifact",
  hint: "A built folder, or a .tar or .tar.gz of it. It is checked here, in your browser.",
};

function spoken(state: State): string {
  const diff = resultOf(state.comparison)?.diff;
  const sentences = [
    headline(state).text,
    subline(state),
    diff && `Compared: ${diffTally(diff)}`,
    ...unfinishedSteps(state).map((step) => whyUnfinished(step).join(" ").trim()),
  ];
  return sentences.flatMap((sentence) => (sentence ? sentence.replace(/\.?$/, ".") : [])).join(" ");
}

export class Screen {
  readonly #actions: Actions;
  readonly #shadow: ShadowRoot;
  readonly #intake: HTMLElement;
  readonly #result: HTMLElement;
  readonly #verdict: VerdictCard;
  readonly #findings = new Region();
  readonly #deployment = new Region();
  readonly #changes: ChangesSection;
  readonly #announcer = h("p", { class: "unseen", role: "status", id: "announcer" });
  readonly #choices: Choices = { tab: undefined, method: "GET", url: "", filters: new Map() };
  /** The label of the field that had the keyboard when a new check took it away. */
  #awaitedField: string | null = null;

  constructor(host: HTMLElement, actions: Actions) {
    this.#actions = actions;
    this.#changes = new ChangesSection(actions, this.#choices.filters);
    this.#verdict = new VerdictCard({
      ...actions,
      chooseAgain: (role, kind) => openPicker(this.#shadow, role, kind),
      revealChanges: this.#changes.reveal,
      announce: this.#announce,
    });
    this.#intake = intake("next", INVITATION, actions.load);
    const sections = [this.#verdict, this.#findings, this.#deployment, this.#changes].map(({ root }) => root);
    this.#result = h("div", { class: "result", hidden: true, tabindex: -1 }, sections);
    const root = h("div", { class: "root" }, this.#intake, h("slot"), this.#result, this.#announcer);
    takeDrops(root, { onSource: actions.load, onHover: (isOver) => this.#intake.classList.toggle("over", isOver) });

    // A constructed sheet needs no 'unsafe-inline', as a <style> would.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([base, parts, tables, report, findings, deployment].join("\n"));
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(root);
  }

  show(state: State): void {
    const focused = this.#shadow.activeElement;
    const wasInChanges = this.#changes.root.contains(focused);
    const checked = resultOf(state.check);
    const explained = findingsOf(state);
    // A page that shrank during a check would scroll, and move what is under the pointer.
    this.#result.style.minHeight = state.check ? "" : `${this.#result.offsetHeight}px`;
    this.#result.hidden = !state.artifact;
    this.#intake.classList.toggle("compact", state.artifact !== undefined);
    this.#verdict.show(state);
    this.#findings.show([explained], () => explained && [findingsView(explained), skippedView(state)]);
    this.#deployment.show([checked], () => {
      if (!checked) return undefined;
      return deploymentView(checked, this.#choices, (method, url) => this.#actions.match(checked.source, method, url));
    });
    this.#changes.show(state);
    this.#announce(spoken(state));
    if (focused && !focused.checkVisibility()) {
      if (focused.matches("input, select") && state.artifact) this.#awaitField(focused);
      else this.#moveFocus(wasInChanges ? this.#changes.root : this.#verdict.root);
    }
    this.#returnToField();
  }

  advance(step: Step, activity: Activity): void {
    if (step === "comparison") this.#changes.progress.advance(activity);
    this.#verdict.advance(step, activity);
  }

  readonly #announce = (text: string): void => {
    if (text !== this.#announcer.textContent) fill(this.#announcer, text);
  };

  /** Parks the focus until the field is drawn again. A button would not do, since a typed space would press it. */
  #awaitField(field: Element): void {
    this.#awaitedField = field.ariaLabel;
    this.#result.focus({ preventScroll: true });
  }

  /** Gives the focus back to the awaited field, unless the user has moved it elsewhere. */
  #returnToField(): void {
    if (this.#shadow.activeElement !== this.#result) this.#awaitedField = null;
    if (this.#awaitedField === null) return;
    const fields = [...this.#result.querySelectorAll<HTMLElement>("input, select")];
    fields.find(({ ariaLabel }) => ariaLabel === this.#awaitedField)?.focus({ preventScroll: true });
  }

  /**
   * The focused element is gone, as after Cancel. Focus the next useful button, so the focus does not jump to the top
   * of the page.
   */
  #moveFocus(near: HTMLElement): void {
    const retry = this.#verdict.root.querySelector<HTMLElement>(".retry");
    const buttons = [near, this.#intake].flatMap((area) => [...area.querySelectorAll("button")]);
    if (retry) retry.focus();
    else buttons.find((button) => button.checkVisibility())?.focus({ preventScroll: true });
  }
}
