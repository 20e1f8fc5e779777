import type { MigrationSummary, RouteSummary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { grouped, size } from "../format.ts";
import type { Checked } from "../protocol.ts";
import { modulesView } from "./modules.ts";
import { badge, empty, muted, section } from "./parts.ts";
import { routesView } from "./routes.ts";
import { securityView, unsafeSources } from "./security.ts";
import { isOver, sizesView } from "./sizes.ts";
import { type Filters, table } from "./table.ts";
import { tabs } from "./tabs.ts";
import type { Match, TriedUrl } from "./try-url.ts";

/** What the user has chosen here, which outlives a check. */
export interface Choices extends TriedUrl {
  tab: string | undefined;
  filters: Filters;
}

function jobsView(jobs: RouteSummary[]): Child {
  if (jobs.length === 0) return empty("This artifact schedules no jobs.");
  return table(
    "Jobs",
    [
      { heading: "Job", cell: ({ name }) => code(name) },
      { heading: "Schedule", cell: ({ schedule }) => code(schedule) },
      { heading: "Time zone", cell: ({ tz }) => tz },
      { heading: "Owner", cell: ({ owner }) => owner },
    ],
    jobs,
  );
}

function migrationsView(migrations: MigrationSummary[]): Child {
  if (migrations.length === 0) return empty("This artifact has no migrations.");
  return table(
    "Migrations",
    [
      { heading: "Order", fit: "tight", cell: ({ order }) => muted(grouped(order)) },
      { heading: "Migration", cell: ({ name }) => code(name) },
      { heading: "Checksum", cell: ({ sha256 }) => muted(h("code", { title: sha256 }, sha256.slice(0, 12))) },
      { heading: "Size", fit: "numeric", cell: (migration) => size(migration.size) },
    ],
    migrations.map((migration, index) => ({ ...migration, order: index + 1 })),
  );
}

/** Of a rejected artifact only the sizes are known. */
export function deploymentView({ summary, sizes }: Checked, choices: Choices, match: Match): Child {
  const { filters } = choices;
  if (!sizes || sizes.files.length === 0) return undefined;
  if (!summary) return section("sizes", "Size", h("div", { class: "card padded groups" }, sizesView(sizes, filters)));
  const { settings, modules, migrations } = summary;
  const jobs = summary.routes.filter(({ kind }) => kind === "job");
  const routes = summary.routes.filter(({ kind }) => kind !== "job");
  const tally = (items: unknown[]) => muted(grouped(items.length));
  const unsafe = unsafeSources(settings).length > 0 && badge("unsafe", "warning");
  const excess = sizes.caps.some(isOver) && badge("over a cap", "danger");
  const all = [
    { name: "Routes", note: tally(routes), draw: () => routesView(routes, filters, choices, match) },
    { name: "Size", note: excess, draw: () => sizesView(sizes, filters) },
    { name: "Modules and permissions", draw: () => modulesView(summary.permissions, modules) },
    { name: "Security", note: unsafe, draw: () => securityView(settings) },
    { name: "Jobs", note: tally(jobs), draw: () => jobsView(jobs) },
    { name: "Migrations", note: tally(migrations), draw: () => migrationsView(migrations) },
  ];
  const remember = (tab: string) => {
    choices.tab = tab;
  };
  const title = "What will be deployed";
  return section("deployment", title, tabs(title, all, choices.tab ?? (excess ? "Size" : "Routes"), remember));
}
