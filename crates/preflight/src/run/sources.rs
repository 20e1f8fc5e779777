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

/// Looks up a source map. It takes the map's name, such as `pages/index.js.map`, and the artifact's content hash.
pub type SourceMaps<'a> = &'a dyn Fn(&str, &str) -> Option<Vec<u8>>;

/// An upper bound on the ticks that reading one byte of a module or of its map takes.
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

/// Runs `work` only if the meter can surely pay for it. A step that overruns ends in a trap, after which the host runs
/// every rule again with less of the budget.
fn if_affordable<T>(meter: &Meter<'_>, path: &str, bytes: usize, work: impl FnOnce() -> T) -> Option<T> {
    meter.can_afford(bytes as u64 * TICKS_PER_BYTE).then(|| meter.run(("find the source", path), work).ok())?
}

fn add_to_template(tree: &Tree<'_>, path: &str, findings: Vec<Ranged<'_>>, meter: &Meter<'_>) {
    let Some(bytes) = tree.find(path).and_then(|file| tree.read(file)) else { return };
    let template = lossy_text(&bytes);
    for Ranged { range, recorded, .. } in findings {
        let marked = if_affordable(meter, path, template.len(), || markers::source_of(&template, &range));
        let source =
            |(id, line)| DraftSource { path: path_or_file_name(&format!("{id}.html")), line, column: None, text: None };
        recorded.source(marked.flatten().map(source));
    }
}

/// A map that the caller gives wins over the one in an eszip. The map's size is deducted from `bytes_left`.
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
fn path_or_file_name(path: &str) -> String {
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    let kept = if is_inside(path) { path } else { paths::file_name(path) };
    kept.to_owned()
}

/// Turns a source's name in the map of `module` into a path in the project. `commented` is the name that the bundle's
/// comment gives the same code.
///
/// In the platform's maps, a name is relative to the project or to an installed module's own tree. In other builds it
/// is relative to the map, or absolute. Then only the part that is known to be inside the project is kept.
fn project_path(source: &str, module: &str, commented: Option<&str>) -> String {
    let source = source.replace('\\', "/");
    if let Some(dependency) = source.find(DEPENDENCIES).filter(|_| !is_inside(&source)) {
        return path_or_file_name(source.get(dependency..).unwrap_or_default());
    }
    let (owner, in_own_tree) = split_owner(module);
    let ends_with = |tail: &&str| source.strip_suffix(*tail).is_some_and(|it| it.is_empty() || it.ends_with('/'));
    let extension = source.rsplit_once('.').map_or("", |(_, extension)| extension);
    let own_source = format!("{}.{extension}", in_own_tree.rsplit_once('.').map_or(in_own_tree, |(stem, _)| stem));
    let known_tail = commented.filter(|it| !is_absolute(it)).into_iter().chain([own_source.as_str()]).find(ends_with);
    let below = source.trim_start_matches("../");
    // A map in `dist/` needs one `../` for each segment of its module's path to reach the project. With more, the
    // source is outside the project.
    let is_near = (source.len() - below.len()) / "../".len() <= module.split('/').count();
    let path = match known_tail {
        Some(tail) if !is_inside(&source) => tail.to_owned(),
        _ => path_or_file_name(if is_near { below } else { &source }),
    };
    match owner.map(|owner| format!("modules/{owner}/")) {
        Some(tree) if !path.starts_with(&tree) && !path.contains(DEPENDENCIES) => tree + &path,
        _ => path,
    }
}
