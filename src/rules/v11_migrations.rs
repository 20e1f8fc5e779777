//! V11: migrations are named and numbered in order, and `checksums.json` lists exactly them.

use super::Context;
use super::shared::indexes::{SEAL_HELP, line_ending_help, report_unlisted, rows_of};
use crate::analysis::indexes::path_of;
use crate::base::{JsonFile, Place, paths};
use crate::input::{File, Tree};
use crate::model::decode::patterns::migration;
use crate::model::manifest::{Map, Text};

const INDEX: JsonFile = JsonFile::Checksums;

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    let mut named = Vec::new();
    // A misnamed or lost file may be the number that seems to be missing.
    let mut uncountable = foldhash::HashSet::<String>::default();
    for (name, file) in tree.files_in("migrations/").filter(|(_, file)| file.path != INDEX.path()) {
        if let Some((module, number)) = migration(name) {
            named.push((module, number, name, file));
            continue;
        }
        let litter = paths::litter_help(name);
        let is_migration = paths::is_migration(&file.path);
        fault!(
            cx,
            "bad-migration-name",
            Place::File(&file.path),
            "migrations/ holds only checksums.json and files named <module>/NNN_<name>.sql"
        )
        .help(litter.unwrap_or(match name.split('/').count() {
            _ if paths::file_name(name).starts_with('.') => "this is no migration; leave it out of the build",
            1 if is_migration => "put it in its owner's folder, as in app/001_init.sql",
            _ => "use three digits and a name of lower-case letters, digits and underscores, as in app/001_init.sql",
        }));
        if litter.is_none() && is_migration {
            uncountable.insert(folder_of(name).to_owned());
        }
    }
    if !named.is_empty() && tree.lacks(INDEX.path()) {
        fault!(cx, "index-missing", Place::File(INDEX.path()), "there are migrations, but no checksums.json")
            .help(SEAL_HELP);
    }
    if let Some(checksums) = rows_of(cx, cx.facts.checksums()) {
        for &(.., name, file) in &named {
            check_checksum(cx, tree, checksums, name, file);
        }
        for (key, _) in checksums.iter().filter(|(key, _)| tree.find(&path_of(INDEX, key)).is_none()) {
            uncountable.insert(folder_of(key).to_owned());

            if tree.lacks(&path_of(INDEX, key)) {
                fault!(cx, "indexed-file-missing", key, "{} is listed, but there is no such migration", key.quoted()).help("a deployed migration must stay; if this one never was, run `renox-artifact seal` or check with --unsealed");
            }
        }
    }
    for module in named.chunk_by(|a, b| a.0 == b.0) {
        check_numbering(cx, module, &uncountable);
    }
}

fn folder_of(name: &str) -> &str {
    name.split('/').next().unwrap_or(name)
}

fn check_checksum(cx: &Context<'_>, tree: &Tree<'_>, checksums: &Map<Text>, name: &str, file: &File) {
    match checksums.get(name).map(Text::known) {
        Some(Some(recorded)) if !file.digest.is(recorded) => {
            let (place, digest) = (Place::File(&file.path), file.digest);
            fault!(cx, "checksum-mismatch", place, "the file's SHA-256 is {digest}, but checksums.json has {recorded}")
                .help_with(|| line_ending_help(&tree.read(file)?, recorded))
                .help("a deployed migration must never change; if this one is new, run `renox-artifact seal` or check with --unsealed");
        }
        None if checksums.is_complete() => {
            report_unlisted(cx, INDEX, file).help(SEAL_HELP);
        }
        _ => {}
    }
}

fn check_numbering(cx: &Context<'_>, migrations: &[(&str, u16, &str, &File)], uncountable: &foldhash::HashSet<String>) {
    let mut previous = 0;
    for &(module, number, _, file) in migrations {
        let place = Place::File(&file.path);
        if number == 0 {
            fault!(cx, "migration-numbering", place, "migrations are numbered from 001, not 000");
        } else if number == previous {
            fault!(cx, "migration-numbering", place, "two migrations of {module} have the number {number:03}")
                .help("give the one that was not deployed yet the next free number");
        } else if number > previous + 1 && !uncountable.contains(module) {
            fault!(
                cx,
                "migration-numbering",
                place,
                "the numbering of {module} has a gap: {:03} is missing before {number:03}",
                previous + 1
            );
        }
        previous = number;
    }
}
