// Writes the rule reference and the error catalogue from the engine's own text.

import type { ErrorInfo } from "../../js/types.ts";
import type { Facts } from "./facts.ts";
import { notice, write } from "./output.ts";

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

export function writeRulesPage({ rules }: Facts): void {
  const page = `<!-- ${notice("the rules' .md files")} -->

# Rules

The V rules are the artifact contract's, the T rules apply to tarballs, the H rules are the control plane's hygiene
checks, and the P rules are preflight's. \`renox-artifact explain V8\` prints the same text.

| Rule | Subject |
| --- | --- |
${rules.map(({ rule, title }) => `| [${rule}](#${rule.toLowerCase()}) | ${title} |`).join("\n")}
${rules.map(({ rule, title, text }) => `\n## ${rule}\n\n**${title}.** ${text.replaceAll(/^## /gm, "### ")}\n`).join("")}`;
  write("docs/rules.md", page);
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
