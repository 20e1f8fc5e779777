//! The values, lists and maps of the typed models.

use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};

use crate::base::text::Quoted;
use crate::base::{Lookup, Mark, Place};

/// A value that remembers where in its document it was written. Dereferences to the value.
#[derive(Clone, Default)]
pub struct Marked<T> {
    pub(crate) value: T,
    #[doc(hidden)]
    pub at: Mark,
}

/// A string of a document.
pub type Text = Marked<String>;

impl<T> Marked<T> {
    /// The value, unless it is a placeholder for one at fault.
    #[doc(hidden)]
    pub fn sound(&self) -> Option<&T> {
        (self.at != Mark::NOWHERE).then_some(&self.value)
    }
}

impl Text {
    #[doc(hidden)]
    pub fn quoted(&self) -> Quoted<'_> {
        Quoted(&self.value)
    }

    /// The string, unless it is a placeholder for one at fault.
    #[doc(hidden)]
    pub fn known(&self) -> Option<&str> {
        self.sound().map(String::as_str)
    }
}

impl<T> Deref for Marked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for Marked<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Marked<T> {}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.value == *other
    }
}

impl<T: fmt::Debug> fmt::Debug for Marked<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl<T: fmt::Display> fmt::Display for Marked<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl<T: Serialize> Serialize for Marked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<T> From<&Marked<T>> for Place<'_> {
    fn from(marked: &Marked<T>) -> Self {
        Place::Field(marked.at)
    }
}

/// An array of a document. Dereferences to a slice; empty where the document leaves it out.
#[derive(Clone, Debug)]
pub struct List<T> {
    pub(crate) items: Vec<T>,
    #[doc(hidden)]
    pub at: Mark,
    /// False when items were lost to a fault, so that what the list lacks proves nothing.
    #[doc(hidden)]
    pub complete: bool,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        List { items: Vec::new(), at: Mark::NOWHERE, complete: true }
    }
}

impl<T> List<T> {
    pub(crate) fn unreadable() -> Self {
        List { complete: false, ..List::default() }
    }
}

impl List<Text> {
    /// The strings, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.items.iter().map(|item| item.as_str())
    }

    #[doc(hidden)]
    pub fn to_set(&self) -> foldhash::HashSet<&str> {
        self.names().collect()
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

/// An object with free keys, in the byte order of its keys; empty where the document leaves it out.
#[derive(Clone)]
pub struct Map<T>(pub(crate) List<(Text, T)>, Lookup);

impl<T: fmt::Debug> fmt::Debug for Map<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Map").field(&self.0).finish()
    }
}

impl<T> Default for Map<T> {
    fn default() -> Self {
        Map::new(List::default())
    }
}

impl<T> Map<T> {
    /// `entries` are sorted by key.
    pub(crate) fn new(entries: List<(Text, T)>) -> Map<T> {
        let lookup = Lookup::new(&entries, |(key, _)| key);
        Map(entries, lookup)
    }

    /// The value under `key`.
    pub fn get(&self, key: &str) -> Option<&T> {
        self.0.get(self.position(key)?).map(|(_, value)| value)
    }

    /// The keys, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    #[doc(hidden)]
    pub fn position(&self, key: &str) -> Option<usize> {
        self.1.position(&self.0, |(key, _)| key, key)
    }

    #[doc(hidden)]
    pub fn is_complete(&self) -> bool {
        self.0.complete
    }

    /// Whether `key` is certainly not in the document.
    #[doc(hidden)]
    pub fn lacks(&self, key: &str) -> bool {
        self.is_complete() && self.position(key).is_none()
    }

    #[doc(hidden)]
    pub fn at(&self) -> Mark {
        self.0.at
    }
}

impl<T: PartialEq> PartialEq for Map<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.items == other.0.items
    }
}

impl<T: Eq> Eq for Map<T> {}

impl<T: Serialize> Serialize for Map<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(key, value)| (key.as_str(), value)))
    }
}

impl<T> Deref for Map<T> {
    type Target = [(Text, T)];

    fn deref(&self) -> &[(Text, T)] {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a Map<T> {
    type Item = &'a (Text, T);
    type IntoIter = std::slice::Iter<'a, (Text, T)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// The strings of a document, without their positions in it.
pub(crate) fn strings(texts: &[Text]) -> Vec<String> {
    texts.iter().map(|text| text.value.clone()).collect()
}
