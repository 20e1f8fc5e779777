//! `diff` runs nothing. On seeded schemas and migrations, it must flag what a run on sample rows loses, and no more.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

mod migrations;
mod run;
mod schema;
#[path = "../../../../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use renox_artifact::Tree;
use renox_artifact::diff::{Level, diff};

use crate::schema::Schema;
use crate::support::Artifact;

fn flagged(applied: &str, new: &str) -> Vec<String> {
    let active = Artifact::minimal(1).file("migrations/app/001_a.sql", applied);
    let [active, next] = [active.build(), active.file("migrations/app/002_b.sql", new).build()];
    let changes = diff(&Tree::from_files(&active).unwrap(), &Tree::from_files(&next).unwrap()).unwrap().changes;
    changes.into_iter().filter(|change| change.level == Level::Flagged).map(|change| change.message).collect()
}

struct Trial {
    sql: String,
    lost: Vec<String>,
    flagged: Vec<String>,
}

/// Of `count` seeded migrations, those that SQLite accepts.
fn trials(seed: u64, count: usize, write: fn(&mut Rng, &Schema) -> String) -> Vec<Trial> {
    let mut random = Rng::with_seed(seed);
    let trial = |_| {
        let schema = Schema::random(&mut random);
        let (applied, new) = (schema.sql(), write(&mut random, &schema));
        let lost = run::losses(&schema, &new)?;
        Some(Trial { lost, flagged: flagged(&applied, &new), sql: format!("{applied}\n-- new\n{new}") })
    };
    (0..count).filter_map(trial).collect()
}

#[track_caller]
fn assert_all(trials: &[Trial], holds: fn(&Trial) -> bool) {
    let broken: Vec<&Trial> = trials.iter().filter(|trial| !holds(trial)).collect();
    let show = |Trial { sql, lost, flagged }: &&Trial| format!("{sql}\nloses {lost:?}\nflagged {flagged:?}\n\n");
    assert!(broken.is_empty(), "{} fail:\n{}", broken.len(), broken.iter().take(5).map(show).collect::<String>());
}

/// How many lose something, and how many do not.
fn tally(trials: &[Trial]) -> (usize, usize) {
    let losing = trials.iter().filter(|trial| !trial.lost.is_empty()).count();
    (losing, trials.len() - losing)
}

#[test]
fn whatever_the_run_loses_is_flagged() {
    let trials = trials(21, 500, migrations::any_two);
    assert_all(&trials, |trial| trial.lost.is_empty() || !trial.flagged.is_empty());
    assert!(matches!(tally(&trials), (100.., 50..)), "{:?}", tally(&trials));
}

#[test]
fn one_change_is_flagged_only_if_the_run_loses_something() {
    let trials = trials(22, 800, migrations::any_one);
    assert_all(&trials, |trial| trial.lost.is_empty() == trial.flagged.is_empty());
    assert!(matches!(tally(&trials), (200.., 200..)), "{:?}", tally(&trials));
}

#[test]
fn a_whole_rebuild_is_not_flagged() {
    let trials = trials(23, 200, migrations::whole_rebuild);
    assert_all(&trials, |trial| trial.lost.is_empty() && trial.flagged.is_empty());
    assert!(trials.len() > 150, "{}", trials.len());
}
