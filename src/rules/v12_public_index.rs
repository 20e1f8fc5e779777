//! V12: the public index lists exactly the files under `public/`.

use super::Context;
use super::shared::indexes::{SEAL_HELP, line_ending_help, report_unlisted, rows_of};
use crate::analysis::indexes::path_of;
use crate::base::limits::MAX_LINE_ENDING_HELP_BYTES;
use crate::base::text::Grouped;
use crate::base::{JsonFile, Place};
use crate::input::retention::is_small_text;
use crate::input::{File, Tree};
use crate::model::manifest::{Manifest, Map, Method, PublicFile};

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    let Some(file) = manifest.public_index() else {
        return cx
            .skip("the public index is not checked: its place depends on artifact.version, which could not be read");
    };

    let served = || tree.files_in("public/").map(|(_, file)| file).filter(|served| served.path != file.path());
    if served().next().is_some() && tree.lacks(file.path()) {
        let has_old_index = tree.find(JsonFile::PublicIndexV0.path()).is_some();
        let moved = "from version 1 the index is public.json at the root, and public/manifest.json is an ordinary file";
        fault!(cx, "index-missing", Place::File(file.path()), "there are public files, but no {}", file.path())
            .help_with(|| has_old_index.then(|| format!("{moved}; {SEAL_HELP}")))
            .help(SEAL_HELP);
    }
    if let Some(listed) = rows_of(cx, cx.facts.public_index()) {
        let mut found = 0;
        let keeps_text = std::cell::LazyCell::new(|| keeps_small_text(tree));
        for served in served() {
            match listed.get(served.path.strip_prefix("public").unwrap_or_default()) {
                Some(recorded) => {
                    found += 1;
                    check_file(cx, tree, served, recorded, &|| *keeps_text);
                }
                None if listed.is_complete() => {
                    report_unlisted(cx, file, served).help(SEAL_HELP);
                }
                None => {}
            }
        }
        for (key, _) in listed.iter().filter(|_| found < listed.len()) {
            let path = path_of(file, key);
            if tree.lacks(&path) || path == file.path() {
                fault!(cx, "indexed-file-missing", key, "{} is listed, but public/ serves no such file", key.quoted())
                    .help(SEAL_HELP);
            }
        }
        check_shadowed_routes(cx, manifest, listed);
    }
}

/// Whether every reader kept the small text files, so that the help is the same for a folder and a stream.
fn keeps_small_text(tree: &Tree<'_>) -> bool {
    let small = tree.starting_with("public/").iter().filter(|file| is_small_text(&file.path, file.size));
    small.map(|file| file.size).sum::<u64>() <= MAX_LINE_ENDING_HELP_BYTES
}

fn check_file(cx: &Context<'_>, tree: &Tree<'_>, file: &File, recorded: &PublicFile, keeps_text: &dyn Fn() -> bool) {
    if let Some(hash) = recorded.sha256.known().filter(|hash| !file.digest.is(hash)) {
        let bytes = || (is_small_text(&file.path, file.size) && keeps_text()).then(|| tree.read(file))?;
        fault!(
            cx,
            "checksum-mismatch",
            Place::File(&file.path),
            "the file's SHA-256 is {}, but the index records {hash}",
            file.digest
        )
        .help_with(|| line_ending_help(&bytes()?, hash))
        .help(SEAL_HELP);
    } else if *recorded.size != file.size {
        fault!(
            cx,
            "size-mismatch",
            &recorded.size,
            "{} is {} bytes, but the index records {}",
            file.path,
            Grouped(file.size),
            Grouped(*recorded.size)
        )
        .help(SEAL_HELP);
    }
}

fn check_shadowed_routes(cx: &Context<'_>, manifest: &Manifest, listed: &Map<PublicFile>) {
    let answering_get = manifest.routes.iter().filter(|route| route.methods().contains(&Method::Get));
    for path in answering_get
        .filter_map(|route| route.known_path())
        .filter(|path| !path.contains(':') && listed.get(path).is_some())
    {
        caution!(
            cx,
            "route-shadowed",
            path,
            "the file public{path} is served at this path, so GET never reaches the route"
        );
    }
}
