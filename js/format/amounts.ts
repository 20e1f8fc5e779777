// Counts and sizes in words. `Intl` would cost a short run more than its checks do.

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function size(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const kibibytes = (bytes / 1024).toFixed(1);
  return Number(kibibytes) < 1024 ? `${kibibytes} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}

/** How many findings or changes a capped list stands for. */
export function total(items: { omitted?: number }[]): number {
  return items.reduce((sum, { omitted = 1 }) => sum + omitted, 0);
}
