use renox_artifact::{
    Compression, Contract, Options, Tier, Tree, cedar_schema, load, load_folder, load_folder_with, load_tarball,
    load_tarball_with, pack,
};

use crate::disk::{Folder, refusal, violations};
use crate::support::Artifact;
use crate::support::ferry::{CREW_SQL, POLICY, PUBLIC, SQL, permit};

#[test]
fn every_source_gives_the_verified_artifact() {
    let artifact = Artifact::full().set("limits cpu_ms", 200).file("public/film.bin", [7; 9000]);
    let (files, hash, tier) = (artifact.build(), artifact.hash(), Some(Tier::Free));
    let folder = Folder::new("dist", &files);
    let loaded = [
        load(files.clone(), &hash, tier).unwrap(),
        load_folder(&folder.path, &hash, tier).unwrap(),
        load_tarball(&pack(&files, Compression::Gzip).unwrap()[..], &hash, tier).unwrap(),
    ];
    folder.shell("rm -r public");
    for loaded in loaded {
        assert_eq!((loaded.hash().to_string(), loaded.limits().cpu_ms), (hash.clone(), 50));
        assert_eq!(loaded.migrations().iter().map(|migration| &migration.path).collect::<Vec<_>>(), [CREW_SQL, SQL]);
        assert!(loaded.public_index().lookup("GET", "/fares.txt").is_some());
        assert_eq!((loaded.file(PUBLIC), loaded.file("absent")), (Some(&files[PUBLIC][..]), None));
        assert_eq!(loaded.into_files(), files);
    }
    assert_eq!(load(files, &hash, None).unwrap().limits().cpu_ms, 200);
}

#[test]
fn the_worker_leaves_the_time_zone_alone_but_runs_the_deep_checks() {
    let zoned = Artifact::full().set("app timezone", "Mars/Olympus");
    assert_eq!(load(zoned.build(), &zoned.hash(), None).unwrap().warnings(), []);
    let broken = Artifact::full().file(POLICY, permit("resource.absent"));
    let report = load(broken.build(), &broken.hash(), None).unwrap_err();
    assert_eq!(violations(&report), [format!("V24 policy-invalid {POLICY}")]);
}

#[test]
fn every_source_is_held_to_the_hash() {
    let (files, other) = (Artifact::minimal(1).build(), Artifact::minimal(0).hash());
    let tarball = pack(&files, Compression::None).unwrap();
    assert_eq!(refusal(load_folder(&Folder::new("dist", &files).path, &other, None)), ["V2 hash-mismatch"]);
    assert_eq!(refusal(load_tarball(&tarball[..], &other, None)), ["V2 hash-mismatch"]);
    assert_eq!(violations(&load(files, "", None).unwrap_err()), ["V2 hash-mismatch"]);
}

#[test]
fn a_folder_and_a_tarball_load_under_a_later_contract() {
    let artifact = Artifact::full().set("security csp form_action", serde_json::json!(["https://pay.example.com"]));
    let (files, hash) = (artifact.build(), artifact.hash());
    let (folder, tarball) = (Folder::new("dist", &files), pack(&files, Compression::None).unwrap());
    assert_eq!(refusal(load_folder(&folder.path, &hash, None)), ["V9 unknown-key security.csp.form_action"]);
    let options = Options::default().contract(Contract::LATEST);
    assert_eq!(load_folder_with(&folder.path, &hash, &options).unwrap().into_files(), files);
    assert_eq!(load_tarball_with(&tarball[..], &hash, &options).unwrap().into_files(), files);
}

#[test]
fn every_source_gives_the_same_tree() {
    let files = Artifact::full().build();
    let (folder, tarball) = (Folder::new("dist", &files), pack(&files, Compression::None).unwrap());
    let of_map = Tree::from_files(&files).unwrap();
    for tree in [Tree::read_folder(&folder.path), Tree::read_tarball(&tarball[..], &Options::default())] {
        let tree = tree.unwrap();
        assert_eq!(tree.listing(), of_map.listing());
        assert_eq!(cedar_schema(&tree).unwrap(), cedar_schema(&of_map).unwrap());
    }
}
