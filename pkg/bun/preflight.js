import {
  preflightSource,
  toPreflightRequest
} from "./shared-3EA53PDJ.js";
import {
  read
} from "./shared-RJJULL5J.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
