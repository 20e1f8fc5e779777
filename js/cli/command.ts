// What a command is, and how its arguments are read.

import { parseArgs } from "node:util";

export const EXIT = { ok: 0, refused: 1, usageOrIo: 2 } as const;

export class UsageError extends Error {}

export interface Flag {
  help: string;
  /** The placeholder of its value in the help, or the values that it allows. A flag with neither is a switch. */
  value?: string | readonly string[];
  repeats?: true;
  short?: string;
  /** Another flag, without which this one means nothing. */
  needs?: string;
}

export interface Command {
  /** The positional arguments, for the help. */
  usage: string;
  summary: string;
  details?: string;
  /** The least and the most positional arguments. */
  arity: [number, number];
  flags: Record<string, Flag>;
  run(args: Arguments): Promise<number>;
}

interface GivenFlag {
  name: string;
  rawName: string;
  value?: string | undefined;
  inlineValue?: boolean | undefined;
}

function checkFlag(flags: Command["flags"], { name, rawName, value: given, inlineValue }: GivenFlag): void {
  if (!Object.hasOwn(flags, name)) {
    const known = [...Object.keys(flags), "help"].map((flag) => `--${flag}`);
    throw new UsageError(`unknown option ${rawName}; the options are ${known.join(", ")}`);
  }
  const value = flags[name]?.value;
  if (value === undefined) {
    if (given !== undefined) throw new UsageError(`${rawName} takes no value`);
  } else if (!given || (!inlineValue && /^-./.test(given))) {
    throw new UsageError(`${rawName} needs a value: ${typeof value === "string" ? value : value.join(", ")}`);
  } else if (typeof value !== "string" && !value.includes(given)) {
    throw new UsageError(`${rawName} takes ${value.join(", ")}, not "${given}"`);
  }
}

export class Arguments {
  readonly positionals: string[];
  readonly #values: Record<string, string | boolean | (string | boolean)[] | undefined>;

  constructor({ flags }: Command, args: string[]) {
    const options = Object.entries({ ...flags, help: { help: "", short: "h" } satisfies Flag } as Record<
      string,
      Flag
    >).map(
      ([name, { value, repeats, short }]) =>
        [name, { type: value ? "string" : "boolean", multiple: repeats === true, ...(short && { short }) }] as const,
    );
    // Not strict, because the runtimes' own messages differ and speak of their API.
    const { positionals, values, tokens } = parseArgs({
      args,
      options: Object.fromEntries(options),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) if (token.kind === "option" && token.name !== "help") checkFlag(flags, token);
    for (const [name, { needs }] of Object.entries(flags)) {
      if (needs && values[name] && !values[needs]) throw new UsageError(`--${name} needs --${needs}`);
    }
    if (positionals.includes("")) throw new UsageError("an argument is empty");
    this.positionals = positionals;
    this.#values = values;
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** `T` is for a flag whose allowed values the command has listed. */
  text<T extends string = string>(name: string): T | undefined {
    const value = this.#values[name];
    return typeof value === "string" ? (value as T) : undefined;
  }

  required(name: string): string {
    const value = this.text(name);
    if (!value) throw new UsageError(`--${name} is required`);
    return value;
  }

  all(name: string): string[] {
    const values = this.#values[name];
    return Array.isArray(values) ? values.map(String) : [];
  }
}
