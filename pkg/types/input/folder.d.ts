/**
 * A folder that was picked or dropped in a browser. Unlike a file map it has a name, to which a hash-named folder is
 * held, and its files are not read unless it is within the size caps.
 */
export declare class Folder {
    readonly name: string;
    /** By path, relative to the folder. */
    readonly files: ReadonlyMap<string, Blob | Uint8Array | string>;
    constructor(name: string, files: Iterable<readonly [string, Blob | Uint8Array | string]>);
}
