//! Migrations as people write them, with and without the usual slips.

use fastrand::Rng;

use crate::schema::{Key, Schema, Table};

/// Queries for `{list}` of every row of `{t}`. `{other}` is another table.
const WHOLE: &[&str] = &[
    "select {list} from {t}",
    "select {list} from {t} where true",
    "select {list} from {t} where 1 = 1 order by a",
    "select {list} from {t} where id is not null",
    "select {list} from {t} where id in (select id from {t})",
    "select {list} from {t} x where exists (select 1 from {t} y where y.id = x.id)",
    "select {list} from {t} where id not in (select id from app__new)",
    "select {list} from {t} x where not exists (select 1 from app__new n where n.id = x.id)",
    "select {list} from {t} limit -1",
    "select distinct {list} from {t}",
    "select {list} from {t} group by id",
    "select {list} from (select * from {t} order by b)",
    "with x as (select * from {t}) select {list} from x",
    "select {qualified} from {t} x left join {other} o on o.id = x.a",
    "select {qualified} from {t} x join {t} y using (id)",
    "select {qualified} from {t} x, (select max(id) as top from {other})",
    "select {qualified} from {t} x join {t} y on y.id = x.id",
];

/// Queries that leave rows out, unless the table's constraints or foreign key rule that out.
const DOUBTFUL: &[&str] = &[
    "select {list} from {t} where a is not null",
    "select {list} from {t} where a is not null or b is not null",
    "select {list} from {t} where a is not null and b is not null",
    "select {list} from {t} where id like '%.3'",
    "select {list} from {t} x where exists (select 1 from {other} o where o.id = x.parent)",
    "select {list} from {t} where id not in (select id from {t} limit 1)",
    "select {list} from {t} limit 2",
    "select {list} from {t} group by a",
    "select {list} from {t} group by id having id like '%.3'",
    "select {list} from (select * from {t} where b is null)",
    "select {list} from {t} except select {list} from {t} where id like '%.3'",
    "select {qualified} from {t} x join {other} o on o.id = x.id",
    "select {qualified} from {t} x join {other} o on o.id = x.parent",
    "select {qualified} from {t} x, {other} o where x.parent = o.id",
    "select {qualified} from {other} o join {t} x on o.id = x.parent",
];

/// Whole migrations, on the table `{t}`.
const CHANGES: &[&str] = &[
    "drop table {t};",
    "delete from {t};",
    "delete from {t} where id like '%.3';",
    "alter table {t} drop a;",
    "alter table {t} rename a to c;",
    "alter table {t} rename to app__renamed;",
    "alter table {t} add c text default 'x'; update {t} set c = a || b;",
    "alter table {t} rename a to c; alter table {t} rename b to a; alter table {t} rename c to b;",
    "alter table {t} add c; update {t} set c = a; alter table {t} drop a;",
    "alter table {t} add c; update {t} set c = a where a is not null; alter table {t} drop a;",
    "alter table {t} add c; update {t} set c = a where id like '%.3'; alter table {t} drop a;",
    "update {t} set a = b, b = a;",
    "update {t} set a = null;",
    "update {t} set a = 'x' where id like '%.3';",
    "update {t} set a = id || '!' where a is null;",
    "update {t} set a = coalesce(a, id || '!');",
    "create table app__own (owner, a); insert into app__own select id, a from {t} where a is not null; alter table {t} drop a;",
    "create table app__own (owner, a); insert into app__own select id, a from {t} where id like '%.3'; alter table {t} drop a;",
    "create table app__own as select distinct a from {t}; alter table {t} drop a;",
    "create table app__own as select max(a) as a from {t}; alter table {t} drop a;",
    "create table app__own (a unique not null); insert or ignore into app__own select a from {t}; alter table {t} drop a;",
    "create table app__own (a, b unique); insert or ignore into app__own select a, 'x' from {t}; alter table {t} drop a;",
    "create table app__own (owner, value); insert into app__own select id, a from {t} union all select id, b from {t};
        alter table {t} drop a; alter table {t} drop b;",
    "create table app__own as select id, a from {t}; update {t} set a = null;
        update {t} set a = (select a from app__own o where o.id = {t}.id); drop table app__own;",
    "create table app__own as select id, a from {t}; update {t} set a = null;
        update {t} set a = o.a from app__own o where o.id = {t}.id; drop table app__own;",
    "create table app__own as select * from {t}; update {t} set a = null;
        insert into {t} select * from app__own where id not in (select id from {t}); drop table app__own;",
    "create table app__own as select * from {t}; update {t} set a = null;
        insert into {t} select * from app__own where true on conflict (id) do update set a = excluded.a; drop table app__own;",
    "insert or replace into {t} (id, a, b) select id, a, b from {t};",
];

pub fn whole_rebuild(random: &mut Rng, schema: &Schema) -> String {
    rebuild(random, schema, None)
}

pub fn any_one(random: &mut Rng, schema: &Schema) -> String {
    if random.u8(..5) < 2 {
        return random.choice(CHANGES).unwrap().replace("{t}", &random.choice(&schema.0).unwrap().name) + "\n";
    }
    let slip = random.choice(SLIPS);
    rebuild(random, schema, slip)
}

pub fn any_two(random: &mut Rng, schema: &Schema) -> String {
    let mut one = || if random.u8(..3) == 0 { whole_rebuild(random, schema) } else { any_one(random, schema) };
    one() + &one()
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    Query,
    ByPosition,
    ColumnLeftOut,
    Stricter,
    KeysLeftOut,
    AttachedTooEarly,
    ChildrenLeft,
    RenamedFirst,
}

const SLIPS: [Slip; 10] = {
    use Slip::*;
    [
        Query,
        Query,
        ByPosition,
        ColumnLeftOut,
        Stricter,
        Stricter,
        KeysLeftOut,
        AttachedTooEarly,
        ChildrenLeft,
        RenamedFirst,
    ]
};

fn rebuild(random: &mut Rng, schema: &Schema, slip: Option<Slip>) -> String {
    let position = random.usize(..schema.0.len());
    let (old, other) = (&schema.0[position], &schema.0[position.checked_sub(1).unwrap_or(1)]);
    let (name, mut new) = (&old.name, old.clone());
    random.shuffle(&mut new.columns);
    match slip {
        Some(Slip::Stricter) => tighten(random, &mut new),
        Some(Slip::KeysLeftOut) => {
            new.has_trigger &= random.bool();
            new.columns.iter_mut().filter(|column| column.name == "a").for_each(|column| column.key = None);
        }
        _ => {}
    }
    let source = if slip == Some(Slip::RenamedFirst) { "app__old" } else { name };
    let copy = copy(random, old, slip).replace("{t}", source).replace("{other}", &other.name);
    let attachments = new.attachments();
    let steps = match slip {
        Some(Slip::RenamedFirst) => {
            let (create, copy) = (new.create(name), copy.replace("app__new", name));
            format!("alter table {name} rename to app__old;\n{create}{copy}drop table app__old;\n{attachments}")
        }
        _ => {
            let (early, late) =
                if slip == Some(Slip::AttachedTooEarly) { (&*attachments, "") } else { ("", &*attachments) };
            format!(
                "{}{copy}{early}drop table {name};\nalter table app__new rename to {name};\n{late}",
                new.create("app__new")
            )
        }
    };
    if matches!(slip, Some(Slip::ChildrenLeft | Slip::RenamedFirst)) {
        return steps;
    }
    keeping_aside(random, &schema.0[position + 1..], steps)
}

fn tighten(random: &mut Rng, table: &mut Table) {
    let column = table.columns.iter_mut().find(|column| column.name == "a").unwrap();
    match random.u8(..3) {
        0 => column.is_required = true,
        1 => column.key = Some(Key::Unique),
        _ => column.has_check = true,
    }
}

fn copy(random: &mut Rng, old: &Table, slip: Option<Slip>) -> String {
    let mut names = old.names();
    names.retain(|name| slip != Some(Slip::ColumnLeftOut) || *name != "b");
    let list = names.join(", ");
    let query = match slip {
        Some(Slip::ByPosition) => return "insert into app__new select * from {t};\n".to_owned(),
        Some(Slip::Query) => random.choice(DOUBTFUL).unwrap(),
        _ => random.choice(WHOLE).unwrap(),
    };
    let query = query.replace("{list}", &list).replace("{qualified}", &format!("x.{}", names.join(", x.")));
    match random.choice(["insert", "insert or ignore", "replace", "upsert"]).unwrap() {
        "upsert" => {
            format!("insert into app__new ({list}) select * from ({query}) where true on conflict do nothing;\n")
        }
        verb => format!("{verb} into app__new ({list}) {query};\n"),
    }
}

/// Copies the tables that may refer to the rebuilt one, and puts their rows back afterwards.
fn keeping_aside(random: &mut Rng, tables: &[Table], steps: String) -> String {
    let (mut before, mut after) = (String::new(), String::new());
    for Table { name, columns, .. } in tables {
        before += &format!("create table {name}_kept as select * from {name};\n");
        let action = columns.iter().find_map(|column| Some(column.reference.as_ref()?.1));
        after += &match action {
            Some("set null" | "set default") => {
                format!("update {name} set parent = (select parent from {name}_kept k where k.id = {name}.id);\n")
            }
            _ if random.bool() => format!("insert or ignore into {name} select * from {name}_kept;\n"),
            _ if random.bool() => {
                format!("insert into {name} select * from {name}_kept where id not in (select id from {name});\n")
            }
            _ => format!("delete from {name};\ninsert into {name} select * from {name}_kept;\n"),
        };
        after += &format!("drop table {name}_kept;\n");
    }
    before + &steps + &after
}
