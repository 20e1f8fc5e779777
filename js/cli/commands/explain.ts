import { explain, explainId, ruleNames } from "../../catalogue.ts";
import { toJson } from "../../format/escape.ts";
import type { Paint } from "../../format/paint.ts";
import type { ErrorInfo, RuleExplanation } from "../../types.ts";
import { type Command, EXIT, UsageError } from "../command.ts";
import { formatFlag } from "../flags.ts";
import { table } from "../table.ts";
import { painter, print } from "../terminal.ts";

const COLUMNS = 100;

function wrapped(text: string, indent = ""): string {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - 3}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.join(`\n${indent}`);
}

function renderRule({ rule, title, text }: RuleExplanation, paint: Paint): string {
  // The odd pieces are fenced code.
  const pieces = text.split(/^```.*\n?/m).map((piece, index) => {
    if (index % 2 === 1) return piece.replace(/^(?=.)/gm, "    ");
    const unwrapped = piece.replace(/(?<=\S)\n(?!- |\n|$) */g, " ");
    return unwrapped.replace(/^.+$/gm, (line) =>
      line.startsWith("## ") ? paint(line.slice(3), "bold") : wrapped(line, line.startsWith("- ") ? "  " : ""),
    );
  });
  return `${paint(`${rule}: ${title}`, "bold")}\n\n${pieces.join("").trimEnd()}`;
}

/** Several rules may report the same id. */
function renderId(rules: RuleExplanation[], paint: Paint): string {
  const parts = rules.map((rule) => renderRule({ ...rule, text: `${rule.summary}\n\n${rule.text}` }, paint));
  const pointer = `For all that the rule asks: renox-artifact explain ${rules[0]?.rule}`;
  return [...parts, paint(pointer, "dim")].join("\n\n");
}

function renderCode(info: ErrorInfo, paint: Paint): string {
  const retryAfter = info.retryAfter ?? (info.callerGivesRetryAfter ? "set by the server" : null);
  const rows = [
    ["Phase", info.phase],
    [
      "HTTP status",
      [info.status, info.alternativeStatus].filter(Boolean).join(" or ") || "none: never a response by itself",
    ],
    retryAfter !== null && ["Retry-After", String(retryAfter)],
    info.message !== null && ["Message", info.message],
    ["Logged", [info.logging, info.logged.join(", ")].filter(Boolean).join(": ")],
  ];
  return [
    paint(info.code, "bold"),
    wrapped(info.cause),
    table(rows.filter((row) => row !== false)),
    wrapped(info.guidance),
  ].join("\n\n");
}

export const command: Command = {
  usage: "[rule, id or code]",
  summary: "Explain a rule (V8), a finding (sql-fails) or an error code (RENOX_OOM)",
  arity: [0, 1],
  flags: { format: formatFlag() },
  async run(args) {
    const [name] = args.positionals;
    const found = name === undefined ? ruleNames().map((rule) => explain(rule)) : explain(name);
    if (!found)
      throw new UsageError(
        `"${name}" is no rule, no finding's id and no RENOX_ code of the catalogue; "renox-artifact explain" lists the rules`,
      );
    const paint = painter("stdout");
    const rulesOfId = name === undefined ? [] : explainId(name);
    if (args.text("format") === "json") await print(toJson(found));
    else if (Array.isArray(found)) await print(table(found.map(({ rule, title }) => [rule, title])));
    else if (rulesOfId.length > 0) await print(renderId(rulesOfId, paint));
    else await print("rule" in found ? renderRule(found, paint) : renderCode(found, paint));
    return EXIT.ok;
  },
};
