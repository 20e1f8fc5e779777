//! Gives the listed findings their place in the user's own files. Nothing here changes a verdict.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use renox_artifact::internal::text::{Quoted, one_line, some_of};
use renox_artifact::internal::{CodeFiles, DraftSource, Facts, Findings, Ranged, lossy_text, paths, split_owner};
use renox_artifact::{Rule, Tree};

use crate::analysis::Meter;
use crate::formats::bundle_comments::BundleComments;
use crate::formats::markers;
use crate::formats::source_map::{SourceMap, Unusable};
use crate::limits::MAX_ALL_SOURCE_MAP_BYTES;

/// Gives the map of a name such as `pages/index.js.map`, for the artifact with a content hash.
pub type SourceMaps<'a> = &'a dyn Fn(&str, &str) -> Option<Vec<u8>>;

/// More than a byte of a module or its map takes to read.
const TICKS_PER_BYTE: u64 = 24;
const DEPENDENCIES: &str = "node_modules/";

pub(super) fn add(findings: &Findings, facts: &Facts<'_>, maps: SourceMaps<'_>, meter: &Meter<'_>) {
    let (Some(tree), Some(manifest)) = (facts.tree, &facts.manifest) else { return };
    let mut by_file: BTreeMap<String, Vec<Ranged<'_>>> = BTreeMap::new();
    for finding in findings.ranged() {
        by_file.entry(finding.subject.clone()).or_default().push(finding);
    }
    let (mut hash, mut bytes_left) = (None, MAX_ALL_SOURCE_MAP_BYTES);
    let mut unused: BTreeMap<Unusable, (Rule, Vec<String>)> = BTreeMap::new();
    for (path, in_file) in by_file {
        let Some(rule) = in_file.first().map(|finding| finding.rule) else { continue };
        if path.starts_with("templates/") {
            add_to_template(tree, &path, in_file, meter);
        } else if let Some(module) = path.strip_prefix("code/")
            && let Ok(files) = facts.code_files(manifest, tree)
        {
            let hash = hash.get_or_insert_with(|| tree.content_hash().map(|it| it.to_string()).unwrap_or_default());
            if let Err(why) = add_to_module(files, module, in_file, &|name| maps(name, hash), &mut bytes_left, meter) {
                unused.entry(why).or_insert((rule, Vec::new())).1.push(module.to_owned());
            }
        }
    }
    for (why, (rule, modules)) in unused {
        let why = match why {
            Unusable::Broken => "is broken",
            Unusable::Stale => "is stale, made by another build",
            Unusable::TooLarge => "is too large to read",
        };
        let modules = some_of(&Vec::from_iter(modules.iter().map(String::as_str)));
        findings.skip(rule, &one_line(&format!("no source is given for {modules}: the source map {why}")));
    }
}

/// A step that overran would make the host run every rule again, with less of the budget. So none is begun that could.
fn if_affordable<T>(meter: &Meter<'_>, path: &str, bytes: usize, work: impl FnOnce() -> T) -> Option<T> {
    meter.can_afford(bytes as u64 * TICKS_PER_BYTE).then(|| meter.run(("find the source", path), work).ok())?
}

fn add_to_template(tree: &Tree<'_>, path: &str, findings: Vec<Ranged<'_>>, meter: &Meter<'_>) {
    let Some(bytes) = tree.find(path).and_then(|file| tree.read(file)) else { return };
    let template = lossy_text(&bytes);
    for Ranged { range, recorded, .. } in findings {
        let origin = if_affordable(meter, path, template.len(), || markers::origin(&template, &range));
        let source = |(id, line)| DraftSource { path: inside(&format!("{id}.html")), line, column: None, text: None };
        recorded.source(origin.flatten().map(source));
    }
}

/// A map that the caller gives comes before the one in an eszip. Its size is taken from `bytes_left`.
fn add_to_module(
    files: CodeFiles<'_>,
    module: &str,
    findings: Vec<Ranged<'_>>,
    given_map: &dyn Fn(&str) -> Option<Vec<u8>>,
    bytes_left: &mut usize,
    meter: &Meter<'_>,
) -> Result<(), Unusable> {
    let Some(bytes) = files.read(module) else { return Ok(()) };
    let Ok(code) = str::from_utf8(&bytes) else { return Ok(()) };
    let json = given_map(&format!("{module}.map")).map(Cow::Owned);
    let json = json.or_else(|| files.archive?.source_map(module).map(Cow::Borrowed));
    let read_map = |json: Cow<'_, [u8]>| {
        let trace = || {
            let mut map = SourceMap::read(&json, code)?;
            Ok(findings.iter().map(|finding| map.source_of(&finding.range)).collect())
        };
        *bytes_left = bytes_left.checked_sub(json.len()).ok_or(Unusable::TooLarge)?;
        if_affordable(meter, module, code.len() + json.len(), trace).unwrap_or(Err(Unusable::TooLarge))
    };
    let mut sources: Result<Vec<Option<DraftSource>>, Unusable> = json.map_or(Ok(Vec::new()), read_map);

    let comments = BundleComments::of(code);
    for (index, Ranged { range: Range { start, .. }, recorded, .. }) in findings.into_iter().enumerate() {
        let source = sources.as_mut().ok().and_then(|sources| sources.get_mut(index)?.take());
        let commented = comments.file_at(start);
        let source = source.map(|it| DraftSource { path: project_path(&it.path, module, commented), ..it });
        let package = source.as_ref().map(|source| source.path.as_str()).or(commented).and_then(package_of);
        let note = package.map(|name| one_line(&format!(" (in the package {})", Quoted(name))));
        recorded.add_to_reason(&note.unwrap_or_default()).source(source);
    }
    sources.map(drop)
}

fn package_of(path: &str) -> Option<&str> {
    let (_, rest) = path.rsplit_once(DEPENDENCIES)?;
    let (end, _) = rest.match_indices('/').nth(usize::from(rest.starts_with('@')))?;
    rest.get(..end)
}

fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '~']) || path.split('/').next().is_some_and(|first| first.contains(':'))
}

fn is_inside(path: &str) -> bool {
    !is_absolute(path) && path.split('/').all(|name| name != "..")
}

/// The path if it stays inside the project, and otherwise only its file's name.
fn inside(path: &str) -> String {
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    if is_inside(path) { path } else { paths::file_name(path) }.to_owned()
}

/// A map's name for a source of `module`, as a path in the project. `commented` is the name in the bundle's comment.
///
/// The platform's maps name sources from the project, or from an installed module's own tree. Other builds name them
/// from the map or from the machine's root, and of such a path only the part that is known to be the project's is kept.
fn project_path(source: &str, module: &str, commented: Option<&str>) -> String {
    let source = source.replace('\\', "/");
    if let Some(dependency) = source.find(DEPENDENCIES).filter(|_| !is_inside(&source)) {
        return inside(source.get(dependency..).unwrap_or_default());
    }
    let (owner, in_own_tree) = split_owner(module);
    let ends_with = |tail: &&str| source.strip_suffix(*tail).is_some_and(|it| it.is_empty() || it.ends_with('/'));
    let extension = source.rsplit_once('.').map_or("", |(_, extension)| extension);
    let own_source = format!("{}.{extension}", in_own_tree.rsplit_once('.').map_or(in_own_tree, |(stem, _)| stem));
    let known_tail = commented.filter(|it| !is_absolute(it)).into_iter().chain([own_source.as_str()]).find(ends_with);
    let below = source.trim_start_matches("../");
    // As far up as the project is from a map in its `dist/`.
    let is_near = (source.len() - below.len()) / "../".len() <= module.split('/').count();
    let path = match known_tail {
        Some(tail) if !is_inside(&source) => tail.to_owned(),
        _ => inside(if is_near { below } else { &source }),
    };
    match owner.map(|owner| format!("modules/{owner}/")) {
        Some(tree) if !path.starts_with(&tree) && !path.contains(DEPENDENCIES) => tree + &path,
        _ => path,
    }
}
