//! Tarballs as GNU tar, bsdtar and Git write them.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::*;

pub(super) fn run(folder: &Path, command: &str) -> Vec<u8> {
    let mut words = command.split(' ');
    let mut program = Command::new(words.next().unwrap());
    program.args(words).current_dir(folder).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    let output = program.env("LC_ALL", "C.UTF-8").output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Sorted, with a path that the ustar format can hold only with its prefix.
pub(super) fn sample() -> Files {
    vec![
        ("code/a.js".into(), noise(70_000)),
        ("manifest.json".into(), b"{}".to_vec()),
        (format!("public/{}/{}", "d".repeat(70), "f".repeat(72)), noise(BLOCK)),
        ("public/ü 日本.txt".into(), Vec::new()),
    ]
}

fn folder_of(files: &Files) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = root.path().join("w").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

fn unwrapped(tarball: &[u8]) -> (Option<String>, Files) {
    let (wrapper, mut files) = read(tarball).unwrap();
    for (path, _) in &mut files {
        path.drain(..wrapper.as_ref().map_or(0, |name| name.len() + 1));
    }
    files.sort();
    (wrapper, files)
}

#[test]
fn every_format_gives_the_same_files() {
    let mut longest = sample();
    longest.push((format!("z/{0}/{0}/{1}", "é".repeat(100), "x".repeat(108)), b"512".to_vec()));
    for (files, tools) in [
        (sample(), &["tar --format=ustar", "bsdtar --format=ustar"][..]),
        (longest, &["tar --format=gnu", "tar --format=oldgnu", "tar --format=pax", "bsdtar --format=pax", "bsdtar"]),
    ] {
        let root = folder_of(&files);
        for tool in tools {
            for (arguments, wrapper) in [("-cf - -C w .", None), ("-czf - w", Some("w")), ("-czf - .", Some("w"))] {
                let command = format!("{tool} {arguments}");
                assert!(
                    unwrapped(&run(root.path(), &command)) == (wrapper.map(String::from), files.clone()),
                    "{command}"
                );
            }
        }
    }
}

#[test]
fn git_archives_are_read() {
    let root = folder_of(&sample());
    let git = |command: &str| {
        run(&root.path().join("w"), &format!("git -c user.name=test -c user.email=test@example.com {command}"))
    };
    for command in ["init -q", "add .", "commit -qm files"] {
        git(command);
    }
    assert!(unwrapped(&git("archive HEAD")) == (None, sample()));
    assert!(unwrapped(&git("archive --format=tgz --prefix=app/ HEAD")) == (Some("app".into()), sample()));
}

#[cfg(unix)]
#[test]
fn links_and_sparse_files_are_refused_by_name() {
    let root = folder_of(&sample());
    let folder = root.path().join("w");
    std::os::unix::fs::symlink("t".repeat(200), folder.join("soft")).unwrap();
    fs::hard_link(folder.join("manifest.json"), folder.join("hard")).unwrap();
    fs::File::create(folder.join("holes")).unwrap().set_len(MIB as u64).unwrap();
    for tool in ["tar --sparse --format=gnu", "tar --sparse --format=pax", "bsdtar"] {
        for name in ["soft", "hard", "holes"] {
            let tarball = run(&folder, &format!("{tool} -cf - manifest.json {name}"));
            assert_eq!(verdict(&tarball), format!("T1 tar-entry-type {name}"), "{tool}");
        }
    }
}
