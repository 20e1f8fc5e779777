import type { ModuleSummary, Permissions } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { badge, chips, facts, group, muted, paged } from "./parts.ts";

const MODULES_PER_PAGE = 8;

const ifAny = (values: string[]) => values.length > 0 && chips(values);

function moduleView(module: ModuleSummary): HTMLElement {
  const { network, secrets, tables, slots, hooks, roles } = module.permissions;
  const isolation = module.isolation === "isolate" ? "own isolate" : "shares the app's isolate";
  return group(
    [module.name, " ", muted(module.version), " ", badge(isolation)],
    facts([
      ["Source", code(module.source)],
      ["Mounted at", code(module.mount)],
      ["Depends on", ifAny(module.dependencies)],
      ["Network", chips(network)],
      ["Secrets", chips(secrets)],
      ["Tables", tables && chips([tables])],
      ["Slots", ifAny(slots)],
      ["Hooks", ifAny(hooks)],
      ["Roles", ifAny(roles)],
      ["Overridden templates", ifAny(module.overrides)],
    ]),
  );
}

export function modulesView({ network, secrets }: Permissions, modules: ModuleSummary[]): Child {
  return [
    group(
      "The app",
      facts([
        ["Network", chips(network)],
        ["Secrets", chips(secrets)],
        ["Modules", modules.length === 0 && muted("None")],
      ]),
    ),
    modules.length > 0 &&
      paged("modules", modules, MODULES_PER_PAGE, (page) => h("div", { class: "groups" }, page.map(moduleView))),
  ];
}
