import type { ErrorCode } from "../generated/names.js";
export interface ErrorDetail {
    rule?: string | undefined;
    path?: string | undefined;
    field?: string | undefined;
    reason: string;
}
export interface ResponseOptions {
    /** The id under which the request is logged. Whatever is not visible ASCII is percent-encoded. */
    requestId: string;
    /** The request's `Accept` header, which decides between HTML and JSON when `routeKind` is not given. */
    accept?: string | null | undefined;
    /** The tenant's name, shown as text on the page of `RENOX_TENANT_SUSPENDED`. */
    displayName?: string | null | undefined;
    /** A page is answered in HTML, a function in JSON and `/mcp` in JSON-RPC. Leave it out before a route is matched. */
    routeKind?: "page" | "function" | "mcp" | undefined;
    /** The id of the JSON-RPC request. Without `routeKind`, it implies `mcp`. */
    jsonRpcId?: string | number | null | undefined;
    /** Seconds, where the catalogue leaves them to the caller. The default is 60. */
    retryAfter?: number | undefined;
    /** The challenge of `RENOX_UNAUTHENTICATED`. The default is `Bearer`. */
    wwwAuthenticate?: string | undefined;
    /** The status, where the catalogue has two. */
    status?: number | undefined;
    /** Sent only with the control API's and the deploy codes; at most 50. */
    details?: readonly ErrorDetail[] | undefined;
}
/** What went wrong with a request for a page. */
export type PageFailure = {
    error: ErrorCode;
}
/** It was in flight in an isolate that was replaced because another request failed. */
 | {
    collateral: ErrorCode;
} | {
    noRoute: {
        method: string;
        accept?: string | null | undefined;
    };
};
