// Hands the package to a test's `page.evaluate`.

import * as artifact from "@renox/artifact";
import * as artifacts from "./artifacts.js";
import { brief, verdicts } from "./verdicts.js";

const failureOf = async (run) => {
  try {
    await run();
    return "no failure";
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
};

globalThis.exposed = { ...artifact, ...artifacts, brief, verdicts, failureOf };
