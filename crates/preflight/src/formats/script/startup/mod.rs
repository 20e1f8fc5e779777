//! What a module does as it is evaluated, and each of its functions as it is called, as far as that can throw for want
//! of a global. It depends on the module's bytes alone.

mod bindings;
mod shims;
mod walk;

use std::ops::Range;

use foldhash::HashMap;
use oxc_semantic::SymbolId;
use oxc_span::Span;

use crate::worker::COMMONJS_NAMES;

/// A function, by the offset at which it starts.
pub(crate) type FunctionStart = u32;

#[derive(Default)]
pub(crate) struct Startup {
    pub top_level: Vec<Step>,
    /// Only those that have steps.
    pub functions: HashMap<FunctionStart, Body>,
    /// The variables that are never assigned again, and hold something that a call can be followed into.
    pub bindings: HashMap<SymbolId, Callee>,
    /// Those of them that are exported, by local name.
    pub exported: HashMap<String, SymbolId>,
    /// The missing globals that the module may define.
    pub shims: Vec<String>,
    /// The first `await fetch(…)` that the top level is sure to reach.
    pub awaited_fetch: Option<Range<usize>>,
}

impl Startup {
    /// Whether the top level is sure to read a name that only CommonJS defines.
    pub(crate) fn is_commonjs(&self) -> bool {
        let is_commonjs = |name: &str| COMMONJS_NAMES.contains(&name) && self.shims.iter().all(|shim| shim != name);
        self.top_level
            .iter()
            .any(|step| step.is_sure && matches!(&step.action, Action::Read(name) if is_commonjs(name)))
    }
}

pub(crate) struct Body {
    pub steps: Vec<Step>,
    /// If so, what it throws reaches only a caller who awaits it.
    pub is_async: bool,
}

/// Something that code does outside any `try`, and behind no test of where it runs.
pub(crate) struct Step {
    pub action: Action,
    pub at: Span,
    /// Whether no condition at all stands before it.
    pub is_sure: bool,
}

pub(crate) enum Action {
    /// Reads a global that the worker lacks.
    Read(Box<str>),
    /// `literal` is its one argument, if that is a string.
    Call { callee: Callee, literal: Option<Box<str>>, is_awaited: bool },
}

#[derive(Clone)]
pub(crate) enum Callee {
    Function(FunctionStart),
    Variable(SymbolId),
    /// By its local name.
    Import(Box<str>),
    /// What a bundler leaves for a `require` that it could not resolve. It throws.
    RequireStub,
    /// A bundler's `__commonJS` or `__esm`, which makes a function that runs a module's code when it is first called.
    Wrapper,
    /// What `maker` returns for the function `body`. It runs that if the maker is a [`Callee::Wrapper`].
    Wrapped {
        maker: SymbolId,
        body: FunctionStart,
    },
}
