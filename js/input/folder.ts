import { aString, check, type Expectation, textOrBytes } from "../arguments.ts";
import { isBlob } from "./blob.ts";

const CONTENT: Expectation = ["a Blob, a string or a Uint8Array", (value) => isBlob(value) || textOrBytes[1](value)];
const PAIRS: Expectation = [
  "an iterable of [path, content] pairs",
  (value) => typeof value === "object" && value !== null && Symbol.iterator in value,
];

/**
 * A folder that was picked or dropped in a browser. Unlike a file map it has a name, to which a hash-named folder is
 * held, and its files are not read unless it is within the size caps.
 */
export class Folder {
  readonly name: string;
  /** By path, relative to the folder. */
  readonly files: ReadonlyMap<string, Blob | Uint8Array | string>;

  constructor(name: string, files: Iterable<readonly [string, Blob | Uint8Array | string]>) {
    check("name", name, aString);
    check("files", files, PAIRS);
    this.name = name;
    this.files = new Map(files);
    for (const [path, content] of this.files) {
      check("each path in files", path, aString);
      check(`files[${JSON.stringify(path)}]`, content, CONTENT);
    }
  }
}
