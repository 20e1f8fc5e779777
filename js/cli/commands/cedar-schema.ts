import { visible } from "../../format/escape.ts";
import { cedarSchema } from "../../inspect.ts";
import type { Command } from "../command.ts";
import { CONTRACT_FLAG } from "../flags.ts";
import { contractOf, openAsItIs } from "../inputs.ts";
import { orRejection } from "../reports.ts";
import { isTerminal, print } from "../terminal.ts";

export const command: Command = {
  usage: "<path>",
  summary: "Print the merged Cedar schema, for Cedar's own tools",
  details: "The policies need not be valid.",
  arity: [1, 1],
  flags: { contract: CONTRACT_FLAG },
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, args, async () => {
      const schema = (await cedarSchema(await openAsItIs(path), contractOf(args))).trimEnd();
      await print(isTerminal("stdout") ? schema.split("\n").map(visible).join("\n") : schema);
    });
  },
};
