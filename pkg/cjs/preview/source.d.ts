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
export type Loader<Source> = (signal: AbortSignal, onListed: (files: number) => void) => Promise<Source>;
/** A source that may take a while to list or to fetch. It is called again after it was cancelled or has failed. */
export type SourceLoader = Loader<PreviewSource>;
/** Fetches the active deployment, or gives null if the app has none yet. */
export type ActiveLoader = Loader<PreviewSource | null>;
