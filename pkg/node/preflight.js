import {
  preflightSource,
  toPreflightRequest
} from "./shared-HPJTIX3L.js";
import {
  read
} from "./shared-M2FY7GAY.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
