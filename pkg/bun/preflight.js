import {
  preflightSource,
  toPreflightRequest
} from "./shared-6FV7BAVH.js";
import {
  read
} from "./shared-MUKEUPSH.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
