const KIB = 1024;
const MIB = 1024 * KIB;

export function number(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits });
}

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function size(bytes: number): string {
  if (bytes < KIB) return `${number(bytes)} B`;
  return bytes < MIB ? `${number(bytes / KIB, 1)} KiB` : `${number(bytes / MIB, 1)} MiB`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
