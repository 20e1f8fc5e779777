import type { RouteSummary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { badge, type Column, filteredTable, group, muted } from "./parts.ts";
import { type Match, tryUrlView } from "./try-url.ts";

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
  { heading: "Guard", cell: ({ guard }) => guard && code(guard.action) },
];

function searchable({ kind, methods, path, name, owner, module, template, guard, actions = [] }: RouteSummary): string {
  return [kind, ...methods, path, name, owner, module ?? template, guard?.action, ...actions].join(" ");
}

export function routesView(routes: RouteSummary[], match: Match): Child {
  return [group("Try a URL", tryUrlView(match)), filteredTable("Routes", COLUMNS, routes, searchable)];
}
