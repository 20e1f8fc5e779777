import type { Progress } from "../../index.ts";
import { button, fill, h } from "../dom.ts";
import { count, size } from "../format.ts";

/** A progress bar with a cancel button. */
export class ProgressView {
  readonly root: HTMLElement;
  readonly #bar: HTMLProgressElement;
  readonly #stage = h("strong");
  readonly #detail = h("span", { class: "muted" });

  constructor(label: string, onCancel: () => void) {
    this.#bar = h("progress", { "aria-label": label });
    const text = h("p", {}, this.#stage, " ", this.#detail);
    this.root = h("div", { class: "card working", part: "progress" }, text, this.#bar, button({}, onCancel, "Cancel"));
  }

  start(): HTMLElement {
    this.#show("Opening", "");
    return this.root;
  }

  listed(files: number): void {
    this.#show("Listing", count(files, "file"));
  }

  readonly advance = ({ phase, bytes, totalBytes, files }: Progress): void => {
    const read = totalBytes && phase === "read" ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
    const detail = `${count(files, "file")}, ${read}`;
    if (phase === "check") this.#show("Checking", detail);
    else this.#show("Reading", detail, totalBytes ? bytes / totalBytes : undefined);
  };

  #show(stage: string, detail: string, fraction?: number): void {
    fill(this.#stage, stage);
    fill(this.#detail, detail);
    if (fraction === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }
}
