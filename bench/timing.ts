// Interleaved timing, so that a noisy moment hits every contender alike. It runs in a browser too.

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Work to time, or work with an input that is made anew, and untimed, for each round. */
export type Task = (() => unknown) | { prepare: () => () => unknown };

/** The median milliseconds of each task, after a warm-up of a third as long. */
export async function race<Name extends string>(
  tasks: Record<Name, Task>,
  seconds: number,
): Promise<Record<Name, number>> {
  const names = Object.keys(tasks) as Name[];
  const rounds = async (ms: number) => {
    const times = new Map(names.map((name) => [name, [] as number[]]));
    for (let round = 0, end = performance.now() + ms; round < 5 || performance.now() < end; round++) {
      for (const name of names) {
        const task: Task = tasks[name];
        const work = "prepare" in task ? task.prepare() : task;
        const start = performance.now();
        await work();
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

/** A benchmark of a refusal, or of files that preflight has left out, would be a benchmark of nothing. */
export async function accepted(report: Promise<{ ok: boolean; violations: unknown[] }>): Promise<void> {
  const { ok, violations } = await report;
  if (!ok) throw new Error(`the workload was refused: ${JSON.stringify(violations[0])}`);
}

export const againstFloor = (ms: number, floor: number) => `${ms.toFixed(1)} ms (${(ms / floor).toFixed(2)}×)`;

export function printTable(title: string, [head = [], ...rows]: string[][]): void {
  console.log(
    `\n${title}\n\n${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`,
  );
}
