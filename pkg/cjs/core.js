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
      initSync: () => initSync,
      inspect: () => inspect2,
      isEnterable: () => isEnterable,
      isHashName: () => isHashName,
      kindFromContent: () => kindFromContent,
      kindFromName: () => kindFromName,
      listRoutes: () => listRoutes,
      listing: () => listing2,
      notFoundResponse: () => notFoundResponse2,
      pack: () => pack2,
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
       * @param {boolean} keep_all
       * @param {boolean} for_preflight
       */
      constructor(request, keep_all, for_preflight) {
        const ret = wasm.tarstream_new(request, keep_all, for_preflight);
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
    function retained2(source, deep, for_preflight) {
      const ret = wasm.retained(source, deep, for_preflight);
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
    text: "Each change feed and `ownership` table is created by its owner's migrations. A feed's table has the owner's prefix, and its topic's `{column}` placeholders name columns of it.\n\n## Why\n\nA feed on a table or column that does not exist never publishes.\n\n## Faults\n\n- `table-of-other-owner`: a feed's table is outside the owner's prefix.\n- `bad-topic`: not segments of letters, digits, `_ . -` and placeholders, joined by `:`.\n- `table-missing`: no migration creates the table. A warning if only an entity names it.\n- `column-missing`: a placeholder names no column. A warning at the `load` stage, and for the columns of `ownership` and `entities`.\n- `column-case` (warning): an entity's attribute matches a column only in another letter case, such as `packedAt`. The platform then types it as a string.\n- `table-dropped` (warning): the table is created, but gone at the end.\n- `sql-not-read`, `not-utf8` (warning): a statement or file could not be read.\n\n## Notes\n\n- Migrations are read in order as SQLite would: any quoting, `main.`, renames, added and dropped columns. Comments and strings create nothing.\n- What unreadable SQL or `AS SELECT` leaves unknown is listed as skipped, not refused.\n- At the `load` stage and without the deep checks, an owner's SQL is read only if the manifest names one of its tables."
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
    text: "Every name in a tarball is UTF-8 and follows the path rules of V1.\n\n## Why\n\nA name such as `../x` would be unpacked outside the artifact's folder.\n\n## Faults\n\n- `path-empty`, `path-absolute`: no name, or a leading `/`.\n- `path-segment`: an empty, `.` or `..` segment.\n- `path-character`: a backslash, colon or control character.\n- `path-too-long`, `path-too-deep`: over 512 bytes or 32 segments.\n- `path-not-utf8`, `path-not-nfc`: not UTF-8, or not in Unicode NFC.\n\n## Notes\n\n- One leading `./` and a folder's trailing `/` are dropped first, so `tar -C <folder> .` is fine.\n- A long name may come as a ustar prefix, a GNU long name or a pax `path`.\n- An unwrapped top-level folder does not count towards the length or the depth."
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
    text: "No text file that the control plane scans holds a secret. It scans `public/`, `migrations/` and `templates/` for files that end in `.js`, `.jsx`, `.ts` or `.tsx` (after a `c` or an `m` too), `.json`, `.htm`, `.html`, `.css`, `.svg`, `.xml`, `.txt`, `.md`, `.sql`, `.yml`, `.yaml`, `.toml`, `.ini`, `.cfg`, `.conf`, `.env`, `.csv`, `.map` or `.webmanifest`, and refuses the upload for each one that it finds.\n\n## Why\n\nEveryone can read `public/`, and every past deployment is kept. Revoke a key that got this far, and read its successor from the secrets API.\n\n## Faults\n\nIn code, in `.jinja` templates and in the manifest, which the control plane does not scan, the first eight are warnings.\n\n- `private-key`: the first line of a PEM private key. The warning needs the key to follow.\n- `aws-access-key`: `AKIA` or `ASIA` and 16 capitals or digits.\n- `github-token`: `ghp_`, `gho_`, `ghu_`, `ghs_`, `ghr_` or `github_pat_` and the token.\n- `stripe-live-key`: `sk_live_` or `rk_live_` and the key.\n- `slack-token`: `xoxb-` or one of its kin, and the token.\n- `slack-webhook`: the whole URL of a Slack webhook.\n- `google-api-key`: `AIza` and 35 characters.\n- `jwt-alg-none`: a JSON Web Token whose `alg` is `none`.\n- `secret-assignment`: a string of 16 to 256 characters that looks random, assigned to a name with a word such as `secret`, `token`, `key` or `password` and none such as `public`, `id` or `url`. Hex digits, UUIDs, URLs and paths do not count, nor does a line that has a finding already.\n- `public-source-map` (warning): a source map under `public/`.\n- `not-checked` (warning): the engine stopped during the scan.\n\n## Notes\n\n- To vouch for a line, put `renox-allow-secret: <reason>` on it, or at the start of a comment on the line above. The reason is required. `allow` does not apply to this rule.\n- Not scanned: a file that H1 refuses, a file with a NUL byte (so one saved as UTF-16), `public/manifest.json` and `migrations/checksums.json`.\n- A preflight report shows only the start that all keys of a kind share. The rest is masked wherever it would appear, in other findings and in `manifest` too."
  },
  {
    rule: "P1",
    title: "Code",
    summary: "Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported.",
    text: 'Every module that an entry reaches parses, has no early error, and links: each specifier resolves as the worker resolves it, and each imported name is exported.\n\n## Why\n\nThe worker parses no chunk and resolves no import before it evaluates a module. For a lazy entry that is at the first request, which then answers 500.\n\n## Faults\n\n- `code-syntax`: a syntax error or an early error, such as TypeScript, a merge marker or a name declared twice. Imported JSON must parse too.\n- `code-not-utf8`: the module is in another encoding.\n- `import-missing`: no `.js`, `.mjs` or `.json` file has exactly that path.\n- `import-refused`: a package, a URL, a query, or a `node:` or `renox:` module that the worker lacks. A warning in a module that only `import()` reaches.\n- `import-attribute`: JSON without `with { type: "json" }`, or JavaScript with a type.\n- `export-missing`, `export-ambiguous`: the module does not export the name, or gets it from two `export *`.\n- `module-not-installed`: a name from `renox:modules` is not in `modules`.\n- `module-name-unusable`: `renox:modules` is imported, and a module is named `m` or by a reserved word.\n- `commonjs`: the top level uses `require`, `module`, `exports`, `__dirname` or `__filename`.\n- `fetch-before-request`: an eager module awaits `fetch` at its top level.\n- `module-not-url`: an eszip stores a module without `file:///`.\n- `dynamic-import-fails` (warning): a literal `import()` would be rejected.\n- `fetch-not-allowed` (warning): the network list does not allow the literal host of a `fetch`.\n- `star-in-entry`, `lazy-in-bundle` (warnings): the contract allows `export *` in an entry and lazy entries in an eszip, but the worker refuses both.\n- `not-checked` (warning): the module is past a limit, or the parser stopped on it.\n\n## Notes\n\n- No code is run. Nothing is said of a computed specifier or URL, of the names that a `node:` module exports, or of a file that no entry reaches.\n- A fault that many modules share is reported once, in the one that is evaluated first. A missing folder is one fault.\n- A fault strikes at activation if an eager entry or the probed route imports the module, and otherwise at a request.'
  },
  {
    rule: "P2",
    title: "Wiring",
    summary: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.",
    text: "The manifest agrees with the code, the policies and the public files: what a module exports is on its route, what a route calls is in its module, and some policy can permit each guard and tool.\n\n## Why\n\nThe worker believes the manifest. A guard that is only in the code protects nothing, and an action that is only on the route fails the whole page.\n\n## Faults\n\n- `guard-not-on-route`: the module exports `guard`, and a route of it has none.\n- `action-missing`: the route lists an action that a literal `actions` object lacks.\n- `handler-missing`: without `entries`, the module lacks an export that a route or a service needs.\n- `handler-type`: a handler is a literal of the wrong type, a tool has no `run`, or a hook no `handle`.\n- `hook-not-permitted`: a module fills a hook that is not in its `permissions.hooks`.\n- `hooks-differ`: the keys of a lazy entry's `hooks` or `on` are not the recorded ones.\n- `export-unused`, `action-unlisted` (warnings): no route uses `load`, `actions`, a method's handler or one of the actions.\n- `action-never-permitted` (warning): no policy can permit the action of a guard or a tool, or one always forbids it.\n- `role-typo` (warning): a policy names a role that is one slip from a key of `default_roles`.\n- `webhook-secret-missing` (warning): `WEBHOOK_<PROVIDER>_SECRET`, or `WEBHOOK_SECRET` for `generic`, is not declared.\n- `route-hidden` (warning): a public file without an extension is at a URL of a route with parameters.\n- `reserved-path-hidden` (warning): a public file is at a path of the platform, such as `/mcp` or `/_img/`.\n- `not-checked` (warning): the policies are past a limit.\n\n## Notes\n\n- No code is run. A value is known only if it is a literal that nothing else mentions, so a call, a spread or a later assignment silences these checks.\n- `default_roles` grants nothing by itself: only a policy does. Conditions on the principal, the context and attributes count as possible.\n- A tool, and a guard without a resource, are checked with the action as the resource. `resource is Renox::Global` never holds.\n- A public file at the very path of a route is V12's `route-shadowed`."
  },
  {
    rule: "P3",
    title: "Templates that render",
    summary: "Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.",
    text: 'Each template compiles with minijinja as the worker builds it, and what it calls, includes and links to exists. The translation catalogs load.\n\n## Why\n\nThe worker compiles every template at activation, used or not. It looks a filter, a test or a function up only when a page runs it, so a typo in a rare branch is a 500 for whoever takes that branch first. Every branch is checked here.\n\n## Faults\n\n- `template-syntax`: the template does not compile. The worker\'s minijinja has no `macro`, `call`, `break` or `continue`.\n- `unknown-filter`, `unknown-test`: the worker has 22 filters and 21 tests, far fewer than Jinja.\n- `unknown-function`: a function other than `can`, `loop` and `super`, or a method other than `loop.cycle` and `loop.changed`.\n- `bad-arguments`: too many or too few, a currency code that is not three capitals, or `money` or `number` on a literal string.\n- `unknown-target`: `extends`, `include` or `import` names no listed template. A name is the whole id, with no extension.\n- `extends-twice`: a template has a second `extends` outside any condition.\n- `template-cycle`: templates extend or include each other.\n- `template-too-deep`: a chain has more than 8 steps, or 4 from the error or 404 page.\n- `fragment-not-block`: a page\'s fragment is no block of the page or its layouts.\n- `unknown-block`: `super()` or `self.name()` has no block to render, or a page lacks a block that its layout requires.\n- `output-too-large`: the fixed text alone is over 4 MiB, or 64 KiB for the error or 404 page.\n- `unknown-action`: `can` names an action that nobody declares. A warning where the worker does not look, since the check then only never passes.\n- `catalog-name`: a `.json` file in `code/i18n/` or a module\'s `i18n/` is not named by a locale such as `en`, `ar-AE` or `ar-u-nu-latn`.\n- `catalog-invalid`: it is over 1 MiB, is not JSON in UTF-8 without a BOM, or holds anything but strings and objects outside `_meta`.\n- `url-blocked` (warning): the Content Security Policy forbids the URL of a script, stylesheet, image, font, frame or form.\n- `asset-missing` (warning): neither `public/`, a route nor the platform answers the path of a script, stylesheet, image or font.\n- `unknown-date-style` (warning): the styles of `date` are `short`, `medium`, `long`, `datetime` and `time`.\n- `date-in-utc` (warning): a template uses `date`, which shows UTC unless `app.timezone` is a zone of the Gulf. For a zone that is UTC in winter, only a time of day counts.\n- `slot-not-compiled` (warning): a literal `<r-slot>`, which only the platform\'s build expands.\n- `module-error-page` (warning): a module\'s error or 404 page serves the whole app, which has none.\n- `not-checked` (warning): the template is past a limit, or the parser stopped on it.\n\n## Example\n\nRefused, as the worker has no `replace`:\n\n```text\n{% if sale %}{{ title | replace("-", " ") | upper }}{% endif %}\n```\n\nCorrected, with `load` supplying the words:\n\n```text\n{% if sale %}{{ title_words | upper }}{% endif %}\n```\n\n## Notes\n\n- At load the worker searches the text for exactly `{% extends "\u2026" %}`, `{% include "\u2026" %}` and, inside `{% %}`, `can("`. So these count in comments and raw text too, and depth and cycles count in branches that never run. Other spellings fail only when they run: they may nest deeper, and recurse under a condition.\n- A fault that several templates share is one finding, which counts them.\n- A fault strikes at `activation` if the worker finds it at load or is certain to meet it on the page that it probes. A failing error page gives way to the platform\'s own.\n- Nothing is said of a computed name or URL, a relative URL, a script or stylesheet with a nonce on a host that the policy lacks, or a policy that is only reported.\n- Data is not known, so neither are the types of values, fuel, time and the number of loop items.'
  },
  {
    rule: "P4",
    title: "Migrations",
    summary: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.",
    text: "Every migration runs on SQLite as the worker runs it: each module's files and then the app's, a transaction a file, with foreign keys on and under the platform's authorizer.\n\n## Why\n\nA migration that fails stops the deployment from starting. One that passes on an empty database may still fail on a full one, or lose its rows.\n\n## Faults\n\n- `sql-fails`: SQLite refuses a statement. The worker's build has no math functions, such as `floor`.\n- `sql-outside-prefix`: a table, view, index or trigger is named, changed or read outside the owner's prefix. A dependency's `<module>__public_<name>_v<n>` views may be read.\n- `sql-refused`: `BEGIN` and savepoints, `PRAGMA`, `ATTACH`, `ANALYZE`, `TEMP` objects, virtual tables such as FTS, and table-valued functions such as `json_each`.\n- `sql-not-utf8`: the file is in another encoding.\n- `fails-with-rows` (warning): a table of an earlier file gains a column that its rows cannot have, such as `NOT NULL` with no default.\n- `parent-dropped` (warning): a table is dropped while another refers to it. With rows, that cascades or fails.\n- `quoted-name-is-string` (warning): a name in double quotes is no column's, so every row gets the name itself.\n- `unusable-definition` (warning): after the owner's last file, a view, trigger, foreign key or default needs something that is missing or is another owner's.\n- `down-section` (warning): statements follow a comment such as `-- +goose Down`, and would run too.\n- `cr-line-endings` (warning): the lines end in CR alone, so a `--` comment hides the statements after it.\n- `trigger-cut` (warning): a statement in a trigger ends in `CASE \u2026 END;`, where the worker's splitter ends the trigger.\n- `module-view-too-early` (warning): the app reads a module's view. Some workers run the app's files first.\n- `cte-without-columns` (warning): no column of a `WITH` table is read, which the authorizer may take for reading an unknown table.\n- `not-checked` (warning): the file is past a limit, or SQLite stopped on it.\n\n## Notes\n\n- The database starts empty, the clock stands still and random values come from a fixed seed.\n- After a file fails, its owner's later files are listed as skipped, as are those of others that name its tables.\n- All migrations share one counted limit on work: about four million steps of a query on short values, or several MB of seed rows. A value may have 8 MiB, the database 100 MiB and a call 127 arguments. A file past a limit gets a warning and a skipped entry."
  },
  {
    rule: "P5",
    title: "Settings that work",
    summary: "The worker can read the manifest, and each setting in it has an effect.",
    text: 'The worker can read the manifest, and each setting in it has an effect.\n\n## Why\n\nThe worker decodes the manifest with `serde_json` and its network entries with a URL parser. Both are stricter than the schema, and one value that they refuse fails the activation. Other values load, and then do nothing.\n\n## Faults\n\n- `byte-order-mark`: `manifest.json` or `migrations/checksums.json` starts with one.\n- `not-plain-integer`: a version or a limit is written as `1.0` or `1e3`. A warning under `security`, where the worker\'s reading is not confirmed.\n- `nested-too-deep`: the manifest has 128 arrays and objects inside one another, one more than the worker reads.\n- `bad-network-host`: a network entry of the app or a module has a host that no URL can have, such as `999.1.1.1`, `example.123`, `*.1.2.3.4` or broken punycode.\n- `unsafe-inline-ignored` (warning): browsers ignore `\'unsafe-inline\'` beside a nonce, and the platform always adds one.\n- `origin-never-sent` (warning): a CORS origin has its scheme\'s default port, or a host or port that no browser writes so.\n- `source-matches-nothing` (warning): a CSP source has such a host, or a port outside 1 to 65535.\n- `platform-path` (warning): a route is under `/_img/`, `/_files/` or `/__renox/`, which the platform answers first.\n- `step-too-large` (warning): a schedule\'s step is over 4,294,967,295, so the worker skips the job.\n\n## Example\n\nNever matched, since a browser leaves the default port out:\n\n```text\n"origins": ["https://shop.example.com:443"]\n```\n\nCorrected:\n\n```text\n"origins": ["https://shop.example.com"]\n```\n\n## Notes\n\n- Punycode is decoded, and the name is not held to the tables of IDNA.\n- V3 already refuses a repeated key and a lone surrogate, and V9 a port outside its range.'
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
function explain(ruleOrCode) {
  check("ruleOrCode", ruleOrCode, aString);
  const name = ruleOrCode.toUpperCase();
  const explanation = RULES.find(({ rule }) => rule === name);
  return explanation ? { ...explanation } : errorInfo(name);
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

// js/input/admission.ts
function retained(source, keep) {
  return keep === "all" ? void 0 : call((api) => api.retained(source, keep === "deep", keep === "preflight"));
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

// js/input/pace.ts
var COPY_BYTES = 1024 * 1024;
function* copySteps(source, target, start = 0) {
  for (let offset = 0; offset < source.length; offset += COPY_BYTES)
    yield () => target.set(source.subarray(offset, offset + COPY_BYTES), start + offset);
}
var Pace = class {
  #options;
  #progress;
  #maxBusyMs;
  #busySince = Date.now();
  constructor(options, totalBytes, maxBusyMs = 40) {
    this.#maxBusyMs = maxBusyMs;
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
    if (Date.now() - this.#busySince < this.#maxBusyMs) return void 0;
    return new Promise((resolve2) => setTimeout(resolve2)).then(() => {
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
  const readFile2 = async (file, index) => {
    const bytes = await file.read();
    return pace.inTurn(() => take(source, index, bytes, { isKept: kept?.[index] !== 0, isOwn: true }));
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
  const [instance, stream] = streams.call(
    (api, instance2) => [instance2, new api.TarStream(request, keep === "all", keep === "preflight")]
  );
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

// js/format/escape.ts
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

// js/format/paint.ts
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
var plain = (text) => text;
var coloured = (text, ...styles) => `\x1B[${styles.map((style) => STYLES[style]).join(";")}m${text}\x1B[0m`;

// js/format/places.ts
var nameOf = ({ name, folder, tarball }) => name ?? folder ?? tarball ?? "artifact";
function placeOfPath({ folder = ".", tarball }, path) {
  if (tarball !== void 0) return { file: tarball === "-" ? void 0 : tarball, isExact: false };
  const prefix = `${folder || "."}/`.replace(/\/\/$/, "/").replace(/^\.\//, "");
  return { file: path === void 0 ? folder : prefix + path, isExact: true };
}
function findingsOf(checked) {
  const placed = (severity) => (finding) => {
    const file = checked.fileOf?.(finding);
    return {
      severity,
      finding,
      place: file === void 0 ? placeOfPath(checked, finding.path) : { file, isExact: true }
    };
  };
  return [...checked.report.violations.map(placed("error")), ...checked.report.warnings.map(placed("warning"))];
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

// js/format/words.ts
var fieldOf = ({ rule, field }) => rule.startsWith("T") ? void 0 : field;
var MOMENTS = {
  upload: "at upload",
  activation: "at activation",
  request: "on a request"
};
function notesOf({ when, help }) {
  const notes = Object.entries({ when: when && `fails ${MOMENTS[when]}`, help });
  return notes.filter((note) => Boolean(note[1]));
}
function location({ finding, place: { file, isExact } }) {
  const [{ path, line, column }, field] = [finding, fieldOf(finding)];
  const position = [isExact ? file : path, line, column].filter((part) => part !== void 0).join(":");
  return [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)].filter(Boolean).join(" ");
}
function describe({ finding, place }) {
  const { path, line, reason } = finding;
  const inside = place.isExact || path === void 0 ? void 0 : [path, line].filter(Boolean).join(":");
  const notes = notesOf(finding).map(([label, text]) => ` (${label}: ${text})`);
  return [inside, fieldOf(finding), reason].filter(Boolean).join(": ") + notes.join("");
}
function inRanges(skipped) {
  const runs = [];
  for (const rule of new Set(skipped.map(({ rule: rule2 }) => rule2))) {
    const [run, previous] = [runs.at(-1), `${rule[0]}${Number(rule.slice(1)) - 1}`];
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run).join(", ");
}
function skippedLines({ skipped, violations, warnings }) {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  if (reasons.length > 1 && violations.length + warnings.length === 0)
    return [`skipped, wholly or in part: ${inRanges(skipped)} (--format json says why)`];
  return reasons.map((reason) => `skipped ${inRanges(skipped.filter((row) => row.reason === reason))}: ${reason}`);
}
function verdictOf({ ok, warnings }, denyWarnings) {
  if (!ok) return "invalid";
  return denyWarnings && warnings.length > 0 ? "refused" : "valid";
}
function tally(report, denyWarnings) {
  const [violations, warnings] = [total(report.violations), total(report.warnings)];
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
function renderFinding(placed, paint) {
  const { severity, finding } = placed;
  const { rule, id, reason, line, excerpt, span } = finding;
  const colour = severity === "error" ? "red" : "yellow";
  const margin = " ".repeat(String(line ?? 0).length);
  const lines = [
    `${paint(`${severity} ${rule}`, "bold", colour)} ${paint(`[${id}]`, "dim")} ${paint(visible(reason), "bold")}`
  ];
  if (finding.omitted !== void 0) return lines.join("");
  const where = visible(location(placed));
  if (where) lines.push(`${margin}${paint("-->", "blue")} ${where}`);
  if (excerpt !== void 0 && span) {
    const characters = [...excerpt];
    const before = characters.slice(0, span.start).join("");
    const marked = characters.slice(span.start, span.start + span.length).join("");
    const carets = paint("^".repeat(Math.max(1, width(visible(marked)))), "bold", colour);
    lines.push(
      `${paint(`${line} |`, "blue")} ${visible(excerpt)}`,
      `${paint(`${margin} |`, "blue")} ${" ".repeat(width(visible(before)))}${carets}`
    );
  }
  for (const [label, text] of notesOf(finding))
    lines.push(`${margin} ${paint(`= ${label}:`, "cyan")} ${visible(text)}`);
  return lines.join("\n");
}
function renderFindings(checked, paint) {
  return findingsOf(checked).map((placed) => `${renderFinding(placed, paint)}
`).join("\n");
}
function verdictLine(checked, paint, denyWarnings) {
  const [verdict, facts] = [verdictOf(checked.report, denyWarnings), tally(checked.report, denyWarnings)];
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
    return annotation(severity, { file: place.file, ...position, title }, describe(placed));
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
      // The one key that code scanning reads.
      partialFingerprints: { primaryLocationLineHash: fingerprint(placed) },
      properties: { id: placed.finding.id, when: placed.finding.when }
    }))
  };
  return toJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

// js/format/report.ts
var REPORT_FORMATS = ["text", "sarif", "github", "markdown"];
var OPTIONS2 = {
  format: oneOf(...REPORT_FORMATS),
  name: aString,
  folder: aString,
  tarball: aString,
  fileOf: ["a function", (value) => typeof value === "function"],
  color: aBoolean,
  denyWarnings: aBoolean
};
function isReport(value) {
  const { ok, violations, warnings, skipped } = value ?? {};
  return typeof ok === "boolean" && [violations, warnings, skipped].every(Array.isArray);
}
function formatReport(report, options) {
  check("report", report, ["a report", isReport]);
  const { format = "text", color = false, denyWarnings = false, ...whereabouts } = checkOptions(options, OPTIONS2);
  if (whereabouts.folder !== void 0 && whereabouts.tarball !== void 0)
    throw new TypeError("options.folder and options.tarball exclude each other");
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

// js/review.ts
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
async function contractReport(reading, request, options) {
  const source = await reading.catch(reportOf);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return { parts: [JSON.stringify(source)] };
  announce(source, options);
  return { source, parts: await callAsync(rules(source, request)) };
}
async function validateSource(reading, request, options) {
  return toReport((await contractReport(reading, request, options)).parts);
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
function validateSync(files, options) {
  const request = toRequest(options);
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

// js/transport.ts
var MAX_COPYING_MS = 8;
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

// js/preflight.ts
var preflight_exports = {};
__export(preflight_exports, {
  preflight: () => preflight
});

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
      initSync: () => initSync,
      preflight: () => preflight2,
      start: () => start
    });
    function preflight2(source, request, allow, contract_report, journal) {
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passArrayJsValueToWasm0(allow, wasm.__wbindgen_malloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayJsValueToWasm0(contract_report, wasm.__wbindgen_malloc);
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
      const ret = wasm.preflight(isLikeNone(source) ? 0 : addToExternrefTable0(source), request, ptr0, len0, ptr1, len1, journal);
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
        __wbg_begin_efd781a4a423d43b: function(arg0, arg1, arg2) {
          arg0.begin(getStringFromWasm0(arg1, arg2));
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
        __wbg_end_8fad3c4c59c23aa3: function(arg0) {
          arg0.end();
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
        __wbg_finish_e2355717b500db33: function(arg0, arg1, arg2) {
          arg0.finish(getStringFromWasm0(arg1, arg2));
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

// js/engine/preflight.ts
var keeper = new Keeper(() => new Instance(createGlue3(createHost()), moduleOf("preflight")));
var Journal = class {
  finished = [];
  passed = [];
  stops = [];
  spentMs = 0;
  #open = [];
  #started = performance.now();
  begin(path) {
    this.#open.push(path);
  }
  end() {
    this.passed.push(...this.#open.splice(-1));
  }
  finish(report) {
    this.finished.push(report);
    this.passed = [];
  }
  /** Whether another run can get further. The engine gives up a rule that stopped outside any file. */
  stop() {
    const [position, path] = [this.finished.length, this.#open.at(-1)];
    const isStuck = this.stops.some((stop) => stop.position === position && stop.path === path);
    this.stops.push({ position, path });
    this.#open = [];
    this.spentMs = performance.now() - this.#started;
    return !isStuck;
  }
};
var loadPreflight = () => load("preflight", finder2);
function supervise(run) {
  const journal = new Journal();
  for (; ; ) {
    try {
      return keeper.call((api) => run(api, journal));
    } catch (error) {
      if (!(error instanceof EngineError && journal.stop())) throw error;
    }
  }
}
function callPreflight(run) {
  return loadingOnDemand(() => withCedar(() => supervise(run)));
}

// js/rehearse.ts
var PREFLIGHT_OPTIONS = {
  ...OPTIONS,
  allow: ["an array of finding ids", (value) => Array.isArray(value) && value.every((id) => typeof id === "string")]
};
function toPreflightRequest(options) {
  const { allow = [], ...rest } = checkOptions(options, PREFLIGHT_OPTIONS);
  return { ...toRequest(rest), allow: [...allow] };
}
async function preflightParts(reading, request, options) {
  const [{ source, parts }] = await Promise.all([contractReport(reading, request, options), loadPreflight()]);
  options?.signal?.throwIfAborted();
  return completeParts(source, parts, request);
}
var preflightSource = (...call2) => preflightParts(...call2).then(toReport);
async function completeParts(source, parts, request) {
  await loadPreflight();
  return callPreflight((api, journal) => api.preflight(source, request, request.allow, parts, journal));
}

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
  const { kind, ...rest } = checkOptions(options, { ...OPTIONS, kind: oneOf(...DOCUMENT_KINDS) });
  const request = toRequest(rest);
  rest.signal?.throwIfAborted();
  try {
    const target = await find(path);
    if (target.root === void 0 && (kind || isDocumentName(target.given)))
      return validateDocumentFile(target, kind, rest);
    if (kind) throw new TypeError(`options.kind is for a single document, but ${target.given} is a folder`);
    const name = (0, import_node_path4.basename)(target.root ?? "");
    if (request.stage !== void 0 && call((api) => api.isHashName(name))) request.expectedHash ??= name;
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
var import_promises = require("node:timers/promises");
var TURN_MS = 8;
var turnEndsAt = 0;
var nextTurn;
function beginTurn() {
  nextTurn = void 0;
  turnEndsAt = performance.now() + TURN_MS;
}
async function inTurn(step) {
  while (performance.now() > turnEndsAt) {
    nextTurn ??= (0, import_promises.setImmediate)().then(beginTurn);
    await nextTurn;
  }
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
    const forRules = names.filter((name) => !(name in READ_OPTIONS));
    this.#options = structuredClone(Object.fromEntries(forRules.map((name) => [name, Reflect.get(options, name)])));
  }
  /** A reading that fails leaves no rule to run, so `conclude` answers for it on this thread. */
  report(operation, reading, conclude) {
    const judge = async (source) => {
      const report = await this.perform(operation, [source], () => announce(source, this.reading));
      source.isAccepted ||= report.ok;
      return report;
    };
    return reading.then(judge, conclude);
  }
  /** Waits for a thread, and runs the package's call of that name there. */
  async perform(operation, sources, onStart) {
    const { signal } = this.#stop;
    const modules = await Promise.all(WASM_OF[operation].map(compiled));
    const answer = await this.#threads.borrow(signal, async (thread) => {
      const [inputs] = await Promise.all([Promise.all(sources.map(toParcel)), thread.started]);
      onStart?.();
      const job = { operation, inputs, options: this.#options, modules };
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
  // Without the process's flags, which could preload the server's own code here.
  #worker = new import_node_worker_threads.Worker('"use strict";var zn=Object.create;var $t=Object.defineProperty;var Jn=Object.getOwnPropertyDescriptor;var Qn=Object.getOwnPropertyNames;var Zn=Object.getPrototypeOf,er=Object.prototype.hasOwnProperty;var tr=(e,n,o,u)=>{if(n&&typeof n=="object"||typeof n=="function")for(let g of Qn(n))!er.call(e,g)&&g!==o&&$t(e,g,{get:()=>n[g],enumerable:!(u=Jn(n,g))||u.enumerable});return e};var nr=(e,n,o)=>(o=e!=null?zn(Zn(e)):{},tr(n||!e||!e.__esModule?$t(o,"default",{value:e,enumerable:!0}):o,e));var je=require("node:os"),Vt=require("node:worker_threads");var Be=e=>Object.prototype.toString.call(e).slice(8,-1),Ie=e=>ArrayBuffer.isView(e)&&Be(e)==="Uint8Array",Ot=e=>Be(e)==="ArrayBuffer",qt=e=>Be(e)==="Map",he=(e,n)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,n)=="function";function rr(e){let n=Be(e)==="Object"?Object.getPrototypeOf(e):void 0;return n===null||n!==void 0&&Object.getPrototypeOf(n)===null}var Ae=["a string",e=>typeof e=="string"],St=["a boolean",e=>typeof e=="boolean"],et=["a string or a Uint8Array",e=>typeof e=="string"||Ie(e)],Pe=["a Map or a plain object",e=>qt(e)||rr(e)];function tt(...e){return[e.map(n=>`"${n}"`).join(" or "),n=>e.some(o=>o===n)]}var or=["free","paid"],Kt=tt(...or);function Oe(e,n,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?Be(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${n}, not ${u}`)}function me(e,n,[o,u]){if(!u(n))throw Oe(e,o,n)}function Le(e,n){if(e===void 0)return{};me("options",e,["an object",o=>Be(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(n,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(n).join(", ")}`);u!==void 0&&me(`options.${o}`,u,n[o])}return e}function nt(e){return qt(e)?e:Object.entries(e)}var ir=new TextEncoder;function Ce(e){return typeof e=="string"?ir.encode(e):e}var on=nr(require("node:crypto"),1);var tn=require("node:path"),nn=require("node:url");var Qt=require("node:fs"),Zt=require("node:os"),zt=new Uint8Array(32),sr={createHash:()=>new Bun.SHA256,sha256(e,n,o){Bun.SHA256.hash(e,zt),n.set(zt,o)}},ar=e=>({createHash:()=>e.createHash("sha256"),sha256(n,o,u){let g=e.hash("sha256",n,"binary");for(let h=0;h<32;h++)o[u+h]=g.charCodeAt(h)}}),Tt=e=>(0,Qt.readFileSync)(e),Jt,en=e=>({...process.versions.bun?sr:ar(e()),readFile:Tt,otherThreadFromBytes(){return Jt??=(0,Zt.availableParallelism)(),Jt<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}});function rt(e,n){return Tt(n.protocol==="file:"?n:(0,tn.join)((0,nn.fileURLToPath)(void 0),"../..",`${e}.wasm`))}function rn(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var ne={...en(()=>on.default),loadSync:e=>new WebAssembly.Module(rt(e,rn(e)))};function sn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(A,O)=>{for(var B in O)o(A,B,{get:O[B],enumerable:!0})},R=(A,O,B,x)=>{if(O&&typeof O=="object"||typeof O=="function")for(let I of g(O))!h.call(A,I)&&I!==B&&o(A,I,{get:()=>O[I],enumerable:!(x=u(O,I))||x.enumerable});return A},P=A=>R(o({},"__esModule",{value:!0}),A),X={};T(X,{access:()=>W,check:()=>V,initSync:()=>He,mergedSchema:()=>ue});function W(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.access(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function V(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.check(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function ue(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.mergedSchema(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function Y(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(O,B){let x,I;try{x=O,I=B,console.error(ie(O,B))}finally{U.__wbindgen_free(x,I,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(O,B){let x=B.stack,I=G(x,U.__wbindgen_malloc,U.__wbindgen_realloc),we=ee;de().setInt32((O>>>0)+4,we,!0),de().setInt32((O>>>0)+0,I,!0)},__wbindgen_init_externref_table:function(){let O=U.__wbindgen_externrefs;O.set(0,void 0),O.set(1024,void 0),O.set(1025,null),O.set(1026,!0),O.set(1027,!1)}}}}var $=null;function de(){return($===null||$.buffer.detached===!0||$.buffer.detached===void 0&&$.buffer!==U.memory.buffer)&&($=new DataView(U.memory.buffer)),$}function ie(A,O){return A=A>>>0,We(N().subarray(A,A+O))}var q=null;function N(){return(q===null||q.byteLength===0)&&(q=new Uint8Array(U.memory.buffer)),q}function G(A,O,B){if(B===void 0){let K=ae.encode(A),D=O(K.length,1)>>>0;return N().subarray(D,D+K.length).set(K),ee=K.length,D}let x=A.length,I=O(x,1)>>>0,we=N(),J=0;for(;J<x;J++){let K=A.charCodeAt(J);if(K>127)break;we[I+J]=K}if(J!==x){J!==0&&(A=A.slice(J)),I=B(I,x,x=J+A.length*3,1)>>>0;let K=N().subarray(I+J,I+x),D=ae.encodeInto(A,K);J+=D.written,I=B(I,x,J,1)>>>0}return ee=J,I}var se=new TextDecoder("utf-8",{ignoreBOM:!0});se.decode();var z=2146435072,re=0;function We(A){return re+=A.length,re>=z&&(se=new TextDecoder("utf-8",{ignoreBOM:!0}),se.decode(),re=A.length),se.decode(A)}var ae=new TextEncoder;"encodeInto"in ae||(ae.encodeInto=function(A,O){let B=ae.encode(A);return O.set(B),{read:A.length,written:B.length}});var ee=0,Re,oe,U;function Ne(A,O){return oe=A,U=A.exports,Re=O,$=null,q=null,U.__wbindgen_start(),U}function He(A){if(U!==void 0)return U;A!==void 0&&(Object.getPrototypeOf(A)===Object.prototype?{module:A}=A:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let O=Y();A instanceof WebAssembly.Module||(A=new WebAssembly.Module(A));let B=new WebAssembly.Instance(A,O);return Ne(B,A)}return P(X)})();return n}function an(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(i,t)=>{for(var r in t)o(i,r,{get:t[r],enumerable:!0})},R=(i,t,r,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let _ of g(t))!h.call(i,_)&&_!==r&&o(i,_,{get:()=>t[_],enumerable:!(s=u(t,_))||s.enumerable});return i},P=i=>R(o({},"__esModule",{value:!0}),i),X={};T(X,{HostTable:()=>W,PublicIndex:()=>V,Router:()=>ue,TarStream:()=>Y,admit:()=>$,admitDocument:()=>de,admitWalk:()=>ie,cedarSchema:()=>q,checkRequest:()=>N,contentHash:()=>G,diff:()=>se,diffFirst:()=>z,effectiveSettings:()=>re,errorCodes:()=>We,errorInfo:()=>ae,errorPage:()=>ee,errorResponse:()=>Re,initSync:()=>Kn,inspect:()=>oe,isEnterable:()=>U,isHashName:()=>Ne,kindFromContent:()=>He,kindFromName:()=>A,listRoutes:()=>O,listing:()=>B,notFoundResponse:()=>x,pack:()=>I,rejectionResponse:()=>we,requireNamedHash:()=>J,retained:()=>K,seal:()=>D,sharedFiles:()=>bt,sizes:()=>wt,soleBuild:()=>S,start:()=>yt,timedOut:()=>ht,validate:()=>l,validateDocument:()=>c});var W=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,m.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_hosttable_free(i,0)}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.hosttable_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],m.register(this,this.__wbg_ptr,this),this}resolve(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.hosttable_resolve(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}};Symbol.dispose&&(W.prototype[Symbol.dispose]=W.prototype.free);var V=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,b.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_publicindex_free(i,0)}lookup(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.publicindex_lookup(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.publicindex_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],b.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(V.prototype[Symbol.dispose]=V.prototype.free);var ue=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,M.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_router_free(i,0)}decide(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.router_decide(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}fragment(i,t,r){let s,_;try{let d,p,w,y,k,Q;try{d=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E,w=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=_e(r)?0:j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&a.__wbindgen_free(w,y*1,1),d&&a.__wbindgen_free(d,p*1,1),qe}let Z=a.router_fragment(this.__wbg_ptr,d,p,w,y,k,Q);return s=Z[0],_=Z[1],v(Z[0],Z[1])}finally{a.__wbindgen_free(s,_,1)}}constructor(i,t){let r=pe(i,a.__wbindgen_malloc),s=E,_=a.router_new(r,s,t);if(_[2])throw L(_[1]);return this.__wbg_ptr=_[0],M.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(ue.prototype[Symbol.dispose]=ue.prototype.free);var Y=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,C.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),t=a.tarstream_finish(i);if(t[3])throw L(t[2]);var r=ce(t[0],t[1]);return a.__wbindgen_free(t[0],t[1]*4,4),r}constructor(i,t,r){let s=a.tarstream_new(i,t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],C.register(this,this.__wbg_ptr,this),this}push(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.tarstream_push(this.__wbg_ptr,t,r);if(s[3])throw L(s[2]);var _=ce(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}};Symbol.dispose&&(Y.prototype[Symbol.dispose]=Y.prototype.free);function $(i,t,r){let s=a.admit(i,t,r);if(s[1])throw L(s[0])}function de(i,t){let r=a.admitDocument(i,t);if(r[1])throw L(r[0])}function ie(i,t){let r=a.admitWalk(i,t);if(r[1])throw L(r[0])}function q(i,t){let r,s;try{let p=a.cedarSchema(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function N(i){let t=a.checkRequest(i);if(t[3])throw L(t[2]);return t[0]===0?void 0:t[1]}function G(i){let t,r;try{let d=a.contentHash(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,L(d[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function se(i,t,r){let s,_;try{let w=a.diff(i,t,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,L(w[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function z(i,t){let r,s;try{let p=a.diffFirst(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function re(i,t,r){let s,_;try{let w=pe(i,a.__wbindgen_malloc),y=E,k=a.effectiveSettings(w,y,t,r);var d=k[0],p=k[1];if(k[3])throw d=0,p=0,L(k[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function We(){let i,t;try{let r=a.errorCodes();return i=r[0],t=r[1],v(r[0],r[1])}finally{a.__wbindgen_free(i,t,1)}}function ae(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E,s=a.errorInfo(t,r),_;return s[0]!==0&&(_=v(s[0],s[1]),a.__wbindgen_free(s[0],s[1]*1,1)),_}function ee(i,t,r){let s,_;try{let w,y,k,Q;try{w=Qe(i,a.__wbindgen_malloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&(a.__externref_drop_slice(w,y),a.__wbindgen_free(w,y*4,4)),qe}let Z=a.errorPage(w,y,t,k,Q);var d=Z[0],p=Z[1];if(Z[3])throw d=0,p=0,L(Z[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Re(i,t){let r,s;try{let p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=a.errorResponse(p,w,t);var _=y[0],d=y[1];if(y[3])throw _=0,d=0,L(y[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function oe(i,t){let r,s;try{let p=a.inspect(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function U(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isEnterable(t,r)!==0}function Ne(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isHashName(t,r)!==0}function He(i){let t,r;try{let s=pe(i,a.__wbindgen_malloc),_=E,d=a.kindFromContent(s,_);return t=d[0],r=d[1],v(d[0],d[1])}finally{a.__wbindgen_free(t,r,1)}}function A(i){let t,r;try{let s=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=E,d=a.kindFromName(s,_);return t=d[0],r=d[1],v(d[0],d[1])}finally{a.__wbindgen_free(t,r,1)}}function O(i,t){let r,s;try{let p=pe(i,a.__wbindgen_malloc),w=E,y=a.listRoutes(p,w,t);var _=y[0],d=y[1];if(y[3])throw _=0,d=0,L(y[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function B(i){let t,r;try{let d=a.listing(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,L(d[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function x(i,t){let r,s;try{let p,w,y,k;try{p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),k=E}catch(Z){throw y&&a.__wbindgen_free(y,k*1,1),p&&a.__wbindgen_free(p,w*1,1),Z}let Q=a.notFoundResponse(p,w,y,k);var _=Q[0],d=Q[1];if(Q[3])throw _=0,d=0,L(Q[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function I(i,t){let r=a.pack(i,t);if(r[3])throw L(r[2]);var s=le(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function we(i,t,r){let s,_;try{let w,y,k,Q;try{w=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&a.__wbindgen_free(w,y*1,1),qe}let Z=a.rejectionResponse(w,y,t,k,Q);var d=Z[0],p=Z[1];if(Z[3])throw d=0,p=0,L(Z[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function J(i){let t=a.requireNamedHash(i);if(t[1])throw L(t[0])}function K(i,t,r){let s=a.retained(i,t,r);var _=le(s[0],s[1]).slice();return a.__wbindgen_free(s[0],s[1]*1,1),_}function D(i,t){let r=a.seal(i,t);if(r[3])throw L(r[2]);var s=ce(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function bt(i,t){let r,s,_,d;try{r=Qe(i,a.__wbindgen_malloc),s=E,_=Gt(t,a.__wbindgen_malloc),d=E}catch(y){throw _&&a.__wbindgen_free(_,d*4,4),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.sharedFiles(r,s,_,d);var w=le(p[0],p[1]).slice();return a.__wbindgen_free(p[0],p[1]*1,1),w}function wt(i){let t,r;try{let s=a.sizes(i);return t=s[0],r=s[1],v(s[0],s[1])}finally{a.__wbindgen_free(t,r,1)}}function S(i,t){let r,s,_,d;try{r=Qe(i,a.__wbindgen_malloc),s=E,_=Qe(t,a.__wbindgen_malloc),d=E}catch(y){throw _&&(a.__externref_drop_slice(_,d),a.__wbindgen_free(_,d*4,4)),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.soleBuild(r,s,_,d),w;return p[0]!==0&&(w=v(p[0],p[1]),a.__wbindgen_free(p[0],p[1]*1,1)),w}function yt(){a.start()}function ht(i){let t=a.timedOut(i);if(t[1])throw L(t[0])}function l(i,t){let r=a.validate(i,t);if(r[3])throw L(r[2]);var s=ce(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function c(i,t,r){let s=pe(t,a.__wbindgen_malloc),_=E,d=a.validateDocument(i,s,_,r);if(d[3])throw L(d[2]);var p=ce(d[0],d[1]);return a.__wbindgen_free(d[0],d[1]*4,4),p}function f(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(t,r){return Error(v(t,r))},__wbg_Number_ff192a72a0dcdf6d:function(t){return Number(t)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(t,r){let s=r,_=typeof s=="bigint"?s:void 0;F().setBigInt64((t>>>0)+8,_e(_)?BigInt(0):_,!0),F().setInt32((t>>>0)+0,!_e(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(t){let r=t,s=typeof r=="boolean"?r:void 0;return _e(s)?16777215:s?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(t,r){let s=te(r),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(t,r){return t in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(t){return typeof t=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(t){return typeof t=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(t){let r=t;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(t){return typeof t=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(t){return t===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(t,r){return t===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(t,r){return t==r},__wbg___wbindgen_number_get_934b640d0889af78:function(t,r){let s=r,_=typeof s=="number"?s:void 0;F().setFloat64((t>>>0)+8,_e(_)?0:_,!0),F().setInt32((t>>>0)+0,!_e(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(t,r){let s=r,_=typeof s=="string"?s:void 0;var d=_e(_)?0:j(_,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,d,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(t,r){throw new Error(v(t,r))},__wbg_call_40b008ba32f73991:function(){return At(function(t,r){return t.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(t,r,s,_,d){let p=e.cedar(v(r,s),v(_,d));var w=_e(p)?0:j(p,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E;F().setInt32((t>>>0)+4,y,!0),F().setInt32((t>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let t=e.createHash();return _e(t)?0:H(t)},__wbg_digest_2b03ccf5ee9c394e:function(t,r){let s=r.digest(),_=pe(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(t,r){let s=r.digests,_=pe(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(t){return t.done},__wbg_entries_7bb1459bd9b5c2b9:function(t){return Object.entries(t)},__wbg_error_757e9472f8410341:function(t,r){let s,_;try{s=t,_=r,console.error(v(t,r))}finally{a.__wbindgen_free(s,_,1)}},__wbg_get_635eea311fa1a291:function(){return At(function(t,r){return Reflect.get(t,r)},arguments)},__wbg_get_d7176cfb76d71114:function(t,r){return t[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(t,r){return t[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(t,r){return t[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(t){let r;try{r=t instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(t){let r;try{r=t instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(t){let r;try{r=t instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(t){return Array.isArray(t)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(t){return Number.isSafeInteger(t)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(t,r){let s=r.joinedPaths(),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(t){return t.length},__wbg_length_b03a0fabb109b1e9:function(t){return t.length},__wbg_message_43d8c8f1d543a349:function(t){return t.message},__wbg_misuse_e1726111292c5de4:function(t,r){return e.misuse(v(t,r))},__wbg_new_13de428334042d26:function(t){return new Uint8Array(t)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(t,r){return new Uint8Array(le(t,r))},__wbg_new_with_length_01b143a7e5dd5a3e:function(t){return new Uint8Array(t>>>0)},__wbg_next_178c1651c11432b3:function(t){return t.next},__wbg_next_af5ac6a08bb0a717:function(){return At(function(t){return t.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(t){return t.origin},__wbg_pathLengths_fd402b7693539e2c:function(t,r){let s=r.pathLengths(),_=Gt(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(t,r,s){Uint8Array.prototype.set.call(le(t,r),s)},__wbg_read_a91acd5cf268ca2a:function(t,r,s){let _=r.read(s>>>0);var d=_e(_)?0:pe(_,a.__wbindgen_malloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,d,!0)},__wbg_rejected_da6034fc3898e312:function(t,r){var s=ce(t,r);return a.__wbindgen_free(t,r*4,4),e.rejected(s)},__wbg_set_feb3714f475485ba:function(t,r,s){t.set(le(r,s))},__wbg_sha256_1b1a44c590bc2e30:function(t,r,s,_){return e.sha256(le(t,r),le(s,_))},__wbg_sizes_13ce88ac2858b93a:function(t,r){let s=r.sizes,_=Hn(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(t,r){let s=r.stack,_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_subarray_58f388a9247ac0bb:function(t,r,s){return t.subarray(r>>>0,s>>>0)},__wbg_update_996d0c369eca123d:function(t,r,s){t.update(le(r,s))},__wbg_value_e0f328965e184931:function(t){return t.value},__wbindgen_generic_0000000000000001:function(t){return t},__wbindgen_generic_0000000000000002:function(t){return t},__wbindgen_generic_0000000000000003:function(t,r){return v(t,r)},__wbindgen_generic_0000000000000004:function(t){return BigInt.asUintN(64,t)},__wbindgen_init_externref_table:function(){let t=a.__wbindgen_externrefs;t.set(0,void 0),t.set(1024,void 0),t.set(1025,null),t.set(1026,!0),t.set(1027,!1)}}}}var m=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_hosttable_free(i,1)),b=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_publicindex_free(i,1)),M=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_router_free(i,1)),C=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_tarstream_free(i,1));function H(i){let t=a.__externref_table_alloc();return a.__wbindgen_externrefs.set(t,i),t}function te(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,te).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let t=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(t)?.[1];if(r===void 0)return t;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function ce(i,t){i=i>>>0;let r=F(),s=[];for(let _=i;_<i+4*t;_+=4)s.push(a.__wbindgen_externrefs.get(r.getUint32(_,!0)));return a.__externref_drop_slice(i,t),s}function le(i,t){return i=i>>>0,Ue().subarray(i/1,i/1+t)}var ye=null;function F(){return(ye===null||ye.buffer.detached===!0||ye.buffer.detached===void 0&&ye.buffer!==a.memory.buffer)&&(ye=new DataView(a.memory.buffer)),ye}var Ye=null;function jn(){return(Ye===null||Ye.byteLength===0)&&(Ye=new Float64Array(a.memory.buffer)),Ye}function v(i,t){return i=i>>>0,Vn(Ue().subarray(i,i+t))}var Ve=null;function Wn(){return(Ve===null||Ve.byteLength===0)&&(Ve=new Uint32Array(a.memory.buffer)),Ve}var Ge=null;function Ue(){return(Ge===null||Ge.byteLength===0)&&(Ge=new Uint8Array(a.memory.buffer)),Ge}function At(i,t){try{return i.apply(this,t)}catch(r){let s=H(r);a.__wbindgen_exn_store(s)}}function _e(i){return i==null}function Gt(i,t){let r=t(i.length*4,4)>>>0;return Wn().set(i,r/4),E=i.length,r}function pe(i,t){let r=t(i.length*1,1)>>>0;return Ue().set(i,r/1),E=i.length,r}function Hn(i,t){let r=t(i.length*8,8)>>>0;return jn().set(i,r/8),E=i.length,r}function Qe(i,t){let r=t(i.length*4,4)>>>0;for(let s=0;s<i.length;s++){let _=H(i[s]);F().setUint32(r+4*s,_,!0)}return E=i.length,r}function j(i,t,r){if(r===void 0){let w=$e.encode(i),y=t(w.length,1)>>>0;return Ue().subarray(y,y+w.length).set(w),E=w.length,y}let s=i.length,_=t(s,1)>>>0,d=Ue(),p=0;for(;p<s;p++){let w=i.charCodeAt(p);if(w>127)break;d[_+p]=w}if(p!==s){p!==0&&(i=i.slice(p)),_=r(_,s,s=p+i.length*3,1)>>>0;let w=Ue().subarray(_+p,_+s),y=$e.encodeInto(i,w);p+=y.written,_=r(_,s,p,1)>>>0}return E=p,_}function L(i){let t=a.__wbindgen_externrefs.get(i);return a.__externref_table_dealloc(i),t}var Ze=new TextDecoder("utf-8",{ignoreBOM:!0});Ze.decode();var Yn=2146435072,Et=0;function Vn(i){return Et+=i.length,Et>=Yn&&(Ze=new TextDecoder("utf-8",{ignoreBOM:!0}),Ze.decode(),Et=i.length),Ze.decode(i)}var $e=new TextEncoder;"encodeInto"in $e||($e.encodeInto=function(i,t){let r=$e.encode(i);return t.set(r),{read:i.length,written:r.length}});var E=0,Gn,$n,a;function qn(i,t){return $n=i,a=i.exports,Gn=t,ye=null,Ye=null,Ve=null,Ge=null,a.__wbindgen_start(),a}function Kn(i){if(a!==void 0)return a;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let t=f();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,t);return qn(r,i)}return P(X)})();return n}var Se=class extends Error{name="RejectedError";report;constructor(n){let[o,...u]=n.violations,g=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${g}`:"the artifact was rejected"),this.report=n}},ge=class extends Error{name="EngineError"};var ot=e=>e instanceof Error?e.message:String(e);var cr=48*1024*1024,_r=32,cn=new WeakSet;function xt(e){return cn.add(e),e}var Me=class{#e;#t;#n=!1;openStreams=0;constructor(n,o){this.#e=n,this.#t=n.initSync({module:o}).memory}get isFit(){return this.#t.buffer.byteLength<=cr&&this.openStreams<_r&&!this.#n}call(n){if(this.#n)throw new ge("The engine instance that held this object has stopped; create it again.");try{return n(this.#e)}catch(o){throw o instanceof Error&&cn.has(o)?o:(this.#n=!0,new ge(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(n){this.#n||this.call(()=>n.free())}},ve=class{#e;#t;constructor(n){this.#e=n}get instance(){return this.#t?.isFit||(this.#t=this.#e()),this.#t}call(n){let{instance:o}=this;try{return o.call(u=>n(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#t?.isFit||(this.#t=void 0)}};var Te={engine:{},cedar:{},preflight:{}},fr=[0,97,115,109],ur={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},Ke=class extends ge{wasm;constructor(n){super(n==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=n}};function dr(e,n){return n instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function _n(e,n){let o=ot(n).replace(/\\.?\\s*$/,"");return new ge(`Could not load ${e}.wasm: ${o}. ${dr(e,n)}`,{cause:n})}function fn(e){let n=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return fr.every((o,u)=>n[u]===o)}function Rt(e,n){if(WebAssembly.Module.exports(n).some(o=>o.name===ur[e]))return n;throw new Error("a different wasm file was given")}function lr(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?ne.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return ne.readFile?.(e.startsWith("file:")?new URL(e):e)}function pr(e,n){let{source:o}=Te[e];try{if(o===void 0)return n.loadSync?.(e);let u=lr(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Rt(e,u);if(!fn(u))throw new Error("the bytes are not wasm");return Rt(e,new WebAssembly.Module(u))}catch(u){throw _n(e,u)}}async function mr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let n=await e;if(!(n instanceof Response))throw new Error("the promise did not give a Response");return n}async function gr(e){let n=await mr(e),o=n.url||"the server";if(!n.ok)throw new Error(`${o} answered ${n.status}`);let u=await n.arrayBuffer();if(!fn(u))throw new Error(`${o} answered with ${n.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function un(e,n){let o=Te[e];n!==void 0&&n!==o.source&&!o.module&&(Te[e]={source:n})}function it(e,n=ne){let o=Te[e],u=o.module??pr(e,n);return u&&(o.module=u),u!==void 0}function ze(e){let n=it(e)?Te[e].module:void 0;if(!n)throw new Ke(e);return n}async function Ee(e,n=ne){if(it(e,n))return;let o=Te[e];o.loading??=(async()=>{try{o.module=Rt(e,await gr(o.source??n.locate?.(e)??""))}catch(u){throw _n(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Te[e])throw u}o!==Te[e]&&await Ee(e,n)}function Nt([e="",n]){return{...JSON.parse(e),manifest:n===void 0?null:JSON.parse(n)}}function dn({manifest:e,...n}){return[n,...e===null?[]:[e]].map(o=>JSON.stringify(o))}var ln=new ve(()=>new Me(sn({}),ze("cedar"))),It,br={rejected:e=>xt(new Se(Nt(e))),misuse:e=>xt(new TypeError(e)),sha256(e,n){return ne.sha256?.(e,n,0),ne.sha256!==void 0},createHash:()=>ne.createHash?.(),cedar(e,n){let o=!1;try{return o=ln.instance.isFit,ln.call(u=>u[e](n))}catch(u){o||(It=u);return}}},Pt=()=>({...br}),Mt=()=>new ve(()=>new Me(an(Pt()),ze("engine"))),wr=Mt(),To=Mt(),vt=Mt();function kt(e){let n=()=>{let o=It;if(It=void 0,o)throw o};try{return e()}finally{n()}}async function st(e){try{return e()}catch(n){if(!(n instanceof Ke))throw n;return await Ee(n.wasm),st(e)}}function fe(e){return kt(()=>wr.call(e))}function pn(e){return st(()=>fe(e))}function mn(e){return JSON.parse(fe(e))}var gn=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];var Xt=new WeakMap,De=class{};function Ut(e,n="deep"){let o=new De;return Xt.set(o,{source:e,keep:n}),o}function bn(e){return e instanceof De?Xt.get(e)?.source:void 0}function wn(e){return Xt.get(e)?.keep==="all"}var ke=e=>he(e,"slice")&&typeof e.size=="number";async function at(e){if(he(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let n=new FileReader;return await new Promise((o,u)=>{n.onload=o,n.onerror=()=>u(n.error),n.readAsArrayBuffer(e)}),new Uint8Array(n.result)}var yr=["a Blob, a string or a Uint8Array",e=>ke(e)||et[1](e)],hr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Xe=class{name;files;constructor(n,o){me("name",n,Ae),me("files",o,hr),this.name=n,this.files=new Map(o);for(let[u,g]of this.files)me("each path in files",u,Ae),me(`files[${JSON.stringify(u)}]`,g,yr)}};var ct=32,be=class{paths;sizes;origin;digests;contents;isAccepted=!1;constructor(n,o,u,g){this.paths=n,this.sizes=new Float64Array(o),this.contents=u,this.origin=g,this.digests=new Uint8Array(n.length*ct)}get totalBytes(){return this.sizes.reduce((n,o)=>n+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(n=>n.length))}read(n){return this.contents[n]}hash(n,o){return ne.sha256?.(o,this.digests,n*ct),ne.sha256!==void 0}hashAll(){return this.contents.forEach((n,o)=>{n&&this.hash(o,n)}),this}detach(){this.contents=this.contents.map((n,o)=>!n||this.hash(o,n)?void 0:new Uint8Array(n))}toMap(){let n=new Map;return this.paths.forEach((o,u)=>{let g=this.contents[u];g&&n.set(o,g)}),n}};function Bt(e,n){return e.isWellFormed()?!0:(n.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function _t(e,n="files"){if(e instanceof De||e instanceof Xe){let h=e instanceof Xe?"a Folder":"an opened artifact";throw new TypeError(`${n} must be ${Pe[0]}, not ${h}: \\`await unpack(\\u2026)\\` gives its files`)}me(n,e,Pe);let o={irregular:[]},u=[],g=[];for(let[h,T]of nt(e)){if(typeof h!="string")throw Oe(`each path in ${n}`,Ae[0],h);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ie(T))throw Oe(`${n}[${JSON.stringify(h)}]`,"a string or a Uint8Array",T);if(!Bt(h,o))continue;u.push(h);let R=Ce(T);g.push(R.buffer instanceof ArrayBuffer?R:new Uint8Array(R))}return new be(u,g.map(h=>h.length),g,o)}var ft={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Ar=["check","upload","load"],Lt={contract:tt(...gn)},ut={...Lt,expectedHash:Ae,stage:tt(...Ar),deep:St,tier:Kt,app:Ae,lock:et,moduleTrees:Pe,...ft},Yo={keepFiles:St,stage:ut.stage,...ft};function xe(e){let{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:R,moduleTrees:P={}}=Le(e,ut);return{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:R===void 0?void 0:new Uint8Array(Ce(R)),moduleTrees:Array.from(nt(P),([X,W])=>{me("each name in options.moduleTrees",X,Ae);let V=_t(W,`options.moduleTrees[${JSON.stringify(X)}]`);return V.detach(),{name:String(X),source:V}})}}function dt(e,n){return n==="all"?void 0:fe(o=>o.retained(e,n==="deep",n==="preflight"))}function Je(e){return fe(n=>n.admit(e,e.paths.length,e.totalBytes)),e}var An=e=>he(e,"arrayBuffer")&&"bodyUsed"in e,En="bytes, a Blob, a stream, a Request or a Response";function Ct(e){return Ie(e)||Ot(e)||ke(e)||An(e)||he(e,"getReader")||he(e,Symbol.asyncIterator)}function On({done:e,value:n}){if(!e){if(!Ie(n))throw Oe("each chunk of the stream","a Uint8Array",n);return n}}var Dt=()=>{};function yn(e,n){let o=e.getReader();return{totalBytes:n,next:async()=>On(await o.read()),cancel:u=>{o.cancel(u).catch(Dt)}}}function Er(e){let n=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>On(await n.next()),cancel(){Promise.resolve(n.return?.()).catch(Dt);let o=typeof Reflect.get(e,"method")=="string";he(e,"destroy")&&!o&&e.destroy()}}}function hn(e,n){let o=[n];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Dt}}function Or(e,n){if("ok"in e&&!e.ok)throw new Error(`${n} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${n} has already been read`);return e.body??new Uint8Array}function lt(e,n){if(Ie(e))return hn(e.length,()=>e);if(Ot(e))return lt(new Uint8Array(e),n);if(An(e))return lt(Or(e,n),n);if(ke(e)){let{size:o}=e;return he(e,"stream")?yn(e.stream(),o):hn(o,()=>at(e))}return"getReader"in e?yn(e):Er(e)}var Sr=8*1024,Zo=2*1024*1024,Tr=()=>globalThis.crypto?.subtle,xr=e=>e>=Sr&&e>=(ne.otherThreadFromBytes?.()??0);function Ft(e,n,o,{isKept:u,isOwn:g}){let h=xr(o.length)&&!(u&&ne.sha256)?Tr()?.digest("SHA-256",o):void 0,T=h!==void 0||e.hash(n,o);return e.contents[n]=T&&!u?void 0:g?o:new Uint8Array(o),h?.then(R=>e.digests.set(new Uint8Array(R),n*ct))}function jt(e,n){let o=[];for(let u of[!1,!0])e.contents.forEach((g,h)=>{g&&n?.[h]!==0===u&&o.push(Ft(e,h,g,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}var Fe=class{#e;#t;#n;#r=Date.now();constructor(n,o,u=40){this.#n=u,this.#e=n,this.#t={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(n){return this.#e.inTurn?.(n)??n()}advance(n,o){return this.#t.bytes+=n,this.#t.files+=o,this.#e.onProgress?.({...this.#t}),this.breathe()}breathe(){if(this.#e.signal?.throwIfAborted(),!(Date.now()-this.#r<this.#n))return new Promise(n=>setTimeout(n)).then(()=>{this.#r=Date.now(),this.#e.signal?.throwIfAborted()})}};var Sn={files:64,bytes:8*1024*1024};async function Tn({files:e,origin:n},o,u){let g=Je(new be(e.map(({path:P})=>P),e.map(({size:P})=>P),[],n)),h=dt(g,o),T=new Fe(u,g.totalBytes),R=async(P,X)=>{let W=await P.read();return T.inTurn(()=>Ft(g,X,W,{isKept:h?.[X]!==0,isOwn:!0}))};for(let P=0;P<e.length;){let X=[],W=0;for(let V of e.slice(P,P+Sn.files))if(X.push(R(V,P++)),W+=V.size,W>=Sn.bytes)break;await Promise.all(X),await T.advance(W,X.length)}return g}function xn(e){let n=[],o=new Set;for(let T of e.files.keys()){let R=T.indexOf("/");R<0?n.push(T):o.add(T.slice(0,R))}let u=fe(T=>(T.admitWalk(n.length,o.size),T.soleBuild(n,[...o]))),g=u===void 0?"":`${u}/`,h={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,R]of e.files){let P=T.slice(g.length);if(!(!T.startsWith(g)||!Bt(P,h.origin)))if(ke(R))h.files.push({path:P,size:R.size,read:()=>at(R)});else{let X=Ce(R);h.files.push({path:P,size:X.length,read:()=>new Uint8Array(X)})}}return h}var Rn=5,Rr=20,In=0,Nn=()=>performance.now()-In,pt=class{#e;#t;#n;#r=0;#o;#i=()=>{};#s=()=>this.#i();constructor(n,o){this.#e=n,this.#t=o,n?.addEventListener("abort",this.#s);let u=()=>{this.#a(),this.#r>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,Rn):void 0}#a(){if(this.#o===void 0)return;let n=Nn()-this.#o;this.#o+=n,this.#r+=n>Rr?Rn:n}check(){this.#e?.throwIfAborted(),this.#r>this.#t&&fe(n=>n.timedOut(this.#t))}count(n){let o=performance.now(),u=n(),g=performance.now()-o;return this.#r+=g,In+=g,u}async next(n){this.check();let o=await new Promise((u,g)=>{this.#i=u,this.count(n.next).then(u,g),this.#o=Nn()});return this.#a(),this.#o=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#e?.removeEventListener("abort",this.#s)}};var Nr=128*1024,Ir=4*1024;async function Pn(e,n,o,u){let g=fe(Y=>Y.checkRequest(n)),[h,T]=vt.call((Y,$)=>[$,new Y.TarStream(n,o==="all",o==="preflight")]);h.openStreams++;let R=new pt(u.signal,u.timeoutMs??g??Number.POSITIVE_INFINITY),P=new Fe(u,e.totalBytes),X=[],W=u.inTurn?Ir:Nr,V=Y=>P.inTurn(()=>R.count(()=>h.call(Y))),ue=!0;try{for(let G=await R.next(e);G;G=await R.next(e)){let se=0;do{let z=G.subarray(se,se+W),re=await V(()=>T.push(z));X.push(...re),se+=W,await P.advance(z.length,re.length),R.check()}while(se<G.length)}ue=!1;let[Y,$,...de]=await V(()=>T.finish()),[ie,q]=JSON.parse(Y),N=[];for(let G of de)N.push(...await V(()=>JSON.parse(new TextDecoder().decode(G))));return Object.assign(new be(N,ie,X,q),{digests:$})}finally{R.stop(),ue&&h.release(T),h.openStreams--,vt.retireIfUnfit()}}function Pr(e){return!Ct(e)&&Pe[1](e)}async function Mr(e,n,o){return it("engine")?await jt(Je(e),dt(e,n)):(await Promise.all([e.totalBytes<=104857600&&jt(e,void 0),Ee("engine")]),Je(e)),o.signal?.throwIfAborted(),e}async function vr(e,n,o,u){try{return u.signal?.throwIfAborted(),await Ee("engine"),await Pn(e,n,o,u)}catch(g){throw e.cancel(g),g}}async function kr(e,n,o,u={},g="input"){if(Ct(e))return vr(lt(e,g),n,o,u);if(u.signal?.throwIfAborted(),Pr(e))return Mr(_t(e,g),o,u);if(e instanceof Xe)return await Ee("engine"),Tn(xn(e),o,u);let h=bn(e);if(!h)throw Oe(g,`a file map, a tarball (${En}), a Folder or an opened artifact`,e);if(o==="all"&&!wn(e))throw new TypeError(`${g} has let go of its files: open it with { keepFiles: true }`);return h}function Wt(e,n,o){return kr(e,xe({deep:!1}),"shallow",n,o)}function Xr([e,n]){let o=g=>(e?.[g]??0)+(n?.[g]??0),u=e?.totalBytes!==void 0&&n?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Ur={...Lt,...ft};async function Br(e,n,o){if(e===null)return[await Wt(n,o,"next")];let{signal:u,onProgress:g}=o,[h,T]=[new AbortController,[]],R=(W,V,ue)=>{let Y=de=>{T[V]=de,g?.(Xr(T))},$=u?AbortSignal.any([u,h.signal]):h.signal;return Wt(W,{...o,signal:$,onProgress:Y},ue)},[P,X]=[R(e,0,"active"),R(n,1,"next")];return P.catch(W=>h.abort(W)),X.catch(()=>{}),[await P,await X]}async function Mn(e,n,o){let{contract:u,...g}=Le(o,Ur),[[h,T],R]=[await Br(e,n,g),xe({contract:u})];return mn(P=>T?P.diff(h,T,R):P.diffFirst(h,R))}var vn={locate:()=>new URL("../preflight.wasm",void 0)};var kn={loadSync:e=>new WebAssembly.Module(rt(e,vn.locate()))};function Xn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(l,c)=>{for(var f in c)o(l,f,{get:c[f],enumerable:!0})},R=(l,c,f,m)=>{if(c&&typeof c=="object"||typeof c=="function")for(let b of g(c))!h.call(l,b)&&b!==f&&o(l,b,{get:()=>c[b],enumerable:!(m=u(c,b))||m.enumerable});return l},P=l=>R(o({},"__esModule",{value:!0}),l),X={};T(X,{initSync:()=>ht,preflight:()=>W,start:()=>V});function W(l,c,f,m,b){let M,C,H,te;try{M=A(f,S.__wbindgen_malloc),C=D,H=A(m,S.__wbindgen_malloc),te=D}catch(ye){throw H&&(S.__externref_drop_slice(H,te),S.__wbindgen_free(H,te*4,4)),M&&(S.__externref_drop_slice(M,C),S.__wbindgen_free(M,C*4,4)),ye}let ce=S.preflight(oe(l)?0:Y(l),c,M,C,H,te,b);if(ce[3])throw B(ce[2]);var le=de(ce[0],ce[1]);return S.__wbindgen_free(ce[0],ce[1]*4,4),le}function V(){S.start()}function ue(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(c,f){return Error(z(c,f))},__wbg_Number_ff192a72a0dcdf6d:function(c){return Number(c)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(c,f){let m=f,b=typeof m=="bigint"?m:void 0;N().setBigInt64((c>>>0)+8,oe(b)?BigInt(0):b,!0),N().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(c){let f=c,m=typeof f=="boolean"?f:void 0;return oe(m)?16777215:m?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(c,f){let m=$(f),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(c,f){return c in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(c){return typeof c=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(c){return typeof c=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(c){let f=c;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(c){return typeof c=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(c){return c===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(c,f){return c===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(c,f){return c==f},__wbg___wbindgen_number_get_934b640d0889af78:function(c,f){let m=f,b=typeof m=="number"?m:void 0;N().setFloat64((c>>>0)+8,oe(b)?0:b,!0),N().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(c,f){let m=f,b=typeof m=="string"?m:void 0;var M=oe(b)?0:O(b,S.__wbindgen_malloc,S.__wbindgen_realloc),C=D;N().setInt32((c>>>0)+4,C,!0),N().setInt32((c>>>0)+0,M,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(c,f){throw new Error(z(c,f))},__wbg_begin_efd781a4a423d43b:function(c,f,m){c.begin(z(f,m))},__wbg_call_40b008ba32f73991:function(){return Re(function(c,f){return c.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(c,f,m,b,M){let C=e.cedar(z(f,m),z(b,M));var H=oe(C)?0:O(C,S.__wbindgen_malloc,S.__wbindgen_realloc),te=D;N().setInt32((c>>>0)+4,te,!0),N().setInt32((c>>>0)+0,H,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let c=e.createHash();return oe(c)?0:Y(c)},__wbg_digest_2b03ccf5ee9c394e:function(c,f){let m=f.digest(),b=Ne(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(c,f){let m=f.digests,b=Ne(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(c){return c.done},__wbg_end_8fad3c4c59c23aa3:function(c){c.end()},__wbg_entries_7bb1459bd9b5c2b9:function(c){return Object.entries(c)},__wbg_error_757e9472f8410341:function(c,f){let m,b;try{m=c,b=f,console.error(z(c,f))}finally{S.__wbindgen_free(m,b,1)}},__wbg_finish_e2355717b500db33:function(c,f,m){c.finish(z(f,m))},__wbg_get_635eea311fa1a291:function(){return Re(function(c,f){return Reflect.get(c,f)},arguments)},__wbg_get_d7176cfb76d71114:function(c,f){return c[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(c,f){return c[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(c,f){return c[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(c){let f;try{f=c instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(c){let f;try{f=c instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(c){return Array.isArray(c)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(c){return Number.isSafeInteger(c)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(c,f){let m=f.joinedPaths(),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(c){return c.length},__wbg_length_b03a0fabb109b1e9:function(c){return c.length},__wbg_message_43d8c8f1d543a349:function(c){return c.message},__wbg_misuse_e1726111292c5de4:function(c,f){return e.misuse(z(c,f))},__wbg_new_13de428334042d26:function(c){return new Uint8Array(c)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(c){return c.next},__wbg_next_af5ac6a08bb0a717:function(){return Re(function(c){return c.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(c){return c.origin},__wbg_pathLengths_fd402b7693539e2c:function(c,f){let m=f.pathLengths(),b=U(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(c,f,m){Uint8Array.prototype.set.call(ie(c,f),m)},__wbg_read_a91acd5cf268ca2a:function(c,f,m){let b=f.read(m>>>0);var M=oe(b)?0:Ne(b,S.__wbindgen_malloc),C=D;N().setInt32((c>>>0)+4,C,!0),N().setInt32((c>>>0)+0,M,!0)},__wbg_rejected_da6034fc3898e312:function(c,f){var m=de(c,f);return S.__wbindgen_free(c,f*4,4),e.rejected(m)},__wbg_sha256_1b1a44c590bc2e30:function(c,f,m,b){return e.sha256(ie(c,f),ie(m,b))},__wbg_sizes_13ce88ac2858b93a:function(c,f){let m=f.sizes,b=He(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(c,f){let m=f.stack,b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_update_996d0c369eca123d:function(c,f,m){c.update(ie(f,m))},__wbg_value_e0f328965e184931:function(c){return c.value},__wbindgen_generic_0000000000000001:function(c){return c},__wbindgen_generic_0000000000000002:function(c,f){return z(c,f)},__wbindgen_generic_0000000000000003:function(c){return BigInt.asUintN(64,c)},__wbindgen_init_externref_table:function(){let c=S.__wbindgen_externrefs;c.set(0,void 0),c.set(1024,void 0),c.set(1025,null),c.set(1026,!0),c.set(1027,!1)}}}}function Y(l){let c=S.__externref_table_alloc();return S.__wbindgen_externrefs.set(c,l),c}function $(l){switch(typeof l){case"number":case"boolean":case"undefined":return`${l}`;case"string":return JSON.stringify(l);case"bigint":return`${l}n`;case"symbol":return l.description!==void 0?`Symbol(${l.description})`:"Symbol";case"function":return typeof l.name=="string"&&l.name!==""?`Function(${l.name})`:"Function";case"object":{if(l===null)return"null";if(Array.isArray(l))return"["+Array.from(l,$).join(", ")+"]";if(l instanceof Error)return`${l.name}: ${l.message}\n${l.stack}`;let c=toString.call(l),f=/\\[object ([^\\]]+)\\]/.exec(c)?.[1];if(f===void 0)return c;if(f==="Object")try{return"Object("+JSON.stringify(l)+")"}catch{return"Object"}return f}}}function de(l,c){l=l>>>0;let f=N(),m=[];for(let b=l;b<l+4*c;b+=4)m.push(S.__wbindgen_externrefs.get(f.getUint32(b,!0)));return S.__externref_drop_slice(l,c),m}function ie(l,c){return l=l>>>0,ee().subarray(l/1,l/1+c)}var q=null;function N(){return(q===null||q.buffer.detached===!0||q.buffer.detached===void 0&&q.buffer!==S.memory.buffer)&&(q=new DataView(S.memory.buffer)),q}var G=null;function se(){return(G===null||G.byteLength===0)&&(G=new Float64Array(S.memory.buffer)),G}function z(l,c){return l=l>>>0,J(ee().subarray(l,l+c))}var re=null;function We(){return(re===null||re.byteLength===0)&&(re=new Uint32Array(S.memory.buffer)),re}var ae=null;function ee(){return(ae===null||ae.byteLength===0)&&(ae=new Uint8Array(S.memory.buffer)),ae}function Re(l,c){try{return l.apply(this,c)}catch(f){let m=Y(f);S.__wbindgen_exn_store(m)}}function oe(l){return l==null}function U(l,c){let f=c(l.length*4,4)>>>0;return We().set(l,f/4),D=l.length,f}function Ne(l,c){let f=c(l.length*1,1)>>>0;return ee().set(l,f/1),D=l.length,f}function He(l,c){let f=c(l.length*8,8)>>>0;return se().set(l,f/8),D=l.length,f}function A(l,c){let f=c(l.length*4,4)>>>0;for(let m=0;m<l.length;m++){let b=Y(l[m]);N().setUint32(f+4*m,b,!0)}return D=l.length,f}function O(l,c,f){if(f===void 0){let H=K.encode(l),te=c(H.length,1)>>>0;return ee().subarray(te,te+H.length).set(H),D=H.length,te}let m=l.length,b=c(m,1)>>>0,M=ee(),C=0;for(;C<m;C++){let H=l.charCodeAt(C);if(H>127)break;M[b+C]=H}if(C!==m){C!==0&&(l=l.slice(C)),b=f(b,m,m=C+l.length*3,1)>>>0;let H=ee().subarray(b+C,b+m),te=K.encodeInto(l,H);C+=te.written,b=f(b,m,C,1)>>>0}return D=C,b}function B(l){let c=S.__wbindgen_externrefs.get(l);return S.__externref_table_dealloc(l),c}var x=new TextDecoder("utf-8",{ignoreBOM:!0});x.decode();var I=2146435072,we=0;function J(l){return we+=l.length,we>=I&&(x=new TextDecoder("utf-8",{ignoreBOM:!0}),x.decode(),we=l.length),x.decode(l)}var K=new TextEncoder;"encodeInto"in K||(K.encodeInto=function(l,c){let f=K.encode(l);return c.set(f),{read:l.length,written:f.length}});var D=0,bt,wt,S;function yt(l,c){return wt=l,S=l.exports,bt=c,q=null,G=null,re=null,ae=null,S.__wbindgen_start(),S}function ht(l){if(S!==void 0)return S;l!==void 0&&(Object.getPrototypeOf(l)===Object.prototype?{module:l}=l:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let c=ue();l instanceof WebAssembly.Module||(l=new WebAssembly.Module(l));let f=new WebAssembly.Instance(l,c);return yt(f,l)}return P(X)})();return n}var Lr=new ve(()=>new Me(Xn(Pt()),ze("preflight"))),Ht=class{finished=[];passed=[];stops=[];spentMs=0;#e=[];#t=performance.now();begin(n){this.#e.push(n)}end(){this.passed.push(...this.#e.splice(-1))}finish(n){this.finished.push(n),this.passed=[]}stop(){let[n,o]=[this.finished.length,this.#e.at(-1)],u=this.stops.some(g=>g.position===n&&g.path===o);return this.stops.push({position:n,path:o}),this.#e=[],this.spentMs=performance.now()-this.#t,!u}},Yt=()=>Ee("preflight",kn);function Cr(e){let n=new Ht;for(;;)try{return Lr.call(o=>e(o,n))}catch(o){if(!(o instanceof ge&&n.stop()))throw o}}function Un(e){return st(()=>kt(()=>Cr(e)))}function Dr(e){if(e instanceof Se)return e.report;throw e}function Fr(e,n){let o=e.origin.sentBytes??e.totalBytes;n?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),n?.signal?.throwIfAborted()}var jr=(e,n)=>o=>o.validate(e,n);async function mt(e,n,o){let u=await e.catch(Dr);return fe(g=>g.checkRequest(n)),"ok"in u?{parts:[JSON.stringify(u)]}:(Fr(u,o),{source:u,parts:await pn(jr(u,n))})}var Wr={...ut,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(n=>typeof n=="string")]};function Bn(e){let{allow:n=[],...o}=Le(e,Wr);return{...xe(o),allow:[...n]}}async function Ln(e,n,o){let[{source:u,parts:g}]=await Promise.all([mt(e,n,o),Yt()]);return o?.signal?.throwIfAborted(),Hr(u,g,n)}async function Hr(e,n,o){return await Yt(),Un((u,g)=>u.preflight(e,o,o.allow,n,g))}var Yr=256*1024;function gt(e,n=!1){let[o="",u=""]=e;return u.length<=Yr?{report:{parts:e},isThrown:n}:{report:{parts:[o],longManifest:new TextEncoder().encode(u)},isThrown:n}}function Cn(e){return e instanceof Se?gt(dn(e.report),!0):e instanceof TypeError?{misuse:e.message}:{failure:ot(e)}}var Dn=e=>"report"in e&&e.report.longManifest?[e.report.longManifest.buffer]:[];function Fn({spans:e,bytes:n,...o}){let u=e.map(g=>g&&n.subarray(...g));return Object.assign(new be(o.paths,o.sizes,u,o.origin),o)}var Vr={validate:async(e,n)=>gt((await mt(Promise.resolve(n),xe(e))).parts),preflight:async(e,n)=>gt(await Ln(Promise.resolve(n),Bn(e))),diff:async(e,n,o)=>({result:await Mn(o?Ut(o):null,Ut(n),e)})};async function Gr({operation:e,inputs:n,options:o,modules:u}){for(let[T,R]of u)un(T,R);let[g,h]=n.map(Fn).reverse();return Vr[e](o,g,h)}function $r(){if(process.platform==="linux")try{(0,je.setPriority)(Math.max((0,je.getPriority)(),je.constants.priority.PRIORITY_BELOW_NORMAL))}catch{}}$r();Vt.parentPort?.on("message",async e=>{let n=await Gr(e).catch(Cn);Vt.parentPort?.postMessage(n,Dn(n))});\n', { eval: true, execArgv: [] });
  #onAnswer = () => {
  };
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
  /** Only the end of the thread stops wasm, so that is what the signal does. */
  async run(job, signal) {
    if (!this.#isAlive) throw new EngineError("The pool's thread stopped before it was given its work.");
    this.#worker.ref();
    return abortable(
      signal,
      () => this.end(),
      (resolve2) => {
        this.#onAnswer = resolve2;
        this.#worker.postMessage(
          job,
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
  constructor(count) {
    this.#vacancies = count;
  }
  async borrow(signal, use) {
    await this.#occupy(signal);
    let thread;
    try {
      thread = this.#take();
      return await use(thread);
    } finally {
      if (thread?.isAlive === false) thread.ended.then(() => this.#vacate());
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
  const [threads, calls] = [new Threads(count), new Calls(count + maxQueue, deadlineMs)];
  function accept(options, known, work) {
    const checked = checkOptions(options, known);
    return calls.run(checked.signal, (stop) => work(new Task(threads, stop, checked, Object.keys(known))));
  }
  return {
    validate: async (input, options) => accept(options, OPTIONS, (task) => {
      const request = toRequest(options);
      const reading = read(input, request, keepFor(request), task.reading);
      return task.report("validate", reading, () => validateSource(reading, request));
    }),
    preflight: async (input, options) => accept(options, PREFLIGHT_OPTIONS, (task) => {
      const request = toPreflightRequest(options);
      const reading = read(input, request, "preflight", task.reading);
      return task.report("preflight", reading, () => preflightSource(reading, request));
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
