import {
  preflightSource,
  toPreflightRequest
} from "./shared-EQBKGZ6W.js";
import {
  read
} from "./shared-774BVAUN.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
