// Reports as GitHub Actions workflow commands, which become annotations.

import { visible } from "./escape.ts";
import { plain } from "./paint.ts";
import { type Checked, findingsOf, type Severity } from "./places.ts";
import { verdictLine } from "./text.ts";
import { location, reasonWithNotes } from "./words.ts";

// The runner's own escapes. `visible` has already taken the line breaks.
const data = (text: string) => visible(text).replaceAll("%", "%25");
const property = (text: string) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

export function annotation(
  severity: Severity,
  properties: Record<string, string | number | undefined>,
  text: string,
): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return `::${severity} ${given.map(([name, value]) => `${name}=${property(String(value))}`).join(",")}::${data(text)}`;
}

export function renderGithub(checked: Checked, denyWarnings: boolean): string {
  const annotations = findingsOf(checked).map((placed) => {
    const { severity, finding, place } = placed;
    const position = place.isExact ? { line: finding.line, col: finding.column } : {};
    const title = `${finding.rule} ${finding.id}`;
    // GitHub annotates ten findings of each severity. Of the rest it only logs the message, so that says everything.
    const message = [location(placed), `${title}: ${reasonWithNotes(finding)}`].filter(Boolean).join(": ");
    return annotation(severity, { file: place.file, ...position, title }, message);
  });
  return [...annotations, verdictLine(checked, plain, denyWarnings)].join("\n");
}
