//! Turns drafts into findings. Every finding of every report is made here, so this is where secrets are masked.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::excerpt::{self, Cursor};
use super::findings::State;
use super::{Draft, Finding, Findings, JsonFile, LOCK, Rule, Severity, Skipped, lossy_text};
use crate::base::limits::{MAX_PLACE_CHARS, MAX_SEARCHED_BYTES, SEARCHED_BYTES_NEAR_FAULT};
use crate::base::secrets::{Secrets, mask};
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
        let mut findings: Vec<Finding> = drafts.iter().map(without_lines).collect();
        place_and_mask(&drafts, &mut findings, read);
        for (draft, mut finding) in drafts.iter().zip(findings) {
            cut(&mut finding);
            groups.entry((draft.rule, draft.severity)).or_default().listed.push(finding);
        }

        skipped.iter_mut().for_each(|entry| mask(&mut entry.reason));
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

/// Gives each finding its line and excerpt, and masks the secrets of the files that it can quote.
fn place_and_mask(drafts: &[Draft], findings: &mut [Finding], read: ReadFile<'_, '_>) {
    if drafts.is_empty() {
        return;
    }
    let (mut searchable_bytes, mut rest) = (MAX_SEARCHED_BYTES, &mut *findings);
    for drafts in drafts.chunk_by(|a, b| (&a.path, &a.module) == (&b.path, &b.module)) {
        let in_file = rest.split_off_mut(..drafts.len()).unwrap_or_default();
        let placed = drafts.iter().find(|draft| draft.range.is_some());
        if let Some(bytes) = placed.and_then(|draft| read(draft.path.as_deref()?, draft.module.as_deref())) {
            place_in_file(drafts, in_file, &lossy_text(&bytes), &mut searchable_bytes);
        }
    }
    // A finding about any file can quote a value of these two.
    for path in [JsonFile::Manifest.path(), LOCK] {
        if let Some(bytes) = read(path, None).filter(|bytes| bytes.len() <= MAX_SEARCHED_BYTES) {
            mask_repeats(&Secrets::of(&lossy_text(&bytes)), findings);
        }
    }
}

/// The `drafts` are of one file or module, in the order of their ranges.
fn place_in_file(drafts: &[Draft], findings: &mut [Finding], text: &str, searchable_bytes: &mut usize) {
    let mut cursor = Cursor::new(text);
    let mut place = |drafts: &[Draft], findings: &mut [Finding], searched: Range<usize>| {
        let secrets = Secrets::of(text.get(searched.clone()).unwrap_or_default());
        let masked =
            |stretch: Range<usize>| secrets.masked(stretch.start - searched.start..stretch.end - searched.start);
        for (draft, finding) in drafts.iter().zip(&mut *findings) {
            if let Some(range) = &draft.range {
                cursor.place(finding, range.clone(), masked);
            }
        }
        mask_repeats(&secrets, findings);
    };
    if let Some(left) = searchable_bytes.checked_sub(text.len()) {
        *searchable_bytes = left;
        return place(drafts, findings, 0..text.len());
    }
    for (draft, finding) in drafts.chunks(1).zip(findings.chunks_mut(1)) {
        let at = draft.first().and_then(|draft| draft.range.as_ref()).map_or(0, |range| range.start.min(text.len()));
        let near = [at.saturating_sub(SEARCHED_BYTES_NEAR_FAULT), at + SEARCHED_BYTES_NEAR_FAULT];
        let [start, end] = near.map(|offset| text.floor_char_boundary(offset));
        place(draft, finding, start..end);
    }
}

/// A path is left alone: one that merely repeats a value must still lead to its file.
fn mask_repeats(secrets: &Secrets<'_>, findings: &mut [Finding]) {
    let (mut sentences, mut others) = (Vec::new(), Vec::new());
    for Finding { reason, help, field, excerpt, .. } in findings {
        sentences.extend([reason].into_iter().chain(help));
        others.extend(field.iter_mut().chain(excerpt));
    }
    secrets.mask_repeats(&mut sentences, &mut others);
}

/// Comes after masking, since a secret that is cut is harder to recognise.
fn cut(finding: &mut Finding) {
    excerpt::cut(finding);
    for place in [&mut finding.path, &mut finding.module, &mut finding.field].into_iter().flatten() {
        *place = shorten(place, MAX_PLACE_CHARS);
    }
}

/// Masks what each text gives away by itself, such as a key in a file's name.
fn without_lines(draft: &Draft) -> Finding {
    let masked = |text: &String| {
        let mut text = text.clone();
        mask(&mut text);
        text
    };
    // An error response has only a finding's path and reason, so the reason names the module too.
    let lead_in = draft.module.as_deref().map(|module| one_line(&format!("in {}: ", Quoted(module))));
    Finding {
        rule: draft.rule,
        id: draft.id.as_str(),
        reason: masked(&(lead_in.unwrap_or_default() + &draft.reason)),
        path: draft.path.as_ref().map(masked),
        module: draft.module.as_ref().map(masked),
        field: draft.field.as_ref().map(masked),
        line: None,
        column: None,
        excerpt: None,
        span: None,
        help: draft.help.as_ref().map(masked),
        keyword: draft.keyword.map(|keyword| keyword.0),
        omitted: None,
        when: draft.when,
        routes: draft.routes.as_ref().map(|routes| routes.iter().map(masked).collect()),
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
