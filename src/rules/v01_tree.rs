//! V1: paths, kinds of file, and the top level of the tree.

use std::borrow::Cow;

use super::Context;
use crate::analysis::layout::{WITH_MODULES, allows, first_file, inner_artifact, is_project, sealed_builds};
use crate::base::limits::MAX_PATH_BYTES;
use crate::base::text::{Grouped, Quoted, listed};
use crate::base::{Place, Rule, paths};
use crate::input::admission::inner_artifact_help;
use crate::input::{Irregular, Tree};
use crate::model::manifest::Manifest;

const TOP_LEVEL: [&str; 10] = [
    "manifest.json",
    "code/",
    "migrations/",
    "public/",
    "public.json",
    "templates/",
    "overrides/",
    "overrides.json",
    "policies/",
    "sbom.cdx.json",
];

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    if let Some(folder) = inner_artifact(tree).filter(|_| sealed_builds(tree).count() < 2) {
        let top = folder.split('/').next().unwrap_or(folder);
        if !TOP_LEVEL.contains(&format!("{top}/").as_str()) {
            fault!(
                cx,
                "unexpected-top-level",
                Place::File(&format!("{folder}/manifest.json")),
                "the folder {} is not allowed at the top level",
                Quoted(&format!("{top}/"))
            )
            .help(&inner_artifact_help(folder));
            return cx.skip("the other paths are not checked: this seems to be the folder around an artifact");
        }
    }
    if is_project(tree) {
        return cx.skip("the paths are not checked: this seems to be a project, and not its build");
    }
    if let [first, others @ ..] = tree.files().iter().filter(|file| file.is_litter).collect::<Vec<_>>().as_slice() {
        fault!(
            cx,
            "apple-double",
            Place::File(&first.path),
            "this is the first of {} AppleDouble files, which no artifact may hold",
            Grouped(others.len() + 1)
        )
        .help("macOS wrote them; delete them, and set COPYFILE_DISABLE=1 when you run tar");
    }
    for (path, kind) in &tree.origin.irregular {
        report_irregular(cx, path, *kind);
    }
    for file in tree.files() {
        if let Some(fault) = file.fault {
            let place = Place::File(if file.path.is_empty() { "\"\"" } else { &file.path });
            cx.findings.add(fault.finding(Rule::V1, &file.path), place);
        }
    }
    check_case_collisions(cx, tree);
    check_files_that_are_folders(cx, tree);
    check_top_level(cx, tree);
}

fn report_irregular(cx: &Context<'_>, path: &str, kind: Irregular) {
    let place = Place::File(path);
    match kind {
        Irregular::Link => {
            fault!(cx, "symbolic-link", place, "this is a symbolic link, and an artifact holds only regular files")
                .help("replace the link with a copy of what it points to")
        }
        Irregular::Special => fault!(
            cx,
            "special-file",
            place,
            "this is a FIFO, socket or device, and an artifact holds only regular files"
        ),
        Irregular::SharedFile => fault!(
            cx,
            "hard-link",
            place,
            "the file has a hard link outside the artifact, through which it could change"
        )
        .help("Bun and pnpm install by hard link; copy the folder (cp -R) and check the copy"),
        Irregular::NameNotUtf8 => fault!(cx, "path-not-utf8", place, "the name is not valid Unicode"),
        Irregular::FolderTooDeep => fault!(
            cx,
            "path-too-long",
            place,
            "the folder's own path is longer than the {MAX_PATH_BYTES} bytes that a file's may be"
        ),
    };
}

fn check_case_collisions(cx: &Context<'_>, tree: &Tree<'_>) {
    // Two paths that folding leaves alone are different, so only the others need remembering.
    let mut changed = foldhash::HashMap::<Cow<'_, str>, &str>::default();
    for (path, _) in tree.files_in("") {
        let folded = paths::folded(path);
        if folded == path {
            continue;
        }
        let already_folded = tree.find(&folded).filter(|other| other.fault.is_none()).map(|other| other.path.as_str());
        let other = already_folded.unwrap_or_else(|| changed.entry(folded).or_insert(path));
        if other != path {
            fault!(
                cx,
                "path-case-collision",
                Place::File(path),
                "{} and {} are one name after Unicode case folding",
                Quoted(other),
                Quoted(path)
            )
            .help("rename one: macOS and Windows would keep only one of the two");
        }
    }
}

fn check_files_that_are_folders(cx: &Context<'_>, tree: &Tree<'_>) {
    // Whatever starts with a path sorts directly after it.
    for [file, next] in tree.files().array_windows() {
        if file.fault.is_none()
            && next.path.starts_with(&file.path)
            && let Some((_, inside)) = tree.files_in(&format!("{}/", file.path)).next()
        {
            fault!(
                cx,
                "file-and-folder",
                Place::File(&file.path),
                "this is a file, but {} needs it to be a folder",
                Quoted(&inside.path)
            );
        }
    }
}

fn check_top_level(cx: &Context<'_>, tree: &Tree<'_>) {
    if sealed_builds(tree).count() > 1 {
        return cx.skip("the top level is not checked: the folder holds several artifacts");
    }
    let mut previous = "";
    for (path, _) in tree.files_in("") {
        let entry = path.split_inclusive('/').next().unwrap_or(path);
        if std::mem::replace(&mut previous, entry) == entry || TOP_LEVEL.contains(&entry) {
            continue;
        }
        // The clash of a file with a folder has been reported.
        let twin = entry
            .strip_suffix('/')
            .map_or_else(|| tree.files_in(&format!("{entry}/")).next().is_some(), |name| tree.find(name).is_some());
        if twin {
            continue;
        }
        let what = if entry.ends_with('/') { "folder" } else { "file" };
        fault!(
            cx,
            "unexpected-top-level",
            Place::File(path),
            "the {what} {} is not allowed at the top level",
            Quoted(entry)
        )
        .help_with(|| paths::litter_help(path).map(str::to_owned))
        .suggest(entry, TOP_LEVEL.into_iter())
        .help_with(|| Some(format!("the top level holds only {}", listed(&mut TOP_LEVEL.into_iter(), "and"))));
    }
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let mut has_overrides = false;
    for entry in TOP_LEVEL.into_iter().filter(|entry| !allows(manifest, entry)) {
        let Some(place) = first_file(tree, entry).map(|file| Place::File(&file.path)) else { continue };

        if WITH_MODULES.contains(&entry) {
            // The folder and its index are one fault.
            if !std::mem::replace(&mut has_overrides, true) {
                fault!(
                    cx,
                    "overrides-without-modules",
                    place,
                    "{entry} is allowed only when the manifest lists a module"
                );
            }
        } else {
            let help = if entry == "public.json" {
                "version 0 keeps the index in public/manifest.json"
            } else {
                "set artifact.version to 1"
            };
            fault!(cx, "needs-version-1", place, "{entry} is not allowed in a version 0 artifact").help(help);
        }
    }
}
