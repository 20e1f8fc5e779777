// The pieces that every view is made of.

import { button, type Child, code, fill, h } from "../dom.ts";
import { grouped, total } from "../format.ts";
import { icon } from "../icons.ts";

export type Tone = "neutral" | "success" | "warning" | "danger";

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

export function section(part: string, heading: Child, ...body: Child[]): HTMLElement {
  const title = h("h3", {}, heading);
  return h("section", { class: "section", part, "aria-label": title.textContent }, title, body);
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
    list.append(h("li", {}, button({ class: "link" }, showAll, `Show all ${grouped(values.length)}`)));
  }
  return list;
}

/** A closed `<details>` whose body is built when it is first opened. */
export function disclosure(summary: Child, body: () => Child): HTMLDetailsElement {
  const details = h("details", {}, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", { class: "disclosed" }, body())), { once: true });
  return details;
}

/** Draws one page of `items` at a time, so that a long list costs no more than a short one. The first has `shown`. */
export function paged<T extends object>(
  label: string,
  items: readonly T[],
  perPage: number,
  draw: (page: T[]) => Child,
  shown?: T,
): HTMLElement {
  const position = shown === undefined ? 0 : Math.max(0, items.indexOf(shown));
  let start = position - (position % perPage);
  const body = h("div", {}, draw(items.slice(start, start + perPage)));
  if (items.length <= perPage) return body;

  const top = h("div", { class: "top" });
  const range = h("span", { class: "muted", role: "status" });
  const previous = button({}, () => turnTo(start - perPage), "Previous");
  const next = button({}, () => turnTo(start + perPage), "Next");
  const pager = h("div", { class: "pager", role: "group", "aria-label": `Pages of ${label}` }, range, previous, next);

  function describe(): void {
    const end = Math.min(start + perPage, items.length);
    // One item can stand for all those past a cap.
    const upTo = (index: number) => total(items.slice(0, index));
    fill(range, `${grouped(upTo(start) + 1)}–${grouped(upTo(end))} of ${grouped(upTo(items.length))}`);
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    previous.setAttribute("aria-disabled", String(start === 0));
    next.setAttribute("aria-disabled", String(end === items.length));
  }
  function turnTo(first: number): void {
    if (first < 0 || first >= items.length) return;
    start = first;
    fill(body, draw(items.slice(start, start + perPage)));
    describe();
    for (const edge of [pager, top]) edge.scrollIntoView({ block: "nearest" });
  }
  describe();
  return h("div", {}, top, body, pager);
}

/** A message that must not be missed. */
export function notice(tone: "warning" | "danger", title: string, ...body: Child[]): HTMLElement {
  return h("div", { class: `notice ${tone}` }, icon("warning"), h("p", {}, h("strong", {}, title), " ", body));
}
