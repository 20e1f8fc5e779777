// Writes the two pages of rules and the error catalogue from the engine's own text.

import type { ErrorInfo, RuleExplanation } from "../../js/types.ts";
import type { Facts } from "./facts.ts";
import { notice, write } from "./output.ts";

const PREFLIGHT_PAGE = "preflight-rules.md";

const GROUPS: Record<ErrorInfo["group"], string> = {
  request: "Request limits and platform responses",
  thrown: "Thrown into tenant code",
  mcp: "Tool calls on /mcp",
  "client-events": "Client events",
  deploy: "Deploy",
  "control-api": "Control API",
};

/** Outside code, Markdown would take these for markup. */
const literal = (text: string) => text.replace(/`[^`]*`|[<*|]/g, (match) => (match.length > 1 ? match : `\\${match}`));

const isOfPreflight = ({ rule }: RuleExplanation) => rule === "H2" || rule.startsWith("P");

const linkTo = (rule: string, page = "") => `[${rule}](${page}#${rule.toLowerCase()})`;

function rulesPage(title: string, introduction: string, rules: RuleExplanation[]): string {
  return `<!-- ${notice("the rules' .md files")} -->

# ${title}

${introduction}

| Rule | Subject |
| --- | --- |
${rules.map(({ rule, title }) => `| ${linkTo(rule)} | ${title} |`).join("\n")}
${rules.map(({ rule, title, text }) => `\n## ${rule}\n\n**${title}.** ${text.replaceAll(/^## /gm, "### ")}\n`).join("")}`;
}

/** Links such as `rules.md#p1` exist outside this repository, so those anchors stay, and point to the other page. */
function pointersTo(rules: RuleExplanation[]): string {
  const pointers = rules.map(({ rule }) => `<a id="${rule.toLowerCase()}"></a>${linkTo(rule, PREFLIGHT_PAGE)}`);
  return `\n## Preflight's rules\n\nThese have their own page:\n${pointers.join(",\n")}.\n`;
}

export function writeRulesPage({ rules }: Facts): void {
  const ofPreflight = rules.filter(isOfPreflight);
  const ofContract = rules.filter((rule) => !isOfPreflight(rule));
  const contract = rulesPage(
    "The contract's rules",
    `The V rules are the artifact contract's, the T rules apply to tarballs, and H1 is the control plane's check of hygiene.
[Preflight adds its own](${PREFLIGHT_PAGE}). \`renox-artifact explain V8\` prints the same text.`,
    ofContract,
  );
  const preflight = rulesPage(
    "Preflight's rules",
    `[Preflight](preflight.md) runs these after [the contract's rules](rules.md), and makes violations of the warnings of
T3, T5 and H1 that would fail an upload. \`renox-artifact explain P3\` prints the same text.`,
    ofPreflight,
  );
  write("docs/rules.md", contract + pointersTo(ofPreflight));
  write(`docs/${PREFLIGHT_PAGE}`, preflight);
}

function errorEntry(info: ErrorInfo): string {
  const http = [
    [info.status ?? "none", info.alternativeStatus].filter(Boolean).join(" or "),
    info.retryAfter !== null && `\`Retry-After: ${info.retryAfter}\``,
    info.callerGivesRetryAfter && "`Retry-After` from the caller",
    info.callerGivesWwwAuthenticate && "`WWW-Authenticate` from the caller",
  ];
  const logged = [info.logging, info.logged.map((field) => `\`${field}\``).join(", ")].filter(Boolean).join(": ");
  return `
### ${info.code}

${literal(info.cause)} ${literal(info.guidance)}

| Phase | HTTP | Message | Logged |
| --- | --- | --- | --- |
| ${info.phase} | ${http.filter(Boolean).join(", ")} | ${info.message ?? "none"} | ${logged} |
`;
}

export function writeErrorsPage({ errors: rows }: Facts): void {
  const section = ([group, title]: [string, string]) =>
    `\n## ${title}\n${rows
      .filter((row) => row.group === group)
      .map(errorEntry)
      .join("")}`;
  const page = `<!-- ${notice("the table in src/catalogue/")} -->

# Error codes

The ${rows.length} codes of the error catalogue. A code without an HTTP status is never a response by itself.
[Error responses](responses.md) says how a code becomes one.
${Object.entries(GROUPS).map(section).join("")}`;
  write("docs/errors.md", page);
}
