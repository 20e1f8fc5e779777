// The verdicts on the consumer's artifacts, with hashes that do not come from the package.

import { createHash } from "node:crypto";
import { badPolicy, POLICY, plain, valid } from "../consumer/artifacts.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function hashOf(files) {
  const paths = Object.keys(files).sort();
  return sha256(paths.map((path) => `${sha256(files[path])}  ${path}\n`).join(""));
}

const accepted = (files) => ({ ok: true, hash: hashOf(files), code: null, violations: [] });

export const PLAIN = accepted(plain);

export const VERDICTS = {
  valid: accepted(valid),
  badPolicy: {
    ok: false,
    hash: hashOf(badPolicy),
    code: "RENOX_POLICY_INVALID",
    violations: [`V24 policy-invalid ${POLICY}:2:8`],
  },
};

export const PREFLIGHTS = { ...VERDICTS, doomed: ["P1", "P3", "P4"] };

export const IN_PAGE = { validate: VERDICTS, preflight: PREFLIGHTS, preview: VERDICTS };

export const IN_WORKER = { validateSync: VERDICTS, validate: VERDICTS, preflight: PREFLIGHTS };

export const ON_SERVER = {
  validateSync: VERDICTS,
  validate: VERDICTS,
  validatePath: VERDICTS.badPolicy,
  opened: VERDICTS.valid,
  isRejectedError: true,
  preflight: PREFLIGHTS,
  pool: PREFLIGHTS,
  isPoolRejectedError: true,
  attributes: ["tier", "app", "contract", "preflight"],
  schema: "https://json-schema.org/draft/2020-12/schema",
};
