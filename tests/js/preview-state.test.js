// The preview's state, with no browser: random histories against a model of when an artifact may be deployed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { importSource } from "./support/import-source.js";
import { seededRandom } from "./support/json-mutations.js";

const { Session, dueSteps, isDeployable, unfinishedSteps, verdictOf } = await importSource(
  "js/preview/session.ts",
  "js/preview/state.ts",
);

/** A source's name says what the engine will find, as in `blocking 7`. */
const kindOf = (source) => source.name.split(" ")[0];
const sourceOf = (name) => (name.startsWith("none") ? null : { name, files: [] });

function truthAbout({ call, sources: { next, active } }, hash = next.name) {
  const isValid = kindOf(next) !== "invalid" && call.options?.tier !== "free";
  const violations = kindOf(next) === "refused" ? [{ when: "upload" }] : [];
  if (call.name === "check") return { report: { ok: isValid, hash, violations: [] }, summary: null };
  if (call.name === "preflight") return { report: { ok: isValid && violations.length === 0, hash, violations } };
  if (call.name === "pack") return { hash, tarball: next.name };
  if (active && kindOf(active) === "invalid") return { hash, rejected: { violations: [] } };
  return {
    hash,
    diff: { active: active && { hash: active.name }, blocking: active !== null && kindOf(active) === "blocking" },
  };
}

/** A session whose engine and loaders end when they are told to, even after they were aborted. */
function rig(onEvent = () => {}) {
  const [waiting, events] = [[], []];
  const wait = (job) => new Promise((resolve, reject) => waiting.push({ ...job, resolve, reject }));
  const engine = {
    async call(call, sources, { signal } = {}) {
      signal?.throwIfAborted();
      return wait({ call, sources, signal });
    },
    stop() {},
  };
  const emit = (type, detail) => {
    events.push([type, detail]);
    onEvent(type, detail);
  };
  const session = new Session(engine, { options: {}, runsPreflight: true }, { show() {}, advance() {}, emit });
  const succeed = (job) => job.resolve(job.call ? truthAbout(job) : sourceOf(job.name));
  session.attach();
  return {
    session,
    waiting,
    events,
    succeed,
    loader: (name) => (signal) => wait({ name, signal }),
    async finish() {
      for (await turn(); waiting.length > 0; await turn()) succeed(waiting.shift());
    },
  };
}

/** What was last asked for, and which passes the engine has given for exactly that. */
class Model {
  artifact;
  active;
  tier;
  runsPreflight = true;
  isAttached = true;
  passes = new Set();

  get #needs() {
    const need = (step, active = "") => `${step} ${this.artifact} ${this.tier} ${active}`;
    const against = this.active?.name.startsWith("none") ? "none" : this.active?.name;
    return [
      need("check"),
      this.runsPreflight && need("preflight", against),
      against && need("compare", against),
    ].filter(Boolean);
  }

  saw({ call, sources: { next, active } }, { report, diff }) {
    const against = { active: active?.name, nothing: "none" }[call.over] ?? "";
    if (report?.ok || diff?.blocking === false)
      this.passes.add(`${call.name} ${next.name} ${call.options.tier} ${against}`);
  }

  get isProven() {
    return this.isAttached && this.#needs.every((need) => this.passes.has(need));
  }

  /** Whether it would pass if nothing were cancelled and nothing failed. */
  get isSound() {
    const passing = this.runsPreflight ? /^good/ : /^(good|refused)/;
    return passing.test(this.artifact) && this.tier !== "free" && !/^(blocking|invalid)/.test(this.active?.name);
  }
}

async function runHistory(seed, reached) {
  const { below, pick } = seededRandom(seed);
  const model = new Model();
  let [heard, serial] = [false, 0];
  const { session, waiting, loader, succeed } = rig((type, detail) => {
    if (type === "renox-deployable") {
      assert.deepEqual([detail.deployable, isDeployable(session.state)], [!heard, !heard]);
      heard = detail.deployable;
    }
    // A listener may call back.
    if (isListenerActing && below(12) === 0) pick(requests)();
  });
  let isListenerActing = true;
  const given = (name) => (name.startsWith("none") || below(2) ? loader(name) : sourceOf(name));

  function compareWith(givenBy, kinds) {
    const kind = pick(kinds);
    const name = kind && `${kind} ${serial++}`;
    if (givenBy === "host" || model.active?.givenBy !== "host") {
      model.active = name ? { name, givenBy } : undefined;
      for (const pass of model.passes) if (!pass.startsWith("check")) model.passes.delete(pass);
    }
    session.compareWith(name && given(name), givenBy);
  }
  function load() {
    model.artifact = `${pick(["good", "good", "good", "refused", "invalid"])} ${serial++}`;
    session.load(given(model.artifact));
  }
  function setAttached(isAttached) {
    model.isAttached = isAttached;
    session[isAttached ? "attach" : "detach"]();
  }
  const requests = [
    load,
    load,
    () => compareWith("host", ["fine", "fine", "none", "blocking", "invalid", null]),
    () => compareWith("user", ["fine", "blocking", null]),
    () => {
      Object.assign(model, { tier: pick([undefined, "paid", "paid", "free"]), runsPreflight: below(4) > 0 });
      model.passes.clear();
      session.configure({ options: { tier: model.tier }, runsPreflight: model.runsPreflight });
    },
    () => {
      model.artifact = undefined;
      session.clear();
    },
    () => session.cancel(),
    () => session.retry(),
    () => setAttached(below(3) > 0),
  ];
  function end(job, fails) {
    if (fails) return job.reject(new Error("cut"));
    if (job.call && !job.signal.aborted) model.saw(job, truthAbout(job));
    succeed(job);
  }
  function assertSafe() {
    const { state } = session;
    assert.equal(heard, isDeployable(state), "each change is told");
    assert.equal(state.active?.givenBy, model.active?.givenBy, "the active deployment is the last that counted");
    assert.ok(!heard || model.isProven, "deployable without every pass");
    reached.add(verdictOf(state));
  }

  for (let step = 0; step < 60; step++) {
    if (waiting.length > 0 && below(4) > 0) end(waiting.splice(below(waiting.length), 1)[0], below(8) === 0);
    else pick(requests)();
    assertSafe();
    if (below(4) === 0) continue;
    await turn();
    assertSafe();
    const isWorking = waiting.some(({ signal }) => !signal.aborted);
    assert.ok(isWorking || dueSteps(session.state).length === 0, "a step is due, and nothing runs");
    if (!isWorking && model.isAttached && model.isSound) {
      assert.ok(heard || unfinishedSteps(session.state).length > 0, "off, with no reason and no Retry");
    }
  }

  // However it went, Retry leads to the truth. A failed download can surface late, once for each source.
  isListenerActing = false;
  setAttached(true);
  for (let round = 0; round < 4; round++) {
    session.retry();
    for (await turn(); waiting.length > 0; await turn()) end(waiting.shift(), false);
  }
  assertSafe();
  assert.equal(heard, model.isSound);
}

test("deployable follows the model through random picks, cancels, failures and settings", async () => {
  const reached = new Set();
  for (let seed = 0; seed < 500; seed++) {
    await runHistory(seed, reached).catch((error) => assert.fail(`seed ${seed}: ${error.message}`));
  }
  assert.deepEqual([...reached].sort(), [
    "blocked",
    "nothing",
    "passed",
    "pending",
    "rejected",
    "unfinished",
    "upload",
  ]);
});

test("the events come in order, and a first deployment has no renox-diff", async () => {
  for (const [active, diff] of [
    ["fine", ["renox-diff"]],
    ["none", []],
  ]) {
    const { session, events, loader, finish } = rig();
    session.compareWith(loader(active), "host");
    session.load(sourceOf("good"));
    await finish();
    session.clear();
    assert.deepEqual(
      events.map(([type]) => type),
      ["renox-report", ...diff, "renox-deployable", "renox-reset", "renox-deployable"],
    );
  }
});

test("the active deployment is fetched again for each artifact", async () => {
  const { session, finish } = rig();
  const answers = ["invalid", "fine", "blocking"];
  session.compareWith(async () => sourceOf(answers.shift()), "host");
  const verdicts = [];
  for (const name of ["good 1", "good 2", "good 3"]) {
    session.load(sourceOf(name));
    await finish();
    verdicts.push(verdictOf(session.state));
  }
  assert.deepEqual(verdicts, ["unfinished", "passed", "blocked"]);
});

test("files that change between two steps fail the check", async () => {
  for (const changedAt of ["preflight", "compare", "pack"]) {
    const { session, waiting, succeed } = rig();
    session.compareWith(sourceOf("fine"), "host");
    session.load(sourceOf("good"));
    let packing;
    for (await turn(); !session.state.check?.error; await turn()) {
      if (waiting.length === 0) packing = assert.rejects(session.pack(), /files changed/);
      const job = waiting.shift();
      if (job.call.name === changedAt) job.resolve(truthAbout(job, "another hash"));
      else succeed(job);
    }
    await packing;
    assert.deepEqual([changedAt, verdictOf(session.state)], [changedAt, "unfinished"]);
    assert.match(session.state.check.error.message, /files changed/);
  }
});

test("only what is deployable, and stays so, is packed", async () => {
  const { session, finish } = rig();
  session.load(sourceOf("good 1"));
  await assert.rejects(session.pack(), { name: "InvalidStateError" });
  await finish();
  const overtaken = assert.rejects(session.pack(), { name: "AbortError" });
  session.load(sourceOf("good 2"));
  await Promise.all([overtaken, finish()]);
  const [packed] = await Promise.all([session.pack(), finish()]);
  assert.deepEqual(packed, { hash: "good 2", tarball: "good 2", activeHash: null });
  session.compareWith(sourceOf("fine"), "host");
  await finish();
  assert.equal((await Promise.all([session.pack(), finish()]))[0].activeHash, "fine");
});
