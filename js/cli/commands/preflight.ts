import { visible } from "../../format/escape.ts";
import type { Reading } from "../../input/pace.ts";
import { read } from "../../input/read.ts";
import type { Source } from "../../input/source.ts";
import { isDocumentName } from "../../node/document.ts";
import { find, readTarget } from "../../node/target.ts";
import { preflight } from "../../preflight.ts";
import { type PreflightRequest, preflightSource, toPreflightRequest } from "../../preflight-source.ts";
import type { Report, ValidateOptions } from "../../types.ts";
import type { Arguments, Command } from "../command.ts";
import { checkDeployedFlags, DEPLOYED_FLAGS, type Deployed, deployedPaths, readDeployed } from "../deployed.ts";
import { STDIN } from "../flags.ts";
import { hashNameOf, standardInput } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { checkSourceMapsFlag, sourceMapsOf } from "../source-maps.ts";
import { printError } from "../terminal.ts";
import { judgePaths, VERDICT_COMMAND } from "../verdicts.ts";
import { checkPath } from "./check.ts";

async function preflightPath(
  path: string,
  options: ValidateOptions,
  deployed: Deployed,
  args: Arguments,
): Promise<Report> {
  const run = (request: PreflightRequest, readSource: (reading: Reading) => Promise<Source>) =>
    withProgress((onProgress) => {
      const reading = { timeoutMs: options.timeoutMs, onProgress };
      return preflightSource(readSource(reading), request, reading);
    });
  const allow = args.all("allow");
  if (path === STDIN) {
    const request = { ...toPreflightRequest({ ...options, allow }), ...deployed, sourceMaps: sourceMapsOf(path, args) };
    return run(request, (reading) => read(standardInput(), request, "preflight", reading));
  }
  const target = await find(path);
  if (args.has("kind") || (target.root === undefined && isDocumentName(path))) {
    const report = await checkPath(path, options, args);
    printError(`note: ${visible(path)} is one document, so it is only checked; preflight needs a whole artifact`);
    return report;
  }
  const expectedHash = options.expectedHash ?? (options.stage && !options.unsealed ? hashNameOf(target) : undefined);
  const sourceMaps = sourceMapsOf(target.root ?? path, args);
  const request = { ...toPreflightRequest({ ...options, expectedHash, allow }), ...deployed, sourceMaps };
  return run(request, (reading) => readTarget(target, request, "preflight", reading));
}

export const command: Command = {
  ...VERDICT_COMMAND,
  summary: "Say whether artifacts will deploy and serve",
  flags: {
    ...VERDICT_COMMAND.flags,
    ...DEPLOYED_FLAGS,
    allow: {
      value: "<id[:path]>",
      repeats: true,
      help: "allow this finding, or only where a path starts so; may be repeated",
    },
    "source-maps": { value: "<dir>", help: "the code's source maps (default: the platform's sourcemaps/<hash>/)" },
  },
  async run(args) {
    checkDeployedFlags(args);
    checkSourceMapsFlag(args);
    // A run on an empty input checks the ids of --allow, so an unknown id is one error, whatever the paths hold.
    if (args.has("allow")) await preflight({}, { allow: args.all("allow") });
    let deployed: Deployed;
    return judgePaths(args, {
      watched: deployedPaths(args),
      async prepare() {
        deployed = await readDeployed(args);
      },
      reportOn: (path, options) => preflightPath(path, options, deployed, args),
    });
  },
};
