// The rules' documentation, the error catalogue, and the platform's error responses.

import { aString, aWholeNumber, check, checkOptions, type Expectation, isRecord, oneOf, orNull } from "./arguments.ts";
import { call, callJson } from "./engine/engine.ts";
import type { Manifest } from "./generated/documents.ts";
import type { ErrorCode, FindingId, RuleName } from "./generated/names.ts";
import { RULES } from "./generated/rules.ts";
import type { ErrorDetail, PageFailure, ResponseOptions } from "./types/catalogue.ts";
import type { ErrorInfo, ErrorPage, Report, RuleExplanation } from "./types.ts";

interface HttpResponse {
  status: number;
  headers: [string, string][];
  body: string;
}

const isOptionalText = (value: unknown) => typeof (value ?? "") === "string";

function isDetail(detail: Partial<ErrorDetail> | undefined): boolean {
  return typeof detail?.reason === "string" && [detail.rule, detail.path, detail.field].every(isOptionalText);
}

const RESPONSE_OPTIONS: Record<keyof ResponseOptions, Expectation> = {
  requestId: aString,
  accept: orNull(aString),
  displayName: orNull(aString),
  routeKind: oneOf("page", "function", "mcp"),
  jsonRpcId: orNull(["a string or a number", (value) => typeof value === "string" || Number.isFinite(value)]),
  retryAfter: aWholeNumber(0, 2 ** 32 - 1),
  wwwAuthenticate: aString,
  status: aWholeNumber(100, 599),
  details: [
    "an array of { reason, rule?, path?, field? } in strings",
    (value) => Array.isArray(value) && value.every(isDetail),
  ],
};

const A_FAILURE: Expectation = [
  "{ error: code }, { collateral: code } or { noRoute: { method, accept } }",
  (value) => {
    if (!isRecord(value) || Object.keys(value).length !== 1) return false;
    const { error, collateral, noRoute } = value;
    const code = error ?? collateral;
    if (typeof code === "string") return errorInfo(code) !== undefined;
    return isRecord(noRoute) && typeof noRoute.method === "string" && isOptionalText(noRoute.accept);
  },
];

function checkWithId<T extends { requestId: string }>(options: T, known: Record<keyof T, Expectation>): T {
  check("options.requestId", checkOptions(options, known).requestId, aString);
  return options;
}

const toResponse = ({ status, headers, body }: HttpResponse) => new Response(body, { status, headers });

/** Every rule, preflight's included, in the order of a report. */
export function ruleNames(): RuleName[] {
  return RULES.map(({ rule }) => rule);
}

/** Every code of the catalogue, in its order. */
export function errorCodes(): ErrorCode[] {
  return callJson((api) => api.errorCodes());
}

/** The catalogue's row, or undefined for an unknown code. */
export function errorInfo(code: ErrorCode): ErrorInfo;
export function errorInfo(code: string): ErrorInfo | undefined;
export function errorInfo(code: string): ErrorInfo | undefined {
  check("code", code, aString);
  const json = call((api) => api.errorInfo(code));
  return json === undefined ? undefined : JSON.parse(json);
}

/** @internal Each rule that documents a finding's id, with only what it says of that id as its `text`. */
export function explainId(id: string): RuleExplanation[] {
  const quoted = `\`${id.toLowerCase()}\``;
  return RULES.flatMap((rule) => {
    // Each item of that section is "- `id`, `id` (warning): what is wrong".
    const faults = rule.text.split(/^## /m).find((section) => section.startsWith("Faults")) ?? "";
    const items = faults
      .trim()
      .split(/\n(?=- )/)
      .filter((item) => item.split(":")[0]?.includes(quoted));
    return items.length > 0 ? [{ ...rule, text: items.join("\n") }] : [];
  });
}

/**
 * A rule's documentation or an error code's row, by its name in any letter case. For a finding's id, it is the first
 * rule that has it, with only that finding's `text`. Undefined for any other name.
 */
export function explain(ruleOrId: RuleName | FindingId): RuleExplanation;
export function explain(code: ErrorCode): ErrorInfo;
export function explain(ruleOrCode: string): RuleExplanation | ErrorInfo | undefined;
export function explain(ruleOrCode: string): RuleExplanation | ErrorInfo | undefined {
  check("ruleOrCode", ruleOrCode, aString);
  const name = ruleOrCode.toUpperCase();
  const explanation = RULES.find(({ rule }) => rule === name);
  return explanation ? { ...explanation } : (explainId(name)[0] ?? errorInfo(name));
}

/** The platform's answer for an error code. A code that is only ever thrown becomes `RENOX_INTERNAL`. */
export function errorResponse(code: ErrorCode, options: ResponseOptions): Response {
  check("code", code, aString);
  checkWithId(options, RESPONSE_OPTIONS);
  return toResponse(callJson((api) => api.errorResponse(code, options)));
}

/** The platform's own 404, for an unknown host or a path without a route. */
export function notFoundResponse(options: Pick<ResponseOptions, "requestId" | "accept">): Response {
  const { requestId, accept } = checkWithId(options, { requestId: aString, accept: orNull(aString) });
  return toResponse(callJson((api) => api.notFoundResponse(requestId, accept)));
}

/** The deploy API's answer to a rejected report. */
export function rejectionResponse(report: Report, options: Pick<ResponseOptions, "requestId">): Response {
  const { requestId } = checkWithId(options, { requestId: aString });
  if (report?.code === null) throw new TypeError("report has no error code, so there is no rejection to answer with");
  check("report", report, [
    "a report with violations",
    () => typeof report?.code === "string" && Array.isArray(report.violations),
  ]);
  return toResponse(callJson((api) => api.rejectionResponse(String(report.code), report.violations, requestId)));
}

/** Which of the app's templates answers a failed request for a page, with its variables and its render budget. */
export function errorPage(
  manifest: Pick<Manifest, "templates"> | Readonly<Record<string, unknown>>,
  failure: PageFailure,
  options: Pick<ResponseOptions, "requestId">,
): ErrorPage {
  const { requestId } = checkWithId(options, { requestId: aString });
  check("manifest", manifest, ["a parsed manifest", isRecord]);
  check("failure", failure, A_FAILURE);
  const page = callJson<Omit<ErrorPage, "fallback"> & { fallback: HttpResponse }>((api) =>
    api.errorPage(Object.keys(manifest.templates ?? {}), failure, requestId),
  );
  return { ...page, fallback: toResponse(page.fallback) };
}
