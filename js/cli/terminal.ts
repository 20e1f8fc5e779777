// The terminal: colour, progress, and users' text as text.

import type { Progress } from "../types.ts";

/** What would move the cursor, break the line, reorder the text around it or not show at all. */
const INVISIBLE = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function visible(text: string): string {
  return text.replace(INVISIBLE, escaped);
}

/** `JSON.stringify` leaves the C1 controls and the bidi marks as they are. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(INVISIBLE, (character) =>
    character === "\n" ? character : escaped(character),
  );
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const;

export type Style = keyof typeof STYLES;
export type Paint = (text: string, ...styles: Style[]) => string;

const isInteractive = (stream: NodeJS.WriteStream) => stream.isTTY === true && process.env.TERM !== "dumb";

export function painter(stream: NodeJS.WriteStream): Paint {
  if (!isInteractive(stream) || process.env.NO_COLOR !== undefined) return (text) => text;
  return (text, ...styles) => `\x1b[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1b[0m`;
}

export function print(text: string): void {
  if (text !== "") process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
  if (text !== "") process.stderr.write(`${text}\n`);
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function size(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}

/** Aligned columns, indented. The last column is not padded, so it is the place for free text. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(visible));
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  return cells
    .map(
      (row) =>
        `  ${row
          .map((cell, column) => cell.padEnd(widths[column] ?? 0))
          .join("  ")
          .trimEnd()}`,
    )
    .join("\n");
}

const QUIET_MS = 300;
const REDRAW_MS = 80;

/** Shows a progress line on a terminal once the work has lasted a moment, and clears it afterwards. */
export async function withProgress<T>(work: (onProgress: (progress: Progress) => void) => Promise<T>): Promise<T> {
  let nextDraw = Date.now() + QUIET_MS;
  let isShown = false;
  const draw = ({ phase, bytes, totalBytes, files }: Progress) => {
    if ((Date.now() < nextDraw && !(isShown && phase === "check")) || !isInteractive(process.stderr)) return;
    nextDraw = Date.now() + REDRAW_MS;
    isShown = true;
    const amount = totalBytes ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
    process.stderr.write(`\r\x1b[K${phase === "read" ? "Reading" : "Checking"} ${amount}, ${counted(files, "file")}`);
  };
  try {
    return await work(draw);
  } finally {
    if (isShown) process.stderr.write("\r\x1b[K");
  }
}
