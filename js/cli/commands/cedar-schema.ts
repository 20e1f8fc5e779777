import { visible } from "../../format/escape.ts";
import { cedarSchema as merge } from "../../review.ts";
import type { Command } from "../command.ts";
import { orRejection } from "../failures.ts";
import { openInput } from "../inputs.ts";
import { print } from "../terminal.ts";

export const cedarSchema: Command = {
  usage: "<path>",
  summary: "Print the merged Cedar schema, for Cedar's own tools",
  details: "The policies need not be valid.",
  arity: [1, 1],
  flags: {},
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, false, async () => {
      const schema = (await merge(await openInput(path))).trimEnd();
      print(process.stdout.isTTY ? schema.split("\n").map(visible).join("\n") : schema);
    });
  },
};
