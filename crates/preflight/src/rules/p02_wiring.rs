//! P2: the manifest agrees with the code, the policies and the public files.

mod handlers;
mod hooks;
mod policies;
mod public;
mod routes;

use renox_artifact::manifest::{APP, Manifest, RouteKind};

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
        let module = cx.facts.module(owner);
        let declared = module.map_or(&manifest.secrets, |module| &module.permissions.secrets);
        let prefix = module.map(|_| format!("{}_", owner.to_ascii_uppercase())).unwrap_or_default();
        let secret = prefix + &webhook_secret(name);
        // The code of a generic webhook may name any secret, though hardly the key of an AI provider.
        let serves = |other: &str| other == secret || name == "generic" && !other.starts_with("AI_");
        if declared.complete
            && !declared.names().any(serves)
            && (module.is_some() || owner == APP)
            && seen.insert((owner, name))
        {
            let place = provider.as_ref().map_or(route.at, |provider| provider.at);
            caution!(
                cx,
                "webhook-secret-missing",
                place,
                "the {route} needs the secret {secret} to verify a signature, and it is not declared"
            )
            .help(&match module {
                Some(_) => format!("the module {owner} must declare it: the app's secrets do not serve a module"),
                None => format!("add \"{secret}\" to permissions.secrets"),
            });
        }
    }
}
