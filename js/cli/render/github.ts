// Reports as GitHub Actions workflow commands, which become annotations.

import { visible } from "../../format/escape.ts";
import { type Checked, describe, findingsOf } from "../places.ts";
import { verdictLine } from "./human.ts";

// The runner's own escapes. `visible` has already taken the line breaks.
const data = (text: string) => visible(text).replaceAll("%", "%25");
const property = (text: string) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

export function renderGithub(result: Checked, deniesWarnings: boolean): string {
  const annotations = findingsOf(result.report).map(([severity, finding]) => {
    const place = result.placeOf(finding);
    const position = place.isExact ? { line: finding.line, col: finding.column } : {};
    const properties = Object.entries({ file: place.file, ...position, title: `${finding.rule} ${finding.id}` })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${property(String(value))}`);
    return `::${severity} ${properties.join(",")}::${data(describe(finding, place))}`;
  });
  return [...annotations, verdictLine(result, (text) => text, deniesWarnings)].join("\n");
}
