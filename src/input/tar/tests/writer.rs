use std::fs;

use sha2::{Digest, Sha256};

use super::tools::{run, sample};
use super::*;

fn pack(files: &Files, gzip: bool) -> Result<Vec<u8>, Vec<Draft>> {
    write(&files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())).collect::<Vec<_>>(), gzip)
}

fn source_code(lines: u64) -> Vec<u8> {
    (0..lines)
        .map(|line| format!("export const value{line} = {};\n", line * line % 977))
        .collect::<String>()
        .into_bytes()
}

#[test]
fn other_tools_unpack_the_same_files() {
    let mut files = sample();
    // Around the lengths at which the name field is full and a pax record's length gains a digit.
    files.extend(
        (85..105).flat_map(|length| ["é", "e"].map(|start| (format!("{start}{}", "x".repeat(length)), vec![1]))),
    );
    files.push((format!("{}/b", "a".repeat(99)), vec![0; 2 * MIB]));
    files.sort();
    for (gzip, tool) in [(false, "tar"), (true, "tar"), (true, "bsdtar")] {
        let (root, tarball) = (tempfile::tempdir().unwrap(), pack(&files, gzip).unwrap());
        assert!(read(&tarball).unwrap() == (None, files.clone()));
        fs::write(root.path().join("packed"), tarball).unwrap();
        run(root.path(), &format!("{tool} -xf packed"));
        assert!(files.iter().all(|(path, bytes)| fs::read(root.path().join(path)).unwrap() == *bytes));
    }
}

#[test]
fn the_bytes_are_the_same_everywhere() {
    let (root, files) = (tempfile::tempdir().unwrap(), vec![("é.js".to_owned(), source_code(10_000))]);
    let tarball = pack(&files, true).unwrap();
    fs::write(root.path().join("packed"), &tarball).unwrap();
    let listing = String::from_utf8(run(root.path(), "tar --utc -tvf packed")).unwrap();
    let size = files[0].1.len().to_string();
    assert_eq!(
        listing.split_whitespace().collect::<Vec<_>>(),
        ["-rw-r--r--", "0/0", &size, "1970-01-01", "00:00", "é.js"]
    );
    let digest: String = Sha256::digest(tarball).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digest, "c5b7d2eaa206a48e32b73a2ae3b9a5c010705bfb01cf1f181f1338e809504043");
}

#[test]
fn compressible_content_stays_just_within_the_ratio() {
    let many = (0..10_000).map(|index| (format!("{index:05}"), Vec::new())).collect();
    for files in [vec![("a".into(), vec![0; 20 * MIB]), ("b".into(), b"end".to_vec())], many] {
        let tarball = pack(&files, true).unwrap();
        assert!(read_in(&tarball, 1000).unwrap().1 == files);
        assert_eq!(pack(&files, false).unwrap().len() / tarball.len(), 49);
    }
}

#[test]
fn ordinary_content_is_not_padded() {
    let files = vec![("a.js".to_owned(), source_code(50_000))];
    let usual = gzipped(&pack(&files, false).unwrap()).len();
    assert!(pack(&files, true).unwrap().len() < usual + usual / 100);
}

#[test]
fn files_that_no_tarball_could_carry_are_refused() {
    let refusals = |files: &[(&str, &[u8])]| {
        write(files, true).unwrap_err().into_iter().map(|it| written(it).to_string()).collect::<Vec<_>>()
    };
    let large = vec![0; 20 * MIB + 1];
    let largest = &large[1..];
    assert_eq!(
        refusals(&[("a", largest), ("b", largest), ("c", &large), ("d", largest), ("e", largest)]),
        [
            "T2: tarball: the files add up to more than 104,857,600 bytes",
            "T5: c: the file has 20,971,521 bytes; the limit in a tarball is 20,971,520"
        ]
    );
    let names: Vec<String> = (0..10_001).map(|index| format!("{index:05}")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    assert_eq!(refusals(&files), ["T3: tarball: a tarball may hold at most 10,000 entries, folders included"]);
}
