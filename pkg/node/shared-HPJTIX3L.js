import {
  EngineError,
  Instance,
  Keeper,
  MAX_KEPT_PREFLIGHT_BYTES,
  RESTART_TICKS,
  RejectedError,
  VALIDATE_OPTIONS,
  aMapOrRecord,
  announce,
  call,
  callAsync,
  check,
  checkOptions,
  createHost,
  entriesOf,
  isBytes,
  isUnsealed,
  load,
  loadingOnDemand,
  moduleOf,
  read,
  readInstalled,
  reportOf,
  textOrBytes,
  toBytes,
  toReport,
  toRequest,
  toValidateRequest,
  withCedar
} from "./shared-M2FY7GAY.js";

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
var finder = { locate: () => new URL("../preflight.wasm", import.meta.url) };

// js/platform/preflight/node.ts
var finder2 = { loadSync: (name) => new WebAssembly.Module(readInstalled(name, finder.locate())) };

// pkg/glue/preflight.js
function createGlue(host) {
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
      completeRefusal: () => completeRefusal,
      initSync: () => initSync,
      preflight: () => preflight,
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
    function preflight(source, request, allow, maps, handover, active, database, meter) {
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
          const ret = host.cedar(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_charge_f00e2f1c333286b2: function(arg0, arg1) {
          arg0.charge(arg1);
        },
        __wbg_createHash_2829fdb5e36012c4: function() {
          const ret = host.createHash();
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
          const ret = host.misuse(getStringFromWasm0(arg0, arg1));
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
          host.refuel();
        },
        __wbg_rejected_da6034fc3898e312: function(arg0, arg1) {
          var v0 = getArrayJsValueFromWasm0(arg0, arg1);
          wasm.__wbindgen_free(arg0, arg1 * 4, 4);
          const ret = host.rejected(v0);
          return ret;
        },
        __wbg_sha256_1b1a44c590bc2e30: function(arg0, arg1, arg2, arg3) {
          const ret = host.sha256(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3));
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
  const host = createHost();
  const cedar = (operation, job) => {
    const answers = running?.cedarAnswers;
    if (!answers?.has(job)) answers?.set(job, host.cedar(operation, job));
    return answers?.get(job);
  };
  const glue = createGlue({ ...host, cedar, refuel: () => running?.meter.refuel() });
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

export {
  loadPreflight,
  PREFLIGHT_OPTIONS,
  toPreflightRequest,
  preflightSource
};
