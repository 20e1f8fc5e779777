//! What a specifier means to the worker, whose root `file:///` is `code/`.

use renox_artifact::internal::esm::resolve_in_root;

use crate::worker::{MODULE_EXTENSIONS, NODE_MODULES, PLATFORM_MODULE};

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
    } else if NODE_MODULES.contains(&specifier.strip_prefix("node:").unwrap_or(specifier)) {
        return Meaning::NodeModule;
    }
    path_of(importer, specifier).map_or_else(Meaning::Refused, Meaning::Path)
}

fn path_of(importer: &str, specifier: &str) -> Result<String, Refusal> {
    let url = match specifier.split_once(':') {
        _ if ["./", "../", "/"].iter().any(|start| specifier.starts_with(start)) => specifier,
        // The URL standard reads the host "localhost" as none.
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("file") => ["//localhost", "//"]
            .iter()
            .find_map(|host| rest.strip_prefix(host).filter(|it| it.starts_with('/')))
            .unwrap_or(rest),
        Some(("node", _)) => return Err(Refusal::Node),
        Some(("renox", _)) => return Err(Refusal::Platform),
        Some(_) => return Err(Refusal::Scheme),
        None => return Err(Refusal::Bare),
    };
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if url.starts_with("//") {
        Err(Refusal::Host)
    } else if url.contains(['?', '#']) {
        Err(Refusal::QueryOrFragment)
    } else if !url.split('%').skip(1).all(is_escape) {
        Err(Refusal::NotAPath)
    } else {
        resolve_in_root(importer, url).ok_or(Refusal::NotAPath)
    }
}

pub(crate) fn has_module_extension(path: &str) -> bool {
    MODULE_EXTENSIONS.iter().any(|extension| path.ends_with(extension))
}
