import { diff } from "../../diff.ts";
import { RejectedError } from "../../errors.ts";
import { formatDiff, isRefused } from "../../format/diff.ts";
import { toJson } from "../../format/escape.ts";
import type { Diff, DiffSide } from "../../types.ts";
import { validate } from "../../validate.ts";
import { type Arguments, type Command, EXIT, UsageError } from "../command.ts";
import { CONTRACT_FLAG, formatFlag, NO_DEEP_FLAG, STDIN, UNSEALED_FLAGS } from "../flags.ts";
import { contractOf, openActive, openInput, optionsFrom } from "../inputs.ts";
import { whereabouts } from "../places.ts";
import { formatOf, orRejection } from "../reports.ts";
import { hasColour, print, printError } from "../terminal.ts";

/** diff checks only the contract, which accepts templates and migrations that fail at activation. */
const ADVICE = "diff compiles no template and runs no migration; renox-artifact preflight does";

function render(result: Diff<DiffSide | null>, path: string, args: Arguments): string {
  const format = formatOf(args);
  if (format === "json") return toJson(result);
  const { folder, tarball } = whereabouts(path, args);
  const options = { folder, tarball, color: hasColour("stdout"), denyFlagged: args.has("deny-flagged") };
  return formatDiff(result, { ...options, format: format === "github" || format === "markdown" ? format : "text" });
}

export const command: Command = {
  usage: "[active] <new>",
  summary: "Say what a deploy will change, and what needs a review",
  details:
    "Each is a folder or a tarball; one alone is a first deployment. Exits 1 for a blocking change or an invalid artifact.",
  arity: [1, 2],
  flags: {
    ...UNSEALED_FLAGS,
    format: formatFlag("markdown", "github"),
    "deny-flagged": { help: "exit 1 for flagged changes too" },
    contract: CONTRACT_FLAG,
    "no-deep": NO_DEEP_FLAG,
  },
  async run(args) {
    const [nextPath = "", activePath = ""] = args.positionals.toReversed();
    if (activePath === STDIN && nextPath === STDIN) throw new UsageError('only one of the two can be "-"');
    const options = await optionsFrom(args);
    return orRejection(activePath, args, async () => {
      const active = activePath === "" ? null : await openActive(activePath, args);
      return orRejection(nextPath, args, async () => {
        const next = await openInput(nextPath, args);
        const report = await validate(next, options);
        if (!report.ok) throw new RejectedError(report);
        return orRejection(activePath, args, async () => {
          const result = await diff(active, next, contractOf(args));
          await print(render(result, nextPath, args));
          if (isRefused(result, args.has("deny-flagged"))) return EXIT.refused;
          if (formatOf(args) === "text" && result.changes.length > 0) printError(ADVICE);
          return EXIT.ok;
        });
      });
    });
  },
};
