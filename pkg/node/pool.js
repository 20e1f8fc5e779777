import {
  DIFF_OPTIONS,
  readSides
} from "./shared-TZYHHUJP.js";
import {
  PREFLIGHT_OPTIONS,
  loadPreflight,
  preflightSource,
  toPreflightRequest
} from "./shared-RWO4TLX2.js";
import {
  EngineError,
  OPEN_OPTIONS,
  OPTIONS,
  QueueFullError,
  READ_OPTIONS,
  RejectedError,
  aWholeNumber,
  announce,
  checkOptions,
  keepFor,
  load,
  moduleOf,
  openWith,
  read,
  toRequest,
  validateSource
} from "./shared-3VIE5HF2.js";

// js/pool/create.ts
import { availableParallelism } from "node:os";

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
    this.#drained ??= new Promise((resolve) => {
      this.#onDrained = resolve;
      if (this.#count === 0) resolve();
    });
    return this.#drained;
  }
};

// js/pool/turns.ts
import { setImmediate } from "node:timers/promises";
var TURN_MS = 8;
var turnEndsAt = 0;
var nextTurn;
function beginTurn() {
  nextTurn = void 0;
  turnEndsAt = performance.now() + TURN_MS;
}
async function inTurn(step) {
  while (performance.now() > turnEndsAt) {
    nextTurn ??= setImmediate().then(beginTurn);
    await nextTurn;
  }
  return step();
}

// js/pool/protocol.ts
async function toParcel({ contents, ...fields }) {
  const bytes = new Uint8Array(contents.reduce((sum, content) => sum + (content?.length ?? 0), 0));
  const spans = [];
  let end = 0;
  for (const content of contents) {
    const start = end;
    end += content?.length ?? 0;
    spans.push(content && [start, end]);
    if (content) await inTurn(() => bytes.set(content, start));
  }
  return { ...fields, spans, bytes };
}
function resultOf(answer) {
  if ("rejected" in answer) throw new RejectedError(answer.rejected);
  if ("misuse" in answer) throw new TypeError(answer.misuse);
  if ("failure" in answer) throw new EngineError(answer.failure);
  return answer.result;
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
    const judge = (source) => this.perform(operation, [source], () => announce(source, this.reading));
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
import { Worker } from "node:worker_threads";
function abortable(signal, onAbort, start) {
  signal.throwIfAborted();
  let abort = () => {
  };
  return new Promise((resolve, reject) => {
    abort = () => {
      onAbort();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    start(resolve);
  }).finally(() => signal.removeEventListener("abort", abort));
}
var Thread = class {
  // Without the process's flags, which could preload the server's own code here.
  #worker = new Worker('"use strict";var nr=Object.create;var zt=Object.defineProperty;var rr=Object.getOwnPropertyDescriptor;var or=Object.getOwnPropertyNames;var ir=Object.getPrototypeOf,sr=Object.prototype.hasOwnProperty;var cr=(e,n,o,u)=>{if(n&&typeof n=="object"||typeof n=="function")for(let m of or(n))!sr.call(e,m)&&m!==o&&zt(e,m,{get:()=>n[m],enumerable:!(u=rr(n,m))||u.enumerable});return e};var ar=(e,n,o)=>(o=e!=null?nr(ir(e)):{},cr(n||!e||!e.__esModule?zt(o,"default",{value:e,enumerable:!0}):o,e));var qt=require("node:worker_threads");var tn=require("node:path"),nn=require("node:url");function Jt(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var ht=ar(require("node:crypto"),1),Zt=require("node:fs"),en=require("node:os"),Qt,At={readFile:e=>(0,Zt.readFileSync)(e),createHash:()=>ht.default.createHash("sha256"),sha256(e,n,o){let u=ht.default.hash("sha256",e,"binary");for(let m=0;m<32;m++)n[o+m]=u.charCodeAt(m)},otherThreadFromBytes(){return Qt??=(0,en.availableParallelism)(),Qt<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}};function Et(e,n){let o=n.protocol==="file:"?n:(0,tn.join)((0,nn.fileURLToPath)(void 0),"../..",`${e}.wasm`);return new WebAssembly.Module(At.readFile(o))}var re={...At,loadSync:e=>Et(e,Jt(e))};var Oe=class extends Error{name="RejectedError";report;constructor(n){let[o,...u]=n.violations,m=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${m}`:"the artifact was rejected"),this.report=n}},pe=class extends Error{name="EngineError"};var Se={engine:{},cedar:{},preflight:{}},_r=[0,97,115,109],fr={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},Ne=class extends pe{wasm;constructor(n){super(n==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=n}};function ur(e,n){return n instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function rn(e,n){let o=(n instanceof Error?n.message:String(n)).replace(/\\.?\\s*$/,"");return new pe(`Could not load ${e}.wasm: ${o}. ${ur(e,n)}`,{cause:n})}function on(e){let n=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return _r.every((o,u)=>n[u]===o)}function Ot(e,n){if(WebAssembly.Module.exports(n).some(o=>o.name===fr[e]))return n;throw new Error("a different wasm file was given")}function lr(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?re.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return re.readFile?.(e.startsWith("file:")?new URL(e):e)}function dr(e,n){let{source:o}=Se[e];try{if(o===void 0)return n.loadSync?.(e);let u=lr(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Ot(e,u);if(!on(u))throw new Error("the bytes are not wasm");return Ot(e,new WebAssembly.Module(u))}catch(u){throw rn(e,u)}}async function pr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let n=await e;if(!(n instanceof Response))throw new Error("the promise did not give a Response");return n}async function mr(e){let n=await pr(e),o=n.url||"the server";if(!n.ok)throw new Error(`${o} answered ${n.status}`);let u=await n.arrayBuffer();if(!on(u))throw new Error(`${o} answered with ${n.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function sn(e,n){let o=Se[e];n!==void 0&&n!==o.source&&!o.module&&(Se[e]={source:n})}function Ce(e,n=re){let o=Se[e],u=o.module??dr(e,n);return u&&(o.module=u),u!==void 0}function et(e){let n=Ce(e)?Se[e].module:void 0;if(!n)throw new Ne(e);return n}async function ye(e,n=re){if(Ce(e,n))return;let o=Se[e];o.loading??=(async()=>{try{o.module=Ot(e,await mr(o.source??n.locate?.(e)??""))}catch(u){throw rn(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Se[e])throw u}o!==Se[e]&&await ye(e,n)}var St=new WeakMap,Fe=class{};function cn(e,n="deep"){let o=new Fe;return St.set(o,{source:e,keep:n}),o}function an(e){return e instanceof Fe?St.get(e)?.source:void 0}function _n(e){return St.get(e)?.keep==="all"}var je=e=>Object.prototype.toString.call(e).slice(8,-1),Ie=e=>ArrayBuffer.isView(e)&&je(e)==="Uint8Array",Tt=e=>je(e)==="ArrayBuffer",fn=e=>je(e)==="Map",he=(e,n)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,n)=="function";function gr(e){let n=je(e)==="Object"?Object.getPrototypeOf(e):void 0;return n===null||n!==void 0&&Object.getPrototypeOf(n)===null}var Ae=["a string",e=>typeof e=="string"],xt=["a boolean",e=>typeof e=="boolean"],rt=["a string or a Uint8Array",e=>typeof e=="string"||Ie(e)],Me=["a Map or a plain object",e=>fn(e)||gr(e)];function ot(...e){return[e.map(n=>`"${n}"`).join(" or "),n=>e.some(o=>o===n)]}var Rt=ot("free","paid");function Te(e,n,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?je(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${n}, not ${u}`)}function me(e,n,[o,u]){if(!u(n))throw Te(e,o,n)}function We(e,n){if(e===void 0)return{};me("options",e,["an object",o=>je(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(n,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(n).join(", ")}`);u!==void 0&&me(`options.${o}`,u,n[o])}return e}function it(e){return fn(e)?e:Object.entries(e)}var br=new TextEncoder;function He(e){return typeof e=="string"?br.encode(e):e}var un=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];function ln(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,m=Object.getOwnPropertyNames,A=Object.prototype.hasOwnProperty,T=(h,O)=>{for(var L in O)o(h,L,{get:O[L],enumerable:!0})},N=(h,O,L,x)=>{if(O&&typeof O=="object"||typeof O=="function")for(let I of m(O))!A.call(h,I)&&I!==L&&o(h,I,{get:()=>O[I],enumerable:!(x=u(O,I))||x.enumerable});return h},M=h=>N(o({},"__esModule",{value:!0}),h),X={};T(X,{access:()=>W,check:()=>Y,initSync:()=>qe,mergedSchema:()=>ae});function W(h){let O=q(h,U.__wbindgen_malloc,U.__wbindgen_realloc),L=te,x=U.access(O,L),I;return x[0]!==0&&(I=fe(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function Y(h){let O=q(h,U.__wbindgen_malloc,U.__wbindgen_realloc),L=te,x=U.check(O,L),I;return x[0]!==0&&(I=fe(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function ae(h){let O=q(h,U.__wbindgen_malloc,U.__wbindgen_realloc),L=te,x=U.mergedSchema(O,L),I;return x[0]!==0&&(I=fe(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function V(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(O,L){let x,I;try{x=O,I=L,console.error(fe(O,L))}finally{U.__wbindgen_free(x,I,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(O,L){let x=L.stack,I=q(x,U.__wbindgen_malloc,U.__wbindgen_realloc),be=te;_e().setInt32((O>>>0)+4,be,!0),_e().setInt32((O>>>0)+0,I,!0)},__wbindgen_init_externref_table:function(){let O=U.__wbindgen_externrefs;O.set(0,void 0),O.set(1024,void 0),O.set(1025,null),O.set(1026,!0),O.set(1027,!1)}}}}var $=null;function _e(){return($===null||$.buffer.detached===!0||$.buffer.detached===void 0&&$.buffer!==U.memory.buffer)&&($=new DataView(U.memory.buffer)),$}function fe(h,O){return h=h>>>0,Ge(R().subarray(h,h+O))}var G=null;function R(){return(G===null||G.byteLength===0)&&(G=new Uint8Array(U.memory.buffer)),G}function q(h,O,L){if(L===void 0){let K=ie.encode(h),C=O(K.length,1)>>>0;return R().subarray(C,C+K.length).set(K),te=K.length,C}let x=h.length,I=O(x,1)>>>0,be=R(),J=0;for(;J<x;J++){let K=h.charCodeAt(J);if(K>127)break;be[I+J]=K}if(J!==x){J!==0&&(h=h.slice(J)),I=L(I,x,x=J+h.length*3,1)>>>0;let K=R().subarray(I+J,I+x),C=ie.encodeInto(h,K);J+=C.written,I=L(I,x,J,1)>>>0}return te=J,I}var ue=new TextDecoder("utf-8",{ignoreBOM:!0});ue.decode();var z=2146435072,le=0;function Ge(h){return le+=h.length,le>=z&&(ue=new TextDecoder("utf-8",{ignoreBOM:!0}),ue.decode(),le=h.length),ue.decode(h)}var ie=new TextEncoder;"encodeInto"in ie||(ie.encodeInto=function(h,O){let L=ie.encode(h);return O.set(L),{read:h.length,written:L.length}});var te=0,xe,oe,U;function Re(h,O){return oe=h,U=h.exports,xe=O,$=null,G=null,U.__wbindgen_start(),U}function qe(h){if(U!==void 0)return U;h!==void 0&&(Object.getPrototypeOf(h)===Object.prototype?{module:h}=h:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let O=V();h instanceof WebAssembly.Module||(h=new WebAssembly.Module(h));let L=new WebAssembly.Instance(h,O);return Re(L,h)}return M(X)})();return n}function dn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,m=Object.getOwnPropertyNames,A=Object.prototype.hasOwnProperty,T=(i,t)=>{for(var r in t)o(i,r,{get:t[r],enumerable:!0})},N=(i,t,r,c)=>{if(t&&typeof t=="object"||typeof t=="function")for(let _ of m(t))!A.call(i,_)&&_!==r&&o(i,_,{get:()=>t[_],enumerable:!(c=u(t,_))||c.enumerable});return i},M=i=>N(o({},"__esModule",{value:!0}),i),X={};T(X,{HostTable:()=>W,PublicIndex:()=>Y,Router:()=>ae,TarStream:()=>V,admit:()=>$,admitDocument:()=>_e,admitWalk:()=>fe,cedarSchema:()=>G,checkRequest:()=>R,contentHash:()=>q,diff:()=>ue,diffFirst:()=>z,effectiveSettings:()=>le,errorCodes:()=>Ge,errorInfo:()=>ie,errorPage:()=>te,errorResponse:()=>xe,initSync:()=>tr,inspect:()=>oe,isEnterable:()=>U,isHashName:()=>Re,kindFromContent:()=>qe,kindFromName:()=>h,listRoutes:()=>O,listing:()=>L,notFoundResponse:()=>x,pack:()=>I,rejectionResponse:()=>be,requireNamedHash:()=>J,retained:()=>K,seal:()=>C,sharedFiles:()=>pt,sizes:()=>mt,soleBuild:()=>S,start:()=>gt,timedOut:()=>bt,validate:()=>d,validateDocument:()=>a});var W=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,g.unregister(this),i}free(){let i=this.__destroy_into_raw();s.__wbg_hosttable_free(i,0)}constructor(i){let t=de(i,s.__wbindgen_malloc),r=E,c=s.hosttable_new(t,r);if(c[2])throw B(c[1]);return this.__wbg_ptr=c[0],g.register(this,this.__wbg_ptr,this),this}resolve(i,t){let r,c;try{let _,l,p,w;try{_=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E,p=ce(t)?0:j(t,s.__wbindgen_malloc,s.__wbindgen_realloc),w=E}catch(k){throw p&&s.__wbindgen_free(p,w*1,1),_&&s.__wbindgen_free(_,l*1,1),k}let y=s.hosttable_resolve(this.__wbg_ptr,_,l,p,w);return r=y[0],c=y[1],v(y[0],y[1])}finally{s.__wbindgen_free(r,c,1)}}};Symbol.dispose&&(W.prototype[Symbol.dispose]=W.prototype.free);var Y=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,b.unregister(this),i}free(){let i=this.__destroy_into_raw();s.__wbg_publicindex_free(i,0)}lookup(i,t){let r,c;try{let _,l,p,w;try{_=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E,p=j(t,s.__wbindgen_malloc,s.__wbindgen_realloc),w=E}catch(k){throw p&&s.__wbindgen_free(p,w*1,1),_&&s.__wbindgen_free(_,l*1,1),k}let y=s.publicindex_lookup(this.__wbg_ptr,_,l,p,w);return r=y[0],c=y[1],v(y[0],y[1])}finally{s.__wbindgen_free(r,c,1)}}constructor(i){let t=de(i,s.__wbindgen_malloc),r=E,c=s.publicindex_new(t,r);if(c[2])throw B(c[1]);return this.__wbg_ptr=c[0],b.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(Y.prototype[Symbol.dispose]=Y.prototype.free);var ae=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,P.unregister(this),i}free(){let i=this.__destroy_into_raw();s.__wbg_router_free(i,0)}decide(i,t){let r,c;try{let _,l,p,w;try{_=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E,p=j(t,s.__wbindgen_malloc,s.__wbindgen_realloc),w=E}catch(k){throw p&&s.__wbindgen_free(p,w*1,1),_&&s.__wbindgen_free(_,l*1,1),k}let y=s.router_decide(this.__wbg_ptr,_,l,p,w);return r=y[0],c=y[1],v(y[0],y[1])}finally{s.__wbindgen_free(r,c,1)}}fragment(i,t,r){let c,_;try{let l,p,w,y,k,Q;try{l=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),p=E,w=ce(t)?0:j(t,s.__wbindgen_malloc,s.__wbindgen_realloc),y=E,k=ce(r)?0:j(r,s.__wbindgen_malloc,s.__wbindgen_realloc),Q=E}catch(Ze){throw k&&s.__wbindgen_free(k,Q*1,1),w&&s.__wbindgen_free(w,y*1,1),l&&s.__wbindgen_free(l,p*1,1),Ze}let Z=s.router_fragment(this.__wbg_ptr,l,p,w,y,k,Q);return c=Z[0],_=Z[1],v(Z[0],Z[1])}finally{s.__wbindgen_free(c,_,1)}}constructor(i,t){let r=de(i,s.__wbindgen_malloc),c=E,_=s.router_new(r,c,t);if(_[2])throw B(_[1]);return this.__wbg_ptr=_[0],P.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(ae.prototype[Symbol.dispose]=ae.prototype.free);var V=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,D.unregister(this),i}free(){let i=this.__destroy_into_raw();s.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),t=s.tarstream_finish(i);if(t[3])throw B(t[2]);var r=se(t[0],t[1]);return s.__wbindgen_free(t[0],t[1]*4,4),r}constructor(i,t,r){let c=s.tarstream_new(i,t,r);if(c[2])throw B(c[1]);return this.__wbg_ptr=c[0],D.register(this,this.__wbg_ptr,this),this}push(i){let t=de(i,s.__wbindgen_malloc),r=E,c=s.tarstream_push(this.__wbg_ptr,t,r);if(c[3])throw B(c[2]);var _=se(c[0],c[1]);return s.__wbindgen_free(c[0],c[1]*4,4),_}};Symbol.dispose&&(V.prototype[Symbol.dispose]=V.prototype.free);function $(i,t,r){let c=s.admit(i,t,r);if(c[1])throw B(c[0])}function _e(i,t){let r=s.admitDocument(i,t);if(r[1])throw B(r[0])}function fe(i,t){let r=s.admitWalk(i,t);if(r[1])throw B(r[0])}function G(i,t){let r,c;try{let p=s.cedarSchema(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,B(p[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function R(i){let t=s.checkRequest(i);if(t[3])throw B(t[2]);return t[0]===0?void 0:t[1]}function q(i){let t,r;try{let l=s.contentHash(i);var c=l[0],_=l[1];if(l[3])throw c=0,_=0,B(l[2]);return t=c,r=_,v(c,_)}finally{s.__wbindgen_free(t,r,1)}}function ue(i,t,r){let c,_;try{let w=s.diff(i,t,r);var l=w[0],p=w[1];if(w[3])throw l=0,p=0,B(w[2]);return c=l,_=p,v(l,p)}finally{s.__wbindgen_free(c,_,1)}}function z(i,t){let r,c;try{let p=s.diffFirst(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,B(p[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function le(i,t,r){let c,_;try{let w=de(i,s.__wbindgen_malloc),y=E,k=s.effectiveSettings(w,y,t,r);var l=k[0],p=k[1];if(k[3])throw l=0,p=0,B(k[2]);return c=l,_=p,v(l,p)}finally{s.__wbindgen_free(c,_,1)}}function Ge(){let i,t;try{let r=s.errorCodes();return i=r[0],t=r[1],v(r[0],r[1])}finally{s.__wbindgen_free(i,t,1)}}function ie(i){let t=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),r=E,c=s.errorInfo(t,r),_;return c[0]!==0&&(_=v(c[0],c[1]),s.__wbindgen_free(c[0],c[1]*1,1)),_}function te(i,t,r){let c,_;try{let w,y,k,Q;try{w=tt(i,s.__wbindgen_malloc),y=E,k=j(r,s.__wbindgen_malloc,s.__wbindgen_realloc),Q=E}catch(Ze){throw k&&s.__wbindgen_free(k,Q*1,1),w&&(s.__externref_drop_slice(w,y),s.__wbindgen_free(w,y*4,4)),Ze}let Z=s.errorPage(w,y,t,k,Q);var l=Z[0],p=Z[1];if(Z[3])throw l=0,p=0,B(Z[2]);return c=l,_=p,v(l,p)}finally{s.__wbindgen_free(c,_,1)}}function xe(i,t){let r,c;try{let p=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),w=E,y=s.errorResponse(p,w,t);var _=y[0],l=y[1];if(y[3])throw _=0,l=0,B(y[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function oe(i,t){let r,c;try{let p=s.inspect(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,B(p[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function U(i){let t=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),r=E;return s.isEnterable(t,r)!==0}function Re(i){let t=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),r=E;return s.isHashName(t,r)!==0}function qe(i){let t,r;try{let c=de(i,s.__wbindgen_malloc),_=E,l=s.kindFromContent(c,_);return t=l[0],r=l[1],v(l[0],l[1])}finally{s.__wbindgen_free(t,r,1)}}function h(i){let t,r;try{let c=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),_=E,l=s.kindFromName(c,_);return t=l[0],r=l[1],v(l[0],l[1])}finally{s.__wbindgen_free(t,r,1)}}function O(i,t){let r,c;try{let p=de(i,s.__wbindgen_malloc),w=E,y=s.listRoutes(p,w,t);var _=y[0],l=y[1];if(y[3])throw _=0,l=0,B(y[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function L(i){let t,r;try{let l=s.listing(i);var c=l[0],_=l[1];if(l[3])throw c=0,_=0,B(l[2]);return t=c,r=_,v(c,_)}finally{s.__wbindgen_free(t,r,1)}}function x(i,t){let r,c;try{let p,w,y,k;try{p=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),w=E,y=ce(t)?0:j(t,s.__wbindgen_malloc,s.__wbindgen_realloc),k=E}catch(Z){throw y&&s.__wbindgen_free(y,k*1,1),p&&s.__wbindgen_free(p,w*1,1),Z}let Q=s.notFoundResponse(p,w,y,k);var _=Q[0],l=Q[1];if(Q[3])throw _=0,l=0,B(Q[2]);return r=_,c=l,v(_,l)}finally{s.__wbindgen_free(r,c,1)}}function I(i,t){let r=s.pack(i,t);if(r[3])throw B(r[2]);var c=Ee(r[0],r[1]).slice();return s.__wbindgen_free(r[0],r[1]*1,1),c}function be(i,t,r){let c,_;try{let w,y,k,Q;try{w=j(i,s.__wbindgen_malloc,s.__wbindgen_realloc),y=E,k=j(r,s.__wbindgen_malloc,s.__wbindgen_realloc),Q=E}catch(Ze){throw k&&s.__wbindgen_free(k,Q*1,1),w&&s.__wbindgen_free(w,y*1,1),Ze}let Z=s.rejectionResponse(w,y,t,k,Q);var l=Z[0],p=Z[1];if(Z[3])throw l=0,p=0,B(Z[2]);return c=l,_=p,v(l,p)}finally{s.__wbindgen_free(c,_,1)}}function J(i){let t=s.requireNamedHash(i);if(t[1])throw B(t[0])}function K(i,t,r){let c=s.retained(i,t,r);var _=Ee(c[0],c[1]).slice();return s.__wbindgen_free(c[0],c[1]*1,1),_}function C(i,t){let r=s.seal(i,t);if(r[3])throw B(r[2]);var c=se(r[0],r[1]);return s.__wbindgen_free(r[0],r[1]*4,4),c}function pt(i,t){let r,c,_,l;try{r=tt(i,s.__wbindgen_malloc),c=E,_=Kt(t,s.__wbindgen_malloc),l=E}catch(y){throw _&&s.__wbindgen_free(_,l*4,4),r&&(s.__externref_drop_slice(r,c),s.__wbindgen_free(r,c*4,4)),y}let p=s.sharedFiles(r,c,_,l);var w=Ee(p[0],p[1]).slice();return s.__wbindgen_free(p[0],p[1]*1,1),w}function mt(i){let t,r;try{let c=s.sizes(i);return t=c[0],r=c[1],v(c[0],c[1])}finally{s.__wbindgen_free(t,r,1)}}function S(i,t){let r,c,_,l;try{r=tt(i,s.__wbindgen_malloc),c=E,_=tt(t,s.__wbindgen_malloc),l=E}catch(y){throw _&&(s.__externref_drop_slice(_,l),s.__wbindgen_free(_,l*4,4)),r&&(s.__externref_drop_slice(r,c),s.__wbindgen_free(r,c*4,4)),y}let p=s.soleBuild(r,c,_,l),w;return p[0]!==0&&(w=v(p[0],p[1]),s.__wbindgen_free(p[0],p[1]*1,1)),w}function gt(){s.start()}function bt(i){let t=s.timedOut(i);if(t[1])throw B(t[0])}function d(i,t){let r=s.validate(i,t);if(r[3])throw B(r[2]);var c=se(r[0],r[1]);return s.__wbindgen_free(r[0],r[1]*4,4),c}function a(i,t,r){let c=de(t,s.__wbindgen_malloc),_=E,l=s.validateDocument(i,c,_,r);if(l[3])throw B(l[2]);var p=se(l[0],l[1]);return s.__wbindgen_free(l[0],l[1]*4,4),p}function f(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(t,r){return Error(v(t,r))},__wbg_Number_ff192a72a0dcdf6d:function(t){return Number(t)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(t,r){let c=r,_=typeof c=="bigint"?c:void 0;F().setBigInt64((t>>>0)+8,ce(_)?BigInt(0):_,!0),F().setInt32((t>>>0)+0,!ce(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(t){let r=t,c=typeof r=="boolean"?r:void 0;return ce(c)?16777215:c?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(t,r){let c=ne(r),_=j(c,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(t,r){return t in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(t){return typeof t=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(t){return typeof t=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(t){let r=t;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(t){return typeof t=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(t){return t===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(t,r){return t===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(t,r){return t==r},__wbg___wbindgen_number_get_934b640d0889af78:function(t,r){let c=r,_=typeof c=="number"?c:void 0;F().setFloat64((t>>>0)+8,ce(_)?0:_,!0),F().setInt32((t>>>0)+0,!ce(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(t,r){let c=r,_=typeof c=="string"?c:void 0;var l=ce(_)?0:j(_,s.__wbindgen_malloc,s.__wbindgen_realloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,l,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(t,r){throw new Error(v(t,r))},__wbg_call_40b008ba32f73991:function(){return wt(function(t,r){return t.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(t,r,c,_,l){let p=e.cedar(v(r,c),v(_,l));var w=ce(p)?0:j(p,s.__wbindgen_malloc,s.__wbindgen_realloc),y=E;F().setInt32((t>>>0)+4,y,!0),F().setInt32((t>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let t=e.createHash();return ce(t)?0:H(t)},__wbg_digest_2b03ccf5ee9c394e:function(t,r){let c=r.digest(),_=de(c,s.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(t,r){let c=r.digests,_=de(c,s.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(t){return t.done},__wbg_entries_7bb1459bd9b5c2b9:function(t){return Object.entries(t)},__wbg_error_757e9472f8410341:function(t,r){let c,_;try{c=t,_=r,console.error(v(t,r))}finally{s.__wbindgen_free(c,_,1)}},__wbg_get_635eea311fa1a291:function(){return wt(function(t,r){return Reflect.get(t,r)},arguments)},__wbg_get_d7176cfb76d71114:function(t,r){return t[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(t,r){return t[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(t,r){return t[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(t){let r;try{r=t instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(t){let r;try{r=t instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(t){let r;try{r=t instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(t){return Array.isArray(t)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(t){return Number.isSafeInteger(t)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(t,r){let c=r.joinedPaths(),_=j(c,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(t){return t.length},__wbg_length_b03a0fabb109b1e9:function(t){return t.length},__wbg_message_43d8c8f1d543a349:function(t){return t.message},__wbg_misuse_e1726111292c5de4:function(t,r){return e.misuse(v(t,r))},__wbg_new_13de428334042d26:function(t){return new Uint8Array(t)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(t,r){return new Uint8Array(Ee(t,r))},__wbg_next_178c1651c11432b3:function(t){return t.next},__wbg_next_af5ac6a08bb0a717:function(){return wt(function(t){return t.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(t){return t.origin},__wbg_pathLengths_fd402b7693539e2c:function(t,r){let c=r.pathLengths(),_=Kt(c,s.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(t,r,c){Uint8Array.prototype.set.call(Ee(t,r),c)},__wbg_read_a91acd5cf268ca2a:function(t,r,c){let _=r.read(c>>>0);var l=ce(_)?0:de(_,s.__wbindgen_malloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,l,!0)},__wbg_rejected_da6034fc3898e312:function(t,r){var c=se(t,r);return s.__wbindgen_free(t,r*4,4),e.rejected(c)},__wbg_sizes_13ce88ac2858b93a:function(t,r){let c=r.sizes,_=Kn(c,s.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(t,r){let c=r.stack,_=j(c,s.__wbindgen_malloc,s.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_update_996d0c369eca123d:function(t,r,c){t.update(Ee(r,c))},__wbg_value_e0f328965e184931:function(t){return t.value},__wbindgen_generic_0000000000000001:function(t){return t},__wbindgen_generic_0000000000000002:function(t){return t},__wbindgen_generic_0000000000000003:function(t,r){return v(t,r)},__wbindgen_generic_0000000000000004:function(t){return BigInt.asUintN(64,t)},__wbindgen_init_externref_table:function(){let t=s.__wbindgen_externrefs;t.set(0,void 0),t.set(1024,void 0),t.set(1025,null),t.set(1026,!0),t.set(1027,!1)}}}}var g=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>s.__wbg_hosttable_free(i,1)),b=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>s.__wbg_publicindex_free(i,1)),P=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>s.__wbg_router_free(i,1)),D=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>s.__wbg_tarstream_free(i,1));function H(i){let t=s.__externref_table_alloc();return s.__wbindgen_externrefs.set(t,i),t}function ne(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,ne).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let t=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(t)?.[1];if(r===void 0)return t;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function se(i,t){i=i>>>0;let r=F(),c=[];for(let _=i;_<i+4*t;_+=4)c.push(s.__wbindgen_externrefs.get(r.getUint32(_,!0)));return s.__externref_drop_slice(i,t),c}function Ee(i,t){return i=i>>>0,De().subarray(i/1,i/1+t)}var we=null;function F(){return(we===null||we.buffer.detached===!0||we.buffer.detached===void 0&&we.buffer!==s.memory.buffer)&&(we=new DataView(s.memory.buffer)),we}var Ke=null;function Gn(){return(Ke===null||Ke.byteLength===0)&&(Ke=new Float64Array(s.memory.buffer)),Ke}function v(i,t){return i=i>>>0,Jn(De().subarray(i,i+t))}var ze=null;function qn(){return(ze===null||ze.byteLength===0)&&(ze=new Uint32Array(s.memory.buffer)),ze}var Je=null;function De(){return(Je===null||Je.byteLength===0)&&(Je=new Uint8Array(s.memory.buffer)),Je}function wt(i,t){try{return i.apply(this,t)}catch(r){let c=H(r);s.__wbindgen_exn_store(c)}}function ce(i){return i==null}function Kt(i,t){let r=t(i.length*4,4)>>>0;return qn().set(i,r/4),E=i.length,r}function de(i,t){let r=t(i.length*1,1)>>>0;return De().set(i,r/1),E=i.length,r}function Kn(i,t){let r=t(i.length*8,8)>>>0;return Gn().set(i,r/8),E=i.length,r}function tt(i,t){let r=t(i.length*4,4)>>>0;for(let c=0;c<i.length;c++){let _=H(i[c]);F().setUint32(r+4*c,_,!0)}return E=i.length,r}function j(i,t,r){if(r===void 0){let w=Qe.encode(i),y=t(w.length,1)>>>0;return De().subarray(y,y+w.length).set(w),E=w.length,y}let c=i.length,_=t(c,1)>>>0,l=De(),p=0;for(;p<c;p++){let w=i.charCodeAt(p);if(w>127)break;l[_+p]=w}if(p!==c){p!==0&&(i=i.slice(p)),_=r(_,c,c=p+i.length*3,1)>>>0;let w=De().subarray(_+p,_+c),y=Qe.encodeInto(i,w);p+=y.written,_=r(_,c,p,1)>>>0}return E=p,_}function B(i){let t=s.__wbindgen_externrefs.get(i);return s.__externref_table_dealloc(i),t}var nt=new TextDecoder("utf-8",{ignoreBOM:!0});nt.decode();var zn=2146435072,yt=0;function Jn(i){return yt+=i.length,yt>=zn&&(nt=new TextDecoder("utf-8",{ignoreBOM:!0}),nt.decode(),yt=i.length),nt.decode(i)}var Qe=new TextEncoder;"encodeInto"in Qe||(Qe.encodeInto=function(i,t){let r=Qe.encode(i);return t.set(r),{read:i.length,written:r.length}});var E=0,Qn,Zn,s;function er(i,t){return Zn=i,s=i.exports,Qn=t,we=null,Ke=null,ze=null,Je=null,s.__wbindgen_start(),s}function tr(i){if(s!==void 0)return s;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let t=f();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,t);return er(r,i)}return M(X)})();return n}var wr=48*1024*1024,yr=32,pn=new WeakSet;function Nt(e){return pn.add(e),e}var Pe=class{#e;#t;#n=!1;openStreams=0;constructor(n,o){this.#e=n,this.#t=n.initSync({module:o}).memory}get isFit(){return this.#t.buffer.byteLength<=wr&&this.openStreams<yr&&!this.#n}call(n){if(this.#n)throw new pe("The engine instance that held this object has stopped; create it again.");try{return n(this.#e)}catch(o){throw o instanceof Error&&pn.has(o)?o:(this.#n=!0,new pe(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(n){this.#n||this.call(()=>n.free())}},ve=class{#e;#t;constructor(n){this.#e=n}get instance(){return this.#t?.isFit||(this.#t=this.#e()),this.#t}call(n){let{instance:o}=this;try{return o.call(u=>n(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#t?.isFit||(this.#t=void 0)}};function ke([e="",n]){return{...JSON.parse(e),manifest:n===void 0?null:JSON.parse(n)}}var mn=new ve(()=>new Pe(ln({}),et("cedar"))),It,hr={rejected:e=>Nt(new Oe(ke(e))),misuse:e=>Nt(new TypeError(e)),createHash:()=>re.createHash?.(),cedar(e,n){let o=!1;try{return o=mn.instance.isFit,mn.call(u=>u[e](n))}catch(u){o||(It=u);return}}},Mt=()=>({...hr}),Pt=()=>new ve(()=>new Pe(dn(Mt()),et("engine"))),Ar=Pt(),yo=Pt(),vt=Pt();function kt(e){let n=()=>{let o=It;if(It=void 0,o)throw o};try{return e()}finally{n()}}async function st(e){try{return e()}catch(n){if(!(n instanceof Ne))throw n;return await ye(n.wasm),st(e)}}function ee(e){return kt(()=>Ar.call(e))}function Xt(e){return st(()=>ee(e))}function gn(e){return JSON.parse(ee(e))}function ct(e,n){return n==="all"?void 0:ee(o=>o.retained(e,n==="deep",n==="preflight"))}function Xe(e){return ee(n=>n.admit(e,e.paths.length,e.totalBytes)),e}var Ue=e=>he(e,"slice")&&typeof e.size=="number";async function at(e){if(he(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let n=new FileReader;return await new Promise((o,u)=>{n.onload=o,n.onerror=()=>u(n.error),n.readAsArrayBuffer(e)}),new Uint8Array(n.result)}var yn=e=>he(e,"arrayBuffer")&&"bodyUsed"in e,hn="bytes, a Blob, a stream, a Request or a Response";function Ut(e){return Ie(e)||Tt(e)||Ue(e)||yn(e)||he(e,"getReader")||he(e,Symbol.asyncIterator)}function An({done:e,value:n}){if(!e){if(!Ie(n))throw Te("each chunk of the stream","a Uint8Array",n);return n}}var Lt=()=>{};function bn(e,n){let o=e.getReader();return{totalBytes:n,next:async()=>An(await o.read()),cancel:u=>{o.cancel(u).catch(Lt)}}}function Er(e){let n=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>An(await n.next()),cancel(){Promise.resolve(n.return?.()).catch(Lt);let o=typeof Reflect.get(e,"method")=="string";he(e,"destroy")&&!o&&e.destroy()}}}function wn(e,n){let o=[n];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Lt}}function Or(e,n){if("ok"in e&&!e.ok)throw new Error(`${n} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${n} has already been read`);return e.body??new Uint8Array}function _t(e,n){if(Ie(e))return wn(e.length,()=>e);if(Tt(e))return _t(new Uint8Array(e),n);if(yn(e))return _t(Or(e,n),n);if(Ue(e)){let{size:o}=e;return he(e,"stream")?bn(e.stream(),o):wn(o,()=>at(e))}return"getReader"in e?bn(e):Er(e)}var Sr=["a Blob, a string or a Uint8Array",e=>Ue(e)||rt[1](e)],Tr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Le=class{name;files;constructor(n,o){me("name",n,Ae),me("files",o,Tr),this.name=n,this.files=new Map(o);for(let[u,m]of this.files)me("each path in files",u,Ae),me(`files[${JSON.stringify(u)}]`,m,Sr)}};var ft=32,ge=class{paths;sizes;origin;digests;contents;constructor(n,o,u,m){this.paths=n,this.sizes=new Float64Array(o),this.contents=u,this.origin=m,this.digests=new Uint8Array(n.length*ft)}get totalBytes(){return this.sizes.reduce((n,o)=>n+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(n=>n.length))}read(n){return this.contents[n]}hash(n,o){return re.sha256?.(o,this.digests,n*ft),re.sha256!==void 0}hashAll(){return this.contents.forEach((n,o)=>{n&&this.hash(o,n)}),this}detach(){this.contents=this.contents.map((n,o)=>!n||this.hash(o,n)?void 0:new Uint8Array(n))}toMap(){let n=new Map;return this.paths.forEach((o,u)=>{let m=this.contents[u];m&&n.set(o,m)}),n}};function Bt(e,n){return e.isWellFormed()?!0:(n.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function Ve(e,n="files"){if(e instanceof Fe||e instanceof Le){let A=e instanceof Le?"a Folder":"an opened artifact";throw new TypeError(`${n} must be ${Me[0]}, not ${A}: \\`await unpack(\\u2026)\\` gives its files`)}me(n,e,Me);let o={irregular:[]},u=[],m=[];for(let[A,T]of it(e)){if(typeof A!="string")throw Te(`each path in ${n}`,Ae[0],A);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ie(T))throw Te(`${n}[${JSON.stringify(A)}]`,"a string or a Uint8Array",T);if(!Bt(A,o))continue;u.push(A);let N=He(T);m.push(N.buffer instanceof ArrayBuffer?N:new Uint8Array(N))}return new ge(u,m.map(A=>A.length),m,o)}var xr=8*1024,En=2*1024*1024,Rr=()=>globalThis.crypto?.subtle,On=e=>e>=xr&&e>=(re.otherThreadFromBytes?.()??0);function Sn({sizes:e,totalBytes:n}){return(n<En?0:e.reduce((u,m)=>u+(On(m)?m:0),0))>=Math.max(En,n/2)}function Dt(e,n,o,{isKept:u,isOwn:m}){let A=On(o.length)&&!(u&&re.sha256)?Rr()?.digest("SHA-256",o):void 0,T=A!==void 0||e.hash(n,o);return e.contents[n]=T&&!u?void 0:m?o:new Uint8Array(o),A?.then(N=>e.digests.set(new Uint8Array(N),n*ft))}function Ct(e,n){let o=[];for(let u of[!1,!0])e.contents.forEach((m,A)=>{m&&n?.[A]!==0===u&&o.push(Dt(e,A,m,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}var Ye=class{#e;#t;#n;#r=Date.now();constructor(n,o,u=40){this.#n=u,this.#e=n,this.#t={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(n){return this.#e.inTurn?.(n)??n()}advance(n,o){return this.#t.bytes+=n,this.#t.files+=o,this.#e.onProgress?.({...this.#t}),this.breathe()}breathe(){if(this.#e.signal?.throwIfAborted(),!(Date.now()-this.#r<this.#n))return new Promise(n=>setTimeout(n)).then(()=>{this.#r=Date.now(),this.#e.signal?.throwIfAborted()})}};var Tn={files:64,bytes:8*1024*1024};async function xn({files:e,origin:n},o,u){let m=Xe(new ge(e.map(({path:M})=>M),e.map(({size:M})=>M),[],n)),A=ct(m,o),T=new Ye(u,m.totalBytes),N=async(M,X)=>{let W=await M.read();return T.inTurn(()=>Dt(m,X,W,{isKept:A?.[X]!==0,isOwn:!0}))};for(let M=0;M<e.length;){let X=[],W=0;for(let Y of e.slice(M,M+Tn.files))if(X.push(N(Y,M++)),W+=Y.size,W>=Tn.bytes)break;await Promise.all(X),await T.advance(W,X.length)}return m}function Rn(e){let n=[],o=new Set;for(let T of e.files.keys()){let N=T.indexOf("/");N<0?n.push(T):o.add(T.slice(0,N))}let u=ee(T=>(T.admitWalk(n.length,o.size),T.soleBuild(n,[...o]))),m=u===void 0?"":`${u}/`,A={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,N]of e.files){let M=T.slice(m.length);if(!(!T.startsWith(m)||!Bt(M,A.origin)))if(Ue(N))A.files.push({path:M,size:N.size,read:()=>at(N)});else{let X=He(N);A.files.push({path:M,size:X.length,read:()=>new Uint8Array(X)})}}return A}var Nn=5,Nr=20,Mn=0,In=()=>performance.now()-Mn,ut=class{#e;#t;#n;#r=0;#o;#i=()=>{};#s=()=>this.#i();constructor(n,o){this.#e=n,this.#t=o,n?.addEventListener("abort",this.#s);let u=()=>{this.#c(),this.#r>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,Nn):void 0}#c(){if(this.#o===void 0)return;let n=In()-this.#o;this.#o+=n,this.#r+=n>Nr?Nn:n}check(){this.#e?.throwIfAborted(),this.#r>this.#t&&ee(n=>n.timedOut(this.#t))}count(n){let o=performance.now(),u=n(),m=performance.now()-o;return this.#r+=m,Mn+=m,u}async next(n){this.check();let o=await new Promise((u,m)=>{this.#i=u,this.count(n.next).then(u,m),this.#o=In()});return this.#c(),this.#o=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#e?.removeEventListener("abort",this.#s)}};var Ir=128*1024,Mr=8*1024;async function Pn(e,n,o,u){let m=ee(V=>V.checkRequest(n)),[A,T]=vt.call((V,$)=>[$,new V.TarStream(n,o==="all",o==="preflight")]);A.openStreams++;let N=new ut(u.signal,u.timeoutMs??m??Number.POSITIVE_INFINITY),M=new Ye(u,e.totalBytes),X=[],W=u.inTurn?Mr:Ir,Y=V=>M.inTurn(()=>N.count(()=>A.call(V))),ae=!0;try{for(let R=await N.next(e);R;R=await N.next(e)){let q=0;do{let ue=R.subarray(q,q+W),z=await Y(()=>T.push(ue));X.push(...z),q+=W,await M.advance(ue.length,z.length),N.check()}while(q<R.length)}ae=!1;let[V,$]=await Y(()=>T.finish()),[_e,fe,G]=JSON.parse(V);return Object.assign(new ge(_e,fe,X,G),{digests:$})}finally{N.stop(),ae&&A.release(T),A.openStreams--,vt.retireIfUnfit()}}var Ft=e=>e.deep===!1?"shallow":"deep";function jt(e){return!Ut(e)&&Me[1](e)}async function Wt(e,n,o){return Ce("engine")?await Ct(Xe(e),ct(e,n)):(await Promise.all([e.totalBytes<=104857600&&Ct(e,void 0),ye("engine")]),Xe(e)),o.signal?.throwIfAborted(),e}async function Pr(e,n,o,u){try{return u.signal?.throwIfAborted(),await ye("engine"),await Pn(e,n,o,u)}catch(m){throw e.cancel(m),m}}async function $e(e,n,o,u={},m="input"){if(Ut(e))return Pr(_t(e,m),n,o,u);if(u.signal?.throwIfAborted(),jt(e))return Wt(Ve(e,m),o,u);if(e instanceof Le)return await ye("engine"),xn(Rn(e),o,u);let A=an(e);if(!A)throw Te(m,`a file map, a tarball (${hn}), a Folder or an opened artifact`,e);if(o==="all"&&!_n(e))throw new TypeError(`${m} has let go of its files: open it with { keepFiles: true }`);return A}var vn={locate:()=>new URL("../preflight.wasm",void 0)};var kn={loadSync:e=>Et(e,vn.locate())};function Xn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,m=Object.getOwnPropertyNames,A=Object.prototype.hasOwnProperty,T=(d,a)=>{for(var f in a)o(d,f,{get:a[f],enumerable:!0})},N=(d,a,f,g)=>{if(a&&typeof a=="object"||typeof a=="function")for(let b of m(a))!A.call(d,b)&&b!==f&&o(d,b,{get:()=>a[b],enumerable:!(g=u(a,b))||g.enumerable});return d},M=d=>N(o({},"__esModule",{value:!0}),d),X={};T(X,{initSync:()=>bt,preflight:()=>W,start:()=>Y});function W(d,a,f,g,b){let P,D,H,ne;try{P=h(f,S.__wbindgen_malloc),D=C,H=h(g,S.__wbindgen_malloc),ne=C}catch(we){throw H&&(S.__externref_drop_slice(H,ne),S.__wbindgen_free(H,ne*4,4)),P&&(S.__externref_drop_slice(P,D),S.__wbindgen_free(P,D*4,4)),we}let se=S.preflight(oe(d)?0:V(d),a,P,D,H,ne,b);if(se[3])throw L(se[2]);var Ee=_e(se[0],se[1]);return S.__wbindgen_free(se[0],se[1]*4,4),Ee}function Y(){S.start()}function ae(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(a,f){return Error(z(a,f))},__wbg_Number_ff192a72a0dcdf6d:function(a){return Number(a)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(a,f){let g=f,b=typeof g=="bigint"?g:void 0;R().setBigInt64((a>>>0)+8,oe(b)?BigInt(0):b,!0),R().setInt32((a>>>0)+0,!oe(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(a){let f=a,g=typeof f=="boolean"?f:void 0;return oe(g)?16777215:g?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(a,f){let g=$(f),b=O(g,S.__wbindgen_malloc,S.__wbindgen_realloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(a,f){return a in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(a){return typeof a=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(a){return typeof a=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(a){let f=a;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(a){return typeof a=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(a){return a===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(a,f){return a===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(a,f){return a==f},__wbg___wbindgen_number_get_934b640d0889af78:function(a,f){let g=f,b=typeof g=="number"?g:void 0;R().setFloat64((a>>>0)+8,oe(b)?0:b,!0),R().setInt32((a>>>0)+0,!oe(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(a,f){let g=f,b=typeof g=="string"?g:void 0;var P=oe(b)?0:O(b,S.__wbindgen_malloc,S.__wbindgen_realloc),D=C;R().setInt32((a>>>0)+4,D,!0),R().setInt32((a>>>0)+0,P,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(a,f){throw new Error(z(a,f))},__wbg_begin_efd781a4a423d43b:function(a,f,g){a.begin(z(f,g))},__wbg_call_40b008ba32f73991:function(){return xe(function(a,f){return a.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(a,f,g,b,P){let D=e.cedar(z(f,g),z(b,P));var H=oe(D)?0:O(D,S.__wbindgen_malloc,S.__wbindgen_realloc),ne=C;R().setInt32((a>>>0)+4,ne,!0),R().setInt32((a>>>0)+0,H,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let a=e.createHash();return oe(a)?0:V(a)},__wbg_digest_2b03ccf5ee9c394e:function(a,f){let g=f.digest(),b=Re(g,S.__wbindgen_malloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(a,f){let g=f.digests,b=Re(g,S.__wbindgen_malloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(a){return a.done},__wbg_end_8fad3c4c59c23aa3:function(a){a.end()},__wbg_entries_7bb1459bd9b5c2b9:function(a){return Object.entries(a)},__wbg_error_757e9472f8410341:function(a,f){let g,b;try{g=a,b=f,console.error(z(a,f))}finally{S.__wbindgen_free(g,b,1)}},__wbg_finish_e2355717b500db33:function(a,f,g){a.finish(z(f,g))},__wbg_get_635eea311fa1a291:function(){return xe(function(a,f){return Reflect.get(a,f)},arguments)},__wbg_get_d7176cfb76d71114:function(a,f){return a[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(a,f){return a[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(a,f){return a[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(a){let f;try{f=a instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(a){let f;try{f=a instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(a){return Array.isArray(a)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(a){return Number.isSafeInteger(a)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(a,f){let g=f.joinedPaths(),b=O(g,S.__wbindgen_malloc,S.__wbindgen_realloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(a){return a.length},__wbg_length_b03a0fabb109b1e9:function(a){return a.length},__wbg_message_43d8c8f1d543a349:function(a){return a.message},__wbg_misuse_e1726111292c5de4:function(a,f){return e.misuse(z(a,f))},__wbg_new_13de428334042d26:function(a){return new Uint8Array(a)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(a){return a.next},__wbg_next_af5ac6a08bb0a717:function(){return xe(function(a){return a.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(a){return a.origin},__wbg_pathLengths_fd402b7693539e2c:function(a,f){let g=f.pathLengths(),b=U(g,S.__wbindgen_malloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(a,f,g){Uint8Array.prototype.set.call(fe(a,f),g)},__wbg_read_a91acd5cf268ca2a:function(a,f,g){let b=f.read(g>>>0);var P=oe(b)?0:Re(b,S.__wbindgen_malloc),D=C;R().setInt32((a>>>0)+4,D,!0),R().setInt32((a>>>0)+0,P,!0)},__wbg_rejected_da6034fc3898e312:function(a,f){var g=_e(a,f);return S.__wbindgen_free(a,f*4,4),e.rejected(g)},__wbg_sizes_13ce88ac2858b93a:function(a,f){let g=f.sizes,b=qe(g,S.__wbindgen_malloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(a,f){let g=f.stack,b=O(g,S.__wbindgen_malloc,S.__wbindgen_realloc),P=C;R().setInt32((a>>>0)+4,P,!0),R().setInt32((a>>>0)+0,b,!0)},__wbg_update_996d0c369eca123d:function(a,f,g){a.update(fe(f,g))},__wbg_value_e0f328965e184931:function(a){return a.value},__wbindgen_generic_0000000000000001:function(a){return a},__wbindgen_generic_0000000000000002:function(a,f){return z(a,f)},__wbindgen_generic_0000000000000003:function(a){return BigInt.asUintN(64,a)},__wbindgen_init_externref_table:function(){let a=S.__wbindgen_externrefs;a.set(0,void 0),a.set(1024,void 0),a.set(1025,null),a.set(1026,!0),a.set(1027,!1)}}}}function V(d){let a=S.__externref_table_alloc();return S.__wbindgen_externrefs.set(a,d),a}function $(d){switch(typeof d){case"number":case"boolean":case"undefined":return`${d}`;case"string":return JSON.stringify(d);case"bigint":return`${d}n`;case"symbol":return d.description!==void 0?`Symbol(${d.description})`:"Symbol";case"function":return typeof d.name=="string"&&d.name!==""?`Function(${d.name})`:"Function";case"object":{if(d===null)return"null";if(Array.isArray(d))return"["+Array.from(d,$).join(", ")+"]";if(d instanceof Error)return`${d.name}: ${d.message}\n${d.stack}`;let a=toString.call(d),f=/\\[object ([^\\]]+)\\]/.exec(a)?.[1];if(f===void 0)return a;if(f==="Object")try{return"Object("+JSON.stringify(d)+")"}catch{return"Object"}return f}}}function _e(d,a){d=d>>>0;let f=R(),g=[];for(let b=d;b<d+4*a;b+=4)g.push(S.__wbindgen_externrefs.get(f.getUint32(b,!0)));return S.__externref_drop_slice(d,a),g}function fe(d,a){return d=d>>>0,te().subarray(d/1,d/1+a)}var G=null;function R(){return(G===null||G.buffer.detached===!0||G.buffer.detached===void 0&&G.buffer!==S.memory.buffer)&&(G=new DataView(S.memory.buffer)),G}var q=null;function ue(){return(q===null||q.byteLength===0)&&(q=new Float64Array(S.memory.buffer)),q}function z(d,a){return d=d>>>0,J(te().subarray(d,d+a))}var le=null;function Ge(){return(le===null||le.byteLength===0)&&(le=new Uint32Array(S.memory.buffer)),le}var ie=null;function te(){return(ie===null||ie.byteLength===0)&&(ie=new Uint8Array(S.memory.buffer)),ie}function xe(d,a){try{return d.apply(this,a)}catch(f){let g=V(f);S.__wbindgen_exn_store(g)}}function oe(d){return d==null}function U(d,a){let f=a(d.length*4,4)>>>0;return Ge().set(d,f/4),C=d.length,f}function Re(d,a){let f=a(d.length*1,1)>>>0;return te().set(d,f/1),C=d.length,f}function qe(d,a){let f=a(d.length*8,8)>>>0;return ue().set(d,f/8),C=d.length,f}function h(d,a){let f=a(d.length*4,4)>>>0;for(let g=0;g<d.length;g++){let b=V(d[g]);R().setUint32(f+4*g,b,!0)}return C=d.length,f}function O(d,a,f){if(f===void 0){let H=K.encode(d),ne=a(H.length,1)>>>0;return te().subarray(ne,ne+H.length).set(H),C=H.length,ne}let g=d.length,b=a(g,1)>>>0,P=te(),D=0;for(;D<g;D++){let H=d.charCodeAt(D);if(H>127)break;P[b+D]=H}if(D!==g){D!==0&&(d=d.slice(D)),b=f(b,g,g=D+d.length*3,1)>>>0;let H=te().subarray(b+D,b+g),ne=K.encodeInto(d,H);D+=ne.written,b=f(b,g,D,1)>>>0}return C=D,b}function L(d){let a=S.__wbindgen_externrefs.get(d);return S.__externref_table_dealloc(d),a}var x=new TextDecoder("utf-8",{ignoreBOM:!0});x.decode();var I=2146435072,be=0;function J(d){return be+=d.length,be>=I&&(x=new TextDecoder("utf-8",{ignoreBOM:!0}),x.decode(),be=d.length),x.decode(d)}var K=new TextEncoder;"encodeInto"in K||(K.encodeInto=function(d,a){let f=K.encode(d);return a.set(f),{read:d.length,written:f.length}});var C=0,pt,mt,S;function gt(d,a){return mt=d,S=d.exports,pt=a,G=null,q=null,le=null,ie=null,S.__wbindgen_start(),S}function bt(d){if(S!==void 0)return S;d!==void 0&&(Object.getPrototypeOf(d)===Object.prototype?{module:d}=d:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let a=ae();d instanceof WebAssembly.Module||(d=new WebAssembly.Module(d));let f=new WebAssembly.Instance(d,a);return gt(f,d)}return M(X)})();return n}var vr=new ve(()=>new Pe(Xn(Mt()),et("preflight"))),Ht=class{finished=[];passed=[];stops=[];spentMs=0;#e=[];#t=performance.now();begin(n){this.#e.push(n)}end(){this.passed.push(...this.#e.splice(-1))}finish(n){this.finished.push(n),this.passed=[]}stop(){let[n,o]=[this.finished.length,this.#e.at(-1)],u=this.stops.some(m=>m.position===n&&m.path===o);return this.stops.push({position:n,path:o}),this.#e=[],this.spentMs=performance.now()-this.#t,!u}},Vt=()=>ye("preflight",kn);function kr(e){let n=new Ht;for(;;)try{return vr.call(o=>e(o,n))}catch(o){if(!(o instanceof pe&&n.stop()))throw o}}function Un(e){return st(()=>kt(()=>kr(e)))}var lt={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Yt={contract:ot(...un)},dt={...Yt,expectedHash:Ae,stage:ot("check","upload","load"),deep:xt,tier:Rt,app:Ae,lock:rt,moduleTrees:Me,...lt},Xr={keepFiles:xt,stage:dt.stage,...lt};function Be(e){let{contract:n,stage:o,deep:u,expectedHash:m,tier:A,app:T,lock:N,moduleTrees:M={}}=We(e,dt);return{contract:n,stage:o,deep:u,expectedHash:m,tier:A,app:T,lock:N===void 0?void 0:new Uint8Array(He(N)),moduleTrees:Array.from(it(M),([X,W])=>{me("each name in options.moduleTrees",X,Ae);let Y=Ve(W,`options.moduleTrees[${JSON.stringify(X)}]`);return Y.detach(),{name:String(X),source:Y}})}}function Bn(e){if(e instanceof Oe)return e.report;throw e}function Dn(e,n){let o=e.origin.sentBytes??e.totalBytes;n?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),n?.signal?.throwIfAborted()}var Cn=(e,n)=>o=>o.validate(e,n);function Ur(e,n,o){return ee(u=>u.checkRequest(n)),Dn(Xe(e),o),ke(ee(Cn(e.hashAll(),n)))}async function $t(e,n,o){let u=await e.catch(Bn);return ee(m=>m.checkRequest(n)),"ok"in u?{parts:[JSON.stringify(u)]}:(Dn(u,o),{source:u,parts:await Xt(Cn(u,n))})}async function Ln(e,n,o){return ke((await $t(e,n,o)).parts)}async function Fn(e,n){let o=Be(n);if(!jt(e))return Ln($e(e,o,Ft(o),n),o,n);n?.signal?.throwIfAborted();let u=Ve(e,"input");if(re.sha256&&!Sn(u)&&Ce("engine"))try{return Ur(u,o,n)}catch(m){if(!(m instanceof Ne))return Bn(m)}return Ln(Wt(u,Ft(o),n??{}),o,n)}var Lr={...dt,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(n=>typeof n=="string")]};function jn(e){let{allow:n=[],...o}=We(e,Lr);return{...Be(o),allow:[...n]}}async function Wn(e,n,o){let[{source:u,parts:m}]=await Promise.all([$t(e,n,o),Vt()]);return o?.signal?.throwIfAborted(),Br(u,m,n)}async function Br(e,n,o){return await Vt(),ke(await Un((u,m)=>u.preflight(e,o,o.allow,n,m)))}async function Hn(e,n){let o=jn(n);return Wn($e(e,o,"preflight",n),o,n)}function Vn(e,n,o){return $e(e,Be({deep:!1}),"shallow",n,o)}function Dr([e,n]){let o=m=>(e?.[m]??0)+(n?.[m]??0),u=e?.totalBytes!==void 0&&n?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Cr={...Yt,...lt};async function Fr(e,n,o){if(e===null)return[await Vn(n,o,"next")];let{signal:u,onProgress:m}=o,[A,T]=[new AbortController,[]],N=(W,Y,ae)=>{let V=_e=>{T[Y]=_e,m?.(Dr(T))},$=u?AbortSignal.any([u,A.signal]):A.signal;return Vn(W,{...o,signal:$,onProgress:V},ae)},[M,X]=[N(e,0,"active"),N(n,1,"next")];return M.catch(W=>A.abort(W)),X.catch(()=>{}),[await M,await X]}async function Gt(e,n,o){let{contract:u,...m}=We(o,Cr),[[A,T],N]=[await Fr(e,n,m),Be({contract:u})];return gn(M=>T?M.diff(A,T,N):M.diffFirst(A,N))}function Yn({spans:e,bytes:n,...o}){let u=e.map(m=>m&&n.subarray(...m));return Object.assign(new ge(o.paths,o.sizes,u,o.origin),o)}function $n(e){return e instanceof Oe?{rejected:e.report}:e instanceof TypeError?{misuse:e.message}:{failure:e instanceof Error?e.message:String(e)}}var jr={validate:Fn,preflight:Hn,diff:(...e)=>e.length===2?Gt(null,...e):Gt(...e)};async function Wr({operation:e,inputs:n,options:o,modules:u}){for(let[A,T]of u)sn(A,T);let m=n.map(A=>cn(Yn(A)));return{result:await Reflect.apply(jr[e],void 0,[...m,o])}}qt.parentPort?.on("message",async e=>qt.parentPort?.postMessage(await Wr(e).catch($n)));\n', { eval: true, execArgv: [] });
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
    this.#worker.on("exit", (code) => die(`exit code ${code}`));
    this.ended = new Promise((resolve) => this.#worker.once("exit", resolve));
    this.started = Promise.race([this.ended, new Promise((resolve) => this.#worker.once("online", resolve))]);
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
      (resolve) => {
        this.#onAnswer = resolve;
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
    let admit = () => {
    };
    return abortable(
      signal,
      // One that was admitted already has its promise resolved, and gives the place back like any other.
      () => this.#waiting.delete(admit),
      (resolve) => {
        admit = resolve;
        this.#waiting.add(admit);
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
    const [admit] = this.#waiting;
    if (!admit || this.#vacancies === 0) return;
    this.#vacancies--;
    this.#waiting.delete(admit);
    admit();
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
  const { threads: count = Math.min(availableParallelism(), 4), maxQueue = 256, deadlineMs } = settings;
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
export {
  QueueFullError,
  createPool
};
