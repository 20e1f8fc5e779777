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
    try {
      ({ positionals: this.positionals, values: this.#values } = parseArgs({
        args,
        options: Object.fromEntries(options),
        allowPositionals: true,
      }));
    } catch (error) {
      throw new UsageError(String((error as Error).message).replace(/\.\s.*/s, ""));
    }
    for (const [name, { value }] of Object.entries(flags)) {
      const given = this.text(name);
      if (Array.isArray(value) && given !== undefined && !value.includes(given)) {
        throw new UsageError(`--${name} takes ${value.join(", ")}, not "${given}"`);
      }
    }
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
