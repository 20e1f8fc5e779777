// The part of Bun's SQLite that the benchmark uses. Bun's own types are not a dependency.

declare module "bun:sqlite" {
  export class Database implements Disposable {
    constructor(path: ":memory:");
    run(sql: string): unknown;
    [Symbol.dispose](): void;
  }
}
