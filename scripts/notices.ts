// Writes the licence notices of the crates in the wasm files and of the npm packages in the bundles.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { publishedCrates, selectionOf, WASM_NAMES, type WasmName } from "./build-wasm.ts";
import { capture, root } from "./run.ts";

interface Software {
  name: string;
  label: string;
  /** The files of the package that hold it. */
  users: string[];
  license: string | null;
  repository: string | null;
  holders: string[];
  folder: string;
}

const NOTICE_FILE = /^(LICEN[CS]E|UNLICENSE|NOTICE|COPYING|COPYRIGHT)/i;
const SOURCE_FILE = /\.(rs|[cm]?[jt]s)$/;
const APACHE = /^\s*Apache License\s+Version 2\.0.*END OF TERMS AND CONDITIONS/s;
const RULE = "=".repeat(80);

/** The holders of C code under the MIT licence that a crate compiles in, and that its own licence file leaves out. */
const FURTHER_HOLDERS: Record<string, string[]> = {
  "sqlite-wasm-rs": ["Rich Felker, et al. (musl)", "Valentin Ochs (qsort)", "Marco Paland (printf)"],
};

const fileOf = (name: WasmName) => `${name}.wasm`;

/** The labels of what is linked in. Macros and build scripts run on the build machine, and are not. */
function linkedBy(name: WasmName): Set<string> {
  const listing = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = capture("cargo", ["tree", "--locked", "--quiet", ...selectionOf(name), ...listing]);
  return new Set(tree.match(/^\S+ v\S+/gm));
}

function crates(): Software[] {
  const linked = WASM_NAMES.map((name) => ({ file: fileOf(name), labels: linkedBy(name) }));
  return publishedCrates().flatMap((crate) => {
    const label = `${crate.name} v${crate.version}`;
    const users = linked.filter(({ labels }) => labels.has(label)).map(({ file }) => file);
    const holders = crate.authors.length > 0 ? crate.authors : [`The authors of ${crate.name}`];
    const folder = dirname(crate.manifest_path);
    return users.length > 0 ? { ...crate, label, users, holders, folder } : [];
  });
}

/** Whatever a file of js/ imports from node_modules, directly or not. */
function npmPackages(): Software[] {
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: ["js/**/*.ts"],
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["*.wasm", "*.css"],
    preserveSymlinks: true,
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return Array.from(new Set(folders), (path) => {
    const folder = join(root, path);
    const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const origin = { license, repository: repository?.url ?? repository, holders: [`The authors of ${name}`] };
    return { name, label: `${name} v${version}`, users: ["the JavaScript"], folder, ...origin };
  });
}

/** Subfolders too, where data such as the time zones has terms of its own. */
function textsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => [basename(path), dirname(path)].some((name) => NOTICE_FILE.test(name)))
    .filter((path) => !SOURCE_FILE.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n").replace(/^\n+/, "").trimEnd());
}

function mitText(holders: string[]): string {
  const ours = readFileSync(join(root, "LICENSE"), "utf8").trimEnd();
  return ours.replace(/^Copyright .*/m, () => holders.map((holder) => `Copyright (c) ${holder}`).join("\n"));
}

/** For software that ships no licence file: the standard text, with the holders that its manifest names. */
function standardText({ label, license, holders }: Software, apache: string): string {
  if (license?.includes("Apache-2.0") && !license.includes("AND")) return apache;
  if (license !== "MIT") throw new Error(`${label} has no licence file`);
  return mitText(holders);
}

function textsOf({ name, folder }: Software): string[] {
  const further = FURTHER_HOLDERS[name];
  return [...textsIn(folder), ...(further ? [mitText(further)] : [])];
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
  const included = [...crates(), ...npmPackages()]
    .sort((a, b) => (a.label < b.label ? -1 : 1))
    .map((software) => ({ software, own: textsOf(software) }));

  const texts = new Texts();
  const apache = included.flatMap(({ own }) => own).find((text) => APACHE.test(text));
  if (!apache) throw new Error("no crate has the text of the Apache License");
  const apacheNumber = texts.numberOf(apache);

  const entries = included.map(({ software, own }) => {
    const numbers = new Set(
      (own.length > 0 ? own : [standardText(software, apache)]).map((text) => texts.numberOf(text)),
    );
    return [
      `${software.label}, in ${software.users.join(" and ")}`,
      `  ${software.license ?? "See its text"}: ${Array.from(numbers, (number) => `[${number}]`).join(" ")}`,
      ...(software.repository ? [`  ${software.repository}`] : []),
    ].join("\n");
  });

  const sections = [
    "Third-party notices for @renox/artifact",
    "The wasm files and the JavaScript are built from the software below.\nThe numbers refer to the texts that follow the list.",
    `The Rust standard library, in ${WASM_NAMES.map(fileOf).join(" and ")}\n  MIT OR Apache-2.0: [${apacheNumber}]\n  https://github.com/rust-lang/rust`,
    ...entries,
    ...texts.all.map((text, index) => `${RULE}\n[${index + 1}]\n\n${text}`),
  ];
  writeFileSync(join(root, "pkg/THIRD-PARTY-NOTICES.txt"), `${sections.join("\n\n")}\n`);
}

if (import.meta.main) writeNotices();
