import {
  EngineError,
  Folder,
  READ_OPTIONS,
  RejectedError,
  aBoolean,
  aCount,
  aString,
  aTier,
  admit,
  call,
  callAsync,
  callJson,
  check,
  checkOptions,
  fromFiles,
  isRecord,
  isTarball,
  load,
  misuse,
  oneOf,
  open,
  orNull,
  read,
  resident,
  setSource,
  toBytes,
  toJsonBytes,
  toRequest,
  unwrap,
  validate,
  validateDocument,
  validateSource,
  validateSync
} from "./core.js";

// js/catalogue.ts
var RESPONSE_OPTIONS = {
  requestId: aString,
  accept: orNull(aString),
  displayName: orNull(aString),
  routeKind: oneOf("page", "function", "mcp"),
  jsonRpcId: orNull(["a string or a number", (value) => typeof value === "string" || Number.isFinite(value)]),
  retryAfter: aCount,
  wwwAuthenticate: aString,
  status: aCount,
  details: [
    "an array of objects with a reason",
    (value) => Array.isArray(value) && value.every((detail) => typeof detail?.reason === "string")
  ]
};
function checkWithId(options, known) {
  check("options.requestId", checkOptions(options, known).requestId, aString);
  return options;
}
var toResponse = ({ status, headers, body }) => new Response(body, { status, headers });
function ruleNames() {
  return callJson((api) => api.ruleNames());
}
function errorCodes() {
  return callJson((api) => api.errorCodes());
}
function errorInfo(code) {
  check("code", code, aString);
  const json = call((api) => api.errorInfo(code));
  return json === void 0 ? void 0 : JSON.parse(json);
}
function explain(ruleOrCode) {
  check("ruleOrCode", ruleOrCode, aString);
  const json = call((api) => api.explainRule(ruleOrCode));
  return json === void 0 ? errorInfo(ruleOrCode.toUpperCase()) : JSON.parse(json);
}
function errorResponse(code, options) {
  check("code", code, aString);
  checkWithId(options, RESPONSE_OPTIONS);
  return toResponse(callJson((api) => api.errorResponse(code, options)));
}
function notFoundResponse(options) {
  const { requestId, accept } = checkWithId(options, { requestId: aString, accept: orNull(aString) });
  return toResponse(callJson((api) => api.notFoundResponse(requestId, accept)));
}
function rejectionResponse(report, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  check("report", report, [
    "a report with violations",
    () => typeof report?.code === "string" && Array.isArray(report.violations)
  ]);
  return toResponse(callJson((api) => api.rejectionResponse(String(report.code), report.violations, requestId)));
}
function errorPage(manifest, failure, options) {
  const { requestId } = checkWithId(options, { requestId: aString });
  check("manifest", manifest, ["a parsed manifest", isRecord]);
  check("failure", failure, ["{ error }, { collateral } or { noRoute }", isRecord]);
  const { templates = {} } = manifest;
  const app = {
    hasErrorTemplate: Object.hasOwn(templates, "pages/_error"),
    hasNotFoundTemplate: Object.hasOwn(templates, "pages/_404"),
    hasTemplates: Object.keys(templates).length > 0
  };
  const page = callJson(
    (api) => api.errorPage(app, failure, requestId)
  );
  return { ...page, fallback: toResponse(page.fallback) };
}

// js/init.ts
var WASM = [
  "a URL, a Response, bytes or a WebAssembly.Module",
  (value) => typeof value === "string" || ArrayBuffer.isView(value) || [URL, Response, Promise, ArrayBuffer, WebAssembly.Module].some((type) => value instanceof type)
];
async function init(options) {
  const { cedar, wasm, cedarWasm } = checkOptions(options, { cedar: aBoolean, wasm: WASM, cedarWasm: WASM });
  setSource("engine", wasm);
  setSource("cedar", cedarWasm);
  await Promise.all([load("engine"), cedar && load("cedar")]);
}

// js/review.ts
function readShallow(input, options, name) {
  return read(input, toRequest({ deep: false }), "shallow", options, name);
}
async function inspect(input, options) {
  const { tier = "paid" } = checkOptions(options, { tier: aTier, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, tier));
}
async function diff(active, next, options) {
  checkOptions(options, READ_OPTIONS);
  const [before, after] = await Promise.all([
    readShallow(active, options, "active"),
    readShallow(next, options, "next")
  ]);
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
function createRouter(manifest) {
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  const { ask, free } = hold((api) => new api.Router(bytes));
  const isParsed = typeof manifest === "object" && !ArrayBuffer.isView(manifest);
  const routes = [...(isParsed ? manifest : JSON.parse(new TextDecoder().decode(bytes))).routes];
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
function createHostTable(json) {
  const bytes = toJsonBytes("route-table", json, "json");
  const { ask, free } = hold((api) => new api.HostTable(bytes));
  return {
    resolve(host, sni = null) {
      check("host", host, aString);
      check("sni", sni, orNull(aString));
      return ask((table) => table.resolve(host, sni));
    },
    free
  };
}
function effectiveSettings(manifest, options) {
  const given = checkOptions(options, { tier: aTier, nonce: aString, tls: aBoolean });
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  return callJson(
    (api) => api.effectiveSettings(bytes, { tier: given.tier ?? "paid", nonce: given.nonce, tls: given.tls ?? true })
  );
}

// js/transport.ts
function contentHash(files) {
  const source = unwrap(files) ?? fromFiles(files).hashAll();
  return call((api) => api.contentHash(source));
}
function seal(files, options) {
  const request = toRequest(options);
  const source = admit(fromFiles(files)).hashAll();
  const [indexes, hash, report] = callJson(
    (api) => api.seal(source, request)
  );
  const sealed = source.toMap();
  for (const [path, text] of indexes) {
    if (text === null) sealed.delete(path);
    else sealed.set(path, toBytes(text));
  }
  return { hash, files: sealed, report };
}
function pack(files, options) {
  const { gzip = false } = checkOptions(options, { gzip: aBoolean });
  const source = fromFiles(files);
  return call((api) => api.pack(source, gzip));
}
async function unpack(tarball, options) {
  const request = toRequest(options);
  if (!isTarball(tarball)) throw misuse("tarball", "bytes, a Blob or a stream", tarball);
  const reading = read(tarball, request, "all", options);
  if (Object.entries(options ?? {}).some(([name, value]) => value !== void 0 && !(name in READ_OPTIONS))) {
    const report = await validateSource(reading, request, options);
    if (!report.ok) throw new RejectedError(report);
  }
  const source = await reading;
  call((api) => api.requireNamedHash(source));
  return source.toMap();
}
export {
  EngineError,
  Folder,
  RejectedError,
  cedarSchema,
  contentHash,
  createHostTable,
  createPublicIndex,
  createRouter,
  diff,
  effectiveSettings,
  errorCodes,
  errorInfo,
  errorPage,
  errorResponse,
  explain,
  init,
  inspect,
  listing,
  notFoundResponse,
  open,
  pack,
  rejectionResponse,
  ruleNames,
  seal,
  unpack,
  validate,
  validateDocument,
  validateSync
};
