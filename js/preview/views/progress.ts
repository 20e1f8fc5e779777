import { button, fill, h } from "../dom.ts";
import { counted, size } from "../format.ts";
import type { Activity } from "../session.ts";

/** A progress bar with a cancel button. */
export class ProgressView {
  readonly root: HTMLElement;
  readonly #bar: HTMLProgressElement;
  readonly #stage = h("strong");
  readonly #detail = h("span", { class: "muted" });

  constructor(label: string, onCancel: () => void) {
    this.#bar = h("progress", { "aria-label": label });
    const text = h("p", {}, this.#stage, " ", this.#detail);
    this.root = h("div", { class: "working", part: "progress" }, text, this.#bar, button({}, onCancel, "Cancel"));
  }

  start(stage: string): HTMLElement {
    this.#show(stage, "");
    return this.root;
  }

  advance(activity: Activity, checking = "Checking"): void {
    const files = counted(activity.files, "file");
    if (activity.phase === "list") {
      this.#show("Listing", files);
    } else if (activity.phase === "check") {
      this.#show(`${checking} ${activity.name}`, `${files}, ${size(activity.bytes)}`);
    } else {
      const { name, bytes, totalBytes } = activity;
      const read = totalBytes ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
      this.#show(`Reading ${name}`, `${files}, ${read}`, totalBytes ? bytes / totalBytes : undefined);
    }
  }

  #show(stage: string, detail: string, fraction?: number): void {
    fill(this.#stage, stage);
    fill(this.#detail, detail);
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }
}
