// Reports as one SARIF 2.1.0 log.

import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { explain } from "../../catalogue.ts";
import { toJson, visible } from "../../format/escape.ts";
import type { RuleName } from "../../generated/names.ts";
import type { Finding } from "../../types.ts";
import { type Checked, describe, findingsOf, type Place } from "../places.ts";

/** In a message, braces are placeholders (section 3.11.5) and `[text](target)` is a link (3.11.6). */
function message(text: string): { text: string } {
  const plain = visible(text).replace(/[{}]/g, "$&$&");
  return { text: plain.includes("](") ? plain.replace(/[[\]\\]/g, "\\$&") : plain };
}

function location({ line, column, field }: Finding, { file = "stdin", isExact }: Place): object {
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split("/").map(encodeURIComponent).join("/");
  const region = isExact && line !== undefined ? { startLine: line, startColumn: column } : undefined;
  return {
    physicalLocation: { artifactLocation: { uri }, region },
    logicalLocations: field === undefined ? undefined : [{ fullyQualifiedName: field }],
  };
}

function descriptor(name: RuleName): object {
  const { title, summary, text } = explain(name);
  return {
    id: name,
    shortDescription: message(title),
    fullDescription: message(summary),
    help: { ...message(summary), markdown: text },
  };
}

export function renderSarif(results: Checked[], version: string, isComplete: boolean): string {
  const findings = results.flatMap(({ report, placeOf }) =>
    findingsOf(report).map(([level, finding]) => ({ level, finding, place: placeOf(finding) })),
  );
  const rules = [...new Set(findings.map(({ finding }) => finding.rule))];
  const skipped = results.flatMap(({ input, report }) =>
    report.skipped.map(({ rule, reason }) => ({
      level: "note",
      message: message(`${input}: skipped ${rule}: ${reason}`),
    })),
  );
  const run = {
    tool: { driver: { name: "renox-artifact", version, rules: rules.map(descriptor) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: skipped }],
    columnKind: "unicodeCodePoints",
    results: findings.map(({ level, finding, place }) => ({
      ruleId: finding.rule,
      ruleIndex: rules.indexOf(finding.rule),
      level,
      message: message(describe(finding, place)),
      locations: [location(finding, place)],
      properties: { id: finding.id },
    })),
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
