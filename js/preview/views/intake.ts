// The ways in: a drop and the two pickers.

import { button, type Child, h } from "../dom.ts";
import { icon } from "../icons.ts";
import { fromDrop, fromFile, fromPickedFolder, type PreviewSource, type SourceLoader } from "../source.ts";

export type OnSource = (source: PreviewSource | SourceLoader) => void;

function picker(kind: "folder" | "tarball", style: string, onFiles: (files: File[]) => void): Child {
  // No `accept`: the engine knows a tarball by its bytes, and systems disagree on the type of `.tar.gz`.
  const input = h("input", { type: "file", hidden: true, webkitdirectory: kind === "folder" });
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? []);
    // Otherwise choosing the same folder after a rebuild would not count as a change.
    input.value = "";
    onFiles(files);
  });
  const label = [icon(kind === "folder" ? "folder" : "archive"), `Choose ${kind}`];
  return [button({ class: style }, () => input.click(), label), input];
}

/** A place that takes an artifact. Drops count on all of `target`, which is the zone itself unless given. */
export function intake(kind: "next" | "active", text: Child, onSource: OnSource, target?: HTMLElement): HTMLElement {
  const zone = h(
    "div",
    {
      class: `intake ${kind}`,
      part: kind === "next" ? "intake" : "active-intake",
      role: "group",
      "aria-labelledby": `${kind}-prompt`,
    },
    text,
    h(
      "div",
      { class: "actions" },
      picker("folder", kind === "next" ? "button primary" : "button", (files) => onSource(fromPickedFolder(files))),
      picker("tarball", "button", ([file]) => file && onSource(fromFile(file))),
    ),
  );
  const area = target ?? zone;
  const claim = (event: DragEvent) => {
    // A zone inside this one has had the event first.
    const mine = !event.defaultPrevented && event.dataTransfer?.types.includes("Files") === true;
    if (mine) event.preventDefault();
    zone.classList.toggle("over", mine && event.type !== "drop");
    return mine ? event.dataTransfer : null;
  };
  area.addEventListener("dragenter", claim);
  area.addEventListener("dragover", (event) => {
    const transfer = claim(event);
    if (transfer) transfer.dropEffect = "copy";
  });
  area.addEventListener("dragleave", () => zone.classList.remove("over"));
  area.addEventListener("drop", (event) => {
    const transfer = claim(event);
    const source = transfer && fromDrop(transfer);
    if (source) onSource(source);
  });
  return zone;
}
