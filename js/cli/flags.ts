// The flags that several commands have.

import { TIERS } from "../arguments.ts";
import { REPORT_FORMATS } from "../format/report.ts";
import { CONTRACTS } from "../generated/names.ts";
import type { Flag } from "./command.ts";

export const STDIN = "-";

export const formatFlag = (...others: string[]): Flag => ({
  value: ["text", "json", ...others],
  help: "the output's format (default: text)",
});

export const CONTRACT_FLAG: Flag = {
  value: CONTRACTS,
  help: `the version of the artifact contract (default: ${CONTRACTS[0]})`,
};
export const TIER_FLAG: Flag = { value: TIERS, help: "the tenant's tier" };
export const NO_DEEP_FLAG: Flag = { help: "do not read the code or run Cedar" };

export const UNSEALED_FLAGS: Record<string, Flag> = {
  unsealed: { help: "take a build folder as seal would leave it, and write nothing" },
  "record-exports": { help: "with --unsealed: as seal --record-exports would leave it", needs: "unsealed" },
};

/** What `check`, `preflight` and `seal` can all be told. */
export const VERDICT_FLAGS: Record<string, Flag> = {
  format: formatFlag(...REPORT_FORMATS.filter((format) => format !== "text")),
  "deny-warnings": { help: "exit 1 for warnings too" },
  contract: CONTRACT_FLAG,
  tier: { ...TIER_FLAG, help: "hold limits to this tier (V10)" },
  app: { value: "<name>", help: "the app that the artifact must be for (V3)" },
  lock: { value: "<file>", help: "renox.lock, which the module entries must match (V17)" },
  module: { value: "<name>=<dir>", repeats: true, help: "a module's source tree (V17, V20); may be repeated" },
  "no-deep": NO_DEEP_FLAG,
};
