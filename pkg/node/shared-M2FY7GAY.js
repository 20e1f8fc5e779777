// js/errors.ts
var RejectedError = class extends Error {
  name = "RejectedError";
  report;
  constructor(report) {
    const [first, ...others] = report.violations;
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    super(first ? `${first.rule}: ${first.reason}${more}` : "the artifact was rejected");
    this.report = report;
  }
};
var EngineError = class extends Error {
  name = "EngineError";
};
var QueueFullError = class extends Error {
  name = "QueueFullError";
};
var messageOf = (error) => error instanceof Error ? error.message : String(error);

// js/arguments.ts
var tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
var isBytes = (value) => ArrayBuffer.isView(value) && tagOf(value) === "Uint8Array";
var isArrayBuffer = (value) => tagOf(value) === "ArrayBuffer";
var isMap = (value) => tagOf(value) === "Map";
var hasMethod = (value, name) => typeof value === "object" && value !== null && typeof Reflect.get(value, name) === "function";
function isRecord(value) {
  const prototype = tagOf(value) === "Object" ? Object.getPrototypeOf(value) : void 0;
  return prototype === null || prototype !== void 0 && Object.getPrototypeOf(prototype) === null;
}
var aString = ["a string", (value) => typeof value === "string"];
var aBoolean = ["a boolean", (value) => typeof value === "boolean"];
var textOrBytes = [
  "a string or a Uint8Array",
  (value) => typeof value === "string" || isBytes(value)
];
var aMapOrRecord = ["a Map or a plain object", (value) => isMap(value) || isRecord(value)];
function aWholeNumber(least, most) {
  return [
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most
  ];
}
function oneOf(...names) {
  return [names.map((name) => `"${name}"`).join(" or "), (value) => names.some((name) => name === value)];
}
function orNull([words, test]) {
  return [`${words} or null`, (value) => value === null || test(value)];
}
var TIERS = ["free", "paid"];
var aTier = oneOf(...TIERS);
function misuse(name, words, value) {
  const found = typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : typeof value === "object" && value ? tagOf(value) : typeof value === "function" ? "a function" : String(value);
  return new TypeError(`${name} must be ${words}, not ${found}`);
}
function check(name, value, [words, test]) {
  if (!test(value)) throw misuse(name, words, value);
}
function checkOptions(options, known) {
  if (options === void 0) return {};
  check("options", options, ["an object", (value) => tagOf(value) === "Object"]);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(known, name)) {
      throw new TypeError(`unknown option ${JSON.stringify(name)}; the options are ${Object.keys(known).join(", ")}`);
    }
    if (value !== void 0) check(`options.${name}`, value, known[name]);
  }
  return options;
}
function entriesOf(collection) {
  return isMap(collection) ? collection : Object.entries(collection);
}
var encoder = new TextEncoder();
function toBytes(value) {
  return typeof value === "string" ? encoder.encode(value) : value;
}

// js/input/blob.ts
var isBlob = (value) => hasMethod(value, "slice") && typeof value.size === "number";
async function bytesOf(blob) {
  if (hasMethod(blob, "arrayBuffer")) return new Uint8Array(await blob.arrayBuffer());
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
  return new Uint8Array(reader.result);
}

// js/input/folder.ts
var CONTENT = ["a Blob, a string or a Uint8Array", (value) => isBlob(value) || textOrBytes[1](value)];
var PAIRS = [
  "an iterable of [path, content] pairs",
  (value) => typeof value === "object" && value !== null && Symbol.iterator in value
];
var Folder = class {
  name;
  /** By path, relative to the folder. */
  files;
  constructor(name, files) {
    check("name", name, aString);
    check("files", files, PAIRS);
    this.name = name;
    this.files = new Map(files);
    for (const [path, content] of this.files) {
      check("each path in files", path, aString);
      check(`files[${JSON.stringify(path)}]`, content, CONTENT);
    }
  }
};

// js/platform/node.ts
import crypto from "node:crypto";

// js/platform/installed.ts
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// js/platform/server.ts
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
var digest = new Uint8Array(32);
var BUN_HASHING = {
  createHash: () => new Bun.SHA256(),
  sha256(bytes, digests, offset) {
    Bun.SHA256.hash(bytes, digest);
    digests.set(digest, offset);
  }
};
var nodeHashing = (crypto2) => ({
  createHash: () => crypto2.createHash("sha256"),
  sha256(bytes, digests, offset) {
    const text = crypto2.hash("sha256", bytes, "binary");
    for (let index = 0; index < 32; index++) digests[offset + index] = text.charCodeAt(index);
  }
});
var readFile = (file) => readFileSync(file);
var cores;
var serverPlatform = (loadCrypto) => ({
  ...process.versions.bun ? BUN_HASHING : nodeHashing(loadCrypto()),
  readFile,
  otherThreadFromBytes() {
    cores ??= availableParallelism();
    return cores < 2 ? Number.POSITIVE_INFINITY : (process.versions.bun ? 24 : 256) * 1024;
  }
});

// js/platform/installed.ts
function readInstalled(name, url) {
  return readFile(url.protocol === "file:" ? url : join(fileURLToPath(import.meta.url), "../..", `${name}.wasm`));
}

// js/platform/locate.ts
function locate(name) {
  return name === "engine" ? new URL("../engine.wasm", import.meta.url) : new URL("../cedar.wasm", import.meta.url);
}

// js/platform/node.ts
var platform = {
  ...serverPlatform(() => crypto),
  loadSync: (name) => new WebAssembly.Module(readInstalled(name, locate(name)))
};

// js/engine/modules.ts
var slots = { engine: {}, cedar: {}, preflight: {} };
var WASM_MAGIC = [0, 97, 115, 109];
var OWN_EXPORT = { engine: "validate", cedar: "mergedSchema", preflight: "preflight" };
var NotLoadedError = class extends EngineError {
  wasm;
  constructor(wasm) {
    super(
      wasm === "engine" ? "The engine is not loaded yet: call `await init()` before a synchronous call." : "This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."
    );
    this.wasm = wasm;
  }
};
function adviceOn(name, cause) {
  if (cause instanceof WebAssembly.CompileError) {
    return "The file must be whole, the runtime must have WebAssembly SIMD, and a page's `script-src` must allow 'wasm-unsafe-eval'.";
  }
  return `If your bundler does not carry "@renox/artifact/${name}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${name === "engine" ? "wasm" : `${name}Wasm`} }).`;
}
function loadFailure(name, cause) {
  const reason = messageOf(cause).replace(/\.?\s*$/, "");
  return new EngineError(`Could not load ${name}.wasm: ${reason}. ${adviceOn(name, cause)}`, { cause });
}
function isWasm(source) {
  const bytes = ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  return WASM_MAGIC.every((byte, index) => bytes[index] === byte);
}
function identified(name, module) {
  if (WebAssembly.Module.exports(module).some((entry) => entry.name === OWN_EXPORT[name])) return module;
  throw new Error("a different wasm file was given");
}
function atHand(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return source;
  if (source instanceof URL) return source.protocol === "file:" ? platform.readFile?.(source) : void 0;
  if (typeof source !== "string" || /^(https?|data|blob):/.test(source)) return void 0;
  return platform.readFile?.(source.startsWith("file:") ? new URL(source) : source);
}
function loadSync(name, finder) {
  const { source } = slots[name];
  try {
    if (source === void 0) return finder.loadSync?.(name);
    const found = atHand(source);
    if (found === void 0) return void 0;
    if (found instanceof WebAssembly.Module) return identified(name, found);
    if (!isWasm(found)) throw new Error("the bytes are not wasm");
    return identified(name, new WebAssembly.Module(found));
  } catch (error) {
    throw loadFailure(name, error);
  }
}
async function responseOf(source) {
  if (typeof source === "string" || source instanceof URL) {
    return fetch(source).catch((cause) => {
      throw new Error(`${source} could not be fetched`, { cause });
    });
  }
  const response = await source;
  if (!(response instanceof Response)) throw new Error("the promise did not give a Response");
  return response;
}
async function download(source) {
  const response = await responseOf(source);
  const server = response.url || "the server";
  if (!response.ok) throw new Error(`${server} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (!isWasm(bytes)) {
    throw new Error(`${server} answered with ${response.headers.get("content-type") ?? "something"} that is not wasm`);
  }
  return WebAssembly.compile(bytes);
}
function setSource(name, source) {
  const slot = slots[name];
  if (source !== void 0 && source !== slot.source && !slot.module) slots[name] = { source };
}
function isReady(name, finder = platform) {
  const slot = slots[name];
  const module = slot.module ?? loadSync(name, finder);
  if (module) slot.module = module;
  return module !== void 0;
}
function moduleOf(name) {
  const module = isReady(name) ? slots[name].module : void 0;
  if (!module) throw new NotLoadedError(name);
  return module;
}
async function load(name, finder = platform) {
  if (isReady(name, finder)) return;
  const slot = slots[name];
  slot.loading ??= (async () => {
    try {
      slot.module = identified(name, await download(slot.source ?? finder.locate?.(name) ?? ""));
    } catch (error) {
      throw loadFailure(name, error);
    }
  })().finally(() => {
    slot.loading = void 0;
  });
  try {
    await slot.loading;
  } catch (error) {
    if (slot === slots[name]) throw error;
  }
  if (slot !== slots[name]) await load(name, finder);
}

// js/generated/names.ts
var CONTRACTS = ["1.5.2", "1.6", "1.7", "1.8", "1.9", "1.10", "1.11", "1.12", "1.13", "latest"];
var MAX_ARTIFACT_BYTES = 104857600;
var MAX_JSON_DEPTH = 128;
var RESTART_TICKS = 5e5;
var MAX_KEPT_PREFLIGHT_BYTES = 251658240;
var MAX_DATABASE_BYTES = 268435456;

// js/input/artifact.ts
var opened = /* @__PURE__ */ new WeakMap();
var Artifact = class {
};
function wrap(source, keep = "deep") {
  const artifact = new Artifact();
  opened.set(artifact, { source, keep });
  return artifact;
}
function unwrap(input) {
  return input instanceof Artifact ? opened.get(input)?.source : void 0;
}
function hasAllFiles(artifact) {
  return opened.get(artifact)?.keep === "all";
}

// js/input/source.ts
var DIGEST_BYTES = 32;
var Source = class {
  paths;
  sizes;
  origin;
  /** Zeros for a file that the engine is to hash. */
  digests;
  /** A hole for a file that was hashed and let go. */
  contents;
  /** Set once a pool's thread has accepted it, which spares the caller's thread a check of its own. */
  isAccepted = false;
  constructor(paths, sizes, contents, origin) {
    this.paths = paths;
    this.sizes = new Float64Array(sizes);
    this.contents = contents;
    this.origin = origin;
    this.digests = new Uint8Array(paths.length * DIGEST_BYTES);
  }
  get totalBytes() {
    return this.sizes.reduce((sum, size) => sum + size, 0);
  }
  joinedPaths() {
    return this.paths.join("");
  }
  pathLengths() {
    return new Uint32Array(this.paths.map((path) => path.length));
  }
  read(index) {
    return this.contents[index];
  }
  /** Hashes a file on this thread, if the host can. */
  hash(index, bytes) {
    platform.sha256?.(bytes, this.digests, index * DIGEST_BYTES);
    return platform.sha256 !== void 0;
  }
  hashAll() {
    this.contents.forEach((bytes, index) => {
      if (bytes) this.hash(index, bytes);
    });
    return this;
  }
  /** Lets go of the caller's bytes, for a tree of which only the digests matter. */
  detach() {
    this.contents = this.contents.map(
      (bytes, index) => !bytes || this.hash(index, bytes) ? void 0 : new Uint8Array(bytes)
    );
  }
  toMap() {
    const files = /* @__PURE__ */ new Map();
    this.paths.forEach((path, index) => {
      const bytes = this.contents[index];
      if (bytes) files.set(path, bytes);
    });
    return files;
  }
};

// js/input/files.ts
function isUnicode(path, origin) {
  if (path.isWellFormed()) return true;
  origin.irregular.push([path.toWellFormed(), "name-not-utf8"]);
  return false;
}
function fromFiles(files, name = "files") {
  if (files instanceof Artifact || files instanceof Folder) {
    const found = files instanceof Folder ? "a Folder" : "an opened artifact";
    throw new TypeError(`${name} must be ${aMapOrRecord[0]}, not ${found}: \`await unpack(\u2026)\` gives its files`);
  }
  check(name, files, aMapOrRecord);
  const origin = { irregular: [] };
  const paths = [];
  const contents = [];
  for (const [path, value] of entriesOf(files)) {
    if (typeof path !== "string") throw misuse(`each path in ${name}`, aString[0], path);
    if (!(value instanceof Uint8Array) && typeof value !== "string" && !isBytes(value))
      throw misuse(`${name}[${JSON.stringify(path)}]`, "a string or a Uint8Array", value);
    if (!isUnicode(path, origin)) continue;
    paths.push(path);
    const bytes = toBytes(value);
    contents.push(bytes.buffer instanceof ArrayBuffer ? bytes : new Uint8Array(bytes));
  }
  return new Source(
    paths,
    contents.map((bytes) => bytes.length),
    contents,
    origin
  );
}

// js/options.ts
var READ_OPTIONS = {
  timeoutMs: ["a number from 0", (value) => typeof value === "number" && value >= 0],
  signal: ["an AbortSignal", (value) => typeof value?.throwIfAborted === "function"],
  onProgress: ["a function", (value) => typeof value === "function"]
};
var STAGES = ["check", "upload", "load"];
var CONTRACT_OPTIONS = { contract: oneOf(...CONTRACTS) };
var OPTIONS = {
  ...CONTRACT_OPTIONS,
  expectedHash: aString,
  stage: oneOf(...STAGES),
  deep: aBoolean,
  tier: aTier,
  app: aString,
  lock: textOrBytes,
  moduleTrees: aMapOrRecord,
  ...READ_OPTIONS
};
var VALIDATE_OPTIONS = {
  ...OPTIONS,
  unsealed: aBoolean,
  recordExports: aBoolean
};
var OPEN_OPTIONS = {
  keepFiles: aBoolean,
  stage: OPTIONS.stage,
  ...READ_OPTIONS
};
function toRequest(options) {
  const { contract, stage, deep, expectedHash, tier, app, lock, moduleTrees = {} } = checkOptions(options, OPTIONS);
  return {
    contract,
    stage,
    deep,
    expectedHash,
    tier,
    app,
    lock: lock === void 0 ? void 0 : new Uint8Array(toBytes(lock)),
    moduleTrees: Array.from(entriesOf(moduleTrees), ([name, files]) => {
      check("each name in options.moduleTrees", name, aString);
      const source = fromFiles(files, `options.moduleTrees[${JSON.stringify(name)}]`);
      source.detach();
      return { name: String(name), source };
    })
  };
}
function toValidateRequest(options) {
  const { unsealed, recordExports, ...others } = checkOptions(options, VALIDATE_OPTIONS);
  if (recordExports && !unsealed) throw new TypeError("options.recordExports needs options.unsealed");
  return { ...toRequest(others), unsealed, recordExports };
}
var isUnsealed = (source, request) => request.unsealed === true && source.origin.sentBytes === void 0;

// pkg/glue/cedar.js
function createGlue(host2) {
  var glue = (() => {
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __export = (target, all) => {
      for (var name in all)
        __defProp(target, name, { get: all[name], enumerable: true });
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
    var stdin_exports = {};
    __export(stdin_exports, {
      access: () => access,
      check: () => check2,
      initSync: () => initSync,
      mergedSchema: () => mergedSchema
    });
    function access(inquiry) {
      const ptr0 = passStringToWasm0(inquiry, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.access(ptr0, len0);
      let v2;
      if (ret[0] !== 0) {
        v2 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v2;
    }
    function check2(job) {
      const ptr0 = passStringToWasm0(job, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.check(ptr0, len0);
      let v2;
      if (ret[0] !== 0) {
        v2 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v2;
    }
    function mergedSchema(job) {
      const ptr0 = passStringToWasm0(job, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.mergedSchema(ptr0, len0);
      let v2;
      if (ret[0] !== 0) {
        v2 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v2;
    }
    function __wbg_get_imports() {
      const import0 = {
        __proto__: null,
        __wbg_error_757e9472f8410341: function(arg0, arg1) {
          let deferred0_0;
          let deferred0_1;
          try {
            deferred0_0 = arg0;
            deferred0_1 = arg1;
            console.error(getStringFromWasm0(arg0, arg1));
          } finally {
            wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
          }
        },
        __wbg_new_bb74001155cb8ca8: function() {
          const ret = new Error();
          return ret;
        },
        __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
          const ret = arg1.stack;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbindgen_init_externref_table: function() {
          const table = wasm.__wbindgen_externrefs;
          table.set(0, void 0);
          table.set(1024, void 0);
          table.set(1025, null);
          table.set(1026, true);
          table.set(1027, false);
        }
      };
      return {
        __proto__: null,
        "./cedar_bg.js": import0
      };
    }
    var cachedDataViewMemory0 = null;
    function getDataViewMemory0() {
      if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
      }
      return cachedDataViewMemory0;
    }
    function getStringFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
    }
    var cachedUint8ArrayMemory0 = null;
    function getUint8ArrayMemory0() {
      if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
      }
      return cachedUint8ArrayMemory0;
    }
    function passStringToWasm0(arg, malloc, realloc) {
      if (realloc === void 0) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr2 = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr2;
      }
      let len = arg.length;
      let ptr = malloc(len, 1) >>> 0;
      const mem = getUint8ArrayMemory0();
      let offset = 0;
      for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 127) break;
        mem[ptr + offset] = code;
      }
      if (offset !== len) {
        if (offset !== 0) {
          arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);
        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
      }
      WASM_VECTOR_LEN = offset;
      return ptr;
    }
    var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new TextEncoder();
    if (!("encodeInto" in cachedTextEncoder)) {
      cachedTextEncoder.encodeInto = function(arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
          read: arg.length,
          written: buf.length
        };
      };
    }
    var WASM_VECTOR_LEN = 0;
    var wasmModule;
    var wasmInstance;
    var wasm;
    function __wbg_finalize_init(instance, module) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module;
      cachedDataViewMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module) {
      if (wasm !== void 0) return wasm;
      if (module !== void 0) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
          ({ module } = module);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
      }
      const instance = new WebAssembly.Instance(module, imports);
      return __wbg_finalize_init(instance, module);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}

// pkg/glue/engine.js
function createGlue2(host2) {
  var glue = (() => {
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __export = (target, all) => {
      for (var name in all)
        __defProp(target, name, { get: all[name], enumerable: true });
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
    var stdin_exports = {};
    __export(stdin_exports, {
      HostTable: () => HostTable,
      PublicIndex: () => PublicIndex,
      Router: () => Router,
      TarStream: () => TarStream,
      acceptActive: () => acceptActive,
      admit: () => admit2,
      admitDocument: () => admitDocument,
      admitWalk: () => admitWalk,
      cedarSchema: () => cedarSchema,
      checkRequest: () => checkRequest,
      contentHash: () => contentHash,
      diff: () => diff,
      diffFirst: () => diffFirst,
      effectiveSettings: () => effectiveSettings,
      errorCodes: () => errorCodes,
      errorInfo: () => errorInfo,
      errorPage: () => errorPage,
      errorResponse: () => errorResponse,
      handover: () => handover,
      initSync: () => initSync,
      inspect: () => inspect,
      isEnterable: () => isEnterable,
      isHashName: () => isHashName,
      kindFromContent: () => kindFromContent,
      kindFromName: () => kindFromName,
      listRoutes: () => listRoutes,
      listing: () => listing,
      masked: () => masked,
      notFoundResponse: () => notFoundResponse,
      pack: () => pack,
      publicIndex: () => publicIndex,
      rejectionResponse: () => rejectionResponse,
      requireNamedHash: () => requireNamedHash,
      retained: () => retained2,
      seal: () => seal,
      sharedFiles: () => sharedFiles,
      sizes: () => sizes,
      soleBuild: () => soleBuild,
      start: () => start,
      timedOut: () => timedOut,
      validate: () => validate2,
      validateDocument: () => validateDocument2
    });
    var HostTable = class {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        HostTableFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_hosttable_free(ptr, 0);
      }
      /**
       * @param {Uint8Array | number[]} json
       */
      constructor(json) {
        const ptr0 = passArray8ToWasm0(json, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.hosttable_new(ptr0, len0);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        HostTableFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
      /**
       * @param {string} host
       * @param {string | null} [sni]
       * @returns {string}
       */
      resolve(host22, sni) {
        let deferred3_0;
        let deferred3_1;
        try {
          let ptr0, len0, ptr1, len1;
          try {
            ptr0 = passStringToWasm0(host22, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = isLikeNone(sni) ? 0 : passStringToWasm0(sni, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
          } catch (e) {
            if (ptr1) {
              wasm.__wbindgen_free(ptr1, len1 * 1, 1);
            }
            if (ptr0) {
              wasm.__wbindgen_free(ptr0, len0 * 1, 1);
            }
            throw e;
          }
          const ret = wasm.hosttable_resolve(this.__wbg_ptr, ptr0, len0, ptr1, len1);
          deferred3_0 = ret[0];
          deferred3_1 = ret[1];
          return getStringFromWasm0(ret[0], ret[1]);
        } finally {
          wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
      }
    };
    if (Symbol.dispose) HostTable.prototype[Symbol.dispose] = HostTable.prototype.free;
    var PublicIndex = class {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        PublicIndexFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_publicindex_free(ptr, 0);
      }
      /**
       * @param {string} method
       * @param {string} url
       * @returns {string}
       */
      lookup(method, url) {
        let deferred3_0;
        let deferred3_1;
        try {
          let ptr0, len0, ptr1, len1;
          try {
            ptr0 = passStringToWasm0(method, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
          } catch (e) {
            if (ptr1) {
              wasm.__wbindgen_free(ptr1, len1 * 1, 1);
            }
            if (ptr0) {
              wasm.__wbindgen_free(ptr0, len0 * 1, 1);
            }
            throw e;
          }
          const ret = wasm.publicindex_lookup(this.__wbg_ptr, ptr0, len0, ptr1, len1);
          deferred3_0 = ret[0];
          deferred3_1 = ret[1];
          return getStringFromWasm0(ret[0], ret[1]);
        } finally {
          wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
      }
      /**
       * @param {Uint8Array | number[]} json
       */
      constructor(json) {
        const ptr0 = passArray8ToWasm0(json, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.publicindex_new(ptr0, len0);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        PublicIndexFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
    };
    if (Symbol.dispose) PublicIndex.prototype[Symbol.dispose] = PublicIndex.prototype.free;
    var Router = class {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        RouterFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_router_free(ptr, 0);
      }
      /**
       * @param {string} method
       * @param {string} url
       * @returns {string}
       */
      decide(method, url) {
        let deferred3_0;
        let deferred3_1;
        try {
          let ptr0, len0, ptr1, len1;
          try {
            ptr0 = passStringToWasm0(method, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
          } catch (e) {
            if (ptr1) {
              wasm.__wbindgen_free(ptr1, len1 * 1, 1);
            }
            if (ptr0) {
              wasm.__wbindgen_free(ptr0, len0 * 1, 1);
            }
            throw e;
          }
          const ret = wasm.router_decide(this.__wbg_ptr, ptr0, len0, ptr1, len1);
          deferred3_0 = ret[0];
          deferred3_1 = ret[1];
          return getStringFromWasm0(ret[0], ret[1]);
        } finally {
          wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
      }
      /**
       * @param {string} page
       * @param {string | null} [hx_request]
       * @param {string | null} [hx_target]
       * @returns {string}
       */
      fragment(page, hx_request, hx_target) {
        let deferred4_0;
        let deferred4_1;
        try {
          let ptr0, len0, ptr1, len1, ptr2, len2;
          try {
            ptr0 = passStringToWasm0(page, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = isLikeNone(hx_request) ? 0 : passStringToWasm0(hx_request, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
            ptr2 = isLikeNone(hx_target) ? 0 : passStringToWasm0(hx_target, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len2 = WASM_VECTOR_LEN;
          } catch (e) {
            if (ptr2) {
              wasm.__wbindgen_free(ptr2, len2 * 1, 1);
            }
            if (ptr1) {
              wasm.__wbindgen_free(ptr1, len1 * 1, 1);
            }
            if (ptr0) {
              wasm.__wbindgen_free(ptr0, len0 * 1, 1);
            }
            throw e;
          }
          const ret = wasm.router_fragment(this.__wbg_ptr, ptr0, len0, ptr1, len1, ptr2, len2);
          deferred4_0 = ret[0];
          deferred4_1 = ret[1];
          return getStringFromWasm0(ret[0], ret[1]);
        } finally {
          wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
        }
      }
      /**
       * @param {Uint8Array | number[]} manifest
       * @param {any} request
       */
      constructor(manifest, request) {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.router_new(ptr0, len0, request);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        RouterFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
    };
    if (Symbol.dispose) Router.prototype[Symbol.dispose] = Router.prototype.free;
    var TarStream = class {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        TarStreamFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_tarstream_free(ptr, 0);
      }
      /**
       * The sizes and origin as JSON, the digests, then the paths as lists in JSON, still to be decoded.
       * @returns {any[]}
       */
      finish() {
        const ptr = this.__destroy_into_raw();
        const ret = wasm.tarstream_finish(ptr);
        if (ret[3]) {
          throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
      }
      /**
       * @param {any} request
       * @param {any} keep
       */
      constructor(request, keep) {
        const ret = wasm.tarstream_new(request, keep);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        TarStreamFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
      /**
       * Reads a chunk and gives, for each file that it completed, the bytes if they are kept. They leave at once
       * because wasm memory never shrinks.
       * @param {Uint8Array | number[]} chunk
       * @returns {any[]}
       */
      push(chunk) {
        const ptr0 = passArray8ToWasm0(chunk, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.tarstream_push(this.__wbg_ptr, ptr0, len0);
        if (ret[3]) {
          throw takeFromExternrefTable0(ret[2]);
        }
        var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v2;
      }
    };
    if (Symbol.dispose) TarStream.prototype[Symbol.dispose] = TarStream.prototype.free;
    function acceptActive(source, request) {
      const ret = wasm.acceptActive(source, request);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function admit2(source, files, bytes) {
      const ret = wasm.admit(source, files, bytes);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function admitDocument(kind, size) {
      const ret = wasm.admitDocument(kind, size);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function admitWalk(files, folders) {
      const ret = wasm.admitWalk(files, folders);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function cedarSchema(source, request) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.cedarSchema(source, request);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function checkRequest(request) {
      const ret = wasm.checkRequest(request);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      return ret[0] === 0 ? void 0 : ret[1];
    }
    function contentHash(source) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.contentHash(source);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function diff(active, next, request) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.diff(active, next, request);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function diffFirst(next, request) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.diffFirst(next, request);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function effectiveSettings(manifest, request, circumstances) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.effectiveSettings(ptr0, len0, request, circumstances);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
          ptr2 = 0;
          len2 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
      } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
      }
    }
    function errorCodes() {
      let deferred1_0;
      let deferred1_1;
      try {
        const ret = wasm.errorCodes();
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
      }
    }
    function errorInfo(name) {
      const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.errorInfo(ptr0, len0);
      let v2;
      if (ret[0] !== 0) {
        v2 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v2;
    }
    function errorPage(template_ids, failure, request_id) {
      let deferred4_0;
      let deferred4_1;
      try {
        let ptr0, len0, ptr1, len1;
        try {
          ptr0 = passArrayJsValueToWasm0(template_ids, wasm.__wbindgen_malloc);
          len0 = WASM_VECTOR_LEN;
          ptr1 = passStringToWasm0(request_id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len1 = WASM_VECTOR_LEN;
        } catch (e) {
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__externref_drop_slice(ptr0, len0);
            wasm.__wbindgen_free(ptr0, len0 * 4, 4);
          }
          throw e;
        }
        const ret = wasm.errorPage(ptr0, len0, failure, ptr1, len1);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
          ptr3 = 0;
          len3 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
      } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
      }
    }
    function errorResponse(name, options) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.errorResponse(ptr0, len0, options);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
          ptr2 = 0;
          len2 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
      } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
      }
    }
    function handover(source, request, is_unsealed) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.handover(source, request, is_unsealed);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function inspect(source, request) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.inspect(source, request);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function isEnterable(path) {
      const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.isEnterable(ptr0, len0);
      return ret !== 0;
    }
    function isHashName(name) {
      const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.isHashName(ptr0, len0);
      return ret !== 0;
    }
    function kindFromContent(json) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ptr0 = passArray8ToWasm0(json, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.kindFromContent(ptr0, len0);
        deferred2_0 = ret[0];
        deferred2_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function kindFromName(name) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.kindFromName(ptr0, len0);
        deferred2_0 = ret[0];
        deferred2_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function listRoutes(manifest, request) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.listRoutes(ptr0, len0, request);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
          ptr2 = 0;
          len2 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
      } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
      }
    }
    function listing(source) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.listing(source);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function masked(json) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.masked(ptr0, len0);
        deferred2_0 = ret[0];
        deferred2_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function notFoundResponse(request_id, accept) {
      let deferred4_0;
      let deferred4_1;
      try {
        let ptr0, len0, ptr1, len1;
        try {
          ptr0 = passStringToWasm0(request_id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len0 = WASM_VECTOR_LEN;
          ptr1 = isLikeNone(accept) ? 0 : passStringToWasm0(accept, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len1 = WASM_VECTOR_LEN;
        } catch (e) {
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__wbindgen_free(ptr0, len0 * 1, 1);
          }
          throw e;
        }
        const ret = wasm.notFoundResponse(ptr0, len0, ptr1, len1);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
          ptr3 = 0;
          len3 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
      } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
      }
    }
    function pack(source, gzip) {
      const ret = wasm.pack(source, gzip);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function publicIndex(source, request) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.publicIndex(source, request);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function rejectionResponse(name, violations, request_id) {
      let deferred4_0;
      let deferred4_1;
      try {
        let ptr0, len0, ptr1, len1;
        try {
          ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len0 = WASM_VECTOR_LEN;
          ptr1 = passStringToWasm0(request_id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len1 = WASM_VECTOR_LEN;
        } catch (e) {
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__wbindgen_free(ptr0, len0 * 1, 1);
          }
          throw e;
        }
        const ret = wasm.rejectionResponse(ptr0, len0, violations, ptr1, len1);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
          ptr3 = 0;
          len3 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
      } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
      }
    }
    function requireNamedHash(source) {
      const ret = wasm.requireNamedHash(source);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function retained2(source, keep) {
      const ret = wasm.retained(source, keep);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function seal(source, request) {
      const ret = wasm.seal(source, request);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v1;
    }
    function sharedFiles(identities, links) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArrayJsValueToWasm0(identities, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArray32ToWasm0(links, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 4, 4);
        }
        if (ptr0) {
          wasm.__externref_drop_slice(ptr0, len0);
          wasm.__wbindgen_free(ptr0, len0 * 4, 4);
        }
        throw e;
      }
      const ret = wasm.sharedFiles(ptr0, len0, ptr1, len1);
      var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v3;
    }
    function sizes(source) {
      let deferred1_0;
      let deferred1_1;
      try {
        const ret = wasm.sizes(source);
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
      }
    }
    function soleBuild(files, folders) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArrayJsValueToWasm0(files, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayJsValueToWasm0(folders, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__externref_drop_slice(ptr1, len1);
          wasm.__wbindgen_free(ptr1, len1 * 4, 4);
        }
        if (ptr0) {
          wasm.__externref_drop_slice(ptr0, len0);
          wasm.__wbindgen_free(ptr0, len0 * 4, 4);
        }
        throw e;
      }
      const ret = wasm.soleBuild(ptr0, len0, ptr1, len1);
      let v3;
      if (ret[0] !== 0) {
        v3 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v3;
    }
    function start() {
      wasm.start();
    }
    function timedOut(milliseconds) {
      const ret = wasm.timedOut(milliseconds);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function validate2(source, request, is_unsealed) {
      const ret = wasm.validate(source, request, is_unsealed);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v1;
    }
    function validateDocument2(kind, json, request) {
      const ptr0 = passArray8ToWasm0(json, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.validateDocument(kind, ptr0, len0, request);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v2;
    }
    function __wbg_get_imports() {
      const import0 = {
        __proto__: null,
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
          const ret = Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
          const ret = Number(arg0);
          return ret;
        },
        __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
          const v = arg1;
          const ret = typeof v === "bigint" ? v : void 0;
          getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
          const v = arg0;
          const ret = typeof v === "boolean" ? v : void 0;
          return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
        },
        __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
          const ret = debugString(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
          const ret = arg0 in arg1;
          return ret;
        },
        __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
          const ret = typeof arg0 === "bigint";
          return ret;
        },
        __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
          const ret = typeof arg0 === "function";
          return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
          const val = arg0;
          const ret = typeof val === "object" && val !== null;
          return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
          const ret = typeof arg0 === "string";
          return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
          const ret = arg0 === void 0;
          return ret;
        },
        __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
          const ret = arg0 === arg1;
          return ret;
        },
        __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
          const ret = arg0 == arg1;
          return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "number" ? obj : void 0;
          getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "string" ? obj : void 0;
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
          throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg_call_40b008ba32f73991: function() {
          return handleError(function(arg0, arg1) {
            const ret = arg0.call(arg1);
            return ret;
          }, arguments);
        },
        __wbg_cedar_c9ccf2ef8f93fa30: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = host2.cedar(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_createHash_2829fdb5e36012c4: function() {
          const ret = host2.createHash();
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_digest_2b03ccf5ee9c394e: function(arg0, arg1) {
          const ret = arg1.digest();
          const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_digests_ffe687bbce470fdd: function(arg0, arg1) {
          const ret = arg1.digests;
          const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_done_57e08d0be6e30c02: function(arg0) {
          const ret = arg0.done;
          return ret;
        },
        __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
          const ret = Object.entries(arg0);
          return ret;
        },
        __wbg_error_757e9472f8410341: function(arg0, arg1) {
          let deferred0_0;
          let deferred0_1;
          try {
            deferred0_0 = arg0;
            deferred0_1 = arg1;
            console.error(getStringFromWasm0(arg0, arg1));
          } finally {
            wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
          }
        },
        __wbg_get_635eea311fa1a291: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
          }, arguments);
        },
        __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
          const ret = arg0[arg1];
          return ret;
        },
        __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
          let result;
          try {
            result = arg0 instanceof ArrayBuffer;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Map;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Uint8Array;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_isArray_bcf1376d0d732d08: function(arg0) {
          const ret = Array.isArray(arg0);
          return ret;
        },
        __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
          const ret = Number.isSafeInteger(arg0);
          return ret;
        },
        __wbg_iterator_e4c5e8f68ada7b58: function() {
          const ret = Symbol.iterator;
          return ret;
        },
        __wbg_joinedPaths_e2100f90097459ec: function(arg0, arg1) {
          const ret = arg1.joinedPaths();
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_length_186163212ffe79c3: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_message_43d8c8f1d543a349: function(arg0) {
          const ret = arg0.message;
          return ret;
        },
        __wbg_misuse_e1726111292c5de4: function(arg0, arg1) {
          const ret = host2.misuse(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_13de428334042d26: function(arg0) {
          const ret = new Uint8Array(arg0);
          return ret;
        },
        __wbg_new_bb74001155cb8ca8: function() {
          const ret = new Error();
          return ret;
        },
        __wbg_new_from_slice_b8daf545a41c6aa0: function(arg0, arg1) {
          const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_with_length_01b143a7e5dd5a3e: function(arg0) {
          const ret = new Uint8Array(arg0 >>> 0);
          return ret;
        },
        __wbg_next_178c1651c11432b3: function(arg0) {
          const ret = arg0.next;
          return ret;
        },
        __wbg_next_af5ac6a08bb0a717: function() {
          return handleError(function(arg0) {
            const ret = arg0.next();
            return ret;
          }, arguments);
        },
        __wbg_origin_3f3592c936e6836f: function(arg0) {
          const ret = arg0.origin;
          return ret;
        },
        __wbg_pathLengths_fd402b7693539e2c: function(arg0, arg1) {
          const ret = arg1.pathLengths();
          const ptr1 = passArray32ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_read_a91acd5cf268ca2a: function(arg0, arg1, arg2) {
          const ret = arg1.read(arg2 >>> 0);
          var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_rejected_da6034fc3898e312: function(arg0, arg1) {
          var v0 = getArrayJsValueFromWasm0(arg0, arg1);
          wasm.__wbindgen_free(arg0, arg1 * 4, 4);
          const ret = host2.rejected(v0);
          return ret;
        },
        __wbg_set_feb3714f475485ba: function(arg0, arg1, arg2) {
          arg0.set(getArrayU8FromWasm0(arg1, arg2));
        },
        __wbg_sha256_1b1a44c590bc2e30: function(arg0, arg1, arg2, arg3) {
          const ret = host2.sha256(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3));
          return ret;
        },
        __wbg_sizes_13ce88ac2858b93a: function(arg0, arg1) {
          const ret = arg1.sizes;
          const ptr1 = passArrayF64ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
          const ret = arg1.stack;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
          const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
          return ret;
        },
        __wbg_update_996d0c369eca123d: function(arg0, arg1, arg2) {
          arg0.update(getArrayU8FromWasm0(arg1, arg2));
        },
        __wbg_value_e0f328965e184931: function(arg0) {
          const ret = arg0.value;
          return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0, arg1) {
          const ret = getStringFromWasm0(arg0, arg1);
          return ret;
        },
        __wbindgen_generic_0000000000000004: function(arg0) {
          const ret = BigInt.asUintN(64, arg0);
          return ret;
        },
        __wbindgen_init_externref_table: function() {
          const table = wasm.__wbindgen_externrefs;
          table.set(0, void 0);
          table.set(1024, void 0);
          table.set(1025, null);
          table.set(1026, true);
          table.set(1027, false);
        }
      };
      return {
        __proto__: null,
        "./engine_bg.js": import0
      };
    }
    var HostTableFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_hosttable_free(ptr, 1));
    var PublicIndexFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_publicindex_free(ptr, 1));
    var RouterFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_router_free(ptr, 1));
    var TarStreamFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_tarstream_free(ptr, 1));
    function addToExternrefTable0(obj) {
      const idx = wasm.__externref_table_alloc();
      wasm.__wbindgen_externrefs.set(idx, obj);
      return idx;
    }
    function debugString(val) {
      switch (typeof val) {
        // primitive types
        case "number":
        case "boolean":
        case "undefined":
          return `${val}`;
        case "string":
          return JSON.stringify(val);
        case "bigint":
          return `${val}n`;
        case "symbol":
          return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
        case "function":
          return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
        case "object": {
          if (val === null) {
            return "null";
          }
          if (Array.isArray(val)) {
            return "[" + Array.from(val, debugString).join(", ") + "]";
          }
          if (val instanceof Error) {
            return `${val.name}: ${val.message}
${val.stack}`;
          }
          const toStringOutput = toString.call(val);
          const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
          if (className === void 0) {
            return toStringOutput;
          }
          if (className === "Object") {
            try {
              return "Object(" + JSON.stringify(val) + ")";
            } catch (_) {
              return "Object";
            }
          }
          return className;
        }
      }
    }
    function getArrayJsValueFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      const mem = getDataViewMemory0();
      const result = [];
      for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
      }
      wasm.__externref_drop_slice(ptr, len);
      return result;
    }
    function getArrayU8FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
    }
    var cachedDataViewMemory0 = null;
    function getDataViewMemory0() {
      if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
      }
      return cachedDataViewMemory0;
    }
    var cachedFloat64ArrayMemory0 = null;
    function getFloat64ArrayMemory0() {
      if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
        cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
      }
      return cachedFloat64ArrayMemory0;
    }
    function getStringFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
    }
    var cachedUint32ArrayMemory0 = null;
    function getUint32ArrayMemory0() {
      if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
        cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
      }
      return cachedUint32ArrayMemory0;
    }
    var cachedUint8ArrayMemory0 = null;
    function getUint8ArrayMemory0() {
      if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
      }
      return cachedUint8ArrayMemory0;
    }
    function handleError(f, args) {
      try {
        return f.apply(this, args);
      } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
      }
    }
    function isLikeNone(x) {
      return x === void 0 || x === null;
    }
    function passArray32ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 4, 4) >>> 0;
      getUint32ArrayMemory0().set(arg, ptr / 4);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passArray8ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 1, 1) >>> 0;
      getUint8ArrayMemory0().set(arg, ptr / 1);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passArrayF64ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 8, 8) >>> 0;
      getFloat64ArrayMemory0().set(arg, ptr / 8);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passArrayJsValueToWasm0(array, malloc) {
      const ptr = malloc(array.length * 4, 4) >>> 0;
      for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
      }
      WASM_VECTOR_LEN = array.length;
      return ptr;
    }
    function passStringToWasm0(arg, malloc, realloc) {
      if (realloc === void 0) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr2 = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr2;
      }
      let len = arg.length;
      let ptr = malloc(len, 1) >>> 0;
      const mem = getUint8ArrayMemory0();
      let offset = 0;
      for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 127) break;
        mem[ptr + offset] = code;
      }
      if (offset !== len) {
        if (offset !== 0) {
          arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);
        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
      }
      WASM_VECTOR_LEN = offset;
      return ptr;
    }
    function takeFromExternrefTable0(idx) {
      const value = wasm.__wbindgen_externrefs.get(idx);
      wasm.__externref_table_dealloc(idx);
      return value;
    }
    var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new TextEncoder();
    if (!("encodeInto" in cachedTextEncoder)) {
      cachedTextEncoder.encodeInto = function(arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
          read: arg.length,
          written: buf.length
        };
      };
    }
    var WASM_VECTOR_LEN = 0;
    var wasmModule;
    var wasmInstance;
    var wasm;
    function __wbg_finalize_init(instance, module) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module;
      cachedDataViewMemory0 = null;
      cachedFloat64ArrayMemory0 = null;
      cachedUint32ArrayMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module) {
      if (wasm !== void 0) return wasm;
      if (module !== void 0) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
          ({ module } = module);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
      }
      const instance = new WebAssembly.Instance(module, imports);
      return __wbg_finalize_init(instance, module);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}

// js/engine/instances.ts
var MAX_KEPT_MEMORY_BYTES = 48 * 1024 * 1024;
var MAX_OPEN_STREAMS = 32;
var orderly = /* @__PURE__ */ new WeakSet();
function inGoodOrder(error) {
  orderly.add(error);
  return error;
}
var Instance = class {
  #api;
  exports;
  #maxBytes;
  #hasTrapped = false;
  openStreams = 0;
  constructor(api, module, maxBytes = MAX_KEPT_MEMORY_BYTES) {
    this.#api = api;
    this.#maxBytes = maxBytes;
    this.exports = api.initSync({ module });
  }
  get isFit() {
    const hasRoom = this.exports.memory.buffer.byteLength <= this.#maxBytes && this.openStreams < MAX_OPEN_STREAMS;
    return hasRoom && !this.#hasTrapped;
  }
  call(run) {
    if (this.#hasTrapped)
      throw new EngineError("The engine instance that held this object has stopped; create it again.");
    try {
      return run(this.#api);
    } catch (error) {
      if (error instanceof Error && orderly.has(error)) throw error;
      this.#hasTrapped = true;
      throw new EngineError(`The engine stopped before it had a result: ${String(error)}`, { cause: error });
    }
  }
  /** Frees an object of this instance, unless the instance is past using. */
  release(object) {
    if (!this.#hasTrapped) this.call(() => object.free());
  }
};
var Keeper = class {
  #create;
  #current;
  constructor(create) {
    this.#create = create;
  }
  /** The instance that calls go to. An object that lives in it keeps it alive after it is replaced. */
  get instance() {
    if (!this.#current?.isFit) this.#current = this.#create();
    return this.#current;
  }
  call(run) {
    const { instance } = this;
    try {
      return instance.call((api) => run(api, instance));
    } finally {
      this.retireIfUnfit();
    }
  }
  /** Lets go of the instance now rather than at the next call, which may never come. */
  retireIfUnfit() {
    if (!this.#current?.isFit) this.#current = void 0;
  }
};

// js/engine/report.ts
function toReport([report = "", manifest]) {
  return { ...JSON.parse(report), manifest: manifest === void 0 ? null : JSON.parse(manifest) };
}

// js/engine/engine.ts
var cedar = new Keeper(() => new Instance(createGlue({}), moduleOf("cedar")));
var cedarFailure;
var host = {
  rejected: (report) => inGoodOrder(new RejectedError(toReport(report))),
  misuse: (message) => inGoodOrder(new TypeError(message)),
  sha256(bytes, digest2) {
    platform.sha256?.(bytes, digest2, 0);
    return platform.sha256 !== void 0;
  },
  createHash: () => platform.createHash?.(),
  /** No answer makes the engine refuse the policies, so a trap in Cedar never passes for valid. */
  cedar(operation, job) {
    let isLoaded = false;
    try {
      isLoaded = cedar.instance.isFit;
      return cedar.call((api) => api[operation](job));
    } catch (error) {
      if (!isLoaded) cedarFailure = error;
      return void 0;
    }
  }
};
var createHost = () => ({ ...host });
var createKeeper = () => new Keeper(() => new Instance(createGlue2(createHost()), moduleOf("engine")));
var scratch = createKeeper();
var resident = createKeeper();
var streams = createKeeper();
function withCedar(work) {
  const throwIfVoid = () => {
    const failure = cedarFailure;
    cedarFailure = void 0;
    if (failure) throw failure;
  };
  try {
    return work();
  } finally {
    throwIfVoid();
  }
}
async function loadingOnDemand(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotLoadedError)) throw error;
    await load(error.wasm);
    return loadingOnDemand(work);
  }
}
function call(run) {
  return withCedar(() => scratch.call(run));
}
function callAsync(run) {
  return loadingOnDemand(() => call(run));
}
function callJson(run) {
  return JSON.parse(call(run));
}

// js/input/admission.ts
function retained(source, keep) {
  return call((api) => api.retained(source, keep));
}
function admit(source) {
  call((api) => api.admit(source, source.paths.length, source.totalBytes));
  return source;
}

// js/input/chunks.ts
var hasBody = (value) => hasMethod(value, "arrayBuffer") && "bodyUsed" in value;
var TARBALL_FORMS = "bytes, a Blob, a stream, a Request or a Response";
function isTarball(input) {
  return isBytes(input) || isArrayBuffer(input) || isBlob(input) || hasBody(input) || hasMethod(input, "getReader") || hasMethod(input, Symbol.asyncIterator);
}
function chunkOf({ done, value }) {
  if (done) return void 0;
  if (!isBytes(value)) throw misuse("each chunk of the stream", "a Uint8Array", value);
  return value;
}
var ignore = () => {
};
function fromStream(stream, totalBytes) {
  const reader = stream.getReader();
  return {
    totalBytes,
    next: async () => chunkOf(await reader.read()),
    cancel: (reason) => void reader.cancel(reason).catch(ignore)
  };
}
function fromIterable(iterable) {
  const iterator = iterable[Symbol.asyncIterator]();
  return {
    totalBytes: void 0,
    next: async () => chunkOf(await iterator.next()),
    cancel() {
      Promise.resolve(iterator.return?.()).catch(ignore);
      const isServerRequest = typeof Reflect.get(iterable, "method") === "string";
      if (hasMethod(iterable, "destroy") && !isServerRequest) iterable.destroy();
    }
  };
}
function fromWhole(totalBytes, read2) {
  const remaining = [read2];
  return { totalBytes, next: async () => remaining.pop()?.(), cancel: ignore };
}
function bodyOf(message, name) {
  if ("ok" in message && !message.ok) throw new Error(`${name} is a response with status ${message.status}`);
  if (message.bodyUsed) throw new TypeError(`the body of ${name} has already been read`);
  return message.body ?? new Uint8Array();
}
function chunksOf(tarball, name) {
  if (isBytes(tarball)) return fromWhole(tarball.length, () => tarball);
  if (isArrayBuffer(tarball)) return chunksOf(new Uint8Array(tarball), name);
  if (hasBody(tarball)) return chunksOf(bodyOf(tarball, name), name);
  if (isBlob(tarball)) {
    const { size } = tarball;
    return hasMethod(tarball, "stream") ? fromStream(tarball.stream(), size) : fromWhole(size, () => bytesOf(tarball));
  }
  return "getReader" in tarball ? fromStream(tarball) : fromIterable(tarball);
}

// js/input/hashing.ts
var SUBTLE_FROM_BYTES = 8 * 1024;
var WORTH_SHARING_BYTES = 2 * 1024 * 1024;
var subtle = () => globalThis.crypto?.subtle;
var goesToSubtle = (size) => size >= SUBTLE_FROM_BYTES && size >= (platform.otherThreadFromBytes?.() ?? 0);
function isWorthSharing({ sizes, totalBytes }) {
  const shared = totalBytes < WORTH_SHARING_BYTES ? 0 : sizes.reduce((sum, size) => sum + (goesToSubtle(size) ? size : 0), 0);
  return shared >= Math.max(WORTH_SHARING_BYTES, totalBytes / 2);
}
function take(source, index, bytes, { isKept, isOwn }) {
  const pending = goesToSubtle(bytes.length) && !(isKept && platform.sha256) ? subtle()?.digest("SHA-256", bytes) : void 0;
  const isHashed = pending !== void 0 || source.hash(index, bytes);
  source.contents[index] = isHashed && !isKept ? void 0 : isOwn ? bytes : new Uint8Array(bytes);
  return pending?.then((digest2) => source.digests.set(new Uint8Array(digest2), index * DIGEST_BYTES));
}
function snapshot(source, kept) {
  const pending = [];
  for (const isKept of [false, true]) {
    source.contents.forEach((bytes, index) => {
      if (bytes && kept?.[index] !== 0 === isKept) pending.push(take(source, index, bytes, { isKept, isOwn: false }));
    });
  }
  return Promise.all(pending.filter(Boolean));
}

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

// js/input/pace.ts
var COPY_BYTES = 1024 * 1024;
function* copySteps(source, target, start = 0) {
  for (let offset = 0; offset < source.length; offset += COPY_BYTES)
    yield () => target.set(source.subarray(offset, offset + COPY_BYTES), start + offset);
}
var Pace = class {
  #options;
  #progress;
  #slice;
  constructor(options, totalBytes, maxBusyMs = 40) {
    this.#slice = new TimeSlice(maxBusyMs);
    this.#options = options;
    this.#progress = { phase: "read", bytes: 0, files: 0, ...totalBytes === void 0 ? {} : { totalBytes } };
  }
  inTurn(step) {
    return this.#options.inTurn?.(step) ?? step();
  }
  /** The promise, if there is one, is to be awaited. */
  advance(bytes, files) {
    this.#progress.bytes += bytes;
    this.#progress.files += files;
    this.#options.onProgress?.({ ...this.#progress });
    return this.breathe();
  }
  breathe() {
    this.#options.signal?.throwIfAborted();
    return this.#slice.yieldIfSpent()?.then(() => this.#options.signal?.throwIfAborted());
  }
};

// js/input/read-folder.ts
var BATCH = { files: 64, bytes: 8 * 1024 * 1024 };
async function readListing({ files, origin }, keep, options) {
  const source = admit(
    new Source(
      files.map(({ path }) => path),
      files.map(({ size }) => size),
      [],
      origin
    )
  );
  const kept = retained(source, keep);
  const pace = new Pace(options, source.totalBytes);
  const readFile2 = async (file, index) => {
    const bytes = await file.read();
    return pace.inTurn(() => take(source, index, bytes, { isKept: kept[index] !== 0, isOwn: true }));
  };
  for (let next = 0; next < files.length; ) {
    const batch = [];
    let bytes = 0;
    for (const file of files.slice(next, next + BATCH.files)) {
      batch.push(readFile2(file, next++));
      bytes += file.size;
      if (bytes >= BATCH.bytes) break;
    }
    await Promise.all(batch);
    await pace.advance(bytes, batch.length);
  }
  return source;
}
function listFolder(folder) {
  const topFiles = [];
  const topFolders = /* @__PURE__ */ new Set();
  for (const path of folder.files.keys()) {
    const slash = path.indexOf("/");
    if (slash < 0) topFiles.push(path);
    else topFolders.add(path.slice(0, slash));
  }
  const soleBuild = call((api) => {
    api.admitWalk(topFiles.length, topFolders.size);
    return api.soleBuild(topFiles, [...topFolders]);
  });
  const prefix = soleBuild === void 0 ? "" : `${soleBuild}/`;
  const listing = { files: [], origin: { folderName: soleBuild ?? folder.name, irregular: [] } };
  for (const [fullPath, content] of folder.files) {
    const path = fullPath.slice(prefix.length);
    if (!fullPath.startsWith(prefix) || !isUnicode(path, listing.origin)) continue;
    if (isBlob(content)) {
      listing.files.push({ path, size: content.size, read: () => bytesOf(content) });
    } else {
      const bytes = toBytes(content);
      listing.files.push({ path, size: bytes.length, read: () => new Uint8Array(bytes) });
    }
  }
  return listing;
}

// js/input/watch.ts
var BEAT_MS = 5;
var MAX_IDLE_GAP_MS = 20;
var workedMs = 0;
var freeTime = () => performance.now() - workedMs;
var Watch = class {
  #signal;
  #timeoutMs;
  #beat;
  #spentMs = 0;
  #waitingSince;
  #wake = () => {
  };
  #onAbort = () => this.#wake();
  constructor(signal, timeoutMs) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
    signal?.addEventListener("abort", this.#onAbort);
    const onBeat = () => {
      this.#countWait();
      if (this.#spentMs > timeoutMs) this.#wake();
    };
    this.#beat = Number.isFinite(timeoutMs) ? setInterval(onBeat, BEAT_MS) : void 0;
  }
  #countWait() {
    if (this.#waitingSince === void 0) return;
    const gap = freeTime() - this.#waitingSince;
    this.#waitingSince += gap;
    this.#spentMs += gap > MAX_IDLE_GAP_MS ? BEAT_MS : gap;
  }
  check() {
    this.#signal?.throwIfAborted();
    if (this.#spentMs > this.#timeoutMs) call((api) => api.timedOut(this.#timeoutMs));
  }
  count(work) {
    const started = performance.now();
    const result = work();
    const elapsed = performance.now() - started;
    this.#spentMs += elapsed;
    workedMs += elapsed;
    return result;
  }
  // Not `Promise.race` with one long-lived promise, which would keep every chunk alive.
  async next(chunks) {
    this.check();
    const chunk = await new Promise((resolve, reject) => {
      this.#wake = resolve;
      this.count(chunks.next).then(resolve, reject);
      this.#waitingSince = freeTime();
    });
    this.#countWait();
    this.#waitingSince = void 0;
    this.check();
    return chunk;
  }
  stop() {
    clearInterval(this.#beat);
    this.#signal?.removeEventListener("abort", this.#onAbort);
  }
};

// js/input/read-tarball.ts
var SLICE_BYTES = 128 * 1024;
var SHARED_SLICE_BYTES = 4 * 1024;
async function readTarball(chunks, request, keep, options) {
  const stageTimeoutMs = call((api) => api.checkRequest(request));
  const [instance, stream] = streams.call((api, instance2) => [instance2, new api.TarStream(request, keep)]);
  instance.openStreams++;
  const watch = new Watch(options.signal, options.timeoutMs ?? stageTimeoutMs ?? Number.POSITIVE_INFINITY);
  const pace = new Pace(options, chunks.totalBytes);
  const contents = [];
  const sliceBytes = options.inTurn ? SHARED_SLICE_BYTES : SLICE_BYTES;
  const step = (work) => pace.inTurn(() => watch.count(() => instance.call(work)));
  let isOpen = true;
  try {
    for (let chunk = await watch.next(chunks); chunk; chunk = await watch.next(chunks)) {
      let offset = 0;
      do {
        const slice = chunk.subarray(offset, offset + sliceBytes);
        const completed = await step(() => stream.push(slice));
        contents.push(...completed);
        offset += sliceBytes;
        await pace.advance(slice.length, completed.length);
        watch.check();
      } while (offset < chunk.length);
    }
    isOpen = false;
    const [head, digests, ...lists] = await step(() => stream.finish());
    const [sizes, origin] = JSON.parse(head);
    const paths = [];
    for (const list of lists) paths.push(...await step(() => JSON.parse(new TextDecoder().decode(list))));
    return Object.assign(new Source(paths, sizes, contents, origin), { digests });
  } finally {
    watch.stop();
    if (isOpen) instance.release(stream);
    instance.openStreams--;
    streams.retireIfUnfit();
  }
}

// js/input/read.ts
var keepFor = (request) => request.deep === false && !request.recordExports ? "shallow" : "deep";
function isFiles(input) {
  return !isTarball(input) && aMapOrRecord[1](input);
}
async function readMap(source, keep, options) {
  if (isReady("engine")) {
    await snapshot(admit(source), retained(source, keep));
  } else {
    await Promise.all([source.totalBytes <= MAX_ARTIFACT_BYTES && snapshot(source, void 0), load("engine")]);
    admit(source);
  }
  options.signal?.throwIfAborted();
  return source;
}
async function readChunks(chunks, request, keep, options) {
  try {
    options.signal?.throwIfAborted();
    await load("engine");
    return await readTarball(chunks, request, keep, options);
  } catch (error) {
    chunks.cancel(error);
    throw error;
  }
}
async function read(input, request, keep, options = {}, name = "input") {
  if (isTarball(input)) return readChunks(chunksOf(input, name), request, keep, options);
  options.signal?.throwIfAborted();
  if (isFiles(input)) return readMap(fromFiles(input, name), keep, options);
  if (input instanceof Folder) {
    await load("engine");
    return readListing(listFolder(input), keep, options);
  }
  const source = unwrap(input);
  if (!source) throw misuse(name, `a file map, a tarball (${TARBALL_FORMS}), a Folder or an opened artifact`, input);
  if (keep === "all" && !hasAllFiles(input))
    throw new TypeError(`${name} has let go of its files: open it with { keepFiles: true }`);
  return source;
}
function readShallow(input, options, name) {
  return read(input, toRequest({ deep: false }), "shallow", options, name);
}

// js/json-input.ts
var DOCUMENT_KINDS = [
  "manifest",
  "route-table",
  "migrations-checksums",
  "public-manifest",
  "overrides-index"
];
var VALUE_TAGS = ["Object", "Module", "Array", "Number", "Boolean", "Null"];
function stringify(value) {
  if (!VALUE_TAGS.includes(tagOf(value))) return void 0;
  try {
    return JSON.stringify(value, null, 2);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const depths = /* @__PURE__ */ new WeakMap();
    return JSON.stringify(value, function(_key, child) {
      const depth = (depths.get(this) ?? 0) + 1;
      if (typeof child === "object" && child) depths.set(child, depth);
      return depth > MAX_JSON_DEPTH + 1 ? null : child;
    });
  }
}
function toJsonBytes(kind, json, name) {
  const given = isArrayBuffer(json) ? new Uint8Array(json) : json;
  const text = typeof given === "string" || isBytes(given) ? given : stringify(given);
  if (text === void 0) throw misuse(name, "JSON text, bytes or a JSON value", json);
  const bytes = toBytes(text);
  call((api) => api.admitDocument(kind, bytes.length));
  return bytes;
}

// js/validate.ts
function reportOf(error) {
  if (error instanceof RejectedError) return error.report;
  throw error;
}
function announce(source, options) {
  const bytes = source.origin.sentBytes ?? source.totalBytes;
  options?.onProgress?.({ phase: "check", bytes, totalBytes: bytes, files: source.paths.length });
  options?.signal?.throwIfAborted();
}
var rules = (source, request) => (api) => api.validate(source, request, isUnsealed(source, request));
function validateNow(source, request, options) {
  call((api) => api.checkRequest(request));
  announce(admit(source), options);
  return toReport(call(rules(source.hashAll(), request)));
}
async function contractReport(reading, request, options) {
  const source = await reading.catch(reportOf);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return [JSON.stringify(source)];
  announce(source, options);
  return callAsync(rules(source, request));
}
async function validateSource(reading, request, options) {
  return toReport(await contractReport(reading, request, options));
}
async function validate(input, options) {
  const request = toValidateRequest(options);
  if (!isFiles(input)) return validateSource(read(input, request, keepFor(request), options), request, options);
  options?.signal?.throwIfAborted();
  const source = fromFiles(input, "input");
  if (platform.sha256 && !isWorthSharing(source) && isReady("engine")) {
    try {
      return validateNow(source, request, options);
    } catch (error) {
      if (!(error instanceof NotLoadedError)) return reportOf(error);
    }
  }
  return validateSource(readMap(source, keepFor(request), options ?? {}), request, options);
}
function validateSync(files, options) {
  const request = toValidateRequest(options);
  try {
    return validateNow(fromFiles(files), request, options);
  } catch (error) {
    return reportOf(error);
  }
}
function validateDocument(kind, json, options) {
  check("kind", kind, oneOf(...DOCUMENT_KINDS));
  const request = toRequest(options);
  try {
    const bytes = toJsonBytes(kind, json, "json");
    return toReport(call((api) => api.validateDocument(kind, bytes, request)));
  } catch (error) {
    return reportOf(error);
  }
}
async function openWith(options, reader) {
  const { keepFiles, stage } = checkOptions(options, OPEN_OPTIONS);
  const keep = keepFiles ? "all" : "preflight";
  return wrap(await reader(toRequest({ stage, expectedHash: "", tier: "paid" }), keep), keep);
}
function open(input, options) {
  return openWith(options, (request, keep) => read(input, request, keep, options));
}

export {
  isBytes,
  isRecord,
  aString,
  aBoolean,
  textOrBytes,
  aMapOrRecord,
  aWholeNumber,
  oneOf,
  orNull,
  aTier,
  misuse,
  check,
  checkOptions,
  entriesOf,
  toBytes,
  readInstalled,
  RejectedError,
  EngineError,
  QueueFullError,
  Instance,
  Keeper,
  setSource,
  moduleOf,
  load,
  toReport,
  createHost,
  resident,
  withCedar,
  loadingOnDemand,
  call,
  callAsync,
  callJson,
  RESTART_TICKS,
  MAX_KEPT_PREFLIGHT_BYTES,
  MAX_DATABASE_BYTES,
  Artifact,
  unwrap,
  Folder,
  fromFiles,
  READ_OPTIONS,
  CONTRACT_OPTIONS,
  OPTIONS,
  VALIDATE_OPTIONS,
  OPEN_OPTIONS,
  toRequest,
  toValidateRequest,
  isUnsealed,
  admit,
  TARBALL_FORMS,
  isTarball,
  TimeSlice,
  copySteps,
  Pace,
  readListing,
  keepFor,
  readChunks,
  read,
  readShallow,
  DOCUMENT_KINDS,
  toJsonBytes,
  reportOf,
  announce,
  validateSource,
  validate,
  validateSync,
  validateDocument,
  openWith,
  open
};
