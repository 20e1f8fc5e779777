//! P5: the worker can read the settings, and each of them does something.

mod hosts;
mod spelling;

use std::num::IntErrorKind;

use renox_artifact::manifest::{Csp, Job, Route, RouteKind};

use crate::analysis::Deployment;
use crate::rules::Context;
use crate::worker::platform_path;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let manifest = deployment.manifest;
    spelling::check(cx, deployment);
    hosts::check(cx, manifest);
    check_inline(cx, &manifest.security.csp);
    manifest.routes.iter().for_each(|route| check_route(cx, route));
}

fn check_inline(cx: &Context<'_>, csp: &Csp) {
    // V16 refuses the source without the opt-in.
    if !csp.allow_unsafe.as_ref().is_some_and(|flag| **flag) {
        return;
    }
    for source in csp.script_src.iter().chain(&csp.style_src).filter(|source| **source == "'unsafe-inline'") {
        caution!(
            cx,
            "unsafe-inline-ignored",
            source,
            "browsers ignore {source} beside the nonce that the platform adds"
        )
        .help("give inline tags nonce=\"{{ __renox.csp_nonce }}\", and move style and on… attributes into files");
    }
}

fn check_route(cx: &Context<'_>, route: &Route) {
    // V21 refuses a route at one of the single paths.
    if let Some(path) = route.known_path().filter(|path| platform_path(path).is_some_and(|own| own.ends_with('/'))) {
        caution!(cx, "platform-path", path, "the platform answers {path} itself, before any route");
    }
    if let RouteKind::Job(Job { schedule, .. }) = &route.kind {
        let mut steps = schedule.split([' ', ',']).filter_map(|item| Some(item.split_once('/')?.1));
        let is_too_large =
            |step: &&str| step.parse::<u32>().is_err_and(|error| *error.kind() == IntErrorKind::PosOverflow);
        if let Some(step) = steps.find(is_too_large) {
            caution!(
                cx,
                "step-too-large",
                schedule,
                "the worker cannot read the step {step}, so it never runs the job"
            );
        }
    }
}
