// The card that answers "will it deploy?". It stays in place from the moment an artifact is given.

import { toJson } from "../../format/escape.ts";
import type { Report } from "../../index.ts";
import { button, type Child, code, h } from "../dom.ts";
import { counted, size } from "../format.ts";
import { icon } from "../icons.ts";
import type { Role } from "../protocol.ts";
import { type Activity, staleRole } from "../session.ts";
import {
  dueSteps,
  finalReport,
  findingsOf,
  resultOf,
  type State,
  type Step,
  unfinishedSteps,
  verdictOf,
} from "../state.ts";
import { hashRow } from "./hash.ts";
import { facts, notice } from "./parts.ts";
import { ProgressView } from "./progress.ts";
import { Region } from "./region.ts";
import {
  activeCodeFindings,
  adviceOnChoice,
  diffTally,
  headline,
  isEmptyFolder,
  subline,
  whyUnfinished,
} from "./wording.ts";

interface Actions {
  cancel: () => void;
  retry: () => void;
  chooseAgain: (role: Role, kind: "folder" | "tarball") => void;
  revealChanges: () => void;
  announce: (text: string) => void;
}

const STAGES: Record<Step, string> = {
  check: "Opening",
  comparison: "Opening the active deployment",
  preflight: "Running preflight",
};

function download(report: Report): void {
  const json = new Blob([`${toJson(report)}\n`], { type: "application/json" });
  const name = report.hash ? `renox-report-${report.hash.slice(0, 12)}.json` : "renox-report.json";
  const link = h("a", { href: URL.createObjectURL(json), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The error code is what the upload would answer, so it is not shown for a failure at a later moment. */
function errorCode(state: State): Report["code"] | undefined {
  const verdict = verdictOf(state);
  return verdict === "rejected" || verdict === "upload" ? findingsOf(state)?.report.code : undefined;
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
    // The section of changes shows that step's progress, but a rejected artifact has no such section.
    const showsProgress = due !== undefined && (due !== "comparison" || !resultOf(state.check)?.report.ok);
    this.root.className = `card verdict ${tone}`;
    this.root.ariaBusy = String(due !== undefined);
    this.#heading.show([text, name, line], () => [
      h("span", { class: "seal" }, icon(name)),
      h("div", {}, h("h3", { id: "verdict" }, text), h("p", { class: "muted" }, line)),
    ]);
    this.#contents.show([state.check, state.artifact, errorCode(state)], () => this.#contentsView(state));
    this.#notices.show([state.check, state.preflight, state.comparison], () => this.#noticesView(state));
    this.#work.show([showsProgress && due, state.artifact], () => showsProgress && this.#progress.start(STAGES[due]));
    this.#report = finalReport(state) ?? (due && "due");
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
    const source = resultOf(state.check)?.source;
    const report = findingsOf(state)?.report;
    const name = state.artifact?.name;
    const sourceFact = ["Source", name && h("bdi", {}, name)] as const;
    if (!source || !report) return name && facts([sourceFact]);
    if (isEmptyFolder(source)) return undefined;
    const error = errorCode(state);
    return [
      hashRow(report.hash, this.#actions.announce),
      facts([
        sourceFact,
        ["App", report.manifest?.app.name],
        ["Contents", report.hash !== null && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`],
        ["Error code", error && code(error)],
      ]),
    ];
  }

  #noticesView(state: State): Child {
    const advice = adviceOnChoice(state);
    const diff = resultOf(state.comparison)?.diff;
    const changes = diff && [
      `${diffTally(diff)}. `,
      button({ class: "link" }, this.#actions.revealChanges, "See the changes"),
    ];
    const breaks = activeCodeFindings(state).length > 0 && "a migration breaks code that serves until the switch. ";
    const unfinished = unfinishedSteps(state);
    return [
      advice && notice("danger", ...advice),
      diff?.blocking
        ? notice("danger", "It cannot replace the active deployment:", changes)
        : (diff?.flagged || breaks) && notice("warning", "Review before you deploy:", breaks, changes),
      unfinished.map((step) => notice("warning", ...whyUnfinished(step))),
      unfinished.length > 0 && this.#recoveryButton(state),
    ];
  }

  /**
   * "Choose again" if files that the user chose are gone, and otherwise "Retry". A retry fetches the host's active
   * deployment again.
   */
  #recoveryButton(state: State): Child {
    const [role] = unfinishedSteps(state).flatMap(([, end]) => (end.status === "failed" && staleRole(end.error)) || []);
    const chosen = role === "next" ? state.artifact : state.active?.givenBy === "user" && state.active.upload;
    if (!role || !chosen) return button({ class: "button retry" }, this.#actions.retry, icon("retry"), "Retry");
    const choose = () => this.#actions.chooseAgain(role, chosen.kind);
    return button({ class: "button retry" }, choose, icon("retry"), "Choose again");
  }
}
