//! Reads one place of a document as the type that the schema gives it.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;
use std::ops::RangeInclusive;

use super::grammar::{Choice, Grammar};
use super::{Key, List, Map, Marked, Text};
use crate::base::limits::MAX_TYPOS_PER_OBJECT;
use crate::base::text::{Grouped, Quoted, listed, nearest};
use crate::base::{Contract, Findings, Id, JsonFile, Mark, Place, Recorded, Rule, paths};
use crate::formats::json::{Document, Member, Node, Value};
use crate::model::features::Feature;

pub(crate) struct Decoder<'a> {
    document: &'a Document<'a>,
    findings: &'a Findings,
    contract: Contract,
    faultless: Cell<bool>,
    /// The malformed ids that have their finding.
    bad_ids: RefCell<foldhash::HashSet<(Rule, String)>>,
    excuses_key: &'a dyn Fn(&str) -> bool,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(document: &'a Document<'a>, findings: &'a Findings) -> Decoder<'a> {
        Decoder {
            document,
            findings,
            contract: Contract::default(),
            faultless: Cell::new(true),
            bad_ids: RefCell::default(),
            excuses_key: &|_| false,
        }
    }

    pub(crate) fn for_contract(self, contract: Contract) -> Decoder<'a> {
        Decoder { contract, ..self }
    }

    /// Passes over a map key at fault when it only repeats the name of a file, which has a finding of its own.
    pub(crate) fn excusing(self, excuses_key: &'a dyn Fn(&str) -> bool) -> Decoder<'a> {
        Decoder { excuses_key, ..self }
    }

    pub(crate) fn root(&'a self) -> Slot<'a> {
        Slot { decoder: self, rule: self.document.file().rule(), content: Content::Present(self.document.root()) }
    }

    /// Whether all that was read fits the schema.
    pub(crate) fn is_faultless(&self) -> bool {
        self.faultless.get()
    }
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Present(Node<'a>),
    Absent {
        object: Mark,
        key: &'static str,
    },
    /// Inside a value at fault, or probably written under a misspelt key.
    Unreadable,
}

/// A place where a value belongs. Reading it makes it required, unless through `optional` or `or_default`.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    decoder: &'a Decoder<'a>,
    rule: Rule,
    content: Content<'a>,
}

impl<'a> Slot<'a> {
    /// Reports the faults of this value, if there is one, under `rule`.
    pub(crate) fn reported_as(self, rule: Rule) -> Slot<'a> {
        if self.node().is_some() { Slot { rule, ..self } } else { self }
    }

    pub(crate) fn node(self) -> Option<Node<'a>> {
        if let Content::Present(node) = self.content { Some(node) } else { None }
    }

    pub(crate) fn mark(self) -> Mark {
        self.node().map_or(Mark::NOWHERE, Node::mark)
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        feature.is_in(self.decoder.contract)
    }

    /// Help for what only a later contract allows.
    pub(crate) fn later(self, feature: Feature) -> Option<String> {
        feature.help_under(self.decoder.contract)
    }

    pub(crate) fn is_absent(self) -> bool {
        matches!(self.content, Content::Absent { .. })
    }

    pub(crate) fn optional<T>(self, read: impl FnOnce(Slot<'a>) -> T) -> Option<T> {
        if self.is_absent() { None } else { Some(read(self)) }
    }

    pub(crate) fn or_default<T: Default>(self, read: impl FnOnce(Slot<'a>) -> T) -> T {
        self.optional(read).unwrap_or_default()
    }

    /// Reports a fault that the JSON Schema finds with `keyword`.
    pub(crate) fn fault(self, id: Id, keyword: &'static str, reason: Arguments<'_>) -> Recorded<'a> {
        self.fault_at(self.rule, Place::Field(self.mark()), id, keyword, reason)
    }

    pub(crate) fn fault_at(
        self,
        rule: Rule,
        place: Place<'_>,
        id: Id,
        keyword: &'static str,
        reason: Arguments<'_>,
    ) -> Recorded<'a> {
        self.decoder.faultless.set(false);
        self.decoder.findings.violation(rule, id, place, reason).keyword(keyword)
    }

    fn child(self, node: Option<Node<'a>>) -> Slot<'a> {
        if node.is_none() {
            self.decoder.faultless.set(false);
        }
        Slot { content: node.map_or(Content::Unreadable, Content::Present), ..self }
    }

    fn value(self) -> Option<Value<'a>> {
        if let Content::Absent { object, key } = self.content {
            let reason = format_args!("the required key \"{key}\" is missing");
            self.fault_at(self.rule, Place::MissingKey(object, key), id!("missing-key"), "required", reason);
        }
        self.node().map(Node::value)
    }

    pub(crate) fn mismatch<T>(self, expected: &str) -> Option<T> {
        let value = self.node()?.value();
        let found = match value {
            Value::Null => "null",
            Value::Flag(_) => "a boolean",
            Value::Number(number) if number.fract() == 0.0 => "a number",
            Value::Number(_) => "a fraction",
            Value::Text(_) => "a string",
            Value::Array(_) => "an array",
            Value::Object(_) => "an object",
        };
        self.fault(id!("wrong-type"), "type", format_args!("expected {expected}, but this is {found}")).help_with(
            || {
                let help = match (value, expected) {
                    (Value::Null, _) => {
                        "null is never a default: give a value or, if the key is optional, leave it out"
                    }
                    (Value::Text(text), "an integer") if text.parse::<i64>().is_ok() => "write it without the quotes",
                    (Value::Text("true" | "false"), "true or false") => "write it without the quotes",
                    (Value::Text(_), "an array") => "put it in [ ], even if it is the only one",
                    _ => return None,
                };
                Some(help.to_owned())
            },
        );
        None
    }

    pub(crate) fn marked<T: Default>(self, value: Option<T>) -> Marked<T> {
        value.map_or_else(Marked::default, |value| Marked { value, at: self.mark() })
    }

    pub(crate) fn string(self) -> Option<&'a str> {
        if let Value::Text(text) = self.value()? { Some(text) } else { self.mismatch("a string") }
    }

    pub(crate) fn text(self, grammar: &Grammar) -> Text {
        self.marked(self.string().filter(|text| self.conforms(text, self.mark(), grammar)).map(str::to_owned))
    }

    /// A string that names a file: the path rules come first, and they are V1's.
    pub(crate) fn path(self, grammar: &Grammar) -> Text {
        let Some((text, fault)) = self.node().and_then(Node::as_str).and_then(|text| Some((text, paths::fault(text)?)))
        else {
            return self.text(grammar);
        };
        let recorded = self.decoder.findings.add(fault.finding(Rule::V1, text), self.mark().into());
        if let Some(keyword) = grammar.failing_keyword(text) {
            self.decoder.faultless.set(false);
            recorded.keyword(keyword).help_with(|| grammar.help(text));
        }
        Text::default()
    }

    fn failing_keyword(self, text: &str, grammar: &Grammar) -> Option<&'static str> {
        let is_allowed_later = || grammar.later.is_some_and(|(feature, later)| text == later && self.has(feature));
        grammar.failing_keyword(text).filter(|_| !is_allowed_later())
    }

    fn conforms(self, text: &str, at: Mark, grammar: &Grammar) -> bool {
        let Some(keyword) = self.failing_keyword(text, grammar) else { return true };
        let (rule, reason) = (grammar.rule_for(text).unwrap_or(self.rule), grammar.reason(text, keyword));
        if grammar.is_repeated && !self.decoder.bad_ids.borrow_mut().insert((rule, text.to_owned())) {
            return false;
        }
        self.fault_at(rule, at.into(), grammar.id, keyword, format_args!("{reason}"))
            .help_with(|| {
                grammar.later.filter(|(_, later)| text == *later).and_then(|(feature, _)| self.later(feature))
            })
            .help_with(|| grammar.help(text));
        false
    }

    pub(crate) fn flag(self) -> Marked<bool> {
        let read = |value| if let Value::Flag(flag) = value { Some(flag) } else { self.mismatch("true or false") };
        self.marked(self.value().and_then(read))
    }

    pub(crate) fn integer<T: TryFrom<i64> + Default>(self, range: RangeInclusive<i64>) -> Marked<T> {
        self.marked(self.integer_within(range).and_then(|integer| T::try_from(integer).ok()))
    }

    fn integer_within(self, range: RangeInclusive<i64>) -> Option<i64> {
        let integer = match self.value()? {
            // The cast saturates, which keeps a huge number outside every range.
            Value::Number(number) if number.fract() == 0.0 => number as i64,
            _ => return self.mismatch("an integer"),
        };
        let (min, max) = (*range.start(), *range.end());
        if range.contains(&integer) {
            return Some(integer);
        } else if min == max {
            self.fault(id!("out-of-range"), "const", format_args!("the value must be {min}"));
        } else {
            let reason = format_args!("the value must be from {} to {}", Grouped(min), Grouped(max));
            self.fault(id!("out-of-range"), if integer < min { "minimum" } else { "maximum" }, reason);
        }
        None
    }

    /// One of `names`, as its position.
    fn position_in(self, names: &[&str]) -> Option<usize> {
        let text = self.string()?;
        let position = names.iter().position(|name| *name == text);
        if position.is_none() {
            let allowed = listed(&mut names.iter().copied(), "or");
            self.fault(
                id!("unknown-value"),
                "enum",
                format_args!("{} is not allowed here; use {allowed}", Quoted(text)),
            )
            .suggest(text, names.iter().copied());
        }
        position
    }

    pub(crate) fn one_of(self, names: &[&str]) -> Text {
        self.marked(self.position_in(names).and_then(|position| names.get(position)).map(|name| (*name).to_owned()))
    }

    pub(crate) fn choice<T: Choice>(self) -> Marked<T> {
        self.marked(self.position_in(T::NAMES).and_then(|position| T::ALL.get(position)).copied())
    }

    /// Any object, as JSON text.
    pub(crate) fn any_object(self) -> Text {
        self.marked(self.object().map(Node::to_json))
    }

    pub(crate) fn object(self) -> Option<Node<'a>> {
        if let Value::Object(_) = self.value()? { self.node() } else { self.mismatch("an object") }
    }

    /// The slots of an object with these keys and no others.
    pub(crate) fn fields<const N: usize>(self, keys: [Key; N]) -> [Slot<'a>; N] {
        let mut slots = [Slot { content: Content::Unreadable, ..self }; N];
        self.fill(&keys, &mut slots);
        slots
    }

    /// As [`Slot::fields`], for an object that may be absent: then so is each of its keys, all of them optional.
    pub(crate) fn optional_fields<const N: usize>(self, keys: [Key; N]) -> [Slot<'a>; N] {
        self.optional(|slot| slot.fields(keys)).unwrap_or([self; N])
    }

    /// One slot of an object, whatever its other keys.
    pub(crate) fn peek(self, key: &'static str) -> Slot<'a> {
        let content = match self.object().map(|object| object.members().find(|member| member.name == key)) {
            Some(None) => Content::Absent { object: self.mark(), key },
            Some(Some(Member { value: Some(node), .. })) => Content::Present(node),
            _ => return self.child(None),
        };
        Slot { content, ..self }
    }

    fn fill(self, keys: &[Key], slots: &mut [Slot<'a>]) {
        let Some(object) = self.object() else { return };
        for (slot, key) in slots.iter_mut().zip(keys) {
            slot.content = Content::Absent { object: object.mark(), key: key.name };
        }
        let mut has_unknown = false;
        for member in object.members() {
            match slots
                .iter_mut()
                .zip(keys)
                .find(|(_, key)| key.name == member.name && key.since <= self.decoder.contract)
            {
                Some((slot, _)) => *slot = self.child(member.value),
                None => has_unknown = true,
            }
        }
        if has_unknown {
            self.report_unknown_keys(object, keys, slots);
        }
    }

    fn report_unknown_keys(self, object: Node<'a>, keys: &[Key], slots: &mut [Slot<'a>]) {
        let rule = if self.decoder.document.file() == JsonFile::Manifest { Rule::V9 } else { self.rule };
        let known = || keys.iter().filter(|key| key.since <= self.decoder.contract).map(|key| key.name);
        for (count, member) in object.members().filter(|member| known().all(|name| name != member.name)).enumerate() {
            let reason = format_args!("unknown key {}", Quoted(member.name));
            let recorded = self.fault_at(rule, member.key.into(), id!("unknown-key"), "additionalProperties", reason);
            if let Some(later) = keys.iter().find(|key| key.name == member.name) {
                recorded.help(&later.since.help_on("this key"));
                continue;
            }
            let meant = (count < MAX_TYPOS_PER_OBJECT).then(|| nearest(member.name, &mut known())).flatten();
            recorded.help_with(|| {
                Some(match (member.name, meant) {
                    ("$schema", _) => "map the schema to this file in your editor's settings instead".to_owned(),
                    ("$comment", _) => "\"$comment\" is allowed at the top level only".to_owned(),
                    (_, Some(key)) => format!("did you mean \"{key}\"?"),
                    _ => format!("the keys here are {}", listed(&mut known(), "and")),
                })
            });
            // The key that was meant is not missing as well: that would be the same fault again.
            let meant_slot = slots.iter_mut().zip(keys).find(|(_, key)| Some(key.name) == meant);
            if let Some((slot, _)) = meant_slot.filter(|(slot, _)| slot.is_absent()) {
                slot.content = Content::Unreadable;
            }
        }
    }

    pub(crate) fn too_few(self, keyword: &'static str) -> Recorded<'a> {
        self.fault(id!("too-few"), keyword, format_args!("this is empty, but at least one entry is required"))
    }

    /// Whether there are few enough entries to read. Too few is a fault as well.
    fn counts(self, len: usize, allowed: &RangeInclusive<usize>, [too_few, too_many]: [&'static str; 2]) -> bool {
        if len < *allowed.start() {
            self.too_few(too_few);
        } else if len > *allowed.end() {
            let (len, max) = (Grouped(len), Grouped(allowed.end()));
            self.fault(id!("too-many"), too_many, format_args!("there are {len} entries; the limit is {max}"));
        }
        allowed.contains(&len)
    }

    fn array(self, allowed: &RangeInclusive<usize>) -> Option<(Node<'a>, usize)> {
        let Value::Array(len) = self.value()? else { return self.mismatch("an array") };
        self.node().filter(|_| self.counts(len, allowed, ["minItems", "maxItems"])).map(|array| (array, len))
    }

    /// An array. `read` gives `None` for an item that it has reported.
    pub(crate) fn list<T>(
        self,
        allowed: RangeInclusive<usize>,
        mut read: impl FnMut(Slot<'a>) -> Option<T>,
    ) -> List<T> {
        let Some((array, len)) = self.array(&allowed) else { return List::unreadable() };
        let mut items = Vec::with_capacity(len.min(1 << 14));
        items.extend(array.items().filter_map(|item| read(self.child(Some(item)))));
        List { complete: items.len() == len, items, at: self.mark() }
    }

    /// An array without repeats, which are faults of `repeat_rule`.
    pub(crate) fn set<T: Clone + Eq + std::hash::Hash + std::fmt::Display>(
        self,
        allowed: RangeInclusive<usize>,
        repeat_rule: Rule,
        read: &dyn Fn(Slot<'a>) -> Marked<T>,
    ) -> List<Marked<T>> {
        let mut list = self.list(allowed, |slot| Some(read(slot)).filter(|item| item.sound().is_some()));
        if list.len() > 1 {
            let mut seen = foldhash::HashSet::default();
            let is_new: Vec<bool> = list.iter().map(|item| seen.insert(&item.value)).collect();
            let mut is_new = is_new.into_iter();
            list.items.retain(|item| is_new.next() == Some(true) || self.repeated(repeat_rule, item.at, item));
        }
        list
    }

    fn repeated(self, rule: Rule, at: Mark, item: &dyn std::fmt::Display) -> bool {
        self.fault_at(
            rule,
            at.into(),
            id!("duplicate-item"),
            "uniqueItems",
            format_args!("\"{item}\" is listed twice"),
        );
        false
    }

    /// An array of at most `max` different strings.
    pub(crate) fn names(self, max: usize, grammar: &Grammar) -> List<Text> {
        self.set(0..=max, grammar.repeat_rule.unwrap_or(self.rule), &|slot| slot.text(grammar))
    }

    pub(crate) fn optional_names(self, max: usize, grammar: &Grammar) -> List<Text> {
        self.or_default(|slot| slot.names(max, grammar))
    }

    /// An object with free keys. The value under a key at fault is still read, for its own faults.
    pub(crate) fn map<T>(
        self,
        allowed: RangeInclusive<usize>,
        keys: &Grammar,
        mut read: impl FnMut(Slot<'a>) -> T,
    ) -> Map<T> {
        let Some(members) = self.sorted_members(&allowed) else { return Map::new(List::unreadable()) };
        let (mut items, mut complete) = (Vec::with_capacity(members.len()), true);
        for member in &members {
            let value = read(self.child(member.value));
            if self.failing_keyword(member.name, keys).is_none() {
                items.push((Text { value: member.name.to_owned(), at: member.key }, value));
            } else if !(self.decoder.excuses_key)(member.name) {
                complete = self.conforms(member.name, member.key, keys);
            }
        }
        Map::new(List { complete, items, at: self.mark() })
    }

    fn sorted_members(self, allowed: &RangeInclusive<usize>) -> Option<Vec<Member<'a>>> {
        let object = self.object()?;
        let mut members: Vec<Member<'a>> = object.members().collect();
        self.counts(members.len(), allowed, ["minProperties", "maxProperties"]).then(|| {
            members.sort_unstable_by_key(|member| member.name);
            members
        })
    }
}
