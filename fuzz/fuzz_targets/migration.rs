//! The SQL splitter, parser and replay. The input is two migrations of the app.
#![cfg_attr(fuzzing, no_main)]

use renox_artifact::Options;
use renox_artifact_fuzz::input::{joined, parts, repeating};
use renox_artifact_fuzz::support::{Artifact, ferry};
use renox_artifact_fuzz::{check, seed};
use serde_json::json;

renox_artifact_fuzz::fuzz_target!(init: seed("migration", seeds()), |input: &[u8]| {
    let [first, second] = parts(input);
    // A feed makes the rules ask for the table's columns.
    let artifact = Artifact::minimal(1)
        .set("realtime", json!({ "feeds": { "app__trips": "trips:{port}" } }))
        .file(ferry::SQL, first)
        .file("migrations/app/002_more.sql", second);
    check(&artifact.build(), &Options::default());
});

fn seeds() -> Vec<Vec<u8>> {
    let create = format!("create table app__trips {};", ferry::COLUMNS);
    let then = [
        "alter table app__trips add column [a b] varchar(9, 2) not null default 'x'; alter table app__trips drop full;",
        "alter table app__trips rename port to `p`; alter table main.app__trips rename to \"t\"; drop table if exists t",
        "create trigger g after update of id on app__trips when new.id > ?1 begin select case 1 when 2 then 3 end; end;",
        "create virtual table v using fts5(a, b = 'c'); create temp view w (a) as select x'0f', 1.5e3, 0x1F, 1_0; -- c",
        "create unique index i on app__trips (port collate nocase desc) where seats between :a and @b; /* c */ pragma a = b",
        "with recursive c(n) as (values (1) union all select n + 1 from c) insert into t (a) select sum(n) over (order by n \
         rows 1 preceding) from c left join d using (n) where true on conflict (a) do update set a = 1 returning *",
        "create table u (a int references t (a) on delete cascade, b as (a -> '$') stored, check (a in (1, 2)), \
         primary key (a), foreign key (b) references t) strict, without rowid; create table x as select a b, u.* from u",
        "begin; update t set (a, b) = (1, 2) from u limit 1; delete from t where a like 'b' escape 'c'; commit; vacuum",
    ];
    let repeated = [
        "create table app__trips («c№ text, »port check («(»1«)»« + 1»));«alter table app__trips add d№;»",
        "«create table t№ (a);»insert into t values «(№), »(0); select 1« union select №»",
    ];
    then.iter().map(|second| joined(&[create.as_str(), second])).chain(repeated.map(repeating)).collect()
}
