#!/usr/bin/env node
// The `renox-artifact` command.

import { VERSION } from "../version.ts";
import { Arguments, type Command, EXIT, UsageError } from "./command.ts";
import { reportFailure } from "./failures.ts";
import { helpOn, overview } from "./help.ts";
import { tuneForShortRun } from "./short-lived.ts";
import { print, printError } from "./terminal.ts";

/** Loaded on demand, so that no command pays for another's modules. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  preflight: () => import("./commands/preflight.ts"),
  check: () => import("./commands/check.ts"),
  hash: () => import("./commands/hash.ts"),
  seal: () => import("./commands/seal.ts"),
  pack: () => import("./commands/pack.ts"),
  diff: () => import("./commands/diff.ts"),
  routes: () => import("./commands/routes.ts"),
  inspect: () => import("./commands/inspect.ts"),
  "cedar-schema": () => import("./commands/cedar-schema.ts"),
  explain: () => import("./commands/explain.ts"),
  preview: () => import("./commands/preview.ts"),
};

const HELP = ["--help", "-h", "help"];

async function say(text: string): Promise<number> {
  await print(text);
  return EXIT.ok;
}

async function allCommands(): Promise<string> {
  const loading = Object.entries(COMMANDS).map(async ([name, load]) => [name, (await load()).command] as const);
  return overview(Object.fromEntries(await Promise.all(loading)));
}

async function main([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) {
    printError(await allCommands());
    return EXIT.usageOrIo;
  }
  if (["--version", "-V", "-v"].includes(name)) return say(VERSION);
  const [topic = "help"] = rest;
  if (HELP.includes(name)) return HELP.includes(topic) ? say(await allCommands()) : main([topic, "--help"]);
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new UsageError(`unknown command "${name}"; the commands are ${Object.keys(COMMANDS).join(", ")}`);
  const { command } = await load();
  const args = new Arguments(command, rest);
  if (args.has("help")) return say(helpOn(name, command));
  const [least, most] = command.arity;
  const count = args.positionals.length;
  if (count < least || count > most) throw new UsageError(`usage: renox-artifact ${name} ${command.usage}`);
  if (!args.has("watch")) tuneForShortRun();
  return command.run(args);
}

main(process.argv.slice(2))
  .catch(reportFailure)
  .then((status) => {
    process.exitCode = status;
  });
