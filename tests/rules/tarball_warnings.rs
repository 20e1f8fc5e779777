use crate::expect::*;

#[test]
fn folders_count_towards_the_entries_of_an_upload() {
    // The minimal artifact is two files and three folders.
    let with_files = |count| (0..count).fold(minimal(1), |artifact, n| artifact.file(&format!("code/{n}.js"), ""));
    with_files(9995).passes();
    let finding = with_files(9996).gives_only("warning T3 too-many-entries");
    assert_eq!(finding.reason, "files and folders make 10,001 tar entries, and an upload may have 10,000");
}

#[test]
fn a_file_over_20_mib_cannot_be_uploaded() {
    let sbom = full().text("sbom.cdx.json");
    let of_size = |size: usize| minimal(1).file("sbom.cdx.json", sbom.clone() + &" ".repeat(size - sbom.len()));
    of_size(20 << 20).passes();
    let finding = of_size((20 << 20) + 1).gives_only("warning T5 file-too-large sbom.cdx.json");
    assert_eq!(finding.reason, "the file is 20,971,521 bytes, and a file in an upload may be 20,971,520 (20 MiB)");
}

#[cfg(feature = "tar")]
#[test]
fn a_tarball_that_was_read_is_not_warned_of_entries_that_it_does_not_have() {
    use renox_artifact::{Compression, pack, validate_tarball};

    let artifact = (0..9996).fold(minimal(1), |artifact, n| artifact.file(&format!("code/{n}.js"), ""));
    let tarball = pack(&artifact.build(), Compression::None).unwrap();
    validate_tarball(tarball.as_slice(), &Options::default()).unwrap().passes();
}
