// The page around the element: its settings, its samples, and the artifact that `renox-artifact preview` serves.

import type { SourceLoader } from "../index.ts";
import "../index.ts";
import type { Sample, SampleName, ServedArtifact } from "./site.ts";

async function get(path: string, signal: AbortSignal | null = null): Promise<Response> {
  const response = await fetch(path, { signal });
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

const preview = document.querySelector("renox-artifact-preview");
if (!preview) throw new Error("the page has no <renox-artifact-preview>");

for (const field of document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("#app, #tier")) {
  field.addEventListener("change", () => preview.setAttribute(field.id, field.value.trim()));
}

function offer(id: string, next: SampleName, active?: SampleName): void {
  document.getElementById(id)?.addEventListener("click", () => {
    preview?.load(sample(next));
    preview?.compareWith(active ? sample(active) : null);
  });
}
offer("valid", "valid");
offer("broken", "broken");
offer("update", "valid", "active");

// The sample's earlier release says nothing about an artifact of the user's own.
preview.addEventListener("renox-diff", ({ detail: { active, next } }) => {
  if (active.name === nameOf("active") && next.name !== nameOf("valid")) preview.compareWith(null);
});

// A drop that misses the element would make the browser open the file in place of the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  });
}

get("artifact.json")
  .then((response): Promise<ServedArtifact> => response.json())
  .then(
    (artifact) => artifact && preview.load(served(artifact)),
    (error) => preview.load(() => Promise.reject(error)),
  );
