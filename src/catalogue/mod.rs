//! The error catalogue and the responses made from it.
//!
//! [`ErrorCode::info`] looks up a code. [`error_response`], [`not_found_response`] and [`rejection_response`] build
//! what the platform sends, and [`error_page`] says when a tenant's template is rendered instead. All are pure.
//!
//! ```
//! use renox_artifact::catalogue::{ErrorCode, ResponseOptions, error_response};
//!
//! let options = ResponseOptions { request_id: "r1".into(), ..ResponseOptions::default() };
//! let response = error_response(ErrorCode::Busy, &options)?;
//! assert_eq!(response.status, 503);
//! assert_eq!(response.header("Retry-After"), Some("1"));
//! # Ok::<(), renox_artifact::catalogue::ResponseError>(())
//! ```

mod accept;
mod body;
mod info;
mod options;
mod page;
mod response;
mod table;
mod template;
#[cfg(test)]
mod tests;

pub use accept::prefers_html;
pub use info::{ErrorInfo, Group, Logging, Phase};
pub use options::{Detail, JsonRpcId, ResponseError, ResponseOptions, RouteKind};
pub use response::{HttpResponse, error_response, not_found_response, rejection_response};
pub use table::ErrorCode;
pub use template::{AppTemplates, ErrorPage, Failure, RenderBudget, TemplateVariables, error_page};
