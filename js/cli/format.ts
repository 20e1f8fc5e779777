// Numbers, tables, and users' text as text.

/**
 * What would move the cursor, break the line, reorder the text around it or not show at all; and the bracket that makes
 * a command of `##[…]` in a CI log.
 */
const ACTIVE = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]|(?<=##(?:vso)?)\[/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function visible(text: string): string {
  return text.replace(ACTIVE, escaped);
}

/** `JSON.stringify` leaves the C1 controls and the bidi marks as they are. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(ACTIVE, (character) =>
    character === "\n" ? character : escaped(character),
  );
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
