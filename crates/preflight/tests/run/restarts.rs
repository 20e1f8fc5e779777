//! The protocol between the meter and its host, with a host that is scripted instead of counting.

use std::cell::{Cell, RefCell};

use renox_artifact::internal::Handover;
use renox_artifact::{Options, Report, Tree};
use renox_artifact_preflight::limits::{MAX_PREFLIGHT_MEMORY_BYTES, MAX_PREFLIGHT_TICKS};
use renox_artifact_preflight::{Allowed, Analyses, Attempt, Cause, EarlierAttempts, Host, Stop};

use super::*;

/// Each stretch of a step costs `price` ticks.
#[derive(Default)]
pub(super) struct Scripted {
    price: u64,
    ticks: Cell<u64>,
    /// Each step that was entered, with the ticks that it was given.
    steps: RefCell<Vec<(u32, u64)>>,
}

impl Host for Scripted {
    fn ticks(&self) -> u64 {
        self.ticks.get()
    }
    fn charge(&self, ticks: u64) {
        self.ticks.update(|spent| spent + ticks);
    }
    fn watch(&self, step: u32, until: u64) {
        self.steps.borrow_mut().push((step, until - self.ticks.get()));
        self.charge(self.price);
    }
    fn stop_watching(&self) {}
    fn limit_memory(&self, _: u64) {}
}

fn attempt(artifact: &Artifact, host: &Scripted, earlier: &EarlierAttempts, analyses: &Analyses) -> Report {
    let files = artifact.build();
    let (tree, options, allowed) = (&Tree::from_files(&files).unwrap(), &Options::default(), &Allowed::default());
    // As JSON, which is how it crosses between the wasm files.
    let handover = serde_json::to_string(&Handover::of(tree, options, false)).unwrap();
    Attempt { tree, options, deployed: Default::default(), allowed, source_maps: &|_, _| None, host, earlier, analyses }
        .complete(serde_json::from_str(&handover).unwrap())
}

/// One fault in each of three files, for three rules.
fn faulty() -> Artifact {
    importing(&[("a.js", "let a, a"), ("b.js", "let b")])
        .file(FIRST, "create table app__a (a);")
        .file(SECOND, "create table oops (a);")
        .file("public/.env", "A=1")
}

fn places(report: &Report) -> Vec<String> {
    report.violations.iter().map(|it| format!("{} {} {}", it.rule, it.id, it.path.as_deref().unwrap_or("-"))).collect()
}

#[test]
fn a_stop_in_any_step_fails_the_report_and_hides_nothing_outside_that_step() {
    let (artifact, host) = (faulty(), Scripted::default());
    let whole = places(&attempt(&artifact, &host, &EarlierAttempts::default(), &Analyses::default()));
    assert_eq!(whole.len(), 3, "{whole:?}");
    let mut unchecked = Vec::new();
    for (step, _) in host.steps.take() {
        let earlier = EarlierAttempts { stops: vec![Stop { step, cause: Cause::Space }], memory_bytes: 0 };
        let found = places(&attempt(&artifact, &Scripted::default(), &earlier, &Analyses::default()));
        let (gaps, faults): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.contains("not-checked"));
        assert!(
            gaps.len() == 1 && faults.len() >= 2 && faults.iter().all(|it| whole.contains(it)),
            "{gaps:?} {faults:?}"
        );
        unchecked.extend(gaps);
    }
    for expected in ["P1 not-checked code/b.js", &format!("P4 not-checked {FIRST}"), "P3 not-checked -"] {
        assert!(unchecked.iter().any(|it| it == expected), "{expected}");
    }
}

#[test]
fn after_an_overrun_the_later_files_of_that_rule_get_a_smaller_share() {
    let shares = |stops| {
        let host = Scripted::default();
        attempt(&faulty(), &host, &EarlierAttempts { stops, memory_bytes: 0 }, &Analyses::default());
        host.steps.take()
    };
    let whole = shares(Vec::new());
    assert!(whole.iter().all(|(_, share)| *share == MAX_PREFLIGHT_TICKS / 2));
    // The first step is the rule that runs the migrations, and the second its first file.
    let after = shares(vec![Stop { step: whole[1].0, cause: Cause::Ticks }]);
    assert_eq!((after[1].1, after.last().unwrap().1), (MAX_PREFLIGHT_TICKS * 2 / 9, MAX_PREFLIGHT_TICKS / 2));
}

#[test]
fn with_no_ticks_or_no_memory_left_no_rule_runs_and_each_says_so() {
    let spent = Scripted { ticks: MAX_PREFLIGHT_TICKS.into(), ..Scripted::default() };
    let full = EarlierAttempts { stops: Vec::new(), memory_bytes: MAX_PREFLIGHT_MEMORY_BYTES };
    for (host, earlier) in [(spent, EarlierAttempts::default()), (Scripted::default(), full)] {
        let found = places(&attempt(&faulty(), &host, &earlier, &Analyses::default()));
        assert_eq!((found[0].as_str(), host.steps.take()), ("H1 env-file public/.env", Vec::new()));
        assert!(found.len() > 6 && found[1..].iter().all(|it| it.ends_with(" not-checked -")), "{found:?}");
    }
}

#[test]
fn files_are_not_begun_when_the_budget_runs_low() {
    let names: Vec<String> = (0..50).map(|n| format!("m{n}.js")).collect();
    let modules: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), name.as_str())).collect();
    let host = Scripted { price: MAX_PREFLIGHT_TICKS / 64, ..Scripted::default() };
    let report = attempt(&importing(&modules), &host, &EarlierAttempts::default(), &Analyses::default());
    let unchecked = report.violations.iter().filter(|it| it.rule == support::P1 && it.reason.contains("used up"));
    assert!((10..40).contains(&unchecked.count()), "{:#?}", report.violations);
}

#[test]
fn a_kept_analysis_changes_no_report() {
    let analyses = Analyses::default();
    let run =
        |artifact: &Artifact, analyses| attempt(artifact, &Scripted::default(), &EarlierAttempts::default(), analyses);
    let moved = importing(&[("b.js", "let a, a"), ("a.json", "let b")]);
    let fresh = Analyses::default();
    run(&faulty(), &analyses);
    assert_eq!(run(&moved, &analyses), run(&moved, &fresh));
}
