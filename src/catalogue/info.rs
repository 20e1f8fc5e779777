//! What the catalogue says about a code.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ErrorCode;
use crate::base::text::{Quoted, one_line};

/// One row of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ErrorInfo {
    /// The code that this row is about.
    pub code: ErrorCode,
    /// The phase of the platform from which the code can occur.
    pub phase: Phase,
    /// The part of the catalogue that lists it.
    pub group: Group,
    /// The HTTP status, or `None` for a code that is never a response by itself.
    pub status: Option<u16>,
    /// A second status that the caller may choose instead.
    pub alternative_status: Option<u16>,
    /// The seconds of `Retry-After`, where the catalogue fixes them.
    pub retry_after: Option<u32>,
    /// Whether the response has a `Retry-After` whose value is the caller's to give.
    pub caller_gives_retry_after: bool,
    /// Whether the response has a `WWW-Authenticate`, whose value is the caller's to give.
    pub caller_gives_www_authenticate: bool,
    /// The fixed text that an end user sees. A code has one exactly when it has a status.
    pub message: Option<&'static str>,
    /// When and where an occurrence is recorded.
    pub logging: Logging,
    /// The fields that the record has besides the standard ones.
    pub logged: &'static [&'static str],
    /// What leads to the error.
    pub cause: &'static str,
    /// What the developer can do about it.
    pub guidance: &'static str,
}

/// A phase of the platform's roadmap. A code is reserved until its phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the phases have numbers, not names")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Phase {
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
}

/// A part of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Group {
    /// Request limits, and the other answers that the platform gives to a tenant's visitors.
    Request,
    /// Errors thrown into tenant code. Those without a status end the request as `RENOX_INTERNAL` if uncaught.
    Thrown,
    /// Refusals of a tool call on `/mcp`, always in JSON-RPC form.
    Mcp,
    /// Shown only in the development overlay.
    ClientEvents,
    /// Failures of a deployment, from the control plane or the CLI.
    Deploy,
    /// The other answers of the control API.
    ControlApi,
}

/// When and where an error is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Logging {
    /// A line in the tenant's log each time, even if tenant code catches the error.
    Always,
    /// A part of the `RENOX_INTERNAL` line in the tenant's log, when tenant code does not catch the error.
    Uncaught,
    /// One line in the tenant's log for many occurrences: one a second, a minute or an isolate.
    Summary,
    /// The operator's log only.
    Operator,
    /// An event of the deployment.
    Deployment,
    /// A row of the control plane's audit log.
    Audit,
    /// The CLI's output only.
    Cli,
    /// No record of the single request.
    Never,
}

impl ErrorCode {
    /// The code of exactly this name, such as `RENOX_OOM`.
    pub fn from_name(name: &str) -> Option<ErrorCode> {
        ErrorCode::ALL.iter().copied().find(|code| code.as_str() == name)
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for ErrorCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for ErrorCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ErrorCode, D::Error> {
        let name = String::deserialize(deserializer)?;
        ErrorCode::from_name(&name)
            .ok_or_else(|| de::Error::custom(one_line(&format!("{} is not an error code", Quoted(&name)))))
    }
}
