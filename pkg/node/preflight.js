import {
  preflightSource,
  toPreflightRequest
} from "./shared-XC75F5DD.js";
import {
  read
} from "./shared-MGZ7PPVE.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
