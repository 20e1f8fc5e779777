//! The routes of every kind in one shape, for a table.

use std::fmt;

use serde::Serialize;

use crate::model::decode::strings;
use crate::model::manifest::{Method, Route, RouteKind};
use crate::serving::zone_name;

/// A route, with its defaults filled in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct RouteSummary {
    /// The kind as the manifest writes it.
    #[cfg_attr(feature = "typescript", ts(type = r#"Route["kind"]"#))]
    pub kind: &'static str,
    /// The route as a person would name it: `GET /api/ping`, `page /books/:id`, `job remind`.
    pub label: String,
    /// The methods that it claims; none for a tool or a job.
    pub methods: Vec<Method>,
    /// The URL pattern.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The name of a tool or a job.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// `app`, or the name of an installed module.
    pub owner: String,
    /// The key of `code.entry`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub module: Option<String>,
    /// A page's template.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    /// A page's actions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub actions: Vec<String>,
    /// What is authorised before any of its code runs. For a tool, its `action`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guard: Option<GuardSummary>,
    /// A tool's description.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Whether a tool's call needs a confirmation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirm: Option<bool>,
    /// A job's cron expression.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schedule: Option<String>,
    /// A job's time zone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tz: Option<String>,
    /// A webhook's provider.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "WebhookProvider"))]
    pub provider: Option<String>,
}

/// A route's guard. Displays as `book.read on Book :id`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct GuardSummary {
    /// The Cedar action.
    pub action: String,
    /// The resource that it is checked on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<ResourceSummary>,
    /// Where a signed-in principal who is denied is sent.
    #[serde(rename = "denyRedirect", skip_serializing_if = "Option::is_none")]
    pub deny_redirect: Option<String>,
}

/// The resource of a guard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResourceSummary {
    /// `Type`, or `<module>:Type`.
    #[serde(rename = "type")]
    pub entity_type: String,
    /// A literal, or `:<name>` for a parameter of the route.
    pub id: String,
}

impl RouteSummary {
    /// Summarises one of `manifest.routes`.
    pub fn new(route: &Route) -> RouteSummary {
        let mut summary = RouteSummary {
            kind: route.kind_name(),
            label: route.to_string(),
            methods: route.methods().to_vec(),
            path: route.path.as_deref().cloned(),
            owner: route.owner().to_owned(),
            module: route.module.as_deref().cloned(),
            guard: route.guard.as_ref().map(|guard| GuardSummary {
                action: guard.action.value.clone(),
                deny_redirect: guard.deny_redirect.as_deref().cloned(),
                resource: guard.resource.as_ref().map(|resource| ResourceSummary {
                    entity_type: resource.entity_type.value.clone(),
                    id: resource.id.value.clone(),
                }),
            }),
            ..RouteSummary::default()
        };
        match &route.kind {
            RouteKind::Page(page) => {
                summary.template = page.template.as_deref().cloned();
                summary.actions = strings(&page.actions);
            }
            RouteKind::Tool(tool) => {
                summary.name = Some(tool.name.value.clone());
                summary.guard =
                    Some(GuardSummary { action: tool.action.value.clone(), resource: None, deny_redirect: None });
                summary.description = Some(tool.description.value.clone());
                summary.confirm = Some(tool.confirm);
            }
            RouteKind::Job(job) => {
                summary.name = Some(job.name.value.clone());
                summary.schedule = Some(job.schedule.value.clone());
                summary.tz = Some(job.tz.as_ref().map_or("UTC", |tz| zone_name(tz)).to_owned());
            }
            RouteKind::Webhook { provider } => {
                summary.provider = Some(provider.as_ref().map_or("generic", |name| name.as_str()).to_owned());
            }
            RouteKind::Function { .. } | RouteKind::Ws | RouteKind::Sse => {}
        }
        summary
    }
}

impl fmt::Display for GuardSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.action)?;
        self.resource.as_ref().map_or(Ok(()), |resource| write!(f, " on {} {}", resource.entity_type, resource.id))
    }
}
