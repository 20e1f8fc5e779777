import { type Child, fill, h } from "../dom.ts";
import { grouped, total } from "../format.ts";
import { empty, paged } from "./parts.ts";

const ROWS_PER_PAGE = 20;

export interface Column<T> {
  heading: string;
  cell: (row: T) => Child;
  /** `numeric` aligns to the right; `tight` takes no more width than it needs; `whole` breaks only a long name. */
  fit?: "numeric" | "tight" | "whole";
}

/** Opens at the page that has the `marked` row. */
export function table<T extends object>(
  label: string,
  columns: readonly Column<T>[],
  rows: readonly T[],
  marked?: T,
): HTMLElement {
  const heading = (column: Column<T>) => h("th", { scope: "col", class: column.fit }, column.heading);
  const line = (row: T) =>
    h(
      "tr",
      { "aria-current": row === marked && "true" },
      columns.map(({ heading, cell, fit }) => h("td", { class: fit, "data-label": heading }, cell(row))),
    );
  const draw = (page: T[]) =>
    h(
      "table",
      { "aria-label": label },
      h("thead", {}, h("tr", {}, columns.map(heading))),
      h("tbody", {}, page.map(line)),
    );
  return paged(label.toLowerCase(), rows, ROWS_PER_PAGE, draw, marked);
}

interface FilteredTable<T> {
  root: HTMLElement;
  mark(row: T | undefined): void;
}

/** What the user has typed into each table's filter, by the table's label. It outlives a check. */
export type Filters = Map<string, string>;

/** A table with a box above it that keeps the rows that show every word typed. */
export function filteredTable<T extends object>(
  label: string,
  columns: readonly Column<T>[],
  rows: T[],
  filters: Filters,
): FilteredTable<T> {
  const noun = label.toLowerCase();
  const prompt = `Filter ${noun}`;
  const input = h("input", { type: "search", placeholder: prompt, "aria-label": prompt, spellcheck: "false" });
  input.value = filters.get(label) ?? "";
  const status = h("span", { class: "muted", role: "status" });
  const result = h("div");
  const textOf = (row: T) => columns.map(({ cell }) => h("td", {}, cell(row)).textContent).join(" ");
  let texts: string[] | undefined;
  let marked: T | undefined;

  function draw(): void {
    filters.set(label, input.value);
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length > 0) texts ??= rows.map((row) => textOf(row).toLowerCase());
    const kept = rows.filter((_, index) => words.every((word) => texts?.[index]?.includes(word)));
    fill(status, words.length > 0 && `${grouped(total(kept))} of ${grouped(total(rows))} ${noun}`);
    fill(result, kept.length > 0 ? table(label, columns, kept, marked) : empty(`No ${noun} match.`));
  }
  input.addEventListener("input", draw);
  draw();
  return {
    root: h("div", {}, h("div", { class: "toolbar" }, input, status), result),
    mark(row) {
      if (row === marked) return;
      marked = row;
      draw();
    },
  };
}
