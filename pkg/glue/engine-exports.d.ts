/* tslint:disable */
/* eslint-disable */

export class HostTable {
    free(): void;
    [Symbol.dispose](): void;
    constructor(json: Uint8Array | number[]);
    resolve(host: string, sni?: string | null): string;
}

export class PublicIndex {
    free(): void;
    [Symbol.dispose](): void;
    lookup(method: string, url: string): string;
    constructor(json: Uint8Array | number[]);
}

export class Router {
    free(): void;
    [Symbol.dispose](): void;
    decide(method: string, url: string): string;
    fragment(page: string, hx_request?: string | null, hx_target?: string | null): string;
    constructor(manifest: Uint8Array | number[], request: any);
}

export class TarStream {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The sizes and origin as JSON, the digests, then the paths as lists in JSON, still to be decoded.
     */
    finish(): any[];
    constructor(request: any, keep: any);
    /**
     * Reads a chunk and gives, for each file that it completed, the bytes if they are kept. They leave at once
     * because wasm memory never shrinks.
     */
    push(chunk: Uint8Array | number[]): any[];
}

/**
 * Refuses a tree that no worker would have loaded, and so cannot be the active deployment.
 */
export function acceptActive(source: object, request: any): void;

export function admit(source: object, files: number, bytes: number): void;

/**
 * Refuses a document by its size, before it is read or copied.
 */
export function admitDocument(kind: any, size: number): void;

export function admitWalk(files: number, folders: number): void;

export function cedarSchema(source: object, request: any): string;

/**
 * Refuses options that do not fit together, and gives the stage's own timeout in milliseconds.
 */
export function checkRequest(request: any): number | undefined;

export function contentHash(source: object): string;

export function diff(active: object, next: object, request: any): string;

export function diffFirst(next: object, request: any): string;

export function effectiveSettings(manifest: Uint8Array | number[], request: any, circumstances: any): string;

export function errorCodes(): string;

export function errorInfo(name: string): string | undefined;

export function errorPage(template_ids: string[], failure: any, request_id: string): string;

export function errorResponse(name: string, options: any): string;

/**
 * The contract's verdict, for preflight.wasm to complete.
 */
export function handover(source: object, request: any, is_unsealed: boolean): string;

export function inspect(source: object, request: any): string;

export function isEnterable(path: string): boolean;

export function isHashName(name: string): boolean;

export function kindFromContent(json: Uint8Array | number[]): string;

export function kindFromName(name: string): string;

export function listRoutes(manifest: Uint8Array | number[], request: any): string;

export function listing(source: object): string;

export function masked(json: string): string;

export function notFoundResponse(request_id: string, accept?: string | null): string;

export function pack(source: object, gzip: boolean): Uint8Array;

/**
 * Exact, for looking up files. That of `inspect` is masked.
 */
export function publicIndex(source: object, request: any): string;

export function rejectionResponse(name: string, violations: any, request_id: string): string;

export function requireNamedHash(source: object): void;

/**
 * For each file, whether its bytes are to be kept.
 */
export function retained(source: object, keep: any): Uint8Array;

/**
 * The indexes, then the report's parts.
 */
export function seal(source: object, request: any): string[];

export function sharedFiles(identities: string[], links: Uint32Array | number[]): Uint8Array;

/**
 * Reads no file, so the source need not be hashed.
 */
export function sizes(source: object): string;

export function soleBuild(files: string[], folders: string[]): string | undefined;

export function start(): void;

/**
 * Always refuses: only JavaScript has the clock.
 */
export function timedOut(milliseconds: number): void;

export function validate(source: object, request: any, is_unsealed: boolean): string[];

export function validateDocument(kind: any, json: Uint8Array | number[], request: any): string[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_hosttable_free: (a: number, b: number) => void;
    readonly __wbg_publicindex_free: (a: number, b: number) => void;
    readonly __wbg_router_free: (a: number, b: number) => void;
    readonly __wbg_tarstream_free: (a: number, b: number) => void;
    readonly acceptActive: (a: any, b: any) => [number, number];
    readonly admit: (a: any, b: number, c: number) => [number, number];
    readonly admitDocument: (a: any, b: number) => [number, number];
    readonly admitWalk: (a: number, b: number) => [number, number];
    readonly cedarSchema: (a: any, b: any) => [number, number, number, number];
    readonly checkRequest: (a: any) => [number, number, number, number];
    readonly contentHash: (a: any) => [number, number, number, number];
    readonly diff: (a: any, b: any, c: any) => [number, number, number, number];
    readonly diffFirst: (a: any, b: any) => [number, number, number, number];
    readonly effectiveSettings: (a: number, b: number, c: any, d: any) => [number, number, number, number];
    readonly errorCodes: () => [number, number];
    readonly errorInfo: (a: number, b: number) => [number, number];
    readonly errorPage: (a: number, b: number, c: any, d: number, e: number) => [number, number, number, number];
    readonly errorResponse: (a: number, b: number, c: any) => [number, number, number, number];
    readonly handover: (a: any, b: any, c: number) => [number, number, number, number];
    readonly hosttable_new: (a: number, b: number) => [number, number, number];
    readonly hosttable_resolve: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly inspect: (a: any, b: any) => [number, number, number, number];
    readonly isEnterable: (a: number, b: number) => number;
    readonly isHashName: (a: number, b: number) => number;
    readonly kindFromContent: (a: number, b: number) => [number, number];
    readonly kindFromName: (a: number, b: number) => [number, number];
    readonly listRoutes: (a: number, b: number, c: any) => [number, number, number, number];
    readonly listing: (a: any) => [number, number, number, number];
    readonly masked: (a: number, b: number) => [number, number];
    readonly notFoundResponse: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly pack: (a: any, b: number) => [number, number, number, number];
    readonly publicIndex: (a: any, b: any) => [number, number, number, number];
    readonly publicindex_lookup: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly publicindex_new: (a: number, b: number) => [number, number, number];
    readonly rejectionResponse: (a: number, b: number, c: any, d: number, e: number) => [number, number, number, number];
    readonly requireNamedHash: (a: any) => [number, number];
    readonly retained: (a: any, b: any) => [number, number, number, number];
    readonly router_decide: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly router_fragment: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly router_new: (a: number, b: number, c: any) => [number, number, number];
    readonly seal: (a: any, b: any) => [number, number, number, number];
    readonly sharedFiles: (a: number, b: number, c: number, d: number) => [number, number];
    readonly sizes: (a: any) => [number, number];
    readonly soleBuild: (a: number, b: number, c: number, d: number) => [number, number];
    readonly start: () => void;
    readonly tarstream_finish: (a: number) => [number, number, number, number];
    readonly tarstream_new: (a: any, b: any) => [number, number, number];
    readonly tarstream_push: (a: number, b: number, c: number) => [number, number, number, number];
    readonly timedOut: (a: number) => [number, number];
    readonly validate: (a: any, b: any, c: number) => [number, number, number, number];
    readonly validateDocument: (a: any, b: number, c: number, d: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
