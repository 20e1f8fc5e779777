//! A release of several migrations. To find the one that breaks the active code, P8 needs the schema after each.
#![cfg(test)]

mod support;

use support::ferry::PING;
use support::{Artifact, assert_findings, release};

const OTHER_TABLE: &str = "create table app__other (id); create index app__by_id on app__other (id);";
const LAST_TABLE: &str = "create table app__last (id);";

#[test]
fn the_breaking_migration_is_found_among_those_that_only_create() {
    let active = Artifact::minimal(1)
        .file("migrations/app/001_step.sql", "create table app__trips (id, seats);")
        .file(PING, "export const GET = (ctx) => ctx.db.execute('update app__trips set seats = 0');");
    let trigger = "create trigger app__count after update on app__trips begin update app__other set n = 1; end;";
    for (migrations, breaking) in [
        (["create table app__ports (id);", OTHER_TABLE, trigger, LAST_TABLE], "004"),
        (["alter table app__trips drop seats;", OTHER_TABLE, "delete from app__other;", LAST_TABLE], "002"),
        // The new table takes the rowid that the old one had in `sqlite_schema`.
        (["select 1;", "drop table app__trips; create table app__trips (id);", OTHER_TABLE, LAST_TABLE], "003"),
    ] {
        let add = |next: Artifact, (number, sql)| next.file(&format!("migrations/app/00{number}_step.sql"), sql);
        let next = (2..).zip(migrations).fold(active.clone().file(PING, "export function GET() {}"), add);
        let mut report = release(&next, Some(&active));
        report.warnings.retain(|finding| finding.id != "unusable-definition");
        assert_findings(&report, &[&format!("warning P8 breaks-active-code migrations/app/{breaking}_step.sql")]);
    }
}

#[test]
fn each_break_is_found_wherever_it_is_in_a_long_release() {
    let queries = "ctx.db.query('select seats from app__trips'); ctx.db.query('select port from app__trips');";
    let active = Artifact::minimal(1)
        .file("migrations/app/001_step.sql", "create table app__trips (id, seats, port);")
        .file(PING, format!("export function GET(ctx) {{ {queries} }}"));
    let path = |number: usize| format!("migrations/app/{number:03}_step.sql");
    for [seats, port] in [[2, 41], [21, 22], [3, 30], [12, 13]] {
        let next = (2..=41).fold(active.clone().file(PING, "export function GET() {}"), |next, number| {
            let sql = match number {
                _ if number == seats => "alter table app__trips rename seats to places;".to_owned(),
                _ if number == port => "alter table app__trips rename port to harbour;".to_owned(),
                _ => format!("create table app__t{number} (id);"),
            };
            next.file(&path(number), sql)
        });
        let [first, second] = [seats, port].map(|number| format!("warning P8 breaks-active-code {}", path(number)));
        assert_findings(&release(&next, Some(&active)), &[&first, &second]);
    }
}
