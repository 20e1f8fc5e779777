import type { FolderSummary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { counted, grouped, size } from "../format.ts";
import type { Cap, Sizes } from "../protocol.ts";
import { group, muted, paged, type Tone } from "./parts.ts";
import { type Column, type Filters, filteredTable } from "./table.ts";

const NEARLY_FULL = 0.8;
const FOLDERS_PER_PAGE = 12;

const FILE_COLUMNS: Column<Sizes["files"][number]>[] = [
  { heading: "File", cell: ({ path }) => code(path) },
  { heading: "Size", fit: "numeric", cell: (file) => size(file.size) },
];

export const isOver = ({ used, limit }: Cap): boolean => used > limit;

/** One row of a chart. Its text has the numbers, so the bar is hidden from screen readers. */
function bar(label: Child, value: Child, fraction: number, tone: Tone | "accent"): HTMLElement {
  const filled = h("span", { class: fraction > 0 ? "filled" : undefined });
  filled.style.width = `${Math.min(fraction, 1) * 100}%`;
  const track = h("span", { class: `track ${tone}`, "aria-hidden": "true" }, filled);
  return h("li", {}, h("span", { class: "name" }, label), " ", track, h("span", { class: "value" }, value));
}

function capBar(cap: Cap): HTMLElement {
  const { label, unit, used, limit, path } = cap;
  const amount = unit === "bytes" ? size : grouped;
  const tone = isOver(cap) ? "danger" : used / limit >= NEARLY_FULL ? "warning" : "accent";
  const excess = isOver(cap) && [" ", h("strong", { class: "note excess" }, `${amount(used - limit)} over`)];
  const name = [label, path && [" ", h("span", { class: "note" }, code(path))]];
  return bar(name, [amount(used), muted(` of ${amount(limit)}`), excess], used / limit, tone);
}

export function sizesView({ caps, folders, files }: Sizes, filters: Filters): Child {
  const largest = Math.max(1, ...folders.map(({ sizeBytes }) => sizeBytes));
  const folderBar = ({ name, fileCount, sizeBytes }: FolderSummary) => {
    const value = [size(sizeBytes), muted(` in ${counted(fileCount, "file")}`)];
    return bar(name ? code(`${name}/`) : "top level", value, sizeBytes / largest, "neutral");
  };
  const foldersBySize = [...folders].sort((a, b) => b.sizeBytes - a.sizeBytes);
  const filesBySize = [...files].sort((a, b) => b.size - a.size);
  const mayBeCut = caps.some((cap) => cap.unit === "files" && isOver(cap));
  return [
    group(
      "Against the caps",
      h("ul", { class: "chart" }, caps.map(capBar)),
      mayBeCut && h("p", { class: "note" }, "A dropped folder is listed no further than the cap, so it may hold more."),
    ),
    group(
      "By folder",
      paged("folders", foldersBySize, FOLDERS_PER_PAGE, (page) => h("ul", { class: "chart" }, page.map(folderBar))),
    ),
    group("Files, largest first", filteredTable("Files", FILE_COLUMNS, filesBySize, filters).root),
  ];
}
