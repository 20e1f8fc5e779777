// Writes the licence notices of the crates that the two wasm files are built from.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "./run.ts";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  repository: string | null;
  /** Null for this repository's own crate. */
  source: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";
const BINDINGS = { "engine.wasm": "renox-artifact-wasm-engine", "cedar.wasm": "renox-artifact-wasm-cedar" };
const NOTICE_FILE = /^(LICEN[CS]E|UNLICENSE|NOTICE|COPYING|COPYRIGHT)/;
const APACHE = /^\s*Apache License\s+Version 2\.0.*END OF TERMS AND CONDITIONS/s;
const RULE = "=".repeat(80);

const cargo = (...args: string[]) =>
  execFileSync("cargo", [...args, "--locked", "--quiet"], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });

const labelOf = ({ name, version }: Crate) => `${name} v${version}`;

/** The labels of what is linked in. Macros and build scripts run on the build machine, and are not. */
function linkedBy(binding: string): Set<string> {
  const selection = ["--target", TARGET, "--package", binding];
  const tree = cargo("tree", ...selection, "--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never");
  return new Set(tree.match(/^\S+ v\S+/gm));
}

/** Subfolders too, where data such as the time zones has terms of its own. */
function textsOf(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(
      (path) =>
        [basename(path), dirname(path)].some((name) => NOTICE_FILE.test(name)) && statSync(join(folder, path)).isFile(),
    )
    .sort()
    .map((path) => readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n").replace(/^\n+/, "").trimEnd());
}

/** Numbers each distinct text. Spacing makes no difference. */
class Texts {
  readonly all: string[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(text: string): number {
    const key = text.trim().replace(/\s+/g, " ");
    const number = this.#numbers.get(key) ?? this.all.push(text);
    this.#numbers.set(key, number);
    return number;
  }
}

export function writeNotices(): void {
  const linked = Object.entries(BINDINGS).map(([file, binding]) => ({ file, labels: linkedBy(binding) }));
  const filesWith = (crate: Crate) => linked.filter(({ labels }) => labels.has(labelOf(crate))).map(({ file }) => file);
  const metadata = cargo("metadata", "--format-version", "1", "--filter-platform", TARGET, "--all-features");
  const crates = (JSON.parse(metadata).packages as Crate[])
    .filter((crate) => crate.source !== null && filesWith(crate).length > 0)
    .sort((a, b) => (labelOf(a) < labelOf(b) ? -1 : 1))
    .map((crate) => ({ crate, own: textsOf(crate) }));

  const texts = new Texts();
  const apache = crates.flatMap(({ own }) => own).find((text) => APACHE.test(text));
  if (!apache) throw new Error("no crate has the text of the Apache License");
  const apacheNumber = texts.numberOf(apache);

  const entries = crates.map(({ crate, own }) => {
    // The Apache License names no holder, so one copy serves a crate that ships none. Other licences do name one.
    if (own.length === 0 && crate.license !== "Apache-2.0") throw new Error(`${labelOf(crate)} has no licence file`);
    const numbers = own.length > 0 ? new Set(own.map((text) => texts.numberOf(text))) : [apacheNumber];
    return [
      `${labelOf(crate)}, in ${filesWith(crate).join(" and ")}`,
      `  ${crate.license ?? "See its text"}: ${Array.from(numbers, (number) => `[${number}]`).join(" ")}`,
      ...(crate.repository ? [`  ${crate.repository}`] : []),
    ].join("\n");
  });

  const sections = [
    "Third-party notices for @renox/artifact",
    "The wasm files and their JavaScript bindings are built from the software below.\nThe numbers refer to the texts that follow the list.",
    `The Rust standard library, in engine.wasm and cedar.wasm\n  MIT OR Apache-2.0: [${apacheNumber}]\n  https://github.com/rust-lang/rust`,
    ...entries,
    ...texts.all.map((text, index) => `${RULE}\n[${index + 1}]\n\n${text}`),
  ];
  writeFileSync(join(root, "pkg/THIRD-PARTY-NOTICES.txt"), `${sections.join("\n\n")}\n`);
}

if (import.meta.main) writeNotices();
