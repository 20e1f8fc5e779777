//! Every rule, and what is built on a verdict. The input chooses a valid artifact, the options and a few edits.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};
use renox_artifact::diff::diff;
use renox_artifact::inspect::inspect;
use renox_artifact::serving::{Router, effective_settings};
use renox_artifact::{FileMap, Options, Tier, Tree, load, seal, validate};
use renox_artifact_fuzz::edits::{edit_files, edit_json, rename};
use renox_artifact_fuzz::support::{Artifact, ferry};
use renox_artifact_fuzz::{assert_sound, check, is_one_line, seed};

const MAX_EDITS: usize = 6;

static ORIGINALS: LazyLock<[(Artifact, FileMap); 3]> = LazyLock::new(|| {
    let small = |version| Artifact::minimal(version).file(ferry::PUBLIC, "12").file(ferry::SQL, "create table t (a);");
    [Artifact::full(), small(0), small(1)].map(|artifact| (artifact.clone(), artifact.build()))
});

static OPTIONS: LazyLock<[Options; 4]> = LazyLock::new(|| {
    let with_modules = Options::shallow()
        .lock(ferry::lock())
        .module_tree("crew", &ferry::crew_tree())
        .module_tree("weather", &ferry::weather_tree());
    [Options::shallow(), with_modules, Options::shallow().tier(Tier::Free).app("ferry"), Options::default()]
});

renox_artifact_fuzz::fuzz_target!(init: seed("artifact", (0..12).map(|start| [start % 3, start % 4])), |input: &[u8]| {
    let [original, options, edits @ ..] = input else { return };
    let (artifact, original) = &ORIGINALS[usize::from(*original) % ORIGINALS.len()];
    let options = &OPTIONS[usize::from(*options) % OPTIONS.len()];
    let Ok(files) = edited(artifact.clone(), &mut Unstructured::new(edits)) else { return };

    let report = check(&files, options);
    assert_eq!(validate(&files, options), report);
    if report.ok {
        use_accepted(&files, original);
    }
    match seal(files, &Options::shallow()) {
        Ok(sealed) => assert_eq!(seal(sealed.files.clone(), &Options::shallow()).unwrap().files, sealed.files),
        Err(refusal) => {
            assert_sound(&refusal);
            assert!(!report.ok, "a valid artifact cannot be sealed: {refusal}");
        }
    }
});

fn edited(mut artifact: Artifact, choices: &mut Unstructured) -> Result<FileMap> {
    let mut edits_after_build = 0;
    for _ in 0..MAX_EDITS {
        if choices.is_empty() {
            break;
        }
        match choices.int_in_range(0..=7)? {
            0 => edits_after_build += 1,
            1 => edit_files(&mut artifact.sources, choices)?,
            2 => rename(&mut artifact.manifest, &mut artifact.sources, choices)?,
            _ => edit_json(&mut artifact.manifest, choices)?,
        }
        if edits_after_build > 0 && choices.arbitrary()? {
            break;
        }
    }
    let mut files = artifact.build();
    for _ in 0..edits_after_build {
        edit_files(&mut files, choices)?;
    }
    Ok(files)
}

fn use_accepted(files: &FileMap, original: &FileMap) {
    let (tree, original) = (Tree::from_files(files).unwrap(), Tree::from_files(original).unwrap());
    serde_json::to_vec(&inspect(&tree, Tier::Free).unwrap()).unwrap();
    assert_eq!(diff(&tree, &tree).unwrap().changes, []);
    for (active, next) in [(&original, &tree), (&tree, &original)] {
        match diff(active, next) {
            Ok(diff) => {
                assert_eq!(diff.changes.is_empty(), active.content_hash() == next.content_hash(), "{diff:#?}");
                assert!(diff.changes.iter().all(|change| is_one_line(&change.message)), "{diff:#?}");
                serde_json::to_vec(&diff).unwrap();
            }
            Err(refusal) => assert_sound(&refusal),
        }
    }
    // The worker runs the deep checks, which the options may have left out.
    match load(files.clone(), &tree.content_hash().unwrap().to_string(), None) {
        Ok(loaded) => {
            Router::new(loaded.manifest()).decide("GET", "/trips/7");
            serde_json::to_vec(&effective_settings(loaded.manifest(), Tier::Free)).unwrap();
        }
        Err(refusal) => assert!(!check(files, &Options::default()).ok, "a valid artifact cannot be loaded: {refusal}"),
    }
}
