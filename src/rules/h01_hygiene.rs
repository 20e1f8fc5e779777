//! H1: files that the control plane refuses because they are rarely meant to be shipped.

use super::Context;
use crate::analysis::layout::is_project;
use crate::base::limits::MAX_PUBLIC_FILE_BYTES;
use crate::base::{Id, Place, paths};
use crate::input::{File, Tree};

const SSH_KEYS: [&str; 4] = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"];
const KEY_EXTENSIONS: [&str; 6] = ["pem", "key", "p12", "pfx", "jks", "keystore"];
const DATABASE_EXTENSIONS: [&str; 3] = ["sqlite", "sqlite3", "db"];

pub(super) fn check_tree(cx: &Context<'_>, tree: &Tree<'_>) {
    if is_project(tree) {
        return cx.skip("the paths are not checked: this seems to be a project, and not its build");
    }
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

/// Whether the control plane refuses the file by its name or size, and so does not scan it.
pub fn is_refused_unread(file: &File) -> bool {
    classify(file).is_some()
}

fn classify(file: &File) -> Option<(Id, &'static str)> {
    let name = paths::file_name(&file.path).to_ascii_lowercase();
    let extension = name.rsplit_once('.').map(|(_, extension)| extension).unwrap_or_default();
    let database =
        ["-wal", "-shm", "-journal"].iter().find_map(|suffix| extension.strip_suffix(suffix)).unwrap_or(extension);
    let path = file.path.strip_prefix("public/.well-known/").unwrap_or(&file.path);
    let mut segments = path.as_bytes().split(|&byte| byte == b'/');
    let refused_segment = segments.find(|segment| segment == b"node_modules" || segment.starts_with(b"."));
    Some(if name == ".env" || name.starts_with(".env.") {
        (id!("env-file"), "environment files, which hold secrets")
    } else if SSH_KEYS.contains(&name.strip_suffix(".pub").unwrap_or(&name)) || KEY_EXTENSIONS.contains(&extension) {
        (id!("key-file"), "keys and certificates")
    } else if DATABASE_EXTENSIONS.contains(&database) {
        (id!("database-file"), "database files")
    } else if extension == "log" {
        (id!("log-file"), "log files")
    } else if refused_segment == Some(b"node_modules") {
        (id!("node-modules"), "anything under node_modules")
    } else if refused_segment.is_some() {
        (id!("dot-file"), "names that start with a dot, but for the folder public/.well-known/")
    } else if file.size > MAX_PUBLIC_FILE_BYTES && file.path.starts_with("public/") {
        (id!("large-public-file"), "a public file over 5 MiB")
    } else {
        return None;
    })
}
