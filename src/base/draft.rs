//! A finding before the report is written. Its place is still a file, a module and a byte range.

#![allow(missing_docs, reason = "only the crates of this workspace see it")]

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::documents::deserialize_known;
use super::{Id, Mark, Rule, When};
use crate::base::text::one_line;

/// The JSON Schema keywords that a fault of shape can name.
#[rustfmt::skip]
const KEYWORDS: [&str; 16] = [
    "type", "required", "additionalProperties", "enum", "const", "not", "minimum", "maximum", "pattern", "minLength",
    "maxLength", "minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties",
];

/// What a finding is about. A range counts the bytes after any byte-order mark.
pub enum Place<'a> {
    Artifact,
    File(&'a str),
    /// A value or key of a JSON document, which `Findings::locate` turns into a range.
    Field(Mark),
    /// A key that an object lacks.
    MissingKey(Mark, &'static str),
    Source {
        path: &'a str,
        range: Range<usize>,
    },
    /// A module by its path inside the code, and the bundle that holds it if it is no file of its own.
    Module {
        module: &'a str,
        bundle: Option<&'static str>,
        range: Option<Range<usize>>,
    },
}

impl From<Mark> for Place<'_> {
    fn from(mark: Mark) -> Self {
        Place::Field(mark)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    #[default]
    Violation,
    Warning,
}

/// The fields that it shares with a [`Finding`](super::Finding) have the same names, so that a written violation
/// without a line can be read back as a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub(crate) rule: Rule,
    pub(crate) id: Id,
    #[serde(default)]
    pub(super) severity: Severity,
    pub(crate) reason: String,
    pub(crate) help: Option<String>,
    pub(crate) path: Option<String>,
    /// The module inside the bundle at `path`.
    pub(super) module: Option<String>,
    pub(super) range: Option<Range<usize>>,
    pub(crate) field: Option<String>,
    /// The [`Mark::rank`] of the JSON value at fault.
    pub(super) rank: Option<u32>,
    /// The mark, and the key missing under it, until the document is asked where they are.
    #[serde(skip)]
    pub(super) unlocated: Option<(Mark, Option<&'static str>)>,
    pub(super) keyword: Option<Keyword>,
    pub(super) when: Option<When>,
    pub(super) routes: Option<Vec<String>>,
    #[serde(skip)]
    pub(super) source: Option<DraftSource>,
}

/// A [`SourcePlace`](super::SourcePlace) before its excerpt is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSource {
    pub path: String,
    pub line: usize,
    pub column: Option<usize>,
    /// The file's text, which its drafts share, and the range in it. They decide the line and the column if present.
    pub text: Option<(Arc<str>, Range<usize>)>,
}

/// One of the [`KEYWORDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Keyword(pub &'static str);

impl Keyword {
    pub(super) fn named(name: &str) -> Option<Keyword> {
        KEYWORDS.into_iter().find(|keyword| *keyword == name).map(Keyword)
    }
}

impl<'de> Deserialize<'de> for Keyword {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Keyword, D::Error> {
        deserialize_known(deserializer, Keyword::named)
    }
}

impl Draft {
    /// A violation that has no place yet.
    pub(crate) fn new(rule: Rule, id: Id, reason: impl fmt::Display) -> Draft {
        Draft {
            rule,
            id,
            severity: Severity::Violation,
            reason: one_line(&reason.to_string()),
            help: None,
            path: None,
            module: None,
            range: None,
            field: None,
            rank: None,
            unlocated: None,
            keyword: None,
            when: None,
            routes: None,
            source: None,
        }
    }

    pub(crate) fn with_path(self, path: &str) -> Draft {
        Draft { path: Some(path.to_owned()), ..self }
    }

    pub(crate) fn with_field(self, field: &str) -> Draft {
        Draft { field: Some(field.to_owned()), ..self }
    }

    pub(crate) fn with_help(self, help: &str) -> Draft {
        Draft { help: Some(one_line(help)), ..self }
    }

    pub(super) fn at(self, place: Place<'_>) -> Draft {
        let path = place.path().or(self.path);
        let draft = Draft { path, rank: place.mark().map(Mark::rank), ..self };
        match place {
            Place::Artifact | Place::File(_) => draft,
            Place::Field(mark) => Draft { unlocated: Some((mark, None)), ..draft },
            Place::MissingKey(mark, key) => Draft { unlocated: Some((mark, Some(key))), ..draft },
            Place::Source { range, .. } => Draft { range: Some(range), ..draft },
            Place::Module { module, bundle, range } => Draft { module: bundle.map(|_| module.into()), range, ..draft },
        }
    }

    /// As [`Place::subject`].
    pub(super) fn subject(&self) -> String {
        self.module.as_deref().map(path_of_module).or_else(|| self.path.clone()).unwrap_or_default()
    }
}

impl Place<'_> {
    /// The `path` of a finding at this place.
    pub fn path(&self) -> Option<String> {
        match *self {
            Place::Artifact => None,
            Place::File(path) | Place::Source { path, .. } | Place::Module { bundle: Some(path), .. } => {
                Some(path.to_owned())
            }
            Place::Field(mark) | Place::MissingKey(mark, _) => Some(mark.file()?.path().to_owned()),
            Place::Module { module, bundle: None, .. } => Some(path_of_module(module)),
        }
    }

    /// The file that is at fault, where a module in a bundle counts as a file of its own. Empty for the artifact.
    pub fn subject(&self) -> String {
        match self {
            Place::Module { module, .. } => path_of_module(module),
            _ => self.path().unwrap_or_default(),
        }
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        if let Place::Field(mark) | Place::MissingKey(mark, _) = *self { Some(mark) } else { None }
    }
}

/// Where a module is in an artifact whose code is not bundled.
pub fn path_of_module(module: &str) -> String {
    ["code/", module].concat()
}
