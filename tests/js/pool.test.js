import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { constants, getPriority } from "node:os";
import { Readable } from "node:stream";
import { after } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { diff, EngineError, Folder, open, pack, RejectedError, unpack, validate } from "@renox/artifact";
import { createPool, QueueFullError } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { ROOT } from "./support/disk.js";
import { misuse, rejection, test, thrownBy } from "./support/expect.js";
import { artifact, edited, findings, POLICY, withModule, withPolicy } from "./support/fixture.js";
import { running } from "./support/running.js";
import { hold, watched } from "./support/streams.js";

const OWN_PRIORITY = getPriority();

const pools = [];
after(() => Promise.all(pools.map((pool) => pool.close())));

function newPool(options) {
  pools.push(createPool({ threads: 1, ...options }));
  return pools.at(-1);
}

const pool = newPool({ threads: 2 });
const files = withPolicy("resource.dayz < 30", { "public/.env": "x" });

const FORMS = {
  map: (files) => files,
  bytes: (files) => pack(files, { gzip: true }),
  blob: (files) => new Blob([pack(files)]),
  response: (files) => new Response(pack(files)),
  stream: (files) => Readable.from([pack(files)]),
  folder: (files) => new Folder("dist", Object.entries(files)),
  opened: (files) => open(files),
};

/** Withholds the next job from its thread, which then looks busy until it is ended. Gives that thread. */
function holdNextJob() {
  const { postMessage } = Worker.prototype;
  return new Promise((resolve) => {
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      resolve(this);
    };
  });
}

const exitOf = (worker) => new Promise((resolve) => worker.once("exit", resolve));

test("every form of input gives what it gives outside the pool", async () => {
  const next = edited((manifest) => manifest.permissions.secrets.push("MAIL_KEY"));
  const [report, changes] = [await validate(files), await diff(artifact(), next)];
  const rehearsal = await preflight(files);
  assert.notDeepEqual(rehearsal, report);
  assert.deepEqual([report.ok, changes.changes.length > 0], [false, true]);
  for (const form of Object.values(FORMS)) {
    assert.deepEqual(await pool.validate(await form(files)), report);
    assert.deepEqual(await pool.preflight(await form(files)), rehearsal);
    assert.deepEqual(await pool.preflight(await pool.open(await form(files))), rehearsal);
    assert.deepEqual(await pool.diff(await form(artifact()), await form(next)), changes);
  }
  const refused = Buffer.from("hello");
  assert.deepEqual(await pool.validate(refused), await validate(refused));
  assert.deepEqual(await pool.preflight(refused), await preflight(refused));
});

test("every option reaches the rules, as it was when the call was made", async () => {
  const { files, lock, tree } = withModule();
  const bytes = { lock: Buffer.from(lock.replace("1.0.0", "2.0.0")), tree: Buffer.from(`${tree["module.toml"]}\n`) };
  const moduleTrees = new Map([["fines", { "module.toml": bytes.tree }]]);
  const options = { stage: "upload", expectedHash: "", tier: "free", app: "shop", lock: bytes.lock, moduleTrees };
  const expected = await validate(files, options);
  assert.deepEqual(
    expected.violations.map(({ rule }) => rule),
    ["V2", "V3", "V17", "V17"],
  );
  const pending = pool.validate(files, options);
  for (const changed of Object.values(bytes)) changed.fill(0);
  assert.deepEqual(await pending, expected);
  assert.equal((await pool.validate(withPolicy("resource.dayz"), { deep: false })).ok, true);

  const later = running({}, (manifest) => (manifest.authz = { user_attrs: ["is_librarian"] }));
  assert.deepEqual(
    await pool.diff(later, later, { contract: "latest" }),
    await diff(later, later, { contract: "latest" }),
  );
  assert.equal((await pool.preflight(later, { contract: "latest" })).ok, true);
  assert.equal((await pool.preflight(later)).ok, false);
  await misuse(
    () => pool.preflight(later, { allow: ["nope"] }),
    (await thrownBy(() => preflight(later, { allow: ["nope"] }))).message,
  );
});

test("errors keep their class and their fields", async () => {
  const invalid = edited((manifest) => manifest.routes.push(manifest.routes[0]));
  const error = await thrownBy(() => pool.diff(artifact(), invalid));
  assert.ok(error instanceof RejectedError);
  assert.deepEqual(error.report, (await thrownBy(() => diff(artifact(), invalid))).report);
  assert.deepEqual(await rejection(() => pool.open(Buffer.from("hello"))), ["T1 not-a-tarball tarball"]);
  for (const args of [[1], [files, null], [files, { nope: 1 }], [files, { stage: "load" }]]) {
    await misuse(() => pool.validate(...args), (await thrownBy(() => validate(...args))).message);
  }
  await misuse(() => createPool({ threads: 0 }), "options.threads must be a whole number from 1 to 1024, not 0");
  const failure = new Error("connection reset");
  const failing = new ReadableStream({ pull: (controller) => controller.error(failure) });
  assert.equal(await thrownBy(() => pool.validate(failing)), failure);
});

test("a long manifest is parsed only when it is read, and is then the same as outside the pool", async () => {
  const long = (manifest) => (manifest.$comment = "é😀".repeat(100_000));
  const files = running({}, long);
  const invalid = running({}, (manifest) => long(manifest) && manifest.routes.push(manifest.routes[0]));
  const refusalBy = async (compare) => (await thrownBy(() => compare(files, invalid))).report;
  for (const [report, expected] of [
    [await pool.validate(files), await validate(files)],
    [Object.freeze(await pool.preflight(files)), await preflight(files)],
    [await refusalBy(pool.diff), await refusalBy(diff)],
  ]) {
    assert.equal(Object.getOwnPropertyDescriptor(report, "manifest").value, undefined);
    assert.equal(report.manifest.$comment.length, 300_000);
    assert.equal(report.manifest, report.manifest);
    assert.deepEqual(structuredClone(report), expected);
    assert.equal(JSON.stringify(report), JSON.stringify(expected));
  }
  assert.equal(Object.assign(await pool.validate(files), { manifest: null }).manifest, null);
  assert.ok(Object.getOwnPropertyDescriptor(await pool.validate(running()), "manifest").value);
});

test("a thread has the stack for what the limits allow", async () => {
  for (const deep of [`${"(".repeat(30)}true${")".repeat(30)}`, `${"resource.days == 1 || ".repeat(100)}true`])
    assert.deepEqual(findings(await pool.validate(withPolicy(deep))), []);
  assert.deepEqual(findings(await pool.validate(withPolicy("(".repeat(9999)))), [`V24 policy-limit ${POLICY}`]);
});

test("one read gives the report and the files", async () => {
  const files = artifact({ "public/a.bin": "no rule reads this" });
  const opened = await pool.open(new Response(pack(files)), { stage: "upload", keepFiles: true });
  assert.deepEqual(
    [await pool.validate(opened), await pool.preflight(opened)],
    [await validate(files), await preflight(files)],
  );
  assert.deepEqual(await unpack(opened), await unpack(pack(files)));
});

test("a refused artifact is still not unpacked from a folder that is named by another hash", async () => {
  const wrapped = Object.entries(running()).map(([path, bytes]) => [`${"0".repeat(64)}/${path}`, bytes]);
  const opened = await pool.open(pack(new Map(wrapped)), { keepFiles: true });
  const refusal = findings(await pool.validate(opened));
  assert.match(String(refusal), /^V2 hash-mismatch/);
  assert.deepEqual(await rejection(() => unpack(opened)), refusal);
});

test("a stream is pulled only as it is read, and no further than its first violation", async () => {
  const [stream, log] = watched([Buffer.alloc(512, "a"), Buffer.alloc(512)]);
  assert.deepEqual(findings(await pool.validate(stream)), ["T1 not-a-tarball tarball"]);
  assert.deepEqual([log.pulls, log.cancels.length], [1, 1]);
});

test("the event loop runs between the steps of a reading, once they have taken their turn", async () => {
  const seen = [];
  let [turn, isReading] = [0, true];
  const onProgress = () => {
    seen.push(turn);
    hold(10);
  };
  const reading = pool.open(pack(artifact({ "public/a": "a".repeat(80_000) })), { onProgress });
  reading.finally(() => (isReading = false));
  for (; isReading; turn++) await setImmediate();
  assert.ok(seen.length > 8 && new Set(seen).size === seen.length, String(seen));
});

test("a stalled sender holds no thread, and ends at T8, at its signal or at the deadline", async () => {
  const [single, controller] = [newPool(), new AbortController()];
  const stalled = () => watched([pack(artifact()).subarray(0, 700)]);
  const [stream, log] = stalled();
  const aborted = thrownBy(() => single.validate(stream, { signal: controller.signal }));
  assert.equal((await single.validate(pack(artifact()))).ok, true);
  controller.abort("enough");
  assert.deepEqual([await aborted, log.cancels], ["enough", ["enough"]]);
  assert.deepEqual(findings(await single.validate(stalled()[0], { timeoutMs: 20 })), ["T8 tar-timeout tarball"]);
  const { name, message } = await thrownBy(() => newPool({ deadlineMs: 20 }).validate(stalled()[0]));
  assert.deepEqual([name, message], ["TimeoutError", "The call was stopped after its deadlineMs of 20."]);
});

test("a signal ends the thread of a running call, and only takes a waiting one from the queue", async () => {
  const [single, started, waiting] = [newPool(), new AbortController(), new AbortController()];
  const held = holdNextJob();
  const first = thrownBy(() => single.validate(files, { signal: started.signal }));
  const exit = exitOf(await held);
  const second = thrownBy(() => single.validate(files, { signal: waiting.signal }));
  const third = single.validate(artifact());
  await pool.validate(files);
  waiting.abort("second");
  assert.equal(await second, "second");
  started.abort("first");
  assert.deepEqual([await first, (await third).ok], ["first", true]);
  await exit;
  assert.equal(await thrownBy(() => single.validate(files, { signal: started.signal })), "first");
});

test("timeoutMs stops rules that run for longer, but does not count the queue", async () => {
  const single = newPool();
  const held = holdNextJob();
  const first = thrownBy(() => single.validate(files, { timeoutMs: 3000 }));
  const exit = exitOf(await held);
  const second = single.validate(pack(artifact()), { timeoutMs: 2500 });
  assert.equal((await first).message, "The call was stopped after its timeoutMs of 3000.");
  await exit;
  assert.equal((await second).ok, true);
});

test("a thread that dies fails its own call, and is replaced", async () => {
  const double = newPool({ threads: 2 });
  const held = holdNextJob();
  const doomed = thrownBy(() => double.validate(files));
  const worker = await held;
  const others = Promise.all([1, 2, 3].map(() => double.validate(artifact())));
  await worker.terminate();
  assert.ok((await doomed) instanceof EngineError);
  assert.deepEqual((await others).map(findings), [[], [], []]);
});

test("a full queue refuses a call before it reads anything, and close waits for the accepted ones", async () => {
  const small = newPool({ maxQueue: 1 });
  const accepted = [small.validate(artifact()), small.validate(artifact())];
  const response = new Response(pack(artifact()));
  assert.ok((await thrownBy(() => small.validate(response))) instanceof QueueFullError);
  await accepted[0];
  accepted.push(small.validate(response));
  await small.close();
  assert.deepEqual((await Promise.all(accepted)).map(findings), [[], [], []]);
  await misuse(() => small.validate(files), "this pool has been closed");
});

test("a pool keeps the process alive while it works, and no longer", () => {
  const script = `const pool = require("@renox/artifact/pool").createPool({ deadlineMs: 1e6 });
    pool.validate({}).then(() => pool.validate({})).then(({ ok }) => console.log(String(ok)));`;
  const printed = execFileSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8", timeout: 120_000 });
  assert.equal(printed, "false\n");
});

test("on Linux a thread gives way to its caller, whose own priority stays", async () => {
  if (process.platform !== "linux") return;
  await pool.validate(files);
  const priorities = readdirSync("/proc/self/task").map((thread) => getPriority(Number(thread)));
  assert.ok(Math.max(...priorities) >= constants.priority.PRIORITY_BELOW_NORMAL);
  assert.equal(getPriority(), OWN_PRIORITY);
});

test("what Node preloads for the server does not run in a thread", () => {
  const script = `import("@renox/artifact/pool").then(({ createPool }) => createPool().validate({})).then(({ ok }) => console.log(ok))`;
  const preload = "./tests/js/support/processes/preload.cjs";
  const output = (flags, NODE_OPTIONS) =>
    execFileSync("node", [...flags, "-e", script], {
      cwd: ROOT,
      env: { ...process.env, NODE_OPTIONS },
      encoding: "utf8",
    });
  assert.equal(output([], `-r ${preload}`), "main\nfalse\n");
  assert.equal(output(["-r", preload], ""), "main\nfalse\n");
});
