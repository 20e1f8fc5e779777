//! Where a module's values come from and where they go: its expressions as a small graph, without its statements.
//!
//! The graph holds only what can carry a handler's `ctx`, a function or a constant. All else is [`UNKNOWN`], and so is
//! a variable that is assigned again. It depends on the module's bytes alone.

mod builder;
mod escapes;
mod expressions;
mod probes;

use std::ops::Range;

use foldhash::HashMap;
use oxc_span::Span;

pub(crate) use self::escapes::Literal;
use crate::worker::STATEMENT_METHODS;

/// A node or a variable of one module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(u32);

pub(crate) const UNKNOWN: NodeId = NodeId(0);
const NOTHING: NodeId = NodeId(1);
const FETCH: NodeId = NodeId(2);

/// A position in a module's functions. Its top level counts as the first.
pub(crate) type FunctionId = u32;
pub(crate) const TOP_LEVEL: FunctionId = 0;

impl NodeId {
    /// Set in the id of a variable, whose other bits are oxc's number for its symbol.
    const VARIABLE: u32 = 1 << 31;

    fn variable(self) -> Option<usize> {
        (self.0 & NodeId::VARIABLE != 0).then_some((self.0 & !NodeId::VARIABLE) as usize)
    }
}

/// A part of one of the [`Flow`]'s shared buffers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Slice {
    start: u32,
    end: u32,
}

impl Slice {
    fn of(range: Range<usize>) -> Slice {
        Slice { start: range.start as u32, end: range.end as u32 }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Node {
    Unknown,
    /// `null` or `undefined`.
    Nothing,
    /// The global `fetch`.
    Fetch,
    /// A string, or a part of a template. Its source follows it in the buffer if the two differ.
    Text {
        value: Slice,
        at: Span,
        is_escaped: bool,
    },
    Integer {
        value: u32,
        at: Span,
    },
    /// The operands of `+`, or the parts of a template.
    Sum(Slice),
    /// `new URL(text)` or `new Request(text)`.
    Url(NodeId),
    /// `a ? yes : no`. Conditions that are spelled alike have one number.
    Choice {
        condition: u32,
        yes: NodeId,
        no: NodeId,
    },
    /// `first ?? second`, `first || second`, or a default.
    Fallback {
        first: NodeId,
        second: NodeId,
    },
    Variable(Variable),
    Parameter(u32),
    /// The parameters from this position on.
    Rest(u32),
    /// By its local name.
    Import(Slice),
    /// `import()`, by the offset of its specifier.
    DynamicImport(u32),
    /// `is_probed` if the code around tests whether there is a member of this name.
    Member {
        object: NodeId,
        name: Slice,
        at: u32,
        is_probed: bool,
    },
    /// Its [`Node::Property`] and [`Node::Spread`] nodes.
    Object(Slice),
    Property {
        name: Slice,
        value: NodeId,
        at: u32,
    },
    Spread(NodeId),
    Array(Slice),
    Function(FunctionId),
    /// `is_caught` if the code around catches what the call throws.
    Call {
        callee: NodeId,
        arguments: Slice,
        at: Span,
        is_caught: bool,
    },
    /// An assignment to a member, whose name is `None` if it is computed.
    Write {
        object: NodeId,
        name: Option<Slice>,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Variable {
    pub value: NodeId,
    /// The function that declares it.
    pub function: FunctionId,
    /// How often it is used other than to read a member. Each such use may change the object that it holds.
    pub uses: u8,
    /// Whether a member of it is assigned, at any depth.
    pub is_written: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Function {
    /// Its offset in the module.
    pub start: u32,
    /// Its calls, writes, inner functions, and reads of a secret or a route parameter, in source order.
    pub steps: Slice,
    pub returns: Slice,
    /// Whether it branches on the kind of handler that runs it, or on a flag that its caller gives.
    pub has_switch: bool,
    /// Its nodes, without those of its inner functions.
    pub size: u32,
}

#[derive(Default)]
pub(crate) struct Flow {
    nodes: Vec<Node>,
    variables: Vec<Variable>,
    functions: Vec<Function>,
    lists: Vec<NodeId>,
    /// The texts and names.
    strings: String,
    /// By local name.
    exports: HashMap<String, NodeId>,
    /// The variables that are imports.
    pub imports: Vec<NodeId>,
    /// The calls of `fetch`, or of a method named like `query`. Listed here, a run after an edit need not search for them.
    pub fetches_and_statements: Vec<NodeId>,
}

impl Flow {
    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> Node {
        let node = match id.variable() {
            Some(symbol) => self.variables.get(symbol).copied().map(Node::Variable),
            None => self.nodes.get(id.0 as usize).copied(),
        };
        node.unwrap_or(Node::Unknown)
    }

    /// Every call, whether or not anything reaches it.
    pub(crate) fn calls(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.iter().zip(0..).filter(|(node, _)| matches!(node, Node::Call { .. })).map(|(_, id)| NodeId(id))
    }

    fn is_fetch_or_statement(&self, call: NodeId) -> bool {
        let Node::Call { callee, .. } = self.node(call) else { return false };
        match self.definition(callee) {
            Node::Member { name, .. } => STATEMENT_METHODS.contains(&self.string(name)),
            callee => matches!(callee, Node::Fetch),
        }
    }

    pub(crate) fn function(&self, id: FunctionId) -> Function {
        self.functions.get(id as usize).copied().unwrap_or_default()
    }

    pub(crate) fn list(&self, slice: Slice) -> &[NodeId] {
        self.lists.get(slice.range()).unwrap_or_default()
    }

    pub(crate) fn string(&self, slice: Slice) -> &str {
        self.strings.get(slice.range()).unwrap_or_default()
    }

    pub(crate) fn export(&self, local: &str) -> NodeId {
        self.exports.get(local).copied().unwrap_or(UNKNOWN)
    }

    /// The value of a [`Node::Text`], with its source.
    pub(crate) fn literal(&self, value: Slice, at: Span, is_escaped: bool) -> Literal<'_> {
        let source = if is_escaped { Slice { start: value.end, end: value.end + at.size() } } else { value };
        Literal { value: self.string(value), source: self.string(source), offset: at.start as usize }
    }

    /// The expression behind a name, as in `const { query: run } = db`, or else the node itself.
    pub(crate) fn definition(&self, id: NodeId) -> Node {
        let value = match self.node(id) {
            Node::Variable(variable) => self.node(variable.value),
            node => node,
        };
        if let Node::Fallback { first, .. } = value { self.node(first) } else { value }
    }
}
