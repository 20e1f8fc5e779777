// The page's samples: a ferry operator's booking app. The build seals them and writes them out as JSON.

import type { Manifest, Method, ModulePermissions, Route } from "../../generated/documents.ts";
import type { SampleName } from "./site.ts";

type Texts = Map<string, string>;

interface Draft {
  manifest: Manifest;
  files: Texts;
}

const POLICY = "policies/app/bookings.cedar";
const FIRST_MIGRATION = "migrations/app/001_bookings.sql";
const SECOND_MIGRATION = "migrations/app/002_refunds.sql";
const BOOKING_PAGE = "code/pages/bookings/[id].js";

const EXPORTS: Record<string, string[]> = {
  "pages/sailings/[id]": ["actions", "load"],
  "pages/bookings/[id]": ["actions", "guard", "load"],
  "functions/sse/departures": ["sse"],
  "functions/tools/refund": ["default"],
  "jobs/release_holds": ["run", "schedule"],
  "jobs/send_reminders": ["run", "schedule"],
};

function api(method: Method, path: string, module: string): Route {
  return { kind: "function", method, path, module, export: method };
}

function routes(): Route[] {
  const page = (path: string, id: string, actions: string[]) =>
    ({ kind: "page", path, module: id, load: true, actions, template: id }) as const;
  return [
    { kind: "page", path: "/", template: "pages/index" },
    page("/sailings/:id", "pages/sailings/[id]", ["book"]),
    {
      ...page("/bookings/:id", "pages/bookings/[id]", ["cancel"]),
      guard: { action: "booking.read", resource: { type: "Booking", id: ":id" } },
    },
    api("GET", "/api/timetable/:port", "functions/api/timetable"),
    { kind: "sse", path: "/sse/departures", module: "functions/sse/departures" },
    {
      kind: "webhook",
      path: "/webhooks/stripe",
      module: "functions/webhooks/stripe",
      export: "POST",
      provider: "stripe",
    },
    api("GET", "/loyalty/balance", "modules/loyalty/functions/balance"),
    {
      kind: "tool",
      name: "refund_booking",
      module: "functions/tools/refund",
      description: "Refund a booking",
      input: { type: "object", properties: { booking: { type: "string" } }, required: ["booking"] },
      action: "booking.refund",
      confirm: true,
    },
    { kind: "job", name: "release_holds", module: "jobs/release_holds", schedule: "*/10 * * * *" },
    { kind: "job", name: "send_reminders", module: "jobs/send_reminders", schedule: "30 18 * * *", tz: "Europe/Oslo" },
  ];
}

function draft(): Draft {
  const loyalty: ModulePermissions = {
    tables: "loyalty__*",
    network: ["points.example.com"],
    secrets: ["LOYALTY_API_KEY"],
    slots: [],
    hooks: [],
  };
  const manifest: Manifest = {
    artifact: { version: 1 },
    app: { name: "fjord-ferries", timezone: "Europe/Oslo" },
    code: { format: "esm-dir", entry: {} },
    entries: {},
    routes: routes(),
    templates: {
      "pages/index": { kind: "page", fragments: {} },
      "pages/sailings/[id]": { kind: "page", fragments: { seats: { target: "seats" } } },
      "pages/bookings/[id]": { kind: "page", fragments: {} },
    },
    permissions: {
      network: ["api.stripe.com", "weather.example.org"],
      secrets: ["STRIPE_KEY", "WEBHOOK_STRIPE_SECRET"],
    },
    limits: { cpu_ms: 120 },
    security: {
      csp: { script_src: ["https://js.stripe.com", "'unsafe-eval'"], allow_unsafe: true },
      cors: { origins: ["https://kiosk.example.com"] },
      ratelimit: [{ method: "POST", path: "/sailings/:id", requests: 20, window_s: 60, key: "ip" }],
    },
    modules: [
      {
        name: "loyalty",
        version: "2.1.0",
        hash: "5e".repeat(32),
        source: "path:modules/loyalty",
        mount: "/loyalty",
        isolation: "isolate",
        dependencies: [],
        config: { points_per_crossing: 10 },
        permissions: loyalty,
        approved: loyalty,
        exports: {},
      },
    ],
    authz: {
      actions: ["booking.read", "booking.refund"],
      entities: { Booking: { table: "app__bookings", attrs: ["sailed"] } },
      default_roles: { crew: ["booking.read", "booking.refund"] },
    },
  };
  const files = {
    [FIRST_MIGRATION]: "CREATE TABLE app__bookings (id TEXT PRIMARY KEY, seats INTEGER, sailed BOOLEAN);\n",
    [SECOND_MIGRATION]: "ALTER TABLE app__bookings ADD COLUMN refunded_at TEXT;\n",
    "migrations/loyalty/001_points.sql": "CREATE TABLE loyalty__points (member TEXT PRIMARY KEY, points INTEGER);\n",
    [POLICY]: `permit (
  principal in Renox::Role::"crew",
  action == Renox::Action::"booking.read",
  resource is App::Booking
) unless { resource.sailed };

permit (principal in Renox::Role::"crew", action == Renox::Action::"booking.refund", resource);
`,
    "public/robots.txt": "User-agent: *\nDisallow: /bookings/\n",
    "public/site.css": "body {\n  font-family: system-ui;\n}\n",
  };
  return { manifest, files: new Map(Object.entries(files)) };
}

function declaration(route: Route, name: string): string {
  if (name === "default") return "export default { run() {} };\n";
  const values: Record<string, unknown> = {
    actions: "actions" in route && `{ ${route.actions?.map((action) => `${action}() {}`).join(", ")} }`,
    guard: "guard" in route && JSON.stringify(route.guard),
    schedule: "schedule" in route && JSON.stringify(route.schedule),
    sse: "{}",
  };
  return `export const ${name} = ${values[name] ?? "() => {}"};\n`;
}

/** Adds what a build would: the code and templates that the routes name, and the manifest. */
function build({ manifest, files }: Draft): Texts {
  for (const route of manifest.routes) {
    if (!route.module) continue;
    const exports = "export" in route ? [route.export] : (EXPORTS[route.module] ?? []);
    manifest.code.entry[route.module] = `${route.module}.js`;
    manifest.entries = { ...manifest.entries, [route.module]: { exports } };
    files.set(`code/${route.module}.js`, exports.map((name) => declaration(route, name)).join(""));
  }
  const query = 'ctx.db.queryOne("SELECT seats FROM app__bookings WHERE id = ?", [ctx.params.id])';
  edit(files, BOOKING_PAGE, "load = () => {}", `load = (ctx) => ${query}`);
  for (const id of Object.keys(manifest.templates ?? {})) files.set(`templates/${id}.jinja`, "<h1>{{ title }}</h1>\n");
  files.set(
    "templates/pages/sailings/[id].jinja",
    "<h1>{{ title }}</h1>\n{% block seats %}{{ seats }}{% endblock %}\n",
  );
  return files.set("manifest.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

function edit(files: Texts, path: string, from: string, to: string): void {
  files.set(path, (files.get(path) ?? "").replace(from, to));
}

/** The release before: no refunds, no weather service, and a stricter policy for scripts. */
function earlier(): Draft {
  const { manifest, files } = draft();
  manifest.routes = manifest.routes.filter(({ kind }) => kind !== "tool");
  manifest.permissions.network = ["api.stripe.com"];
  manifest.security = { ...manifest.security, csp: { script_src: ["https://js.stripe.com"] } };
  files.delete(SECOND_MIGRATION);
  return { manifest, files };
}

function broken(seal: (files: Texts) => Texts): Texts {
  const sealed = seal(build(draft()));
  edit(sealed, "manifest.json", "/api/timetable/:port", "/bookings/:code");
  edit(sealed, "manifest.json", '"cpu_ms"', '"cpuMs"');
  edit(sealed, "manifest.json", "*/10", "5/10");
  edit(sealed, POLICY, "resource.sailed", "resource.saled");
  edit(sealed, FIRST_MIGRATION, "\n", "\r\n");
  return sealed;
}

/** Valid by the contract, with a fault for the upload, one for activation and one for a visitor. */
function failing(): Texts {
  const files = build(draft());
  files.set("public/.env", "STRIPE_KEY=replace-me\n");
  edit(files, SECOND_MIGRATION, "app__bookings", "app__booking");
  edit(files, "templates/pages/sailings/[id].jinja", "{{ title }}", "{{ title | capitalize }}");
  return files;
}

/** The release after. Its own code fits its new migration, but the code that serves meanwhile does not. */
function renaming(): Texts {
  const files = build(draft());
  files.set("migrations/app/003_passengers.sql", "ALTER TABLE app__bookings RENAME COLUMN seats TO passengers;\n");
  edit(files, BOOKING_PAGE, "seats", "passengers");
  return files;
}

/** `seal` adds the indexes, which only the engine can write. */
export function samples(seal: (files: Texts) => Texts): Record<SampleName, Texts> {
  return {
    valid: seal(build(draft())),
    failing: seal(failing()),
    broken: broken(seal),
    active: seal(build(earlier())),
    renaming: seal(renaming()),
  };
}
