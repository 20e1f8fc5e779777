import type { MigrationSummary, RouteSummary, Summary } from "../../index.ts";
import { type Child, code, h } from "../dom.ts";
import { number, size } from "../format.ts";
import { modulesView } from "./modules.ts";
import { badge, empty, muted, section, table } from "./parts.ts";
import { routesView } from "./routes.ts";
import { securityView, unsafeSources } from "./security.ts";
import { sizesView } from "./sizes.ts";
import { tabs } from "./tabs.ts";
import type { Match } from "./try-url.ts";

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
      { heading: "Order", fit: "tight", cell: ({ order }) => muted(number(order)) },
      { heading: "Migration", cell: ({ name }) => code(name) },
      { heading: "Checksum", cell: ({ sha256 }) => muted(h("code", { title: sha256 }, sha256.slice(0, 12))) },
      { heading: "Size", fit: "numeric", cell: (migration) => size(migration.size) },
    ],
    migrations.map((migration, index) => ({ ...migration, order: index + 1 })),
  );
}

export function deploymentView(summary: Summary, match: Match): HTMLElement {
  const { settings, modules, migrations } = summary;
  const jobs = summary.routes.filter(({ kind }) => kind === "job");
  const routes = summary.routes.filter(({ kind }) => kind !== "job");
  const tally = (items: unknown[]) => muted(number(items.length));
  const unsafe = unsafeSources(settings).length > 0 && badge("unsafe", "warning");
  return section(
    "deployment",
    "What will be deployed",
    tabs("What will be deployed", [
      { name: "Routes", note: tally(routes), draw: () => routesView(routes, match) },
      { name: "Size", draw: () => sizesView(summary) },
      { name: "Modules and permissions", draw: () => modulesView(summary.permissions, modules) },
      { name: "Security", note: unsafe, draw: () => securityView(settings) },
      { name: "Jobs", note: tally(jobs), draw: () => jobsView(jobs) },
      { name: "Migrations", note: tally(migrations), draw: () => migrationsView(migrations) },
    ]),
  );
}
