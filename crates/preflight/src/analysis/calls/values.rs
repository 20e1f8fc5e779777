//! What an expression is in one frame: a function together with what it was given.
//!
//! A value is known only as far as it can carry `ctx` or a handler. All else is [`Value::Unknown`], so most calls of a
//! function give it the same, and share a frame.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::graph::{At, Graph, Imported, Origin, properties};
use super::members::{Cargo, Members};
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

/// A function, with the frame that made it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Closure {
    pub maker: FrameId,
    pub function: FunctionId,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Arguments<'a> {
    pub values: Vec<Value<'a>>,
    /// Whether no others follow.
    pub is_whole: bool,
}

pub(super) struct Frame<'a> {
    pub module: ModuleId,
    pub closure: Closure,
    arguments: Arguments<'a>,
    /// Whether its code can see a value of the platform.
    pub is_live: bool,
}

pub(super) struct Evaluator<'g, 'a> {
    pub graph: &'g mut Graph<'a>,
    pub frames: Vec<Frame<'a>>,
    /// The live frames whose steps have yet to be followed.
    pub unvisited: VecDeque<FrameId>,
    /// The members that some value rests on.
    pub read: Members<'a>,
    /// Those that the code is known to replace.
    pub replaced: &'g Members<'a>,
    by_call: HashMap<(Closure, Arguments<'a>), FrameId>,
    frame_counts: HashMap<(ModuleId, FunctionId), usize>,
    /// The nodes that frames past [`MAX_FRAMES_PER_FUNCTION`] may still have, all together.
    spare_nodes: usize,
    values: HashMap<(FrameId, NodeId), Value<'a>>,
    results: HashMap<FrameId, Value<'a>>,
    pub properties: HashMap<(FrameId, NodeId, &'a str), Option<Value<'a>>>,
    pub cargoes: HashMap<(FrameId, NodeId), Cargo>,
    depth: usize,
}

impl<'a> Value<'a> {
    /// What is certain of a value that is one of the two. Code that goes on with `null` makes no call on it.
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
            closure: Closure { maker: module, function: TOP_LEVEL },
            arguments: Arguments::default(),
            is_live: false,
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
            cargoes: HashMap::default(),
            depth: 0,
        }
    }

    pub(super) fn at(&self, frame: FrameId, node: NodeId) -> At {
        self.frames.get(frame).map_or(At { module: 0, node: UNKNOWN }, |frame| At { module: frame.module, node })
    }

    pub(super) fn is_live(&self, frame: FrameId) -> bool {
        self.frames.get(frame).is_some_and(|frame| frame.is_live)
    }

    /// Keeps the stack short: what lies too deep is not known.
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
        // What is defined through itself is not known.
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
            frame = closure.maker;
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
            Node::Function(function) => Value::Function(Closure { maker: frame, function }),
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
                // Most functions of a library end here, without a look at what they are given.
                Value::Function(closure) if self.returns(closure).contains(&UNKNOWN) => return None,
                // The callee and the arguments of a call must stay clear of the limit: `trace` asks for them too.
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

    fn scope_keys(&mut self, call: At, arguments: Slice) -> Option<ScopeKeys> {
        let scope = call.with(*self.graph.flow(call.module).list(arguments).first()?);
        let Origin::Expression(at, exposure) = self.graph.origin(scope)? else { return None };
        let flow = self.graph.flow(at.module);
        let Node::Object(items) = flow.node(at.node) else { return None };
        let names: Vec<&str> = properties(flow, items).map(|(name, _)| name).collect();
        ScopeKeys::of(&names).filter(|_| exposure.is_intact(1) && names.len() == flow.list(items).len())
    }

    /// The function of the code's own that a call runs, with what it gives it.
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
                let matters = value == Value::Nothing || self.cargo(value) > Cargo::Data;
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
        let is_intact = matches!(self.graph.node(self.at(frame, list)), Node::Variable(it) if it.uses <= seen_uses && !it.is_written);
        let (Value::Rest(frame, start), true) = (self.value(frame, list), is_intact) else {
            return Arguments::default();
        };
        self.frames.get(frame).map_or_else(Arguments::default, |Frame { arguments, .. }| Arguments {
            values: arguments.values.get(start..).unwrap_or_default().to_vec(),
            is_whole: arguments.is_whole,
        })
    }

    /// Whether the function would see a value of the platform in this call.
    pub(super) fn is_live_call(&mut self, closure: Closure, arguments: &Arguments<'a>) -> bool {
        self.is_live(closure.maker) || arguments.values.iter().any(|&value| self.cargo(value) == Cargo::Platform)
    }

    /// `None` if the function has been given too many different things to be followed again.
    pub(super) fn frame(&mut self, closure: Closure, arguments: Arguments<'a>) -> Option<FrameId> {
        let key = (closure, arguments);
        if let Some(&known) = self.by_call.get(&key) {
            return Some(known);
        }
        let module = self.frames.get(closure.maker)?.module;
        let count = self.frame_counts.entry((module, closure.function)).or_default();
        if *count >= MAX_FRAMES_PER_FUNCTION {
            let size = self.graph.flow(module).function(closure.function).size as usize;
            self.spare_nodes = self.spare_nodes.checked_sub(size + 1)?;
        }
        *count += 1;
        let is_live = self.is_live_call(closure, &key.1);
        let id = self.frames.len();
        self.frames.push(Frame { module, closure, arguments: key.1.clone(), is_live });
        self.by_call.insert(key, id);
        self.unvisited.extend(is_live.then_some(id));
        Some(id)
    }

    pub(super) fn returns(&self, closure: Closure) -> &'a [NodeId] {
        let flow = self.graph.flow(self.at(closure.maker, UNKNOWN).module);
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
