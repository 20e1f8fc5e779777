// The outcome of each of a series of calls, when one function of each wasm file has been made to trap.

import { readFileSync } from "node:fs";
import { createRouter, init, validate, validateDocument } from "@renox/artifact";
import { artifact, manifest, withPolicy } from "../fixture.js";

function withTrap(file, name) {
  const bytes = readFileSync(new URL(`../../../../pkg/${file}`, import.meta.url));
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(({ kind }) => kind === "function");
  let at = 8;
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  const take = () => {
    const length = number();
    at += length;
    return bytes.subarray(at - length, at);
  };
  const enterSection = (id) => {
    for (at = 8; bytes[at++] !== id; ) take();
    number();
    return number();
  };
  const [EXPORTS, CODE] = [7, 10];
  const rows = Array.from({ length: enterSection(EXPORTS) }, () => [String(take()), number(), number()]);
  const bodies = Array.from({ length: enterSection(CODE) }, take);
  // Zeros read as no locals, then `unreachable` up to the final `end`.
  bodies[rows.find(([exported]) => exported === name)[2] - imported.length].subarray(0, -1).fill(0);
  return bytes;
}

await init({ wasm: withTrap("engine.wasm", "validateDocument"), cedarWasm: withTrap("cedar.wasm", "check") });
const router = createRouter(manifest());
const outcomes = [];
for (const work of [() => validateDocument("manifest", manifest()), () => validate(withPolicy())]) {
  const outcome = await (async () => (await work()).ok)().catch((error) => error.name);
  outcomes.push([outcome, (await validate(artifact())).ok, router.match("GET", "/ping").status]);
}
console.log(JSON.stringify(outcomes));
