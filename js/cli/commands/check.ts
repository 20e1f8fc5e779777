import { toJson } from "../../format/escape.ts";
import { DOCUMENT_KINDS } from "../../json-input.ts";
import { isDocumentName } from "../../node/document.ts";
import { validatePath } from "../../node/paths.ts";
import type { DocumentKind, Options, Report } from "../../types.ts";
import { validate } from "../../validate.ts";
import { type Command, EXIT, UsageError } from "../command.ts";
import { reportFailure } from "../failures.ts";
import { optionsFrom, RULE_FLAGS, STDIN, standardInput } from "../inputs.ts";
import { type Checked, checked } from "../places.ts";
import { withProgress } from "../progress.ts";
import { renderGithub } from "../render/github.ts";
import { renderReport } from "../render/human.ts";
import { renderSarif } from "../render/sarif.ts";
import { painter, print } from "../terminal.ts";
import { VERSION } from "../version.ts";

function reportOn(path: string, kind: DocumentKind | undefined, options: Options): Promise<Report> {
  return withProgress((onProgress) =>
    path === STDIN
      ? validate(standardInput(), { ...options, onProgress })
      : validatePath(path, { ...options, kind, onProgress }),
  );
}

export const check: Command = {
  usage: "<path>...",
  summary: "Validate folders, tarballs or single JSON documents",
  details: '"-" is a tarball on standard input. Exits 0 if all are valid, 1 for violations, 2 for usage or I/O.',
  arity: [1, Number.POSITIVE_INFINITY],
  flags: {
    format: { value: ["text", "json", "sarif", "github"], help: "the output's format (default: text)" },
    "deny-warnings": { help: "exit 1 for warnings too" },
    stage: { value: ["check", "upload", "load"], help: "whose set of rules to run (default: check)" },
    "expected-hash": { value: "<hash>", help: "the hash that the artifact must have (V2)" },
    ...RULE_FLAGS,
    "timeout-ms": { value: "<n>", help: "the time in which a tarball must be read (T8)" },
    kind: { value: DOCUMENT_KINDS, help: "read files as this document" },
  },
  async run(args) {
    const [format, kind, deniesWarnings] = [
      args.text("format") ?? "text",
      args.text<DocumentKind>("kind"),
      args.has("deny-warnings"),
    ];
    if (args.positionals.filter((path) => path === STDIN).length > (kind ? 0 : 1)) {
      throw new UsageError('"-" is one tarball: it cannot be repeated or given a --kind');
    }
    const options = await optionsFrom(args);
    const results: Checked[] = [];
    let status: number = EXIT.ok;
    for (const path of args.positionals) {
      try {
        const report = await reportOn(path, kind, options);
        const result = checked(path, report, {
          isDocument: kind !== undefined || isDocumentName(path),
          lock: args.text("lock"),
        });
        if (format === "text")
          print((results.length > 0 ? "\n" : "") + renderReport(result, painter(process.stdout), deniesWarnings));
        if (format === "github") print(renderGithub(result, deniesWarnings));
        if (!report.ok || (deniesWarnings && report.warnings.length > 0)) status = Math.max(status, EXIT.refused);
        results.push(result);
      } catch (error) {
        status = reportFailure(error);
      }
    }
    if (format === "sarif") print(renderSarif(results, VERSION, status !== EXIT.usageOrIo));
    if (format === "json" && args.positionals.length > 1)
      print(toJson(results.map(({ input, report }) => ({ input, ...report }))));
    else if (format === "json" && results[0]) print(toJson(results[0].report));
    return status;
  },
};
