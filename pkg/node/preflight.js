import {
  preflightSource,
  toPreflightRequest
} from "./shared-JZTVBKKF.js";
import {
  read
} from "./shared-BDC52QMF.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
