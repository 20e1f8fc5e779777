// Reports as Markdown, for a pull request's comment or a job's summary.

import { counted } from "./amounts.ts";
import { visible } from "./escape.ts";
import { type Checked, findingsOf, nameOf, type Placed } from "./places.ts";
import { location, notesOf, skippedLines, tally, verdictOf } from "./words.ts";

/** GitHub refuses a comment of over 65,536 characters. The rest is for what stands around the list. */
const MAX_LIST_LENGTH = 60_000;

/** Users' text as a code span. A backslash would stop markup, but not a mention or the number of an issue. */
export function code(text: string): string {
  const shown = visible(text);
  let fence = "`";
  while (shown.includes(fence)) fence += "`";
  // One space on each side is dropped again.
  return /^[` ]|[` ]$|^$/.test(shown) ? `${fence} ${shown} ${fence}` : fence + shown + fence;
}

/** The first items, as many as a comment can hold, then a line that counts the others. */
export function fitting(items: string[], noun: string): string {
  let length = 0;
  const shown = items.filter((item) => {
    length += item.length + 1;
    return length <= MAX_LIST_LENGTH;
  });
  const rest = items.length - shown.length;
  return [...shown, ...(rest > 0 ? [`- and ${counted(rest, `more ${noun}`)}`] : [])].join("\n");
}

function item(placed: Placed): string {
  const { rule, id, reason, omitted } = placed.finding;
  const where = omitted === undefined && location(placed);
  return [
    `- **${placed.severity}** ${code(`${rule} ${id}`)}${where ? ` at ${code(where)}` : ""}`,
    code(reason),
    ...notesOf(placed.finding).map(([label, text]) => `${label}: ${code(text)}`),
  ].join("\n  - ");
}

export function renderMarkdown(checked: Checked, denyWarnings: boolean): string {
  const { report } = checked;
  const skipped = skippedLines(report).map((line) => `- ${code(line)}`);
  return [
    `### ${code(nameOf(checked))} is ${verdictOf(report, denyWarnings)}`,
    [tally(report, denyWarnings), report.hash && `hash ${code(report.hash)}`].filter(Boolean).join(", "),
    fitting([...findingsOf(checked).map(item), ...skipped], "item"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
