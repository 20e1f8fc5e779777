//! Collects findings while the rules run.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Arguments;
use std::ops::Range;

use super::excerpt::Cursor;
use super::{Finding, Id, JsonFile, Mark, NotUtf8, Rule, Skipped, When};
use crate::base::limits::{MAX_FINDINGS_PER_RULE, MAX_SUGGESTION_BYTES};
use crate::base::text::{Grouped, did_you_mean, one_line};

/// What a finding is about.
#[doc(hidden)]
pub enum Place<'a> {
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

/// Where a [`Mark`] is in its document.
#[doc(hidden)]
pub struct Location {
    /// Such as `routes[3].path`; empty for the root.
    pub field: String,
    /// The key or scalar, or a container's opening bracket.
    pub range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub enum Severity {
    Violation,
    Warning,
}

#[derive(Clone)]
struct Entry {
    finding: Finding,
    severity: Severity,
    /// The mark, and the key missing under it, until the document is asked where they are.
    unlocated: Option<(Mark, Option<&'static str>)>,
}

#[derive(Default)]
struct State {
    entries: Vec<Entry>,
    /// The findings so far, listed or not.
    counts: BTreeMap<(Rule, Severity), usize>,
    skipped: Vec<Skipped>,
    /// Bytes of the names that [`Recorded::suggest`] has gone through. By rule, so that no rule uses up another's help.
    compared_bytes: BTreeMap<Rule, usize>,
}

#[derive(Default)]
#[doc(hidden)]
pub struct Findings {
    state: RefCell<State>,
    /// The ids that are neither listed nor counted.
    silenced: Vec<&'static str>,
}

/// A finding that can still take help. Empty when the finding was only counted, so its help costs nothing.
#[doc(hidden)]
pub struct Recorded<'a>(Option<(&'a Findings, usize)>);

impl Findings {
    pub fn violation<'p>(
        &self,
        rule: Rule,
        id: Id,
        place: impl Into<Place<'p>>,
        reason: Arguments<'_>,
    ) -> Recorded<'_> {
        self.record(Severity::Violation, rule, id, place.into(), reason)
    }

    pub fn record(
        &self,
        severity: Severity,
        rule: Rule,
        id: Id,
        place: Place<'_>,
        reason: Arguments<'_>,
    ) -> Recorded<'_> {
        if self.silenced.contains(&id.as_str()) {
            return Recorded(None);
        }
        self.add(severity, rule, place, &|| Finding::new(rule, id, reason))
    }

    pub fn silence(&mut self, id: &'static str) {
        self.silenced.push(id);
    }

    /// Records a finding that is worded elsewhere.
    pub fn add(&self, severity: Severity, rule: Rule, place: Place<'_>, word: &dyn Fn() -> Finding) -> Recorded<'_> {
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
        let count = counts.entry((rule, severity)).or_default();
        *count += 1;
        *count <= MAX_FINDINGS_PER_RULE
    }

    /// A rule gives each reason once: at most a few, and one for each module.
    pub fn skip(&self, rule: Rule, reason: &str) {
        let skipped = &mut self.state.borrow_mut().skipped;
        if !skipped.iter().any(|entry| entry.rule == rule && entry.reason == reason) {
            skipped.push(Skipped { rule, reason: reason.to_owned() });
        }
    }

    /// Whether the next such finding would be listed, and so is worth work beforehand.
    pub fn has_room(&self, severity: Severity, rule: Rule) -> bool {
        self.state.borrow().counts.get(&(rule, severity)).is_none_or(|&count| count < MAX_FINDINGS_PER_RULE)
    }

    /// Takes on the findings that were made in working out a fact.
    pub fn adopt(&self, other: &Findings) {
        let other = other.state.borrow();
        for entry in other.entries.iter().filter(|entry| self.count(entry.severity, entry.finding.rule)) {
            self.state.borrow_mut().entries.push(entry.clone());
        }
        for (&kind, count) in &other.counts {
            *self.state.borrow_mut().counts.entry(kind).or_default() += count.saturating_sub(MAX_FINDINGS_PER_RULE);
        }
    }

    /// `bytes` as text without a byte-order mark, or a violation that says where they stop being UTF-8.
    pub fn utf8<'b>(&self, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        self.utf8_or(Severity::Violation, rule, path, bytes)
    }

    pub fn utf8_or<'b>(&self, severity: Severity, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        let text = NotUtf8::decode(bytes).inspect_err(|&fault| self.not_utf8(severity, rule, path, fault)).ok()?;
        Some(text.strip_prefix('\u{FEFF}').unwrap_or(text))
    }

    pub(crate) fn not_utf8(&self, severity: Severity, rule: Rule, path: &str, NotUtf8 { line, is_utf16 }: NotUtf8) {
        let reason = format_args!("the file is not UTF-8: line {} has a byte that UTF-8 does not allow", Grouped(line));
        let help = if is_utf16 { "the file is UTF-16; save it as UTF-8" } else { "save the file as UTF-8" };
        self.record(severity, rule, id!("not-utf8"), Place::File(path), reason).help(help);
    }

    /// Gives the findings about `file` their field, line, column and excerpt. `find` gets marks in ascending order.
    pub(crate) fn locate(&self, file: JsonFile, text: &str, find: &dyn Fn(&[Mark]) -> Vec<Location>) {
        let entries = &mut self.state.borrow_mut().entries;
        let mut pending: Vec<(Mark, Option<&str>, &mut Finding)> = Vec::new();
        for entry in entries {
            if let Some((mark, key)) = entry.unlocated.take_if(|(mark, _)| mark.file() == Some(file)) {
                pending.push((mark, key, &mut entry.finding));
            }
        }
        pending.sort_by_key(|(mark, ..)| mark.rank());
        let marks: Vec<Mark> = pending.iter().map(|(mark, ..)| *mark).collect();
        let mut cursor = Cursor::new(text);
        for ((_, missing, finding), location) in pending.into_iter().zip(find(&marks)) {
            cursor.place(finding, location.range);
            match (location.field.as_str(), missing) {
                ("", None) => {}
                (field, None) | ("", Some(field)) => finding.set_field(field),
                (field, Some(key)) => finding.set_field(&format!("{field}.{key}")),
            }
        }
    }

    /// The violations, the warnings and what was skipped, each in the order of a report.
    pub fn finish(self) -> (Vec<Finding>, Vec<Finding>, Vec<Skipped>) {
        let State { mut entries, counts, mut skipped, .. } = self.state.into_inner();
        entries.sort_by(|a, b| a.finding.sort_key().cmp(&b.finding.sort_key()));
        skipped.sort_by_key(|entry| entry.rule);
        let (mut violations, mut warnings) = (Vec::new(), Vec::new());
        for ((rule, severity), count) in counts {
            let list = match severity {
                Severity::Violation => &mut violations,
                Severity::Warning => &mut warnings,
            };
            let own = entries.extract_if(.., |entry| entry.finding.rule == rule && entry.severity == severity);
            list.extend(own.map(|entry| entry.finding));
            if count > MAX_FINDINGS_PER_RULE {
                list.extend(list.last().map(|last| count_of_the_rest(last, count - MAX_FINDINGS_PER_RULE)));
            }
        }
        (violations, warnings, skipped)
    }
}

fn count_of_the_rest(last: &Finding, omitted: usize) -> Finding {
    let reason = format_args!("and {} more of {}, not listed", Grouped(omitted), last.rule);
    Finding {
        path: last.path.clone(),
        omitted: Some(omitted),
        when: last.when,
        ..Finding::new(last.rule, id!("more-findings"), reason)
    }
}

impl Recorded<'_> {
    fn edit(self, change: impl FnOnce(&mut Finding)) -> Self {
        if let Some((findings, index)) = self.0
            && let Some(entry) = findings.state.borrow_mut().entries.get_mut(index)
        {
            change(&mut entry.finding);
        }
        self
    }

    /// Gives help, unless the finding has some: callers offer the most specific first.
    pub fn help_with(self, help: impl Fn() -> Option<String>) -> Self {
        self.edit(|finding| finding.help = finding.help.take().or_else(|| help().map(|help| one_line(&help))))
    }

    pub fn help(self, help: &str) -> Self {
        self.help_with(|| Some(help.to_owned()))
    }

    /// Offers the candidate that `written` is most likely a typo for.
    pub fn suggest<'c>(self, written: &str, candidates: impl Iterator<Item = &'c str>) -> Self {
        let Some((findings, index)) = self.0 else { return self };
        let State { entries, compared_bytes, .. } = &mut *findings.state.borrow_mut();
        if let Some(Entry { finding, .. }) = entries.get_mut(index).filter(|entry| entry.finding.help.is_none()) {
            let spent = compared_bytes.entry(finding.rule).or_default();
            // A search is made whole or not at all, so the order of the candidates never shows.
            if *spent <= MAX_SUGGESTION_BYTES {
                let mut candidates = candidates.inspect(|name| *spent += name.len());
                finding.help = did_you_mean(written, &mut candidates).map(|help| one_line(&help));
            }
        }
        self
    }

    /// `None` if the finding was only counted.
    pub fn if_listed(self) -> Option<Self> {
        self.0.is_some().then_some(self)
    }

    /// For what is learnt of a fault after it is recorded.
    pub fn add_to_reason(self, more: &str) -> Self {
        self.edit(|finding| finding.reason.push_str(more))
    }

    pub fn when(self, when: When) -> Self {
        self.edit(|finding| finding.when = Some(when))
    }

    pub fn keyword(self, keyword: &'static str) -> Self {
        self.edit(|finding| finding.keyword = Some(keyword))
    }
}
