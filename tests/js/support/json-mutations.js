// Changes to a JSON value that probe a schema. Nothing here knows the bounds: they are found by bisection.

const isContainer = (value) => typeof value === "object" && value !== null;
const entriesOf = (container) => (Array.isArray(container) ? [...container.entries()] : Object.entries(container));
const rebuilt = (like, entries) =>
  Array.isArray(like) ? entries.map(([, value]) => value) : Object.fromEntries(entries);

const ODD_NUMBERS = [0, 1, -1, 2, 0.5, 16.5, 2 ** 31, 2 ** 32, 2 ** 53, -(2 ** 53), 2 ** 64, 1e300];
const ODD_VALUES = [null, true, false, "", "a", "1", [], [null], [[]], ["a"], {}, { a: null }, ...ODD_NUMBERS];
/** All of ASCII; then digits, letters and spaces that only a careless class takes; and one of two UTF-16 units. */
const CHARACTERS = [...String.fromCharCode(...Array(128).keys()), ..."\u0085\u00a0é\u0301ſ\u0663\u2028\u212a\ufeff😀"];
const PIECES = "/ // /. /.. /... ./ ../ . .. : :80 * *. - _ __ 0 00 {a} {} [ ] # ; .js .html modules/a/".split(" ");
const MAX_LENGTH = 1100;
const MAX_COUNT = 10_001;

/** Mulberry32. */
export function seededRandom(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/**
 * Every value and key in a document. `put` gives a copy of the document with something else there, and `shape` is the
 * same for places that a schema treats alike: it leaves out indexes and the keys that are not `fixedKeys`.
 */
export function* placesIn(value, fixedKeys, shape = "", put = (replacement) => replacement) {
  yield { value, shape, put, isKey: false };
  if (!isContainer(value)) return;
  const entries = entriesOf(value);
  for (const [index, [key, item]] of entries.entries()) {
    const step = `${shape}/${fixedKeys.has(key) ? key : "*"}${item?.kind ?? ""}`;
    const putEntry = (entry) => put(rebuilt(value, entries.with(index, entry)));
    if (!Array.isArray(value)) yield { value: key, shape: `${step}:key`, put: (k) => putEntry([k, item]), isKey: true };
    yield* placesIn(item, fixedKeys, step, (replacement) => putEntry([key, replacement]));
  }
}

/** `make(n)` on both sides of the step at which `accepts` turns false, or at `max` if it never does. */
function edge(make, max, accepts) {
  let [good, bad] = [0, 1];
  while (accepts(make(bad))) {
    if (bad === max) return [make(max)];
    [good, bad] = [bad, Math.min(bad * 4, max)];
  }
  while (bad - good > 1) {
    const middle = good + Math.floor((bad - good) / 2);
    if (accepts(make(middle))) good = middle;
    else bad = middle;
  }
  return [make(good), make(bad)];
}

/** Cuts each word short and stretches it. Adding further words finds the cap on the whole where each has its own. */
function* lengthEdges(text, accepts) {
  const separators = new Set(text.match(/[./:-]/g));
  for (const { 0: word, index } of text.matchAll(/[A-Za-z0-9]+/g)) {
    const [before, after] = [text.slice(0, index), text.slice(index)];
    for (const unit of [word[0], "😀", ...[...separators].map((separator) => word[0].repeat(20) + separator)]) {
      yield* edge((extra) => before + "".padEnd(extra * (unit === "😀" ? 2 : 1), unit) + after, MAX_LENGTH, accepts);
    }
    for (const short of [word.slice(1), word[0], "", ".", "..", "..."]) yield before + short + after.slice(word.length);
  }
}

/** Ways to make an item or a key differ from its copies. One of them keeps it valid. */
const VARIATIONS = [
  (item, n) => (isContainer(item) ? item : item + n),
  (item, n) => (typeof item === "string" ? item.replace(/(?<=^(https?:\/\/)?(?!https?:).)/, n) : item),
];

function* countEdges(container, accepts) {
  const entries = entriesOf(container);
  for (const index of entries.keys()) yield rebuilt(container, entries.toSpliced(index, 1));
  yield Array.isArray(container) ? [...container, ...container.slice(0, 1)] : { ...container, surplus: 1 };
  if (entries.length === 0) return;
  const [key, item] = entries.at(-1);
  const makers = VARIATIONS.map((vary) => (extra) => {
    const copy = (_, n) => (Array.isArray(container) ? [n, vary(item, n + 1)] : [vary(key, n + 1), item]);
    return rebuilt(container, [...entries, ...Array.from({ length: extra }, copy)]);
  });
  const grow = makers.find((make) => accepts(make(2)));
  if (grow) yield* edge(grow, MAX_COUNT, accepts);
}

/** What to try at a place: every other type, and the values on both sides of each bound that `accepts` has there. */
export function* probes({ value, isKey }, accepts) {
  if (!isKey) yield* ODD_VALUES;
  if (typeof value === "string") {
    yield* ["", `${value}\n`, ` ${value}`, value.toUpperCase(), value.toLowerCase(), "__proto__", `RENOX_${value}`];
    yield* lengthEdges(value, accepts);
  } else if (typeof value === "number") {
    yield* edge((step) => value + step, 2 ** 53, accepts);
    yield* edge((step) => -step + value, 2 ** 53, accepts);
    yield* [2 ** 53 - 1, 1 - 2 ** 53];
  } else if (isContainer(value)) {
    yield* countEdges(value, accepts);
  }
}

function editedText(text, { below, pick }) {
  const characters = [...text];
  const at = pick([0, characters.length, below(characters.length), below(characters.length)]);
  const inserted = pick([pick(CHARACTERS), pick(CHARACTERS), pick(PIECES), pick(characters) ?? "", ""]);
  return characters.toSpliced(at, pick([0, 0, 1, 1, below(8)]), inserted).join("");
}

/** A random change at a place. `stock` has `words` and `values` from elsewhere, which are often nearly right here. */
export function randomChange({ value, isKey }, stock, random) {
  const { below, pick } = random;
  if (typeof value === "string" && below(8) > 0) return editedText(value, random);
  if (isKey || typeof value === "string") return pick(stock.words);
  if (typeof value === "number" && below(2) > 0) return pick([value + 1, value - 1, value * 10, pick(ODD_NUMBERS)]);
  if (!isContainer(value) || below(4) === 0) return pick(pick([ODD_VALUES, stock.values]));
  const entries = entriesOf(value);
  const donor = pick(stock.values);
  const graft = (isContainer(donor) && pick(entriesOf(donor))) || [pick(stock.words), donor];
  const added = pick([[], [graft], [graft], entries.slice(0, 1)]);
  return rebuilt(value, entries.toSpliced(below(entries.length + 1), below(2), ...added));
}
