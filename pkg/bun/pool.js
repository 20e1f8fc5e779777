import {
  DIFF_OPTIONS,
  readSides
} from "./shared-Y5SRE4DH.js";
import {
  PREFLIGHT_OPTIONS,
  loadPreflight,
  preflightSource,
  toPreflightRequest
} from "./shared-3EA53PDJ.js";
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
  toRequest,
  validateSource
} from "./shared-RJJULL5J.js";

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
    if (content) for (const step of copySteps(content, bytes, start)) await inTurn(step);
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
  #worker = new Worker('"use strict";var sr=Object.create;var zt=Object.defineProperty;var ar=Object.getOwnPropertyDescriptor;var cr=Object.getOwnPropertyNames;var _r=Object.getPrototypeOf,fr=Object.prototype.hasOwnProperty;var ur=(e,n,o,u)=>{if(n&&typeof n=="object"||typeof n=="function")for(let g of cr(n))!fr.call(e,g)&&g!==o&&zt(e,g,{get:()=>n[g],enumerable:!(u=ar(n,g))||u.enumerable});return e};var lr=(e,n,o)=>(o=e!=null?sr(_r(e)):{},ur(n||!e||!e.__esModule?zt(o,"default",{value:e,enumerable:!0}):o,e));var Ge=require("node:os"),qt=require("node:worker_threads");var De=e=>Object.prototype.toString.call(e).slice(8,-1),Ie=e=>ArrayBuffer.isView(e)&&De(e)==="Uint8Array",Ot=e=>De(e)==="ArrayBuffer",Jt=e=>De(e)==="Map",he=(e,n)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,n)=="function";function dr(e){let n=De(e)==="Object"?Object.getPrototypeOf(e):void 0;return n===null||n!==void 0&&Object.getPrototypeOf(n)===null}var Ae=["a string",e=>typeof e=="string"],St=["a boolean",e=>typeof e=="boolean"],ot=["a string or a Uint8Array",e=>typeof e=="string"||Ie(e)],Pe=["a Map or a plain object",e=>Jt(e)||dr(e)];function it(...e){return[e.map(n=>`"${n}"`).join(" or "),n=>e.some(o=>o===n)]}var pr=["free","paid"],Qt=it(...pr);function Oe(e,n,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?De(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${n}, not ${u}`)}function me(e,n,[o,u]){if(!u(n))throw Oe(e,o,n)}function Fe(e,n){if(e===void 0)return{};me("options",e,["an object",o=>De(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(n,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(n).join(", ")}`);u!==void 0&&me(`options.${o}`,u,n[o])}return e}function st(e){return Jt(e)?e:Object.entries(e)}var mr=new TextEncoder;function je(e){return typeof e=="string"?mr.encode(e):e}var cn=lr(require("node:crypto"),1);var on=require("node:path"),sn=require("node:url");var tn=require("node:fs"),nn=require("node:os"),Zt=new Uint8Array(32),gr={createHash:()=>new Bun.SHA256,sha256(e,n,o){Bun.SHA256.hash(e,Zt),n.set(Zt,o)}},br=e=>({createHash:()=>e.createHash("sha256"),sha256(n,o,u){let g=e.hash("sha256",n,"binary");for(let h=0;h<32;h++)o[u+h]=g.charCodeAt(h)}}),Tt=e=>(0,tn.readFileSync)(e),en,rn=e=>({...process.versions.bun?gr:br(e()),readFile:Tt,otherThreadFromBytes(){return en??=(0,nn.availableParallelism)(),en<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}});function at(e,n){return Tt(n.protocol==="file:"?n:(0,on.join)((0,sn.fileURLToPath)(void 0),"../..",`${e}.wasm`))}function an(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var z={...rn(()=>cn.default),loadSync:e=>new WebAssembly.Module(at(e,an(e)))};function _n(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(A,O)=>{for(var B in O)o(A,B,{get:O[B],enumerable:!0})},N=(A,O,B,x)=>{if(O&&typeof O=="object"||typeof O=="function")for(let I of g(O))!h.call(A,I)&&I!==B&&o(A,I,{get:()=>O[I],enumerable:!(x=u(O,I))||x.enumerable});return A},P=A=>N(o({},"__esModule",{value:!0}),A),X={};T(X,{access:()=>W,check:()=>V,initSync:()=>qe,mergedSchema:()=>_e});function W(A){let O=q(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=te,x=U.access(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function V(A){let O=q(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=te,x=U.check(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function _e(A){let O=q(A,U.__wbindgen_malloc,U.__wbindgen_realloc),B=te,x=U.mergedSchema(O,B),I;return x[0]!==0&&(I=ie(x[0],x[1]),U.__wbindgen_free(x[0],x[1]*1,1)),I}function Y(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(O,B){let x,I;try{x=O,I=B,console.error(ie(O,B))}finally{U.__wbindgen_free(x,I,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(O,B){let x=B.stack,I=q(x,U.__wbindgen_malloc,U.__wbindgen_realloc),we=te;fe().setInt32((O>>>0)+4,we,!0),fe().setInt32((O>>>0)+0,I,!0)},__wbindgen_init_externref_table:function(){let O=U.__wbindgen_externrefs;O.set(0,void 0),O.set(1024,void 0),O.set(1025,null),O.set(1026,!0),O.set(1027,!1)}}}}var G=null;function fe(){return(G===null||G.buffer.detached===!0||G.buffer.detached===void 0&&G.buffer!==U.memory.buffer)&&(G=new DataView(U.memory.buffer)),G}function ie(A,O){return A=A>>>0,$e(R().subarray(A,A+O))}var $=null;function R(){return($===null||$.byteLength===0)&&($=new Uint8Array(U.memory.buffer)),$}function q(A,O,B){if(B===void 0){let K=se.encode(A),D=O(K.length,1)>>>0;return R().subarray(D,D+K.length).set(K),te=K.length,D}let x=A.length,I=O(x,1)>>>0,we=R(),Q=0;for(;Q<x;Q++){let K=A.charCodeAt(Q);if(K>127)break;we[I+Q]=K}if(Q!==x){Q!==0&&(A=A.slice(Q)),I=B(I,x,x=Q+A.length*3,1)>>>0;let K=R().subarray(I+Q,I+x),D=se.encodeInto(A,K);Q+=D.written,I=B(I,x,Q,1)>>>0}return te=Q,I}var ue=new TextDecoder("utf-8",{ignoreBOM:!0});ue.decode();var J=2146435072,le=0;function $e(A){return le+=A.length,le>=J&&(ue=new TextDecoder("utf-8",{ignoreBOM:!0}),ue.decode(),le=A.length),ue.decode(A)}var se=new TextEncoder;"encodeInto"in se||(se.encodeInto=function(A,O){let B=se.encode(A);return O.set(B),{read:A.length,written:B.length}});var te=0,Re,oe,U;function Ne(A,O){return oe=A,U=A.exports,Re=O,G=null,$=null,U.__wbindgen_start(),U}function qe(A){if(U!==void 0)return U;A!==void 0&&(Object.getPrototypeOf(A)===Object.prototype?{module:A}=A:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let O=Y();A instanceof WebAssembly.Module||(A=new WebAssembly.Module(A));let B=new WebAssembly.Instance(A,O);return Ne(B,A)}return P(X)})();return n}function fn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(i,t)=>{for(var r in t)o(i,r,{get:t[r],enumerable:!0})},N=(i,t,r,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let _ of g(t))!h.call(i,_)&&_!==r&&o(i,_,{get:()=>t[_],enumerable:!(s=u(t,_))||s.enumerable});return i},P=i=>N(o({},"__esModule",{value:!0}),i),X={};T(X,{HostTable:()=>W,PublicIndex:()=>V,Router:()=>_e,TarStream:()=>Y,admit:()=>G,admitDocument:()=>fe,admitWalk:()=>ie,cedarSchema:()=>$,checkRequest:()=>R,contentHash:()=>q,diff:()=>ue,diffFirst:()=>J,effectiveSettings:()=>le,errorCodes:()=>$e,errorInfo:()=>se,errorPage:()=>te,errorResponse:()=>Re,initSync:()=>ir,inspect:()=>oe,isEnterable:()=>U,isHashName:()=>Ne,kindFromContent:()=>qe,kindFromName:()=>A,listRoutes:()=>O,listing:()=>B,notFoundResponse:()=>x,pack:()=>I,rejectionResponse:()=>we,requireNamedHash:()=>Q,retained:()=>K,seal:()=>D,sharedFiles:()=>bt,sizes:()=>wt,soleBuild:()=>S,start:()=>yt,timedOut:()=>ht,validate:()=>d,validateDocument:()=>c});var W=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,m.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_hosttable_free(i,0)}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.hosttable_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],m.register(this,this.__wbg_ptr,this),this}resolve(i,t){let r,s;try{let _,l,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E,p=ce(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,l*1,1),k}let y=a.hosttable_resolve(this.__wbg_ptr,_,l,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}};Symbol.dispose&&(W.prototype[Symbol.dispose]=W.prototype.free);var V=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,b.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_publicindex_free(i,0)}lookup(i,t){let r,s;try{let _,l,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,l*1,1),k}let y=a.publicindex_lookup(this.__wbg_ptr,_,l,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}constructor(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.publicindex_new(t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],b.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(V.prototype[Symbol.dispose]=V.prototype.free);var _e=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,M.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_router_free(i,0)}decide(i,t){let r,s;try{let _,l,p,w;try{_=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E,p=j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E}catch(k){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,l*1,1),k}let y=a.router_decide(this.__wbg_ptr,_,l,p,w);return r=y[0],s=y[1],v(y[0],y[1])}finally{a.__wbindgen_free(r,s,1)}}fragment(i,t,r){let s,_;try{let l,p,w,y,k,Z;try{l=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E,w=ce(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=ce(r)?0:j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=E}catch(Ze){throw k&&a.__wbindgen_free(k,Z*1,1),w&&a.__wbindgen_free(w,y*1,1),l&&a.__wbindgen_free(l,p*1,1),Ze}let ee=a.router_fragment(this.__wbg_ptr,l,p,w,y,k,Z);return s=ee[0],_=ee[1],v(ee[0],ee[1])}finally{a.__wbindgen_free(s,_,1)}}constructor(i,t){let r=pe(i,a.__wbindgen_malloc),s=E,_=a.router_new(r,s,t);if(_[2])throw L(_[1]);return this.__wbg_ptr=_[0],M.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(_e.prototype[Symbol.dispose]=_e.prototype.free);var Y=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,C.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),t=a.tarstream_finish(i);if(t[3])throw L(t[2]);var r=ae(t[0],t[1]);return a.__wbindgen_free(t[0],t[1]*4,4),r}constructor(i,t,r){let s=a.tarstream_new(i,t,r);if(s[2])throw L(s[1]);return this.__wbg_ptr=s[0],C.register(this,this.__wbg_ptr,this),this}push(i){let t=pe(i,a.__wbindgen_malloc),r=E,s=a.tarstream_push(this.__wbg_ptr,t,r);if(s[3])throw L(s[2]);var _=ae(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}};Symbol.dispose&&(Y.prototype[Symbol.dispose]=Y.prototype.free);function G(i,t,r){let s=a.admit(i,t,r);if(s[1])throw L(s[0])}function fe(i,t){let r=a.admitDocument(i,t);if(r[1])throw L(r[0])}function ie(i,t){let r=a.admitWalk(i,t);if(r[1])throw L(r[0])}function $(i,t){let r,s;try{let p=a.cedarSchema(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,L(p[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function R(i){let t=a.checkRequest(i);if(t[3])throw L(t[2]);return t[0]===0?void 0:t[1]}function q(i){let t,r;try{let l=a.contentHash(i);var s=l[0],_=l[1];if(l[3])throw s=0,_=0,L(l[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function ue(i,t,r){let s,_;try{let w=a.diff(i,t,r);var l=w[0],p=w[1];if(w[3])throw l=0,p=0,L(w[2]);return s=l,_=p,v(l,p)}finally{a.__wbindgen_free(s,_,1)}}function J(i,t){let r,s;try{let p=a.diffFirst(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,L(p[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function le(i,t,r){let s,_;try{let w=pe(i,a.__wbindgen_malloc),y=E,k=a.effectiveSettings(w,y,t,r);var l=k[0],p=k[1];if(k[3])throw l=0,p=0,L(k[2]);return s=l,_=p,v(l,p)}finally{a.__wbindgen_free(s,_,1)}}function $e(){let i,t;try{let r=a.errorCodes();return i=r[0],t=r[1],v(r[0],r[1])}finally{a.__wbindgen_free(i,t,1)}}function se(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E,s=a.errorInfo(t,r),_;return s[0]!==0&&(_=v(s[0],s[1]),a.__wbindgen_free(s[0],s[1]*1,1)),_}function te(i,t,r){let s,_;try{let w,y,k,Z;try{w=nt(i,a.__wbindgen_malloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=E}catch(Ze){throw k&&a.__wbindgen_free(k,Z*1,1),w&&(a.__externref_drop_slice(w,y),a.__wbindgen_free(w,y*4,4)),Ze}let ee=a.errorPage(w,y,t,k,Z);var l=ee[0],p=ee[1];if(ee[3])throw l=0,p=0,L(ee[2]);return s=l,_=p,v(l,p)}finally{a.__wbindgen_free(s,_,1)}}function Re(i,t){let r,s;try{let p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=a.errorResponse(p,w,t);var _=y[0],l=y[1];if(y[3])throw _=0,l=0,L(y[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function oe(i,t){let r,s;try{let p=a.inspect(i,t);var _=p[0],l=p[1];if(p[3])throw _=0,l=0,L(p[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function U(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isEnterable(t,r)!==0}function Ne(i){let t=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=E;return a.isHashName(t,r)!==0}function qe(i){let t,r;try{let s=pe(i,a.__wbindgen_malloc),_=E,l=a.kindFromContent(s,_);return t=l[0],r=l[1],v(l[0],l[1])}finally{a.__wbindgen_free(t,r,1)}}function A(i){let t,r;try{let s=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=E,l=a.kindFromName(s,_);return t=l[0],r=l[1],v(l[0],l[1])}finally{a.__wbindgen_free(t,r,1)}}function O(i,t){let r,s;try{let p=pe(i,a.__wbindgen_malloc),w=E,y=a.listRoutes(p,w,t);var _=y[0],l=y[1];if(y[3])throw _=0,l=0,L(y[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function B(i){let t,r;try{let l=a.listing(i);var s=l[0],_=l[1];if(l[3])throw s=0,_=0,L(l[2]);return t=s,r=_,v(s,_)}finally{a.__wbindgen_free(t,r,1)}}function x(i,t){let r,s;try{let p,w,y,k;try{p=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=E,y=ce(t)?0:j(t,a.__wbindgen_malloc,a.__wbindgen_realloc),k=E}catch(ee){throw y&&a.__wbindgen_free(y,k*1,1),p&&a.__wbindgen_free(p,w*1,1),ee}let Z=a.notFoundResponse(p,w,y,k);var _=Z[0],l=Z[1];if(Z[3])throw _=0,l=0,L(Z[2]);return r=_,s=l,v(_,l)}finally{a.__wbindgen_free(r,s,1)}}function I(i,t){let r=a.pack(i,t);if(r[3])throw L(r[2]);var s=de(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function we(i,t,r){let s,_;try{let w,y,k,Z;try{w=j(i,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E,k=j(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=E}catch(Ze){throw k&&a.__wbindgen_free(k,Z*1,1),w&&a.__wbindgen_free(w,y*1,1),Ze}let ee=a.rejectionResponse(w,y,t,k,Z);var l=ee[0],p=ee[1];if(ee[3])throw l=0,p=0,L(ee[2]);return s=l,_=p,v(l,p)}finally{a.__wbindgen_free(s,_,1)}}function Q(i){let t=a.requireNamedHash(i);if(t[1])throw L(t[0])}function K(i,t,r){let s=a.retained(i,t,r);var _=de(s[0],s[1]).slice();return a.__wbindgen_free(s[0],s[1]*1,1),_}function D(i,t){let r=a.seal(i,t);if(r[3])throw L(r[2]);var s=ae(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function bt(i,t){let r,s,_,l;try{r=nt(i,a.__wbindgen_malloc),s=E,_=Kt(t,a.__wbindgen_malloc),l=E}catch(y){throw _&&a.__wbindgen_free(_,l*4,4),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.sharedFiles(r,s,_,l);var w=de(p[0],p[1]).slice();return a.__wbindgen_free(p[0],p[1]*1,1),w}function wt(i){let t,r;try{let s=a.sizes(i);return t=s[0],r=s[1],v(s[0],s[1])}finally{a.__wbindgen_free(t,r,1)}}function S(i,t){let r,s,_,l;try{r=nt(i,a.__wbindgen_malloc),s=E,_=nt(t,a.__wbindgen_malloc),l=E}catch(y){throw _&&(a.__externref_drop_slice(_,l),a.__wbindgen_free(_,l*4,4)),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),y}let p=a.soleBuild(r,s,_,l),w;return p[0]!==0&&(w=v(p[0],p[1]),a.__wbindgen_free(p[0],p[1]*1,1)),w}function yt(){a.start()}function ht(i){let t=a.timedOut(i);if(t[1])throw L(t[0])}function d(i,t){let r=a.validate(i,t);if(r[3])throw L(r[2]);var s=ae(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function c(i,t,r){let s=pe(t,a.__wbindgen_malloc),_=E,l=a.validateDocument(i,s,_,r);if(l[3])throw L(l[2]);var p=ae(l[0],l[1]);return a.__wbindgen_free(l[0],l[1]*4,4),p}function f(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(t,r){return Error(v(t,r))},__wbg_Number_ff192a72a0dcdf6d:function(t){return Number(t)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(t,r){let s=r,_=typeof s=="bigint"?s:void 0;F().setBigInt64((t>>>0)+8,ce(_)?BigInt(0):_,!0),F().setInt32((t>>>0)+0,!ce(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(t){let r=t,s=typeof r=="boolean"?r:void 0;return ce(s)?16777215:s?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(t,r){let s=ne(r),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(t,r){return t in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(t){return typeof t=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(t){return typeof t=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(t){let r=t;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(t){return typeof t=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(t){return t===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(t,r){return t===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(t,r){return t==r},__wbg___wbindgen_number_get_934b640d0889af78:function(t,r){let s=r,_=typeof s=="number"?s:void 0;F().setFloat64((t>>>0)+8,ce(_)?0:_,!0),F().setInt32((t>>>0)+0,!ce(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(t,r){let s=r,_=typeof s=="string"?s:void 0;var l=ce(_)?0:j(_,a.__wbindgen_malloc,a.__wbindgen_realloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,l,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(t,r){throw new Error(v(t,r))},__wbg_call_40b008ba32f73991:function(){return At(function(t,r){return t.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(t,r,s,_,l){let p=e.cedar(v(r,s),v(_,l));var w=ce(p)?0:j(p,a.__wbindgen_malloc,a.__wbindgen_realloc),y=E;F().setInt32((t>>>0)+4,y,!0),F().setInt32((t>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let t=e.createHash();return ce(t)?0:H(t)},__wbg_digest_2b03ccf5ee9c394e:function(t,r){let s=r.digest(),_=pe(s,a.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(t,r){let s=r.digests,_=pe(s,a.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(t){return t.done},__wbg_entries_7bb1459bd9b5c2b9:function(t){return Object.entries(t)},__wbg_error_757e9472f8410341:function(t,r){let s,_;try{s=t,_=r,console.error(v(t,r))}finally{a.__wbindgen_free(s,_,1)}},__wbg_get_635eea311fa1a291:function(){return At(function(t,r){return Reflect.get(t,r)},arguments)},__wbg_get_d7176cfb76d71114:function(t,r){return t[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(t,r){return t[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(t,r){return t[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(t){let r;try{r=t instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(t){let r;try{r=t instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(t){let r;try{r=t instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(t){return Array.isArray(t)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(t){return Number.isSafeInteger(t)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(t,r){let s=r.joinedPaths(),_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(t){return t.length},__wbg_length_b03a0fabb109b1e9:function(t){return t.length},__wbg_message_43d8c8f1d543a349:function(t){return t.message},__wbg_misuse_e1726111292c5de4:function(t,r){return e.misuse(v(t,r))},__wbg_new_13de428334042d26:function(t){return new Uint8Array(t)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(t,r){return new Uint8Array(de(t,r))},__wbg_new_with_length_01b143a7e5dd5a3e:function(t){return new Uint8Array(t>>>0)},__wbg_next_178c1651c11432b3:function(t){return t.next},__wbg_next_af5ac6a08bb0a717:function(){return At(function(t){return t.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(t){return t.origin},__wbg_pathLengths_fd402b7693539e2c:function(t,r){let s=r.pathLengths(),_=Kt(s,a.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(t,r,s){Uint8Array.prototype.set.call(de(t,r),s)},__wbg_read_a91acd5cf268ca2a:function(t,r,s){let _=r.read(s>>>0);var l=ce(_)?0:pe(_,a.__wbindgen_malloc),p=E;F().setInt32((t>>>0)+4,p,!0),F().setInt32((t>>>0)+0,l,!0)},__wbg_rejected_da6034fc3898e312:function(t,r){var s=ae(t,r);return a.__wbindgen_free(t,r*4,4),e.rejected(s)},__wbg_set_feb3714f475485ba:function(t,r,s){t.set(de(r,s))},__wbg_sha256_1b1a44c590bc2e30:function(t,r,s,_){return e.sha256(de(t,r),de(s,_))},__wbg_sizes_13ce88ac2858b93a:function(t,r){let s=r.sizes,_=Zn(s,a.__wbindgen_malloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(t,r){let s=r.stack,_=j(s,a.__wbindgen_malloc,a.__wbindgen_realloc),l=E;F().setInt32((t>>>0)+4,l,!0),F().setInt32((t>>>0)+0,_,!0)},__wbg_subarray_58f388a9247ac0bb:function(t,r,s){return t.subarray(r>>>0,s>>>0)},__wbg_update_996d0c369eca123d:function(t,r,s){t.update(de(r,s))},__wbg_value_e0f328965e184931:function(t){return t.value},__wbindgen_generic_0000000000000001:function(t){return t},__wbindgen_generic_0000000000000002:function(t){return t},__wbindgen_generic_0000000000000003:function(t,r){return v(t,r)},__wbindgen_generic_0000000000000004:function(t){return BigInt.asUintN(64,t)},__wbindgen_init_externref_table:function(){let t=a.__wbindgen_externrefs;t.set(0,void 0),t.set(1024,void 0),t.set(1025,null),t.set(1026,!0),t.set(1027,!1)}}}}var m=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_hosttable_free(i,1)),b=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_publicindex_free(i,1)),M=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_router_free(i,1)),C=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_tarstream_free(i,1));function H(i){let t=a.__externref_table_alloc();return a.__wbindgen_externrefs.set(t,i),t}function ne(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,ne).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let t=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(t)?.[1];if(r===void 0)return t;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function ae(i,t){i=i>>>0;let r=F(),s=[];for(let _=i;_<i+4*t;_+=4)s.push(a.__wbindgen_externrefs.get(r.getUint32(_,!0)));return a.__externref_drop_slice(i,t),s}function de(i,t){return i=i>>>0,Ce().subarray(i/1,i/1+t)}var ye=null;function F(){return(ye===null||ye.buffer.detached===!0||ye.buffer.detached===void 0&&ye.buffer!==a.memory.buffer)&&(ye=new DataView(a.memory.buffer)),ye}var Ke=null;function Jn(){return(Ke===null||Ke.byteLength===0)&&(Ke=new Float64Array(a.memory.buffer)),Ke}function v(i,t){return i=i>>>0,tr(Ce().subarray(i,i+t))}var ze=null;function Qn(){return(ze===null||ze.byteLength===0)&&(ze=new Uint32Array(a.memory.buffer)),ze}var Je=null;function Ce(){return(Je===null||Je.byteLength===0)&&(Je=new Uint8Array(a.memory.buffer)),Je}function At(i,t){try{return i.apply(this,t)}catch(r){let s=H(r);a.__wbindgen_exn_store(s)}}function ce(i){return i==null}function Kt(i,t){let r=t(i.length*4,4)>>>0;return Qn().set(i,r/4),E=i.length,r}function pe(i,t){let r=t(i.length*1,1)>>>0;return Ce().set(i,r/1),E=i.length,r}function Zn(i,t){let r=t(i.length*8,8)>>>0;return Jn().set(i,r/8),E=i.length,r}function nt(i,t){let r=t(i.length*4,4)>>>0;for(let s=0;s<i.length;s++){let _=H(i[s]);F().setUint32(r+4*s,_,!0)}return E=i.length,r}function j(i,t,r){if(r===void 0){let w=Qe.encode(i),y=t(w.length,1)>>>0;return Ce().subarray(y,y+w.length).set(w),E=w.length,y}let s=i.length,_=t(s,1)>>>0,l=Ce(),p=0;for(;p<s;p++){let w=i.charCodeAt(p);if(w>127)break;l[_+p]=w}if(p!==s){p!==0&&(i=i.slice(p)),_=r(_,s,s=p+i.length*3,1)>>>0;let w=Ce().subarray(_+p,_+s),y=Qe.encodeInto(i,w);p+=y.written,_=r(_,s,p,1)>>>0}return E=p,_}function L(i){let t=a.__wbindgen_externrefs.get(i);return a.__externref_table_dealloc(i),t}var rt=new TextDecoder("utf-8",{ignoreBOM:!0});rt.decode();var er=2146435072,Et=0;function tr(i){return Et+=i.length,Et>=er&&(rt=new TextDecoder("utf-8",{ignoreBOM:!0}),rt.decode(),Et=i.length),rt.decode(i)}var Qe=new TextEncoder;"encodeInto"in Qe||(Qe.encodeInto=function(i,t){let r=Qe.encode(i);return t.set(r),{read:i.length,written:r.length}});var E=0,nr,rr,a;function or(i,t){return rr=i,a=i.exports,nr=t,ye=null,Ke=null,ze=null,Je=null,a.__wbindgen_start(),a}function ir(i){if(a!==void 0)return a;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let t=f();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,t);return or(r,i)}return P(X)})();return n}var Se=class extends Error{name="RejectedError";report;constructor(n){let[o,...u]=n.violations,g=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${g}`:"the artifact was rejected"),this.report=n}},ge=class extends Error{name="EngineError"};var ct=e=>e instanceof Error?e.message:String(e);var wr=48*1024*1024,yr=32,un=new WeakSet;function xt(e){return un.add(e),e}var Me=class{#e;#t;#n=!1;openStreams=0;constructor(n,o){this.#e=n,this.#t=n.initSync({module:o}).memory}get isFit(){return this.#t.buffer.byteLength<=wr&&this.openStreams<yr&&!this.#n}call(n){if(this.#n)throw new ge("The engine instance that held this object has stopped; create it again.");try{return n(this.#e)}catch(o){throw o instanceof Error&&un.has(o)?o:(this.#n=!0,new ge(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(n){this.#n||this.call(()=>n.free())}},ve=class{#e;#t;constructor(n){this.#e=n}get instance(){return this.#t?.isFit||(this.#t=this.#e()),this.#t}call(n){let{instance:o}=this;try{return o.call(u=>n(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#t?.isFit||(this.#t=void 0)}};var Te={engine:{},cedar:{},preflight:{}},hr=[0,97,115,109],Ar={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},ke=class extends ge{wasm;constructor(n){super(n==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=n}};function Er(e,n){return n instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function ln(e,n){let o=ct(n).replace(/\\.?\\s*$/,"");return new ge(`Could not load ${e}.wasm: ${o}. ${Er(e,n)}`,{cause:n})}function dn(e){let n=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return hr.every((o,u)=>n[u]===o)}function Rt(e,n){if(WebAssembly.Module.exports(n).some(o=>o.name===Ar[e]))return n;throw new Error("a different wasm file was given")}function Or(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?z.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return z.readFile?.(e.startsWith("file:")?new URL(e):e)}function Sr(e,n){let{source:o}=Te[e];try{if(o===void 0)return n.loadSync?.(e);let u=Or(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Rt(e,u);if(!dn(u))throw new Error("the bytes are not wasm");return Rt(e,new WebAssembly.Module(u))}catch(u){throw ln(e,u)}}async function Tr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let n=await e;if(!(n instanceof Response))throw new Error("the promise did not give a Response");return n}async function xr(e){let n=await Tr(e),o=n.url||"the server";if(!n.ok)throw new Error(`${o} answered ${n.status}`);let u=await n.arrayBuffer();if(!dn(u))throw new Error(`${o} answered with ${n.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function pn(e,n){let o=Te[e];n!==void 0&&n!==o.source&&!o.module&&(Te[e]={source:n})}function We(e,n=z){let o=Te[e],u=o.module??Sr(e,n);return u&&(o.module=u),u!==void 0}function et(e){let n=We(e)?Te[e].module:void 0;if(!n)throw new ke(e);return n}async function Ee(e,n=z){if(We(e,n))return;let o=Te[e];o.loading??=(async()=>{try{o.module=Rt(e,await xr(o.source??n.locate?.(e)??""))}catch(u){throw ln(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Te[e])throw u}o!==Te[e]&&await Ee(e,n)}function Xe([e="",n]){return{...JSON.parse(e),manifest:n===void 0?null:JSON.parse(n)}}var mn=new ve(()=>new Me(_n({}),et("cedar"))),Nt,Rr={rejected:e=>xt(new Se(Xe(e))),misuse:e=>xt(new TypeError(e)),sha256(e,n){return z.sha256?.(e,n,0),z.sha256!==void 0},createHash:()=>z.createHash?.(),cedar(e,n){let o=!1;try{return o=mn.instance.isFit,mn.call(u=>u[e](n))}catch(u){o||(Nt=u);return}}},It=()=>({...Rr}),Pt=()=>new ve(()=>new Me(fn(It()),et("engine"))),Nr=Pt(),Io=Pt(),Mt=Pt();function vt(e){let n=()=>{let o=Nt;if(Nt=void 0,o)throw o};try{return e()}finally{n()}}async function _t(e){try{return e()}catch(n){if(!(n instanceof ke))throw n;return await Ee(n.wasm),_t(e)}}function re(e){return vt(()=>Nr.call(e))}function gn(e){return _t(()=>re(e))}function bn(e){return JSON.parse(re(e))}var wn=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];var kt=new WeakMap,He=class{};function yn(e,n="deep"){let o=new He;return kt.set(o,{source:e,keep:n}),o}function hn(e){return e instanceof He?kt.get(e)?.source:void 0}function An(e){return kt.get(e)?.keep==="all"}var Ue=e=>he(e,"slice")&&typeof e.size=="number";async function ft(e){if(he(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let n=new FileReader;return await new Promise((o,u)=>{n.onload=o,n.onerror=()=>u(n.error),n.readAsArrayBuffer(e)}),new Uint8Array(n.result)}var Ir=["a Blob, a string or a Uint8Array",e=>Ue(e)||ot[1](e)],Pr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Be=class{name;files;constructor(n,o){me("name",n,Ae),me("files",o,Pr),this.name=n,this.files=new Map(o);for(let[u,g]of this.files)me("each path in files",u,Ae),me(`files[${JSON.stringify(u)}]`,g,Ir)}};var ut=32,be=class{paths;sizes;origin;digests;contents;constructor(n,o,u,g){this.paths=n,this.sizes=new Float64Array(o),this.contents=u,this.origin=g,this.digests=new Uint8Array(n.length*ut)}get totalBytes(){return this.sizes.reduce((n,o)=>n+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(n=>n.length))}read(n){return this.contents[n]}hash(n,o){return z.sha256?.(o,this.digests,n*ut),z.sha256!==void 0}hashAll(){return this.contents.forEach((n,o)=>{n&&this.hash(o,n)}),this}detach(){this.contents=this.contents.map((n,o)=>!n||this.hash(o,n)?void 0:new Uint8Array(n))}toMap(){let n=new Map;return this.paths.forEach((o,u)=>{let g=this.contents[u];g&&n.set(o,g)}),n}};function Xt(e,n){return e.isWellFormed()?!0:(n.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function Ye(e,n="files"){if(e instanceof He||e instanceof Be){let h=e instanceof Be?"a Folder":"an opened artifact";throw new TypeError(`${n} must be ${Pe[0]}, not ${h}: \\`await unpack(\\u2026)\\` gives its files`)}me(n,e,Pe);let o={irregular:[]},u=[],g=[];for(let[h,T]of st(e)){if(typeof h!="string")throw Oe(`each path in ${n}`,Ae[0],h);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ie(T))throw Oe(`${n}[${JSON.stringify(h)}]`,"a string or a Uint8Array",T);if(!Xt(h,o))continue;u.push(h);let N=je(T);g.push(N.buffer instanceof ArrayBuffer?N:new Uint8Array(N))}return new be(u,g.map(h=>h.length),g,o)}var lt={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Mr=["check","upload","load"],Ut={contract:it(...wn)},dt={...Ut,expectedHash:Ae,stage:it(...Mr),deep:St,tier:Qt,app:Ae,lock:ot,moduleTrees:Pe,...lt},vr={keepFiles:St,stage:dt.stage,...lt};function xe(e){let{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:N,moduleTrees:P={}}=Fe(e,dt);return{contract:n,stage:o,deep:u,expectedHash:g,tier:h,app:T,lock:N===void 0?void 0:new Uint8Array(je(N)),moduleTrees:Array.from(st(P),([X,W])=>{me("each name in options.moduleTrees",X,Ae);let V=Ye(W,`options.moduleTrees[${JSON.stringify(X)}]`);return V.detach(),{name:String(X),source:V}})}}function pt(e,n){return n==="all"?void 0:re(o=>o.retained(e,n==="deep",n==="preflight"))}function Le(e){return re(n=>n.admit(e,e.paths.length,e.totalBytes)),e}var Sn=e=>he(e,"arrayBuffer")&&"bodyUsed"in e,Tn="bytes, a Blob, a stream, a Request or a Response";function Bt(e){return Ie(e)||Ot(e)||Ue(e)||Sn(e)||he(e,"getReader")||he(e,Symbol.asyncIterator)}function xn({done:e,value:n}){if(!e){if(!Ie(n))throw Oe("each chunk of the stream","a Uint8Array",n);return n}}var Lt=()=>{};function En(e,n){let o=e.getReader();return{totalBytes:n,next:async()=>xn(await o.read()),cancel:u=>{o.cancel(u).catch(Lt)}}}function kr(e){let n=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>xn(await n.next()),cancel(){Promise.resolve(n.return?.()).catch(Lt);let o=typeof Reflect.get(e,"method")=="string";he(e,"destroy")&&!o&&e.destroy()}}}function On(e,n){let o=[n];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Lt}}function Xr(e,n){if("ok"in e&&!e.ok)throw new Error(`${n} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${n} has already been read`);return e.body??new Uint8Array}function mt(e,n){if(Ie(e))return On(e.length,()=>e);if(Ot(e))return mt(new Uint8Array(e),n);if(Sn(e))return mt(Xr(e,n),n);if(Ue(e)){let{size:o}=e;return he(e,"stream")?En(e.stream(),o):On(o,()=>ft(e))}return"getReader"in e?En(e):kr(e)}var Ur=8*1024,Rn=2*1024*1024,Br=()=>globalThis.crypto?.subtle,Nn=e=>e>=Ur&&e>=(z.otherThreadFromBytes?.()??0);function In({sizes:e,totalBytes:n}){return(n<Rn?0:e.reduce((u,g)=>u+(Nn(g)?g:0),0))>=Math.max(Rn,n/2)}function Ct(e,n,o,{isKept:u,isOwn:g}){let h=Nn(o.length)&&!(u&&z.sha256)?Br()?.digest("SHA-256",o):void 0,T=h!==void 0||e.hash(n,o);return e.contents[n]=T&&!u?void 0:g?o:new Uint8Array(o),h?.then(N=>e.digests.set(new Uint8Array(N),n*ut))}function Dt(e,n){let o=[];for(let u of[!1,!0])e.contents.forEach((g,h)=>{g&&n?.[h]!==0===u&&o.push(Ct(e,h,g,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}var Ve=class{#e;#t;#n;#r=Date.now();constructor(n,o,u=40){this.#n=u,this.#e=n,this.#t={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(n){return this.#e.inTurn?.(n)??n()}advance(n,o){return this.#t.bytes+=n,this.#t.files+=o,this.#e.onProgress?.({...this.#t}),this.breathe()}breathe(){if(this.#e.signal?.throwIfAborted(),!(Date.now()-this.#r<this.#n))return new Promise(n=>setTimeout(n)).then(()=>{this.#r=Date.now(),this.#e.signal?.throwIfAborted()})}};var Pn={files:64,bytes:8*1024*1024};async function Mn({files:e,origin:n},o,u){let g=Le(new be(e.map(({path:P})=>P),e.map(({size:P})=>P),[],n)),h=pt(g,o),T=new Ve(u,g.totalBytes),N=async(P,X)=>{let W=await P.read();return T.inTurn(()=>Ct(g,X,W,{isKept:h?.[X]!==0,isOwn:!0}))};for(let P=0;P<e.length;){let X=[],W=0;for(let V of e.slice(P,P+Pn.files))if(X.push(N(V,P++)),W+=V.size,W>=Pn.bytes)break;await Promise.all(X),await T.advance(W,X.length)}return g}function vn(e){let n=[],o=new Set;for(let T of e.files.keys()){let N=T.indexOf("/");N<0?n.push(T):o.add(T.slice(0,N))}let u=re(T=>(T.admitWalk(n.length,o.size),T.soleBuild(n,[...o]))),g=u===void 0?"":`${u}/`,h={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,N]of e.files){let P=T.slice(g.length);if(!(!T.startsWith(g)||!Xt(P,h.origin)))if(Ue(N))h.files.push({path:P,size:N.size,read:()=>ft(N)});else{let X=je(N);h.files.push({path:P,size:X.length,read:()=>new Uint8Array(X)})}}return h}var kn=5,Lr=20,Un=0,Xn=()=>performance.now()-Un,gt=class{#e;#t;#n;#r=0;#o;#i=()=>{};#s=()=>this.#i();constructor(n,o){this.#e=n,this.#t=o,n?.addEventListener("abort",this.#s);let u=()=>{this.#a(),this.#r>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,kn):void 0}#a(){if(this.#o===void 0)return;let n=Xn()-this.#o;this.#o+=n,this.#r+=n>Lr?kn:n}check(){this.#e?.throwIfAborted(),this.#r>this.#t&&re(n=>n.timedOut(this.#t))}count(n){let o=performance.now(),u=n(),g=performance.now()-o;return this.#r+=g,Un+=g,u}async next(n){this.check();let o=await new Promise((u,g)=>{this.#i=u,this.count(n.next).then(u,g),this.#o=Xn()});return this.#a(),this.#o=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#e?.removeEventListener("abort",this.#s)}};var Cr=128*1024,Dr=4*1024;async function Bn(e,n,o,u){let g=re(Y=>Y.checkRequest(n)),[h,T]=Mt.call((Y,G)=>[G,new Y.TarStream(n,o==="all",o==="preflight")]);h.openStreams++;let N=new gt(u.signal,u.timeoutMs??g??Number.POSITIVE_INFINITY),P=new Ve(u,e.totalBytes),X=[],W=u.inTurn?Dr:Cr,V=Y=>P.inTurn(()=>N.count(()=>h.call(Y))),_e=!0;try{for(let R=await N.next(e);R;R=await N.next(e)){let q=0;do{let ue=R.subarray(q,q+W),J=await V(()=>T.push(ue));X.push(...J),q+=W,await P.advance(ue.length,J.length),N.check()}while(q<R.length)}_e=!1;let[Y,G]=await V(()=>T.finish()),[fe,ie,$]=JSON.parse(Y);return Object.assign(new be(fe,ie,X,$),{digests:G})}finally{N.stop(),_e&&h.release(T),h.openStreams--,Mt.retireIfUnfit()}}var Ft=e=>e.deep===!1?"shallow":"deep";function jt(e){return!Bt(e)&&Pe[1](e)}async function Wt(e,n,o){return We("engine")?await Dt(Le(e),pt(e,n)):(await Promise.all([e.totalBytes<=104857600&&Dt(e,void 0),Ee("engine")]),Le(e)),o.signal?.throwIfAborted(),e}async function Fr(e,n,o,u){try{return u.signal?.throwIfAborted(),await Ee("engine"),await Bn(e,n,o,u)}catch(g){throw e.cancel(g),g}}async function tt(e,n,o,u={},g="input"){if(Bt(e))return Fr(mt(e,g),n,o,u);if(u.signal?.throwIfAborted(),jt(e))return Wt(Ye(e,g),o,u);if(e instanceof Be)return await Ee("engine"),Mn(vn(e),o,u);let h=hn(e);if(!h)throw Oe(g,`a file map, a tarball (${Tn}), a Folder or an opened artifact`,e);if(o==="all"&&!An(e))throw new TypeError(`${g} has let go of its files: open it with { keepFiles: true }`);return h}function Ht(e,n,o){return tt(e,xe({deep:!1}),"shallow",n,o)}function jr([e,n]){let o=g=>(e?.[g]??0)+(n?.[g]??0),u=e?.totalBytes!==void 0&&n?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Wr={...Ut,...lt};async function Hr(e,n,o){if(e===null)return[await Ht(n,o,"next")];let{signal:u,onProgress:g}=o,[h,T]=[new AbortController,[]],N=(W,V,_e)=>{let Y=fe=>{T[V]=fe,g?.(jr(T))},G=u?AbortSignal.any([u,h.signal]):h.signal;return Ht(W,{...o,signal:G,onProgress:Y},_e)},[P,X]=[N(e,0,"active"),N(n,1,"next")];return P.catch(W=>h.abort(W)),X.catch(()=>{}),[await P,await X]}async function Yt(e,n,o){let{contract:u,...g}=Fe(o,Wr),[[h,T],N]=[await Hr(e,n,g),xe({contract:u})];return bn(P=>T?P.diff(h,T,N):P.diffFirst(h,N))}var Ln={locate:()=>new URL("../preflight.wasm",void 0)};var Cn={loadSync:e=>new WebAssembly.Module(at(e,Ln.locate()))};function Dn(e){var n=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,T=(d,c)=>{for(var f in c)o(d,f,{get:c[f],enumerable:!0})},N=(d,c,f,m)=>{if(c&&typeof c=="object"||typeof c=="function")for(let b of g(c))!h.call(d,b)&&b!==f&&o(d,b,{get:()=>c[b],enumerable:!(m=u(c,b))||m.enumerable});return d},P=d=>N(o({},"__esModule",{value:!0}),d),X={};T(X,{initSync:()=>ht,preflight:()=>W,start:()=>V});function W(d,c,f,m,b){let M,C,H,ne;try{M=A(f,S.__wbindgen_malloc),C=D,H=A(m,S.__wbindgen_malloc),ne=D}catch(ye){throw H&&(S.__externref_drop_slice(H,ne),S.__wbindgen_free(H,ne*4,4)),M&&(S.__externref_drop_slice(M,C),S.__wbindgen_free(M,C*4,4)),ye}let ae=S.preflight(oe(d)?0:Y(d),c,M,C,H,ne,b);if(ae[3])throw B(ae[2]);var de=fe(ae[0],ae[1]);return S.__wbindgen_free(ae[0],ae[1]*4,4),de}function V(){S.start()}function _e(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(c,f){return Error(J(c,f))},__wbg_Number_ff192a72a0dcdf6d:function(c){return Number(c)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(c,f){let m=f,b=typeof m=="bigint"?m:void 0;R().setBigInt64((c>>>0)+8,oe(b)?BigInt(0):b,!0),R().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(c){let f=c,m=typeof f=="boolean"?f:void 0;return oe(m)?16777215:m?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(c,f){let m=G(f),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(c,f){return c in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(c){return typeof c=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(c){return typeof c=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(c){let f=c;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(c){return typeof c=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(c){return c===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(c,f){return c===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(c,f){return c==f},__wbg___wbindgen_number_get_934b640d0889af78:function(c,f){let m=f,b=typeof m=="number"?m:void 0;R().setFloat64((c>>>0)+8,oe(b)?0:b,!0),R().setInt32((c>>>0)+0,!oe(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(c,f){let m=f,b=typeof m=="string"?m:void 0;var M=oe(b)?0:O(b,S.__wbindgen_malloc,S.__wbindgen_realloc),C=D;R().setInt32((c>>>0)+4,C,!0),R().setInt32((c>>>0)+0,M,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(c,f){throw new Error(J(c,f))},__wbg_begin_efd781a4a423d43b:function(c,f,m){c.begin(J(f,m))},__wbg_call_40b008ba32f73991:function(){return Re(function(c,f){return c.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(c,f,m,b,M){let C=e.cedar(J(f,m),J(b,M));var H=oe(C)?0:O(C,S.__wbindgen_malloc,S.__wbindgen_realloc),ne=D;R().setInt32((c>>>0)+4,ne,!0),R().setInt32((c>>>0)+0,H,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let c=e.createHash();return oe(c)?0:Y(c)},__wbg_digest_2b03ccf5ee9c394e:function(c,f){let m=f.digest(),b=Ne(m,S.__wbindgen_malloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(c,f){let m=f.digests,b=Ne(m,S.__wbindgen_malloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(c){return c.done},__wbg_end_8fad3c4c59c23aa3:function(c){c.end()},__wbg_entries_7bb1459bd9b5c2b9:function(c){return Object.entries(c)},__wbg_error_757e9472f8410341:function(c,f){let m,b;try{m=c,b=f,console.error(J(c,f))}finally{S.__wbindgen_free(m,b,1)}},__wbg_finish_e2355717b500db33:function(c,f,m){c.finish(J(f,m))},__wbg_get_635eea311fa1a291:function(){return Re(function(c,f){return Reflect.get(c,f)},arguments)},__wbg_get_d7176cfb76d71114:function(c,f){return c[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(c,f){return c[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(c,f){return c[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(c){let f;try{f=c instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(c){let f;try{f=c instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(c){return Array.isArray(c)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(c){return Number.isSafeInteger(c)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(c,f){let m=f.joinedPaths(),b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(c){return c.length},__wbg_length_b03a0fabb109b1e9:function(c){return c.length},__wbg_message_43d8c8f1d543a349:function(c){return c.message},__wbg_misuse_e1726111292c5de4:function(c,f){return e.misuse(J(c,f))},__wbg_new_13de428334042d26:function(c){return new Uint8Array(c)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(c){return c.next},__wbg_next_af5ac6a08bb0a717:function(){return Re(function(c){return c.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(c){return c.origin},__wbg_pathLengths_fd402b7693539e2c:function(c,f){let m=f.pathLengths(),b=U(m,S.__wbindgen_malloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(c,f,m){Uint8Array.prototype.set.call(ie(c,f),m)},__wbg_read_a91acd5cf268ca2a:function(c,f,m){let b=f.read(m>>>0);var M=oe(b)?0:Ne(b,S.__wbindgen_malloc),C=D;R().setInt32((c>>>0)+4,C,!0),R().setInt32((c>>>0)+0,M,!0)},__wbg_rejected_da6034fc3898e312:function(c,f){var m=fe(c,f);return S.__wbindgen_free(c,f*4,4),e.rejected(m)},__wbg_sha256_1b1a44c590bc2e30:function(c,f,m,b){return e.sha256(ie(c,f),ie(m,b))},__wbg_sizes_13ce88ac2858b93a:function(c,f){let m=f.sizes,b=qe(m,S.__wbindgen_malloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(c,f){let m=f.stack,b=O(m,S.__wbindgen_malloc,S.__wbindgen_realloc),M=D;R().setInt32((c>>>0)+4,M,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_update_996d0c369eca123d:function(c,f,m){c.update(ie(f,m))},__wbg_value_e0f328965e184931:function(c){return c.value},__wbindgen_generic_0000000000000001:function(c){return c},__wbindgen_generic_0000000000000002:function(c,f){return J(c,f)},__wbindgen_generic_0000000000000003:function(c){return BigInt.asUintN(64,c)},__wbindgen_init_externref_table:function(){let c=S.__wbindgen_externrefs;c.set(0,void 0),c.set(1024,void 0),c.set(1025,null),c.set(1026,!0),c.set(1027,!1)}}}}function Y(d){let c=S.__externref_table_alloc();return S.__wbindgen_externrefs.set(c,d),c}function G(d){switch(typeof d){case"number":case"boolean":case"undefined":return`${d}`;case"string":return JSON.stringify(d);case"bigint":return`${d}n`;case"symbol":return d.description!==void 0?`Symbol(${d.description})`:"Symbol";case"function":return typeof d.name=="string"&&d.name!==""?`Function(${d.name})`:"Function";case"object":{if(d===null)return"null";if(Array.isArray(d))return"["+Array.from(d,G).join(", ")+"]";if(d instanceof Error)return`${d.name}: ${d.message}\n${d.stack}`;let c=toString.call(d),f=/\\[object ([^\\]]+)\\]/.exec(c)?.[1];if(f===void 0)return c;if(f==="Object")try{return"Object("+JSON.stringify(d)+")"}catch{return"Object"}return f}}}function fe(d,c){d=d>>>0;let f=R(),m=[];for(let b=d;b<d+4*c;b+=4)m.push(S.__wbindgen_externrefs.get(f.getUint32(b,!0)));return S.__externref_drop_slice(d,c),m}function ie(d,c){return d=d>>>0,te().subarray(d/1,d/1+c)}var $=null;function R(){return($===null||$.buffer.detached===!0||$.buffer.detached===void 0&&$.buffer!==S.memory.buffer)&&($=new DataView(S.memory.buffer)),$}var q=null;function ue(){return(q===null||q.byteLength===0)&&(q=new Float64Array(S.memory.buffer)),q}function J(d,c){return d=d>>>0,Q(te().subarray(d,d+c))}var le=null;function $e(){return(le===null||le.byteLength===0)&&(le=new Uint32Array(S.memory.buffer)),le}var se=null;function te(){return(se===null||se.byteLength===0)&&(se=new Uint8Array(S.memory.buffer)),se}function Re(d,c){try{return d.apply(this,c)}catch(f){let m=Y(f);S.__wbindgen_exn_store(m)}}function oe(d){return d==null}function U(d,c){let f=c(d.length*4,4)>>>0;return $e().set(d,f/4),D=d.length,f}function Ne(d,c){let f=c(d.length*1,1)>>>0;return te().set(d,f/1),D=d.length,f}function qe(d,c){let f=c(d.length*8,8)>>>0;return ue().set(d,f/8),D=d.length,f}function A(d,c){let f=c(d.length*4,4)>>>0;for(let m=0;m<d.length;m++){let b=Y(d[m]);R().setUint32(f+4*m,b,!0)}return D=d.length,f}function O(d,c,f){if(f===void 0){let H=K.encode(d),ne=c(H.length,1)>>>0;return te().subarray(ne,ne+H.length).set(H),D=H.length,ne}let m=d.length,b=c(m,1)>>>0,M=te(),C=0;for(;C<m;C++){let H=d.charCodeAt(C);if(H>127)break;M[b+C]=H}if(C!==m){C!==0&&(d=d.slice(C)),b=f(b,m,m=C+d.length*3,1)>>>0;let H=te().subarray(b+C,b+m),ne=K.encodeInto(d,H);C+=ne.written,b=f(b,m,C,1)>>>0}return D=C,b}function B(d){let c=S.__wbindgen_externrefs.get(d);return S.__externref_table_dealloc(d),c}var x=new TextDecoder("utf-8",{ignoreBOM:!0});x.decode();var I=2146435072,we=0;function Q(d){return we+=d.length,we>=I&&(x=new TextDecoder("utf-8",{ignoreBOM:!0}),x.decode(),we=d.length),x.decode(d)}var K=new TextEncoder;"encodeInto"in K||(K.encodeInto=function(d,c){let f=K.encode(d);return c.set(f),{read:d.length,written:f.length}});var D=0,bt,wt,S;function yt(d,c){return wt=d,S=d.exports,bt=c,$=null,q=null,le=null,se=null,S.__wbindgen_start(),S}function ht(d){if(S!==void 0)return S;d!==void 0&&(Object.getPrototypeOf(d)===Object.prototype?{module:d}=d:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let c=_e();d instanceof WebAssembly.Module||(d=new WebAssembly.Module(d));let f=new WebAssembly.Instance(d,c);return yt(f,d)}return P(X)})();return n}var Yr=new ve(()=>new Me(Dn(It()),et("preflight"))),Vt=class{finished=[];passed=[];stops=[];spentMs=0;#e=[];#t=performance.now();begin(n){this.#e.push(n)}end(){this.passed.push(...this.#e.splice(-1))}finish(n){this.finished.push(n),this.passed=[]}stop(){let[n,o]=[this.finished.length,this.#e.at(-1)],u=this.stops.some(g=>g.position===n&&g.path===o);return this.stops.push({position:n,path:o}),this.#e=[],this.spentMs=performance.now()-this.#t,!u}},Gt=()=>Ee("preflight",Cn);function Vr(e){let n=new Vt;for(;;)try{return Yr.call(o=>e(o,n))}catch(o){if(!(o instanceof ge&&n.stop()))throw o}}function Fn(e){return _t(()=>vt(()=>Vr(e)))}function Wn(e){if(e instanceof Se)return e.report;throw e}function Hn(e,n){let o=e.origin.sentBytes??e.totalBytes;n?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),n?.signal?.throwIfAborted()}var Yn=(e,n)=>o=>o.validate(e,n);function Gr(e,n,o){return re(u=>u.checkRequest(n)),Hn(Le(e),o),Xe(re(Yn(e.hashAll(),n)))}async function $t(e,n,o){let u=await e.catch(Wn);return re(g=>g.checkRequest(n)),"ok"in u?{parts:[JSON.stringify(u)]}:(Hn(u,o),{source:u,parts:await gn(Yn(u,n))})}async function jn(e,n,o){return Xe((await $t(e,n,o)).parts)}async function Vn(e,n){let o=xe(n);if(!jt(e))return jn(tt(e,o,Ft(o),n),o,n);n?.signal?.throwIfAborted();let u=Ye(e,"input");if(z.sha256&&!In(u)&&We("engine"))try{return Gr(u,o,n)}catch(g){if(!(g instanceof ke))return Wn(g)}return jn(Wt(u,Ft(o),n??{}),o,n)}var $r={...dt,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(n=>typeof n=="string")]};function Gn(e){let{allow:n=[],...o}=Fe(e,$r);return{...xe(o),allow:[...n]}}async function $n(e,n,o){let[{source:u,parts:g}]=await Promise.all([$t(e,n,o),Gt()]);return o?.signal?.throwIfAborted(),qr(u,g,n)}async function qr(e,n,o){return await Gt(),Xe(await Fn((u,g)=>u.preflight(e,o,o.allow,n,g)))}async function qn(e,n){let o=Gn(n);return $n(tt(e,o,"preflight",n),o,n)}function Kn({spans:e,bytes:n,...o}){let u=e.map(g=>g&&n.subarray(...g));return Object.assign(new be(o.paths,o.sizes,u,o.origin),o)}function zn(e){return e instanceof Se?{rejected:e.report}:e instanceof TypeError?{misuse:e.message}:{failure:ct(e)}}var Kr={validate:Vn,preflight:qn,diff:(...e)=>e.length===2?Yt(null,...e):Yt(...e)};async function zr({operation:e,inputs:n,options:o,modules:u}){for(let[h,T]of u)pn(h,T);let g=n.map(h=>yn(Kn(h)));return{result:await Reflect.apply(Kr[e],void 0,[...g,o])}}function Jr(){if(process.platform==="linux")try{(0,Ge.setPriority)(Math.max((0,Ge.getPriority)(),Ge.constants.priority.PRIORITY_BELOW_NORMAL))}catch{}}Jr();qt.parentPort?.on("message",async e=>qt.parentPort?.postMessage(await zr(e).catch(zn)));\n', { eval: true, execArgv: [] });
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
