//! The router's answer.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Pairs;
use crate::model::manifest::Method;

/// What the cell does with a request. Serialises as `{ "status": …, … }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision<'a> {
    /// 200: a route answers.
    Route {
        /// Its position in `manifest.routes`.
        route: usize,
        /// The values of its parameters, in the pattern's order.
        params: Pairs<'a, Param>,
        /// The action to run, for a `POST` to a page.
        action: Option<&'a str>,
    },
    /// 200: the path belongs to the app's MCP endpoint, whatever the method.
    Mcp,
    /// 308: the page is at the same path without its trailing slash.
    Redirect {
        /// A path and a query in visible ASCII, which never names another origin.
        location: String,
    },
    /// 405: the path has routes, but none for this method.
    MethodNotAllowed {
        /// The methods of the `Allow` header, in its order.
        allow: Vec<Method>,
    },
    /// 404: no route has the path, or the page has no such action.
    NotFound,
}

/// What a pattern took from the path, percent-decoded. It is the client's text, and may hold `/` or be `..`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Param {
    /// A parameter's segment.
    One(String),
    /// A catch-all's segments.
    Many(Vec<String>),
}

impl Decision<'_> {
    /// The HTTP status; 200 where the request is passed on.
    pub fn status(&self) -> u16 {
        match self {
            Decision::Route { .. } | Decision::Mcp => 200,
            Decision::Redirect { .. } => 308,
            Decision::MethodNotAllowed { .. } => 405,
            Decision::NotFound => 404,
        }
    }
}

impl Serialize for Decision<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match self {
            Decision::Route { action, .. } => 3 + usize::from(action.is_some()),
            Decision::NotFound => 1,
            _ => 2,
        };
        let mut object = serializer.serialize_struct("Decision", fields)?;
        object.serialize_field("status", &self.status())?;
        match self {
            Decision::Route { route, params, action } => {
                object.serialize_field("route", route)?;
                object.serialize_field("params", params)?;
                if let Some(action) = action {
                    object.serialize_field("action", action)?;
                }
            }
            Decision::Mcp => object.serialize_field("reserved", "mcp")?,
            Decision::Redirect { location } => object.serialize_field("location", location)?,
            Decision::MethodNotAllowed { allow } => object.serialize_field("allow", allow)?,
            Decision::NotFound => {}
        }
        object.end()
    }
}
