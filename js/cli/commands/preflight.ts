import { toParts, toReport } from "../../engine/report.ts";
import { visible } from "../../format/escape.ts";
import { fromFiles } from "../../input/files.ts";
import type { Source } from "../../input/source.ts";
import { isDocumentName } from "../../node/document.ts";
import { find, readTarget } from "../../node/target.ts";
import { preflight } from "../../preflight.ts";
import { completeParts, preflightSource, toPreflightRequest } from "../../rehearse.ts";
import type { Options, Report } from "../../types.ts";
import { reportOf } from "../../validate.ts";
import type { Arguments, Command } from "../command.ts";
import { STDIN } from "../flags.ts";
import { hashNameOf, standardInput } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { printError } from "../terminal.ts";
import { isBuildFolder, readBuild, sealBuild } from "../unsealed.ts";
import { judgePaths, OF_PATHS } from "../verdicts.ts";
import { checkPath } from "./check.ts";

/** The sealed files with the manifest as it was written, so that a finding's line is one of the user's file. */
function asSealed(own: Source, files: Map<string, Uint8Array>): Source {
  const manifest = [...own.toMap()].filter(([path]) => path === "manifest.json");
  return fromFiles(new Map([...files, ...manifest])).hashAll();
}

/** The contract's report is `seal`'s. Where that refuses the folder, its files are rehearsed as they are. */
async function preflightUnsealed(path: string, options: Options, args: Arguments): Promise<Report> {
  const request = toPreflightRequest({ ...options, allow: args.all("allow") });
  let source: Source | undefined;
  let report: Report;
  try {
    source = await readBuild(path);
    const sealed = sealBuild(source, options, args);
    [source, report] = [asSealed(source, sealed.files), sealed.report];
  } catch (error) {
    report = reportOf(error);
  }
  return toReport(await completeParts(source, toParts(report), request));
}

async function preflightPath(path: string, options: Options, args: Arguments): Promise<Report> {
  const allow = args.all("allow");
  if (path === STDIN)
    return withProgress((onProgress) => preflight(standardInput(), { ...options, allow, onProgress }));
  const target = await find(path);
  if (args.has("kind") || (target.root === undefined && isDocumentName(path))) {
    const report = await checkPath(path, options, args);
    printError(`note: ${visible(path)} is one document, so it is only checked; preflight needs a whole artifact`);
    return report;
  }
  if (isBuildFolder(path, args)) return preflightUnsealed(path, options, args);
  const expectedHash = options.expectedHash ?? (options.stage && hashNameOf(target));
  const request = toPreflightRequest({ ...options, expectedHash, allow });
  return withProgress((onProgress) => {
    const reading = { timeoutMs: options.timeoutMs, onProgress };
    return preflightSource(readTarget(target, request, "preflight", reading), request, reading);
  });
}

export const command: Command = {
  ...OF_PATHS,
  summary: "Say whether artifacts will deploy and serve",
  flags: {
    ...OF_PATHS.flags,
    allow: { value: "<id>", repeats: true, help: "silence this finding of a P rule; may be repeated" },
  },
  async run(args) {
    // An unknown id is refused once, whatever becomes of the paths.
    if (args.has("allow")) await preflight({}, { allow: args.all("allow") });
    return judgePaths(args, { reportOn: (path, options) => preflightPath(path, options, args) });
  },
};
