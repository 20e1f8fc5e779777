//! P2: the manifest agrees with the code, the policies and the public files.

mod handlers;
mod hooks;
mod policies;
mod public;
mod routes;

use renox_artifact::manifest::{Manifest, RouteKind};

use crate::analysis::Deployment;
use crate::rules::Context;
use crate::worker::webhook_secret;

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    if !deployment.manifest.has_no_code() {
        match deployment.code() {
            Ok(code) => {
                let entries = handlers::Entries { cx, manifest: deployment.manifest, code };
                handlers::check(&entries);
                routes::check(&entries, deployment);
                hooks::check(&entries);
            }
            Err(why) => cx.skip(&format!("the manifest is not compared with the code: {why}")),
        }
    }
    policies::check(cx, deployment);
    check_webhooks(cx, deployment.manifest);
    public::check(cx, deployment);
}

fn check_webhooks(cx: &Context<'_>, manifest: &Manifest) {
    let mut seen = foldhash::HashSet::default();
    for route in &manifest.routes {
        let (RouteKind::Webhook { provider }, Some(owner)) = (&route.kind, route.known_owner()) else { continue };
        let Some(name) = provider.as_ref().map_or(Some("generic"), |provider| provider.known()) else { continue };
        let module = cx.facts.module(owner).map(|module| &module.permissions.secrets);
        let lists = || [&manifest.secrets].into_iter().chain(module);
        let secret = webhook_secret(name);
        // A module's secrets begin with its name. Without a provider, the code may verify any provider's signature.
        let serves = |declared: &str| match provider {
            Some(_) => declared == secret || module.is_some() && declared.ends_with(&secret),
            None => declared.contains("WEBHOOK"),
        };
        if seen.insert((owner, name)) && lists().all(|list| list.complete && !list.names().any(serves)) {
            let place = provider.as_ref().map_or(route.at, |provider| provider.at);
            caution!(
                cx,
                "webhook-secret-missing",
                place,
                "the {route} needs the secret {secret} to verify a signature, and it is not declared"
            )
            .help(&match module {
                Some(_) => format!("the module {owner} must declare it, with its own prefix"),
                None => format!("add \"{secret}\" to permissions.secrets"),
            });
        }
    }
}
