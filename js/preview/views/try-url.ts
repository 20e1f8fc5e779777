import type { Decision, Method } from "../../index.ts";
import { type Child, code, fill, h } from "../dom.ts";
import { messageOf, size } from "../format.ts";
import type { Matched } from "../protocol.ts";
import { badge, muted } from "./parts.ts";

export type Match = (method: string, url: string) => Promise<Matched>;

const METHODS: Method[] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

function routed(decision: Decision & { status: 200 }): Child {
  if (!decision.route) return "the app's MCP endpoint";
  const { route, params, action } = decision;
  const values = Object.entries(params).map(([name, value]) => [", ", code(`${name} = ${JSON.stringify(value)}`)]);
  return [
    `${route.kind} `,
    "path" in route && code(route.path),
    values,
    action !== undefined && [", action ", code(action)],
    "guard" in route && route.guard && [", if allowed ", code(route.guard.action)],
  ];
}

function outcome(matched: Matched): [status: number, text: Child] {
  if ("file" in matched) {
    const { file } = matched;
    return [200, ["static file ", code(file.path), muted(` ${file.content_type}, ${size(file.size)}`)]];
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
      return [404, "no route or static file matches"];
  }
}

function answer(matched: Matched): Child {
  const [status, text] = outcome(matched);
  const tone = status === 200 ? "success" : status === 308 ? "neutral" : "danger";
  return [badge(String(status), tone), " ", h("span", {}, text)];
}

export function tryUrlView(match: Match): HTMLElement {
  const method = h(
    "select",
    { "aria-label": "Method" },
    METHODS.map((name) => h("option", {}, name)),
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
  const output = h("output", { class: "answer" });
  let latest = 0;
  const update = async () => {
    const turn = ++latest;
    const typed = url.value.trim();
    // People type `about` for `/about`; the router takes a path or an absolute URL.
    const target = /^(\/|https?:\/\/)/i.test(typed) ? typed : `/${typed}`;
    const view = typed && (await match(method.value, target).then(answer, (error) => muted(messageOf(error))));
    if (turn === latest) fill(output, view);
  };
  method.addEventListener("change", update);
  url.addEventListener("input", update);
  return h("div", { class: "try" }, method, url, output);
}
