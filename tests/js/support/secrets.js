// A made-up secret of each kind, put together here so that no scanner takes this file for a leak.

import assert from "node:assert/strict";

export const HIDDEN = "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8Pd5Gf0Sa";
export const KEY = `sk_${"live"}_${HIDDEN}`;
export const PEM_HEADER = `-----BEGIN ${"PRIVATE"} KEY-----`;
export const WEBHOOK = `https://hooks.${"slack"}.com/services/T0AB12CD/B0AB12CD/${HIDDEN}`;

/** Each holds the start of `HIDDEN`, in some letter case. */
export const KEYS = [
  `${PEM_HEADER}\n${HIDDEN}\n-----END PRIVATE KEY-----`,
  `AKIA${HIDDEN.slice(0, 16).toUpperCase()}`,
  `ghp_${HIDDEN}1234`,
  `github_pat_${HIDDEN}_${HIDDEN}`,
  KEY,
  `xoxb-${HIDDEN}`,
  WEBHOOK,
  `AIza${HIDDEN}123`,
  `eyJhbGciOiJub25lIn0.${HIDDEN}.`,
];

/** Not even three characters in a row, in any letter case. None of them can be part of a hash, which is hex. */
export function assertHidden(output, label) {
  const text = (typeof output === "string" ? output : JSON.stringify(output)).toLowerCase();
  for (let at = 0; at + 3 <= HIDDEN.length; at++) {
    const found = text.indexOf(HIDDEN.slice(at, at + 3).toLowerCase());
    assert.equal(found, -1, `${label}: ${text.slice(Math.max(0, found - 200), found + 100)}`);
  }
}
