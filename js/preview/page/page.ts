// The page around the element: its settings, its samples, and the artifact that `renox-artifact preview` serves.

import { takeDrops } from "../chosen.ts";
import { UNSERVED } from "../format.ts";
import type { RenoxArtifactPreview, SourceLoader } from "../index.ts";
import "../index.ts";
import { SAMPLE_NAMES, type Sample, type SampleName, type ServedArtifact } from "./site.ts";

async function get(path: string, signal: AbortSignal | null = null): Promise<Response> {
  const response = await fetch(path, { signal }).catch((cause: unknown) => {
    throw new Error(`${path} could not be fetched: ${UNSERVED}`, { cause });
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${path}`);
  return response;
}

const nameOf = (which: SampleName) => `${which} sample`;

function sample(which: SampleName): SourceLoader {
  return async (signal) => {
    const files: Sample = await (await get(`samples/${which}.json`, signal)).json();
    return { name: nameOf(which), files: files.map(([path, text]) => [path, new Blob([text])]) };
  };
}

function served({ name, files }: NonNullable<ServedArtifact>): SourceLoader {
  return async (signal) => {
    const response = await get("artifact.bin", signal);
    if (!files) return { name, tarball: await response.blob() };
    const bytes = new Uint8Array(await response.arrayBuffer());
    let end = 0;
    const take = (size: number) => {
      end += size;
      return bytes.subarray(end - size, end);
    };
    return { name, files: files.map(([path, size]) => [path, take(size)]) };
  };
}

function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

const preview = find<RenoxArtifactPreview>("renox-artifact-preview");

// `renox-artifact preview --contract` gives its value in the address.
const contract = new URLSearchParams(location.search).get("contract");
if (contract) find<HTMLSelectElement>("#contract").value = contract;

for (const field of document.querySelectorAll<HTMLInputElement | HTMLSelectElement>(".settings [id]")) {
  const apply = () => preview.setAttribute(field.id, field.value.trim());
  field.addEventListener("change", apply);
  // The fields can be used before this script has loaded.
  apply();
}

/** On show while the active deployment is the sample's earlier release. */
const earlierRelease = find("#earlier-release");

/** The samples that have an earlier release, by their button. */
const EARLIER: Record<string, SampleName> = { update: "active", renaming: "valid" };

function compareWithEarlierRelease(earlier: SampleName | undefined): void {
  // An active deployment of the user's own stays.
  if (!earlier && earlierRelease.hidden) return;
  earlierRelease.hidden = !earlier;
  preview.compareWith(earlier ? sample(earlier) : null);
}

function offer(id: string, next: SampleName): void {
  find(`#${id}`).addEventListener("click", () => {
    preview.load(sample(next));
    compareWithEarlierRelease(EARLIER[id]);
  });
}
offer("valid", "valid");
offer("update", "valid");
offer("renaming", "renaming");
offer("failing", "failing");
offer("broken", "broken");

// The earlier release says nothing about an artifact of the user's own.
preview.addEventListener("renox-report", ({ detail }) => {
  if (!SAMPLE_NAMES.map(nameOf).includes(detail.source.name)) compareWithEarlierRelease(undefined);
});

takeDrops(document.documentElement, { onSource: (source) => preview.load(source) });

get("artifact.json")
  .then((response): Promise<ServedArtifact> => response.json())
  .then(
    (artifact) => artifact && preview.load(served(artifact)),
    (error) => preview.load(() => Promise.reject(error)),
  );
