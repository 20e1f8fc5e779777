// The parts of a workload that is like a real app: bundled libraries, and handlers that query a migrated database.

import { buildSync } from "esbuild";
import { root } from "../scripts/run.ts";

/** What a handler takes from each library, and how it uses that on the text `body`. */
export const LIBRARIES = [
  { name: "marked", imported: "marked", use: "marked.parse(body)" },
  { name: "yaml", imported: "parse", use: "JSON.stringify(parse(body))" },
  { name: "ajv", imported: "Ajv", use: "String(new Ajv().validateSchema(JSON.parse(body)))" },
  { name: "acorn", imported: "parse", use: "parse(body, { ecmaVersion: 2022 }).type" },
] as const;

export type Library = (typeof LIBRARIES)[number];

/** The library and its dependencies as one minified module. */
export function bundled({ name, imported }: Library): string {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${imported} } from "${name}";`, resolveDir: root },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Two tables with a foreign key and an index, and a column that is added afterwards. */
export const migrationOf = (table: string) => `create table ${table} (
  id text primary key,
  author text not null,
  title text not null,
  body text not null default '',
  created_at integer not null default (unixepoch())
);
create table ${table}_comments (
  id integer primary key,
  post text not null references ${table} (id) on delete cascade,
  body text not null
);
create index ${table}_comments_post on ${table}_comments (post);
alter table ${table} add column archived integer not null default 0;
`;

/** The module of a route with a parameter `id`. It sends ten different statements to the tables of `migrationOf`. */
export const handlerOf = (table: string, { name, imported, use }: Library) => `
import { ${imported} } from "../../shared/${name}.js";

const COLUMNS = "id, author, title, body, created_at";
const render = (body) => ${use};
const find = (db, id) => db.queryOne(\`select \${COLUMNS} from ${table} where id = ?\`, [id]);

export async function GET({ db, params }) {
  const post = await find(db, params.id);
  const comments = await db.query("select id, body from ${table}_comments where post = ? order by id", [post.id]);
  const related = await db.query(
    \`select p.id, p.title, count(c.id) as comments
     from ${table} p left join ${table}_comments c on c.post = p.id
     where p.author = ? and not p.archived
     group by p.id order by p.created_at desc limit 20\`,
    [post.author],
  );
  const next = await db.queryOne("select id from ${table} where created_at > ? limit 1", [post.created_at]);
  return Response.json({ ...post, html: render(post.body), comments, related, next });
}

export async function POST(ctx) {
  const { author, title, body } = await ctx.req.json();
  await ctx.db.transaction(async (tx) => {
    await tx.execute(
      "insert into ${table} (id, author, title) values (?, ?, ?) on conflict (id) do update set title = excluded.title",
      [ctx.params.id, author, title],
    );
    await tx.execute("update ${table} set body = ? where id = ?", [body, ctx.params.id]);
    await tx.execute("insert into ${table}_comments (post, body) values (?, ?)", [ctx.params.id, render(body)]);
  });
  return Response.json(await ctx.db.queryOne("select count(*) as posts from ${table} where author = ?", [author]));
}

export async function DELETE({ db, params }) {
  await db.execute("delete from ${table}_comments where post in (select id from ${table} where archived)");
  return Response.json(await db.queryOne("update ${table} set archived = 1 where id = ? returning id", [params.id]));
}
`;
