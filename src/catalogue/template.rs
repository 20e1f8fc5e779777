//! When a tenant's `_error` or `_404` template stands in for the default page, and what it is given.

use serde::{Deserialize, Serialize};

use super::response::{Answer, NOT_FOUND_MESSAGE, NOT_FOUND_STATUS, sendable_request_id};
use super::{
    ErrorCode, Group, HttpResponse, ResponseError, ResponseOptions, RouteKind, error_response, not_found_response,
    prefers_html,
};

const ERROR_TEMPLATE: &str = "pages/_error";
const NOT_FOUND_TEMPLATE: &str = "pages/_404";

/// What the manifest's `templates` holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AppTemplates {
    /// Whether it has `pages/_error`.
    pub has_error_template: bool,
    /// Whether it has `pages/_404`.
    pub has_not_found_template: bool,
    /// Whether it has any template at all.
    pub has_templates: bool,
}

impl AppTemplates {
    /// From the keys of the manifest's `templates`.
    pub fn from_ids<'a>(ids: impl IntoIterator<Item = &'a str>) -> AppTemplates {
        ids.into_iter().fold(AppTemplates::default(), |found, id| AppTemplates {
            has_error_template: found.has_error_template || id == ERROR_TEMPLATE,
            has_not_found_template: found.has_not_found_template || id == NOT_FOUND_TEMPLATE,
            has_templates: true,
        })
    }
}

/// Why a request gets an error page.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Failure {
    /// A page route failed with this code.
    Error(ErrorCode),
    /// A request for a page was in flight in an isolate that was replaced because another failed with this code.
    Collateral(ErrorCode),
    /// No route matches the request's path.
    NoRoute {
        /// The request's method, such as `GET`.
        method: String,
        /// The request's `Accept` header.
        accept: Option<String>,
    },
}

/// How to answer a [`Failure`].
///
/// Render `template` with `variables` within `budget`, and send the result with the status and headers of
/// `fallback`. Send `fallback` itself if there is no template, or if rendering fails or goes over the budget. Going
/// over is logged as `RENOX_RENDER_LIMIT`, but the client still sees the original error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ErrorPage {
    /// The id of the template to render: `pages/_error`, `pages/_404` or none.
    #[cfg_attr(feature = "typescript", ts(type = r#""pages/_error" | "pages/_404" | null"#))]
    pub template: Option<&'static str>,
    /// All that the template may see. No loader runs.
    pub variables: TemplateVariables,
    /// What rendering may use.
    pub budget: RenderBudget,
    /// The platform's own response.
    #[cfg_attr(feature = "typescript", ts(type = "Response"))]
    pub fallback: HttpResponse,
}

/// The four variables of an error or 404 template. They serialise under the names that templates use, and it is for
/// the renderer to escape them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TemplateVariables {
    /// The HTTP status.
    pub status: u16,
    /// The code that the client is told, or `None` when no route matched.
    pub code: Option<ErrorCode>,
    /// The value of `x-renox-request-id`.
    pub request_id: String,
    /// The fixed message.
    pub message: &'static str,
}

/// What one rendering may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RenderBudget {
    /// Units of the template engine's fuel.
    pub fuel: u32,
    /// Bytes of output.
    pub output_bytes: u32,
    /// Levels of `include` and `extends`.
    pub depth: u32,
    /// Milliseconds.
    pub time_ms: u32,
}

impl RenderBudget {
    /// The budget of an error or 404 template on every tier (error catalogue, section 1). It is small because these
    /// are rendered when an app is already in trouble.
    pub const ERROR_PAGE: RenderBudget = RenderBudget { fuel: 10_000, output_bytes: 64 * 1024, depth: 4, time_ms: 10 };
}

/// Chooses the template for a failed page route or an unmatched request.
///
/// A failed page gets `pages/_error`, unless the gateway raised the error or the request was collateral. An unmatched
/// `GET` or `HEAD` that prefers HTML gets `pages/_404`, or else `pages/_error`.
///
/// # Errors
///
/// If `request_id` is empty.
pub fn error_page(templates: AppTemplates, failure: &Failure, request_id: &str) -> Result<ErrorPage, ResponseError> {
    let (status, code, message, fallback) = match failure {
        Failure::Error(code) | Failure::Collateral(code) => {
            let Answer { info, status, message } = Answer::to(*code);
            let options = ResponseOptions {
                request_id: request_id.to_owned(),
                route_kind: Some(RouteKind::Page),
                ..ResponseOptions::default()
            };
            (status, Some(info.code), message, error_response(*code, &options)?)
        }
        Failure::NoRoute { accept, .. } => {
            (NOT_FOUND_STATUS, None, NOT_FOUND_MESSAGE, not_found_response(request_id, accept.as_deref())?)
        }
    };
    Ok(ErrorPage {
        template: choose_template(templates, failure),
        variables: TemplateVariables { status, code, request_id: sendable_request_id(request_id)?, message },
        budget: RenderBudget::ERROR_PAGE,
        fallback,
    })
}

fn choose_template(templates: AppTemplates, failure: &Failure) -> Option<&'static str> {
    let error_template = templates.has_error_template.then_some(ERROR_TEMPLATE);
    match failure {
        Failure::Error(code) => error_template.filter(|_| tenant_may_render(*code)),
        Failure::Collateral(_) => None,
        Failure::NoRoute { method, accept } => {
            let wants_page = matches!(method.as_str(), "GET" | "HEAD") && accept.as_deref().is_some_and(prefers_html);
            let template = templates.has_not_found_template.then_some(NOT_FOUND_TEMPLATE).or(error_template);
            template.filter(|_| wants_page && templates.has_templates)
        }
    }
}

/// The gateway answers its four codes without reaching the tenant, and a tool's refusal is never HTML.
fn tenant_may_render(code: ErrorCode) -> bool {
    use ErrorCode::{BodyTooLarge, HostMismatch, TenantSuspended, Unavailable};
    !matches!(code, BodyTooLarge | HostMismatch | Unavailable | TenantSuspended) && code.info().group != Group::Mcp
}
