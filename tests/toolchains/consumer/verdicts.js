import { badPolicy, doomed, valid } from "./artifacts.js";

/** What a consumer prints or hands to the test. */
export async function verdicts(validate) {
  return { valid: brief(await validate(valid)), badPolicy: brief(await validate(badPolicy)) };
}

export async function preflights(preflight) {
  return { ...(await verdicts(preflight)), doomed: (await preflight(doomed)).violations.map(({ rule }) => rule) };
}

export function brief({ ok, hash, code, violations }) {
  const place = ({ rule, id, path, line, column }) => `${rule} ${id} ${path}:${line}:${column}`;
  return { ok, hash, code, violations: violations.map(place) };
}
