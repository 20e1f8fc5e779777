//! Writes `manifest.entries` from the code, and leaves every other byte of the manifest as it is.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::value::RawValue;

use crate::analysis::Facts;
use crate::analysis::handlers::needs;
use crate::base::{Findings, JsonFile, to_json};
use crate::formats::esm::ExportGraph;
use crate::formats::json::{Node, Value};
use crate::input::Tree;
use crate::model::options::Options;

/// The lines that were replaced, before and after.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Splice {
    first: usize,
    last_before: usize,
    last_after: usize,
}

impl Splice {
    /// Where a line of the new text is in the user's; nowhere, if it was rewritten.
    pub(super) fn line_as_written(self, line: usize) -> Option<usize> {
        if line < self.first {
            Some(line)
        } else {
            (line > self.last_after).then(|| line - self.last_after + self.last_before)
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Field<'a> {
    Exports(Vec<String>),
    AsWritten(Option<Node<'a>>),
}

/// An object whose keys keep their order.
struct Object<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Object<'_, T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// The manifest's new text. `None` if it is right as it is, or has a fault that the rules are to report first.
pub(super) fn record(tree: &Tree<'_>, options: &Options) -> Option<(String, Splice)> {
    let options = Options::default().contract(options.contract);
    let facts = Facts::of_tree(tree, &options, &Findings::default());
    let (document, manifest) = (facts.document.as_ref()?, facts.manifest.as_ref()?);
    let old = document.root().get("entries");
    // Rewriting would lose one of two repeated keys, or whatever stands in the place of an object.
    let is_object = |node: Node<'_>| matches!(node.value(), Value::Object(_));
    let is_shapely =
        old.is_none_or(|old| is_object(old) && old.members().all(|entry| entry.value.is_some_and(is_object)));
    if !is_shapely
        || document.repeated_keys().next().is_some()
        || !manifest.code_entries.is_complete()
        || facts.why_code_is_unread().is_some()
    {
        return None;
    }

    let archive = facts.bundle().and_then(|bundle| bundle.as_ref().ok());
    let read = |path: &str| match archive {
        Some(archive) => archive.module(path).map(Cow::Borrowed),
        None => tree.read(tree.find(&["code/", path].concat())?),
    };
    let mut graph = ExportGraph::new(&read).inside(archive);
    let written: Vec<_> =
        old.into_iter().flat_map(Node::members).filter_map(|entry| Some((entry.name, entry.value?))).collect();
    let old_entries: foldhash::HashMap<&str, Node<'_>> = written.iter().copied().collect();
    let ids = written
        .iter()
        .map(|(id, _)| *id)
        .chain(manifest.code_entries.keys().filter(|id| !old_entries.contains_key(id)));
    let mut called = foldhash::HashMap::<_, BTreeSet<&str>>::default();
    needs(manifest).for_each(|need| _ = called.entry(need.module).or_default().insert(need.export));
    let mut is_stale = written.len() != manifest.code_entries.len();
    let mut entries = Vec::new();
    for (id, path) in ids.filter_map(|id| Some((id, manifest.code_entries.get(id)?))) {
        let old = old_entries.get(id).copied();
        // For a module that cannot be read, V23 is to say why, and nothing else.
        let exports = match graph.exports(path) {
            Ok(exports) => exports.into_iter().map(|export| export.name).collect(),
            Err(_) => called.get(id).into_iter().flatten().map(|&export| export.to_owned()).collect::<Vec<_>>(),
        };
        let recorded = old.and_then(|old| old.get("exports")).filter(|recorded| lists_exactly(*recorded, &exports));
        is_stale |= recorded.is_none();
        let others = old.into_iter().flat_map(Node::members).filter(|field| field.name != "exports");
        let exports = if recorded.is_some() { Field::AsWritten(recorded) } else { Field::Exports(exports) };
        let fields =
            [("exports", exports)].into_iter().chain(others.map(|field| (field.name, Field::AsWritten(field.value))));
        entries.push((id, Object(fields.collect())));
    }
    let bytes = tree.read(tree.find(JsonFile::Manifest.path()).filter(|_| is_stale)?)?;
    splice(str::from_utf8(&bytes).ok()?, &Object(entries))
}

/// `names` are sorted. The order of the list is free.
fn lists_exactly(list: Node<'_>, names: &[String]) -> bool {
    let mut listed: Vec<_> = list.items().map(Node::as_str).collect();
    listed.sort_unstable();
    matches!(list.value(), Value::Array(_)) && listed.into_iter().eq(names.iter().map(|name| Some(name.as_str())))
}

/// `text` with `entries` in place of the old ones, or as its last member, in its own indentation and line endings.
fn splice(text: &str, entries: &impl Serialize) -> Option<(String, Splice)> {
    let json = text.trim_start_matches('\u{FEFF}');
    let members: foldhash::HashMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    let range_of = |value: &RawValue| {
        let start = value.get().as_ptr().addr() - text.as_ptr().addr();
        start..start + value.get().len()
    };
    // What stands before the first key: a line break and one level of indentation, or no break in a compact file.
    let lead = json.split_once('{')?.1.split('"').next()?;
    let indent = lead.rsplit_once('\n').map(|(_, indent)| indent);
    let line_break =
        indent.map_or(String::new(), |indent| format!("{}{indent}", if lead.contains('\r') { "\r\n" } else { "\n" }));
    let value = match indent {
        Some(indent) => {
            let mut pretty = Vec::new();
            entries
                .serialize(&mut Serializer::with_formatter(
                    &mut pretty,
                    PrettyFormatter::with_indent(indent.as_bytes()),
                ))
                .ok()?;
            String::from_utf8(pretty).ok()?.replace('\n', &line_break)
        }
        None => to_json(entries),
    };
    let (Range { start, end }, new) = match members.get("entries") {
        Some(old) => (range_of(old), value),
        None => {
            let end = members.values().map(|value| range_of(value).end).max()?;
            (end..end, format!(",{line_break}\"entries\":{}{value}", if indent.is_some() { " " } else { "" }))
        }
    };
    let (before, old, after) = (text.get(..start)?, text.get(start..end)?, text.get(end..)?);
    let breaks = |text: &str| text.matches('\n').count();
    let first = 1 + breaks(before);
    Some((
        [before, &new, after].concat(),
        Splice { first, last_before: first + breaks(old), last_after: first + breaks(&new) },
    ))
}
