//! Turns drafts into findings. Every finding of every report is made here, so this is where secrets are masked.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::excerpt::{self, Cursor, Uncut};
use super::findings::State;
use super::{Draft, Finding, Findings, JsonFile, LOCK, Rule, Severity, Skipped, SourcePlace, lossy_text};
use crate::base::limits::{MAX_PLACE_CHARS, MAX_SEARCHED_BYTES, SEARCHED_BYTES_NEAR_FAULT};
use crate::base::secrets::{Secrets, mask};
use crate::base::text::{Grouped, Quoted, one_line, shorten};

/// Gives the bytes of the file at a path, or those of a module inside it.
pub(crate) type ReadFile<'r, 'b> = &'r dyn Fn(&str, Option<&str>) -> Option<Cow<'b, [u8]>>;

/// A finding, with the range that it has in some text.
type Pending<'a> = (Option<&'a Range<usize>>, &'a mut Finding);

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
    // First, so that a secret which is only recognised in the built file is masked in its source too.
    place_in_sources(drafts, findings);
    let (mut searchable_bytes, mut rest) = (MAX_SEARCHED_BYTES, &mut *findings);
    for drafts in drafts.chunk_by(|a, b| (&a.path, &a.module) == (&b.path, &b.module)) {
        let in_file = rest.split_off_mut(..drafts.len()).unwrap_or_default();
        let placed = drafts.iter().find(|draft| draft.range.is_some());
        if let Some(bytes) = placed.and_then(|draft| read(draft.path.as_deref()?, draft.module.as_deref())) {
            let mut pending = Vec::from_iter(drafts.iter().map(|draft| draft.range.as_ref()).zip(in_file));
            place_in_text(&mut pending, &lossy_text(&bytes), &mut searchable_bytes, |finding, place| {
                (finding.line, finding.column) = (Some(place.line), Some(place.column));
                (finding.excerpt, finding.span) = (Some(place.excerpt), Some(place.span));
            });
        }
    }
    // A finding about any file can quote a value of these two.
    for path in [JsonFile::Manifest.path(), LOCK] {
        if let Some(bytes) = read(path, None).filter(|bytes| bytes.len() <= MAX_SEARCHED_BYTES) {
            mask_repeats(&Secrets::of(&lossy_text(&bytes)), findings.iter_mut());
        }
    }
}

/// The same for the source files that the drafts were traced to.
fn place_in_sources(drafts: &[Draft], findings: &mut [Finding]) {
    let mut by_text: Vec<(&Arc<str>, Vec<Pending<'_>>)> = Vec::new();
    for (draft, finding) in drafts.iter().zip(findings) {
        let Some((text, range)) = draft.source.as_ref().and_then(|source| source.text.as_ref()) else { continue };
        match by_text.iter_mut().find(|(known, _)| Arc::ptr_eq(known, text)) {
            Some((_, pending)) => pending.push((Some(range), finding)),
            None => by_text.push((text, vec![(Some(range), finding)])),
        }
    }
    let mut searchable_bytes = MAX_SEARCHED_BYTES;
    for (text, mut pending) in by_text {
        pending.sort_by_key(|(range, _)| range.map(|range| range.start));
        place_in_text(&mut pending, text, &mut searchable_bytes, |finding, Uncut { line, column, excerpt, span }| {
            if let Some(source) = &mut finding.source {
                (source.line, source.column) = (line, Some(column));
                (source.excerpt, source.span) = (Some(excerpt), Some(span));
            }
        });
    }
}

/// The findings are in the order of their ranges. `give` gives one its place.
fn place_in_text(pending: &mut [Pending<'_>], text: &str, searchable_bytes: &mut usize, give: fn(&mut Finding, Uncut)) {
    let mut cursor = Cursor::new(text);
    let mut place = |pending: &mut [Pending<'_>], searched: Range<usize>| {
        let secrets = Secrets::of(text.get(searched.clone()).unwrap_or_default());
        let masked =
            |stretch: Range<usize>| secrets.masked(stretch.start - searched.start..stretch.end - searched.start);
        for (range, finding) in &mut *pending {
            if let Some(range) = *range {
                give(finding, cursor.place(range.clone(), masked));
            }
        }
        mask_repeats(&secrets, pending.iter_mut().map(|(_, finding)| &mut **finding));
    };
    if let Some(left) = searchable_bytes.checked_sub(text.len()) {
        *searchable_bytes = left;
        return place(pending, 0..text.len());
    }
    for one in pending.chunks_mut(1) {
        let at = one.first().and_then(|(range, _)| *range).map_or(0, |range| range.start.min(text.len()));
        let near = [at.saturating_sub(SEARCHED_BYTES_NEAR_FAULT), at + SEARCHED_BYTES_NEAR_FAULT];
        let [start, end] = near.map(|offset| text.floor_char_boundary(offset));
        place(one, start..end);
    }
}

/// A path is left alone: one that merely repeats a value must still lead to its file.
fn mask_repeats<'f>(secrets: &Secrets<'_>, findings: impl Iterator<Item = &'f mut Finding>) {
    let (mut sentences, mut others) = (Vec::new(), Vec::new());
    for Finding { reason, help, field, excerpt, source, .. } in findings {
        sentences.extend([reason].into_iter().chain(help));
        others.extend(field.iter_mut().chain(excerpt).chain(source.as_mut().and_then(|it| it.excerpt.as_mut())));
    }
    secrets.mask_repeats(&mut sentences, &mut others);
}

/// Comes after masking, since a secret that is cut is harder to recognise.
fn cut(finding: &mut Finding) {
    excerpt::cut(&mut finding.excerpt, &mut finding.span);
    if let Some(source) = &mut finding.source {
        excerpt::cut(&mut source.excerpt, &mut source.span);
        source.path = shorten(&source.path, MAX_PLACE_CHARS);
    }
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
        source: draft.source.as_ref().map(|source| SourcePlace {
            path: masked(&source.path),
            line: source.line,
            column: source.column,
            excerpt: None,
            span: None,
        }),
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
