//! V6: `code/` is laid out as `code.format` says, and holds every entry.

use super::Context;
use crate::analysis::layout::BUNDLE;
use crate::base::{Place, paths};
use crate::input::Tree;
use crate::model::manifest::{CodeFormat, Manifest};

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    match manifest.code_format.sound() {
        _ if manifest.has_no_code() => {}
        Some(CodeFormat::EsmDir) => check_folder(cx, manifest, tree),
        Some(CodeFormat::Eszip) => check_bundle(cx, manifest, tree),
        None => cx.skip("the layout of code/ is not checked: code.format could not be read"),
    }
}

fn check_folder(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let mut missing = manifest
        .code_entries
        .iter()
        .map(|(_, path)| path)
        .filter(|path| path.sound().is_some() && tree.lacks(&format!("code/{path}")))
        .peekable();
    match tree.starting_with("code/") {
        [] if missing.peek().is_some() => {
            fault!(cx, "code-missing", Place::File("code/"), "the artifact has no code/ folder, or it is empty");
            return;
        }
        [only] if only.path == BUNDLE => {
            fault!(
                cx,
                "wrong-code-format",
                &manifest.code_format,
                "code/ holds only bundle.eszip, but the format is \"esm-dir\""
            )
            .help("set code.format to \"eszip\"");
            return;
        }
        _ => {}
    }
    for path in missing {
        fault!(cx, "entry-file-missing", path, "there is no file {} in code/", path.quoted())
            .help_with(|| {
                path.strip_prefix("code/").map(|_| "the path is relative to code/; leave that part out".to_owned())
            })
            .suggest(path, tree.files_in("code/").map(|(name, _)| name));
    }
    for (name, file) in tree.files_in("code/") {
        let place = Place::File(&file.path);
        // An AppleDouble file takes the extension of the file that it shadows, but it is no module.
        if let Some(help) = paths::litter_help(name) {
            fault!(cx, "code-file-type", place, "code/ holds only modules and JSON, and this is neither").help(help);
        } else if ![".js", ".mjs", ".json"].iter().any(|extension| name.ends_with(extension)) {
            fault!(cx, "code-file-type", place, "code/ holds only .js, .mjs and .json files").help_with(|| {
                let help = match name.rsplit_once('.')?.1 {
                    "map" => "source maps are uploaded apart from the artifact",
                    "ts" | "tsx" | "mts" | "jsx" | "cjs" => "compile it to an ES module first",
                    _ => return None,
                };
                Some(help.to_owned())
            });
        }
    }
}

fn check_bundle(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if tree.lacks(BUNDLE) {
        fault!(cx, "bundle-missing", Place::File(BUNDLE), "the format is \"eszip\", but there is no code/bundle.eszip")
            .help_with(|| {
                tree.files_in("code/").next().map(|_| "for plain modules, set code.format to \"esm-dir\"".to_owned())
            });
        return;
    }
    for (name, file) in tree.files_in("code/").filter(|(_, file)| file.path != BUNDLE) {
        fault!(
            cx,
            "code-file-type",
            Place::File(&file.path),
            "with the format \"eszip\", code/ holds bundle.eszip and nothing else"
        )
        .help_with(|| paths::litter_help(name).map(str::to_owned));
    }
    match cx.facts.bundle() {
        None => match cx.facts.why_code_is_unread() {
            Some(why) => cx.skip(&format!("bundle.eszip is not read: {why}")),
            // Reports that its bytes are not at hand, unless V1 has spoken of the file.
            None => _ = tree.find(BUNDLE).and_then(|file| cx.read(tree, file)),
        },
        Some(Err(error)) => {
            fault!(cx, "bundle-unreadable", Place::File(BUNDLE), "{}", error.reason)
                .help_with(|| error.help.map(str::to_owned));
        }
        Some(Ok(archive)) => {
            for (_, path) in manifest.code_entries.iter().filter(|(_, path)| archive.module(path).is_none()) {
                fault!(cx, "entry-file-missing", path, "bundle.eszip has no JavaScript module \"file:///{path}\"");
            }
        }
    }
}
