#!/usr/bin/env node
// The `renox-artifact` command.

import { Arguments, type Command, EXIT, UsageError } from "./command.ts";
import { cedarSchema } from "./commands/cedar-schema.ts";
import { check } from "./commands/check.ts";
import { diff } from "./commands/diff.ts";
import { explain } from "./commands/explain.ts";
import { hash } from "./commands/hash.ts";
import { inspect } from "./commands/inspect.ts";
import { pack } from "./commands/pack.ts";
import { preview } from "./commands/preview.ts";
import { routes } from "./commands/routes.ts";
import { seal } from "./commands/seal.ts";
import { reportFailure } from "./failures.ts";
import { helpOn, overview } from "./help.ts";
import { tuneForShortRun } from "./short-lived.ts";
import { print, printError } from "./terminal.ts";
import { VERSION } from "./version.ts";

const COMMANDS: Record<string, Command> = {
  check,
  hash,
  seal,
  pack,
  diff,
  routes,
  inspect,
  "cedar-schema": cedarSchema,
  explain,
  preview,
};

const HELP = ["--help", "-h", "help"];

function say(text: string): number {
  print(text);
  return EXIT.ok;
}

async function main([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) {
    printError(overview(COMMANDS));
    return EXIT.usageOrIo;
  }
  if (["--version", "-V", "-v"].includes(name)) return say(VERSION);
  const [topic = "help"] = rest;
  if (HELP.includes(name)) return HELP.includes(topic) ? say(overview(COMMANDS)) : main([topic, "--help"]);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new UsageError(`unknown command "${name}"; the commands are ${Object.keys(COMMANDS).join(", ")}`);
  const args = new Arguments(command, rest);
  if (args.has("help")) return say(helpOn(name, command));
  const [[least, most], count] = [command.arity, args.positionals.length];
  if (count < least || count > most) throw new UsageError(`usage: renox-artifact ${name} ${command.usage}`);
  tuneForShortRun();
  return command.run(args);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(reportFailure(error));
});

main(process.argv.slice(2))
  .catch(reportFailure)
  .then((status) => {
    process.exitCode = status;
  });
