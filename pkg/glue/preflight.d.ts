export type Glue = typeof import("./preflight-exports.js");
export function createGlue(host: object): Glue;
