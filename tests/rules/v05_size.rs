use renox_artifact::{FileMap, validate};

use crate::expect::*;

#[test]
fn the_code_together_has_at_most_20_mib() {
    let ping = minimal(1).text(PING).len();
    let of_size = |size: usize| minimal(1).file("code/data.json", vec![b' '; size - ping]);
    of_size(20 << 20).passes();
    let report = of_size((20 << 20) + 1).gives(&["V5 code-too-large code/"]);
    assert_eq!(report.violations[0].reason, "the code is 20,971,521 bytes; the limit is 20,971,520 (20 MiB)");
    assert_eq!(
        skipped(&report, Rule::V23),
        ["the code's static exports are not read: the code is over its size limit"]
    );
}

#[test]
fn an_artifact_has_at_most_10_000_files() {
    let with_files = |count| (2..count).fold(minimal(1), |artifact, n| artifact.file(&format!("code/{n}.js"), ""));
    with_files(10_000).gives(&["warning T3 too-many-entries"]);
    let report = with_files(10_001).gives(&["V5 too-many-files"]);
    assert_eq!((report.hash, report.skipped.len()), (None, 28));
}

#[test]
fn an_artifact_over_100_mib_is_refused_unread() {
    let files = FileMap::from([("public/a".to_owned(), vec![0; 100 << 20]), ("public/b".to_owned(), vec![0])]);
    let reason = validate(&files, &Options::default()).gives_only("V5 artifact-too-large").reason;
    assert_eq!(reason, "the artifact is 104,857,601 bytes; the limit is 104,857,600 (100 MiB)");
}
