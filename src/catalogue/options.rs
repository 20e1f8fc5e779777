//! What a caller tells us about the failed request.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Number;

use crate::base::Finding;

/// The circumstances of an error. Only `request_id` is required.
///
/// A value that the code has no use for is ignored, so one handler can pass the same options for every code. The
/// exception is `status`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ResponseOptions {
    /// The id under which the request is logged. It is cut to [`MAX_REQUEST_ID_CHARS`](crate::limits::MAX_REQUEST_ID_CHARS),
    /// and whatever is not visible ASCII is percent-encoded, alike in the header and the body.
    pub request_id: String,
    /// The request's `Accept` header. It decides between HTML and JSON when the route kind is not known.
    pub accept: Option<String>,
    /// The tenant's name, shown only on the HTML page of `RENOX_TENANT_SUSPENDED`.
    pub display_name: Option<String>,
    /// The kind of route that failed. It is `None` before a route is matched, and in the control API.
    pub route_kind: Option<RouteKind>,
    /// The id of the JSON-RPC request, or `None` to answer with `null`. Without a `route_kind` it implies `/mcp`.
    pub json_rpc_id: Option<JsonRpcId>,
    /// The seconds of `Retry-After`, where the catalogue leaves them to the caller. The default is 60.
    pub retry_after: Option<u32>,
    /// The challenge of `RENOX_UNAUTHENTICATED`, in printable ASCII. The default is `Bearer`.
    pub www_authenticate: Option<String>,
    /// The status, where the catalogue has two. Any status that it does not give the code is refused.
    pub status: Option<u16>,
    /// What is wrong, for a deploy or control API code in JSON with no `route_kind`. The first
    /// [`MAX_DETAILS`](crate::limits::MAX_DETAILS) are sent as they are, so keep secrets and server paths out of them.
    pub details: Option<Vec<Detail>>,
}

/// The kind of route that failed, which decides the form of the response.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RouteKind {
    /// Always answered in HTML.
    Page,
    /// Always answered in JSON. Use it for webhook, WebSocket and event stream routes too.
    Function,
    /// The `/mcp` endpoint, always answered in JSON-RPC.
    Mcp,
}

/// The `id` of a JSON-RPC request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum JsonRpcId {
    /// An id sent as a number.
    Number(Number),
    /// An id sent as a string.
    Text(String),
}

// By hand, because an untagged derive buffers any value and its error does not say what was expected.
impl<'de> Deserialize<'de> for JsonRpcId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JsonRpcId, D::Error> {
        deserializer.deserialize_any(JsonRpcIdVisitor)
    }
}

struct JsonRpcIdVisitor;

impl de::Visitor<'_> for JsonRpcIdVisitor {
    type Value = JsonRpcId;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or a finite number as jsonRpcId")
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<JsonRpcId, E> {
        Ok(JsonRpcId::Text(id.to_owned()))
    }

    fn visit_i64<E: de::Error>(self, id: i64) -> Result<JsonRpcId, E> {
        Ok(JsonRpcId::Number(id.into()))
    }

    fn visit_u64<E: de::Error>(self, id: u64) -> Result<JsonRpcId, E> {
        Ok(JsonRpcId::Number(id.into()))
    }

    fn visit_f64<E: de::Error>(self, id: f64) -> Result<JsonRpcId, E> {
        Number::from_f64(id).map(JsonRpcId::Number).ok_or_else(|| E::invalid_value(de::Unexpected::Float(id), &self))
    }
}

/// One entry of `details`. Other keys are ignored when it is read, so a report's finding can be read as one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// The rule that an artifact breaks, such as `V8`. The control API's own details have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The file, relative to the artifact's root.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The field of the document or of the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// What is wrong, in one line.
    pub reason: String,
}

impl From<&Finding> for Detail {
    fn from(finding: &Finding) -> Detail {
        Detail {
            rule: Some(finding.rule.as_str().to_owned()),
            path: finding.path.clone(),
            field: finding.field.clone(),
            reason: finding.reason.clone(),
        }
    }
}

/// A caller's mistake: an option or argument that no response can be made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ResponseError {
    /// Its name in camel case: `requestId`, `status`, `wwwAuthenticate` or `code`.
    pub option: &'static str,
    /// What is wrong with it, worded to follow the name.
    pub reason: String,
}

impl fmt::Display for ResponseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.option, self.reason)
    }
}

impl std::error::Error for ResponseError {}
