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
/** Tells the progress bar how many files have been found so far, and in what. */
export type OnListed = (files: number, name?: string) => void;
export type Loader<Source> = (signal: AbortSignal, onListed: OnListed) => Promise<Source>;
/** A source that may take a while to list or to fetch. It is called again after it was cancelled or has failed. */
export type SourceLoader = Loader<PreviewSource>;
/** Fetches the active deployment, or gives null if the app has none yet. It is called for each comparison. */
export type ActiveLoader = Loader<PreviewSource | null>;
