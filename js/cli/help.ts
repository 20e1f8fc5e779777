import type { Command } from "./command.ts";
import { table } from "./table.ts";

export function overview(commands: Record<string, Command>): string {
  return `Validate and handle Renox deployment artifacts.

Usage: renox-artifact <command> [options]

Commands:
${table(Object.entries(commands).map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]))}

Run "renox-artifact <command> --help" for a command's options, and "renox-artifact --version" for the version.
Exit codes: 0 valid, 1 violations, 2 usage or I/O.`;
}

export function helpOn(name: string, { usage, summary, details, flags }: Command): string {
  const rows = Object.entries(flags).flatMap(([flag, { help, value, short }]) => {
    const choices = typeof value === "object" ? value.join("|") : value;
    const isLong = choices !== undefined && choices.length > 24;
    const syntax = [short && `-${short},`, `--${flag}`, isLong ? `<${flag}>` : choices].filter(Boolean).join(" ");
    return isLong
      ? [
          [syntax, `${help}:`],
          ["", choices],
        ]
      : [[syntax, help]];
  });
  return [
    `${summary}.`,
    `Usage: renox-artifact ${name} ${usage}`,
    details,
    rows.length > 0 && `Options:\n${table(rows)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
