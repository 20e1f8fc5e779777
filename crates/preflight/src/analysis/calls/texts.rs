//! The strings that an expression stands for, and where each of their bytes was written.

use std::ops::Range;
use std::rc::Rc;

use super::graph::ModuleRange;
use crate::analysis::code::ModuleId;
use crate::formats::script::flow::Literal;

/// A string as far as the code spells it out.
#[derive(Clone, Default)]
pub(crate) struct Text {
    pub value: String,
    /// False if something computed follows.
    pub is_whole: bool,
    /// Maps the bytes of `value` back to the source. Sorted by `in_text`, and each holds up to the next.
    anchors: Vec<Anchor>,
}

#[derive(Clone, Copy)]
struct Anchor {
    in_text: usize,
    module: ModuleId,
    in_module: usize,
    /// Where its literal ends in the module.
    end: usize,
}

impl Text {
    pub(super) fn of(literal: &Literal<'_>, module: ModuleId) -> Text {
        let end = literal.offset + literal.source.len();
        let anchors =
            literal.anchors().into_iter().map(|(in_text, in_module)| Anchor { in_text, module, in_module, end });
        Text { value: literal.value.to_owned(), is_whole: true, anchors: anchors.collect() }
    }

    pub(super) fn append(&mut self, next: &Text) {
        let length = self.value.len();
        if self.value.is_empty() {
            self.anchors.clone_from(&next.anchors);
        } else if !next.value.is_empty() {
            self.anchors.extend(next.anchors.iter().map(|it| Anchor { in_text: length + it.in_text, ..*it }));
        }
        self.value.push_str(&next.value);
        self.is_whole = next.is_whole;
    }

    /// Its size in memory, in bytes.
    pub(super) fn size(&self) -> usize {
        self.value.len() + self.anchors.len() * size_of::<Anchor>()
    }

    /// Where these bytes of the value were written. A range that spans several literals is cut at the end of the first.
    pub(crate) fn place_of(&self, bytes: Range<usize>) -> Option<ModuleRange> {
        let anchor_of = |byte| self.anchors.get(self.anchors.partition_point(|it| it.in_text <= byte).checked_sub(1)?);
        let (first, last) = (anchor_of(bytes.start)?, anchor_of(bytes.end.saturating_sub(1).max(bytes.start))?);
        let in_module = |it: &Anchor, offset: usize| it.end.min(it.in_module + offset.saturating_sub(it.in_text));
        let (start, end) = (in_module(first, bytes.start), in_module(last, bytes.end));
        let is_one_literal = (first.module, first.end) == (last.module, last.end) && start <= end;
        Some(ModuleRange { module: first.module, range: start..if is_one_literal { end } else { first.end } })
    }

    /// The first literal that adds to the value, inside its quotes.
    pub(crate) fn place(&self) -> Option<ModuleRange> {
        self.place_of(0..self.value.len())
    }
}

/// Whether a condition was true. The condition is known by its module and its number there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Outcome {
    pub condition: (ModuleId, u32),
    pub holds: bool,
}

/// The outcomes under which an expression has one of its values.
#[derive(Clone, Default)]
pub(super) struct Outcomes(pub Vec<Outcome>);

impl Outcomes {
    pub(super) fn agrees_with(&self, other: &Outcomes) -> bool {
        !self.0.iter().any(|it| other.0.contains(&Outcome { holds: !it.holds, ..*it }))
    }

    pub(super) fn include(&mut self, other: &Outcomes) {
        for outcome in &other.0 {
            if !self.0.contains(outcome) {
                self.0.push(*outcome);
            }
        }
    }
}

/// One of the texts that an expression can have, with the conditions under which it does.
#[derive(Clone, Default)]
pub(super) struct Arm {
    pub text: Rc<Text>,
    pub outcomes: Outcomes,
    /// Whether it is the digits of a number, which become a text only when they are added to one.
    pub is_number: bool,
}

/// The texts that one expression can have: one for each way in which its conditions can come out. A text that is
/// computed at run time is empty and not whole.
#[derive(Clone)]
pub(crate) struct Texts(pub(super) Rc<[Arm]>);

impl Texts {
    pub(super) fn computed() -> Texts {
        Texts(Rc::new([Arm::default()]))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Text> {
        self.0.iter().map(|arm| &*arm.text)
    }

    /// Calls `judge` on each text, and keeps a fault only if it needs no condition, or if one outcome of a single
    /// condition always gives a fault.
    ///
    /// A fault that needs a combination of outcomes is dropped. Two conditions that are spelled differently may still
    /// always come out alike, and then that combination never occurs.
    pub(crate) fn faults<'t, F>(&'t self, mut judge: impl FnMut(&'t Text) -> Option<F>) -> Vec<F> {
        self.faults_of_arms(|arm| judge(&arm.text))
    }

    pub(super) fn faults_of_arms<'t, F>(&'t self, judge: impl FnMut(&'t Arm) -> Option<F>) -> Vec<F> {
        let faults: Vec<Option<F>> = self.0.iter().map(judge).collect();
        let sound: Vec<&Arm> = self.0.iter().zip(&faults).filter(|(_, it)| it.is_none()).map(|(arm, _)| arm).collect();
        let always_fails = |outcome: &Outcome| !sound.iter().any(|arm| arm.outcomes.0.contains(outcome));
        let is_certain = |arm: &Arm| arm.outcomes.0.is_empty() || arm.outcomes.0.iter().any(always_fails);
        self.0.iter().zip(faults).filter_map(|(arm, fault)| fault.filter(|_| is_certain(arm))).collect()
    }
}
