// The pieces that every view is made of.

import { button, type Child, code, fill, h } from "../dom.ts";
import { number } from "../format.ts";
import { icon } from "../icons.ts";

export type Tone = "neutral" | "success" | "warning" | "danger";

const ROWS_PER_PAGE = 20;
const CHIPS_AT_FIRST = 24;

export function badge(text: string, tone: Tone = "neutral"): HTMLElement {
  return h("span", { class: `badge ${tone}` }, text);
}

export function muted(...text: Child[]): HTMLElement {
  return h("span", { class: "muted" }, text);
}

export function empty(text: string): HTMLElement {
  return h("p", { class: "empty" }, text);
}

export function section(name: string, heading: Child, ...body: Child[]): HTMLElement {
  const id = `${name}-heading`;
  return h("section", { class: "section", part: name, "aria-labelledby": id }, h("h3", { id }, heading), body);
}

export function group(heading: Child, ...body: Child[]): HTMLElement {
  return h("div", { class: "group" }, h("h4", {}, heading), body);
}

/** Terms and their values. A term whose value is absent is left out. */
export function facts(rows: readonly (readonly [term: Child, value: Child])[]): HTMLElement {
  return h(
    "dl",
    { class: "facts" },
    rows.map(([term, value]) => value && h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );
}

/** Short values side by side. */
export function chips(values: readonly string[]): HTMLElement {
  if (values.length === 0) return muted("None");
  const chip = (value: string) => h("li", { class: "chip neutral" }, code(value));
  const list = h("ul", { class: "chips", tabindex: -1 }, values.slice(0, CHIPS_AT_FIRST).map(chip));
  if (values.length > CHIPS_AT_FIRST) {
    const showAll = () => {
      fill(list, values.map(chip));
      list.focus();
    };
    list.append(h("li", {}, button({ class: "link" }, showAll, `Show all ${number(values.length)}`)));
  }
  return list;
}

/** A closed `<details>` whose body is built when it is first opened. */
export function disclosure(summary: Child, body: () => Child): HTMLDetailsElement {
  const details = h("details", {}, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", { class: "disclosed" }, body())), { once: true });
  return details;
}

/** Draws one page of `items` at a time, so that a long list costs no more than a short one. */
export function paged<T>(label: string, items: readonly T[], perPage: number, draw: (page: T[]) => Child): HTMLElement {
  const body = h("div", {}, draw(items.slice(0, perPage)));
  if (items.length <= perPage) return body;

  let start = 0;
  const range = h("span", { class: "muted", role: "status" });
  const previous = button({}, () => turnTo(start - perPage), "Previous");
  const next = button({}, () => turnTo(start + perPage), "Next");
  const pager = h("div", { class: "pager", role: "group", "aria-label": `Pages of ${label}` }, range, previous, next);

  function describe(): void {
    const end = Math.min(start + perPage, items.length);
    fill(range, `${number(start + 1)}–${number(end)} of ${number(items.length)}`);
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    previous.setAttribute("aria-disabled", String(start === 0));
    next.setAttribute("aria-disabled", String(end === items.length));
  }
  function turnTo(first: number): void {
    if (first < 0 || first >= items.length) return;
    start = first;
    fill(body, draw(items.slice(start, start + perPage)));
    describe();
    pager.scrollIntoView({ block: "nearest" });
  }
  describe();
  return h("div", {}, body, pager);
}

export interface Column<T> {
  heading: string;
  cell: (row: T) => Child;
  /** `numeric` aligns to the right; `tight` takes no more width than it needs. */
  fit?: "numeric" | "tight";
}

export function table<T>(label: string, columns: readonly Column<T>[], rows: readonly T[]): HTMLElement {
  const heading = (column: Column<T>) => h("th", { scope: "col", class: column.fit }, column.heading);
  const line = (row: T) =>
    h(
      "tr",
      {},
      columns.map(({ heading, cell, fit }) => h("td", { class: fit, "data-label": heading }, cell(row))),
    );
  return paged(label.toLowerCase(), rows, ROWS_PER_PAGE, (page) =>
    h(
      "table",
      { "aria-label": label },
      h("thead", {}, h("tr", {}, columns.map(heading))),
      h("tbody", {}, page.map(line)),
    ),
  );
}

/** A table with a box above it that keeps the rows whose `text` has every word typed. */
export function filteredTable<T>(
  label: string,
  columns: readonly Column<T>[],
  rows: readonly T[],
  text: (row: T) => string,
): HTMLElement {
  const noun = label.toLowerCase();
  const prompt = `Filter ${noun}`;
  const input = h("input", { type: "search", placeholder: prompt, "aria-label": prompt, spellcheck: "false" });
  const status = h("span", { class: "muted", role: "status" });
  const result = h("div", {}, table(label, columns, rows));
  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const kept = rows.filter((row) => {
      const haystack = text(row).toLowerCase();
      return words.every((word) => haystack.includes(word));
    });
    fill(status, words.length > 0 && `${number(kept.length)} of ${number(rows.length)} ${noun}`);
    fill(result, kept.length > 0 ? table(label, columns, kept) : empty(`No ${noun} match.`));
  });
  return h("div", {}, h("div", { class: "toolbar" }, input, status), result);
}

/** A message that must not be missed. */
export function notice(tone: "warning" | "danger", title: string, ...body: Child[]): HTMLElement {
  return h("div", { class: `notice ${tone}` }, icon("warning"), h("p", {}, h("strong", {}, title), " ", body));
}
