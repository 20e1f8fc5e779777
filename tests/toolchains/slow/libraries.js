// An app with a route for each of many popular libraries, which it hands `ctx` and its parts as real apps do.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { tool, writeFiles } from "../support/project.js";

const ROWS = 'await ctx.db.query("select id, title from app__notes where user_id = ?", [ctx.params.id])';

/** Each package with its version, what the route imports of it, and the body of the route's handler. */
// biome-ignore format: one library a line is easier to scan
const USES = {
  "@sentry/core": ["11.28.0", "* as Sentry", `Sentry.setContext("request", ctx); await Sentry.startSpan({ name: "notes" }, async () => ${ROWS});`],
  "@supabase/supabase-js": ["2.109.0", "{ createClient }", 'await createClient("https://a.example.com", ctx.secrets.API_KEY, { global: { fetch: ctx.fetch } }).from("customers").select("name").eq("id", ctx.params.id);'],
  "@trpc/server": ["11.37.2", "{ initTRPC }", `const t = initTRPC.create(); await t.createCallerFactory(t.router({ list: t.procedure.query(async ({ ctx }) => ${ROWS}) }))(ctx).list();`],
  "chart.js": ["4.6.4", "{ Chart, registerables }", `Chart.register(...registerables); new Chart(new OffscreenCanvas(9, 9), { type: "bar", data: ${ROWS}, plugins: [{ id: "own", beforeDraw: ({ ctx }) => ctx.render("frame") }] });`],
  "date-fns": ["4.4.0", "{ addDays, format }", 'format(addDays(ctx.params.id, 1), "P", ctx.config);'],
  dayjs: ["1.11.23", "dayjs", "dayjs(ctx.params.id, ctx.config).format();"],
  "decimal.js": ["10.6.0", "Decimal", "Decimal.clone(ctx.config)(ctx.params.id).plus(1);"],
  "drizzle-orm": ["0.45.4", "{ eq, sql }", `
    const [{ drizzle }, { sqliteTable, text }] = [await import("drizzle-orm/sqlite-proxy"), await import("drizzle-orm/sqlite-core")];
    const notes = sqliteTable("app__notes", { id: text("id"), title: text("title") });
    const connect = (db) => drizzle(async (text, params) => ({ rows: (await db.query(text, params)).map(Object.values) }), { schema: { notes } });
    await connect(ctx.db).query.notes.findMany({ where: eq(notes.id, ctx.params.id) });
    await connect(ctx.db.scoped({ user_id: "u" })).run(sql\`delete from \${notes}\`);
    await connect(ctx.db).transaction((tx) => tx.select().from(notes).prepare().execute());`],
  eventemitter3: ["5.0.4", "Emitter", 'const events = new Emitter(); events.on("seen", (own) => own.events.emit("drawn"), ctx); events.emit("seen", { ...ctx, events });'],
  fflate: ["0.8.4", "{ strToU8, zipSync }", 'await ctx.storage.put("app/export.txt", zipSync({ a: strToU8(ctx.params.id) }, ctx.config));'],
  graphql: ["16.16.0", "{ buildSchema, execute, graphql, parse }", `const schema = buildSchema("type Query { app__notes: [ID] }"); await graphql({ schema, source: "{ app__notes }", contextValue: ctx, rootValue: { app__notes: async (_, ctx) => ${ROWS} } }); execute({ schema, document: parse("{ app__notes }"), contextValue: ctx });`],
  handlebars: ["4.7.10", "Handlebars", 'Handlebars.compile("{{params.id}}")(ctx, { data: ctx.secrets });'],
  hono: ["4.13.28", "{ Hono }", 'await new Hono().get("/:slug", (c) => c.render("Hello " + c.req.param("slug"))).fetch(ctx.req, ctx, ctx);'],
  i18next: ["26.7.2", "i18next", 'await i18next.init(ctx.config); i18next.t("hello", ctx);'],
  immer: ["11.2.26", "{ produce }", 'produce(ctx, (draft) => { draft.params.page = 1; });'],
  "itty-router": ["5.0.24", "{ AutoRouter }", 'await AutoRouter().get("/:slug", ({ params }) => params.slug).fetch(ctx.req, ctx);'],
  jose: ["6.3.1", "{ jwtVerify, SignJWT }", 'await jwtVerify(await new SignJWT(ctx.params).sign(ctx.secrets.API_KEY), ctx.secrets.API_KEY, ctx.config);'],
  "koa-compose": ["4.1.0", "compose", `await compose([(ctx, next) => { ctx.params = { slug: 1 }; return next(); }, (ctx) => ctx.params.slug])(Object.create(ctx));`],
  ky: ["1.14.3", "ky", 'await ky.create({ fetch: ctx.fetch, searchParams: ctx.params, hooks: { beforeRequest: [() => ctx.log.info("out")] } }).get("https://a.example.com/").json();'],
  kysely: ["0.28.21", "{ Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler }", `
    const driver = (db) => ({ init() {}, releaseConnection() {}, beginTransaction() {}, commitTransaction() {}, acquireConnection: () => ({ executeQuery: async (it) => ({ rows: await db.query(it.sql, it.parameters) }) }) });
    const connect = (db) => new Kysely({ dialect: { createDriver: () => driver(db), createAdapter: () => new SqliteAdapter(), createQueryCompiler: () => new SqliteQueryCompiler(), createIntrospector: (it) => new SqliteIntrospector(it) } });
    const db = connect(ctx.db);
    await db.selectFrom("app__notes").select("title").where("id", "=", ctx.params.id).execute();
    await db.transaction().execute((tx) => tx.deleteFrom("app__notes").execute());
    await sql\`select id from app__notes\`.execute(connect(ctx.db.scoped({ user_id: "u" })));`],
  lodash: ["4.18.1", "_", `_.get(ctx, "params.id"); _.merge({}, ctx); await _.memoize(async () => ${ROWS})();`],
  "lodash-es": ["4.18.1", "{ cloneDeep, debounce, defaults, flow, mapValues, pick }", `flow(cloneDeep, (it) => defaults(it, ctx))(ctx); pick(ctx.secrets, "API_KEY"); mapValues(ctx.db, (method) => debounce(method));`],
  luxon: ["3.7.2", "{ DateTime }", "DateTime.fromObject(ctx.params, ctx.config).toISO();"],
  "markdown-it": ["15.2.2", "markdownit", 'markdownit(ctx.config).render("# Notes", ctx);'],
  marked: ["18.4.5", "{ marked }", 'marked.use({ hooks: { postprocess: (html) => html + ctx.params.id } }); marked("# Notes", ctx);'],
  mitt: ["3.0.1", "mitt", 'const own = { ...ctx, events: mitt() }; own.events.on("seen", ctx.log.info); own.events.emit("seen", ctx);'],
  mustache: ["4.2.0", "Mustache", 'Mustache.render("{{params.id}}", ctx, ctx.secrets);'],
  nanoid: ["5.1.16", "{ nanoid }", 'await ctx.storage.get("app/" + nanoid());'],
  neverthrow: ["8.2.0", "{ fromThrowable, ok }", `ok(ctx).map(async (ctx) => ${ROWS}); fromThrowable(ctx.render)(ctx.params.id);`],
  ofetch: ["1.5.1", "{ createFetch }", 'await createFetch({ fetch: ctx.fetch })("https://a.example.com/", { params: ctx.params, onRequest: (ctx) => ctx.options.params.page });'],
  openai: ["6.49.0", "OpenAI", 'await new OpenAI({ apiKey: ctx.secrets.API_KEY, fetch: ctx.fetch }).responses.create({ input: ctx.params.id });'],
  "p-limit": ["7.3.3", "pLimit", `await pLimit(2)(async (ctx) => ${ROWS}, ctx);`],
  "p-retry": ["7.1.1", "pRetry", `await pRetry(async () => ${ROWS}, { onFailedAttempt: ctx.log.warn });`],
  papaparse: ["5.7.2", "Papa", `Papa.unparse(${ROWS}, ctx.config);`],
  "pdf-lib": ["1.17.1", "{ PDFDocument }", 'await ctx.storage.put("app/a.pdf", await (await PDFDocument.create(ctx.config)).save(), { contentType: "application/pdf" });'],
  preact: ["11.3.0", "{ createContext, h, render }", 'render(h(createContext(ctx).Provider, { value: ctx }, h(({ params }) => params.slug, { params: { slug: 1 } })), ctx.config.root);'],
  "preact-render-to-string": ["6.8.4", "{ render }", 'render("Notes", ctx);'],
  qs: ["6.17.2", "qs", "qs.stringify(ctx.params, ctx.config);"],
  ramda: ["0.32.0", "* as R", `R.pipe(R.prop("db"), R.tap(console.log), R.invoker(1, "query")("select 1"))(ctx); await R.curry(async (ctx, _) => ${ROWS})(ctx)(1); R.mergeDeepRight(ctx, R.clone(ctx));`],
  remeda: ["2.62.4", "{ mapValues, omit, pipe }", 'pipe(ctx, omit(["db"]), mapValues((it) => it));'],
  rxjs: ["7.8.2", "{ firstValueFrom, from, mergeMap, of, retry }", `await firstValueFrom(of(ctx).pipe(mergeMap(async (ctx) => ${ROWS}), retry(2), mergeMap(from)));`],
  "sql-template-tag": ["5.2.1", "sql", `const { sql: text, values } = sql\`select id from app__notes where id = \${ctx.params.id}\`; await ctx.db.query(text, values);`],
  stripe: ["23.4.0", "Stripe", "await new Stripe(ctx.secrets.API_KEY, { httpClient: Stripe.createFetchHttpClient(ctx.fetch) }).customers.search({ query: ctx.params.id });"],
  superstruct: ["2.0.2", "{ assert, create, object, string }", "assert(ctx.params, object({ id: string() })); create(ctx, object());"],
  uuid: ["14.0.3", "{ v4, v5 }", "v5(ctx.params.id, v4(ctx.config));"],
  valibot: ["1.6.0", "* as v", `await v.parseAsync(v.pipeAsync(v.object({ params: v.object({ slug: v.optional(v.string()) }) }), v.checkAsync(async () => ${ROWS})), ctx);`],
  xstate: ["5.33.4", "{ createActor, createMachine, fromPromise }", `createActor(createMachine({ context: ctx, invoke: { src: fromPromise(async () => ${ROWS}) }, entry: ({ context }) => context.log.info("in") }), { input: ctx }).start();`],
  yaml: ["2.9.1", "{ stringify }", "stringify(ctx, ctx.config);"],
  yup: ["1.7.1", "{ object, string }", 'await object({ id: string().test((_, ctx) => ctx.createError({ params: ctx.params })) }).validate(ctx.params, { context: ctx });'],
  zod: ["4.6.7", "* as z", `await z.object({ id: z.string() }).superRefine((_, ctx) => ctx.addIssue("no")).refine(async () => ${ROWS}).parseAsync(ctx.params);`],
};

export const PACKAGES = Object.entries(USES).map(([name, [version]]) => `${name}@${version}`);

/** Every handler ends by rendering it, so a manifest without it shows that `ctx` was followed to the end of each. */
export const TEMPLATE = "partials/note";

const IDS = Object.keys(USES).map((name) => `functions/${name.replace("@", "").replace(/\W/g, "-")}`);

/** The app's files, built as the platform builds them, in a project that has the packages. */
export function buildApp(project, minify) {
  const sources = Object.entries(USES).map(([name, [, imported, body]], index) => [
    `${IDS[index]}.js`,
    `import ${imported} from "${name}";
     export async function GET(ctx) {\n${body}\nreturn new Response(await ctx.render("${TEMPLATE}"));\n}`,
  ]);
  writeFiles(project, Object.fromEntries(sources));
  const outdir = join(project, minify ? "minified" : "plain");
  const flags = [
    "--target=browser",
    "--format=esm",
    "--splitting",
    "--root=.",
    "--external=node:*",
    "--external=renox:*",
  ];
  const output = [`--outdir=${outdir}`, "--chunk-naming=chunks/chunk-[hash].js", ...(minify ? ["--minify"] : [])];
  execFileSync(tool("bun"), ["build", ...sources.map(([path]) => `./${path}`), ...flags, ...output], { cwd: project });
  const built = readdirSync(outdir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const code = built.map((entry) => join(entry.parentPath, entry.name));

  const route = (module) => ({ kind: "function", method: "GET", path: `/${module}/:id`, module, export: "GET" });
  const manifest = {
    artifact: { version: 1 },
    app: { name: "notes", timezone: "UTC" },
    code: { format: "esm-dir", entry: Object.fromEntries(IDS.map((id) => [id, `${id}.js`])) },
    entries: Object.fromEntries(IDS.map((id) => [id, { exports: ["GET"], eager: false }])),
    routes: IDS.map(route),
    templates: { [TEMPLATE]: { kind: "partial" } },
    permissions: { network: ["a.example.com"], secrets: ["API_KEY"] },
    authz: { ownership: { app__notes: { owner: "user_id" } } },
  };
  return {
    "manifest.json": JSON.stringify(manifest),
    "migrations/app/001_notes.sql": "create table app__notes (id text primary key, user_id text, title text);\n",
    [`templates/${TEMPLATE}.jinja`]: "<p>{{ title }}</p>\n",
    ...Object.fromEntries(code.map((path) => [`code/${relative(outdir, path)}`, readFileSync(path, "utf8")])),
  };
}
