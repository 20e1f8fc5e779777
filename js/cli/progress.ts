import { counted, size } from "../format/amounts.ts";
import type { Progress } from "../types.ts";
import { isInteractive, printError } from "./terminal.ts";

const QUIET_MS = 300;
const REDRAW_MS = 80;

/** Shows a progress line on a terminal once the work has lasted a moment, and clears it afterwards. */
export async function withProgress<T>(work: (onProgress: (progress: Progress) => void) => Promise<T>): Promise<T> {
  let nextDraw = Date.now() + QUIET_MS;
  let isShown = false;
  const draw = ({ phase, bytes, totalBytes, files }: Progress) => {
    if ((Date.now() < nextDraw && !(isShown && phase === "check")) || !isInteractive("stderr")) return;
    nextDraw = Date.now() + REDRAW_MS;
    isShown = true;
    const amount = totalBytes ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
    printError(`\r\x1b[K${phase === "read" ? "Reading" : "Checking"} ${amount}, ${counted(files, "file")}`, "");
  };
  try {
    return await work(draw);
  } finally {
    if (isShown) printError("\r\x1b[K", "");
  }
}
