import type { Loader, OnListed, PreviewSource } from "./source.ts";

/** A copy that the caller cannot change. */
export function ownSource(source: PreviewSource): PreviewSource {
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

interface Attempt<Source> {
  source: Promise<Source>;
  /** Absent once the loader has ended. */
  loading?: AbortController | undefined;
}

/**
 * A source from the moment it is given. Its loader runs when the source is first needed, and what it gives outlives any
 * one check. An attempt that was interrupted, or whose failure has been reported, is dropped, and the loader runs again.
 */
export class Upload<Source extends PreviewSource | null> {
  /** What is known of it so far, for a screen that has no report to show. */
  name = "";
  kind: "folder" | "tarball" = "folder";
  readonly #load: (signal: AbortSignal) => Promise<Source>;
  #attempt: Attempt<Source> | undefined;

  constructor(given: Source | Loader<Source>, own: (source: Source) => Source, onListed: OnListed) {
    if (typeof given === "function") {
      this.#load = async (signal) => {
        const source = await given(signal, (files, name = this.name) => {
          this.name = name;
          if (!signal.aborted) onListed(files);
        });
        return this.#noted(own(source));
      };
    } else {
      const source = this.#noted(own(given));
      this.#load = async () => source;
    }
  }

  /** `signal` is that of the step that waits, and leaves the loader running. */
  async take(signal: AbortSignal): Promise<Source> {
    signal.throwIfAborted();
    this.#attempt ??= this.#start();
    try {
      return await this.#attempt.source;
    } catch (error) {
      if (!signal.aborted) this.forget();
      throw error;
    }
  }

  interrupt(): void {
    if (this.#attempt?.loading) this.forget();
  }

  forget(): void {
    const loading = this.#attempt?.loading;
    this.#attempt = undefined;
    loading?.abort();
  }

  #noted(source: Source): Source {
    this.name = source?.name ?? "";
    this.kind = source && "tarball" in source ? "tarball" : "folder";
    return source;
  }

  #start(): Attempt<Source> {
    const loading = new AbortController();
    const attempt: Attempt<Source> = { source: this.#load(loading.signal), loading };
    const end = () => {
      attempt.loading = undefined;
    };
    attempt.source.then(end, end);
    return attempt;
  }
}
