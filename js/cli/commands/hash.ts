import { visible } from "../../format/escape.ts";
import { listing } from "../../review.ts";
import { contentHash } from "../../transport.ts";
import type { Command } from "../command.ts";
import { orRejection } from "../failures.ts";
import { openInput } from "../inputs.ts";
import { print } from "../terminal.ts";

export const hash: Command = {
  usage: "<path>",
  summary: "Print the content hash of a folder or a tarball",
  arity: [1, 1],
  flags: { list: { help: "print the canonical listing, of which the hash is the SHA-256" } },
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, false, async () => {
      const artifact = await openInput(path);
      if (!args.has("list")) return void print(contentHash(artifact));
      // A program gets the exact bytes; a terminal gets nothing that it would obey.
      const text = await listing(artifact);
      process.stdout.write(process.stdout.isTTY ? text.split("\n").map(visible).join("\n") : text);
    });
  },
};
