import {
  preflightSource,
  toPreflightRequest
} from "./shared-4J3SAURN.js";
import {
  read
} from "./shared-HZIMMDY6.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
