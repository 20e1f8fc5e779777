//! Runs Cedar on a job, within counted limits.

mod policies;
mod schema;
#[cfg(test)]
mod tests;
mod tokens;
mod wording;

use super::{Access, Diagnostic, Inquiry, Job};

/// Merges the schema, then parses and validates every policy in strict mode.
///
/// The schema's faults come first, then those of each policy file in turn, by position.
pub fn check(job: &Job) -> Vec<Diagnostic> {
    with_room_to_recurse(|| {
        let mut found = Vec::new();
        let schema = schema::merge(job, &mut found).and_then(|merged| merged.build(&mut found));
        found.extend(policies::check(&job.policies, schema.as_ref()));
        found
    })
}

/// The merged schema in Cedar's human syntax. The policies are not read.
pub fn merged_schema(job: &Job) -> Result<String, Vec<Diagnostic>> {
    with_room_to_recurse(|| {
        let mut found = Vec::new();
        let text = schema::merge(job, &mut found).and_then(|merged| {
            let text = merged.to_text();
            merged.build(&mut found).map(|_| text)
        });
        text.ok_or(found)
    })
}

/// What policies that [`check`] has accepted can permit. `None` past a limit.
pub fn access(inquiry: &Inquiry) -> Option<Access> {
    with_room_to_recurse(|| policies::access(inquiry))
}

/// Cedar's type checker gives up without an error when the stack runs low, so it must never run low.
#[cfg(not(target_family = "wasm"))]
fn with_room_to_recurse<T>(run: impl FnOnce() -> T) -> T {
    // Several times what a debug build needs at the caps. Only the pages that are reached take memory.
    const STACK_BYTES: usize = 64 * 1024 * 1024;
    stacker::grow(STACK_BYTES, run)
}

/// The size of a WebAssembly stack is set when it is linked.
#[cfg(target_family = "wasm")]
fn with_room_to_recurse<T>(run: impl FnOnce() -> T) -> T {
    run()
}
