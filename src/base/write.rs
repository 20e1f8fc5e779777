//! Turns drafts into findings. Every finding of every report is made here.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::excerpt::Cursor;
use super::findings::State;
use super::{Draft, Finding, Findings, Rule, Severity, Skipped, without_bom};
use crate::base::limits::MAX_PLACE_CHARS;
use crate::base::text::{Grouped, Quoted, one_line, shorten};

/// Gives the bytes of the file at a path, or those of a module inside it.
pub(crate) type ReadFile<'r, 'b> = &'r dyn Fn(&str, Option<&str>) -> Option<Cow<'b, [u8]>>;

/// The three lists of a report, each in its order.
#[derive(Default)]
pub(crate) struct Written {
    pub violations: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub skipped: Vec<Skipped>,
}

/// The findings of one rule and severity.
#[derive(Default)]
struct Group {
    listed: Vec<Finding>,
    /// With those past the cap.
    count: usize,
}

impl Findings {
    pub(crate) fn write(self, read: ReadFile<'_, '_>) -> Written {
        let State { mut drafts, faults, mut skipped, .. } = self.state.into_inner();
        let mut groups: BTreeMap<(Rule, Severity), Group> = BTreeMap::new();
        for (_, tally) in faults.tallies() {
            groups.entry((tally.rule, tally.severity)).or_default().count += tally.count;
        }
        // In this order each file is read once, and walked once from its start.
        let start = |draft: &Draft| draft.range.as_ref().map(|range| range.start);
        drafts.sort_by(|a, b| (&a.path, &a.module, start(a)).cmp(&(&b.path, &b.module, start(b))));
        for in_file in drafts.chunk_by(|a, b| (&a.path, &a.module) == (&b.path, &b.module)) {
            for (draft, finding) in in_file.iter().zip(write_file(in_file, read)) {
                groups.entry((draft.rule, draft.severity)).or_default().listed.push(finding);
            }
        }

        skipped.sort_by_key(|entry| entry.rule);
        let mut written = Written { skipped, ..Written::default() };
        for ((rule, severity), Group { mut listed, count }) in groups {
            if count > listed.len() {
                listed.push(count_of_the_rest(rule, listed.last(), count - listed.len()));
            }
            match severity {
                Severity::Violation => written.violations.extend(listed),
                Severity::Warning => written.warnings.extend(listed),
            }
        }
        written
    }
}

/// The `drafts` are of one file or module, in the order of their ranges.
fn write_file(drafts: &[Draft], read: ReadFile<'_, '_>) -> Vec<Finding> {
    let placed = drafts.iter().find(|draft| draft.range.is_some());
    let bytes = placed.and_then(|draft| read(draft.path.as_deref()?, draft.module.as_deref()));
    let text = bytes.as_deref().map(|bytes| String::from_utf8_lossy(without_bom(bytes)));
    let mut cursor = text.as_deref().map(Cursor::new);
    let write = |draft: &Draft| {
        let mut finding = without_lines(draft);
        if let (Some(cursor), Some(range)) = (&mut cursor, &draft.range) {
            cursor.place(&mut finding, range.clone());
        }
        finding
    };
    drafts.iter().map(write).collect()
}

fn without_lines(draft: &Draft) -> Finding {
    let cut = |place: &Option<String>| place.as_deref().map(|place| shorten(place, MAX_PLACE_CHARS));
    // An error response has only a finding's path and reason, so the reason names the module too.
    let lead_in = draft.module.as_deref().map(|module| one_line(&format!("in {}: ", Quoted(module))));
    Finding {
        rule: draft.rule,
        id: draft.id.as_str(),
        reason: lead_in.unwrap_or_default() + &draft.reason,
        path: cut(&draft.path),
        module: cut(&draft.module),
        field: cut(&draft.field),
        line: None,
        column: None,
        excerpt: None,
        span: None,
        help: draft.help.clone(),
        keyword: draft.keyword.map(|keyword| keyword.0),
        omitted: None,
        when: draft.when,
        routes: draft.routes.clone(),
    }
}

fn count_of_the_rest(rule: Rule, last: Option<&Finding>, omitted: usize) -> Finding {
    let reason = format_args!("and {} more of {rule}, not listed", Grouped(omitted));
    Finding {
        path: last.and_then(|last| last.path.clone()),
        omitted: Some(omitted),
        when: last.and_then(|last| last.when),
        ..without_lines(&Draft::new(rule, id!("more-findings"), reason))
    }
}
