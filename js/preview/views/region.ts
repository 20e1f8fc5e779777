import { type Child, fill, h } from "../dom.ts";

/** A part of the screen that is drawn again only when what it shows changes, so that what a user did in it stays. */
export class Region {
  readonly root = h("div", { class: "region" });
  #inputs: readonly unknown[] = [];

  show(inputs: readonly unknown[], draw: () => Child): void {
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    fill(this.root, draw());
  }
}
