import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isDocumentName, readFiles } from "../../node/paths.ts";
import { findRoot } from "../../node/walk.ts";
import { type Command, UsageError } from "../command.ts";
import { orRejection } from "../failures.ts";
import { print, withProgress } from "../terminal.ts";

async function artifactAt(path: string) {
  if (statSync(path).isDirectory()) {
    const root = findRoot(realpathSync(path));
    return { name: basename(root), files: await withProgress((onProgress) => readFiles(root, { onProgress })) };
  }
  if (isDocumentName(path)) throw new UsageError("the preview shows a folder or a tarball; use `check` for a document");
  // The page gets the bytes only once they are known to be a tarball within the caps.
  await withProgress((onProgress) => readFiles(path, { onProgress }));
  return { name: basename(path), tarball: readFileSync(path) };
}

export const preview: Command = {
  usage: "[path]",
  summary: "Serve the upload preview on this machine",
  details: "With a folder or a tarball, the page opens on it as it was when the command started.",
  arity: [0, 1],
  flags: { port: { value: "<n>", help: "the port on 127.0.0.1 (default: a free one)" } },
  async run(args) {
    const [[path], port = "0"] = [args.positionals, args.text("port")];
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${port}"`);
    // Not at the top: node:http would slow every other command's start.
    const { startPreviewServer } = await import("../preview-server.ts");
    return orRejection(path ?? "", false, async () => {
      const { url } = await startPreviewServer({
        packageFolder: dirname(import.meta.dirname),
        port: Number(port),
        ...(path !== undefined && { artifact: await artifactAt(path) }),
      });
      print(`Preview at ${url} (Ctrl+C stops it)`);
    });
  },
};
