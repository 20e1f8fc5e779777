export type Glue = typeof import("./engine-exports.js");
export function createGlue(host: object): Glue;
