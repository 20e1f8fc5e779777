//! Where code throws for want of a global, through the functions and the bundler's wrappers that it is sure to call.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use oxc_semantic::SymbolId;

use super::{Code, ModuleId};
use crate::formats::script::startup::{Action, Callee, FunctionStart, Startup, Step};
use crate::limits::MAX_FOLLOWED_DEPTH;

#[derive(Clone)]
pub(crate) struct Throw<'a> {
    pub module: ModuleId,
    pub range: Range<usize>,
    pub lack: Lack<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Lack<'a> {
    Global(&'a str),
    /// The bundler's stub for `require` is called, with this specifier if it is a literal.
    Require(Option<&'a str>),
}

pub(crate) struct Throws<'a> {
    code: &'a Code<'a>,
    /// The globals that some module may define. All modules share one global object, and any may have run before.
    shims: HashSet<&'a str>,
    /// What a call of each function is sure to throw first. `None` too while that is being worked out.
    of_functions: HashMap<(ModuleId, FunctionStart), Option<Throw<'a>>>,
}

impl<'a> Throws<'a> {
    pub(crate) fn new(code: &'a Code<'a>) -> Throws<'a> {
        let scripts = code.modules.iter().filter_map(|module| module.script());
        let shims = scripts.flat_map(|script| &script.startup.shims).map(String::as_str).collect();
        Throws { code, shims, of_functions: HashMap::default() }
    }

    /// One for each statement or call that is sure to throw as the module is evaluated, in their order.
    pub(crate) fn on_load(&mut self, module: ModuleId) -> Vec<Throw<'a>> {
        let steps = self.startup(module).into_iter().flat_map(|startup| &startup.top_level);
        steps.filter(|step| step.is_sure).filter_map(|step| self.of_step(module, step, 0)).collect()
    }

    /// The same for a function's own body, with those that only some of its calls reach.
    pub(crate) fn in_body(&mut self, module: ModuleId, function: FunctionStart) -> Vec<Throw<'a>> {
        let body = self.startup(module).and_then(|startup| startup.functions.get(&function));
        body.into_iter().flat_map(|body| &body.steps).filter_map(|step| self.of_step(module, step, 0)).collect()
    }

    fn startup(&self, module: ModuleId) -> Option<&'a Startup> {
        Some(&self.code.modules.get(module)?.script()?.startup)
    }

    fn of_step(&mut self, module: ModuleId, step: &'a Step, depth: usize) -> Option<Throw<'a>> {
        let throw = |lack| Throw { module, range: step.at.start as usize..step.at.end as usize, lack };
        let (callee, literal, is_awaited) = match &step.action {
            Action::Read(name) => return (!self.shims.contains(&**name)).then(|| throw(Lack::Global(name))),
            Action::Call { callee, literal, is_awaited } => (callee, literal.as_deref(), *is_awaited),
        };
        let (home, function) = match self.resolve(module, callee)? {
            (_, Callee::RequireStub) => {
                return (!self.shims.contains("require")).then(|| throw(Lack::Require(literal)));
            }
            (home, &Callee::Function(function)) => (home, function),
            (home, &Callee::Wrapped { maker, body }) if self.is_wrapper(home, maker) => (home, body),
            _ => return None,
        };
        let body = self.startup(home)?.functions.get(&function).filter(|body| is_awaited || !body.is_async)?;
        if let Some(known) = self.of_functions.get(&(home, function)) {
            return known.clone();
        }
        if depth == MAX_FOLLOWED_DEPTH {
            return None;
        }
        self.of_functions.insert((home, function), None);
        let first = body.steps.iter().filter(|step| step.is_sure).find_map(|step| self.of_step(home, step, depth + 1));
        self.of_functions.insert((home, function), first.clone());
        first
    }

    fn is_wrapper(&self, module: ModuleId, variable: SymbolId) -> bool {
        let value = self.startup(module).and_then(|startup| startup.bindings.get(&variable));
        matches!(value.and_then(|value| self.resolve(module, value)), Some((_, Callee::Wrapper)))
    }

    /// Follows variables and imports to what they hold, and gives the module that has it.
    fn resolve(&self, mut module: ModuleId, mut callee: &'a Callee) -> Option<(ModuleId, &'a Callee)> {
        for _ in 0..MAX_FOLLOWED_DEPTH {
            let variable = match callee {
                Callee::Variable(variable) => variable,
                Callee::Import(local) => {
                    let importer = self.code.modules.get(module)?;
                    let foreign = importer.script()?.record.imports.get(&**local)?;
                    let target = importer.targets.get(foreign.request)?.module()?;
                    let (home, local) = self.code.resolve(target, foreign.name.as_deref()?).ok()?;
                    module = home;
                    self.startup(home)?.exported.get(local?)?
                }
                _ => return Some((module, callee)),
            };
            callee = self.startup(module)?.bindings.get(variable)?;
        }
        None
    }
}
