//! One fault, as a report has it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::base::text::one_line;

/// A violation or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Finding {
    /// The rule that is broken.
    pub rule: Rule,
    /// A stable name for the kind of fault, such as `route-conflict`.
    #[cfg_attr(feature = "typescript", ts(type = "FindingId | (string & {})"))]
    pub id: &'static str,
    /// What is wrong, in one line.
    pub reason: String,
    /// The file, relative to the artifact's root. It is the user's text: escape it before you show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The module inside an eszip. The line, the column and the excerpt are then that module's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub module: Option<String>,
    /// The place in a JSON document, such as `routes[3].path`. It is the user's text too.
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
    /// In a preflight report, when the fault would strike.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<When>,
    /// In a preflight report, up to 8 routes that reach the fault, such as `GET /api/ping` or `job remind`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<Vec<String>>,
    /// In a preflight report, the place in the file that the code or the template was built from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<SourcePlace>,
}

/// A place in one of the user's own files, by a source map or a template's markers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct SourcePlace {
    /// The file, relative to the project. It is the user's text: escape it before you show it.
    pub path: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in code points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The line's text near the fault, if the map holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    /// The part of `excerpt` that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Span>,
}

/// A moment in the life of a deployment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum When {
    /// The control plane takes the upload.
    Upload,
    /// A worker migrates, loads and probes the deployment.
    Activation,
    /// A visitor's request reaches it.
    Request,
}

/// A check that did not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skipped {
    /// The rule that it belongs to.
    pub rule: Rule,
    /// What was left out, and why.
    pub reason: String,
    /// The option that would let it run, if it is skipped only because that was not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub option: Option<String>,
}

/// A stretch of an excerpt, in code points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    /// Code points before the stretch.
    pub start: usize,
    /// Code points in it.
    pub length: usize,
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
