//! A parsed document: its values and keys in one flat list, in the order of the text.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::base::{JsonFile, Mark};

/// Whether a key stands more than once in its object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeat {
    No,
    First,
    Later,
}

/// `end` is the index after the container's last descendant.
#[derive(Clone, Copy)]
pub(super) enum Stored {
    Null,
    Flag(bool),
    Number(f64),
    Text { start: u32, end: u32, unescaped: bool, repeat: Repeat },
    Array { len: u32, end: u32 },
    Object { len: u32, end: u32 },
}

pub struct Document<'a> {
    pub(super) file: JsonFile,
    pub(super) text: Cow<'a, str>,
    pub(super) nodes: Vec<Stored>,
    /// The strings that had escapes, decoded. All others are slices of `text`.
    pub(super) unescaped: String,
    /// The keys that their object already had.
    pub(super) repeated: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document<'a>,
    index: u32,
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Null,
    Flag(bool),
    Number(f64),
    Text(&'a str),
    Array(usize),
    Object(usize),
}

/// A key and its value. A key given twice has no value, since readers disagree on which one wins.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub name: &'a str,
    pub key: Mark,
    pub value: Option<Node<'a>>,
}

impl<'a> Document<'a> {
    pub(crate) fn file(&self) -> JsonFile {
        self.file
    }

    /// The text without its byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn empty_object(file: JsonFile) -> Document<'a> {
        Document {
            file,
            text: "{}".into(),
            nodes: vec![Stored::Object { len: 0, end: 1 }],
            unescaped: String::new(),
            repeated: Vec::new(),
        }
    }

    pub(crate) fn into_owned(self) -> Document<'static> {
        let Document { file, text, nodes, unescaped, repeated } = self;
        Document { file, text: Cow::Owned(text.into_owned()), nodes, unescaped, repeated }
    }

    /// Each key that its object already had.
    pub(crate) fn repeated_keys(&self) -> impl Iterator<Item = Node<'_>> {
        self.repeated.iter().map(|&index| self.at(index))
    }

    pub fn root(&self) -> Node<'_> {
        self.at(0)
    }

    pub fn node(&self, mark: Mark) -> Option<Node<'_>> {
        mark.0.filter(|&(file, _)| file == self.file).map(|(_, index)| self.at(index))
    }

    pub(super) fn at(&self, index: u32) -> Node<'_> {
        Node { document: self, index }
    }
}

impl<'a> Node<'a> {
    fn stored(self) -> Stored {
        match self.document.nodes.get(self.index as usize) {
            Some(stored) => *stored,
            None => Stored::Null,
        }
    }

    /// The node after this one and its descendants.
    pub(super) fn next(self) -> Node<'a> {
        match self.stored() {
            Stored::Array { end, .. } | Stored::Object { end, .. } => Node { index: end, ..self },
            _ => Node { index: self.index + 1, ..self },
        }
    }

    pub(super) fn index(self) -> u32 {
        self.index
    }

    pub fn mark(self) -> Mark {
        Mark(Some((self.document.file, self.index)))
    }

    /// The ranks of this value and of all that it holds.
    pub fn ranks(self) -> std::ops::Range<u32> {
        self.index..self.next().index
    }

    #[inline]
    pub fn value(self) -> Value<'a> {
        match self.stored() {
            Stored::Null => Value::Null,
            Stored::Flag(flag) => Value::Flag(flag),
            Stored::Number(number) => Value::Number(number),
            Stored::Text { start, end, unescaped, .. } => {
                let source: &str = if unescaped { &self.document.unescaped } else { &self.document.text };
                Value::Text(source.get(start as usize..end as usize).unwrap_or_default())
            }
            Stored::Array { len, .. } => Value::Array(len as usize),
            Stored::Object { len, .. } => Value::Object(len as usize),
        }
    }

    pub fn as_str(self) -> Option<&'a str> {
        match self.value() {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of an array, and nothing for any other value.
    pub fn items(self) -> impl Iterator<Item = Node<'a>> {
        let len = if let Stored::Array { len, .. } = self.stored() { len } else { 0 };
        let first = Node { index: self.index + 1, ..self };
        std::iter::successors(Some(first), |item| Some(item.next())).take(len as usize)
    }

    /// The members of an object, each key once, and nothing for any other value.
    pub fn members(self) -> impl Iterator<Item = Member<'a>> {
        let len = if let Stored::Object { len, .. } = self.stored() { len } else { 0 };
        let first = Node { index: self.index + 1, ..self };
        std::iter::successors(Some(first), |key| Some(key.next().next())).take(len as usize).filter_map(|key| {
            let value = match key.stored() {
                Stored::Text { repeat: Repeat::No, .. } => Some(key.next()),
                Stored::Text { repeat: Repeat::First, .. } => None,
                _ => return None,
            };
            Some(Member { name: key.as_str()?, key: key.mark(), value })
        })
    }

    /// The value under `name`. Searches the object, so it is for small ones.
    pub fn get(self, name: &str) -> Option<Node<'a>> {
        self.members().find(|member| member.name == name)?.value
    }

    /// How many arrays and objects it has inside one another, itself included.
    pub fn depth(self) -> usize {
        let (mut ends, mut deepest) = (Vec::new(), 0);
        for index in self.index..self.next().index {
            if let Stored::Array { end, .. } | Stored::Object { end, .. } = self.document.at(index).stored() {
                while ends.pop_if(|end| *end <= index).is_some() {}
                ends.push(end);
                deepest = deepest.max(ends.len());
            }
        }
        deepest
    }

    pub(crate) fn to_json(self) -> String {
        crate::base::to_json(&self)
    }
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            Value::Null => serializer.serialize_unit(),
            Value::Flag(flag) => serializer.serialize_bool(flag),
            Value::Number(number) if number == (number as i64) as f64 => serializer.serialize_i64(number as i64),
            Value::Number(number) => serializer.serialize_f64(number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::Array(_) => serializer.collect_seq(self.items()),
            Value::Object(_) => serializer.collect_map(self.members().map(|member| (member.name, member.value))),
        }
    }
}
