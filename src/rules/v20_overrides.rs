//! V20: `overrides.json` lists exactly the overrides, and each replaces a template of a listed module.

use super::indexes::{Index, report_unlisted};
use super::{Context, Definition, v01_tree};
use crate::json::JsonFile;
use crate::manifest::{self, Manifest, Map, Override, Text};
use crate::report::{Findings, Place, Rule};
use crate::schema::patterns;
use crate::text::Quoted;
use crate::tree::{Tree, paths};

pub(super) const RULE: Definition = Definition::new(Rule::V20, include_str!("v20_overrides.md")).on_artifact(check);

const INDEX: Index<Override> =
    Index { file: JsonFile::Overrides, key_prefix: "overrides/", decode: manifest::overrides };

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
            findings.violation(Rule::V20, "override-template", template, reason);
        }
    }
}

fn check(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if !v01_tree::allows(manifest, "overrides/") {
        return;
    }
    let (templates, others): (Vec<_>, Vec<_>) = tree
        .under("overrides/")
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
    if !templates.is_empty() && tree.lacks(INDEX.file.path()) {
        fault!(cx, "index-missing", Place::File(INDEX.file.path()), "there are overrides, but no overrides.json");
    }
    let decoded = INDEX.with(cx, tree, |index| {
        check_override_targets(index, cx.findings);
        for (_, file) in templates.iter().filter(|(name, _)| index.lacks(name)) {
            report_unlisted(cx, INDEX.file, file);
        }
        for (key, entry) in index {
            check_entry(cx, manifest, tree, key, entry);
        }
    });
    cx.facts.overrides.get_or_init(|| decoded.unwrap_or_default());
}

fn check_entry(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>, key: &Text, entry: &Override) {
    let (module, original) = key.split_once('/').unwrap_or_default();
    let template = template_of(key);
    if tree.lacks(&INDEX.path_of(key)) {
        fault!(cx, "indexed-file-missing", key, "{} is listed, but overrides/ has no such file", key.quoted());
    } else if cx.is_unlisted(module) {
        fault!(cx, "override-of-unlisted-module", key, "this overrides the module {module}, which is not listed")
            .suggest(module, cx.module_names());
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
            None if cx.module(module).is_some() => {
                cx.skip(&format!("the originals of {module} are not compared: its module tree was not given"))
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
