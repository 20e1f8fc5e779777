import { button, code, h } from "../dom.ts";
import { icon } from "../icons.ts";
import { muted } from "./parts.ts";

const COPIED_MS = 2000;

export function hashRow(hash: string | null, announce: (text: string) => void): HTMLElement {
  const label = h("span", { class: "label" }, "Content hash");
  if (hash === null) return h("p", { class: "hash" }, label, muted("None: the artifact could not be read whole."));
  const text = code(hash);
  const caption = h("span", {}, "Copy");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(hash);
      caption.textContent = "Copied";
      announce("Hash copied.");
      setTimeout(() => caption.replaceChildren("Copy"), COPIED_MS);
    } catch {
      // A page that is not served securely, or sits in a frame, may have no clipboard.
      getSelection()?.selectAllChildren(text);
      announce("The hash is selected, ready to copy.");
    }
  };
  const copyButton = button({ class: "button quiet", "aria-label": "Copy the hash" }, copy, icon("copy"), caption);
  return h("p", { class: "hash" }, label, text, copyButton);
}
