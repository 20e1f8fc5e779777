import {
  preflightSource,
  toPreflightRequest
} from "./shared-PPZ346EC.js";
import {
  read
} from "./shared-N7CFGROV.js";

// js/preflight.ts
async function preflight(input, options) {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
export {
  preflight
};
