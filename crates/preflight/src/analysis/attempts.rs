//! Files on which an engine stops. A trap ends the whole run, so the host starts another and tells it of those before.

use renox_artifact::internal::text::one_line;
use renox_artifact::internal::{Context, Place, Severity};
use serde::Deserialize;

use crate::limits::{MAX_RESTART_MS, MAX_STOPS_PER_RULE};

const STOPPED: &str = "the engine stopped on it, most likely for lack of stack or memory";
const GIVEN_UP: &str = "the engine has stopped too often on the files before it";

/// Where a run says how far it is. It outlasts the run.
pub trait Journal {
    /// An engine gets this file.
    fn begin(&self, path: &str);
    /// It is through with it.
    fn end(&self);
    /// A rule is through, with this report as JSON.
    fn finish(&self, report: &str);
}

/// What the journal has of the runs that stopped.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// The reports of the first rules.
    pub finished: Vec<String>,
    /// The files that the next rule got through.
    pub passed: foldhash::HashSet<String>,
    /// Where each run stopped.
    pub stops: Vec<Stop>,
    /// The time that they took together.
    pub spent_ms: f64,
}

/// The end of a run.
#[derive(Deserialize)]
pub struct Stop {
    /// How many rules had finished.
    pub position: usize,
    /// The file that an engine had, if any.
    pub path: Option<String>,
}

pub(crate) struct Attempts<'a> {
    history: &'a History,
    journal: Option<&'a dyn Journal>,
    /// Whether the running rule may cause no further restart, and so gets only the files that it has got through.
    is_cautious: std::cell::Cell<bool>,
}

impl<'a> Attempts<'a> {
    pub(crate) fn new(history: &'a History, journal: Option<&'a dyn Journal>) -> Attempts<'a> {
        Attempts { history, journal, is_cautious: false.into() }
    }

    /// Runs the rule at `position`, unless its stops cannot be put down to a few files.
    pub(crate) fn run_rule(&self, cx: &Context<'_>, position: usize, check: impl FnOnce()) {
        let stops = self.history.stops.iter().filter(|stop| stop.position == position);
        let count = stops.clone().count();
        let is_late = self.history.spent_ms > f64::from(MAX_RESTART_MS);
        self.is_cautious.set(count >= MAX_STOPS_PER_RULE || (count > 0 && is_late));
        // Caution is no help against a stop outside any file, or on one that the rule had got through.
        let is_hopeless = |stop: &Stop| stop.path.as_ref().is_none_or(|it| is_late && self.history.passed.contains(it));
        if count > MAX_STOPS_PER_RULE || stops.clone().any(is_hopeless) {
            stops.filter_map(|stop| stop.path.as_deref()).for_each(|path| not_checked(cx, path, STOPPED));
            cx.skip("nothing is checked: the engine stopped");
            caution!(cx, "not-checked", Place::Artifact, "the rule is not checked: {STOPPED}");
        } else {
            check();
        }
    }

    pub(super) fn attempt<T>(&self, cx: &Context<'_>, path: &str, work: impl FnOnce() -> T) -> Option<T> {
        if self.history.stops.iter().any(|stop| stop.path.as_deref() == Some(path)) {
            not_checked(cx, path, STOPPED);
            return None;
        }
        if self.is_cautious.get() && !self.history.passed.contains(path) {
            not_checked(cx, path, GIVEN_UP);
            return None;
        }
        self.journal.inspect(|journal| journal.begin(path));
        let result = work();
        self.journal.inspect(|journal| journal.end());
        Some(result)
    }
}

pub(super) fn not_checked(cx: &Context<'_>, path: &str, reason: &str) {
    if cx.findings.has_room(Severity::Warning, cx.rule) {
        cx.skip(&one_line(&format!("{path} is not checked: {reason}")));
    } else {
        cx.skip("further files are not checked, too many to list");
    }
    caution!(cx, "not-checked", Place::File(path), "the file is not checked: {reason}");
}
