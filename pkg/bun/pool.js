import {
  DIFF_OPTIONS,
  readSides
} from "./shared-QEKTIDH5.js";
import {
  PREFLIGHT_OPTIONS,
  loadPreflight,
  preflightSource,
  toPreflightRequest
} from "./shared-P6JOV4LT.js";
import {
  EngineError,
  MAX_DATABASE_BYTES,
  OPEN_OPTIONS,
  QueueFullError,
  READ_OPTIONS,
  RejectedError,
  TimeSlice,
  VALIDATE_OPTIONS,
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
  toValidateRequest,
  validateSource
} from "./shared-QY7YQEZI.js";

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
  // Without the process's flags or its NODE_OPTIONS, which could preload the server's own code here.
  #worker = new Worker('"use strict";var lr=Object.create;var an=Object.defineProperty;var pr=Object.getOwnPropertyDescriptor;var mr=Object.getOwnPropertyNames;var gr=Object.getPrototypeOf,br=Object.prototype.hasOwnProperty;var wr=(e,t,o,u)=>{if(t&&typeof t=="object"||typeof t=="function")for(let g of mr(t))!br.call(e,g)&&g!==o&&an(e,g,{get:()=>t[g],enumerable:!(u=pr(t,g))||u.enumerable});return e};var yr=(e,t,o)=>(o=e!=null?lr(gr(e)):{},wr(t||!e||!e.__esModule?an(o,"default",{value:e,enumerable:!0}):o,e));var $e=require("node:os"),on=require("node:worker_threads");var He=e=>Object.prototype.toString.call(e).slice(8,-1),Ee=e=>ArrayBuffer.isView(e)&&He(e)==="Uint8Array",kt=e=>He(e)==="ArrayBuffer",cn=e=>He(e)==="Map",Se=(e,t)=>typeof e=="object"&&e!==null&&typeof Reflect.get(e,t)=="function";function hr(e){let t=He(e)==="Object"?Object.getPrototypeOf(e):void 0;return t===null||t!==void 0&&Object.getPrototypeOf(t)===null}var Oe=["a string",e=>typeof e=="string"],tt=["a boolean",e=>typeof e=="boolean"],Ve=["a string or a Uint8Array",e=>typeof e=="string"||Ee(e)],Te=["a Map or a plain object",e=>cn(e)||hr(e)];function ct(...e){return[e.map(t=>`"${t}"`).join(" or "),t=>e.some(o=>o===t)]}var Ar=["free","paid"],_n=ct(...Ar);function ve(e,t,o){let u=typeof o=="string"?JSON.stringify(o.slice(0,60)):typeof o=="object"&&o?He(o):typeof o=="function"?"a function":String(o);return new TypeError(`${e} must be ${t}, not ${u}`)}function ce(e,t,[o,u]){if(!u(t))throw ve(e,o,t)}function Xe(e,t){if(e===void 0)return{};ce("options",e,["an object",o=>He(o)==="Object"]);for(let[o,u]of Object.entries(e)){if(!Object.hasOwn(t,o))throw new TypeError(`unknown option ${JSON.stringify(o)}; the options are ${Object.keys(t).join(", ")}`);u!==void 0&&ce(`options.${o}`,u,t[o])}return e}function Ye(e){return cn(e)?e:Object.entries(e)}var Er=new TextEncoder;function Me(e){return typeof e=="string"?Er.encode(e):e}var wn=yr(require("node:crypto"),1);var mn=require("node:path"),gn=require("node:url");var dn=require("node:fs"),ln=require("node:os"),fn=new Uint8Array(32),Sr={createHash:()=>new Bun.SHA256,sha256(e,t,o){Bun.SHA256.hash(e,fn),t.set(fn,o)}},Or=e=>({createHash:()=>e.createHash("sha256"),sha256(t,o,u){let g=e.hash("sha256",t,"binary");for(let y=0;y<32;y++)o[u+y]=g.charCodeAt(y)}}),Bt=e=>(0,dn.readFileSync)(e),un,pn=e=>({...process.versions.bun?Sr:Or(e()),readFile:Bt,otherThreadFromBytes(){return un??=(0,ln.availableParallelism)(),un<2?Number.POSITIVE_INFINITY:(process.versions.bun?24:256)*1024}});function _t(e,t){return Bt(t.protocol==="file:"?t:(0,mn.join)((0,gn.fileURLToPath)(void 0),"../..",`${e}.wasm`))}function bn(e){return e==="engine"?new URL("../engine.wasm",void 0):new URL("../cedar.wasm",void 0)}var te={...pn(()=>wn.default),loadSync:e=>new WebAssembly.Module(_t(e,bn(e)))};function yn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(E,x)=>{for(var P in x)o(E,P,{get:x[P],enumerable:!0})},O=(E,x,P,N)=>{if(x&&typeof x=="object"||typeof x=="function")for(let M of g(x))!y.call(E,M)&&M!==P&&o(E,M,{get:()=>x[M],enumerable:!(N=u(x,M))||N.enumerable});return E},v=E=>O(o({},"__esModule",{value:!0}),E),C={};T(C,{access:()=>j,check:()=>q,initSync:()=>Ie,mergedSchema:()=>_e});function j(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.access(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function q(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.check(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function _e(E){let x=R(E,I.__wbindgen_malloc,I.__wbindgen_realloc),P=re,N=I.mergedSchema(x,P),M;return N[0]!==0&&(M=fe(N[0],N[1]),I.__wbindgen_free(N[0],N[1]*1,1)),M}function K(){return{__proto__:null,"./cedar_bg.js":{__proto__:null,__wbg_error_757e9472f8410341:function(x,P){let N,M;try{N=x,M=P,console.error(fe(x,P))}finally{I.__wbindgen_free(N,M,1)}},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_stack_575c4e0918581b9c:function(x,P){let N=P.stack,M=R(N,I.__wbindgen_malloc,I.__wbindgen_realloc),Ue=re;ue().setInt32((x>>>0)+4,Ue,!0),ue().setInt32((x>>>0)+0,M,!0)},__wbindgen_init_externref_table:function(){let x=I.__wbindgen_externrefs;x.set(0,void 0),x.set(1024,void 0),x.set(1025,null),x.set(1026,!0),x.set(1027,!1)}}}}var V=null;function ue(){return(V===null||V.buffer.detached===!0||V.buffer.detached===void 0&&V.buffer!==I.memory.buffer)&&(V=new DataView(I.memory.buffer)),V}function fe(E,x){return E=E>>>0,we(J().subarray(E,E+x))}var ne=null;function J(){return(ne===null||ne.byteLength===0)&&(ne=new Uint8Array(I.memory.buffer)),ne}function R(E,x,P){if(P===void 0){let oe=ye.encode(E),ie=x(oe.length,1)>>>0;return J().subarray(ie,ie+oe.length).set(oe),re=oe.length,ie}let N=E.length,M=x(N,1)>>>0,Ue=J(),$=0;for(;$<N;$++){let oe=E.charCodeAt($);if(oe>127)break;Ue[M+$]=oe}if($!==N){$!==0&&(E=E.slice($)),M=P(M,N,N=$+E.length*3,1)>>>0;let oe=J().subarray(M+$,M+N),ie=ye.encodeInto(E,oe);$+=ie.written,M=P(M,N,$,1)>>>0}return re=$,M}var z=new TextDecoder("utf-8",{ignoreBOM:!0});z.decode();var Re=2146435072,G=0;function we(E){return G+=E.length,G>=Re&&(z=new TextDecoder("utf-8",{ignoreBOM:!0}),z.decode(),G=E.length),z.decode(E)}var ye=new TextEncoder;"encodeInto"in ye||(ye.encodeInto=function(E,x){let P=ye.encode(E);return x.set(P),{read:E.length,written:P.length}});var re=0,me,Be,I;function Ke(E,x){return Be=E,I=E.exports,me=x,V=null,ne=null,I.__wbindgen_start(),I}function Ie(E){if(I!==void 0)return I;E!==void 0&&(Object.getPrototypeOf(E)===Object.prototype?{module:E}=E:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let x=K();E instanceof WebAssembly.Module||(E=new WebAssembly.Module(E));let P=new WebAssembly.Instance(E,x);return Ke(P,E)}return v(C)})();return t}function hn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(i,n)=>{for(var r in n)o(i,r,{get:n[r],enumerable:!0})},O=(i,n,r,s)=>{if(n&&typeof n=="object"||typeof n=="function")for(let _ of g(n))!y.call(i,_)&&_!==r&&o(i,_,{get:()=>n[_],enumerable:!(s=u(n,_))||s.enumerable});return i},v=i=>O(o({},"__esModule",{value:!0}),i),C={};T(C,{HostTable:()=>j,PublicIndex:()=>q,Router:()=>_e,TarStream:()=>K,acceptActive:()=>V,admit:()=>ue,admitDocument:()=>fe,admitWalk:()=>ne,cedarSchema:()=>J,checkRequest:()=>R,contentHash:()=>z,diff:()=>Re,diffFirst:()=>G,effectiveSettings:()=>we,errorCodes:()=>ye,errorInfo:()=>re,errorPage:()=>me,errorResponse:()=>Be,handover:()=>I,initSync:()=>dr,inspect:()=>Ke,isEnterable:()=>Ie,isHashName:()=>E,kindFromContent:()=>x,kindFromName:()=>P,listRoutes:()=>N,listing:()=>M,masked:()=>Ue,notFoundResponse:()=>$,pack:()=>oe,publicIndex:()=>ie,rejectionResponse:()=>W,requireNamedHash:()=>Rt,retained:()=>It,seal:()=>A,sharedFiles:()=>Nt,sizes:()=>vt,soleBuild:()=>l,start:()=>c,timedOut:()=>f,validate:()=>m,validateDocument:()=>b});var j=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,k.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_hosttable_free(i,0)}constructor(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.hosttable_new(n,r);if(s[2])throw X(s[1]);return this.__wbg_ptr=s[0],k.register(this,this.__wbg_ptr,this),this}resolve(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.hosttable_resolve(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}};Symbol.dispose&&(j.prototype[Symbol.dispose]=j.prototype.free);var q=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,H.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_publicindex_free(i,0)}lookup(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.publicindex_lookup(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}constructor(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.publicindex_new(n,r);if(s[2])throw X(s[1]);return this.__wbg_ptr=s[0],H.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(q.prototype[Symbol.dispose]=q.prototype.free);var _e=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,Y.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_router_free(i,0)}decide(i,n){let r,s;try{let _,d,p,w;try{_=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S,p=F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S}catch(L){throw p&&a.__wbindgen_free(p,w*1,1),_&&a.__wbindgen_free(_,d*1,1),L}let h=a.router_decide(this.__wbg_ptr,_,d,p,w);return r=h[0],s=h[1],U(h[0],h[1])}finally{a.__wbindgen_free(r,s,1)}}fragment(i,n,r){let s,_;try{let d,p,w,h,L,Z;try{d=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),p=S,w=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S,L=ae(r)?0:F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&a.__wbindgen_free(w,h*1,1),d&&a.__wbindgen_free(d,p*1,1),et}let ee=a.router_fragment(this.__wbg_ptr,d,p,w,h,L,Z);return s=ee[0],_=ee[1],U(ee[0],ee[1])}finally{a.__wbindgen_free(s,_,1)}}constructor(i,n){let r=le(i,a.__wbindgen_malloc),s=S,_=a.router_new(r,s,n);if(_[2])throw X(_[1]);return this.__wbg_ptr=_[0],Y.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(_e.prototype[Symbol.dispose]=_e.prototype.free);var K=class{__destroy_into_raw(){let i=this.__wbg_ptr;return this.__wbg_ptr=0,he.unregister(this),i}free(){let i=this.__destroy_into_raw();a.__wbg_tarstream_free(i,0)}finish(){let i=this.__destroy_into_raw(),n=a.tarstream_finish(i);if(n[3])throw X(n[2]);var r=se(n[0],n[1]);return a.__wbindgen_free(n[0],n[1]*4,4),r}constructor(i,n){let r=a.tarstream_new(i,n);if(r[2])throw X(r[1]);return this.__wbg_ptr=r[0],he.register(this,this.__wbg_ptr,this),this}push(i){let n=le(i,a.__wbindgen_malloc),r=S,s=a.tarstream_push(this.__wbg_ptr,n,r);if(s[3])throw X(s[2]);var _=se(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}};Symbol.dispose&&(K.prototype[Symbol.dispose]=K.prototype.free);function V(i,n){let r=a.acceptActive(i,n);if(r[1])throw X(r[0])}function ue(i,n,r){let s=a.admit(i,n,r);if(s[1])throw X(s[0])}function fe(i,n){let r=a.admitDocument(i,n);if(r[1])throw X(r[0])}function ne(i,n){let r=a.admitWalk(i,n);if(r[1])throw X(r[0])}function J(i,n){let r,s;try{let p=a.cedarSchema(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function R(i){let n=a.checkRequest(i);if(n[3])throw X(n[2]);return n[0]===0?void 0:n[1]}function z(i){let n,r;try{let d=a.contentHash(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,X(d[2]);return n=s,r=_,U(s,_)}finally{a.__wbindgen_free(n,r,1)}}function Re(i,n,r){let s,_;try{let w=a.diff(i,n,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,X(w[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function G(i,n){let r,s;try{let p=a.diffFirst(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function we(i,n,r){let s,_;try{let w=le(i,a.__wbindgen_malloc),h=S,L=a.effectiveSettings(w,h,n,r);var d=L[0],p=L[1];if(L[3])throw d=0,p=0,X(L[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function ye(){let i,n;try{let r=a.errorCodes();return i=r[0],n=r[1],U(r[0],r[1])}finally{a.__wbindgen_free(i,n,1)}}function re(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S,s=a.errorInfo(n,r),_;return s[0]!==0&&(_=U(s[0],s[1]),a.__wbindgen_free(s[0],s[1]*1,1)),_}function me(i,n,r){let s,_;try{let w,h,L,Z;try{w=st(i,a.__wbindgen_malloc),h=S,L=F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&(a.__externref_drop_slice(w,h),a.__wbindgen_free(w,h*4,4)),et}let ee=a.errorPage(w,h,n,L,Z);var d=ee[0],p=ee[1];if(ee[3])throw d=0,p=0,X(ee[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Be(i,n){let r,s;try{let p=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S,h=a.errorResponse(p,w,n);var _=h[0],d=h[1];if(h[3])throw _=0,d=0,X(h[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function I(i,n,r){let s,_;try{let w=a.handover(i,n,r);var d=w[0],p=w[1];if(w[3])throw d=0,p=0,X(w[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Ke(i,n){let r,s;try{let p=a.inspect(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function Ie(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S;return a.isEnterable(n,r)!==0}function E(i){let n=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),r=S;return a.isHashName(n,r)!==0}function x(i){let n,r;try{let s=le(i,a.__wbindgen_malloc),_=S,d=a.kindFromContent(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function P(i){let n,r;try{let s=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=S,d=a.kindFromName(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function N(i,n){let r,s;try{let p=le(i,a.__wbindgen_malloc),w=S,h=a.listRoutes(p,w,n);var _=h[0],d=h[1];if(h[3])throw _=0,d=0,X(h[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function M(i){let n,r;try{let d=a.listing(i);var s=d[0],_=d[1];if(d[3])throw s=0,_=0,X(d[2]);return n=s,r=_,U(s,_)}finally{a.__wbindgen_free(n,r,1)}}function Ue(i){let n,r;try{let s=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),_=S,d=a.masked(s,_);return n=d[0],r=d[1],U(d[0],d[1])}finally{a.__wbindgen_free(n,r,1)}}function $(i,n){let r,s;try{let p,w,h,L;try{p=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),w=S,h=ae(n)?0:F(n,a.__wbindgen_malloc,a.__wbindgen_realloc),L=S}catch(ee){throw h&&a.__wbindgen_free(h,L*1,1),p&&a.__wbindgen_free(p,w*1,1),ee}let Z=a.notFoundResponse(p,w,h,L);var _=Z[0],d=Z[1];if(Z[3])throw _=0,d=0,X(Z[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function oe(i,n){let r=a.pack(i,n);if(r[3])throw X(r[2]);var s=de(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function ie(i,n){let r,s;try{let p=a.publicIndex(i,n);var _=p[0],d=p[1];if(p[3])throw _=0,d=0,X(p[2]);return r=_,s=d,U(_,d)}finally{a.__wbindgen_free(r,s,1)}}function W(i,n,r){let s,_;try{let w,h,L,Z;try{w=F(i,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S,L=F(r,a.__wbindgen_malloc,a.__wbindgen_realloc),Z=S}catch(et){throw L&&a.__wbindgen_free(L,Z*1,1),w&&a.__wbindgen_free(w,h*1,1),et}let ee=a.rejectionResponse(w,h,n,L,Z);var d=ee[0],p=ee[1];if(ee[3])throw d=0,p=0,X(ee[2]);return s=d,_=p,U(d,p)}finally{a.__wbindgen_free(s,_,1)}}function Rt(i){let n=a.requireNamedHash(i);if(n[1])throw X(n[0])}function It(i,n){let r=a.retained(i,n);if(r[3])throw X(r[2]);var s=de(r[0],r[1]).slice();return a.__wbindgen_free(r[0],r[1]*1,1),s}function A(i,n){let r=a.seal(i,n);if(r[3])throw X(r[2]);var s=se(r[0],r[1]);return a.__wbindgen_free(r[0],r[1]*4,4),s}function Nt(i,n){let r,s,_,d;try{r=st(i,a.__wbindgen_malloc),s=S,_=sn(n,a.__wbindgen_malloc),d=S}catch(h){throw _&&a.__wbindgen_free(_,d*4,4),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),h}let p=a.sharedFiles(r,s,_,d);var w=de(p[0],p[1]).slice();return a.__wbindgen_free(p[0],p[1]*1,1),w}function vt(i){let n,r;try{let s=a.sizes(i);return n=s[0],r=s[1],U(s[0],s[1])}finally{a.__wbindgen_free(n,r,1)}}function l(i,n){let r,s,_,d;try{r=st(i,a.__wbindgen_malloc),s=S,_=st(n,a.__wbindgen_malloc),d=S}catch(h){throw _&&(a.__externref_drop_slice(_,d),a.__wbindgen_free(_,d*4,4)),r&&(a.__externref_drop_slice(r,s),a.__wbindgen_free(r,s*4,4)),h}let p=a.soleBuild(r,s,_,d),w;return p[0]!==0&&(w=U(p[0],p[1]),a.__wbindgen_free(p[0],p[1]*1,1)),w}function c(){a.start()}function f(i){let n=a.timedOut(i);if(n[1])throw X(n[0])}function m(i,n,r){let s=a.validate(i,n,r);if(s[3])throw X(s[2]);var _=se(s[0],s[1]);return a.__wbindgen_free(s[0],s[1]*4,4),_}function b(i,n,r){let s=le(n,a.__wbindgen_malloc),_=S,d=a.validateDocument(i,s,_,r);if(d[3])throw X(d[2]);var p=se(d[0],d[1]);return a.__wbindgen_free(d[0],d[1]*4,4),p}function B(){return{__proto__:null,"./engine_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(n,r){return Error(U(n,r))},__wbg_Number_ff192a72a0dcdf6d:function(n){return Number(n)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(n,r){let s=r,_=typeof s=="bigint"?s:void 0;D().setBigInt64((n>>>0)+8,ae(_)?BigInt(0):_,!0),D().setInt32((n>>>0)+0,!ae(_),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(n){let r=n,s=typeof r=="boolean"?r:void 0;return ae(s)?16777215:s?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(n,r){let s=We(r),_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(n,r){return n in r},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(n){return typeof n=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(n){return typeof n=="function"},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(n){let r=n;return typeof r=="object"&&r!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(n){return typeof n=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(n){return n===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(n,r){return n===r},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(n,r){return n==r},__wbg___wbindgen_number_get_934b640d0889af78:function(n,r){let s=r,_=typeof s=="number"?s:void 0;D().setFloat64((n>>>0)+8,ae(_)?0:_,!0),D().setInt32((n>>>0)+0,!ae(_),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(n,r){let s=r,_=typeof s=="string"?s:void 0;var d=ae(_)?0:F(_,a.__wbindgen_malloc,a.__wbindgen_realloc),p=S;D().setInt32((n>>>0)+4,p,!0),D().setInt32((n>>>0)+0,d,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(n,r){throw new Error(U(n,r))},__wbg_call_40b008ba32f73991:function(){return Mt(function(n,r){return n.call(r)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(n,r,s,_,d){let p=e.cedar(U(r,s),U(_,d));var w=ae(p)?0:F(p,a.__wbindgen_malloc,a.__wbindgen_realloc),h=S;D().setInt32((n>>>0)+4,h,!0),D().setInt32((n>>>0)+0,w,!0)},__wbg_createHash_2829fdb5e36012c4:function(){let n=e.createHash();return ae(n)?0:Ne(n)},__wbg_digest_2b03ccf5ee9c394e:function(n,r){let s=r.digest(),_=le(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_digests_ffe687bbce470fdd:function(n,r){let s=r.digests,_=le(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_done_57e08d0be6e30c02:function(n){return n.done},__wbg_entries_7bb1459bd9b5c2b9:function(n){return Object.entries(n)},__wbg_error_757e9472f8410341:function(n,r){let s,_;try{s=n,_=r,console.error(U(n,r))}finally{a.__wbindgen_free(s,_,1)}},__wbg_get_635eea311fa1a291:function(){return Mt(function(n,r){return Reflect.get(n,r)},arguments)},__wbg_get_d7176cfb76d71114:function(n,r){return n[r>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(n,r){return n[r>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(n,r){return n[r]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(n){let r;try{r=n instanceof ArrayBuffer}catch{r=!1}return r},__wbg_instanceof_Map_0b4fc8b62e73f163:function(n){let r;try{r=n instanceof Map}catch{r=!1}return r},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(n){let r;try{r=n instanceof Uint8Array}catch{r=!1}return r},__wbg_isArray_bcf1376d0d732d08:function(n){return Array.isArray(n)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(n){return Number.isSafeInteger(n)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(n,r){let s=r.joinedPaths(),_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_length_186163212ffe79c3:function(n){return n.length},__wbg_length_b03a0fabb109b1e9:function(n){return n.length},__wbg_message_43d8c8f1d543a349:function(n){return n.message},__wbg_misuse_e1726111292c5de4:function(n,r){return e.misuse(U(n,r))},__wbg_new_13de428334042d26:function(n){return new Uint8Array(n)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_new_from_slice_b8daf545a41c6aa0:function(n,r){return new Uint8Array(de(n,r))},__wbg_new_with_length_01b143a7e5dd5a3e:function(n){return new Uint8Array(n>>>0)},__wbg_next_178c1651c11432b3:function(n){return n.next},__wbg_next_af5ac6a08bb0a717:function(){return Mt(function(n){return n.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(n){return n.origin},__wbg_pathLengths_fd402b7693539e2c:function(n,r){let s=r.pathLengths(),_=sn(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(n,r,s){Uint8Array.prototype.set.call(de(n,r),s)},__wbg_read_a91acd5cf268ca2a:function(n,r,s){let _=r.read(s>>>0);var d=ae(_)?0:le(_,a.__wbindgen_malloc),p=S;D().setInt32((n>>>0)+4,p,!0),D().setInt32((n>>>0)+0,d,!0)},__wbg_rejected_da6034fc3898e312:function(n,r){var s=se(n,r);return a.__wbindgen_free(n,r*4,4),e.rejected(s)},__wbg_set_feb3714f475485ba:function(n,r,s){n.set(de(r,s))},__wbg_sha256_1b1a44c590bc2e30:function(n,r,s,_){return e.sha256(de(n,r),de(s,_))},__wbg_sizes_13ce88ac2858b93a:function(n,r){let s=r.sizes,_=sr(s,a.__wbindgen_malloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_stack_575c4e0918581b9c:function(n,r){let s=r.stack,_=F(s,a.__wbindgen_malloc,a.__wbindgen_realloc),d=S;D().setInt32((n>>>0)+4,d,!0),D().setInt32((n>>>0)+0,_,!0)},__wbg_subarray_58f388a9247ac0bb:function(n,r,s){return n.subarray(r>>>0,s>>>0)},__wbg_update_996d0c369eca123d:function(n,r,s){n.update(de(r,s))},__wbg_value_e0f328965e184931:function(n){return n.value},__wbindgen_generic_0000000000000001:function(n){return n},__wbindgen_generic_0000000000000002:function(n){return n},__wbindgen_generic_0000000000000003:function(n,r){return U(n,r)},__wbindgen_generic_0000000000000004:function(n){return BigInt.asUintN(64,n)},__wbindgen_init_externref_table:function(){let n=a.__wbindgen_externrefs;n.set(0,void 0),n.set(1024,void 0),n.set(1025,null),n.set(1026,!0),n.set(1027,!1)}}}}var k=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_hosttable_free(i,1)),H=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_publicindex_free(i,1)),Y=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_router_free(i,1)),he=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(i=>a.__wbg_tarstream_free(i,1));function Ne(i){let n=a.__externref_table_alloc();return a.__wbindgen_externrefs.set(n,i),n}function We(i){switch(typeof i){case"number":case"boolean":case"undefined":return`${i}`;case"string":return JSON.stringify(i);case"bigint":return`${i}n`;case"symbol":return i.description!==void 0?`Symbol(${i.description})`:"Symbol";case"function":return typeof i.name=="string"&&i.name!==""?`Function(${i.name})`:"Function";case"object":{if(i===null)return"null";if(Array.isArray(i))return"["+Array.from(i,We).join(", ")+"]";if(i instanceof Error)return`${i.name}: ${i.message}\n${i.stack}`;let n=toString.call(i),r=/\\[object ([^\\]]+)\\]/.exec(n)?.[1];if(r===void 0)return n;if(r==="Object")try{return"Object("+JSON.stringify(i)+")"}catch{return"Object"}return r}}}function se(i,n){i=i>>>0;let r=D(),s=[];for(let _=i;_<i+4*n;_+=4)s.push(a.__wbindgen_externrefs.get(r.getUint32(_,!0)));return a.__externref_drop_slice(i,n),s}function de(i,n){return i=i>>>0,je().subarray(i/1,i/1+n)}var Ae=null;function D(){return(Ae===null||Ae.buffer.detached===!0||Ae.buffer.detached===void 0&&Ae.buffer!==a.memory.buffer)&&(Ae=new DataView(a.memory.buffer)),Ae}var Je=null;function or(){return(Je===null||Je.byteLength===0)&&(Je=new Float64Array(a.memory.buffer)),Je}function U(i,n){return i=i>>>0,cr(je().subarray(i,i+n))}var ze=null;function ir(){return(ze===null||ze.byteLength===0)&&(ze=new Uint32Array(a.memory.buffer)),ze}var Qe=null;function je(){return(Qe===null||Qe.byteLength===0)&&(Qe=new Uint8Array(a.memory.buffer)),Qe}function Mt(i,n){try{return i.apply(this,n)}catch(r){let s=Ne(r);a.__wbindgen_exn_store(s)}}function ae(i){return i==null}function sn(i,n){let r=n(i.length*4,4)>>>0;return ir().set(i,r/4),S=i.length,r}function le(i,n){let r=n(i.length*1,1)>>>0;return je().set(i,r/1),S=i.length,r}function sr(i,n){let r=n(i.length*8,8)>>>0;return or().set(i,r/8),S=i.length,r}function st(i,n){let r=n(i.length*4,4)>>>0;for(let s=0;s<i.length;s++){let _=Ne(i[s]);D().setUint32(r+4*s,_,!0)}return S=i.length,r}function F(i,n,r){if(r===void 0){let w=Ze.encode(i),h=n(w.length,1)>>>0;return je().subarray(h,h+w.length).set(w),S=w.length,h}let s=i.length,_=n(s,1)>>>0,d=je(),p=0;for(;p<s;p++){let w=i.charCodeAt(p);if(w>127)break;d[_+p]=w}if(p!==s){p!==0&&(i=i.slice(p)),_=r(_,s,s=p+i.length*3,1)>>>0;let w=je().subarray(_+p,_+s),h=Ze.encodeInto(i,w);p+=h.written,_=r(_,s,p,1)>>>0}return S=p,_}function X(i){let n=a.__wbindgen_externrefs.get(i);return a.__externref_table_dealloc(i),n}var at=new TextDecoder("utf-8",{ignoreBOM:!0});at.decode();var ar=2146435072,Pt=0;function cr(i){return Pt+=i.length,Pt>=ar&&(at=new TextDecoder("utf-8",{ignoreBOM:!0}),at.decode(),Pt=i.length),at.decode(i)}var Ze=new TextEncoder;"encodeInto"in Ze||(Ze.encodeInto=function(i,n){let r=Ze.encode(i);return n.set(r),{read:i.length,written:r.length}});var S=0,_r,fr,a;function ur(i,n){return fr=i,a=i.exports,_r=n,Ae=null,Je=null,ze=null,Qe=null,a.__wbindgen_start(),a}function dr(i){if(a!==void 0)return a;i!==void 0&&(Object.getPrototypeOf(i)===Object.prototype?{module:i}=i:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let n=B();i instanceof WebAssembly.Module||(i=new WebAssembly.Module(i));let r=new WebAssembly.Instance(i,n);return ur(r,i)}return v(C)})();return t}var ge=class extends Error{name="RejectedError";report;constructor(t){let[o,...u]=t.violations,g=u.length>0?` (and ${u.length} more)`:"";super(o?`${o.rule}: ${o.reason}${g}`:"the artifact was rejected"),this.report=t}},pe=class extends Error{name="EngineError"};var ft=e=>e instanceof Error?e.message:String(e);var Tr=48*1024*1024,xr=32,An=new WeakSet;function Ut(e){return An.add(e),e}var Le=class{#t;exports;#e;#n=!1;openStreams=0;constructor(t,o,u=Tr){this.#t=t,this.#e=u,this.exports=t.initSync({module:o})}get isFit(){return this.exports.memory.buffer.byteLength<=this.#e&&this.openStreams<xr&&!this.#n}call(t){if(this.#n)throw new pe("The engine instance that held this object has stopped; create it again.");try{return t(this.#t)}catch(o){throw o instanceof Error&&An.has(o)?o:(this.#n=!0,new pe(`The engine stopped before it had a result: ${String(o)}`,{cause:o}))}}release(t){this.#n||this.call(()=>t.free())}},Ce=class{#t;#e;constructor(t){this.#t=t}get instance(){return this.#e?.isFit||(this.#e=this.#t()),this.#e}call(t){let{instance:o}=this;try{return o.call(u=>t(u,o))}finally{this.retireIfUnfit()}}retireIfUnfit(){this.#e?.isFit||(this.#e=void 0)}};var Pe={engine:{},cedar:{},preflight:{}},Rr=[0,97,115,109],Ir={engine:"validate",cedar:"mergedSchema",preflight:"preflight"},nt=class extends pe{wasm;constructor(t){super(t==="engine"?"The engine is not loaded yet: call `await init()` before a synchronous call.":"This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call."),this.wasm=t}};function Nr(e,t){return t instanceof WebAssembly.CompileError?"The file must be whole, the runtime must have WebAssembly SIMD, and a page\'s `script-src` must allow \'wasm-unsafe-eval\'.":`If your bundler does not carry "@renox/artifact/${e}.wasm" along, pass its URL, its bytes or its WebAssembly.Module to init({ ${e==="engine"?"wasm":`${e}Wasm`} }).`}function En(e,t){let o=ft(t).replace(/\\.?\\s*$/,"");return new pe(`Could not load ${e}.wasm: ${o}. ${Nr(e,t)}`,{cause:t})}function Sn(e){let t=ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):new Uint8Array(e);return Rr.every((o,u)=>t[u]===o)}function Xt(e,t){if(WebAssembly.Module.exports(t).some(o=>o.name===Ir[e]))return t;throw new Error("a different wasm file was given")}function vr(e){if(e instanceof WebAssembly.Module||ArrayBuffer.isView(e)||e instanceof ArrayBuffer)return e;if(e instanceof URL)return e.protocol==="file:"?te.readFile?.(e):void 0;if(!(typeof e!="string"||/^(https?|data|blob):/.test(e)))return te.readFile?.(e.startsWith("file:")?new URL(e):e)}function Mr(e,t){let{source:o}=Pe[e];try{if(o===void 0)return t.loadSync?.(e);let u=vr(o);if(u===void 0)return;if(u instanceof WebAssembly.Module)return Xt(e,u);if(!Sn(u))throw new Error("the bytes are not wasm");return Xt(e,new WebAssembly.Module(u))}catch(u){throw En(e,u)}}async function Pr(e){if(typeof e=="string"||e instanceof URL)return fetch(e).catch(o=>{throw new Error(`${e} could not be fetched`,{cause:o})});let t=await e;if(!(t instanceof Response))throw new Error("the promise did not give a Response");return t}async function kr(e){let t=await Pr(e),o=t.url||"the server";if(!t.ok)throw new Error(`${o} answered ${t.status}`);let u=await t.arrayBuffer();if(!Sn(u))throw new Error(`${o} answered with ${t.headers.get("content-type")??"something"} that is not wasm`);return WebAssembly.compile(u)}function On(e,t){let o=Pe[e];t!==void 0&&t!==o.source&&!o.module&&(Pe[e]={source:t})}function ut(e,t=te){let o=Pe[e],u=o.module??Mr(e,t);return u&&(o.module=u),u!==void 0}function rt(e){let t=ut(e)?Pe[e].module:void 0;if(!t)throw new nt(e);return t}async function xe(e,t=te){if(ut(e,t))return;let o=Pe[e];o.loading??=(async()=>{try{o.module=Xt(e,await kr(o.source??t.locate?.(e)??""))}catch(u){throw En(e,u)}})().finally(()=>{o.loading=void 0});try{await o.loading}catch(u){if(o===Pe[e])throw u}o!==Pe[e]&&await xe(e,t)}function Lt([e="",t]){return{...JSON.parse(e),manifest:t===void 0?null:JSON.parse(t)}}function Tn({manifest:e,...t}){return[t,...e===null?[]:[e]].map(o=>JSON.stringify(o))}var xn=new Ce(()=>new Le(yn({}),rt("cedar"))),Ct,Br={rejected:e=>Ut(new ge(Lt(e))),misuse:e=>Ut(new TypeError(e)),sha256(e,t){return te.sha256?.(e,t,0),te.sha256!==void 0},createHash:()=>te.createHash?.(),cedar(e,t){let o=!1;try{return o=xn.instance.isFit,xn.call(u=>u[e](t))}catch(u){o||(Ct=u);return}}},Dt=()=>({...Br}),Ft=()=>new Ce(()=>new Le(hn(Dt()),rt("engine"))),Ur=Ft(),jo=Ft(),Wt=Ft();function jt(e){let t=()=>{let o=Ct;if(Ct=void 0,o)throw o};try{return e()}finally{t()}}async function dt(e){try{return e()}catch(t){if(!(t instanceof nt))throw t;return await xe(t.wasm),dt(e)}}function Q(e){return jt(()=>Ur.call(e))}function lt(e){return dt(()=>Q(e))}function Rn(e){return JSON.parse(Q(e))}var In=["1.5.2","1.6","1.7","1.8","1.9","1.10","1.11","1.12","1.13","latest"];var Ht=new WeakMap,qe=class{};function Vt(e,t="deep"){let o=new qe;return Ht.set(o,{source:e,keep:t}),o}function Nn(e){return e instanceof qe?Ht.get(e)?.source:void 0}function vn(e){return Ht.get(e)?.keep==="all"}var De=e=>Se(e,"slice")&&typeof e.size=="number";async function pt(e){if(Se(e,"arrayBuffer"))return new Uint8Array(await e.arrayBuffer());let t=new FileReader;return await new Promise((o,u)=>{t.onload=o,t.onerror=()=>u(t.error),t.readAsArrayBuffer(e)}),new Uint8Array(t.result)}var Xr=["a Blob, a string or a Uint8Array",e=>De(e)||Ve[1](e)],Lr=["an iterable of [path, content] pairs",e=>typeof e=="object"&&e!==null&&Symbol.iterator in e],Fe=class{name;files;constructor(t,o){ce("name",t,Oe),ce("files",o,Lr),this.name=t,this.files=new Map(o);for(let[u,g]of this.files)ce("each path in files",u,Oe),ce(`files[${JSON.stringify(u)}]`,g,Xr)}};var mt=32,be=class{paths;sizes;origin;digests;contents;isAccepted=!1;constructor(t,o,u,g){this.paths=t,this.sizes=new Float64Array(o),this.contents=u,this.origin=g,this.digests=new Uint8Array(t.length*mt)}get totalBytes(){return this.sizes.reduce((t,o)=>t+o,0)}joinedPaths(){return this.paths.join("")}pathLengths(){return new Uint32Array(this.paths.map(t=>t.length))}read(t){return this.contents[t]}hash(t,o){return te.sha256?.(o,this.digests,t*mt),te.sha256!==void 0}hashAll(){return this.contents.forEach((t,o)=>{t&&this.hash(o,t)}),this}detach(){this.contents=this.contents.map((t,o)=>!t||this.hash(o,t)?void 0:new Uint8Array(t))}toMap(){let t=new Map;return this.paths.forEach((o,u)=>{let g=this.contents[u];g&&t.set(o,g)}),t}};function Yt(e,t){return e.isWellFormed()?!0:(t.irregular.push([e.toWellFormed(),"name-not-utf8"]),!1)}function gt(e,t="files"){if(e instanceof qe||e instanceof Fe){let y=e instanceof Fe?"a Folder":"an opened artifact";throw new TypeError(`${t} must be ${Te[0]}, not ${y}: \\`await unpack(\\u2026)\\` gives its files`)}ce(t,e,Te);let o={irregular:[]},u=[],g=[];for(let[y,T]of Ye(e)){if(typeof y!="string")throw ve(`each path in ${t}`,Oe[0],y);if(!(T instanceof Uint8Array)&&typeof T!="string"&&!Ee(T))throw ve(`${t}[${JSON.stringify(y)}]`,"a string or a Uint8Array",T);if(!Yt(y,o))continue;u.push(y);let O=Me(T);g.push(O.buffer instanceof ArrayBuffer?O:new Uint8Array(O))}return new be(u,g.map(y=>y.length),g,o)}var bt={timeoutMs:["a number from 0",e=>typeof e=="number"&&e>=0],signal:["an AbortSignal",e=>typeof e?.throwIfAborted=="function"],onProgress:["a function",e=>typeof e=="function"]},Cr=["check","upload","load"],qt={contract:ct(...In)},Gt={...qt,expectedHash:Oe,stage:ct(...Cr),deep:tt,tier:_n,app:Oe,lock:Ve,moduleTrees:Te,...bt},$t={...Gt,unsealed:tt,recordExports:tt},Dr={keepFiles:tt,stage:Gt.stage,...bt};function ke(e){let{contract:t,stage:o,deep:u,expectedHash:g,tier:y,app:T,lock:O,moduleTrees:v={}}=Xe(e,Gt);return{contract:t,stage:o,deep:u,expectedHash:g,tier:y,app:T,lock:O===void 0?void 0:new Uint8Array(Me(O)),moduleTrees:Array.from(Ye(v),([C,j])=>{ce("each name in options.moduleTrees",C,Oe);let q=gt(j,`options.moduleTrees[${JSON.stringify(C)}]`);return q.detach(),{name:String(C),source:q}})}}function ot(e){let{unsealed:t,recordExports:o,...u}=Xe(e,$t);if(o&&!t)throw new TypeError("options.recordExports needs options.unsealed");return{...ke(u),unsealed:t,recordExports:o}}var wt=(e,t)=>t.unsealed===!0&&e.origin.sentBytes===void 0;function yt(e,t){return Q(o=>o.retained(e,t))}function it(e){return Q(t=>t.admit(e,e.paths.length,e.totalBytes)),e}var kn=e=>Se(e,"arrayBuffer")&&"bodyUsed"in e,Bn="bytes, a Blob, a stream, a Request or a Response";function Kt(e){return Ee(e)||kt(e)||De(e)||kn(e)||Se(e,"getReader")||Se(e,Symbol.asyncIterator)}function Un({done:e,value:t}){if(!e){if(!Ee(t))throw ve("each chunk of the stream","a Uint8Array",t);return t}}var Jt=()=>{};function Mn(e,t){let o=e.getReader();return{totalBytes:t,next:async()=>Un(await o.read()),cancel:u=>{o.cancel(u).catch(Jt)}}}function Fr(e){let t=e[Symbol.asyncIterator]();return{totalBytes:void 0,next:async()=>Un(await t.next()),cancel(){Promise.resolve(t.return?.()).catch(Jt);let o=typeof Reflect.get(e,"method")=="string";Se(e,"destroy")&&!o&&e.destroy()}}}function Pn(e,t){let o=[t];return{totalBytes:e,next:async()=>o.pop()?.(),cancel:Jt}}function Wr(e,t){if("ok"in e&&!e.ok)throw new Error(`${t} is a response with status ${e.status}`);if(e.bodyUsed)throw new TypeError(`the body of ${t} has already been read`);return e.body??new Uint8Array}function ht(e,t){if(Ee(e))return Pn(e.length,()=>e);if(kt(e))return ht(new Uint8Array(e),t);if(kn(e))return ht(Wr(e,t),t);if(De(e)){let{size:o}=e;return Se(e,"stream")?Mn(e.stream(),o):Pn(o,()=>pt(e))}return"getReader"in e?Mn(e):Fr(e)}var jr=8*1024,mi=2*1024*1024,Hr=()=>globalThis.crypto?.subtle,Vr=e=>e>=jr&&e>=(te.otherThreadFromBytes?.()??0);function zt(e,t,o,{isKept:u,isOwn:g}){let y=Vr(o.length)&&!(u&&te.sha256)?Hr()?.digest("SHA-256",o):void 0,T=y!==void 0||e.hash(t,o);return e.contents[t]=T&&!u?void 0:g?o:new Uint8Array(o),y?.then(O=>e.digests.set(new Uint8Array(O),t*mt))}function Qt(e,t){let o=[];for(let u of[!1,!0])e.contents.forEach((g,y)=>{g&&t?.[y]!==0===u&&o.push(zt(e,y,g,{isKept:u,isOwn:!1}))});return Promise.all(o.filter(Boolean))}function Yr(){return new Promise(e=>{if(typeof globalThis.setImmediate=="function")globalThis.setImmediate(e);else if(typeof globalThis.MessageChannel=="function"){let{port1:t,port2:o}=new globalThis.MessageChannel;t.onmessage=()=>e(t.close()),o.postMessage(null)}else setTimeout(e)})}var At=class{#t;#e=Date.now();#n;constructor(t){this.#t=t}yieldIfSpent(){if(!(Math.abs(Date.now()-this.#e)<this.#t))return this.#n??=Yr().then(()=>{this.#n=void 0,this.#e=Date.now()}),this.#n}};var yi=1024*1024;var Ge=class{#t;#e;#n;constructor(t,o,u=40){this.#n=new At(u),this.#t=t,this.#e={phase:"read",bytes:0,files:0,...o===void 0?{}:{totalBytes:o}}}inTurn(t){return this.#t.inTurn?.(t)??t()}advance(t,o){return this.#e.bytes+=t,this.#e.files+=o,this.#t.onProgress?.({...this.#e}),this.breathe()}breathe(){return this.#t.signal?.throwIfAborted(),this.#n.yieldIfSpent()?.then(()=>this.#t.signal?.throwIfAborted())}};var Xn={files:64,bytes:8*1024*1024};async function Ln({files:e,origin:t},o,u){let g=it(new be(e.map(({path:v})=>v),e.map(({size:v})=>v),[],t)),y=yt(g,o),T=new Ge(u,g.totalBytes),O=async(v,C)=>{let j=await v.read();return T.inTurn(()=>zt(g,C,j,{isKept:y[C]!==0,isOwn:!0}))};for(let v=0;v<e.length;){let C=[],j=0;for(let q of e.slice(v,v+Xn.files))if(C.push(O(q,v++)),j+=q.size,j>=Xn.bytes)break;await Promise.all(C),await T.advance(j,C.length)}return g}function Cn(e){let t=[],o=new Set;for(let T of e.files.keys()){let O=T.indexOf("/");O<0?t.push(T):o.add(T.slice(0,O))}let u=Q(T=>(T.admitWalk(t.length,o.size),T.soleBuild(t,[...o]))),g=u===void 0?"":`${u}/`,y={files:[],origin:{folderName:u??e.name,irregular:[]}};for(let[T,O]of e.files){let v=T.slice(g.length);if(!(!T.startsWith(g)||!Yt(v,y.origin)))if(De(O))y.files.push({path:v,size:O.size,read:()=>pt(O)});else{let C=Me(O);y.files.push({path:v,size:C.length,read:()=>new Uint8Array(C)})}}return y}var Dn=5,qr=20,Wn=0,Fn=()=>performance.now()-Wn,Et=class{#t;#e;#n;#o=0;#r;#i=()=>{};#s=()=>this.#i();constructor(t,o){this.#t=t,this.#e=o,t?.addEventListener("abort",this.#s);let u=()=>{this.#a(),this.#o>o&&this.#i()};this.#n=Number.isFinite(o)?setInterval(u,Dn):void 0}#a(){if(this.#r===void 0)return;let t=Fn()-this.#r;this.#r+=t,this.#o+=t>qr?Dn:t}check(){this.#t?.throwIfAborted(),this.#o>this.#e&&Q(t=>t.timedOut(this.#e))}count(t){let o=performance.now(),u=t(),g=performance.now()-o;return this.#o+=g,Wn+=g,u}async next(t){this.check();let o=await new Promise((u,g)=>{this.#i=u,this.count(t.next).then(u,g),this.#r=Fn()});return this.#a(),this.#r=void 0,this.check(),o}stop(){clearInterval(this.#n),this.#t?.removeEventListener("abort",this.#s)}};var Gr=128*1024,$r=4*1024;async function jn(e,t,o,u){let g=Q(K=>K.checkRequest(t)),[y,T]=Wt.call((K,V)=>[V,new K.TarStream(t,o)]);y.openStreams++;let O=new Et(u.signal,u.timeoutMs??g??Number.POSITIVE_INFINITY),v=new Ge(u,e.totalBytes),C=[],j=u.inTurn?$r:Gr,q=K=>v.inTurn(()=>O.count(()=>y.call(K))),_e=!0;try{for(let R=await O.next(e);R;R=await O.next(e)){let z=0;do{let Re=R.subarray(z,z+j),G=await q(()=>T.push(Re));C.push(...G),z+=j,await v.advance(Re.length,G.length),O.check()}while(z<R.length)}_e=!1;let[K,V,...ue]=await q(()=>T.finish()),[fe,ne]=JSON.parse(K),J=[];for(let R of ue)J.push(...await q(()=>JSON.parse(new TextDecoder().decode(R))));return Object.assign(new be(J,fe,C,ne),{digests:V})}finally{O.stop(),_e&&y.release(T),y.openStreams--,Wt.retireIfUnfit()}}function Kr(e){return!Kt(e)&&Te[1](e)}async function Jr(e,t,o){return ut("engine")?await Qt(it(e),yt(e,t)):(await Promise.all([e.totalBytes<=104857600&&Qt(e,void 0),xe("engine")]),it(e)),o.signal?.throwIfAborted(),e}async function zr(e,t,o,u){try{return u.signal?.throwIfAborted(),await xe("engine"),await jn(e,t,o,u)}catch(g){throw e.cancel(g),g}}async function Zt(e,t,o,u={},g="input"){if(Kt(e))return zr(ht(e,g),t,o,u);if(u.signal?.throwIfAborted(),Kr(e))return Jr(gt(e,g),o,u);if(e instanceof Fe)return await xe("engine"),Ln(Cn(e),o,u);let y=Nn(e);if(!y)throw ve(g,`a file map, a tarball (${Bn}), a Folder or an opened artifact`,e);if(o==="all"&&!vn(e))throw new TypeError(`${g} has let go of its files: open it with { keepFiles: true }`);return y}function en(e,t,o){return Zt(e,ke({deep:!1}),"shallow",t,o)}function Qr([e,t]){let o=g=>(e?.[g]??0)+(t?.[g]??0),u=e?.totalBytes!==void 0&&t?.totalBytes!==void 0;return{phase:"read",bytes:o("bytes"),files:o("files"),...u&&{totalBytes:o("totalBytes")}}}var Zr={...qt,...bt};async function eo(e,t,o){if(e===null)return[await en(t,o,"next")];let{signal:u,onProgress:g}=o,[y,T]=[new AbortController,[]],O=(j,q,_e)=>{let K=ue=>{T[q]=ue,g?.(Qr(T))},V=u?AbortSignal.any([u,y.signal]):y.signal;return en(j,{...o,signal:V,onProgress:K},_e)},[v,C]=[O(e,0,"active"),O(t,1,"next")];return v.catch(j=>y.abort(j)),C.catch(()=>{}),[await v,await C]}async function Hn(e,t,o){let{contract:u,...g}=Xe(o,Zr),[[y,T],O]=[await eo(e,t,g),ke({contract:u})];return Rn(v=>T?v.diff(y,T,O):v.diffFirst(y,O))}function Vn(e){if(e instanceof ge)return e.message;throw e}function Yn(e){let t=e.catch(Vn);return t.catch(()=>{}),t}function qn(e,t){try{return e&&typeof e=="object"&&Q(o=>o.acceptActive(e,t)),e}catch(o){return Vn(o)}}var Gn={locate:()=>new URL("../preflight.wasm",void 0)};var $n={loadSync:e=>new WebAssembly.Module(_t(e,Gn.locate()))};function Kn(e){var t=(()=>{var o=Object.defineProperty,u=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,y=Object.prototype.hasOwnProperty,T=(l,c)=>{for(var f in c)o(l,f,{get:c[f],enumerable:!0})},O=(l,c,f,m)=>{if(c&&typeof c=="object"||typeof c=="function")for(let b of g(c))!y.call(l,b)&&b!==f&&o(l,b,{get:()=>c[b],enumerable:!(m=u(c,b))||m.enumerable});return l},v=l=>O(o({},"__esModule",{value:!0}),l),C={};T(C,{completeRefusal:()=>j,initSync:()=>vt,preflight:()=>q,start:()=>_e});function j(l,c){let f,m,b,B;try{f=P(l,A.__wbindgen_malloc,A.__wbindgen_realloc),m=W,b=x(c,A.__wbindgen_malloc),B=W}catch(Y){throw b&&(A.__externref_drop_slice(b,B),A.__wbindgen_free(b,B*4,4)),f&&A.__wbindgen_free(f,m*1,1),Y}let k=A.completeRefusal(f,m,b,B);if(k[3])throw N(k[2]);var H=fe(k[0],k[1]);return A.__wbindgen_free(k[0],k[1]*4,4),H}function q(l,c,f,m,b,B,k,H){let Y,he,Ne,We;try{Y=x(f,A.__wbindgen_malloc),he=W,Ne=P(b,A.__wbindgen_malloc,A.__wbindgen_realloc),We=W}catch(Ae){throw Ne&&A.__wbindgen_free(Ne,We*1,1),Y&&(A.__externref_drop_slice(Y,he),A.__wbindgen_free(Y,he*4,4)),Ae}let se=A.preflight(l,c,Y,he,m,Ne,We,B,I(k)?0:V(k),H);if(se[3])throw N(se[2]);var de=fe(se[0],se[1]);return A.__wbindgen_free(se[0],se[1]*4,4),de}function _e(){A.start()}function K(){return{__proto__:null,"./preflight_bg.js":{__proto__:null,__wbg_Error_208446807d0d1e30:function(c,f){return Error(G(c,f))},__wbg_Number_ff192a72a0dcdf6d:function(c){return Number(c)},__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef:function(c,f){let m=f,b=typeof m=="bigint"?m:void 0;R().setBigInt64((c>>>0)+8,I(b)?BigInt(0):b,!0),R().setInt32((c>>>0)+0,!I(b),!0)},__wbg___wbindgen_boolean_get_4f1baf9a00be3c74:function(c){let f=c,m=typeof f=="boolean"?f:void 0;return I(m)?16777215:m?1:0},__wbg___wbindgen_debug_string_f249a2a76caa9a55:function(c,f){let m=ue(f),b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg___wbindgen_in_3f58a9d3b3a7eed2:function(c,f){return c in f},__wbg___wbindgen_is_bigint_5fa10641e039d3ef:function(c){return typeof c=="bigint"},__wbg___wbindgen_is_function_741ff2bb612836f5:function(c){return typeof c=="function"},__wbg___wbindgen_is_null_c22311b1cc228e3a:function(c){return c===null},__wbg___wbindgen_is_object_8b968c3ab8e96595:function(c){let f=c;return typeof f=="object"&&f!==null},__wbg___wbindgen_is_string_fc456fee5d3317de:function(c){return typeof c=="string"},__wbg___wbindgen_is_undefined_be5b34249ff1fc15:function(c){return c===void 0},__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039:function(c,f){return c===f},__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36:function(c,f){return c==f},__wbg___wbindgen_number_get_934b640d0889af78:function(c,f){let m=f,b=typeof m=="number"?m:void 0;R().setFloat64((c>>>0)+8,I(b)?0:b,!0),R().setInt32((c>>>0)+0,!I(b),!0)},__wbg___wbindgen_string_get_7ce8eee7fd327545:function(c,f){let m=f,b=typeof m=="string"?m:void 0;var B=I(b)?0:P(b,A.__wbindgen_malloc,A.__wbindgen_realloc),k=W;R().setInt32((c>>>0)+4,k,!0),R().setInt32((c>>>0)+0,B,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(c,f){throw new Error(G(c,f))},__wbg_call_40b008ba32f73991:function(){return Be(function(c,f){return c.call(f)},arguments)},__wbg_cedar_c9ccf2ef8f93fa30:function(c,f,m,b,B){let k=e.cedar(G(f,m),G(b,B));var H=I(k)?0:P(k,A.__wbindgen_malloc,A.__wbindgen_realloc),Y=W;R().setInt32((c>>>0)+4,Y,!0),R().setInt32((c>>>0)+0,H,!0)},__wbg_charge_f00e2f1c333286b2:function(c,f){c.charge(f)},__wbg_createHash_2829fdb5e36012c4:function(){let c=e.createHash();return I(c)?0:V(c)},__wbg_digest_2b03ccf5ee9c394e:function(c,f){let m=f.digest(),b=Ie(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_digests_ffe687bbce470fdd:function(c,f){let m=f.digests,b=Ie(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_done_57e08d0be6e30c02:function(c){return c.done},__wbg_entries_7bb1459bd9b5c2b9:function(c){return Object.entries(c)},__wbg_error_757e9472f8410341:function(c,f){let m,b;try{m=c,b=f,console.error(G(c,f))}finally{A.__wbindgen_free(m,b,1)}},__wbg_get_08b66f018b81e3b7:function(c,f,m,b,B,k){let H=f.get(G(m,b),G(B,k));var Y=I(H)?0:Ie(H,A.__wbindgen_malloc),he=W;R().setInt32((c>>>0)+4,he,!0),R().setInt32((c>>>0)+0,Y,!0)},__wbg_get_635eea311fa1a291:function(){return Be(function(c,f){return Reflect.get(c,f)},arguments)},__wbg_get_d7176cfb76d71114:function(c,f){return c[f>>>0]},__wbg_get_unchecked_e6325ad374eff861:function(c,f){return c[f>>>0]},__wbg_get_with_ref_key_fc601247060b7204:function(c,f){return c[f]},__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b:function(c){let f;try{f=c instanceof ArrayBuffer}catch{f=!1}return f},__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea:function(c){let f;try{f=c instanceof Uint8Array}catch{f=!1}return f},__wbg_isArray_bcf1376d0d732d08:function(c){return Array.isArray(c)},__wbg_isSafeInteger_1a35ba4d31e71d38:function(c){return Number.isSafeInteger(c)},__wbg_iterator_e4c5e8f68ada7b58:function(){return Symbol.iterator},__wbg_joinedPaths_e2100f90097459ec:function(c,f){let m=f.joinedPaths(),b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_length_186163212ffe79c3:function(c){return c.length},__wbg_length_b03a0fabb109b1e9:function(c){return c.length},__wbg_limitMemory_db23fb93a3f2cd89:function(c,f){c.limitMemory(f)},__wbg_message_43d8c8f1d543a349:function(c){return c.message},__wbg_misuse_e1726111292c5de4:function(c,f){return e.misuse(G(c,f))},__wbg_new_13de428334042d26:function(c){return new Uint8Array(c)},__wbg_new_bb74001155cb8ca8:function(){return new Error},__wbg_next_178c1651c11432b3:function(c){return c.next},__wbg_next_af5ac6a08bb0a717:function(){return Be(function(c){return c.next()},arguments)},__wbg_origin_3f3592c936e6836f:function(c){return c.origin},__wbg_pathLengths_fd402b7693539e2c:function(c,f){let m=f.pathLengths(),b=Ke(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_prototypesetcall_13162965d1fe7aa3:function(c,f,m){Uint8Array.prototype.set.call(ne(c,f),m)},__wbg_read_a91acd5cf268ca2a:function(c,f,m){let b=f.read(m>>>0);var B=I(b)?0:Ie(b,A.__wbindgen_malloc),k=W;R().setInt32((c>>>0)+4,k,!0),R().setInt32((c>>>0)+0,B,!0)},__wbg_refuel_9cf3243bc588f147:function(){e.refuel()},__wbg_rejected_da6034fc3898e312:function(c,f){var m=fe(c,f);return A.__wbindgen_free(c,f*4,4),e.rejected(m)},__wbg_sha256_1b1a44c590bc2e30:function(c,f,m,b){return e.sha256(ne(c,f),ne(m,b))},__wbg_sizes_13ce88ac2858b93a:function(c,f){let m=f.sizes,b=E(m,A.__wbindgen_malloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_stack_575c4e0918581b9c:function(c,f){let m=f.stack,b=P(m,A.__wbindgen_malloc,A.__wbindgen_realloc),B=W;R().setInt32((c>>>0)+4,B,!0),R().setInt32((c>>>0)+0,b,!0)},__wbg_ticks_cc3a18924af99957:function(c){return c.ticks()},__wbg_update_996d0c369eca123d:function(c,f,m){c.update(ne(f,m))},__wbg_value_e0f328965e184931:function(c){return c.value},__wbg_watch_b05ecb3e83fcd725:function(c,f,m){c.watch(f===9007199254740991?void 0:f,m)},__wbindgen_generic_0000000000000001:function(c){return c},__wbindgen_generic_0000000000000002:function(c,f){return G(c,f)},__wbindgen_generic_0000000000000003:function(c){return BigInt.asUintN(64,c)},__wbindgen_init_externref_table:function(){let c=A.__wbindgen_externrefs;c.set(0,void 0),c.set(1024,void 0),c.set(1025,null),c.set(1026,!0),c.set(1027,!1)}}}}function V(l){let c=A.__externref_table_alloc();return A.__wbindgen_externrefs.set(c,l),c}function ue(l){switch(typeof l){case"number":case"boolean":case"undefined":return`${l}`;case"string":return JSON.stringify(l);case"bigint":return`${l}n`;case"symbol":return l.description!==void 0?`Symbol(${l.description})`:"Symbol";case"function":return typeof l.name=="string"&&l.name!==""?`Function(${l.name})`:"Function";case"object":{if(l===null)return"null";if(Array.isArray(l))return"["+Array.from(l,ue).join(", ")+"]";if(l instanceof Error)return`${l.name}: ${l.message}\n${l.stack}`;let c=toString.call(l),f=/\\[object ([^\\]]+)\\]/.exec(c)?.[1];if(f===void 0)return c;if(f==="Object")try{return"Object("+JSON.stringify(l)+")"}catch{return"Object"}return f}}}function fe(l,c){l=l>>>0;let f=R(),m=[];for(let b=l;b<l+4*c;b+=4)m.push(A.__wbindgen_externrefs.get(f.getUint32(b,!0)));return A.__externref_drop_slice(l,c),m}function ne(l,c){return l=l>>>0,me().subarray(l/1,l/1+c)}var J=null;function R(){return(J===null||J.buffer.detached===!0||J.buffer.detached===void 0&&J.buffer!==A.memory.buffer)&&(J=new DataView(A.memory.buffer)),J}var z=null;function Re(){return(z===null||z.byteLength===0)&&(z=new Float64Array(A.memory.buffer)),z}function G(l,c){return l=l>>>0,oe(me().subarray(l,l+c))}var we=null;function ye(){return(we===null||we.byteLength===0)&&(we=new Uint32Array(A.memory.buffer)),we}var re=null;function me(){return(re===null||re.byteLength===0)&&(re=new Uint8Array(A.memory.buffer)),re}function Be(l,c){try{return l.apply(this,c)}catch(f){let m=V(f);A.__wbindgen_exn_store(m)}}function I(l){return l==null}function Ke(l,c){let f=c(l.length*4,4)>>>0;return ye().set(l,f/4),W=l.length,f}function Ie(l,c){let f=c(l.length*1,1)>>>0;return me().set(l,f/1),W=l.length,f}function E(l,c){let f=c(l.length*8,8)>>>0;return Re().set(l,f/8),W=l.length,f}function x(l,c){let f=c(l.length*4,4)>>>0;for(let m=0;m<l.length;m++){let b=V(l[m]);R().setUint32(f+4*m,b,!0)}return W=l.length,f}function P(l,c,f){if(f===void 0){let H=ie.encode(l),Y=c(H.length,1)>>>0;return me().subarray(Y,Y+H.length).set(H),W=H.length,Y}let m=l.length,b=c(m,1)>>>0,B=me(),k=0;for(;k<m;k++){let H=l.charCodeAt(k);if(H>127)break;B[b+k]=H}if(k!==m){k!==0&&(l=l.slice(k)),b=f(b,m,m=k+l.length*3,1)>>>0;let H=me().subarray(b+k,b+m),Y=ie.encodeInto(l,H);k+=Y.written,b=f(b,m,k,1)>>>0}return W=k,b}function N(l){let c=A.__wbindgen_externrefs.get(l);return A.__externref_table_dealloc(l),c}var M=new TextDecoder("utf-8",{ignoreBOM:!0});M.decode();var Ue=2146435072,$=0;function oe(l){return $+=l.length,$>=Ue&&(M=new TextDecoder("utf-8",{ignoreBOM:!0}),M.decode(),$=l.length),M.decode(l)}var ie=new TextEncoder;"encodeInto"in ie||(ie.encodeInto=function(l,c){let f=ie.encode(l);return c.set(f),{read:l.length,written:f.length}});var W=0,Rt,It,A;function Nt(l,c){return It=l,A=l.exports,Rt=c,J=null,z=null,we=null,re=null,A.__wbindgen_start(),A}function vt(l){if(A!==void 0)return A;l!==void 0&&(Object.getPrototypeOf(l)===Object.prototype?{module:l}=l:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let c=K();l instanceof WebAssembly.Module||(l=new WebAssembly.Module(l));let f=new WebAssembly.Instance(l,c);return Nt(f,l)}return v(C)})();return t}var Jn=1e5,St=class extends Error{},Ot=class{stops=[];memoryBytes=0;#t;#e;#n=0;#o=Number.POSITIVE_INFINITY;#r=0;#i;#s=Number.POSITIVE_INFINITY;constructor(t=()=>!1){this.#t=t}beginAttempt(t){let o=this.ticks();this.#e=t,this.#n=t.memory.buffer.byteLength,this.watch(void 0,Number.POSITIVE_INFINITY),this.#a(o)}noteStop(t){return this.#i===void 0||this.#t()?!1:(this.stops.push({step:this.#i,cause:t instanceof St?"ticks":"space"}),this.memoryBytes+=Math.min(this.#c(),this.#o),this.charge(5e5),!0)}ticks(){return this.#r-(this.#e?.getFuel()??0)}charge(t){this.#r+=t}watch(t,o){this.#i=t,this.#s=o}limitMemory(t){this.#o=t}refuel(){let t=this.ticks();if(this.#t())throw new Error("the call was aborted");if(t>this.#s)throw new St;if(this.#i!==void 0&&this.#c()>this.#o)throw new RangeError("out of memory");this.#a(t)}#a(t){this.#r=t+Jn,this.#e?.setFuel(Jn)}#c(){return(this.#e?.memory.buffer.byteLength??0)-this.#n}};var Tt;function to(){let e=Dt(),o=Kn({...e,cedar:(u,g)=>{let y=Tt?.cedarAnswers;return y?.has(g)||y?.set(g,e.cedar(u,g)),y?.get(g)},refuel:()=>Tt?.meter.refuel()});return new Le(o,rt("preflight"),251658240)}var no=new Ce(to),zn=()=>xe("preflight",$n);function ro(e,t){Tt={meter:t,cedarAnswers:new Map};try{for(;;)try{return no.call((o,u)=>(t.beginAttempt(u.exports),e(o,t)))}catch(o){if(!(o instanceof pe&&t.noteStop(o.cause)))throw o}}finally{Tt=void 0}}function tn(e,t){return dt(()=>jt(()=>ro(e,new Ot(t))))}function nn(e){if(e instanceof ge)return e.report;throw e}function rn(e,t){let o=e.origin.sentBytes??e.totalBytes;t?.onProgress?.({phase:"check",bytes:o,totalBytes:o,files:e.paths.length}),t?.signal?.throwIfAborted()}var oo=(e,t)=>o=>o.validate(e,t,wt(e,t));async function Qn(e,t,o){let u=await e.catch(nn);return Q(g=>g.checkRequest(t)),"ok"in u?[JSON.stringify(u)]:(rn(u,o),lt(oo(u,t)))}var io={...$t,allow:["an array of finding ids",e=>Array.isArray(e)&&e.every(t=>typeof t=="string")],active:["an artifact in any form, or null",e=>typeof e=="object"],database:["a Uint8Array",Ee],sourceMaps:Te};function so(e){let t=new Map(Ye(e));for(let[o,u]of t)ce(`options.sourceMaps[${JSON.stringify(o)}]`,u,Ve);return{get(o){let u=t.get(o);return u===void 0?void 0:Me(u)}}}function Zn(e,t){let{allow:o=[],active:u,database:g,sourceMaps:y={},...T}=Xe(e,io),O=ot(T),v={...t??T,onProgress:void 0};return{...O,allow:[...o],sourceMaps:so(y),active:u&&Yn(Zt(u,ke({}),"deep",v,"options.active")),database:g}}async function er(e,t,o){let[u,g]=await Promise.all([e.catch(nn),t.active,zn()]);if(Q(O=>O.checkRequest(t)),"ok"in u)return tn(O=>O.completeRefusal(JSON.stringify(u),t.allow));rn(u,o);let y=await lt(O=>O.handover(u,t,wt(u,t))),T=qn(g,t);return o?.signal?.throwIfAborted(),tn((O,v)=>O.preflight(u,t,t.allow,t.sourceMaps,y,T,t.database,v),o?.isAborted)}var ao=256*1024;function xt(e,t=!1){let[o="",u=""]=e;return u.length<=ao?{report:{parts:e},isThrown:t}:{report:{parts:[o],longManifest:new TextEncoder().encode(u)},isThrown:t}}function tr(e){return e instanceof ge?xt(Tn(e.report),!0):e instanceof TypeError?{misuse:e.message}:{failure:ft(e)}}var nr=e=>"report"in e&&e.report.longManifest?[e.report.longManifest.buffer]:[];function rr({spans:e,bytes:t,...o}){let u=e.map(g=>g&&t.subarray(...g));return Object.assign(new be(o.paths,o.sizes,u,o.origin),o)}var co={validate:async({options:e},t)=>xt(await Qn(Promise.resolve(t),ot(e))),async preflight({options:e,abortFlag:t,active:o,database:u},g,y){let T={...Zn(e),active:y??o,database:u},O=()=>Atomics.load(t,0)!==0;return xt(await er(Promise.resolve(g),T,{isAborted:O}))},diff:async({options:e},t,o)=>({result:await Hn(o?Vt(o):null,Vt(t),e)})};async function _o(e){for(let[u,g]of e.modules)On(u,g);let[t,o]=e.inputs.map(rr).reverse();return co[e.operation](e,t,o)}function fo(){if(process.platform==="linux")try{(0,$e.setPriority)(Math.max((0,$e.getPriority)(),$e.constants.priority.PRIORITY_BELOW_NORMAL))}catch{}}fo();on.parentPort?.on("message",async e=>{let t=await _o(e).catch(tr);on.parentPort?.postMessage(t,nr(t))});\n', { eval: true, execArgv: [], env: {} });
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
    this.#worker.on("exit", (code) => die(`exit code ${code}`));
    this.ended = new Promise((resolve) => this.#worker.once("exit", resolve));
    this.started = Promise.race([this.ended, new Promise((resolve) => this.#worker.once("online", resolve))]);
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
      (resolve) => {
        this.#onAnswer = resolve;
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
export {
  QueueFullError,
  createPool
};
