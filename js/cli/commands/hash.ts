import { visible } from "../../format/escape.ts";
import { listing } from "../../inspect.ts";
import { contentHash } from "../../seal.ts";
import type { Command } from "../command.ts";
import { openAsItIs } from "../inputs.ts";
import { orRejection } from "../reports.ts";
import { isTerminal, print } from "../terminal.ts";

export const command: Command = {
  usage: "<path>",
  summary: "Print the content hash of a folder or a tarball",
  arity: [1, 1],
  flags: { list: { help: "print the canonical listing, of which the hash is the SHA-256" } },
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, args, async () => {
      const artifact = await openAsItIs(path);
      if (!args.has("list")) return print(contentHash(artifact));
      // A program gets the exact bytes; a terminal gets nothing that it would obey.
      const text = await listing(artifact);
      await print(isTerminal("stdout") ? text.split("\n").map(visible).join("\n") : text, "");
    });
  },
};
