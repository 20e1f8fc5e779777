import type { ErrorCode } from "../generated/names.js";
/** A row of the catalogue. A field is null where the catalogue has none. */
export interface ErrorInfo {
    code: ErrorCode;
    /** The phase of the platform from which the code can occur. */
    phase: "F1" | "F2" | "F3" | "F4" | "F5" | "F6" | "F7";
    group: "request" | "thrown" | "mcp" | "client-events" | "deploy" | "control-api";
    /** Null for a code that is never a response by itself. */
    status: number | null;
    /** A second status that the caller may choose instead. */
    alternativeStatus: number | null;
    /** The seconds of `Retry-After`, where the catalogue fixes them. */
    retryAfter: number | null;
    /** Whether the response has a `Retry-After` whose value is the caller's to give. */
    callerGivesRetryAfter: boolean;
    callerGivesWwwAuthenticate: boolean;
    /** The fixed text that an end user sees. */
    message: string | null;
    /** When and where an occurrence is recorded. */
    logging: "always" | "uncaught" | "summary" | "operator" | "deployment" | "audit" | "cli" | "never";
    /** The fields that the record has besides the standard ones. */
    logged: string[];
    cause: string;
    guidance: string;
}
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
/** How to answer a failed request for a page. */
export interface ErrorPage {
    /** The tenant's template to render, if any. */
    template: "pages/_error" | "pages/_404" | null;
    /** All that the template may see. */
    variables: {
        status: number;
        code: ErrorCode | null;
        request_id: string;
        message: string;
    };
    budget: {
        fuel: number;
        outputBytes: number;
        depth: number;
        timeMs: number;
    };
    /** The answer when there is no template, or when it fails or exceeds the budget. */
    fallback: Response;
}
