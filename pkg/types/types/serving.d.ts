import type { Method, Route, RouteTableEntry } from "../generated/documents.js";
import type { ContractOptions, ServedFile, Tier } from "../types.js";
/** Each parameter's percent-decoded segment, and each catch-all's segments. */
export type RouteParams = Record<string, string | string[]>;
/** What the cell does with a request. */
export type Decision = 
/** Runs `route`. `action` is there for a `POST` to a page. */
{
    status: 200;
    route: Route;
    params: RouteParams;
    action?: string;
    reserved?: never;
}
/** The path belongs to the app's MCP endpoint, whatever the method. */
 | {
    status: 200;
    reserved: "mcp";
    route?: never;
}
/** Redirects to the page without the trailing slash. `location` is a path and a query, in ASCII. */
 | {
    status: 308;
    location: string;
}
/** The path has routes, but none for this method. Join `allow` with `", "` for the header. */
 | {
    status: 405;
    allow: Method[];
} | {
    status: 404;
};
/** A request's headers. In a plain object, such as Node's `request.headers`, names may be in any letter case. */
export type RequestHeaders = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;
/** The matcher of one manifest. */
export interface Router {
    /** `method` is case-sensitive. `url` is a path with an optional query, or an absolute URL. */
    match(method: string, url: string): Decision;
    /** The fragment of a page that `HX-Request` and `HX-Target` select, or null for the whole page. */
    fragment(route: Route | {
        kind: string;
        path?: string | undefined;
    }, headers: RequestHeaders): string | null;
    /** Releases the engine's memory now, rather than at garbage collection. */
    free(): void;
}
/** The static files of one artifact. */
export interface PublicFiles {
    /** The file for a `GET` or `HEAD`, which wins over any route. Null if there is none. */
    lookup(method: string, url: string): ServedFile | null;
    /** Releases the engine's memory now, rather than at garbage collection. */
    free(): void;
}
/** What the gateway does with a host name. */
export type Resolution = {
    status: 200;
    entry: RouteTableEntry;
}
/** The host is unknown, or all of its deployments are draining. */
 | {
    status: 404;
}
/** The SNI name and the host belong to different tenants. */
 | {
    status: 421;
    code: "RENOX_HOST_MISMATCH";
}
/** `displayName` is the tenant's text, and null where the entry has none. */
 | {
    status: 503;
    code: "RENOX_TENANT_SUSPENDED";
    displayName: string | null;
};
/** A route table that passed V13. */
export interface HostTable {
    /** `host` is `Host` or `:authority` as it arrived; `sni` is the TLS server name, if there was one. */
    resolve(host: string, sni?: string | null): Resolution;
    /** Releases the engine's memory now, rather than at garbage collection. */
    free(): void;
}
export interface SettingsOptions extends ContractOptions {
    /** The default is `paid`. */
    tier?: Tier | undefined;
    /** The request's CSP nonce, in base64 or base64url. Without one, the policy holds the placeholder `{nonce}`. */
    nonce?: string | undefined;
    /** Whether the request came over TLS, which adds `upgrade-insecure-requests`. The default is true. */
    tls?: boolean | undefined;
}
