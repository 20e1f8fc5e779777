//! The limits that an app lowers.

use crate::model::decode::{Marked, Slot};
use crate::model::tier::{Limits, Tier};

/// `manifest.limits`, as written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LimitOverrides {
    /// CPU milliseconds a request.
    pub cpu_ms: Option<Marked<u32>>,
    /// Wall-clock milliseconds a request.
    pub wall_ms: Option<Marked<u32>>,
    /// Megabytes of V8 heap an isolate.
    pub memory_mb: Option<Marked<u32>>,
    /// Requests in flight.
    pub concurrency: Option<Marked<u32>>,
}

impl LimitOverrides {
    pub(super) fn decode(slot: Slot<'_>) -> LimitOverrides {
        fields!(let { cpu_ms, wall_ms, memory_mb, concurrency } = slot?);
        let within = |slot: Slot<'_>, min: i64, max: u32| slot.optional(|slot| slot.integer(min..=max.into()));
        let paid = Tier::Paid.limits();
        LimitOverrides {
            cpu_ms: within(cpu_ms, 1, paid.cpu_ms),
            wall_ms: within(wall_ms, 1000, paid.wall_ms),
            memory_mb: within(memory_mb, 16, paid.memory_mb),
            concurrency: within(concurrency, 1, paid.concurrency),
        }
    }

    /// Each limit's name, its override and the tier's default.
    pub(crate) fn beside(&self, tier: Tier) -> [(&'static str, Option<&Marked<u32>>, u32); 4] {
        let defaults = tier.limits();
        [
            ("cpu_ms", self.cpu_ms.as_ref(), defaults.cpu_ms),
            ("wall_ms", self.wall_ms.as_ref(), defaults.wall_ms),
            ("memory_mb", self.memory_mb.as_ref(), defaults.memory_mb),
            ("concurrency", self.concurrency.as_ref(), defaults.concurrency),
        ]
    }

    /// Each limit at the lower of its override and the tier's default.
    pub fn clamped(&self, tier: Tier) -> Limits {
        let [cpu_ms, wall_ms, memory_mb, concurrency] =
            self.beside(tier).map(|(_, written, default)| written.map_or(default, |written| default.min(**written)));
        Limits { cpu_ms, wall_ms, memory_mb, concurrency }
    }
}
