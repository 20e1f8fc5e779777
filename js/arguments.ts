// Checks what callers pass, so that misuse is a TypeError that names the argument.

/** What a value must be: in words for the message, and as a test. */
export type Expectation = readonly [string, (value: unknown) => boolean];

export const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

// By tag rather than `instanceof`, which fails for values from another realm, such as a test runner's sandbox.
export const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && tagOf(value) === "Uint8Array";
export const isArrayBuffer = (value: unknown): value is ArrayBuffer => tagOf(value) === "ArrayBuffer";
const isMap = (value: unknown): value is ReadonlyMap<unknown, unknown> => tagOf(value) === "Map";

export const hasMethod = (value: unknown, name: PropertyKey) =>
  typeof value === "object" && value !== null && typeof Reflect.get(value, name) === "function";

export function isRecord(value: unknown): value is Record<string, unknown> {
  const prototype: unknown = tagOf(value) === "Object" ? Object.getPrototypeOf(value) : undefined;
  return prototype === null || (prototype !== undefined && Object.getPrototypeOf(prototype) === null);
}

export const aString: Expectation = ["a string", (value) => typeof value === "string"];
export const aBoolean: Expectation = ["a boolean", (value) => typeof value === "boolean"];
export const textOrBytes: Expectation = [
  "a string or a Uint8Array",
  (value) => typeof value === "string" || isBytes(value),
];
export const aMapOrRecord: Expectation = ["a Map or a plain object", (value) => isMap(value) || isRecord(value)];

export function aWholeNumber(least: number, most: number): Expectation {
  return [
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  ];
}

export function oneOf(...names: string[]): Expectation {
  return [names.map((name) => `"${name}"`).join(" or "), (value) => names.some((name) => name === value)];
}

export function orNull([words, test]: Expectation): Expectation {
  return [`${words} or null`, (value) => value === null || test(value)];
}

export const TIERS = ["free", "paid"];
export const aTier = oneOf(...TIERS);

export function misuse(name: string, words: string, value: unknown): TypeError {
  const found =
    typeof value === "string"
      ? JSON.stringify(value.slice(0, 60))
      : typeof value === "object" && value
        ? tagOf(value)
        : typeof value === "function"
          ? "a function"
          : String(value);
  return new TypeError(`${name} must be ${words}, not ${found}`);
}

export function check(name: string, value: unknown, [words, test]: Expectation): void {
  if (!test(value)) throw misuse(name, words, value);
}

/** An option that is `undefined` counts as absent. */
export function checkOptions<T extends object>(
  options: T | undefined,
  known: Record<keyof T, Expectation>,
): Partial<T> {
  if (options === undefined) return {};
  check("options", options, ["an object", (value) => tagOf(value) === "Object"]);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(known, name)) {
      throw new TypeError(`unknown option ${JSON.stringify(name)}; the options are ${Object.keys(known).join(", ")}`);
    }
    if (value !== undefined) check(`options.${name}`, value, known[name as keyof T]);
  }
  return options;
}

export function entriesOf(collection: ReadonlyMap<unknown, unknown> | object): Iterable<[unknown, unknown]> {
  return isMap(collection) ? collection : Object.entries(collection);
}

const encoder = new TextEncoder();

export function toBytes(value: string | Uint8Array): Uint8Array {
  return typeof value === "string" ? encoder.encode(value) : value;
}
