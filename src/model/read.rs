//! Bytes as a JSON document, with a finding for what keeps them from being one unambiguous value.

use std::borrow::Cow;

use crate::base::text::{Grouped, Quoted};
use crate::base::{Findings, JsonFile, Place, Rule};
use crate::formats::json::{Document, JsonError, JsonErrorKind};
use crate::input::{File, Tree};

/// A file's bytes. A reader that let go of bytes which a rule needs must not make the rule pass.
pub(crate) fn file_bytes<'t>(
    tree: &'t Tree<'_>,
    file: &File,
    rule: Rule,
    findings: &Findings,
) -> Option<Cow<'t, [u8]>> {
    let bytes = tree.read(file);
    if bytes.is_none() {
        findings.violation(
            rule,
            id!("unreadable"),
            Place::File(&file.path),
            format_args!("the file's bytes are not at hand"),
        );
    }
    bytes
}

/// The JSON file of a tree, if it is there and can be read.
pub(crate) fn document_in(tree: &Tree<'_>, json: JsonFile, findings: &Findings) -> Option<Document<'static>> {
    let file = tree.find(json.path()).filter(|file| fits(json, file.size, findings))?;
    document(json, &file_bytes(tree, file, json.rule(), findings)?, findings).map(Document::into_owned)
}

pub(crate) fn document<'a>(file: JsonFile, bytes: &'a [u8], findings: &Findings) -> Option<Document<'a>> {
    if !fits(file, bytes.len() as u64, findings) {
        return None;
    }
    let text = findings.utf8(file.rule(), file.path(), bytes)?;
    let document = Document::parse(file, text).inspect_err(|error| report(file, error, findings)).ok()?;
    for key in document.repeated_keys() {
        let name = Quoted(key.as_str().unwrap_or_default());
        findings
            .violation(file.rule(), id!("duplicate-key"), key.mark(), format_args!("the key {name} is given twice"))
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
        findings.violation(file.rule(), id!("json-too-large"), Place::File(file.path()), reason);
    }
    size <= max
}

fn report(file: JsonFile, error: &JsonError, findings: &Findings) {
    let id = match error.kind {
        JsonErrorKind::Syntax => id!("json-syntax"),
        JsonErrorKind::TooDeep => id!("json-too-deep"),
        JsonErrorKind::TooManyValues => id!("json-too-large"),
    };
    let place = Place::Source { path: file.path(), range: error.offset..error.offset };
    findings
        .violation(file.rule(), id, place, format_args!("{}", error.reason))
        .help_with(|| error.help.map(str::to_owned));
}
