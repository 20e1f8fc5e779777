import {
  preflightSource,
  toPreflightRequest
} from "./shared-RWO4TLX2.js";
import {
  read
} from "./shared-3VIE5HF2.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
