// Reports as one SARIF 2.1.0 log.

import { toBytes } from "../arguments.ts";
import { RULES } from "../generated/rules.ts";
import { VERSION } from "../version.ts";
import { toJson, visible } from "./escape.ts";
import { type Checked, findingsOf, nameOf, type Placed } from "./places.ts";
import { describe } from "./words.ts";

/** In a message, braces are placeholders (section 3.11.5) and `[text](target)` is a link (3.11.6). */
function message(text: string): { text: string } {
  const plain = visible(text).replace(/[{}]/g, "$&$&");
  return { text: plain.includes("](") ? plain.replace(/[[\]\\]/g, "\\$&") : plain };
}

function uriOf(file: string): string {
  const encoded = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  if (/^[a-z]:\//i.test(file)) return `file:///${encoded.replace("%3A", ":")}`;
  return file.startsWith("/") ? `file://${encoded}` : encoded;
}

function location({ finding: { line, column, field }, place: { file = "stdin", isExact } }: Placed): object {
  // Code scanning shows no result without a line.
  const region = isExact && line !== undefined ? { startLine: line, startColumn: column } : { startLine: 1 };
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region },
    logicalLocations: field === undefined ? undefined : [{ fullyQualifiedName: field }],
  };
}

/** FNV-1a, since a browser has no hash that answers at once. */
function digest(text: string): string {
  const step = (hash: bigint, byte: number) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return toBytes(text).reduce(step, 0xcbf29ce484222325n).toString(16);
}

/**
 * Names findings so that each is known again in the next build: without its line, which moves, or its folder, whose
 * name may be the content hash. Those that are alike within one file are numbered.
 */
function fingerprinter(): (placed: Placed) => string {
  const counts = new Map<string, number>();
  return ({ finding: { rule, id, path, field, excerpt }, place }) => {
    const identity = digest(JSON.stringify([rule, id, path, excerpt?.trim() ?? field]));
    const key = identity + place.file;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${identity}:${counts.get(key)}`;
  };
}

/** A report that a later version wrote may have a rule that this one cannot explain. */
function descriptor(id: string): object {
  const found = RULES.find(({ rule }) => rule === id);
  if (!found) return { id };
  const { title, summary, text } = found;
  return {
    id,
    shortDescription: message(title),
    fullDescription: message(summary),
    help: { ...message(summary), markdown: text },
  };
}

export function renderSarif(all: Checked[], isComplete: boolean): string {
  const findings = all.flatMap(findingsOf);
  const rules = [...new Set(findings.map(({ finding }) => finding.rule))];
  const skipped = all.flatMap((checked) =>
    checked.report.skipped.map(({ rule, reason }) => ({
      level: "note",
      message: message(`${nameOf(checked)}: skipped ${rule}: ${reason}`),
    })),
  );
  const fingerprint = fingerprinter();
  const run = {
    tool: { driver: { name: "renox-artifact", version: VERSION, rules: rules.map(descriptor) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: skipped }],
    columnKind: "unicodeCodePoints",
    results: findings.map((placed) => ({
      ruleId: placed.finding.rule,
      ruleIndex: rules.indexOf(placed.finding.rule),
      level: placed.severity,
      message: message(describe(placed)),
      locations: [location(placed)],
      relatedLocations: placed.built && [{ ...location(placed.built), message: message("as built") }],
      // Not `primaryLocationLineHash`: GitHub's upload action computes that itself, and warns of one that differs.
      partialFingerprints: { "renoxFinding/v1": fingerprint(placed) },
      properties: { id: placed.finding.id, when: placed.finding.when, routes: placed.finding.routes },
    })),
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
