//! Owned tables.

use super::*;

fn scoped(sql: &str) -> Artifact {
    app(&call("ctx.db.scoped({ user_id: 'u', org_id: 'o' })", sql))
}

#[test]
fn a_scope_fences_only_what_it_can_prove() {
    each_gives(
        scoped,
        "scope-unprovable",
        &[
            (
                "select id from app__trips where id in (select trip from app__tickets)",
                "subquery or a WITH (RENOX_DB_SCOPE)",
            ),
            ("select id from app__tickets where price > (select avg(price) from main.app__tickets)", "subquery"),
            ("with t as (select id from app__tickets) select id from t", "WITH"),
            ("select id from app__trips union select trip from app__tickets", "UNION"),
            ("select seats from app__trips join app__tickets using (port)", "USING"),
            ("select seats from app__tickets natural join app__trips", "NATURAL"),
            ("select seats from app__trips t full join app__tickets on trip = t.id", "FULL"),
            ("update app__tickets set price = seats from app__trips t where trip = t.id", "UPDATE … FROM"),
            ("insert into app__trips (id) select trip from app__tickets", "INSERT … SELECT"),
            ("insert into app__tickets (trip) select id from app__trips", "INSERT … SELECT"),
            ("replace into app__tickets (id) values (?)", "REPLACE"),
            ("insert into app__tickets (id) values (?) on conflict (id) do update set price = 1", "DO UPDATE"),
            ("insert into app__tickets default values", "lists no columns"),
            ("insert into app__tickets values (1, 2, 3, 4, 5)", "lists no columns"),
            ("insert into app__tickets (buyer) values (?), (lower(?))", "whose owner"),
        ],
    );
    each_passes(
        scoped,
        &[
            "select seats from app__trips t left join app__tickets k on k.trip = t.id",
            "select seats from app__tickets, app__trips",
            "select id from app__tickets where exists (select 1, app__tickets.id from app__trips where id = trip)",
            "select (select 1), price from app__tickets",
            "select a.seats from app__trips a join app__trips b using (port) join app__tickets on trip = a.id",
            "update app__tickets set price = (select max(seats) from app__trips)",
            "delete from app__tickets where id = ?",
            "insert or ignore into app__tickets (buyer, price) values (?, abs(?)) on conflict do nothing",
            "replace into app__trips (id) values ('app__tickets')",
        ],
    );
    each_passes(query, &["select id from app__trips where id in (select trip from app__tickets)"]);
}

#[test]
fn a_scope_fills_in_the_columns_that_it_has_keys_for() {
    let insert = |db: &str| app(&call(db, "insert into app__tickets (trip) values (?)"));
    each_passes(insert, &["ctx.db.scoped({ user_id: 1, org_id: 2 })", "ctx.db.scoped(ctx.req.scope)", "unknown"]);
    each_gives(insert, "required-column", &[("ctx.db.scoped({ user_id: 1 })", "leaves out port,")]);
    each_gives(insert, "scope-missing", &[("ctx.db.scoped({ org_id: 1 })", "has no user_id")]);
}

#[test]
fn a_module_needs_a_scope_for_its_owned_tables() {
    let module = |body: &str| {
        Artifact::full()
            .set("modules 0 authz ownership", json!({ "crew__sailors": { "owner": "id" } }))
            .file("migrations/crew/002_view.sql", "create view crew__all as select id from crew__sailors;")
            .file(SERVICES, format!("export async function onDuty(ctx) {{ {body} }}"))
    };
    each_gives(
        module,
        "scope-missing",
        &[
            (&call("ctx.db", "select count(*) from crew__sailors"), "without a scope (RENOX_DB_SCOPE)"),
            (&call("ctx.db", "select id from crew__all"), "a view, a trigger or a foreign key leads there"),
        ],
    );
    each_passes(
        module,
        &[
            &call("ctx.db.scoped({ user_id: 1 })", "select id from crew__sailors"),
            &call("unknown", "select id from crew__sailors"),
        ],
    );
}
