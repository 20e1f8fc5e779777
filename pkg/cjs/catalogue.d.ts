import type { Manifest } from "./generated/documents.js";
import type { ErrorCode, FindingId, RuleName } from "./generated/names.js";
import type { PageFailure, ResponseOptions } from "./types/catalogue.js";
import type { ErrorInfo, ErrorPage, Report, RuleExplanation } from "./types.js";
/** Every rule, preflight's included, in the order of a report. */
export declare function ruleNames(): RuleName[];
/** Every code of the catalogue, in its order. */
export declare function errorCodes(): ErrorCode[];
/** The catalogue's row, or undefined for an unknown code. */
export declare function errorInfo(code: ErrorCode): ErrorInfo;
export declare function errorInfo(code: string): ErrorInfo | undefined;
/**
 * A rule's documentation or an error code's row, by its name in any letter case. For a finding's id, it is the first
 * rule that has it, with only that finding's `text`. Undefined for any other name.
 */
export declare function explain(ruleOrId: RuleName | FindingId): RuleExplanation;
export declare function explain(code: ErrorCode): ErrorInfo;
export declare function explain(ruleOrCode: string): RuleExplanation | ErrorInfo | undefined;
/** The platform's answer for an error code. A code that is only ever thrown becomes `RENOX_INTERNAL`. */
export declare function errorResponse(code: ErrorCode, options: ResponseOptions): Response;
/** The platform's own 404, for an unknown host or a path without a route. */
export declare function notFoundResponse(options: Pick<ResponseOptions, "requestId" | "accept">): Response;
/** The deploy API's answer to a rejected report. */
export declare function rejectionResponse(report: Report, options: Pick<ResponseOptions, "requestId">): Response;
/** Which of the app's templates answers a failed request for a page, with its variables and its render budget. */
export declare function errorPage(manifest: Pick<Manifest, "templates"> | Readonly<Record<string, unknown>>, failure: PageFailure, options: Pick<ResponseOptions, "requestId">): ErrorPage;
