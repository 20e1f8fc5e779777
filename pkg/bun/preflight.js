import {
  preflightSource,
  toPreflightRequest
} from "./shared-P6JOV4LT.js";
import {
  read
} from "./shared-QY7YQEZI.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
