import { toJson, visible } from "../../format/escape.ts";
import { inspect, listRoutes } from "../../inspect.ts";
import { masked } from "../../masked.ts";
import { isDocumentName, readDocument } from "../../node/document.ts";
import { find } from "../../node/target.ts";
import { createRouter } from "../../serving.ts";
import { type Reached, siteOf } from "../../site.ts";
import type { Decision } from "../../types/serving.ts";
import type { RouteSummary, ServedFile } from "../../types.ts";
import { type Command, UsageError } from "../command.ts";
import { CONTRACT_FLAG, formatFlag, UNSEALED_FLAGS } from "../flags.ts";
import { contractOf, openInput } from "../inputs.ts";
import { orRejection } from "../reports.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";

export function routeTable(routes: RouteSummary[]): string {
  const rows = routes.map((route) => {
    const notes = [
      route.actions && `actions ${route.actions.join(", ")}`,
      route.guard && `needs ${route.guard.action}`,
      route.schedule && `at ${route.schedule} ${route.tz ?? "UTC"}`,
      route.provider && `from ${route.provider}`,
    ];
    return [
      route.kind,
      route.methods.join(","),
      route.path ?? route.name ?? "",
      route.module ?? route.template ?? "",
      notes.filter(Boolean).join("; "),
    ];
  });
  return table([["KIND", "METHODS", "PATH OR NAME", "SOURCE", ""], ...rows]);
}

function describe(decision: Decision | { status: 200; file: ServedFile }): string {
  if (decision.status === 308) return `308 Permanent Redirect\nLocation: ${decision.location}`;
  if (decision.status === 405) return `405 Method Not Allowed\nAllow: ${decision.allow.join(", ")}`;
  if (decision.status === 404) return "404 Not Found";
  if ("file" in decision)
    return `200 static file\n${table([
      ["file", decision.file.path],
      ["type", decision.file.content_type],
    ])}`;
  if (decision.reserved) return "200 reserved for the app's MCP endpoint";
  const { route, params, action } = decision;
  const rows = [
    route.module !== undefined && ["module", route.module],
    route.kind === "page" && route.template !== undefined && ["template", route.template],
    action !== undefined && ["action", action],
    ...Object.entries(params).map(([name, value]) => [`params.${name}`, JSON.stringify(value)]),
  ];
  return `200 ${route.kind} ${visible("path" in route ? route.path : "")}\n${table(rows.filter((row) => row !== false))}`;
}

/** The bytes of a manifest that is named by itself. */
async function loneManifest(path: string): Promise<Uint8Array | undefined> {
  const named = isDocumentName(path) ? await find(path) : undefined;
  return named && named.root === undefined ? readDocument(named, "manifest") : undefined;
}

export const command: Command = {
  usage: "<path>",
  summary: "Print the route table, or what a request would reach",
  details: "The path is a folder, a tarball or a manifest.json.",
  arity: [1, 1],
  flags: {
    ...UNSEALED_FLAGS,
    contract: CONTRACT_FLAG,
    match: { value: '"GET /books/7"', help: "print the decision for this request" },
    format: formatFlag(),
  },
  async run(args) {
    const [path = ""] = args.positionals;
    const request = args.text("match");
    const asJson = args.text("format") === "json";
    const [, method = "GET", url] = /^\s*(?:([A-Za-z]+)\s+)?((?:\/|https?:\/\/).*?)\s*$/s.exec(request ?? "") ?? [];
    if (request !== undefined && url === undefined)
      throw new UsageError(`--match takes a method and a path, such as "GET /books/7"`);
    return orRejection(path, args, async () => {
      const manifest = await loneManifest(path);
      const options = contractOf(args);
      if (url === undefined) {
        const all = manifest
          ? masked(listRoutes(manifest, options))
          : (await inspect(await openInput(path, args), options)).routes;
        return print(asJson ? toJson(all) : routeTable(all));
      }
      const reached: Reached = manifest
        ? { decision: masked(createRouter(manifest, options).match(method.toUpperCase(), url)) }
        : (await siteOf(await openInput(path, args), options))(method.toUpperCase(), url);
      const answer = "file" in reached ? ({ status: 200, ...reached } as const) : reached.decision;
      await print(asJson ? toJson(answer) : describe(answer));
    });
  },
};
