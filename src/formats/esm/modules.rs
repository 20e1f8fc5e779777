//! Reads and scans each module once, and counts the work done.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use foldhash::HashMap;

use super::specifier::resolve;
use super::{Export, ModuleExports, ModuleFault, Referent, Request, scan};
use crate::base::Id;
use crate::base::limits::{EXPORT_STEPS_PER_NAME, MAX_EXPORT_STEPS, MAX_SCANNED_BYTES};
use crate::base::text::{Grouped, Quoted};
use crate::formats::eszip::Archive;

pub(super) type Read<'a> = &'a dyn Fn(&str) -> Option<Cow<'a, [u8]>>;

/// An index into [`Modules::loaded`].
pub(super) type ModuleId = usize;

const MISSING: Id = id!("module-missing");
const TOO_COSTLY: Id = id!("exports-too-costly");

pub(super) struct Module {
    pub id: ModuleId,
    /// After any redirects.
    pub path: String,
    pub found: ModuleExports,
    /// The targets of its `export *` statements, once they have been followed.
    stars: OnceCell<Result<Vec<ModuleId>, ModuleFault>>,
}

pub(super) struct Modules<'a> {
    read: Read<'a>,
    pub archive: Option<&'a Archive<'a>>,
    loaded: Vec<Rc<Module>>,
    by_path: HashMap<String, Result<Rc<Module>, ModuleFault>>,
    scanned_bytes: u64,
    steps: usize,
}

impl<'a> Modules<'a> {
    pub fn new(read: Read<'a>) -> Self {
        Self { read, archive: None, loaded: Vec::new(), by_path: HashMap::default(), scanned_bytes: 0, steps: 0 }
    }

    pub fn get(&self, id: ModuleId) -> Option<Rc<Module>> {
        self.loaded.get(id).cloned()
    }

    pub fn count(&self) -> usize {
        self.loaded.len()
    }

    /// Counts work done for `module`, and fails once there has been too much in all.
    pub fn spend(&mut self, steps: usize, module: &str) -> Result<(), ModuleFault> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps <= MAX_EXPORT_STEPS {
            return Ok(());
        }
        let reason = format!("listing the exports of all entries takes more than {} steps", Grouped(MAX_EXPORT_STEPS));
        let help = "export by name only what each entry needs, in place of export *";
        Err(ModuleFault::new(TOO_COSTLY, module, None, reason, Some(help)))
    }

    pub fn spend_on_name(&mut self, name: &str, module: &str) -> Result<(), ModuleFault> {
        self.spend(EXPORT_STEPS_PER_NAME + name.len(), module)
    }

    pub fn load(&mut self, path: &str) -> Result<Rc<Module>, ModuleFault> {
        if let Some(known) = self.by_path.get(path) {
            return known.clone();
        }
        let name = self.archive.and_then(|archive| archive.final_path(path)).unwrap_or(path.into());
        let module = self.read_and_scan(path, &name).map(|found| {
            let module = Rc::new(Module { id: self.count(), path: name.into_owned(), found, stars: OnceCell::new() });
            self.loaded.push(Rc::clone(&module));
            module
        });
        self.by_path.insert(path.to_owned(), module.clone());
        module
    }

    /// `name` is where the redirects of `path` end.
    fn read_and_scan(&mut self, path: &str, name: &str) -> Result<ModuleExports, ModuleFault> {
        self.spend_on_name(path, path)?;
        let fault = |id, offset, reason, help| ModuleFault::new(id, name, offset, reason, help);
        let bytes = (self.read)(path).ok_or_else(|| fault(MISSING, None, "the module is missing".into(), None))?;
        if is_json(path) {
            let default = Export { name: "default".into(), offset: 0, referent: Referent::Local(String::new()) };
            return Ok(ModuleExports { exports: vec![default], ..ModuleExports::default() });
        }
        self.scanned_bytes = self.scanned_bytes.saturating_add(bytes.len() as u64);
        if self.scanned_bytes > MAX_SCANNED_BYTES {
            let limit = Grouped(MAX_SCANNED_BYTES);
            let reason = format!("listing the exports of all entries reads more than {limit} bytes of code");
            return Err(fault(TOO_COSTLY, None, reason, None));
        }
        let source = str::from_utf8(&bytes).map_err(|error| {
            let reason = "the module is not UTF-8 text".into();
            fault(id!("module-not-utf8"), Some(error.valid_up_to()), reason, Some("save the file as UTF-8"))
        })?;
        let found =
            scan(source).map_err(|error| fault(id!("module-syntax"), Some(error.offset), error.reason, error.help))?;
        self.spend((found.exports.len() + found.imports.len() + found.requests.len()) * EXPORT_STEPS_PER_NAME, path)?;
        Ok(found)
    }

    /// The modules whose names `module` exports with `export *`.
    pub fn stars<'m>(&mut self, module: &'m Module) -> Result<&'m [ModuleId], ModuleFault> {
        let stars = module.stars.get_or_init(|| {
            let requests = module.found.requests.iter().filter(|request| request.is_star);
            requests.map(|request| self.star_target(&module.path, request)).collect()
        });
        stars.as_deref().map_err(ModuleFault::clone)
    }

    fn star_target(&mut self, importer: &str, request: &Request) -> Result<ModuleId, ModuleFault> {
        let unresolved = |problem: &str, help| {
            let reason = format!("export * from {} {problem}", Quoted(&request.specifier));
            ModuleFault::new(id!("export-star-unresolved"), importer, Some(request.offset), reason, Some(help))
        };
        let bundle = "bundle the module into the artifact and name it by a relative path, with its extension";
        self.spend_on_name(importer, importer)?;
        let path = resolve(importer, &request.specifier, self.archive.is_some())
            .map_err(|problem| unresolved(problem.reason(), bundle))?;
        let asks_for_json = request.type_attribute.as_deref() == Some("json");
        match self.load(&path) {
            Err(fault) if fault.id == MISSING => {
                Err(unresolved(&format!("names {}, which is not in the artifact's code", Quoted(&path)), bundle))
            }
            Ok(_) if is_json(&path) != asks_for_json => Err(unresolved(
                if asks_for_json {
                    "asks for JSON but names JavaScript"
                } else {
                    "names JSON as if it were JavaScript"
                },
                "a .json file, and no other, is imported with { type: \"json\" }; it exports only default",
            )),
            target => Ok(target?.id),
        }
    }
}

fn is_json(path: &str) -> bool {
    path.ends_with(".json")
}

/// For a module that may be absent or broken without being at fault: only a limit is still a fault.
pub(super) fn if_readable<T>(result: Result<T, ModuleFault>) -> Result<Option<T>, ModuleFault> {
    match result {
        Err(fault) if fault.id == TOO_COSTLY => Err(fault),
        result => Ok(result.ok()),
    }
}
