// The engine decodes documents without a JSON Schema validator, so this holds it to schemas/ with a real one.
// For a longer run: ROUNDS=1000000 SEED=7 node --test tests/js/schemas.test.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validateDocument } from "@renox/artifact";
import Ajv from "ajv/dist/2020.js";
import { validDocuments } from "./support/example-documents.js";
import { placesIn, probes, randomChange, seededRandom } from "./support/json-mutations.js";

const ROUNDS = Number(process.env.ROUNDS ?? 6000);
const SEED = Number(process.env.SEED ?? 1);

const OTHER_KINDS = ["route-table", "migrations-checksums", "public-manifest"];
const readSchema = (name) =>
  JSON.parse(readFileSync(new URL(import.meta.resolve(`@renox/artifact/schemas/${name}.schema.json`)), "utf8"));

/** Each object in the schemas, by its place. */
function* objectsIn(value, pointer) {
  if (typeof value !== "object" || value === null) return;
  yield [pointer, value];
  for (const [key, item] of Object.entries(value)) yield* objectsIn(item, `${pointer}/${key}`);
}

/** The keys and the alternatives of patterns that no example has a use for. */
function rarities() {
  const { document } = validDocuments().find(({ name }) => name.endsWith("manifest.module-order.valid.json"));
  const changes = [
    { version: "0.10.3-beta.2", source: `git:https://example.com:8443/mods/mailer.git#${"0a".repeat(20)}` },
    { storage: { allowed_types: [`${"x".repeat(63)}/vnd.letter+json`] } },
    { realtime: { feeds: { mailer__outbox: "mail" } } },
    { authz: { ownership: { mailer__outbox: { owner: "sender", org: "team" } } } },
    { authz: { entities: { Letter: { id: "uuid", attrs: ["sender"] } } } },
  ];
  const guard = { action: "letter.read", resource: { type: "mailer:Letter", id: "first" } };
  return [
    ...changes.map((change) => ({ ...document, modules: [{ ...document.modules[0], ...change }] })),
    { ...document, routes: [{ ...document.routes[0], guard }], modules: {} },
    { ...document, artifact: { version: 0 }, modules: {} },
  ].map((manifest) => ({ kind: "manifest", document: manifest }));
}

/** Tells apart the values that take different paths through a schema: by their punctuation, or by being empty. */
function formOf({ value, shape }) {
  if (typeof value !== "string") return Object.keys(value ?? {}).length > 0;
  return shape.endsWith("$comment") ? "" : [...new Set(value.match(/\W/g))].join("");
}

/** One place of each shape and form, from the smallest document that has it. */
function distinctPlaces(seeds, fixedKeys) {
  const places = new Map();
  const size = ({ document }) => JSON.stringify(document).length;
  for (const { kind, document } of seeds.toSorted((a, b) => size(b) - size(a))) {
    for (const place of placesIn(document, fixedKeys)) {
      places.set(`${kind} ${place.shape} ${formOf(place)}`, { kind, ...place });
    }
  }
  return [...places.values()];
}

/** A contract's schemas, and the places of its examples. */
function suiteOf(contract, manifestSchema) {
  const schemas = {
    manifest: readSchema(manifestSchema),
    ...Object.fromEntries(OTHER_KINDS.map((kind) => [kind, readSchema(kind)])),
  };
  const ajv = new Ajv({ schemas: Object.values(schemas), strict: true, allowUnionTypes: true, verbose: true });
  const validators = {
    ...Object.fromEntries(Object.entries(schemas).map(([kind, { $id }]) => [kind, ajv.getSchema($id)])),
    "overrides-index": ajv.getSchema(`${schemas.manifest.$id}#/$defs/overridesIndex`),
  };
  const subschemas = [...objectsIn(schemas, "")];
  const fixedKeys = new Set(subschemas.flatMap(([, schema]) => Object.keys(schema.properties ?? {})));
  const examples = validDocuments().filter(({ needsLaterContract }) => contract === "latest" || !needsLaterContract);
  const seeds = [...examples, ...rarities()];
  return { contract, ajv, validators, subschemas, fixedKeys, seeds, places: distinctPlaces(seeds, fixedKeys) };
}
const [FIRST, LATEST] = [suiteOf("1.5.2", "manifest"), suiteOf("latest", "manifest-1.13")];

/** Puts documents to both judges and keeps count. */
class Comparison {
  disagreements = new Map();

  constructor(suite) {
    this.suite = suite;
    this.tally = Object.fromEntries(Object.keys(suite.validators).map((kind) => [kind, { accepted: 0, refused: 0 }]));
    /** For each subschema, the keywords that refused something. */
    this.refusals = new Map(suite.subschemas.map(([, schema]) => [schema, new Set()]));
  }

  judge({ kind, shape }, document) {
    const { contract, ajv, validators } = this.suite;
    const text = JSON.stringify(document);
    const fits = validators[kind](document);
    const errors = validators[kind].errors ?? [];
    const fault = validateDocument(kind, text, { contract }).violations.find(({ keyword }) => keyword !== undefined);
    this.tally[kind][fits ? "accepted" : "refused"]++;
    for (const { parentSchema, keyword } of errors) this.refusals.get(parentSchema)?.add(keyword);
    if (fits === (fault === undefined)) return;
    const verdict = fits
      ? `only the engine refuses ${fault.field}: ${fault.reason}`
      : `only the schema refuses: ${ajv.errorsText(errors)}`;
    this.disagreements.set(`${kind} ${shape}`, `${verdict} in ${text.slice(0, 2000)}`);
  }

  assertAgreement(leastOfEach) {
    assert.deepEqual([...this.disagreements.values()], []);
    const rare = Object.entries(this.tally).filter(([, counts]) => Math.min(...Object.values(counts)) < leastOfEach);
    assert.deepEqual(rare, [], "each kind of document is both accepted and refused often");
  }
}

test("the engine and the first schema both refuse the examples of later contracts", () => {
  const later = validDocuments().filter(({ needsLaterContract }) => needsLaterContract);
  const comparison = new Comparison(FIRST);
  for (const { name, kind, document } of later) comparison.judge({ kind, shape: name }, document);
  comparison.assertAgreement(0);
  assert.deepEqual(comparison.tally.manifest, { accepted: 0, refused: Math.max(1, later.length) });
});

for (const suite of [FIRST, LATEST]) {
  const { contract, validators, subschemas, fixedKeys, seeds, places } = suite;

  test(`contract ${contract}: every valid example fits its schema`, () => {
    assert.deepEqual(
      seeds.filter(({ kind, document }) => !validators[kind](document)),
      [],
    );
    assert.deepEqual(new Set(seeds.map(({ kind }) => kind)), new Set(Object.keys(validators)));
  });

  test(`contract ${contract}: the engine and the schemas agree on every type and on both sides of every bound`, () => {
    const comparison = new Comparison(suite);
    for (const place of places) {
      const accepts = (value) => validators[place.kind](place.put(value));
      for (const value of new Set(probes(place, accepts))) comparison.judge(place, place.put(value));
    }
    comparison.assertAgreement(20);

    const isBound = (keyword) => /^(min|max)|^(pattern|enum|required|uniqueItems|not)$/.test(keyword);
    const unprobed = subschemas
      .filter(([pointer]) => !/\/(if|not)(\/|$)|\/properties$|\/(kind|examples|default)(\/|$)/.test(pointer))
      .flatMap(([pointer, schema]) =>
        Object.keys(schema)
          .filter((keyword) => isBound(keyword) && !comparison.refusals.get(schema).has(keyword))
          .map((keyword) => `${pointer}/${keyword}`),
      );
    assert.deepEqual(unprobed, [], "every bound in the schemas refused some probe");
  });

  test(`contract ${contract}: the engine and the schemas agree on random changes`, () => {
    const random = seededRandom(SEED);
    const values = places.map(({ value }) => value);
    const choices = subschemas.flatMap(([, schema]) => (Array.isArray(schema.enum) ? schema.enum : []));
    const stock = { values, words: [...fixedKeys, ...choices, ...values].filter((word) => typeof word === "string") };
    // The manifest has most of the places, so the other kinds get a share of their own.
    const pools = [places, places.filter(({ shape }) => !shape.endsWith(":key"))];
    pools.push(
      pools[1],
      places.filter(({ kind }) => kind !== "manifest"),
    );
    const comparison = new Comparison(suite);
    for (let round = 0; round < ROUNDS; round++) {
      const first = random.pick(random.pick(pools));
      let value = randomChange(first, stock, random);
      while (random.below(4) === 0) value = randomChange({ ...first, value }, stock, random);
      let document = first.put(value);
      if (random.below(8) === 0) {
        const second = random.pick([...placesIn(document, fixedKeys)]);
        document = second.put(randomChange(second, stock, random));
      }
      comparison.judge(first, document);
    }
    comparison.assertAgreement(ROUNDS / 400);
  });
}
