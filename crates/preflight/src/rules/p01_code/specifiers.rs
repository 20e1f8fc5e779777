//! Each specifier names something that the worker loads, with the attribute that it needs.

use std::cell::LazyCell;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use renox_artifact::When;
use renox_artifact::internal::esm::is_reserved;
use renox_artifact::internal::text::{Grouped, Quoted, listed};
use renox_artifact::internal::{Id, Recorded, Severity, paths};

use super::Scene;
use crate::analysis::code::{Content, ContractFault, Module, Reach, Target};
use crate::formats::specifier::{Refusal, has_module_extension};
use crate::worker::{MODULE_EXTENSIONS, NODE_MODULES, PLATFORM_MODULE, PLATFORM_MODULE_LOCAL};

/// Node's modules that apps reach for and the worker lacks. Without `node:` they look like packages.
const OTHER_NODE_MODULES: [&str; 11] =
    ["child_process", "crypto", "fs", "fs/promises", "http", "https", "module", "net", "os", "process", "tls"];

/// An `import`, an `export … from` or a literal `import()`.
struct Import<'a> {
    importer: &'a Module,
    specifier: &'a str,
    range: Range<usize>,
    target: Target,
    is_dynamic: bool,
    /// The value of its `type`; `None` if that cannot be known.
    attribute: Option<Option<&'a str>>,
    has_other_attribute: bool,
}

/// Groups import errors, so that one missing file is one finding, however many modules import it.
#[derive(PartialEq, Eq, Hash)]
enum Culprit<'a> {
    Specifier(&'a str),
    /// A module, or a folder of them.
    Missing(&'a str),
    Attribute(&'a str),
    OtherAttribute(&'a str),
}

pub(super) fn check(scene: &Scene<'_>) {
    let modules = || scene.modules.iter().copied();
    let lost_folders = LazyCell::new(|| lost_folders(scene));
    let mut reported = HashSet::default();
    for import in modules().flat_map(|module| static_imports(scene, module)).chain(modules().flat_map(dynamic_imports))
    {
        let mut is_first = |id: Id, culprit| !scene.allows(import.id(id), import.importer) && reported.insert(culprit);
        if import.has_other_attribute && is_first(id!("import-attribute"), Culprit::OtherAttribute(import.specifier)) {
            import
                .report(scene, import.severity(), id!("import-attribute"), "has an attribute that the worker lacks")
                .help("the only import attribute is type: \"json\"");
        }
        match import.target {
            // Libraries keep the code for other runtimes behind an import() whose failure they catch.
            Target::Refused(_) if import.importer.reach == Reach::Optional => {}
            Target::Refused(refusal) if is_first(id!("import-refused"), Culprit::Specifier(import.specifier)) => {
                report_refused(scene, &import, refusal);
            }
            Target::PlatformModule if is_first(id!("module-name-unusable"), Culprit::Specifier(import.specifier)) => {
                check_platform_module(scene, &import);
            }
            Target::Module(id) => match scene.code.modules.get(id) {
                Some(target) if matches!(target.content, Content::Absent) => {
                    let folder = paths::ancestors(&target.path).find_map(|folder| lost_folders.get_key_value(folder));
                    if is_first(
                        id!("import-missing"),
                        Culprit::Missing(folder.map_or(&target.path, |(folder, _)| folder)),
                    ) {
                        report_missing(scene, &import, &target.path, folder.map(|(folder, count)| (*folder, *count)));
                    }
                }
                Some(target)
                    if has_module_extension(&target.path)
                        && !import.has_other_attribute
                        && import.attribute.is_some_and(|written| written != target.is_json().then_some("json"))
                        && is_first(id!("import-attribute"), Culprit::Attribute(&target.path)) =>
                {
                    report_attribute(scene, &import, target);
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn static_imports<'a>(scene: &Scene<'_>, importer: &'a Module) -> impl Iterator<Item = Import<'a>> + use<'a> {
    let script = importer.script();
    let has_stars = script.is_some_and(|script| !script.stars.is_empty());
    let are_stars_refused = has_stars && scene.sources.is_refused_for(&importer.path, ContractFault::StarUnresolved);
    let requests = script.into_iter().flat_map(|script| &script.record.requests).zip(&importer.targets);
    requests.filter(move |(request, _)| !(request.is_star && are_stars_refused)).map(move |(request, &target)| Import {
        importer,
        specifier: &request.specifier,
        range: request.offset..request.offset + request.specifier.len() + "\"\"".len(),
        target,
        is_dynamic: false,
        attribute: Some(request.type_attribute.as_deref()),
        has_other_attribute: request.has_other_attribute,
    })
}

fn dynamic_imports(importer: &Module) -> impl Iterator<Item = Import<'_>> {
    let imports = importer.script().into_iter().flat_map(|script| &script.dynamic_imports);
    imports.zip(&importer.dynamic_targets).filter(|(import, _)| !import.is_caught).map(move |(import, &target)| {
        Import {
            importer,
            specifier: &import.specifier.text,
            range: import.specifier.range.clone(),
            target,
            is_dynamic: true,
            attribute: (!import.has_options).then_some(None),
            has_other_attribute: false,
        }
    })
}

/// The folders that hold no module at all, each with how many are imported from it, if several are.
fn lost_folders<'a>(scene: &Scene<'a>) -> HashMap<&'a str, usize> {
    let present: HashSet<&str> = scene.sources.paths().flat_map(paths::ancestors).collect();
    let mut lost = HashMap::default();
    for module in scene.code.modules.iter().filter(|module| matches!(module.content, Content::Absent)) {
        if let Some(folder) = paths::ancestors(&module.path).find(|folder| !present.contains(folder)) {
            *lost.entry(folder).or_default() += 1;
        }
    }
    lost.retain(|_, count| *count > 1);
    lost
}

impl Import<'_> {
    /// `id` is that of the same fault in a static import.
    fn id(&self, id: Id) -> Id {
        if self.is_dynamic { id!("dynamic-import-fails") } else { id }
    }

    fn report<'s>(&self, scene: &Scene<'s>, severity: Severity, id: Id, problem: &str) -> Recorded<'s> {
        let reason = format_args!("the import of {} {problem}", Quoted(self.specifier));
        let finding = scene.record(severity, self.id(id), self.importer, Some(self.range.clone()), reason);
        if self.is_dynamic && severity == Severity::Violation { finding.when(When::Request) } else { finding }
    }

    /// For a fault that a library may have on purpose, in an `import()` that runs only in another runtime.
    fn severity(&self) -> Severity {
        if self.is_dynamic { Severity::Warning } else { Severity::Violation }
    }
}

fn report_refused(scene: &Scene<'_>, import: &Import<'_>, refusal: Refusal) {
    let specifier = import.specifier;
    let is_sdk = matches!(specifier.split('/').next(), Some("renox" | "@renox" | "@renoxium"));
    let refusal = if OTHER_NODE_MODULES.contains(&specifier) { Refusal::Node } else { refusal };
    let (problem, help) = match refusal {
        Refusal::Bare if is_sdk => {
            ("names the SDK, which the worker does not have", "bundle it, as renox build does".into())
        }
        Refusal::Bare if has_module_extension(specifier) && scene.sources.paths().any(|it| it.ends_with(specifier)) => {
            ("is read as the name of a package", "begin a path with ./ or ../".into())
        }
        Refusal::Bare => ("names a package, and the worker has none", "bundle the package into the code".into()),
        Refusal::Node if specifier.ends_with("crypto") => {
            ("names a module of Node that the worker lacks", "use the global crypto, which is Web Crypto".into())
        }
        Refusal::Node => {
            let names = listed(&mut NODE_MODULES.into_iter().filter(|name| !name.contains('/')), "and");
            ("names a module of Node that the worker lacks", format!("the worker has only {names}"))
        }
        Refusal::Platform => ("names no module of the platform", format!("the only one is {PLATFORM_MODULE}")),
        Refusal::Scheme | Refusal::Host => {
            ("names something outside the artifact", "bundle it into the code: the worker fetches no module".into())
        }
        Refusal::QueryOrFragment => {
            ("has a query or a fragment, which the worker refuses", "write the path alone".into())
        }
        Refusal::NotAPath => {
            ("cannot be the path of a module", "name a file, with its extension, and write % as %25".into())
        }
    };
    // Libraries keep the code for other runtimes behind an import() that never runs here.
    let severity = if import.importer.reach == Reach::Dynamic { Severity::Warning } else { import.severity() };
    import.report(scene, severity, id!("import-refused"), problem).help(&help);
}

fn report_missing(scene: &Scene<'_>, import: &Import<'_>, path: &str, folder: Option<(&str, usize)>) {
    let problem = match folder {
        Some((folder, count)) => format!(
            "names {}, but the code has no folder {}, from which {} modules are imported",
            Quoted(path),
            Quoted(folder),
            Grouped(count)
        ),
        None if has_module_extension(path) => format!("names {}, which is not in the code", Quoted(path)),
        None => {
            format!("names {}, which is no {} file", Quoted(path), listed(&mut MODULE_EXTENSIONS.into_iter(), "or"))
        }
    };
    import
        .report(scene, Severity::Violation, id!("import-missing"), &problem)
        .help_with(|| missing_help(scene, path))
        .suggest(path, scene.sources.paths())
        .help("build again, and deploy all that the bundler writes");
}

fn missing_help(scene: &Scene<'_>, path: &str) -> Option<String> {
    let lower = path.to_lowercase();
    if let Some(other) =
        scene.sources.paths().filter(|other| other.len() == path.len() && other.to_lowercase() == lower).min()
    {
        return Some(format!("the file is {}: letter case matters, on macOS and Windows too", Quoted(other)));
    }
    let existing = |stem: &str| {
        let mut candidates = MODULE_EXTENSIONS.into_iter().map(|extension| [stem, extension].concat());
        candidates.find(|candidate| scene.sources.files.has(candidate))
    };
    if let Some(file) = existing(path).or_else(|| existing(&format!("{path}/index"))) {
        return Some(format!("the worker adds no extension and looks for no index file; name {}", Quoted(&file)));
    }
    let (stem, extension) = paths::file_name(path).contains('.').then(|| path.rsplit_once('.'))??;
    let cause = match extension {
        "ts" | "tsx" | "mts" | "cts" => "the worker does not run TypeScript",
        "cjs" => "the worker does not run CommonJS",
        "js" | "mjs" | "json" => return existing(stem).map(|file| format!("the file is {}", Quoted(&file))),
        _ => "the worker loads nothing else",
    };
    Some(
        existing(stem).map_or_else(
            || format!("{cause}; bundle it into a module"),
            |file| format!("{cause}; name {}", Quoted(&file)),
        ),
    )
}

fn report_attribute(scene: &Scene<'_>, import: &Import<'_>, target: &Module) {
    let (problem, help) = match (target.is_json(), import.is_dynamic) {
        (true, false) => ("names JSON without the attribute for it", "add with { type: \"json\" }"),
        (true, true) => ("names JSON without the attribute for it", "pass { with: { type: \"json\" } } as well"),
        (false, _) => ("names JavaScript, but has a type attribute", "leave the attribute out"),
    };
    import.report(scene, import.severity(), id!("import-attribute"), problem).help(help);
}

/// The worker writes this module with a constant for each installed one.
fn check_platform_module(scene: &Scene<'_>, import: &Import<'_>) {
    let is_unusable = |name: &&str| is_reserved(name) || matches!(*name, PLATFORM_MODULE_LOCAL | "eval" | "arguments");
    if let Some(name) = scene.cx.facts.module_names().find(is_unusable) {
        let problem = format!("fails, since the worker cannot declare the module name {} in it", Quoted(name));
        import
            .report(scene, import.severity(), id!("module-name-unusable"), &problem)
            .help("install the module under another name");
    }
}
