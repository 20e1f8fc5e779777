// P1 against V8's own parser and linker.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { preflight } from "@renox/artifact/preflight";
import { ROOT } from "./support/disk.js";
import { test } from "./support/expect.js";
import { seededRandom } from "./support/json-mutations.js";

const ROUNDS = 1000;

const MANIFEST = JSON.stringify({
  artifact: { version: 1 },
  app: { name: "ping", timezone: "UTC" },
  code: { format: "esm-dir", entry: { "functions/ping": "ping.js" } },
  routes: [{ kind: "function", method: "GET", path: "/ping", module: "functions/ping", export: "GET" }],
  permissions: { network: [], secrets: [] },
});

/** Valid modules, with a space between any two tokens. */
const SEEDS = [
  'import d , { a as b , c } from "./lib.js" ; import * as n from "./lib.js" ; export { b , n as "m" } ; export default d',
  "export class A extends B { static #n = 0 ; get x ( ) { return this . #n } constructor ( ) { super ( ) ; new . target } }",
  "class C { static { var v } y = super . y ; async * [ k ] ( ) { yield await 1 } set z ( v ) { } #m ( ) { #m in this } }",
  "l : for ( const [ a , b = 1 ] of c ) { if ( a ) continue l ; else break } do x ++ ; while ( 0 ) \n switch ( a ) { case 1 : let q ; default : }",
  "export async function * f ( a , { b , ... c } = { } , ... d ) { try { yield * a } catch ( { e } ) { var g } finally { } }",
  "const f = async ( a , b ) => ( { a , ... b , [ a ] : 1 , __proto__ : null } ) , g = x => x ?. y ?? ( - x ) ** 2 ; await f ( )",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  "let t = `a ${ b } c` , r = /(?<n>a)[b-d]{1,2}\\k<n>/u . test ( t ) ? 1 / 2 : 0x1F ; ( { t , r = 1n } = import . meta ) ; [ t , ... r ] = 'x'",
  'function f ( a ) { "use strict" ; for ( var i = 0 ; i < 1 ; i ++ ) delete a . b ; for ( let k in a ) throw typeof k ; return arguments }',
].map((seed) => seed.split(" "));

const TOKENS = [
  ...new Set(SEEDS.flat()),
  ..."eval enum with of 010 '\\1' 1_ /(/ /a/gg /[z-a]/ /\\k<m>/u || += @ ! : as type accessor public é".split(" "),
];

function mutatedSyntax({ below, pick }) {
  const tokens = [...pick(SEEDS)];
  for (let edits = 1 + below(2); edits > 0; edits--) {
    const [removed, added] = pick([
      [1, []],
      [0, [pick(TOKENS)]],
      [1, [pick(TOKENS)]],
      [1, [pick(tokens)]],
    ]);
    tokens.splice(below(tokens.length), removed, ...added);
  }
  return {
    "code/ping.js": 'import "./changed.js"; export function GET() {}',
    "code/changed.js": tokens.join(" "),
    "code/lib.js": "export let a, c; export default 1;",
  };
}

function randomGraph({ below, pick }) {
  const from = () => `from "${below(40) ? pick(["./", "/", "../"]) : "./gone/"}m${below(3)}.js";`;
  const names = ["a", "b", "default"];
  const exported = (name) =>
    pick([
      "",
      `let own_${name}; export { own_${name} as ${name} };`,
      `let own_${name}; export { own_${name} as ${name} };`,
      `export { ${pick(names)} as ${name} } ${from()}`,
      `import { ${pick(names)} as via_${name} } ${from()} export { via_${name} as ${name} };`,
      "",
    ]);
  const module = () =>
    names.map(exported).join("") + Array.from({ length: below(3) }, () => `export * ${from()}`).join("");
  return {
    "code/ping.js": `import { ${pick(names)} as x } ${from()} export function GET() {}`,
    ...Object.fromEntries([0, 1, 2].map((index) => [`code/m${index}.js`, module()])),
  };
}

/**
 * Where V8 departs from the standard, P1 follows the standard. V8 refuses an assignment to a call only when it runs,
 * and refuses some circles of re-exports that an `export *` leads out of, depending on where it enters them.
 */
const isQuirk = ({ ours, v8 }) => ours === "cannot assign to this expression" || v8?.startsWith("Detected cycle");

async function assertAgreement(generate, seed) {
  const random = seededRandom(seed);
  const graphs = Array.from({ length: ROUNDS }, () => generate(random));
  const script = join(ROOT, "tests/js/support/processes/v8-link.js");
  const options = { input: JSON.stringify(graphs), maxBuffer: 2 ** 28 };
  const errors = JSON.parse(execFileSync("node", ["--experimental-vm-modules", "--no-warnings", script], options));
  const disagreements = [];
  for (const [index, files] of graphs.entries()) {
    const { violations } = await preflight({ "manifest.json": MANIFEST, ...files });
    const ours = violations.find(({ rule }) => rule === "P1")?.reason;
    if (Boolean(ours) !== Boolean(errors[index])) disagreements.push({ files, ours, v8: errors[index] });
  }
  assert.deepEqual(
    disagreements.filter((it) => !isQuirk(it)),
    [],
  );
  assert.ok(disagreements.length < ROUNDS / 200, JSON.stringify(disagreements));
  const accepted = errors.filter((error) => !error).length;
  assert.ok(accepted > ROUNDS / 20 && accepted < ROUNDS / 2, `V8 accepted ${accepted}`);
}

test("P1 refuses the changed modules that V8 does not parse, and no others", () => assertAgreement(mutatedSyntax, 1));

test("P1 refuses the graphs that V8 does not link, and no others", () => assertAgreement(randomGraph, 2));
