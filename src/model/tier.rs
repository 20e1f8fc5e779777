//! The tiers, and the limits that they grant.

use serde::{Deserialize, Serialize};

/// A tenant's plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tier {
    /// The free tier.
    Free,
    /// The paid tier, whose defaults are also the schema's upper bounds.
    Paid,
}

/// The limits that a deployment runs under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
