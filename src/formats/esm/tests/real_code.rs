//! Published code, and what Bun's bundler makes of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::oracle::{Reading, compare};

pub fn node_modules() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules");
    assert!(folder.join(".bin/bun").exists(), "this test reads node_modules: run `npm ci` first");
    folder
}

/// Compares every script under `folder` that oxc accepts as a module.
fn compare_all(folder: &Path) -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let path = entry.path();
            if entry.file_type().unwrap().is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "js" || extension == "mjs")
                && let Ok(source) = fs::read_to_string(&path)
            {
                readings.extend(compare(&source, &path.to_string_lossy()));
            }
        }
    }
    readings
}

/// oxc recurses, and its frames are large in a debug build.
fn on_a_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(256 << 20).spawn(test).unwrap().join().unwrap();
}

fn regexes(readings: &[Reading]) -> usize {
    readings.iter().map(|reading| reading.regex_offsets.len()).sum()
}

#[test]
fn agrees_with_oxc_on_every_module_in_node_modules() {
    on_a_large_stack(|| {
        let readings = compare_all(&node_modules());
        assert!(readings.iter().filter(|reading| !reading.exports.is_empty()).count() > 200);
        assert!(regexes(&readings) > 5_000);
    });
}

#[test]
fn agrees_with_oxc_on_minified_and_split_bundles() {
    on_a_large_stack(|| {
        let out = tempfile::tempdir().unwrap();
        let entries = [
            "acorn/dist/acorn.mjs",
            "ajv/dist/ajv.js",
            "ajv/dist/2020.js",
            "highlight.js/lib/index.js",
            "marked/lib/marked.esm.js",
            "postcss/lib/postcss.mjs",
            "terser/main.js",
        ];
        let built = Command::new(node_modules().join(".bin/bun"))
            .current_dir(node_modules())
            .args(["build", "--minify", "--splitting", "--target=bun", "--outdir"])
            .arg(out.path())
            .args(entries.map(|entry| format!("./{entry}")))
            .output()
            .unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        let readings = compare_all(out.path());
        assert!(readings.len() > entries.len(), "the entries and at least one shared chunk");
        assert!(readings.iter().filter(|reading| !reading.exports.is_empty()).count() > entries.len());
        assert!(regexes(&readings) > 1_000);
    });
}
