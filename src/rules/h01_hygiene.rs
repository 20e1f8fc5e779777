//! H1: files that the control plane refuses because they are rarely meant to be shipped.

use super::Context;
use crate::base::limits::MAX_PUBLIC_FILE_BYTES;
use crate::base::{Id, Place, paths};
use crate::input::{File, Tree};

const SSH_KEYS: [&str; 6] = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", "id_ecdsa_sk", "id_ed25519_sk"];
const KEY_EXTENSIONS: [&str; 6] = ["pem", "key", "p12", "pfx", "jks", "keystore"];
const DATABASE_EXTENSIONS: [&str; 3] = ["sqlite", "sqlite3", "db"];

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    for (path, file) in tree.files_in("") {
        if let Some((id, what)) = classify(file) {
            caution!(cx, id, Place::File(path), "the control plane refuses {what}").help(
                paths::litter_help(path).unwrap_or(if id == id!("large-public-file") {
                    "serve it from the storage module"
                } else {
                    "leave it out of the artifact"
                }),
            );
        }
    }
}

fn classify(file: &File) -> Option<(Id, &'static str)> {
    let is_one_of = |text: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
    let name = paths::file_name(&file.path);
    let extension = name.rfind('.').and_then(|dot| name.get(dot + 1..)).unwrap_or_default();
    let database =
        ["-wal", "-shm", "-journal"].iter().find_map(|suffix| extension.strip_suffix(suffix)).unwrap_or(extension);
    let mut segments =
        file.path.strip_prefix("public/.well-known/").unwrap_or(&file.path).as_bytes().split(|&byte| byte == b'/');
    Some(if name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(".env")) {
        (id!("env-file"), "environment files, which hold secrets")
    } else if is_one_of(name, &SSH_KEYS) || is_one_of(extension, &KEY_EXTENSIONS) {
        (id!("key-file"), "keys and certificates")
    } else if is_one_of(database, &DATABASE_EXTENSIONS) {
        (id!("database-file"), "database files")
    } else if is_one_of(extension, &["log"]) {
        (id!("log-file"), "log files")
    } else if segments.clone().any(|segment| segment.eq_ignore_ascii_case(b"node_modules")) {
        (id!("node-modules"), "anything under node_modules")
    } else if segments.any(|segment| segment.starts_with(b".")) {
        (id!("dot-file"), "names that start with a dot, but for the folder public/.well-known/")
    } else if file.size > MAX_PUBLIC_FILE_BYTES && file.path.starts_with("public/") {
        (id!("large-public-file"), "a public file over 5 MiB")
    } else {
        return None;
    })
}
