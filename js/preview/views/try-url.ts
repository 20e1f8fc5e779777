import type { Decision, Method, Route } from "../../index.ts";
import { type Child, code, fill, h } from "../dom.ts";
import { messageOf, size } from "../format.ts";
import type { Matched } from "../protocol.ts";
import { badge, muted } from "./parts.ts";

export type Match = (method: string, url: string) => Promise<Matched>;

export interface TriedUrl {
  method: string;
  url: string;
}

// A name with a dot may be a file's, as `robots.txt` is, so it is a host only before a port or a path.
const HOST = /^(localhost|([\w-]+\.)+[a-z]{2,}|\d+(\.\d+){3})(:\d+|\/)/i;

const METHODS: Method[] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

function routed(decision: Decision & { status: 200 }): Child {
  if (!decision.route) return "the app's MCP endpoint";
  const { route, params, action } = decision;
  const values = Object.entries(params).map(([name, value]) => [", ", code(`${name} = ${JSON.stringify(value)}`)]);
  return [
    `${route.kind} `,
    "path" in route && code(route.path),
    values,
    route.module && [", handled by ", code(route.module)],
    "export" in route && [" ", code(route.export)],
    action !== undefined && [", action ", code(action)],
    "guard" in route && route.guard && [", if allowed ", code(route.guard.action)],
  ];
}

function outcome(matched: Matched, address: string): [status: number, text: Child] {
  if ("file" in matched) {
    const { file } = matched;
    return [200, ["static file ", code(file.path), muted(` ${file.content_type}, ${size(file.size)}`)]];
  }
  if ("page" in matched) {
    const actions = (matched.page.actions ?? []).map((action, index) => [index > 0 && ", ", code(`?/${action}`)]);
    return [404, ["page ", code(matched.page.path), " has no such action; it has ", actions]];
  }
  const { decision } = matched;
  switch (decision.status) {
    case 200:
      return [200, routed(decision)];
    case 308:
      return [308, ["redirects to ", code(decision.location)]];
    case 405:
      return [405, ["this path allows only ", code(decision.allow.join(", "))]];
    case 404:
      return [404, ["no route or static file matches ", code(address)]];
  }
}

function answer(matched: Matched, address: string): Child {
  const [status, text] = outcome(matched, address);
  const tone = status === 200 ? "success" : status === 308 ? "neutral" : "danger";
  return [badge(String(status), tone), " ", h("span", {}, text)];
}

function routeOf(matched: Matched): Route | undefined {
  if ("page" in matched) return matched.page;
  return "decision" in matched && matched.decision.status === 200 ? matched.decision.route : undefined;
}

/** The path that a browser would ask for. People also type `about`, and `shop.example.com/about` with no scheme. */
function target(typed: string): string {
  const address = HOST.test(typed) ? `//${typed}` : typed;
  const base = "https://app.invalid/";
  if (!URL.canParse(address, base)) return typed;
  const { pathname, search } = new URL(address, base);
  return pathname + search;
}

export function tryUrlView(tried: TriedUrl, match: Match, mark: (route: Route | undefined) => void): HTMLElement {
  const method = h(
    "select",
    { "aria-label": "Method" },
    METHODS.map((name) => h("option", { selected: name === tried.method }, name)),
  );
  const url = h("input", {
    type: "text",
    class: "url",
    inputmode: "url",
    "aria-label": "URL to try",
    placeholder: "/path?query",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  url.value = tried.url;
  const output = h("output", { class: "answer" });
  let latest = 0;
  const update = async () => {
    const turn = ++latest;
    Object.assign(tried, { method: method.value, url: url.value });
    const typed = url.value.trim();
    const address = target(typed);
    const [asked] = await Promise.allSettled([typed ? match(method.value, address) : undefined]);
    if (turn !== latest) return;
    const matched = asked.status === "fulfilled" ? asked.value : undefined;
    fill(output, asked.status === "rejected" ? muted(messageOf(asked.reason)) : matched && answer(matched, address));
    mark(matched && routeOf(matched));
  };
  update();
  method.addEventListener("change", update);
  url.addEventListener("input", update);
  return h("div", { class: "try" }, method, url, output);
}
