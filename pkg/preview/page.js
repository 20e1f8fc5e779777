// js/generated/names.ts
var MAX_ARTIFACT_FILES = 1e4;

// js/time-slice.ts
function nextTask() {
  return new Promise((resolve) => {
    if (typeof globalThis.setImmediate === "function") {
      globalThis.setImmediate(resolve);
    } else if (typeof globalThis.MessageChannel === "function") {
      const { port1, port2 } = new globalThis.MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    } else {
      setTimeout(resolve);
    }
  });
}
var TimeSlice = class {
  #lengthMs;
  #startedAt = Date.now();
  #next;
  constructor(lengthMs) {
    this.#lengthMs = lengthMs;
  }
  /** Once the time is spent, a promise to await: the event loop runs, and then the time starts again. */
  yieldIfSpent() {
    if (Math.abs(Date.now() - this.#startedAt) < this.#lengthMs) return void 0;
    this.#next ??= nextTask().then(() => {
      this.#next = void 0;
      this.#startedAt = Date.now();
    });
    return this.#next;
  }
};

// js/preview/turns.ts
var FILES_AT_A_TIME = 16;
var TURN_MS = 10;
var Turns = class {
  #turn = new TimeSlice(TURN_MS);
  async *handfuls(items) {
    for (let start = 0; start < items.length; start += FILES_AT_A_TIME) {
      await this.#turn.yieldIfSpent();
      yield items.slice(start, start + FILES_AT_A_TIME);
    }
  }
};

// js/preview/chosen.ts
function fromFile(file) {
  return { name: file.name, tarball: file };
}
var isFolder = (entry) => entry.isDirectory;
var isFile = (entry) => entry.isFile;
function ask(path, call) {
  return new Promise(
    (resolve, reject) => call(resolve, (cause) => reject(new Error(`the browser could not read ${path}: ${cause.message}`, { cause })))
  );
}
async function* batchesOf(folder) {
  const reader = folder.createReader();
  for (; ; ) {
    const batch = await ask(folder.fullPath, reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    yield batch;
  }
}
var mayBeArtifact = (path) => /^[^/]{64}\/$/.test(path);
function listing(name, root) {
  return async (signal, onListed) => {
    const files = [];
    const turns = new Turns();
    onListed(0, name);
    const pending = [{ prefix: "", batches: root(), count: { files: 0 } }];
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const { prefix, batches, count } = folder;
      if (count.files > MAX_ARTIFACT_FILES) continue;
      for await (const batch of batches) {
        signal.throwIfAborted();
        for (const entry of batch.filter(isFolder)) {
          const path = `${prefix}${entry.name}/`;
          pending.push({ prefix: path, batches: batchesOf(entry), count: mayBeArtifact(path) ? { files: 0 } : count });
        }
        const entries = batch.filter(isFile).slice(0, MAX_ARTIFACT_FILES + 1 - count.files);
        for await (const handful of turns.handfuls(entries)) {
          const opening = handful.map(async (entry) => {
            files.push([prefix + entry.name, await ask(entry.fullPath, entry.file.bind(entry))]);
          });
          await Promise.all(opening);
        }
        onListed(files.length);
        count.files += entries.length;
        if (count.files > MAX_ARTIFACT_FILES) break;
      }
    }
    return { name, files };
  };
}
function fromDrop(transfer) {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry2) => entry2 !== null);
  if (entries.length > 1) return listing("", () => [entries]);
  const [entry] = entries;
  if (entry && isFolder(entry)) return listing(entry.name, () => batchesOf(entry));
  const [file] = transfer.files;
  return file && fromFile(file);
}
function takeDrops(place, { onSource, isOpen = () => true, onHover }) {
  const claim = (event) => {
    const transfer = event.dataTransfer;
    const isMine = !event.defaultPrevented && transfer?.types.includes("Files") === true;
    onHover?.(isMine && isOpen() && event.type !== "drop");
    if (!isMine) return void 0;
    event.preventDefault();
    transfer.dropEffect = isOpen() ? "copy" : "none";
    return isOpen() ? transfer : void 0;
  };
  place.addEventListener("dragenter", claim);
  place.addEventListener("dragover", claim);
  place.addEventListener("dragleave", () => onHover?.(false));
  place.addEventListener("drop", (event) => {
    const transfer = claim(event);
    const source = transfer && fromDrop(transfer);
    if (source) onSource(source);
  });
}

// js/preview/format.ts
var UNSERVED = "the server that this page came from has stopped, or does not serve it";

// js/preview/page/page.ts
import "./index.js";

// js/preview/page/site.ts
var POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'"
].join("; ");
var SAMPLE_NAMES = ["valid", "failing", "broken", "active", "renaming"];

// js/preview/page/page.ts
async function get(path, signal = null) {
  const response = await fetch(path, { signal }).catch((cause) => {
    throw new Error(`${path} could not be fetched: ${UNSERVED}`, { cause });
  });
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
function find(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}
var preview = find("renox-artifact-preview");
var contract = new URLSearchParams(location.search).get("contract");
if (contract) find("#contract").value = contract;
for (const field of document.querySelectorAll(".settings [id]")) {
  const apply = () => preview.setAttribute(field.id, field.value.trim());
  field.addEventListener("change", apply);
  apply();
}
var earlierRelease = find("#earlier-release");
var EARLIER = { update: "active", renaming: "valid" };
function compareWithEarlierRelease(earlier) {
  if (!earlier && earlierRelease.hidden) return;
  earlierRelease.hidden = !earlier;
  preview.compareWith(earlier ? sample(earlier) : null);
}
function offer(id, next) {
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
preview.addEventListener("renox-report", ({ detail }) => {
  if (!SAMPLE_NAMES.map(nameOf).includes(detail.source.name)) compareWithEarlierRelease(void 0);
});
takeDrops(document.documentElement, { onSource: (source) => preview.load(source) });
get("artifact.json").then((response) => response.json()).then(
  (artifact) => artifact && preview.load(served(artifact)),
  (error) => preview.load(() => Promise.reject(error))
);
