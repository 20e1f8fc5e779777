import {
  preflightSource,
  toPreflightRequest
} from "./shared-QSY2DU3G.js";
import {
  read
} from "./shared-53ZJFUMI.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
