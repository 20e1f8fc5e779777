// Standard output, where nothing may be lost in silence, and standard error, where a loss changes nothing.

import { fstatSync, writeSync } from "node:fs";
import { coloured, type Paint, plain } from "../format/paint.ts";

export const isInteractive = (stream: NodeJS.WriteStream) => stream.isTTY === true && process.env.TERM !== "dumb";

export const hasColour = (stream: NodeJS.WriteStream) => isInteractive(stream) && process.env.NO_COLOR === undefined;

export const painter = (stream: NodeJS.WriteStream): Paint => (hasColour(stream) ? coloured : plain);

const ignore = () => {};

/** A stream gives its failure to the write's callback and emits it too, which would end the process if no one listened. */
function send(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<undefined> {
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve, reject) => stream.write(data, (error) => (error ? reject(error) : resolve(undefined))));
}

const OUTPUT = "standard output";

export const isLostOutput = (error: unknown) => (error as NodeJS.ErrnoException).path === OUTPUT;

/** Rejects unless every byte was taken. */
export async function writeOutput(data: string | Uint8Array): Promise<undefined> {
  try {
    if (!fstatSync(1).isFile()) return await send(process.stdout, data);
    // Node's stream for a file writes once, and does not look at how much was written.
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
  } catch (error) {
    throw Object.assign(error as Error, { path: OUTPUT });
  }
}

/** Whether standard output's reader has left. One that has seen enough text, such as `head`, is no failure. */
export let isUnread = false;

export async function print(text: string, end = "\n"): Promise<undefined> {
  if (text === "" || isUnread) return;
  await writeOutput(text + end).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    isUnread = true;
  });
}

export function printError(text: string, end = "\n"): void {
  if (text !== "") send(process.stderr, text + end).catch(ignore);
}
