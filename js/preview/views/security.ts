import type { CspDirective, RateLimit, Settings } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { counted, grouped } from "../format.ts";
import { badge, chips, facts, group, muted, notice } from "./parts.ts";
import { type Column, table } from "./table.ts";

const RATE_COLUMNS: Column<RateLimit>[] = [
  { heading: "Route", cell: ({ method, path }) => code(`${method} ${path}`) },
  { heading: "Limit", cell: (limit) => `${counted(limit.requests, "request")} in ${grouped(limit.window_s)} s` },
  { heading: "Counted by", cell: ({ key }) => key },
];

/** Each source that the engine calls unsafe, with its directive. */
export function unsafeSources({ cspDirectives }: Settings): string[] {
  return cspDirectives.flatMap(({ name, sources }) =>
    sources.filter(({ unsafe }) => unsafe).map(({ value }) => `${name} ${value}`),
  );
}

function directiveRow({ name, sources }: CspDirective): [Child, Child] {
  const items = sources.map(({ value, added, unsafe }) => {
    const mark = unsafe ? "unsafe" : added && "added";
    const tone = unsafe ? "warning" : added ? "accent" : "neutral";
    return h("li", { class: `chip ${tone}` }, code(value), mark && [" ", h("small", {}, mark)]);
  });
  return [code(name), items.length > 0 ? h("ul", { class: "chips" }, items) : muted("On")];
}

function corsView({ origins, methods, headers, credentials, max_age_s }: Settings["security"]["cors"]): Child {
  if (origins.length === 0) return h("p", { class: "muted" }, "No other origin may call the app from a browser.");
  return facts([
    ["Origins", chips(origins)],
    ["Methods", chips(methods)],
    ["Request headers", chips(headers)],
    ["Cookies", credentials ? "Allowed" : "Not allowed"],
    ["Preflight kept for", `${grouped(max_age_s)} s`],
  ]);
}

export function securityView(settings: Settings): Child {
  const { security, limits, tier } = settings;
  const unsafe = unsafeSources(settings).map((source, index) => [index > 0 && ", ", code(source)]);
  // The policy is laid out above them.
  const headers = Object.entries(settings.responseHeaders).filter(
    ([name]) => !name.startsWith("Content-Security-Policy"),
  );
  return [
    unsafe.length > 0 && notice("warning", "The policy lets injected markup take effect:", unsafe),
    group(
      ["Content Security Policy", security.csp.report_only && [" ", badge("report only, not enforced", "warning")]],
      facts(settings.cspDirectives.map(directiveRow)),
    ),
    group("Other response headers", facts(headers.map(([name, value]) => [code(name), code(value)]))),
    group("Cross-origin requests", corsView(security.cors)),
    security.ratelimit.length > 0 && group("Rate limits", table("Rate limits", RATE_COLUMNS, security.ratelimit)),
    group(
      `Limits on the ${tier} tier`,
      facts([
        ["CPU time", `${grouped(limits.cpu_ms)} ms a request`],
        ["Elapsed time", `${grouped(limits.wall_ms)} ms a request`],
        ["Memory", `${grouped(limits.memory_mb)} MB`],
        ["Requests in flight", grouped(limits.concurrency)],
      ]),
    ),
  ];
}
