//! Collects findings while the rules run.

#![allow(missing_docs, reason = "only the crates of this workspace see it")]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Arguments;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::draft::Keyword;
use super::faults::Tally;
use super::{Draft, DraftSource, Faults, Id, JsonFile, Mark, NotUtf8, Place, Rule, Severity, Skipped, When};
use crate::base::limits::{MAX_FINDINGS_PER_RULE, MAX_SUGGESTION_BYTES};
use crate::base::text::{Grouped, did_you_mean, one_line};

/// Where a [`Mark`] is in its document.
pub struct Location {
    /// Such as `routes[3].path`; empty for the root.
    pub field: String,
    /// The key or scalar, or a container's opening bracket.
    pub range: Range<usize>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct State {
    /// The findings that the report will list.
    pub drafts: Vec<Draft>,
    /// Those, and the ones past the cap.
    pub faults: Faults,
    pub skipped: Vec<Skipped>,
    /// How many drafts each rule has made, to hold it to the cap.
    #[serde(skip)]
    listed: BTreeMap<(Rule, Severity), usize>,
    /// Bytes of the names that [`Recorded::suggest`] has gone through. By rule, so that no rule uses up another's help.
    #[serde(skip)]
    compared_bytes: BTreeMap<Rule, usize>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    pub(super) state: RefCell<State>,
}

/// A finding that can still take help. Empty when the finding is not listed, so its help costs nothing.
#[derive(Default)]
pub struct Recorded<'a>(Option<(&'a Findings, usize)>);

/// A listed finding that has a byte range.
pub struct Ranged<'a> {
    pub rule: Rule,
    /// As [`Place::subject`].
    pub subject: String,
    pub range: Range<usize>,
    pub recorded: Recorded<'a>,
}

impl Findings {
    pub(crate) fn violation<'p>(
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
        // A value without a place already has its finding.
        if place.mark() == Some(Mark::NOWHERE) {
            return Recorded(None);
        }
        let ranks = Vec::from_iter(place.mark().map(Mark::rank));
        self.state.borrow_mut().faults.add(place.subject(), Tally { rule, severity, id, count: 1, ranks });
        if !self.has_room(severity, rule) {
            return Recorded(None);
        }
        self.list(Draft { severity, ..Draft::new(rule, id, reason) }.at(place))
    }

    /// Records a violation that is worded elsewhere. At [`Place::Artifact`] it keeps the place that it has.
    pub(crate) fn add(&self, violation: Draft, place: Place<'_>) -> Recorded<'_> {
        let Draft { rule, id, reason, help, path, field, .. } = violation;
        let place = if let (Place::Artifact, Some(path)) = (&place, &path) { Place::File(path) } else { place };
        self.violation(rule, id, place, format_args!("{reason}"))
            .edit(|draft| (draft.help, draft.field) = (help, field))
    }

    fn list(&self, draft: Draft) -> Recorded<'_> {
        let State { drafts, listed, .. } = &mut *self.state.borrow_mut();
        *listed.entry((draft.rule, draft.severity)).or_default() += 1;
        drafts.push(draft);
        Recorded(Some((self, drafts.len() - 1)))
    }

    /// A rule gives each reason once: at most a few, and one for each module.
    pub fn skip(&self, rule: Rule, reason: &str) {
        self.add_skipped(Skipped { rule, reason: reason.to_owned(), option: None });
    }

    pub(crate) fn add_skipped(&self, check: Skipped) {
        let skipped = &mut self.state.borrow_mut().skipped;
        if !skipped.contains(&check) {
            skipped.push(check);
        }
    }

    /// Whether the next such finding would be listed, and so is worth work beforehand.
    pub fn has_room(&self, severity: Severity, rule: Rule) -> bool {
        self.state.borrow().listed.get(&(rule, severity)).is_none_or(|&count| count < MAX_FINDINGS_PER_RULE)
    }

    pub fn has_skipped(&self, rule: Rule) -> bool {
        self.state.borrow().skipped.iter().any(|entry| entry.rule == rule)
    }

    /// Everything that has been recorded so far, listed or not.
    pub fn faults(&self) -> Faults {
        self.state.borrow().faults.clone()
    }

    /// In the order that they were recorded.
    pub fn ranged(&self) -> Vec<Ranged<'_>> {
        let ranged = |(index, draft): (usize, &Draft)| {
            let (range, recorded) = (draft.range.clone()?, Recorded(Some((self, index))));
            Some(Ranged { rule: draft.rule, subject: draft.subject(), range, recorded })
        };
        self.state.borrow().drafts.iter().enumerate().filter_map(ranged).collect()
    }

    /// Takes on the findings that were made in working out a fact.
    pub(crate) fn adopt(&self, other: &Findings) {
        let other = other.state.borrow();
        for draft in other.drafts.iter().filter(|draft| self.has_room(draft.severity, draft.rule)) {
            self.list(draft.clone());
        }
        for (subject, tally) in other.faults.tallies() {
            self.state.borrow_mut().faults.add(subject.to_owned(), tally.clone());
        }
    }

    /// Makes each finding of `rule` a violation that strikes at `when`.
    pub fn promote(&self, rule: Rule, when: When) {
        let State { drafts, faults, .. } = &mut *self.state.borrow_mut();
        for draft in drafts.iter_mut().filter(|draft| draft.rule == rule) {
            (draft.severity, draft.when) = (Severity::Violation, Some(when));
        }
        for (_, tally) in faults.tallies_mut().filter(|(_, tally)| tally.rule == rule) {
            tally.severity = Severity::Violation;
        }
    }

    /// Takes back each `warning` whose file, or whose value in a JSON document, also has a finding of `restating`.
    pub fn withdraw(&self, warning: Id, restating: &[Id]) {
        let State { drafts, faults, .. } = &mut *self.state.borrow_mut();
        let mut restated: BTreeMap<String, BTreeSet<u32>> = BTreeMap::new();
        for (subject, tally) in faults.tallies().filter(|(_, tally)| restating.contains(&tally.id)) {
            restated.entry(subject.to_owned()).or_default().extend(&tally.ranks);
        }
        let is_candidate = |severity: Severity, id: Id| (severity, id) == (Severity::Warning, warning);
        for (subject, tally) in faults.tallies_mut().filter(|(_, tally)| is_candidate(tally.severity, tally.id)) {
            if let Some(ranks) = restated.get(subject) {
                tally.ranks.retain(|rank| !ranks.contains(rank));
                tally.count = tally.ranks.len();
            }
        }
        let is_restated = |draft: &Draft| {
            restated.get(&draft.subject()).is_some_and(|ranks| draft.rank.is_none_or(|rank| ranks.contains(&rank)))
        };
        drafts.retain(|draft| !(is_candidate(draft.severity, draft.id) && is_restated(draft)));
    }

    /// `bytes` as text without a byte-order mark, or a violation that says where they stop being UTF-8.
    pub(crate) fn utf8<'b>(&self, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        self.utf8_or(Severity::Violation, rule, path, bytes)
    }

    pub(crate) fn utf8_or<'b>(&self, severity: Severity, rule: Rule, path: &str, bytes: &'b [u8]) -> Option<&'b str> {
        let text = NotUtf8::decode(bytes).inspect_err(|&fault| self.not_utf8(severity, rule, path, fault)).ok()?;
        Some(text.strip_prefix('\u{FEFF}').unwrap_or(text))
    }

    pub(crate) fn not_utf8(&self, severity: Severity, rule: Rule, path: &str, NotUtf8 { line, is_utf16 }: NotUtf8) {
        let reason = format_args!("the file is not UTF-8: line {} has a byte that UTF-8 does not allow", Grouped(line));
        let help = if is_utf16 { "the file is UTF-16; save it as UTF-8" } else { "save the file as UTF-8" };
        self.record(severity, rule, id!("not-utf8"), Place::File(path), reason).help(help);
    }

    /// Gives the findings about `file` their field and range. `find` gets marks in ascending order.
    pub(crate) fn locate(&self, file: JsonFile, find: &dyn Fn(&[Mark]) -> Vec<Location>) {
        let drafts = &mut self.state.borrow_mut().drafts;
        let mut pending: Vec<(Mark, Option<&str>, &mut Draft)> = Vec::new();
        for draft in drafts {
            if let Some((mark, key)) = draft.unlocated.take_if(|(mark, _)| mark.file() == Some(file)) {
                pending.push((mark, key, draft));
            }
        }
        pending.sort_by_key(|(mark, ..)| mark.rank());
        let marks: Vec<Mark> = pending.iter().map(|(mark, ..)| *mark).collect();
        for ((_, missing, draft), location) in pending.into_iter().zip(find(&marks)) {
            draft.range = Some(location.range);
            draft.field = match (location.field.as_str(), missing) {
                ("", None) => None,
                (field, None) | ("", Some(field)) => Some(field.to_owned()),
                (field, Some(key)) => Some(format!("{field}.{key}")),
            };
        }
    }
}

impl Recorded<'_> {
    fn edit(self, change: impl FnOnce(&mut Draft)) -> Self {
        if let Some((findings, index)) = self.0
            && let Some(draft) = findings.state.borrow_mut().drafts.get_mut(index)
        {
            change(draft);
        }
        self
    }

    /// Gives help, unless the finding has some: callers offer the most specific first.
    pub fn help_with(self, help: impl Fn() -> Option<String>) -> Self {
        self.edit(|draft| draft.help = draft.help.take().or_else(|| help().map(|help| one_line(&help))))
    }

    pub fn help(self, help: &str) -> Self {
        self.help_with(|| Some(help.to_owned()))
    }

    /// Offers the candidate that `written` is most likely a typo for.
    pub fn suggest<'c>(self, written: &str, candidates: impl Iterator<Item = &'c str>) -> Self {
        let Some((findings, index)) = self.0 else { return self };
        let State { drafts, compared_bytes, .. } = &mut *findings.state.borrow_mut();
        if let Some(draft) = drafts.get_mut(index).filter(|draft| draft.help.is_none()) {
            let spent = compared_bytes.entry(draft.rule).or_default();
            // A search is made whole or not at all, so the order of the candidates never shows.
            if *spent <= MAX_SUGGESTION_BYTES {
                let mut candidates = candidates.inspect(|name| *spent += name.len());
                draft.help = did_you_mean(written, &mut candidates).map(|help| one_line(&help));
            }
        }
        self
    }

    /// `None` if the finding is not listed.
    pub fn if_listed(self) -> Option<Self> {
        self.0.is_some().then_some(self)
    }

    /// For what is learnt of a fault after it is recorded.
    pub fn add_to_reason(self, more: &str) -> Self {
        self.edit(|draft| draft.reason.push_str(more))
    }

    pub fn when(self, when: When) -> Self {
        self.edit(|draft| draft.when = Some(when))
    }

    /// Names the routes that reach the fault.
    pub fn routes(self, routes: impl FnOnce() -> Vec<String>) -> Self {
        self.edit(|draft| draft.routes = Some(routes()).filter(|routes| !routes.is_empty()))
    }

    pub fn source(self, source: Option<DraftSource>) -> Self {
        self.edit(|draft| draft.source = source)
    }

    pub(crate) fn keyword(self, keyword: &'static str) -> Self {
        debug_assert!(Keyword::named(keyword).is_some(), "add {keyword} to the list of keywords");
        self.edit(|draft| draft.keyword = Some(Keyword(keyword)))
    }
}
