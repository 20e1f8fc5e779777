// Standard output, where nothing may be lost in silence, and standard error, where a loss changes nothing.

import { fstatSync, writeSync } from "node:fs";
import { coloured, type Paint, plain } from "../format/paint.ts";

export type Channel = "stdout" | "stderr";

/** A pipe or a file is told without `process.stdout`, whose first use loads the modules for sockets. */
export const isTerminal = (channel: Channel) =>
  fstatSync(channel === "stdout" ? 1 : 2).isCharacterDevice() && process[channel].isTTY === true;

export const isInteractive = (channel: Channel) => isTerminal(channel) && process.env.TERM !== "dumb";

export const hasColour = (channel: Channel) => isInteractive(channel) && process.env.NO_COLOR === undefined;

export const painter = (channel: Channel): Paint => (hasColour(channel) ? coloured : plain);

const ignore = () => {};

/** A stream gives its failure to the write's callback and emits it too, which would end the process if no one listened. */
function send(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<undefined> {
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve, reject) => stream.write(data, (error) => (error ? reject(error) : resolve(undefined))));
}

const OUTPUT = "standard output";

export const isLostOutput = (error: unknown) => (error as NodeJS.ErrnoException).path === OUTPUT;

/** Gives what is left when a pipe that does not block is full. Node's stream for a file would not notice a short write. */
function writeAtOnce(bytes: Uint8Array): Uint8Array {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(1, bytes, written);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
  }
  return bytes.subarray(written);
}

/** Rejects unless every byte was taken. */
export async function writeOutput(data: string | Uint8Array): Promise<undefined> {
  try {
    const rest = isTerminal("stdout") ? data : writeAtOnce(typeof data === "string" ? Buffer.from(data) : data);
    if (rest.length > 0) await send(process.stdout, rest);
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
