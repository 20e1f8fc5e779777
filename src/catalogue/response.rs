//! The responses that the platform itself sends.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use super::{Detail, ErrorCode, ErrorInfo, Group, ResponseError, ResponseOptions, RouteKind, body, page, prefers_html};
use crate::base::limits::{MAX_DETAILS, MAX_REQUEST_ID_CHARS};
use crate::base::secrets::mask;

pub(super) const NOT_FOUND_STATUS: u16 = 404;
pub(super) const NOT_FOUND_MESSAGE: &str = "Page not found.";

const JSON: &str = "application/json; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";
const DEFAULT_RETRY_AFTER_SECONDS: u32 = 60;
const DEFAULT_CHALLENGE: &str = "Bearer";

/// With the space, since HTTP trims it from a header, which would then differ from the body.
const INVISIBLE_ASCII: &AsciiSet = &CONTROLS.add(b' ');

/// A response for any HTTP library to send. Drop the body for a `HEAD` request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HttpResponse {
    /// The status code.
    pub status: u16,
    /// Lower-case names with printable ASCII values. The first three are always `content-type`, `cache-control` and
    /// `x-renox-request-id`.
    pub headers: Vec<(&'static str, String)>,
    /// JSON or HTML, as `content-type` says. The HTML has one inline `<style>` and reads well without it.
    pub body: String,
}

impl HttpResponse {
    /// The value of a header, whose name may be in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    fn new(status: u16, content_type: &str, request_id: String, body: String) -> HttpResponse {
        let headers = vec![
            ("content-type", content_type.to_owned()),
            ("cache-control", "no-store".to_owned()),
            ("x-renox-request-id", request_id),
        ];
        HttpResponse { status, headers, body }
    }
}

/// The platform's response for an error.
///
/// A code without a status of its own is answered as `RENOX_INTERNAL`, and is not named. The form is the first of
/// these that applies:
///
/// | When | Form |
/// | --- | --- |
/// | The code is a `RENOX_TOOL_*` | JSON-RPC |
/// | `route_kind` is given | HTML for a page, JSON for a function, JSON-RPC for `/mcp` |
/// | `json_rpc_id` is given | JSON-RPC |
/// | `accept` [prefers HTML](prefers_html) | HTML |
/// | Otherwise | JSON |
///
/// # Errors
///
/// If `request_id` is empty, `status` is not one of the code's, or a challenge that would be sent is blank or not
/// printable ASCII.
pub fn error_response(code: ErrorCode, options: &ResponseOptions) -> Result<HttpResponse, ResponseError> {
    let Answer { info, status, message } = Answer::to(code);
    let request_id = sendable_request_id(&options.request_id)?;
    let status = match options.status {
        Some(asked) => allowed_status(asked, status, info)?,
        None => status,
    };
    let (content_type, body) = match form(info, options) {
        RouteKind::Function => (JSON, body::json(info.code, message, &request_id, sendable_details(info, options))),
        RouteKind::Mcp => (
            JSON,
            body::json_rpc(
                info.code,
                message,
                &request_id,
                options.json_rpc_id.as_ref(),
                sendable_details(info, options),
            ),
        ),
        RouteKind::Page => {
            let name = options.display_name.as_deref().filter(|_| code == ErrorCode::TenantSuspended);
            (HTML, page::html(status, message, &request_id, name))
        }
    };

    let mut response = HttpResponse::new(status, content_type, request_id, body);
    let from_caller = info.caller_gives_retry_after.then(|| options.retry_after.unwrap_or(DEFAULT_RETRY_AFTER_SECONDS));
    if let Some(seconds) = info.retry_after.or(from_caller) {
        response.headers.push(("retry-after", seconds.to_string()));
    }
    if info.caller_gives_www_authenticate {
        response.headers.push(("www-authenticate", challenge(options)?));
    }
    Ok(response)
}

/// The platform's 404 for a request that matches no route or no host.
///
/// It is the default page with "Page not found." when `accept` [prefers HTML](prefers_html), and otherwise the JSON
/// of `RENOX_NOT_FOUND`. [`error_page`](super::error_page) says when a tenant's template replaces it.
///
/// # Errors
///
/// If `request_id` is empty.
pub fn not_found_response(request_id: &str, accept: Option<&str>) -> Result<HttpResponse, ResponseError> {
    if !accept.is_some_and(prefers_html) {
        let options = ResponseOptions { request_id: request_id.to_owned(), ..ResponseOptions::default() };
        return error_response(ErrorCode::NotFound, &options);
    }
    let request_id = sendable_request_id(request_id)?;
    let body = page::html(NOT_FOUND_STATUS, NOT_FOUND_MESSAGE, &request_id, None);
    Ok(HttpResponse::new(NOT_FOUND_STATUS, HTML, request_id, body))
}

/// The deploy API's answer to a rejected upload, from the code and the violations of its report.
///
/// It is a 422 whose `details` are the first [`MAX_DETAILS`] violations, or for `RENOX_BODY_TOO_LARGE` a 413 without
/// them.
///
/// # Errors
///
/// If `code` is not one that a report can have, or `request_id` is empty.
pub fn rejection_response(
    code: ErrorCode,
    violations: &[Detail],
    request_id: &str,
) -> Result<HttpResponse, ResponseError> {
    if !matches!(code, ErrorCode::DeployRejected | ErrorCode::PolicyInvalid | ErrorCode::BodyTooLarge) {
        let reason = format!("must be RENOX_DEPLOY_REJECTED, RENOX_POLICY_INVALID or RENOX_BODY_TOO_LARGE, not {code}");
        return Err(ResponseError { option: "code", reason });
    }
    let mut details = first_details(violations).to_vec();
    // A report is masked already, but a caller can add violations of its own.
    for Detail { path, field, reason, .. } in &mut details {
        [reason].into_iter().chain(path).chain(field).for_each(mask);
    }
    let details = Some(details);
    error_response(code, &ResponseOptions { request_id: request_id.to_owned(), details, ..ResponseOptions::default() })
}

/// What the client is told of a code.
pub(super) struct Answer {
    pub info: &'static ErrorInfo,
    pub status: u16,
    pub message: &'static str,
}

impl Answer {
    pub fn to(code: ErrorCode) -> Answer {
        match code.info() {
            info @ &ErrorInfo { status: Some(status), message: Some(message), .. } => Answer { info, status, message },
            _ => Answer::to(ErrorCode::Internal),
        }
    }
}

/// Encodes rather than refuses: an id may come from the client, who must not be able to make an error path fail.
pub(super) fn sendable_request_id(request_id: &str) -> Result<String, ResponseError> {
    if request_id.is_empty() {
        return Err(ResponseError { option: "requestId", reason: "is required and cannot be empty".to_owned() });
    }
    let start: String = request_id.chars().take(MAX_REQUEST_ID_CHARS).collect();
    Ok(utf8_percent_encode(&start, INVISIBLE_ASCII).to_string())
}

fn allowed_status(asked: u16, usual: u16, info: &ErrorInfo) -> Result<u16, ResponseError> {
    if asked == usual || Some(asked) == info.alternative_status {
        return Ok(asked);
    }
    let alternative = info.alternative_status.map(|status| format!(" or {status}")).unwrap_or_default();
    Err(ResponseError {
        option: "status",
        reason: format!("must be {usual}{alternative} for {}, not {asked}", info.code),
    })
}

/// The kind of route whose form the response takes.
fn form(info: &ErrorInfo, options: &ResponseOptions) -> RouteKind {
    match options.route_kind {
        _ if info.group == Group::Mcp => RouteKind::Mcp,
        Some(kind) => kind,
        None if options.json_rpc_id.is_some() => RouteKind::Mcp,
        None if options.accept.as_deref().is_some_and(prefers_html) => RouteKind::Page,
        None => RouteKind::Function,
    }
}

/// A tenant's route never sends details, even with a control API code such as `RENOX_TENANT_MOVING`.
fn sendable_details<'a>(info: &ErrorInfo, options: &'a ResponseOptions) -> &'a [Detail] {
    match (info.group, options.route_kind, &options.details) {
        (Group::Deploy | Group::ControlApi, None, Some(details)) if options.json_rpc_id.is_none() => {
            first_details(details)
        }
        // The agent reads them to correct its call.
        (.., Some(details)) if info.code == ErrorCode::ToolInput => first_details(details),
        _ => &[],
    }
}

fn first_details(details: &[Detail]) -> &[Detail] {
    details.get(..MAX_DETAILS).unwrap_or(details)
}

fn challenge(options: &ResponseOptions) -> Result<String, ResponseError> {
    let challenge = options.www_authenticate.as_deref().unwrap_or(DEFAULT_CHALLENGE).trim_matches(' ');
    if challenge.is_empty() || !challenge.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        let reason = "must be one line of printable ASCII, and not blank".to_owned();
        return Err(ResponseError { option: "wwwAuthenticate", reason });
    }
    Ok(challenge.to_owned())
}
