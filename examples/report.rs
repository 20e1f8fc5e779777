//! Prints the JSON report of each folder, tarball or `.json` document, one a line.
//!
//! ```sh
//! cargo run --example report -- dist upload.tgz route-table.json
//! cargo run --example report -- --pack dist > upload.tgz
//! ```

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use renox_artifact::{
    Compression, DocumentKind, Options, Report, load_folder, pack, validate_document, validate_folder, validate_tarball,
};

fn report(path: &Path) -> io::Result<Report> {
    let options = Options::default();
    if path.is_dir() {
        validate_folder(path, &options)
    } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        let json = fs::read(path)?;
        let named = path.file_name().and_then(|name| DocumentKind::from_file_name(name.to_str()?));
        Ok(validate_document(named.unwrap_or_else(|| DocumentKind::from_content(&json)), &json, &options))
    } else {
        validate_tarball(File::open(path)?, &options)
    }
}

fn packed(folder: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let report = report(folder)?;
    let artifact = load_folder(folder, &report.hash.ok_or(report)?.to_string(), None)?;
    Ok(pack(artifact.files(), Compression::Gzip)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let mut output = io::stdout().lock();
    match paths.as_slice() {
        [flag, folder] if flag == Path::new("--pack") => output.write_all(&packed(folder)?)?,
        _ => {
            for path in &paths {
                // The manifest is embedded as it was written, and a line break in JSON is never inside a string.
                writeln!(output, "{}", serde_json::to_string(&report(path)?)?.replace(['\n', '\r'], ""))?;
            }
        }
    }
    Ok(output.flush()?)
}
