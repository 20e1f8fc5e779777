// Compares what pkg/ answers with what another build of it answers, on the examples and on seeded changes to them.
// Run it after a change that should alter no result: `bun scripts/compare-release.ts <another pkg folder>`.

import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Api, type Case, cases } from "./compare-release/cases.ts";
import { differences } from "./compare-release/differences.ts";
import { root } from "./run.ts";

const USAGE = "Usage: bun scripts/compare-release.ts <another pkg folder> [--rounds 3000] [--seed 1]";
const SHOWN_LENGTH = 400;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3000" }, seed: { type: "string", default: "1" } },
});
const [other] = positionals;
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
if (other === undefined || positionals.length > 1 || ![rounds, seed].every(Number.isSafeInteger)) {
  console.error(USAGE);
  process.exit(2);
}

const load = (folder: string): Promise<Api> => import(pathToFileURL(join(folder, "node/index.js")).href);
const [before, after] = [await load(resolve(other)), await load(join(root, "pkg"))];

/** What is thrown is an answer too. */
async function answer({ ask }: Case, api: Api): Promise<unknown> {
  try {
    return await ask(api);
  } catch (error) {
    if (error instanceof api.RejectedError) return { rejected: error.report };
    return { thrown: String(error) };
  }
}

const shown = (value: unknown) => JSON.stringify(value)?.slice(0, SHOWN_LENGTH) ?? "nothing";

const tally: Record<string, { asked: number; different: number }> = {};
const kinds = new Map<string, { count: number; example: string }>();
const findingIds = new Set<string>();

for (const current of cases(before, rounds, seed)) {
  const [old, now] = [await answer(current, before), await answer(current, after)];
  for (const [id] of JSON.stringify(old).matchAll(/"rule":"\w+","id":"[^"]+"/g)) findingIds.add(id);
  const found = [...differences(old, now)];
  tally[current.group] ??= { asked: 0, different: 0 };
  const counts = tally[current.group] as (typeof tally)[string];
  counts.asked++;
  if (found.length > 0) counts.different++;
  for (const { place, old, now } of found) {
    const example = `${current.label}\n  old: ${shown(old)}\n  new: ${shown(now)}`;
    const kind = kinds.get(place) ?? { count: 0, example };
    kinds.set(place, { ...kind, count: kind.count + 1 });
  }
}

for (const [place, { count, example }] of [...kinds].sort(([, a], [, b]) => b.count - a.count)) {
  console.log(`${count} × ${place}\n  first in ${example}\n`);
}
console.table(tally);
console.log(`The cases gave ${findingIds.size} kinds of finding, and ${kinds.size} kinds of difference.`);
process.exitCode = kinds.size === 0 ? 0 : 1;
