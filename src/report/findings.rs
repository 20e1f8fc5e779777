//! Collects findings while the rules run.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;
use std::ops::Range;

use super::source::Cursor;
use super::{Finding, Rule, Skipped};
use crate::json::{Document, Mark};
use crate::limits::{MAX_FINDINGS_PER_RULE, MAX_SUGGESTION_BYTES};
use crate::order::sort_by;
use crate::text::{Grouped, did_you_mean, one_line};

/// What a finding is about.
pub(crate) enum Place<'a> {
    Artifact,
    File(&'a str),
    /// A value or key of a JSON document. [`Findings::locate`] spells it out.
    Field(Mark),
    /// A key that an object lacks.
    MissingKey(Mark, &'static str),
    Source {
        path: &'a str,
        text: &'a str,
        range: Range<usize>,
    },
}

impl From<Mark> for Place<'_> {
    fn from(mark: Mark) -> Self {
        Place::Field(mark)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Severity {
    Violation,
    Warning,
}

struct Entry {
    finding: Finding,
    severity: Severity,
    /// The mark, and the key missing under it, until the document is asked where they are.
    unlocated: Option<(Mark, Option<&'static str>)>,
}

#[derive(Default)]
struct State {
    entries: Vec<Entry>,
    /// For each rule, its violations and its warnings, listed or not.
    counts: Vec<[usize; 2]>,
    skipped: Vec<Skipped>,
}

#[derive(Default)]
pub(crate) struct Findings {
    state: RefCell<State>,
    /// Bytes of the names that [`Recorded::suggest`] has gone through.
    compared_bytes: Cell<usize>,
}

/// A finding that can still take help. Empty when the finding was only counted, so its help costs nothing.
pub(crate) struct Recorded<'a>(Option<(&'a Findings, usize)>);

impl Findings {
    pub(crate) fn violation<'p>(
        &self,
        rule: Rule,
        id: &'static str,
        place: impl Into<Place<'p>>,
        reason: Arguments<'_>,
    ) -> Recorded<'_> {
        self.record(Severity::Violation, rule, id, place.into(), reason)
    }

    pub(crate) fn record(
        &self,
        severity: Severity,
        rule: Rule,
        id: &'static str,
        place: Place<'_>,
        reason: Arguments<'_>,
    ) -> Recorded<'_> {
        self.add(severity, rule, place, &|| Finding::new(rule, id, reason))
    }

    /// Records a finding that is worded elsewhere.
    pub(crate) fn add(
        &self,
        severity: Severity,
        rule: Rule,
        place: Place<'_>,
        word: &dyn Fn() -> Finding,
    ) -> Recorded<'_> {
        let unlocated = match place {
            Place::Field(mark) => Some((mark, None)),
            Place::MissingKey(mark, key) => Some((mark, Some(key))),
            _ => None,
        };
        // A value without a place already has its finding.
        if unlocated.is_some_and(|(mark, _)| mark == Mark::NOWHERE) || !self.count(severity, rule) {
            return Recorded(None);
        }
        let mut finding = word();
        match place {
            Place::File(path) => finding = finding.with_path(path),
            Place::Source { path, text, range } => {
                finding = finding.with_path(path);
                // A byte-order mark takes no column.
                let unmarked = text.strip_prefix('\u{FEFF}').unwrap_or(text);
                let shift = |offset: usize| offset.saturating_sub(text.len() - unmarked.len());
                Cursor::new(unmarked).place(&mut finding, shift(range.start)..shift(range.end));
            }
            _ => {
                finding.path =
                    unlocated.and_then(|(mark, _)| mark.file()).map(|file| file.path().into()).or(finding.path)
            }
        }
        let entries = &mut self.state.borrow_mut().entries;
        entries.push(Entry { finding, severity, unlocated });
        Recorded(Some((self, entries.len() - 1)))
    }

    /// Counts a finding and says whether there is room to list it.
    fn count(&self, severity: Severity, rule: Rule) -> bool {
        let counts = &mut self.state.borrow_mut().counts;
        counts.resize(Rule::ALL.len(), [0; 2]);
        let Some(count) = counts.get_mut(rule as usize).and_then(|both| both.get_mut(severity as usize)) else {
            return true;
        };
        *count += 1;
        *count <= MAX_FINDINGS_PER_RULE
    }

    /// A rule gives each reason once: at most a few, and one for each module.
    pub(crate) fn skip(&self, rule: Rule, reason: &str) {
        let skipped = &mut self.state.borrow_mut().skipped;
        if !skipped.iter().any(|entry| entry.rule == rule && entry.reason == reason) {
            skipped.push(Skipped { rule, reason: reason.to_owned() });
        }
    }

    /// Whether the next such finding would be listed, and so is worth work beforehand.
    pub(crate) fn has_room(&self, severity: Severity, rule: Rule) -> bool {
        let count = self.state.borrow().counts.get(rule as usize).and_then(|both| both.get(severity as usize).copied());
        count.unwrap_or(0) < MAX_FINDINGS_PER_RULE
    }

    /// `bytes` as text without a byte-order mark, or a violation that says where they stop being UTF-8.
    pub(crate) fn utf8<'b>(&self, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        self.utf8_or(Severity::Violation, rule, path, bytes)
    }

    pub(crate) fn utf8_or<'b>(&self, severity: Severity, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        let error = match str::from_utf8(bytes) {
            Ok(text) => return Some(text.strip_prefix('\u{FEFF}').unwrap_or(text)),
            Err(error) => error,
        };
        let valid = bytes.get(..error.valid_up_to()).unwrap_or_default();
        let line = Grouped(1 + memchr::memchr_iter(b'\n', valid).count());
        let reason = format_args!("the file is not UTF-8: line {line} has a byte that UTF-8 does not allow");
        let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
        let help = if is_utf16 { "the file is UTF-16; save it as UTF-8" } else { "save the file as UTF-8" };
        self.record(severity, rule, "not-utf8", Place::File(path), reason).help(help);
        None
    }

    /// Gives the findings about `document` their field, line, column and excerpt.
    pub(crate) fn locate(&self, document: &Document<'_>) {
        let entries = &mut self.state.borrow_mut().entries;
        let mut pending: Vec<(Mark, Option<&str>, &mut Finding)> = Vec::new();
        for entry in entries {
            if let Some((mark, key)) = entry.unlocated.take_if(|(mark, _)| mark.file() == Some(document.file())) {
                let position = pending.partition_point(|(other, ..)| other.order() <= mark.order());
                pending.insert(position, (mark, key, &mut entry.finding));
            }
        }
        let marks: Vec<Mark> = pending.iter().map(|(mark, ..)| *mark).collect();
        let mut cursor = Cursor::new(document.text());
        for ((_, missing, finding), location) in pending.into_iter().zip(document.locate(&marks)) {
            cursor.place(finding, location.range);
            match (location.field.as_str(), missing) {
                ("", None) => {}
                (field, None) | ("", Some(field)) => finding.set_field(field),
                (field, Some(key)) => finding.set_field(&format!("{field}.{key}")),
            }
        }
    }

    /// The violations, the warnings and what was skipped, each in the order of a report.
    pub(super) fn finish(self) -> (Vec<Finding>, Vec<Finding>, Vec<Skipped>) {
        let State { mut entries, counts, skipped } = self.state.into_inner();
        sort_by(&mut entries, |a, b| a.finding.sort_key().cmp(&b.finding.sort_key()));
        let mut lists = [Vec::new(), Vec::new()];
        let mut entries = entries.into_iter().peekable();
        for (&rule, counts) in Rule::ALL.iter().zip(counts) {
            while let Some(entry) = entries.next_if(|entry| entry.finding.rule == rule) {
                let [violations, warnings] = &mut lists;
                if entry.severity == Severity::Violation { violations } else { warnings }.push(entry.finding);
            }
            for (list, count) in lists.iter_mut().zip(counts).filter(|(_, count)| *count > MAX_FINDINGS_PER_RULE) {
                list.extend(list.last().map(|last| stand_in(last, count - MAX_FINDINGS_PER_RULE)));
            }
        }
        let [violations, warnings] = lists;
        let by_rule = Rule::ALL.iter().flat_map(|&rule| skipped.iter().filter(move |entry| entry.rule == rule));
        (violations, warnings, by_rule.cloned().collect())
    }
}

fn stand_in(last: &Finding, omitted: usize) -> Finding {
    let reason = format_args!("and {} more of {}, not listed", Grouped(omitted), last.rule);
    Finding { path: last.path.clone(), omitted: Some(omitted), ..Finding::new(last.rule, "more-findings", reason) }
}

impl Recorded<'_> {
    fn edit(self, change: &mut dyn FnMut(&mut Finding)) -> Self {
        if let Some((findings, index)) = self.0
            && let Some(entry) = findings.state.borrow_mut().entries.get_mut(index)
        {
            change(&mut entry.finding);
        }
        self
    }

    /// Gives help, unless the finding has some: callers offer the most specific first.
    pub(crate) fn help_with(self, help: impl Fn() -> Option<String>) -> Self {
        self.edit(&mut |finding| finding.help = finding.help.take().or_else(|| help().map(|help| one_line(&help))))
    }

    pub(crate) fn help(self, help: &str) -> Self {
        self.help_with(|| Some(help.to_owned()))
    }

    /// Offers the candidate that `written` is most likely a typo for.
    pub(crate) fn suggest<'c>(self, written: &str, mut candidates: impl Iterator<Item = &'c str>) -> Self {
        self.suggest_among(written, &mut candidates)
    }

    // Not generic, so that the wasm holds one copy.
    fn suggest_among(self, written: &str, candidates: &mut dyn Iterator<Item = &str>) -> Self {
        let Some((Findings { compared_bytes, .. }, _)) = self.0 else { return self };
        // A search is made whole or not at all, so the order of the candidates never shows.
        let mut candidates = candidates.inspect(|name| compared_bytes.update(|bytes| bytes + name.len()));
        self.edit(&mut |finding| {
            if finding.help.is_none() && compared_bytes.get() <= MAX_SUGGESTION_BYTES {
                finding.help = did_you_mean(written, &mut candidates).map(|help| one_line(&help));
            }
        })
    }

    pub(crate) fn keyword(self, keyword: &'static str) -> Self {
        self.edit(&mut |finding| finding.keyword = Some(keyword))
    }
}
