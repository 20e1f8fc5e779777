//! Parses a policy file, some policies at a time.

use cedar_policy_core::ast::{PolicySet, Template};

use super::Faults;
use crate::engine::tokens::Range;
use crate::engine::wording::{labelled_ranges, range_of};
use crate::{Diagnostic, DiagnosticKind, Location, SourceFile};

/// Cedar's parse tree is hundreds of times the size of its text, and each call sets up its lexer anew.
const BATCH_BYTES: usize = 16 * 1024;

pub(super) struct Policy<'a> {
    pub ast: Template,
    pub file: &'a SourceFile,
    /// Where in the file the text that Cedar was given starts.
    offset: usize,
}

impl Policy<'_> {
    /// The place of one of Cedar's ranges; without one, that of the whole policy.
    pub fn place(&self, range: Option<Range>) -> Location {
        self.file.place(shift(range.or(range_of(self.ast.loc())), self.offset))
    }
}

/// The policies in their order, or none if the file has a syntax error.
pub(super) fn parse<'a>(
    file: &'a SourceFile,
    ends: &[usize],
    faults: &mut Faults,
) -> Result<Vec<Policy<'a>>, Diagnostic> {
    let policy_around = |range: Option<Range>| {
        let (before, after) = ends.split_at(ends.partition_point(|&end| end <= range.unwrap_or_default().0));
        (before.last().copied().unwrap_or(0), after.first().copied().unwrap_or(file.text.len()))
    };
    let mut policies = Vec::new();
    let mut is_sound = true;
    let mut offset = 0;
    while offset < file.text.len() {
        let last = ends.partition_point(|&end| end < offset + BATCH_BYTES);
        let end = ends.get(last).copied().unwrap_or(file.text.len());
        match file.text.get(offset..end).unwrap_or_default().parse::<cedar_policy::PolicySet>() {
            Ok(batch) => {
                let batch: &PolicySet = batch.as_ref();
                policies.extend(batch.all_templates().map(|ast| Policy { ast: ast.clone(), file, offset }));
            }
            Err(errors) => {
                is_sound = false;
                let mut errors: Vec<_> =
                    errors.iter().map(|error| (shift(labelled_ranges(error).next(), offset), error)).collect();
                let count = errors.len();
                // What follows the first error of a policy is mostly the parser finding its way back.
                errors.sort_by_key(|(range, _)| *range);
                errors.dedup_by_key(|(range, _)| policy_around(*range));
                for (range, error) in errors {
                    let (start, end) = policy_around(range);
                    faults.unparsed_bytes += end - start;
                    faults.found.push(syntax_fault(error, file.place(range)));
                }
                faults.count(count)?;
            }
        }
        offset = end;
    }
    policies.sort_by_key(|policy| (policy.offset, range_of(policy.ast.loc())));
    Ok(if is_sound { policies } else { Vec::new() })
}

fn syntax_fault(error: &dyn miette::Diagnostic, place: Location) -> Diagnostic {
    let fault = Diagnostic::from_cedar(DiagnosticKind::PolicySyntax, error, place);
    // Cedar would pick between two suggestions by the order of a hash map.
    if fault.reason.ends_with("is not a valid function") || fault.reason.ends_with("is not a valid method") {
        return fault.with_help(
            "a policy can call only `contains`, `containsAll`, `containsAny`, `isEmpty`, `hasTag`, `getTag` and the \
             functions of `ip`, `decimal` and `datetime`",
        );
    }
    fault
}

fn shift(range: Option<Range>, offset: usize) -> Option<Range> {
    range.map(|(start, end)| (start + offset, end + offset))
}
