import { counted, grouped, size } from "../../format/amounts.ts";
import { toJson } from "../../format/escape.ts";
import type { Paint } from "../../format/paint.ts";
import { inspect } from "../../inspect.ts";
import type { CapUsage, ModuleSummary, Settings, Summary, Tier } from "../../types.ts";
import type { Command } from "../command.ts";
import { CONTRACT_FLAG, formatFlag, TIER_FLAG, UNSEALED_FLAGS } from "../flags.ts";
import { contractOf, openInput } from "../inputs.ts";
import { orRejection } from "../reports.ts";
import { table } from "../table.ts";
import { painter, print } from "../terminal.ts";
import { routeTable } from "./routes.ts";

const BAR_CELLS = 20;

const listed = (items: readonly (string | number)[]) => items.join(", ") || "none";

function capRow({ label, unit, used, limit, path = "" }: CapUsage): string[] {
  const amount = unit === "bytes" ? size : grouped;
  const bar = "#".repeat(Math.min(BAR_CELLS, Math.ceil((used / limit) * BAR_CELLS))).padEnd(BAR_CELLS, ".");
  return [label, `[${bar}]`, `${amount(used)} of ${amount(limit)}`, path];
}

function moduleRows({ name, version, mount, isolation, source, permissions, overrides }: ModuleSummary): string[][] {
  const granted = Object.entries({ ...permissions, overrides }).filter(([, value]) => value.length > 0);
  return [
    [`${name} ${version}`, `at ${mount}, ${isolation}, from ${source}`],
    ...granted.map(([key, value]) => ["", `${key}: ${listed([value].flat())}`]),
  ];
}

function settingRows({ timezone, limits, storage, ai, security, responseHeaders, corsHeaders }: Settings): string[][] {
  return [
    ["timezone", timezone],
    ...Object.entries(limits).map(([name, value]) => [name, grouped(value)]),
    ["storage types", listed(storage.allowed_types)],
    ["image widths", listed(storage.images.widths)],
    ["ai mode", ai.mode],
    ["cors origins", listed(security.cors.origins)],
    ...security.ratelimit.map((bucket) => [
      "rate limit",
      `${bucket.method} ${bucket.path}: ${bucket.requests} in ${bucket.window_s} s by ${bucket.key}`,
    ]),
    ...Object.entries({ ...responseHeaders, ...corsHeaders }),
  ];
}

function render(summary: Summary, paint: Paint): string {
  const { app, hash, version, codeFormat, folders, caps, routes, modules, permissions, migrations, settings } = summary;
  const sections: [string, string][] = [
    [
      "Contents",
      table(
        folders.map(({ name, fileCount, sizeBytes }) => [
          name ? `${name}/` : "(root)",
          counted(fileCount, "file"),
          size(sizeBytes),
        ]),
      ),
    ],
    ["Sizes against the caps", table(caps.map(capRow))],
    ["Routes", routeTable(routes)],
    ["Modules", table(modules.flatMap(moduleRows))],
    [
      "Permissions",
      table([
        ["network", listed(permissions.network)],
        ["secrets", listed(permissions.secrets)],
      ]),
    ],
    ["Migrations, in the order they run", table(migrations.map(({ name, size: bytes }) => [name, size(bytes)]))],
    [`Effective settings on the ${settings.tier} tier`, table(settingRows(settings))],
  ];
  const heading = `${paint(app.name, "bold")}: artifact version ${version}, ${codeFormat}\nhash ${hash}`;
  return [
    heading,
    ...sections.filter(([, body]) => body).map(([title, body]) => `${paint(title, "bold")}\n${body}`),
  ].join("\n\n");
}

export const command: Command = {
  usage: "<path>",
  summary: "Print the contents, the sizes against the caps and the effective settings",
  arity: [1, 1],
  flags: {
    ...UNSEALED_FLAGS,
    contract: CONTRACT_FLAG,
    tier: { ...TIER_FLAG, help: "the tier that limits are clamped to (default: paid)" },
    format: formatFlag(),
  },
  run(args) {
    const [path = ""] = args.positionals;
    const asJson = args.text("format") === "json";
    return orRejection(path, args, async () => {
      const summary = await inspect(await openInput(path, args), {
        ...contractOf(args),
        tier: args.text<Tier>("tier"),
      });
      await print(asJson ? toJson(summary) : render(summary, painter("stdout")));
    });
  },
};
