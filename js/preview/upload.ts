import type { PreviewSource, SourceLoader } from "./source.ts";

function settled(source: PreviewSource): PreviewSource {
  const name = source?.name;
  if (typeof name === "string" && "tarball" in source && source.tarball instanceof Blob) {
    return { name, tarball: source.tarball };
  }
  // An array, since an iterator can be neither sent to a worker nor read again.
  if (typeof name === "string" && "files" in source) return { name, files: Array.from(source.files) };
  throw new TypeError(
    "the source must be { name, tarball } with a Blob, or { name, files } with [path, contents] pairs",
  );
}

/** A source from the moment it is given. Its listing outlives any one check, since the options may change meanwhile. */
export class Upload {
  readonly source: Promise<PreviewSource>;
  readonly #listing = new AbortController();

  constructor(given: PreviewSource | SourceLoader, onListed: (files: number) => void) {
    const { signal } = this.#listing;
    this.source =
      typeof given === "function"
        ? given(signal, (files) => signal.aborted || onListed(files)).then(settled)
        : Promise.resolve(settled(given));
    // The check that awaits the source reports a failure; an upload that was discarded first has none.
    this.source.catch(() => {});
  }

  discard(): void {
    this.#listing.abort();
  }
}
