// The only part of the preview that runs the engine.

import { EngineError, init } from "../../index.ts";
import { messageOf, UNSERVED } from "../format.ts";
import {
  type Call,
  type Failure,
  type FromWorker,
  type Over,
  type Role,
  type ToWorker,
  UnreadableError,
} from "../protocol.ts";
import { check, compare, packForUpload, runPreflight } from "./calls.ts";
import { Held, type OnProgress } from "./held.ts";
import { match } from "./match.ts";

const PROGRESS_INTERVAL_MS = 50;

const held: Partial<Record<Role, Held>> = {};

function holding(role: Role): Held {
  const slot = held[role];
  if (!slot) throw new Error(`the worker was given no ${role} artifact`);
  return slot;
}

function activeOf(over: Over): Held | null | undefined {
  if (over === "unknown") return undefined;
  return over === "active" ? holding("active") : null;
}

async function perform(call: Call, onProgress: OnProgress): Promise<unknown> {
  const next = holding("next");
  await init();
  switch (call.name) {
    case "check":
      return check(next, call.options, onProgress);
    case "preflight":
      return runPreflight(activeOf(call.over), next, call.options, onProgress);
    case "compare":
      return compare(activeOf(call.over) ?? null, next, call.options, onProgress);
    case "match":
      return match(await next.read(onProgress), call.options, call.method, call.url);
    case "pack":
      return packForUpload(next, onProgress);
  }
}

function send(message: FromWorker): void {
  postMessage(message);
}

/** An artifact of 10,000 files reports far more often than a page can draw. */
function throttled(ticket: number): OnProgress {
  let due = 0;
  return (progress) => {
    if (progress.phase === "read" && performance.now() < due) return;
    due = performance.now() + PROGRESS_INTERVAL_MS;
    send({ ticket, progress });
  };
}

/**
 * When a wasm file does not load, the package's error says to call `init`. Nobody can do that here, so give the cause
 * instead.
 */
function failureOf(error: unknown): Failure {
  if (error instanceof UnreadableError) return { unreadable: error.role };
  const cause = error instanceof EngineError && error.message.includes("init(") ? error.cause : undefined;
  if (!(cause instanceof Error)) return { failure: messageOf(error) };
  return { failure: cause.cause instanceof TypeError ? `${cause.message}: ${UNSERVED}` : cause.message };
}

async function answer(ticket: number, call: Call): Promise<void> {
  try {
    send({ ticket, answer: await perform(call, throttled(ticket)) });
  } catch (error) {
    send({ ticket, ...failureOf(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("call" in data) answer(data.ticket, data.call);
  else if ("source" in data) held[data.role] = new Held(data.role, data.source);
  else {
    const { source } = holding(data.role);
    if ("files" in source) source.files.push(...data.files);
  }
});
