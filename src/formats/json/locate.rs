//! From marks to fields and byte ranges. Only a document with findings pays for this walk.

use std::fmt::Write;
use std::ops::Range;

use super::node::{Document, Value};
use crate::base::limits::MAX_KEY_CHARS;
use crate::base::text::shorten;
use crate::base::{Findings, Location, Mark};

/// A container that the walk is inside.
struct Open<'a> {
    end: u32,
    is_object: bool,
    /// Children seen so far, keys included.
    seen: usize,
    key: &'a str,
}

impl Document<'_> {
    /// Gives the findings about this document their field and range.
    pub fn locate(&self, findings: &Findings) {
        findings.locate(self.file, &|marks| self.locations(marks));
    }

    /// The location of each mark. The marks are this document's, in ascending order.
    pub fn locations(&self, marks: &[Mark]) -> Vec<Location> {
        let mut wanted = marks.iter().filter_map(|mark| mark.0).map(|(_, index)| index).peekable();
        let mut locations = Vec::with_capacity(marks.len());
        let mut open: Vec<Open<'_>> = Vec::new();
        let mut range = 0..0;
        for node in (0..self.nodes.len() as u32).map(|index| self.at(index)) {
            if wanted.peek().is_none() {
                break;
            }
            range = next_token(self.text.as_bytes(), range.end);
            while open.pop_if(|container| container.end <= node.index()).is_some() {}
            if let Some(parent) = open.last_mut() {
                if parent.is_object && parent.seen.is_multiple_of(2) {
                    parent.key = node.as_str().unwrap_or_default();
                }
                parent.seen += 1;
            }
            while wanted.next_if_eq(&node.index()).is_some() {
                locations.push(Location { field: field(&open), range: range.clone() });
            }
            if let value @ (Value::Array(_) | Value::Object(_)) = node.value() {
                let is_object = matches!(value, Value::Object(_));
                open.push(Open { end: node.next().index(), is_object, seen: 0, key: "" });
            }
        }
        locations
    }
}

fn field(open: &[Open<'_>]) -> String {
    let mut field = String::new();
    for container in open {
        let _ = match container.key {
            _ if !container.is_object => write!(field, "[{}]", container.seen - 1),
            "" => write!(field, "[\"\"]"),
            key => write!(field, "{}{}", if field.is_empty() { "" } else { "." }, shorten(key, MAX_KEY_CHARS)),
        };
    }
    field
}

/// The next key, scalar or opening bracket of text that is known to be JSON.
fn next_token(text: &[u8], from: usize) -> Range<usize> {
    let separates = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, b',' | b':' | b']' | b'}');
    let after = |index: usize| text.get(index..).unwrap_or_default().iter();
    let start = from + after(from).take_while(|byte| separates(byte)).count();
    let length = match text.get(start) {
        Some(b'[' | b'{') => 1,
        Some(b'"') => {
            let mut escaped = false;
            let inside = after(start + 1).take_while(|&&byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                !closes
            });
            inside.count() + 2
        }
        _ => after(start).take_while(|byte| !separates(byte)).count(),
    };
    start..start + length
}
