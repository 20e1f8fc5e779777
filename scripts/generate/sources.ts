// Writes the TypeScript that follows from the Rust sources.

import { type Declaration, type Facts, withoutLinks } from "./facts.ts";
import { notice, writeFormatted, writeTypeScript } from "./output.ts";

/** The result types that the package exports. The others are written too, but users cannot name them. */
const PUBLIC_TYPES = new Set(
  `CapUsage Change ChangeKind ChangeLevel CspDirective CspSource Diff DiffSide DocumentKind ErrorInfo ErrorPage
  FileSummary Finding FolderSummary MigrationSummary ModuleSummary Report RouteSummary RuleExplanation ServedFile
  Settings Skipped Stage StorageSettings Summary Tier`.split(/\s+/),
);

/** What the `ts(type = …)` attributes in Rust name. */
const IMPORTS = `import type { RejectionCode } from "../types.ts";
import type { Manifest, PublicIndex, ReferrerPolicy, Route, WebhookProvider } from "./documents.ts";
import type { ErrorCode, FindingId, RuleName } from "./names.ts";
`;

const union = (names: string[]) => names.map((name) => JSON.stringify(name)).join(" | ");

function declare({ name, docs, text }: Declaration): string {
  const isInterface = PUBLIC_TYPES.has(name) && text.startsWith(`type ${name} = {`);
  const declaration = isInterface ? text.replace(/^type (\w+(?:<[^>]*>)?) = (.*);$/s, "interface $1 $2") : text;
  return `${docs ?? ""}${PUBLIC_TYPES.has(name) ? "export " : ""}${declaration}\n`;
}

export function writeResultTypes({ types }: Facts): void {
  const declarations = withoutLinks(types.map(declare).join("\n")).replaceAll("`None`", "`null`");
  const text = `// ${notice("the Rust types that derive `TS`")}\n\n${IMPORTS}\n${declarations}`;
  writeTypeScript("js/generated/results.ts", text);
}

export function writeNames({ rules, errors, findingIds, contracts, limits }: Facts): void {
  // The bundler drops those that go unused. Two crates may each have a limit of one name; the engine's comes first.
  const numbers = limits.flatMap((section) => section.limits).filter(({ name }) => /^\w+$/.test(name));
  const constants = numbers.filter((limit) => limit === numbers.find(({ name }) => name === limit.name));
  writeTypeScript(
    "js/generated/names.ts",
    `// ${notice("the Rust tables of rules, error codes, contracts and limits")}

/** A rule of the artifact contract (V), of tarball intake (T), of upload hygiene (H) or of preflight (P). */
export type RuleName = ${union(rules.map(({ rule }) => rule))};

/** The id of a kind of finding. Write \`finding.id === ("route-conflict" satisfies FindingId)\` to have a typo caught. */
export type FindingId = ${union(findingIds)};

/** A code of the error catalogue. */
export type ErrorCode = ${union(errors.map(({ code }) => code))};

export const CONTRACTS = ${JSON.stringify(contracts)} as const;

${constants.map(({ name, value }) => `export const ${name} = ${value};`).join("\n")}
`,
  );
}

/** The texts travel in the JavaScript, so that `explain` needs no wasm file. */
export function writeExplanations({ rules }: Facts): void {
  const entries = rules.map(({ rule, title, summary, text }) =>
    JSON.stringify({ rule, title, summary, text }, null, 2),
  );
  writeFormatted(
    "js/generated/rules.ts",
    `// ${notice("the rules' .md files")}

import type { RuleExplanation } from "./results.ts";

export const RULES: readonly RuleExplanation[] = [${entries}];
`,
  );
}
