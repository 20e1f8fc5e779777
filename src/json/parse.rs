//! Bytes to a [`Document`], through `serde_json`.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::JsonFile;
use super::node::{Document, Repeat, Stored};
use crate::limits::MAX_JSON_DEPTH;
use crate::order::{fingerprint, sort_by_name};
use crate::report::{Findings, Place};
use crate::slips;
use crate::text::{Grouped, Quoted};

impl<'a> Document<'a> {
    /// Parses `bytes` and reports what keeps them from being one unambiguous JSON value.
    pub(crate) fn parse(file: JsonFile, bytes: &'a [u8], findings: &Findings) -> Option<Document<'a>> {
        if !Document::fits(file, bytes.len() as u64, findings) {
            return None;
        }
        let text = findings.utf8(file.rule(), file.path(), bytes)?;
        let document = Document { file, text, nodes: Vec::with_capacity(text.len() / 16), unescaped: String::new() };
        let mut builder = Builder { document, depth: 0, keys: Vec::new(), repeated: Vec::new(), limit: None };
        let mut reader = serde_json::Deserializer::from_str(text);
        // The builder counts the depth itself: serde_json's own limit stops one level short of ours.
        reader.disable_recursion_limit();
        if let Err(error) = (&mut builder).deserialize(&mut reader).and_then(|()| reader.end()) {
            report_syntax(file, text, &error, builder.limit, findings);
            return None;
        }
        let Builder { document, repeated, .. } = builder;
        for key in repeated.into_iter().map(|index| document.at(index)) {
            let name = Quoted(key.as_str().unwrap_or_default());
            findings
                .violation(file.rule(), "duplicate-key", key.mark(), format_args!("the key {name} is given twice"))
                .help("keep one: JSON readers disagree on which of the two wins");
        }
        Some(document)
    }

    /// Whether a file of `size` bytes is small enough to parse; reports it if not.
    pub(crate) fn fits(file: JsonFile, size: u64, findings: &Findings) -> bool {
        let max = file.limits().bytes;
        if size > max {
            let (size, max) = (Grouped(size), Grouped(max));
            let reason = format_args!("the document is {size} bytes; at most {max} are read");
            findings.violation(file.rule(), "json-too-large", Place::File(file.path()), reason);
        }
        size <= max
    }
}

fn report_syntax(file: JsonFile, text: &str, error: &serde_json::Error, limit: Option<&'static str>, out: &Findings) {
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
    let place = Place::Source { path: file.path(), text, range: offset..offset };
    if let Some(id) = limit {
        out.violation(file.rule(), id, place, format_args!("{message}"));
        return;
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
    out.violation(file.rule(), "json-syntax", place, format_args!("the file is not valid JSON: {message}"))
        .help_with(|| help.map(str::to_owned));
}

struct Builder<'a> {
    document: Document<'a>,
    depth: usize,
    /// The keys of the objects that are open, with their fingerprints.
    keys: Vec<(u32, u32)>,
    repeated: Vec<u32>,
    /// The id of the finding, once a limit has stopped the parse.
    limit: Option<&'static str>,
}

impl Builder<'_> {
    fn next_index(&self) -> u32 {
        self.document.nodes.len() as u32
    }

    fn push<E: de::Error>(&mut self, node: Stored) -> Result<(), E> {
        let max = self.document.file.limits().values;
        if self.document.nodes.len() >= max {
            self.limit = Some("json-too-large");
            return Err(E::custom(format_args!("the document has more than {} values and keys", Grouped(max))));
        }
        self.document.nodes.push(node);
        Ok(())
    }

    fn open<E: de::Error>(&mut self) -> Result<u32, E> {
        self.depth += 1;
        if self.depth > MAX_JSON_DEPTH {
            self.limit = Some("json-too-deep");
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

    /// A bitmap of fingerprints clears nearly every key. The rest are sorted, which chosen keys cannot slow down.
    fn mark_repeated_keys(&mut self, first_key: usize) {
        let keys = self.keys.get(first_key..).unwrap_or_default();
        let mut small = [[0; 2]];
        let mut large = if keys.len() > 8 { vec![[0; 2]; keys.len() / 2] } else { Vec::new() };
        let bitmap: &mut [[u64; 2]] = if large.is_empty() { &mut small } else { &mut large };
        let words = bitmap.len();
        let place = |fingerprint: u32| ((fingerprint / 64) as usize % words, 1_u64 << (fingerprint % 64));
        let mut has_clash = false;
        for &(_, fingerprint) in keys {
            let (word, bit) = place(fingerprint);
            if let Some([once, twice]) = bitmap.get_mut(word) {
                *twice |= *once & bit;
                *once |= bit;
                has_clash |= *twice != 0;
            }
        }
        let mut repeats = Vec::new();
        if has_clash {
            let clashes = |(word, bit): (usize, u64)| bitmap.get(word).is_some_and(|[_, twice]| twice & bit != 0);
            let suspects = keys.iter().filter(|(_, fingerprint)| clashes(place(*fingerprint)));
            let mut named: Vec<(&str, u32)> =
                suspects.map(|&(key, _)| (self.document.at(key).as_str().unwrap_or_default(), key)).collect();
            sort_by_name(&mut named, |(name, _)| name);
            for same in named.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1) {
                repeats.extend(
                    same.iter()
                        .enumerate()
                        .map(|(nth, &(_, key))| (key, if nth == 0 { Repeat::First } else { Repeat::Later })),
                );
            }
        }
        for (key, role) in repeats {
            if let Some(Stored::Text { repeat, .. }) = self.document.nodes.get_mut(key as usize) {
                *repeat = role;
            }
            if role == Repeat::Later {
                self.repeated.push(key);
            }
        }
        self.keys.truncate(first_key);
    }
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
            let key = self.next_index() - 1;
            self.keys.push((key, fingerprint(self.document.at(key).as_str().unwrap_or_default())));
            members.next_value_seed(&mut *self)?;
        }
        let len = (self.keys.len() - first_key) as u32;
        self.mark_repeated_keys(first_key);
        self.close(index, Stored::Object { len, end: self.next_index() });
        Ok(())
    }
}
