//! Resolves a specifier to a module's path, as the URL standard does for `file:` URLs.

use percent_encoding::percent_decode_str;

use crate::base::limits::MAX_PATH_BYTES;

/// Why a specifier names no module of the artifact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unresolvable {
    NotRelative,
    AboveRoot,
    NotAPath,
}

impl Unresolvable {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NotRelative => "is not a relative path",
            Self::AboveRoot => "leads out of the artifact's code",
            Self::NotAPath => "cannot be the path of a file",
        }
    }
}

/// `has_root_urls` says that the root of the code is `file:///`, as in an eszip, so that `..` stops there. A folder may
/// be unpacked anywhere.
pub(super) fn resolve(importer: &str, specifier: &str, has_root_urls: bool) -> Result<String, Unresolvable> {
    let from_root = specifier.strip_prefix("file:///").or_else(|| specifier.strip_prefix('/'));
    let (mut segments, url) = match from_root {
        Some(url) if has_root_urls => (Vec::new(), url),
        _ if specifier.starts_with("./") || specifier.starts_with("../") => {
            (importer.split('/').map(str::to_owned).collect(), specifier)
        }
        _ => return Err(Unresolvable::NotRelative),
    };
    segments.pop();

    let url = url.trim_end_matches(|c| c <= ' ').replace(['\t', '\n', '\r'], "");
    let mut is_file = false;
    for segment in url.split(['?', '#']).next().unwrap_or_default().split(['/', '\\']) {
        let segment = percent_decode_str(segment).decode_utf8().map_err(|_| Unresolvable::NotAPath)?;
        is_file = !matches!(&*segment, "." | "..");
        if segment.contains(['/', '\\']) || segments.len() > MAX_PATH_BYTES {
            return Err(Unresolvable::NotAPath);
        } else if is_file {
            segments.push(segment.into_owned());
        } else if segment == ".." && segments.pop().is_none() && !has_root_urls {
            return Err(Unresolvable::AboveRoot);
        }
    }
    let path = segments.join("/");
    if !is_file || segments.iter().any(String::is_empty) || path.len() > MAX_PATH_BYTES {
        return Err(Unresolvable::NotAPath);
    }
    Ok(path)
}
