import type { Route, RouteSummary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { badge, group, muted } from "./parts.ts";
import { type Column, type Filters, filteredTable } from "./table.ts";
import { type Match, type TriedUrl, tryUrlView } from "./try-url.ts";

function detail({ actions, description, confirm, provider }: RouteSummary): Child {
  const notes = [actions && `actions: ${actions.join(", ")}`, description, confirm && "asks to confirm", provider];
  const text = notes.filter(Boolean).join(" · ");
  return text && h("span", { class: "note" }, text);
}

const COLUMNS: Column<RouteSummary>[] = [
  { heading: "Kind", fit: "tight", cell: ({ kind }) => badge(kind) },
  { heading: "Methods", fit: "tight", cell: ({ methods }) => methods.length > 0 && muted(code(methods.join(" "))) },
  { heading: "Route", cell: (route) => h("div", {}, code(route.path ?? route.name), detail(route)) },
  { heading: "Handler", cell: ({ module, template }) => muted(code(module ?? template)) },
  { heading: "Guard", fit: "whole", cell: ({ guard }) => guard && code(guard.action) },
];

/** No two routes of a kind share a pattern and a method. */
function isSummaryOf(route: Route, { kind, path, methods }: RouteSummary): boolean {
  const hasMethod = route.kind !== "function" || methods.includes(route.method);
  return route.kind === kind && "path" in route && route.path === path && hasMethod;
}

export function routesView(routes: RouteSummary[], filters: Filters, tried: TriedUrl, match: Match): Child {
  const table = filteredTable("Routes", COLUMNS, routes, filters);
  const mark = (route: Route | undefined) => table.mark(route && routes.find((row) => isSummaryOf(route, row)));
  return [group("Try a URL", tryUrlView(tried, match, mark)), table.root];
}
