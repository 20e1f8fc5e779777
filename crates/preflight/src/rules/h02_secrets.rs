//! H2: secrets in text files.

use std::fmt;

use renox_artifact::internal::retention::is_scanned;
use renox_artifact::internal::secrets::{Kind, Match, known_keys, refused};
use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{BUNDLE, File, Id, JsonFile, Place, is_refused_unread, lossy_text};
use renox_artifact::{Tree, When};

use crate::analysis::Unchecked;
use crate::rules::Context;

const REVOKE: &str = "revoke it, and keep its successor in the secrets API";
const WAIVE: &str = "put `renox-allow-secret: <reason>` on its line, or in a comment on the line above";
const MAPPED_EXTENSIONS: [&str; 4] = [".js.map", ".mjs.map", ".cjs.map", ".css.map"];

pub(super) fn check(cx: &Context<'_>, tree: &Tree<'_>) {
    let why_code_is_unread = cx.facts.why_code_is_unread();
    if let Some(reason) = why_code_is_unread {
        cx.skip(&format!("the code is not searched for keys: {reason}"));
    }
    for (path, file) in tree.files_in("") {
        let is_code = path.starts_with("code/") && why_code_is_unread.is_none();
        let search = if is_scanned(path) {
            scan
        } else if is_code || path.starts_with("templates/") || path == JsonFile::Manifest.path() {
            search_for_keys
        } else {
            continue;
        };
        if is_refused_unread(file) {
            continue;
        }
        if let Err(why) = cx.shared.meter.run(("search", path), || search(cx, tree, file)).flatten() {
            let remedy = match why {
                Unchecked::NotKept => "read the input again for preflight",
                _ => "split it into smaller files",
            };
            cx.not_checked(Place::File(path), &why, remedy);
        }
    }
}

/// What the control plane finds in a file. It passes over one that has a NUL byte.
struct Scan {
    secrets: Option<Box<[Match]>>,
}

/// The keys in a file that the control plane leaves alone.
struct Keys(Box<[Match]>);

fn scan(cx: &Context<'_>, tree: &Tree<'_>, file: &File) -> Result<(), Unchecked> {
    let scan = cx.shared.analyse(file.digest, || {
        let bytes = tree.read(file)?;
        Some(Scan { secrets: memchr::memchr(0, &bytes).is_none().then(|| refused(&lossy_text(&bytes)).into()) })
    })?;
    let path = file.path.as_str();
    let may_be_map = path.starts_with("public/") && path.ends_with(".map");
    let Some(secrets) = scan.secrets.as_ref().filter(|secrets| may_be_map || !secrets.is_empty()) else {
        return Ok(());
    };
    let bytes = tree.read(file).ok_or(Unchecked::NotKept)?;
    let text = lossy_text(&bytes);
    for secret in secrets {
        refuse(cx, path, &text, secret);
    }
    if may_be_map && (MAPPED_EXTENSIONS.iter().any(|end| path.ends_with(end)) || text.contains("\"mappings\"")) {
        caution!(cx, "public-source-map", Place::File(path), "a source map shows your source code to every visitor")
            .help("leave it out of public/, unless the source is meant to be read");
    }
    Ok(())
}

fn refuse(cx: &Context<'_>, path: &str, text: &str, secret: &Match) {
    let (id, description) = describe(secret, text);
    let place = Place::Source { path, range: secret.label.start..secret.value.end };
    let finding = if secret.is_guess(text) {
        fault!(cx, id, place, "the platform guesses that the file holds {description}")
            .help_with(|| Some(format!("if it is no secret, {WAIVE}; if it is one, {REVOKE}")))
    } else {
        fault!(cx, id, place, "the file holds {description}")
            .help_with(|| Some(format!("{REVOKE}; if it is no secret, {WAIVE}")))
    };
    finding.when(When::Upload);
}

fn search_for_keys(cx: &Context<'_>, tree: &Tree<'_>, file: &File) -> Result<(), Unchecked> {
    let path = file.path.as_str();
    if path == BUNDLE
        && let Some(Ok(archive)) = cx.facts.bundle()
    {
        for module in archive.paths() {
            let text = lossy_text(archive.module(module).unwrap_or_default());
            for key in known_keys(&text) {
                warn(
                    cx,
                    || Place::Module { module, bundle: Some(BUNDLE), range: Some(key.value.clone()) },
                    &text,
                    &key,
                );
            }
        }
        return Ok(());
    }
    let keys = cx.shared.analyse(file.digest, || Some(Keys(known_keys(&lossy_text(&tree.read(file)?)).into())))?;
    if !keys.0.is_empty() {
        let bytes = tree.read(file).ok_or(Unchecked::NotKept)?;
        let text = lossy_text(&bytes);
        for key in &keys.0 {
            warn(cx, || Place::Source { path, range: key.value.clone() }, &text, key);
        }
    }
    Ok(())
}

/// A bundler strips a waiver with the other comments, and JSON has no comments, so the help offers `allow`.
fn warn<'p>(cx: &Context<'_>, place: impl Fn() -> Place<'p>, text: &str, key: &Match) {
    let (id, description) = describe(key, text);
    caution!(cx, id, place(), "the file holds {description}").help_with(|| {
        let allow = format!("if it is no secret, allow \"{id}:{}\"", place().subject());
        Some(if key.is_guess(text) { format!("{allow}; if it is one, {REVOKE}") } else { format!("{REVOKE}; {allow}") })
    });
}

/// The finding's id, and what may be said of the secret. The words are put together only if the finding is listed.
fn describe(secret: &Match, text: &str) -> (Id, impl fmt::Display) {
    let (id, what) = match secret.kind {
        Kind::PrivateKey => (id!("private-key"), "a private key's header"),
        Kind::AwsAccessKey => (id!("aws-access-key"), "an AWS access key"),
        Kind::GithubToken => (id!("github-token"), "a GitHub token"),
        Kind::StripeLiveKey => (id!("stripe-live-key"), "a live Stripe key"),
        Kind::SlackToken => (id!("slack-token"), "a Slack token"),
        Kind::SlackWebhook => (id!("slack-webhook"), "a Slack webhook's URL"),
        Kind::GoogleApiKey => (id!("google-api-key"), "a Google API key"),
        Kind::JsonWebToken => (id!("jwt-alg-none"), "an unsigned JSON Web Token"),
        Kind::Assignment => (id!("secret-assignment"), "a secret"),
    };
    let description = fmt::from_fn(move |f| {
        let [label, value] = [&secret.label, &secret.value].map(|range| text.get(range.clone()).unwrap_or_default());
        let known_by = if secret.kind == Kind::Assignment { "is assigned to" } else { "starts with" };
        write!(f, "{what} of {} characters that {known_by} {}", value.chars().count(), Quoted(label))
    });
    (id, description)
}
