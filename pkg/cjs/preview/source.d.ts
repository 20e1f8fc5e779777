export type FolderFile = readonly [path: string, contents: Blob | Uint8Array];
/** A folder: its own name, and each file by its path inside it. */
export interface FolderSource {
    name: string;
    files: Iterable<FolderFile>;
}
/** A tar archive, plain or gzipped. */
export interface TarballSource {
    name: string;
    tarball: Blob;
}
export type PreviewSource = FolderSource | TarballSource;
/** A source that may take a while to list or to fetch. */
export type SourceLoader = (signal: AbortSignal, onListed: (files: number) => void) => Promise<PreviewSource>;
export declare function fromPickedFolder(picked: readonly File[]): FolderSource;
export declare function fromFile(file: File): TarballSource;
/** Call this while the drop event runs: the browser empties `transfer` afterwards. */
export declare function fromDrop(transfer: DataTransfer): PreviewSource | SourceLoader | undefined;
