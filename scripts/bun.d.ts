interface ImportMeta {
  /** Whether Bun was started with this file. */
  readonly main: boolean;
}
