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
    constructor(manifest: Uint8Array | number[]);
}

export class TarStream {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The paths, sizes and origin as JSON, then the digests.
     */
    finish(): any[];
    constructor(request: any, keep_all: boolean);
    /**
     * Reads a chunk and gives, for each file that it completed, the bytes if they are kept. They leave at once
     * because wasm memory never shrinks.
     */
    push(chunk: Uint8Array | number[]): any[];
}

export function admit(files: number, bytes: number): void;

/**
 * Refuses a document by its size, before it is read or copied.
 */
export function admitDocument(kind: any, size: number): void;

export function admitWalk(files: number, folders: number): void;

export function cedarSchema(source: object): string;

/**
 * Refuses options that do not fit together, and gives the stage's own timeout in milliseconds.
 */
export function checkRequest(request: any): number | undefined;

export function contentHash(source: object): string;

export function diff(active: object, _new: object): string;

export function effectiveSettings(manifest: Uint8Array | number[], options: any): string;

export function errorCodes(): string;

export function errorInfo(name: string): string | undefined;

export function errorPage(templates: any, failure: any, request_id: string): string;

export function errorResponse(name: string, options: any): string;

export function explainRule(name: string): string | undefined;

export function inspect(source: object, tier: any): string;

export function isEnterable(path: string): boolean;

export function isHashName(name: string): boolean;

export function kindFromContent(json: Uint8Array | number[]): string;

export function kindFromName(name: string): string;

/**
 * The caps that JavaScript applies before the engine has loaded, and that the command quotes.
 */
export function limits(): Float64Array;

export function listRoutes(manifest: Uint8Array | number[]): string;

export function listing(source: object): string;

export function notFoundResponse(request_id: string, accept?: string | null): string;

export function pack(source: object, gzip: boolean): Uint8Array;

export function rejectionResponse(name: string, violations: any, request_id: string): string;

export function requireNamedHash(source: object): void;

/**
 * For each file, whether the rules may read it.
 */
export function retained(source: object, deep: boolean): Uint8Array;

export function ruleNames(): string;

export function seal(source: object, request: any): string;

/**
 * The paths of a valid artifact's manifest and public index.
 */
export function servingFiles(source: object): string;

export function sharedFiles(identities: string[], links: Uint32Array | number[]): Uint8Array;

export function standIn(files: string[], folders: string[]): string | undefined;

export function start(): void;

/**
 * Always refuses: only JavaScript has the clock.
 */
export function timedOut(milliseconds: number): void;

export function validate(source: object, request: any): string[];

export function validateDocument(kind: any, json: Uint8Array | number[], request: any): string[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_hosttable_free: (a: number, b: number) => void;
    readonly __wbg_publicindex_free: (a: number, b: number) => void;
    readonly __wbg_router_free: (a: number, b: number) => void;
    readonly __wbg_tarstream_free: (a: number, b: number) => void;
    readonly admit: (a: number, b: number, c: number) => void;
    readonly admitDocument: (a: number, b: any, c: number) => void;
    readonly admitWalk: (a: number, b: number, c: number) => void;
    readonly cedarSchema: (a: number, b: any) => void;
    readonly checkRequest: (a: number, b: any) => void;
    readonly contentHash: (a: number, b: any) => void;
    readonly diff: (a: number, b: any, c: any) => void;
    readonly effectiveSettings: (a: number, b: number, c: number, d: any) => void;
    readonly errorCodes: (a: number) => void;
    readonly errorInfo: (a: number, b: number, c: number) => void;
    readonly errorPage: (a: number, b: any, c: any, d: number, e: number) => void;
    readonly errorResponse: (a: number, b: number, c: number, d: any) => void;
    readonly explainRule: (a: number, b: number, c: number) => void;
    readonly hosttable_new: (a: number, b: number, c: number) => void;
    readonly hosttable_resolve: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly inspect: (a: number, b: any, c: any) => void;
    readonly isEnterable: (a: number, b: number) => number;
    readonly isHashName: (a: number, b: number) => number;
    readonly kindFromContent: (a: number, b: number, c: number) => void;
    readonly kindFromName: (a: number, b: number, c: number) => void;
    readonly limits: (a: number) => void;
    readonly listRoutes: (a: number, b: number, c: number) => void;
    readonly listing: (a: number, b: any) => void;
    readonly notFoundResponse: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly pack: (a: number, b: any, c: number) => void;
    readonly publicindex_lookup: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly publicindex_new: (a: number, b: number, c: number) => void;
    readonly rejectionResponse: (a: number, b: number, c: number, d: any, e: number, f: number) => void;
    readonly requireNamedHash: (a: number, b: any) => void;
    readonly retained: (a: number, b: any, c: number) => void;
    readonly router_decide: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly router_fragment: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => void;
    readonly router_new: (a: number, b: number, c: number) => void;
    readonly ruleNames: (a: number) => void;
    readonly seal: (a: number, b: any, c: any) => void;
    readonly servingFiles: (a: number, b: any) => void;
    readonly sharedFiles: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly standIn: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly start: () => void;
    readonly tarstream_finish: (a: number, b: number) => void;
    readonly tarstream_new: (a: number, b: any, c: number) => void;
    readonly tarstream_push: (a: number, b: number, c: number, d: number) => void;
    readonly timedOut: (a: number, b: number) => void;
    readonly validate: (a: number, b: any, c: any) => void;
    readonly validateDocument: (a: number, b: any, c: number, d: number, e: any) => void;
    readonly __wbindgen_export: (a: number, b: number) => number;
    readonly __wbindgen_export2: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_export3: (a: number, b: number, c: number) => void;
    readonly __wbindgen_export4: (a: number) => void;
    readonly __wbindgen_export5: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_add_to_stack_pointer: (a: number) => number;
    readonly __wbindgen_export6: (a: number) => void;
    readonly __wbindgen_export7: (a: number, b: number) => void;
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
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
