// The zone that invites a drop, with its two pickers.

import { fromFile, fromPickedFolder, type OnSource } from "../chosen.ts";
import { button, type Child, h } from "../dom.ts";
import { icon } from "../icons.ts";
import type { Role } from "../protocol.ts";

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

/** Opens one of the pickers of the zone for `role` under `root`. */
export function openPicker(root: ParentNode, role: Role, kind: "folder" | "tarball"): void {
  const input = kind === "folder" ? "input[webkitdirectory]" : "input:not([webkitdirectory])";
  root.querySelector<HTMLElement>(`.intake.${role} ${input}`)?.click();
}

interface Invitation {
  title: string;
  hint: string;
  /** A button before the pickers. */
  extra?: Child;
}

export function intake(role: Role, { title, hint, extra }: Invitation, onSource: OnSource): HTMLElement {
  const id = `${role}-prompt`;
  const isMain = role === "next";
  return h(
    "div",
    { class: `intake ${role}`, part: isMain ? "intake" : "active-intake", role: "group", "aria-labelledby": id },
    isMain && h("span", { class: "emblem" }, icon("box")),
    h("div", { class: "prompt" }, h("p", { id, class: "title" }, title), h("p", { class: "muted" }, hint)),
    extra,
    h(
      "div",
      { class: "actions" },
      picker("folder", isMain ? "button primary" : "button", (files) => onSource(fromPickedFolder(files))),
      picker("tarball", "button", ([file]) => file && onSource(fromFile(file))),
    ),
  );
}
