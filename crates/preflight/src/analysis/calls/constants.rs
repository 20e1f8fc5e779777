//! Constant folding: the value of an expression that is built of literals, `+`, templates, conditions, and variables
//! that hold such things. That value is the same for every caller.

use std::rc::Rc;

use foldhash::HashMap;

use super::graph::{Graph, ModuleRange, NodeRef, Resolved, properties};
use super::texts::{Arm, Outcome, Outcomes, Text, Texts};
use crate::formats::script::flow::{Literal, Node, NodeId};
use crate::limits::{MAX_ALL_CONSTANT_BYTES, MAX_CONSTANT_BYTES, MAX_CONSTANT_TEXTS, MAX_FOLLOWED_DEPTH};

/// How deep a [`Constant`] goes into arrays and objects: enough for `{ fragments: ["a"] }`.
const NESTING: usize = 2;
/// How many items of an array a [`Constant`] keeps: more than a page has fragments.
const ARRAY_ITEMS: usize = 64;

/// An argument, as far as the code spells it out.
pub(crate) enum Constant {
    Unknown,
    /// `null` or `undefined`.
    Nothing,
    Integer(u32, ModuleRange),
    Texts(Texts),
    /// The first [`ARRAY_ITEMS`] items.
    Array(Vec<Constant>),
    /// The members that are certain. There may be others.
    Object(Vec<(String, Constant)>),
}

impl Constant {
    pub(crate) fn member(&self, name: &str) -> &Constant {
        let Constant::Object(members) = self else { return &Constant::Unknown };
        members.iter().find(|(key, _)| key == name).map_or(&Constant::Unknown, |(_, value)| value)
    }
}

/// What a statement is given for its placeholders.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Parameters {
    Unknown,
    /// The length of the array, which is 0 if there is none.
    Count(usize),
    /// An object, a string or a number, all of which the platform refuses.
    NotAnArray,
}

pub(super) struct Constants<'g, 'a> {
    pub graph: &'g mut Graph<'a>,
    texts: HashMap<NodeRef, Texts>,
    /// What is left of [`MAX_ALL_CONSTANT_BYTES`].
    bytes_left: usize,
}

impl<'g, 'a> Constants<'g, 'a> {
    pub(super) fn new(graph: &'g mut Graph<'a>) -> Self {
        Constants { graph, texts: HashMap::default(), bytes_left: MAX_ALL_CONSTANT_BYTES }
    }

    /// The expression that `at` resolves to. `None` for an object or an array that other code may have changed.
    fn unchanged_expression(&mut self, at: NodeRef) -> Option<(NodeRef, Node)> {
        let Resolved::Expression(at, exposure) = self.graph.resolve(at)? else { return None };
        let node = self.graph.node(at);
        let is_intact = match node {
            Node::Object(_) | Node::Array(_) | Node::Choice { .. } => exposure.is_intact(1),
            _ => true,
        };
        is_intact.then_some((at, node))
    }

    pub(super) fn constant(&mut self, at: NodeRef) -> Constant {
        self.nested_constant(at, NESTING)
    }

    /// One member of an object, without the cost of working out the others.
    pub(super) fn member(&mut self, object: NodeRef, name: &str) -> Constant {
        let Some((at, Node::Object(items))) = self.unchanged_expression(object) else { return Constant::Unknown };
        let member = properties(self.graph.flow(at.module), items).find(|(key, _)| *key == name);
        member.map_or(Constant::Unknown, |(_, value)| self.nested_constant(at.with(value), NESTING - 1))
    }

    fn nested_constant(&mut self, used: NodeRef, nesting: usize) -> Constant {
        self.bytes_left = self.bytes_left.saturating_sub(size_of::<(String, Constant)>());
        let (at, node) = self.unchanged_expression(used).unwrap_or((used, Node::Unknown));
        let flow = self.graph.flow(at.module);
        match (node, nesting.checked_sub(1)) {
            (Node::Nothing, _) => Constant::Nothing,
            (Node::Integer { value, at: span }, _) => Constant::Integer(
                value,
                ModuleRange { module: at.module, range: span.start as usize..span.end as usize },
            ),
            (Node::Array(_) | Node::Object(_), Some(_)) if self.bytes_left == 0 => Constant::Unknown,
            (Node::Array(items), Some(nesting)) => {
                let items = flow.list(items).iter().take(ARRAY_ITEMS);
                Constant::Array(items.map(|&item| self.nested_constant(at.with(item), nesting)).collect())
            }
            (Node::Object(items), Some(nesting)) => {
                let member =
                    |(name, value): (&str, _)| (name.to_owned(), self.nested_constant(at.with(value), nesting));
                Constant::Object(properties(flow, items).map(member).collect())
            }
            _ => {
                let texts = self.texts(used);
                let is_partly_known = texts.iter().any(|text| text.is_whole || !text.value.is_empty());
                if is_partly_known { Constant::Texts(texts) } else { Constant::Unknown }
            }
        }
    }

    /// The parameters that the second argument of a statement can give, each with the conditions under which it does.
    pub(super) fn parameters(&mut self, at: NodeRef) -> Vec<(Parameters, Outcomes)> {
        let (mut found, mut pending) = (Vec::new(), vec![(at, Outcomes::default())]);
        for _ in 0..2 * MAX_CONSTANT_TEXTS {
            let Some((at, outcomes)) = pending.pop() else { return found };
            let (at, node) = self.unchanged_expression(at).unwrap_or((at, Node::Unknown));
            let flow = self.graph.flow(at.module);
            let is_spread = |&item: &NodeId| matches!(flow.node(item), Node::Spread(_));
            let parameters = match node {
                Node::Choice { condition, yes, no } => {
                    for (arm, mut outcome) in arms(at, condition, yes, no) {
                        outcome.include(&outcomes);
                        pending.push((arm, outcome));
                    }
                    continue;
                }
                Node::Nothing => Parameters::Count(0),
                Node::Array(items) if !flow.list(items).iter().any(is_spread) => {
                    Parameters::Count(flow.list(items).len())
                }
                // `Object.assign([], list)` is an array, and is made of spreads too.
                Node::Object(items) if !flow.list(items).iter().any(is_spread) => Parameters::NotAnArray,
                Node::Text { .. } | Node::Sum(_) | Node::Integer { .. } => Parameters::NotAnArray,
                _ => Parameters::Unknown,
            };
            found.push((parameters, outcomes));
        }
        vec![(Parameters::Unknown, Outcomes::default())]
    }

    pub(super) fn texts(&mut self, at: NodeRef) -> Texts {
        let texts = self.operand(at, 0);
        // Each use counts, since a rule reads the text again for each.
        match self.bytes_left.checked_sub(texts.iter().map(|text| text.value.len()).sum()) {
            Some(bytes_left) if !texts.0.iter().any(|arm| arm.is_number) => {
                self.bytes_left = bytes_left;
                texts
            }
            _ => Texts::computed(),
        }
    }

    /// The texts of a string, or of what a `URL` or a `Request` is made from.
    pub(super) fn url(&mut self, mut at: NodeRef) -> Texts {
        // Two wrappers at most, as in `new Request(new URL(text))`.
        for _ in 0..2 {
            if let Some(Resolved::Expression(made, exposure)) = self.graph.resolve(at)
                && let Node::Url(text) = self.graph.node(made)
                && !exposure.is_written
            {
                at = made.with(text);
            }
        }
        self.texts(at)
    }

    /// As [`Self::texts`], but keeps numbers, which `+` may still turn into text.
    fn operand(&mut self, at: NodeRef, depth: usize) -> Texts {
        let Some(Resolved::Expression(at, _)) = self.graph.resolve(at).filter(|_| depth < MAX_FOLLOWED_DEPTH) else {
            return Texts::computed();
        };
        if let Some(texts) = self.texts.get(&at) {
            return texts.clone();
        }
        // A placeholder ends the recursion if the expression refers to itself.
        self.texts.insert(at, Texts::computed());
        let texts = self.evaluate(at, depth + 1).map_or_else(Texts::computed, |arms| Texts(arms.into()));
        self.texts.insert(at, texts.clone());
        texts
    }

    fn evaluate(&mut self, at: NodeRef, depth: usize) -> Option<Vec<Arm>> {
        let flow = self.graph.flow(at.module);
        let one_arm = |literal: &Literal<'_>, is_number| {
            Some(vec![Arm { text: Rc::new(Text::of(literal, at.module)), outcomes: Outcomes::default(), is_number }])
        };
        match flow.node(at.node) {
            Node::Text { value, at, is_escaped } => one_arm(&flow.literal(value, at, is_escaped), false),
            Node::Integer { value, at } => {
                let digits = value.to_string();
                let source = digits.get(..at.size() as usize).unwrap_or(&digits);
                one_arm(&Literal { value: &digits, source, offset: at.start as usize }, true)
            }
            Node::Choice { condition, yes, no } => {
                let mut all = Vec::new();
                for (side, outcome) in arms(at, condition, yes, no) {
                    for arm in self.operand(side, depth).0.iter().filter(|arm| arm.outcomes.agrees_with(&outcome)) {
                        let mut arm = arm.clone();
                        arm.outcomes.include(&outcome);
                        all.push(arm);
                    }
                }
                (all.len() <= MAX_CONSTANT_TEXTS).then_some(all)
            }
            Node::Sum(parts) => {
                let (&first, later) = flow.list(parts).split_first()?;
                let mut sums = self.operand(at.with(first), depth).0.to_vec();
                for &part in later {
                    let next = self.operand(at.with(part), depth);
                    sums = self.add(sums, &next)?;
                }
                Some(sums)
            }
            _ => None,
        }
    }

    /// Concatenates each of `starts` with each text of `next` whose conditions do not contradict its own.
    fn add(&mut self, starts: Vec<Arm>, next: &Texts) -> Option<Vec<Arm>> {
        let mut sums = Vec::new();
        for start in starts {
            if !start.text.is_whole {
                sums.push(start);
                continue;
            }
            let ends: Vec<&Arm> = next.0.iter().filter(|end| end.outcomes.agrees_with(&start.outcomes)).collect();
            for (mut sum, end) in std::iter::repeat_n(start, ends.len()).zip(ends) {
                // With a number on both sides, or possibly so, `+` adds and does not concatenate.
                if sum.is_number && (end.is_number || !end.text.is_whole) {
                    return None;
                }
                let copied = if Rc::strong_count(&sum.text) > 1 { sum.text.size() } else { 0 };
                self.bytes_left = self.bytes_left.checked_sub(copied + end.text.size())?;
                Rc::make_mut(&mut sum.text).append(&end.text);
                sum.outcomes.include(&end.outcomes);
                sums.push(Arm { is_number: false, ..sum });
            }
        }
        let bytes: usize = sums.iter().map(|sum| sum.text.value.len()).sum();
        (sums.len() <= MAX_CONSTANT_TEXTS && bytes <= MAX_CONSTANT_BYTES).then_some(sums)
    }
}

/// The two sides of a [`Node::Choice`], each with the outcome that leads to it.
fn arms(choice: NodeRef, condition: u32, yes: NodeId, no: NodeId) -> [(NodeRef, Outcomes); 2] {
    [(yes, true), (no, false)].map(|(side, holds)| {
        (choice.with(side), Outcomes(vec![Outcome { condition: (choice.module, condition), holds }]))
    })
}
