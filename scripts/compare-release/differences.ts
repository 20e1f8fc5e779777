// Where two answers differ.

export interface Difference {
  /** The way to the value, without indexes, so that differences of one kind have the same. */
  place: string;
  old: unknown;
  now: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Findings, skipped checks and changes are paired by what they are, so that one more does not shift all the rest. */
function kindOf(item: unknown): string {
  return isObject(item) ? [item.rule, item.id, item.kind].filter(Boolean).join(" ") : "";
}

function* listDifferences(old: unknown[], now: unknown[], place: string): Iterable<Difference> {
  const [oldKinds, newKinds] = [old.map(kindOf), now.map(kindOf)];
  for (const kind of new Set([...oldKinds, ...newKinds])) {
    const [before, after] = [old.filter((item) => kindOf(item) === kind), now.filter((item) => kindOf(item) === kind)];
    for (let index = 0; index < Math.max(before.length, after.length); index++) {
      yield* differences(before[index], after[index], `${place}[${kind}]`);
    }
  }
  if (String(oldKinds) !== String(newKinds) && String(oldKinds.toSorted()) === String(newKinds.toSorted())) {
    yield { place: `${place}, its order`, old: oldKinds, now: newKinds };
  }
}

export function* differences(old: unknown, now: unknown, place = "answer"): Iterable<Difference> {
  if (Array.isArray(old) && Array.isArray(now)) {
    yield* listDifferences(old, now, place);
  } else if (isObject(old) && isObject(now)) {
    for (const key of Object.keys({ ...old, ...now })) yield* differences(old[key], now[key], `${place}.${key}`);
  } else if (old !== now) {
    const change = old === undefined ? "new" : now === undefined ? "gone" : "changed";
    yield { place: `${place}, ${change}`, old, now };
  }
}
