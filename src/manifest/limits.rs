//! Per-app limits and the tiers that bound them.

use serde::{Deserialize, Serialize};

use crate::schema::{Marked, Slot};

/// A tenant's plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// The free tier.
    Free,
    /// The paid tier, whose defaults are also the schema's upper bounds.
    Paid,
}

/// The limits that a deployment runs under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Limits {
    /// CPU milliseconds a request.
    pub cpu_ms: u32,
    /// Wall-clock milliseconds a request.
    pub wall_ms: u32,
    /// Megabytes of V8 heap an isolate.
    pub memory_mb: u32,
    /// Requests in flight.
    pub concurrency: u32,
}

impl Tier {
    /// The tier's defaults, which an app may lower but not raise.
    pub const fn limits(self) -> Limits {
        match self {
            Tier::Free => Limits { cpu_ms: 50, wall_ms: 30_000, memory_mb: 128, concurrency: 50 },
            Tier::Paid => Limits { cpu_ms: 500, wall_ms: 60_000, memory_mb: 512, concurrency: 500 },
        }
    }

    /// `free` or `paid`.
    pub fn as_str(self) -> &'static str {
        if self == Tier::Free { "free" } else { "paid" }
    }
}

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
        let [cpu_ms, wall_ms, memory_mb, concurrency] =
            slot.optional_fields(["cpu_ms", "wall_ms", "memory_mb", "concurrency"]);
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
