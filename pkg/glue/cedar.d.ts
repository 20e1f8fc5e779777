export type Glue = typeof import("./cedar-exports.js");
export function createGlue(host: object): Glue;
