import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { RejectedError } from "../../errors.ts";
import { isOverCap } from "../../format/words.ts";
import { wrap } from "../../input/artifact.ts";
import { isDocumentName } from "../../node/document.ts";
import { readFiles, readWhole } from "../../node/paths.ts";
import { find } from "../../node/target.ts";
import { validate } from "../../validate.ts";
import { type Arguments, type Command, UsageError } from "../command.ts";
import { CONTRACT_FLAG, STDIN, UNSEALED_FLAGS } from "../flags.ts";
import { contractOf, optionsFrom } from "../inputs.ts";
import { type PreviewArtifact, startPreviewServer } from "../preview-server.ts";
import { withProgress } from "../progress.ts";
import { orRejection } from "../reports.ts";
import { print, printError } from "../terminal.ts";
import { isBuildFolder, readUnsealed } from "../unsealed.ts";

async function artifactAt(path: string, args: Arguments): Promise<PreviewArtifact> {
  if (path === STDIN) throw new UsageError("the preview does not read standard input; name a folder or a tarball");
  const { root } = await find(path);
  if (root !== undefined) {
    if (isBuildFolder(path, args))
      return {
        name: `${basename(root)}, sealed`,
        files: await readUnsealed(path, await optionsFrom(args), args),
      };
    const source = await withProgress((onProgress) => readWhole(root, { onProgress }));
    // The page could not be told of a link, and would pass what `check` refuses.
    if (source.origin.irregular.length > 0) throw new RejectedError(await validate(wrap(source), contractOf(args)));
    return { name: basename(root), files: source.toMap() };
  }
  if (isDocumentName(path)) throw new UsageError("the preview shows a folder or a tarball; use `check` for a document");
  // The page gets the bytes only once they are known to be a tarball within the caps.
  await withProgress((onProgress) => readFiles(path, { onProgress }));
  return { name: basename(path), tarball: readFileSync(path) };
}

/** The command cannot serve an input that is over a cap, but the page can show the sizes of a dropped folder. */
function hintIfOverCap(error: unknown): never {
  if (error instanceof RejectedError && isOverCap(error.report))
    printError("note: to see what takes the room, run renox-artifact preview with no path, and drop the folder on it");
  throw error;
}

export const command: Command = {
  usage: "[path]",
  summary: "Serve the upload preview on this machine",
  details: "With a folder or a tarball, the page opens on it as it was when the command started.",
  arity: [0, 1],
  flags: {
    ...UNSEALED_FLAGS,
    contract: CONTRACT_FLAG,
    port: { value: "<n>", help: "the port on 127.0.0.1 (default: a free one)" },
  },
  async run(args) {
    const [path] = args.positionals;
    const port = args.text("port") ?? "0";
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${port}"`);
    return orRejection(path ?? "", args, async () => {
      const { url } = await startPreviewServer({
        packageFolder: dirname(import.meta.dirname),
        port: Number(port),
        ...(path !== undefined && { artifact: await artifactAt(path, args).catch(hintIfOverCap) }),
      }).catch((error: NodeJS.ErrnoException) => {
        throw error.code === "EADDRINUSE"
          ? new UsageError(`port ${port} is in use; leave out --port for a free one`)
          : error;
      });
      const query = args.has("contract") ? `?contract=${args.text("contract")}` : "";
      await print(`Preview at ${url}${query} (Ctrl+C stops it)`);
    });
  },
};
