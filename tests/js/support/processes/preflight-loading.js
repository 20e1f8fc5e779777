// What is compiled, and when, in a program that imports both entries and says where preflight.wasm is.

import { readFileSync } from "node:fs";
import { init, validate } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { running } from "../running.js";
import { compiled } from "./spy.js";

const wasm = (name) => new URL(`../../../../pkg/${name}.wasm`, import.meta.url);

await init({ preflightWasm: wasm("engine") });
await validate(running());
const byValidate = compiled.length;
const wrongFile = await preflight(running()).catch((error) => error.message.split(" If ")[0]);
await init({ preflightWasm: new WebAssembly.Module(readFileSync(wasm("preflight"))) });
compiled.length = 0;
const { ok: isOk } = await preflight(running());
console.log(JSON.stringify({ byValidate, wrongFile, isOk, byPreflight: compiled.length }));
