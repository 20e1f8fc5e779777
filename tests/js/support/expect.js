// Assertions on the package's two kinds of error.

import assert from "node:assert/strict";
import nodeTest from "node:test";
import { RejectedError } from "@renox/artifact";
import { findings } from "./fixture.js";

/** With room for a busy machine, since Bun allows a test five seconds by default. */
export const test = (name, body) => nodeTest(name, { timeout: 300_000 }, body);

export async function thrownBy(work) {
  try {
    await work();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

/** The findings of the `RejectedError` that `work` throws. */
export async function rejection(work) {
  const error = await thrownBy(work);
  assert.ok(error instanceof RejectedError, error);
  return findings(error.report);
}

export async function misuse(work, message) {
  const error = await thrownBy(work);
  assert.deepEqual([error.name, error.message], ["TypeError", message]);
}
