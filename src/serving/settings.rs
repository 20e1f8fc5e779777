//! What a deployment runs under, once the tier and the defaults are applied.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::csp::{self, CspDirective, NONCE_PLACEHOLDER};
use super::{Pairs, SecuritySettings};
use crate::formats::zones;
use crate::model::decode::strings;
use crate::model::manifest::{AiMode, Limits, List, Manifest, Text, Tier};

/// What an owner without `storage.allowed_types` may store.
#[rustfmt::skip]
pub const DEFAULT_ALLOWED_TYPES: [&str; 8] =
    ["image/jpeg", "image/png", "image/webp", "image/avif", "image/gif", "application/pdf", "text/plain", "text/csv"];
const DEFAULT_IMAGE_WIDTHS: [u32; 4] = [200, 400, 800, 1600];

/// The manifest's settings with every default filled in, and the resulting headers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Settings {
    /// The tier that the limits are clamped to.
    pub tier: Tier,
    /// `app.timezone` as the IANA database spells it.
    pub timezone: String,
    /// Each at the lower of the app's value and the tier's.
    pub limits: Limits,
    /// The web-layer settings.
    pub security: SecuritySettings,
    /// The app's storage settings.
    pub storage: StorageSettings,
    /// How the app reaches a language model.
    pub ai: AiSettings,
    /// Each installed module's own settings.
    pub modules: Vec<ModuleSettings>,
    /// The whole Content Security Policy, in the header's order.
    pub csp_directives: Vec<CspDirective>,
    /// The security headers of a response. The CSP is first.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    pub response_headers: Pairs<'static, String>,
    /// What goes with `Access-Control-Allow-Origin` for one of the allowed origins. Empty when there is none.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    pub cors_headers: Pairs<'static, String>,
}

/// The storage settings of the app or of a module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StorageSettings {
    /// The media types that it may store.
    pub allowed_types: Vec<String>,
    /// How its images are served. A module has the app's settings.
    pub images: ImageSettings,
}

/// How images are served.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ImageSettings {
    /// The widths that `/_img` serves, ascending.
    pub widths: Vec<u32>,
}

/// How the app reaches a language model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AiSettings {
    /// As written; else direct with a provider's key, and through the gateway without.
    pub mode: AiMode,
    /// The `<PROVIDER>` of each `AI_<PROVIDER>_KEY` that the app declares.
    pub providers: Vec<String>,
}

/// The settings of an installed module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ModuleSettings {
    /// The module's name.
    pub name: String,
    /// Its storage settings. Without its own list of types it has the default one, not the app's.
    pub storage: StorageSettings,
}

/// What the settings depend on besides the manifest.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsOptions {
    /// The tenant's tier. The default is the paid one, as for the worker.
    pub tier: Tier,
    /// The request's CSP nonce, in base64 or base64url. Without one, the policy holds [`NONCE_PLACEHOLDER`].
    pub nonce: Option<String>,
    /// Whether the request came over TLS, which adds `upgrade-insecure-requests`. The default is yes.
    pub tls: bool,
}

impl Default for SettingsOptions {
    fn default() -> SettingsOptions {
        SettingsOptions { tier: Tier::Paid, nonce: None, tls: true }
    }
}

/// The nonce is not base64, so it could break out of the policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidNonce;

impl fmt::Display for InvalidNonce {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the nonce must be base64 or base64url")
    }
}

impl std::error::Error for InvalidNonce {}

/// The settings on a tier, for requests over TLS, with [`NONCE_PLACEHOLDER`] in the CSP.
pub fn effective_settings(manifest: &Manifest, tier: Tier) -> Settings {
    settings(manifest, tier, NONCE_PLACEHOLDER, true)
}

/// As [`effective_settings`], for one request.
pub fn effective_settings_with(manifest: &Manifest, options: &SettingsOptions) -> Result<Settings, InvalidNonce> {
    match options.nonce.as_deref() {
        Some(nonce) if !csp::is_nonce(nonce) => Err(InvalidNonce),
        nonce => Ok(settings(manifest, options.tier, nonce.unwrap_or(NONCE_PLACEHOLDER), options.tls)),
    }
}

fn settings(manifest: &Manifest, tier: Tier, nonce: &str, tls: bool) -> Settings {
    let security = SecuritySettings::new(&manifest.security);
    let csp_directives = csp::directives(&manifest.security.csp, nonce, tls);
    let modules = manifest.modules.iter().map(|module| ModuleSettings {
        name: module.name.value.clone(),
        storage: storage(manifest, module.allowed_types.as_ref()),
    });
    Settings {
        tier,
        timezone: zone_name(&manifest.timezone).to_owned(),
        limits: manifest.limits.clamped(tier),
        storage: storage(manifest, manifest.allowed_types.as_ref()),
        ai: ai(manifest),
        modules: modules.collect(),
        response_headers: security.response_headers(&csp_directives),
        cors_headers: security.cors.response_headers(),
        security,
        csp_directives,
    }
}

/// The worker does not check zones (V4), so one that is not known stays as written.
pub(crate) fn zone_name(written: &str) -> &str {
    zones::canonical(written).unwrap_or(written)
}

fn storage(manifest: &Manifest, allowed_types: Option<&List<Text>>) -> StorageSettings {
    let widths = manifest.image_widths.as_ref().map(|widths| widths.iter().map(|width| **width).collect());
    StorageSettings {
        allowed_types: allowed_types.map_or_else(|| DEFAULT_ALLOWED_TYPES.map(String::from).into(), |t| strings(t)),
        images: ImageSettings { widths: widths.unwrap_or_else(|| DEFAULT_IMAGE_WIDTHS.to_vec()) },
    }
}

fn ai(manifest: &Manifest) -> AiSettings {
    let providers: Vec<String> = manifest.ai_providers().map(|(_, provider)| provider.to_owned()).collect();
    let implied = if providers.is_empty() { AiMode::Gateway } else { AiMode::Direct };
    AiSettings { mode: manifest.ai_mode.as_ref().map_or(implied, |mode| **mode), providers }
}
