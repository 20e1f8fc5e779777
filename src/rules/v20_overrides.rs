//! V20: `overrides.json` lists exactly the overrides, and each replaces a template of a listed module.

use super::Context;
use super::shared::indexes::{report_unlisted, rows_of};
use crate::analysis::indexes::path_of;
use crate::base::text::Quoted;
use crate::base::{Findings, JsonFile, Place, Rule, paths};
use crate::input::Tree;
use crate::model::decode::patterns;
use crate::model::manifest::{Manifest, Map, Override, Text};

const INDEX: JsonFile = JsonFile::Overrides;

fn template_of(key: &str) -> String {
    format!("modules/{}", key.strip_suffix(".html").unwrap_or(key))
}

/// The part of the rule that the index proves by itself.
pub(crate) fn check_override_targets(index: &Map<Override>, findings: &Findings) {
    for (key, Override { template, .. }) in index {
        let expected = template_of(key);
        if template.as_str() != expected {
            let reason =
                format_args!("{} replaces the template {}, not {}", key.quoted(), Quoted(&expected), template.quoted());
            findings.violation(Rule::V20, id!("override-template"), template, reason);
        }
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if ["overrides/", INDEX.path()].map(|entry| cx.may_judge(manifest, tree, entry)).contains(&false) {
        return;
    }
    let (templates, others): (Vec<_>, Vec<_>) = tree
        .files_in("overrides/")
        .partition(|(name, _)| patterns::override_path(name) && paths::litter_help(name).is_none());
    for (name, file) in others {
        fault!(
            cx,
            "override-not-template",
            Place::File(&file.path),
            "only templates can be overridden, as <module>/pages/….html or <module>/partials/….html"
        )
        .help_with(|| paths::litter_help(name).map(str::to_owned));
    }
    if !templates.is_empty() && tree.lacks(INDEX.path()) {
        fault!(cx, "index-missing", Place::File(INDEX.path()), "there are overrides, but no overrides.json");
    }
    if let Some(index) = rows_of(cx, cx.facts.overrides()) {
        check_override_targets(index, cx.findings);
        for (_, file) in templates.iter().filter(|(name, _)| index.lacks(name)) {
            report_unlisted(cx, INDEX, file);
        }
        for (key, entry) in index {
            check_entry(cx, manifest, tree, key, entry);
        }
    }
}

fn check_entry(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>, key: &Text, entry: &Override) {
    let (module, original) = key.split_once('/').unwrap_or_default();
    let template = template_of(key);
    if tree.lacks(&path_of(INDEX, key)) {
        fault!(cx, "indexed-file-missing", key, "{} is listed, but overrides/ has no such file", key.quoted());
    } else if cx.facts.is_unlisted(module) {
        fault!(cx, "override-of-unlisted-module", key, "this overrides the module {module}, which is not listed")
            .suggest(module, cx.facts.module_names());
    } else if manifest.templates.lacks(&template) {
        fault!(
            cx,
            "override-template",
            key,
            "this overrides {}, which is not a key of manifest.templates",
            Quoted(&template)
        )
        .suggest(&template, manifest.templates.keys());
    } else {
        let recorded = &entry.original_sha256;
        match cx.facts.options.module_trees.get(module).map(|tree| tree.files.get(original)) {
            None if cx.facts.module(module).is_some() => {
                let reason = format!("the originals of {module} are not compared: its module tree was not given");
                cx.skip_without("moduleTrees", &reason);
            }
            Some(None) => {
                fault!(
                    cx,
                    "override-original",
                    key,
                    "the source tree of {module} has no {} to override",
                    Quoted(original)
                );
            }
            Some(Some(digest)) if !digest.is(recorded) => {
                fault!(
                    cx,
                    "override-original",
                    recorded,
                    "the original {} of {module} has the SHA-256 {digest}, not this one",
                    Quoted(original)
                )
                .help("the module's template changed; review the override against it and build again");
            }
            _ => {}
        }
    }
}
