import {
  preflightSource,
  toPreflightRequest
} from "./shared-HMSMA6LW.js";
import {
  read
} from "./shared-QQ62JIIE.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
