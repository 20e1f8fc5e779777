//! Bytes to a [`Document`], through `serde_json`.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::node::{Document, Repeat, Stored};
use crate::base::limits::MAX_JSON_DEPTH;
use crate::base::text::Grouped;
use crate::base::{JsonFile, slips};

/// Why a text is no JSON value, or none that is read.
pub struct JsonError {
    pub kind: JsonErrorKind,
    pub offset: usize,
    pub reason: String,
    pub help: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum JsonErrorKind {
    Syntax,
    TooDeep,
    TooManyValues,
}

impl<'a> Document<'a> {
    pub fn parse(file: JsonFile, text: &'a str) -> Result<Document<'a>, JsonError> {
        let nodes = Vec::with_capacity(text.len() / 16);
        let document = Document { file, text: text.into(), nodes, unescaped: String::new(), repeated: Vec::new() };
        let mut builder = Builder { document, depth: 0, keys: Vec::new(), limit: None };
        let mut reader = serde_json::Deserializer::from_str(text);
        // The builder counts the depth itself: serde_json's own limit stops one level short of ours.
        reader.disable_recursion_limit();
        match (&mut builder).deserialize(&mut reader).and_then(|()| reader.end()) {
            Ok(()) => Ok(builder.document),
            Err(error) => Err(explain(text, &error, builder.limit)),
        }
    }
}

fn explain(text: &str, error: &serde_json::Error, limit: Option<JsonErrorKind>) -> JsonError {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let mut offset = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    if message == "trailing comma" {
        offset = text.get(..offset).and_then(|before| before.rfind(',')).unwrap_or(offset);
    } else if message.starts_with("control character") && error.column() == 0 {
        // A string that runs into its line's end.
        offset = text.get(..offset).map_or(offset, |before| before.trim_end().len());
    } else if error.is_eof() {
        offset = text.trim_end().len();
    }
    if let Some(kind) = limit {
        return JsonError { kind, offset, reason: message.to_owned(), help: None };
    }
    let message = match message {
        _ if text.trim().is_empty() => "it is empty",
        _ if error.is_eof() => "it ends before the value does",
        _ if message.starts_with("control character") => "a string is not closed, or holds a raw control character",
        "expected ident" => "expected true, false or null",
        other => other,
    };
    let rest = text.get(offset..).unwrap_or_default();
    let help = match rest.chars().next() {
        Some('/' | '#') => Some("JSON has no comments; a top-level \"$comment\" string is allowed"),
        Some('\'' | '’') => Some("JSON strings take double quotes"),
        Some(',') if message == "trailing comma" => Some("remove this comma"),
        _ if rest.starts_with("NaN") || rest.starts_with("Infinity") => Some("JSON has no NaN or Infinity"),
        _ if message == "invalid escape" => Some("write a backslash as \\\\, and separate folders with \"/\""),
        _ => slips::help_at(text, offset),
    };
    JsonError { kind: JsonErrorKind::Syntax, offset, reason: format!("the file is not valid JSON: {message}"), help }
}

struct Builder<'a> {
    document: Document<'a>,
    depth: usize,
    /// The keys of the objects that are open.
    keys: Vec<u32>,
    /// The limit that has stopped the parse.
    limit: Option<JsonErrorKind>,
}

impl Builder<'_> {
    fn next_index(&self) -> u32 {
        self.document.nodes.len() as u32
    }

    fn push<E: de::Error>(&mut self, node: Stored) -> Result<(), E> {
        let max = self.document.file.limits().values;
        if self.document.nodes.len() >= max {
            self.limit = Some(JsonErrorKind::TooManyValues);
            return Err(E::custom(format_args!("the document has more than {} values and keys", Grouped(max))));
        }
        self.document.nodes.push(node);
        Ok(())
    }

    fn open<E: de::Error>(&mut self) -> Result<u32, E> {
        self.depth += 1;
        if self.depth > MAX_JSON_DEPTH {
            self.limit = Some(JsonErrorKind::TooDeep);
            return Err(E::custom(format_args!("arrays and objects are nested more than {MAX_JSON_DEPTH} deep")));
        }
        let index = self.next_index();
        self.push(Stored::Null).map(|()| index)
    }

    fn close(&mut self, index: u32, container: Stored) {
        self.depth -= 1;
        if let Some(node) = self.document.nodes.get_mut(index as usize) {
            *node = container;
        }
    }

    fn mark_repeated_keys(&mut self, first_key: usize) {
        let name = |key: u32| self.document.at(key).as_str().unwrap_or_default();
        if are_different(self.keys.get(first_key..).unwrap_or_default(), name) {
            return self.keys.truncate(first_key);
        }
        let mut named: Vec<(&str, u32)> = self.keys.drain(first_key..).map(|key| (name(key), key)).collect();
        named.sort_unstable();
        let mut repeats = Vec::new();
        for same in named.chunk_by(|a, b| a.0 == b.0) {
            if let [(_, first), later @ ..] = same
                && !later.is_empty()
            {
                repeats.push((*first, Repeat::First));
                repeats.extend(later.iter().map(|&(_, key)| (key, Repeat::Later)));
            }
        }
        for (key, role) in repeats {
            if let Some(Stored::Text { repeat, .. }) = self.document.nodes.get_mut(key as usize) {
                *repeat = role;
            }
            if role == Repeat::Later {
                self.document.repeated.push(key);
            }
        }
    }
}

/// Spares nearly every object a sort of its keys.
fn are_different<'a>(keys: &[u32], name: impl Fn(u32) -> &'a str) -> bool {
    if keys.len() > 8 {
        return keys.iter().map(|&key| name(key)).collect::<foldhash::HashSet<_>>().len() == keys.len();
    }
    let mut seen = [None; 8];
    keys.iter().enumerate().all(|(position, &key)| {
        let own = Some(name(key));
        !seen.contains(&own) && seen.get_mut(position).map(|slot| *slot = own).is_some()
    })
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'de> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.push(Stored::Null)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<(), E> {
        self.push(Stored::Flag(flag))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.push(Stored::Number(number as f64))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.push(Stored::Number(number as f64))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        self.push(Stored::Number(number))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<(), E> {
        let start = (text.as_ptr().addr() - self.document.text.as_ptr().addr()) as u32;
        self.push(Stored::Text { start, end: start + text.len() as u32, unescaped: false, repeat: Repeat::No })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let start = self.document.unescaped.len() as u32;
        self.document.unescaped.push_str(text);
        self.push(Stored::Text { start, end: start + text.len() as u32, unescaped: true, repeat: Repeat::No })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let index = self.open()?;
        let mut len = 0;
        while items.next_element_seed(&mut *self)?.is_some() {
            len += 1;
        }
        self.close(index, Stored::Array { len, end: self.next_index() });
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let index = self.open()?;
        let first_key = self.keys.len();
        while members.next_key_seed(&mut *self)?.is_some() {
            self.keys.push(self.next_index() - 1);
            members.next_value_seed(&mut *self)?;
        }
        let len = (self.keys.len() - first_key) as u32;
        self.mark_repeated_keys(first_key);
        self.close(index, Stored::Object { len, end: self.next_index() });
        Ok(())
    }
}
