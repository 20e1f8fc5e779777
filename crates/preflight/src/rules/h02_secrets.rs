//! H2: secrets in text files.

use renox_artifact::internal::retention::is_scanned;
use renox_artifact::internal::text::Quoted;
use renox_artifact::internal::{BUNDLE, File, JsonFile, Place, Severity, is_refused_unread, without_bom};
use renox_artifact::{Tree, When};

use crate::formats::secrets::{self, Secret};
use crate::rules::Context;

const HELP: &str = "revoke it, and keep its successor in the secrets API; \
    if it is no secret, add the comment `renox-allow-secret: <reason>` to the line";
const MAPPED_EXTENSIONS: [&str; 4] = [".js.map", ".mjs.map", ".cjs.map", ".css.map"];

pub(super) fn check(cx: &Context<'_>, tree: &Tree<'_>) {
    let why_code_is_unread = cx.facts.why_code_is_unread();
    if let Some(reason) = why_code_is_unread {
        cx.skip(&format!("the code is not searched for keys: {reason}"));
    }
    for (path, file) in tree.files_in("").filter(|(_, file)| !is_refused_unread(file)) {
        let is_code = path.starts_with("code/") && why_code_is_unread.is_none();
        let search = if is_scanned(path) {
            scan
        } else if is_code || path.starts_with("templates/") || path == JsonFile::Manifest.path() {
            search_for_keys
        } else {
            continue;
        };
        if let Err(why) = cx.shared.meter.run(("search", path), || search(cx, tree, file)) {
            cx.not_checked(Place::File(path), &why, "split it into smaller files");
        }
    }
}

/// As the control plane does.
fn scan(cx: &Context<'_>, tree: &Tree<'_>, file: &File) {
    let Some(bytes) = cx.read(tree, file).filter(|bytes| memchr::memchr(0, bytes).is_none()) else { return };
    let (path, text) = (file.path.as_str(), secrets::lossy(without_bom(&bytes)));
    for secret in secrets::refused(&text) {
        report(cx, Severity::Violation, path, &text, &secret);
    }
    let is_map = MAPPED_EXTENSIONS.iter().any(|extension| path.ends_with(extension))
        || (path.ends_with(".map") && text.contains("\"mappings\""));
    if is_map && path.starts_with("public/") {
        caution!(cx, "public-source-map", Place::File(path), "a source map shows your source code to every visitor")
            .help("leave it out of public/, unless the source is meant to be read");
    }
}

/// In the files that the control plane leaves alone.
fn search_for_keys(cx: &Context<'_>, tree: &Tree<'_>, file: &File) {
    let Some(bytes) = cx.read(tree, file) else { return };
    let text = secrets::lossy(without_bom(&bytes));
    for key in secrets::known_keys(&text) {
        report(cx, Severity::Warning, &file.path, &text, &key);
    }
}

/// The secret itself is masked with the rest of the report.
fn report(cx: &Context<'_>, severity: Severity, path: &str, text: &str, secret: &Secret<'_>) {
    let Secret { id, what, start, ref value, label } = *secret;
    let place = if path == BUNDLE { Place::File(path) } else { Place::Source { path, range: start..value.end } };
    let length = text.get(value.clone()).unwrap_or_default().chars().count();
    let known_by = if start == value.start { "that starts with" } else { "that is assigned to" };
    let reason = format_args!("the file holds {what} of {length} characters {known_by} {}", Quoted(label));
    let finding = cx.record(severity, id, place, reason).help(HELP);
    if severity == Severity::Violation {
        finding.when(When::Upload);
    }
}
