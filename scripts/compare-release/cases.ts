// The questions that both builds are asked.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Options } from "@renox/artifact";
import { artifactIn, type DocumentExample, findExamples } from "../../docs/contracts/checker/layout.ts";
import { seededRandom } from "../../tests/js/support/json-mutations.js";
import { root } from "../run.ts";
import {
  changeBytes,
  changeJson,
  changeLayout,
  changeTarHeader,
  changeText,
  type Random,
  type Tree,
} from "./mutations.ts";

export type Api = typeof import("@renox/artifact");

export interface Case {
  /** The row that counts it. */
  group: string;
  label: string;
  ask(api: Api): unknown;
}

interface Sample {
  label: string;
  tree: Tree;
}

/** By what is changed: the files that it applies to, and the change. */
const FILE_CHANGES: Record<string, [RegExp, typeof changeText]> = {
  "manifest values": [/^manifest\.json$/, changeJson],
  "manifest text": [/^manifest\.json$/, changeText],
  indexes: [/^(public|overrides|public\/manifest|migrations\/checksums)\.json$/, changeJson],
  code: [/\.m?js$/, changeText],
  SQL: [/\.sql$/, changeText],
  policies: [/\.cedar(schema)?$/, changeText],
};

function treeOf(folder: string): Tree {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

function readExamples() {
  const examples = findExamples(join(root, "docs/contracts/examples"));
  return {
    documents: examples.filter((example) => example.form === "document"),
    samples: examples
      .filter((example) => example.form === "folder")
      .map((example) => ({ label: example.label, tree: treeOf(artifactIn(example).path) })),
  };
}

function* treeCases(group: string, { label, tree: original }: Sample, tree: Tree, random: Random): Iterable<Case> {
  const at = (stage: Options["stage"]) => (api: Api) =>
    api.validate(tree, { stage, tier: "free", expectedHash: api.contentHash(tree) });
  const further: Record<string, Case["ask"]> = {
    "validate without the deep checks": (api) => api.validate(tree, { deep: false }),
    "validate for upload": at("upload"),
    "validate for load": at("load"),
    // A changed migration or public file gets past its index only this way.
    seal: (api) => api.seal(tree).report,
    inspect: (api) => api.inspect(tree),
    diff: (api) => api.diff(original, tree),
    cedarSchema: (api) => api.cedarSchema(tree),
    pack: (api) => api.contentHash({ tar: api.pack(tree) }),
  };
  const calls = Object.entries(further);
  yield { group, label: `${label}: validate`, ask: (api) => api.validate(tree) };
  for (const [call, ask] of tree === original ? calls : [random.pick(calls), random.pick(calls)]) {
    yield { group, label: `${label}: ${call}`, ask };
  }
}

function documentCase(group: string, { label, kind }: DocumentExample, bytes: Uint8Array): Case {
  return { group, label, ask: (api) => api.validateDocument(kind, bytes, { tier: "free" }) };
}

function* changedFileCases(samples: Sample[], random: Random): Iterable<Case> {
  const [group, [pattern, change]] = random.pick(Object.entries(FILE_CHANGES));
  const files = samples.flatMap((sample) => [...sample.tree].map(([path, bytes]) => ({ sample, path, bytes })));
  const { sample, path, bytes } = random.pick(files.filter(({ path }) => pattern.test(path)));
  yield* treeCases(group, sample, new Map(sample.tree).set(path, change(bytes, random)), random);
}

function* changedLayoutCases(sample: Sample, random: Random): Iterable<Case> {
  const tree = new Map(sample.tree);
  do changeLayout(tree, random);
  while (tree.size > 0 && random.below(3) === 0);
  yield* treeCases("files", sample, tree, random);
}

function changedTarballCase(packer: Api, { label, tree }: Sample, random: Random): Case {
  const tar = packer.pack(tree);
  const tarball = random.pick([
    () => changeBytes(tar, random),
    () => changeBytes(gzipSync(tar), random),
    () => changeTarHeader(tar, random),
    () => gzipSync(changeTarHeader(tar, random)),
  ])();
  return { group: "tarball bytes", label, ask: (api) => api.validate(tarball) };
}

/** Every example as it is, then `rounds` changed ones. */
export function* cases(packer: Api, rounds: number, seed: number): Iterable<Case> {
  const random: Random = seededRandom(seed);
  const { documents, samples } = readExamples();
  for (const sample of samples) yield* treeCases("examples", sample, sample.tree, random);
  for (const document of documents) yield documentCase("examples", document, readFileSync(document.path));

  for (let round = 0; round < rounds; round++) {
    const [sample, document] = [random.pick(samples), random.pick(documents)];
    const changedFile = () => changedFileCases(samples, random);
    const changed: Iterable<Case> = random.pick([
      ...Object.keys(FILE_CHANGES).map(() => changedFile),
      () => changedLayoutCases(sample, random),
      () => [changedTarballCase(packer, sample, random)],
      () => [documentCase("documents", document, changeJson(readFileSync(document.path), random))],
    ])();
    for (const current of changed) yield { ...current, label: `round ${round}, ${current.group} of ${current.label}` };
  }
}
