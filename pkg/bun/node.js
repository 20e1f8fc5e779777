import {
  DOCUMENT_KINDS,
  Pace,
  READ_OPTIONS,
  VALIDATE_OPTIONS,
  call,
  callJson,
  check,
  checkOptions,
  keepFor,
  load,
  oneOf,
  openWith,
  readChunks,
  readListing,
  reportOf,
  toRequest,
  toValidateRequest,
  validateDocument,
  validateSource
} from "./shared-QY7YQEZI.js";

// js/node/paths.ts
import { basename as basename3 } from "node:path";

// js/node/document.ts
import { readFileSync } from "node:fs";
import { basename } from "node:path";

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
function readDocument({ given, size }, kind) {
  call((api) => api.admitDocument(kind, size));
  return naming(given, () => readFileSync(given));
}
function validateDocumentFile(target, chosen, options) {
  const name = basename(target.given);
  const named = chosen ?? callJson((api) => api.kindFromName(name));
  const bytes = readDocument(target, named ?? (name === "manifest.json" ? "manifest" : "route-table"));
  return validateDocument(named ?? callJson((api) => api.kindFromContent(bytes)), bytes, options);
}

// js/node/target.ts
import { closeSync as closeSync2, openSync as openSync2, readSync as readSync2, realpathSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

// js/node/walk.ts
import { closeSync, constants, fstatSync, lstatSync, opendirSync, openSync, readSync } from "node:fs";
import { basename as basename2, join, resolve } from "node:path";
function statsIfAny(path) {
  try {
    return lstatSync(path);
  } catch {
    return void 0;
  }
}
function* entriesOf(folder) {
  const directory = naming(folder, () => opendirSync(folder));
  const next = () => naming(folder, () => directory.readSync()?.name);
  const doubtful = /* @__PURE__ */ new Set();
  try {
    for (let name = next(); name !== void 0; name = next()) {
      const path = `${folder}/${name}`;
      if (name.includes("\uFFFD")) {
        yield { name, stats: doubtful.has(name) ? void 0 : statsIfAny(path) };
        doubtful.add(name);
      } else {
        yield { name, stats: lstatSync(path) };
      }
    }
  } finally {
    directory.closeSync();
  }
}
function findRoot(folder) {
  const files = [];
  const folders = [];
  for (const { name, stats } of entriesOf(folder)) {
    (stats?.isDirectory() ? folders : files).push(name);
    call((api) => api.admitWalk(files.length, folders.length));
  }
  return join(folder, call((api) => api.soleBuild(files, folders)) ?? "");
}
function readListed(file, listed) {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const opened = fstatSync(descriptor);
    const isSame = opened.isFile() && opened.ino === listed.ino && opened.size === listed.size;
    const bytes = new Uint8Array(listed.size);
    for (let length = 0; isSame; ) {
      if (length === bytes.length) return bytes;
      const read = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    }
    throw new Error(`${file} changed while it was read`);
  } finally {
    closeSync(descriptor);
  }
}
function markSharedFiles(root, linked, origin) {
  const stats = linked.map((path) => lstatSync(`${root}/${path}`, { bigint: true }));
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
  const { files, origin } = { files: [], origin: { folderName: basename2(root), irregular: [] } };
  const linked = [];
  const pace = new Pace(options, void 0);
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const { name, stats } of entriesOf(resolve(root, prefix))) {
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
  const given = typeof path === "string" ? path : fileURLToPath(path);
  const stats = statSync(given);
  await load("engine");
  if (stats.isDirectory()) return { given, root: findRoot(realpathSync.native(given)), size: 0 };
  if (!stats.isFile()) throw new Error(`${given} is neither a folder nor a regular file`);
  return { given, size: stats.size };
}
async function readTarballFile({ given, size }, request, keep, options) {
  const descriptor = openSync2(given, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  const next = async () => {
    const length = naming(given, () => readSync2(descriptor, buffer));
    return length === 0 ? void 0 : buffer.subarray(0, length);
  };
  try {
    return await readChunks({ totalBytes: size, next, cancel() {
    } }, request, keep, options);
  } finally {
    closeSync2(descriptor);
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
    const name = basename3(target.root ?? "");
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
export {
  openPath,
  readFiles,
  validatePath
};
