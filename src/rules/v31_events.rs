//! V31: the payloads of the app's events can be enforced. Their names and number are checked as they are decoded.

use super::Context;
use super::shared::json_schema::{self, Subject};
use crate::model::manifest::Manifest;

const PAYLOAD: Subject = Subject { malformed: id!("bad-payload"), name: "an event's payload", code: "handler" };

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for (_, event) in &manifest.events {
        json_schema::check(cx, &event.payload, &PAYLOAD);
    }
}
