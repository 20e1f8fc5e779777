import {
  preflightSource,
  toPreflightRequest
} from "./shared-MGJV6X7D.js";
import {
  read
} from "./shared-MSAQEU7K.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
