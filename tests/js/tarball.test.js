import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { createReadStream, writeFileSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import { dirname } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createRouter, diff, Folder, open, pack, rejectionResponse, unpack, validate } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { scratch, shell } from "./support/disk.js";
import { misuse, rejection, test, thrownBy } from "./support/expect.js";
import { artifact, findings, hashOf, manifest, withPolicy } from "./support/fixture.js";
import { hold, watched } from "./support/streams.js";

const folderOf = scratch();
const LONG = `public/${"d".repeat(70)}/${"f".repeat(72)}`;
const files = withPolicy("resource.dayz < 30", { [LONG]: "long", "public/é日本😀.txt": "", "public/.env": "x" });
const GIT = "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false -c core.autocrlf=false";

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test("each of some thousands of files keeps its own name and bytes", async () => {
  const many = new Map(Array.from({ length: 2500 }, (_, index) => [`é/${index}`, Uint8Array.of(index, index >> 8)]));
  assert.deepEqual(await unpack(pack(many)), many);
});

for (const command of [
  "tar --format=gnu -cf - .",
  "tar --format=ustar -czf - *",
  "tar --format=pax -czf - .",
  "tar -C .. -cf - dist",
  "bsdtar -czf - .",
  "bsdtar --format=pax -cf - *",
  `export GIT_DIR=../git GIT_WORK_TREE=.; git init -q; ${GIT} add -fA; ${GIT} commit -qm all; git archive HEAD`,
  "tar -cf ../a.tar .; head -c 3000 ../a.tar | gzip; tail -c +3001 ../a.tar | gzip; head -c 999 /dev/zero",
]) {
  test(`every form of input gets the folder's report: ${command}`, async () => {
    const folder = folderOf(files);
    const [expected, bytes, path] = [await validatePath(folder), shell(command, folder), `${folder}.upload`];
    assert.equal(findings(expected).length, 2);
    writeFileSync(path, bytes);
    for (const input of [
      bytes,
      new Uint8Array(bytes).buffer,
      new Blob([bytes]),
      new File([bytes], "upload"),
      new Response(bytes).body,
      new Response(bytes),
      new Request("http://127.0.0.1/", { method: "POST", body: bytes }),
      createReadStream(path),
      Readable.toWeb(createReadStream(path)),
      ...[1, 511, 512, 513].map((size) => inChunks(bytes, size)),
    ]) {
      assert.deepEqual(await validate(input), expected);
    }
    assert.deepEqual(await validatePath(path), expected);
  });
}

test("a Blob is told by its shape, as those of jsdom and happy-dom have no stream or no tag", async () => {
  const shaped = (content) => {
    const blob = new Blob([content]);
    return { size: blob.size, slice: () => blob.slice(), arrayBuffer: () => blob.arrayBuffer() };
  };
  const blobs = Object.entries(files).map(([path, text]) => [path, shaped(text)]);
  for (const input of [shaped(pack(files)), new Folder("dist", blobs)])
    assert.deepEqual(await validate(input), await validate(files));
});

test("a wrapper folder that is named by a hash is held to it", async () => {
  const wrapped = (name) => shell(`tar -cf - ${name}`, dirname(folderOf(artifact(), name)));
  assert.deepEqual(findings(await validate(wrapped(hashOf(artifact())))), []);
  assert.deepEqual(findings(await validate(wrapped("0".repeat(64)))), ["V2 hash-mismatch"]);
  assert.deepEqual(await rejection(() => unpack(wrapped("0".repeat(64)))), ["V2 hash-mismatch"]);
});

test("what real tools write and the rules refuse", async () => {
  const after = async (script) => findings(await validate(shell(script, folderOf(artifact()))));
  assert.deepEqual(await after("ln -s ping.js code/a; tar -cf - ."), ["T1 tar-entry-type code/a"]);
  assert.deepEqual(await after("bsdtar --format=zip -cf - ."), ["T1 not-a-tarball tarball"]);
  assert.deepEqual(await after("tar --hard-dereference -cf - . public.json"), ["T7 tar-duplicate-path public.json"]);
  assert.deepEqual(await after("truncate -s 21M code/a; tar -cf - code/a"), ["T5 tar-file-too-large code/a"]);
  assert.deepEqual(await after("truncate -s 9M code/a; tar -czf - code/a"), ["T6 gzip-ratio code/a"]);
  assert.deepEqual(await after("touch ._manifest.json; tar -cf - ."), [
    "V1 unexpected-top-level ._manifest.json",
    "warning H1 dot-file ._manifest.json",
  ]);
});

test("a tgz that is cut at any byte is T1", async () => {
  const bytes = pack(artifact(), { gzip: true });
  for (let length = 0; length < bytes.length; length++) {
    const { violations, hash } = await validate(bytes.subarray(0, length));
    assert.deepEqual([violations.map(({ rule }) => rule), hash], [["T1"], null], `at ${length}`);
  }
});

test("the first violation ends the reading and cancels the source", async () => {
  const header = shell("truncate -s 21M a; tar -cf ../a.tar a; head -c 512 ../a.tar", folderOf());
  const [stream, log] = watched([header, new Uint8Array(512)]);
  assert.deepEqual(findings(await validate(stream)), ["T5 tar-file-too-large a"]);
  assert.deepEqual([log.pulls, log.cancels.map(({ name }) => name)], [1, ["RejectedError"]]);

  const nodeStream = new PassThrough();
  nodeStream.write(header);
  assert.deepEqual([(await validate(nodeStream)).ok, nodeStream.destroyed], [false, true]);

  const steps = [];
  async function* generate() {
    try {
      yield header;
      steps.push("resumed");
    } finally {
      steps.push("closed");
    }
  }
  await validate(generate());
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual(steps, ["closed"]);
});

test("a stalled stream ends at the signal or at the timeout, and is cancelled", async () => {
  const start = pack(artifact()).subarray(0, 700);
  const [aborted, abortLog] = watched([start]);
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort("enough"));
  assert.equal(await thrownBy(() => validate(aborted, { signal: controller.signal, onProgress })), "enough");
  assert.deepEqual(abortLog.cancels, ["enough"]);

  const [late, lateLog] = watched([start]);
  assert.deepEqual(findings(await validate(late, { timeoutMs: 20 })), ["T8 tar-timeout tarball"]);
  assert.equal(lateLog.cancels.length, 1);
  const nodeStream = new PassThrough();
  assert.deepEqual(await rejection(() => unpack(nodeStream, { timeoutMs: 20 })), ["T8 tar-timeout tarball"]);
  assert.equal(nodeStream.destroyed, true);
  for (const timeoutMs of [2 ** 31, Number.POSITIVE_INFINITY]) {
    assert.equal((await validate(inChunks(pack(artifact()), 99), { timeoutMs })).ok, true);
  }
});

test("a stream that never yields to timers still times out", async () => {
  async function* nothing() {
    for (;;) yield new Uint8Array();
  }
  assert.deepEqual(findings(await validate(nothing(), { timeoutMs: 20 })), ["T8 tar-timeout tarball"]);
});

test("T8 counts a sender that trickles, and not the time that the thread spends on others", async () => {
  const bytes = pack(artifact());
  async function* pausing(size, ms) {
    for await (const chunk of inChunks(bytes, size)) yield await sleep(ms, chunk);
  }
  assert.deepEqual(findings(await validate(pausing(1, 1), { timeoutMs: 100 })), ["T8 tar-timeout tarball"]);

  const onProgress = ({ phase }) => phase === "read" && setTimeout(hold, 0, 400);
  assert.deepEqual(findings(await validate(pausing(bytes.length / 4, 5), { timeoutMs: 1000, onProgress })), []);
});

test("a request without a body is T1, but a body that is spent or an error page is no verdict", async () => {
  assert.deepEqual(findings(await validate(new Request("http://127.0.0.1/"))), findings(await validate(Buffer.of())));
  const spent = new Response(pack(artifact()));
  await spent.arrayBuffer();
  await misuse(() => validate(spent), "the body of input has already been read");
  const { message } = await thrownBy(() => diff(new Response("busy", { status: 503 }), artifact()));
  assert.equal(message, "active is a response with status 503");
});

test("a failure of the stream or of a callback is the caller's own error, never a verdict", async () => {
  const failure = new Error("connection reset");
  const failing = new ReadableStream({ pull: (controller) => controller.error(failure) });
  assert.equal(await thrownBy(() => validate(failing)), failure);
  const [stream, log] = watched([pack(artifact())]);
  const onProgress = () => {
    throw failure;
  };
  assert.deepEqual([await thrownBy(() => validate(stream, { onProgress })), log.cancels], [failure, [failure]]);
  await misuse(() => validate(Readable.from(["text"])), 'each chunk of the stream must be a Uint8Array, not "text"');
});

test("diff lets go of the new side once the active one is refused", async () => {
  const [stream, log] = watched([]);
  assert.deepEqual(await rejection(() => diff(Buffer.from("hello"), stream)), ["T1 not-a-tarball tarball"]);
  await new Promise((resolve) => setTimeout(resolve));
  assert.equal(log.cancels.length, 1);
});

test("progress counts the bytes as sent and the finished files", async () => {
  const bytes = pack({ "code/a": "a", "code/b": "b" });
  const progressOf = async (input) => {
    const seen = [];
    await validate(input, { onProgress: (progress) => seen.push(progress) });
    return seen;
  };
  const checking = { phase: "check", bytes: 3072, totalBytes: 3072, files: 2 };
  assert.deepEqual(await progressOf(inChunks(bytes, 1024)), [
    { phase: "read", bytes: 1024, files: 1 },
    { phase: "read", bytes: 2048, files: 2 },
    { phase: "read", bytes: 3072, files: 2 },
    checking,
  ]);
  assert.deepEqual(await progressOf(new Blob([bytes])), [{ ...checking, phase: "read" }, checking]);
  const both = [];
  await diff(pack(artifact()), pack(artifact()), { onProgress: (progress) => both.push(progress) });
  const total = 2 * pack(artifact()).length;
  assert.deepEqual(both.at(-1), { phase: "read", bytes: total, totalBytes: total, files: 18 });
});

test("an upload past 100 MiB as sent is too large, and elsewhere a warning", async () => {
  const bytes = pack(artifact());
  async function* padded(length) {
    yield bytes;
    yield new Uint8Array(length - bytes.length);
  }
  const upload = { stage: "upload", expectedHash: hashOf(artifact()), tier: "free", timeoutMs: 300_000 };
  assert.deepEqual(findings(await validate(padded(100 << 20), upload)), []);
  assert.equal((await validate(padded((100 << 20) + 1), upload)).code, "RENOX_BODY_TOO_LARGE");
  assert.deepEqual(await rejection(() => open(padded((100 << 20) + 1), { stage: "upload" })), [
    "T2 body-too-large tarball",
  ]);
  assert.equal((await validate(await open(padded((100 << 20) + 1)), upload)).code, "RENOX_BODY_TOO_LARGE");
  assert.deepEqual(findings(await validate(padded((100 << 20) + 1))), ["warning T2 upload-too-large"]);
});

test("unpack gives every file, and validates when it is given a rule's option", async () => {
  const tarball = gzipSync(shell("tar -C .. -cf - dist", folderOf(files)));
  const expected = new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
  assert.deepEqual(await unpack(inChunks(tarball, 100), { timeoutMs: 300_000 }), expected);
  assert.deepEqual(await unpack(tarball, { deep: false }), expected);
  assert.deepEqual(await rejection(() => unpack(tarball, { tier: "free" })), findings(await validate(files)));
});

test("a node:http server can answer an upload that it refused, or that stalled", async () => {
  const server = createServer(async (request, response) => {
    const report = await validate(request, request.url === "/stalls" ? { timeoutMs: 50 } : {});
    response.writeHead(rejectionResponse(report, { requestId: "r1" }).status).end(report.violations[0].rule);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const send = async (path, start) => {
    const request = httpRequest({ host: "127.0.0.1", port: server.address().port, method: "POST", path });
    request.write(start);
    const [response] = await once(request, "response");
    const [rule] = await once(response, "data");
    request.destroy();
    return [response.statusCode, String(rule)];
  };
  try {
    assert.deepEqual(await send("/", "not a tarball".repeat(100)), [422, "T1"]);
    assert.deepEqual(await send("/stalls", pack(artifact()).subarray(0, 512)), [422, "T8"]);
  } finally {
    server.close();
  }
});

test("uploads that claim more than wasm's 4 GiB together disturb nothing", async () => {
  const header = pack({ "templates/a": new Uint8Array(20 << 20) }).subarray(0, 512);
  const [router, gate, arrivals] = [createRouter(manifest()), new EventEmitter().setMaxListeners(0), []];
  const claims = Array.from({ length: 220 }, () => {
    const [id, ending] = [String(arrivals.length), once(gate, "end")];
    arrivals.push(once(gate, id));
    async function* claim() {
      yield header;
      gate.emit(id);
      await ending;
    }
    return validate(claim());
  });
  await Promise.race([Promise.all(arrivals), ...claims]);
  assert.equal((await validate(pack(artifact()))).ok, true);
  gate.emit("end");
  assert.deepEqual(new Set((await Promise.all(claims)).map(({ violations }) => violations[0].rule)), new Set(["T1"]));
  assert.equal(router.match("GET", "/ping").status, 200);
});
