// "@renox/artifact/node": artifacts on disk.

export { openPath, type PathOptions, readFiles, validatePath } from "./node/paths.ts";
