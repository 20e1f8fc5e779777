// Writing to the terminal, in colour where it has one.

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const;

export type Style = keyof typeof STYLES;
export type Paint = (text: string, ...styles: Style[]) => string;

export const isInteractive = (stream: NodeJS.WriteStream) => stream.isTTY === true && process.env.TERM !== "dumb";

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
