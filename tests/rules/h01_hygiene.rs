use crate::expect::*;

#[test]
fn files_that_the_control_plane_refuses_are_warned_of() {
    for (path, id) in [
        ("public/.env.local", "env-file"),
        ("public/.well-known/.env", "env-file"),
        ("public/id_ed25519", "key-file"),
        ("public/ID_RSA.pub", "key-file"),
        ("public/data.DB-WAL", "database-file"),
        ("public/.envrc", "dot-file"),
        ("public/.cache/node_modules/a.js", "dot-file"),
        ("public/tls/site.PEM", "key-file"),
        ("public/data.sqlite3-wal", "database-file"),
        ("public/debug.log", "log-file"),
        ("code/node_modules/a/index.js", "node-modules"),
        ("public/.git/config", "dot-file"),
        ("public/docs/.well-known/a.txt", "dot-file"),
    ] {
        full().file(path, "").gives(&[&format!("warning H1 {id} {path}")]);
    }
}

#[test]
fn names_that_only_look_alike_pass() {
    let paths = [
        ".well-known/security.txt",
        "environment.txt",
        "id_ecdsa_sk",
        "keys.html",
        "catalog",
        "my_node_modules/a",
        "Node_Modules/a",
    ];
    paths.iter().fold(minimal(1), |artifact, path| artifact.file(&format!("public/{path}"), "")).passes();
}

#[test]
fn a_public_file_may_have_5_mib() {
    let of_size = |size| minimal(1).file("public/film.bin", vec![0; size]);
    of_size(5 << 20).passes();
    of_size((5 << 20) + 1).gives(&["warning H1 large-public-file public/film.bin"]);
}

#[test]
fn an_indexed_ds_store_is_named_as_the_finders() {
    let help = full().file("public/.DS_Store", "").help_for("warning H1 dot-file public/.DS_Store");
    assert_eq!(help, "the macOS Finder wrote this file; delete it");
}
