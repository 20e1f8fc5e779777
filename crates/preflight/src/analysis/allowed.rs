//! The findings that a caller allows, since a newer worker may differ from the one that the rules describe.

use renox_artifact::internal::text::{Quoted, did_you_mean};
use renox_artifact::internal::{Id, Place};

use crate::table::{NOT_CHECKED, ROWS};

/// The control plane refuses this in every file that it is looked for in, so there is no warning to allow.
const ALWAYS_REFUSED: Id = id!("secret-assignment");

/// The `allow` option.
#[derive(Default)]
pub struct Allowed(Vec<Allowance>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Allowance {
    pub id: &'static str,
    /// What the path of a finding must start with; empty for any.
    pub path_start: String,
}

impl Allowed {
    /// Each entry is `id` or `id:<start of a path>`. The error names the first that is neither.
    pub fn new(entries: &[String]) -> Result<Allowed, String> {
        let mut allowances = entries.iter().map(|entry| Allowance::parse(entry)).collect::<Result<Vec<_>, _>>()?;
        allowances.sort_unstable();
        allowances.dedup();
        Ok(Allowed(allowances))
    }

    /// A module in a bundle is matched by the bundle's path, and by the one that it would have in `code/`.
    pub(crate) fn allows(&self, id: Id, place: &Place<'_>) -> bool {
        self.0.iter().filter(|allowance| allowance.id == id.as_str()).any(|Allowance { path_start, .. }| {
            place.subject().starts_with(path_start) || place.path().is_some_and(|path| path.starts_with(path_start))
        })
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Allowance> {
        self.0.iter()
    }
}

impl Allowance {
    fn parse(entry: &str) -> Result<Allowance, String> {
        let (name, path_start) = entry.split_once(':').map_or((entry, None), |(name, start)| (name, Some(start)));
        let mut known: Vec<&str> = ROWS.iter().flat_map(|row| row.ids).copied().chain([NOT_CHECKED]).collect();
        known.retain(|id| *id != ALWAYS_REFUSED.as_str());
        known.sort_unstable();
        known.dedup();
        let Some(&id) = known.iter().find(|id| **id == name) else {
            let guess = did_you_mean(name, &mut known.iter().copied()).map(|guess| format!(" ({guess})"));
            let (name, guess, known) = (Quoted(name), guess.unwrap_or_default(), known.join(", "));
            return Err(format!("{name} is not a finding that can be allowed{guess}; those that can are {known}"));
        };
        // An unset variable in a script would otherwise allow the finding everywhere.
        if path_start == Some("") {
            return Err(format!("{} has no path after its colon", Quoted(entry)));
        }
        Ok(Allowance { id, path_start: path_start.unwrap_or_default().to_owned() })
    }
}
