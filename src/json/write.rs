//! Values to JSON text.

use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Compact JSON. It writes fractions with the standard library, since serde_json's own way adds 12 KB to the wasm.
struct Compact;

impl Formatter for Compact {
    fn write_f64<W: io::Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        write!(writer, "{value}")
    }
}

/// Our types always serialise. If one did not, empty text would fail to parse, and so fail closed.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let mut text = Vec::new();
    let outcome = value.serialize(&mut Serializer::with_formatter(&mut text, Compact));
    outcome.ok().and_then(|()| String::from_utf8(text).ok()).unwrap_or_default()
}
