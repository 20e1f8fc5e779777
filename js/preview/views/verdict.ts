import type { Report } from "../../index.ts";
import { button, type Child, code, h } from "../dom.ts";
import { count, size } from "../format.ts";
import { icon } from "../icons.ts";
import { total } from "./findings.ts";
import { facts, muted } from "./parts.ts";

const COPIED_MS = 2000;

function download(report: Report): void {
  const json = new Blob([`${JSON.stringify(report, null, 2)}\n`], { type: "application/json" });
  const name = report.hash ? `renox-report-${report.hash.slice(0, 12)}.json` : "renox-report.json";
  const link = h("a", { href: URL.createObjectURL(json), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

function hashRow(hash: string | null, announce: (text: string) => void): HTMLElement {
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

export function headline(report: Report): string {
  return report.ok ? "Valid artifact" : "Artifact rejected";
}

export function tally({ violations, warnings }: Report): string {
  const broken = violations.length > 0 ? count(total(violations), "violation") : "No violations";
  return `${broken}, ${warnings.length > 0 ? count(total(warnings), "warning") : "no warnings"}`;
}

export function verdictView(name: string, report: Report, footer: Child, announce: (text: string) => void): Child {
  const read = report.hash !== null;
  return h(
    "section",
    { class: `card verdict ${report.ok ? "success" : "danger"}`, part: "verdict", "aria-labelledby": "verdict" },
    h(
      "header",
      {},
      h("span", { class: "seal" }, icon(report.ok ? "check" : "cross")),
      h("div", {}, h("h3", { id: "verdict" }, headline(report)), h("p", { class: "muted" }, tally(report))),
      button({}, () => download(report), icon("download"), "Download report"),
    ),
    hashRow(report.hash, announce),
    facts([
      ["Source", name && h("bdi", {}, name)],
      ["App", report.manifest?.app.name],
      ["Contents", read && `${count(report.fileCount, "file")}, ${size(report.sizeBytes)}`],
      ["Error code", report.code && code(report.code)],
    ]),
    footer,
  );
}
