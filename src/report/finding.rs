//! One fault, as data.

use std::fmt;

use serde::Serialize;

use super::Rule;
use crate::limits::MAX_PATH_BYTES;
use crate::text::{one_line, shorten};

/// Room for a legal path inside a wrapper folder, so that only an illegal one is ever cut.
const MAX_PLACE_CHARS: usize = MAX_PATH_BYTES + 128;

/// A violation or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The rule that is broken.
    pub rule: Rule,
    /// A stable name for the kind of fault, such as `route-conflict`.
    pub id: &'static str,
    /// What is wrong, in one line.
    pub reason: String,
    /// The file, relative to the artifact's root.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The place in a JSON document, such as `routes[3].path`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The column, from 1, in code points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The source line, cut to the neighbourhood of the fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    /// The part of `excerpt` that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Span>,
    /// What to do about it, where the cause can be guessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// For a fault that the published JSON Schema finds too, the keyword that fails, such as `pattern`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyword: Option<&'static str>,
    /// On the finding that stands for those past the cap of its rule, how many they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
}

/// A stretch of an excerpt, in code points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    /// Code points before the stretch.
    pub start: usize,
    /// Code points in it.
    pub length: usize,
}

impl Finding {
    pub(crate) fn new(rule: Rule, id: &'static str, reason: impl fmt::Display) -> Finding {
        Finding::worded(rule, id, &reason)
    }

    // Not generic, so that the wasm holds one copy.
    fn worded(rule: Rule, id: &'static str, reason: &dyn fmt::Display) -> Finding {
        Finding {
            rule,
            id,
            reason: one_line(&reason.to_string()),
            path: None,
            field: None,
            line: None,
            column: None,
            excerpt: None,
            span: None,
            help: None,
            keyword: None,
            omitted: None,
        }
    }

    pub(crate) fn with_path(mut self, path: &str) -> Finding {
        self.path = Some(shorten(path, MAX_PLACE_CHARS));
        self
    }

    pub(crate) fn with_field(mut self, field: &str) -> Finding {
        self.set_field(field);
        self
    }

    pub(super) fn set_field(&mut self, field: &str) {
        self.field = Some(shorten(field, MAX_PLACE_CHARS));
    }

    pub(super) fn sort_key(&self) -> impl Ord {
        (self.rule, self.path.as_deref(), self.line, self.column)
    }

    pub(crate) fn with_help(mut self, help: &str) -> Finding {
        self.help = Some(one_line(help));
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        for place in [&self.path, &self.field].into_iter().flatten() {
            write!(f, ": {}", one_line(place))?;
        }
        write!(f, ": {}", self.reason)
    }
}
