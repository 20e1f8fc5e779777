// Hands the package to a test's `page.evaluate`.

import * as artifact from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import * as artifacts from "./artifacts.js";
import { brief, preflights, verdicts } from "./verdicts.js";

const failureOf = async (run) => {
  try {
    await run();
    return "no failure";
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
};

globalThis.exposed = { ...artifact, ...artifacts, preflight, brief, preflights, verdicts, failureOf };
