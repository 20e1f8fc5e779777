import type { PublicIndex } from "../../documents.ts";
import { toJsonBytes } from "../../json-input.ts";
import { isDocumentName, readDocument } from "../../node/document.ts";
import { find } from "../../node/target.ts";
import { inspect, listRoutes } from "../../review.ts";
import { createPublicIndex, createRouter } from "../../serving.ts";
import type { Decision, ServedFile } from "../../types/serving.ts";
import type { RouteSummary } from "../../types/summary.ts";
import { validate } from "../../validate.ts";
import { type Command, UsageError } from "../command.ts";
import { orRejection } from "../failures.ts";
import { table, toJson, visible } from "../format.ts";
import { openInput, TEXT_OR_JSON } from "../inputs.ts";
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

interface Served {
  manifest: Uint8Array;
  publicIndex?: PublicIndex;
}

/** Of a valid artifact, or of a lone manifest. */
async function readServed(path: string): Promise<Served> {
  const named = isDocumentName(path) ? await find(path) : undefined;
  if (named && named.root === undefined) return { manifest: readDocument(named, "manifest") };
  const artifact = await openInput(path);
  const [{ publicIndex }, { manifest }] = [await inspect(artifact), await validate(artifact, { deep: false })];
  return { manifest: toJsonBytes("manifest", manifest, "manifest"), publicIndex };
}

export const routes: Command = {
  usage: "<path>",
  summary: "Print the route table, or what a request would reach",
  details: "The path is a folder, a tarball or a manifest.json.",
  arity: [1, 1],
  flags: { match: { value: '"GET /books/7"', help: "print the decision for this request" }, format: TEXT_OR_JSON },
  async run(args) {
    const [[path = ""], request, asJson] = [args.positionals, args.text("match"), args.text("format") === "json"];
    const [, method = "GET", url] = /^\s*(?:([A-Za-z]+)\s+)?((?:\/|https?:\/\/).*?)\s*$/s.exec(request ?? "") ?? [];
    if (request !== undefined && url === undefined)
      throw new UsageError(`--match takes a method and a path, such as "GET /books/7"`);
    return orRejection(path, asJson, async () => {
      const { manifest, publicIndex } = await readServed(path);
      if (url === undefined)
        return void print(asJson ? toJson(listRoutes(manifest)) : routeTable(listRoutes(manifest)));
      const file = publicIndex && createPublicIndex(publicIndex).lookup(method.toUpperCase(), url);
      const decision = file
        ? ({ status: 200, file } as const)
        : createRouter(manifest).match(method.toUpperCase(), url);
      print(asJson ? toJson(decision) : describe(decision));
    });
  },
};
