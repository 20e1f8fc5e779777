var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// <stdin>
var stdin_exports = {};
__export(stdin_exports, {
  index: () => js_exports,
  node: () => node_exports,
  pool: () => pool_exports,
  preflight: () => preflight_exports
});
module.exports = __toCommonJS(stdin_exports);

// scripts/common-js-globals.ts
var import_node_url = require("node:url");
var import_node_util = require("node:util");
var importMetaUrl = (0, import_node_url.pathToFileURL)(__filename).href;

// js/index.ts
var js_exports = {};
__export(js_exports, {
  EngineError: () => EngineError,
  Folder: () => Folder,
  RejectedError: () => RejectedError,
  cedarSchema: () => cedarSchema,
  contentHash: () => contentHash,
  createHostTable: () => createHostTable,
  createPublicIndex: () => createPublicIndex,
  createRouter: () => createRouter,
  diff: () => diff,
  effectiveSettings: () => effectiveSettings,
  errorCodes: () => errorCodes,
  errorInfo: () => errorInfo,
  errorPage: () => errorPage,
  errorResponse: () => errorResponse,
  explain: () => explain,
  formatDiff: () => formatDiff,
  formatReport: () => formatReport,
  init: () => init,
  inspect: () => inspect,
  listing: () => listing,
  notFoundResponse: () => notFoundResponse,
  open: () => open,
  pack: () => pack,
  rejectionResponse: () => rejectionResponse,
  ruleNames: () => ruleNames,
  seal: () => seal,
  unpack: () => unpack,
  validate: () => validate,
  validateDocument: () => validateDocument,
  validateSync: () => validateSync
});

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
var encoder = new import_node_util.TextEncoder();
function toBytes(value) {
  return typeof value === "string" ? encoder.encode(value) : value;
}

// js/platform/node.ts
var import_node_crypto = __toESM(require("node:crypto"), 1);

// js/platform/installed.ts
var import_node_path = require("node:path");
var import_node_url2 = require("node:url");

// js/platform/server.ts
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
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
var readFile = (file) => (0, import_node_fs.readFileSync)(file);
var cores;
var serverPlatform = (loadCrypto) => ({
  ...process.versions.bun ? BUN_HASHING : nodeHashing(loadCrypto()),
  readFile,
  otherThreadFromBytes() {
    cores ??= (0, import_node_os.availableParallelism)();
    return cores < 2 ? Number.POSITIVE_INFINITY : (process.versions.bun ? 24 : 256) * 1024;
  }
});

// js/platform/installed.ts
function readInstalled(name, url) {
  return readFile(url.protocol === "file:" ? url : (0, import_node_path.join)((0, import_node_url2.fileURLToPath)(importMetaUrl), "../..", `${name}.wasm`));
}

// js/platform/locate.ts
function locate(name) {
  return name === "engine" ? new URL("../engine.wasm", importMetaUrl) : new URL("../cedar.wasm", importMetaUrl);
}

// js/platform/node.ts
var platform = {
  ...serverPlatform(() => import_node_crypto.default),
  loadSync: (name) => new WebAssembly.Module(readInstalled(name, locate(name)))
};

// pkg/glue/cedar.js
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
    var __toCommonJS2 = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports2 = {};
    __export2(stdin_exports2, {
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
        const code2 = arg.charCodeAt(offset);
        if (code2 > 127) break;
        mem[ptr + offset] = code2;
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
    var cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new import_node_util.TextEncoder();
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
    return __toCommonJS2(stdin_exports2);
  })();
  return glue;
}

// pkg/glue/engine.js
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
    var __toCommonJS2 = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports2 = {};
    __export2(stdin_exports2, {
      HostTable: () => HostTable,
      PublicIndex: () => PublicIndex,
      Router: () => Router,
      TarStream: () => TarStream,
      acceptActive: () => acceptActive,
      admit: () => admit2,
      admitDocument: () => admitDocument,
      admitWalk: () => admitWalk,
      cedarSchema: () => cedarSchema2,
      checkRequest: () => checkRequest,
      contentHash: () => contentHash2,
      diff: () => diff2,
      diffFirst: () => diffFirst,
      effectiveSettings: () => effectiveSettings2,
      errorCodes: () => errorCodes2,
      errorInfo: () => errorInfo2,
      errorPage: () => errorPage2,
      errorResponse: () => errorResponse2,
      handover: () => handover,
      initSync: () => initSync,
      inspect: () => inspect2,
      isEnterable: () => isEnterable,
      isHashName: () => isHashName,
      kindFromContent: () => kindFromContent,
      kindFromName: () => kindFromName,
      listRoutes: () => listRoutes,
      listing: () => listing2,
      masked: () => masked,
      notFoundResponse: () => notFoundResponse2,
      pack: () => pack2,
      publicIndex: () => publicIndex,
      rejectionResponse: () => rejectionResponse2,
      requireNamedHash: () => requireNamedHash,
      retained: () => retained2,
      seal: () => seal2,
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
    function cedarSchema2(source, request) {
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
    function diff2(active, next, request) {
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
    function effectiveSettings2(manifest, request, circumstances) {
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
    function errorCodes2() {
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
    function errorPage2(template_ids, failure, request_id) {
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
    function errorResponse2(name, options) {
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
    function inspect2(source, request) {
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
    function notFoundResponse2(request_id, accept) {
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
    function pack2(source, gzip) {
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
    function rejectionResponse2(name, violations, request_id) {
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
    function seal2(source, request) {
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
        const code2 = arg.charCodeAt(offset);
        if (code2 > 127) break;
        mem[ptr + offset] = code2;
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
    var cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new import_node_util.TextEncoder();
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
    return __toCommonJS2(stdin_exports2);
  })();
  return glue;
}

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
  constructor(api, module2, maxBytes = MAX_KEPT_MEMORY_BYTES) {
    this.#api = api;
    this.#maxBytes = maxBytes;
    this.exports = api.initSync({ module: module2 });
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
function loadSync(name, finder3) {
  const { source } = slots[name];
  try {
    if (source === void 0) return finder3.loadSync?.(name);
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
function isReady(name, finder3 = platform) {
  const slot = slots[name];
  const module2 = slot.module ?? loadSync(name, finder3);
  if (module2) slot.module = module2;
  return module2 !== void 0;
}
function moduleOf(name) {
  const module2 = isReady(name) ? slots[name].module : void 0;
  if (!module2) throw new NotLoadedError(name);
  return module2;
}
async function load(name, finder3 = platform) {
  if (isReady(name, finder3)) return;
  const slot = slots[name];
  slot.loading ??= (async () => {
    try {
      slot.module = identified(name, await download(slot.source ?? finder3.locate?.(name) ?? ""));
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
  if (slot !== slots[name]) await load(name, finder3);
}

// js/engine/report.ts
function toReport([report = "", manifest]) {
  return { ...JSON.parse(report), manifest: manifest === void 0 ? null : JSON.parse(manifest) };
}

// js/engine/engine.ts
var cedar = new Keeper(() => new Instance(createGlue({}), moduleOf("cedar")));
var cedarFailure;
var host = {
  rejected: (report) => inGoodOrder(new RejectedError(toReport(report))),
  misuse: (message2) => inGoodOrder(new TypeError(message2)),
  sha256(bytes, digest3) {
    platform.sha256?.(bytes, digest3, 0);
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

// js/generated/rules.ts
var RULES = [
  {
    rule: "V1",
    title: "Paths and the top level",
    summary: "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.",
    text: "An artifact holds only regular files, under portable paths, and only the known entries at its top level. The path rules also apply to the values of `code.entry`.\n\n## Why\n\nA tree must unpack to the same files on every system, and never outside its folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no path, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n- `path-case-collision`: two paths are equal after case folding.\n- `file-and-folder`: one name is both.\n- `symbolic-link`, `special-file`: a link, FIFO, socket or device.\n- `hard-link`: the file has a hard link outside the tree.\n- `unexpected-top-level`: an entry that the contract does not name.\n- `needs-version-1`: `templates/`, `public.json`, `policies/` or `sbom.cdx.json` in version 0.\n- `overrides-without-modules`: overrides, but no module is listed.\n- `tar-beside-wrapper`: a file such as `.DS_Store` lies beside the tarball's one folder.\n- `apple-double`: the `._` files that macOS adds, when there are several. It stands for all that other rules would say of them.\n\n## Notes\n\n- Folding is full Unicode case folding of whole paths: `\xDF` and `ss` collide, `\u0131` and `i` do not.\n- No name is normalised or dropped, since that would change the hash. Links are never followed.\n- Bun and pnpm install by hard link. Copy such a folder before you check it."
  },
  {
    rule: "V2",
    title: "Content hash",
    summary: "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.",
    text: "The artifact's content hash equals the expected hash, and the name of its folder if that is 64 hex digits.\n\n## Why\n\nA deployment is stored, routed and cached by its hash, so a file that changed after the build must not run under it.\n\n## Faults\n\n- `hash-mismatch`: the files give another hash.\n\n## Example\n\nThe hash is the SHA-256 of one `sha256sum` line a file, in the byte order of the paths:\n\n```sh\nfind . -type f -printf '%P\\n' | LC_ALL=C sort |\n  while IFS= read -r p; do sha256sum \"$p\"; done | sha256sum\n```\n\n## Notes\n\n- The `upload` and `load` stages require an expected hash. At `check`, with no hash to compare, the rule is listed as skipped.\n- A folder with no `manifest.json` and one subfolder named by a hash stands for that subfolder.\n- Modes, owners, times and empty folders are not hashed."
  },
  {
    rule: "V3",
    title: "Manifest",
    summary: "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.",
    text: "`manifest.json` is there, is JSON, fits `manifest.schema.json` and has a known `artifact.version`. A schema fault that another rule names is reported under that rule.\n\n## Why\n\nThe worker reads the manifest as it stands, and never guesses.\n\n## Faults\n\n- `manifest-missing`: there is none at the root.\n- `unknown-version`: the version is not 0 or 1.\n- `needs-version-1`: a field or route kind of version 1, `guard` included, in version 0.\n- `fragments-not-allowed`: `fragments` on a template that is not a page.\n- `unknown-zone`: at the `load` stage, `app.timezone` is not shaped like a zone.\n- `wrong-app`: `app.name` is not the app that the caller named.\n\nThese come from reading any document, and appear under other rules too:\n\n- `not-utf8`, `json-syntax`: not UTF-8, or not JSON.\n- `json-too-deep`: nested more than 128 deep.\n- `json-too-large`: over 32 MiB or 4,000,000 values and keys.\n- `duplicate-key`, `missing-key`, `unknown-key`: a key is given twice, left out or not known.\n- `wrong-type`, `unknown-value`, `out-of-range`: a value of another type, or not among those allowed.\n- `bad-format`: a string of another form or length.\n- `too-few`, `too-many`, `duplicate-item`: a list is empty, too long or has a repeat.\n- `unreadable`: the reader could not supply a file's bytes.\n- `more-findings`: stands for a rule's findings past the first 100.\n\n## Notes\n\n- A byte-order mark is ignored. `1.0` and `4e1` are integers. Lengths count code points.\n- A string `$comment` is allowed at the top level of each document.\n- A CSP source holds no `;` or `,`.\n- Without a readable manifest, the path rules, V2, V5 and V11 still run."
  },
  {
    rule: "V4",
    title: "Time zone",
    summary: "`app.timezone` is the name of an IANA time zone or link, in any letter case.",
    text: '`app.timezone` is the name of an IANA time zone or link, in any letter case.\n\n## Why\n\nThis is the tenant\'s local time. An offset or an abbreviation does not say when the clocks change.\n\n## Faults\n\n- `unknown-zone`: the name is not in the IANA database.\n\n## Example\n\nRefused:\n\n```json\n{ "name": "shop", "timezone": "+04:00" }\n```\n\nCorrected:\n\n```json\n{ "name": "shop", "timezone": "Asia/Dubai" }\n```\n\n## Notes\n\n- The names are embedded, so the verdict is the same on every host. `UTC`, `GMT`, `Japan` and `Asia/Calcutta` pass; `PST` does not.\n- The `load` stage leaves this rule out. There, only a value that is not shaped like a zone\'s name is refused, as V3.'
  },
  {
    rule: "V5",
    title: "Size",
    summary: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.",
    text: "The files under `code/` total at most 20 MiB. The whole artifact has at most 100 MiB and 10,000 files.\n\n## Why\n\nThe code is loaded into an isolate at every cold start, and each worker keeps a copy of the artifact.\n\n## Faults\n\n- `code-too-large`: `code/` has more than 20,971,520 bytes.\n- `artifact-too-large`: the files have more than 104,857,600 bytes.\n- `too-many-files`: more than 10,000 files, or 320,000 folders.\n\n## Notes\n\n- A tree past the caps on the whole is refused before it is read, and every other rule is listed as skipped.\n- Code past its cap is not read for its exports (V23).\n- An upload has tighter limits: see T3, T5 and H1."
  },
  {
    rule: "V6",
    title: "Code layout",
    summary: "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.",
    text: "`code/` is laid out as `code.format` says, and holds the module of every `code.entry`. With `esm-dir` it has only `.js`, `.mjs` and `.json` files; with `eszip`, only `bundle.eszip`.\n\n## Why\n\nThe runtime loads these modules and nothing else. A missing one would fail at the first request.\n\n## Faults\n\n- `code-missing`: there is nothing under `code/`.\n- `code-file-type`: a file that the format does not allow, such as a source map.\n- `entry-file-missing`: an entry's module is not in the folder or the bundle.\n- `wrong-code-format`: only `bundle.eszip` is there, but the format is `esm-dir`.\n- `bundle-missing`: the format is `eszip`, but there is no bundle.\n- `bundle-unreadable`: the bundle is not an eszip, is cut short or fails a checksum.\n\n## Notes\n\n- Entry paths are relative to `code/`. In a bundle, an entry is stored as `file:///<path>` or `<path>`.\n- eszip versions 2 to 2.3 are read. The bundle is opened only by the deep checks.\n- The `._` files that macOS adds are refused, whatever their extension."
  },
  {
    rule: "V7",
    title: "Route modules",
    summary: "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.",
    text: "Each route's `module` is a key of `code.entry`, in the folder of its kind, and each key is used by a route. A function route's `export` equals its `method`.\n\n## Why\n\nThe worker finds handlers by these ids alone. An entry without a route is code that is loaded and never called.\n\n## Faults\n\n- `unknown-route-module`: the id is not a key of `code.entry`.\n- `wrong-module-folder`: the id is not under `functions/` (function), `pages/` (page), `functions/ws/`, `functions/sse/`, `jobs/`, or for a tool `functions/tools/` in the app and `tools/` in a module.\n- `export-not-method`: `export` differs from `method`.\n- `unused-entry`: no route uses the key.\n\n## Notes\n\n- A module's ids start with `modules/<name>/`. Its `services` and `hooks` entries need no route.\n- A `pages/_error` entry is refused: an error page is a template alone.\n- Shared code needs no entry. The folder of a webhook is V28's.\n- From contract 1.8, the app may have the entry `hooks`, which needs no route either."
  },
  {
    rule: "V8",
    title: "Route conflicts",
    summary: "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.",
    text: "No two routes answer one method with patterns of the same shape. The shape ignores the names of parameters. Within a pattern, names are unique and a catch-all comes last.\n\n## Why\n\nEach request must have exactly one best route.\n\n## Faults\n\n- `route-conflict`: two routes answer the same method for the same URLs.\n- `duplicate-parameter`: one name is used twice in a pattern.\n- `catch-all-not-last`: segments follow a `*name`.\n- `unreachable-route` (warning): a `.` or `..` segment, which clients remove.\n\n## Example\n\nRefused:\n\n```text\nGET /books/:id\nGET /books/:slug\n```\n\nCorrected, since a static segment wins over a parameter:\n\n```text\nGET /books/:id\nGET /books/by-name/:slug\n```\n\n## Notes\n\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. `ws` and `sse` routes answer `GET`, webhooks `POST`.\n- A conflict between two owners is V21; one between two webhooks is V28."
  },
  {
    rule: "V9",
    title: "Keys and permissions",
    summary: "The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.",
    text: 'The manifest has no unknown key, at any level. Network entries follow the allowlist syntax, and no entry or secret is listed twice.\n\n## Why\n\nA misspelt key that was ignored would silently drop a permission or a protection.\n\n## Faults\n\n- `unknown-key`: the schema has no such key here.\n- `bad-network-entry`: not a lower-case host, `*.host` or IP address, with an optional `http://` and port.\n- `bad-port`: a port outside 1 to 65535.\n- `duplicate-item`: an entry or secret is listed twice.\n- `bad-address` (warning): shaped like an IP address, but not one.\n\n## Example\n\nRefused:\n\n```json\n{ "network": ["https://api.example.com/v1"], "secrets": [] }\n```\n\nCorrected:\n\n```json\n{ "network": ["api.example.com"], "secrets": [] }\n```\n\n## Notes\n\n- An entry means https on port 443 unless it says otherwise. `*.example.com` covers subdomains at any depth, but not `example.com`.\n- The lists of modules are held to the same syntax.'
  },
  {
    rule: "V10",
    title: "Tier limits",
    summary: "No value of `limits` is above the default of the tenant's tier.",
    text: "No value of `limits` is above the default of the tenant's tier.\n\n## Why\n\nAn app may lower a limit, never raise it. The defaults, free and paid, are:\n\n- `cpu_ms`: 50 and 500.\n- `wall_ms`: 30,000 and 60,000.\n- `memory_mb`: 128 and 512.\n- `concurrency`: 50 and 500.\n\n## Faults\n\n- `limit-above-tier`: the value is above the tier's default.\n\n## Notes\n\n- The rule needs a tier, which the `upload` stage requires. Without one it is listed as skipped.\n- The `load` stage clamps instead of refusing, to the paid tier if none is given.\n- A value outside the schema's bounds, whose maxima are the paid defaults, is V3."
  },
  {
    rule: "V11",
    title: "Migrations",
    summary: "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.",
    text: "Migrations are named `migrations/<module>/NNN_<name>.sql` and numbered from 001 without gaps for each module. `migrations/checksums.json` lists exactly these files, with their SHA-256.\n\n## Why\n\nMigrations run once, in order. The platform refuses to start a deployment in which an applied one has changed.\n\n## Faults\n\n- `bad-migration-name`: any other file under `migrations/`.\n- `migration-numbering`: a gap, a number used twice, or 000.\n- `index-missing`: there are migrations, but no `checksums.json`.\n- `file-not-indexed`: a migration is not listed.\n- `indexed-file-missing`: a listed migration is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n\n## Notes\n\n- The app's own migrations go under `migrations/app/`.\n- Faults of the JSON or the shape of `checksums.json` are reported here, with the ids that V3 explains.\n- Git may convert line endings, which changes the checksum. Put `* -text` in `.gitattributes`.\n- `renox-artifact seal` writes `checksums.json`."
  },
  {
    rule: "V12",
    title: "Public index",
    summary: "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.",
    text: "The public index lists exactly the files under `public/`, each with its SHA-256 and size. It is `public.json` in version 1 and `public/manifest.json` in version 0.\n\n## Why\n\nThe gateway serves static files from the index alone, with the hash as the `ETag`.\n\n## Faults\n\n- `index-missing`: there are public files, but no index.\n- `file-not-indexed`: a file is not listed.\n- `indexed-file-missing`: a listed file is not there.\n- `checksum-mismatch`: the file's bytes have another hash.\n- `size-mismatch`: the hash is right, but the size is not.\n- `route-shadowed` (warning): a public file has the path of a `GET` route, and wins over it.\n- `unknown-content-type` (warning): `seal` knows no type for a new file, and records `application/octet-stream`.\n\n## Notes\n\n- Keys are URL paths: `/robots.txt` for `public/robots.txt`.\n- In version 1, `public/manifest.json` is an ordinary file.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains. `content_type` is not compared with the extension.\n- `renox-artifact seal` writes the index."
  },
  {
    rule: "V13",
    title: "Route table",
    summary: "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.",
    text: "The route table fits `route-table.schema.json`. A host name has at most one `active` entry, none while it is `suspended`, and one entry for each deployment.\n\n## Why\n\nThe gateway sends each request to one deployment. It refuses a faulty table whole and keeps the previous one.\n\n## Faults\n\n- `two-active-entries`: a host name has a second active entry.\n- `suspended-and-active`: a host name has both.\n- `duplicate-host-entry`: a host name lists one deployment twice.\n- `display-name-not-allowed`: `display_name` on an entry that is not suspended.\n\n## Notes\n\n- The table is no part of an artifact; check it as a document of its own.\n- Host names are lower-case ASCII, with no port or trailing dot.\n- Any number of `draining` or `suspended` entries may share a host name.\n- Faults of its JSON or shape are reported here, with the ids that V3 explains. It may have 512 MiB and 24,000,000 values and keys."
  },
  {
    rule: "V14",
    title: "Templates",
    summary: "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.",
    text: "`templates/` holds exactly the file `<id>.jinja` for each key of `manifest.templates`, in UTF-8, and each template's `kind` fits its id.\n\n## Why\n\nThe cell renders by id and never scans the folder. The id decides the kind:\n\n- `layout`: under `pages/_layouts/`.\n- `partial`: under `partials/`.\n- `error`: `pages/_error`.\n- `not_found`: `pages/_404`.\n- `page`: any other id under `pages/` whose last segment does not start with `_`.\n\n## Faults\n\n- `template-file-missing`: a listed template has no file.\n- `template-not-listed`: a file belongs to no listed template.\n- `template-kind`: the kind does not fit the id, or no kind does.\n- `not-utf8`: the file is in another encoding.\n\n## Notes\n\n- A module's ids are read without their `modules/<name>/` prefix.\n- The templates' own syntax is not checked."
  },
  {
    rule: "V15",
    title: "Pages",
    summary: "A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.",
    text: 'A page route has a template alone, a module with `load` alone, or both. Each template of kind `page` serves exactly one route. Action names and fragment targets are unique within a page.\n\n## Why\n\nA page must have something that answers `GET`, and an `HX-Target` must pick one fragment.\n\n## Faults\n\n- `page-combination`: neither module nor template, `load` or `actions` without a module, or a module with neither `load` nor a template.\n- `unknown-template`: the id is not a key of `manifest.templates`.\n- `template-not-page`: the template is of another kind.\n- `template-shared`: two routes use one template.\n- `unused-page-template`: no route uses the template.\n- `duplicate-item`: an action is listed twice.\n- `duplicate-target`: two fragments have one target. Any number may have `null`.\n\n## Example\n\nRefused:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out" }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/out", "module": "pages/out", "load": true }\n```'
  },
  {
    rule: "V16",
    title: "Security settings",
    summary: "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.",
    text: "Unsafe CSP sources need an opt-in, CORS credentials need origins, and each rate limit names a route, once.\n\n## Why\n\nEach of these mistakes either weakens a protection or leaves one that never applies.\n\n## Faults\n\n- `unsafe-csp-source`: `'unsafe-inline'` or `'unsafe-eval'` without `allow_unsafe`, or outside `script_src` and `style_src`.\n- `credentials-without-origins`: `cors.credentials` is true, but no origin is listed.\n- `ratelimit-without-route`: no route answers the method and path.\n- `duplicate-ratelimit`: two buckets share a method, path and key.\n- `unsafe-referrer-policy` (warning): `unsafe-url` sends whole URLs to every site.\n\n## Notes\n\n- A bucket's path is a route's pattern as written, with the same parameter names.\n- A page answers `GET` and `HEAD`, and `POST` if it has actions. A function route answers its own method only."
  },
  {
    rule: "V17",
    title: "Module entries",
    summary: "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.",
    text: "Modules have unique, valid names and come after their dependencies. A module's tables are `<name>__*` and its secrets start with `<NAME>_`. Each entry equals its entry in `renox.lock`.\n\n## Why\n\nThe list is the order of the migrations, and the prefixes keep one module out of another's data.\n\n## Faults\n\n- `bad-module-name`: malformed, with `__` or a final `_`, or one of `app`, `renox` and `authz`.\n- `duplicate-module`: a name is listed twice.\n- `dependency-order`: a module depends on itself or on a later one.\n- `unknown-dependency`: a dependency is not listed.\n- `module-tables`, `module-secret`: outside the module's prefix.\n- `lock-unreadable`: the lock is not TOML of the lock's shape.\n- `lock-mismatch`: the modules, their order or a field differ from the lock.\n- `module-tree-hash`: the module's source tree has another hash.\n- `unused-module-tree` (warning): a tree was given for no listed module.\n\n## Notes\n\n- The lock and the trees are checked when they are given, and listed as skipped otherwise.\n- Lists are compared as sets. The lock's `approved.app_access` and `app_tables` are left out of the match, and `module.sig` out of a tree's hash.\n- From contract 1.6, the module name `mcp` is a warning, and a lock may have `approved.csp`, which is left out of the match."
  },
  {
    rule: "V18",
    title: "Module ownership",
    summary: "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.",
    text: "Every id, slot filler and policy under a module's name belongs to a listed module. A module's code is under `code/modules/<name>/`, and the app's never is.\n\n## Why\n\nThe runtime gives code the permissions of its owner, which it tells from these names.\n\n## Faults\n\n- `unlisted-module`: the module is not in `manifest.modules`. It is reported once, however many places name it.\n- `code-outside-owner`: an entry's path is outside its owner's folder.\n- `services-entry-missing`: the module exports services, but `code.entry` has no `modules/<name>/services`.\n- `filler-template`: a filler's template is not a listed partial of its own module.\n\n## Notes\n\n- The app's ids have no prefix, so `modules/app/` is refused.\n- `policies/app/` and `policies/schema.cedarschema` are the app's. The names of policy files are V24's.\n- From contract 1.8, a filler may have the module `app`. Its template is then a partial outside `modules/`."
  },
  {
    rule: "V19",
    title: "Module migrations",
    summary: "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.",
    text: "A module with `permissions.tables` has migrations under `migrations/<name>/`. Every folder there but `app` belongs to such a module.\n\n## Why\n\nA module's tables come from its own migrations, and SQL must not run under the name of a module that the tenant has not given tables.\n\n## Faults\n\n- `module-migrations-missing`: the module has tables, but no migration.\n- `stray-migrations`: the folder belongs to no listed module, or to one without tables.\n\n## Notes\n\n- The rule holds when no module is listed too: the app's own migrations go under `migrations/app/`.\n- File names, numbering and checksums are V11's."
  },
  {
    rule: "V20",
    title: "Overrides",
    summary: "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/\u2026.html` or `<module>/partials/\u2026.html` of a listed module, and names the template that it replaces.",
    text: "`overrides.json` lists exactly the files under `overrides/`. Each is `<module>/pages/\u2026.html` or `<module>/partials/\u2026.html` of a listed module, and names the template that it replaces.\n\n## Why\n\nA tenant may change how a module looks, never what it does. The original's hash shows when an upgrade changes what was overridden.\n\n## Faults\n\n- `override-not-template`: any other file, such as code.\n- `index-missing`: there are overrides, but no `overrides.json`.\n- `file-not-indexed`, `indexed-file-missing`: the index and the folder differ.\n- `override-of-unlisted-module`: the module is not listed.\n- `override-template`: `template` is not `modules/<module>/<path without .html>`, or that is not in `manifest.templates`.\n- `override-original`: the module's tree lacks the original, or it has another hash than `original_sha256`.\n\n## Notes\n\n- Originals are compared when the module's tree is given, and listed as skipped otherwise.\n- Faults of the index's JSON or shape are reported here, with the ids that V3 explains."
  },
  {
    rule: "V21",
    title: "Mounts and reserved paths",
    summary: "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.",
    text: "A module's routes are at or under its `mount`. Routes of different owners do not conflict, and none takes a path that the platform reserves.\n\n## Why\n\nThe app and its modules share one matcher, and the cell serves the MCP endpoint on every app.\n\n## Faults\n\n- `route-outside-mount`: the path is not the mount or under it.\n- `route-conflict`: routes of two owners answer one method with the same shape, as in V8.\n- `reserved-path`: `/mcp`, or a path under `/.well-known/oauth-protected-resource/`.\n\n## Notes\n\n- A module's paths are written with the mount in front: `/auth/login`, not `/login`.\n- A mount matches whole segments: `/authors` is not under `/auth`. The mount `/` takes any path.\n- A route's owner comes from its `module`, or from its `template` if it has no module.\n- `/mcp/docs` is free."
  },
  {
    rule: "V22",
    title: "Approved permissions",
    summary: "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.",
    text: "A module's `permissions` are within its `approved`. It fills only the slots in `permissions.slots`, and its `permissions.roles` are exactly the keys of its `authz.default_roles`.\n\n## Why\n\nThe runtime enforces `permissions`, and the tenant agreed only to `approved`.\n\n## Faults\n\n- `permission-not-approved`: tables, a host, secret, slot, hook or role that was not approved.\n- `slot-not-permitted`: a filler is in a slot that its module did not ask for.\n- `roles-differ`: a role is in only one of `permissions.roles` and `authz.default_roles`.\n\n## Notes\n\n- More may be approved than is asked for.\n- Entries are compared as written: approving `*.example.com` does not approve `api.example.com`.\n- From contract 1.6, a module that ships roles and has no `permissions.roles` key at all gets `roles-differ` as a warning, since the platform's builder leaves that key out."
  },
  {
    rule: "V23",
    title: "Entries and exports",
    summary: "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.",
    text: "`entries` has the keys of `code.entry`, records every handler that a route or service needs, and equals the static exports of the code.\n\n## Why\n\nA lazy module is evaluated at its first request, too late to find that its handler is missing.\n\n## Faults\n\n- `needs-version-1`: `entries` in version 0.\n- `entries-keys`: a key is in only one of `entries` and `code.entry`.\n- `handler-not-recorded`: a method, `load`, `actions`, `ws`, `sse`, a tool's `default`, a job's `run` or `schedule`, `guard` or a service is not recorded.\n- `lazy-broker-entry`: before contract 1.9, a `services` or `hooks` entry is not eager.\n- `hook-lists-missing`: from 1.9, a lazy hooks entry lacks its `hooks` or its `on` list.\n- `hook-list-misplaced`: either list is on an entry that is no hooks entry, even if it is empty.\n- `hook-not-approved`: a module's `hooks` list has one that is not in its `approved.hooks`.\n- `exports-differ`: the code exports other names than are recorded.\n- `module-syntax`: unbalanced brackets, an unterminated literal, a malformed export, or nesting past 4,096.\n- `module-not-utf8`, `module-missing`: a module is in another encoding, or cannot be read.\n- `export-star-unresolved`: the target of an `export *` is not in the artifact.\n- `exports-too-costly`: listing the exports passes a counted limit.\n- `handler-not-exported` (warning): without `entries`, the code lacks a handler.\n\n## Notes\n\n- Only the deep checks read code, from a folder or an eszip alike. Full syntax checking is the runtime's.\n- `export *` is followed within the artifact, without `default`. The order of `exports` is free.\n- Without `entries`, every fault of the code is a warning."
  },
  {
    rule: "V24",
    title: "Policies",
    summary: "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.",
    text: "Policy files are `policies/app/<name>.cedar`, `policies/<module>/<name>.cedar` or `policies/schema.cedarschema`, non-empty and in UTF-8. Cedar validates them, in strict mode, against the schema merged from every `authz` block and the app's own.\n\n## Why\n\nA policy that fails at run time is passed over, and a `forbid` that is passed over allows.\n\n## Faults\n\n- `policy-file-name`, `policy-file-empty`, `not-utf8`: the file's place or contents.\n- `duplicate-action`: two owners declare one action.\n- `schema-syntax`, `schema-duplicate`, `schema-invalid`: the schema does not parse, redeclares a name or does not merge.\n- `policy-syntax`, `policy-invalid`: a policy does not parse or validate.\n- `policy-template`, `policy-duplicate-id`: a `?principal` or `?resource` slot; one `@id` twice.\n- `policy-limit`, `schema-limit`: past a counted limit, which the reason quotes.\n- `policies-unchecked`: Cedar gave no verdict.\n- `policy-warning`, `schema-warning` (warning): Cedar's own warnings.\n- `policy-unknown-column` (warning): an error that depends on a column of unknown type.\n- `policy-file-blank` (warning): only white space.\n- `user-attribute`: from contract 1.12, `user_attrs` names an attribute of the platform, or is on a module. An empty list there is a warning.\n\n## Notes\n\n- A principal may be anonymous and a resource `Renox::Global`. Write `principal is Renox::User` or `resource is App::Order` before you read an attribute.\n- An attribute is a `Bool` if its column's type contains `BOOL`, a `Long` if `INT`, else a `String`.\n- The app's schema may replace the app's own entity types. It may declare actions, which guards and tools cannot name.\n- Cedar refuses a byte-order mark, so it is a syntax fault here, unlike in JSON.\n- Only the deep checks run Cedar. `renox-artifact cedar-schema` prints the merged schema.\n- If Cedar's are the only violations, the code is `RENOX_POLICY_INVALID`.\n- From contract 1.12, `Renox::User` has the Bool `has_password`, and one for each of the app's `user_attrs`."
  },
  {
    rule: "V25",
    title: "Actions, guards and tools",
    summary: "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.",
    text: "Every action that a guard, tool, role or `sensitive` list names is declared. A guard's resource has a declared type and a real parameter. Tool names are unique, and `authz` names only its owner's tables.\n\n## Why\n\nA guard on an action that nobody declares refuses every request. A schema keyword that the cell does not know would check nothing.\n\n## Faults\n\n- `unknown-action`: in no `authz.actions`, and not `realtime.subscribe`.\n- `sensitive-not-own`: a sensitive action belongs to another owner.\n- `unknown-entity-type`: not in the `authz.entities` of the route's owner.\n- `unknown-guard-parameter`: `:name` is no parameter of the route.\n- `table-of-other-owner`: an `ownership` or entity table is outside the owner's prefix.\n- `duplicate-tool`: two tools have one name.\n- `unsupported-keyword`: a tool's `input` uses a keyword outside the platform's subset, such as `multipleOf` or `nullable`.\n- `bad-tool-input`: something other than a schema stands where one belongs.\n- `bad-deny-redirect`: from contract 1.13, `deny_redirect` is on a route that is no page, or is that page's own path. Longer loops are not looked for.\n\n## Notes\n\n- The app's guards may name a module's entity as `<module>:<Type>`. A module's guards name only its own.\n- An action declared only in `policies/schema.cedarschema` does not count."
  },
  {
    rule: "V26",
    title: "Feeds and owned tables",
    summary: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.",
    text: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.\n\n## Why\n\nA feed on a table or column that does not exist never publishes.\n\n## Faults\n\n- `table-of-other-owner`: a feed's table is outside the owner's prefix.\n- `bad-topic`: not segments of letters, digits, `_ . -` and placeholders, joined by `:`.\n- `table-missing`: no migration creates the table. A warning if only an entity names it.\n- `column-missing`: a placeholder names no column. A warning at the `load` stage, and for the columns of `ownership` and `entities`.\n- `column-case` (warning): an entity's attribute matches a column only in another letter case, such as `packedAt`. The platform then types it as a string.\n- `table-dropped` (warning): the table is created, but dropped or renamed later.\n- `sql-not-read`, `not-utf8` (warning): a statement or file could not be read.\n\n## Notes\n\n- Migrations are read in order as SQLite would: any quoting, `main.`, renames, added and dropped columns. Comments and strings create nothing.\n- What unreadable SQL or `AS SELECT` leaves unknown is listed as skipped, not refused.\n- At the `load` stage and without the deep checks, an owner's SQL is read only if the manifest names one of its tables."
  },
  {
    rule: "V27",
    title: "Schedules",
    summary: "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.",
    text: "A job's `schedule` is a five-field cron expression of numbers, its `tz` is an IANA zone, and its name is unique for its owner.\n\n## Why\n\nThe scheduler reads jobs at load. The fields are minute 0-59, hour 0-23, day of month 1-31, month 1-12 and day of week 0-7, each a list of `*`, numbers and ranges, with optional steps.\n\n## Faults\n\n- `bad-schedule`: another shape, a value out of range, a zero step, a reversed range or an empty item.\n- `unknown-zone`: `tz` is not a zone, as in V4. This is checked at `load` too.\n- `duplicate-job`: the owner has two jobs of this name.\n- `open-ended-step` (warning): schedulers disagree on `5/15`; write `5-59/15`.\n- `schedule-never-fires` (warning): no such date exists, as with 31 February.\n\n## Example\n\nRefused:\n\n```text\n0 8 * * MON-FRI\n```\n\nCorrected, where Sunday is 0 or 7:\n\n```text\n0 8 * * 1-5\n```"
  },
  {
    rule: "V28",
    title: "Webhooks",
    summary: "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.",
    text: "A webhook route has its module under `functions/webhooks/`, a static path of its own and the export `POST`. No function route has its module there.\n\n## Why\n\nWebhooks are exempt from the CSRF check and have no guard, so it must be plain which routes they are.\n\n## Faults\n\n- `wrong-module-folder`: the module is not under its owner's `functions/webhooks/`.\n- `function-in-webhooks`: a function route's module is.\n- `webhook-path-not-static`: the path has a parameter or a catch-all.\n- `duplicate-webhook`: two webhooks have one path.\n- `unknown-value`: `export` is not `POST`.\n- `handler-not-recorded`: `entries` does not record `POST` for the module.\n\n## Notes\n\n- A webhook answers `POST` only, so a `GET` route may share its path. Another `POST` route there is V8 or V21.\n- The provider's secret is not checked."
  },
  {
    rule: "V29",
    title: "Storage, AI and the SBOM",
    summary: "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.",
    text: "Allowed types are plain MIME types, and image widths ascend from 16 to 4096. Direct AI mode has a provider's key and host. `sbom.cdx.json`, if there is one, is CycloneDX 1.5.\n\n## Why\n\nEach of these would otherwise fail only when the app stores a file or calls a model.\n\n## Faults\n\n- `bad-mime-type`: not `type/subtype` in lower case, without parameters.\n- `widths-not-ascending`: a width follows a larger one.\n- `ai-key-missing`: direct mode without a secret named `AI_<PROVIDER>_KEY`.\n- `ai-host-missing`: no declared provider's host is allowed over https. A warning where only the key implies direct mode.\n- `ai-provider-unknown` (warning): the provider's host is not known, so any non-empty allowlist passes.\n\n## Notes\n\n- The known hosts are `api.anthropic.com` for `ANTHROPIC` and `api.openai.com` for `OPENAI`. Wildcards count.\n- Other faults of the widths, and those of the SBOM, have the ids that V3 explains.\n- Of the SBOM, only `bomFormat` and `specVersion` are checked."
  },
  {
    rule: "V30",
    title: "No code",
    summary: "From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.",
    text: 'From contract 1.6, `code.entry` may be empty. Every route is then a page without `module`, a true `load` or `actions`; `entries` is absent or empty; and `code/` has no file.\n\n## Why\n\nThe worker starts no isolate for such an app, so nothing could run.\n\n## Faults\n\n- `route-needs-code`: a route has a module, a loader or actions.\n- `entries-without-code`: `entries` records something.\n- `code-without-entries`: there is a file under `code/`. A translation catalog counts too.\n\n## Example\n\nRefused, with `"entry": {}`:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index", "load": true }\n```\n\nCorrected:\n\n```json\n{ "kind": "page", "path": "/", "template": "pages/index" }\n```\n\n## Notes\n\n- `code` and at least one route are still required. `code.format` may be either.'
  },
  {
    rule: "V31",
    title: "App events",
    summary: "From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool's input (V25).",
    text: 'From contract 1.8, the app may declare `events`. Each `payload` is a JSON Schema that uses only the keywords allowed in a tool\'s input (V25).\n\n## Why\n\nThe worker checks each payload that the app emits, and would pass over a keyword that it does not know.\n\n## Faults\n\n- `unsupported-keyword`: a keyword that the worker does not enforce.\n- `bad-payload`: a schema, or a list or map of schemas, of another type.\n\n## Example\n\nRefused:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "multipleOf": 5 } } }\n```\n\nCorrected:\n\n```json\n{ "app.order_paid": { "payload": { "type": "integer", "minimum": 0 } } }\n```\n\n## Notes\n\n- There are at most 64 events, each named `app.<name>`. The schema says so, which makes those faults V3.'
  },
  {
    rule: "T1",
    title: "Tarball format",
    summary: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.",
    text: "A tarball is a whole ustar, pax or GNU archive, plain or gzipped, of files and folders only.\n\n## Why\n\nLinks and devices reach outside the tree, and a header on which readers disagree would give two trees one hash.\n\n## Faults\n\n- `not-a-tarball`: something else, such as a zip archive.\n- `tar-entry-type`: a link, device, pipe, sparse file or unknown type.\n- `tar-checksum`: a header's checksum is wrong.\n- `tar-header`: a malformed or ambiguous header, or a folder with a size.\n- `tar-header-too-large`: a pax header or long name is over 64 KiB.\n- `tar-truncated`: the stream is cut short.\n- `gzip-damaged`: it does not inflate, or fails its checksum.\n- `gzip-trailing-data`: bytes other than zeros follow the last member.\n- `gzip-too-many-members`: more than 65,536 members.\n- `gzip-failed`: compression failed while a tarball was being written.\n\n## Notes\n\n- gzip is told by its magic, and every member is read.\n- A global pax header, as `git archive` writes, is passed over unless it sets `path` or `size`.\n- A sole top-level folder that holds `manifest.json` is unwrapped, and its name counts for V2.\n- Reading stops at the first violation of T1 to T8."
  },
  {
    rule: "T2",
    title: "Tarball size",
    summary: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.",
    text: "The files of a tarball total at most 100 MiB, and an upload is at most 100 MiB as sent.\n\n## Why\n\nThe control plane must bound what it receives and unpacks before it knows anything else about it.\n\n## Faults\n\n- `tar-too-large`: the files have more than 104,857,600 bytes.\n- `tar-stream-too-large`: the inflated stream, with its headers and padding, is over 128 MiB.\n- `body-too-large`: the tarball is over 100 MiB as sent at the `upload` stage, or 128 MiB at another. The code is `RENOX_BODY_TOO_LARGE`.\n- `upload-too-large` (warning): the tarball was read, but is too large to upload as it is.\n\n## Notes\n\n- Headers add to a plain tarball, so an artifact near the limit may fit only with gzip."
  },
  {
    rule: "T3",
    title: "Tarball entries",
    summary: "A tarball has at most 10,000 entries, folders included.",
    text: "A tarball has at most 10,000 entries, folders included.\n\n## Why\n\nEach entry costs work, however small it is. The limit is tighter than V5's, which counts files alone.\n\n## Faults\n\n- `tar-too-many-entries`: the tarball has more.\n- `too-many-entries` (warning): a folder or file map would have more once `tar` adds an entry for each folder. For a folder, a violation in `preflight`.\n\n## Notes\n\n- Pax headers, long names, the `./` entry and the entry of an unwrapped top-level folder are not counted.\n- `renox-artifact pack` writes no entries for folders, so any artifact within V5 fits."
  },
  {
    rule: "T4",
    title: "Tarball names",
    summary: "Every name in a tarball is UTF-8 and follows the path rules of V1.",
    text: "Every name in a tarball is UTF-8 and follows the path rules of V1.\n\n## Why\n\nA name such as `../x` would be unpacked outside the artifact's folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no name, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n\n## Notes\n\n- One leading `./` and a folder's trailing `/` are dropped first, so `tar -C <folder> .` is fine. `tar <folder>/.` is not: it writes that `.` into every name.\n- A long name may come as a ustar prefix, a GNU long name or a pax `path`.\n- An unwrapped top-level folder does not count towards the length or the depth."
  },
  {
    rule: "T5",
    title: "File size in a tarball",
    summary: "No file in a tarball is larger than 20 MiB.",
    text: "No file in a tarball is larger than 20 MiB.\n\n## Why\n\nIt bounds what one entry of an upload can cost. V5 alone would allow one file of 100 MiB.\n\n## Faults\n\n- `tar-file-too-large`: the file has more than 20,971,520 bytes.\n- `file-too-large` (warning): a folder or file map has such a file, so its upload would be refused. A violation in `preflight`.\n\n## Notes\n\n- The size is taken from the header, before any of the file is read.\n- H1 has a lower limit, 5 MiB, for files under `public/`. Keep large media in storage."
  },
  {
    rule: "T6",
    title: "Compression ratio",
    summary: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.",
    text: "From its first MiB of output on, a gzipped tarball inflates to at most 50 times the bytes read so far.\n\n## Why\n\nA few kilobytes of gzip can inflate to gigabytes. The ratio stops such a stream early.\n\n## Faults\n\n- `gzip-ratio`: the stream is denser than 50 to 1.\n\n## Notes\n\n- The ratio is tested every 64 KiB of output, so the size of the chunks in which a tarball arrives never changes the verdict.\n- An honest artifact with very repetitive files can meet this rule. Send it without gzip, or make it with `renox-artifact pack`, which stays within the ratio."
  },
  {
    rule: "T7",
    title: "Repeated tarball paths",
    summary: "A tarball holds each path once, and no path is both a file and a folder.",
    text: "A tarball holds each path once, and no path is both a file and a folder.\n\n## Why\n\nWith a repeated path, one reader checks the first copy and another unpacks the last.\n\n## Faults\n\n- `tar-duplicate-path`: a file or a folder has two entries.\n- `tar-file-and-folder`: a file's path is also a folder, whichever comes first.\n\n## Notes\n\n- Repeats come from appending to a tarball, or from naming both a folder and a file in it when you run `tar`.\n- Paths that differ only in letter case are V1's."
  },
  {
    rule: "T8",
    title: "Upload time",
    summary: "An upload is received and read within 30 seconds.",
    text: "An upload is received and read within 30 seconds.\n\n## Why\n\nA sender that trickles its bytes would hold a connection and its memory for as long as it liked.\n\n## Faults\n\n- `tar-timeout`: the time ran out before the tarball ended.\n\n## Notes\n\n- The limit is on at the `upload` stage. Elsewhere there is none unless you set one, with `timeoutMs` in JavaScript or `Options::timeout` in Rust.\n- In JavaScript the time that the thread spends on other work does not count.\n- In Rust the time is tested between reads, so give a socket its own timeout too."
  },
  {
    rule: "H1",
    title: "Upload hygiene",
    summary: "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.",
    text: "The control plane refuses an upload with files that are rarely meant to be shipped. `check` warns of each, and `preflight` reports it as a violation.\n\n## Why\n\nSuch files often hold secrets or personal data, and anything under `public/` is served to everyone.\n\n## Faults\n\n- `env-file` (warning): `.env`, or a name that starts with `.env.`.\n- `key-file` (warning): `id_rsa`, `id_dsa`, `id_ecdsa` or `id_ed25519`, with `.pub` too, or `.pem`, `.key`, `.p12`, `.pfx`, `.jks` or `.keystore`.\n- `database-file` (warning): `.sqlite`, `.sqlite3` or `.db`, with their journals.\n- `log-file` (warning): `.log`.\n- `node-modules` (warning): anything under `node_modules`.\n- `dot-file` (warning): any other name that starts with a dot, but for the folder `public/.well-known/`.\n- `large-public-file` (warning): a file under `public/` over 5 MiB.\n\n## Notes\n\n- The first four hold in any letter case. There is no waiver.\n- H2, the control plane's scan of text files for secrets, is run by `preflight` alone."
  },
  {
    rule: "H2",
    title: "Secrets",
    summary: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.",
    text: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.\n\n## Why\n\nEveryone can read `public/`, and every past deployment is kept. Revoke a key that got this far, and read its successor from the secrets API.\n\n## Faults\n\nIn code, in `.jinja` templates and in the manifest, which the control plane does not scan, the first eight are warnings.\n\n- `private-key`: the first line of a PEM private key. The warning needs the key to follow.\n- `aws-access-key`: `AKIA` or `ASIA` and 16 capitals or digits.\n- `github-token`: `ghp_`, `gho_`, `ghu_`, `ghs_`, `ghr_` or `github_pat_` and the token.\n- `stripe-live-key`: `sk_live_` or `rk_live_` and the key.\n- `slack-token`: `xoxb-` or one of its kin, and the token.\n- `slack-webhook`: the whole URL of a Slack webhook.\n- `google-api-key`: `AIza` and 35 characters.\n- `jwt-alg-none`: a JSON Web Token whose `alg` is `none`.\n- `secret-assignment`: a string of 16 to 256 characters that looks random, assigned to a name with a word such as `secret`, `token`, `key` or `password` and none such as `public`, `id` or `url`. Hex digits, UUIDs, URLs and paths do not count, nor does a line that has a finding already.\n- `public-source-map` (warning): a source map under `public/`.\n- `not-checked`: the file could not be searched within the limits. This cannot be allowed.\n\n## Notes\n\n- To vouch for a line, put `renox-allow-secret: <reason>` on it, or at the start of a comment on the line above. The reason is required.\n- The platform only guesses at a `secret-assignment`, at a `google-api-key`, which Firebase means to be public, and at a PEM header with no key behind it. It refuses the upload all the same, so vouch for the line.\n- A bundler strips such a comment, so the warnings can be allowed too, as in `--allow google-api-key:code/`. The violations cannot.\n- Not scanned: a file that H1 refuses, a file with a NUL byte (so one saved as UTF-16), `public/manifest.json` and `migrations/checksums.json`.\n- A report shows only the start that all keys of a kind share. The rest is masked wherever it would appear."
  },
  {
    rule: "P1",
    title: "Code",
    summary: "Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported. Nothing that is sure to run at load needs a global that the worker lacks.",
    text: 'Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported. Nothing that is sure to run at load needs a global that the worker lacks.\n\n## Why\n\nThe worker parses no chunk and resolves no import before it evaluates a module. For a lazy entry that is at the first request, which then answers 500.\n\n## Faults\n\n- `code-syntax`: a syntax error or an early error, such as TypeScript, a merge marker or a name declared twice. Imported JSON must parse too.\n- `code-not-utf8`: the module is in another encoding.\n- `import-missing`: no `.js`, `.mjs` or `.json` file has exactly that path.\n- `import-refused`: a package, a URL, a query, or a `node:` or `renox:` module that the worker lacks. A warning in a module that only `import()` reaches, and no finding if the code catches that.\n- `import-attribute`: JSON without `with { type: "json" }`, JavaScript with a type, or any other attribute.\n- `export-missing`, `export-ambiguous`: the module does not export the name, or gets it from two `export *`.\n- `module-not-installed`: a name from `renox:modules` is not in `modules`.\n- `module-name-unusable`: `renox:modules` is imported, and a module is named `m` or by a reserved word.\n- `global-missing`: the code uses a global that the worker removes, such as `process`, `Deno`, `WebSocket` or `localStorage`.\n- `require-unresolved`: it calls the stub that the bundler leaves for a `require` of an external module, such as `node:events`.\n- `commonjs`: it uses `require`, `module`, `exports`, `__dirname` or `__filename`.\n- `fetch-before-request`: an eager module awaits `fetch` at its top level.\n- `module-not-url`: an eszip stores a module without `file:///`.\n- `dynamic-import-fails`: a literal `import()` names a missing file. A warning if it names something that the worker refuses, and no finding if the code catches the failure.\n- `fetch-not-allowed` (warning): the network list does not allow the host of a `fetch` or `ctx.fetch`, where literals and constants spell it out.\n- `star-in-entry`, `lazy-in-bundle` (warnings): the contract allows `export *` in an entry and lazy entries in an eszip, but the worker refuses both.\n- `not-checked`: the module is past a limit. Its `import` and `export` statements are still checked.\n\n## Notes\n\n- No code is run. Nothing is said of a computed specifier or URL, of the names that a `node:` module exports, or of a file that no entry reaches.\n- `global-missing`, `require-unresolved` and `commonjs` are violations on a path that is sure to run at load, through the functions and the bundler\'s CommonJS wrappers that it calls. They are warnings in a handler, and in a module that only `import()` reaches. Nothing is said of a use behind `typeof` or a flag, or in `try`, or of a global that any module may define.\n- A fault that many modules share is reported once, in the one that is evaluated first. A missing folder is one fault.\n- A fault strikes at activation if an eager entry or the probed route imports the module, and otherwise at a request.'
  },
  {
    rule: "P2",
    title: "Wiring",
    summary: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.",
    text: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.\n\n## Why\n\nThe worker believes the manifest. A guard that is only in the code protects nothing, and an action that is only on the route fails the whole page.\n\n## Faults\n\n- `guard-not-on-route`: the module exports `guard`, and a route of it has none.\n- `action-missing`: the route lists an action that a literal `actions` object lacks.\n- `handler-missing`: without `entries`, the module lacks an export that a route or a service needs.\n- `handler-type`: a handler is a literal of the wrong type, a tool has no `run`, or a hook no `handle`.\n- `hook-not-permitted`: a module fills a hook that is not in its `permissions.hooks`.\n- `hooks-differ`: the keys of a lazy entry's `hooks` or `on` are not the recorded ones.\n- `export-unused`, `action-unlisted` (warnings): no route uses `load`, `actions`, a method's handler or one of the actions.\n- `action-never-permitted` (warning): no policy can permit the action of a guard or a tool, or one always forbids it.\n- `role-typo` (warning): a policy names a role that is one slip from a key of `default_roles`.\n- `webhook-secret-missing` (warning): the owner of a webhook does not declare `WEBHOOK_<PROVIDER>_SECRET`, or for a module `<MODULE>_WEBHOOK_<PROVIDER>_SECRET`. A `generic` webhook reads `WEBHOOK_SECRET` or a secret that its code names, so any but an AI key will do.\n- `route-hidden` (warning): a public file without an extension is at a URL of a route with parameters.\n- `reserved-path-hidden` (warning): a public file is at a path of the platform, such as `/mcp` or `/_img/`.\n- `not-checked`: the policies are past a limit.\n\n## Notes\n\n- No code is run. A value is known only if it is a literal that nothing else mentions, so a call, a spread or a later assignment silences these checks.\n- `default_roles` grants nothing by itself: only a policy does. Conditions on the principal, the context and attributes count as possible.\n- A tool, and a guard without a resource, are checked with the action as the resource. `resource is Renox::Global` never holds.\n- A public file at the very path of a route is V12's `route-shadowed`."
  },
  {
    rule: "P3",
    title: "Templates that render",
    summary: "Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.",
    text: 'Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.\n\n## Why\n\nThe worker compiles every template at activation, used or not. It looks a filter, a test or a function up only when a page runs it, so a typo in a rare branch is a 500 for whoever takes that branch first. Every branch is checked here.\n\n## Faults\n\n- `template-syntax`: the template does not compile. The worker\'s minijinja has no `macro`, `call`, `break` or `continue`.\n- `unknown-filter`, `unknown-test`: the worker has 22 filters and 21 tests, far fewer than Jinja.\n- `unknown-function`: a function other than `can`, `loop` and `super`, or a method other than `loop.cycle` and `loop.changed`.\n- `bad-arguments`: too many or too few; keywords for anything but `t`, `join` and `round`; a literal of the wrong kind, such as `truncate("40")`, `money("eur")` or `true | money`; or `loop(\u2026)` outside a recursive loop.\n- `unknown-date-style`: the styles of `date` are `short`, `medium`, `long`, `datetime` and `time`.\n- `unknown-target`: `extends`, `include` or `import` names no listed template. A name is the whole id, with no extension.\n- `extends-twice`: a template has a second `extends` outside any condition.\n- `template-cycle`: templates extend or include each other.\n- `template-too-deep`: a chain has more than 8 steps, or 4 from the error or 404 page.\n- `fragment-not-block`: a page\'s fragment is no block of the page or its layouts.\n- `unknown-block`: `super()` or `self.name()` has no block to render, or a page lacks a block that its layout requires.\n- `output-too-large`: the fixed text alone is over 4 MiB, or 64 KiB for the error or 404 page.\n- `unknown-action`: `can` names an action that nobody declares. A warning where the worker does not look, since the check then only never passes.\n- `catalog-name`: a `.json` file in `code/i18n/` or a module\'s `i18n/` is not named by a locale such as `en`, `ar-AE` or `ar-u-nu-latn`.\n- `catalog-invalid`: it is over 1 MiB, is not JSON in UTF-8 without a BOM, or holds anything but strings and objects outside `_meta`.\n- `block-not-rendered` (warning): no layout above a block renders it, and it is no fragment.\n- `message-missing` (warning): no catalog of the app or a module has a literal key of `t`.\n- `url-blocked` (warning): the Content Security Policy forbids the URL of a script, stylesheet, image, font, frame, form or htmx request. No setting allows media from another origin, `<object>`, `<embed>`, a `javascript:` link, or a frame of the app\'s own page.\n- `inline-blocked` (warning): the policy forbids a `<script>` or `<style>` with no nonce, a handler such as `onclick`, and a `style` attribute.\n- `asset-missing` (warning): neither `public/`, a route nor the platform answers the path of a script, stylesheet, image, font or media file.\n- `date-in-utc` (warning): a template uses `date`, which shows UTC unless `app.timezone` is a zone of the Gulf. For a zone that is UTC in winter, only a time of day counts.\n- `slot-not-compiled` (warning): a literal `<r-slot>`, which only the platform\'s build expands.\n- `module-error-page` (warning): a module\'s error or 404 page serves the whole app, which has none.\n- `not-checked`: the template is past a limit.\n\n## Example\n\nRefused, as the worker has no `replace`:\n\n```text\n{% if sale %}{{ title | replace("-", " ") | upper }}{% endif %}\n```\n\nCorrected, with `load` supplying the words:\n\n```text\n{% if sale %}{{ title_words | upper }}{% endif %}\n```\n\n## Notes\n\n- At load the worker searches the text for exactly `{% extends "\u2026" %}`, `{% include "\u2026" %}` and, inside `{% %}`, `can("`. So these count in comments and raw text too, and depth and cycles count in branches that never run. Other spellings fail only when they run: they may nest deeper, and recurse under a condition.\n- A fault that several templates share is one finding, which counts them.\n- A fault strikes at `activation` if the worker finds it at load or is certain to meet it on the page that it probes. A failing error page gives way to the platform\'s own.\n- Nothing is said of a computed name or path, a relative URL, or a script or stylesheet with a nonce on a host that the policy lacks. P9 follows links and forms.\n- The policy holds only for what a page shows: a partial that no page includes may be an email. With `report_only`, only objects and frames of the app\'s own pages are blocked.\n- Data is not known, so neither are the types of values, fuel, time and the number of loop items.'
  },
  {
    rule: "P4",
    title: "Migrations",
    summary: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.",
    text: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.\n\n## Why\n\nA migration that fails stops the deployment from starting. One that passes on an empty database may still fail on a full one, or lose its rows.\n\n## Faults\n\n- `sql-fails`: SQLite refuses a statement. The worker's build has no math functions, such as `floor`.\n- `sql-outside-prefix`: a table, view, index or trigger is named, changed or read outside the owner's prefix. A dependency's `<module>__public_<name>_v<n>` views may be read, if they read their tables with no private view or `WITH` in between.\n- `sql-refused`: `BEGIN` and savepoints, `PRAGMA`, `ATTACH`, `ANALYZE`, `TEMP` objects, virtual tables such as FTS, and table-valued functions such as `json_each`.\n- `sql-not-utf8`: the file is in another encoding.\n- `fails-with-rows` (warning): a statement fails on rows that the schema allows, such as a null in a column that becomes `NOT NULL`, or a repeat under a new unique index.\n- `fails-without-rows` (warning): a statement fails unless the app's rows are there. On a first deployment it is `sql-fails`.\n- `parent-dropped` (warning): a table is dropped while another refers to it. With rows, that cascades or fails.\n- `rows-lost` (warning): a rebuild copies only some rows, as with `WHERE`, a join or `OR IGNORE`.\n- `columns-swapped`, `values-lost` (warning): a rebuild puts one column's values into another, or keeps a column and does not copy it.\n- `unique-key-lost`, `trigger-lost` (warning): a rebuild does not make one again.\n- `left-as-it-was` (warning): `CREATE \u2026 IF NOT EXISTS` differs from what exists, and so changes nothing.\n- `quoted-name-is-string` (warning): a name in double quotes is no column's, so every row gets the name itself.\n- `unusable-definition` (warning): after the owner's last file, a view, trigger, foreign key or default needs something that is missing or is another owner's.\n- `down-section` (warning): statements follow a comment such as `-- +goose Down`, and would run too.\n- `cr-line-endings` (warning): the lines end in CR alone, so a `--` comment hides the statements after it.\n- `trigger-cut` (warning): the last word of a statement in a trigger is `END`, as in `CASE \u2026 END);`. The worker's splitter ends the trigger there.\n- `lookalike-character` (warning): a no-break space or a curly quote stands outside strings and comments, so it becomes part of a name.\n- `module-view-too-early` (warning): the app reads a module's view. Some workers run the app's files first.\n- `cte-without-columns` (warning): no column of a `WITH` table is read, which the authorizer may take for reading an unknown table.\n- `not-checked`: the file is past a limit, or needs what such a file would have made. Later files still run.\n\n## Notes\n\n- With `active` or `database`, only new files get findings. They run on sample rows, or on a copy of the real ones, where a failure is `sql-fails`.\n- Sample rows have a null and a repeat wherever the schema allows one. Nothing is said of what depends on the values themselves, such as a `CHECK` or a new foreign key.\n- A `DELETE`, an `UPDATE`, and a table or column that leaves the schema are taken to be meant. `diff` flags them.\n- The clock stands still and random values come from a fixed seed.\n- After a file fails, its owner's later files are listed as skipped, as are those of others that name its tables.\n- After a statement whose fault is allowed the file goes on, and nothing is said of what fails for want of that statement."
  },
  {
    rule: "P5",
    title: "Settings that work",
    summary: "The worker can read the manifest, and each setting in it has an effect.",
    text: 'The worker can read the manifest, and each setting in it has an effect.\n\n## Why\n\nThe worker decodes the manifest with `serde_json` and its network entries with a URL parser. Both are stricter than the schema, and one value that they refuse fails the activation. Other values load, and then do nothing.\n\n## Faults\n\n- `byte-order-mark`: `manifest.json` or `migrations/checksums.json` starts with one.\n- `not-plain-integer`: a version or a limit is written as `1.0` or `1e3`. A warning under `security`, where the worker\'s reading is not confirmed.\n- `nested-too-deep`: the manifest has 128 arrays and objects inside one another, one more than the worker reads.\n- `bad-network-host`: a network entry of the app or a module has a host that no URL can have, such as `999.1.1.1`, `example.123`, `*.1.2.3.4` or broken punycode.\n- `unsafe-inline-ignored` (warning): browsers ignore `\'unsafe-inline\'` beside a nonce, and the platform always adds one.\n- `origin-never-sent` (warning): a CORS origin has its scheme\'s default port, or a host or port that no browser writes so.\n- `source-matches-nothing` (warning): a CSP source has such a host, or a port outside 1 to 65535.\n- `platform-path` (warning): a route is under `/_img/`, `/_files/` or `/__renox/`, which the platform answers first.\n- `step-too-large` (warning): a schedule\'s step is over 4,294,967,295, so the worker skips the job.\n\n## Example\n\nNever matched, since a browser leaves the default port out:\n\n```text\n"origins": ["https://shop.example.com:443"]\n```\n\nCorrected:\n\n```text\n"origins": ["https://shop.example.com"]\n```\n\n## Notes\n\n- V3 already refuses a repeated key and a lone surrogate, and V9 a port outside its range.'
  },
  {
    rule: "P6",
    title: "Queries",
    summary: "SQLite accepts each statement that the code gives to `query`, `queryOne` or `execute`: on the migrated database, as its owner, and under the authorizer of a request.",
    text: "SQLite accepts each statement that the code gives to `query`, `queryOne` or `execute`: on the migrated database, as its owner, and under the authorizer of a request.\n\n## Why\n\nThe worker first sees a statement when a visitor reaches it. Code that no longer fits its schema deploys, and then answers 500. Each finding names the code of the error that would be thrown.\n\n## Faults\n\n- `query-fails`: SQLite refuses the statement. The help names a typo, a missing prefix, the migration that renamed or dropped the name, or another database's syntax.\n- `query-refused`: another owner's table, SQLite's or the platform's own tables, `CREATE`, `ALTER`, `DROP`, `PRAGMA`, `ATTACH`, `VACUUM` or `ANALYZE`. A dependency's public views may be read.\n- `query-parameters`: a parameter has a name, such as `:id` or `$1`, or the values are not an array of the right length. `?1` is allowed.\n- `query-too-large`: over 102,400 bytes or 1,000 parameters.\n- `second-statement`: one call holds two statements.\n- `repeated-result-column`: two columns of the result have one name.\n- `required-column`: an insert leaves out a `NOT NULL` column that has no default, and that no scope fills in. A warning for `INSERT OR IGNORE` and `INSERT \u2026 SELECT`.\n- `scope-missing`: a module uses one of its owned tables without `db.scoped`, or a scope lacks the key of the table's owner.\n- `scope-unprovable`: on a scoped handle, an owned table is in a subquery, a `WITH`, a compound select, or a join by `USING`, `NATURAL`, `RIGHT` or `FULL`; or in `UPDATE \u2026 FROM`, `REPLACE`, `DO UPDATE`, or an insert without a column list and `VALUES`, or whose owner is an expression.\n- `quoted-name-is-string` (warning): a name in double quotes is no column's, so SQLite takes it for a string.\n- `query-may-be-refused` (warning): `json_each` or `json_tree`; or no column is read of a `WITH` table, or of a table named in upper case. Some workers take these for another owner's table.\n- `not-checked`: a statement is too costly to prepare. The others are still checked.\n\n## Example\n\n```js\n// A migration has renamed \"label\" to \"title\".\nconst shelves = await ctx.db.query(\"select label from app__shelves\");\n```\n\n## Notes\n\n- Statements are prepared, never run. They are found as P7 finds calls, and on any other receiver if their text names a table with an owner's prefix. Parameters and scopes are then not judged.\n- A text is checked if it is made of literals, `+`, templates, conditions and variables that are never assigned again. What a builder such as Kysely makes is not seen.\n- `skipped` counts the statements that are checked and those that are computed. It also counts those that need a migration which did not run, and those whose failure the code catches. None of these fails the report.\n- With `active` or `database`, the schema is the one that the database will really have. So the older code of a rollback is held to the later migrations, which the help names.\n- A table or a column that several statements miss is one finding."
  },
  {
    rule: "P7",
    title: "Calls",
    summary: "What the code names in its calls of the platform is in the manifest: templates, fragments, actions, services, events, hooks, jobs, secrets and storage keys.",
    text: "What the code names in its calls of the platform is in the manifest: templates, fragments, actions, services, events, hooks, jobs, secrets and storage keys.\n\n## Why\n\nThe worker looks a name up only when the call is made. A typo or a removed declaration deploys, and then answers 500 or 403 to whoever gets there first.\n\n## Faults\n\n- `no-such-template`: `render`, `pdf.render` or a realtime `fragment` names no template. Only `pdf.render` takes one that is no page or partial.\n- `unknown-fragment`: an action returns `fragments` that its page lacks.\n- `action-status`: an action returns a `status` other than 200, 400, 409 or 422.\n- `undeclared-action`: no owner declares the action of `authz.require`. A warning for `can` and `canBatch`, which are then false.\n- `undeclared-role`: a module assigns a role that is not in its `default_roles`.\n- `unknown-service`, `not-a-dependency`: the module is not installed or does not export the service, or the calling module does not depend on it.\n- `undeclared-event`, `undeclared-hook`: `events.emit` or `hooks.run` names what the caller does not declare.\n- `unknown-job`, `job-payload`: `jobs.enqueue` names no job of the caller's, or has no object as its payload.\n- `call-forbidden`: `jobs.list`, `retry` or `cancel` outside the module `jobs`.\n- `bad-storage-key`, `type-not-allowed`: a key does not start with its owner's name or is malformed, or a `contentType` is not in `storage.allowed_types`.\n- `bad-publish-topic`: the topic of `realtime.publish` is malformed.\n- `no-transaction`: `db.transaction` in an action, a job, an event listener or another transaction's handle.\n- `no-such-method`: `db.exec`, `db.batch` or `db.prepare`.\n- `unknown-scope-key`: `db.scoped` is given a key other than `user_id`, `org_id` or `session_id`.\n- `undeclared-secret` (warning): the owner's `permissions.secrets` lacks a member of `ctx.secrets`.\n- `unknown-parameter` (warning): no route that reaches the code has that member of `ctx.params`.\n- `never-called` (warning): nobody declares the event of a key of `on`, or the hook of a key of the app's `hooks`.\n\n## Example\n\n```js\nexport async function POST(ctx) {\n  await ctx.jobs.enqueue(\"reminder\", {}); // The job's name is \"remind\".\n}\n```\n\n## Notes\n\n- No code is run. `ctx` is followed from each handler through members, destructuring, variables that are never assigned again, object literals, wrappers, and the arguments and results of functions, across chunks. It is not followed through arrays, classes or `this`.\n- A name is checked if it is made of literals, `+`, templates, conditions and such variables. Nothing is said of a name that is computed or passed as an argument.\n- A call is a fault only if it fails for every handler that reaches it. One whose error is caught is none, nor is a secret, a parameter or a method that the code tests for.\n- A name that is missing in several places is one finding. Its `routes` are those that reach the first."
  },
  {
    rule: "P8",
    title: "The release",
    summary: "The artifact fits what is already deployed: the active deployment, and the database that it has left.",
    text: "The artifact fits what is already deployed: the active deployment, and the database that it has left.\n\n## Why\n\nThe worker knows each applied migration by its name and checksum, and does not start a deployment in which one has changed. And the active code goes on using the database: while the new migrations run, if activation then fails, and after a rollback.\n\n## Faults\n\n- `migration-changed`: a migration differs from the one that was applied under its name.\n- `breaks-active-code` (warning): a statement of the active deployment works now, and has a fault of P6 after this migration. Take two releases: first code that fits both schemas, then the migration.\n- `active-unreadable`: `active` cannot be read, or is no artifact that a worker would load.\n- `database-unreadable`: `database` is too large, is not SQLite, is damaged, or has no `renox__migrations`.\n\n## Notes\n\n- The rule needs `active` or `database`. If one cannot be read, the migrations are judged as if it had not been given.\n- The active deployment's statements are tried only if there is a new migration. Those that miss the same table or column are one finding, with all their `routes`."
  },
  {
    rule: "P9",
    title: "Links and forms",
    summary: "A route, a public file or the platform answers each link, form and htmx request in the templates, with its method.",
    text: 'A route, a public file or the platform answers each link, form and htmx request in the templates, with its method.\n\n## Why\n\nA template that compiles can still be a dead page. The router answers 404 to a link to a page that is gone, and to a form whose action the page lacks, before any code runs.\n\n## Faults\n\n- `no-route` (warning): nothing answers the path, so it is a 404.\n- `wrong-method` (warning): the path is answered, but not for this method.\n- `no-action` (warning): a POST goes to a page that lacks the action after `?/`, or names none where the page has no `default`.\n\n## Example\n\nA warning, on a page whose action is `book`:\n\n```text\n<form method="post" action="?/create">\n```\n\nCorrected:\n\n```text\n<form method="post" action="?/book">\n```\n\n## Notes\n\n- It reads `href`, `action` and `formaction` with their methods, and htmx\'s `hx-get`, `hx-post`, `hx-put`, `hx-patch`, `hx-delete`, `sse-connect` and `ws-connect`. P3 has the URLs of scripts, styles, images and media.\n- A segment that is one whole expression, as in `/trips/{{ trip.id }}`, stands for any value. Nothing is said of any other computed path, or of a computed action.\n- A relative URL, such as `?/book`, belongs to the pages that show it, through layouts and includes. It must work on each. Under a condition in a layout or a partial, one page is enough.\n- Nothing is said of a relative URL in a partial that no page includes, on the error or 404 page, or in an app that has a `<base>`.\n- A URL that several templates share is one finding, which counts them.'
  }
];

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
var A_FAILURE = [
  "{ error: code }, { collateral: code } or { noRoute: { method, accept } }",
  (value) => {
    if (!isRecord(value) || Object.keys(value).length !== 1) return false;
    const { error, collateral, noRoute } = value;
    const code2 = error ?? collateral;
    if (typeof code2 === "string") return errorInfo(code2) !== void 0;
    return isRecord(noRoute) && typeof noRoute.method === "string" && isOptionalText(noRoute.accept);
  }
];
function checkWithId(options, known) {
  check("options.requestId", checkOptions(options, known).requestId, aString);
  return options;
}
var toResponse = ({ status, headers, body }) => new Response(body, { status, headers });
function ruleNames() {
  return RULES.map(({ rule }) => rule);
}
function errorCodes() {
  return callJson((api) => api.errorCodes());
}
function errorInfo(code2) {
  check("code", code2, aString);
  const json = call((api) => api.errorInfo(code2));
  return json === void 0 ? void 0 : JSON.parse(json);
}
function explainId(id) {
  const quoted = `\`${id.toLowerCase()}\``;
  return RULES.flatMap((rule) => {
    const faults = rule.text.split(/^## /m).find((section) => section.startsWith("Faults")) ?? "";
    const items = faults.trim().split(/\n(?=- )/).filter((item2) => item2.split(":")[0]?.includes(quoted));
    return items.length > 0 ? [{ ...rule, text: items.join("\n") }] : [];
  });
}
function explain(ruleOrCode) {
  check("ruleOrCode", ruleOrCode, aString);
  const name = ruleOrCode.toUpperCase();
  const explanation = RULES.find(({ rule }) => rule === name);
  return explanation ? { ...explanation } : explainId(name)[0] ?? errorInfo(name);
}
function errorResponse(code2, options) {
  check("code", code2, aString);
  checkWithId(options, RESPONSE_OPTIONS);
  return toResponse(callJson((api) => api.errorResponse(code2, options)));
}
function notFoundResponse(options) {
  const { requestId, accept } = checkWithId(options, { requestId: aString, accept: orNull(aString) });
  return toResponse(callJson((api) => api.notFoundResponse(requestId, accept)));
}
function rejectionResponse(report, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  if (report?.code === null) throw new TypeError("report has no error code, so there is no rejection to answer with");
  check("report", report, [
    "a report with violations",
    () => typeof report?.code === "string" && Array.isArray(report.violations)
  ]);
  return toResponse(callJson((api) => api.rejectionResponse(String(report.code), report.violations, requestId)));
}
function errorPage(manifest, failure, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  check("manifest", manifest, ["a parsed manifest", isRecord]);
  check("failure", failure, A_FAILURE);
  const page = callJson(
    (api) => api.errorPage(Object.keys(manifest.templates ?? {}), failure, requestId)
  );
  return { ...page, fallback: toResponse(page.fallback) };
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

// js/input/blob.ts
var isBlob = (value) => hasMethod(value, "slice") && typeof value.size === "number";
async function bytesOf(blob) {
  if (hasMethod(blob, "arrayBuffer")) return new Uint8Array(await blob.arrayBuffer());
  const reader = new FileReader();
  await new Promise((resolve2, reject) => {
    reader.onload = resolve2;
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
function bodyOf(message2, name) {
  if ("ok" in message2 && !message2.ok) throw new Error(`${name} is a response with status ${message2.status}`);
  if (message2.bodyUsed) throw new TypeError(`the body of ${name} has already been read`);
  return message2.body ?? new Uint8Array();
}
function chunksOf(tarball, name) {
  if (isBytes(tarball)) return fromWhole(tarball.length, () => tarball);
  if (isArrayBuffer(tarball)) return chunksOf(new Uint8Array(tarball), name);
  if (hasBody(tarball)) return chunksOf(bodyOf(tarball, name), name);
  if (isBlob(tarball)) {
    const { size: size2 } = tarball;
    return hasMethod(tarball, "stream") ? fromStream(tarball.stream(), size2) : fromWhole(size2, () => bytesOf(tarball));
  }
  return "getReader" in tarball ? fromStream(tarball) : fromIterable(tarball);
}

// js/input/hashing.ts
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
  return pending?.then((digest3) => source.digests.set(new Uint8Array(digest3), index * DIGEST_BYTES));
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
  return new Promise((resolve2) => {
    if (typeof globalThis.setImmediate === "function") {
      globalThis.setImmediate(resolve2);
    } else if (typeof globalThis.MessageChannel === "function") {
      const { port1, port2 } = new globalThis.MessageChannel();
      port1.onmessage = () => resolve2(port1.close());
      port2.postMessage(null);
    } else {
      setTimeout(resolve2);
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
      files.map(({ size: size2 }) => size2),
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
  const listing2 = { files: [], origin: { folderName: soleBuild ?? folder.name, irregular: [] } };
  for (const [fullPath, content] of folder.files) {
    const path = fullPath.slice(prefix.length);
    if (!fullPath.startsWith(prefix) || !isUnicode(path, listing2.origin)) continue;
    if (isBlob(content)) {
      listing2.files.push({ path, size: content.size, read: () => bytesOf(content) });
    } else {
      const bytes = toBytes(content);
      listing2.files.push({ path, size: bytes.length, read: () => new Uint8Array(bytes) });
    }
  }
  return listing2;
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
    const chunk = await new Promise((resolve2, reject) => {
      this.#wake = resolve2;
      this.count(chunks.next).then(resolve2, reject);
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
    for (const list of lists) paths.push(...await step(() => JSON.parse(new import_node_util.TextDecoder().decode(list))));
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

// js/diff.ts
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
var DIFF_OPTIONS = { ...CONTRACT_OPTIONS, ...READ_OPTIONS };
async function readSides(active, next, reading) {
  if (active === null) return [await readShallow(next, reading, "next")];
  const { signal, onProgress } = reading;
  const [refusal, progress] = [new AbortController(), []];
  const readSide = (input, side, name) => {
    const onSideProgress = (latest) => {
      progress[side] = latest;
      onProgress?.(together(progress));
    };
    const either = signal ? AbortSignal.any([signal, refusal.signal]) : refusal.signal;
    return readShallow(input, { ...reading, signal: either, onProgress: onSideProgress }, name);
  };
  const [readingActive, readingNext] = [readSide(active, 0, "active"), readSide(next, 1, "next")];
  readingActive.catch((error) => refusal.abort(error));
  readingNext.catch(() => {
  });
  return [await readingActive, await readingNext];
}
async function diff(active, next, options) {
  const { contract, ...reading } = checkOptions(options, DIFF_OPTIONS);
  const [[first, second], request] = [await readSides(active, next, reading), toRequest({ contract })];
  return callJson((api) => second ? api.diff(first, second, request) : api.diffFirst(first, request));
}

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

// js/format/escape.ts
var INVISIBLE = /(?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
var UNSAFE = new RegExp(String.raw`${INVISIBLE.source}|(?<=##(?:vso)?)\[`, "gu");
var escaped = (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
function visible(text) {
  return text.replace(UNSAFE, escaped);
}
function toJson(value) {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE,
    (character) => character === "\n" ? character : escaped(character)
  );
}

// js/format/paint.ts
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
var plain = (text) => text;
var coloured = (text, ...styles) => `\x1B[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1B[0m`;

// js/format/places.ts
function checkWhereabouts({ folder, tarball }) {
  if (folder !== void 0 && tarball !== void 0)
    throw new TypeError("options.folder and options.tarball exclude each other");
}
var nameOf = ({ name, folder, tarball }) => name ?? folder ?? tarball ?? "artifact";
function placeOfPath({ folder = ".", tarball }, path) {
  if (tarball !== void 0) return { file: tarball === "-" ? void 0 : tarball, isExact: false };
  const prefix = `${folder || "."}/`.replace(/\/\/$/, "/").replace(/^\.\//, "");
  return { file: path === void 0 ? folder : prefix + path, isExact: true };
}
function atSource(built, project = ".") {
  const { path: _, module: module2, line, column, excerpt, span, source, ...rest } = built.finding;
  if (!source) return built;
  return { ...built, finding: { ...rest, ...source }, place: placeOfPath({ folder: project }, source.path), built };
}
function findingsOf(checked) {
  const placed = (severity) => (finding) => {
    const file = checked.fileOf?.(finding);
    const place = file === void 0 ? placeOfPath(checked, finding.path) : { file, isExact: true };
    const isExact = place.isExact && finding.module === void 0;
    return atSource({ severity, finding, place: { ...place, isExact } }, checked.project);
  };
  return [...checked.report.violations.map(placed("error")), ...checked.report.warnings.map(placed("warning"))];
}

// js/format/words.ts
var fieldOf = ({ rule, field }) => rule.startsWith("T") ? void 0 : field;
var MOMENTS = {
  upload: "at upload",
  activation: "at activation",
  request: "on a request"
};
function notesOf({ when, routes, help }) {
  const notes = Object.entries({ when: when && `fails ${MOMENTS[when]}`, routes: routes?.join(", "), help });
  return notes.filter((note) => Boolean(note[1]));
}
var reasonWithNotes = (finding) => [finding.reason, ...notesOf(finding).map(([label, text]) => `(${label}: ${text})`)].join(" ");
function location({ finding, place: { file, isExact } }) {
  const { path, module: module2, line, column } = finding;
  const field = fieldOf(finding);
  const position = [isExact ? file : module2 ?? path, line, column].filter((part) => part !== void 0).join(":");
  return [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)].filter(Boolean).join(" ");
}
function describe({ finding, place }) {
  const { path, module: module2, line } = finding;
  const inside = place.isExact || path === void 0 ? void 0 : [module2 ?? path, line].filter(Boolean).join(":");
  return [inside, fieldOf(finding), reasonWithNotes(finding)].filter(Boolean).join(": ");
}
function inRanges(skipped) {
  const runs = [];
  for (const rule of new Set(skipped.map(({ rule: rule2 }) => rule2))) {
    const run = runs.at(-1);
    const previous = `${rule[0]}${Number(rule.slice(1)) - 1}`;
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run).join(", ");
}
function byReason(skipped) {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  return reasons.map((reason) => `skipped ${inRanges(skipped.filter((row) => row.reason === reason))}: ${reason}`);
}
function inOneLine(skipped) {
  const lines = byReason(skipped);
  return lines.length > 1 ? [`skipped, wholly or in part: ${inRanges(skipped)} (--format json says why)`] : lines;
}
function skippedLines({ ok, skipped, warnings }) {
  if (ok && warnings.length === 0) return inOneLine(skipped);
  const notAskedFor = skipped.filter(({ option }) => option !== void 0);
  const others = skipped.filter(({ option }) => option === void 0);
  return [...byReason(others), ...ok ? inOneLine(notAskedFor) : []];
}
function verdictOf({ ok, warnings }, denyWarnings) {
  if (!ok) return "invalid";
  return denyWarnings && warnings.length > 0 ? "refused" : "valid";
}
function tally(report, denyWarnings) {
  const violations = total(report.violations);
  const warnings = total(report.warnings);
  return [
    violations > 0 && counted(violations, "violation"),
    warnings > 0 && counted(warnings, denyWarnings ? "denied warning" : "warning"),
    report.fileCount > 0 && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`
  ].filter(Boolean).join(", ");
}

// js/format/text.ts
var COLOURS = { valid: "green", refused: "red", invalid: "red" };
function width(text) {
  if (!/[^ -~]/.test(text)) return text.length;
  const wide = text.match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu
  );
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "")].length + (wide?.length ?? 0);
}
var colourOf = ({ severity }) => severity === "error" ? "red" : "yellow";
function frame(placed, arrow, margin, paint) {
  const { line, excerpt, span } = placed.finding;
  const where = visible(location(placed));
  const lines = where ? [`${margin}${paint(arrow, "blue")} ${where}`] : [];
  if (excerpt === void 0 || !span) return lines;
  const characters = [...excerpt];
  const before = characters.slice(0, span.start).join("");
  const marked = characters.slice(span.start, span.start + span.length).join("");
  const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colourOf(placed));
  return [
    ...lines,
    `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
    `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`
  ];
}
function renderFinding(placed, paint) {
  const { severity, finding, built } = placed;
  const { rule, id, reason } = finding;
  const title = paint(`${severity} ${rule}`, "bold", colourOf(placed));
  const head = `${title} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`;
  if (finding.omitted !== void 0) return head;
  const standIn = finding.excerpt === void 0 ? built : void 0;
  const margin = " ".repeat(String((standIn ?? placed).finding.line ?? 0).length);
  const notes = notesOf(finding);
  if (built && !standIn) notes.unshift(["built", location(built)]);
  return [
    head,
    ...frame(placed, "-->", margin, paint),
    ...standIn ? frame(standIn, ":::", margin, paint) : [],
    ...notes.map(([label, text]) => `${margin} ${paint(`= ${label}:`, "cyan")} ${visible(text)}`)
  ].join("\n");
}
function renderFindings(checked, paint) {
  return findingsOf(checked).map((placed) => `${renderFinding(placed, paint)}
`).join("\n");
}
function verdictLine(checked, paint, denyWarnings) {
  const verdict = verdictOf(checked.report, denyWarnings);
  const facts = tally(checked.report, denyWarnings);
  return `${paint(verdict, "bold", COLOURS[verdict])} ${visible(nameOf(checked))}${facts && `: ${facts}`}`;
}
function renderText(checked, paint, denyWarnings) {
  const { report } = checked;
  const [first] = report.violations;
  return [
    renderFindings(checked, paint),
    ...skippedLines(report).map((line) => paint(visible(line), "dim")),
    report.hash && `hash ${report.hash}`,
    verdictLine(checked, paint, denyWarnings),
    first && paint(`For what a rule asks and why: renox-artifact explain ${first.rule}`, "dim")
  ].filter(Boolean).join("\n");
}

// js/format/github.ts
var data = (text) => visible(text).replaceAll("%", "%25");
var property = (text) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
function annotation(severity, properties, text) {
  const given = Object.entries(properties).filter(([, value]) => value !== void 0);
  return `::${severity} ${given.map(([name, value]) => `${name}=${property(String(value))}`).join(",")}::${data(text)}`;
}
function renderGithub(checked, denyWarnings) {
  const annotations = findingsOf(checked).map((placed) => {
    const { severity, finding, place } = placed;
    const position = place.isExact ? { line: finding.line, col: finding.column } : {};
    const title = `${finding.rule} ${finding.id}`;
    const message2 = [location(placed), `${title}: ${reasonWithNotes(finding)}`].filter(Boolean).join(": ");
    return annotation(severity, { file: place.file, ...position, title }, message2);
  });
  return [...annotations, verdictLine(checked, plain, denyWarnings)].join("\n");
}

// js/format/markdown.ts
var MAX_LIST_LENGTH = 6e4;
function code(text) {
  const shown = visible(text);
  let fence = "`";
  while (shown.includes(fence)) fence += "`";
  return /^[` ]|[` ]$|^$/.test(shown) ? `${fence} ${shown} ${fence}` : fence + shown + fence;
}
function fitting(items, noun) {
  let length = 0;
  const shown = items.filter((item2) => {
    length += item2.length + 1;
    return length <= MAX_LIST_LENGTH;
  });
  const rest = items.length - shown.length;
  return [...shown, ...rest > 0 ? [`- and ${counted(rest, `more ${noun}`)}`] : []].join("\n");
}
function item(placed) {
  const { rule, id, reason, omitted } = placed.finding;
  const where = omitted === void 0 && location(placed);
  return [
    `- **${placed.severity}** ${code(`${rule} ${id}`)}${where ? ` at ${code(where)}` : ""}`,
    code(reason),
    ...notesOf(placed.finding).map(([label, text]) => `${label}: ${code(text)}`)
  ].join("\n  - ");
}
function renderMarkdown(checked, denyWarnings) {
  const { report } = checked;
  const skipped = skippedLines(report).map((line) => `- ${code(line)}`);
  return [
    `### ${code(nameOf(checked))} is ${verdictOf(report, denyWarnings)}`,
    [tally(report, denyWarnings), report.hash && `hash ${code(report.hash)}`].filter(Boolean).join(", "),
    fitting([...findingsOf(checked).map(item), ...skipped], "item")
  ].filter(Boolean).join("\n\n");
}

// js/format/diff.ts
var ALWAYS_FOLDED = ["code/", "public/"];
var MAX_FILES_NAMED = 5;
var LEVELS = [
  ["blocking", "Blocking", "red"],
  ["flagged", "Flagged for review", "yellow"],
  ["listed", "Changes", "blue"]
];
var isFile = ({ kind }) => kind.startsWith("file-");
var folderOf = ({ subject }) => subject.slice(0, subject.indexOf("/") + 1);
function folded(folder, files) {
  const counts = ["added", "changed", "removed"].flatMap((verb) => {
    const { length } = files.filter(({ kind }) => kind === `file-${verb}`);
    return length > 0 ? `${counted(length, "file")} ${verb}` : [];
  });
  const bytes = (side) => files.reduce((sum, file) => sum + Number(file[side] ?? 0), 0);
  const growth = bytes("after") - bytes("before");
  const effect = growth === 0 ? "the same size" : `${size(Math.abs(growth))} ${growth > 0 ? "more" : "less"}`;
  return `${folder} has ${counts.join(", ")} (${size(bytes("after"))} new or changed, ${effect} in all)`;
}
var isIndex = (file) => folderOf(file) === "" || file.subject === "migrations/checksums.json";
function fileLines({ changes }) {
  const named = new Set(changes.filter((change) => !isFile(change)).map(({ subject }) => subject));
  const files = changes.filter(isFile);
  const indexes = files.filter(isIndex).map(({ subject }) => subject);
  const others = files.filter((file) => !isIndex(file) && !named.has(file.subject));
  const byFolder = [...new Set(others.map(folderOf))].sort().flatMap((folder) => {
    const inside = others.filter((file) => folderOf(file) === folder);
    const isFolded = ALWAYS_FOLDED.includes(folder) || inside.length > MAX_FILES_NAMED;
    return isFolded ? folded(folder, inside) : inside.map(({ message: message2 }) => message2);
  });
  const repeated = files.length - indexes.length - others.length;
  const rest = repeated > 0 ? [...indexes, `${counted(repeated, "file")} named above`] : indexes;
  return rest.length > 0 ? [...byFolder, `also different: ${rest.join(", ")}`] : byFolder;
}
function lineOf({ message: message2, path }) {
  return path === void 0 || message2.includes(path) ? message2 : `${message2} (${path})`;
}
var changesAt = ({ changes }, level) => changes.filter((change) => change.level === level);
function sectionsOf(diff2) {
  const sections = LEVELS.map(([level, title, colour]) => {
    const lines = changesAt(diff2, level).filter((change) => !isFile(change)).map(lineOf);
    return { title, colour, lines: level === "listed" ? [...lines, ...fileLines(diff2)] : lines };
  });
  return sections.filter(({ lines }) => lines.length > 0);
}
var isRefused = ({ blocking, flagged }, denyFlagged) => blocking || denyFlagged && flagged;
function verdictOf2(diff2, denyFlagged, paint) {
  if (diff2.changes.length === 0) return "no changes";
  const counts = LEVELS.map(([level]) => `${grouped(total(changesAt(diff2, level)))} ${level}`);
  if (!isRefused(diff2, denyFlagged)) return `${paint("no blocking change", "bold")}: ${counts.slice(1).join(", ")}`;
  const verdict = diff2.blocking ? "blocked" : "refused, since flagged changes are denied";
  return `${paint(verdict, "bold", "red")}: ${counts.join(", ")}`;
}
function describeSide(side, showHash) {
  if (!side) return "none: this is a first deployment";
  return `${showHash(side.hash)}  ${counted(side.fileCount, "file")}, ${size(side.sizeBytes)}`;
}
function changesAsText(diff2, denyFlagged, paint) {
  return [
    `active ${describeSide(diff2.active, String)}
new    ${describeSide(diff2.next, String)}`,
    ...sectionsOf(diff2).map(
      ({ title, colour, lines }) => [paint(title, "bold", colour), ...lines.map((line) => `  - ${visible(line)}`)].join("\n")
    ),
    verdictOf2(diff2, denyFlagged, paint)
  ].join("\n\n");
}
function changesAsMarkdown(diff2, denyFlagged) {
  const short = (hash) => code(hash.slice(0, 12));
  const items = sectionsOf(diff2).flatMap(
    ({ title, lines }) => lines.map((line, index) => `${index === 0 ? `
#### ${title}

` : ""}- ${code(line)}`)
  );
  return [
    `### ${code(diff2.next.app)}: ${verdictOf2(diff2, denyFlagged, plain)}
`,
    `- Active: ${describeSide(diff2.active, short)}`,
    `- New: ${describeSide(diff2.next, short)}`,
    fitting(items, "line")
  ].filter(Boolean).join("\n");
}
var fileOf = ({ subject, path }) => path ?? (/^(migrations|policies)\//.test(subject) ? subject : "manifest.json");
function changesForGithub(diff2, denyFlagged, where) {
  const annotations = [...changesAt(diff2, "blocking"), ...changesAt(diff2, "flagged")].map((change) => {
    const severity = change.level === "blocking" || denyFlagged ? "error" : "warning";
    return annotation(severity, { file: placeOfPath(where, fileOf(change)).file, title: change.kind }, change.message);
  });
  return [...annotations, changesAsText(diff2, denyFlagged, plain)].join("\n");
}
var OPTIONS2 = {
  format: oneOf("text", "github", "markdown"),
  folder: aString,
  tarball: aString,
  color: aBoolean,
  denyFlagged: aBoolean
};
function isDiff(value) {
  const { blocking, changes, next } = value ?? {};
  return typeof blocking === "boolean" && Array.isArray(changes) && typeof next?.hash === "string";
}
function formatDiff(diff2, options) {
  check("diff", diff2, ["a diff", isDiff]);
  const { format = "text", color = false, denyFlagged = false, ...whereabouts } = checkOptions(options, OPTIONS2);
  checkWhereabouts(whereabouts);
  switch (format) {
    case "text":
      return changesAsText(diff2, denyFlagged, color ? coloured : plain);
    case "github":
      return changesForGithub(diff2, denyFlagged, whereabouts);
    case "markdown":
      return changesAsMarkdown(diff2, denyFlagged);
  }
}

// package.json
var version = "0.1.0";

// js/version.ts
var VERSION = version;

// js/format/sarif.ts
function message(text) {
  const plain2 = visible(text).replace(/[{}]/g, "$&$&");
  return { text: plain2.includes("](") ? plain2.replace(/[[\]\\]/g, "\\$&") : plain2 };
}
function uriOf(file) {
  const encoded = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  if (/^[a-z]:\//i.test(file)) return `file:///${encoded.replace("%3A", ":")}`;
  return file.startsWith("/") ? `file://${encoded}` : encoded;
}
function location2({ finding: { line, column, field }, place: { file = "stdin", isExact } }) {
  const region = isExact && line !== void 0 ? { startLine: line, startColumn: column } : { startLine: 1 };
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region },
    logicalLocations: field === void 0 ? void 0 : [{ fullyQualifiedName: field }]
  };
}
function digest2(text) {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return toBytes(text).reduce(step, 0xcbf29ce484222325n).toString(16);
}
function fingerprinter() {
  const counts = /* @__PURE__ */ new Map();
  return ({ finding: { rule, id, path, field, excerpt }, place }) => {
    const identity = digest2(JSON.stringify([rule, id, path, excerpt?.trim() ?? field]));
    const key = identity + place.file;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${identity}:${counts.get(key)}`;
  };
}
function descriptor(id) {
  const found = RULES.find(({ rule }) => rule === id);
  if (!found) return { id };
  const { title, summary, text } = found;
  return {
    id,
    shortDescription: message(title),
    fullDescription: message(summary),
    help: { ...message(summary), markdown: text }
  };
}
function renderSarif(all, isComplete) {
  const findings = all.flatMap(findingsOf);
  const rules2 = [...new Set(findings.map(({ finding }) => finding.rule))];
  const skipped = all.flatMap(
    (checked) => checked.report.skipped.map(({ rule, reason }) => ({
      level: "note",
      message: message(`${nameOf(checked)}: skipped ${rule}: ${reason}`)
    }))
  );
  const fingerprint = fingerprinter();
  const run = {
    tool: { driver: { name: "renox-artifact", version: VERSION, rules: rules2.map(descriptor) } },
    invocations: [{ executionSuccessful: isComplete, toolExecutionNotifications: skipped }],
    columnKind: "unicodeCodePoints",
    results: findings.map((placed) => ({
      ruleId: placed.finding.rule,
      ruleIndex: rules2.indexOf(placed.finding.rule),
      level: placed.severity,
      message: message(describe(placed)),
      locations: [location2(placed)],
      relatedLocations: placed.built && [{ ...location2(placed.built), message: message("as built") }],
      // Not `primaryLocationLineHash`: GitHub's upload action computes that itself, and warns of one that differs.
      partialFingerprints: { "renoxFinding/v1": fingerprint(placed) },
      properties: { id: placed.finding.id, when: placed.finding.when, routes: placed.finding.routes }
    }))
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

// js/format/report.ts
var REPORT_FORMATS = ["text", "sarif", "github", "markdown"];
var OPTIONS3 = {
  format: oneOf(...REPORT_FORMATS),
  name: aString,
  folder: aString,
  tarball: aString,
  fileOf: ["a function", (value) => typeof value === "function"],
  project: aString,
  color: aBoolean,
  denyWarnings: aBoolean
};
function isReport(value) {
  const { ok, violations, warnings, skipped } = value ?? {};
  return typeof ok === "boolean" && [violations, warnings, skipped].every(Array.isArray);
}
function formatReport(report, options) {
  check("report", report, ["a report", isReport]);
  const { format = "text", color = false, denyWarnings = false, ...whereabouts } = checkOptions(options, OPTIONS3);
  checkWhereabouts(whereabouts);
  const checked = { ...whereabouts, report };
  switch (format) {
    case "text":
      return renderText(checked, color ? coloured : plain, denyWarnings);
    case "sarif":
      return renderSarif([checked], true);
    case "github":
      return renderGithub(checked, denyWarnings);
    case "markdown":
      return renderMarkdown(checked, denyWarnings);
  }
}

// js/init.ts
var WASM = [
  "a URL, a Response, bytes or a WebAssembly.Module",
  (value) => typeof value === "string" || ArrayBuffer.isView(value) || [URL, Response, Promise, ArrayBuffer, WebAssembly.Module].some((type) => value instanceof type)
];
async function init(options) {
  const { cedar: cedar2, wasm, cedarWasm, preflightWasm } = checkOptions(options, {
    cedar: aBoolean,
    wasm: WASM,
    cedarWasm: WASM,
    preflightWasm: WASM
  });
  setSource("engine", wasm);
  setSource("cedar", cedarWasm);
  setSource("preflight", preflightWasm);
  await Promise.all([load("engine"), cedar2 && load("cedar")]);
}

// js/inspect.ts
async function inspect(input, options) {
  const { tier, contract } = checkOptions(options, { tier: aTier, ...CONTRACT_OPTIONS, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, toRequest({ tier, contract })));
}
async function listing(input, options) {
  const source = await readShallow(input, checkOptions(options, READ_OPTIONS));
  return call((api) => api.listing(source));
}
async function cedarSchema(input, options) {
  const request = toRequest({ contract: checkOptions(options, { ...CONTRACT_OPTIONS, ...READ_OPTIONS }).contract });
  const source = await read(input, request, "deep", options);
  return callAsync((api) => api.cedarSchema(source, request));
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

// js/pack.ts
var MAX_COPYING_MS = 8;
function pack(files, options) {
  const { gzip = false } = checkOptions(options, { gzip: aBoolean });
  const source = fromFiles(files);
  return call((api) => api.pack(source, gzip));
}
async function unpack(input, options) {
  const request = toRequest(options);
  if (!(isTarball(input) || input instanceof Folder || input instanceof Artifact))
    throw misuse("input", `a tarball (${TARBALL_FORMS}), a Folder or an opened artifact`, input);
  const reading = read(input, request, "all", options);
  if (Object.entries(options ?? {}).some(([name, value]) => value !== void 0 && !(name in READ_OPTIONS))) {
    const report = await validateSource(reading, request, options);
    if (!report.ok) throw new RejectedError(report);
  }
  const source = await reading;
  if (!source.isAccepted) call((api) => api.requireNamedHash(source));
  const files = source.toMap();
  if (input instanceof Artifact) {
    const pace = new Pace(options ?? {}, void 0, MAX_COPYING_MS);
    for (const [path, bytes] of files) {
      const copy = new Uint8Array(bytes.length);
      files.set(path, copy);
      for (const step of copySteps(bytes, copy)) {
        step();
        await pace.breathe();
      }
    }
  }
  return files;
}

// js/seal.ts
function contentHash(files) {
  const source = unwrap(files) ?? fromFiles(files).hashAll();
  return call((api) => api.contentHash(source));
}
function seal(files, options) {
  const request = toSealRequest(options);
  call((api) => api.checkRequest(request));
  return sealSource(admit(fromFiles(files)).hashAll(), request);
}
function toSealRequest(options) {
  const { recordExports, ...others } = checkOptions(options, { ...OPTIONS, recordExports: aBoolean });
  return { ...toRequest(others), recordExports };
}
function sealSource(source, request) {
  const [indexes = "", ...reportParts] = call((api) => api.seal(source, request));
  const sealed = source.toMap();
  for (const [path, text] of JSON.parse(indexes)) {
    if (text === null) sealed.delete(path);
    else sealed.set(path, toBytes(text));
  }
  const report = toReport(reportParts);
  return { hash: String(report.hash), files: sealed, report };
}

// js/serving.ts
function hold(create) {
  let held = resident.call((api, instance) => ({ object: create(api), instance }));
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
function createRouter(manifest, options) {
  const request = toRequest(checkOptions(options, CONTRACT_OPTIONS));
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  const { ask, free } = hold((api) => new api.Router(bytes, request));
  const isParsed = typeof manifest === "object" && "routes" in manifest;
  const routes = [...(isParsed ? manifest : JSON.parse(new import_node_util.TextDecoder().decode(bytes))).routes];
  return {
    match(method, url) {
      checkRequestLine(method, url);
      const decision = ask((router) => router.decide(method, url));
      return decision.route === void 0 ? decision : { ...decision, route: routes[decision.route] };
    },
    fragment(route, headers) {
      check("route", route, ["a route of the manifest", () => typeof route?.kind === "string"]);
      check("headers", headers, ["Headers or an object", (value) => typeof value === "object" && value !== null]);
      if (route.kind !== "page") return null;
      const [page, request2, target] = [String(route.path), header(headers, "hx-request"), header(headers, "hx-target")];
      return ask((router) => router.fragment(page, request2, target));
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
function createHostTable(json) {
  const bytes = toJsonBytes("route-table", json, "json");
  const { ask, free } = hold((api) => new api.HostTable(bytes));
  return {
    resolve(host2, sni = null) {
      check("host", host2, aString);
      check("sni", sni, orNull(aString));
      return ask((table) => table.resolve(host2, sni));
    },
    free
  };
}
function effectiveSettings(manifest, options) {
  const given = checkOptions(options, { tier: aTier, nonce: aString, tls: aBoolean, ...CONTRACT_OPTIONS });
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  return callJson(
    (api) => api.effectiveSettings(bytes, toRequest({ contract: given.contract }), {
      tier: given.tier ?? "paid",
      nonce: given.nonce,
      tls: given.tls ?? true
    })
  );
}

// js/preflight.ts
var preflight_exports = {};
__export(preflight_exports, {
  preflight: () => preflight
});

// js/active.ts
function reasonOf(error) {
  if (error instanceof RejectedError) return error.message;
  throw error;
}
function toActive(reading) {
  const active = reading.catch(reasonOf);
  active.catch(() => {
  });
  return active;
}
function accepted(active, request) {
  try {
    if (active && typeof active === "object") call((api) => api.acceptActive(active, request));
    return active;
  } catch (error) {
    return reasonOf(error);
  }
}

// js/platform/preflight/browser.ts
var finder = { locate: () => new URL("../preflight.wasm", importMetaUrl) };

// js/platform/preflight/node.ts
var finder2 = { loadSync: (name) => new WebAssembly.Module(readInstalled(name, finder.locate())) };

// pkg/glue/preflight.js
function createGlue3(host2) {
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
    var __toCommonJS2 = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports2 = {};
    __export2(stdin_exports2, {
      completeRefusal: () => completeRefusal,
      initSync: () => initSync,
      preflight: () => preflight2,
      start: () => start
    });
    function completeRefusal(report, allow) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passStringToWasm0(report, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayJsValueToWasm0(allow, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__externref_drop_slice(ptr1, len1);
          wasm.__wbindgen_free(ptr1, len1 * 4, 4);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.completeRefusal(ptr0, len0, ptr1, len1);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v3 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v3;
    }
    function preflight2(source, request, allow, maps, handover, active, database, meter) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArrayJsValueToWasm0(allow, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(handover, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
      const ret = wasm.preflight(source, request, ptr0, len0, maps, ptr1, len1, active, isLikeNone(database) ? 0 : addToExternrefTable0(database), meter);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v3 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v3;
    }
    function start() {
      wasm.start();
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
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
          const ret = arg0 === null;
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
        __wbg_charge_f00e2f1c333286b2: function(arg0, arg1) {
          arg0.charge(arg1);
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
        __wbg_get_08b66f018b81e3b7: function(arg0, arg1, arg2, arg3, arg4, arg5) {
          const ret = arg1.get(getStringFromWasm0(arg2, arg3), getStringFromWasm0(arg4, arg5));
          var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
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
        __wbg_limitMemory_db23fb93a3f2cd89: function(arg0, arg1) {
          arg0.limitMemory(arg1);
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
        __wbg_refuel_9cf3243bc588f147: function() {
          host2.refuel();
        },
        __wbg_rejected_da6034fc3898e312: function(arg0, arg1) {
          var v0 = getArrayJsValueFromWasm0(arg0, arg1);
          wasm.__wbindgen_free(arg0, arg1 * 4, 4);
          const ret = host2.rejected(v0);
          return ret;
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
        __wbg_ticks_cc3a18924af99957: function(arg0) {
          const ret = arg0.ticks();
          return ret;
        },
        __wbg_update_996d0c369eca123d: function(arg0, arg1, arg2) {
          arg0.update(getArrayU8FromWasm0(arg1, arg2));
        },
        __wbg_value_e0f328965e184931: function(arg0) {
          const ret = arg0.value;
          return ret;
        },
        __wbg_watch_b05ecb3e83fcd725: function(arg0, arg1, arg2) {
          arg0.watch(arg1 === 9007199254740991 ? void 0 : arg1, arg2);
        },
        __wbindgen_generic_0000000000000001: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0, arg1) {
          const ret = getStringFromWasm0(arg0, arg1);
          return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0) {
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
        "./preflight_bg.js": import0
      };
    }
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
        const code2 = arg.charCodeAt(offset);
        if (code2 > 127) break;
        mem[ptr + offset] = code2;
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
    var cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new import_node_util.TextDecoder("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new import_node_util.TextEncoder();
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
    return __toCommonJS2(stdin_exports2);
  })();
  return glue;
}

// js/engine/meter.ts
var SLICE_TICKS = 1e5;
var OutOfTicks = class extends Error {
};
var Meter = class {
  stops = [];
  memoryBytes = 0;
  #isAborted;
  #instance;
  #initialBytes = 0;
  #maxGrowth = Number.POSITIVE_INFINITY;
  /** The count that will be reached when the slice is used up. */
  #sliceEnd = 0;
  #step;
  #until = Number.POSITIVE_INFINITY;
  constructor(isAborted = () => false) {
    this.#isAborted = isAborted;
  }
  beginAttempt(instance) {
    const ticks = this.ticks();
    this.#instance = instance;
    this.#initialBytes = instance.memory.buffer.byteLength;
    this.watch(void 0, Number.POSITIVE_INFINITY);
    this.#beginSlice(ticks);
  }
  /** Takes note of the trap that ended the attempt. False if it was in no step, so that another would end alike. */
  noteStop(trap) {
    if (this.#step === void 0 || this.#isAborted()) return false;
    this.stops.push({ step: this.#step, cause: trap instanceof OutOfTicks ? "ticks" : "space" });
    this.memoryBytes += Math.min(this.#growth(), this.#maxGrowth);
    this.charge(RESTART_TICKS);
    return true;
  }
  ticks() {
    return this.#sliceEnd - (this.#instance?.getFuel() ?? 0);
  }
  charge(ticks) {
    this.#sliceEnd += ticks;
  }
  watch(step, until) {
    this.#step = step;
    this.#until = until;
  }
  limitMemory(bytes) {
    this.#maxGrowth = bytes;
  }
  refuel() {
    const ticks = this.ticks();
    if (this.#isAborted()) throw new Error("the call was aborted");
    if (ticks > this.#until) throw new OutOfTicks();
    if (this.#step !== void 0 && this.#growth() > this.#maxGrowth) throw new RangeError("out of memory");
    this.#beginSlice(ticks);
  }
  #beginSlice(ticks) {
    this.#sliceEnd = ticks + SLICE_TICKS;
    this.#instance?.setFuel(SLICE_TICKS);
  }
  #growth() {
    return (this.#instance?.memory.buffer.byteLength ?? 0) - this.#initialBytes;
  }
};

// js/engine/preflight.ts
var running;
function createInstance() {
  const host2 = createHost();
  const cedar2 = (operation, job) => {
    const answers = running?.cedarAnswers;
    if (!answers?.has(job)) answers?.set(job, host2.cedar(operation, job));
    return answers?.get(job);
  };
  const glue = createGlue3({ ...host2, cedar: cedar2, refuel: () => running?.meter.refuel() });
  return new Instance(glue, moduleOf("preflight"), MAX_KEPT_PREFLIGHT_BYTES);
}
var keeper = new Keeper(createInstance);
var loadPreflight = () => load("preflight", finder2);
function withRestarts(run, meter) {
  running = { meter, cedarAnswers: /* @__PURE__ */ new Map() };
  try {
    for (; ; ) {
      try {
        return keeper.call((api, instance) => {
          meter.beginAttempt(instance.exports);
          return run(api, meter);
        });
      } catch (error) {
        if (!(error instanceof EngineError && meter.noteStop(error.cause))) throw error;
      }
    }
  } finally {
    running = void 0;
  }
}
function callPreflight(run, isAborted) {
  return loadingOnDemand(() => withCedar(() => withRestarts(run, new Meter(isAborted))));
}

// js/preflight-source.ts
var PREFLIGHT_OPTIONS = {
  ...VALIDATE_OPTIONS,
  allow: ["an array of finding ids", (value) => Array.isArray(value) && value.every((id) => typeof id === "string")],
  active: ["an artifact in any form, or null", (value) => typeof value === "object"],
  database: ["a Uint8Array", isBytes],
  sourceMaps: aMapOrRecord
};
function toSourceMaps(files) {
  const maps = new Map(entriesOf(files));
  for (const [name, map] of maps) check(`options.sourceMaps[${JSON.stringify(name)}]`, map, textOrBytes);
  return {
    get(name) {
      const map = maps.get(name);
      return map === void 0 ? void 0 : toBytes(map);
    }
  };
}
function toPreflightRequest(options, reading) {
  const { allow = [], active, database, sourceMaps = {}, ...rest } = checkOptions(options, PREFLIGHT_OPTIONS);
  const request = toValidateRequest(rest);
  const quietly = { ...reading ?? rest, onProgress: void 0 };
  return {
    ...request,
    allow: [...allow],
    sourceMaps: toSourceMaps(sourceMaps),
    active: active && toActive(read(active, toRequest({}), "deep", quietly, "options.active")),
    database
  };
}
async function preflightParts(reading, request, options) {
  const [source, given] = await Promise.all([reading.catch(reportOf), request.active, loadPreflight()]);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return callPreflight((api) => api.completeRefusal(JSON.stringify(source), request.allow));
  announce(source, options);
  const handover = await callAsync((api) => api.handover(source, request, isUnsealed(source, request)));
  const active = accepted(given, request);
  options?.signal?.throwIfAborted();
  return callPreflight(
    (api, meter) => api.preflight(source, request, request.allow, request.sourceMaps, handover, active, request.database, meter),
    options?.isAborted
  );
}
var preflightSource = (...call2) => preflightParts(...call2).then(toReport);

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}

// js/node.ts
var node_exports = {};
__export(node_exports, {
  openPath: () => openPath,
  readFiles: () => readFiles,
  validatePath: () => validatePath
});

// js/node/paths.ts
var import_node_path4 = require("node:path");

// js/node/document.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// js/node/failure.ts
function naming(path, work) {
  try {
    return work();
  } catch (error) {
    const failure = error;
    if (failure.syscall !== void 0 && failure.path === void 0)
      Object.assign(failure, { path, message: `${failure.message} '${path}'` });
    throw failure;
  }
}

// js/node/document.ts
function isDocumentName(path) {
  return /\.json$/i.test(path);
}
function readDocument({ given, size: size2 }, kind) {
  call((api) => api.admitDocument(kind, size2));
  return naming(given, () => (0, import_node_fs2.readFileSync)(given));
}
function validateDocumentFile(target, chosen, options) {
  const name = (0, import_node_path2.basename)(target.given);
  const named = chosen ?? callJson((api) => api.kindFromName(name));
  const bytes = readDocument(target, named ?? (name === "manifest.json" ? "manifest" : "route-table"));
  return validateDocument(named ?? callJson((api) => api.kindFromContent(bytes)), bytes, options);
}

// js/node/target.ts
var import_node_fs4 = require("node:fs");
var import_node_url3 = require("node:url");

// js/node/walk.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
function statsIfAny(path) {
  try {
    return (0, import_node_fs3.lstatSync)(path);
  } catch {
    return void 0;
  }
}
function* entriesOf2(folder) {
  const directory = naming(folder, () => (0, import_node_fs3.opendirSync)(folder));
  const next = () => naming(folder, () => directory.readSync()?.name);
  const doubtful = /* @__PURE__ */ new Set();
  try {
    for (let name = next(); name !== void 0; name = next()) {
      const path = `${folder}/${name}`;
      if (name.includes("\uFFFD")) {
        yield { name, stats: doubtful.has(name) ? void 0 : statsIfAny(path) };
        doubtful.add(name);
      } else {
        yield { name, stats: (0, import_node_fs3.lstatSync)(path) };
      }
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
  return (0, import_node_path3.join)(folder, call((api) => api.soleBuild(files, folders)) ?? "");
}
function readListed(file, listed) {
  const descriptor2 = (0, import_node_fs3.openSync)(file, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_NOFOLLOW | import_node_fs3.constants.O_NONBLOCK);
  try {
    const opened2 = (0, import_node_fs3.fstatSync)(descriptor2);
    const isSame = opened2.isFile() && opened2.ino === listed.ino && opened2.size === listed.size;
    const bytes = new Uint8Array(listed.size);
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
  const { files, origin } = { files: [], origin: { folderName: (0, import_node_path3.basename)(root), irregular: [] } };
  const linked = [];
  const pace = new Pace(options, void 0);
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const { name, stats } of entriesOf2((0, import_node_path3.resolve)(root, prefix))) {
      const path = prefix + name;
      if (stats?.isFile()) {
        const file = `${root}/${path}`;
        files.push({ path, size: stats.size, read: () => naming(file, () => readListed(file, stats)) });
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

// js/node/target.ts
var CHUNK_BYTES = 128 * 1024;
async function find(path) {
  check("path", path, ["a string or a file URL", (value) => typeof value === "string" || value instanceof URL]);
  const given = typeof path === "string" ? path : (0, import_node_url3.fileURLToPath)(path);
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
    const length = naming(given, () => (0, import_node_fs4.readSync)(descriptor2, buffer));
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
  const { kind, ...rest } = checkOptions(options, { ...VALIDATE_OPTIONS, kind: oneOf(...DOCUMENT_KINDS) });
  const request = toValidateRequest(rest);
  rest.signal?.throwIfAborted();
  try {
    const target = await find(path);
    if (target.root === void 0 && (kind || isDocumentName(target.given))) {
      const { unsealed: _, recordExports: __, ...ofDocument } = rest;
      return validateDocumentFile(target, kind, ofDocument);
    }
    if (kind) throw new TypeError(`options.kind is for a single document, but ${target.given} is a folder`);
    const name = (0, import_node_path4.basename)(target.root ?? "");
    if (request.stage !== void 0 && !request.unsealed && call((api) => api.isHashName(name)))
      request.expectedHash ??= name;
    call((api) => api.checkRequest(request));
    return await validateSource(readTarget(target, request, keepFor(request), rest), request, rest);
  } catch (error) {
    return reportOf(error);
  }
}
async function openPath(path, options) {
  return openWith(options, async (request, keep) => readTarget(await find(path), request, keep, options));
}
async function readWhole(path, options) {
  return readTarget(await find(path), toRequest({}), "all", checkOptions(options, READ_OPTIONS));
}
async function readFiles(path, options) {
  const source = await readWhole(path, options);
  call((api) => api.contentHash(source));
  return source.toMap();
}

// js/pool.ts
var pool_exports = {};
__export(pool_exports, {
  QueueFullError: () => QueueFullError,
  createPool: () => createPool
});

// js/pool/create.ts
var import_node_os2 = require("node:os");

// js/pool/calls.ts
var MAX_TIMER_MS = 2 ** 31 - 1;
async function within([name, ms], stop, work) {
  if (ms === void 0 || ms > MAX_TIMER_MS) return work();
  const expire = () => stop.abort(new DOMException(`The call was stopped after its ${name} of ${ms}.`, "TimeoutError"));
  const timer = setTimeout(expire, ms);
  return work().finally(() => clearTimeout(timer));
}
var Calls = class {
  #most;
  #deadlineMs;
  #count = 0;
  #drained;
  #onDrained = () => {
  };
  constructor(most, deadlineMs) {
    this.#most = most;
    this.#deadlineMs = deadlineMs;
  }
  /** Starts `work` at once. Its controller is aborted by `signal` and by the deadline. */
  async run(signal, work) {
    if (this.#drained) throw new TypeError("this pool has been closed");
    if (this.#count >= this.#most)
      throw new QueueFullError(
        `The pool's queue is full: ${this.#count} calls are open. Try later, or raise maxQueue.`
      );
    const stop = new AbortController();
    const forward = () => stop.abort(signal?.reason);
    if (signal?.aborted) forward();
    signal?.addEventListener("abort", forward);
    this.#count++;
    try {
      return await within(["deadlineMs", this.#deadlineMs], stop, () => work(stop));
    } finally {
      signal?.removeEventListener("abort", forward);
      if (--this.#count === 0) this.#onDrained();
    }
  }
  /** Refuses further calls, and waits for those that are open. */
  drain() {
    this.#drained ??= new Promise((resolve2) => {
      this.#onDrained = resolve2;
      if (this.#count === 0) resolve2();
    });
    return this.#drained;
  }
};

// js/pool/answers.ts
var MAX_EAGER_MANIFEST_CHARS = 256 * 1024;
function reportOf2({ parts, longManifest }) {
  if (!longManifest) return toReport(parts);
  let parsed;
  return Object.defineProperty(toReport(parts), "manifest", {
    get: () => parsed ??= JSON.parse(new import_node_util.TextDecoder().decode(longManifest)),
    set(value) {
      Object.defineProperty(this, "manifest", { value, writable: true });
    }
  });
}
function resultOf(answer) {
  if ("misuse" in answer) throw new TypeError(answer.misuse);
  if ("failure" in answer) throw new EngineError(answer.failure);
  if ("result" in answer) return answer.result;
  const report = reportOf2(answer.report);
  if (answer.isThrown) throw new RejectedError(report);
  return report;
}

// js/pool/turns.ts
var TURN_MS = 8;
var turn = new TimeSlice(TURN_MS);
async function inTurn(step) {
  for (let wait = turn.yieldIfSpent(); wait; wait = turn.yieldIfSpent()) await wait;
  return step();
}

// js/pool/jobs.ts
async function toParcel({ contents, ...fields }) {
  const bytes = new Uint8Array(contents.reduce((sum, content) => sum + (content?.length ?? 0), 0));
  const spans = [];
  let end = 0;
  for (const content of contents) {
    const start = end;
    end += content?.length ?? 0;
    spans.push(content && [start, end]);
    if (content) for (const step of copySteps(content, bytes, start)) await inTurn(step);
  }
  return { ...fields, spans, bytes };
}
async function toShared(database) {
  const shared = new Uint8Array(new SharedArrayBuffer(Math.min(database.length, MAX_DATABASE_BYTES + 1)));
  if (database.length <= MAX_DATABASE_BYTES) for (const step of copySteps(database, shared)) await inTurn(step);
  return shared;
}

// js/pool/task.ts
var WASM_OF = {
  validate: ["engine", "cedar"],
  preflight: ["engine", "cedar", "preflight"],
  diff: ["engine"]
};
async function compiled(name) {
  await inTurn(() => name === "preflight" ? loadPreflight() : load(name));
  return [name, moduleOf(name)];
}
var Task = class {
  reading;
  #threads;
  #stop;
  #options;
  /** `names` are those of all the options that the call knows. */
  constructor(threads, stop, options, names) {
    this.reading = { timeoutMs: options.timeoutMs, onProgress: options.onProgress, signal: stop.signal, inTurn };
    this.#threads = threads;
    this.#stop = stop;
    const forRules = names.filter((name) => !(name in READ_OPTIONS) && name !== "active" && name !== "database");
    this.#options = structuredClone(Object.fromEntries(forRules.map((name) => [name, Reflect.get(options, name)])));
  }
  /** If the input cannot be read there is no rule to run, so `conclude` writes the report on this thread. */
  report(operation, reading, conclude, request) {
    const judge = async (source) => {
      const active = await request?.active;
      const hasFiles = typeof active === "object" && active !== null;
      const sources = hasFiles ? [active, source] : [source];
      const deployed = { active: hasFiles ? void 0 : active, database: request?.database };
      const report = await this.perform(operation, sources, () => announce(source, this.reading), deployed);
      source.isAccepted ||= report.ok && !Reflect.get(this.#options, "unsealed");
      return report;
    };
    return reading.then(judge, conclude);
  }
  /** Waits for a thread, and runs the package's call of that name there. */
  async perform(operation, sources, onStart, deployed = {}) {
    const { signal } = this.#stop;
    const modules = await Promise.all(WASM_OF[operation].map(compiled));
    const answer = await this.#threads.borrow(signal, async (thread) => {
      const [inputs] = await Promise.all([Promise.all(sources.map(toParcel)), thread.started]);
      const database = deployed.database && await toShared(deployed.database);
      onStart?.();
      const job = { operation, inputs, options: this.#options, modules, active: deployed.active, database };
      return within(["timeoutMs", this.reading.timeoutMs], this.#stop, () => thread.run(job, signal));
    });
    return resultOf(answer);
  }
};

// js/pool/threads.ts
var import_node_worker_threads = require("node:worker_threads");
function abortable(signal, onAbort, start) {
  signal.throwIfAborted();
  let abort = () => {
  };
  return new Promise((resolve2, reject) => {
    abort = () => {
      onAbort();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    start(resolve2);
  }).finally(() => signal.removeEventListener("abort", abort));
}
var Thread = class {
  // Without the process's flags or its NODE_OPTIONS, which could preload the server's own code here.
  #worker = new import_node_worker_threads.Worker('"use strict";var lr=Object.create;var an=Object.defineProperty;var pr=Object.getOwnPropertyDescriptor;var mr=Object.getOwnPropertyNames;var gr=Object.getPrototypeOf,br=Object.prototype.hasOwnProperty;var wr=(e,t,o,u)=>{if(t&&typeof t=="object"||typeof t=="function")for(let g of mr(t))!br.call(e,g)&&g!==o&&an(e,g,{get:()=>t[g],enumerable:!(u=pr(t,g))||u.enumerable});return e};var yr=(e,t,o)=>(o=e!=null?lr(gr(e)):{},wr(t||!e||!e.__esModule?an(o,"default",{value:e,enumerable:!0}):o,e));var $e=require("node:os"),on=require("node:worker_threads");var He=e=>Object.prototype.toString.call(e).slice(8,-1),Ee=e=>ArrayBuffer.isView(e)&&He(e)==="Uint8Array",kt=e=>He(e)==="ArrayBuffer",cn=e=>He(e)==="Map",Se=(e,t)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,t)=="function";function hr(e){let t=He(e)==="Object"?Object.getPrototypeOf(e):void 0;return t===null||t!==void 0&&Object.getPrototypeOf(t)===null}var Oe=["a string",e=>typeof e=="string"],tt=["a boolean",e=>typeof e=="boolean"],Ve=["a string or a Uint8Array",e=>typeof e=="string"||Ee(e)],Te=["a Map or a plain object",e=>cn(e)||hr(e)];function ct(...e){return[e.map(t=>`"${t}"`).join(" or "),t=>e.some(o=>o===t)]}var Ar=["free","paid"],_n=ct(...Ar);function ve(e,t,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?He(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${t}, not ${u}`)}function ce(e,t,[o,u]){if(!u(t))throw ve(e,o,t)}function Xe(e,t){if(e===void 0)return{};ce("options",e,["an object",o=>He(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(t,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(t).join(", ")}`);u!==void 0&&ce(`options.${o}`,u,t[o])}return e}function Ye(e){return cn(e)?e:Object.entries(e)}var Er=new TextEncoder;function Me(e){return typeof e=="string"?Er.encode(e):e}var wn=yr(require("node:crypto"),1);var mn=require("node:path"),gn=require("node:url");var dn=require("node:fs"),ln=require("node:os"),fn=new Uint8Array(32),Sr={createHash:()=>new Bun.SHA256,sha256(e,t,o){Bun.SHA256.hash(e,fn),t.set(fn,o)}},Or=e=>({createHash:()=>e.createHash("sha256"),sha256(t,o,u){let g=e.hash("sha256",t,"binary");for(let y=0;y<32;y++)o[u+y]=g.charCodeAt(y)}}),Bt=e=>(0,dn.readFileSync)(e),un,pn=e=>({...process.versions.bun?Sr:Or(e()),readFile:Bt,otherThreadFromBytes(){return un??=(0,ln.availableParallelism)(),un<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}});function _t(e,t){return Bt(t.protocol==="file:"?t:(0,mn.join)((0,gn.fileURLToPath)(void 0),"../..",`${e}.wasm`))}function bn(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var te={...pn(()=>wn.default),loadSync:e=>new WebAssembly.Module(_t(e,bn(e)))};function yn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(E,x)=>{for(var P in x)o(E,P,{get:x[P],enumerable:!0})},O=(E,x,P,N)=>{if(x&&typeof x=="object"||typeof x=="function")for(let M of g(x))!y.call(E,M)&&M!==P&&o(E,M,{get:()=>x[M],enumerable:!(N=u(x,M))||N.enumerable});return E},v=E=>O(o({},"__esModule",{value:!0}),E),C={};T(C,{access:()=>j,check:()=>q,initSync:()=>Ie,mergedSchema:()=>_e});function j(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.access(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function q(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.check(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function _e(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.mergedSchema(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function K(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(x,P){let N,M;try{N=x,M=P,console.error(fe(x,P))}finally{I.__wbindgen_free(N,M,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(x,P){let N=P.stack,M=R(N,I.__wbindgen_malloc,I.__wbindgen_realloc),Ue=re;ue().setInt32((x>>>0)+4,Ue,!0),ue().setInt32((x>>>0)+0,M,!0)},__wbindgen_init_externref_table:function(){let x=I.__wbindgen_externrefs;x.set(0,void 0),x.set(1024,void 0),x.set(1025,null),x.set(1026,!0),x.set(1027,!1)}}}}var V=null;function ue(){return(V===null||V.buffer.detached===!0||V.buffer.detached===void 0&&V.buffer!==I.memory.buffer)&&(V=new DataView(I.memory.buffer)),V}function fe(E,x){return E=E>>>0,we(J().subarray(E,E+x))}var ne=null;function J(){return(ne===null||ne.byteLength===0)&&(ne=new Uint8Array(I.memory.buffer)),ne}function R(E,x,P){if(P===void 0){let oe=ye.encode(E),ie=x(oe.length,1)>>>0;return J().subarray(ie,ie+oe.length).set(oe),re=oe.length,ie}let N=E.length,M=x(N,1)>>>0,Ue=J(),$=0;for(;$<N;$++){let oe=E.charCodeAt($);if(oe>127)break;Ue[M+$]=oe}if($!==N){$!==0&&(E=E.slice($)),M=P(M,N,N=$+E.length*3,1)>>>0;let oe=J().subarray(M+$,M+N),ie=ye.encodeInto(E,oe);$+=ie.written,M=P(M,N,$,1)>>>0}return re=$,M}var z=new TextDecoder("utf-8",{ignoreBOM:!0});z.decode();var Re=2146435072,G=0;function we(E){return G+=E.length,G>=Re&&(z=new TextDecoder("utf-8",{ignoreBOM:!0}),z.decode(),G=E.length),z.decode(E)}var ye=new TextEncoder;"encodeInto"in ye||(ye.encodeInto=function(E,x){let P=ye.encode(E);return x.set(P),{read:E.length,written:P.length}});var re=0,me,Be,I;function Ke(E,x){return Be=E,I=E.exports,me=x,V=null,ne=null,I.__wbindgen_start(),I}function Ie(E){if(I!==void 0)return I;E!==void 0&&(Object.getPrototypeOf(E)===Object.prototype?{module:E}=E:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let x=K();E instanceof WebAssembly.Module||(E=new WebAssembly.Module(E));let P=new WebAssembly.Instance(E,x);return Ke(P,E)}return v(C)})();return t}function hn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(i,n)=>{for(var r in n)o(i,r,{get:n[r],enumerable:!0})},O=(i,n,r,s)=>{if(n&&typeof n=="object"||typeof n=="function")for(let _ of g(n))!y.call(i,_)&&_!==r&&o(i,_,{get:()=>n[_],enumerable:!(s=u(n,_))||s.enumerable});return i},v=i=>O(o({},"__esModule",{value:!0}),i),C={};T(C,{HostTable:()=>j,PublicIndex:()=>q,Router:()=>_e,TarStream:()=>K,acceptActive:()=>V,admit:()=>ue,admitDocument:()=>fe,admitWalk:()=>ne,cedarSchema:()=>J,checkRequest:()=>R,contentHash:()=>z,diff:()=>Re,diffFirst:()=>G,effectiveSettings:()=>we,errorCodes:()=>ye,errorInfo:()=>re,errorPage:()=>me,errorResponse:()=>Be,handover:()=>I,initSync:()=>dr,inspect:()=>Ke,isEnterable:()=>Ie,isHashName:()=>E,kindFromContent:()=>x,kindFromName:()=>P,listRoutes:()=>N,listing:()=>M,masked:()=>Ue,notFoundResponse:()=>$,pack:()=>oe,publicIndex:()=>ie,rejectionResponse:()=>W,requireNamedHash:()=>Rt,retained:()=>It,seal:()=>A,sharedFiles:()=>Nt,sizes:()=>vt,soleBuild:()=>l,start:()=>c,timedOut:()=>f,validate:()=>m,validateDocument:()=>b});var j=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,k.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_hosttable_free(i,0)}constructor(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.hosttable_new(n,r);if(s[2])throw X(s[1]);return this.__wbg_ptr=s[0],k.register(this,this.__wbg_ptr,this),this}resolve(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.hosttable_resolve(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}};Symbol.dispose&&(j.prototype[Symbol.dispose]=j.prototype.free);var q=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,H.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_publicindex_free(i,0)}lookup(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.publicindex_lookup(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}constructor(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.publicindex_new(n,r);if(s[2])throw X(s[1]);return this.__wbg_ptr=s[0],H.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(q.prototype[Symbol.dispose]=q.prototype.free);var _e=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,Y.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_router_free(i,0)}decide(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.router_decide(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}fragment(i,n,r){let s,_;try{let d,p,w,h,L,Z;try{d=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),p=S,w=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S,L=ae(r)?0:F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&a.__wbindgen_free(w,h*1,1),d&&a.__wbindgen_free(d,p*1,1),et}let ee=a.router_fragment(this.__wbg_ptr,d,p,w,h,L,Z);return s=ee[0],_=ee[1],U(ee[0],ee[1])}finally{a.__wbindgen_free(s,_,1)}}constructor(i,n){let r=le(i,a.__wbindgen_malloc),s=S,_=a.router_new(r,s,n);if(_[2])throw X(_[1]);return this.__wbg_ptr=_[0],Y.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(_e.prototype[Symbol.dispose]=_e.prototype.free);var K=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,he.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),n=a.tarstream_finish(i);if(n[3])throw X(n[2]);var r=se(n[0],n[1]);return a.__wbindgen_free(n[0],n[1]*4,4),r}constructor(i,n){let r=a.tarstream_new(i,n);if(r[2])throw X(r[1]);return this.__wbg_ptr=r[0],he.register(this,this.__wbg_ptr,this),this}push(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.tarstream_push(this.__wbg_ptr,n,r);if(s[3])throw X(s[2]);var _=se(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}};Symbol.dispose&&(K.prototype[Symbol.dispose]=K.prototype.free);function V(i,n){let r=a.acceptActive(i,n);if(r[1])throw X(r[0])}function ue(i,n,r){let s=a.admit(i,n,r);if(s[1])throw X(s[0])}function fe(i,n){let r=a.admitDocument(i,n);if(r[1])throw X(r[0])}function ne(i,n){let r=a.admitWalk(i,n);if(r[1])throw X(r[0])}function J(i,n){let r,s;try{let p=a.cedarSchema(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function R(i){let n=a.checkRequest(i);if(n[3])throw X(n[2]);return n[0]===0?void 0:n[1]}function z(i){let n,r;try{let d=a.contentHash(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,X(d[2]);return n=s,r=_,U(s,_)}finally{a.__wbindgen_free(n,r,1)}}function Re(i,n,r){let s,_;try{let w=a.diff(i,n,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,X(w[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function G(i,n){let r,s;try{let p=a.diffFirst(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function we(i,n,r){let s,_;try{let w=le(i,a.__wbindgen_malloc),h=S,L=a.effectiveSettings(w,h,n,r);var d=L[0],p=L[1];if(L[3])throw d=0,p=0,X(L[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function ye(){let i,n;try{let r=a.errorCodes();return i=r[0],n=r[1],U(r[0],r[1])}finally{a.__wbindgen_free(i,n,1)}}function re(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S,s=a.errorInfo(n,r),_;return s[0]!==0&&(_=U(s[0],s[1]),a.__wbindgen_free(s[0],s[1]*1,1)),_}function me(i,n,r){let s,_;try{let w,h,L,Z;try{w=st(i,a.__wbindgen_malloc),h=S,L=F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&(a.__externref_drop_slice(w,h),a.__wbindgen_free(w,h*4,4)),et}let ee=a.errorPage(w,h,n,L,Z);var d=ee[0],p=ee[1];if(ee[3])throw d=0,p=0,X(ee[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Be(i,n){let r,s;try{let p=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S,h=a.errorResponse(p,w,n);var _=h[0],d=h[1];if(h[3])throw _=0,d=0,X(h[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function I(i,n,r){let s,_;try{let w=a.handover(i,n,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,X(w[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Ke(i,n){let r,s;try{let p=a.inspect(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function Ie(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S;return a.isEnterable(n,r)!==0}function E(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S;return a.isHashName(n,r)!==0}function x(i){let n,r;try{let s=le(i,a.__wbindgen_malloc),_=S,d=a.kindFromContent(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function P(i){let n,r;try{let s=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=S,d=a.kindFromName(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function N(i,n){let r,s;try{let p=le(i,a.__wbindgen_malloc),w=S,h=a.listRoutes(p,w,n);var _=h[0],d=h[1];if(h[3])throw _=0,d=0,X(h[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function M(i){let n,r;try{let d=a.listing(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,X(d[2]);return n=s,r=_,U(s,_)}finally{a.__wbindgen_free(n,r,1)}}function Ue(i){let n,r;try{let s=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=S,d=a.masked(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function $(i,n){let r,s;try{let p,w,h,L;try{p=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S,h=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),L=S}catch(ee){throw h&&a.__wbindgen_free(h,L*1,1),p&&a.__wbindgen_free(p,w*1,1),ee}let Z=a.notFoundResponse(p,w,h,L);var _=Z[0],d=Z[1];if(Z[3])throw _=0,d=0,X(Z[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function oe(i,n){let r=a.pack(i,n);if(r[3])throw X(r[2]);var s=de(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function ie(i,n){let r,s;try{let p=a.publicIndex(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function W(i,n,r){let s,_;try{let w,h,L,Z;try{w=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S,L=F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&a.__wbindgen_free(w,h*1,1),et}let ee=a.rejectionResponse(w,h,n,L,Z);var d=ee[0],p=ee[1];if(ee[3])throw d=0,p=0,X(ee[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Rt(i){let n=a.requireNamedHash(i);if(n[1])throw X(n[0])}function It(i,n){let r=a.retained(i,n);if(r[3])throw X(r[2]);var s=de(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function A(i,n){let r=a.seal(i,n);if(r[3])throw X(r[2]);var s=se(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function Nt(i,n){let r,s,_,d;try{r=st(i,a.__wbindgen_malloc),s=S,_=sn(n,a.__wbindgen_malloc),d=S}catch(h){throw _&&a.__wbindgen_free(_,d*4,4),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),h}let p=a.sharedFiles(r,s,_,d);var w=de(p[0],p[1]).slice();return a.__wbindgen_free(p[0],p[1]*1,1),w}function vt(i){let n,r;try{let s=a.sizes(i);return n=s[0],r=s[1],U(s[0],s[1])}finally{a.__wbindgen_free(n,r,1)}}function l(i,n){let r,s,_,d;try{r=st(i,a.__wbindgen_malloc),s=S,_=st(n,a.__wbindgen_malloc),d=S}catch(h){throw _&&(a.__externref_drop_slice(_,d),a.__wbindgen_free(_,d*4,4)),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),h}let p=a.soleBuild(r,s,_,d),w;return p[0]!==0&&(w=U(p[0],p[1]),a.__wbindgen_free(p[0],p[1]*1,1)),w}function c(){a.start()}function f(i){let n=a.timedOut(i);if(n[1])throw X(n[0])}function m(i,n,r){let s=a.validate(i,n,r);if(s[3])throw X(s[2]);var _=se(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}function b(i,n,r){let s=le(n,a.__wbindgen_malloc),_=S,d=a.validateDocument(i,s,_,r);if(d[3])throw X(d[2]);var p=se(d[0],d[1]);return a.__wbindgen_free(d[0],d[1]*4,4),p}function B(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(n,r){return Error(U(n,r))},__wbg_Number_ff192a72a0dcdf6d:function(n){return Number(n)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(n,r){let s=r,_=typeof s=="bigint"?s:void 0;D().setBigInt64((n>>>0)+8,ae(_)?BigInt(0):_,!0),D().setInt32((n>>>0)+0,!ae(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(n){let r=n,s=typeof r=="boolean"?r:void 0;return ae(s)?16777215:s?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(n,r){let s=We(r),_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(n,r){return n in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(n){return typeof n=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(n){return typeof n=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(n){let r=n;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(n){return typeof n=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(n){return n===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(n,r){return n===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(n,r){return n==r},__wbg___wbindgen_number_get_934b640d0889af78:function(n,r){let s=r,_=typeof s=="number"?s:void 0;D().setFloat64((n>>>0)+8,ae(_)?0:_,!0),D().setInt32((n>>>0)+0,!ae(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(n,r){let s=r,_=typeof s=="string"?s:void 0;var d=ae(_)?0:F(_,a.__wbindgen_malloc,a.__wbindgen_realloc),p=S;D().setInt32((n>>>0)+4,p,!0),D().setInt32((n>>>0)+0,d,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(n,r){throw new Error(U(n,r))},__wbg_call_40b008ba32f73991:function(){return Mt(function(n,r){return n.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(n,r,s,_,d){let p=e.cedar(U(r,s),U(_,d));var w=ae(p)?0:F(p,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S;D().setInt32((n>>>0)+4,h,!0),D().setInt32((n>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let n=e.createHash();return ae(n)?0:Ne(n)},__wbg_digest_2b03ccf5ee9c394e:function(n,r){let s=r.digest(),_=le(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(n,r){let s=r.digests,_=le(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(n){return n.done},__wbg_entries_7bb1459bd9b5c2b9:function(n){return Object.entries(n)},__wbg_error_757e9472f8410341:function(n,r){let s,_;try{s=n,_=r,console.error(U(n,r))}finally{a.__wbindgen_free(s,_,1)}},__wbg_get_635eea311fa1a291:function(){return Mt(function(n,r){return Reflect.get(n,r)},arguments)},__wbg_get_d7176cfb76d71114:function(n,r){return n[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(n,r){return n[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(n,r){return n[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(n){let r;try{r=n instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(n){let r;try{r=n instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(n){let r;try{r=n instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(n){return Array.isArray(n)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(n){return Number.isSafeInteger(n)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(n,r){let s=r.joinedPaths(),_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(n){return n.length},__wbg_length_b03a0fabb109b1e9:function(n){return n.length},__wbg_message_43d8c8f1d543a349:function(n){return n.message},__wbg_misuse_e1726111292c5de4:function(n,r){return e.misuse(U(n,r))},__wbg_new_13de428334042d26:function(n){return new Uint8Array(n)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(n,r){return new Uint8Array(de(n,r))},__wbg_new_with_length_01b143a7e5dd5a3e:function(n){return new Uint8Array(n>>>0)},__wbg_next_178c1651c11432b3:function(n){return n.next},__wbg_next_af5ac6a08bb0a717:function(){return Mt(function(n){return n.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(n){return n.origin},__wbg_pathLengths_fd402b7693539e2c:function(n,r){let s=r.pathLengths(),_=sn(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(n,r,s){Uint8Array.prototype.set.call(de(n,r),s)},__wbg_read_a91acd5cf268ca2a:function(n,r,s){let _=r.read(s>>>0);var d=ae(_)?0:le(_,a.__wbindgen_malloc),p=S;D().setInt32((n>>>0)+4,p,!0),D().setInt32((n>>>0)+0,d,!0)},__wbg_rejected_da6034fc3898e312:function(n,r){var s=se(n,r);return a.__wbindgen_free(n,r*4,4),e.rejected(s)},__wbg_set_feb3714f475485ba:function(n,r,s){n.set(de(r,s))},__wbg_sha256_1b1a44c590bc2e30:function(n,r,s,_){return e.sha256(de(n,r),de(s,_))},__wbg_sizes_13ce88ac2858b93a:function(n,r){let s=r.sizes,_=sr(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(n,r){let s=r.stack,_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_subarray_58f388a9247ac0bb:function(n,r,s){return n.subarray(r>>>0,s>>>0)},__wbg_update_996d0c369eca123d:function(n,r,s){n.update(de(r,s))},__wbg_value_e0f328965e184931:function(n){return n.value},__wbindgen_generic_0000000000000001:function(n){return n},__wbindgen_generic_0000000000000002:function(n){return n},__wbindgen_generic_0000000000000003:function(n,r){return U(n,r)},__wbindgen_generic_0000000000000004:function(n){return BigInt.asUintN(64,n)},__wbindgen_init_externref_table:function(){let n=a.__wbindgen_externrefs;n.set(0,void 0),n.set(1024,void 0),n.set(1025,null),n.set(1026,!0),n.set(1027,!1)}}}}var k=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_hosttable_free(i,1)),H=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_publicindex_free(i,1)),Y=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_router_free(i,1)),he=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_tarstream_free(i,1));function Ne(i){let n=a.__externref_table_alloc();return a.__wbindgen_externrefs.set(n,i),n}function We(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,We).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let n=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(n)?.[1];if(r===void 0)return n;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function se(i,n){i=i>>>0;let r=D(),s=[];for(let _=i;_<i+4*n;_+=4)s.push(a.__wbindgen_externrefs.get(r.getUint32(_,!0)));return a.__externref_drop_slice(i,n),s}function de(i,n){return i=i>>>0,je().subarray(i/1,i/1+n)}var Ae=null;function D(){return(Ae===null||Ae.buffer.detached===!0||Ae.buffer.detached===void 0&&Ae.buffer!==a.memory.buffer)&&(Ae=new DataView(a.memory.buffer)),Ae}var Je=null;function or(){return(Je===null||Je.byteLength===0)&&(Je=new Float64Array(a.memory.buffer)),Je}function U(i,n){return i=i>>>0,cr(je().subarray(i,i+n))}var ze=null;function ir(){return(ze===null||ze.byteLength===0)&&(ze=new Uint32Array(a.memory.buffer)),ze}var Qe=null;function je(){return(Qe===null||Qe.byteLength===0)&&(Qe=new Uint8Array(a.memory.buffer)),Qe}function Mt(i,n){try{return i.apply(this,n)}catch(r){let s=Ne(r);a.__wbindgen_exn_store(s)}}function ae(i){return i==null}function sn(i,n){let r=n(i.length*4,4)>>>0;return ir().set(i,r/4),S=i.length,r}function le(i,n){let r=n(i.length*1,1)>>>0;return je().set(i,r/1),S=i.length,r}function sr(i,n){let r=n(i.length*8,8)>>>0;return or().set(i,r/8),S=i.length,r}function st(i,n){let r=n(i.length*4,4)>>>0;for(let s=0;s<i.length;s++){let _=Ne(i[s]);D().setUint32(r+4*s,_,!0)}return S=i.length,r}function F(i,n,r){if(r===void 0){let w=Ze.encode(i),h=n(w.length,1)>>>0;return je().subarray(h,h+w.length).set(w),S=w.length,h}let s=i.length,_=n(s,1)>>>0,d=je(),p=0;for(;p<s;p++){let w=i.charCodeAt(p);if(w>127)break;d[_+p]=w}if(p!==s){p!==0&&(i=i.slice(p)),_=r(_,s,s=p+i.length*3,1)>>>0;let w=je().subarray(_+p,_+s),h=Ze.encodeInto(i,w);p+=h.written,_=r(_,s,p,1)>>>0}return S=p,_}function X(i){let n=a.__wbindgen_externrefs.get(i);return a.__externref_table_dealloc(i),n}var at=new TextDecoder("utf-8",{ignoreBOM:!0});at.decode();var ar=2146435072,Pt=0;function cr(i){return Pt+=i.length,Pt>=ar&&(at=new TextDecoder("utf-8",{ignoreBOM:!0}),at.decode(),Pt=i.length),at.decode(i)}var Ze=new TextEncoder;"encodeInto"in Ze||(Ze.encodeInto=function(i,n){let r=Ze.encode(i);return n.set(r),{read:i.length,written:r.length}});var S=0,_r,fr,a;function ur(i,n){return fr=i,a=i.exports,_r=n,Ae=null,Je=null,ze=null,Qe=null,a.__wbindgen_start(),a}function dr(i){if(a!==void 0)return a;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let n=B();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,n);return ur(r,i)}return v(C)})();return t}var ge=class extends Error{name="RejectedError";report;constructor(t){let[o,...u]=t.violations,g=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${g}`:"the artifact was rejected"),this.report=t}},pe=class extends Error{name="EngineError"};var ft=e=>e instanceof Error?e.message:String(e);var Tr=48*1024*1024,xr=32,An=new WeakSet;function Ut(e){return An.add(e),e}var Le=class{#t;exports;#e;#n=!1;openStreams=0;constructor(t,o,u=Tr){this.#t=t,this.#e=u,this.exports=t.initSync({module:o})}get isFit(){return this.exports.memory.buffer.byteLength<=this.#e&&this.openStreams<xr&&!this.#n}call(t){if(this.#n)throw new pe("The engine instance that held this object has stopped; create it again.");try{return t(this.#t)}catch(o){throw o instanceof Error&&An.has(o)?o:(this.#n=!0,new pe(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(t){this.#n||this.call(()=>t.free())}},Ce=class{#t;#e;constructor(t){this.#t=t}get instance(){return this.#e?.isFit||(this.#e=this.#t()),this.#e}call(t){let{instance:o}=this;try{return o.call(u=>t(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#e?.isFit||(this.#e=void 0)}};var Pe={engine:{},cedar:{},preflight:{}},Rr=[0,97,115,109],Ir={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},nt=class extends pe{wasm;constructor(t){super(t==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=t}};function Nr(e,t){return t instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function En(e,t){let o=ft(t).replace(/\\.?\\s*$/,"");return new pe(`Could not load ${e}.wasm: ${o}. ${Nr(e,t)}`,{cause:t})}function Sn(e){let t=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return Rr.every((o,u)=>t[u]===o)}function Xt(e,t){if(WebAssembly.Module.exports(t).some(o=>o.name===Ir[e]))return t;throw new Error("a different wasm file was given")}function vr(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?te.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return te.readFile?.(e.startsWith("file:")?new URL(e):e)}function Mr(e,t){let{source:o}=Pe[e];try{if(o===void 0)return t.loadSync?.(e);let u=vr(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Xt(e,u);if(!Sn(u))throw new Error("the bytes are not wasm");return Xt(e,new WebAssembly.Module(u))}catch(u){throw En(e,u)}}async function Pr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let t=await e;if(!(t instanceof Response))throw new Error("the promise did not give a Response");return t}async function kr(e){let t=await Pr(e),o=t.url||"the server";if(!t.ok)throw new Error(`${o} answered ${t.status}`);let u=await t.arrayBuffer();if(!Sn(u))throw new Error(`${o} answered with ${t.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function On(e,t){let o=Pe[e];t!==void 0&&t!==o.source&&!o.module&&(Pe[e]={source:t})}function ut(e,t=te){let o=Pe[e],u=o.module??Mr(e,t);return u&&(o.module=u),u!==void 0}function rt(e){let t=ut(e)?Pe[e].module:void 0;if(!t)throw new nt(e);return t}async function xe(e,t=te){if(ut(e,t))return;let o=Pe[e];o.loading??=(async()=>{try{o.module=Xt(e,await kr(o.source??t.locate?.(e)??""))}catch(u){throw En(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Pe[e])throw u}o!==Pe[e]&&await xe(e,t)}function Lt([e="",t]){return{...JSON.parse(e),manifest:t===void 0?null:JSON.parse(t)}}function Tn({manifest:e,...t}){return[t,...e===null?[]:[e]].map(o=>JSON.stringify(o))}var xn=new Ce(()=>new Le(yn({}),rt("cedar"))),Ct,Br={rejected:e=>Ut(new ge(Lt(e))),misuse:e=>Ut(new TypeError(e)),sha256(e,t){return te.sha256?.(e,t,0),te.sha256!==void 0},createHash:()=>te.createHash?.(),cedar(e,t){let o=!1;try{return o=xn.instance.isFit,xn.call(u=>u[e](t))}catch(u){o||(Ct=u);return}}},Dt=()=>({...Br}),Ft=()=>new Ce(()=>new Le(hn(Dt()),rt("engine"))),Ur=Ft(),jo=Ft(),Wt=Ft();function jt(e){let t=()=>{let o=Ct;if(Ct=void 0,o)throw o};try{return e()}finally{t()}}async function dt(e){try{return e()}catch(t){if(!(t instanceof nt))throw t;return await xe(t.wasm),dt(e)}}function Q(e){return jt(()=>Ur.call(e))}function lt(e){return dt(()=>Q(e))}function Rn(e){return JSON.parse(Q(e))}var In=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];var Ht=new WeakMap,qe=class{};function Vt(e,t="deep"){let o=new qe;return Ht.set(o,{source:e,keep:t}),o}function Nn(e){return e instanceof qe?Ht.get(e)?.source:void 0}function vn(e){return Ht.get(e)?.keep==="all"}var De=e=>Se(e,"slice")&&typeof e.size=="number";async function pt(e){if(Se(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let t=new FileReader;return await new Promise((o,u)=>{t.onload=o,t.onerror=()=>u(t.error),t.readAsArrayBuffer(e)}),new Uint8Array(t.result)}var Xr=["a Blob, a string or a Uint8Array",e=>De(e)||Ve[1](e)],Lr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Fe=class{name;files;constructor(t,o){ce("name",t,Oe),ce("files",o,Lr),this.name=t,this.files=new Map(o);for(let[u,g]of this.files)ce("each path in files",u,Oe),ce(`files[${JSON.stringify(u)}]`,g,Xr)}};var mt=32,be=class{paths;sizes;origin;digests;contents;isAccepted=!1;constructor(t,o,u,g){this.paths=t,this.sizes=new Float64Array(o),this.contents=u,this.origin=g,this.digests=new Uint8Array(t.length*mt)}get totalBytes(){return this.sizes.reduce((t,o)=>t+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(t=>t.length))}read(t){return this.contents[t]}hash(t,o){return te.sha256?.(o,this.digests,t*mt),te.sha256!==void 0}hashAll(){return this.contents.forEach((t,o)=>{t&&this.hash(o,t)}),this}detach(){this.contents=this.contents.map((t,o)=>!t||this.hash(o,t)?void 0:new Uint8Array(t))}toMap(){let t=new Map;return this.paths.forEach((o,u)=>{let g=this.contents[u];g&&t.set(o,g)}),t}};function Yt(e,t){return e.isWellFormed()?!0:(t.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function gt(e,t="files"){if(e instanceof qe||e instanceof Fe){let y=e instanceof Fe?"a Folder":"an opened artifact";throw new TypeError(`${t} must be ${Te[0]}, not ${y}: \\`await unpack(\\u2026)\\` gives its files`)}ce(t,e,Te);let o={irregular:[]},u=[],g=[];for(let[y,T]of Ye(e)){if(typeof y!="string")throw ve(`each path in ${t}`,Oe[0],y);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ee(T))throw ve(`${t}[${JSON.stringify(y)}]`,"a string or a Uint8Array",T);if(!Yt(y,o))continue;u.push(y);let O=Me(T);g.push(O.buffer instanceof ArrayBuffer?O:new Uint8Array(O))}return new be(u,g.map(y=>y.length),g,o)}var bt={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Cr=["check","upload","load"],qt={contract:ct(...In)},Gt={...qt,expectedHash:Oe,stage:ct(...Cr),deep:tt,tier:_n,app:Oe,lock:Ve,moduleTrees:Te,...bt},$t={...Gt,unsealed:tt,recordExports:tt},Dr={keepFiles:tt,stage:Gt.stage,...bt};function ke(e){let{contract:t,stage:o,deep:u,expectedHash:g,tier:y,app:T,lock:O,moduleTrees:v={}}=Xe(e,Gt);return{contract:t,stage:o,deep:u,expectedHash:g,tier:y,app:T,lock:O===void 0?void 0:new Uint8Array(Me(O)),moduleTrees:Array.from(Ye(v),([C,j])=>{ce("each name in options.moduleTrees",C,Oe);let q=gt(j,`options.moduleTrees[${JSON.stringify(C)}]`);return q.detach(),{name:String(C),source:q}})}}function ot(e){let{unsealed:t,recordExports:o,...u}=Xe(e,$t);if(o&&!t)throw new TypeError("options.recordExports needs options.unsealed");return{...ke(u),unsealed:t,recordExports:o}}var wt=(e,t)=>t.unsealed===!0&&e.origin.sentBytes===void 0;function yt(e,t){return Q(o=>o.retained(e,t))}function it(e){return Q(t=>t.admit(e,e.paths.length,e.totalBytes)),e}var kn=e=>Se(e,"arrayBuffer")&&"bodyUsed"in e,Bn="bytes, a Blob, a stream, a Request or a Response";function Kt(e){return Ee(e)||kt(e)||De(e)||kn(e)||Se(e,"getReader")||Se(e,Symbol.asyncIterator)}function Un({done:e,value:t}){if(!e){if(!Ee(t))throw ve("each chunk of the stream","a Uint8Array",t);return t}}var Jt=()=>{};function Mn(e,t){let o=e.getReader();return{totalBytes:t,next:async()=>Un(await o.read()),cancel:u=>{o.cancel(u).catch(Jt)}}}function Fr(e){let t=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>Un(await t.next()),cancel(){Promise.resolve(t.return?.()).catch(Jt);let o=typeof Reflect.get(e,"method")=="string";Se(e,"destroy")&&!o&&e.destroy()}}}function Pn(e,t){let o=[t];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Jt}}function Wr(e,t){if("ok"in e&&!e.ok)throw new Error(`${t} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${t} has already been read`);return e.body??new Uint8Array}function ht(e,t){if(Ee(e))return Pn(e.length,()=>e);if(kt(e))return ht(new Uint8Array(e),t);if(kn(e))return ht(Wr(e,t),t);if(De(e)){let{size:o}=e;return Se(e,"stream")?Mn(e.stream(),o):Pn(o,()=>pt(e))}return"getReader"in e?Mn(e):Fr(e)}var jr=8*1024,mi=2*1024*1024,Hr=()=>globalThis.crypto?.subtle,Vr=e=>e>=jr&&e>=(te.otherThreadFromBytes?.()??0);function zt(e,t,o,{isKept:u,isOwn:g}){let y=Vr(o.length)&&!(u&&te.sha256)?Hr()?.digest("SHA-256",o):void 0,T=y!==void 0||e.hash(t,o);return e.contents[t]=T&&!u?void 0:g?o:new Uint8Array(o),y?.then(O=>e.digests.set(new Uint8Array(O),t*mt))}function Qt(e,t){let o=[];for(let u of[!1,!0])e.contents.forEach((g,y)=>{g&&t?.[y]!==0===u&&o.push(zt(e,y,g,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}function Yr(){return new Promise(e=>{if(typeof globalThis.setImmediate=="function")globalThis.setImmediate(e);else if(typeof globalThis.MessageChannel=="function"){let{port1:t,port2:o}=new globalThis.MessageChannel;t.onmessage=()=>e(t.close()),o.postMessage(null)}else setTimeout(e)})}var At=class{#t;#e=Date.now();#n;constructor(t){this.#t=t}yieldIfSpent(){if(!(Math.abs(Date.now()-this.#e)<this.#t))return this.#n??=Yr().then(()=>{this.#n=void 0,this.#e=Date.now()}),this.#n}};var yi=1024*1024;var Ge=class{#t;#e;#n;constructor(t,o,u=40){this.#n=new At(u),this.#t=t,this.#e={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(t){return this.#t.inTurn?.(t)??t()}advance(t,o){return this.#e.bytes+=t,this.#e.files+=o,this.#t.onProgress?.({...this.#e}),this.breathe()}breathe(){return this.#t.signal?.throwIfAborted(),this.#n.yieldIfSpent()?.then(()=>this.#t.signal?.throwIfAborted())}};var Xn={files:64,bytes:8*1024*1024};async function Ln({files:e,origin:t},o,u){let g=it(new be(e.map(({path:v})=>v),e.map(({size:v})=>v),[],t)),y=yt(g,o),T=new Ge(u,g.totalBytes),O=async(v,C)=>{let j=await v.read();return T.inTurn(()=>zt(g,C,j,{isKept:y[C]!==0,isOwn:!0}))};for(let v=0;v<e.length;){let C=[],j=0;for(let q of e.slice(v,v+Xn.files))if(C.push(O(q,v++)),j+=q.size,j>=Xn.bytes)break;await Promise.all(C),await T.advance(j,C.length)}return g}function Cn(e){let t=[],o=new Set;for(let T of e.files.keys()){let O=T.indexOf("/");O<0?t.push(T):o.add(T.slice(0,O))}let u=Q(T=>(T.admitWalk(t.length,o.size),T.soleBuild(t,[...o]))),g=u===void 0?"":`${u}/`,y={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,O]of e.files){let v=T.slice(g.length);if(!(!T.startsWith(g)||!Yt(v,y.origin)))if(De(O))y.files.push({path:v,size:O.size,read:()=>pt(O)});else{let C=Me(O);y.files.push({path:v,size:C.length,read:()=>new Uint8Array(C)})}}return y}var Dn=5,qr=20,Wn=0,Fn=()=>performance.now()-Wn,Et=class{#t;#e;#n;#o=0;#r;#i=()=>{};#s=()=>this.#i();constructor(t,o){this.#t=t,this.#e=o,t?.addEventListener("abort",this.#s);let u=()=>{this.#a(),this.#o>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,Dn):void 0}#a(){if(this.#r===void 0)return;let t=Fn()-this.#r;this.#r+=t,this.#o+=t>qr?Dn:t}check(){this.#t?.throwIfAborted(),this.#o>this.#e&&Q(t=>t.timedOut(this.#e))}count(t){let o=performance.now(),u=t(),g=performance.now()-o;return this.#o+=g,Wn+=g,u}async next(t){this.check();let o=await new Promise((u,g)=>{this.#i=u,this.count(t.next).then(u,g),this.#r=Fn()});return this.#a(),this.#r=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#t?.removeEventListener("abort",this.#s)}};var Gr=128*1024,$r=4*1024;async function jn(e,t,o,u){let g=Q(K=>K.checkRequest(t)),[y,T]=Wt.call((K,V)=>[V,new K.TarStream(t,o)]);y.openStreams++;let O=new Et(u.signal,u.timeoutMs??g??Number.POSITIVE_INFINITY),v=new Ge(u,e.totalBytes),C=[],j=u.inTurn?$r:Gr,q=K=>v.inTurn(()=>O.count(()=>y.call(K))),_e=!0;try{for(let R=await O.next(e);R;R=await O.next(e)){let z=0;do{let Re=R.subarray(z,z+j),G=await q(()=>T.push(Re));C.push(...G),z+=j,await v.advance(Re.length,G.length),O.check()}while(z<R.length)}_e=!1;let[K,V,...ue]=await q(()=>T.finish()),[fe,ne]=JSON.parse(K),J=[];for(let R of ue)J.push(...await q(()=>JSON.parse(new TextDecoder().decode(R))));return Object.assign(new be(J,fe,C,ne),{digests:V})}finally{O.stop(),_e&&y.release(T),y.openStreams--,Wt.retireIfUnfit()}}function Kr(e){return!Kt(e)&&Te[1](e)}async function Jr(e,t,o){return ut("engine")?await Qt(it(e),yt(e,t)):(await Promise.all([e.totalBytes<=104857600&&Qt(e,void 0),xe("engine")]),it(e)),o.signal?.throwIfAborted(),e}async function zr(e,t,o,u){try{return u.signal?.throwIfAborted(),await xe("engine"),await jn(e,t,o,u)}catch(g){throw e.cancel(g),g}}async function Zt(e,t,o,u={},g="input"){if(Kt(e))return zr(ht(e,g),t,o,u);if(u.signal?.throwIfAborted(),Kr(e))return Jr(gt(e,g),o,u);if(e instanceof Fe)return await xe("engine"),Ln(Cn(e),o,u);let y=Nn(e);if(!y)throw ve(g,`a file map, a tarball (${Bn}), a Folder or an opened artifact`,e);if(o==="all"&&!vn(e))throw new TypeError(`${g} has let go of its files: open it with { keepFiles: true }`);return y}function en(e,t,o){return Zt(e,ke({deep:!1}),"shallow",t,o)}function Qr([e,t]){let o=g=>(e?.[g]??0)+(t?.[g]??0),u=e?.totalBytes!==void 0&&t?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Zr={...qt,...bt};async function eo(e,t,o){if(e===null)return[await en(t,o,"next")];let{signal:u,onProgress:g}=o,[y,T]=[new AbortController,[]],O=(j,q,_e)=>{let K=ue=>{T[q]=ue,g?.(Qr(T))},V=u?AbortSignal.any([u,y.signal]):y.signal;return en(j,{...o,signal:V,onProgress:K},_e)},[v,C]=[O(e,0,"active"),O(t,1,"next")];return v.catch(j=>y.abort(j)),C.catch(()=>{}),[await v,await C]}async function Hn(e,t,o){let{contract:u,...g}=Xe(o,Zr),[[y,T],O]=[await eo(e,t,g),ke({contract:u})];return Rn(v=>T?v.diff(y,T,O):v.diffFirst(y,O))}function Vn(e){if(e instanceof ge)return e.message;throw e}function Yn(e){let t=e.catch(Vn);return t.catch(()=>{}),t}function qn(e,t){try{return e&&typeof e=="object"&&Q(o=>o.acceptActive(e,t)),e}catch(o){return Vn(o)}}var Gn={locate:()=>new URL("../preflight.wasm",void 0)};var $n={loadSync:e=>new WebAssembly.Module(_t(e,Gn.locate()))};function Kn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(l,c)=>{for(var f in c)o(l,f,{get:c[f],enumerable:!0})},O=(l,c,f,m)=>{if(c&&typeof c=="object"||typeof c=="function")for(let b of g(c))!y.call(l,b)&&b!==f&&o(l,b,{get:()=>c[b],enumerable:!(m=u(c,b))||m.enumerable});return l},v=l=>O(o({},"__esModule",{value:!0}),l),C={};T(C,{completeRefusal:()=>j,initSync:()=>vt,preflight:()=>q,start:()=>_e});function j(l,c){let f,m,b,B;try{f=P(l,A.__wbindgen_malloc,A.__wbindgen_realloc),m=W,b=x(c,A.__wbindgen_malloc),B=W}catch(Y){throw b&&(A.__externref_drop_slice(b,B),A.__wbindgen_free(b,B*4,4)),f&&A.__wbindgen_free(f,m*1,1),Y}let k=A.completeRefusal(f,m,b,B);if(k[3])throw N(k[2]);var H=fe(k[0],k[1]);return A.__wbindgen_free(k[0],k[1]*4,4),H}function q(l,c,f,m,b,B,k,H){let Y,he,Ne,We;try{Y=x(f,A.__wbindgen_malloc),he=W,Ne=P(b,A.__wbindgen_malloc,A.__wbindgen_realloc),We=W}catch(Ae){throw Ne&&A.__wbindgen_free(Ne,We*1,1),Y&&(A.__externref_drop_slice(Y,he),A.__wbindgen_free(Y,he*4,4)),Ae}let se=A.preflight(l,c,Y,he,m,Ne,We,B,I(k)?0:V(k),H);if(se[3])throw N(se[2]);var de=fe(se[0],se[1]);return A.__wbindgen_free(se[0],se[1]*4,4),de}function _e(){A.start()}function K(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(c,f){return Error(G(c,f))},__wbg_Number_ff192a72a0dcdf6d:function(c){return Number(c)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(c,f){let m=f,b=typeof m=="bigint"?m:void 0;R().setBigInt64((c>>>0)+8,I(b)?BigInt(0):b,!0),R().setInt32((c>>>0)+0,!I(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(c){let f=c,m=typeof f=="boolean"?f:void 0;return I(m)?16777215:m?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(c,f){let m=ue(f),b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(c,f){return c in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(c){return typeof c=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(c){return typeof c=="function"},__wbg___wbindgen_is_null_c22311b1cc228e3a:function(c){return c===null},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(c){let f=c;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(c){return typeof c=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(c){return c===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(c,f){return c===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(c,f){return c==f},__wbg___wbindgen_number_get_934b640d0889af78:function(c,f){let m=f,b=typeof m=="number"?m:void 0;R().setFloat64((c>>>0)+8,I(b)?0:b,!0),R().setInt32((c>>>0)+0,!I(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(c,f){let m=f,b=typeof m=="string"?m:void 0;var B=I(b)?0:P(b,A.__wbindgen_malloc,A.__wbindgen_realloc),k=W;R().setInt32((c>>>0)+4,k,!0),R().setInt32((c>>>0)+0,B,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(c,f){throw new Error(G(c,f))},__wbg_call_40b008ba32f73991:function(){return Be(function(c,f){return c.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(c,f,m,b,B){let k=e.cedar(G(f,m),G(b,B));var H=I(k)?0:P(k,A.__wbindgen_malloc,A.__wbindgen_realloc),Y=W;R().setInt32((c>>>0)+4,Y,!0),R().setInt32((c>>>0)+0,H,!0)},__wbg_charge_f00e2f1c333286b2:function(c,f){c.charge(f)},__wbg_createHash_2829fdb5e36012c4:function(){let c=e.createHash();return I(c)?0:V(c)},__wbg_digest_2b03ccf5ee9c394e:function(c,f){let m=f.digest(),b=Ie(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(c,f){let m=f.digests,b=Ie(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(c){return c.done},__wbg_entries_7bb1459bd9b5c2b9:function(c){return Object.entries(c)},__wbg_error_757e9472f8410341:function(c,f){let m,b;try{m=c,b=f,console.error(G(c,f))}finally{A.__wbindgen_free(m,b,1)}},__wbg_get_08b66f018b81e3b7:function(c,f,m,b,B,k){let H=f.get(G(m,b),G(B,k));var Y=I(H)?0:Ie(H,A.__wbindgen_malloc),he=W;R().setInt32((c>>>0)+4,he,!0),R().setInt32((c>>>0)+0,Y,!0)},__wbg_get_635eea311fa1a291:function(){return Be(function(c,f){return Reflect.get(c,f)},arguments)},__wbg_get_d7176cfb76d71114:function(c,f){return c[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(c,f){return c[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(c,f){return c[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(c){let f;try{f=c instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(c){let f;try{f=c instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(c){return Array.isArray(c)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(c){return Number.isSafeInteger(c)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(c,f){let m=f.joinedPaths(),b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(c){return c.length},__wbg_length_b03a0fabb109b1e9:function(c){return c.length},__wbg_limitMemory_db23fb93a3f2cd89:function(c,f){c.limitMemory(f)},__wbg_message_43d8c8f1d543a349:function(c){return c.message},__wbg_misuse_e1726111292c5de4:function(c,f){return e.misuse(G(c,f))},__wbg_new_13de428334042d26:function(c){return new Uint8Array(c)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(c){return c.next},__wbg_next_af5ac6a08bb0a717:function(){return Be(function(c){return c.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(c){return c.origin},__wbg_pathLengths_fd402b7693539e2c:function(c,f){let m=f.pathLengths(),b=Ke(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(c,f,m){Uint8Array.prototype.set.call(ne(c,f),m)},__wbg_read_a91acd5cf268ca2a:function(c,f,m){let b=f.read(m>>>0);var B=I(b)?0:Ie(b,A.__wbindgen_malloc),k=W;R().setInt32((c>>>0)+4,k,!0),R().setInt32((c>>>0)+0,B,!0)},__wbg_refuel_9cf3243bc588f147:function(){e.refuel()},__wbg_rejected_da6034fc3898e312:function(c,f){var m=fe(c,f);return A.__wbindgen_free(c,f*4,4),e.rejected(m)},__wbg_sha256_1b1a44c590bc2e30:function(c,f,m,b){return e.sha256(ne(c,f),ne(m,b))},__wbg_sizes_13ce88ac2858b93a:function(c,f){let m=f.sizes,b=E(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(c,f){let m=f.stack,b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_ticks_cc3a18924af99957:function(c){return c.ticks()},__wbg_update_996d0c369eca123d:function(c,f,m){c.update(ne(f,m))},__wbg_value_e0f328965e184931:function(c){return c.value},__wbg_watch_b05ecb3e83fcd725:function(c,f,m){c.watch(f===9007199254740991?void 0:f,m)},__wbindgen_generic_0000000000000001:function(c){return c},__wbindgen_generic_0000000000000002:function(c,f){return G(c,f)},__wbindgen_generic_0000000000000003:function(c){return BigInt.asUintN(64,c)},__wbindgen_init_externref_table:function(){let c=A.__wbindgen_externrefs;c.set(0,void 0),c.set(1024,void 0),c.set(1025,null),c.set(1026,!0),c.set(1027,!1)}}}}function V(l){let c=A.__externref_table_alloc();return A.__wbindgen_externrefs.set(c,l),c}function ue(l){switch(typeof l){case"number":case"boolean":case"undefined":return`${l}`;case"string":return JSON.stringify(l);case"bigint":return`${l}n`;case"symbol":return l.description!==void 0?`Symbol(${l.description})`:"Symbol";case"function":return typeof l.name=="string"&&l.name!==""?`Function(${l.name})`:"Function";case"object":{if(l===null)return"null";if(Array.isArray(l))return"["+Array.from(l,ue).join(", ")+"]";if(l instanceof Error)return`${l.name}: ${l.message}\n${l.stack}`;let c=toString.call(l),f=/\\[object ([^\\]]+)\\]/.exec(c)?.[1];if(f===void 0)return c;if(f==="Object")try{return"Object("+JSON.stringify(l)+")"}catch{return"Object"}return f}}}function fe(l,c){l=l>>>0;let f=R(),m=[];for(let b=l;b<l+4*c;b+=4)m.push(A.__wbindgen_externrefs.get(f.getUint32(b,!0)));return A.__externref_drop_slice(l,c),m}function ne(l,c){return l=l>>>0,me().subarray(l/1,l/1+c)}var J=null;function R(){return(J===null||J.buffer.detached===!0||J.buffer.detached===void 0&&J.buffer!==A.memory.buffer)&&(J=new DataView(A.memory.buffer)),J}var z=null;function Re(){return(z===null||z.byteLength===0)&&(z=new Float64Array(A.memory.buffer)),z}function G(l,c){return l=l>>>0,oe(me().subarray(l,l+c))}var we=null;function ye(){return(we===null||we.byteLength===0)&&(we=new Uint32Array(A.memory.buffer)),we}var re=null;function me(){return(re===null||re.byteLength===0)&&(re=new Uint8Array(A.memory.buffer)),re}function Be(l,c){try{return l.apply(this,c)}catch(f){let m=V(f);A.__wbindgen_exn_store(m)}}function I(l){return l==null}function Ke(l,c){let f=c(l.length*4,4)>>>0;return ye().set(l,f/4),W=l.length,f}function Ie(l,c){let f=c(l.length*1,1)>>>0;return me().set(l,f/1),W=l.length,f}function E(l,c){let f=c(l.length*8,8)>>>0;return Re().set(l,f/8),W=l.length,f}function x(l,c){let f=c(l.length*4,4)>>>0;for(let m=0;m<l.length;m++){let b=V(l[m]);R().setUint32(f+4*m,b,!0)}return W=l.length,f}function P(l,c,f){if(f===void 0){let H=ie.encode(l),Y=c(H.length,1)>>>0;return me().subarray(Y,Y+H.length).set(H),W=H.length,Y}let m=l.length,b=c(m,1)>>>0,B=me(),k=0;for(;k<m;k++){let H=l.charCodeAt(k);if(H>127)break;B[b+k]=H}if(k!==m){k!==0&&(l=l.slice(k)),b=f(b,m,m=k+l.length*3,1)>>>0;let H=me().subarray(b+k,b+m),Y=ie.encodeInto(l,H);k+=Y.written,b=f(b,m,k,1)>>>0}return W=k,b}function N(l){let c=A.__wbindgen_externrefs.get(l);return A.__externref_table_dealloc(l),c}var M=new TextDecoder("utf-8",{ignoreBOM:!0});M.decode();var Ue=2146435072,$=0;function oe(l){return $+=l.length,$>=Ue&&(M=new TextDecoder("utf-8",{ignoreBOM:!0}),M.decode(),$=l.length),M.decode(l)}var ie=new TextEncoder;"encodeInto"in ie||(ie.encodeInto=function(l,c){let f=ie.encode(l);return c.set(f),{read:l.length,written:f.length}});var W=0,Rt,It,A;function Nt(l,c){return It=l,A=l.exports,Rt=c,J=null,z=null,we=null,re=null,A.__wbindgen_start(),A}function vt(l){if(A!==void 0)return A;l!==void 0&&(Object.getPrototypeOf(l)===Object.prototype?{module:l}=l:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let c=K();l instanceof WebAssembly.Module||(l=new WebAssembly.Module(l));let f=new WebAssembly.Instance(l,c);return Nt(f,l)}return v(C)})();return t}var Jn=1e5,St=class extends Error{},Ot=class{stops=[];memoryBytes=0;#t;#e;#n=0;#o=Number.POSITIVE_INFINITY;#r=0;#i;#s=Number.POSITIVE_INFINITY;constructor(t=()=>!1){this.#t=t}beginAttempt(t){let o=this.ticks();this.#e=t,this.#n=t.memory.buffer.byteLength,this.watch(void 0,Number.POSITIVE_INFINITY),this.#a(o)}noteStop(t){return this.#i===void 0||this.#t()?!1:(this.stops.push({step:this.#i,cause:t instanceof St?"ticks":"space"}),this.memoryBytes+=Math.min(this.#c(),this.#o),this.charge(5e5),!0)}ticks(){return this.#r-(this.#e?.getFuel()??0)}charge(t){this.#r+=t}watch(t,o){this.#i=t,this.#s=o}limitMemory(t){this.#o=t}refuel(){let t=this.ticks();if(this.#t())throw new Error("the call was aborted");if(t>this.#s)throw new St;if(this.#i!==void 0&&this.#c()>this.#o)throw new RangeError("out of memory");this.#a(t)}#a(t){this.#r=t+Jn,this.#e?.setFuel(Jn)}#c(){return(this.#e?.memory.buffer.byteLength??0)-this.#n}};var Tt;function to(){let e=Dt(),o=Kn({...e,cedar:(u,g)=>{let y=Tt?.cedarAnswers;return y?.has(g)||y?.set(g,e.cedar(u,g)),y?.get(g)},refuel:()=>Tt?.meter.refuel()});return new Le(o,rt("preflight"),251658240)}var no=new Ce(to),zn=()=>xe("preflight",$n);function ro(e,t){Tt={meter:t,cedarAnswers:new Map};try{for(;;)try{return no.call((o,u)=>(t.beginAttempt(u.exports),e(o,t)))}catch(o){if(!(o instanceof pe&&t.noteStop(o.cause)))throw o}}finally{Tt=void 0}}function tn(e,t){return dt(()=>jt(()=>ro(e,new Ot(t))))}function nn(e){if(e instanceof ge)return e.report;throw e}function rn(e,t){let o=e.origin.sentBytes??e.totalBytes;t?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),t?.signal?.throwIfAborted()}var oo=(e,t)=>o=>o.validate(e,t,wt(e,t));async function Qn(e,t,o){let u=await e.catch(nn);return Q(g=>g.checkRequest(t)),"ok"in u?[JSON.stringify(u)]:(rn(u,o),lt(oo(u,t)))}var io={...$t,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(t=>typeof t=="string")],active:["an artifact in any form, or null",e=>typeof e=="object"],database:["a Uint8Array",Ee],sourceMaps:Te};function so(e){let t=new Map(Ye(e));for(let[o,u]of t)ce(`options.sourceMaps[${JSON.stringify(o)}]`,u,Ve);return{get(o){let u=t.get(o);return u===void 0?void 0:Me(u)}}}function Zn(e,t){let{allow:o=[],active:u,database:g,sourceMaps:y={},...T}=Xe(e,io),O=ot(T),v={...t??T,onProgress:void 0};return{...O,allow:[...o],sourceMaps:so(y),active:u&&Yn(Zt(u,ke({}),"deep",v,"options.active")),database:g}}async function er(e,t,o){let[u,g]=await Promise.all([e.catch(nn),t.active,zn()]);if(Q(O=>O.checkRequest(t)),"ok"in u)return tn(O=>O.completeRefusal(JSON.stringify(u),t.allow));rn(u,o);let y=await lt(O=>O.handover(u,t,wt(u,t))),T=qn(g,t);return o?.signal?.throwIfAborted(),tn((O,v)=>O.preflight(u,t,t.allow,t.sourceMaps,y,T,t.database,v),o?.isAborted)}var ao=256*1024;function xt(e,t=!1){let[o="",u=""]=e;return u.length<=ao?{report:{parts:e},isThrown:t}:{report:{parts:[o],longManifest:new TextEncoder().encode(u)},isThrown:t}}function tr(e){return e instanceof ge?xt(Tn(e.report),!0):e instanceof TypeError?{misuse:e.message}:{failure:ft(e)}}var nr=e=>"report"in e&&e.report.longManifest?[e.report.longManifest.buffer]:[];function rr({spans:e,bytes:t,...o}){let u=e.map(g=>g&&t.subarray(...g));return Object.assign(new be(o.paths,o.sizes,u,o.origin),o)}var co={validate:async({options:e},t)=>xt(await Qn(Promise.resolve(t),ot(e))),async preflight({options:e,abortFlag:t,active:o,database:u},g,y){let T={...Zn(e),active:y??o,database:u},O=()=>Atomics.load(t,0)!==0;return xt(await er(Promise.resolve(g),T,{isAborted:O}))},diff:async({options:e},t,o)=>({result:await Hn(o?Vt(o):null,Vt(t),e)})};async function _o(e){for(let[u,g]of e.modules)On(u,g);let[t,o]=e.inputs.map(rr).reverse();return co[e.operation](e,t,o)}function fo(){if(process.platform==="linux")try{(0,$e.setPriority)(Math.max((0,$e.getPriority)(),$e.constants.priority.PRIORITY_BELOW_NORMAL))}catch{}}fo();on.parentPort?.on("message",async e=>{let t=await _o(e).catch(tr);on.parentPort?.postMessage(t,nr(t))});\n', { eval: true, execArgv: [], env: {} });
  #onAnswer = () => {
  };
  #abortFlag = new Int32Array(new SharedArrayBuffer(4));
  #isAlive = true;
  /** Settles too for a thread that ends before it has started. */
  started;
  ended;
  constructor() {
    const die = (cause) => {
      this.#isAlive = false;
      this.#onAnswer({ failure: `The pool's thread stopped before it had a result: ${cause}` });
    };
    this.#worker.on("message", (answer) => this.#onAnswer(answer));
    this.#worker.on("messageerror", (error) => this.#onAnswer({ failure: String(error) }));
    this.#worker.on("error", (error) => die(String(error)));
    this.#worker.on("exit", (code2) => die(`exit code ${code2}`));
    this.ended = new Promise((resolve2) => this.#worker.once("exit", resolve2));
    this.started = Promise.race([this.ended, new Promise((resolve2) => this.#worker.once("online", resolve2))]);
  }
  get isAlive() {
    return this.#isAlive;
  }
  /** The signal ends the thread. */
  async run(job, signal) {
    if (!this.#isAlive) throw new EngineError("The pool's thread stopped before it was given its work.");
    this.#worker.ref();
    return abortable(
      signal,
      () => this.end(),
      (resolve2) => {
        this.#onAnswer = resolve2;
        this.#worker.postMessage(
          { ...job, abortFlag: this.#abortFlag },
          job.inputs.map(({ bytes }) => bytes.buffer)
        );
      }
    );
  }
  /** Lets the process end, and the last answer be collected. */
  rest() {
    this.#onAnswer = () => {
    };
    this.#worker.unref();
  }
  end() {
    this.#isAlive = false;
    Atomics.store(this.#abortFlag, 0, 1);
    this.#worker.ref();
    this.#worker.terminate();
    return this.ended;
  }
};
var Threads = class {
  #all = /* @__PURE__ */ new Set();
  #idle = [];
  #waiting = /* @__PURE__ */ new Set();
  #vacancies;
  /** How many more stopped threads may be replaced before they have exited. */
  #spares;
  constructor(count) {
    this.#vacancies = count;
    this.#spares = count;
  }
  async borrow(signal, use) {
    await this.#occupy(signal);
    let thread;
    try {
      thread = this.#take();
      return await use(thread);
    } finally {
      if (thread?.isAlive === false) this.#replace(thread);
      else this.#vacate(thread);
    }
  }
  close() {
    return Promise.all(Array.from(this.#all, (thread) => thread.end()));
  }
  #occupy(signal) {
    let admit2 = () => {
    };
    return abortable(
      signal,
      // One that was admitted already has its promise resolved, and gives the place back like any other.
      () => this.#waiting.delete(admit2),
      (resolve2) => {
        admit2 = resolve2;
        this.#waiting.add(admit2);
        this.#admitNext();
      }
    );
  }
  /**
   * Under Bun a stopped thread keeps running until the contract's rules end, since they have no meter. It is replaced
   * at once all the same, unless so many stopped threads are still running that they would crowd out the others.
   */
  #replace(stopped) {
    if (this.#spares === 0) {
      stopped.ended.then(() => this.#vacate());
      return;
    }
    this.#spares--;
    stopped.ended.then(() => this.#spares++);
    this.#vacate();
  }
  #vacate(thread) {
    thread?.rest();
    if (thread) this.#idle.push(thread);
    this.#vacancies++;
    this.#admitNext();
  }
  #admitNext() {
    const [admit2] = this.#waiting;
    if (!admit2 || this.#vacancies === 0) return;
    this.#vacancies--;
    this.#waiting.delete(admit2);
    admit2();
  }
  #take() {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) if (idle.isAlive) return idle;
    const thread = new Thread();
    this.#all.add(thread);
    thread.ended.then(() => this.#all.delete(thread));
    return thread;
  }
};

// js/pool/create.ts
var POOL_OPTIONS = {
  threads: aWholeNumber(1, 1024),
  maxQueue: aWholeNumber(0, 2 ** 32 - 1),
  deadlineMs: aWholeNumber(1, MAX_TIMER_MS)
};
function createPool(poolOptions) {
  const settings = checkOptions(poolOptions, POOL_OPTIONS);
  const { threads: count = Math.min((0, import_node_os2.availableParallelism)(), 4), maxQueue = 256, deadlineMs } = settings;
  const threads = new Threads(count);
  const calls = new Calls(count + maxQueue, deadlineMs);
  function accept(options, known, work) {
    const checked = checkOptions(options, known);
    return calls.run(checked.signal, (stop) => work(new Task(threads, stop, checked, Object.keys(known))));
  }
  return {
    validate: async (input, options) => accept(options, VALIDATE_OPTIONS, (task) => {
      const request = toValidateRequest(options);
      const reading = read(input, request, keepFor(request), task.reading);
      return task.report("validate", reading, () => validateSource(reading, request));
    }),
    preflight: async (input, options) => accept(options, PREFLIGHT_OPTIONS, (task) => {
      const request = toPreflightRequest(options, task.reading);
      const reading = read(input, request, "preflight", task.reading);
      return task.report("preflight", reading, () => preflightSource(reading, request), request);
    }),
    diff: async (active, next, options) => accept(options, DIFF_OPTIONS, async (task) => task.perform("diff", await readSides(active, next, task.reading))),
    open: async (input, options) => accept(
      options,
      OPEN_OPTIONS,
      (task) => openWith(options, (request, keep) => read(input, request, keep, task.reading))
    ),
    async close() {
      await calls.drain();
      await threads.close();
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  index,
  node,
  pool,
  preflight
});
