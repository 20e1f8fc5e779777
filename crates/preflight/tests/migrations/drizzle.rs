//! A history of 50 migrations, released one by one. Beside it runs a real database, which must bear out each finding.

use crate::database::{apply, deployed, on_file};
use crate::support::release;
use crate::*;

/// The sections of `drizzle.sql` about one migration.
#[derive(Default)]
struct Step<'a> {
    name: &'a str,
    sql: &'a str,
    /// The id of the one warning that is expected. Without a `proof`, the file must fail on the real rows.
    finding: Option<&'a str>,
    /// A query that is true once the harm is done.
    proof: Option<&'a str>,
    /// What lets the file run after all.
    mend: &'a str,
    /// Whether it is given up, and never deployed.
    is_withdrawn: bool,
    /// What the app writes while this release serves.
    rows: &'a str,
}

fn steps() -> Vec<Step<'static>> {
    let mut steps = Vec::<Step<'_>>::new();
    for section in include_str!("drizzle.sql").split("\n-- # ").skip(1) {
        let (head, body) = section.split_once('\n').unwrap_or((section, ""));
        let (kind, argument) = head.split_once(' ').unwrap_or((head, ""));
        if kind == "file" {
            steps.push(Step { name: argument, sql: body, ..Step::default() });
            continue;
        }
        let step = steps.last_mut().unwrap();
        match kind {
            "finding" => step.finding = Some(argument),
            "proof" => step.proof = Some(body),
            "mend" => step.mend = body,
            "rows" => step.rows = body,
            _ => step.is_withdrawn = true,
        }
    }
    steps
}

#[test]
fn real_rows_bear_out_every_finding() {
    let mut active = Artifact::minimal(1).file("migrations/app/001_empty.sql", "");
    let (mut real, steps) = (deployed(&active), steps());
    assert_eq!(steps.len(), 50);
    let mut number = 2;
    for step in &steps {
        let path = format!("migrations/app/{number:03}_{}", step.name);
        let next = active.clone().file(&path, step.sql);
        let ids = |report: &Report| {
            Vec::from_iter(report.violations.iter().chain(&report.warnings).map(|it| it.id.to_string()))
        };
        let (on_samples, on_real_rows) =
            (release(&next, Some(&active)), on_file(&next, &real.serialize("main").unwrap()));
        assert_eq!(ids(&on_samples), Vec::from_iter(step.finding), "{path}: {:#?}", on_samples.warnings);
        assert!(on_samples.ok, "{path}");

        let must_fail = step.finding.is_some() && step.proof.is_none();
        let expected = if must_fail { Some("sql-fails") } else { step.finding };
        assert_eq!(ids(&on_real_rows), Vec::from_iter(expected), "{path}: {:#?}", on_real_rows.warnings);
        assert_eq!(apply(&real, &path, step.sql).is_err(), must_fail, "{path}");
        if let Some(proof) = step.proof {
            assert!(real.query_row(proof, [], |row| row.get::<_, bool>(0)).unwrap(), "{path}");
        }
        if step.is_withdrawn {
            continue;
        }
        if must_fail {
            real.execute_batch(step.mend).unwrap();
            apply(&real, &path, step.sql).unwrap();
        }
        real.execute_batch(step.rows).unwrap();
        (active, number) = (next, number + 1);
    }
}
