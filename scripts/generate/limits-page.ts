// Writes the tables of docs/limits.md, between its two marks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.ts";
import { type Facts, type Limit, withoutLinks } from "./facts.ts";
import { notice, write } from "./output.ts";

const PAGE = "docs/limits.md";
const START = `<!-- ${notice("the doc comments of the Rust limits")} -->`;
const END = "<!-- The end of what is generated. -->";
const UNITS = { GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10 };

function paragraphs(lines: string[]): string[] {
  const text = withoutLinks(lines.map((line) => line.trim()).join("\n"));
  return text.split("\n\n").map((paragraph) => paragraph.replaceAll("\n", " "));
}

function figure({ name, value }: Limit): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => /bytes$/i.test(name) && value % size === 0) ?? [];
  return size ? `${value / size} ${unit}` : value.toLocaleString("en");
}

function row(limit: Limit): string {
  return `| \`${limit.name}\` | ${figure(limit)} | ${paragraphs(limit.docs).join(" ").replaceAll("|", "\\|")} |`;
}

/** The first paragraph of a file's doc comment is the heading. */
function section({ docs, limits }: Facts["limits"][number]): string {
  const [heading = "", ...introduction] = paragraphs(docs);
  const table = ["| Constant | Limit | What it counts |", "| --- | --- | --- |", ...limits.map(row)].join("\n");
  return [`## ${heading.replace(/\.$/, "")}`, ...introduction, table].join("\n\n");
}

export function writeLimitsPage({ limits }: Facts): void {
  const [before, , after] = readFileSync(join(root, PAGE), "utf8").split(/^<!--.*-->$/m);
  if (after === undefined) throw new Error(`${PAGE} has lost the comments around its tables`);
  const sections = limits.filter((file) => file.limits.length > 0).map(section);
  write(PAGE, before + [START, ...sections, END].join("\n\n") + after);
}
