// What a check is, and how its outcome is printed.

import type { Finding } from "@renox/artifact";

export interface Check {
  /** What holds when the check passes. */
  label: string;
  /** Gives what is wrong, a line each. A check that throws has failed. */
  problems(): string[] | Promise<string[]>;
}

const MAX_DETAILS = 10;

/** Spells out the characters that a terminal would act on: controls, line breaks and changes of direction. */
export function asText(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function describe({ rule, path, field, reason }: Finding): string {
  return [rule, path, field, reason].filter(Boolean).join(": ");
}

/** A check whose failure is known without running anything. */
export function failure(label: string, problem: string): Check {
  return { label, problems: () => [problem] };
}

/** Runs the checks in order, prints a line for each and the totals, and tells whether all passed. */
export async function run(checks: Iterable<Check>): Promise<boolean> {
  let passed = 0;
  let failed = 0;
  for (const check of checks) {
    const problems = await Promise.resolve()
      .then(() => check.problems())
      .catch((error: unknown) => [messageOf(error)]);
    if (problems.length === 0) passed++;
    else failed++;
    console.log(`${problems.length === 0 ? "ok  " : "FAIL"} ${asText(check.label)}`);
    for (const problem of problems.slice(0, MAX_DETAILS)) console.log(`     ${asText(problem)}`);
    if (problems.length > MAX_DETAILS) console.log(`     and ${problems.length - MAX_DETAILS} more`);
  }
  console.log(`${passed} passed, ${failed} failed`);
  return failed === 0;
}
