// Reads a JSON list of module graphs, and prints for each V8's error in parsing and linking it, or null.
// Only Node has SourceTextModule, behind --experimental-vm-modules.

import { readFileSync } from "node:fs";
import { SourceTextModule } from "node:vm";

async function errorOf(files, entry) {
  const modules = new Map();
  const load = (url) => {
    const source = files[`code/${url.slice("file:///".length)}`];
    if (source === undefined) throw new Error(`there is no ${url}`);
    if (!modules.has(url)) modules.set(url, new SourceTextModule(source, { identifier: url }));
    return modules.get(url);
  };
  const resolve = (specifier, { identifier }) => {
    if (!/^\.{0,2}\//.test(specifier)) throw new Error(`${specifier} is no path`);
    return load(new URL(specifier, identifier).href);
  };
  try {
    const root = load(entry);
    // All are loaded first, since Node leaves a rejection unhandled if several fail while it links.
    for (const module of modules.values())
      for (const specifier of module.dependencySpecifiers) resolve(specifier, module);
    await root.link(resolve);
    return null;
  } catch (error) {
    return (error.cause ?? error).message;
  }
}

const errors = [];
for (const files of JSON.parse(readFileSync(0, "utf8"))) errors.push(await errorOf(files, "file:///ping.js"));
console.log(JSON.stringify(errors));
