//! Counts SQLite's work against [`MAX_SQL_WORK`].

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Limit, Stop};
use crate::limits::MAX_SQL_WORK;

/// Atomic only because SQLite's callbacks must be `Send`.
#[derive(Default)]
pub(super) struct Meter {
    spent: AtomicU64,
    step_price: AtomicU64,
}

impl Meter {
    pub(super) fn spend(&self, work: u64) -> Result<(), Stop> {
        self.spent.store(self.spent.load(Relaxed).saturating_add(work), Relaxed);
        if self.is_exhausted() { Err(Stop::Limit(Limit::Work)) } else { Ok(()) }
    }

    pub(super) fn price_steps(&self, work: u64) {
        self.step_price.store(work, Relaxed);
    }

    pub(super) fn step(&self) -> Result<(), Stop> {
        self.spend(self.step_price.load(Relaxed))
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.spent.load(Relaxed) > MAX_SQL_WORK
    }
}
