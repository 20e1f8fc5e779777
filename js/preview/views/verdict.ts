// The card that answers "will it deploy?". It stays in place from the moment an artifact is given.

import { toJson } from "../../format/escape.ts";
import type { Report } from "../../index.ts";
import { button, type Child, code, h } from "../dom.ts";
import { counted, size } from "../format.ts";
import { icon } from "../icons.ts";
import type { Activity } from "../session.ts";
import { dueSteps, findingsOf, resultOf, type State, type Step, unfinishedSteps } from "../state.ts";
import { hashRow } from "./hash.ts";
import { facts, notice } from "./parts.ts";
import { ProgressView } from "./progress.ts";
import { Region } from "./region.ts";
import { diffTally, headline, isEmptyFolder, subline, whyUnfinished, wrongChoice } from "./wording.ts";

interface Actions {
  cancel: () => void;
  retry: () => void;
  revealChanges: () => void;
  announce: (text: string) => void;
}

function download(report: Report): void {
  const json = new Blob([`${toJson(report)}\n`], { type: "application/json" });
  const name = report.hash ? `renox-report-${report.hash.slice(0, 12)}.json` : "renox-report.json";
  const link = h("a", { href: URL.createObjectURL(json), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

export class VerdictCard {
  readonly root: HTMLElement;
  readonly #actions: Actions;
  readonly #progress: ProgressView;
  readonly #download: HTMLButtonElement;
  readonly #heading = new Region();
  readonly #contents = new Region();
  readonly #notices = new Region();
  readonly #work = new Region();
  /** The report to download, or `due` while it is still being made. */
  #report: Report | "due" | undefined;
  #isDownloadAsked = false;

  constructor(actions: Actions) {
    this.#actions = actions;
    this.#progress = new ProgressView("Checking the artifact", actions.cancel);
    const ask = () => {
      this.#isDownloadAsked = true;
      this.#downloadIfReady();
    };
    this.#download = button({}, ask, icon("download"), h("span", { class: "caption" }, "Download report"));
    this.root = h(
      "section",
      { part: "verdict", "aria-labelledby": "verdict" },
      h("header", {}, this.#heading.root, this.#download),
      [this.#contents.root, this.#notices.root, this.#work.root],
    );
  }

  show(state: State): void {
    const { text, tone, icon: name } = headline(state);
    const line = subline(state);
    const [due] = dueSteps(state);
    const isChecking = due === "check" || due === "preflight";
    this.root.className = `card verdict ${tone}`;
    this.root.ariaBusy = String(due !== undefined);
    this.#heading.show([text, name, line], () => [
      h("span", { class: "seal" }, icon(name)),
      h("div", {}, h("h3", { id: "verdict" }, text), h("p", { class: "muted" }, line)),
    ]);
    this.#contents.show([state.check, findingsOf(state)?.report.code], () => this.#contentsView(state));
    this.#notices.show([state.check, state.preflight, state.comparison], () => this.#noticesView(state));
    this.#work.show([isChecking && due, state.artifact], () => {
      return isChecking && this.#progress.start(due === "check" ? "Opening" : "Running preflight");
    });
    this.#report = isChecking ? "due" : findingsOf(state)?.report;
    this.#download.hidden = !this.#report;
    this.#downloadIfReady();
  }

  advance(step: Step, activity: Activity): void {
    this.#progress.advance(activity, step === "preflight" ? "Running preflight on" : "Checking");
  }

  /** A press can itself start a check, by taking the focus from a field of the page, so it waits for the report. */
  #downloadIfReady(): void {
    if (this.#report === "due") return;
    if (this.#isDownloadAsked && this.#report) download(this.#report);
    this.#isDownloadAsked = false;
  }

  #contentsView(state: State): Child {
    const [source, report] = [resultOf(state.check)?.source, findingsOf(state)?.report];
    if (!source || !report || isEmptyFolder(source)) return undefined;
    return [
      hashRow(report.hash, this.#actions.announce),
      facts([
        ["Source", source.name && h("bdi", {}, source.name)],
        ["App", report.manifest?.app.name],
        ["Contents", report.hash !== null && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`],
        ["Error code", report.code && code(report.code)],
      ]),
    ];
  }

  #noticesView(state: State): Child {
    const slip = wrongChoice(state);
    const diff = resultOf(state.comparison)?.diff;
    const changes = diff && [
      `${diffTally(diff)}. `,
      button({ class: "link" }, this.#actions.revealChanges, "See the changes"),
    ];
    const unfinished = unfinishedSteps(state);
    return [
      slip && notice("danger", ...slip),
      diff?.blocking
        ? notice("danger", "It cannot replace the active deployment:", changes)
        : diff?.flagged && notice("warning", "Review before you deploy:", changes),
      unfinished.map((step) => notice("warning", ...whyUnfinished(step))),
      unfinished.length > 0 && button({ class: "button retry" }, this.#actions.retry, icon("retry"), "Retry"),
    ];
  }
}
