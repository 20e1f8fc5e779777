//! What a specifier means to the worker, whose root `file:///` is `code/`.

use percent_encoding::percent_decode_str;
use renox_artifact::limits::MAX_PATH_BYTES;
use url::{ParseError, Url};

use crate::worker::{MODULE_EXTENSIONS, PLATFORM_MODULE, is_node_module};

pub(crate) enum Meaning {
    /// A path inside the code.
    Path(String),
    PlatformModule,
    NodeModule,
    Refused(Refusal),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// A name without a path or a scheme.
    Bare,
    Node,
    Platform,
    Scheme,
    Host,
    QueryOrFragment,
    NotAPath,
}

pub(crate) fn resolve(importer: &str, specifier: &str) -> Meaning {
    if specifier == PLATFORM_MODULE {
        return Meaning::PlatformModule;
    } else if is_node_module(specifier) {
        return Meaning::NodeModule;
    }
    path_of(importer, specifier).map_or_else(Meaning::Refused, Meaning::Path)
}

fn path_of(importer: &str, specifier: &str) -> Result<String, Refusal> {
    let is_relative = ["./", "../", "/"].iter().any(|start| specifier.starts_with(start));
    let parsed =
        if is_relative { url_of(importer).and_then(|base| base.join(specifier)) } else { Url::parse(specifier) };
    let url = parsed.map_err(|error| match error {
        ParseError::RelativeUrlWithoutBase => Refusal::Bare,
        _ => Refusal::Host,
    })?;
    match url.scheme() {
        "node" => Err(Refusal::Node),
        "renox" => Err(Refusal::Platform),
        "file" if url.has_host() => Err(Refusal::Host),
        "file" if url.query().or(url.fragment()).is_some() => Err(Refusal::QueryOrFragment),
        "file" => decoded_path(&url).ok_or(Refusal::NotAPath),
        _ => Err(Refusal::Scheme),
    }
}

fn url_of(module: &str) -> Result<Url, ParseError> {
    let mut url = Url::parse("file:///")?;
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.extend(module.split('/'));
    }
    Ok(url)
}

fn decoded_path(url: &Url) -> Option<String> {
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let decode = |segment| {
        let name = percent_decode_str(segment).decode_utf8().ok()?;
        (segment.split('%').skip(1).all(is_escape) && !name.is_empty() && !name.contains(['/', '\\'])).then_some(name)
    };
    let path = url.path_segments()?.map(decode).collect::<Option<Vec<_>>>()?.join("/");
    (path.len() <= MAX_PATH_BYTES).then_some(path)
}

pub(crate) fn has_module_extension(path: &str) -> bool {
    MODULE_EXTENSIONS.iter().any(|extension| path.ends_with(extension))
}
