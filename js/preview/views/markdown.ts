// The little Markdown that the rules' explanations use: `##` headings, paragraphs, bullets, inline and fenced code.

import { type Child, code, h, visible } from "../dom.ts";

/** Text whose parts in backticks are code. */
export function inline(text: string): Child {
  return text
    .replaceAll(/\s*\n\s*/g, " ")
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 0 ? part : code(part)));
}

function block(text: string): Child {
  if (text.startsWith("## ")) return h("h5", {}, inline(text.slice("## ".length)));
  if (!text.startsWith("- ")) return h("p", {}, inline(text));
  const items = text.split(/^- /m).slice(1);
  return h(
    "ul",
    {},
    items.map((item) => h("li", {}, inline(item.trim()))),
  );
}

function prose(text: string): Child {
  return text
    .split(/\n{2,}|(?<=^## .*)\n/m)
    .map((part) => part.trim())
    .filter(Boolean)
    .map(block);
}

export function markdown(text: string): HTMLElement {
  const parts = text.split(/^```.*\n([\s\S]*?)\n```$/m);
  return h(
    "div",
    { class: "prose" },
    parts.map((part, index) => (index % 2 === 0 ? prose(part) : h("pre", {}, code(visible(part, "\n\t"))))),
  );
}
