"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target2, all) => {
  for (var name in all)
    __defProp(target2, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js/preview/index.ts
var index_exports = {};
__export(index_exports, {
  RenoxArtifactPreview: () => RenoxArtifactPreview
});
module.exports = __toCommonJS(index_exports);

// scripts/common-js-globals.ts
var import_node_url = require("node:url");
var importMetaUrl = (0, import_node_url.pathToFileURL)(__filename).href;

// js/format/amounts.ts
function grouped(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  const kibibytes = (bytes / 1024).toFixed(1);
  return Number(kibibytes) < 1024 ? `${kibibytes} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}
function total(items) {
  return items.reduce((sum, { omitted = 1 }) => sum + omitted, 0);
}

// js/preview/format.ts
var UNSERVED = "the server that this page came from has stopped, or does not serve it";
function size2(bytes) {
  return size(bytes).replace(".0 ", " ");
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// js/preview/protocol.ts
var UnreadableError = class extends Error {
  role;
  constructor(role) {
    super("its files have changed or cannot be read; choose it again");
    this.role = role;
  }
};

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

// js/preview/engine.ts
var NO_WORKER = `worker.js could not be fetched: ${UNSERVED}`;
var FORBIDDEN_WORKER = "the page's Content Security Policy forbids worker.js; it needs worker-src 'self'";
var ROLES = ["next", "active"];
var cancelled = () => new DOMException("the work was cancelled", "AbortError");
function ownBytes([path, contents]) {
  return [path, contents instanceof Uint8Array ? new Uint8Array(contents) : contents];
}
var Engine = class {
  #worker;
  #listening;
  #held = {};
  #waiting = /* @__PURE__ */ new Map();
  #tickets = 0;
  async call(call, sources, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const ticket = ++this.#tickets;
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const stop = () => this.stop();
    signal?.addEventListener("abort", stop);
    try {
      const answer2 = await new Promise((resolve, reject) => {
        this.#waiting.set(ticket, { resolve, reject, onProgress });
        Promise.all(ROLES.map((role) => this.#hand(worker, role, sources[role]))).then(() => worker.postMessage({ ticket, call })).catch(reject);
      });
      return answer2;
    } finally {
      signal?.removeEventListener("abort", stop);
      this.#waiting.delete(ticket);
    }
  }
  /** Ends the worker, which is the only way to interrupt WebAssembly, and frees its memory. A later call starts anew. */
  stop(reason = cancelled()) {
    this.#worker?.terminate();
    this.#worker = void 0;
    this.#listening?.abort();
    this.#held = {};
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }
  /** Gives the worker a source, unless it has that one already. */
  #hand(worker, role, source) {
    if (!source) return void 0;
    if (this.#held[role]?.source !== source) this.#held[role] = { source, sent: this.#send(worker, role, source) };
    return this.#held[role].sent;
  }
  async #send(worker, role, source) {
    const post = (message) => worker.postMessage(message);
    if ("tarball" in source) return post({ role, source });
    post({ role, source: { name: source.name, files: [] } });
    for await (const handful of new Turns().handfuls([...source.files])) {
      if (worker !== this.#worker || source !== this.#held[role]?.source) throw cancelled();
      post({ role, files: handful.map(ownBytes) });
    }
  }
  #start() {
    const worker = new Worker(new URL("./worker.js", importMetaUrl), { type: "module" });
    const fail = (error) => worker === this.#worker && this.stop(error);
    let reason = NO_WORKER;
    const onViolation = ({ effectiveDirective, disposition }) => {
      if (effectiveDirective === "worker-src" && disposition === "enforce") reason = FORBIDDEN_WORKER;
    };
    this.#listening = new AbortController();
    document.addEventListener("securitypolicyviolation", onViolation, { signal: this.#listening.signal });
    worker.addEventListener("error", (event) => fail(new Error(event.message || reason)));
    worker.addEventListener("message", ({ data }) => {
      const waiting = this.#waiting.get(data.ticket);
      if ("progress" in data) waiting?.onProgress?.(data.progress);
      else if ("answer" in data) waiting?.resolve(data.answer);
      else fail("unreadable" in data ? new UnreadableError(data.unreadable) : new Error(data.failure));
    });
    return worker;
  }
};

// js/preview/state.ts
var MOMENTS = ["upload", "activation", "request"];
function momentOf(violation) {
  return violation.when ?? "upload";
}
function resultOf(outcome2) {
  return outcome2?.status === "done" ? outcome2.result : void 0;
}
function findingsOf({ check, preflight }) {
  return resultOf(preflight) ?? resultOf(check);
}
function finalReport({ check, preflight, settings }) {
  return (settings.runsPreflight ? resultOf(preflight) : resultOf(check))?.report;
}
function requiredSteps({ artifact, active, settings, check, comparison }) {
  const report = resultOf(check)?.report;
  const steps = [];
  if (artifact) steps.push("check");
  if (report && active && (report.ok || settings.runsPreflight)) steps.push("comparison");
  const lacksActive = comparison !== void 0 && comparison.status !== "done";
  if (report && settings.runsPreflight && !lacksActive) steps.push("preflight");
  return steps;
}
function dueSteps(state) {
  return requiredSteps(state).filter((step) => !state[step]);
}
function unfinishedSteps(state) {
  return requiredSteps(state).flatMap((step) => {
    const outcome2 = state[step];
    return outcome2 && outcome2.status !== "done" ? [[step, outcome2]] : [];
  });
}
function firstMoment({ violations }) {
  return MOMENTS.find((moment) => violations.some((violation) => momentOf(violation) === moment)) ?? "upload";
}
function verdictOf(state) {
  if (!state.artifact) return "nothing";
  if (resultOf(state.check)?.report.ok === false) return "rejected";
  if (resultOf(state.comparison)?.diff?.blocking) return "blocked";
  const preflight = resultOf(state.preflight)?.report;
  if (preflight?.ok === false) return firstMoment(preflight);
  if (unfinishedSteps(state).length > 0) return "unfinished";
  return dueSteps(state).length > 0 ? "pending" : "passed";
}
function isDeployable(state) {
  return state.isAttached && verdictOf(state) === "passed";
}

// js/preview/upload.ts
function ownSource(source) {
  const name = source?.name;
  if (typeof name === "string" && "tarball" in source && source.tarball instanceof Blob) {
    return { name, tarball: source.tarball };
  }
  if (typeof name === "string" && "files" in source) return { name, files: Array.from(source.files) };
  throw new TypeError(
    "the source must be { name, tarball } with a Blob, or { name, files } with [path, contents] pairs"
  );
}
var Upload = class {
  /** What is known of it so far, for a screen that has no report to show. */
  name = "";
  kind = "folder";
  #load;
  #attempt;
  constructor(given, own, onListed) {
    if (typeof given === "function") {
      this.#load = async (signal) => {
        const source = await given(signal, (files, name = this.name) => {
          this.name = name;
          if (!signal.aborted) onListed(files);
        });
        return this.#noted(own(source));
      };
    } else {
      const source = this.#noted(own(given));
      this.#load = async () => source;
    }
  }
  /** `signal` is that of the step that waits, and leaves the loader running. */
  async take(signal) {
    signal.throwIfAborted();
    this.#attempt ??= this.#start();
    try {
      return await this.#attempt.source;
    } catch (error) {
      if (!signal.aborted) this.forget();
      throw error;
    }
  }
  interrupt() {
    if (this.#attempt?.loading) this.forget();
  }
  forget() {
    const loading = this.#attempt?.loading;
    this.#attempt = void 0;
    loading?.abort();
  }
  #noted(source) {
    this.name = source?.name ?? "";
    this.kind = source && "tarball" in source ? "tarball" : "folder";
    return source;
  }
  #start() {
    const loading = new AbortController();
    const attempt = { source: this.#load(loading.signal), loading };
    const end = () => {
      attempt.loading = void 0;
    };
    attempt.source.then(end, end);
    return attempt;
  }
};

// js/preview/session.ts
var InvalidActiveError = class extends Error {
  report;
  constructor(report) {
    super("the active deployment is not a valid artifact");
    this.report = report;
  }
};
var ChangedFilesError = class extends Error {
  constructor() {
    super("its files changed after they were checked");
  }
};
function staleRole(error) {
  if (error instanceof ChangedFilesError) return "next";
  return error instanceof UnreadableError ? error.role : void 0;
}
var NO_OUTCOMES = { check: void 0, comparison: void 0, preflight: void 0 };
var STEPS = Object.keys(NO_OUTCOMES);
var done = (result) => ({ status: "done", result });
var Session = class {
  #engine;
  #observer;
  #state;
  #running;
  #pendingEvents = [];
  #isEmitting = false;
  #emittedDeployable = false;
  constructor(engine, settings, observer) {
    this.#engine = engine;
    this.#observer = observer;
    this.#state = { ...NO_OUTCOMES, artifact: void 0, active: void 0, settings, isAttached: false };
  }
  get state() {
    return this.#state;
  }
  load(given) {
    const artifact = new Upload(given, ownSource, this.#onListed("check"));
    this.#state.artifact?.interrupt();
    this.#update({ ...NO_OUTCOMES, artifact });
  }
  clear() {
    this.#state.artifact?.interrupt();
    this.#engine.stop();
    this.#update({ ...NO_OUTCOMES, artifact: void 0 });
  }
  /** What the host gave, only the host can replace or remove. */
  compareWith(given, givenBy) {
    if (givenBy === "user" && this.#state.active?.givenBy === "host") return;
    const own = (source) => source === null ? null : ownSource(source);
    const upload = given === null ? void 0 : new Upload(given, own, this.#onListed("comparison"));
    this.#state.active?.upload.interrupt();
    this.#update({ active: upload && { upload, givenBy }, comparison: void 0, preflight: void 0 });
  }
  configure(settings) {
    this.#update({ ...NO_OUTCOMES, settings });
  }
  cancel() {
    if (this.#running) this.#update(this.#interrupt("cancelled"));
  }
  retry() {
    const unfinished = STEPS.filter((step) => this.#state[step] && this.#state[step].status !== "done");
    this.#update(Object.fromEntries(unfinished.map((step) => [step, void 0])));
  }
  attach() {
    if (!this.#state.isAttached) this.#update({ isAttached: true });
  }
  detach() {
    this.#engine.stop();
    this.#update({ ...this.#interrupt("detached"), isAttached: false });
  }
  async pack() {
    const state = this.#state;
    const checked = resultOf(state.check);
    if (!checked || !isDeployable(state)) throw new DOMException("nothing deployable is on show", "InvalidStateError");
    try {
      const packed = await this.#engine.call({ name: "pack" }, { next: checked.source });
      if (this.#state !== state) throw new DOMException("the preview changed while it was packed", "AbortError");
      if (packed.hash !== checked.report.hash) throw new ChangedFilesError();
      return { ...packed, activeHash: resultOf(state.comparison)?.diff?.active?.hash ?? null };
    } catch (error) {
      if (this.#state === state && staleRole(error) === "next") this.#update(...this.#failure("check", error));
      throw error;
    }
  }
  #onListed(step) {
    return (files) => this.#observer.advance(step, { phase: "list", files });
  }
  #interrupt(status) {
    this.#state.artifact?.interrupt();
    this.#state.active?.upload.interrupt();
    return Object.fromEntries(dueSteps(this.#state).map((step) => [step, { status }]));
  }
  /** The only place where the state changes. If `changes` has a key for the running step, that run is aborted. */
  #update(...[changes, ...events]) {
    const hadReport = resultOf(this.#state.check) !== void 0;
    this.#state = { ...this.#state, ...changes };
    const [due] = dueSteps(this.#state);
    if (this.#running && (this.#running.step !== due || this.#running.step in changes)) {
      this.#running.work.abort();
      this.#running = void 0;
    }
    if (due && !this.#running) this.#run(due);
    this.#observer.show(this.#state);
    if (hadReport && !resultOf(this.#state.check)) this.#pendingEvents.push(["renox-reset", null]);
    this.#pendingEvents.push(...events);
    this.#emitPending();
  }
  /** One event at a time, so that when a listener calls back, the others still hear everything in order. */
  #emitPending() {
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    for (let event = this.#nextEvent(); event; event = this.#nextEvent()) this.#observer.emit(...event);
    this.#isEmitting = false;
  }
  #nextEvent() {
    const deployable = isDeployable(this.#state);
    if (this.#pendingEvents.length > 0 || deployable === this.#emittedDeployable) return this.#pendingEvents.shift();
    this.#emittedDeployable = deployable;
    return ["renox-deployable", { deployable }];
  }
  async #run(step) {
    const work = new AbortController();
    this.#running = { step, work };
    const [ended] = await Promise.allSettled([this.#perform(step, work.signal)]);
    if (work.signal.aborted) return;
    this.#update(...ended.status === "fulfilled" ? ended.value : this.#failure(step, ended.reason));
  }
  #failure(step, error) {
    const failed = { status: "failed", error };
    const event = ["renox-error", { error }];
    if (staleRole(error) === "next") return [{ ...NO_OUTCOMES, check: failed }, event];
    return [{ [step]: failed }, event];
  }
  async #perform(step, signal) {
    const { artifact, active, check, comparison, settings } = this.#state;
    const { options } = settings;
    const watch = ({ name }) => ({
      signal,
      onProgress: (progress) => this.#observer.advance(step, { ...progress, name })
    });
    const requireChecked = (hash) => {
      if (hash !== resultOf(check)?.report.hash) throw new ChangedFilesError();
    };
    const next = await artifact?.take(signal);
    if (!next) throw new Error("there is no artifact");
    signal.throwIfAborted();
    switch (step) {
      case "check": {
        const checked = await this.#engine.call({ name: "check", options }, { next }, watch(next));
        const { report, summary } = checked;
        return [{ check: done({ ...checked, source: next }) }, ["renox-report", { report, summary, source: next }]];
      }
      case "comparison": {
        if (active?.givenBy === "host") active.upload.forget();
        const source = await active?.upload.take(signal) ?? null;
        if (!resultOf(check)?.report.ok) return [{ comparison: done({ diff: void 0, active: source }) }];
        const call = { name: "compare", options, over: source ? "active" : "nothing" };
        const compared = await this.#engine.call(call, { next, active: source }, watch(source ?? next));
        requireChecked(compared.hash);
        if ("rejected" in compared) throw new InvalidActiveError(compared.rejected);
        const { diff } = compared;
        const changes = { comparison: done({ diff, active: source }) };
        if (!source || !diff.active) return [changes];
        return [changes, ["renox-diff", { diff: { ...diff, active: diff.active }, active: source, next }]];
      }
      case "preflight": {
        const source = resultOf(comparison)?.active ?? null;
        const over = source ? "active" : comparison ? "nothing" : "unknown";
        const call = { name: "preflight", options, over };
        const explained = await this.#engine.call(call, { next, active: source }, watch(next));
        requireChecked(explained.report.hash);
        return [{ preflight: done(explained) }];
      }
    }
  }
};

// js/generated/names.ts
var MAX_ARTIFACT_FILES = 1e4;

// js/preview/chosen.ts
function fromPickedFolder(picked) {
  const [name = ""] = picked[0]?.webkitRelativePath.split("/", 1) ?? [];
  return { name, files: picked.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]) };
}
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
  const entries = Array.from(transfer.items, (item2) => item2.webkitGetAsEntry()).filter((entry2) => entry2 !== null);
  if (entries.length > 1) return listing("", () => [entries]);
  const [entry] = entries;
  if (entry && isFolder(entry)) return listing(entry.name, () => batchesOf(entry));
  const [file] = transfer.files;
  return file && fromFile(file);
}
function takeDrops(place2, { onSource, isOpen = () => true, onHover }) {
  const claim = (event) => {
    const transfer = event.dataTransfer;
    const isMine = !event.defaultPrevented && transfer?.types.includes("Files") === true;
    onHover?.(isMine && isOpen() && event.type !== "drop");
    if (!isMine) return void 0;
    event.preventDefault();
    transfer.dropEffect = isOpen() ? "copy" : "none";
    return isOpen() ? transfer : void 0;
  };
  place2.addEventListener("dragenter", claim);
  place2.addEventListener("dragover", claim);
  place2.addEventListener("dragleave", () => onHover?.(false));
  place2.addEventListener("drop", (event) => {
    const transfer = claim(event);
    const source = transfer && fromDrop(transfer);
    if (source) onSource(source);
  });
}

// js/format/escape.ts
var INVISIBLE = /(?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
var UNSAFE = new RegExp(String.raw`${INVISIBLE.source}|(?<=##(?:vso)?)\[`, "gu");
var escaped = (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
function toJson(value) {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE,
    (character) => character === "\n" ? character : escaped(character)
  );
}

// js/preview/dom.ts
var AT_INVISIBLE = new RegExp(`(${INVISIBLE.source})`, "u");
function codePoint(character) {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
function visible(text, kept = "") {
  return text.split(AT_INVISIBLE).map(
    (part, index) => index % 2 === 0 || kept.includes(part) ? document.createTextNode(part) : h("span", { class: "invisible" }, document.createTextNode(codePoint(part)))
  );
}
function append(parent, child) {
  if (!child) return;
  if (typeof child === "string") for (const node of visible(child)) parent.append(node);
  else if (child instanceof Node) parent.append(child);
  else for (const item2 of child) append(parent, item2);
}
function fill(parent, ...children) {
  parent.replaceChildren();
  append(parent, children);
}
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== void 0 && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  append(element, children);
  return element;
}
function button(attributes, onClick, ...label) {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}
function code(...text) {
  return h("code", { translate: "no" }, text);
}

// js/preview/styles/base.css
var base_default = '/* The theme, and bare elements. Each private variable falls back from the public one that a page may set. */\n\n:host {\n  display: block;\n  container-type: inline-size;\n}\n\n:host([hidden]),\n.root [hidden][hidden] {\n  display: none;\n}\n\n.region {\n  display: contents;\n}\n\n.root {\n  --surface: var(--renox-surface, light-dark(#ffffff, #17181c));\n  --text: var(--renox-text, light-dark(#1a1c21, #ecedf0));\n  --muted: var(--renox-muted, light-dark(#5d6370, #9da3b0));\n  --border: var(--renox-border, light-dark(#e1e3e8, #2d3037));\n  --accent: var(--renox-accent, light-dark(#3d4fd1, #98a5ff));\n  --on-accent: var(--renox-on-accent, light-dark(#ffffff, #11131f));\n  --success: var(--renox-success, light-dark(#12703f, #5ed39a));\n  --warning: var(--renox-warning, light-dark(#8a5300, #f0b95c));\n  --danger: var(--renox-danger, light-dark(#bb2330, #ff8f8f));\n  --radius: var(--renox-radius, 12px);\n  --mono: var(--renox-font-mono, ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace);\n  --control-radius: calc(var(--radius) * 0.6);\n  --sunken: color-mix(in srgb, var(--text) 3.5%, var(--surface));\n  --edge: color-mix(in srgb, var(--text) 22%, var(--surface));\n  --gutter: 1.45em;\n\n  display: flex;\n  flex-direction: column;\n  gap: 1.15em;\n  position: relative;\n  color: var(--text);\n  font: 400 var(--renox-font-size, 0.875rem) / 1.5 var(--renox-font, Inter, system-ui, sans-serif);\n  text-align: start;\n  direction: ltr;\n}\n\n.neutral {\n  --tone: var(--muted);\n}\n.accent {\n  --tone: var(--accent);\n}\n.success {\n  --tone: var(--success);\n}\n.warning {\n  --tone: var(--warning);\n}\n.danger {\n  --tone: var(--danger);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  /* From a brighter tone, since one that is dark enough for text makes a muddy wash. */\n  --tint: color-mix(in srgb, oklch(from var(--tone) 0.72 calc(c * 1.3) h) 13%, var(--surface));\n}\n\n:where(h3, h4, h5, p, ul, dl, dd, pre) {\n  margin: 0;\n  padding: 0;\n  overflow-wrap: anywhere;\n}\n\n:where(h3, h4, h5, strong) {\n  font-size: 1em;\n  font-weight: 600;\n}\n\nul {\n  list-style: none;\n}\n\npre {\n  font: inherit;\n  tab-size: 4;\n  white-space: pre-wrap;\n}\n\ncode {\n  font-family: var(--mono);\n  font-size: 0.9em;\n  font-variant-ligatures: none;\n  /* A right-to-left name must not reorder the text around it, and its spaces count. */\n  unicode-bidi: isolate;\n  white-space: pre-wrap;\n  overflow-wrap: anywhere;\n}\n\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 2px;\n}\n\ninput,\nselect,\nbutton {\n  color: inherit;\n  font: inherit;\n}\n\ninput,\nselect {\n  height: 2.45em;\n  padding: 0 0.75em;\n  border: 1px solid var(--edge);\n  border-radius: var(--control-radius);\n  background: var(--surface);\n}\n\nselect {\n  appearance: none;\n  padding-right: 2em;\n  background:\n    linear-gradient(45deg, transparent 50%, var(--muted) 50%) right 1em center / 4px 4px no-repeat,\n    linear-gradient(135deg, var(--muted) 50%, transparent 50%) right calc(1em - 4px) center / 4px 4px no-repeat\n    var(--surface);\n}\n\n:is(input, select):focus-visible {\n  outline-offset: -1px;\n}\n\n::placeholder {\n  color: var(--muted);\n}\n\n.icon {\n  flex: none;\n  width: 1.2em;\n  height: 1.2em;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.7;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.muted {\n  color: var(--muted);\n  font-weight: 400;\n}\n\n.invisible {\n  margin: 0 0.1em;\n  padding: 0 0.25em;\n  border: 1px solid;\n  border-radius: 3px;\n  color: var(--warning);\n  font: 0.8em var(--mono);\n  white-space: nowrap;\n}\n\n.unseen {\n  position: absolute;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n\n@container (max-width: 40rem) {\n  .root {\n    --gutter: 1.05em;\n  }\n\n  /* Phones zoom in on a smaller field. */\n  input,\n  select {\n    font-size: max(1em, 16px);\n  }\n}\n';

// js/preview/styles/deployment.css
var deployment_default = '/* The panels under "What will be deployed". */\n\n.try {\n  display: grid;\n  grid-template-columns: auto 1fr;\n  gap: 0 0.55em;\n\n  .url {\n    font-family: var(--mono);\n  }\n}\n\n.answer {\n  display: flex;\n  grid-column: 1 / -1;\n  align-items: baseline;\n  gap: 0.7em;\n  overflow-wrap: anywhere;\n\n  &:not(:empty) {\n    margin-top: 0.7em;\n  }\n}\n\n.note {\n  display: block;\n  color: var(--muted);\n  font-size: 0.9em;\n}\n\n.excess {\n  color: var(--danger);\n}\n\n.chart > li {\n  display: grid;\n  grid-template-columns: 15em 1fr 11em;\n  gap: 0.3em 1.2em;\n  align-items: center;\n  padding: 0.35em 0;\n\n  .value {\n    font-variant-numeric: tabular-nums;\n    text-align: end;\n  }\n}\n\n.track {\n  display: flex;\n  height: 0.55em;\n  overflow: hidden;\n  border-radius: 1em;\n  background: color-mix(in srgb, var(--text) 7%, var(--surface));\n\n  .filled {\n    min-width: 3px;\n    background: var(--tone);\n  }\n}\n\n@media (forced-colors: active) {\n  .track,\n  progress {\n    outline: 1px solid;\n    forced-color-adjust: none;\n  }\n}\n\n@container (max-width: 40rem) {\n  .chart > li {\n    grid-template-columns: 1fr auto;\n  }\n\n  .track {\n    grid-area: 2 / 1 / auto / span 2;\n  }\n}\n';

// js/preview/styles/findings.css
var findings_default = "/* Violations, warnings, explanations and skipped checks. */\n\n.rule {\n  > header {\n    display: flex;\n    align-items: baseline;\n    justify-content: space-between;\n    gap: 1em;\n    padding: 0.85em var(--gutter);\n  }\n\n  > header > span {\n    flex: none;\n  }\n\n  h4 > .badge {\n    margin-right: 0.4em;\n  }\n\n  .pager {\n    padding-inline: var(--gutter);\n  }\n\n  > details {\n    border-top: 1px solid var(--border);\n  }\n\n  > details:not([open]) > summary {\n    color: var(--muted);\n  }\n}\n\n.finding {\n  display: grid;\n  gap: 0.5em;\n  padding: 1em var(--gutter);\n  border-top: 1px solid var(--border);\n}\n\n.reason {\n  font-weight: 500;\n}\n\n.place > code {\n  margin-right: 0.6em;\n}\n\n.excerpt {\n  display: flex;\n  align-items: baseline;\n  gap: 1.1em;\n  padding: 0.6em 0.95em;\n  border-radius: var(--control-radius);\n  background: var(--sunken);\n\n  .line {\n    flex: none;\n    color: var(--muted);\n    font: 0.9em var(--mono);\n    user-select: none;\n  }\n\n  mark {\n    border-bottom: 2px solid var(--tone);\n    background: var(--tint);\n    color: var(--tone);\n  }\n\n  /* A fault at the end of a line covers no text. */\n  mark:empty {\n    padding-left: 0.6em;\n  }\n}\n\n.aside {\n  display: flex;\n  align-items: baseline;\n  gap: 0.7em;\n\n  strong {\n    flex: none;\n    color: var(--muted);\n  }\n\n  &.help strong {\n    color: var(--accent);\n  }\n}\n\n.effects > li {\n  display: grid;\n  gap: 0.3em 0.6em;\n  align-items: baseline;\n  justify-items: start;\n  padding: 0.3em 0;\n}\n\n@container (min-width: 40rem) {\n  .effects > li {\n    grid-template-columns: 5.5em minmax(0, 1fr);\n\n    > :not(.badge) {\n      grid-column: 2;\n    }\n  }\n}\n\n.skipped > li {\n  display: grid;\n  grid-template-columns: minmax(3em, max-content) 1fr;\n  column-gap: 0.6em;\n  align-items: baseline;\n  justify-items: start;\n  padding: 0.25em 0;\n}\n\n.prose {\n  display: grid;\n  gap: 0.65em;\n  max-width: 52em;\n\n  h5 {\n    margin-top: 0.5em;\n  }\n\n  ul {\n    padding-left: 1.3em;\n    list-style: disc;\n  }\n\n  pre {\n    padding: 0.7em 0.95em;\n    border-radius: var(--control-radius);\n    background: var(--sunken);\n  }\n}\n";

// js/preview/styles/parts.css
var parts_default = '/* What views/parts.ts and views/tabs.ts build. */\n\n.card {\n  border: 1px solid var(--border);\n  border-radius: var(--radius);\n  background: var(--surface);\n\n  &.padded {\n    padding: var(--gutter);\n  }\n}\n\n.section {\n  display: grid;\n  gap: 0.85em;\n  margin-top: 1em;\n  scroll-margin-top: 1em;\n\n  > h3 {\n    font-size: 1.15em;\n    letter-spacing: -0.01em;\n  }\n}\n\n.groups {\n  display: grid;\n  gap: 1.9em;\n}\n\n.group > h4 {\n  margin-bottom: 0.6em;\n}\n\n.button {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  justify-content: center;\n  gap: 0.5em;\n  min-height: 2.45em;\n  padding: 0 0.95em;\n  border: 1px solid var(--edge);\n  border-radius: var(--control-radius);\n  background: var(--surface);\n  font-weight: 500;\n  white-space: nowrap;\n  cursor: pointer;\n\n  &:hover {\n    background: var(--sunken);\n  }\n\n  &.quiet {\n    min-height: 2em;\n    padding: 0 0.6em;\n    border-color: transparent;\n    background: none;\n    color: var(--muted);\n  }\n\n  &.quiet:hover {\n    color: var(--text);\n  }\n\n  &[aria-disabled="true"] {\n    opacity: 0.45;\n    cursor: default;\n  }\n}\n\n.link {\n  padding: 0;\n  border: 0;\n  background: none;\n  text-decoration: underline;\n  text-underline-offset: 0.2em;\n  cursor: pointer;\n}\n\n.badge {\n  display: inline-block;\n  flex: none;\n  padding: 0.1em 0.55em;\n  border-radius: calc(var(--radius) * 0.45);\n  background: var(--tint);\n  color: var(--tone);\n  font-size: 0.86em;\n  font-weight: 600;\n  white-space: nowrap;\n}\n\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.35em;\n}\n\n.chip {\n  padding: 0.05em 0.5em;\n  border-radius: calc(var(--radius) * 0.45);\n  background: var(--tint);\n\n  &:not(.neutral) {\n    color: var(--tone);\n  }\n\n  small {\n    font-weight: 600;\n  }\n}\n\n.notice {\n  display: flex;\n  gap: 0.7em;\n  padding: 0.85em var(--gutter);\n  border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--surface));\n  border-radius: var(--control-radius);\n  background: var(--tint);\n\n  .icon {\n    margin-top: 0.13em;\n    color: var(--tone);\n  }\n}\n\n.empty {\n  padding: 2em 0;\n  color: var(--muted);\n  text-align: center;\n}\n\n.group > .facts > div {\n  display: grid;\n  grid-template-columns: 16em 1fr;\n  gap: 0.2em 1em;\n  align-items: baseline;\n  padding: 0.5em 0;\n  border-top: 1px solid var(--border);\n}\n\ndt {\n  color: var(--muted);\n}\n\nsummary {\n  display: flex;\n  align-items: baseline;\n  gap: 0.8em;\n  padding: 0.75em var(--gutter);\n  border-radius: var(--radius);\n  font-weight: 500;\n  list-style: none;\n  cursor: pointer;\n\n  &::-webkit-details-marker {\n    display: none;\n  }\n\n  &::before {\n    content: "";\n    flex: none;\n    width: 0.4em;\n    height: 0.4em;\n    border: solid var(--muted);\n    border-width: 0 1.5px 1.5px 0;\n    translate: 0 -0.12em;\n    rotate: -45deg;\n  }\n\n  &:focus-visible {\n    outline-offset: -2px;\n  }\n\n  [open] > &::before {\n    rotate: 45deg;\n  }\n}\n\n.disclosed {\n  padding: 0 var(--gutter) 1.15em;\n}\n\n.tabs {\n  display: flex;\n  align-items: baseline;\n  gap: 0 1.6em;\n  padding: 0 var(--gutter);\n  overflow-x: auto;\n  box-shadow: inset 0 -1px var(--border);\n  scroll-padding-inline: var(--gutter);\n  scrollbar-width: thin;\n}\n\n.tab {\n  flex: none;\n  padding: 0.9em 0 0.8em;\n  outline-offset: -2px;\n  border: 0;\n  background: none;\n  color: var(--muted);\n  font-weight: 500;\n  cursor: pointer;\n\n  &:hover {\n    color: var(--text);\n  }\n\n  &[aria-selected="true"] {\n    padding-bottom: calc(0.8em - 2px);\n    border-bottom: 2px solid var(--accent);\n    color: var(--text);\n  }\n}\n\n.tab > .badge {\n  margin-block: -0.3em;\n}\n\n.panel {\n  padding: var(--gutter);\n  border-radius: 0 0 var(--radius) var(--radius);\n  outline-offset: -2px;\n}\n\n@container (max-width: 40rem) {\n  .group > .facts > div {\n    grid-template-columns: 1fr;\n  }\n}\n';

// js/preview/styles/report.css
var report_default = "/* The drop zones, the progress bar and the verdict. */\n\n.result {\n  display: grid;\n  align-content: start;\n  gap: 1.15em;\n  outline: none;\n}\n\n.intake {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 0.9em 1.1em;\n  padding: 0.9em var(--gutter);\n  border: 1px dashed var(--edge);\n  border-radius: var(--radius);\n\n  &.over {\n    border: 1px solid var(--accent);\n    background: color-mix(in srgb, var(--accent) 8%, var(--surface));\n  }\n\n  .prompt {\n    flex: 1 1 15em;\n  }\n\n  .title {\n    font-weight: 600;\n  }\n\n  .actions {\n    display: flex;\n    flex-wrap: wrap;\n    justify-content: center;\n    gap: 0.55em;\n  }\n}\n\n.emblem,\n.changes:has(> :empty) {\n  display: none;\n}\n\n.intake.next:not(.compact) {\n  flex-flow: column;\n  gap: 1.4em;\n  padding-block: 4.5em;\n  text-align: center;\n\n  &:not(.over) {\n    background: var(--surface);\n  }\n\n  .emblem {\n    display: flex;\n    padding: 0.55em;\n    border-radius: var(--radius);\n    background: color-mix(in srgb, var(--accent) 10%, var(--surface));\n    color: var(--accent);\n    font-size: 1.7em;\n  }\n\n  .prompt {\n    flex: none;\n    max-width: 26em;\n    text-wrap: balance;\n  }\n\n  .title {\n    margin-bottom: 0.2em;\n    font-size: 1.4em;\n    letter-spacing: -0.015em;\n  }\n\n  .primary {\n    border-color: var(--accent);\n    background: var(--accent);\n    color: var(--on-accent);\n  }\n\n  .primary:hover {\n    background: color-mix(in srgb, var(--accent) 88%, var(--text));\n  }\n}\n\n.working {\n  display: grid;\n  grid-template-columns: 1fr auto;\n  gap: 0.6em var(--gutter);\n  align-items: center;\n  font-variant-numeric: tabular-nums;\n\n  .button {\n    grid-area: 1 / 2 / span 2;\n  }\n}\n\nprogress {\n  appearance: none;\n  width: 100%;\n  height: 0.45em;\n  overflow: hidden;\n  border: 0;\n  border-radius: 1em;\n  background: var(--border);\n\n  &::-webkit-progress-bar {\n    background: none;\n  }\n\n  &::-webkit-progress-value {\n    background: var(--accent);\n  }\n\n  &::-moz-progress-bar {\n    background: var(--accent);\n  }\n\n  &:indeterminate {\n    background: linear-gradient(var(--accent), var(--accent)) 50% / 30% no-repeat var(--border);\n  }\n\n  &:indeterminate::-moz-progress-bar {\n    background: none;\n  }\n}\n\n@media (prefers-reduced-motion: no-preference) {\n  progress:indeterminate {\n    animation: sweep 1.3s ease-in-out infinite;\n  }\n}\n\n@keyframes sweep {\n  from {\n    background-position: -45%;\n  }\n  to {\n    background-position: 145%;\n  }\n}\n\n.verdict {\n  display: grid;\n  gap: 1.15em;\n  padding: var(--gutter);\n\n  /* The button keeps its place whatever the headline, so that a press which starts a check still lands on it. */\n  > header {\n    display: grid;\n    grid-template-columns: auto 1fr auto;\n    align-items: start;\n    gap: 1em;\n  }\n\n  > header > .button {\n    margin-top: 0.25em;\n  }\n\n  > header > .region > div {\n    align-self: center;\n  }\n\n  .retry {\n    justify-self: start;\n  }\n\n  h3 {\n    font-size: 1.5em;\n    line-height: 1.25;\n    letter-spacing: -0.02em;\n  }\n}\n\n.seal {\n  display: flex;\n  padding: 0.42em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--surface);\n  font-size: 1.45em;\n\n  .icon {\n    stroke-width: 2.6;\n  }\n}\n\n.hash {\n  display: grid;\n  grid-template-columns: auto 1fr auto;\n  gap: 0 1em;\n  align-items: center;\n  min-height: 2.9em;\n  padding: 0.4em 0.4em 0.4em 0.95em;\n  border-radius: var(--control-radius);\n  background: var(--sunken);\n\n  .label {\n    color: var(--muted);\n  }\n\n  code {\n    user-select: all;\n  }\n}\n\n.card > .facts,\n.verdict .facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.7em 3em;\n}\n\n@container (max-width: 40rem) {\n  .hash {\n    grid-template-columns: 1fr auto;\n    padding-bottom: 0.7em;\n\n    > :nth-child(2) {\n      grid-area: 2 / 1 / auto / span 2;\n    }\n  }\n\n  .card > .facts,\n  .verdict .facts {\n    column-gap: 1.8em;\n  }\n\n  .intake .actions,\n  .intake .button {\n    flex: 1 1 auto;\n  }\n\n  .verdict > header {\n    column-gap: 0.75em;\n\n    h3 {\n      font-size: 1.25em;\n    }\n\n    > .button {\n      padding: 0 0.6em;\n    }\n\n    .caption {\n      position: absolute;\n      width: 1px;\n      clip-path: inset(50%);\n      overflow: hidden;\n    }\n  }\n}\n";

// js/preview/styles/tables.css
var tables_default = "/* Tables, with their filter and their pager. */\n\n.toolbar {\n  display: flex;\n  align-items: center;\n  margin-bottom: 0.5em;\n\n  input {\n    flex: 0 1 20em;\n  }\n\n  > [role]:not(:empty) {\n    flex: none;\n    margin-left: 1em;\n  }\n}\n\n.top {\n  scroll-margin-top: 1em;\n}\n\n/* It stays on the screen beside a page that is taller, so that the keyboard's focus does too. */\n.pager {\n  position: sticky;\n  bottom: 0;\n  display: flex;\n  align-items: center;\n  gap: 0.5em;\n  padding-block: 0.7em;\n  border-top: 1px solid var(--border);\n  background: var(--surface);\n  font-variant-numeric: tabular-nums;\n\n  span {\n    margin-right: auto;\n  }\n}\n\ntable {\n  width: 100%;\n  border-collapse: collapse;\n  font: inherit;\n}\n\nth {\n  color: var(--muted);\n  font-weight: 500;\n  white-space: nowrap;\n}\n\nth,\ntd {\n  padding: 0.55em 1.3em 0.55em 0;\n  text-align: start;\n  vertical-align: baseline;\n  overflow-wrap: anywhere;\n\n  &:last-child {\n    padding-right: 0;\n  }\n\n  &.tight,\n  &.numeric {\n    width: 1%;\n    white-space: nowrap;\n  }\n\n  &.tight code {\n    white-space: nowrap;\n  }\n\n  &.whole code {\n    display: inline-block;\n    width: max-content;\n    max-width: 14em;\n  }\n\n  &.numeric {\n    font-variant-numeric: tabular-nums;\n    text-align: end;\n  }\n}\n\ntbody tr {\n  border-top: 1px solid var(--border);\n\n  &[aria-current] {\n    --wash: color-mix(in srgb, var(--accent) 8%, var(--surface));\n    background: var(--wash);\n    box-shadow:\n      -0.4em 0 var(--wash),\n      0.4em 0 var(--wash),\n      -0.6em 0 var(--accent);\n  }\n}\n\n@container (max-width: 40rem) {\n  .toolbar input {\n    flex-grow: 1;\n  }\n\n  /* With more than two columns, a row becomes a stack of labelled lines. */\n  table:has(th:nth-child(3)) {\n    thead {\n      display: none;\n    }\n\n    tr {\n      display: grid;\n      gap: 0.2em;\n      padding: 0.7em 0;\n    }\n\n    td {\n      display: grid;\n      grid-template-columns: 6.5em 1fr;\n      align-items: baseline;\n      justify-items: start;\n      width: auto;\n      padding: 0;\n    }\n\n    td code {\n      max-width: 100%;\n    }\n\n    td:empty {\n      display: none;\n    }\n\n    td::before {\n      content: attr(data-label);\n      color: var(--muted);\n    }\n  }\n}\n";

// js/preview/views/help.ts
var REWORDINGS = [
  [/(, and| or check with) --unsealed.*/, ", then choose the sealed folder"],
  [/; --active would confine/, "; a comparison with the active deployment would confine"],
  [/; to deploy it unchecked, allow ".*/, ""],
  [/^if it is no secret, allow ".*"; (?=if it is one)/, "if it is no secret, this warning stops nothing; "],
  [/; if it is no secret, allow ".*/, ""],
  [/^`renox-artifact pack` writes no entries for folders/, "this page sends no entries for folders, but tar would"]
];
function helpOf({ help }) {
  return help && REWORDINGS.reduce((text, [ofCommand, ofPage]) => text.replace(ofCommand, ofPage), help);
}

// js/preview/views/markdown.ts
function inline(text) {
  return text.replaceAll(/\s*\n\s*/g, " ").split(/`([^`]+)`/).map((part, index) => index % 2 === 0 ? part : code(part));
}
function block(text) {
  if (text.startsWith("## ")) return h("h5", {}, inline(text.slice("## ".length)));
  if (!text.startsWith("- ")) return h("p", {}, inline(text));
  const items = text.split(/^- /m).slice(1);
  return h(
    "ul",
    {},
    items.map((item2) => h("li", {}, inline(item2.trim())))
  );
}
function prose(text) {
  return text.split(/\n{2,}|(?<=^## .*)\n/m).map((part) => part.trim()).filter(Boolean).map(block);
}
function markdown(text) {
  const parts = text.split(/^```.*\n([\s\S]*?)\n```$/m);
  return h(
    "div",
    { class: "prose" },
    parts.map((part, index) => index % 2 === 0 ? prose(part) : h("pre", {}, code(visible(part, "\n	"))))
  );
}

// js/preview/icons.ts
var SVG = "http://www.w3.org/2000/svg";
var PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M7 7l10 10M17 7L7 17",
  dots: "M6 12v.1M12 12v.1M18 12v.1",
  exclamation: "M12 6v7.5M12 18v.1",
  retry: "M19 12a7 7 0 11-2.05-4.95L19 9M19 4.5V9h-4.5",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  folder: "M3 6.5a1 1 0 011-1h5l2 2.5h9a1 1 0 011 1v9a1 1 0 01-1 1H4a1 1 0 01-1-1z",
  archive: "M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5"
};
function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

// js/preview/views/parts.ts
var CHIPS_AT_FIRST = 24;
function badge(text, tone = "neutral") {
  return h("span", { class: `badge ${tone}` }, text);
}
function muted(...text) {
  return h("span", { class: "muted" }, text);
}
function empty(text) {
  return h("p", { class: "empty" }, text);
}
function section(part, heading, ...body) {
  const title = h("h3", {}, heading);
  return h("section", { class: "section", part, "aria-label": title.textContent }, title, body);
}
function group(heading, ...body) {
  return h("div", { class: "group" }, h("h4", {}, heading), body);
}
function facts(rows) {
  return h(
    "dl",
    { class: "facts" },
    rows.map(([term, value]) => value && h("div", {}, h("dt", {}, term), h("dd", {}, value)))
  );
}
function chips(values) {
  if (values.length === 0) return muted("None");
  const chip = (value) => h("li", { class: "chip neutral" }, code(value));
  const list2 = h("ul", { class: "chips", tabindex: -1 }, values.slice(0, CHIPS_AT_FIRST).map(chip));
  if (values.length > CHIPS_AT_FIRST) {
    const showAll = () => {
      fill(list2, values.map(chip));
      list2.focus();
    };
    list2.append(h("li", {}, button({ class: "link" }, showAll, `Show all ${grouped(values.length)}`)));
  }
  return list2;
}
function disclosure(summary, body) {
  const details = h("details", {}, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", { class: "disclosed" }, body())), { once: true });
  return details;
}
function paged(label, items, perPage, draw, shown) {
  const position2 = shown === void 0 ? 0 : Math.max(0, items.indexOf(shown));
  let start = position2 - position2 % perPage;
  const body = h("div", {}, draw(items.slice(start, start + perPage)));
  if (items.length <= perPage) return body;
  const top = h("div", { class: "top" });
  const range = h("span", { class: "muted", role: "status" });
  const previous = button({}, () => turnTo(start - perPage), "Previous");
  const next = button({}, () => turnTo(start + perPage), "Next");
  const pager = h("div", { class: "pager", role: "group", "aria-label": `Pages of ${label}` }, range, previous, next);
  function describe() {
    const end = Math.min(start + perPage, items.length);
    const upTo = (index) => total(items.slice(0, index));
    fill(range, `${grouped(upTo(start) + 1)}\u2013${grouped(upTo(end))} of ${grouped(upTo(items.length))}`);
    previous.setAttribute("aria-disabled", String(start === 0));
    next.setAttribute("aria-disabled", String(end === items.length));
  }
  function turnTo(first) {
    if (first < 0 || first >= items.length) return;
    start = first;
    fill(body, draw(items.slice(start, start + perPage)));
    describe();
    for (const edge of [pager, top]) edge.scrollIntoView({ block: "nearest" });
  }
  describe();
  return h("div", {}, top, body, pager);
}
function notice(tone, title, ...body) {
  return h("div", { class: `notice ${tone}` }, icon("warning"), h("p", {}, h("strong", {}, title), " ", body));
}

// js/preview/views/findings.ts
var FINDINGS_PER_PAGE = 5;
var HEADINGS = {
  upload: "Refused at upload",
  activation: "Fails at activation",
  request: "Fails on a visitor's request"
};
function position({ path, line, column }) {
  return [path, line, column].filter((part) => part !== void 0).join(":");
}
function place(finding) {
  const { path, module: module2, field, source } = finding;
  if (path === void 0 && !field) return void 0;
  const inArtifact = position({ ...finding, ...module2 !== void 0 && { path: module2 } });
  const built = [inArtifact && code(inArtifact), module2 !== void 0 && [" in ", code(path)]];
  const where = source ? [code(position(source)), " ", muted("built as ", built)] : built;
  return h("p", { class: "place" }, where, " ", field && muted(code(field)));
}
function excerpt({ excerpt: excerpt2, span, line }) {
  if (excerpt2 === void 0) return void 0;
  const characters = Array.from(excerpt2);
  const cut = (from, to) => visible(characters.slice(from, to).join(""), "	");
  const { start, length } = span ?? { start: characters.length, length: 0 };
  const indent = Math.min(start, excerpt2.search(/[^ \t]|$/));
  return h(
    "pre",
    { class: "excerpt" },
    line !== void 0 && h("span", { class: "line", "aria-hidden": "true" }, String(line)),
    code(cut(indent, start), span && h("mark", {}, cut(start, start + length)), cut(start + length))
  );
}
function note(kind, label, text) {
  return text && h("p", { class: `aside ${kind}` }, h("strong", {}, label), " ", h("span", {}, text));
}
function routesNote({ routes = [] }) {
  return note("routes", "Routes", routes.length > 0 && routes.map((route, index) => [index > 0 && ", ", code(route)]));
}
function item(finding) {
  const help = helpOf(finding);
  return h(
    "li",
    { class: "finding" },
    h("p", { class: "reason" }, finding.reason),
    place(finding),
    // A template's source has no excerpt, so the compiled line stands in.
    excerpt(finding.source?.excerpt === void 0 ? finding : finding.source),
    routesNote(finding),
    note("help", "Help", help && inline(help))
  );
}
function ruleCard(rule, findings, tone, explanation) {
  return h(
    "article",
    { class: `card rule ${tone}` },
    h(
      "header",
      {},
      h("h4", {}, badge(rule, tone), " ", explanation?.title),
      muted(counted(total(findings), "finding"))
    ),
    paged(`${rule} findings`, findings, FINDINGS_PER_PAGE, (page) => h("ul", {}, page.map(item))),
    explanation && disclosure(`About rule ${rule}`, () => markdown(explanation.text))
  );
}
function byRule(findings, tone, explanations) {
  const groups = new Map(findings.map(({ rule }) => [rule, []]));
  for (const finding of findings) groups.get(finding.rule)?.push(finding);
  return Array.from(groups, ([rule, ofRule]) => ruleCard(rule, ofRule, tone, explanations.get(rule)));
}
function findingsView({ report: { violations, warnings }, explanations }) {
  const list2 = (part, heading, findings, tone) => findings.length > 0 && section(part, [heading, " ", muted(grouped(total(findings)))], byRule(findings, tone, explanations));
  const strikingAt = (moment) => violations.filter((violation) => momentOf(violation) === moment);
  return [
    MOMENTS.map((moment) => list2("violations", HEADINGS[moment], strikingAt(moment), "danger")),
    list2("warnings", "Warnings", warnings, "warning")
  ];
}

// js/format/words.ts
function isOverCap({ hash, violations }) {
  return hash === null && violations.some(({ rule }) => ["T2", "T3", "T5", "V5"].includes(rule));
}

// js/preview/views/wording.ts
var failure = (text) => ({ text, tone: "danger", icon: "cross" });
var CHECKING = { text: "Checking the artifact", tone: "neutral", icon: "dots" };
var HEADLINES = {
  nothing: { ...CHECKING, text: "" },
  pending: { ...CHECKING, text: "Valid artifact" },
  rejected: failure("Artifact rejected"),
  upload: failure("The upload will be refused"),
  activation: failure("Activation will fail"),
  request: failure("Visitors will get errors"),
  blocked: failure("The deployment is blocked"),
  unfinished: { text: "Not ready to deploy", tone: "warning", icon: "exclamation" },
  passed: { text: "Ready to deploy", tone: "success", icon: "check" }
};
var STEP_NAMES = {
  check: "The check",
  preflight: "Preflight",
  comparison: "The comparison with the active deployment"
};
var FAILURES = {
  check: "The artifact could not be checked:",
  preflight: "Preflight could not run:",
  comparison: "The active deployment could not be compared:"
};
function headline(state) {
  const verdict = verdictOf(state);
  if (verdict === "pending" && !state.check) return CHECKING;
  if (verdict === "passed" && !state.settings.runsPreflight) return { ...HEADLINES.pending, icon: "check" };
  return HEADLINES[verdict];
}
function tally({ violations, warnings }) {
  const broken = violations.length > 0 ? counted(total(violations), "violation") : "No violations";
  return `${broken}, ${warnings.length > 0 ? counted(total(warnings), "warning") : "no warnings"}`;
}
function diffTally({ changes }) {
  if (changes.length === 0) return "no changes";
  const atLevel = (level) => total(changes.filter((change) => change.level === level));
  const notable = ["blocking", "flagged"].filter(atLevel).map((level) => `${grouped(atLevel(level))} ${level}`);
  return [counted(total(changes), "change"), ...notable].join(", ");
}
function found(state, report) {
  const isFinal = report === finalReport(state);
  if (!report.ok) return isFinal ? tally(report) : `${tally(report)} so far`;
  if (verdictOf(state) === "blocked") return "A change from the active deployment blocks it";
  return isFinal ? tally(report) : "The contract accepts it";
}
function outstanding(state) {
  const [due] = dueSteps(state);
  if (due) return `${STEP_NAMES[due]} is running.`;
  if (!state.settings.runsPreflight) return "Preflight is off.";
  return !finalReport(state) && "Preflight has not finished.";
}
function subline(state) {
  const report = findingsOf(state)?.report;
  if (!report) return "";
  const rest = outstanding(state);
  return rest ? `${found(state, report)}. ${rest}` : found(state, report);
}
function activeCodeFindings({ preflight }) {
  return resultOf(preflight)?.report.warnings.filter(({ id }) => id === "breaks-active-code") ?? [];
}
function whyUnfinished([step, outcome2]) {
  if (outcome2.status === "cancelled") return [`${STEP_NAMES[step]} was cancelled.`, ""];
  if (outcome2.status !== "failed") return [`${STEP_NAMES[step]} was stopped`, "when the preview left the page."];
  if (!(outcome2.error instanceof InvalidActiveError)) return [FAILURES[step], messageOf(outcome2.error)];
  const { report } = outcome2.error;
  const [first] = report.violations;
  const example = first ? ` The first is ${first.rule}${first.path ? ` in ${first.path}` : ""}: ${first.reason}` : "";
  return ["The active deployment is not a valid artifact.", `${tally(report)}.${example}`];
}
function isEmptyFolder(source) {
  return "files" in source && Array.from(source.files).length === 0;
}
function adviceOnChoice({ check }) {
  const checked = resultOf(check);
  if (!checked || checked.report.ok) return void 0;
  const { source, report } = checked;
  if (isEmptyFolder(source)) return ["The folder is empty.", "Build the app, then choose the build's folder."];
  if ("tarball" in source && source.name.endsWith(".json") && report.hash === null) {
    return [
      `${source.name} alone is not an artifact.`,
      "Choose the folder that holds it, or a tarball of that folder."
    ];
  }
  if ("tarball" in source && isOverCap(report)) {
    return [
      "The tarball was not read past the cap.",
      "To see what takes the room, choose the folder that it was made of."
    ];
  }
  return void 0;
}

// js/preview/views/effects.ts
var EFFECTS_PER_PAGE = 10;
var TONES = { blocking: "danger", flagged: "warning", listed: "neutral" };
var levelBadge = ({ level }) => badge(level, TONES[level]);
var isAboutData = ({ kind }) => /^(migration|data|table|columns?|unique-key|trigger)-/.test(kind);
function list(label, items, draw) {
  const row = (item2) => h("li", {}, draw(item2));
  return paged(label, items, EFFECTS_PER_PAGE, (page) => h("ul", { class: "effects" }, page.map(row)));
}
function changeRow(change) {
  const { message, path } = change;
  const cause = path !== void 0 && !message.includes(path) && [" ", muted(code(path))];
  return [levelBadge(change), " ", h("p", {}, message, cause)];
}
function findingRow(finding) {
  return [badge("warning", "warning"), " ", h("p", {}, finding.reason), routesNote(finding)];
}
function migrationWarnings(state) {
  const warnings = resultOf(state.preflight)?.report.warnings ?? [];
  const aboutCode = activeCodeFindings(state);
  return warnings.filter((warning) => warning.path?.startsWith("migrations/") && !aboutCode.includes(warning));
}
function dataView({ changes }, state) {
  const effects = [...migrationWarnings(state), ...changes.filter(isAboutData)];
  if (effects.length === 0)
    return h("p", { class: "muted" }, "The migrations are the same, so the data stays as it is.");
  return list("effects on the data", effects, (effect) => "level" in effect ? changeRow(effect) : findingRow(effect));
}
function activeCodeView(state) {
  const report = resultOf(state.preflight)?.report;
  if (!report) return h("p", { class: "muted" }, "Only preflight can tell, and it has not run to its end.");
  const broken = activeCodeFindings(state);
  const gaps = report.skipped.filter(({ rule, option }) => rule === "P8" && option === void 0);
  return [
    broken.length > 0 ? list("broken statements", broken, findingRow) : h("p", { class: "muted" }, "The new migrations break none of its statements that preflight could try."),
    gaps.map(({ reason }) => h("p", { class: "note" }, `Skipped: ${reason}`))
  ];
}
function effectsView(diff, state) {
  const migrates = diff.changes.some(({ kind }) => kind === "migration-added");
  return [
    group("The data", dataView(diff, state)),
    diff.active && migrates && group("The code that still serves", activeCodeView(state))
  ];
}

// js/preview/views/intake.ts
function picker(kind, style, onFiles) {
  const input = h("input", { type: "file", hidden: true, webkitdirectory: kind === "folder" });
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? []);
    input.value = "";
    onFiles(files);
  });
  const label = [icon(kind === "folder" ? "folder" : "archive"), `Choose ${kind}`];
  return [button({ class: style }, () => input.click(), label), input];
}
function openPicker(root, role, kind) {
  const input = kind === "folder" ? "input[webkitdirectory]" : "input:not([webkitdirectory])";
  root.querySelector(`.intake.${role} ${input}`)?.click();
}
function intake(role, { title, hint, extra }, onSource) {
  const id = `${role}-prompt`;
  const isMain = role === "next";
  return h(
    "div",
    { class: `intake ${role}`, part: isMain ? "intake" : "active-intake", role: "group", "aria-labelledby": id },
    isMain && h("span", { class: "emblem" }, icon("box")),
    h("div", { class: "prompt" }, h("p", { id, class: "title" }, title), h("p", { class: "muted" }, hint)),
    extra,
    h(
      "div",
      { class: "actions" },
      picker("folder", isMain ? "button primary" : "button", (files) => onSource(fromPickedFolder(files))),
      picker("tarball", "button", ([file]) => file && onSource(fromFile(file)))
    )
  );
}

// js/preview/views/progress.ts
var ProgressView = class {
  root;
  #bar;
  #stage = h("strong");
  #detail = h("span", { class: "muted" });
  constructor(label, onCancel) {
    this.#bar = h("progress", { "aria-label": label });
    const text = h("p", {}, this.#stage, " ", this.#detail);
    this.root = h("div", { class: "working", part: "progress" }, text, this.#bar, button({}, onCancel, "Cancel"));
  }
  start(stage) {
    this.#show(stage, "");
    return this.root;
  }
  advance(activity, checking = "Checking") {
    const files = counted(activity.files, "file");
    if (activity.phase === "list") {
      this.#show("Listing", files);
    } else if (activity.phase === "check") {
      this.#show(`${checking} ${activity.name}`, `${files}, ${size2(activity.bytes)}`);
    } else {
      const { name, bytes, totalBytes } = activity;
      const read = totalBytes ? `${size2(bytes)} of ${size2(totalBytes)}` : size2(bytes);
      this.#show(`Reading ${name}`, `${files}, ${read}`, totalBytes ? bytes / totalBytes : void 0);
    }
  }
  #show(stage, detail2, fraction) {
    fill(this.#stage, stage);
    fill(this.#detail, detail2);
    if (fraction === void 0) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }
};

// js/preview/views/region.ts
var Region = class {
  root = h("div", { class: "region" });
  #inputs = [];
  show(inputs, draw) {
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    fill(this.root, draw());
  }
};

// js/preview/views/table.ts
var ROWS_PER_PAGE = 20;
function table(label, columns, rows, marked) {
  const heading = (column) => h("th", { scope: "col", class: column.fit }, column.heading);
  const line = (row) => h(
    "tr",
    { "aria-current": row === marked && "true" },
    columns.map(({ heading: heading2, cell, fit }) => h("td", { class: fit, "data-label": heading2 }, cell(row)))
  );
  const draw = (page) => h(
    "table",
    { "aria-label": label },
    h("thead", {}, h("tr", {}, columns.map(heading))),
    h("tbody", {}, page.map(line))
  );
  return paged(label.toLowerCase(), rows, ROWS_PER_PAGE, draw, marked);
}
function filteredTable(label, columns, rows, filters) {
  const noun = label.toLowerCase();
  const prompt = `Filter ${noun}`;
  const input = h("input", { type: "search", placeholder: prompt, "aria-label": prompt, spellcheck: "false" });
  input.value = filters.get(label) ?? "";
  const status = h("span", { class: "muted", role: "status" });
  const result = h("div");
  const textOf = (row) => columns.map(({ cell }) => h("td", {}, cell(row)).textContent).join(" ");
  let texts;
  let marked;
  function draw() {
    filters.set(label, input.value);
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length > 0) texts ??= rows.map((row) => textOf(row).toLowerCase());
    const kept = rows.filter((_, index) => words.every((word) => texts?.[index]?.includes(word)));
    fill(status, words.length > 0 && `${grouped(total(kept))} of ${grouped(total(rows))} ${noun}`);
    fill(result, kept.length > 0 ? table(label, columns, kept, marked) : empty(`No ${noun} match.`));
  }
  input.addEventListener("input", draw);
  draw();
  return {
    root: h("div", {}, h("div", { class: "toolbar" }, input, status), result),
    mark(row) {
      if (row === marked) return;
      marked = row;
      draw();
    }
  };
}

// js/preview/views/changes.ts
var COLUMNS = [
  { heading: "Level", fit: "tight", cell: levelBadge },
  { heading: "Change", cell: ({ message }) => message }
];
function sidesView({ active, next }, source) {
  const both = (show) => [active && muted(show(active), " \u2192 "), show(next)];
  return facts([
    ["Active deployment", source ? h("bdi", {}, source.name) : "None: this is the first"],
    ["Hash", both(({ hash }) => code(hash.slice(0, 12)))],
    ["Files", both(({ fileCount }) => grouped(fileCount))],
    ["Size", both(({ sizeBytes }) => size2(sizeBytes))]
  ]);
}
var ChangesSection = class {
  root;
  progress;
  #result = new Region();
  /** A region of its own, since preflight adds to it while the user may be typing in the table's filter. */
  #effects = new Region();
  #filters;
  #intake;
  #stop;
  /** Whether the user has chosen an active deployment, and not yet seen the outcome. */
  #isAwaited = false;
  constructor({ compareWith, cancel }, filters) {
    this.#filters = filters;
    const onSource = (source) => {
      this.#isAwaited = true;
      compareWith(source);
    };
    this.progress = new ProgressView("Comparing with the active deployment", cancel);
    this.#stop = button({ class: "button quiet" }, () => compareWith(null), "Stop comparing");
    const invitation = { title: "Drop the active deployment", hint: "See what this artifact would change." };
    this.#intake = intake("active", { ...invitation, extra: this.#stop }, onSource);
    const result = h("div", { class: "changes" }, this.#result.root);
    this.root = section("changes", "Changes from the active deployment", this.#intake, result);
    this.root.tabIndex = -1;
    takeDrops(this.root, {
      onSource,
      isOpen: () => !this.#intake.hidden,
      onHover: (isOver2) => this.#intake.classList.toggle("over", isOver2)
    });
  }
  show(state) {
    const { active, comparison } = state;
    const diff = resultOf(comparison)?.diff;
    const isDue = dueSteps(state).includes("comparison");
    this.root.hidden = resultOf(state.check)?.report.ok !== true;
    this.#intake.hidden = active?.givenBy === "host";
    this.#stop.hidden = !active;
    this.#result.show([comparison, isDue, active], () => {
      const card = (view) => h("div", { class: "card padded groups" }, view);
      if (!comparison) return isDue && card(this.progress.start("Opening the active deployment"));
      if (comparison.status !== "done") return notice("warning", ...whyUnfinished(["comparison", comparison]));
      if (!diff) return void 0;
      const sides = sidesView(diff, comparison.result.active);
      if (diff.changes.length === 0) return card([sides, empty("Nothing changes.")]);
      const table2 = filteredTable("Changes", COLUMNS, diff.changes, this.#filters);
      return card([sides, this.#effects.root, group("All changes", table2.root)]);
    });
    this.#effects.show([diff, state.preflight], () => diff && effectsView(diff, state));
    if (this.#isAwaited && comparison) this.root.scrollIntoView({ block: "start" });
    this.#isAwaited &&= isDue;
  }
  reveal = () => {
    this.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "start" });
  };
};

// js/preview/views/modules.ts
var MODULES_PER_PAGE = 8;
var ifAny = (values) => values.length > 0 && chips(values);
function moduleView(module2) {
  const { network, secrets, tables, slots, hooks, roles } = module2.permissions;
  const isolation = module2.isolation === "isolate" ? "own isolate" : "shares the app's isolate";
  return group(
    [module2.name, " ", muted(module2.version), " ", badge(isolation)],
    facts([
      ["Source", code(module2.source)],
      ["Mounted at", code(module2.mount)],
      ["Depends on", ifAny(module2.dependencies)],
      ["Network", chips(network)],
      ["Secrets", chips(secrets)],
      ["Tables", tables && chips([tables])],
      ["Slots", ifAny(slots)],
      ["Hooks", ifAny(hooks)],
      ["Roles", ifAny(roles)],
      ["Overridden templates", ifAny(module2.overrides)]
    ])
  );
}
function modulesView({ network, secrets }, modules) {
  return [
    group(
      "The app",
      facts([
        ["Network", chips(network)],
        ["Secrets", chips(secrets)],
        ["Modules", modules.length === 0 && muted("None")]
      ])
    ),
    modules.length > 0 && paged("modules", modules, MODULES_PER_PAGE, (page) => h("div", { class: "groups" }, page.map(moduleView)))
  ];
}

// js/preview/views/try-url.ts
var HOST = /^(localhost|([\w-]+\.)+[a-z]{2,}|\d+(\.\d+){3})(:\d+|\/)/i;
var METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
function routed(decision) {
  if (!decision.route) return "the app's MCP endpoint";
  const { route, params, action } = decision;
  const values = Object.entries(params).map(([name, value]) => [", ", code(`${name} = ${JSON.stringify(value)}`)]);
  return [
    `${route.kind} `,
    "path" in route && code(route.path),
    values,
    route.module && [", handled by ", code(route.module)],
    "export" in route && [" ", code(route.export)],
    action !== void 0 && [", action ", code(action)],
    "guard" in route && route.guard && [", if allowed ", code(route.guard.action)]
  ];
}
function outcome(matched, address) {
  if ("file" in matched) {
    const { file } = matched;
    return [200, ["static file ", code(file.path), muted(` ${file.content_type}, ${size2(file.size)}`)]];
  }
  if ("page" in matched) {
    const actions = (matched.page.actions ?? []).map((action, index) => [index > 0 && ", ", code(`?/${action}`)]);
    return [404, ["page ", code(matched.page.path), " has no such action; it has ", actions]];
  }
  const { decision } = matched;
  switch (decision.status) {
    case 200:
      return [200, routed(decision)];
    case 308:
      return [308, ["redirects to ", code(decision.location)]];
    case 405:
      return [405, ["this path allows only ", code(decision.allow.join(", "))]];
    case 404:
      return [404, ["no route or static file matches ", code(address)]];
  }
}
function answer(matched, address) {
  const [status, text] = outcome(matched, address);
  const tone = status === 200 ? "success" : status === 308 ? "neutral" : "danger";
  return [badge(String(status), tone), " ", h("span", {}, text)];
}
function routeOf(matched) {
  if ("page" in matched) return matched.page;
  return "decision" in matched && matched.decision.status === 200 ? matched.decision.route : void 0;
}
function target(typed) {
  const address = HOST.test(typed) ? `//${typed}` : typed;
  const base = "https://app.invalid/";
  if (!URL.canParse(address, base)) return typed;
  const { pathname, search } = new URL(address, base);
  return pathname + search;
}
function tryUrlView(tried, match, mark) {
  const method = h(
    "select",
    { "aria-label": "Method" },
    METHODS.map((name) => h("option", { selected: name === tried.method }, name))
  );
  const url = h("input", {
    type: "text",
    class: "url",
    inputmode: "url",
    "aria-label": "URL to try",
    placeholder: "/path?query",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false"
  });
  url.value = tried.url;
  const output = h("output", { class: "answer" });
  let latest = 0;
  const update = async () => {
    const turn = ++latest;
    Object.assign(tried, { method: method.value, url: url.value });
    const typed = url.value.trim();
    const address = target(typed);
    const [asked] = await Promise.allSettled([typed ? match(method.value, address) : void 0]);
    if (turn !== latest) return;
    const matched = asked.status === "fulfilled" ? asked.value : void 0;
    fill(output, asked.status === "rejected" ? muted(messageOf(asked.reason)) : matched && answer(matched, address));
    mark(matched && routeOf(matched));
  };
  update();
  method.addEventListener("change", update);
  url.addEventListener("input", update);
  return h("div", { class: "try" }, method, url, output);
}

// js/preview/views/routes.ts
function detail({ actions, description, confirm, provider }) {
  const notes = [actions && `actions: ${actions.join(", ")}`, description, confirm && "asks to confirm", provider];
  const text = notes.filter(Boolean).join(" \xB7 ");
  return text && h("span", { class: "note" }, text);
}
var COLUMNS2 = [
  { heading: "Kind", fit: "tight", cell: ({ kind }) => badge(kind) },
  { heading: "Methods", fit: "tight", cell: ({ methods }) => methods.length > 0 && muted(code(methods.join(" "))) },
  { heading: "Route", cell: (route) => h("div", {}, code(route.path ?? route.name), detail(route)) },
  { heading: "Handler", cell: ({ module: module2, template }) => muted(code(module2 ?? template)) },
  { heading: "Guard", fit: "whole", cell: ({ guard }) => guard && code(guard.action) }
];
function isSummaryOf(route, { kind, path, methods }) {
  const hasMethod = route.kind !== "function" || methods.includes(route.method);
  return route.kind === kind && "path" in route && route.path === path && hasMethod;
}
function routesView(routes, filters, tried, match) {
  const table2 = filteredTable("Routes", COLUMNS2, routes, filters);
  const mark = (route) => table2.mark(route && routes.find((row) => isSummaryOf(route, row)));
  return [group("Try a URL", tryUrlView(tried, match, mark)), table2.root];
}

// js/preview/views/security.ts
var RATE_COLUMNS = [
  { heading: "Route", cell: ({ method, path }) => code(`${method} ${path}`) },
  { heading: "Limit", cell: (limit) => `${counted(limit.requests, "request")} in ${grouped(limit.window_s)} s` },
  { heading: "Counted by", cell: ({ key }) => key }
];
function unsafeSources({ cspDirectives }) {
  return cspDirectives.flatMap(
    ({ name, sources }) => sources.filter(({ unsafe }) => unsafe).map(({ value }) => `${name} ${value}`)
  );
}
function directiveRow({ name, sources }) {
  const items = sources.map(({ value, added, unsafe }) => {
    const mark = unsafe ? "unsafe" : added && "added";
    const tone = unsafe ? "warning" : added ? "accent" : "neutral";
    return h("li", { class: `chip ${tone}` }, code(value), mark && [" ", h("small", {}, mark)]);
  });
  return [code(name), items.length > 0 ? h("ul", { class: "chips" }, items) : muted("On")];
}
function corsView({ origins, methods, headers, credentials, max_age_s }) {
  if (origins.length === 0) return h("p", { class: "muted" }, "No other origin may call the app from a browser.");
  return facts([
    ["Origins", chips(origins)],
    ["Methods", chips(methods)],
    ["Request headers", chips(headers)],
    ["Cookies", credentials ? "Allowed" : "Not allowed"],
    ["Preflight kept for", `${grouped(max_age_s)} s`]
  ]);
}
function securityView(settings) {
  const { security, limits, tier } = settings;
  const unsafe = unsafeSources(settings).map((source, index) => [index > 0 && ", ", code(source)]);
  const headers = Object.entries(settings.responseHeaders).filter(
    ([name]) => !name.startsWith("Content-Security-Policy")
  );
  return [
    unsafe.length > 0 && notice("warning", "The policy lets injected markup take effect:", unsafe),
    group(
      ["Content Security Policy", security.csp.report_only && [" ", badge("report only, not enforced", "warning")]],
      facts(settings.cspDirectives.map(directiveRow))
    ),
    group("Other response headers", facts(headers.map(([name, value]) => [code(name), code(value)]))),
    group("Cross-origin requests", corsView(security.cors)),
    security.ratelimit.length > 0 && group("Rate limits", table("Rate limits", RATE_COLUMNS, security.ratelimit)),
    group(
      `Limits on the ${tier} tier`,
      facts([
        ["CPU time", `${grouped(limits.cpu_ms)} ms a request`],
        ["Elapsed time", `${grouped(limits.wall_ms)} ms a request`],
        ["Memory", `${grouped(limits.memory_mb)} MB`],
        ["Requests in flight", grouped(limits.concurrency)]
      ])
    )
  ];
}

// js/preview/views/sizes.ts
var NEARLY_FULL = 0.8;
var FOLDERS_PER_PAGE = 12;
var FILE_COLUMNS = [
  { heading: "File", cell: ({ path }) => code(path) },
  { heading: "Size", fit: "numeric", cell: (file) => size2(file.size) }
];
var isOver = ({ used, limit }) => used > limit;
function bar(label, value, fraction, tone) {
  const filled = h("span", { class: fraction > 0 ? "filled" : void 0 });
  filled.style.width = `${Math.min(fraction, 1) * 100}%`;
  const track = h("span", { class: `track ${tone}`, "aria-hidden": "true" }, filled);
  return h("li", {}, h("span", { class: "name" }, label), " ", track, h("span", { class: "value" }, value));
}
function capBar(cap) {
  const { label, unit, used, limit, path } = cap;
  const amount = unit === "bytes" ? size2 : grouped;
  const tone = isOver(cap) ? "danger" : used / limit >= NEARLY_FULL ? "warning" : "accent";
  const excess = isOver(cap) && [" ", h("strong", { class: "note excess" }, `${amount(used - limit)} over`)];
  const name = [label, path && [" ", h("span", { class: "note" }, code(path))]];
  return bar(name, [amount(used), muted(` of ${amount(limit)}`), excess], used / limit, tone);
}
function sizesView({ caps, folders, files }, filters) {
  const largest = Math.max(1, ...folders.map(({ sizeBytes }) => sizeBytes));
  const folderBar = ({ name, fileCount, sizeBytes }) => {
    const value = [size2(sizeBytes), muted(` in ${counted(fileCount, "file")}`)];
    return bar(name ? code(`${name}/`) : "top level", value, sizeBytes / largest, "neutral");
  };
  const foldersBySize = [...folders].sort((a, b) => b.sizeBytes - a.sizeBytes);
  const filesBySize = [...files].sort((a, b) => b.size - a.size);
  const mayBeCut = caps.some((cap) => cap.unit === "files" && isOver(cap));
  return [
    group(
      "Against the caps",
      h("ul", { class: "chart" }, caps.map(capBar)),
      mayBeCut && h("p", { class: "note" }, "A dropped folder is listed no further than the cap, so it may hold more.")
    ),
    group(
      "By folder",
      paged("folders", foldersBySize, FOLDERS_PER_PAGE, (page) => h("ul", { class: "chart" }, page.map(folderBar)))
    ),
    group("Files, largest first", filteredTable("Files", FILE_COLUMNS, filesBySize, filters).root)
  ];
}

// js/preview/views/tabs.ts
function tabs(label, all, first, onChoose) {
  const pairs = all.map(({ name, note: note2, draw }, index) => {
    const tabId = `tab-${index}`;
    const panelId = `panel-${index}`;
    const attributes = { class: "tab", role: "tab", id: tabId, "aria-controls": panelId };
    return {
      name,
      draw,
      tab: button(attributes, () => choose(index), name, note2 && [" ", note2]),
      panel: h("div", { class: "panel", role: "tabpanel", id: panelId, "aria-labelledby": tabId, tabindex: 0 })
    };
  });
  let chosen = 0;
  function open(next) {
    chosen = next;
    for (const [index, { tab, panel, draw }] of pairs.entries()) {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
      if (index === chosen && !panel.hasChildNodes()) panel.append(h("div", { class: "groups" }, draw()));
    }
  }
  function choose(next) {
    open(next);
    onChoose(pairs[next]?.name ?? first);
  }
  const list2 = h(
    "div",
    { class: "tabs", role: "tablist", "aria-label": label },
    pairs.map(({ tab }) => tab)
  );
  list2.addEventListener("keydown", (event) => {
    const target2 = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (target2 === void 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose((target2 + pairs.length) % pairs.length);
    pairs[chosen]?.tab.focus();
  });
  open(pairs.findIndex(({ name }) => name === first));
  return h(
    "div",
    { class: "card" },
    list2,
    pairs.map(({ panel }) => panel)
  );
}

// js/preview/views/deployment.ts
function jobsView(jobs) {
  if (jobs.length === 0) return empty("This artifact schedules no jobs.");
  return table(
    "Jobs",
    [
      { heading: "Job", cell: ({ name }) => code(name) },
      { heading: "Schedule", cell: ({ schedule }) => code(schedule) },
      { heading: "Time zone", cell: ({ tz }) => tz },
      { heading: "Owner", cell: ({ owner }) => owner }
    ],
    jobs
  );
}
function migrationsView(migrations) {
  if (migrations.length === 0) return empty("This artifact has no migrations.");
  return table(
    "Migrations",
    [
      { heading: "Order", fit: "tight", cell: ({ order }) => muted(grouped(order)) },
      { heading: "Migration", cell: ({ name }) => code(name) },
      { heading: "Checksum", cell: ({ sha256 }) => muted(h("code", { title: sha256 }, sha256.slice(0, 12))) },
      { heading: "Size", fit: "numeric", cell: (migration) => size2(migration.size) }
    ],
    migrations.map((migration, index) => ({ ...migration, order: index + 1 }))
  );
}
function deploymentView({ summary, sizes }, choices, match) {
  const { filters } = choices;
  if (!sizes || sizes.files.length === 0) return void 0;
  if (!summary) return section("sizes", "Size", h("div", { class: "card padded groups" }, sizesView(sizes, filters)));
  const { settings, modules, migrations } = summary;
  const jobs = summary.routes.filter(({ kind }) => kind === "job");
  const routes = summary.routes.filter(({ kind }) => kind !== "job");
  const tally2 = (items) => muted(grouped(items.length));
  const unsafe = unsafeSources(settings).length > 0 && badge("unsafe", "warning");
  const excess = sizes.caps.some(isOver) && badge("over a cap", "danger");
  const all = [
    { name: "Routes", note: tally2(routes), draw: () => routesView(routes, filters, choices, match) },
    { name: "Size", note: excess, draw: () => sizesView(sizes, filters) },
    { name: "Modules and permissions", draw: () => modulesView(summary.permissions, modules) },
    { name: "Security", note: unsafe, draw: () => securityView(settings) },
    { name: "Jobs", note: tally2(jobs), draw: () => jobsView(jobs) },
    { name: "Migrations", note: tally2(migrations), draw: () => migrationsView(migrations) }
  ];
  const remember = (tab) => {
    choices.tab = tab;
  };
  const title = "What will be deployed";
  return section("deployment", title, tabs(title, all, choices.tab ?? (excess ? "Size" : "Routes"), remember));
}

// js/preview/views/skipped.ts
var CHECKS_PER_PAGE = 20;
var LINKS = {
  rule: "V1",
  reason: "a browser cannot see symbolic or hard links in a folder; the renox-artifact command can"
};
var PREFLIGHT = { rule: "Preflight", reason: "this page has turned it off" };
function unchecked(state) {
  const source = resultOf(state.check)?.source;
  return [
    ...source && "files" in source ? [LINKS] : [],
    ...findingsOf(state)?.report.skipped ?? [],
    ...state.settings.runsPreflight ? [] : [PREFLIGHT]
  ];
}
function skippedView(state) {
  const skipped = unchecked(state);
  if (skipped.length === 0) return void 0;
  const row = ({ rule, reason }) => h("li", {}, badge(rule), " ", h("span", {}, reason));
  const list2 = () => paged("skipped checks", skipped, CHECKS_PER_PAGE, (page) => h("ul", { class: "skipped" }, page.map(row)));
  const rules = Array.from(new Set(skipped.map(({ rule }) => rule)), (rule) => {
    const times = skipped.filter((check) => check.rule === rule).length;
    return times > 1 ? `${rule} \xD7${times}` : rule;
  });
  const summary = h("span", {}, `${counted(skipped.length, "check")} skipped `, muted(rules.join(", ")));
  return h("div", { class: "card", part: "skipped" }, disclosure(summary, list2));
}

// js/preview/views/hash.ts
var COPIED_MS = 2e3;
function hashRow(hash, announce) {
  const label = h("span", { class: "label" }, "Content hash");
  if (hash === null) return h("p", { class: "hash" }, label, muted("None: the artifact could not be read whole."));
  const text = code(hash);
  const caption = h("span", {}, "Copy");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(hash);
      caption.textContent = "Copied";
      announce("Hash copied.");
      setTimeout(() => caption.replaceChildren("Copy"), COPIED_MS);
    } catch {
      getSelection()?.selectAllChildren(text);
      announce("The hash is selected, ready to copy.");
    }
  };
  const copyButton = button({ class: "button quiet", "aria-label": "Copy the hash" }, copy, icon("copy"), caption);
  return h("p", { class: "hash" }, label, text, copyButton);
}

// js/preview/views/verdict.ts
var STAGES = {
  check: "Opening",
  comparison: "Opening the active deployment",
  preflight: "Running preflight"
};
function download(report) {
  const json = new Blob([`${toJson(report)}
`], { type: "application/json" });
  const name = report.hash ? `renox-report-${report.hash.slice(0, 12)}.json` : "renox-report.json";
  const link = h("a", { href: URL.createObjectURL(json), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
function errorCode(state) {
  const verdict = verdictOf(state);
  return verdict === "rejected" || verdict === "upload" ? findingsOf(state)?.report.code : void 0;
}
var VerdictCard = class {
  root;
  #actions;
  #progress;
  #download;
  #heading = new Region();
  #contents = new Region();
  #notices = new Region();
  #work = new Region();
  /** The report to download, or `due` while it is still being made. */
  #report;
  #isDownloadAsked = false;
  constructor(actions) {
    this.#actions = actions;
    this.#progress = new ProgressView("Checking the artifact", actions.cancel);
    const ask2 = () => {
      this.#isDownloadAsked = true;
      this.#downloadIfReady();
    };
    this.#download = button({}, ask2, icon("download"), h("span", { class: "caption" }, "Download report"));
    this.root = h(
      "section",
      { part: "verdict", "aria-labelledby": "verdict" },
      h("header", {}, this.#heading.root, this.#download),
      [this.#contents.root, this.#notices.root, this.#work.root]
    );
  }
  show(state) {
    const { text, tone, icon: name } = headline(state);
    const line = subline(state);
    const [due] = dueSteps(state);
    const showsProgress = due !== void 0 && (due !== "comparison" || !resultOf(state.check)?.report.ok);
    this.root.className = `card verdict ${tone}`;
    this.root.ariaBusy = String(due !== void 0);
    this.#heading.show([text, name, line], () => [
      h("span", { class: "seal" }, icon(name)),
      h("div", {}, h("h3", { id: "verdict" }, text), h("p", { class: "muted" }, line))
    ]);
    this.#contents.show([state.check, state.artifact, errorCode(state)], () => this.#contentsView(state));
    this.#notices.show([state.check, state.preflight, state.comparison], () => this.#noticesView(state));
    this.#work.show([showsProgress && due, state.artifact], () => showsProgress && this.#progress.start(STAGES[due]));
    this.#report = finalReport(state) ?? (due && "due");
    this.#download.hidden = !this.#report;
    this.#downloadIfReady();
  }
  advance(step, activity) {
    this.#progress.advance(activity, step === "preflight" ? "Running preflight on" : "Checking");
  }
  /** A press can itself start a check, by taking the focus from a field of the page, so it waits for the report. */
  #downloadIfReady() {
    if (this.#report === "due") return;
    if (this.#isDownloadAsked && this.#report) download(this.#report);
    this.#isDownloadAsked = false;
  }
  #contentsView(state) {
    const source = resultOf(state.check)?.source;
    const report = findingsOf(state)?.report;
    const name = state.artifact?.name;
    const sourceFact = ["Source", name && h("bdi", {}, name)];
    if (!source || !report) return name && facts([sourceFact]);
    if (isEmptyFolder(source)) return void 0;
    const error = errorCode(state);
    return [
      hashRow(report.hash, this.#actions.announce),
      facts([
        sourceFact,
        ["App", report.manifest?.app.name],
        ["Contents", report.hash !== null && `${counted(report.fileCount, "file")}, ${size2(report.sizeBytes)}`],
        ["Error code", error && code(error)]
      ])
    ];
  }
  #noticesView(state) {
    const advice = adviceOnChoice(state);
    const diff = resultOf(state.comparison)?.diff;
    const changes = diff && [
      `${diffTally(diff)}. `,
      button({ class: "link" }, this.#actions.revealChanges, "See the changes")
    ];
    const breaks = activeCodeFindings(state).length > 0 && "a migration breaks code that serves until the switch. ";
    const unfinished = unfinishedSteps(state);
    return [
      advice && notice("danger", ...advice),
      diff?.blocking ? notice("danger", "It cannot replace the active deployment:", changes) : (diff?.flagged || breaks) && notice("warning", "Review before you deploy:", breaks, changes),
      unfinished.map((step) => notice("warning", ...whyUnfinished(step))),
      unfinished.length > 0 && this.#recoveryButton(state)
    ];
  }
  /**
   * "Choose again" if files that the user chose are gone, and otherwise "Retry". A retry fetches the host's active
   * deployment again.
   */
  #recoveryButton(state) {
    const [role] = unfinishedSteps(state).flatMap(([, end]) => end.status === "failed" && staleRole(end.error) || []);
    const chosen = role === "next" ? state.artifact : state.active?.givenBy === "user" && state.active.upload;
    if (!role || !chosen) return button({ class: "button retry" }, this.#actions.retry, icon("retry"), "Retry");
    const choose = () => this.#actions.chooseAgain(role, chosen.kind);
    return button({ class: "button retry" }, choose, icon("retry"), "Choose again");
  }
};

// js/preview/views/screen.ts
var INVITATION = {
  title: "Drop an artifact",
  hint: "A built folder, or a .tar or .tar.gz of it. It is checked here, in your browser."
};
function spoken(state) {
  const diff = resultOf(state.comparison)?.diff;
  const sentences = [
    headline(state).text,
    subline(state),
    diff && `Compared: ${diffTally(diff)}`,
    ...unfinishedSteps(state).map((step) => whyUnfinished(step).join(" ").trim())
  ];
  return sentences.flatMap((sentence) => sentence ? sentence.replace(/\.?$/, ".") : []).join(" ");
}
var Screen = class {
  #actions;
  #shadow;
  #intake;
  #result;
  #verdict;
  #findings = new Region();
  #deployment = new Region();
  #changes;
  #announcer = h("p", { class: "unseen", role: "status", id: "announcer" });
  #choices = { tab: void 0, method: "GET", url: "", filters: /* @__PURE__ */ new Map() };
  /** The label of the field that had the keyboard when a new check took it away. */
  #awaitedField = null;
  constructor(host, actions) {
    this.#actions = actions;
    this.#changes = new ChangesSection(actions, this.#choices.filters);
    this.#verdict = new VerdictCard({
      ...actions,
      chooseAgain: (role, kind) => openPicker(this.#shadow, role, kind),
      revealChanges: this.#changes.reveal,
      announce: this.#announce
    });
    this.#intake = intake("next", INVITATION, actions.load);
    const sections = [this.#verdict, this.#findings, this.#deployment, this.#changes].map(({ root: root2 }) => root2);
    this.#result = h("div", { class: "result", hidden: true, tabindex: -1 }, sections);
    const root = h("div", { class: "root" }, this.#intake, h("slot"), this.#result, this.#announcer);
    takeDrops(root, { onSource: actions.load, onHover: (isOver2) => this.#intake.classList.toggle("over", isOver2) });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([base_default, parts_default, tables_default, report_default, findings_default, deployment_default].join("\n"));
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(root);
  }
  show(state) {
    const focused = this.#shadow.activeElement;
    const wasInChanges = this.#changes.root.contains(focused);
    const checked = resultOf(state.check);
    const explained = findingsOf(state);
    this.#result.style.minHeight = state.check ? "" : `${this.#result.offsetHeight}px`;
    this.#result.hidden = !state.artifact;
    this.#intake.classList.toggle("compact", state.artifact !== void 0);
    this.#verdict.show(state);
    this.#findings.show([explained], () => explained && [findingsView(explained), skippedView(state)]);
    this.#deployment.show([checked], () => {
      if (!checked) return void 0;
      return deploymentView(checked, this.#choices, (method, url) => this.#actions.match(checked.source, method, url));
    });
    this.#changes.show(state);
    this.#announce(spoken(state));
    if (focused && !focused.checkVisibility()) {
      if (focused.matches("input, select") && state.artifact) this.#awaitField(focused);
      else this.#moveFocus(wasInChanges ? this.#changes.root : this.#verdict.root);
    }
    this.#returnToField();
  }
  advance(step, activity) {
    if (step === "comparison") this.#changes.progress.advance(activity);
    this.#verdict.advance(step, activity);
  }
  #announce = (text) => {
    if (text !== this.#announcer.textContent) fill(this.#announcer, text);
  };
  /** Parks the focus until the field is drawn again. A button would not do, since a typed space would press it. */
  #awaitField(field) {
    this.#awaitedField = field.ariaLabel;
    this.#result.focus({ preventScroll: true });
  }
  /** Gives the focus back to the awaited field, unless the user has moved it elsewhere. */
  #returnToField() {
    if (this.#shadow.activeElement !== this.#result) this.#awaitedField = null;
    if (this.#awaitedField === null) return;
    const fields = [...this.#result.querySelectorAll("input, select")];
    fields.find(({ ariaLabel }) => ariaLabel === this.#awaitedField)?.focus({ preventScroll: true });
  }
  /**
   * The focused element is gone, as after Cancel. Focus the next useful button, so the focus does not jump to the top
   * of the page.
   */
  #moveFocus(near) {
    const retry = this.#verdict.root.querySelector(".retry");
    const buttons = [near, this.#intake].flatMap((area) => [...area.querySelectorAll("button")]);
    if (retry) retry.focus();
    else buttons.find((button2) => button2.checkVisibility())?.focus({ preventScroll: true });
  }
};

// js/preview/element.ts
var SETTINGS = ["tier", "app", "contract", "preflight"];
var Base = globalThis.HTMLElement ?? class {
};
var RenoxArtifactPreview = class extends Base {
  static observedAttributes = SETTINGS;
  #engine = new Engine();
  #screen = new Screen(this, {
    load: (source) => this.#session.load(source),
    compareWith: (source) => this.#session.compareWith(source, "user"),
    cancel: () => this.#session.cancel(),
    retry: () => this.#session.retry(),
    match: (next, method, url) => this.#engine.call({ name: "match", options: this.#settings().options, method, url }, { next })
  });
  #session = new Session(this.#engine, this.#settings(), {
    show: (state) => this.#screen.show(state),
    advance: (step, activity) => this.#screen.advance(step, activity),
    emit: (...[type, detail2]) => this.dispatchEvent(new CustomEvent(type, { detail: detail2, bubbles: true, composed: true }))
  });
  /** The tenant's tier, whose limits the artifact must keep to. Reflects the `tier` attribute. */
  get tier() {
    return this.getAttribute("tier");
  }
  set tier(tier) {
    this.#reflect("tier", tier);
  }
  /** The app that the artifact must be for. Reflects the `app` attribute. */
  get app() {
    return this.getAttribute("app");
  }
  set app(app) {
    this.#reflect("app", app);
  }
  /** The version of the artifact contract to check against. Reflects the `contract` attribute. */
  get contract() {
    return this.getAttribute("contract");
  }
  set contract(contract) {
    this.#reflect("contract", contract);
  }
  /** `off` leaves preflight out, and its wasm file is never fetched. Reflects the `preflight` attribute. */
  get preflight() {
    return this.getAttribute("preflight") === "off" ? "off" : "on";
  }
  set preflight(preflight) {
    this.#reflect("preflight", preflight);
  }
  /** The contract's report on the artifact on show, if there is one. */
  get report() {
    return resultOf(this.#session.state.check)?.report ?? null;
  }
  /** Whether every check of what is on show has ended and passed. `renox-deployable` tells of each change. */
  get deployable() {
    return isDeployable(this.#session.state);
  }
  /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
  load(source) {
    this.#session.load(source);
  }
  /** Sets the active deployment, which every artifact is then judged over. Null removes it. */
  compareWith(source) {
    this.#session.compareWith(source, "host");
  }
  /**
   * The tarball of exactly what was checked, its hash, and that of the active deployment which it was checked against.
   * Rejects unless the element is, and stays, deployable.
   */
  pack() {
    return this.#session.pack();
  }
  /** Stops the work that is running, if any. The user can retry it. */
  cancel() {
    this.#session.cancel();
  }
  /** Forgets the artifact and its report. The active deployment stays. */
  clear() {
    this.#session.clear();
  }
  connectedCallback() {
    for (const name of SETTINGS.filter((name2) => Object.hasOwn(this, name2))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#reflect(name, value);
    }
    this.#session.attach();
  }
  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#session.detach());
  }
  attributeChangedCallback(_name, before, after) {
    if (before !== after) this.#session.configure(this.#settings());
  }
  #settings() {
    const options = { tier: this.tier || void 0, app: this.app || void 0, contract: this.contract || void 0 };
    return { options, runsPreflight: this.preflight === "on" };
  }
  #reflect(name, value) {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }
};

// js/preview/index.ts
var TAG = "renox-artifact-preview";
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, RenoxArtifactPreview);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  RenoxArtifactPreview
});
