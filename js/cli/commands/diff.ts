import { RejectedError } from "../../errors.ts";
import type { Artifact } from "../../input/artifact.ts";
import { diff as compare } from "../../review.ts";
import type { Change, ChangeLevel, Diff, DiffSide } from "../../types/diff.ts";
import { validate } from "../../validate.ts";
import { type Command, EXIT, UsageError } from "../command.ts";
import { orRejection, reportRejection } from "../failures.ts";
import { openInput, STDIN, TEXT_OR_JSON } from "../inputs.ts";
import { counted, grouped, type Paint, painter, print, type Style, size, toJson, visible } from "../terminal.ts";

const MAX_FILES_SHOWN = 40;

const LEVELS: [ChangeLevel, string, Style][] = [
  ["blocking", "Blocking", "red"],
  ["flagged", "Flagged for review", "yellow"],
  ["listed", "Changes", "blue"],
];

function lines(changes: Change[]): string[] {
  const isFile = ({ kind }: Change) => kind.startsWith("file-");
  const files = changes.filter(isFile);
  const shown = [...changes.filter((change) => !isFile(change)), ...files.slice(0, MAX_FILES_SHOWN)].map(
    ({ message }) => `  - ${visible(message)}`,
  );
  return files.length > MAX_FILES_SHOWN
    ? [...shown, `  and ${grouped(files.length - MAX_FILES_SHOWN)} more files; --format json lists all`]
    : shown;
}

function render({ active, next, changes, blocking }: Diff, paint: Paint): string {
  const side = (label: string, { hash, fileCount, sizeBytes }: DiffSide) =>
    `${label} ${hash}  ${counted(fileCount, "file")}, ${size(sizeBytes)}`;
  const at = (level: ChangeLevel) => changes.filter((change) => change.level === level);
  const sections = LEVELS.filter(([level]) => at(level).length > 0).map(([level, title, colour]) =>
    [paint(title, "bold", colour), ...lines(at(level))].join("\n"),
  );
  const counts = LEVELS.map(([level]) => `${grouped(at(level).length)} ${level}`).join(", ");
  const verdict = blocking
    ? `${paint("blocked", "bold", "red")}: ${counts}`
    : `${paint("can be deployed", "bold", "green")}: ${counts}`;
  return [
    `${side("active", active)}\n${side("new   ", next)}`,
    ...sections,
    changes.length === 0 ? "no changes" : verdict,
  ].join("\n\n");
}

export const diff: Command = {
  usage: "<active> <new>",
  summary: "Say what a deploy will change, and whether it is safe",
  details: "Each is a folder or a tarball. Exits 1 for a blocking change or an invalid artifact.",
  arity: [2, 2],
  flags: { format: TEXT_OR_JSON },
  async run(args) {
    const [[activePath = "", nextPath = ""], asJson] = [args.positionals, args.text("format") === "json"];
    if (activePath === STDIN && nextPath === STDIN) throw new UsageError('only one of the two can be "-"');
    const report = async (active: Artifact, next: Artifact) => {
      const result = await compare(active, next).catch((error) =>
        error instanceof RejectedError ? error : Promise.reject(error),
      );
      if (result instanceof RejectedError) {
        // The hash alone would not tell two copies apart, of which one is in a misnamed folder.
        const { ok, hash } = await validate(active, { deep: false });
        const isActive = !ok && hash === result.report.hash;
        return reportRejection(isActive ? activePath : nextPath, result.report, asJson);
      }
      print(asJson ? toJson(result) : render(result, painter(process.stdout)));
      return result.blocking ? EXIT.refused : EXIT.ok;
    };
    return orRejection(activePath, asJson, async () => {
      const active = await openInput(activePath);
      return orRejection(nextPath, asJson, async () => report(active, await openInput(nextPath)));
    });
  },
};
