//! What the code asks of the platform: each call that is made on a handler's `ctx`, or on something that comes from it.
//!
//! `trace` follows `ctx` from the handlers, and `values` says what an expression is on the way. `constants` then gives
//! the arguments of each call that was found. Where a value is not known, there is no call.

mod constants;
mod graph;
mod handlers;
mod members;
mod platform;
mod sql_call;
#[cfg(test)]
mod tests;
mod texts;
mod trace;
mod values;

use std::rc::Rc;

use foldhash::HashSet;
use renox_artifact::Manifest;

use self::constants::Constants;
pub(crate) use self::constants::{Constant, Parameters};
pub(crate) use self::graph::ModuleRange;
use self::graph::{Graph, NodeRef, Resolved};
pub(crate) use self::handlers::{Callers, HandlerKind};
use self::handlers::{Caveats, Handler, Way, ways_to_each};
pub(crate) use self::platform::{Handle, Scope};
pub(crate) use self::sql_call::SqlCall;
use self::sql_call::is_for_the_platform;
pub(crate) use self::texts::{Text, Texts};
use self::trace::Trace;
use super::Deployment;
use super::code::{Code, ModuleId, NoCode, Target};
use crate::formats::script::flow::{Flow, Node, NodeId, UNKNOWN};
use crate::worker::STATEMENT_METHODS;

#[derive(Default)]
pub(crate) struct Calls {
    pub statements: Vec<SqlCall>,
    pub fetches: Vec<Fetch>,
    pub uses: Vec<Use>,
    pub action_results: Vec<ActionResult>,
    pub listeners: Vec<Listener>,
    pub bodies: Vec<HandlerBody>,
    handlers: Vec<Rc<Handler>>,
    /// For each module, the handlers whose entries import it.
    importers: Vec<Vec<Way>>,
}

/// A call of the global `fetch` or of `ctx.fetch`.
pub(crate) struct Fetch {
    pub callers: Callers,
    pub url: Texts,
}

/// A call of the platform that is no statement and no `fetch`, or a read of a secret or a route parameter.
pub(crate) struct Use {
    /// The names that lead from `ctx`, as in `jobs.enqueue` or `secrets.KEY`. Every database handle is called `db`, and
    /// `renox:modules` is called `services`.
    pub path: Vec<String>,
    /// The range of the last name in the path, or else of the call.
    pub place: ModuleRange,
    pub callers: Callers,
    pub handle: Handle,
    /// The arguments, up to and including the first spread.
    pub arguments: Vec<Constant>,
    has_spread: bool,
    /// Whether the code tests that the last member of the path is there.
    pub is_probed: bool,
    /// Whether it tests the member before that, as `services.audit?.log()` tests `audit`.
    pub is_holder_probed: bool,
    /// Whether it comes from `renox:modules`, not from `ctx`.
    pub is_imported: bool,
}

impl Use {
    pub(crate) fn argument(&self, position: usize) -> &Constant {
        self.arguments.get(position).unwrap_or(if self.has_spread { &Constant::Unknown } else { &Constant::Nothing })
    }
}

/// A key of the `on` or the `hooks` that an entry exports.
pub(crate) struct Listener {
    pub name: String,
    pub place: ModuleRange,
    pub callers: Callers,
}

/// The function that is written for a handler, or a wrapper around it.
pub(crate) struct HandlerBody {
    pub module: ModuleId,
    /// Its offset in the module.
    pub start: u32,
    pub callers: Callers,
}

/// An object that an action returns.
pub(crate) struct ActionResult {
    pub status: Constant,
    pub fragments: Constant,
    /// All the actions that return it.
    pub callers: Callers,
}

impl<'a> Deployment<'a> {
    /// The code's calls of the platform, with the code that their ranges refer to.
    pub(crate) fn calls(&self) -> Result<(&Code<'a>, &Calls), &NoCode> {
        let code = self.code()?;
        let follow = || {
            self.shared
                .meter
                .run(("follow ctx", self.is_active), || Calls::of(self.manifest, code))
                .map_err(NoCode::Unchecked)
        };
        Ok((code, self.calls.get_or_init(follow).as_ref()?))
    }
}

impl Calls {
    fn of(manifest: &Manifest, code: &Code<'_>) -> Calls {
        let handlers = Handler::all(manifest, code);
        let imports = |module: ModuleId| {
            let targets =
                code.modules.get(module).into_iter().flat_map(|it| it.targets.iter().chain(&it.dynamic_targets));
            targets.filter_map(|target| Some((target.module()?, Caveats::default())))
        };
        let importers = ways_to_each(&handlers, code.modules.len(), |_, handler| vec![handler.entry], imports);
        let mut calls = Calls { handlers: handlers.clone(), importers, ..Calls::default() };

        let empty = Flow::default();
        let mut graph = Graph::new(code, &empty);
        let trace = Trace::of(&mut graph, code.modules.len(), &handlers);
        let mut constants = Constants::new(&mut graph);
        calls.add_traced(&mut constants, &trace);

        let traced: HashSet<NodeRef> = trace.sites.keys().map(|(at, _)| *at).collect();
        let owners = manifest.owners().map(|owner| owner.name).chain(["renox"]).collect();
        for (id, module) in code.modules.iter().enumerate() {
            let has_services = module.targets.iter().any(|target| matches!(target, Target::PlatformModule));
            let flow = constants.graph.flow(id);
            // Any call may be one of an imported service.
            let candidates = if has_services { &flow.calls().collect() } else { &flow.fetches_and_statements };
            for at in candidates.iter().map(|&node| NodeRef { module: id, node }) {
                if !traced.contains(&at) {
                    calls.add_untraced(&mut constants, at, has_services, &owners);
                }
            }
        }
        calls
    }

    /// The handlers whose entries import a module.
    pub(crate) fn importers(&self, module: ModuleId) -> Callers {
        self.importers_with(module, Caveats::default())
    }

    fn importers_with(&self, module: ModuleId, caveats: Caveats) -> Callers {
        Callers::new(&self.handlers, self.importers.get(module).into_iter().flatten().copied(), caveats)
    }

    /// Adds what following `ctx` has found.
    fn add_traced(&mut self, constants: &mut Constants<'_, '_>, trace: &Trace<'_>) {
        for (&(at, path), site) in &trace.sites {
            let callers = Callers::new(&self.handlers, site.ways.iter().copied(), site.caveats);
            self.add(constants, at, path.names(), site.handle, callers);
        }
        for (&at, returning) in &trace.results {
            let callers = Callers::of_handlers(&self.handlers, returning);
            let (status, fragments) = (constants.member(at, "status"), constants.member(at, "fragments"));
            self.action_results.push(ActionResult { status, fragments, callers });
        }
        for &(at, handler) in &trace.listeners {
            let flow = constants.graph.flow(at.module);
            if let Node::Property { name, .. } = flow.node(at.node) {
                let callers = Callers::of_handlers(&self.handlers, &[handler]);
                self.listeners.push(Listener { name: flow.string(name).to_owned(), place: place(flow, at), callers });
            }
        }
        for (&(module, start), ways) in &trace.bodies {
            let callers = Callers::new(&self.handlers, ways.iter().copied(), Caveats::default());
            self.bodies.push(HandlerBody { module, start, callers });
        }
    }

    /// Adds a call that can be recognised without following `ctx`: the global `fetch`, an imported service, or a
    /// statement whose text names an owner's table.
    fn add_untraced(
        &mut self,
        constants: &mut Constants<'_, '_>,
        at: NodeRef,
        has_services: bool,
        owners: &HashSet<&str>,
    ) {
        let flow = constants.graph.flow(at.module);
        let Node::Call { callee, is_caught, .. } = flow.node(at.node) else { return };
        if self.importers.get(at.module).is_none_or(Vec::is_empty) {
            return;
        }
        let callers = |calls: &Calls| calls.importers_with(at.module, Caveats { is_caught, is_conditional: false });
        if has_services && let Some(Resolved::Service(names)) = constants.graph.resolve(at.with(callee)) {
            return self.add(constants, at, &[&["services"], &*names].concat(), Handle::default(), callers(self));
        }
        match flow.definition(callee) {
            Node::Fetch => self.add(constants, at, &["fetch"], Handle::default(), callers(self)),
            Node::Member { name, .. } if STATEMENT_METHODS.contains(&flow.string(name)) => {
                let texts = constants.texts(at.with(arguments(flow, at.node).first().copied().unwrap_or(UNKNOWN)));
                if texts.iter().any(|text| is_for_the_platform(&text.value, owners)) {
                    let (place, callers) = (place(flow, at), callers(self));
                    self.statements.push(SqlCall { place, callers, handle: None, texts, parameters: Vec::new() });
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, constants: &mut Constants<'_, '_>, at: NodeRef, path: &[&str], handle: Handle, callers: Callers) {
        let flow = constants.graph.flow(at.module);
        let arguments = arguments(flow, at.node);
        let first = at.with(arguments.first().copied().unwrap_or(UNKNOWN));
        match path {
            ["db", method] if STATEMENT_METHODS.contains(method) => {
                let parameters = match arguments.get(1) {
                    Some(&second) => constants.parameters(at.with(second)),
                    None => vec![(Parameters::Count(0), Default::default())],
                };
                let (place, texts) = (place(flow, at), constants.texts(first));
                self.statements.push(SqlCall { place, callers, handle: Some(handle), texts, parameters });
            }
            ["fetch"] => self.fetches.push(Fetch { callers, url: constants.url(first) }),
            _ => {
                let member = if let Node::Call { callee, .. } = flow.node(at.node) { callee } else { at.node };
                // A method that is passed around on its own may have been tested anywhere.
                let (is_probed, is_holder_probed) = match flow.definition(member) {
                    Node::Member { object, is_probed, .. } => {
                        (is_probed, matches!(flow.definition(object), Node::Member { is_probed: true, .. }))
                    }
                    _ => (true, true),
                };
                let is_named = matches!(flow.node(member), Node::Member { .. });
                self.uses.push(Use {
                    path: path.iter().map(|&name| name.to_owned()).collect(),
                    place: place(flow, if is_named { at.with(member) } else { at }),
                    callers,
                    handle,
                    arguments: arguments.iter().map(|&argument| constants.constant(at.with(argument))).collect(),
                    has_spread: arguments.last().is_some_and(|&last| matches!(flow.node(last), Node::Spread(_))),
                    is_probed,
                    is_holder_probed,
                    is_imported: matches!(constants.graph.resolve(at.with(member)), Some(Resolved::Service(_))),
                });
            }
        }
    }
}

/// The arguments of a call, up to and including its first spread.
fn arguments(flow: &Flow, call: NodeId) -> &[NodeId] {
    let Node::Call { arguments, .. } = flow.node(call) else { return &[] };
    flow.list(arguments).split_inclusive(|&it| matches!(flow.node(it), Node::Spread(_))).next().unwrap_or_default()
}

/// The range of a call, or of the name of a member or a property.
fn place(flow: &Flow, at: NodeRef) -> ModuleRange {
    let range = match flow.node(at.node) {
        Node::Call { at, .. } => at.start as usize..at.end as usize,
        Node::Member { name, at, .. } | Node::Property { name, at, .. } => {
            at as usize..at as usize + flow.string(name).len()
        }
        _ => 0..0,
    };
    ModuleRange { module: at.module, range }
}
