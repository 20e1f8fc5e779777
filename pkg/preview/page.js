// js/preview/page/page.ts
import "./index.js";
async function get(path, signal = null) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${path}`);
  return response;
}
var nameOf = (which) => `${which} sample`;
function sample(which) {
  return async (signal) => {
    const files = await (await get(`samples/${which}.json`, signal)).json();
    return { name: nameOf(which), files: files.map(([path, text]) => [path, new Blob([text])]) };
  };
}
function served({ name, files }) {
  return async (signal) => {
    const response = await get("artifact.bin", signal);
    if (!files) return { name, tarball: await response.blob() };
    const bytes = new Uint8Array(await response.arrayBuffer());
    let end = 0;
    const take = (size) => {
      end += size;
      return bytes.subarray(end - size, end);
    };
    return { name, files: files.map(([path, size]) => [path, take(size)]) };
  };
}
var preview = document.querySelector("renox-artifact-preview");
if (!preview) throw new Error("the page has no <renox-artifact-preview>");
for (const field of document.querySelectorAll("#app, #tier")) {
  field.addEventListener("change", () => preview.setAttribute(field.id, field.value.trim()));
}
function offer(id, next, active) {
  document.getElementById(id)?.addEventListener("click", () => {
    preview?.load(sample(next));
    preview?.compareWith(active ? sample(active) : null);
  });
}
offer("valid", "valid");
offer("broken", "broken");
offer("update", "valid", "active");
preview.addEventListener("renox-diff", ({ detail: { active, next } }) => {
  if (active.name === nameOf("active") && next.name !== nameOf("valid")) preview.compareWith(null);
});
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  });
}
get("artifact.json").then((response) => response.json()).then(
  (artifact) => artifact && preview.load(served(artifact)),
  (error) => preview.load(() => Promise.reject(error))
);
