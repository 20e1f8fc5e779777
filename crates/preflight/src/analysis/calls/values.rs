//! Evaluates expressions in a frame, which is a function together with the arguments of one call.
//!
//! A value is tracked only if it can carry `ctx` or a function. All else is [`Value::Unknown`], so most calls of a
//! function have equal arguments, and share one frame.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::graph::{Exposure, Graph, Imported, NodeRef, Resolved, properties};
use super::members::{Carried, Members};
use super::platform::{Handle, Platform, Scope, ScopeKeys};
use crate::analysis::code::ModuleId;
use crate::formats::script::flow::{FunctionId, Node, NodeId, Slice, TOP_LEVEL, UNKNOWN};
use crate::limits::{MAX_FOLLOWED_ARGUMENTS, MAX_FOLLOWED_DEPTH, MAX_FRAMES_PER_FUNCTION};

/// A position in [`Evaluator::frames`]. The first are the modules' top levels, in their order.
pub(super) type FrameId = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Value<'a> {
    Unknown,
    /// `null`, `undefined`, or an argument that is left out.
    Nothing,
    Platform(Platform<'a>),
    Function(Closure),
    Object(FrameId, NodeId),
    /// A frame's arguments from a position on.
    Rest(FrameId, usize),
    Namespace(ModuleId),
}

/// A function, with the frame whose variables it captures.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Closure {
    pub defined_in: FrameId,
    pub function: FunctionId,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Arguments<'a> {
    pub values: Vec<Value<'a>>,
    /// False if further arguments may follow, as after a spread.
    pub is_whole: bool,
}

pub(super) struct Frame<'a> {
    pub module: ModuleId,
    pub closure: Closure,
    arguments: Arguments<'a>,
    /// Whether its code can see `ctx` or a part of it, as an argument or as a captured variable.
    pub sees_ctx: bool,
}

pub(super) struct Evaluator<'g, 'a> {
    pub graph: &'g mut Graph<'a>,
    pub frames: Vec<Frame<'a>>,
    /// The frames that see `ctx`, and whose steps have yet to be followed.
    pub unvisited: VecDeque<FrameId>,
    /// The members that have been read.
    pub read: Members<'a>,
    /// The members that the code is known to assign. Their values are unknown.
    pub replaced: &'g Members<'a>,
    by_call: HashMap<(Closure, Arguments<'a>), FrameId>,
    frame_counts: HashMap<(ModuleId, FunctionId), usize>,
    /// A budget of nodes, shared by all frames that take a function past [`MAX_FRAMES_PER_FUNCTION`].
    spare_nodes: usize,
    values: HashMap<(FrameId, NodeId), Value<'a>>,
    results: HashMap<FrameId, Value<'a>>,
    pub properties: HashMap<(FrameId, NodeId, &'a str), Option<Value<'a>>>,
    pub carried_by_objects: HashMap<(FrameId, NodeId), Carried>,
    depth: usize,
}

impl<'a> Value<'a> {
    /// What is still certain if the value may be either `self` or `other`. A `null` is ignored, since working code
    /// makes no call on it.
    fn or(self, other: Value<'a>) -> Value<'a> {
        match (self, other) {
            (Value::Nothing, only) | (only, Value::Nothing) => only,
            (Value::Platform(first), Value::Platform(second)) if first.path == second.path => {
                Value::Platform(Platform { handle: first.handle.or(second.handle), ..first })
            }
            _ if self == other => self,
            _ => Value::Unknown,
        }
    }
}

impl<'g, 'a> Evaluator<'g, 'a> {
    pub(super) fn new(graph: &'g mut Graph<'a>, modules: usize, replaced: &'g Members<'a>, spare_nodes: usize) -> Self {
        let top_level = |module| Frame {
            module,
            closure: Closure { defined_in: module, function: TOP_LEVEL },
            arguments: Arguments::default(),
            sees_ctx: false,
        };
        Evaluator {
            graph,
            frames: (0..modules).map(top_level).collect(),
            unvisited: VecDeque::new(),
            read: Members::default(),
            replaced,
            by_call: HashMap::default(),
            frame_counts: HashMap::default(),
            spare_nodes,
            values: HashMap::default(),
            results: HashMap::default(),
            properties: HashMap::default(),
            carried_by_objects: HashMap::default(),
            depth: 0,
        }
    }

    pub(super) fn at(&self, frame: FrameId, node: NodeId) -> NodeRef {
        self.frames
            .get(frame)
            .map_or(NodeRef { module: 0, node: UNKNOWN }, |frame| NodeRef { module: frame.module, node })
    }

    pub(super) fn sees_ctx(&self, frame: FrameId) -> bool {
        self.frames.get(frame).is_some_and(|frame| frame.sees_ctx)
    }

    /// Runs `evaluate` one level deeper. Past [`MAX_FOLLOWED_DEPTH`] it returns `None`, so the stack cannot overflow.
    pub(super) fn nested<T>(&mut self, evaluate: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth == MAX_FOLLOWED_DEPTH {
            return None;
        }
        self.depth += 1;
        let result = evaluate(self);
        self.depth -= 1;
        result
    }

    pub(super) fn value(&mut self, frame: FrameId, node: NodeId) -> Value<'a> {
        let frame = match self.graph.node(self.at(frame, node)) {
            Node::Unknown | Node::Text { .. } | Node::Integer { .. } | Node::Sum(_) | Node::Array(_) => {
                return Value::Unknown;
            }
            Node::Variable(variable) => self.enclosing(frame, variable.function),
            _ => frame,
        };
        if let Some(&value) = self.values.get(&(frame, node)) {
            return value;
        }
        // A placeholder ends the recursion if the expression refers to itself.
        self.values.insert((frame, node), Value::Unknown);
        let value = self.nested(|evaluator| evaluator.evaluate(frame, node)).unwrap_or(Value::Unknown);
        self.values.insert((frame, node), value);
        value
    }

    /// The frame of `function` that `frame` is inside, or else the top level.
    pub(super) fn enclosing(&self, mut frame: FrameId, function: FunctionId) -> FrameId {
        while let Some(Frame { closure, .. }) = self.frames.get(frame)
            && ![function, TOP_LEVEL].contains(&closure.function)
        {
            frame = closure.defined_in;
        }
        frame
    }

    fn evaluate(&mut self, frame: FrameId, node: NodeId) -> Option<Value<'a>> {
        let at = self.at(frame, node);
        let flow = self.graph.flow(at.module);
        Some(match flow.node(node) {
            Node::Nothing => Value::Nothing,
            Node::Variable(variable) => self.value(frame, variable.value),
            Node::Parameter(position) => {
                let Arguments { values, is_whole } = &self.frames.get(frame)?.arguments;
                values.get(position as usize).copied().or(is_whole.then_some(Value::Nothing))?
            }
            Node::Rest(position) => Value::Rest(frame, position as usize),
            Node::Import(_) | Node::DynamicImport(_) => {
                let imported = self.graph.import(at)?;
                self.imported(imported)
            }
            Node::Function(function) => Value::Function(Closure { defined_in: frame, function }),
            Node::Object(_) => Value::Object(frame, node),
            Node::Member { object, name, .. } => {
                let object = self.value(frame, object);
                self.member(object, flow.string(name))
            }
            Node::Choice { yes, no, .. } => self.value(frame, yes).or(self.value(frame, no)),
            Node::Fallback { first, second } => match self.value(frame, first) {
                Value::Nothing => self.value(frame, second),
                first => first,
            },
            Node::Call { callee, arguments, .. } => match self.value(frame, callee) {
                Value::Platform(method) if method.path.names() == ["db", "scoped"] => {
                    let keys = self.scope_keys(at, arguments).filter(|_| method.handle.scope == Scope::Unscoped);
                    Value::Platform(Platform::db(Handle { scope: Scope::Scoped(keys), ..method.handle }))
                }
                // A shortcut for most functions of a library: the result is unknown whatever the arguments are.
                Value::Function(closure) if self.returns(closure).contains(&UNKNOWN) => return None,
                // Stop well before the depth limit. Values are cached, so a callee or an argument that hit the limit
                // here would stay unknown when `trace` asks for it later.
                _ if self.depth > MAX_FOLLOWED_DEPTH / 2 => return None,
                _ => {
                    let (closure, arguments) = self.call(frame, node)?;
                    let callee = self.frame(closure, arguments)?;
                    self.result(callee)
                }
            },
            _ => return None,
        })
    }

    pub(super) fn imported(&mut self, imported: Imported<'a>) -> Value<'a> {
        match imported {
            Imported::Variable(at) => self.value(at.module, at.node),
            Imported::Namespace(module) => Value::Namespace(module),
            Imported::Services(_) => Value::Unknown,
        }
    }

    fn scope_keys(&mut self, call: NodeRef, arguments: Slice) -> Option<ScopeKeys> {
        let scope = call.with(*self.graph.flow(call.module).list(arguments).first()?);
        let Resolved::Expression(at, exposure) = self.graph.resolve(scope)? else { return None };
        let flow = self.graph.flow(at.module);
        let Node::Object(items) = flow.node(at.node) else { return None };
        let names: Vec<&str> = properties(flow, items).map(|(name, _)| name).collect();
        ScopeKeys::of(&names).filter(|_| exposure.is_intact(1) && names.len() == flow.list(items).len())
    }

    /// The function that a call runs, and its arguments. `None` unless that function is in the artifact's code.
    pub(super) fn call(&mut self, frame: FrameId, call: NodeId) -> Option<(Closure, Arguments<'a>)> {
        let flow = self.graph.flow(self.at(frame, call).module);
        let Node::Call { callee, arguments, .. } = flow.node(call) else { return None };
        let arguments = flow.list(arguments);
        match (self.value(frame, callee), flow.node(callee)) {
            (Value::Function(closure), _) => Some((closure, self.arguments(frame, arguments))),
            (Value::Platform(method), _) if method.path.names() == ["db", "transaction"] => {
                let Value::Function(closure) = self.value(frame, *arguments.first()?) else { return None };
                let handle = Value::Platform(Platform::db(Handle { is_transaction: true, ..method.handle }));
                Some((closure, Arguments { values: vec![handle], is_whole: true }))
            }
            (_, Node::Member { object, name, .. }) => {
                let Value::Function(closure) = self.value(frame, object) else { return None };
                match (flow.string(name), arguments) {
                    ("call", [_, arguments @ ..]) => Some((closure, self.arguments(frame, arguments))),
                    ("apply", &[_, list]) => Some((closure, self.spread(frame, list, 1))),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn arguments(&mut self, frame: FrameId, nodes: &[NodeId]) -> Arguments<'a> {
        let mut arguments = Arguments { values: Vec::new(), is_whole: true };
        for &node in nodes {
            if let Node::Spread(list) = self.graph.node(self.at(frame, node)) {
                let spread = self.spread(frame, list, 0);
                arguments.values.extend(spread.values);
                arguments.is_whole = spread.is_whole;
            } else {
                let value = self.value(frame, node);
                let matters = value == Value::Nothing || self.carried(value) > Carried::Data;
                arguments.values.push(if matters { value } else { Value::Unknown });
            }
            if !arguments.is_whole || arguments.values.len() > MAX_FOLLOWED_ARGUMENTS {
                arguments.values.truncate(MAX_FOLLOWED_ARGUMENTS);
                arguments.is_whole = false;
                break;
            }
        }
        arguments
    }

    /// What `...list` gives, if the list is a rest parameter that nothing has changed.
    fn spread(&mut self, frame: FrameId, list: NodeId, seen_uses: u8) -> Arguments<'a> {
        let is_intact = match self.graph.node(self.at(frame, list)) {
            Node::Variable(variable) => Exposure::of(variable).is_intact(seen_uses),
            _ => false,
        };
        let (Value::Rest(frame, start), true) = (self.value(frame, list), is_intact) else {
            return Arguments::default();
        };
        self.frames.get(frame).map_or_else(Arguments::default, |Frame { arguments, .. }| Arguments {
            values: arguments.values.get(start..).unwrap_or_default().to_vec(),
            is_whole: arguments.is_whole,
        })
    }

    /// Whether the function would see `ctx` or a part of it in this call.
    pub(super) fn can_see_ctx(&mut self, closure: Closure, arguments: &Arguments<'a>) -> bool {
        self.sees_ctx(closure.defined_in)
            || arguments.values.iter().any(|&value| self.carried(value) == Carried::Platform)
    }

    /// The frame of a call. `None` if the function has too many frames already, and the spare nodes are used up.
    pub(super) fn frame(&mut self, closure: Closure, arguments: Arguments<'a>) -> Option<FrameId> {
        let key = (closure, arguments);
        if let Some(&known) = self.by_call.get(&key) {
            return Some(known);
        }
        let module = self.frames.get(closure.defined_in)?.module;
        let count = self.frame_counts.entry((module, closure.function)).or_default();
        if *count >= MAX_FRAMES_PER_FUNCTION {
            let size = self.graph.flow(module).function(closure.function).size as usize;
            self.spare_nodes = self.spare_nodes.checked_sub(size + 1)?;
        }
        *count += 1;
        let sees_ctx = self.can_see_ctx(closure, &key.1);
        let id = self.frames.len();
        self.frames.push(Frame { module, closure, arguments: key.1.clone(), sees_ctx });
        self.by_call.insert(key, id);
        if sees_ctx {
            self.unvisited.push_back(id);
        }
        Some(id)
    }

    pub(super) fn returns(&self, closure: Closure) -> &'a [NodeId] {
        let flow = self.graph.flow(self.at(closure.defined_in, UNKNOWN).module);
        flow.list(flow.function(closure.function).returns)
    }

    fn result(&mut self, frame: FrameId) -> Value<'a> {
        if let Some(&known) = self.results.get(&frame) {
            return known;
        }
        self.results.insert(frame, Value::Unknown);
        let returns = self.frames.get(frame).map(|frame| self.returns(frame.closure)).unwrap_or_default();
        let result = returns.iter().map(|&node| self.value(frame, node)).reduce(Value::or).unwrap_or(Value::Unknown);
        self.results.insert(frame, result);
        result
    }
}
