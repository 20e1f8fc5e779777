export { openPath, type PathOptions, readFiles, validatePath } from "./node/paths.js";
