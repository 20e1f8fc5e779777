import type { CapUsage, FileSummary, FolderSummary, Summary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { count, number, size } from "../format.ts";
import { type Column, filteredTable, group, muted, type Tone } from "./parts.ts";

const NEARLY_FULL = 0.8;

const FILE_COLUMNS: Column<FileSummary>[] = [
  { heading: "File", cell: ({ path }) => code(path) },
  { heading: "Size", fit: "numeric", cell: (file) => size(file.size) },
];

/** One row of a chart. Its text has the numbers, so the bar is hidden from screen readers. */
function bar(label: Child, value: Child, fraction: number, tone: Tone | "accent"): HTMLElement {
  const filled = h("span", { class: fraction > 0 ? "filled" : undefined });
  filled.style.width = `${Math.min(fraction, 1) * 100}%`;
  const track = h("span", { class: `track ${tone}`, "aria-hidden": "true" }, filled);
  return h("li", {}, h("span", { class: "name" }, label), " ", track, h("span", { class: "value" }, value));
}

function capBar({ label, unit, used, limit }: CapUsage): HTMLElement {
  const amount = unit === "bytes" ? size : number;
  const fraction = used / limit;
  const tone = fraction > 1 ? "danger" : fraction >= NEARLY_FULL ? "warning" : "accent";
  return bar(label, [amount(used), muted(` of ${amount(limit)}`)], fraction, tone);
}

export function sizesView({ caps, folders, files }: Summary): Child {
  const largest = Math.max(1, ...folders.map(({ sizeBytes }) => sizeBytes));
  const folderBar = ({ name, fileCount, sizeBytes }: FolderSummary) => {
    const value = [size(sizeBytes), muted(` in ${count(fileCount, "file")}`)];
    return bar(name ? code(`${name}/`) : "top level", value, sizeBytes / largest, "neutral");
  };
  const foldersBySize = [...folders].sort((a, b) => b.sizeBytes - a.sizeBytes);
  const filesBySize = [...files].sort((a, b) => b.size - a.size);
  return [
    group("Against the caps", h("ul", { class: "chart" }, caps.map(capBar))),
    group("By folder", h("ul", { class: "chart" }, foldersBySize.map(folderBar))),
    group(
      "Files, largest first",
      filteredTable("Files", FILE_COLUMNS, filesBySize, ({ path }) => path),
    ),
  ];
}
