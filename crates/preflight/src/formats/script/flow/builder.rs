//! Builds a [`Flow`] in one walk, after oxc has bound the names: here its functions, declarations and statements.

use std::mem;

use foldhash::{HashMap, HashSet};
use oxc_allocator::Allocator;
use oxc_ast::ast::{
    ArrowFunctionExpression, BindingIdentifier, BindingPattern, ExportDefaultDeclaration, ExportDefaultDeclarationKind,
    ExportNamedDeclaration, Expression, FormalParameters, IdentifierReference, IfStatement, ImportDeclaration, Program,
    PropertyKey, ReturnStatement, SimpleAssignmentTarget, Statement, TryStatement, VariableDeclarator,
};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_semantic::{ScopeFlags, Scoping, SymbolId};
use oxc_span::GetSpan;
use renox_artifact::internal::esm::{ANONYMOUS, ModuleExports, Referent};

use super::super::values::key_of;
use super::{FETCH, Flow, Function, FunctionId, NOTHING, Node, NodeId, Slice, TOP_LEVEL, UNKNOWN, Variable};

/// The value of a variable whose declaration the walk has yet to meet. No node has this id.
const UNDECLARED: NodeId = NodeId(NodeId::VARIABLE - 1);

/// The lengths of the buffers that an expression adds to.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Lengths {
    nodes: usize,
    lists: usize,
    strings: usize,
}

pub(super) struct Builder<'a, 's> {
    pub flow: Flow,
    pub source: &'a str,
    pub scoping: &'s Scoping,
    /// The function that the walk is in.
    pub function: FunctionId,
    /// The expressions that the walk is in.
    pub depth: usize,
    /// Whether the walk is in code whose errors are caught.
    pub is_caught: bool,
    /// Whether it is in the condition of an `if` that throws, which handles nothing.
    pub is_asserting: bool,
    /// The names of the members that the current outermost function tests for.
    pub probed: HashSet<&'a str>,
    /// Those of the top level while the walk is in a function. Otherwise empty, and kept for its capacity.
    other_probed: HashSet<&'a str>,
    pub allocator: &'a Allocator,
    pub conditions: HashMap<&'a str, u32>,
    /// The items of the lists that are being built, innermost last.
    pub items: Vec<NodeId>,
    /// Of the functions that the walk is in, innermost last.
    steps: Vec<NodeId>,
    returns: Vec<NodeId>,
    /// The nodes of the current function's inner functions so far.
    inner_nodes: usize,
    /// Up to here, something refers to what the buffers hold.
    kept: Lengths,
}

impl Flow {
    pub(in super::super) fn of<'a>(
        program: &Program<'a>,
        allocator: &'a Allocator,
        scoping: &Scoping,
        record: &ModuleExports,
    ) -> Flow {
        let undeclared = Variable { value: UNDECLARED, function: TOP_LEVEL, uses: 0, is_written: false };
        let flow = Flow {
            nodes: vec![Node::Unknown, Node::Nothing, Node::Fetch],
            variables: vec![undeclared; scoping.symbols_len()],
            functions: vec![Function::default()],
            ..Flow::default()
        };
        let mut builder = Builder {
            flow,
            source: program.source_text,
            scoping,
            function: TOP_LEVEL,
            depth: 0,
            is_caught: false,
            is_asserting: false,
            probed: HashSet::default(),
            other_probed: HashSet::default(),
            allocator,
            conditions: HashMap::default(),
            items: Vec::new(),
            steps: Vec::new(),
            returns: Vec::new(),
            inner_nodes: 0,
            kept: Lengths::default(),
        };
        builder.visit_program(program);
        builder.mark_probed(0);
        let mut flow = builder.flow;
        for export in &record.exports {
            if let Referent::Local(local) = &export.referent
                && let Some(symbol) = scoping.get_root_binding(local.as_str().into())
            {
                flow.exports.insert(local.clone(), variable_id(symbol));
            }
        }
        flow.fetches_and_statements = flow.calls().filter(|&call| flow.is_fetch_or_statement(call)).collect();
        flow.nodes.shrink_to_fit();
        flow.functions.shrink_to_fit();
        flow.lists.shrink_to_fit();
        flow.strings.shrink_to_fit();
        flow
    }
}

fn variable_id(symbol: SymbolId) -> NodeId {
    NodeId(NodeId::VARIABLE | symbol.index() as u32)
}

impl<'a> Builder<'a, '_> {
    pub(super) fn add(&mut self, node: Node) -> NodeId {
        self.flow.nodes.push(node);
        NodeId(self.flow.nodes.len() as u32 - 1)
    }

    /// Adds a node that the function acts on, whether or not its value is used.
    pub(super) fn add_step(&mut self, node: Node) -> NodeId {
        let id = self.add(node);
        self.steps.push(id);
        self.kept = self.lengths();
        id
    }

    pub(super) fn add_string(&mut self, text: &str) -> Slice {
        let start = self.flow.strings.len();
        self.flow.strings.push_str(text);
        Slice::of(start..self.flow.strings.len())
    }

    /// Makes a list of the items from `start` on.
    pub(super) fn add_list(&mut self, start: usize) -> Slice {
        move_list(&mut self.items, start, &mut self.flow.lists)
    }

    fn lengths(&self) -> Lengths {
        Lengths { nodes: self.flow.nodes.len(), lists: self.flow.lists.len(), strings: self.flow.strings.len() }
    }

    pub(super) fn variable_mut(&mut self, id: NodeId) -> Option<&mut Variable> {
        self.flow.variables.get_mut(id.variable()?)
    }

    pub(super) fn reference(&self, name: &IdentifierReference<'a>) -> NodeId {
        match self.scoping.get_reference(name.reference_id()).symbol_id().map(variable_id) {
            Some(id) if matches!(self.flow.node(id), Node::Variable(Variable { value: UNKNOWN, .. })) => UNKNOWN,
            Some(id) => id,
            None if name.name == "undefined" => NOTHING,
            None if name.name == "fetch" => FETCH,
            None => UNKNOWN,
        }
    }

    fn declare(&mut self, name: &BindingIdentifier<'a>, value: NodeId) -> NodeId {
        let (symbol, function) = (name.symbol_id(), self.function);
        let is_constant = value != UNKNOWN
            && self.scoping.symbol_redeclarations(symbol).is_empty()
            && !self.scoping.symbol_is_mutated(symbol);
        if let Some(variable) = self.variable_mut(variable_id(symbol)) {
            (variable.value, variable.function) = (if is_constant { value } else { UNKNOWN }, function);
        }
        if is_constant {
            self.kept = self.lengths();
        }
        variable_id(symbol)
    }

    fn bind(&mut self, pattern: &BindingPattern<'a>, value: NodeId) {
        match pattern {
            BindingPattern::BindingIdentifier(name) => _ = self.declare(name, value),
            BindingPattern::AssignmentPattern(pattern) => self.bind_or(&pattern.left, value, &pattern.right),
            BindingPattern::ObjectPattern(object) => {
                for property in &object.properties {
                    self.visit_property_key(&property.key);
                    let at = key_start(&property.key);
                    let member = key_of(&property.key).map_or(UNKNOWN, |name| self.member(value, name, at));
                    self.bind(&property.value, member);
                }
            }
            BindingPattern::ArrayPattern(array) => walk_js::walk_array_pattern(self, array),
        }
    }

    fn bind_or(&mut self, pattern: &BindingPattern<'a>, value: NodeId, default: &Expression<'a>) {
        self.note_probe(value);
        let default = self.value(default);
        let value = self.fallback(value, default);
        self.bind(pattern, value);
    }

    /// Adds a function. `walk_body` walks its parameters and body.
    fn add_function(&mut self, start: u32, walk_body: impl FnOnce(&mut Self)) -> NodeId {
        let (id, first_node) = (self.flow.functions.len() as FunctionId, self.flow.nodes.len());
        let (first_step, first_return) = (self.steps.len(), self.returns.len());
        self.flow.functions.push(Function { start, ..Function::default() });
        let outer = mem::replace(&mut self.function, id);
        let outer_inner_nodes = mem::take(&mut self.inner_nodes);
        if outer == TOP_LEVEL {
            mem::swap(&mut self.probed, &mut self.other_probed);
        }
        walk_body(self);
        if outer == TOP_LEVEL {
            self.mark_probed(first_node);
            mem::swap(&mut self.probed, &mut self.other_probed);
        }
        let nodes = self.flow.nodes.len() - first_node;
        if let Some(function) = self.flow.functions.get_mut(id as usize) {
            function.steps = move_list(&mut self.steps, first_step, &mut self.flow.lists);
            function.returns = move_list(&mut self.returns, first_return, &mut self.flow.lists);
            function.size = (nodes - self.inner_nodes) as u32;
        }
        (self.function, self.inner_nodes) = (outer, outer_inner_nodes + nodes);
        self.add_step(Node::Function(id))
    }

    pub(super) fn plain_function(&mut self, function: &oxc_ast::ast::Function<'a>) -> NodeId {
        let id = self.add_function(function.span.start, |builder| {
            builder.parameters(&function.params);
            function.body.iter().for_each(|body| builder.visit_function_body(body));
            if function.generator {
                builder.returns.push(UNKNOWN);
            }
        });
        if let Some(name) = &function.id {
            self.declare(name, id);
        }
        id
    }

    pub(super) fn arrow_function(&mut self, function: &ArrowFunctionExpression<'a>) -> NodeId {
        self.add_function(function.span.start, |builder| {
            builder.parameters(&function.params);
            match function.body.as_expression() {
                Some(result) => builder.add_return(result),
                None => builder.visit_arrow_function_body(&function.body),
            }
        })
    }

    fn parameters(&mut self, parameters: &FormalParameters<'a>) {
        for (parameter, position) in parameters.items.iter().zip(0..) {
            let value = self.add(Node::Parameter(position));
            match &parameter.initializer {
                Some(default) => self.bind_or(&parameter.pattern, value, default),
                None => self.bind(&parameter.pattern, value),
            }
        }
        if let Some(rest) = &parameters.rest {
            let value = self.add(Node::Rest(parameters.items.len() as u32));
            self.bind(&rest.rest.argument, value);
        }
    }

    fn add_return(&mut self, result: &Expression<'a>) {
        let value = self.value(result);
        self.returns.push(value);
        self.kept = self.lengths();
    }

    /// Runs `walk` on code whose errors are caught if `is_caught`, or if the code around catches them.
    pub(super) fn caught_if<T>(&mut self, is_caught: bool, walk: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.is_caught;
        self.is_caught |= is_caught;
        let result = walk(self);
        self.is_caught = outer;
        result
    }
}

/// Inside any quotes.
pub(super) fn key_start(key: &PropertyKey<'_>) -> u32 {
    key.span().start + u32::from(!key.is_identifier())
}

fn move_list(from: &mut Vec<NodeId>, start: usize, lists: &mut Vec<NodeId>) -> Slice {
    let first = lists.len();
    lists.extend(from.drain(start..));
    Slice::of(first..lists.len())
}

/// Whether the statements end in `throw`, with no way out before it that a glance would show.
fn only_throws(statements: &[Statement<'_>]) -> bool {
    let is_plain =
        |it: &Statement<'_>| matches!(it, Statement::ExpressionStatement(_) | Statement::VariableDeclaration(_));
    match statements {
        [Statement::BlockStatement(block)] => only_throws(&block.body),
        [before @ .., Statement::ThrowStatement(_)] => before.iter().all(is_plain),
        _ => false,
    }
}

impl<'a> VisitJs<'a> for Builder<'a, '_> {
    /// The walk comes here for an expression whose value is not followed, so its nodes are dropped again.
    fn visit_expression(&mut self, it: &Expression<'a>) {
        let before = self.lengths();
        self.value(it);
        let Lengths { nodes, lists, strings } = before.max(self.kept);
        self.flow.nodes.truncate(nodes);
        self.flow.lists.truncate(lists);
        self.flow.strings.truncate(strings);
    }

    fn visit_function(&mut self, it: &oxc_ast::ast::Function<'a>, _: ScopeFlags) {
        self.plain_function(it);
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        let value = match (&it.id, &it.init) {
            (BindingPattern::ObjectPattern(_), Some(object)) => self.read(object),
            (_, Some(value)) => self.value(value),
            (_, None) => UNKNOWN,
        };
        self.bind(&it.id, value);
    }

    fn visit_binding_identifier(&mut self, it: &BindingIdentifier<'a>) {
        self.declare(it, UNKNOWN);
    }

    fn visit_simple_assignment_target(&mut self, it: &SimpleAssignmentTarget<'a>) {
        if let Some(member) = it.as_member_expression() {
            self.assign(member);
        }
    }

    fn visit_return_statement(&mut self, it: &ReturnStatement<'a>) {
        if let Some(result) = &it.argument {
            self.add_return(result);
        }
    }

    fn visit_if_statement(&mut self, it: &IfStatement<'a>) {
        let outer = mem::replace(&mut self.is_asserting, only_throws(std::slice::from_ref(&it.consequent)));
        self.condition(&it.test);
        self.is_asserting = outer;
        self.visit_statement(&it.consequent);
        it.alternate.iter().for_each(|alternate| self.visit_statement(alternate));
    }

    fn visit_try_statement(&mut self, it: &TryStatement<'a>) {
        let is_caught = it.handler.as_ref().is_some_and(|handler| !only_throws(&handler.body.body));
        self.caught_if(is_caught, |builder| builder.visit_block_statement(&it.block));
        it.handler.iter().for_each(|handler| self.visit_catch_clause(handler));
        it.finalizer.iter().for_each(|finalizer| self.visit_block_statement(finalizer));
    }

    fn visit_import_declaration(&mut self, it: &ImportDeclaration<'a>) {
        for local in it.specifiers.iter().flatten().map(|specifier| specifier.local()) {
            let name = self.add_string(&local.name);
            let import = self.add(Node::Import(name));
            let variable = self.declare(local, import);
            self.flow.imports.push(variable);
        }
    }

    /// To export a variable is not to use it: the importers' uses are counted instead.
    fn visit_export_named_declaration(&mut self, _: &ExportNamedDeclaration<'a>) {}

    fn visit_export_default_declaration(&mut self, it: &ExportDefaultDeclaration<'a>) {
        let value = match (&it.declaration, it.declaration.as_expression()) {
            (ExportDefaultDeclarationKind::FunctionDeclaration(function), _) => self.plain_function(function),
            (_, Some(expression)) => self.value(expression),
            _ => return walk_js::walk_export_default_declaration(self, it),
        };
        // A variable of its own lets the importers' uses of it be counted.
        let id = NodeId(NodeId::VARIABLE | self.flow.variables.len() as u32);
        self.flow.variables.push(Variable { value, function: TOP_LEVEL, uses: 0, is_written: false });
        self.flow.exports.insert(ANONYMOUS.to_owned(), id);
        self.kept = self.lengths();
    }
}
