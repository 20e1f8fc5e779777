use std::io::ErrorKind;

use renox_artifact::{Options, content_hash, validate_folder};

use crate::disk::{Folder, violations};
use crate::support::Artifact;

#[test]
fn a_folder_gets_the_report_of_its_files() {
    for artifact in [Artifact::full(), Artifact::full().set("app timezone", "Oslo").file("public/.env", "")] {
        assert_eq!(Folder::new("dist", &artifact.build()).check(), artifact.check());
    }
}

#[test]
fn the_hash_is_that_of_the_contracts_pipeline() {
    let names = ["a b", "a-b", "a.b", "a/b", "Z", "é", "\u{FF5E}", "😀", "$(x)'\"*"];
    let files = names.iter().fold(Artifact::minimal(1), |all, name| all.file(&format!("public/{name}"), name)).build();
    let folder = Folder::new("dist", &files);
    let printed = folder.shell(
        r#"find . -type f -printf '%P\n' | LC_ALL=C sort | while IFS= read -r p; do sha256sum "$p"; done | sha256sum"#,
    );
    assert_eq!(String::from_utf8(printed).unwrap(), format!("{}  -\n", content_hash(&files).unwrap()));
    assert_eq!(folder.check().hash, content_hash(&files).ok());
}

#[test]
fn only_regular_files_of_the_tree_itself_pass() {
    let cases: [(&str, &[&str]); 8] = [
        ("mkdir -p empty code/a/b", &[]),
        ("ln -s .. code/loop; ln -s absent code/z", &["V1 symbolic-link code/loop", "V1 symbolic-link code/z"]),
        ("mkfifo code/pipe", &["V1 special-file code/pipe"]),
        ("touch code/a.js; ln code/a.js code/b.js", &[]),
        ("touch code/a.js; ln code/a.js ../b", &["V1 hard-link code/a.js"]),
        (r#"touch "$(printf 'code/a\351')""#, &["V1 path-not-utf8 code/a\u{FFFD}"]),
        ("truncate -s 1T code/huge; chmod 0 code/huge", &["V5 artifact-too-large"]),
        ("cd code; seq 10000 | xargs touch", &["V5 too-many-files"]),
    ];
    for (script, expected) in cases {
        let folder = Folder::new("dist", &Artifact::minimal(1).build());
        folder.shell(script);
        assert_eq!(violations(&folder.check()), expected, "{script}");
    }
}

#[test]
fn a_folder_named_by_a_hash_is_held_to_it_and_its_parent_stands_for_it() {
    let artifact = Artifact::minimal(1);
    for (name, expected) in [(artifact.hash(), &[][..]), ("0".repeat(64), &["V2 hash-mismatch"])] {
        let folder = Folder::new(&name, &artifact.build());
        assert_eq!(violations(&folder.check()), expected);
        assert_eq!(validate_folder(folder.parent.path(), &Options::default()).unwrap(), folder.check());
    }
}

#[test]
fn a_missing_folder_is_an_error_and_no_verdict() {
    let folder = Folder::new("dist", &Artifact::minimal(1).build());
    let kind = |name| validate_folder(folder.path.join(name), &Options::default()).unwrap_err().kind();
    assert_eq!([kind("absent"), kind("manifest.json")], [ErrorKind::NotFound, ErrorKind::NotADirectory]);
}
