// Builds DOM nodes. Nothing here parses markup, so whatever an artifact holds can only ever be text.

import { INVISIBLE } from "../format/escape.ts";

export type Child = Node | string | false | null | undefined | readonly Child[];
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** The group makes `split` keep each invisible character. */
const AT_INVISIBLE = new RegExp(`(${INVISIBLE.source})`, "u");

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Text with each invisible character spelt out, except those in `kept`. */
export function visible(text: string, kept = ""): Node[] {
  return text
    .split(AT_INVISIBLE)
    .map((part, index) =>
      index % 2 === 0 || kept.includes(part)
        ? document.createTextNode(part)
        : h("span", { class: "invisible" }, document.createTextNode(codePoint(part))),
    );
}

function append(parent: ParentNode, child: Child): void {
  if (!child) return;
  if (typeof child === "string") for (const node of visible(child)) parent.append(node);
  else if (child instanceof Node) parent.append(child);
  else for (const item of child) append(parent, item);
}

/** Replaces what `parent` holds. */
export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren();
  append(parent, children);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  append(element, children);
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...label: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function code(...text: Child[]): HTMLElement {
  return h("code", { translate: "no" }, text);
}
