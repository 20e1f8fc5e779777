use std::fs;
use std::path::PathBuf;
use std::process::Command;

use renox_artifact::{FileMap, Finding, Options, ReadError, Report, validate_folder};
use tempfile::TempDir;

/// Files on disk, in a folder with nothing beside it.
pub struct Folder {
    pub parent: TempDir,
    pub path: PathBuf,
}

impl Folder {
    pub fn new(name: &str, files: &FileMap) -> Folder {
        let parent = TempDir::new().unwrap();
        let path = parent.path().join(name);
        fs::create_dir(&path).unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
            fs::write(path.join(name), bytes).unwrap();
        }
        Folder { parent, path }
    }

    /// What a shell script prints when it is run in the folder.
    pub fn shell(&self, script: &str) -> Vec<u8> {
        let output = Command::new("sh").args(["-ec", script]).current_dir(&self.path).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn check(&self) -> Report {
        validate_folder(&self.path, &Options::default()).unwrap()
    }
}

/// Each violation as its rule, its id and its field or path.
pub fn violations(report: &Report) -> Vec<String> {
    let brief = |finding: &Finding| {
        let place = finding.field.as_deref().or(finding.path.as_deref()).unwrap_or_default();
        format!("{} {} {place}", finding.rule.as_str(), finding.id).trim_end().to_owned()
    };
    report.violations.iter().map(brief).collect()
}

pub fn refusal<T>(outcome: Result<T, ReadError>) -> Vec<String> {
    violations(&outcome.err().unwrap().into_report().unwrap())
}
