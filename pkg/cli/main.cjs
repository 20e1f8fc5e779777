#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// scripts/import-meta.ts
var import_node_url, importMetaUrl;
var init_import_meta = __esm({
  "scripts/import-meta.ts"() {
    "use strict";
    import_node_url = require("node:url");
    importMetaUrl = (0, import_node_url.pathToFileURL)(__filename).href;
  }
});

// js/preview/page/site.ts
var POLICY, SAMPLE_NAMES;
var init_site = __esm({
  "js/preview/page/site.ts"() {
    "use strict";
    init_import_meta();
    POLICY = [
      "default-src 'none'",
      "script-src 'self' 'wasm-unsafe-eval'",
      "worker-src 'self'",
      "connect-src 'self'",
      "style-src 'self'",
      "img-src 'self'",
      "base-uri 'none'",
      "form-action 'none'"
    ].join("; ");
    SAMPLE_NAMES = ["valid", "broken", "active"];
  }
});

// js/cli/preview-server.ts
var preview_server_exports = {};
__export(preview_server_exports, {
  startPreviewServer: () => startPreviewServer
});
function describe3(artifact) {
  if (!artifact) return null;
  if ("tarball" in artifact) return { name: artifact.name };
  return { name: artifact.name, files: Array.from(artifact.files, ([path, bytes]) => [path, bytes.length]) };
}
async function readSite({ packageFolder, artifact }) {
  const read2 = async (path) => [path, await (0, import_promises.readFile)((0, import_node_path8.join)(packageFolder, path))];
  const site = new Map(await Promise.all(FILES.map(read2)));
  site.set(`${PAGE}artifact.json`, Buffer.from(JSON.stringify(describe3(artifact))));
  if (artifact) {
    const bytes = "tarball" in artifact ? artifact.tarball : Buffer.concat([...artifact.files.values()]);
    site.set(`${PAGE}artifact.bin`, bytes);
  }
  return site;
}
function respond(site, request, response) {
  const send = (status, body2, headers = {}) => {
    const content = { "Content-Type": "text/plain; charset=utf-8", "Content-Length": Buffer.byteLength(body2) };
    response.writeHead(status, { ...HEADERS, ...content, ...headers });
    response.end(request.method === "HEAD" ? void 0 : body2);
  };
  const [target = ""] = (request.url ?? "").split("?", 1);
  const path = target === PAGE ? `${PAGE}index.html` : target;
  const body = site.get(path);
  if (!LOOPBACK_HOST.test(request.headers.host ?? "")) send(403, `Open the preview at ${ADDRESS} or localhost.
`);
  else if (request.method !== "GET" && request.method !== "HEAD") send(405, "Use GET.\n", { Allow: "GET, HEAD" });
  else if (path === "/" || `${path}/` === PAGE) send(302, "", { Location: PAGE });
  else if (body) send(200, body, { "Content-Type": TYPES[(0, import_node_path8.extname)(path)] ?? "application/octet-stream" });
  else send(404, "Not found.\n");
}
async function startPreviewServer(options) {
  const site = await readSite(options);
  const server2 = (0, import_node_http.createServer)((request, response) => respond(site, request, response));
  await (0, import_node_events.once)(server2.listen(options.port, ADDRESS), "listening");
  return {
    url: `http://${ADDRESS}:${server2.address().port}${PAGE}`,
    async close() {
      const closed = (0, import_node_events.once)(server2, "close");
      server2.close();
      server2.closeAllConnections();
      await closed;
    }
  };
}
var import_node_events, import_promises, import_node_http, import_node_path8, ADDRESS, PAGE, FILES, TYPES, HEADERS, LOOPBACK_HOST;
var init_preview_server = __esm({
  "js/cli/preview-server.ts"() {
    "use strict";
    init_import_meta();
    import_node_events = require("node:events");
    import_promises = require("node:fs/promises");
    import_node_http = require("node:http");
    import_node_path8 = require("node:path");
    init_site();
    ADDRESS = "127.0.0.1";
    PAGE = "/preview/";
    FILES = [
      "/engine.wasm",
      "/cedar.wasm",
      ...["index.html", "icon.svg", "page.css", "page.js", "index.js", "worker.js"].map((name) => PAGE + name),
      ...SAMPLE_NAMES.map((name) => `${PAGE}samples/${name}.json`)
    ];
    TYPES = {
      ".html": "text/html; charset=utf-8",
      ".css": "text/css; charset=utf-8",
      ".js": "text/javascript; charset=utf-8",
      ".json": "application/json",
      ".svg": "image/svg+xml",
      ".wasm": "application/wasm"
    };
    HEADERS = {
      "Content-Security-Policy": `${POLICY}; frame-ancestors 'none'`,
      "Cross-Origin-Resource-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
      // The next run may serve another artifact, or another version, at the same address.
      "Cache-Control": "no-store"
    };
    LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
  }
});

// js/cli/main.ts
init_import_meta();

// js/cli/command.ts
init_import_meta();
var import_node_util = require("node:util");
var EXIT = { ok: 0, refused: 1, usageOrIo: 2 };
var UsageError = class extends Error {
};
function checkFlag(flags, { name, rawName, value: given, inlineValue }) {
  if (!Object.hasOwn(flags, name)) {
    const known = [...Object.keys(flags), "help"].map((flag) => `--${flag}`);
    throw new UsageError(`unknown option ${rawName}; the options are ${known.join(", ")}`);
  }
  const value = flags[name]?.value;
  if (value === void 0) {
    if (given !== void 0) throw new UsageError(`${rawName} takes no value`);
  } else if (!given || !inlineValue && /^-./.test(given)) {
    throw new UsageError(`${rawName} needs a value: ${typeof value === "string" ? value : value.join(", ")}`);
  } else if (typeof value !== "string" && !value.includes(given)) {
    throw new UsageError(`${rawName} takes ${value.join(", ")}, not "${given}"`);
  }
}
var Arguments = class {
  positionals;
  #values;
  constructor({ flags }, args) {
    const options = Object.entries({ ...flags, help: { help: "", short: "h" } }).map(
      ([name, { value, repeats, short }]) => [name, { type: value ? "string" : "boolean", multiple: repeats === true, ...short && { short } }]
    );
    const { positionals, values, tokens } = (0, import_node_util.parseArgs)({
      args,
      options: Object.fromEntries(options),
      strict: false,
      tokens: true
    });
    for (const token of tokens) if (token.kind === "option" && token.name !== "help") checkFlag(flags, token);
    if (positionals.includes("")) throw new UsageError("an argument is empty");
    this.positionals = positionals;
    this.#values = values;
  }
  has(name) {
    return this.#values[name] !== void 0;
  }
  /** `T` is for a flag whose allowed values the command has listed. */
  text(name) {
    const value = this.#values[name];
    return typeof value === "string" ? value : void 0;
  }
  required(name) {
    const value = this.text(name);
    if (!value) throw new UsageError(`--${name} is required`);
    return value;
  }
  all(name) {
    const values = this.#values[name];
    return Array.isArray(values) ? values.map(String) : [];
  }
};

// js/cli/commands/cedar-schema.ts
init_import_meta();

// js/review.ts
init_import_meta();

// js/arguments.ts
init_import_meta();
var tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
var isBytes = (value) => ArrayBuffer.isView(value) && tagOf(value) === "Uint8Array";
var isArrayBuffer = (value) => tagOf(value) === "ArrayBuffer";
var isMap = (value) => tagOf(value) === "Map";
var isBlob = (value) => ["Blob", "File"].includes(tagOf(value));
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
var aTier = oneOf("free", "paid");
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

// js/engine/engine.ts
init_import_meta();

// js/platform/node.ts
init_import_meta();

// js/platform/locate.ts
init_import_meta();
function locate(name) {
  return name === "engine" ? new URL("../engine.wasm", importMetaUrl) : new URL("../cedar.wasm", importMetaUrl);
}

// js/platform/server.ts
init_import_meta();
var import_node_crypto = __toESM(require("node:crypto"), 1);
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var cores;
var server = {
  readFile: (file) => (0, import_node_fs.readFileSync)(file),
  createHash: () => import_node_crypto.default.createHash("sha256"),
  sha256(bytes, digests, offset) {
    const digest = import_node_crypto.default.hash("sha256", bytes, "binary");
    for (let index = 0; index < 32; index++) digests[offset + index] = digest.charCodeAt(index);
  },
  otherThreadFromBytes() {
    cores ??= (0, import_node_os.availableParallelism)();
    return cores < 2 ? Number.POSITIVE_INFINITY : (process.versions.bun ? 24 : 256) * 1024;
  }
};

// js/platform/node.ts
var platform = {
  ...server,
  loadSync: (name) => new WebAssembly.Module(server.readFile(locate(name)))
};

// pkg/glue/cedar.js
init_import_meta();
function createGlue(host2) {
  var glue = (() => {
    var __defProp2 = Object.defineProperty;
    var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames2 = Object.getOwnPropertyNames;
    var __hasOwnProp2 = Object.prototype.hasOwnProperty;
    var __export2 = (target, all) => {
      for (var name in all)
        __defProp2(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps2 = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames2(from))
          if (!__hasOwnProp2.call(to, key) && key !== except)
            __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export2(stdin_exports, {
      check: () => check3,
      initSync: () => initSync,
      mergedSchema: () => mergedSchema
    });
    function check3(job) {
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
          const table2 = wasm.__wbindgen_externrefs;
          table2.set(0, void 0);
          table2.set(1024, void 0);
          table2.set(1025, null);
          table2.set(1026, true);
          table2.set(1027, false);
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
    function __wbg_finalize_init(instance, module2) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module2;
      cachedDataViewMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module2) {
      if (wasm !== void 0) return wasm;
      if (module2 !== void 0) {
        if (Object.getPrototypeOf(module2) === Object.prototype) {
          ({ module: module2 } = module2);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module2 instanceof WebAssembly.Module)) {
        module2 = new WebAssembly.Module(module2);
      }
      const instance = new WebAssembly.Instance(module2, imports);
      return __wbg_finalize_init(instance, module2);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}

// pkg/glue/engine.js
init_import_meta();
function createGlue2(host2) {
  var glue = (() => {
    var __defProp2 = Object.defineProperty;
    var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames2 = Object.getOwnPropertyNames;
    var __hasOwnProp2 = Object.prototype.hasOwnProperty;
    var __export2 = (target, all) => {
      for (var name in all)
        __defProp2(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps2 = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames2(from))
          if (!__hasOwnProp2.call(to, key) && key !== except)
            __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export2(stdin_exports, {
      HostTable: () => HostTable,
      PublicIndex: () => PublicIndex,
      Router: () => Router,
      TarStream: () => TarStream,
      admit: () => admit2,
      admitDocument: () => admitDocument,
      admitWalk: () => admitWalk,
      cedarSchema: () => cedarSchema3,
      checkRequest: () => checkRequest,
      contentHash: () => contentHash2,
      diff: () => diff3,
      effectiveSettings: () => effectiveSettings,
      errorCodes: () => errorCodes,
      errorInfo: () => errorInfo2,
      errorPage: () => errorPage,
      errorResponse: () => errorResponse,
      initSync: () => initSync,
      inspect: () => inspect3,
      isEnterable: () => isEnterable,
      isHashName: () => isHashName,
      kindFromContent: () => kindFromContent,
      kindFromName: () => kindFromName,
      limits: () => limits,
      listRoutes: () => listRoutes2,
      listing: () => listing2,
      notFoundResponse: () => notFoundResponse,
      pack: () => pack3,
      rejectionResponse: () => rejectionResponse,
      requireNamedHash: () => requireNamedHash,
      retained: () => retained2,
      ruleNames: () => ruleNames2,
      seal: () => seal3,
      sharedFiles: () => sharedFiles,
      standIn: () => standIn,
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
       */
      constructor(manifest) {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.router_new(ptr0, len0);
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
       * The paths, sizes and origin as JSON, then the digests.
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
       * @param {boolean} keep_all
       */
      constructor(request, keep_all) {
        const ret = wasm.tarstream_new(request, keep_all);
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
    function admit2(files, bytes) {
      const ret = wasm.admit(files, bytes);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function admitDocument(kind, size2) {
      const ret = wasm.admitDocument(kind, size2);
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
    function cedarSchema3(source) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.cedarSchema(source);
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
    function contentHash2(source) {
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
    function diff3(active, _new) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.diff(active, _new);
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
    function effectiveSettings(manifest, options) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.effectiveSettings(ptr0, len0, options);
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
    function errorInfo2(name) {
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
    function inspect3(source, tier) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.inspect(source, tier);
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
    function limits() {
      let deferred1_0;
      let deferred1_1;
      try {
        const ret = wasm.limits();
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
      }
    }
    function listRoutes2(manifest) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passArray8ToWasm0(manifest, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.listRoutes(ptr0, len0);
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
    function listing2(source) {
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
    function pack3(source, gzip) {
      const ret = wasm.pack(source, gzip);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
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
    function retained2(source, deep) {
      const ret = wasm.retained(source, deep);
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function ruleNames2() {
      let deferred1_0;
      let deferred1_1;
      try {
        const ret = wasm.ruleNames();
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
      } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
      }
    }
    function seal3(source, request) {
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
    function standIn(files, folders) {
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
      const ret = wasm.standIn(ptr0, len0, ptr1, len1);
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
    function validate2(source, request) {
      const ret = wasm.validate(source, request);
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
        __wbg_cedar_128e2393261db2aa: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = host2.cedar(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_createHash_7f6e0b7eaee13238: function() {
          const ret = host2.createHash();
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_digest_bc28e9b0fc9635bd: function(arg0, arg1) {
          const ret = arg1.digest();
          const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_digests_dc644b65d0273989: function(arg0, arg1) {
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
        __wbg_joinedPaths_1ec11d5ecbb7c425: function(arg0, arg1) {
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
        __wbg_misuse_3adfff2ca22edc16: function(arg0, arg1) {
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
        __wbg_origin_451e84c3923f78bb: function(arg0) {
          const ret = arg0.origin;
          return ret;
        },
        __wbg_parse_c3f72b5a24f83c01: function() {
          return handleError(function(arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
          }, arguments);
        },
        __wbg_pathLengths_c42494acbff6356c: function(arg0, arg1) {
          const ret = arg1.pathLengths();
          const ptr1 = passArray32ToWasm0(ret, wasm.__wbindgen_malloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_read_07e1460721568ea7: function(arg0, arg1, arg2) {
          const ret = arg1.read(arg2 >>> 0);
          var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_rejected_ac31825f95ded6fc: function(arg0, arg1) {
          var v0 = getArrayJsValueFromWasm0(arg0, arg1);
          wasm.__wbindgen_free(arg0, arg1 * 4, 4);
          const ret = host2.rejected(v0);
          return ret;
        },
        __wbg_sizes_dd6213ed30f2ef22: function(arg0, arg1) {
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
        __wbg_update_5e3885c0604c556e: function(arg0, arg1, arg2) {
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
          const table2 = wasm.__wbindgen_externrefs;
          table2.set(0, void 0);
          table2.set(1024, void 0);
          table2.set(1025, null);
          table2.set(1026, true);
          table2.set(1027, false);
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
    function __wbg_finalize_init(instance, module2) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module2;
      cachedDataViewMemory0 = null;
      cachedFloat64ArrayMemory0 = null;
      cachedUint32ArrayMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module2) {
      if (wasm !== void 0) return wasm;
      if (module2 !== void 0) {
        if (Object.getPrototypeOf(module2) === Object.prototype) {
          ({ module: module2 } = module2);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module2 instanceof WebAssembly.Module)) {
        module2 = new WebAssembly.Module(module2);
      }
      const instance = new WebAssembly.Instance(module2, imports);
      return __wbg_finalize_init(instance, module2);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}

// js/errors.ts
init_import_meta();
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

// js/engine/instances.ts
init_import_meta();
var MAX_KEPT_MEMORY_BYTES = 48 * 1024 * 1024;
var MAX_OPEN_STREAMS = 32;
var orderly = /* @__PURE__ */ new WeakSet();
function inGoodOrder(error) {
  orderly.add(error);
  return error;
}
var Instance = class {
  #api;
  #memory;
  #hasTrapped = false;
  openStreams = 0;
  constructor(api, module2) {
    this.#api = api;
    this.#memory = api.initSync({ module: module2 }).memory;
  }
  get isFit() {
    const hasRoom = this.#memory.buffer.byteLength <= MAX_KEPT_MEMORY_BYTES && this.openStreams < MAX_OPEN_STREAMS;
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
var Pool = class {
  #create;
  #current;
  constructor(create2) {
    this.#create = create2;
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

// js/engine/modules.ts
init_import_meta();
var slots = { engine: {}, cedar: {} };
var WASM_MAGIC = [0, 97, 115, 109];
var OWN_EXPORT = { engine: "validate", cedar: "mergedSchema" };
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
  return `If your bundler does not carry "@renox/artifact/${name}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${name === "engine" ? "wasm" : "cedarWasm"} }).`;
}
function loadFailure(name, cause) {
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\.?\s*$/, "");
  return new EngineError(`Could not load ${name}.wasm: ${reason}. ${adviceOn(name, cause)}`, { cause });
}
function isWasm(source) {
  const bytes = ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  return WASM_MAGIC.every((byte, index) => bytes[index] === byte);
}
function identified(name, module2) {
  if (WebAssembly.Module.exports(module2).some((entry) => entry.name === OWN_EXPORT[name])) return module2;
  throw new Error("a different wasm file was given");
}
function atHand(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return source;
  if (source instanceof URL) return source.protocol === "file:" ? platform.readFile?.(source) : void 0;
  if (typeof source !== "string" || /^(https?|data|blob):/.test(source)) return void 0;
  return platform.readFile?.(source.startsWith("file:") ? new URL(source) : source);
}
function loadSync(name) {
  const { source } = slots[name];
  try {
    if (source === void 0) return platform.loadSync?.(name);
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
  const server2 = response.url || "the server";
  if (!response.ok) throw new Error(`${server2} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (!isWasm(bytes)) {
    throw new Error(`${server2} answered with ${response.headers.get("content-type") ?? "something"} that is not wasm`);
  }
  return WebAssembly.compile(bytes);
}
function isReady(name) {
  const slot = slots[name];
  const module2 = slot.module ?? loadSync(name);
  if (module2) slot.module = module2;
  return module2 !== void 0;
}
function moduleOf(name) {
  const module2 = isReady(name) ? slots[name].module : void 0;
  if (!module2) throw new NotLoadedError(name);
  return module2;
}
async function load(name) {
  if (isReady(name)) return;
  const slot = slots[name];
  slot.loading ??= (async () => {
    try {
      slot.module = identified(name, await download(slot.source ?? platform.locate?.(name) ?? ""));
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
  if (slot !== slots[name]) await load(name);
}

// js/engine/report.ts
init_import_meta();
function toReport([report = "", manifest]) {
  return { ...JSON.parse(report), manifest: manifest === void 0 ? null : JSON.parse(manifest) };
}

// js/engine/engine.ts
var cedar = new Pool(() => new Instance(createGlue({}), moduleOf("cedar")));
var cedarFailure;
var host = {
  rejected: (report) => inGoodOrder(new RejectedError(toReport(report))),
  misuse: (message2) => inGoodOrder(new TypeError(message2)),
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
var createPool = () => new Pool(() => new Instance(createGlue2({ ...host }), moduleOf("engine")));
var scratch = createPool();
var resident = createPool();
var streams = createPool();
function call(run) {
  const throwIfVoid = () => {
    const failure = cedarFailure;
    cedarFailure = void 0;
    if (failure) throw failure;
  };
  try {
    return scratch.call(run);
  } finally {
    throwIfVoid();
  }
}
async function callAsync(run) {
  try {
    return call(run);
  } catch (error) {
    if (!(error instanceof NotLoadedError)) throw error;
    await load(error.wasm);
    return callAsync(run);
  }
}
function callJson(run) {
  return JSON.parse(call(run));
}

// js/input/read.ts
init_import_meta();

// js/generated/names.ts
init_import_meta();
var MAX_ARTIFACT_BYTES = 104857600;
var MAX_UPLOAD_BYTES = 104857600;
var MAX_JSON_DEPTH = 128;
var MAX_LOCK_BYTES = 4194304;

// js/input/admission.ts
init_import_meta();
function retained(source, keep) {
  return keep === "all" ? void 0 : call((api) => api.retained(source, keep === "deep"));
}
function admit(source) {
  call((api) => api.admit(source.paths.length, source.totalBytes));
  return source;
}

// js/input/artifact.ts
init_import_meta();
var sources = /* @__PURE__ */ new WeakMap();
var Artifact = class {
};
function wrap(source) {
  const artifact = new Artifact();
  sources.set(artifact, source);
  return artifact;
}
function unwrap(input) {
  return input instanceof Artifact ? sources.get(input) : void 0;
}

// js/input/chunks.ts
init_import_meta();
var has = (value, method) => typeof value === "object" && value !== null && typeof Reflect.get(value, method) === "function";
function isTarball(input) {
  return isBytes(input) || isArrayBuffer(input) || isBlob(input) || has(input, "getReader") || has(input, Symbol.asyncIterator);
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
      if (has(iterable, "destroy") && !isServerRequest) iterable.destroy();
    }
  };
}
function chunksOf(tarball) {
  if (isBlob(tarball)) return fromStream(tarball.stream(), tarball.size);
  if (isBytes(tarball) || isArrayBuffer(tarball)) {
    const bytes = isBytes(tarball) ? tarball : new Uint8Array(tarball);
    const remaining = [bytes];
    return { totalBytes: bytes.length, next: async () => remaining.pop(), cancel: ignore };
  }
  return "getReader" in tarball ? fromStream(tarball) : fromIterable(tarball);
}

// js/input/files.ts
init_import_meta();

// js/input/source.ts
init_import_meta();
var DIGEST_BYTES = 32;
var Source = class {
  paths;
  sizes;
  origin;
  /** Zeros for a file that the engine is to hash. */
  digests;
  /** A hole for a file that was hashed and let go. */
  contents;
  constructor(paths, sizes, contents, origin) {
    this.paths = paths;
    this.sizes = new Float64Array(sizes);
    this.contents = contents;
    this.origin = origin;
    this.digests = new Uint8Array(paths.length * DIGEST_BYTES);
  }
  get totalBytes() {
    return this.sizes.reduce((sum, size2) => sum + size2, 0);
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
  if (unwrap(files)) throw new TypeError(`${name} must be ${aMapOrRecord[0]}, not an opened artifact`);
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

// js/input/folder.ts
init_import_meta();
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

// js/input/hashing.ts
init_import_meta();
var SUBTLE_FROM_BYTES = 8 * 1024;
var WORTH_SHARING_BYTES = 2 * 1024 * 1024;
var subtle = () => globalThis.crypto?.subtle;
var goesToSubtle = (size2) => size2 >= SUBTLE_FROM_BYTES && size2 >= (platform.otherThreadFromBytes?.() ?? 0);
function isWorthSharing({ sizes, totalBytes }) {
  const shared = totalBytes < WORTH_SHARING_BYTES ? 0 : sizes.reduce((sum, size2) => sum + (goesToSubtle(size2) ? size2 : 0), 0);
  return shared >= Math.max(WORTH_SHARING_BYTES, totalBytes / 2);
}
function take(source, index, bytes, { isKept, isOwn }) {
  const pending = goesToSubtle(bytes.length) && !(isKept && platform.sha256) ? subtle()?.digest("SHA-256", bytes) : void 0;
  const isHashed = pending !== void 0 || source.hash(index, bytes);
  source.contents[index] = isHashed && !isKept ? void 0 : isOwn ? bytes : new Uint8Array(bytes);
  return pending?.then((digest) => source.digests.set(new Uint8Array(digest), index * DIGEST_BYTES));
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

// js/input/read-folder.ts
init_import_meta();

// js/input/pace.ts
init_import_meta();
var MAX_BUSY_MS = 40;
var Pace = class {
  #options;
  #progress;
  #busySince = Date.now();
  constructor(options, totalBytes) {
    this.#options = options;
    this.#progress = { phase: "read", bytes: 0, files: 0, ...totalBytes === void 0 ? {} : { totalBytes } };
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
    if (Date.now() - this.#busySince < MAX_BUSY_MS) return void 0;
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      this.#busySince = Date.now();
      this.#options.signal?.throwIfAborted();
    });
  }
};

// js/input/read-folder.ts
var BATCH = { files: 64, bytes: 8 * 1024 * 1024 };
async function readListing({ files, origin }, keep, options) {
  const source = admit(
    new Source(
      files.map(({ path }) => path),
      files.map(({ size: size2 }) => size2),
      [],
      origin
    )
  );
  const kept = retained(source, keep);
  const pace = new Pace(options, source.totalBytes);
  for (let next = 0; next < files.length; ) {
    const batch = [];
    let bytes = 0;
    for (const file of files.slice(next, next + BATCH.files)) {
      const index = next++;
      batch.push((async () => take(source, index, await file.read(), { isKept: kept?.[index] !== 0, isOwn: true }))());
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
  const standIn = call((api) => {
    api.admitWalk(topFiles.length, topFolders.size);
    return api.standIn(topFiles, [...topFolders]);
  });
  const prefix = standIn === void 0 ? "" : `${standIn}/`;
  const listing2 = { files: [], origin: { folderName: standIn ?? folder.name, irregular: [] } };
  for (const [fullPath, content] of folder.files) {
    const path = fullPath.slice(prefix.length);
    if (!fullPath.startsWith(prefix) || !isUnicode(path, listing2.origin)) continue;
    if (isBlob(content)) {
      listing2.files.push({ path, size: content.size, read: async () => new Uint8Array(await content.arrayBuffer()) });
    } else {
      const bytes = toBytes(content);
      listing2.files.push({ path, size: bytes.length, read: () => new Uint8Array(bytes) });
    }
  }
  return listing2;
}

// js/input/read-tarball.ts
init_import_meta();
var SLICE_BYTES = 128 * 1024;
var MAX_TIMER_MS = 2 ** 31 - 1;
var Watch = class {
  #signal;
  #timeoutMs;
  #started = performance.now();
  #timer;
  #isLate = false;
  #wake = () => {
  };
  #onAbort = () => this.#wake();
  constructor(signal, timeoutMs) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
    signal?.addEventListener("abort", this.#onAbort);
    const onTimeout = () => {
      this.#isLate = true;
      this.#wake();
    };
    this.#timer = timeoutMs <= MAX_TIMER_MS ? setTimeout(onTimeout, timeoutMs) : void 0;
  }
  check() {
    this.#signal?.throwIfAborted();
    if (this.#isLate || performance.now() - this.#started > this.#timeoutMs)
      call((api) => api.timedOut(this.#timeoutMs));
  }
  // Not `Promise.race` with one long-lived promise, which would keep every chunk alive.
  async next(chunks) {
    this.check();
    const chunk = await new Promise((resolve, reject) => {
      this.#wake = resolve;
      chunks.next().then(resolve, reject);
    });
    this.check();
    return chunk;
  }
  stop() {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.#onAbort);
  }
};
async function readTarball(chunks, request, keep, options) {
  const stageTimeoutMs = call((api) => api.checkRequest(request));
  const [instance, stream] = streams.call(
    (api, instance2) => [instance2, new api.TarStream(request, keep === "all")]
  );
  instance.openStreams++;
  const watch = new Watch(options.signal, options.timeoutMs ?? stageTimeoutMs ?? Number.POSITIVE_INFINITY);
  const pace = new Pace(options, chunks.totalBytes);
  const contents = [];
  let isOpen = true;
  try {
    for (let chunk = await watch.next(chunks); chunk; chunk = await watch.next(chunks)) {
      let offset = 0;
      do {
        const slice = chunk.subarray(offset, offset + SLICE_BYTES);
        const completed = instance.call(() => stream.push(slice));
        contents.push(...completed);
        offset += SLICE_BYTES;
        await pace.advance(slice.length, completed.length);
        watch.check();
      } while (offset < chunk.length);
    }
    isOpen = false;
    const [listed2, digests] = instance.call(() => stream.finish());
    const [paths, sizes, origin] = JSON.parse(listed2);
    return Object.assign(new Source(paths, sizes, contents, origin), { digests });
  } finally {
    watch.stop();
    if (isOpen) instance.release(stream);
    instance.openStreams--;
    streams.retireIfUnfit();
  }
}

// js/input/read.ts
var keepFor = (request) => request.deep === false ? "shallow" : "deep";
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
  if (isTarball(input)) return readChunks(chunksOf(input), request, keep, options);
  options.signal?.throwIfAborted();
  if (isFiles(input)) return readMap(fromFiles(input, name), keep, options);
  if (input instanceof Folder) {
    await load("engine");
    return readListing(listFolder(input), keep, options);
  }
  const source = unwrap(input);
  if (!source)
    throw misuse(name, "a file map, a tarball (bytes, a Blob or a stream), a Folder or an opened artifact", input);
  return source;
}

// js/options.ts
init_import_meta();
var READ_OPTIONS = {
  timeoutMs: ["a number from 0", (value) => typeof value === "number" && value >= 0],
  signal: ["an AbortSignal", (value) => typeof value?.throwIfAborted === "function"],
  onProgress: ["a function", (value) => typeof value === "function"]
};
var OPTIONS = {
  expectedHash: aString,
  stage: oneOf("check", "upload", "load"),
  deep: aBoolean,
  tier: aTier,
  app: aString,
  lock: textOrBytes,
  moduleTrees: aMapOrRecord,
  ...READ_OPTIONS
};
function toRequest(options) {
  const { stage, deep, expectedHash, tier, app, lock, moduleTrees = {} } = checkOptions(options, OPTIONS);
  return {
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

// js/review.ts
function readShallow(input, options, name) {
  return read(input, toRequest({ deep: false }), "shallow", options, name);
}
function together([active, next]) {
  const sum = (key) => (active?.[key] ?? 0) + (next?.[key] ?? 0);
  const isTotalKnown = active?.totalBytes !== void 0 && next?.totalBytes !== void 0;
  return {
    phase: "read",
    bytes: sum("bytes"),
    files: sum("files"),
    ...isTotalKnown && { totalBytes: sum("totalBytes") }
  };
}
async function inspect(input, options) {
  const { tier = "paid" } = checkOptions(options, { tier: aTier, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, tier));
}
async function diff(active, next, options) {
  const { timeoutMs, signal, onProgress } = checkOptions(options, READ_OPTIONS);
  const [refusal, progress] = [new AbortController(), []];
  const readSide = (input, side, name) => {
    const onSideProgress = (latest) => {
      progress[side] = latest;
      onProgress?.(together(progress));
    };
    const either = signal ? AbortSignal.any([signal, refusal.signal]) : refusal.signal;
    return readShallow(input, { timeoutMs, signal: either, onProgress: onSideProgress }, name);
  };
  const [readingActive, readingNext] = [readSide(active, 0, "active"), readSide(next, 1, "next")];
  readingActive.catch((error) => refusal.abort(error));
  readingNext.catch(() => {
  });
  const [before, after] = [await readingActive, await readingNext];
  return callJson((api) => api.diff(before, after));
}
async function listing(input, options) {
  const source = await readShallow(input, checkOptions(options, READ_OPTIONS));
  return call((api) => api.listing(source));
}
async function cedarSchema(input, options) {
  const source = await read(input, toRequest({}), "deep", checkOptions(options, READ_OPTIONS));
  return callAsync((api) => api.cedarSchema(source));
}
function listRoutes(manifest) {
  return callJson((api) => api.listRoutes(manifest));
}

// js/cli/failures.ts
init_import_meta();

// js/node/document.ts
init_import_meta();
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");

// js/validate.ts
init_import_meta();

// js/json-input.ts
init_import_meta();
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
var rules = (source, request) => (api) => api.validate(source, request);
function validateNow(source, request, options) {
  call((api) => api.checkRequest(request));
  announce(admit(source), options);
  return toReport(call(rules(source.hashAll(), request)));
}
async function validateSource(reading, request, options) {
  const source = await reading.catch(reportOf);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return source;
  announce(source, options);
  return toReport(await callAsync(rules(source, request)));
}
async function validate(input, options) {
  const request = toRequest(options);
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
async function open(input, options) {
  return wrap(await read(input, toRequest({}), "deep", checkOptions(options, READ_OPTIONS)));
}

// js/node/document.ts
function isDocumentName(path) {
  return /\.json$/i.test(path);
}
function readDocument({ given, size: size2 }, kind) {
  call((api) => api.admitDocument(kind, size2));
  return (0, import_node_fs2.readFileSync)(given);
}
function validateDocumentFile(target, chosen, options) {
  const name = (0, import_node_path.basename)(target.given);
  const named = chosen ?? callJson((api) => api.kindFromName(name));
  const bytes = readDocument(target, named ?? (name === "manifest.json" ? "manifest" : "route-table"));
  return validateDocument(named ?? callJson((api) => api.kindFromContent(bytes)), bytes, options);
}

// js/cli/format.ts
init_import_meta();
var ACTIVE = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]|(?<=##(?:vso)?)\[/gu;
var escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function visible(text) {
  return text.replace(ACTIVE, escaped);
}
function toJson(value) {
  return JSON.stringify(value, null, 2).replace(
    ACTIVE,
    (character) => character === "\n" ? character : escaped(character)
  );
}
function grouped(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}
function table(rows) {
  const cells = rows.map((row) => row.map(visible));
  const widths = [];
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  return cells.map(
    (row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()}`
  ).join("\n");
}

// js/cli/places.ts
init_import_meta();
var import_node_fs6 = require("node:fs");
var import_node_path4 = require("node:path");

// js/node/walk.ts
init_import_meta();
var import_node_buffer = require("node:buffer");
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");
function* entriesOf2(folder) {
  const directory = (0, import_node_fs3.opendirSync)(folder, { encoding: "latin1", bufferSize: 256 });
  try {
    for (let entry = directory.readSync(); entry; entry = directory.readSync()) {
      const bytes = Buffer.from(entry.name, "latin1");
      const name = bytes.toString();
      yield (0, import_node_buffer.isUtf8)(bytes) ? { name, stats: (0, import_node_fs3.lstatSync)(`${folder}/${name}`) } : { name };
    }
  } finally {
    directory.closeSync();
  }
}
function findRoot(folder) {
  const files = [];
  const folders = [];
  for (const { name, stats } of entriesOf2(folder)) {
    (stats?.isDirectory() ? folders : files).push(name);
    call((api) => api.admitWalk(files.length, folders.length));
  }
  return (0, import_node_path2.join)(folder, call((api) => api.standIn(files, folders)) ?? "");
}
function readListed(file, listed2) {
  const descriptor2 = (0, import_node_fs3.openSync)(file, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_NOFOLLOW | import_node_fs3.constants.O_NONBLOCK);
  try {
    const opened = (0, import_node_fs3.fstatSync)(descriptor2);
    const isSame = opened.isFile() && opened.ino === listed2.ino && opened.size === listed2.size;
    const bytes = new Uint8Array(listed2.size);
    for (let length = 0; isSame; ) {
      if (length === bytes.length) return bytes;
      const read2 = (0, import_node_fs3.readSync)(descriptor2, bytes, length, bytes.length - length, null);
      if (read2 === 0) break;
      length += read2;
    }
    throw new Error(`${file} changed while it was read`);
  } finally {
    (0, import_node_fs3.closeSync)(descriptor2);
  }
}
function markSharedFiles(root, linked, origin) {
  const stats = linked.map((path) => (0, import_node_fs3.lstatSync)(`${root}/${path}`, { bigint: true }));
  const links = Uint32Array.from(stats, ({ nlink }) => Number(nlink));
  const isShared = call(
    (api) => api.sharedFiles(
      stats.map(({ dev, ino }) => `${dev}:${ino}`),
      links
    )
  );
  for (const [index, path] of linked.entries()) if (isShared[index]) origin.irregular.push([path, "shared-file"]);
}
async function walk(root, options) {
  const { files, origin } = { files: [], origin: { folderName: (0, import_node_path2.basename)(root), irregular: [] } };
  const linked = [];
  const pace = new Pace(options, void 0);
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const { name, stats } of entriesOf2(`${root}/${prefix}`)) {
      const path = prefix + name;
      if (stats?.isFile()) {
        files.push({ path, size: stats.size, read: () => readListed(`${root}/${path}`, stats) });
        if (stats.nlink > 1) linked.push(path);
      } else if (!stats?.isDirectory()) {
        origin.irregular.push([path, !stats ? "name-not-utf8" : stats.isSymbolicLink() ? "link" : "special"]);
      } else if (call((api) => api.isEnterable(path))) {
        prefixes.push(`${path}/`);
      } else {
        origin.irregular.push([path, "folder-too-deep"]);
      }
      call((api) => api.admitWalk(files.length + origin.irregular.length, prefixes.length - 1));
    }
    await pace.breathe();
  }
  if (linked.length > 0) markSharedFiles(root, linked, origin);
  return { files, origin };
}

// js/cli/inputs.ts
init_import_meta();
var import_node_fs5 = require("node:fs");

// js/node/paths.ts
init_import_meta();
var import_node_path3 = require("node:path");

// js/node/target.ts
init_import_meta();
var import_node_fs4 = require("node:fs");
var import_node_url2 = require("node:url");
var CHUNK_BYTES = 128 * 1024;
async function find(path) {
  check("path", path, ["a string or a file URL", (value) => typeof value === "string" || value instanceof URL]);
  const given = typeof path === "string" ? path : (0, import_node_url2.fileURLToPath)(path);
  const stats = (0, import_node_fs4.statSync)(given);
  await load("engine");
  if (stats.isDirectory()) return { given, root: findRoot(import_node_fs4.realpathSync.native(given)), size: 0 };
  if (!stats.isFile()) throw new Error(`${given} is neither a folder nor a regular file`);
  return { given, size: stats.size };
}
async function readTarballFile({ given, size: size2 }, request, keep, options) {
  const descriptor2 = (0, import_node_fs4.openSync)(given, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  const next = async () => {
    const length = (0, import_node_fs4.readSync)(descriptor2, buffer);
    return length === 0 ? void 0 : buffer.subarray(0, length);
  };
  try {
    return await readChunks({ totalBytes: size2, next, cancel() {
    } }, request, keep, options);
  } finally {
    (0, import_node_fs4.closeSync)(descriptor2);
  }
}
async function readTarget(target, request, keep, options = {}) {
  if (target.root === void 0) return readTarballFile(target, request, keep, options);
  return readListing(await walk(target.root, options), keep, options);
}

// js/node/paths.ts
async function validatePath(path, options) {
  const { kind, ...rest } = checkOptions(options, { ...OPTIONS, kind: oneOf(...DOCUMENT_KINDS) });
  const request = toRequest(rest);
  rest.signal?.throwIfAborted();
  try {
    const target = await find(path);
    if (target.root === void 0 && (kind || isDocumentName(target.given)))
      return validateDocumentFile(target, kind, rest);
    if (kind) throw new TypeError(`options.kind is for a single document, but ${target.given} is a folder`);
    const name = (0, import_node_path3.basename)(target.root ?? "");
    if (request.stage !== void 0 && call((api) => api.isHashName(name))) request.expectedHash ??= name;
    call((api) => api.checkRequest(request));
    return await validateSource(readTarget(target, request, keepFor(request), rest), request, rest);
  } catch (error) {
    return reportOf(error);
  }
}
async function openPath(path, options) {
  checkOptions(options, READ_OPTIONS);
  return wrap(await readTarget(await find(path), toRequest({}), "deep", options));
}
async function readWhole(path, options) {
  return readTarget(await find(path), toRequest({}), "all", checkOptions(options, READ_OPTIONS));
}
async function readFiles(path, options) {
  const source = await readWhole(path, options);
  call((api) => api.contentHash(source));
  return source.toMap();
}

// js/cli/progress.ts
init_import_meta();

// js/cli/terminal.ts
init_import_meta();
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
var isInteractive = (stream) => stream.isTTY === true && process.env.TERM !== "dumb";
function painter(stream) {
  if (!isInteractive(stream) || process.env.NO_COLOR !== void 0) return (text) => text;
  return (text, ...styles) => `\x1B[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1B[0m`;
}
function print(text) {
  if (text !== "") process.stdout.write(`${text}
`);
}
function printError(text) {
  if (text !== "") process.stderr.write(`${text}
`);
}

// js/cli/progress.ts
var QUIET_MS = 300;
var REDRAW_MS = 80;
async function withProgress(work) {
  let nextDraw = Date.now() + QUIET_MS;
  let isShown = false;
  const draw = ({ phase, bytes, totalBytes, files }) => {
    if (Date.now() < nextDraw && !(isShown && phase === "check") || !isInteractive(process.stderr)) return;
    nextDraw = Date.now() + REDRAW_MS;
    isShown = true;
    const amount = totalBytes ? `${size(bytes)} of ${size(totalBytes)}` : size(bytes);
    process.stderr.write(`\r\x1B[K${phase === "read" ? "Reading" : "Checking"} ${amount}, ${counted(files, "file")}`);
  };
  try {
    return await work(draw);
  } finally {
    if (isShown) process.stderr.write("\r\x1B[K");
  }
}

// js/cli/inputs.ts
var STDIN = "-";
var TIER_FLAG = { value: ["free", "paid"], help: "the tenant's tier" };
var TEXT_OR_JSON = { value: ["text", "json"], help: "the output's format (default: text)" };
var NO_DEEP_FLAG = { help: "do not read the code or run Cedar" };
var RULE_FLAGS = {
  tier: { ...TIER_FLAG, help: "hold limits to this tier (V10)" },
  app: { value: "<name>", help: "the app that the artifact must be for (V3)" },
  lock: { value: "<file>", help: "renox.lock, which the module entries must match (V17)" },
  module: { value: "<name>=<dir>", repeats: true, help: "a module's source tree (V17, V20); may be repeated" },
  "no-deep": NO_DEEP_FLAG
};
function standardInput() {
  if (process.stdin.isTTY) throw new UsageError('"-" reads a tarball from standard input, which is a terminal');
  return process.stdin;
}
function openInput(path) {
  return withProgress(
    (onProgress) => path === STDIN ? open(standardInput(), { onProgress }) : openPath(path, { onProgress })
  );
}
async function readModule(argument) {
  const [, name, folder] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  if (!name || !folder) throw new UsageError(`--module takes <name>=<dir>, not "${argument}"`);
  if (!(0, import_node_fs5.statSync)(folder).isDirectory()) throw new UsageError(`--module ${name}: ${folder} is not a folder`);
  try {
    return [name, (await readListing(await walk(import_node_fs5.realpathSync.native(folder), {}), "all", {})).toMap()];
  } catch (error) {
    throw error instanceof RejectedError ? new UsageError(`--module ${name}: ${folder} is larger than an artifact may be`) : error;
  }
}
function readLock(file) {
  const stats = (0, import_node_fs5.statSync)(file);
  if (!stats.isFile())
    throw new UsageError(
      `--lock takes a file, but ${file} is ${stats.isDirectory() ? "a folder" : "not a regular one"}`
    );
  return stats.size > MAX_LOCK_BYTES ? new Uint8Array(MAX_LOCK_BYTES + 1) : (0, import_node_fs5.readFileSync)(file);
}
async function optionsFrom(args) {
  const [lock, timeout] = [args.text("lock"), args.text("timeout-ms")];
  if (timeout !== void 0 && !/^\d+$/.test(timeout))
    throw new UsageError(`--timeout-ms takes a number, not "${timeout}"`);
  return {
    stage: args.text("stage"),
    expectedHash: args.text("expected-hash"),
    tier: args.text("tier"),
    app: args.text("app"),
    deep: !args.has("no-deep"),
    lock: lock === void 0 ? void 0 : readLock(lock),
    moduleTrees: new Map(await Promise.all(args.all("module").map(readModule))),
    timeoutMs: timeout === void 0 ? void 0 : Number(timeout)
  };
}

// js/cli/places.ts
function forTools(file) {
  const fromHere = (0, import_node_path4.relative)(".", file);
  return (fromHere.split(import_node_path4.sep)[0] === ".." || (0, import_node_path4.isAbsolute)(fromHere) ? file : fromHere || ".").split(import_node_path4.sep).join("/");
}
function rootOf(folder) {
  const real = import_node_fs6.realpathSync.native(folder);
  try {
    return (0, import_node_path4.join)(folder, (0, import_node_path4.relative)(real, findRoot(real)));
  } catch {
    return folder;
  }
}
function checked(input, report, { isDocument = false, lock = "" } = {}) {
  const hasFindings = report.violations.length + report.warnings.length > 0;
  const root = hasFindings && input !== STDIN && (0, import_node_fs6.statSync)(input).isDirectory() ? rootOf(input) : void 0;
  const placeOf = ({ path, rule }) => {
    if (lock && rule === "V17" && path === "renox.lock") return { file: forTools(lock), isExact: true };
    if (root !== void 0) return { file: forTools((0, import_node_path4.join)(root, path ?? "")), isExact: true };
    return input === STDIN ? { isExact: false } : { file: forTools(input), isExact: isDocument };
  };
  return { input, report, placeOf };
}
function findingsOf({ violations, warnings }) {
  return [
    ...violations.map((finding) => ["error", finding]),
    ...warnings.map((finding) => ["warning", finding])
  ];
}
var fieldOf = ({ rule, field }) => rule.startsWith("T") ? void 0 : field;
function describe(finding, { isExact }) {
  const { path, line, reason, help } = finding;
  const inside = isExact || path === void 0 ? void 0 : [path, line].filter(Boolean).join(":");
  return [inside, fieldOf(finding), reason].filter(Boolean).join(": ") + (help ? ` (help: ${help})` : "");
}

// js/cli/render/human.ts
init_import_meta();
function width(text) {
  if (!/[^ -~]/.test(text)) return text.length;
  const wide = text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu
  );
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "")].length + (wide?.length ?? 0);
}
function location(finding, { file, isExact }) {
  const [{ path, line, column }, field] = [finding, fieldOf(finding)];
  const position = [isExact ? file : path, line, column].filter((part) => part !== void 0).join(":");
  return visible(
    [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)].filter(Boolean).join(" ")
  );
}
function renderFinding(severity, finding, place, paint) {
  const { rule, id, reason, line, excerpt, span, help } = finding;
  const colour = severity === "error" ? "red" : "yellow";
  const margin = " ".repeat(String(line ?? 0).length);
  const lines2 = [
    `${paint(`${severity} ${rule}`, "bold", colour)} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`
  ];
  if (finding.omitted !== void 0) return lines2.join("");
  const where = location(finding, place);
  if (where) lines2.push(`${margin}${paint("-->", "blue")} ${where}`);
  if (excerpt !== void 0 && span) {
    const characters = [...excerpt];
    const before = characters.slice(0, span.start).join("");
    const marked = characters.slice(span.start, span.start + span.length).join("");
    const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colour);
    lines2.push(
      `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
      `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`
    );
  }
  if (help) lines2.push(`${margin} ${paint("= help:", "cyan")} ${visible(help)}`);
  return lines2.join("\n");
}
function renderFindings({ report, placeOf }, paint) {
  return findingsOf(report).map(([severity, finding]) => `${renderFinding(severity, finding, placeOf(finding), paint)}
`).join("\n");
}
function inRanges(rules2) {
  const runs = [];
  for (const rule of rules2) {
    const [run, previous] = [runs.at(-1), `${rule[0]}${Number(rule.slice(1)) - 1}`];
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run).join(", ");
}
function skippedLines({ skipped }) {
  const byReason = /* @__PURE__ */ new Map();
  for (const { rule, reason } of skipped) byReason.set(reason, [...byReason.get(reason) ?? [], rule]);
  return Array.from(byReason, ([reason, rules2]) => visible(`skipped ${inRanges(rules2)}: ${reason}`));
}
var total = (findings) => findings.reduce((sum, { omitted }) => sum + (omitted ?? 1), 0);
function verdictLine({ input, report }, paint, deniesWarnings = false) {
  const [violations, warnings] = [total(report.violations), total(report.warnings)];
  const facts = [
    violations > 0 && counted(violations, "violation"),
    warnings > 0 && `${counted(warnings, "warning")}${deniesWarnings ? " (denied)" : ""}`,
    report.fileCount > 0 && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`
  ].filter(Boolean);
  const verdict = report.ok ? paint("valid", "bold", deniesWarnings && warnings > 0 ? "yellow" : "green") : paint("invalid", "bold", "red");
  return `${verdict} ${visible(input)}${facts.length > 0 ? `: ${facts.join(", ")}` : ""}`;
}
function renderReport(result, paint, deniesWarnings = false) {
  const { report } = result;
  const [first] = report.violations;
  return [
    renderFindings(result, paint),
    ...skippedLines(report).map((line) => paint(line, "dim")),
    report.hash && `hash ${report.hash}`,
    verdictLine(result, paint, deniesWarnings),
    first && paint(`For what a rule asks and why: renox-artifact explain ${first.rule}`, "dim")
  ].filter(Boolean).join("\n");
}

// js/cli/failures.ts
var SYSTEM_ERRORS = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "this is a folder, but a file is needed",
  ENOTDIR: "a file is where a folder is needed",
  EEXIST: "it already exists",
  ENOSPC: "the disk is full"
};
function inFlags(message2) {
  return message2.replace("options.deep can be false", "--no-deep is allowed").replace(
    /options\.(\w+)/g,
    (_, name) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
  );
}
function reportFailure(error) {
  const { code = "", path, message: message2 = String(error) } = error;
  const known = path !== void 0 && SYSTEM_ERRORS[code];
  const text = known ? `${path}: ${known}` : error instanceof TypeError ? inFlags(message2) : message2;
  const label = error instanceof EngineError ? "internal error" : "error";
  printError(`${painter(process.stderr)(`${label}:`, "bold", "red")} ${visible(text)}`);
  return EXIT.usageOrIo;
}
function reportRejection(input, report, asJson) {
  if (asJson) print(toJson(report));
  else printError(renderReport(checked(input, report, { isDocument: isDocumentName(input) }), painter(process.stderr)));
  return EXIT.refused;
}
async function orRejection(input, asJson, work) {
  try {
    return await work() ?? EXIT.ok;
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    return reportRejection(input, error.report, asJson);
  }
}

// js/cli/commands/cedar-schema.ts
var cedarSchema2 = {
  usage: "<path>",
  summary: "Print the merged Cedar schema, for Cedar's own tools",
  details: "The policies need not be valid.",
  arity: [1, 1],
  flags: {},
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, false, async () => {
      const schema = (await cedarSchema(await openInput(path))).trimEnd();
      print(process.stdout.isTTY ? schema.split("\n").map(visible).join("\n") : schema);
    });
  }
};

// js/cli/commands/check.ts
init_import_meta();

// js/cli/render/github.ts
init_import_meta();
var data = (text) => visible(text).replaceAll("%", "%25");
var property = (text) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
function renderGithub(result, deniesWarnings) {
  const annotations = findingsOf(result.report).map(([severity, finding]) => {
    const place = result.placeOf(finding);
    const position = place.isExact ? { line: finding.line, col: finding.column } : {};
    const properties = Object.entries({ file: place.file, ...position, title: `${finding.rule} ${finding.id}` }).filter(([, value]) => value !== void 0).map(([name, value]) => `${name}=${property(String(value))}`);
    return `::${severity} ${properties.join(",")}::${data(describe(finding, place))}`;
  });
  return [...annotations, verdictLine(result, (text) => text, deniesWarnings)].join("\n");
}

// js/cli/render/sarif.ts
init_import_meta();
var import_node_path5 = require("node:path");
var import_node_url3 = require("node:url");

// js/catalogue.ts
init_import_meta();

// pkg/glue/rule-docs.json
var rule_docs_default = {
  H1: "# Upload hygiene\n\nThe control plane refuses an upload with files that are rarely meant to be shipped. This validator warns of each, so that you can remove it first.\n\n## Why\n\nSuch files often hold secrets or personal data, and anything under `public/` is served to everyone.\n\n## Faults\n\n- `env-file` (warning): a name that starts with `.env`.\n- `key-file` (warning): an SSH key, or `.pem`, `.key`, `.p12`, `.pfx`, `.jks` or `.keystore`.\n- `database-file` (warning): `.sqlite`, `.sqlite3` or `.db`, with their journals.\n- `log-file` (warning): `.log`.\n- `node-modules` (warning): anything under `node_modules`.\n- `dot-file` (warning): any other name that starts with a dot, but for the folder `public/.well-known/`.\n- `large-public-file` (warning): a file under `public/` over 5 MiB.\n\n## Notes\n\n- H2, the control plane's scan of text files for secrets, is not run by this validator.",
  T1: "# Tarball format\n\nA tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.\n\n## Why\n\nLinks and devices reach outside the tree, and a header on which readers disagree would give two trees one hash.\n\n## Faults\n\n- `not-a-tarball`: something else, such as a zip archive.\n- `tar-entry-type`: a link, device, pipe, sparse file or unknown type.\n- `tar-checksum`: a header's checksum is wrong.\n- `tar-header`: a malformed or ambiguous header, or a folder with a size.\n- `tar-header-too-large`: a pax header or long name is over 64 KiB.\n- `tar-truncated`: the stream is cut short.\n- `gzip-damaged`: it does not inflate, or fails its checksum.\n- `gzip-trailing-data`: bytes other than zeros follow the last member.\n- `gzip-too-many-members`: more than 65,536 members.\n- `gzip-failed`: compression failed while a tarball was being written.\n\n## Notes\n\n- gzip is told by its magic, and every member is read.\n- A global pax header, as `git archive` writes, is passed over unless it sets `path` or `size`.\n- A sole top-level folder that holds `manifest.json` is unwrapped, and its name counts for V2.\n- Reading stops at the first violation of T1 to T8.",
  T2: "# Tarball size\n\nThe files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.\n\n## Why\n\nThe control plane must bound what it receives and unpacks before it knows anything else about it.\n\n## Faults\n\n- `tar-too-large`: the files have more than 104,857,600 bytes.\n- `tar-stream-too-large`: the inflated stream, with its headers and padding, is over 128 MiB.\n- `body-too-large`: the tarball is over 100 MiB as sent at the `upload` stage, or 128 MiB at another. The code is `RENOX_BODY_TOO_LARGE`.\n- `upload-too-large` (warning): the tarball was read, but is too large to upload as it is.\n\n## Notes\n\n- Headers add to a plain tarball, so an artifact near the limit may fit only with gzip.",
  T3: "# Tarball entries\n\nA tarball has at most 10,000 entries, folders included.\n\n## Why\n\nEach entry costs work, however small it is. The limit is tighter than V5's, which counts files alone.\n\n## Faults\n\n- `tar-too-many-entries`: the tarball has more.\n- `too-many-entries` (warning): a folder or file map would have more once `tar` adds an entry for each folder.\n\n## Notes\n\n- Pax headers, long names, the `./` entry and the entry of an unwrapped top-level folder are not counted.\n- `renox-artifact pack` writes no entries for folders, so any artifact within V5 fits.",
  T4: "# Tarball names\n\nEvery name in a tarball is UTF-8 and follows the path rules of V1.\n\n## Why\n\nA name such as `../x` would be unpacked outside the artifact's folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no name, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n\n## Notes\n\n- One leading `./` and a folder's trailing `/` are dropped first, so `tar -C <folder> .` is fine.\n- A long name may come as a ustar prefix, a GNU long name or a pax `path`.\n- An unwrapped top-level folder does not count towards the length or the depth.",
  T5: "# File size in a tarball\n\nNo file in a tarball is larger than 20 MiB.\n\n## Why\n\nIt bounds what one entry of an upload can cost. V5 alone would allow one file of 100 MiB.\n\n## Faults\n\n- `tar-file-too-large`: the file has more than 20,971,520 bytes.\n- `file-too-large` (warning): a folder or file map has such a file, so its upload would be refused.\n\n## Notes\n\n- The size is taken from the header, before any of the file is read.\n- H1 has a lower limit, 5 MiB, for files under `public/`. Keep large media in storage.",
  T6: "# Compression ratio\n\nFrom its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.\n\n## Why\n\nA few kilobytes of gzip can inflate to gigabytes. The ratio stops such a stream early.\n\n## Faults\n\n- `gzip-ratio`: the stream is denser than 50 to 1.\n\n## Notes\n\n- The ratio is tested every 64 KiB of output, so the size of the chunks in which a tarball arrives never changes the verdict.\n- An honest artifact with very repetitive files can meet this rule. Send it without gzip, or make it with `renox-artifact pack`, which stays within the ratio.",
  T7: "# Repeated tarball paths\n\nA tarball holds each path once, and no path is both a file and a folder.\n\n## Why\n\nWith a repeated path, one reader checks the first copy and another unpacks the last.\n\n## Faults\n\n- `tar-duplicate-path`: a file or a folder has two entries.\n- `tar-file-and-folder`: a file's path is also a folder, whichever comes first.\n\n## Notes\n\n- Repeats come from appending to a tarball, or from naming both a folder and a file in it when you run `tar`.\n- Paths that differ only in letter case are V1's.",
  T8: "# Upload time\n\nAn upload is received and read within 30 seconds.\n\n## Why\n\nA sender that trickles its bytes would hold a connection and its memory for as long as it liked.\n\n## Faults\n\n- `tar-timeout`: the time ran out before the tarball ended.\n\n## Notes\n\n- The limit is on at the `upload` stage. Elsewhere there is none unless you set one, with `timeoutMs` in JavaScript or `Options::timeout` in Rust.\n- In Rust the time is tested between reads, so give a socket its own timeout too.",
  V1: "# Paths and the top level\n\nAn artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.\n\n## Why\n\nA tree must unpack to the same files on every system, and never outside its folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no path, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n- `path-case-collision`: two paths are equal after case folding.\n- `file-and-folder`: one name is both.\n- `symbolic-link`, `special-file`: a link, FIFO, socket or device.\n- `hard-link`: the file has a hard link outside the tree.\n- `unexpected-top-level`: an entry that the contract does not name.\n- `needs-version-1`: `templates/`, `public.json`, `policies/` or `sbom.cdx.json` in version 0.\n- `overrides-without-modules`: overrides, but no module is listed.\n- `tar-beside-wrapper`: a file such as `.DS_Store` lies beside the tarball's one folder.\n\n## Notes\n\n- Folding is full Unicode case folding of whole paths: `\xDF` and `ss` collide, `\u0131` and `i` do not.\n- No name is normalised or dropped, since that would change the hash. Links are never followed.\n- Bun and pnpm install by hard link. Copy such a folder before you check it.",
  V2: "# Content hash\n\nThe artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.\n\n## Why\n\nA deployment is stored, routed and cached by its hash, so a file that changed after the build must not run under it.\n\n## Faults\n\n- `hash-mismatch`: the files give another hash.\n\n## Example\n\nThe hash is the SHA-256 of one `sha256sum` line a file, in the byte order of the paths:\n\n```sh\nfind . -type f -printf '%P\\n' | LC_ALL=C sort |\n  while IFS= read -r p; do sha256sum \"$p\"; done | sha256sum\n```\n\n## Notes\n\n- The `upload` and `load` stages require an expected hash. At `check`, with no hash to compare, the rule is listed as skipped.\n- A folder with no `manifest.json` and one subfolder named by a hash stands for that subfolder.\n- Modes, owners, times and empty folders are not hashed.",
  V3: "# Manifest\n\n`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.\n\n## Why\n\nThe worker reads the manifest as it stands, and never guesses.\n\n## Faults\n\n- `manifest-missing`: there is none at the root.\n- `unknown-version`: the version is not 0 or 1.\n- `needs-version-1`: a field or route kind of version 1, `guard` included, in version 0.\n- `fragments-not-allowed`: `fragments` on a template that is not a page.\n- `unknown-zone`: at the `load` stage, `app.timezone` is not shaped like a zone.\n- `wrong-app`: `app.name` is not the app that the caller named.\n\nThese come from reading any document, and appear under other rules too:\n\n- `not-utf8`, `json-syntax`: not UTF-8, or not JSON.\n- `json-too-deep`: nested more than 128 deep.\n- `json-too-large`: over 32 MiB or 4,000,000 values and keys.\n- `duplicate-key`, `missing-key`, `unknown-key`: a key is given twice, left out or not known.\n- `wrong-type`, `unknown-value`, `out-of-range`: a value of another type, or not among those allowed.\n- `bad-format`: a string of another form or length.\n- `too-few`, `too-many`, `duplicate-item`: a list is empty, too long or has a repeat.\n- `unreadable`: the reader could not supply a file's bytes.\n- `more-findings`: stands for a rule's findings past the first 100.\n\n## Notes\n\n- A byte-order mark is ignored. `1.0` and `4e1` are integers. Lengths count code points.\n- A string `$comment` is allowed at the top level of each document.\n- A CSP source holds no `;` or `,`.\n- Without a readable manifest, the path rules, V2, V5 and V11 still run.",
  V4: '# Time zone\n\n`app.timezone` is the name of an IANA time zone or link, in any letter case.\n\n## Why\n\nThis is the tenant\'s local time. An offset or an abbreviation does not say when the clocks change.\n\n## Faults\n\n- `unknown-zone`: the name is not in the IANA database.\n\n## Example\n\nRefused:\n\n```json\n{ "name": "shop", "timezone": "+04:00" }\n```\n\nCorrected:\n\n```json\n{ "name": "shop", "timezone": "Asia/Dubai" }\n```\n\n## Notes\n\n- The names are embedded, so the verdict is the same on every host. `UTC`, `GMT`, `Japan` and `Asia/Calcutta` pass; `PST` does not.\n- The `load` stage leaves this rule out. There, only a value that is not shaped like a zone\'s name is refused, as V3.',
  V5: "# Size\n\nThe files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.\n\n## Why\n\nThe code is loaded into an isolate at every cold start, and each worker keeps a copy of the artifact.\n\n## Faults\n\n- `code-too-large`: `code/` has more than 20,971,520 bytes.\n- `artifact-too-large`: the files have more than 104,857,600 bytes.\n- `too-many-files`: more than 10,000 files, or 320,000 folders.\n\n## Notes\n\n- A tree past the caps on the whole is refused before it is read, and every other rule is listed as skipped.\n- Code past its cap is not read for its exports (V23).\n- An upload has tighter limits: see T3, T5 and H1.",
  V6: "# Code layout\n\n`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.\n\n## Why\n\nThe runtime loads these modules and nothing else. A missing one would fail at the first request.\n\n## Faults\n\n- `code-missing`: there is nothing under `code/`.\n- `code-file-type`: a file that the format does not allow, such as a source map.\n- `entry-file-missing`: an entry's module is not in the folder or the bundle.\n- `wrong-code-format`: only `bundle.eszip` is there, but the format is `esm-dir`.\n- `bundle-missing`: the format is `eszip`, but there is no bundle.\n- `bundle-unreadable`: the bundle is not an eszip, is cut short or fails a checksum.\n\n## Notes\n\n- Entry paths are relative to `code/`. In a bundle, an entry is stored as `file:///<path>` or `<path>`.\n- eszip versions 2 to 2.3 are read. The bundle is opened only by the deep checks.\n- The `._` files that macOS adds are refused, whatever their extension.",
  V7: "# Route modules\n\nEach route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.\n\n## Why\n\nThe worker finds handlers by these ids alone. An entry without a route is code that is loaded and never called.\n\n## Faults\n\n- `unknown-route-module`: the id is not a key of `code.entry`.\n- `wrong-module-folder`: the id is not under `functions/` (function), `pages/` (page), `functions/ws/`, `functions/sse/`, `jobs/`, or for a tool `functions/tools/` in the app and `tools/` in a module.\n- `export-not-method`: `export` differs from `method`.\n- `unused-entry`: no route uses the key.\n\n## Notes\n\n- A module's ids start with `modules/<name>/`. Its `services` and `hooks` entries need no route.\n- A `pages/_error` entry is refused: an error page is a template alone.\n- Shared code needs no entry. The folder of a webhook is V28's.",
  V8: "# Route conflicts\n\nNo two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.\n\n## Why\n\nEach request must have exactly one best route.\n\n## Faults\n\n- `route-conflict`: two routes answer the same method for the same URLs.\n- `duplicate-parameter`: one name is used twice in a pattern.\n- `catch-all-not-last`: segments follow a `*name`.\n- `unreachable-route` (warning): a `.` or `..` segment, which clients remove.\n\n## Example\n\nRefused:\n\n```text\nGET /books/:id\nGET /books/:slug\n```\n\nCorrected, since a static segment wins over a parameter:\n\n```text\nGET /books/:id\nGET /books/by-name/:slug\n```\n\n## Notes\n\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. `ws` and `sse` routes answer `GET`, webhooks `POST`.\n- A conflict between two owners is V21; one between two webhooks is V28.",
  V9: '# Keys and permissions\n\nThe manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.\n\n## Why\n\nA misspelt key that was ignored would silently drop a permission or a protection.\n\n## Faults\n\n- `unknown-key`: the schema has no such key here.\n- `bad-network-entry`: not a lower-case host, `*.host` or IP address, with an optional `http://` and port.\n- `bad-port`: a port outside 1 to 65535.\n- `duplicate-item`: an entry or secret is listed twice.\n- `bad-address` (warning): shaped like an IP address, but not one.\n\n## Example\n\nRefused:\n\n```json\n{ "network": ["https://api.example.com/v1"], "secrets": [] }\n```\n\nCorrected:\n\n```json\n{ "network": ["api.example.com"], "secrets": [] }\n```\n\n## Notes\n\n- An entry means https on port 443 unless it says otherwise. `*.example.com` covers subdomains at any depth, but not `example.com`.\n- The lists of modules are held to the same syntax.',
  V10: "# Tier limits\n\nNo value of `limits` is above the default of the tenant's tier.\n\n## Why\n\nAn app may lower a limit, never raise it. The defaults, free and paid, are:\n\n- `cpu_ms`: 50 and 500.\n- `wall_ms`: 30,000 and 60,000.\n- `memory_mb`: 128 and 512.\n- `concurrency`: 50 and 500.\n\n## Faults\n\n- `limit-above-tier`: the value is above the tier's default.\n\n## Notes\n\n- The rule needs a tier, which the `upload` stage requires. Without one it is listed as skipped.\n- The `load` stage clamps instead of refusing, to the paid tier if none is given.\n- A value outside the schema's bounds, whose maxima are the paid defaults, is V3.",
  V11: "# Migrations\n\nMigrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.\n\n## Why\n\nMigrations run once, in order. The platform refuses to start a deployment in which an applied one has changed.\n\n## Faults\n\n- `bad-migration-name`: any other file under `migrations/`.\n- `migration-numbering`: a gap, a number used twice, or 000.\n- `index-missing`: there are migrations, but no `checksums.json`.\n- `file-not-indexed`: a migration is not listed.\n- `indexed-file-missing`: a listed migration is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n\n## Notes\n\n- The app's own migrations go under `migrations/app/`.\n- Faults of the JSON or the shape of `checksums.json` are reported here, with the ids that V3 explains.\n- Git may convert line endings, which changes the checksum. Put `* -text` in `.gitattributes`.\n- `renox-artifact seal` writes `checksums.json`.",
  V12: "# Public index\n\nThe public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.\n\n## Why\n\nThe gateway serves static files from the index alone, with the hash as the `ETag`.\n\n## Faults\n\n- `index-missing`: there are public files, but no index.\n- `file-not-indexed`: a file is not listed.\n- `indexed-file-missing`: a listed file is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n- `size-mismatch`: the hash is right, but the size is not.\n- `route-shadowed` (warning): a public file has the path of a `GET` route, and wins over it.\n\n## Notes\n\n- Keys are URL paths: `/robots.txt` for `public/robots.txt`.\n- In version 1, `public/manifest.json` is an ordinary file.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains. `content_type` is not compared with the extension.\n- `renox-artifact seal` writes the index.",
  V13: "# Route table\n\nThe route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.\n\n## Why\n\nThe gateway sends each request to one deployment. It refuses a faulty table whole and keeps the previous one.\n\n## Faults\n\n- `two-active-entries`: a host name has a second active entry.\n- `suspended-and-active`: a host name has both.\n- `duplicate-host-entry`: a host name lists one deployment twice.\n- `display-name-not-allowed`: `display_name` on an entry that is not suspended.\n\n## Notes\n\n- The table is no part of an artifact; check it as a document of its own.\n- Host names are lower-case ASCII, with no port or trailing dot.\n- Any number of `draining` or `suspended` entries may share a host name.\n- Faults of its JSON or shape are reported here, with the ids that V3 explains. It may have 512 MiB and 24,000,000 values and keys.",
  V14: "# Templates\n\n`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.\n\n## Why\n\nThe cell renders by id and never scans the folder. The id decides the kind:\n\n- `layout`: under `pages/_layouts/`.\n- `partial`: under `partials/`.\n- `error`: `pages/_error`.\n- `not_found`: `pages/_404`.\n- `page`: any other id under `pages/` whose last segment does not start with `_`.\n\n## Faults\n\n- `template-file-missing`: a listed template has no file.\n- `template-not-listed`: a file belongs to no listed template.\n- `template-kind`: the kind does not fit the id, or no kind does.\n- `not-utf8`: the file is in another encoding.\n\n## Notes\n\n- A module's ids are read without their `modules/<name>/` prefix.\n- The templates' own syntax is not checked.",
  V15: '# Pages\n\nA page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.\n\n## Why\n\nA page must have something that answers `GET`, and an `HX-Target` must pick one fragment.\n\n## Faults\n\n- `page-combination`: neither module nor template, `load` or `actions` without a module, or a module with neither `load` nor a template.\n- `unknown-template`: the id is not a key of `manifest.templates`.\n- `template-not-page`: the template is of another kind.\n- `template-shared`: two routes use one template.\n- `unused-page-template`: no route uses the template.\n- `duplicate-item`: an action is listed twice.\n- `duplicate-target`: two fragments have one target. Any number may have `null`.\n\n## Example\n\nRefused:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out" }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out", "load": true }\n```',
  V16: "# Security settings\n\nUnsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.\n\n## Why\n\nEach of these mistakes either weakens a protection or leaves one that never applies.\n\n## Faults\n\n- `unsafe-csp-source`: `'unsafe-inline'` or `'unsafe-eval'` without `allow_unsafe`, or outside `script_src` and `style_src`.\n- `credentials-without-origins`: `cors.credentials` is true, but no origin is listed.\n- `ratelimit-without-route`: no route answers the method and path.\n- `duplicate-ratelimit`: two buckets share a method, path and key.\n- `unsafe-referrer-policy` (warning): `unsafe-url` sends whole URLs to every site.\n\n## Notes\n\n- A bucket's path is a route's pattern as written, with the same parameter names.\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. A function route answers its own method only.",
  V17: "# Module entries\n\nModules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.\n\n## Why\n\nThe list is the order of the migrations, and the prefixes keep one module out of another's data.\n\n## Faults\n\n- `bad-module-name`: malformed, with `__` or a final `_`, or one of `app`, `renox` and `authz`.\n- `duplicate-module`: a name is listed twice.\n- `dependency-order`: a module depends on itself or on a later one.\n- `unknown-dependency`: a dependency is not listed.\n- `module-tables`, `module-secret`: outside the module's prefix.\n- `lock-unreadable`: the lock is not TOML of the lock's shape.\n- `lock-mismatch`: the modules, their order or a field differ from the lock.\n- `module-tree-hash`: the module's source tree has another hash.\n- `unused-module-tree` (warning): a tree was given for no listed module.\n\n## Notes\n\n- The lock and the trees are checked when they are given, and listed as skipped otherwise.\n- Lists are compared as sets. The lock's `approved.app_access` and `app_tables` are left out of the match, and `module.sig` out of a tree's hash.",
  V18: "# Module ownership\n\nEvery id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.\n\n## Why\n\nThe runtime gives code the permissions of its owner, which it tells from these names.\n\n## Faults\n\n- `unlisted-module`: the module is not in `manifest.modules`. It is reported once, however many places name it.\n- `code-outside-owner`: an entry's path is outside its owner's folder.\n- `services-entry-missing`: the module exports services, but `code.entry` has no `modules/<name>/services`.\n- `filler-template`: a filler's template is not a listed partial of its own module.\n\n## Notes\n\n- The app's ids have no prefix, so `modules/app/` is refused.\n- `policies/app/` and `policies/schema.cedarschema` are the app's. The names of policy files are V24's.",
  V19: "# Module migrations\n\nA module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.\n\n## Why\n\nA module's tables come from its own migrations, and SQL must not run under the name of a module that the tenant has not given tables.\n\n## Faults\n\n- `module-migrations-missing`: the module has tables, but no migration.\n- `stray-migrations`: the folder belongs to no listed module, or to one without tables.\n\n## Notes\n\n- The rule holds when no module is listed too: the app's own migrations go under `migrations/app/`.\n- File names, numbering and checksums are V11's.",
  V20: "# Overrides\n\n`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/\u2026.html` or `<module>/partials/\u2026.html` of a listed module, and names the template that it replaces.\n\n## Why\n\nA tenant may change how a module looks, never what it does. The original's hash shows when an upgrade changes what was overridden.\n\n## Faults\n\n- `override-not-template`: any other file, such as code.\n- `index-missing`: there are overrides, but no `overrides.json`.\n- `file-not-indexed`, `indexed-file-missing`: the index and the folder differ.\n- `override-of-unlisted-module`: the module is not listed.\n- `override-template`: `template` is not `modules/<module>/<path without .html>`, or that is not in `manifest.templates`.\n- `override-original`: the module's tree lacks the original, or it has another hash than `original_sha256`.\n\n## Notes\n\n- Originals are compared when the module's tree is given, and listed as skipped otherwise.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains.",
  V21: "# Mounts and reserved paths\n\nA module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.\n\n## Why\n\nThe app and its modules share one matcher, and the cell serves the MCP endpoint on every app.\n\n## Faults\n\n- `route-outside-mount`: the path is not the mount or under it.\n- `route-conflict`: routes of two owners answer one method with the same shape, as in V8.\n- `reserved-path`: `/mcp`, or a path under `/.well-known/oauth-protected-resource/`.\n\n## Notes\n\n- A module's paths are written with the mount in front: `/auth/login`, not `/login`.\n- A mount matches whole segments: `/authors` is not under `/auth`. The mount `/` takes any path.\n- A route's owner comes from its `module`, or from its `template` if it has no module.\n- `/mcp/docs` is free.",
  V22: "# Approved permissions\n\nA module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.\n\n## Why\n\nThe runtime enforces `permissions`, and the tenant agreed only to `approved`.\n\n## Faults\n\n- `permission-not-approved`: tables, a host, secret, slot, hook or role that was not approved.\n- `slot-not-permitted`: a filler is in a slot that its module did not ask for.\n- `roles-differ`: a role is in only one of `permissions.roles` and `authz.default_roles`.\n\n## Notes\n\n- More may be approved than is asked for.\n- Entries are compared as written: approving `*.example.com` does not approve `api.example.com`.",
  V23: "# Entries and exports\n\n`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.\n\n## Why\n\nA lazy module is evaluated at its first request, too late to find that its handler is missing.\n\n## Faults\n\n- `needs-version-1`: `entries` in version 0.\n- `entries-keys`: a key is in only one of `entries` and `code.entry`.\n- `handler-not-recorded`: a method, `load`, `actions`, `ws`, `sse`, a tool's `default`, a job's `run` or `schedule`, `guard` or a service is not recorded.\n- `lazy-broker-entry`: a `services` or `hooks` entry has `\"eager\": false`.\n- `exports-differ`: the code exports other names than are recorded.\n- `module-syntax`: unbalanced brackets, an unterminated literal, a malformed export, or nesting past 4,096.\n- `module-not-utf8`, `module-missing`: a module is in another encoding, or cannot be read.\n- `export-star-unresolved`: the target of an `export *` is not in the artifact.\n- `exports-too-costly`: listing the exports passes a counted limit.\n- `handler-not-exported` (warning): without `entries`, the code lacks a handler.\n\n## Notes\n\n- Only the deep checks read code, from a folder or an eszip alike. Full syntax checking is the runtime's.\n- `export *` is followed within the artifact, without `default`. The order of `exports` is free.\n- Without `entries`, every fault of the code is a warning.",
  V24: "# Policies\n\nPolicy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.\n\n## Why\n\nA policy that fails at run time is passed over, and a `forbid` that is passed over allows.\n\n## Faults\n\n- `policy-file-name`, `policy-file-empty`, `not-utf8`: the file's place or contents.\n- `duplicate-action`: two owners declare one action.\n- `schema-syntax`, `schema-duplicate`, `schema-invalid`: the schema does not parse, redeclares a name or does not merge.\n- `policy-syntax`, `policy-invalid`: a policy does not parse or validate.\n- `policy-template`, `policy-duplicate-id`: a `?principal` or `?resource` slot; one `@id` twice.\n- `policy-limit`, `schema-limit`: past a counted limit, which the reason quotes.\n- `policies-unchecked`: Cedar gave no verdict.\n- `policy-warning`, `schema-warning` (warning): Cedar's own warnings.\n- `policy-unknown-column` (warning): an error that depends on a column of unknown type.\n- `policy-file-blank` (warning): only white space.\n\n## Notes\n\n- A principal may be anonymous and a resource `Renox::Global`. Write `principal is Renox::User` or `resource is App::Order` before you read an attribute.\n- An attribute is a `Bool` if its column's type contains `BOOL`, a `Long` if `INT`, else a `String`.\n- The app's schema may replace the app's own entity types. It may declare actions, which guards and tools cannot name.\n- Cedar refuses a byte-order mark, so it is a syntax fault here, unlike in JSON.\n- Only the deep checks run Cedar. `renox-artifact cedar-schema` prints the merged schema.\n- If Cedar's are the only violations, the code is `RENOX_POLICY_INVALID`.",
  V25: "# Actions, guards and tools\n\nEvery action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.\n\n## Why\n\nA guard on an action that nobody declares refuses every request. A schema keyword that the cell does not know would check nothing.\n\n## Faults\n\n- `unknown-action`: in no `authz.actions`, and not `realtime.subscribe`.\n- `sensitive-not-own`: a sensitive action belongs to another owner.\n- `unknown-entity-type`: not in the `authz.entities` of the route's owner.\n- `unknown-guard-parameter`: `:name` is no parameter of the route.\n- `table-of-other-owner`: an `ownership` or entity table is outside the owner's prefix.\n- `duplicate-tool`: two tools have one name.\n- `unsupported-keyword`: a tool's `input` uses a keyword outside the platform's subset, such as `multipleOf` or `nullable`.\n- `bad-tool-input`: something other than a schema stands where one belongs.\n\n## Notes\n\n- The app's guards may name a module's entity as `<module>:<Type>`. A module's guards name only its own.\n- An action declared only in `policies/schema.cedarschema` does not count.",
  V26: "# Feeds and owned tables\n\nEach change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.\n\n## Why\n\nA feed on a table or column that does not exist never publishes.\n\n## Faults\n\n- `table-of-other-owner`: a feed's table is outside the owner's prefix.\n- `bad-topic`: not segments of letters, digits, `_ . -` and placeholders, joined by `:`.\n- `table-missing`: no migration creates the table. A warning if only an entity names it.\n- `column-missing`: a placeholder names no column. A warning at the `load` stage, and for the columns of `ownership` and `entities`.\n- `table-dropped` (warning): the table is created, but gone at the end.\n- `sql-not-read`, `not-utf8` (warning): a statement or file could not be read.\n\n## Notes\n\n- Migrations are read in order as SQLite would: any quoting, `main.`, renames, added and dropped columns. Comments and strings create nothing.\n- What unreadable SQL or `AS SELECT` leaves unknown is listed as skipped, not refused.",
  V27: "# Schedules\n\nA job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.\n\n## Why\n\nThe scheduler reads jobs at load. The fields are minute 0-59, hour 0-23, day of month 1-31, month 1-12 and day of week 0-7, each a list of `*`, numbers and ranges, with optional steps.\n\n## Faults\n\n- `bad-schedule`: another shape, a value out of range, a zero step, a reversed range or an empty item.\n- `unknown-zone`: `tz` is not a zone, as in V4. This is checked at `load` too.\n- `duplicate-job`: the owner has two jobs of this name.\n- `open-ended-step` (warning): schedulers disagree on `5/15`; write `5-59/15`.\n- `schedule-never-fires` (warning): no such date exists, as with 31 February.\n\n## Example\n\nRefused:\n\n```text\n0 8 * * MON-FRI\n```\n\nCorrected, where Sunday is 0 or 7:\n\n```text\n0 8 * * 1-5\n```",
  V28: "# Webhooks\n\nA webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.\n\n## Why\n\nWebhooks are exempt from the CSRF check and have no guard, so it must be plain which routes they are.\n\n## Faults\n\n- `wrong-module-folder`: the module is not under its owner's `functions/webhooks/`.\n- `function-in-webhooks`: a function route's module is.\n- `webhook-path-not-static`: the path has a parameter or a catch-all.\n- `duplicate-webhook`: two webhooks have one path.\n- `unknown-value`: `export` is not `POST`.\n- `handler-not-recorded`: `entries` does not record `POST` for the module.\n\n## Notes\n\n- A webhook answers `POST` only, so a `GET` route may share its path. Another `POST` route there is V8 or V21.\n- The provider's secret is not checked.",
  V29: "# Storage, AI and the SBOM\n\nAllowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.\n\n## Why\n\nEach of these would otherwise fail only when the app stores a file or calls a model.\n\n## Faults\n\n- `bad-mime-type`: not `type/subtype` in lower case, without parameters.\n- `widths-not-ascending`: a width follows a larger one.\n- `ai-key-missing`: direct mode without a secret named `AI_<PROVIDER>_KEY`.\n- `ai-host-missing`: no declared provider's host is allowed over https. A warning where only the key implies direct mode.\n- `ai-provider-unknown` (warning): the provider's host is not known, so any non-empty allowlist passes.\n\n## Notes\n\n- The known hosts are `api.anthropic.com` for `ANTHROPIC` and `api.openai.com` for `OPENAI`. Wildcards count.\n- Other faults of the widths, and those of the SBOM, have the ids that V3 explains.\n- Of the SBOM, only `bomFormat` and `specVersion` are checked."
};

// js/catalogue.ts
var isOptionalText = (value) => typeof (value ?? "") === "string";
function isDetail(detail) {
  return typeof detail?.reason === "string" && [detail.rule, detail.path, detail.field].every(isOptionalText);
}
var RESPONSE_OPTIONS = {
  requestId: aString,
  accept: orNull(aString),
  displayName: orNull(aString),
  routeKind: oneOf("page", "function", "mcp"),
  jsonRpcId: orNull(["a string or a number", (value) => typeof value === "string" || Number.isFinite(value)]),
  retryAfter: aWholeNumber(0, 2 ** 32 - 1),
  wwwAuthenticate: aString,
  status: aWholeNumber(100, 599),
  details: [
    "an array of { reason, rule?, path?, field? } in strings",
    (value) => Array.isArray(value) && value.every(isDetail)
  ]
};
function ruleNames() {
  return callJson((api) => api.ruleNames());
}
function errorInfo(code) {
  check("code", code, aString);
  const json = call((api) => api.errorInfo(code));
  return json === void 0 ? void 0 : JSON.parse(json);
}
function explain(ruleOrCode) {
  check("ruleOrCode", ruleOrCode, aString);
  const name = ruleOrCode.toUpperCase();
  if (!Object.hasOwn(rule_docs_default, name)) return errorInfo(name);
  const rule = name;
  const [heading = "", ...paragraphs] = rule_docs_default[rule].split("\n\n");
  return { rule, title: heading.replace("# ", ""), summary: paragraphs[0] ?? "", text: paragraphs.join("\n\n") };
}

// js/cli/render/sarif.ts
function message(text) {
  const plain = visible(text).replace(/[{}]/g, "$&$&");
  return { text: plain.includes("](") ? plain.replace(/[[\]\\]/g, "\\$&") : plain };
}
function location2({ line, column, field }, { file = "stdin", isExact }) {
  const uri = (0, import_node_path5.isAbsolute)(file) ? (0, import_node_url3.pathToFileURL)(file).href : file.split("/").map(encodeURIComponent).join("/");
  const region = isExact && line !== void 0 ? { startLine: line, startColumn: column } : void 0;
  return {
    physicalLocation: { artifactLocation: { uri }, region },
    logicalLocations: field === void 0 ? void 0 : [{ fullyQualifiedName: field }]
  };
}
function descriptor(name) {
  const { title, summary, text } = explain(name);
  return {
    id: name,
    shortDescription: message(title),
    fullDescription: message(summary),
    help: { ...message(summary), markdown: text }
  };
}
function renderSarif(results, version2, isComplete) {
  const findings = results.flatMap(
    ({ report, placeOf }) => findingsOf(report).map(([level, finding]) => ({ level, finding, place: placeOf(finding) }))
  );
  const rules2 = [...new Set(findings.map(({ finding }) => finding.rule))];
  const skipped = results.flatMap(
    ({ input, report }) => report.skipped.map(({ rule, reason }) => ({
      level: "note",
      message: message(`${input}: skipped ${rule}: ${reason}`)
    }))
  );
  const run = {
    tool: { driver: { name: "renox-artifact", version: version2, rules: rules2.map(descriptor) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: skipped }],
    columnKind: "unicodeCodePoints",
    results: findings.map(({ level, finding, place }) => ({
      ruleId: finding.rule,
      ruleIndex: rules2.indexOf(finding.rule),
      level,
      message: message(describe(finding, place)),
      locations: [location2(finding, place)],
      properties: { id: finding.id }
    }))
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

// js/cli/version.ts
init_import_meta();

// package.json
var version = "0.1.0";

// js/cli/version.ts
var VERSION = version;

// js/cli/commands/check.ts
function reportOn(path, kind, options) {
  return withProgress(
    (onProgress) => path === STDIN ? validate(standardInput(), { ...options, onProgress }) : validatePath(path, { ...options, kind, onProgress })
  );
}
var check2 = {
  usage: "<path>...",
  summary: "Validate folders, tarballs or single JSON documents",
  details: '"-" is a tarball on standard input. Exits 0 if all are valid, 1 for violations, 2 for usage or I/O.',
  arity: [1, Number.POSITIVE_INFINITY],
  flags: {
    format: { value: ["text", "json", "sarif", "github"], help: "the output's format (default: text)" },
    "deny-warnings": { help: "exit 1 for warnings too" },
    stage: { value: ["check", "upload", "load"], help: "whose set of rules to run (default: check)" },
    "expected-hash": { value: "<hash>", help: "the hash that the artifact must have (V2)" },
    ...RULE_FLAGS,
    "timeout-ms": { value: "<n>", help: "the time in which a tarball must be read (T8)" },
    kind: { value: DOCUMENT_KINDS, help: "read files as this document" }
  },
  async run(args) {
    const [format, kind, deniesWarnings] = [
      args.text("format") ?? "text",
      args.text("kind"),
      args.has("deny-warnings")
    ];
    if (args.positionals.filter((path) => path === STDIN).length > (kind ? 0 : 1)) {
      throw new UsageError('"-" is one tarball: it cannot be repeated or given a --kind');
    }
    const options = await optionsFrom(args);
    const results = [];
    let status = EXIT.ok;
    for (const path of args.positionals) {
      try {
        const report = await reportOn(path, kind, options);
        const result = checked(path, report, {
          isDocument: kind !== void 0 || isDocumentName(path),
          lock: args.text("lock")
        });
        if (format === "text")
          print((results.length > 0 ? "\n" : "") + renderReport(result, painter(process.stdout), deniesWarnings));
        if (format === "github") print(renderGithub(result, deniesWarnings));
        if (!report.ok || deniesWarnings && report.warnings.length > 0) status = Math.max(status, EXIT.refused);
        results.push(result);
      } catch (error) {
        status = reportFailure(error);
      }
    }
    if (format === "sarif") print(renderSarif(results, VERSION, status !== EXIT.usageOrIo));
    if (format === "json" && args.positionals.length > 1)
      print(toJson(results.map(({ input, report }) => ({ input, ...report }))));
    else if (format === "json" && results[0]) print(toJson(results[0].report));
    return status;
  }
};

// js/cli/commands/diff.ts
init_import_meta();
var MAX_FILES_SHOWN = 40;
var LEVELS = [
  ["blocking", "Blocking", "red"],
  ["flagged", "Flagged for review", "yellow"],
  ["listed", "Changes", "blue"]
];
function lines(changes) {
  const isFile = ({ kind }) => kind.startsWith("file-");
  const files = changes.filter(isFile);
  const shown = [...changes.filter((change) => !isFile(change)), ...files.slice(0, MAX_FILES_SHOWN)].map(
    ({ message: message2 }) => `  - ${visible(message2)}`
  );
  return files.length > MAX_FILES_SHOWN ? [...shown, `  and ${grouped(files.length - MAX_FILES_SHOWN)} more files; --format json lists all`] : shown;
}
function render({ active, next, changes, blocking }, paint) {
  const side = (label, { hash: hash2, fileCount, sizeBytes }) => `${label} ${hash2}  ${counted(fileCount, "file")}, ${size(sizeBytes)}`;
  const at = (level) => changes.filter((change) => change.level === level);
  const sections = LEVELS.filter(([level]) => at(level).length > 0).map(
    ([level, title, colour]) => [paint(title, "bold", colour), ...lines(at(level))].join("\n")
  );
  const counts = LEVELS.map(([level]) => `${grouped(at(level).length)} ${level}`).join(", ");
  const verdict = blocking ? `${paint("blocked", "bold", "red")}: ${counts}` : `${paint("can be deployed", "bold", "green")}: ${counts}`;
  return [
    `${side("active", active)}
${side("new   ", next)}`,
    ...sections,
    changes.length === 0 ? "no changes" : verdict
  ].join("\n\n");
}
var diff2 = {
  usage: "<active> <new>",
  summary: "Say what a deploy will change, and whether it is safe",
  details: "Each is a folder or a tarball. Exits 1 for a blocking change or an invalid artifact.",
  arity: [2, 2],
  flags: { format: TEXT_OR_JSON, "no-deep": NO_DEEP_FLAG },
  async run(args) {
    const [[activePath = "", nextPath = ""], asJson] = [args.positionals, args.text("format") === "json"];
    if (activePath === STDIN && nextPath === STDIN) throw new UsageError('only one of the two can be "-"');
    return orRejection(activePath, asJson, async () => {
      const active = await openInput(activePath);
      return orRejection(nextPath, asJson, async () => {
        const next = await openInput(nextPath);
        const report = await validate(next, { deep: !args.has("no-deep") });
        if (!report.ok) throw new RejectedError(report);
        return orRejection(activePath, asJson, async () => {
          const result = await diff(active, next);
          print(asJson ? toJson(result) : render(result, painter(process.stdout)));
          return result.blocking ? EXIT.refused : EXIT.ok;
        });
      });
    });
  }
};

// js/cli/commands/explain.ts
init_import_meta();
var COLUMNS = 100;
function wrapped(text, indent = "") {
  const lines2 = text.match(new RegExp(`\\S.{0,${COLUMNS - 3}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines2.join(`
${indent}`);
}
function renderRule({ rule, title, text }, paint) {
  const pieces = text.split(/^```.*\n?/m).map((piece, index) => {
    if (index % 2 === 1) return piece.replace(/^(?=.)/gm, "    ");
    const unwrapped = piece.replace(/(?<=\S)\n(?!- |\n|$) */g, " ");
    return unwrapped.replace(
      /^.+$/gm,
      (line) => line.startsWith("## ") ? paint(line.slice(3), "bold") : wrapped(line, line.startsWith("- ") ? "  " : "")
    );
  });
  return `${paint(`${rule}: ${title}`, "bold")}

${pieces.join("").trimEnd()}`;
}
function renderCode(info, paint) {
  const retryAfter = info.retryAfter ?? (info.callerGivesRetryAfter ? "set by the server" : null);
  const rows = [
    ["Phase", info.phase],
    [
      "HTTP status",
      [info.status, info.alternativeStatus].filter(Boolean).join(" or ") || "none: never a response by itself"
    ],
    retryAfter !== null && ["Retry-After", String(retryAfter)],
    info.message !== null && ["Message", info.message],
    ["Logged", [info.logging, info.logged.join(", ")].filter(Boolean).join(": ")]
  ];
  return [
    paint(info.code, "bold"),
    wrapped(info.cause),
    table(rows.filter((row) => row !== false)),
    wrapped(info.guidance)
  ].join("\n\n");
}
var explain2 = {
  usage: "[rule or code]",
  summary: "Explain a rule (V8) or an error code (RENOX_OOM), or list the rules",
  arity: [0, 1],
  flags: { format: TEXT_OR_JSON },
  async run(args) {
    const [name] = args.positionals;
    const found = name === void 0 ? ruleNames().map((rule) => explain(rule)) : explain(name);
    if (!found)
      throw new UsageError(`"${name}" is no rule (V1 to V29, T1 to T8, H1) and no RENOX_ code of the catalogue`);
    const paint = painter(process.stdout);
    if (args.text("format") === "json") print(toJson(found));
    else if (Array.isArray(found)) print(table(found.map(({ rule, title }) => [rule, title])));
    else print("rule" in found ? renderRule(found, paint) : renderCode(found, paint));
    return EXIT.ok;
  }
};

// js/cli/commands/hash.ts
init_import_meta();

// js/transport.ts
init_import_meta();
function contentHash(files) {
  const source = unwrap(files) ?? fromFiles(files).hashAll();
  return call((api) => api.contentHash(source));
}
function seal(files, options) {
  const request = toRequest(options);
  call((api) => api.checkRequest(request));
  const source = admit(fromFiles(files)).hashAll();
  const [indexes = "", ...reportParts] = call((api) => api.seal(source, request));
  const sealed = source.toMap();
  for (const [path, text] of JSON.parse(indexes)) {
    if (text === null) sealed.delete(path);
    else sealed.set(path, toBytes(text));
  }
  const report = toReport(reportParts);
  return { hash: String(report.hash), files: sealed, report };
}
function pack(files, options) {
  const { gzip = false } = checkOptions(options, { gzip: aBoolean });
  const source = fromFiles(files);
  return call((api) => api.pack(source, gzip));
}

// js/cli/commands/hash.ts
var hash = {
  usage: "<path>",
  summary: "Print the content hash of a folder or a tarball",
  arity: [1, 1],
  flags: { list: { help: "print the canonical listing, of which the hash is the SHA-256" } },
  run(args) {
    const [path = ""] = args.positionals;
    return orRejection(path, false, async () => {
      const artifact = await openInput(path);
      if (!args.has("list")) return void print(contentHash(artifact));
      const text = await listing(artifact);
      process.stdout.write(process.stdout.isTTY ? text.split("\n").map(visible).join("\n") : text);
    });
  }
};

// js/cli/commands/inspect.ts
init_import_meta();

// js/cli/commands/routes.ts
init_import_meta();

// js/serving.ts
init_import_meta();
function hold(create2) {
  let held = resident.call((api, instance) => ({ object: create2(api), instance }));
  return {
    ask(question) {
      if (!held) throw new TypeError("this object has been freed");
      const { object, instance } = held;
      return JSON.parse(instance.call(() => question(object)));
    },
    free() {
      held?.instance.release(held.object);
      held = void 0;
    }
  };
}
function checkRequestLine(method, url) {
  check("method", method, aString);
  check("url", url, aString);
}
function header(headers, name) {
  if (typeof headers.get === "function") return headers.get(name) ?? void 0;
  const value = Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return Array.isArray(value) ? value.join(", ") : typeof value === "string" ? value : void 0;
}
function createRouter(manifest) {
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  const { ask, free } = hold((api) => new api.Router(bytes));
  const isParsed = typeof manifest === "object" && "routes" in manifest;
  const routes2 = [...(isParsed ? manifest : JSON.parse(new TextDecoder().decode(bytes))).routes];
  return {
    match(method, url) {
      checkRequestLine(method, url);
      const decision = ask((router) => router.decide(method, url));
      return decision.route === void 0 ? decision : { ...decision, route: routes2[decision.route] };
    },
    fragment(route, headers) {
      check("route", route, ["a route of the manifest", () => typeof route?.kind === "string"]);
      check("headers", headers, ["Headers or an object", (value) => typeof value === "object" && value !== null]);
      if (route.kind !== "page") return null;
      const [page, request, target] = [String(route.path), header(headers, "hx-request"), header(headers, "hx-target")];
      return ask((router) => router.fragment(page, request, target));
    },
    free
  };
}
function createPublicIndex(json) {
  const bytes = toJsonBytes("public-manifest", json, "json");
  const { ask, free } = hold((api) => new api.PublicIndex(bytes));
  return {
    lookup(method, url) {
      checkRequestLine(method, url);
      return ask((index) => index.lookup(method, url));
    },
    free
  };
}

// js/cli/commands/routes.ts
function routeTable(routes2) {
  const rows = routes2.map((route) => {
    const notes = [
      route.actions && `actions ${route.actions.join(", ")}`,
      route.guard && `needs ${route.guard.action}`,
      route.schedule && `at ${route.schedule} ${route.tz ?? "UTC"}`,
      route.provider && `from ${route.provider}`
    ];
    return [
      route.kind,
      route.methods.join(","),
      route.path ?? route.name ?? "",
      route.module ?? route.template ?? "",
      notes.filter(Boolean).join("; ")
    ];
  });
  return table([["KIND", "METHODS", "PATH OR NAME", "SOURCE", ""], ...rows]);
}
function describe2(decision) {
  if (decision.status === 308) return `308 Permanent Redirect
Location: ${decision.location}`;
  if (decision.status === 405) return `405 Method Not Allowed
Allow: ${decision.allow.join(", ")}`;
  if (decision.status === 404) return "404 Not Found";
  if ("file" in decision)
    return `200 static file
${table([
      ["file", decision.file.path],
      ["type", decision.file.content_type]
    ])}`;
  if (decision.reserved) return "200 reserved for the app's MCP endpoint";
  const { route, params, action } = decision;
  const rows = [
    route.module !== void 0 && ["module", route.module],
    route.kind === "page" && route.template !== void 0 && ["template", route.template],
    action !== void 0 && ["action", action],
    ...Object.entries(params).map(([name, value]) => [`params.${name}`, JSON.stringify(value)])
  ];
  return `200 ${route.kind} ${visible("path" in route ? route.path : "")}
${table(rows.filter((row) => row !== false))}`;
}
async function readServed(path) {
  const named = isDocumentName(path) ? await find(path) : void 0;
  if (named && named.root === void 0) return { manifest: readDocument(named, "manifest") };
  const artifact = await openInput(path);
  const [{ publicIndex }, { manifest }] = [await inspect(artifact), await validate(artifact, { deep: false })];
  return { manifest: toJsonBytes("manifest", manifest, "manifest"), publicIndex };
}
var routes = {
  usage: "<path>",
  summary: "Print the route table, or what a request would reach",
  details: "The path is a folder, a tarball or a manifest.json.",
  arity: [1, 1],
  flags: { match: { value: '"GET /books/7"', help: "print the decision for this request" }, format: TEXT_OR_JSON },
  async run(args) {
    const [[path = ""], request, asJson] = [args.positionals, args.text("match"), args.text("format") === "json"];
    const [, method = "GET", url] = /^\s*(?:([A-Za-z]+)\s+)?((?:\/|https?:\/\/).*?)\s*$/s.exec(request ?? "") ?? [];
    if (request !== void 0 && url === void 0)
      throw new UsageError(`--match takes a method and a path, such as "GET /books/7"`);
    return orRejection(path, asJson, async () => {
      const { manifest, publicIndex } = await readServed(path);
      if (url === void 0)
        return void print(asJson ? toJson(listRoutes(manifest)) : routeTable(listRoutes(manifest)));
      const file = publicIndex && createPublicIndex(publicIndex).lookup(method.toUpperCase(), url);
      const decision = file ? { status: 200, file } : createRouter(manifest).match(method.toUpperCase(), url);
      print(asJson ? toJson(decision) : describe2(decision));
    });
  }
};

// js/cli/commands/inspect.ts
var BAR_CELLS = 20;
var listed = (items) => items.join(", ") || "none";
function capRow({ label, unit, used, limit, path = "" }) {
  const amount = unit === "bytes" ? size : grouped;
  const bar = "#".repeat(Math.min(BAR_CELLS, Math.ceil(used / limit * BAR_CELLS))).padEnd(BAR_CELLS, ".");
  return [label, `[${bar}]`, `${amount(used)} of ${amount(limit)}`, path];
}
function moduleRows({ name, version: version2, mount, isolation, source, permissions, overrides }) {
  const granted = Object.entries({ ...permissions, overrides }).filter(([, value]) => value.length > 0);
  return [
    [`${name} ${version2}`, `at ${mount}, ${isolation}, from ${source}`],
    ...granted.map(([key, value]) => ["", `${key}: ${listed([value].flat())}`])
  ];
}
function settingRows({ timezone, limits, storage, ai, security, responseHeaders, corsHeaders }) {
  return [
    ["timezone", timezone],
    ...Object.entries(limits).map(([name, value]) => [name, grouped(value)]),
    ["storage types", listed(storage.allowed_types)],
    ["image widths", listed(storage.images.widths)],
    ["ai mode", ai.mode],
    ["cors origins", listed(security.cors.origins)],
    ...security.ratelimit.map((bucket) => [
      "rate limit",
      `${bucket.method} ${bucket.path}: ${bucket.requests} in ${bucket.window_s} s by ${bucket.key}`
    ]),
    ...Object.entries({ ...responseHeaders, ...corsHeaders })
  ];
}
function render2(summary, paint) {
  const { app, hash: hash2, version: version2, codeFormat, folders, caps, routes: routes2, modules, permissions, migrations, settings } = summary;
  const sections = [
    [
      "Contents",
      table(
        folders.map(({ name, fileCount, sizeBytes }) => [
          name ? `${name}/` : "(root)",
          counted(fileCount, "file"),
          size(sizeBytes)
        ])
      )
    ],
    ["Sizes against the caps", table(caps.map(capRow))],
    ["Routes", routeTable(routes2)],
    ["Modules", table(modules.flatMap(moduleRows))],
    [
      "Permissions",
      table([
        ["network", listed(permissions.network)],
        ["secrets", listed(permissions.secrets)]
      ])
    ],
    ["Migrations, in the order they run", table(migrations.map(({ name, size: bytes }) => [name, size(bytes)]))],
    [`Effective settings on the ${settings.tier} tier`, table(settingRows(settings))]
  ];
  const heading = `${paint(app.name, "bold")}: artifact version ${version2}, ${codeFormat}
hash ${hash2}`;
  return [
    heading,
    ...sections.filter(([, body]) => body).map(([title, body]) => `${paint(title, "bold")}
${body}`)
  ].join("\n\n");
}
var inspect2 = {
  usage: "<path>",
  summary: "Print the contents, the sizes against the caps and the effective settings",
  arity: [1, 1],
  flags: { tier: { ...TIER_FLAG, help: "the tier that limits are clamped to (default: paid)" }, format: TEXT_OR_JSON },
  run(args) {
    const [[path = ""], asJson] = [args.positionals, args.text("format") === "json"];
    return orRejection(path, asJson, async () => {
      const summary = await inspect(await openInput(path), { tier: args.text("tier") });
      print(asJson ? toJson(summary) : render2(summary, painter(process.stdout)));
    });
  }
};

// js/cli/commands/pack.ts
init_import_meta();
var import_node_fs8 = require("node:fs");
var import_node_path7 = require("node:path");

// js/cli/destination.ts
init_import_meta();
var import_node_fs7 = require("node:fs");
var import_node_path6 = require("node:path");
function eventualPath(path) {
  if ((0, import_node_fs7.existsSync)(path)) return import_node_fs7.realpathSync.native(path);
  const inParent = (0, import_node_path6.join)(eventualPath((0, import_node_path6.dirname)(path)), (0, import_node_path6.basename)(path));
  return (0, import_node_fs7.existsSync)(inParent) ? import_node_fs7.realpathSync.native(inParent) : inParent;
}
function destination(source, out) {
  if (source === STDIN) throw new UsageError("this command does not read standard input; name a folder or a tarball");
  (0, import_node_fs7.statSync)(source);
  const eventual = eventualPath(out);
  if ((0, import_node_path6.join)(eventual, import_node_path6.sep).startsWith((0, import_node_path6.join)(import_node_fs7.realpathSync.native(source), import_node_path6.sep))) {
    throw new UsageError(`--out ${out} is inside ${source}, which would change the source`);
  }
  return eventualPath((0, import_node_path6.normalize)(out)) === eventual ? (0, import_node_path6.normalize)(out) : eventual;
}
function staged(folder, write2) {
  if ((0, import_node_fs7.existsSync)(folder) && !(0, import_node_fs7.statSync)(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  (0, import_node_fs7.mkdirSync)(folder, { recursive: true });
  const scratch2 = (0, import_node_fs7.mkdtempSync)((0, import_node_path6.join)(folder, ".renox-artifact-"));
  try {
    write2((0, import_node_path6.join)(scratch2, "result"));
  } finally {
    (0, import_node_fs7.rmSync)(scratch2, { recursive: true, force: true });
  }
}

// js/cli/commands/pack.ts
var STDOUT = "-";
function write(out, tarball, mayReplace) {
  staged((0, import_node_path7.dirname)(out), (scratch2) => {
    (0, import_node_fs8.writeFileSync)(scratch2, tarball);
    const existing = (0, import_node_fs8.lstatSync)(out, { throwIfNoEntry: false });
    if (existing?.isFile() && existing.size === tarball.length && (0, import_node_fs8.readFileSync)(out).equals(tarball)) return;
    if (existing && !existing.isFile()) throw new Error(`${out} exists and is not a regular file`);
    if (existing && !mayReplace) throw new Error(`${out} exists with other content; pass --force to replace it`);
    (0, import_node_fs8.renameSync)(scratch2, out);
  });
}
var pack2 = {
  usage: "<dir> --out <file>",
  summary: "Validate, and write a reproducible tar or tgz",
  details: 'A name that ends in .tgz or .gz is gzipped. "--out -" writes to standard output.',
  arity: [1, 1],
  flags: {
    out: { value: "<file>", short: "o", help: "the tarball to write" },
    gzip: { help: "gzip, whatever the name" },
    force: { help: "replace a file of other content" },
    "no-deep": NO_DEEP_FLAG
  },
  async run(args) {
    const [[path = ""], out] = [args.positionals, args.required("out")];
    if (out.endsWith("/") || out.endsWith(import_node_path7.sep)) throw new UsageError(`--out takes the name of a file, not ${out}`);
    const file = out === STDOUT ? void 0 : destination(path, out);
    if (!file && process.stdout.isTTY)
      throw new UsageError("standard output is a terminal; redirect it, or name a file");
    return orRejection(path, false, async () => {
      const source = await withProgress((onProgress) => readWhole(path, { onProgress }));
      const report = await validate(wrap(source), { deep: !args.has("no-deep") });
      if (!report.ok) throw new RejectedError(report);
      const tarball = pack(source.toMap(), { gzip: args.has("gzip") || /\.t?gz$/i.test(out) });
      const warnings = report.warnings.filter(({ rule }) => rule !== "T3");
      printError(renderFindings(checked(path, { ...report, warnings }), painter(process.stderr)));
      if (tarball.length > MAX_UPLOAD_BYTES)
        printError(`warning: the tarball is over the ${size(MAX_UPLOAD_BYTES)} that an upload may be`);
      if (!file) return void process.stdout.write(tarball);
      write(file, tarball, args.has("force"));
      print(
        `hash ${report.hash}
packed ${visible(out)}: ${counted(report.fileCount, "file")}, ${size(tarball.length)}`
      );
    });
  }
};

// js/cli/commands/preview.ts
init_import_meta();
var import_node_fs9 = require("node:fs");
var import_node_path9 = require("node:path");
async function artifactAt(path) {
  if (path === STDIN) throw new UsageError("the preview does not read standard input; name a folder or a tarball");
  const { root } = await find(path);
  if (root !== void 0) {
    const source = await withProgress((onProgress) => readWhole(root, { onProgress }));
    if (source.origin.irregular.length > 0) throw new RejectedError(await validate(wrap(source)));
    return { name: (0, import_node_path9.basename)(root), files: source.toMap() };
  }
  if (isDocumentName(path)) throw new UsageError("the preview shows a folder or a tarball; use `check` for a document");
  await withProgress((onProgress) => readFiles(path, { onProgress }));
  return { name: (0, import_node_path9.basename)(path), tarball: (0, import_node_fs9.readFileSync)(path) };
}
var preview = {
  usage: "[path]",
  summary: "Serve the upload preview on this machine",
  details: "With a folder or a tarball, the page opens on it as it was when the command started.",
  arity: [0, 1],
  flags: { port: { value: "<n>", help: "the port on 127.0.0.1 (default: a free one)" } },
  async run(args) {
    const [[path], port = "0"] = [args.positionals, args.text("port")];
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${port}"`);
    const { startPreviewServer: startPreviewServer2 } = await Promise.resolve().then(() => (init_preview_server(), preview_server_exports));
    return orRejection(path ?? "", false, async () => {
      const { url } = await startPreviewServer2({
        packageFolder: (0, import_node_path9.dirname)(__dirname),
        port: Number(port),
        ...path !== void 0 && { artifact: await artifactAt(path) }
      }).catch((error) => {
        throw error.code === "EADDRINUSE" ? new UsageError(`port ${port} is in use; leave out --port for a free one`) : error;
      });
      print(`Preview at ${url} (Ctrl+C stops it)`);
    });
  }
};

// js/cli/commands/seal.ts
init_import_meta();
var import_node_fs10 = require("node:fs");
var import_node_path10 = require("node:path");
async function holds(folder, hash2) {
  try {
    return contentHash(await openPath(folder)) === hash2;
  } catch (error) {
    if (error instanceof RejectedError) return false;
    throw error;
  }
}
async function create(folder, { hash: hash2, files }) {
  try {
    if (!(0, import_node_fs10.existsSync)(folder)) {
      return staged((0, import_node_path10.dirname)(folder), (scratch2) => {
        for (const [path, bytes] of files) {
          (0, import_node_fs10.mkdirSync)((0, import_node_path10.dirname)((0, import_node_path10.join)(scratch2, path)), { recursive: true });
          (0, import_node_fs10.writeFileSync)((0, import_node_path10.join)(scratch2, path), bytes, { flag: "wx" });
        }
        (0, import_node_fs10.renameSync)(scratch2, folder);
      });
    }
  } catch (error) {
    if (!(0, import_node_fs10.existsSync)(folder)) throw error;
  }
  if (!await holds(folder, hash2)) throw new Error(`${folder} exists with other content; it was left as it is`);
}
var seal2 = {
  usage: "<dir> --out <dir>",
  summary: "Write the indexes, validate, and create <out>/<hash>/",
  details: "Prints the new folder. The source is never changed, and an invalid tree creates nothing.",
  arity: [1, 1],
  flags: {
    out: { value: "<dir>", short: "o", help: "where the hash-named folder goes" },
    ...RULE_FLAGS,
    format: TEXT_OR_JSON
  },
  async run(args) {
    const [[source = ""], out, asJson] = [args.positionals, args.required("out"), args.text("format") === "json"];
    if (out === "-") throw new UsageError("seal creates a folder, so it cannot write to standard output");
    const parent = destination(source, out);
    const options = await optionsFrom(args);
    return orRejection(source, asJson, async () => {
      const sealed = seal(await withProgress((onProgress) => readFiles(source, { onProgress })), options);
      const folder = (0, import_node_path10.join)(parent, sealed.hash);
      await create(folder, sealed);
      if (asJson) return void print(toJson({ folder, ...sealed.report }));
      printError(renderFindings(checked(source, sealed.report), painter(process.stderr)));
      print(isInteractive(process.stdout) ? visible(folder) : folder);
    });
  }
};

// js/cli/help.ts
init_import_meta();
function overview(commands) {
  return `Validate and handle Renox deployment artifacts.

Usage: renox-artifact <command> [options]

Commands:
${table(Object.entries(commands).map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]))}

Run "renox-artifact <command> --help" for a command's options, and "renox-artifact --version" for the version.
Exit codes: 0 valid, 1 violations, 2 usage or I/O.`;
}
function helpOn(name, { usage, summary, details, flags }) {
  const rows = Object.entries(flags).flatMap(([flag, { help, value, short }]) => {
    const choices = typeof value === "object" ? value.join("|") : value;
    const isLong = choices !== void 0 && choices.length > 24;
    const syntax = [short && `-${short},`, `--${flag}`, isLong ? `<${flag}>` : choices].filter(Boolean).join(" ");
    return isLong ? [
      [syntax, `${help}:`],
      ["", choices]
    ] : [[syntax, help]];
  });
  return [
    `${summary}.`,
    `Usage: renox-artifact ${name} ${usage}`,
    details,
    rows.length > 0 && `Options:
${table(rows)}`
  ].filter(Boolean).join("\n\n");
}

// js/cli/short-lived.ts
init_import_meta();
var import_node_v8 = require("node:v8");
var LAST_KNOWN_V8 = 13;
function tuneForShortRun() {
  if (process.versions.bun || Number.parseInt(process.versions.v8, 10) > LAST_KNOWN_V8) return;
  (0, import_node_v8.setFlagsFromString)("--wasm-tiering-budget=500000000");
}

// js/cli/main.ts
var COMMANDS = {
  check: check2,
  hash,
  seal: seal2,
  pack: pack2,
  diff: diff2,
  routes,
  inspect: inspect2,
  "cedar-schema": cedarSchema2,
  explain: explain2,
  preview
};
var HELP = ["--help", "-h", "help"];
function say(text) {
  print(text);
  return EXIT.ok;
}
async function main([name, ...rest]) {
  if (name === void 0) {
    printError(overview(COMMANDS));
    return EXIT.usageOrIo;
  }
  if (["--version", "-V", "-v"].includes(name)) return say(VERSION);
  const [topic = "help"] = rest;
  if (HELP.includes(name)) return HELP.includes(topic) ? say(overview(COMMANDS)) : main([topic, "--help"]);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (!command) throw new UsageError(`unknown command "${name}"; the commands are ${Object.keys(COMMANDS).join(", ")}`);
  const args = new Arguments(command, rest);
  if (args.has("help")) return say(helpOn(name, command));
  const [[least, most], count] = [command.arity, args.positionals.length];
  if (count < least || count > most) throw new UsageError(`usage: renox-artifact ${name} ${command.usage}`);
  tuneForShortRun();
  return command.run(args);
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") process.exit(reportFailure(error));
});
main(process.argv.slice(2)).catch(reportFailure).then((status) => {
  process.exitCode = status;
});
