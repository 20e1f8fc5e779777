//! V29: image widths, direct access to a model provider, and the SBOM. MIME types are checked as they are decoded.

use super::Context;
use crate::base::JsonFile;
use crate::input::Tree;
use crate::model::decode::Decoder;
use crate::model::decode::patterns::allows_https;
use crate::model::manifest::{AiMode, Manifest, Text};
use crate::model::read;

const PROVIDER_HOSTS: [(&str, &str); 2] = [("ANTHROPIC", "api.anthropic.com"), ("OPENAI", "api.openai.com")];

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    if let Some([before, width]) =
        manifest.image_widths.iter().flat_map(|widths| widths.array_windows()).find(|[a, b]| **a > **b)
    {
        fault!(cx, "widths-not-ascending", width, "the widths must ascend, but {width} comes after {before}");
    }
    if manifest.secrets.complete && manifest.network.complete {
        check_ai(cx, manifest);
    } else if manifest.ai_mode.is_some() {
        cx.skip("the AI mode is not checked: permissions could not be read");
    }
}

fn check_ai(cx: &Context<'_>, manifest: &Manifest) {
    let mode = manifest.ai_mode.as_ref();
    if mode.is_some_and(|mode| **mode != AiMode::Direct) {
        return;
    }
    let host_of = |provider| PROVIDER_HOSTS.iter().find(|(name, _)| *name == provider).map(|(_, host)| *host);
    let keys: Vec<(&Text, Option<&str>)> =
        manifest.ai_providers().map(|(secret, provider)| (secret, host_of(provider))).collect();
    if keys
        .iter()
        .filter_map(|(_, host)| *host)
        .any(|host| manifest.network.names().any(|entry| allows_https(entry, host)))
    {
        return;
    }
    let other_provider = keys.iter().find(|(_, host)| host.is_none()).filter(|_| !manifest.network.is_empty());
    match (mode, keys.first(), other_provider) {
        (None, None, _) | (None, _, Some(_)) => {}
        (Some(mode), None, _) => {
            fault!(
                cx,
                "ai-key-missing",
                mode,
                "direct mode needs a secret named AI_<PROVIDER>_KEY in permissions.secrets"
            )
            .help("declare one, such as AI_ANTHROPIC_KEY, or use the mode \"gateway\"");
        }
        (Some(_), _, Some((secret, _))) => {
            caution!(
                cx,
                "ai-provider-unknown",
                *secret,
                "the host of the provider of {secret} is not known; make sure that permissions.network allows it"
            );
        }
        (Some(mode), Some((_, host)), None) => {
            fault!(
                cx,
                "ai-host-missing",
                mode,
                "direct mode needs {} in permissions.network, over https",
                host.unwrap_or("the provider's host")
            );
        }
        (None, Some((secret, host)), None) => {
            caution!(
                cx,
                "ai-host-missing",
                *secret,
                "{secret} puts the app in direct mode, but permissions.network does not allow {}",
                host.unwrap_or("any host")
            )
            .help("allow the host, or set ai.mode to \"gateway\"");
        }
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let read = || read::document_in(tree, JsonFile::Sbom, cx.findings);
    let Some(document) = cx.may_judge(manifest, tree, JsonFile::Sbom.path()).then(read).flatten() else {
        return;
    };
    let decoder = Decoder::new(&document, cx.findings);
    if decoder.root().object().is_some() {
        decoder.root().peek("bomFormat").one_of(&["CycloneDX"]);
        decoder.root().peek("specVersion").one_of(&["1.5"]);
    }
    document.locate(cx.findings);
}
