import { validatePath } from "../../node/paths.ts";
import type { DocumentKind, Report, ValidateOptions } from "../../types.ts";
import { validate } from "../../validate.ts";
import type { Arguments, Command } from "../command.ts";
import { STDIN } from "../flags.ts";
import { standardInput } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { judgePaths, VERDICT_COMMAND } from "../verdicts.ts";

export async function checkPath(path: string, options: ValidateOptions, args: Arguments): Promise<Report> {
  const kind = args.text<DocumentKind>("kind");
  return withProgress((onProgress) =>
    path === STDIN
      ? validate(standardInput(), { ...options, onProgress })
      : validatePath(path, { ...options, kind, onProgress }),
  );
}

export const command: Command = {
  ...VERDICT_COMMAND,
  summary: "Validate folders, tarballs or single JSON documents",
  run: (args) =>
    judgePaths(args, {
      reportOn: (path, options) => checkPath(path, options, args),
      advice: "To learn whether it will also deploy and serve: renox-artifact preflight",
    }),
};
