import {
  preflightSource,
  toPreflightRequest
} from "./shared-ZKOGY64D.js";
import {
  read
} from "./shared-4XOSZETJ.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
