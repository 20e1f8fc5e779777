use crate::expect::*;

fn expecting(hash: String) -> Options {
    Options::default().expected_hash(hash)
}

#[test]
fn the_hash_is_that_of_the_listing_in_byte_order() {
    // In UTF-16 the emoji sorts first, and in a locale "B" sorts after "a".
    let artifact =
        ["a", "B", "\u{FF5E}", "\u{1F6A2}"].iter().fold(full(), |it, name| it.file(&format!("public/{name}"), name));
    let report = artifact.check_with(&expecting(artifact.hash())).passes();
    assert_eq!(skipped(&report, Rule::V2), [""; 0]);
}

#[test]
fn a_file_that_changed_after_hashing_is_refused() {
    let changed = full().tamper("templates/pages/index.jinja", "changed");
    let reason = changed.check_with(&expecting(full().hash())).gives_only("V2 hash-mismatch").reason;
    assert_eq!(
        reason,
        format!("the content hash is {}, but the expected one is \"{}\"", changed.hash(), full().hash())
    );
}

#[test]
fn a_hash_is_written_in_lower_case_and_alone() {
    for written in [full().hash().to_uppercase(), full().hash() + "\n"] {
        let help = full().check_with(&expecting(written)).help_for("V2 hash-mismatch");
        assert_eq!(help, "a hash is written as 64 lower-case hex digits and nothing else");
    }
}

#[test]
fn a_tree_that_cannot_be_listed_has_no_hash() {
    let report = full().tamper("code/a\nb.js", "").check_with(&expecting(full().hash()));
    let report = report.gives(&["V1 path-character code/a\nb.js"]);
    assert_eq!((report.hash, skipped(&report, Rule::V2).len()), (None, 1));
}

#[test]
fn a_digest_parses_from_exactly_the_text_that_it_displays_as() {
    let text = sha256("a");
    assert_eq!(text.parse(), Ok(renox_artifact::Digest::of(b"a")));
    for other in [text.to_uppercase(), format!("{text}00"), text.replacen("ca", "+a", 1), "é".repeat(32), String::new()]
    {
        assert!(other.parse::<renox_artifact::Digest>().is_err(), "{other}");
    }
}
