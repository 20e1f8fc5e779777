// Interleaved timing, so that a noisy moment hits every contender alike. It runs in a browser too.

import type { Report } from "@renox/artifact";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median milliseconds of each task, after a warm-up of a third as long. */
export async function race<Name extends string>(
  tasks: Record<Name, () => unknown>,
  seconds: number,
): Promise<Record<Name, number>> {
  const names = Object.keys(tasks) as Name[];
  const rounds = async (ms: number) => {
    const times = new Map(names.map((name) => [name, [] as number[]]));
    for (let round = 0, end = performance.now() + ms; round < 5 || performance.now() < end; round++) {
      for (const name of names) {
        const start = performance.now();
        await tasks[name]();
        times.get(name)?.push(performance.now() - start);
      }
    }
    return times;
  };
  await rounds((seconds * 1000) / 3);
  return Object.fromEntries(
    Array.from(await rounds(seconds * 1000), ([name, times]) => [name, median(times)]),
  ) as Record<Name, number>;
}

/** A benchmark of a refusal would be a benchmark of nothing. */
export async function accepted(report: Promise<{ ok: boolean; violations: unknown[] }>): Promise<void> {
  const { ok, violations } = await report;
  if (!ok) throw new Error(`the workload was refused: ${JSON.stringify(violations[0])}`);
}

/** Nor may preflight have left a file out. */
export async function checkedWhole(report: Promise<Report>): Promise<void> {
  await accepted(report);
  const gap = (await report).warnings.find(({ id }) => id === "not-checked");
  if (gap) throw new Error(`the workload was not checked whole: ${JSON.stringify(gap)}`);
}

export const againstFloor = (ms: number, floor: number) => `${ms.toFixed(1)} ms (${(ms / floor).toFixed(2)}×)`;

export function printTable(title: string, [head = [], ...rows]: string[][]): void {
  console.log(
    `\n${title}\n\n${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`,
  );
}
