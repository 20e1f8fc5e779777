//! One budget for all the work of a call.
//!
//! The build makes `preflight.wasm` count its own work in ticks, and the host reads the count. Work is done in steps,
//! such as parsing one file. When a step takes more than its share, or overflows the stack, the host ends the attempt
//! with a wasm trap and starts another in a new instance, which leaves that step out.

use std::cell::Cell;
use std::fmt;
use std::hash::{BuildHasher, Hash};

use serde::Deserialize;

use crate::limits::{MAX_PREFLIGHT_MEMORY_BYTES, MAX_PREFLIGHT_TICKS, TICKS_PER_DATABASE_BYTE};

/// The JavaScript side, which counts the ticks and survives a wasm trap.
pub trait Host {
    /// The ticks that the call has spent, those of earlier attempts included.
    fn ticks(&self) -> u64;
    /// Counts ticks for work that an earlier call has done.
    fn charge(&self, ticks: u64);
    /// The work from now on is that of `step`. The host traps once [`Host::ticks`] is past `until`.
    fn watch(&self, step: u32, until: u64);
    /// The work from now on is bounded by the contract's limits, and must not be stopped.
    fn stop_watching(&self);
    /// The host traps in a step once this instance has grown by more than `bytes`.
    fn limit_memory(&self, bytes: u64);
}

/// The earlier attempts of this call, each of which ended in a trap.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EarlierAttempts {
    /// One for each attempt.
    pub stops: Vec<Stop>,
    /// The memory that they took. It is not free until the host collects its garbage.
    pub memory_bytes: u64,
}

/// The step in which an attempt ended.
#[derive(Deserialize)]
pub struct Stop {
    /// As [`Host::watch`] was told it.
    pub step: u32,
    /// What the step ran out of.
    pub cause: Cause,
}

/// What a step ran out of.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// Its share of the ticks.
    Ticks,
    /// Memory or stack.
    Space,
}

/// Why something is not checked.
#[derive(Clone)]
pub(crate) enum Unchecked {
    Stopped(Cause),
    BudgetSpent,
    /// The reader of the input did not keep its bytes.
    NotKept,
    /// Any other reason, in words.
    Because(String),
}

impl fmt::Display for Unchecked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Unchecked::Stopped(Cause::Ticks) => "it takes more work than preflight allows",
            Unchecked::Stopped(Cause::Space) => "it takes more memory or stack than preflight has",
            Unchecked::BudgetSpent => "other files have used up the work that preflight allows",
            Unchecked::NotKept => "its bytes are not at hand",
            Unchecked::Because(reason) => reason,
        })
    }
}

pub(crate) struct Meter<'a> {
    host: &'a dyn Host,
    stops: &'a [Stop],
    /// The ticks of the whole call.
    budget: u64,
    /// What this attempt may take.
    pub(super) memory_bytes: u64,
    /// No file is begun past this count. What is left then is for the rules to report what they have.
    last_start: u64,
    running: Cell<Option<u32>>,
    /// The steps of the running rule so far that have overrun their share.
    overruns: Cell<u64>,
}

impl<'a> Meter<'a> {
    /// The budget grows with a database file, which is the caller's own and no part of the artifact.
    pub(crate) fn new(host: &'a dyn Host, earlier: &'a EarlierAttempts, database_bytes: u64) -> Meter<'a> {
        let memory_left = MAX_PREFLIGHT_MEMORY_BYTES.saturating_sub(earlier.memory_bytes);
        let memory_bytes = memory_left / 3 * 2;
        host.limit_memory(memory_bytes);
        let budget = if memory_left == 0 { 0 } else { MAX_PREFLIGHT_TICKS + database_bytes * TICKS_PER_DATABASE_BYTE };
        let last_start = budget - budget.saturating_sub(host.ticks()) / 8;
        Meter {
            host,
            memory_bytes,
            stops: &earlier.stops,
            budget,
            last_start,
            running: Cell::new(None),
            overruns: Cell::new(0),
        }
    }

    /// Does `work` as a step of its own. `name` must be the same in every attempt, and tell it from all other steps.
    pub(crate) fn run<T>(&self, name: impl Hash, work: impl FnOnce() -> T) -> Result<T, Unchecked> {
        let step = foldhash::quality::FixedState::default().hash_one(name) as u32;
        let (outer, ticks) = (self.running.get(), self.host.ticks());
        if outer.is_none() {
            self.overruns.set(0);
        }
        if let Some(stop) = self.stops.iter().find(|stop| stop.step == step) {
            self.overruns.update(|count| count + u64::from(stop.cause == Cause::Ticks));
            return Err(Unchecked::Stopped(stop.cause));
        }
        if ticks >= if outer.is_some() { self.last_start } else { self.budget } {
            return Err(Unchecked::BudgetSpent);
        }
        self.enter(Some(step), ticks + self.share(ticks, self.overruns.get()));
        let result = work();
        let ticks = self.host.ticks();
        self.enter(outer, ticks + self.share(ticks, 0));
        Ok(result)
    }

    fn enter(&self, step: Option<u32>, until: u64) {
        self.running.set(step);
        match step {
            Some(step) => self.host.watch(step, until),
            None => self.host.stop_watching(),
        }
    }

    /// The ticks that a step may take: half of what is left, then 2/9 after one overrun, 2/16 after two, and so on. The
    /// shares shrink so fast that any number of files that never end leave a fifth of the budget to the other rules.
    fn share(&self, ticks: u64, overruns: u64) -> u64 {
        2 * self.budget.saturating_sub(ticks) / (2 + overruns).pow(2)
    }

    pub(super) fn ticks(&self) -> u64 {
        self.host.ticks()
    }

    /// Whether a step that starts now, outside any other, may take this many ticks.
    pub(crate) fn can_afford(&self, ticks: u64) -> bool {
        ticks <= self.share(self.host.ticks(), 0)
    }

    /// Pays for work that is not done again. False if the running step could not have afforded to do it.
    pub(super) fn charge(&self, ticks: u64) -> bool {
        let is_affordable = ticks <= self.share(self.host.ticks(), self.overruns.get());
        if is_affordable {
            self.host.charge(ticks);
        }
        is_affordable
    }
}
