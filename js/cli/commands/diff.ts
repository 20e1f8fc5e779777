import { RejectedError } from "../../errors.ts";
import { counted, grouped, size } from "../../format/amounts.ts";
import { toJson, visible } from "../../format/escape.ts";
import { diff as compare } from "../../review.ts";
import type { Change, ChangeLevel, Diff, DiffSide } from "../../types.ts";
import { validate } from "../../validate.ts";
import { type Command, EXIT, UsageError } from "../command.ts";
import { orRejection } from "../failures.ts";
import { NO_DEEP_FLAG, openInput, STDIN, TEXT_OR_JSON } from "../inputs.ts";
import { type Paint, painter, print, type Style } from "../terminal.ts";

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
  flags: { format: TEXT_OR_JSON, "no-deep": NO_DEEP_FLAG },
  async run(args) {
    const [[activePath = "", nextPath = ""], asJson] = [args.positionals, args.text("format") === "json"];
    if (activePath === STDIN && nextPath === STDIN) throw new UsageError('only one of the two can be "-"');
    return orRejection(activePath, asJson, async () => {
      const active = await openInput(activePath);
      return orRejection(nextPath, asJson, async () => {
        const next = await openInput(nextPath);
        const report = await validate(next, { deep: !args.has("no-deep") });
        if (!report.ok) throw new RejectedError(report);
        return orRejection(activePath, asJson, async () => {
          const result = await compare(active, next);
          print(asJson ? toJson(result) : render(result, painter(process.stdout)));
          return result.blocking ? EXIT.refused : EXIT.ok;
        });
      });
    });
  },
};
