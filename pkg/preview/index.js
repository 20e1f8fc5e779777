// js/preview/turns.ts
var FILES_AT_A_TIME = 16;
var TURN_MS = 10;
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
var Turns = class {
  #due = performance.now() + TURN_MS;
  async *handfuls(items) {
    for (let start = 0; start < items.length; start += FILES_AT_A_TIME) {
      if (performance.now() > this.#due) {
        await nextTask();
        this.#due = performance.now() + TURN_MS;
      }
      yield items.slice(start, start + FILES_AT_A_TIME);
    }
  }
};

// js/preview/engine.ts
var NO_WORKER = "the preview's worker did not start; worker.js must be served from this page's origin, and its Content Security Policy must allow that";
var ROLES = ["next", "active"];
var cancelled = () => new DOMException("the work was cancelled", "AbortError");
function ownBytes([path, contents]) {
  return [path, contents instanceof Uint8Array ? new Uint8Array(contents) : contents];
}
var Engine = class {
  #worker;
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
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const fail = (message) => worker === this.#worker && this.stop(new Error(message));
    worker.addEventListener("error", (event) => fail(event.message || NO_WORKER));
    worker.addEventListener("message", ({ data }) => {
      const waiting = this.#waiting.get(data.ticket);
      if ("progress" in data) waiting?.onProgress?.(data.progress);
      else if ("answer" in data) waiting?.resolve(data.answer);
      else fail(data.failure);
    });
    return worker;
  }
};

// js/preview/upload.ts
function settled(source) {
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
  source;
  #listing = new AbortController();
  constructor(given, onListed) {
    const { signal } = this.#listing;
    this.source = typeof given === "function" ? given(signal, (files) => signal.aborted || onListed(files)).then(settled) : Promise.resolve(settled(given));
    this.source.catch(() => {
    });
  }
  discard() {
    this.#listing.abort();
  }
};

// js/preview/dom.ts
var INVISIBLE = /((?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/gu;
function codePoint(character) {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
function visible(text, kept = "") {
  return text.split(INVISIBLE).map(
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

// js/preview/format.ts
var KIB = 1024;
var MIB = 1024 * KIB;
function number(value, maximumFractionDigits = 0) {
  return value.toLocaleString("en", { maximumFractionDigits });
}
function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
function size(bytes) {
  if (bytes < KIB) return `${number(bytes)} B`;
  return bytes < MIB ? `${number(bytes / KIB, 1)} KiB` : `${number(bytes / MIB, 1)} MiB`;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// js/preview/icons.ts
var SVG = "http://www.w3.org/2000/svg";
var PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M7 7l10 10M17 7L7 17",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  folder: "M3 6.5a1 1 0 011-1h5l2 2.5h9a1 1 0 011 1v9a1 1 0 01-1 1H4a1 1 0 01-1-1z",
  archive: "M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  lock: "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 017 0v3"
};
function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

// js/preview/styles/base.css
var base_default = '/* The theme, and bare elements. Each private variable falls back from the public one that a page may set. */\n\n:host {\n  display: block;\n  container-type: inline-size;\n}\n\n:host([hidden]),\n[hidden] {\n  display: none;\n}\n\n.root {\n  --surface: var(--renox-surface, light-dark(#ffffff, #17181c));\n  --text: var(--renox-text, light-dark(#1a1c21, #ecedf0));\n  --muted: var(--renox-muted, light-dark(#5d6370, #9da3b0));\n  --border: var(--renox-border, light-dark(#e1e3e8, #2d3037));\n  --accent: var(--renox-accent, light-dark(#3d4fd1, #98a5ff));\n  --on-accent: var(--renox-on-accent, light-dark(#ffffff, #11131f));\n  --success: var(--renox-success, light-dark(#12703f, #5ed39a));\n  --warning: var(--renox-warning, light-dark(#8a5300, #f0b95c));\n  --danger: var(--renox-danger, light-dark(#bb2330, #ff8f8f));\n  --radius: var(--renox-radius, 12px);\n  --mono: var(--renox-font-mono, ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace);\n  --control-radius: calc(var(--radius) * 0.6);\n  --sunken: color-mix(in srgb, var(--text) 3.5%, var(--surface));\n  --edge: color-mix(in srgb, var(--text) 22%, var(--surface));\n  --gutter: 1.45em;\n\n  display: flex;\n  flex-direction: column;\n  gap: 1.15em;\n  position: relative;\n  color: var(--text);\n  font: 400 var(--renox-font-size, 0.875rem) / 1.5 var(--renox-font, Inter, system-ui, sans-serif);\n  text-align: start;\n  direction: ltr;\n}\n\n.neutral {\n  --tone: var(--muted);\n}\n.accent {\n  --tone: var(--accent);\n}\n.success {\n  --tone: var(--success);\n}\n.warning {\n  --tone: var(--warning);\n}\n.danger {\n  --tone: var(--danger);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  /* From a brighter tone, since one that is dark enough for text makes a muddy wash. */\n  --tint: color-mix(in srgb, oklch(from var(--tone) 0.72 calc(c * 1.3) h) 13%, var(--surface));\n}\n\n:where(h3, h4, h5, p, ul, dl, dd, pre) {\n  margin: 0;\n  padding: 0;\n  overflow-wrap: anywhere;\n}\n\n:where(h3, h4, h5, strong) {\n  font-size: 1em;\n  font-weight: 600;\n}\n\nul {\n  list-style: none;\n}\n\npre {\n  font: inherit;\n  tab-size: 4;\n  white-space: pre-wrap;\n}\n\ncode {\n  font-family: var(--mono);\n  font-size: 0.9em;\n  font-variant-ligatures: none;\n  /* A right-to-left name must not reorder the text around it, and its spaces count. */\n  unicode-bidi: isolate;\n  white-space: pre-wrap;\n  overflow-wrap: anywhere;\n}\n\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 2px;\n}\n\ninput,\nselect,\nbutton {\n  color: inherit;\n  font: inherit;\n}\n\ninput,\nselect {\n  height: 2.45em;\n  padding: 0 0.75em;\n  border: 1px solid var(--edge);\n  border-radius: var(--control-radius);\n  background: var(--surface);\n}\n\nselect {\n  appearance: none;\n  padding-right: 2em;\n  background:\n    linear-gradient(45deg, transparent 50%, var(--muted) 50%) right 1em center / 4px 4px no-repeat,\n    linear-gradient(135deg, var(--muted) 50%, transparent 50%) right calc(1em - 4px) center / 4px 4px no-repeat\n    var(--surface);\n}\n\n:is(input, select):focus-visible {\n  outline-offset: -1px;\n}\n\n::placeholder {\n  color: var(--muted);\n}\n\n.icon {\n  flex: none;\n  width: 1.2em;\n  height: 1.2em;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.7;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.muted {\n  color: var(--muted);\n  font-weight: 400;\n}\n\n.invisible {\n  margin: 0 0.1em;\n  padding: 0 0.25em;\n  border: 1px solid;\n  border-radius: 3px;\n  color: var(--warning);\n  font: 0.8em var(--mono);\n  white-space: nowrap;\n}\n\n.unseen {\n  position: absolute;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n\n@container (max-width: 40rem) {\n  .root {\n    --gutter: 1.05em;\n  }\n\n  /* Phones zoom in on a smaller field. */\n  input,\n  select {\n    font-size: max(1em, 16px);\n  }\n}\n';

// js/preview/styles/deployment.css
var deployment_default = '/* The panels under "What will be deployed". */\n\n.try {\n  display: grid;\n  grid-template-columns: auto 1fr;\n  gap: 0 0.55em;\n\n  .url {\n    font-family: var(--mono);\n  }\n}\n\n.answer {\n  display: flex;\n  grid-column: 1 / -1;\n  align-items: baseline;\n  gap: 0.7em;\n  overflow-wrap: anywhere;\n\n  &:not(:empty) {\n    margin-top: 0.7em;\n  }\n}\n\n.note {\n  display: block;\n  color: var(--muted);\n  font-size: 0.9em;\n}\n\n.chart > li {\n  display: grid;\n  grid-template-columns: 9em 1fr 13em;\n  gap: 0.3em 1.2em;\n  align-items: center;\n  padding: 0.35em 0;\n\n  .value {\n    font-variant-numeric: tabular-nums;\n    text-align: end;\n  }\n}\n\n.track {\n  display: flex;\n  height: 0.55em;\n  overflow: hidden;\n  border-radius: 1em;\n  background: color-mix(in srgb, var(--text) 7%, var(--surface));\n\n  .filled {\n    min-width: 3px;\n    background: var(--tone);\n  }\n}\n\n@media (forced-colors: active) {\n  .track,\n  progress {\n    outline: 1px solid;\n    forced-color-adjust: none;\n  }\n}\n\n@container (max-width: 40rem) {\n  .chart > li {\n    grid-template-columns: 1fr auto;\n  }\n\n  .track {\n    grid-area: 2 / 1 / auto / span 2;\n  }\n}\n';

// js/preview/styles/findings.css
var findings_default = "/* Violations, warnings, explanations and skipped checks. */\n\n.rule {\n  > header {\n    display: flex;\n    align-items: baseline;\n    justify-content: space-between;\n    gap: 1em;\n    padding: 0.85em var(--gutter);\n  }\n\n  > header > span {\n    flex: none;\n  }\n\n  h4 > .badge {\n    margin-right: 0.4em;\n  }\n\n  .pager {\n    padding: 0.7em var(--gutter);\n  }\n\n  > details {\n    border-top: 1px solid var(--border);\n  }\n\n  > details:not([open]) > summary {\n    color: var(--muted);\n  }\n}\n\n.finding {\n  display: grid;\n  gap: 0.5em;\n  padding: 1em var(--gutter);\n  border-top: 1px solid var(--border);\n}\n\n.reason {\n  font-weight: 500;\n}\n\n.place > code {\n  margin-right: 0.6em;\n}\n\n.excerpt {\n  display: flex;\n  align-items: baseline;\n  gap: 1.1em;\n  padding: 0.6em 0.95em;\n  border-radius: var(--control-radius);\n  background: var(--sunken);\n\n  .line {\n    flex: none;\n    color: var(--muted);\n    font: 0.9em var(--mono);\n    user-select: none;\n  }\n\n  mark {\n    border-bottom: 2px solid var(--tone);\n    background: var(--tint);\n    color: var(--tone);\n  }\n\n  /* A fault at the end of a line covers no text. */\n  mark:empty {\n    padding-left: 0.6em;\n  }\n}\n\n.help {\n  display: flex;\n  gap: 0.7em;\n\n  strong {\n    flex: none;\n    color: var(--accent);\n  }\n}\n\n.skipped > li {\n  display: grid;\n  grid-template-columns: 3.6em 1fr;\n  align-items: baseline;\n  justify-items: start;\n  padding: 0.25em 0;\n}\n\n.prose {\n  display: grid;\n  gap: 0.65em;\n  max-width: 52em;\n\n  h5 {\n    margin-top: 0.5em;\n  }\n\n  ul {\n    padding-left: 1.3em;\n    list-style: disc;\n  }\n\n  pre {\n    padding: 0.7em 0.95em;\n    border-radius: var(--control-radius);\n    background: var(--sunken);\n  }\n}\n";

// js/preview/styles/parts.css
var parts_default = '/* What views/parts.ts and views/tabs.ts build. */\n\n.card {\n  border: 1px solid var(--border);\n  border-radius: var(--radius);\n  background: var(--surface);\n\n  &.padded {\n    padding: var(--gutter);\n  }\n}\n\n.section {\n  display: grid;\n  gap: 0.85em;\n  margin-top: 1em;\n\n  > h3 {\n    font-size: 1.15em;\n    letter-spacing: -0.01em;\n  }\n}\n\n.groups {\n  display: grid;\n  gap: 1.9em;\n}\n\n.group > h4 {\n  margin-bottom: 0.6em;\n}\n\n.button {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  justify-content: center;\n  gap: 0.5em;\n  min-height: 2.45em;\n  padding: 0 0.95em;\n  border: 1px solid var(--edge);\n  border-radius: var(--control-radius);\n  background: var(--surface);\n  font-weight: 500;\n  white-space: nowrap;\n  cursor: pointer;\n\n  &:hover {\n    background: var(--sunken);\n  }\n\n  &.quiet {\n    min-height: 2em;\n    padding: 0 0.6em;\n    border-color: transparent;\n    background: none;\n    color: var(--muted);\n  }\n\n  &.quiet:hover {\n    color: var(--text);\n  }\n\n  &[aria-disabled="true"] {\n    opacity: 0.45;\n    cursor: default;\n  }\n}\n\n.link {\n  padding: 0;\n  border: 0;\n  background: none;\n  text-decoration: underline;\n  text-underline-offset: 0.2em;\n  cursor: pointer;\n}\n\n.badge {\n  display: inline-block;\n  flex: none;\n  padding: 0.1em 0.55em;\n  border-radius: calc(var(--radius) * 0.45);\n  background: var(--tint);\n  color: var(--tone);\n  font-size: 0.86em;\n  font-weight: 600;\n  white-space: nowrap;\n}\n\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.35em;\n}\n\n.chip {\n  padding: 0.05em 0.5em;\n  border-radius: calc(var(--radius) * 0.45);\n  background: var(--tint);\n\n  &:not(.neutral) {\n    color: var(--tone);\n  }\n\n  small {\n    font-weight: 600;\n  }\n}\n\n.notice {\n  display: flex;\n  gap: 0.7em;\n  padding: 0.85em var(--gutter);\n  border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--surface));\n  border-radius: var(--control-radius);\n  background: var(--tint);\n\n  .icon {\n    margin-top: 0.13em;\n    color: var(--tone);\n  }\n}\n\n.empty {\n  padding: 2em 0;\n  color: var(--muted);\n  text-align: center;\n}\n\n.group > .facts > div {\n  display: grid;\n  grid-template-columns: 16em 1fr;\n  gap: 0.2em 1em;\n  align-items: baseline;\n  padding: 0.5em 0;\n  border-top: 1px solid var(--border);\n}\n\ndt {\n  color: var(--muted);\n}\n\nsummary {\n  display: flex;\n  align-items: baseline;\n  gap: 0.8em;\n  padding: 0.75em var(--gutter);\n  border-radius: var(--radius);\n  font-weight: 500;\n  list-style: none;\n  cursor: pointer;\n\n  &::-webkit-details-marker {\n    display: none;\n  }\n\n  &::before {\n    content: "";\n    flex: none;\n    width: 0.4em;\n    height: 0.4em;\n    border: solid var(--muted);\n    border-width: 0 1.5px 1.5px 0;\n    translate: 0 -0.12em;\n    rotate: -45deg;\n  }\n\n  &:focus-visible {\n    outline-offset: -2px;\n  }\n\n  [open] > &::before {\n    rotate: 45deg;\n  }\n}\n\n.disclosed {\n  padding: 0 var(--gutter) 1.15em;\n}\n\n.tabs {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 1.6em;\n  padding: 0 var(--gutter);\n  border-bottom: 1px solid var(--border);\n}\n\n.tab {\n  margin-bottom: -1px;\n  padding: 0.9em 0 0.8em;\n  border: 0;\n  background: none;\n  color: var(--muted);\n  font-weight: 500;\n  cursor: pointer;\n\n  &:hover {\n    color: var(--text);\n  }\n\n  &[aria-selected="true"] {\n    padding-bottom: calc(0.8em - 2px);\n    border-bottom: 2px solid var(--accent);\n    color: var(--text);\n  }\n}\n\n.tab > .badge {\n  margin-block: -0.3em;\n}\n\n.panel {\n  padding: var(--gutter);\n  border-radius: 0 0 var(--radius) var(--radius);\n  outline-offset: -2px;\n}\n\n@container (max-width: 40rem) {\n  .group > .facts > div {\n    grid-template-columns: 1fr;\n  }\n}\n';

// js/preview/styles/report.css
var report_default = "/* The drop zones, the progress bar and the verdict. */\n\n.result,\n.changes {\n  display: grid;\n  gap: 1.15em;\n\n  &:empty {\n    display: none;\n  }\n}\n\n.intake {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 0.9em 1.1em;\n  padding: 0.9em var(--gutter);\n  border: 1px dashed var(--edge);\n  border-radius: var(--radius);\n\n  &.over {\n    border: 1px solid var(--accent);\n    background: color-mix(in srgb, var(--accent) 8%, var(--surface));\n  }\n\n  .prompt {\n    flex: 1 1 15em;\n  }\n\n  .title {\n    font-weight: 600;\n  }\n\n  .actions {\n    display: flex;\n    flex-wrap: wrap;\n    justify-content: center;\n    gap: 0.55em;\n  }\n}\n\n.emblem,\n.changes:empty + .intake .quiet {\n  display: none;\n}\n\n.intake.next:not(.compact) {\n  flex-flow: column;\n  gap: 1.4em;\n  padding-block: 4.5em;\n  text-align: center;\n\n  &:not(.over) {\n    background: var(--surface);\n  }\n\n  .emblem {\n    display: flex;\n    padding: 0.55em;\n    border-radius: var(--radius);\n    background: color-mix(in srgb, var(--accent) 10%, var(--surface));\n    color: var(--accent);\n    font-size: 1.7em;\n  }\n\n  .prompt {\n    flex: none;\n    max-width: 26em;\n    text-wrap: balance;\n  }\n\n  .title {\n    margin-bottom: 0.2em;\n    font-size: 1.4em;\n    letter-spacing: -0.015em;\n  }\n\n  .primary {\n    border-color: var(--accent);\n    background: var(--accent);\n    color: var(--on-accent);\n  }\n\n  .primary:hover {\n    background: color-mix(in srgb, var(--accent) 88%, var(--text));\n  }\n}\n\n.working {\n  display: grid;\n  grid-template-columns: 1fr auto;\n  gap: 0.6em var(--gutter);\n  align-items: center;\n  padding: var(--gutter);\n  font-variant-numeric: tabular-nums;\n\n  .button {\n    grid-area: 1 / 2 / span 2;\n  }\n}\n\nprogress {\n  appearance: none;\n  width: 100%;\n  height: 0.45em;\n  overflow: hidden;\n  border: 0;\n  border-radius: 1em;\n  background: var(--border);\n\n  &::-webkit-progress-bar {\n    background: none;\n  }\n\n  &::-webkit-progress-value {\n    background: var(--accent);\n  }\n\n  &::-moz-progress-bar {\n    background: var(--accent);\n  }\n\n  &:indeterminate {\n    background: linear-gradient(var(--accent), var(--accent)) 50% / 30% no-repeat var(--border);\n  }\n\n  &:indeterminate::-moz-progress-bar {\n    background: none;\n  }\n}\n\n@media (prefers-reduced-motion: no-preference) {\n  progress:indeterminate {\n    animation: sweep 1.3s ease-in-out infinite;\n  }\n}\n\n@keyframes sweep {\n  from {\n    background-position: -45%;\n  }\n  to {\n    background-position: 145%;\n  }\n}\n\n.verdict {\n  display: grid;\n  gap: 1.15em;\n  padding: var(--gutter);\n\n  > header {\n    display: flex;\n    flex-wrap: wrap;\n    align-items: center;\n    gap: 1em;\n  }\n\n  > header > div {\n    flex: 1 1 13em;\n  }\n\n  > div:empty {\n    display: none;\n  }\n\n  h3 {\n    font-size: 1.5em;\n    line-height: 1.25;\n    letter-spacing: -0.02em;\n  }\n}\n\n.seal {\n  display: flex;\n  padding: 0.42em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--surface);\n  font-size: 1.45em;\n\n  .icon {\n    stroke-width: 2.6;\n  }\n}\n\n.hash {\n  display: grid;\n  grid-template-columns: auto 1fr auto;\n  gap: 0 1em;\n  align-items: center;\n  min-height: 2.9em;\n  padding: 0.4em 0.4em 0.4em 0.95em;\n  border-radius: var(--control-radius);\n  background: var(--sunken);\n\n  .label {\n    color: var(--muted);\n  }\n\n  code {\n    user-select: all;\n  }\n}\n\n.card > .facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.7em 3em;\n}\n\n@container (max-width: 40rem) {\n  .hash {\n    grid-template-columns: 1fr auto;\n    padding-bottom: 0.7em;\n\n    > :nth-child(2) {\n      grid-area: 2 / 1 / auto / span 2;\n    }\n  }\n\n  .card > .facts {\n    column-gap: 1.8em;\n  }\n\n  .intake .actions,\n  .intake .button,\n  .verdict > header > .button {\n    flex: 1 1 auto;\n  }\n}\n";

// js/preview/styles/tables.css
var tables_default = "/* Tables, with their filter and their pager. */\n\n.toolbar {\n  display: flex;\n  align-items: center;\n  margin-bottom: 0.5em;\n\n  input {\n    flex: 0 1 20em;\n  }\n\n  > [role]:not(:empty) {\n    flex: none;\n    margin-left: 1em;\n  }\n}\n\n.pager {\n  display: flex;\n  align-items: center;\n  gap: 0.5em;\n  padding-top: 0.85em;\n  border-top: 1px solid var(--border);\n  font-variant-numeric: tabular-nums;\n\n  span {\n    margin-right: auto;\n  }\n}\n\ntable {\n  width: 100%;\n  border-collapse: collapse;\n  font: inherit;\n}\n\nth {\n  color: var(--muted);\n  font-weight: 500;\n  white-space: nowrap;\n}\n\nth,\ntd {\n  padding: 0.55em 1.3em 0.55em 0;\n  text-align: start;\n  vertical-align: baseline;\n  overflow-wrap: anywhere;\n\n  &:last-child {\n    padding-right: 0;\n  }\n\n  &.tight,\n  &.numeric {\n    width: 1%;\n    white-space: nowrap;\n  }\n\n  &.tight code {\n    white-space: nowrap;\n  }\n\n  &.numeric {\n    font-variant-numeric: tabular-nums;\n    text-align: end;\n  }\n}\n\ntbody tr {\n  border-top: 1px solid var(--border);\n}\n\n@container (max-width: 40rem) {\n  .toolbar input {\n    flex-grow: 1;\n  }\n\n  /* With more than two columns, a row becomes a stack of labelled lines. */\n  table:has(th:nth-child(3)) {\n    thead {\n      display: none;\n    }\n\n    tr {\n      display: grid;\n      gap: 0.2em;\n      padding: 0.7em 0;\n    }\n\n    td {\n      display: grid;\n      grid-template-columns: 6.5em 1fr;\n      align-items: baseline;\n      justify-items: start;\n      width: auto;\n      padding: 0;\n    }\n\n    td:empty {\n      display: none;\n    }\n\n    td::before {\n      content: attr(data-label);\n      color: var(--muted);\n    }\n  }\n}\n";

// js/preview/views/parts.ts
var ROWS_PER_PAGE = 20;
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
function section(name, heading, ...body) {
  const id = `${name}-heading`;
  return h("section", { class: "section", part: name, "aria-labelledby": id }, h("h3", { id }, heading), body);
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
  const list = h("ul", { class: "chips", tabindex: -1 }, values.slice(0, CHIPS_AT_FIRST).map(chip));
  if (values.length > CHIPS_AT_FIRST) {
    const showAll = () => {
      fill(list, values.map(chip));
      list.focus();
    };
    list.append(h("li", {}, button({ class: "link" }, showAll, `Show all ${number(values.length)}`)));
  }
  return list;
}
function disclosure(summary, body) {
  const details = h("details", {}, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", { class: "disclosed" }, body())), { once: true });
  return details;
}
function paged(label, items, perPage, draw) {
  const body = h("div", {}, draw(items.slice(0, perPage)));
  if (items.length <= perPage) return body;
  let start = 0;
  const range = h("span", { class: "muted", role: "status" });
  const previous = button({}, () => turnTo(start - perPage), "Previous");
  const next = button({}, () => turnTo(start + perPage), "Next");
  const pager = h("div", { class: "pager", role: "group", "aria-label": `Pages of ${label}` }, range, previous, next);
  function describe() {
    const end = Math.min(start + perPage, items.length);
    fill(range, `${number(start + 1)}\u2013${number(end)} of ${number(items.length)}`);
    previous.setAttribute("aria-disabled", String(start === 0));
    next.setAttribute("aria-disabled", String(end === items.length));
  }
  function turnTo(first) {
    if (first < 0 || first >= items.length) return;
    start = first;
    fill(body, draw(items.slice(start, start + perPage)));
    describe();
    pager.scrollIntoView({ block: "nearest" });
  }
  describe();
  return h("div", {}, body, pager);
}
function table(label, columns, rows) {
  const heading = (column) => h("th", { scope: "col", class: column.fit }, column.heading);
  const line = (row) => h(
    "tr",
    {},
    columns.map(({ heading: heading2, cell, fit }) => h("td", { class: fit, "data-label": heading2 }, cell(row)))
  );
  return paged(
    label.toLowerCase(),
    rows,
    ROWS_PER_PAGE,
    (page) => h(
      "table",
      { "aria-label": label },
      h("thead", {}, h("tr", {}, columns.map(heading))),
      h("tbody", {}, page.map(line))
    )
  );
}
function filteredTable(label, columns, rows, text) {
  const noun = label.toLowerCase();
  const prompt2 = `Filter ${noun}`;
  const input = h("input", { type: "search", placeholder: prompt2, "aria-label": prompt2, spellcheck: "false" });
  const status = h("span", { class: "muted", role: "status" });
  const result = h("div", {}, table(label, columns, rows));
  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const kept = rows.filter((row) => {
      const haystack = text(row).toLowerCase();
      return words.every((word) => haystack.includes(word));
    });
    fill(status, words.length > 0 && `${number(kept.length)} of ${number(rows.length)} ${noun}`);
    fill(result, kept.length > 0 ? table(label, columns, kept) : empty(`No ${noun} match.`));
  });
  return h("div", {}, h("div", { class: "toolbar" }, input, status), result);
}
function notice(tone, title, ...body) {
  return h("div", { class: `notice ${tone}` }, icon("warning"), h("p", {}, h("strong", {}, title), " ", body));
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

// js/preview/views/findings.ts
var FINDINGS_PER_PAGE = 5;
function total(findings) {
  return findings.reduce((sum, finding) => sum + (finding.omitted ?? 1), 0);
}
function place({ path, line, column, field }) {
  if (path === void 0 && !field) return void 0;
  const position = [path, line, column].filter((part) => part !== void 0).join(":");
  return h("p", { class: "place" }, position && code(position), " ", field && muted(code(field)));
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
function item(finding) {
  return h(
    "li",
    { class: "finding" },
    h("p", { class: "reason" }, finding.reason),
    place(finding),
    excerpt(finding),
    finding.help && h("p", { class: "help" }, h("strong", {}, "Help"), " ", h("span", {}, finding.help))
  );
}
function ruleCard(rule, findings, tone, explanation) {
  return h(
    "article",
    { class: `card rule ${tone}` },
    h("header", {}, h("h4", {}, badge(rule, tone), " ", explanation?.title), muted(count(total(findings), "finding"))),
    paged(`${rule} findings`, findings, FINDINGS_PER_PAGE, (page) => h("ul", {}, page.map(item))),
    explanation && disclosure(`About rule ${rule}`, () => markdown(explanation.text))
  );
}
function findingsView(kind, findings, explanations) {
  if (findings.length === 0) return void 0;
  const [heading, tone] = kind === "violations" ? ["Violations", "danger"] : ["Warnings", "warning"];
  const byRule = new Map(findings.map(({ rule }) => [rule, []]));
  for (const finding of findings) byRule.get(finding.rule)?.push(finding);
  return section(
    kind,
    [heading, " ", muted(number(total(findings)))],
    Array.from(byRule, ([rule, ofRule]) => ruleCard(rule, ofRule, tone, explanations.get(rule)))
  );
}
function skippedView(skipped) {
  if (skipped.length === 0) return void 0;
  const row = ({ rule, reason }) => h("li", {}, badge(rule), " ", h("span", {}, reason));
  const list = () => paged("skipped checks", skipped, 20, (page) => h("ul", { class: "skipped" }, page.map(row)));
  const rules = [...new Set(skipped.map(({ rule }) => rule))].join(", ");
  const summary = h("span", {}, `${count(skipped.length, "check")} skipped `, muted(rules));
  return h("div", { class: "card", part: "skipped" }, disclosure(summary, list));
}

// js/preview/views/verdict.ts
var COPIED_MS = 2e3;
function download(report) {
  const json = new Blob([`${JSON.stringify(report, null, 2)}
`], { type: "application/json" });
  const name = report.hash ? `renox-report-${report.hash.slice(0, 12)}.json` : "renox-report.json";
  const link = h("a", { href: URL.createObjectURL(json), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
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
function headline(report) {
  return report.ok ? "Valid artifact" : "Artifact rejected";
}
function tally({ violations, warnings }) {
  const broken = violations.length > 0 ? count(total(violations), "violation") : "No violations";
  return `${broken}, ${warnings.length > 0 ? count(total(warnings), "warning") : "no warnings"}`;
}
function verdictView(name, report, footer, announce) {
  const read = report.hash !== null;
  return h(
    "section",
    { class: `card verdict ${report.ok ? "success" : "danger"}`, part: "verdict", "aria-labelledby": "verdict" },
    h(
      "header",
      {},
      h("span", { class: "seal" }, icon(report.ok ? "check" : "cross")),
      h("div", {}, h("h3", { id: "verdict" }, headline(report)), h("p", { class: "muted" }, tally(report))),
      button({}, () => download(report), icon("download"), "Download report")
    ),
    hashRow(report.hash, announce),
    facts([
      ["Source", name && h("bdi", {}, name)],
      ["App", report.manifest?.app.name],
      ["Contents", read && `${count(report.fileCount, "file")}, ${size(report.sizeBytes)}`],
      ["Error code", report.code && code(report.code)]
    ]),
    footer
  );
}

// js/preview/views/changes.ts
var TONES = { blocking: "danger", flagged: "warning", listed: "neutral" };
var COLUMNS = [
  { heading: "Level", fit: "tight", cell: ({ level }) => badge(level, TONES[level]) },
  { heading: "Change", cell: ({ message }) => message }
];
function diffTally({ changes }) {
  if (changes.length === 0) return "no changes";
  const atLevel = (level) => changes.filter((change) => change.level === level).length;
  const notable = ["blocking", "flagged"].filter(atLevel).map((level) => `${number(atLevel(level))} ${level}`);
  return [count(changes.length, "change"), ...notable].join(", ");
}
function diffNotice(diff, reveal) {
  const rest = [`${diffTally(diff)}. `, button({ class: "link" }, reveal, "See the changes")];
  if (diff.blocking) return notice("danger", "It cannot replace the active deployment:", rest);
  return diff.flagged && notice("warning", "Review before you deploy:", rest);
}
function changesView(diff) {
  const both = (show) => [muted(show(diff.active), " \u2192 "), show(diff.next)];
  return h(
    "div",
    { class: "card padded groups", tabindex: -1 },
    facts([
      ["Hash", both(({ hash }) => code(hash.slice(0, 12)))],
      ["Files", both(({ fileCount }) => number(fileCount))],
      ["Size", both(({ sizeBytes }) => size(sizeBytes))]
    ]),
    diff.changes.length === 0 ? empty("Nothing changes.") : filteredTable("Changes", COLUMNS, diff.changes, ({ level, kind, message }) => `${level} ${kind} ${message}`)
  );
}
function incomparableView(report) {
  const [first] = report.violations;
  const example = first && [
    ` The first is ${first.rule}`,
    first.path && [" in ", code(first.path)],
    `: ${first.reason}`
  ];
  return notice("danger", "The active deployment is not a valid artifact.", `${tally(report)}.`, example);
}

// js/preview/views/modules.ts
var MODULES_PER_PAGE = 8;
var ifAny = (values) => values.length > 0 && chips(values);
function moduleView(module) {
  const { network, secrets, tables, slots, hooks, roles } = module.permissions;
  const isolation = module.isolation === "isolate" ? "own isolate" : "shares the app's isolate";
  return group(
    [module.name, " ", muted(module.version), " ", badge(isolation)],
    facts([
      ["Source", code(module.source)],
      ["Mounted at", code(module.mount)],
      ["Depends on", ifAny(module.dependencies)],
      ["Network", chips(network)],
      ["Secrets", chips(secrets)],
      ["Tables", tables && chips([tables])],
      ["Slots", ifAny(slots)],
      ["Hooks", ifAny(hooks)],
      ["Roles", ifAny(roles)],
      ["Overridden templates", ifAny(module.overrides)]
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
var METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
function routed(decision) {
  if (!decision.route) return "the app's MCP endpoint";
  const { route, params, action } = decision;
  const values = Object.entries(params).map(([name, value]) => [", ", code(`${name} = ${JSON.stringify(value)}`)]);
  return [
    `${route.kind} `,
    "path" in route && code(route.path),
    values,
    action !== void 0 && [", action ", code(action)],
    "guard" in route && route.guard && [", if allowed ", code(route.guard.action)]
  ];
}
function outcome(matched) {
  if ("file" in matched) {
    const { file } = matched;
    return [200, ["static file ", code(file.path), muted(` ${file.content_type}, ${size(file.size)}`)]];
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
      return [404, "no route or static file matches"];
  }
}
function answer(matched) {
  const [status, text] = outcome(matched);
  const tone = status === 200 ? "success" : status === 308 ? "neutral" : "danger";
  return [badge(String(status), tone), " ", h("span", {}, text)];
}
function tryUrlView(match) {
  const method = h(
    "select",
    { "aria-label": "Method" },
    METHODS.map((name) => h("option", {}, name))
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
  const output = h("output", { class: "answer" });
  let latest = 0;
  const update = async () => {
    const turn = ++latest;
    const typed = url.value.trim();
    const target = /^(\/|https?:\/\/)/i.test(typed) ? typed : `/${typed}`;
    const view = typed && await match(method.value, target).then(answer, (error) => muted(messageOf(error)));
    if (turn === latest) fill(output, view);
  };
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
  { heading: "Handler", cell: ({ module, template }) => muted(code(module ?? template)) },
  { heading: "Guard", cell: ({ guard }) => guard && code(guard.action) }
];
function searchable({ kind, methods, path, name, owner, module, template, guard, actions = [] }) {
  return [kind, ...methods, path, name, owner, module ?? template, guard?.action, ...actions].join(" ");
}
function routesView(routes, match) {
  return [group("Try a URL", tryUrlView(match)), filteredTable("Routes", COLUMNS2, routes, searchable)];
}

// js/preview/views/security.ts
var RATE_COLUMNS = [
  { heading: "Route", cell: ({ method, path }) => code(`${method} ${path}`) },
  { heading: "Limit", cell: (limit) => `${count(limit.requests, "request")} in ${number(limit.window_s)} s` },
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
    ["Preflight kept for", `${number(max_age_s)} s`]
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
        ["CPU time", `${number(limits.cpu_ms)} ms a request`],
        ["Elapsed time", `${number(limits.wall_ms)} ms a request`],
        ["Memory", `${number(limits.memory_mb)} MB`],
        ["Requests in flight", number(limits.concurrency)]
      ])
    )
  ];
}

// js/preview/views/sizes.ts
var NEARLY_FULL = 0.8;
var FILE_COLUMNS = [
  { heading: "File", cell: ({ path }) => code(path) },
  { heading: "Size", fit: "numeric", cell: (file) => size(file.size) }
];
function bar(label, value, fraction, tone) {
  const filled = h("span", { class: fraction > 0 ? "filled" : void 0 });
  filled.style.width = `${Math.min(fraction, 1) * 100}%`;
  const track = h("span", { class: `track ${tone}`, "aria-hidden": "true" }, filled);
  return h("li", {}, h("span", { class: "name" }, label), " ", track, h("span", { class: "value" }, value));
}
function capBar({ label, unit, used, limit }) {
  const amount = unit === "bytes" ? size : number;
  const fraction = used / limit;
  const tone = fraction > 1 ? "danger" : fraction >= NEARLY_FULL ? "warning" : "accent";
  return bar(label, [amount(used), muted(` of ${amount(limit)}`)], fraction, tone);
}
function sizesView({ caps, folders, files }) {
  const largest = Math.max(1, ...folders.map(({ sizeBytes }) => sizeBytes));
  const folderBar = ({ name, fileCount, sizeBytes }) => {
    const value = [size(sizeBytes), muted(` in ${count(fileCount, "file")}`)];
    return bar(name ? code(`${name}/`) : "top level", value, sizeBytes / largest, "neutral");
  };
  const foldersBySize = [...folders].sort((a, b) => b.sizeBytes - a.sizeBytes);
  const filesBySize = [...files].sort((a, b) => b.size - a.size);
  return [
    group("Against the caps", h("ul", { class: "chart" }, caps.map(capBar))),
    group("By folder", h("ul", { class: "chart" }, foldersBySize.map(folderBar))),
    group(
      "Files, largest first",
      filteredTable("Files", FILE_COLUMNS, filesBySize, ({ path }) => path)
    )
  ];
}

// js/preview/views/tabs.ts
function tabs(label, all) {
  const pairs = all.map(({ name, note, draw }, index) => {
    const [tabId, panelId] = [`tab-${index}`, `panel-${index}`];
    const attributes = { class: "tab", role: "tab", id: tabId, "aria-controls": panelId };
    return {
      draw,
      tab: button(attributes, () => choose(index), name, note && [" ", note]),
      panel: h("div", { class: "panel", role: "tabpanel", id: panelId, "aria-labelledby": tabId, tabindex: 0 })
    };
  });
  let chosen = 0;
  function choose(next) {
    chosen = next;
    for (const [index, { tab, panel, draw }] of pairs.entries()) {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
      if (index === chosen && !panel.hasChildNodes()) panel.append(h("div", { class: "groups" }, draw()));
    }
  }
  const list = h(
    "div",
    { class: "tabs", role: "tablist", "aria-label": label },
    pairs.map(({ tab }) => tab)
  );
  list.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (target === void 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose((target + pairs.length) % pairs.length);
    pairs[chosen]?.tab.focus();
  });
  choose(0);
  return h(
    "div",
    { class: "card" },
    list,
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
      { heading: "Order", fit: "tight", cell: ({ order }) => muted(number(order)) },
      { heading: "Migration", cell: ({ name }) => code(name) },
      { heading: "Checksum", cell: ({ sha256 }) => muted(h("code", { title: sha256 }, sha256.slice(0, 12))) },
      { heading: "Size", fit: "numeric", cell: (migration) => size(migration.size) }
    ],
    migrations.map((migration, index) => ({ ...migration, order: index + 1 }))
  );
}
function deploymentView(summary, match) {
  const { settings, modules, migrations } = summary;
  const jobs = summary.routes.filter(({ kind }) => kind === "job");
  const routes = summary.routes.filter(({ kind }) => kind !== "job");
  const tally2 = (items) => muted(number(items.length));
  const unsafe = unsafeSources(settings).length > 0 && badge("unsafe", "warning");
  return section(
    "deployment",
    "What will be deployed",
    tabs("What will be deployed", [
      { name: "Routes", note: tally2(routes), draw: () => routesView(routes, match) },
      { name: "Size", draw: () => sizesView(summary) },
      { name: "Modules and permissions", draw: () => modulesView(summary.permissions, modules) },
      { name: "Security", note: unsafe, draw: () => securityView(settings) },
      { name: "Jobs", note: tally2(jobs), draw: () => jobsView(jobs) },
      { name: "Migrations", note: tally2(migrations), draw: () => migrationsView(migrations) }
    ])
  );
}

// js/preview/source.ts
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
function listing(name, root) {
  return async (signal, onListed) => {
    const files = [];
    const turns = new Turns();
    const pending = [{ prefix: "", batches: root }];
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const { prefix, batches } = folder;
      for await (const batch of batches) {
        signal.throwIfAborted();
        for (const entry of batch.filter(isFolder)) {
          pending.push({ prefix: `${prefix}${entry.name}/`, batches: batchesOf(entry) });
        }
        for await (const handful of turns.handfuls(batch.filter(isFile))) {
          const opening = handful.map(async (entry) => {
            files.push([prefix + entry.name, await ask(entry.fullPath, entry.file.bind(entry))]);
          });
          await Promise.all(opening);
        }
        onListed(files.length);
      }
    }
    return { name, files };
  };
}
function fromDrop(transfer) {
  const entries = Array.from(transfer.items, (item2) => item2.webkitGetAsEntry()).filter((entry2) => entry2 !== null);
  if (entries.length > 1) return listing("", [entries]);
  const [entry] = entries;
  if (entry && isFolder(entry)) return listing(entry.name, batchesOf(entry));
  const [file] = transfer.files;
  return file && fromFile(file);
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
function intake(kind, text, onSource, target) {
  const zone = h(
    "div",
    {
      class: `intake ${kind}`,
      part: kind === "next" ? "intake" : "active-intake",
      role: "group",
      "aria-labelledby": `${kind}-prompt`
    },
    text,
    h(
      "div",
      { class: "actions" },
      picker("folder", kind === "next" ? "button primary" : "button", (files) => onSource(fromPickedFolder(files))),
      picker("tarball", "button", ([file]) => file && onSource(fromFile(file)))
    )
  );
  const area = target ?? zone;
  const claim = (event) => {
    const mine = !event.defaultPrevented && event.dataTransfer?.types.includes("Files") === true;
    if (mine) event.preventDefault();
    zone.classList.toggle("over", mine && event.type !== "drop");
    return mine ? event.dataTransfer : null;
  };
  area.addEventListener("dragenter", claim);
  area.addEventListener("dragover", (event) => {
    const transfer = claim(event);
    if (transfer) transfer.dropEffect = "copy";
  });
  area.addEventListener("dragleave", () => zone.classList.remove("over"));
  area.addEventListener("drop", (event) => {
    const transfer = claim(event);
    const source = transfer && fromDrop(transfer);
    if (source) onSource(source);
  });
  return zone;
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
    this.root = h("div", { class: "card working", part: "progress" }, text, this.#bar, button({}, onCancel, "Cancel"));
  }
  start() {
    this.#show("Opening", "");
    return this.root;
  }
  listed(files) {
    this.#show("Listing", count(files, "file"));
  }
  advance = ({ phase, bytes, totalBytes, files }) => {
    const read = totalBytes && phase === "read" ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
    const detail2 = `${count(files, "file")}, ${read}`;
    if (phase === "check") this.#show("Checking", detail2);
    else this.#show("Reading", detail2, totalBytes ? bytes / totalBytes : void 0);
  };
  #show(stage, detail2, fraction) {
    fill(this.#stage, stage);
    fill(this.#detail, detail2);
    if (fraction === void 0) this.#bar.removeAttribute("value");
    else this.#bar.value = fraction;
  }
};

// js/preview/views/screen.ts
function prompt(id, title, hint) {
  return h("div", { class: "prompt" }, h("p", { id, class: "title" }, title), h("p", { class: "muted" }, hint));
}
var Screen = class {
  check;
  comparison;
  #actions;
  #shadow;
  #intake;
  #activeIntake;
  #result = h("div", { class: "result" });
  #changes = h("div", { class: "changes" });
  #changesNotice = h("div");
  #announcer = h("p", { class: "unseen", role: "status", id: "announcer" });
  // A region of its own, so that it never cuts off the verdict.
  #changesAnnouncer = h("p", { class: "unseen", role: "status" });
  constructor(host, actions) {
    this.#actions = actions;
    this.check = new ProgressView("Checking the artifact", actions.cancel);
    this.comparison = new ProgressView("Comparing with the active deployment", actions.cancel);
    const root = h("div", { class: "root" });
    const hint = "A built folder, or a .tar or .tar.gz of it. It is checked here and never leaves your browser.";
    const invitation = [h("span", { class: "emblem" }, icon("box")), prompt("next-prompt", "Drop an artifact", hint)];
    this.#intake = intake("next", invitation, actions.load, root);
    this.#activeIntake = intake(
      "active",
      [
        prompt("active-prompt", "Drop the active deployment", "See what this artifact would change."),
        button({ class: "button quiet" }, () => actions.compareWith(null), "Stop comparing")
      ],
      actions.compareWith
    );
    fill(root, this.#intake, h("slot"), this.#result, this.#announcer, this.#changesAnnouncer);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([base_default, parts_default, tables_default, report_default, findings_default, deployment_default].join("\n"));
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(root);
  }
  announce = (text) => fill(this.#announcer, text);
  showNothing() {
    this.#show(void 0, "");
  }
  showChecking() {
    this.#show(this.check.start(), "Checking the artifact.");
  }
  showFailure(error) {
    const title = "The artifact could not be checked:";
    this.#show(notice("danger", title, messageOf(error)), `${title} ${messageOf(error)}`);
  }
  showChecked(source, { report, summary, explanations }) {
    const view = [
      verdictView(source.name, report, this.#changesNotice, this.announce),
      findingsView("violations", report.violations, explanations),
      findingsView("warnings", report.warnings, explanations),
      skippedView(report.skipped),
      summary && [
        deploymentView(summary, (method, url) => this.#actions.match(source, method, url)),
        section("changes", "Changes from the active deployment", this.#changes, this.#activeIntake)
      ]
    ];
    this.#show(view, `${headline(report)}. ${tally(report)}.`);
  }
  showNoComparison() {
    this.#showChanges(void 0);
  }
  showComparing() {
    this.#showChanges(this.comparison.start());
  }
  showComparisonFailure(error) {
    const title = "The active deployment could not be compared:";
    this.#showChanges(notice("danger", title, messageOf(error)), `${title} ${messageOf(error)}`);
  }
  showCompared(compared) {
    if ("rejected" in compared) {
      this.#showChanges(incomparableView(compared.rejected), "The active deployment is not a valid artifact.");
      return;
    }
    const { diff } = compared;
    const reveal = () => this.#changes.querySelector(".card")?.focus();
    this.#showChanges(changesView(diff), `Compared with the active deployment: ${diffTally(diff)}.`);
    fill(this.#changesNotice, diffNotice(diff, reveal));
  }
  #show(view, announcement) {
    this.#replace(this.#result, view, this.#intake);
    this.#intake.classList.toggle("compact", view !== void 0);
    this.announce(announcement);
  }
  #showChanges(view, announcement = "") {
    this.#replace(this.#changes, view, this.#activeIntake);
    fill(this.#changesNotice);
    fill(this.#changesAnnouncer, announcement);
  }
  /** If the keyboard was in what goes away, as on Cancel, it moves to `fallback` and not to the top of the page. */
  #replace(area, view, fallback) {
    const focused = this.#shadow.activeElement;
    fill(area, view);
    if (focused && !focused.checkVisibility())
      fallback.querySelector(".actions button")?.focus({ preventScroll: true });
  }
};

// js/preview/element.ts
var SETTINGS = ["tier", "app"];
var Base = globalThis.HTMLElement ?? class {
};
var RenoxArtifactPreview = class extends Base {
  static observedAttributes = SETTINGS;
  #engine = new Engine();
  #screen = new Screen(this, {
    load: (source) => this.load(source),
    compareWith: (source) => this.compareWith(source),
    cancel: () => this.cancel(),
    match: (next, method, url) => this.#engine.call({ name: "match", method, url }, { next })
  });
  #next;
  #active;
  #checked;
  #work;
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
  /** The report on show, if there is one. */
  get report() {
    return this.#checked?.report ?? null;
  }
  /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
  load(source) {
    const upload = new Upload(source, (files) => this.#screen.check.listed(files));
    this.#next?.discard();
    this.#next = upload;
    this.#check();
  }
  /** Sets the active deployment, which every valid artifact is then compared with. Null removes it. */
  compareWith(source) {
    const upload = source === null ? void 0 : new Upload(source, (files) => this.#screen.comparison.listed(files));
    this.#active?.discard();
    this.#active = upload;
    if (this.#checked) this.#compare();
  }
  /** Stops the check or the comparison that is running, if any. */
  cancel() {
    if (!this.#work) return;
    if (this.#checked) this.compareWith(null);
    else this.clear();
    this.#screen.announce("Cancelled.");
  }
  /** Forgets the artifact and its report. The active deployment stays. */
  clear() {
    this.#next?.discard();
    this.#next = void 0;
    this.#engine.stop();
    this.#check();
  }
  connectedCallback() {
    for (const name of SETTINGS.filter((name2) => Object.hasOwn(this, name2))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#reflect(name, value);
    }
  }
  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.cancel();
      this.#engine.stop();
    });
  }
  attributeChangedCallback(_name, before, after) {
    if (this.#next && before !== after) this.#check();
  }
  #reflect(name, value) {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }
  #emit(type, detail2) {
    this.dispatchEvent(new CustomEvent(type, { detail: detail2, bubbles: true, composed: true }));
  }
  #stopWork() {
    this.#work?.abort();
    this.#work = void 0;
  }
  /** Runs `task`, then hands its result to `show`, unless other work has taken its place by then. */
  async #run(task, show, fail) {
    const work = new AbortController();
    this.#work = work;
    const [outcome2] = await Promise.allSettled([task(work.signal)]);
    if (work.signal.aborted) return;
    this.#work = void 0;
    if (outcome2.status === "fulfilled") return show(outcome2.value);
    fail(outcome2.reason);
    this.#emit("renox-error", { error: outcome2.reason });
  }
  #check() {
    const [upload, screen, hadReport] = [this.#next, this.#screen, this.#checked !== void 0];
    this.#stopWork();
    this.#checked = void 0;
    if (upload) {
      screen.showChecking();
      this.#run(
        async (signal) => {
          const source = await upload.source;
          const call = { name: "check", tier: this.tier || void 0, app: this.app || void 0 };
          const onProgress = screen.check.advance;
          return { source, checked: await this.#engine.call(call, { next: source }, { signal, onProgress }) };
        },
        ({ source, checked }) => {
          this.#checked = { report: checked.report, summary: checked.summary, source };
          screen.showChecked(source, checked);
          this.#compare();
          this.#emit("renox-report", this.#checked);
        },
        (error) => screen.showFailure(error)
      );
    } else {
      screen.showNothing();
    }
    if (hadReport) this.#emit("renox-reset", null);
  }
  #compare() {
    const [upload, screen, checked] = [this.#active, this.#screen, this.#checked];
    this.#stopWork();
    if (!upload || !checked?.report.ok) {
      screen.showNoComparison();
      return;
    }
    screen.showComparing();
    this.#run(
      async (signal) => {
        const sources = { active: await upload.source, next: checked.source };
        const onProgress = screen.comparison.advance;
        return { sources, compared: await this.#engine.call({ name: "compare" }, sources, { signal, onProgress }) };
      },
      ({ sources, compared }) => {
        screen.showCompared(compared);
        if ("diff" in compared) this.#emit("renox-diff", { ...compared, ...sources });
        else this.#emit("renox-error", { error: new Error("the active deployment is not a valid artifact") });
      },
      (error) => screen.showComparisonFailure(error)
    );
  }
};

// js/preview/index.ts
var TAG = "renox-artifact-preview";
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, RenoxArtifactPreview);
export {
  RenoxArtifactPreview
};
