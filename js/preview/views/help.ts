// The engine words its help for the command. A page has no flags, and cannot allow a finding.

import type { Finding } from "../../index.ts";

const REWORDINGS: [ofCommand: RegExp, ofPage: string][] = [
  [/(, and| or check with) --unsealed.*/, ", then choose the sealed folder"],
  [/; --active would confine/, "; a comparison with the active deployment would confine"],
  [/; to deploy it unchecked, allow ".*/, ""],
  [/^if it is no secret, allow ".*"; (?=if it is one)/, "if it is no secret, this warning stops nothing; "],
  [/; if it is no secret, allow ".*/, ""],
  [/^`renox-artifact pack` writes no entries for folders/, "this page sends no entries for folders, but tar would"],
];

export function helpOf({ help }: Finding): string | undefined {
  return help && REWORDINGS.reduce((text, [ofCommand, ofPage]) => text.replace(ofCommand, ofPage), help);
}
