// Valid manifests in which two sizes multiply, through every call that reads one.

import type { ModuleEntry, Route } from "@renox/artifact";
import type { Draft } from "../workloads.ts";
import { artifact, type Call, joined, type Trial, times, VALID } from "./trial.ts";

const keyed = <T>(count: number, pair: (index: number) => [string, T]) => Object.fromEntries(times(count, pair));

function module(
  index: number,
  grants: Partial<ModuleEntry["permissions"]>,
  more: Partial<ModuleEntry> = {},
): ModuleEntry {
  const permissions = { network: [], secrets: [], slots: [], hooks: [], ...grants };
  return {
    name: `m${index}`,
    version: "1.0.0",
    hash: "0".repeat(64),
    source: "official",
    mount: `/m${index}`,
    isolation: "shared",
    dependencies: [],
    config: {},
    permissions,
    approved: permissions,
    exports: {},
    ...more,
  };
}

/** Each shape takes a letter, so that two deployments of it have nothing in common. */
type Shape = (draft: Draft, letter: string) => unknown;

function addRoutes(draft: Draft, paths: string[], isGuarded: boolean): void {
  const module = draft.addEntry(
    `functions/${isGuarded ? "guarded" : "open"}`,
    ["GET", "guard"],
    "export let GET, guard;",
  );
  const route = (path: string): Route => ({
    kind: "function",
    method: "GET",
    path,
    module,
    export: "GET",
    ...(isGuarded && { guard: { action: "realtime.subscribe" } }),
  });
  draft.manifest.routes.push(...paths.map(route));
}

const SHAPES = {
  "64 modules × 64 roles × 256 actions": ({ manifest }, letter) => {
    const [actions, roles] = [times(256, (index) => `${letter}.a${index}`), times(64, (index) => `r${index}`)];
    const authz = { default_roles: Object.fromEntries(roles.map((role) => [role, actions])) };
    Object.assign(manifest, { authz: { actions }, modules: times(64, (index) => module(index, { roles }, { authz })) });
  },
  "64 modules × 256 hosts": ({ manifest }, letter) => {
    const network = times(256, (index) => `*.${`${letter.repeat(60)}.`.repeat(3)}h${index}.example`);
    manifest.modules = times(64, (index) => module(index, { network }));
  },
  "64 modules × 31 entity types × 64 attributes": ({ manifest }, letter) => {
    const attrs = times(64, (index) => `${letter.repeat(60)}${index}`);
    const authz = { entities: keyed(31, (index) => [`E${index}`, { attrs }]) };
    manifest.modules = times(64, (index) => module(index, {}, { authz }));
  },
  "64 modules × 20 actions × 5 entity types, each with a policy": ({ manifest, files }, letter) => {
    manifest.modules = times(64, (index) => {
      const actions = times(20, (action) => `m${index}.${letter}${action}`);
      const scope = `principal is Renox::User, action == Renox::Action::"${actions[0]}", resource is M${index}::E0`;
      files.set(`policies/m${index}/a.cedar`, `permit (${scope}) when { resource.owner == principal.id };`);
      return module(
        index,
        {},
        { authz: { actions, entities: keyed(5, (entity) => [`E${entity}`, { attrs: ["owner"] }]) } },
      );
    });
  },
  "600 pages × 1,000 fragments": ({ manifest, files }, letter) => {
    const fragments = keyed(1000, (index) => [`${letter}${index}`, { target: `t${index}` }]);
    for (const id of times(600, (index) => `pages/${letter}${index}`)) {
      manifest.templates[id] = { kind: "page", fragments };
      manifest.routes.push({ kind: "page", path: `/${id}`, template: id });
      files.set(`templates/${id}.jinja`, "a");
    }
  },
  "9,998 entries × 128 exports": (draft, letter) => {
    const exports = ["GET", ...times(127, (index) => `${letter}${index}`)];
    draft.files.set("code/shared.js", `export let ${exports};`);
    for (const module of times(9998, (index) => `functions/${letter}${index}`)) {
      draft.manifest.code.entry[module] = "shared.js";
      draft.manifest.entries[module] = { exports };
      draft.manifest.routes.push({ kind: "function", method: "GET", path: `/${module}`, module, export: "GET" });
    }
  },
  "9,998 routes × 500 segments": (draft, letter) =>
    addRoutes(
      draft,
      times(9998, (index) => `/r${index}${`/${letter}`.repeat(500)}`),
      letter === "a",
    ),
  "9,998 guarded routes × 9,998 that overlap them": (draft, letter) => {
    const path = (index: number) => joined(14, "", (bit) => ((index >> bit) & 1 ? "/x" : `/:p${bit}`));
    addRoutes(
      draft,
      times(9998, (index) => `${path(index)}/${letter === "a" ? ":last" : "*rest"}`),
      true,
    );
    if (letter !== "a") addRoutes(draft, ["/*all"], false);
  },
} satisfies Record<string, Shape>;

const side = (shape: Shape, letter: string) => artifact((draft) => shape(draft, letter)).files;

export const PRODUCTS: Trial[] = Object.entries(SHAPES).flatMap(([name, shape]): Trial[] => [
  [`${name}: validate`, VALID, () => ({ files: side(shape, "a") })],
  [`${name}: diff`, VALID, () => ({ call: "diff", active: side(shape, "a"), files: side(shape, "b") })],
  ...(["inspect", "createRouter", "seal"] satisfies Call[]).map(
    (call): Trial => [`${name}: ${call}`, VALID, () => ({ call, files: side(shape, "a") })],
  ),
]);
