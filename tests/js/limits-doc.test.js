// Holds the table of docs/limits.md to the constants in the Rust source.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Each numeric constant of these files with its expression, and each field of a struct as `NAME.field`. */
function constantsOf(files) {
  const declarations = files.flatMap((file) => [
    ...read(`src/${file}`).matchAll(/const ([A-Z_\d]+): \w+ =\s([^;]+);/g),
  ]);
  return new Map(
    declarations.flatMap(([, name, expression]) =>
      expression.includes("{")
        ? Array.from(expression.matchAll(/(\w+): ([^,}]+)/g), ([, field, value]) => [`${name}.${field}`, value])
        : [[name, expression]],
    ),
  );
}

const files = readdirSync(new URL("../../src", import.meta.url), { recursive: true }).filter(
  (file) => file.endsWith(".rs") && !file.includes("tests"),
);
const limits = constantsOf(files.filter((file) => file.startsWith("limits")));
const constants = new Map([...constantsOf(files), ...limits]);

/** A sum of products of numbers and constants. */
function evaluate(expression) {
  const factor = (text) => (constants.has(text) ? evaluate(constants.get(text)) : Number(text.replaceAll("_", "")));
  const product = (term) => term.split("*").reduce((result, text) => result * factor(text.trim()), 1);
  return expression.split("+").reduce((sum, term) => sum + product(term), 0);
}

const rows = read("docs/limits.md").matchAll(/^\|[^|]+\| ([^|]+?) +\|.*\| `([\w.]+)` +\|$/gm);
const documented = new Map(Array.from(rows, ([, value, name]) => [name, value]));

test("the table names every constant under src/limits", () => {
  assert.deepEqual(
    [...limits.keys()].filter((name) => !documented.has(name)),
    ["KIB", "MIB"],
  );
});

test("each value in the table is its constant's", () => {
  const stated = (value) => evaluate(value.replaceAll(",", "").replace(/ ([KM])iB$/, "* $1IB"));
  assert.deepEqual(
    Array.from(documented, ([name, value]) => [name, stated(value)]),
    Array.from(documented.keys(), (name) => [name, constants.has(name) ? evaluate(name) : "no such constant"]),
  );
  assert.deepEqual(
    [...documented.keys()].filter((name) => Number.isNaN(evaluate(name))),
    [],
  );
});
