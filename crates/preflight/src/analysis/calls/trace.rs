//! Follows `ctx` from the handlers, through every function that gets to see it or a part of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::graph::{Exposure, Graph, NodeRef};
use super::handlers::{Caveats, Handler, HandlerKind, Way, ways_to_each};
use super::members::Members;
use super::platform::{Handle, Path, Platform};
use super::values::{Arguments, Closure, Evaluator, Frame, FrameId, Value};
use crate::analysis::code::ModuleId;
use crate::formats::script::flow::{Node, NodeId};
use crate::limits::{SPARE_FRAME_NODES, SPARE_FRAME_NODES_PER_HANDLER};
use crate::worker::REALTIME_METHODS;

/// A call of the platform, or a read of its data. It merges all the frames in which that code runs.
pub(super) struct Site {
    pub handle: Handle,
    pub ways: Vec<Way>,
    /// The caveats inside the function that holds the call.
    pub caveats: Caveats,
}

pub(super) struct Trace<'a> {
    pub sites: BTreeMap<(NodeRef, Path<'a>), Site>,
    /// The objects that actions return, each with the positions of the handlers that do.
    pub results: BTreeMap<NodeRef, Vec<usize>>,
    /// The properties of `hooks` and `on`, each with the position of its handler.
    pub listeners: Vec<(NodeRef, usize)>,
    /// The handlers' own functions, each by its module and its offset there.
    pub bodies: BTreeMap<(ModuleId, u32), Vec<Way>>,
}

struct Tracer<'g, 'a> {
    evaluator: Evaluator<'g, 'a>,
    /// The frames that each frame calls.
    callees: HashMap<FrameId, Vec<(FrameId, Caveats)>>,
    uses: Vec<(FrameId, NodeId, Platform<'a>, Caveats)>,
    written: Members<'a>,
    /// The functions that are defined in frames which see `ctx`. Some are called from code that is not followed.
    closures: Vec<Closure>,
    called: HashSet<Closure>,
    /// The closures that are written as the argument of a call. That call is assumed to run them.
    callbacks: HashSet<Closure>,
    /// The frames of the handlers: the functions that the worker calls, and those that a wrapper passes `ctx` on to.
    bodies: HashSet<FrameId>,
}

impl<'a> Trace<'a> {
    pub(super) fn of(graph: &mut Graph<'a>, modules: usize, handlers: &'a [Rc<Handler>]) -> Trace<'a> {
        // An assignment such as `ctx.db = …` is found only by following the code, perhaps after the member has been
        // read. So if a member was both read and assigned, follow the code again and treat that member as unknown.
        let (trace, replaced) = follow(graph, modules, handlers, &Members::default());
        if replaced.is_empty() { trace } else { follow(graph, modules, handlers, &replaced).0 }
    }
}

/// Follows `ctx` once, with the `replaced` members unknown. Also returns the members that were both read and assigned.
fn follow<'a>(
    graph: &mut Graph<'a>,
    modules: usize,
    handlers: &'a [Rc<Handler>],
    replaced: &Members<'a>,
) -> (Trace<'a>, Members<'a>) {
    let functions: usize = handlers.iter().map(|handler| handler.actions.len().max(1)).sum();
    let spare_nodes = SPARE_FRAME_NODES + SPARE_FRAME_NODES_PER_HANDLER * functions;
    let mut tracer = Tracer::new(Evaluator::new(graph, modules, replaced, spare_nodes));
    let roots: Vec<Vec<FrameId>> = handlers.iter().map(|handler| tracer.roots(handler)).collect();
    tracer.bodies.extend(roots.iter().flatten());
    tracer.visit_all();

    let (mut results, mut listeners) = (BTreeMap::<NodeRef, Vec<usize>>::new(), Vec::new());
    for (position, (handler, roots)) in handlers.iter().zip(&roots).enumerate() {
        listeners.extend(tracer.listeners(handler).into_iter().map(|(at, _)| (at, position)));
        if handler.kind == HandlerKind::Action {
            for object in tracer.returned_objects(roots) {
                results.entry(object).or_default().push(position);
            }
        }
    }
    let ways = ways_to_each(
        handlers,
        tracer.evaluator.frames.len(),
        |position, _| roots.get(position).cloned().unwrap_or_default(),
        |frame| tracer.callees.get(&frame).into_iter().flatten().copied(),
    );
    let mut sites = BTreeMap::new();
    for &(frame, node, Platform { path, handle }, caveats) in &tracer.uses {
        let Some(ways) = ways.get(frame).filter(|ways| !ways.is_empty()) else { continue };
        let site = sites.entry((tracer.evaluator.at(frame, node), path));
        let site = site.or_insert(Site { handle, ways: Vec::new(), caveats });
        site.handle = site.handle.or(handle);
        site.ways.extend(ways);
    }
    let mut bodies = BTreeMap::<_, Vec<Way>>::new();
    for (frame, ways) in tracer.bodies.iter().filter_map(|&id| tracer.evaluator.frames.get(id).zip(ways.get(id))) {
        let start = tracer.evaluator.graph.flow(frame.module).function(frame.closure.function).start;
        bodies.entry((frame.module, start)).or_default().extend(ways);
    }
    let read_and_written = tracer.written.intersection(&tracer.evaluator.read).copied().collect();
    (Trace { sites, results, listeners, bodies }, read_and_written)
}

impl<'g, 'a> Tracer<'g, 'a> {
    fn new(evaluator: Evaluator<'g, 'a>) -> Self {
        Tracer {
            evaluator,
            callees: HashMap::default(),
            uses: Vec::new(),
            written: Members::default(),
            closures: Vec::new(),
            called: HashSet::default(),
            callbacks: HashSet::default(),
            bodies: HashSet::default(),
        }
    }

    fn export(&mut self, handler: &Handler) -> Value<'a> {
        let export = self.evaluator.graph.export(handler.entry, &handler.export);
        export.map_or(Value::Unknown, |export| self.evaluator.imported(export))
    }

    /// The properties that an export of `hooks` or `on` is written with, and their names.
    fn listeners(&mut self, handler: &Handler) -> Vec<(NodeRef, &'a str)> {
        if !matches!(handler.kind, HandlerKind::Hook | HandlerKind::Event) {
            return Vec::new();
        }
        let Value::Object(frame, node) = self.export(handler) else { return Vec::new() };
        let at = self.evaluator.at(frame, node);
        let flow = self.evaluator.graph.flow(at.module);
        let Node::Object(items) = flow.node(node) else { return Vec::new() };
        let named = |&item: &NodeId| match flow.node(item) {
            Node::Property { name, .. } => Some((at.with(item), flow.string(name))),
            _ => None,
        };
        flow.list(items).iter().filter_map(named).collect()
    }

    /// The frames in which the worker's calls of a handler begin.
    fn roots(&mut self, handler: &'a Handler) -> Vec<FrameId> {
        let names: Vec<&str> = match handler.kind {
            HandlerKind::Action => handler.actions.iter().map(String::as_str).collect(),
            HandlerKind::Realtime => REALTIME_METHODS.to_vec(),
            HandlerKind::Tool => vec!["run"],
            _ => self.listeners(handler).into_iter().map(|(_, name)| name).collect(),
        };
        let (export, evaluator) = (self.export(handler), &mut self.evaluator);
        let mut functions: Vec<Value<'a>> = names.into_iter().map(|name| evaluator.member(export, name)).collect();
        match handler.kind {
            HandlerKind::Request | HandlerKind::Job | HandlerKind::Service => functions.push(export),
            HandlerKind::Hook => functions.iter_mut().for_each(|hook| *hook = evaluator.member(*hook, "handle")),
            _ => {}
        }
        let root = |function| {
            let Value::Function(closure) = function else { return None };
            evaluator.frame(closure, Arguments { values: vec![Value::Platform(Platform::default())], is_whole: false })
        };
        functions.into_iter().filter_map(root).collect()
    }

    fn visit_all(&mut self) {
        loop {
            while let Some(frame) = self.evaluator.unvisited.pop_front() {
                self.visit(frame);
            }
            // A function that no known call runs may still use the `ctx` around it, as in `rows.map((row) => …)`.
            let Some(closure) = self.closures.pop() else { return };
            if !self.called.contains(&closure) {
                let caveats = Caveats { is_caught: false, is_conditional: !self.callbacks.contains(&closure) };
                self.enter(closure.defined_in, closure, Arguments::default(), caveats);
            }
        }
    }

    fn visit(&mut self, frame: FrameId) {
        let Some(&Frame { module, closure, .. }) = self.evaluator.frames.get(frame) else { return };
        let flow = self.evaluator.graph.flow(module);
        let function = flow.function(closure.function);
        let caveats = Caveats { is_caught: false, is_conditional: function.has_switch };
        for &step in flow.list(function.steps) {
            match flow.node(step) {
                Node::Call { callee, arguments, is_caught, .. } => {
                    let caveats = Caveats { is_caught, ..caveats };
                    if let Value::Platform(method) = self.evaluator.value(frame, callee)
                        && !method.path.is_data()
                    {
                        self.uses.push((frame, step, method, caveats));
                    }
                    if let Some((closure, arguments)) = self.evaluator.call(frame, step)
                        && self.evaluator.can_see_ctx(closure, &arguments)
                    {
                        let is_wrapped_handler = self.bodies.contains(&frame)
                            && matches!(flow.definition(callee), Node::Parameter(_))
                            && arguments.values.first() == Some(&Value::Platform(Platform::default()));
                        let entered = self.enter(frame, closure, arguments, caveats);
                        self.bodies.extend(entered.filter(|_| is_wrapped_handler));
                    }
                    for &argument in flow.list(arguments).iter().filter(|_| !function.has_switch) {
                        if let Node::Function(function) = flow.node(argument) {
                            self.callbacks.insert(Closure { defined_in: frame, function });
                        }
                    }
                }
                Node::Member { .. } => match self.evaluator.value(frame, step) {
                    Value::Platform(data) if data.path.is_data() => self.uses.push((frame, step, data, caveats)),
                    _ => {}
                },
                Node::Write { object, name } => {
                    let object = self.evaluator.value(frame, object);
                    let name = name.map(|name| flow.string(name));
                    self.written.extend(self.evaluator.holder(object).map(|holder| (holder, name)));
                }
                Node::Function(function) => self.closures.push(Closure { defined_in: frame, function }),
                _ => {}
            }
        }
    }

    fn enter(
        &mut self,
        caller: FrameId,
        closure: Closure,
        arguments: Arguments<'a>,
        caveats: Caveats,
    ) -> Option<FrameId> {
        let callee = self.evaluator.frame(closure, arguments)?;
        self.called.insert(closure);
        self.callees.entry(caller).or_default().push((callee, caveats));
        Some(callee)
    }

    /// The object literals that these frames return, by themselves or from a function that they call.
    fn returned_objects(&mut self, frames: &[FrameId]) -> Vec<NodeRef> {
        let returns = |evaluator: &Evaluator<'_, 'a>, frame: FrameId| {
            let nodes = evaluator.frames.get(frame).map(|it| evaluator.returns(it.closure)).unwrap_or_default();
            nodes.iter().map(move |&node| (frame, node))
        };
        let evaluator = &mut self.evaluator;
        let mut pending: Vec<_> = frames.iter().flat_map(|&frame| returns(evaluator, frame)).collect();
        let (mut objects, mut seen) = (Vec::new(), HashSet::default());
        while let Some((frame, node)) = pending.pop() {
            if !seen.insert((frame, node)) {
                continue;
            }
            let at = evaluator.at(frame, node);
            match evaluator.graph.node(at) {
                Node::Object(_) => objects.push(at),
                Node::Variable(variable) if Exposure::of(variable).is_intact(1) => {
                    pending.push((evaluator.enclosing(frame, variable.function), variable.value));
                }
                Node::Choice { yes: first, no: second, .. } | Node::Fallback { first, second } => {
                    pending.extend([(frame, first), (frame, second)]);
                }
                Node::Call { .. } => {
                    let callee = evaluator.call(frame, node).and_then(|(it, arguments)| evaluator.frame(it, arguments));
                    pending.extend(callee.into_iter().flat_map(|callee| returns(evaluator, callee)));
                }
                _ => {}
            }
        }
        objects
    }
}
