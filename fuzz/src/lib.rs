//! What the fuzz targets share.

pub mod edits;
pub mod input;
#[path = "../../tests/support/mod.rs"]
pub mod support;

use std::fs;
use std::path::Path;

#[cfg(fuzzing)]
pub use libfuzzer_sys::fuzz_target;
use renox_artifact::{Digest, FileMap, Options, Report, validate};

/// Without cargo-fuzz, a target is an ordinary program that writes its seeds and replays the files that it is given.
#[cfg(not(fuzzing))]
#[macro_export]
macro_rules! fuzz_target {
    (init: $init:expr, $target:expr) => {
        fn main() {
            $init;
            let target = $target;
            for path in std::env::args_os().skip(1) {
                target(&std::fs::read(path).unwrap());
            }
        }
    };
}

/// Puts a target's first inputs in its corpus. They are made from the tests' fixtures, so they follow the contract.
pub fn seed<T: AsRef<[u8]>>(target: &str, inputs: impl IntoIterator<Item = T>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for input in inputs {
        fs::write(corpus.join(format!("seed-{}", Digest::of(input.as_ref()))), input).unwrap();
    }
}

/// Validates, and holds the report to [`assert_sound`].
pub fn check(files: &FileMap, options: &Options) -> Report {
    let report = validate(files, options);
    assert_sound(&report);
    report
}

/// What is true of every report, whatever the input.
pub fn assert_sound(report: &Report) {
    assert_eq!(report.ok, report.violations.is_empty(), "{report:#?}");
    assert_eq!(report.ok, report.code.is_none(), "{report:#?}");
    serde_json::to_vec(report).unwrap();
    for finding in report.violations.iter().chain(&report.warnings) {
        assert!(!finding.reason.is_empty(), "{finding:#?}");
        let texts = [Some(&finding.reason), finding.help.as_ref(), finding.excerpt.as_ref()];
        assert!(texts.into_iter().flatten().all(|text| is_one_line(text)), "{finding:#?}");
        if let Some((span, excerpt)) = finding.span.zip(finding.excerpt.as_ref()) {
            // A fault at the end of a line is marked one place past it.
            assert!(span.start + span.length <= excerpt.chars().count() + 1, "{finding:#?}");
        }
    }
    assert!(report.skipped.iter().all(|skipped| is_one_line(&skipped.reason)), "{report:#?}");
}

/// Whether a terminal would show `text` on one line.
pub fn is_one_line(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'))
}
