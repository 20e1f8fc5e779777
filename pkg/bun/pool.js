import {
  DIFF_OPTIONS,
  readSides
} from "./shared-UKL5GZBA.js";
import {
  PREFLIGHT_OPTIONS,
  loadPreflight,
  preflightSource,
  toPreflightRequest
} from "./shared-ZKOGY64D.js";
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
  copySteps,
  keepFor,
  load,
  moduleOf,
  openWith,
  read,
  toReport,
  toRequest,
  validateSource
} from "./shared-4XOSZETJ.js";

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

// js/pool/answers.ts
var MAX_EAGER_MANIFEST_CHARS = 256 * 1024;
function reportOf({ parts, longManifest }) {
  if (!longManifest) return toReport(parts);
  let parsed;
  return Object.defineProperty(toReport(parts), "manifest", {
    get: () => parsed ??= JSON.parse(new TextDecoder().decode(longManifest)),
    set(value) {
      Object.defineProperty(this, "manifest", { value, writable: true });
    }
  });
}
function resultOf(answer) {
  if ("misuse" in answer) throw new TypeError(answer.misuse);
  if ("failure" in answer) throw new EngineError(answer.failure);
  if ("result" in answer) return answer.result;
  const report = reportOf(answer.report);
  if (answer.isThrown) throw new RejectedError(report);
  return report;
}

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
  #worker = new Worker('"use strict";var zn=Object.create;var $t=Object.defineProperty;var Jn=Object.getOwnPropertyDescriptor;var Qn=Object.getOwnPropertyNames;var Zn=Object.getPrototypeOf,er=Object.prototype.hasOwnProperty;var tr=(e,n,o,u)=>{if(n&&typeof n=="object"||typeof n=="function")for(let g of Qn(n))!er.call(e,g)&&g!==o&&$t(e,g,{get:()=>n[g],enumerable:!(u=Jn(n,g))||u.enumerable});return e};var nr=(e,n,o)=>(o=e!=null?zn(Zn(e)):{},tr(n||!e||!e.__esModule?$t(o,"default",{value:e,enumerable:!0}):o,e));var je=require("node:os"),Vt=require("node:worker_threads");var Be=e=>Object.prototype.toString.call(e).slice(8,-1),Ie=e=>ArrayBuffer.isView(e)&&Be(e)==="Uint8Array",Ot=e=>Be(e)==="ArrayBuffer",qt=e=>Be(e)==="Map",he=(e,n)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,n)=="function";function rr(e){let n=Be(e)==="Object"?Object.getPrototypeOf(e):void 0;return n===null||n!==void 0&&Object.getPrototypeOf(n)===null}var Ae=["a string",e=>typeof e=="string"],St=["a boolean",e=>typeof e=="boolean"],et=["a string or a Uint8Array",e=>typeof e=="string"||Ie(e)],Pe=["a Map or a plain object",e=>qt(e)||rr(e)];function tt(...e){return[e.map(n=>`"${n}"`).join(" or "),n=>e.some(o=>o===n)]}var or=["free","paid"],Kt=tt(...or);function Oe(e,n,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?Be(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${n}, not ${u}`)}function me(e,n,[o,u]){if(!u(n))throw Oe(e,o,n)}function Le(e,n){if(e===void 0)return{};me("options",e,["an object",o=>Be(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(n,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(n).join(", ")}`);u!==void 0&&me(`options.${o}`,u,n[o])}return e}function nt(e){return qt(e)?e:Object.entries(e)}var ir=new TextEncoder;function Ce(e){return typeof e=="string"?ir.encode(e):e}var on=nr(require("node:crypto"),1);var tn=require("node:path"),nn=require("node:url");var Qt=require("node:fs"),Zt=require("node:os"),zt=new Uint8Array(32),sr={createHash:()=>new Bun.SHA256,sha256(e,n,o){Bun.SHA256.hash(e,zt),n.set(zt,o)}},ar=e=>({createHash:()=>e.createHash("sha256"),sha256(n,o,u){let g=e.hash("sha256",n,"binary");for(let h=0;h<32;h++)o[u+h]=g.charCodeAt(h)}}),Tt=e=>(0,Qt.readFileSync)(e),Jt,en=e=>({...process.versions.bun?sr:ar(e()),readFile:Tt,otherThreadFromBytes(){return Jt??=(0,Zt.availableParallelism)(),Jt<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}});function rt(e,n){return Tt(n.protocol==="file:"?n:(0,tn.join)((0,nn.fileURLToPath)(void 0),"../..",`${e}.wasm`))}function rn(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var ne={...en(()=>on.default),loadSync:e=>new WebAssembly.Module(rt(e,rn(e)))};function sn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(A,O)=>{for(var B in O)o(A,B,{get:O[B],enumerable:!0})},R=(A,O,B,x)=>{if(O&&typeof O=="object"||typeof O=="function")for(let I of g(O))!h.call(A,I)&&I!==B&&o(A,I,{get:()=>O[I],enumerable:!(x=u(O,I))||x.enumerable});return A},P=A=>R(o({},"__esModule",{value:!0}),A),X={};T(X,{access:()=>W,check:()=>V,initSync:()=>He,mergedSchema:()=>ue});function W(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.access(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function V(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.check(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function ue(A){let O=G(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=ee,x=U.mergedSchema(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function Y(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(O,B){let x,I;try{x=O,I=B,console.error(ie(O,B))}finally{U.__wbindgen_free(x,I,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(O,B){let x=B.stack,I=G(x,U.__wbindgen_malloc,U.__wbindgen_realloc),we=ee;de().setInt32((O>>>0)+4,we,!0),de().setInt32((O>>>0)+0,I,!0)},__wbindgen_init_externref_table:function(){let O=U.__wbindgen_externrefs;O.set(0,void 0),O.set(1024,void 0),O.set(1025,null),O.set(1026,!0),O.set(1027,!1)}}}}var $=null;function de(){return($===null||$.buffer.detached===!0||$.buffer.detached===void 0&&$.buffer!==U.memory.buffer)&&($=new DataView(U.memory.buffer)),$}function ie(A,O){return A=A>>>0,We(N().subarray(A,A+O))}var q=null;function N(){return(q===null||q.byteLength===0)&&(q=new Uint8Array(U.memory.buffer)),q}function G(A,O,B){if(B===void 0){let K=ae.encode(A),D=O(K.length,1)>>>0;return N().subarray(D,D+K.length).set(K),ee=K.length,D}let x=A.length,I=O(x,1)>>>0,we=N(),J=0;for(;J<x;J++){let K=A.charCodeAt(J);if(K>127)break;we[I+J]=K}if(J!==x){J!==0&&(A=A.slice(J)),I=B(I,x,x=J+A.length*3,1)>>>0;let K=N().subarray(I+J,I+x),D=ae.encodeInto(A,K);J+=D.written,I=B(I,x,J,1)>>>0}return ee=J,I}var se=new TextDecoder("utf-8",{ignoreBOM:!0});se.decode();var z=2146435072,re=0;function We(A){return re+=A.length,re>=z&&(se=new TextDecoder("utf-8",{ignoreBOM:!0}),se.decode(),re=A.length),se.decode(A)}var ae=new TextEncoder;"encodeInto"in ae||(ae.encodeInto=function(A,O){let B=ae.encode(A);return O.set(B),{read:A.length,written:B.length}});var ee=0,Re,oe,U;function Ne(A,O){return oe=A,U=A.exports,Re=O,$=null,q=null,U.__wbindgen_start(),U}function He(A){if(U!==void 0)return U;A!==void 0&&(Object.getPrototypeOf(A)===Object.prototype?{module:A}=A:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let O=Y();A instanceof WebAssembly.Module||(A=new WebAssembly.Module(A));let B=new WebAssembly.Instance(A,O);return Ne(B,A)}return P(X)})();return n}function an(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(i,t)=>{for(var r in t)o(i,r,{get:t[r],enumerable:!0})},R=(i,t,r,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let _ of g(t))!h.call(i,_)&&_!==r&&o(i,_,{get:()=>t[_],enumerable:!(s=u(t,_))||s.enumerable});return i},P=i=>R(o({},"__esModule",{value:!0}),i),X={};T(X,{HostTable:()=>W,PublicIndex:()=>V,Router:()=>ue,TarStream:()=>Y,admit:()=>$,admitDocument:()=>de,admitWalk:()=>ie,cedarSchema:()=>q,checkRequest:()=>N,contentHash:()=>G,diff:()=>se,diffFirst:()=>z,effectiveSettings:()=>re,errorCodes:()=>We,errorInfo:()=>ae,errorPage:()=>ee,errorResponse:()=>Re,initSync:()=>Kn,inspect:()=>oe,isEnterable:()=>U,isHashName:()=>Ne,kindFromContent:()=>He,kindFromName:()=>A,listRoutes:()=>O,listing:()=>B,notFoundResponse:()=>x,pack:()=>I,rejectionResponse:()=>we,requireNamedHash:()=>J,retained:()=>K,seal:()=>D,sharedFiles:()=>bt,sizes:()=>wt,soleBuild:()=>S,start:()=>yt,timedOut:()=>ht,validate:()=>l,validateDocument:()=>c});var W=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,m.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_hosttable_free(i,0)}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.hosttable_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],m.register(this,this.__wbg_ptr,this),this}resolve(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.hosttable_resolve(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}};Symbol.dispose&&(W.prototype[Symbol.dispose]=W.prototype.free);var V=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,b.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_publicindex_free(i,0)}lookup(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.publicindex_lookup(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.publicindex_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],b.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(V.prototype[Symbol.dispose]=V.prototype.free);var ue=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,M.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_router_free(i,0)}decide(i,t){let r,s;try{let _,d,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),k}let y=a.router_decide(this.__wbg_ptr,_,d,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}fragment(i,t,r){let s,_;try{let d,p,w,y,k,Q;try{d=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E,w=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=_e(r)?0:j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&a.__wbindgen_free(w,y*1,1),d&&a.__wbindgen_free(d,p*1,1),qe}let Z=a.router_fragment(this.__wbg_ptr,d,p,w,y,k,Q);return s=Z[0],_=Z[1],v(Z[0],Z[1])}finally{a.__wbindgen_free(s,_,1)}}constructor(i,t){let r=pe(i,a.__wbindgen_malloc),s=E,_=a.router_new(r,s,t);if(_[2])throw L(_[1]);return this.__wbg_ptr=_[0],M.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(ue.prototype[Symbol.dispose]=ue.prototype.free);var Y=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,C.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),t=a.tarstream_finish(i);if(t[3])throw L(t[2]);var r=ce(t[0],t[1]);return a.__wbindgen_free(t[0],t[1]*4,4),r}constructor(i,t,r){let s=a.tarstream_new(i,t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],C.register(this,this.__wbg_ptr,this),this}push(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.tarstream_push(this.__wbg_ptr,t,r);if(s[3])throw L(s[2]);var _=ce(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}};Symbol.dispose&&(Y.prototype[Symbol.dispose]=Y.prototype.free);function $(i,t,r){let s=a.admit(i,t,r);if(s[1])throw L(s[0])}function de(i,t){let r=a.admitDocument(i,t);if(r[1])throw L(r[0])}function ie(i,t){let r=a.admitWalk(i,t);if(r[1])throw L(r[0])}function q(i,t){let r,s;try{let p=a.cedarSchema(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function N(i){let t=a.checkRequest(i);if(t[3])throw L(t[2]);return t[0]===0?void 0:t[1]}function G(i){let t,r;try{let d=a.contentHash(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,L(d[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function se(i,t,r){let s,_;try{let w=a.diff(i,t,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,L(w[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function z(i,t){let r,s;try{let p=a.diffFirst(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function re(i,t,r){let s,_;try{let w=pe(i,a.__wbindgen_malloc),y=E,k=a.effectiveSettings(w,y,t,r);var d=k[0],p=k[1];if(k[3])throw d=0,p=0,L(k[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function We(){let i,t;try{let r=a.errorCodes();return i=r[0],t=r[1],v(r[0],r[1])}finally{a.__wbindgen_free(i,t,1)}}function ae(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E,s=a.errorInfo(t,r),_;return s[0]!==0&&(_=v(s[0],s[1]),a.__wbindgen_free(s[0],s[1]*1,1)),_}function ee(i,t,r){let s,_;try{let w,y,k,Q;try{w=Qe(i,a.__wbindgen_malloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&(a.__externref_drop_slice(w,y),a.__wbindgen_free(w,y*4,4)),qe}let Z=a.errorPage(w,y,t,k,Q);var d=Z[0],p=Z[1];if(Z[3])throw d=0,p=0,L(Z[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Re(i,t){let r,s;try{let p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=a.errorResponse(p,w,t);var _=y[0],d=y[1];if(y[3])throw _=0,d=0,L(y[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function oe(i,t){let r,s;try{let p=a.inspect(i,t);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,L(p[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function U(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isEnterable(t,r)!==0}function Ne(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isHashName(t,r)!==0}function He(i){let t,r;try{let s=pe(i,a.__wbindgen_malloc),_=E,d=a.kindFromContent(s,_);return t=d[0],r=d[1],v(d[0],d[1])}finally{a.__wbindgen_free(t,r,1)}}function A(i){let t,r;try{let s=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=E,d=a.kindFromName(s,_);return t=d[0],r=d[1],v(d[0],d[1])}finally{a.__wbindgen_free(t,r,1)}}function O(i,t){let r,s;try{let p=pe(i,a.__wbindgen_malloc),w=E,y=a.listRoutes(p,w,t);var _=y[0],d=y[1];if(y[3])throw _=0,d=0,L(y[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function B(i){let t,r;try{let d=a.listing(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,L(d[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function x(i,t){let r,s;try{let p,w,y,k;try{p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=_e(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),k=E}catch(Z){throw y&&a.__wbindgen_free(y,k*1,1),p&&a.__wbindgen_free(p,w*1,1),Z}let Q=a.notFoundResponse(p,w,y,k);var _=Q[0],d=Q[1];if(Q[3])throw _=0,d=0,L(Q[2]);return r=_,s=d,v(_,d)}finally{a.__wbindgen_free(r,s,1)}}function I(i,t){let r=a.pack(i,t);if(r[3])throw L(r[2]);var s=le(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function we(i,t,r){let s,_;try{let w,y,k,Q;try{w=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Q=E}catch(qe){throw k&&a.__wbindgen_free(k,Q*1,1),w&&a.__wbindgen_free(w,y*1,1),qe}let Z=a.rejectionResponse(w,y,t,k,Q);var d=Z[0],p=Z[1];if(Z[3])throw d=0,p=0,L(Z[2]);return s=d,_=p,v(d,p)}finally{a.__wbindgen_free(s,_,1)}}function J(i){let t=a.requireNamedHash(i);if(t[1])throw L(t[0])}function K(i,t,r){let s=a.retained(i,t,r);var _=le(s[0],s[1]).slice();return a.__wbindgen_free(s[0],s[1]*1,1),_}function D(i,t){let r=a.seal(i,t);if(r[3])throw L(r[2]);var s=ce(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function bt(i,t){let r,s,_,d;try{r=Qe(i,a.__wbindgen_malloc),s=E,_=Gt(t,a.__wbindgen_malloc),d=E}catch(y){throw _&&a.__wbindgen_free(_,d*4,4),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.sharedFiles(r,s,_,d);var w=le(p[0],p[1]).slice();return a.__wbindgen_free(p[0],p[1]*1,1),w}function wt(i){let t,r;try{let s=a.sizes(i);return t=s[0],r=s[1],v(s[0],s[1])}finally{a.__wbindgen_free(t,r,1)}}function S(i,t){let r,s,_,d;try{r=Qe(i,a.__wbindgen_malloc),s=E,_=Qe(t,a.__wbindgen_malloc),d=E}catch(y){throw _&&(a.__externref_drop_slice(_,d),a.__wbindgen_free(_,d*4,4)),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.soleBuild(r,s,_,d),w;return p[0]!==0&&(w=v(p[0],p[1]),a.__wbindgen_free(p[0],p[1]*1,1)),w}function yt(){a.start()}function ht(i){let t=a.timedOut(i);if(t[1])throw L(t[0])}function l(i,t){let r=a.validate(i,t);if(r[3])throw L(r[2]);var s=ce(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function c(i,t,r){let s=pe(t,a.__wbindgen_malloc),_=E,d=a.validateDocument(i,s,_,r);if(d[3])throw L(d[2]);var p=ce(d[0],d[1]);return a.__wbindgen_free(d[0],d[1]*4,4),p}function f(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(t,r){return Error(v(t,r))},__wbg_Number_ff192a72a0dcdf6d:function(t){return Number(t)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(t,r){let s=r,_=typeof s=="bigint"?s:void 0;F().setBigInt64((t>>>0)+8,_e(_)?BigInt(0):_,!0),F().setInt32((t>>>0)+0,!_e(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(t){let r=t,s=typeof r=="boolean"?r:void 0;return _e(s)?16777215:s?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(t,r){let s=te(r),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(t,r){return t in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(t){return typeof t=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(t){return typeof t=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(t){let r=t;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(t){return typeof t=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(t){return t===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(t,r){return t===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(t,r){return t==r},__wbg___wbindgen_number_get_934b640d0889af78:function(t,r){let s=r,_=typeof s=="number"?s:void 0;F().setFloat64((t>>>0)+8,_e(_)?0:_,!0),F().setInt32((t>>>0)+0,!_e(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(t,r){let s=r,_=typeof s=="string"?s:void 0;var d=_e(_)?0:j(_,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,d,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(t,r){throw new Error(v(t,r))},__wbg_call_40b008ba32f73991:function(){return At(function(t,r){return t.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(t,r,s,_,d){let p=e.cedar(v(r,s),v(_,d));var w=_e(p)?0:j(p,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E;F().setInt32((t>>>0)+4,y,!0),F().setInt32((t>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let t=e.createHash();return _e(t)?0:H(t)},__wbg_digest_2b03ccf5ee9c394e:function(t,r){let s=r.digest(),_=pe(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(t,r){let s=r.digests,_=pe(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(t){return t.done},__wbg_entries_7bb1459bd9b5c2b9:function(t){return Object.entries(t)},__wbg_error_757e9472f8410341:function(t,r){let s,_;try{s=t,_=r,console.error(v(t,r))}finally{a.__wbindgen_free(s,_,1)}},__wbg_get_635eea311fa1a291:function(){return At(function(t,r){return Reflect.get(t,r)},arguments)},__wbg_get_d7176cfb76d71114:function(t,r){return t[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(t,r){return t[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(t,r){return t[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(t){let r;try{r=t instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(t){let r;try{r=t instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(t){let r;try{r=t instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(t){return Array.isArray(t)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(t){return Number.isSafeInteger(t)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(t,r){let s=r.joinedPaths(),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(t){return t.length},__wbg_length_b03a0fabb109b1e9:function(t){return t.length},__wbg_message_43d8c8f1d543a349:function(t){return t.message},__wbg_misuse_e1726111292c5de4:function(t,r){return e.misuse(v(t,r))},__wbg_new_13de428334042d26:function(t){return new Uint8Array(t)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(t,r){return new Uint8Array(le(t,r))},__wbg_new_with_length_01b143a7e5dd5a3e:function(t){return new Uint8Array(t>>>0)},__wbg_next_178c1651c11432b3:function(t){return t.next},__wbg_next_af5ac6a08bb0a717:function(){return At(function(t){return t.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(t){return t.origin},__wbg_pathLengths_fd402b7693539e2c:function(t,r){let s=r.pathLengths(),_=Gt(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(t,r,s){Uint8Array.prototype.set.call(le(t,r),s)},__wbg_read_a91acd5cf268ca2a:function(t,r,s){let _=r.read(s>>>0);var d=_e(_)?0:pe(_,a.__wbindgen_malloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,d,!0)},__wbg_rejected_da6034fc3898e312:function(t,r){var s=ce(t,r);return a.__wbindgen_free(t,r*4,4),e.rejected(s)},__wbg_set_feb3714f475485ba:function(t,r,s){t.set(le(r,s))},__wbg_sha256_1b1a44c590bc2e30:function(t,r,s,_){return e.sha256(le(t,r),le(s,_))},__wbg_sizes_13ce88ac2858b93a:function(t,r){let s=r.sizes,_=Hn(s,a.__wbindgen_malloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(t,r){let s=r.stack,_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=E;F().setInt32((t>>>0)+4,d,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_subarray_58f388a9247ac0bb:function(t,r,s){return t.subarray(r>>>0,s>>>0)},__wbg_update_996d0c369eca123d:function(t,r,s){t.update(le(r,s))},__wbg_value_e0f328965e184931:function(t){return t.value},__wbindgen_generic_0000000000000001:function(t){return t},__wbindgen_generic_0000000000000002:function(t){return t},__wbindgen_generic_0000000000000003:function(t,r){return v(t,r)},__wbindgen_generic_0000000000000004:function(t){return BigInt.asUintN(64,t)},__wbindgen_init_externref_table:function(){let t=a.__wbindgen_externrefs;t.set(0,void 0),t.set(1024,void 0),t.set(1025,null),t.set(1026,!0),t.set(1027,!1)}}}}var m=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_hosttable_free(i,1)),b=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_publicindex_free(i,1)),M=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_router_free(i,1)),C=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_tarstream_free(i,1));function H(i){let t=a.__externref_table_alloc();return a.__wbindgen_externrefs.set(t,i),t}function te(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,te).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let t=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(t)?.[1];if(r===void 0)return t;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function ce(i,t){i=i>>>0;let r=F(),s=[];for(let _=i;_<i+4*t;_+=4)s.push(a.__wbindgen_externrefs.get(r.getUint32(_,!0)));return a.__externref_drop_slice(i,t),s}function le(i,t){return i=i>>>0,Ue().subarray(i/1,i/1+t)}var ye=null;function F(){return(ye===null||ye.buffer.detached===!0||ye.buffer.detached===void 0&&ye.buffer!==a.memory.buffer)&&(ye=new DataView(a.memory.buffer)),ye}var Ye=null;function jn(){return(Ye===null||Ye.byteLength===0)&&(Ye=new Float64Array(a.memory.buffer)),Ye}function v(i,t){return i=i>>>0,Vn(Ue().subarray(i,i+t))}var Ve=null;function Wn(){return(Ve===null||Ve.byteLength===0)&&(Ve=new Uint32Array(a.memory.buffer)),Ve}var Ge=null;function Ue(){return(Ge===null||Ge.byteLength===0)&&(Ge=new Uint8Array(a.memory.buffer)),Ge}function At(i,t){try{return i.apply(this,t)}catch(r){let s=H(r);a.__wbindgen_exn_store(s)}}function _e(i){return i==null}function Gt(i,t){let r=t(i.length*4,4)>>>0;return Wn().set(i,r/4),E=i.length,r}function pe(i,t){let r=t(i.length*1,1)>>>0;return Ue().set(i,r/1),E=i.length,r}function Hn(i,t){let r=t(i.length*8,8)>>>0;return jn().set(i,r/8),E=i.length,r}function Qe(i,t){let r=t(i.length*4,4)>>>0;for(let s=0;s<i.length;s++){let _=H(i[s]);F().setUint32(r+4*s,_,!0)}return E=i.length,r}function j(i,t,r){if(r===void 0){let w=$e.encode(i),y=t(w.length,1)>>>0;return Ue().subarray(y,y+w.length).set(w),E=w.length,y}let s=i.length,_=t(s,1)>>>0,d=Ue(),p=0;for(;p<s;p++){let w=i.charCodeAt(p);if(w>127)break;d[_+p]=w}if(p!==s){p!==0&&(i=i.slice(p)),_=r(_,s,s=p+i.length*3,1)>>>0;let w=Ue().subarray(_+p,_+s),y=$e.encodeInto(i,w);p+=y.written,_=r(_,s,p,1)>>>0}return E=p,_}function L(i){let t=a.__wbindgen_externrefs.get(i);return a.__externref_table_dealloc(i),t}var Ze=new TextDecoder("utf-8",{ignoreBOM:!0});Ze.decode();var Yn=2146435072,Et=0;function Vn(i){return Et+=i.length,Et>=Yn&&(Ze=new TextDecoder("utf-8",{ignoreBOM:!0}),Ze.decode(),Et=i.length),Ze.decode(i)}var $e=new TextEncoder;"encodeInto"in $e||($e.encodeInto=function(i,t){let r=$e.encode(i);return t.set(r),{read:i.length,written:r.length}});var E=0,Gn,$n,a;function qn(i,t){return $n=i,a=i.exports,Gn=t,ye=null,Ye=null,Ve=null,Ge=null,a.__wbindgen_start(),a}function Kn(i){if(a!==void 0)return a;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let t=f();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,t);return qn(r,i)}return P(X)})();return n}var Se=class extends Error{name="RejectedError";report;constructor(n){let[o,...u]=n.violations,g=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${g}`:"the artifact was rejected"),this.report=n}},ge=class extends Error{name="EngineError"};var ot=e=>e instanceof Error?e.message:String(e);var cr=48*1024*1024,_r=32,cn=new WeakSet;function xt(e){return cn.add(e),e}var Me=class{#e;#t;#n=!1;openStreams=0;constructor(n,o){this.#e=n,this.#t=n.initSync({module:o}).memory}get isFit(){return this.#t.buffer.byteLength<=cr&&this.openStreams<_r&&!this.#n}call(n){if(this.#n)throw new ge("The engine instance that held this object has stopped; create it again.");try{return n(this.#e)}catch(o){throw o instanceof Error&&cn.has(o)?o:(this.#n=!0,new ge(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(n){this.#n||this.call(()=>n.free())}},ve=class{#e;#t;constructor(n){this.#e=n}get instance(){return this.#t?.isFit||(this.#t=this.#e()),this.#t}call(n){let{instance:o}=this;try{return o.call(u=>n(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#t?.isFit||(this.#t=void 0)}};var Te={engine:{},cedar:{},preflight:{}},fr=[0,97,115,109],ur={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},Ke=class extends ge{wasm;constructor(n){super(n==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=n}};function dr(e,n){return n instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function _n(e,n){let o=ot(n).replace(/\\.?\\s*$/,"");return new ge(`Could not load ${e}.wasm: ${o}. ${dr(e,n)}`,{cause:n})}function fn(e){let n=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return fr.every((o,u)=>n[u]===o)}function Rt(e,n){if(WebAssembly.Module.exports(n).some(o=>o.name===ur[e]))return n;throw new Error("a different wasm file was given")}function lr(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?ne.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return ne.readFile?.(e.startsWith("file:")?new URL(e):e)}function pr(e,n){let{source:o}=Te[e];try{if(o===void 0)return n.loadSync?.(e);let u=lr(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Rt(e,u);if(!fn(u))throw new Error("the bytes are not wasm");return Rt(e,new WebAssembly.Module(u))}catch(u){throw _n(e,u)}}async function mr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let n=await e;if(!(n instanceof Response))throw new Error("the promise did not give a Response");return n}async function gr(e){let n=await mr(e),o=n.url||"the server";if(!n.ok)throw new Error(`${o} answered ${n.status}`);let u=await n.arrayBuffer();if(!fn(u))throw new Error(`${o} answered with ${n.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function un(e,n){let o=Te[e];n!==void 0&&n!==o.source&&!o.module&&(Te[e]={source:n})}function it(e,n=ne){let o=Te[e],u=o.module??pr(e,n);return u&&(o.module=u),u!==void 0}function ze(e){let n=it(e)?Te[e].module:void 0;if(!n)throw new Ke(e);return n}async function Ee(e,n=ne){if(it(e,n))return;let o=Te[e];o.loading??=(async()=>{try{o.module=Rt(e,await gr(o.source??n.locate?.(e)??""))}catch(u){throw _n(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Te[e])throw u}o!==Te[e]&&await Ee(e,n)}function Nt([e="",n]){return{...JSON.parse(e),manifest:n===void 0?null:JSON.parse(n)}}function dn({manifest:e,...n}){return[n,...e===null?[]:[e]].map(o=>JSON.stringify(o))}var ln=new ve(()=>new Me(sn({}),ze("cedar"))),It,br={rejected:e=>xt(new Se(Nt(e))),misuse:e=>xt(new TypeError(e)),sha256(e,n){return ne.sha256?.(e,n,0),ne.sha256!==void 0},createHash:()=>ne.createHash?.(),cedar(e,n){let o=!1;try{return o=ln.instance.isFit,ln.call(u=>u[e](n))}catch(u){o||(It=u);return}}},Pt=()=>({...br}),Mt=()=>new ve(()=>new Me(an(Pt()),ze("engine"))),wr=Mt(),To=Mt(),vt=Mt();function kt(e){let n=()=>{let o=It;if(It=void 0,o)throw o};try{return e()}finally{n()}}async function st(e){try{return e()}catch(n){if(!(n instanceof Ke))throw n;return await Ee(n.wasm),st(e)}}function fe(e){return kt(()=>wr.call(e))}function pn(e){return st(()=>fe(e))}function mn(e){return JSON.parse(fe(e))}var gn=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];var Xt=new WeakMap,De=class{};function Ut(e,n="deep"){let o=new De;return Xt.set(o,{source:e,keep:n}),o}function bn(e){return e instanceof De?Xt.get(e)?.source:void 0}function wn(e){return Xt.get(e)?.keep==="all"}var ke=e=>he(e,"slice")&&typeof e.size=="number";async function at(e){if(he(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let n=new FileReader;return await new Promise((o,u)=>{n.onload=o,n.onerror=()=>u(n.error),n.readAsArrayBuffer(e)}),new Uint8Array(n.result)}var yr=["a Blob, a string or a Uint8Array",e=>ke(e)||et[1](e)],hr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Xe=class{name;files;constructor(n,o){me("name",n,Ae),me("files",o,hr),this.name=n,this.files=new Map(o);for(let[u,g]of this.files)me("each path in files",u,Ae),me(`files[${JSON.stringify(u)}]`,g,yr)}};var ct=32,be=class{paths;sizes;origin;digests;contents;isAccepted=!1;constructor(n,o,u,g){this.paths=n,this.sizes=new Float64Array(o),this.contents=u,this.origin=g,this.digests=new Uint8Array(n.length*ct)}get totalBytes(){return this.sizes.reduce((n,o)=>n+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(n=>n.length))}read(n){return this.contents[n]}hash(n,o){return ne.sha256?.(o,this.digests,n*ct),ne.sha256!==void 0}hashAll(){return this.contents.forEach((n,o)=>{n&&this.hash(o,n)}),this}detach(){this.contents=this.contents.map((n,o)=>!n||this.hash(o,n)?void 0:new Uint8Array(n))}toMap(){let n=new Map;return this.paths.forEach((o,u)=>{let g=this.contents[u];g&&n.set(o,g)}),n}};function Bt(e,n){return e.isWellFormed()?!0:(n.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function _t(e,n="files"){if(e instanceof De||e instanceof Xe){let h=e instanceof Xe?"a Folder":"an opened artifact";throw new TypeError(`${n} must be ${Pe[0]}, not ${h}: \\`await unpack(\\u2026)\\` gives its files`)}me(n,e,Pe);let o={irregular:[]},u=[],g=[];for(let[h,T]of nt(e)){if(typeof h!="string")throw Oe(`each path in ${n}`,Ae[0],h);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ie(T))throw Oe(`${n}[${JSON.stringify(h)}]`,"a string or a Uint8Array",T);if(!Bt(h,o))continue;u.push(h);let R=Ce(T);g.push(R.buffer instanceof ArrayBuffer?R:new Uint8Array(R))}return new be(u,g.map(h=>h.length),g,o)}var ft={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Ar=["check","upload","load"],Lt={contract:tt(...gn)},ut={...Lt,expectedHash:Ae,stage:tt(...Ar),deep:St,tier:Kt,app:Ae,lock:et,moduleTrees:Pe,...ft},Yo={keepFiles:St,stage:ut.stage,...ft};function xe(e){let{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:R,moduleTrees:P={}}=Le(e,ut);return{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:R===void 0?void 0:new Uint8Array(Ce(R)),moduleTrees:Array.from(nt(P),([X,W])=>{me("each name in options.moduleTrees",X,Ae);let V=_t(W,`options.moduleTrees[${JSON.stringify(X)}]`);return V.detach(),{name:String(X),source:V}})}}function dt(e,n){return n==="all"?void 0:fe(o=>o.retained(e,n==="deep",n==="preflight"))}function Je(e){return fe(n=>n.admit(e,e.paths.length,e.totalBytes)),e}var An=e=>he(e,"arrayBuffer")&&"bodyUsed"in e,En="bytes, a Blob, a stream, a Request or a Response";function Ct(e){return Ie(e)||Ot(e)||ke(e)||An(e)||he(e,"getReader")||he(e,Symbol.asyncIterator)}function On({done:e,value:n}){if(!e){if(!Ie(n))throw Oe("each chunk of the stream","a Uint8Array",n);return n}}var Dt=()=>{};function yn(e,n){let o=e.getReader();return{totalBytes:n,next:async()=>On(await o.read()),cancel:u=>{o.cancel(u).catch(Dt)}}}function Er(e){let n=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>On(await n.next()),cancel(){Promise.resolve(n.return?.()).catch(Dt);let o=typeof Reflect.get(e,"method")=="string";he(e,"destroy")&&!o&&e.destroy()}}}function hn(e,n){let o=[n];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Dt}}function Or(e,n){if("ok"in e&&!e.ok)throw new Error(`${n} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${n} has already been read`);return e.body??new Uint8Array}function lt(e,n){if(Ie(e))return hn(e.length,()=>e);if(Ot(e))return lt(new Uint8Array(e),n);if(An(e))return lt(Or(e,n),n);if(ke(e)){let{size:o}=e;return he(e,"stream")?yn(e.stream(),o):hn(o,()=>at(e))}return"getReader"in e?yn(e):Er(e)}var Sr=8*1024,Zo=2*1024*1024,Tr=()=>globalThis.crypto?.subtle,xr=e=>e>=Sr&&e>=(ne.otherThreadFromBytes?.()??0);function Ft(e,n,o,{isKept:u,isOwn:g}){let h=xr(o.length)&&!(u&&ne.sha256)?Tr()?.digest("SHA-256",o):void 0,T=h!==void 0||e.hash(n,o);return e.contents[n]=T&&!u?void 0:g?o:new Uint8Array(o),h?.then(R=>e.digests.set(new Uint8Array(R),n*ct))}function jt(e,n){let o=[];for(let u of[!1,!0])e.contents.forEach((g,h)=>{g&&n?.[h]!==0===u&&o.push(Ft(e,h,g,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}var Fe=class{#e;#t;#n;#r=Date.now();constructor(n,o,u=40){this.#n=u,this.#e=n,this.#t={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(n){return this.#e.inTurn?.(n)??n()}advance(n,o){return this.#t.bytes+=n,this.#t.files+=o,this.#e.onProgress?.({...this.#t}),this.breathe()}breathe(){if(this.#e.signal?.throwIfAborted(),!(Date.now()-this.#r<this.#n))return new Promise(n=>setTimeout(n)).then(()=>{this.#r=Date.now(),this.#e.signal?.throwIfAborted()})}};var Sn={files:64,bytes:8*1024*1024};async function Tn({files:e,origin:n},o,u){let g=Je(new be(e.map(({path:P})=>P),e.map(({size:P})=>P),[],n)),h=dt(g,o),T=new Fe(u,g.totalBytes),R=async(P,X)=>{let W=await P.read();return T.inTurn(()=>Ft(g,X,W,{isKept:h?.[X]!==0,isOwn:!0}))};for(let P=0;P<e.length;){let X=[],W=0;for(let V of e.slice(P,P+Sn.files))if(X.push(R(V,P++)),W+=V.size,W>=Sn.bytes)break;await Promise.all(X),await T.advance(W,X.length)}return g}function xn(e){let n=[],o=new Set;for(let T of e.files.keys()){let R=T.indexOf("/");R<0?n.push(T):o.add(T.slice(0,R))}let u=fe(T=>(T.admitWalk(n.length,o.size),T.soleBuild(n,[...o]))),g=u===void 0?"":`${u}/`,h={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,R]of e.files){let P=T.slice(g.length);if(!(!T.startsWith(g)||!Bt(P,h.origin)))if(ke(R))h.files.push({path:P,size:R.size,read:()=>at(R)});else{let X=Ce(R);h.files.push({path:P,size:X.length,read:()=>new Uint8Array(X)})}}return h}var Rn=5,Rr=20,In=0,Nn=()=>performance.now()-In,pt=class{#e;#t;#n;#r=0;#o;#i=()=>{};#s=()=>this.#i();constructor(n,o){this.#e=n,this.#t=o,n?.addEventListener("abort",this.#s);let u=()=>{this.#a(),this.#r>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,Rn):void 0}#a(){if(this.#o===void 0)return;let n=Nn()-this.#o;this.#o+=n,this.#r+=n>Rr?Rn:n}check(){this.#e?.throwIfAborted(),this.#r>this.#t&&fe(n=>n.timedOut(this.#t))}count(n){let o=performance.now(),u=n(),g=performance.now()-o;return this.#r+=g,In+=g,u}async next(n){this.check();let o=await new Promise((u,g)=>{this.#i=u,this.count(n.next).then(u,g),this.#o=Nn()});return this.#a(),this.#o=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#e?.removeEventListener("abort",this.#s)}};var Nr=128*1024,Ir=4*1024;async function Pn(e,n,o,u){let g=fe(Y=>Y.checkRequest(n)),[h,T]=vt.call((Y,$)=>[$,new Y.TarStream(n,o==="all",o==="preflight")]);h.openStreams++;let R=new pt(u.signal,u.timeoutMs??g??Number.POSITIVE_INFINITY),P=new Fe(u,e.totalBytes),X=[],W=u.inTurn?Ir:Nr,V=Y=>P.inTurn(()=>R.count(()=>h.call(Y))),ue=!0;try{for(let G=await R.next(e);G;G=await R.next(e)){let se=0;do{let z=G.subarray(se,se+W),re=await V(()=>T.push(z));X.push(...re),se+=W,await P.advance(z.length,re.length),R.check()}while(se<G.length)}ue=!1;let[Y,$,...de]=await V(()=>T.finish()),[ie,q]=JSON.parse(Y),N=[];for(let G of de)N.push(...await V(()=>JSON.parse(new TextDecoder().decode(G))));return Object.assign(new be(N,ie,X,q),{digests:$})}finally{R.stop(),ue&&h.release(T),h.openStreams--,vt.retireIfUnfit()}}function Pr(e){return!Ct(e)&&Pe[1](e)}async function Mr(e,n,o){return it("engine")?await jt(Je(e),dt(e,n)):(await Promise.all([e.totalBytes<=104857600&&jt(e,void 0),Ee("engine")]),Je(e)),o.signal?.throwIfAborted(),e}async function vr(e,n,o,u){try{return u.signal?.throwIfAborted(),await Ee("engine"),await Pn(e,n,o,u)}catch(g){throw e.cancel(g),g}}async function kr(e,n,o,u={},g="input"){if(Ct(e))return vr(lt(e,g),n,o,u);if(u.signal?.throwIfAborted(),Pr(e))return Mr(_t(e,g),o,u);if(e instanceof Xe)return await Ee("engine"),Tn(xn(e),o,u);let h=bn(e);if(!h)throw Oe(g,`a file map, a tarball (${En}), a Folder or an opened artifact`,e);if(o==="all"&&!wn(e))throw new TypeError(`${g} has let go of its files: open it with { keepFiles: true }`);return h}function Wt(e,n,o){return kr(e,xe({deep:!1}),"shallow",n,o)}function Xr([e,n]){let o=g=>(e?.[g]??0)+(n?.[g]??0),u=e?.totalBytes!==void 0&&n?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Ur={...Lt,...ft};async function Br(e,n,o){if(e===null)return[await Wt(n,o,"next")];let{signal:u,onProgress:g}=o,[h,T]=[new AbortController,[]],R=(W,V,ue)=>{let Y=de=>{T[V]=de,g?.(Xr(T))},$=u?AbortSignal.any([u,h.signal]):h.signal;return Wt(W,{...o,signal:$,onProgress:Y},ue)},[P,X]=[R(e,0,"active"),R(n,1,"next")];return P.catch(W=>h.abort(W)),X.catch(()=>{}),[await P,await X]}async function Mn(e,n,o){let{contract:u,...g}=Le(o,Ur),[[h,T],R]=[await Br(e,n,g),xe({contract:u})];return mn(P=>T?P.diff(h,T,R):P.diffFirst(h,R))}var vn={locate:()=>new URL("../preflight.wasm",void 0)};var kn={loadSync:e=>new WebAssembly.Module(rt(e,vn.locate()))};function Xn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(l,c)=>{for(var f in c)o(l,f,{get:c[f],enumerable:!0})},R=(l,c,f,m)=>{if(c&&typeof c=="object"||typeof c=="function")for(let b of g(c))!h.call(l,b)&&b!==f&&o(l,b,{get:()=>c[b],enumerable:!(m=u(c,b))||m.enumerable});return l},P=l=>R(o({},"__esModule",{value:!0}),l),X={};T(X,{initSync:()=>ht,preflight:()=>W,start:()=>V});function W(l,c,f,m,b){let M,C,H,te;try{M=A(f,S.__wbindgen_malloc),C=D,H=A(m,S.__wbindgen_malloc),te=D}catch(ye){throw H&&(S.__externref_drop_slice(H,te),S.__wbindgen_free(H,te*4,4)),M&&(S.__externref_drop_slice(M,C),S.__wbindgen_free(M,C*4,4)),ye}let ce=S.preflight(oe(l)?0:Y(l),c,M,C,H,te,b);if(ce[3])throw B(ce[2]);var le=de(ce[0],ce[1]);return S.__wbindgen_free(ce[0],ce[1]*4,4),le}function V(){S.start()}function ue(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(c,f){return Error(z(c,f))},__wbg_Number_ff192a72a0dcdf6d:function(c){return Number(c)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(c,f){let m=f,b=typeof m=="bigint"?m:void 0;N().setBigInt64((c>>>0)+8,oe(b)?BigInt(0):b,!0),N().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(c){let f=c,m=typeof f=="boolean"?f:void 0;return oe(m)?16777215:m?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(c,f){let m=$(f),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(c,f){return c in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(c){return typeof c=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(c){return typeof c=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(c){let f=c;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(c){return typeof c=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(c){return c===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(c,f){return c===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(c,f){return c==f},__wbg___wbindgen_number_get_934b640d0889af78:function(c,f){let m=f,b=typeof m=="number"?m:void 0;N().setFloat64((c>>>0)+8,oe(b)?0:b,!0),N().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(c,f){let m=f,b=typeof m=="string"?m:void 0;var M=oe(b)?0:O(b,S.__wbindgen_malloc,S.__wbindgen_realloc),C=D;N().setInt32((c>>>0)+4,C,!0),N().setInt32((c>>>0)+0,M,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(c,f){throw new Error(z(c,f))},__wbg_begin_efd781a4a423d43b:function(c,f,m){c.begin(z(f,m))},__wbg_call_40b008ba32f73991:function(){return Re(function(c,f){return c.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(c,f,m,b,M){let C=e.cedar(z(f,m),z(b,M));var H=oe(C)?0:O(C,S.__wbindgen_malloc,S.__wbindgen_realloc),te=D;N().setInt32((c>>>0)+4,te,!0),N().setInt32((c>>>0)+0,H,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let c=e.createHash();return oe(c)?0:Y(c)},__wbg_digest_2b03ccf5ee9c394e:function(c,f){let m=f.digest(),b=Ne(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(c,f){let m=f.digests,b=Ne(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(c){return c.done},__wbg_end_8fad3c4c59c23aa3:function(c){c.end()},__wbg_entries_7bb1459bd9b5c2b9:function(c){return Object.entries(c)},__wbg_error_757e9472f8410341:function(c,f){let m,b;try{m=c,b=f,console.error(z(c,f))}finally{S.__wbindgen_free(m,b,1)}},__wbg_finish_e2355717b500db33:function(c,f,m){c.finish(z(f,m))},__wbg_get_635eea311fa1a291:function(){return Re(function(c,f){return Reflect.get(c,f)},arguments)},__wbg_get_d7176cfb76d71114:function(c,f){return c[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(c,f){return c[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(c,f){return c[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(c){let f;try{f=c instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(c){let f;try{f=c instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(c){return Array.isArray(c)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(c){return Number.isSafeInteger(c)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(c,f){let m=f.joinedPaths(),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(c){return c.length},__wbg_length_b03a0fabb109b1e9:function(c){return c.length},__wbg_message_43d8c8f1d543a349:function(c){return c.message},__wbg_misuse_e1726111292c5de4:function(c,f){return e.misuse(z(c,f))},__wbg_new_13de428334042d26:function(c){return new Uint8Array(c)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(c){return c.next},__wbg_next_af5ac6a08bb0a717:function(){return Re(function(c){return c.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(c){return c.origin},__wbg_pathLengths_fd402b7693539e2c:function(c,f){let m=f.pathLengths(),b=U(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(c,f,m){Uint8Array.prototype.set.call(ie(c,f),m)},__wbg_read_a91acd5cf268ca2a:function(c,f,m){let b=f.read(m>>>0);var M=oe(b)?0:Ne(b,S.__wbindgen_malloc),C=D;N().setInt32((c>>>0)+4,C,!0),N().setInt32((c>>>0)+0,M,!0)},__wbg_rejected_da6034fc3898e312:function(c,f){var m=de(c,f);return S.__wbindgen_free(c,f*4,4),e.rejected(m)},__wbg_sha256_1b1a44c590bc2e30:function(c,f,m,b){return e.sha256(ie(c,f),ie(m,b))},__wbg_sizes_13ce88ac2858b93a:function(c,f){let m=f.sizes,b=He(m,S.__wbindgen_malloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(c,f){let m=f.stack,b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;N().setInt32((c>>>0)+4,M,!0),N().setInt32((c>>>0)+0,b,!0)},__wbg_update_996d0c369eca123d:function(c,f,m){c.update(ie(f,m))},__wbg_value_e0f328965e184931:function(c){return c.value},__wbindgen_generic_0000000000000001:function(c){return c},__wbindgen_generic_0000000000000002:function(c,f){return z(c,f)},__wbindgen_generic_0000000000000003:function(c){return BigInt.asUintN(64,c)},__wbindgen_init_externref_table:function(){let c=S.__wbindgen_externrefs;c.set(0,void 0),c.set(1024,void 0),c.set(1025,null),c.set(1026,!0),c.set(1027,!1)}}}}function Y(l){let c=S.__externref_table_alloc();return S.__wbindgen_externrefs.set(c,l),c}function $(l){switch(typeof l){case"number":case"boolean":case"undefined":return`${l}`;case"string":return JSON.stringify(l);case"bigint":return`${l}n`;case"symbol":return l.description!==void 0?`Symbol(${l.description})`:"Symbol";case"function":return typeof l.name=="string"&&l.name!==""?`Function(${l.name})`:"Function";case"object":{if(l===null)return"null";if(Array.isArray(l))return"["+Array.from(l,$).join(", ")+"]";if(l instanceof Error)return`${l.name}: ${l.message}\n${l.stack}`;let c=toString.call(l),f=/\\[object ([^\\]]+)\\]/.exec(c)?.[1];if(f===void 0)return c;if(f==="Object")try{return"Object("+JSON.stringify(l)+")"}catch{return"Object"}return f}}}function de(l,c){l=l>>>0;let f=N(),m=[];for(let b=l;b<l+4*c;b+=4)m.push(S.__wbindgen_externrefs.get(f.getUint32(b,!0)));return S.__externref_drop_slice(l,c),m}function ie(l,c){return l=l>>>0,ee().subarray(l/1,l/1+c)}var q=null;function N(){return(q===null||q.buffer.detached===!0||q.buffer.detached===void 0&&q.buffer!==S.memory.buffer)&&(q=new DataView(S.memory.buffer)),q}var G=null;function se(){return(G===null||G.byteLength===0)&&(G=new Float64Array(S.memory.buffer)),G}function z(l,c){return l=l>>>0,J(ee().subarray(l,l+c))}var re=null;function We(){return(re===null||re.byteLength===0)&&(re=new Uint32Array(S.memory.buffer)),re}var ae=null;function ee(){return(ae===null||ae.byteLength===0)&&(ae=new Uint8Array(S.memory.buffer)),ae}function Re(l,c){try{return l.apply(this,c)}catch(f){let m=Y(f);S.__wbindgen_exn_store(m)}}function oe(l){return l==null}function U(l,c){let f=c(l.length*4,4)>>>0;return We().set(l,f/4),D=l.length,f}function Ne(l,c){let f=c(l.length*1,1)>>>0;return ee().set(l,f/1),D=l.length,f}function He(l,c){let f=c(l.length*8,8)>>>0;return se().set(l,f/8),D=l.length,f}function A(l,c){let f=c(l.length*4,4)>>>0;for(let m=0;m<l.length;m++){let b=Y(l[m]);N().setUint32(f+4*m,b,!0)}return D=l.length,f}function O(l,c,f){if(f===void 0){let H=K.encode(l),te=c(H.length,1)>>>0;return ee().subarray(te,te+H.length).set(H),D=H.length,te}let m=l.length,b=c(m,1)>>>0,M=ee(),C=0;for(;C<m;C++){let H=l.charCodeAt(C);if(H>127)break;M[b+C]=H}if(C!==m){C!==0&&(l=l.slice(C)),b=f(b,m,m=C+l.length*3,1)>>>0;let H=ee().subarray(b+C,b+m),te=K.encodeInto(l,H);C+=te.written,b=f(b,m,C,1)>>>0}return D=C,b}function B(l){let c=S.__wbindgen_externrefs.get(l);return S.__externref_table_dealloc(l),c}var x=new TextDecoder("utf-8",{ignoreBOM:!0});x.decode();var I=2146435072,we=0;function J(l){return we+=l.length,we>=I&&(x=new TextDecoder("utf-8",{ignoreBOM:!0}),x.decode(),we=l.length),x.decode(l)}var K=new TextEncoder;"encodeInto"in K||(K.encodeInto=function(l,c){let f=K.encode(l);return c.set(f),{read:l.length,written:f.length}});var D=0,bt,wt,S;function yt(l,c){return wt=l,S=l.exports,bt=c,q=null,G=null,re=null,ae=null,S.__wbindgen_start(),S}function ht(l){if(S!==void 0)return S;l!==void 0&&(Object.getPrototypeOf(l)===Object.prototype?{module:l}=l:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let c=ue();l instanceof WebAssembly.Module||(l=new WebAssembly.Module(l));let f=new WebAssembly.Instance(l,c);return yt(f,l)}return P(X)})();return n}var Lr=new ve(()=>new Me(Xn(Pt()),ze("preflight"))),Ht=class{finished=[];passed=[];stops=[];spentMs=0;#e=[];#t=performance.now();begin(n){this.#e.push(n)}end(){this.passed.push(...this.#e.splice(-1))}finish(n){this.finished.push(n),this.passed=[]}stop(){let[n,o]=[this.finished.length,this.#e.at(-1)],u=this.stops.some(g=>g.position===n&&g.path===o);return this.stops.push({position:n,path:o}),this.#e=[],this.spentMs=performance.now()-this.#t,!u}},Yt=()=>Ee("preflight",kn);function Cr(e){let n=new Ht;for(;;)try{return Lr.call(o=>e(o,n))}catch(o){if(!(o instanceof ge&&n.stop()))throw o}}function Un(e){return st(()=>kt(()=>Cr(e)))}function Dr(e){if(e instanceof Se)return e.report;throw e}function Fr(e,n){let o=e.origin.sentBytes??e.totalBytes;n?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),n?.signal?.throwIfAborted()}var jr=(e,n)=>o=>o.validate(e,n);async function mt(e,n,o){let u=await e.catch(Dr);return fe(g=>g.checkRequest(n)),"ok"in u?{parts:[JSON.stringify(u)]}:(Fr(u,o),{source:u,parts:await pn(jr(u,n))})}var Wr={...ut,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(n=>typeof n=="string")]};function Bn(e){let{allow:n=[],...o}=Le(e,Wr);return{...xe(o),allow:[...n]}}async function Ln(e,n,o){let[{source:u,parts:g}]=await Promise.all([mt(e,n,o),Yt()]);return o?.signal?.throwIfAborted(),Hr(u,g,n)}async function Hr(e,n,o){return await Yt(),Un((u,g)=>u.preflight(e,o,o.allow,n,g))}var Yr=256*1024;function gt(e,n=!1){let[o="",u=""]=e;return u.length<=Yr?{report:{parts:e},isThrown:n}:{report:{parts:[o],longManifest:new TextEncoder().encode(u)},isThrown:n}}function Cn(e){return e instanceof Se?gt(dn(e.report),!0):e instanceof TypeError?{misuse:e.message}:{failure:ot(e)}}var Dn=e=>"report"in e&&e.report.longManifest?[e.report.longManifest.buffer]:[];function Fn({spans:e,bytes:n,...o}){let u=e.map(g=>g&&n.subarray(...g));return Object.assign(new be(o.paths,o.sizes,u,o.origin),o)}var Vr={validate:async(e,n)=>gt((await mt(Promise.resolve(n),xe(e))).parts),preflight:async(e,n)=>gt(await Ln(Promise.resolve(n),Bn(e))),diff:async(e,n,o)=>({result:await Mn(o?Ut(o):null,Ut(n),e)})};async function Gr({operation:e,inputs:n,options:o,modules:u}){for(let[T,R]of u)un(T,R);let[g,h]=n.map(Fn).reverse();return Vr[e](o,g,h)}function $r(){if(process.platform==="linux")try{(0,je.setPriority)(Math.max((0,je.getPriority)(),je.constants.priority.PRIORITY_BELOW_NORMAL))}catch{}}$r();Vt.parentPort?.on("message",async e=>{let n=await Gr(e).catch(Cn);Vt.parentPort?.postMessage(n,Dn(n))});\n', { eval: true, execArgv: [] });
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
