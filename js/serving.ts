// What an artifact means to those who serve it. Each object lives in the engine until it is freed or collected.

import { aBoolean, aString, aTier, check, checkOptions, orNull } from "./arguments.ts";
import { type Api, callJson, resident } from "./engine/engine.ts";
import type { Route } from "./generated/documents.ts";
import { type JsonInput, toJsonBytes } from "./json-input.ts";
import { CONTRACT_OPTIONS, toRequest } from "./options.ts";
import type { Decision, HostTable, PublicFiles, RequestHeaders, Router, SettingsOptions } from "./types/serving.ts";
import type { ContractOptions, ManifestInput, Settings } from "./types.ts";

/** Creates an object in the engine, and gives the means to ask it questions and to free it. */
function hold<T extends { free(): void }>(create: (api: Api) => T) {
  let held = resident.call((api, instance) => ({ object: create(api), instance }) as const) as
    | { object: T; instance: typeof resident.instance }
    | undefined;
  return {
    ask<Answer>(question: (object: T) => string): Answer {
      if (!held) throw new TypeError("this object has been freed");
      const { object, instance } = held;
      return JSON.parse(instance.call(() => question(object)));
    },
    free(): void {
      held?.instance.release(held.object);
      held = undefined;
    },
  };
}

function checkRequestLine(method: string, url: string): void {
  check("method", method, aString);
  check("url", url, aString);
}

function header(headers: RequestHeaders, name: string): string | undefined {
  if (typeof headers.get === "function") return (headers as Headers).get(name) ?? undefined;
  const value: unknown = Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return Array.isArray(value) ? value.join(", ") : typeof value === "string" ? value : undefined;
}

/** The matcher of a manifest's routes. Throws `RejectedError` for an invalid manifest. */
export function createRouter(manifest: ManifestInput, options?: ContractOptions): Router {
  const request = toRequest(checkOptions(options, CONTRACT_OPTIONS));
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  const { ask, free } = hold((api) => new api.Router(bytes, request));
  const isParsed = typeof manifest === "object" && "routes" in manifest;
  const routes: Route[] = [...(isParsed ? manifest : JSON.parse(new TextDecoder().decode(bytes))).routes];
  return {
    match(method, url) {
      checkRequestLine(method, url);
      const decision = ask<{ route?: number }>((router) => router.decide(method, url));
      return (decision.route === undefined ? decision : { ...decision, route: routes[decision.route] }) as Decision;
    },
    fragment(route, headers) {
      check("route", route, ["a route of the manifest", () => typeof route?.kind === "string"]);
      check("headers", headers, ["Headers or an object", (value) => typeof value === "object" && value !== null]);
      if (route.kind !== "page") return null;
      const [page, request, target] = [String(route.path), header(headers, "hx-request"), header(headers, "hx-target")];
      return ask((router) => router.fragment(page, request, target));
    },
    free,
  };
}

/** The lookup of static files in a public index. Throws `RejectedError` for an invalid index. */
export function createPublicIndex(json: JsonInput): PublicFiles {
  const bytes = toJsonBytes("public-manifest", json, "json");
  const { ask, free } = hold((api) => new api.PublicIndex(bytes));
  return {
    lookup(method, url) {
      checkRequestLine(method, url);
      return ask((index) => index.lookup(method, url));
    },
    free,
  };
}

/** The lookup of host names in a route table. An invalid table is refused whole, by a `RejectedError` with its report. */
export function createHostTable(json: JsonInput): HostTable {
  const bytes = toJsonBytes("route-table", json, "json");
  const { ask, free } = hold((api) => new api.HostTable(bytes));
  return {
    resolve(host, sni = null) {
      check("host", host, aString);
      check("sni", sni, orNull(aString));
      return ask((table) => table.resolve(host, sni));
    },
    free,
  };
}

/** Limits clamped to the tier, every default filled in, and the resulting headers. Throws `RejectedError` if invalid. */
export function effectiveSettings(manifest: ManifestInput, options?: SettingsOptions): Settings {
  const given = checkOptions(options, { tier: aTier, nonce: aString, tls: aBoolean, ...CONTRACT_OPTIONS });
  const bytes = toJsonBytes("manifest", manifest, "manifest");
  return callJson((api) =>
    api.effectiveSettings(bytes, toRequest({ contract: given.contract }), {
      tier: given.tier ?? "paid",
      nonce: given.nonce,
      tls: given.tls ?? true,
    }),
  );
}
