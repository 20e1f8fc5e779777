//! Builds a [`Startup`] in one walk, which keeps track of how certain it is that the code at hand runs.

use std::mem;

use foldhash::HashSet;
use oxc_ast::ast::{
    Argument, ArrowFunctionExpression, AssignmentExpression, AssignmentPattern, AssignmentTarget,
    AssignmentTargetPattern, AwaitExpression, BindingIdentifier, BindingPattern, CallExpression, ChainElement,
    ChainExpression, ConditionalExpression, Expression, FormalParameters, Function, IdentifierReference,
    ImportDeclaration, LogicalExpression, NewExpression, Program, PropertyDefinition, Statement, UnaryExpression,
    UnaryOperator, VariableDeclarator,
};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_semantic::{IsGlobalReference, ScopeFlags, Scoping, SymbolId};
use oxc_span::Span;
use renox_artifact::internal::esm::{ModuleExports, Referent};

use super::super::range;
use super::super::survey::fetch_name;
use super::bindings::{self, function_start, only_argument, symbol_of};
use super::{Action, Body, Callee, Startup, Step, shims};
use crate::worker::is_missing_global;

/// What stands between the start of a function and some code in it, the least first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Barrier {
    #[default]
    None,
    /// A condition on the function's own data, such as a request's.
    Condition,
    /// A `try`, or a condition that may be a test of where the code runs, such as `typeof process` or `isNode`.
    Guard,
}

/// The function that the walk is in.
#[derive(Default)]
struct Frame {
    /// `None` for the top level.
    span: Option<Span>,
    steps: Vec<Step>,
    barrier: Barrier,
    /// The barrier that a `return` in a branch puts before the rest of the function.
    after_return: Barrier,
    /// The same for `break` and `continue`, up to the end of their loop or `switch`.
    after_jump: Barrier,
    /// How often it has read something from outside itself. A condition that does is taken for a guard.
    outer_reads: usize,
}

struct Walk<'s> {
    startup: Startup,
    scoping: &'s Scoping,
    source: &'s str,
    frame: Frame,
    /// Variables whose value rests on something outside their function, as in `const isNode = typeof process < "u"`.
    flags: HashSet<SymbolId>,
}

impl Startup {
    pub(in super::super) fn of(program: &Program<'_>, scoping: &Scoping, record: &ModuleExports) -> Startup {
        let (startup, frame, flags) = Default::default();
        let mut walk = Walk { startup, scoping, source: program.source_text, frame, flags };
        walk.visit_program(program);
        let mut startup = Startup { top_level: walk.frame.steps, shims: shims::of(program, scoping), ..walk.startup };

        let Startup { functions, bindings, exported, .. } = &mut startup;
        let leads_somewhere = |step: &Step| match &step.action {
            Action::Call { callee: Callee::Variable(symbol), .. } => bindings.contains_key(symbol),
            _ => true,
        };
        functions.retain(|_, body| {
            body.steps.retain(leads_somewhere);
            body.steps.shrink_to_fit();
            !body.steps.is_empty()
        });
        for export in &record.exports {
            if let Referent::Local(local) = &export.referent
                && let Some(symbol) = scoping.get_root_binding(local.as_str().into())
                && bindings.contains_key(&symbol)
            {
                exported.insert(local.clone(), symbol);
            }
        }
        startup
    }
}

impl<'a> Walk<'_> {
    fn add(&mut self, at: Span, action: impl FnOnce() -> Action) {
        if self.frame.barrier < Barrier::Guard {
            self.frame.steps.push(Step { action: action(), at, is_sure: self.frame.barrier == Barrier::None });
        }
    }

    fn bind(&mut self, name: &BindingIdentifier<'a>, callee: Callee) {
        let symbol = name.symbol_id();
        if self.scoping.symbol_redeclarations(symbol).is_empty() && !self.scoping.symbol_is_mutated(symbol) {
            self.startup.bindings.insert(symbol, callee);
        }
    }

    /// Walks an expression, and gives the barrier that a branch on its value is.
    fn test(&mut self, test: &Expression<'a>) -> Barrier {
        let before = self.frame.outer_reads;
        self.visit_expression(test);
        if self.frame.outer_reads == before { Barrier::Condition } else { Barrier::Guard }
    }

    fn behind(&mut self, barrier: Barrier, walk: impl FnOnce(&mut Self)) {
        let outer = self.frame.barrier;
        self.frame.barrier = outer.max(barrier);
        walk(self);
        self.frame.barrier = outer.max(self.frame.after_return).max(self.frame.after_jump);
    }

    /// Walks the body of a loop, or the cases of a `switch`.
    fn breakable(&mut self, barrier: Barrier, walk_body: impl FnOnce(&mut Self)) {
        let after_jump = self.frame.after_jump;
        self.behind(barrier, |walk| {
            walk_body(walk);
            walk.frame.after_jump = after_jump;
        });
    }

    /// `is_local` if it is a `break` or a `continue` that leaves no more than the nearest loop or `switch`.
    fn leave(&mut self, is_local: bool) {
        let Frame { barrier, after_jump, after_return, .. } = &mut self.frame;
        let after = if is_local { after_jump } else { after_return };
        *after = Barrier::Condition.max(*after).max(*barrier);
        // What follows in the same block never runs.
        *barrier = Barrier::Guard;
    }

    /// Walks code whose value is taken to be data, whatever it reads.
    fn as_data(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer_reads = self.frame.outer_reads;
        walk(self);
        self.frame.outer_reads = outer_reads;
    }

    fn function(&mut self, span: Span, is_async: bool, barrier: Barrier, walk_body: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.frame, Frame { span: Some(span), barrier, ..Frame::default() });
        walk_body(self);
        let steps = mem::replace(&mut self.frame, outer).steps;
        if !steps.is_empty() {
            self.startup.functions.insert(span.start, Body { steps, is_async });
        }
    }

    /// `isValid(body)` says something of its argument, while `isNode()` may say where the code runs.
    fn callee_and_arguments(&mut self, callee: &Expression<'a>, arguments: &[Argument<'a>]) {
        if arguments.iter().all(|argument| argument.as_expression().is_some_and(Expression::is_literal)) {
            self.visit_expression(callee);
        } else {
            self.as_data(|walk| walk.visit_expression(callee));
        }
        arguments.iter().for_each(|argument| self.visit_argument(argument));
    }

    fn call(&mut self, call: &CallExpression<'a>, is_awaited: bool) {
        self.callee_and_arguments(&call.callee, &call.arguments);
        let callee = match &call.callee {
            Expression::Identifier(name) => symbol_of(name, self.scoping).map(Callee::Variable),
            Expression::StaticMemberExpression(it) if it.property.name == "call" || it.property.name == "apply" => {
                function_start(&it.object).map(Callee::Function)
            }
            callee => function_start(callee).map(Callee::Function),
        };
        let literal = || match only_argument(call)? {
            Expression::StringLiteral(string) => Some(string.value.as_str().into()),
            _ => None,
        };
        if let Some(callee) = callee {
            self.add(call.span, || Action::Call { callee, literal: literal(), is_awaited });
        }
    }
}

/// `a` for `a?.b.c()`.
fn chain_start<'c, 'a>(chain: &'c ChainExpression<'a>) -> Option<&'c IdentifierReference<'a>> {
    let mut link = match &chain.expression {
        ChainElement::CallExpression(call) => &call.callee,
        element => element.as_member_expression()?.object(),
    };
    loop {
        link = match link {
            Expression::Identifier(name) => return Some(name),
            Expression::CallExpression(call) => &call.callee,
            _ => link.as_member_expression()?.object(),
        };
    }
}

impl<'a> VisitJs<'a> for Walk<'_> {
    fn visit_statement(&mut self, it: &Statement<'a>) {
        match it {
            Statement::IfStatement(it) => {
                let barrier = self.test(&it.test);
                for branch in [&it.consequent].into_iter().chain(&it.alternate) {
                    self.behind(barrier, |walk| walk.visit_statement(branch));
                }
            }
            Statement::SwitchStatement(it) => {
                let barrier = self.test(&it.discriminant);
                self.breakable(barrier, |walk| {
                    for case in &it.cases {
                        walk.behind(Barrier::Condition, |walk| {
                            let barrier = case.test.as_ref().map_or(Barrier::Condition, |test| walk.test(test));
                            walk.behind(barrier, |walk| walk.visit_statements(&case.consequent));
                        });
                    }
                });
            }
            Statement::ForStatement(it) => {
                it.init.iter().for_each(|init| self.visit_for_statement_init(init));
                let barrier = it.test.as_ref().map_or(Barrier::Condition, |test| self.test(test));
                self.breakable(barrier, |walk| {
                    walk.visit_statement(&it.body);
                    it.update.iter().for_each(|update| walk.visit_expression(update));
                });
            }
            Statement::ForInStatement(it) => {
                let barrier = self.test(&it.right);
                self.breakable(barrier, |walk| walk.visit_statement(&it.body));
            }
            Statement::ForOfStatement(it) => {
                let barrier = self.test(&it.right);
                self.breakable(barrier, |walk| walk.visit_statement(&it.body));
            }
            Statement::WhileStatement(it) => {
                let barrier = self.test(&it.test);
                self.breakable(barrier, |walk| walk.visit_statement(&it.body));
            }
            Statement::DoWhileStatement(it) => {
                self.breakable(Barrier::None, |walk| walk_js::walk_do_while_statement(walk, it));
            }
            Statement::TryStatement(it) => {
                let barrier = if it.handler.is_some() { Barrier::Guard } else { Barrier::None };
                self.behind(barrier, |walk| walk.visit_block_statement(&it.block));
                it.handler.iter().for_each(|it| self.behind(Barrier::Guard, |walk| walk.visit_catch_clause(it)));
                it.finalizer.iter().for_each(|finalizer| self.visit_block_statement(finalizer));
            }
            Statement::ReturnStatement(it) => {
                walk_js::walk_return_statement(self, it);
                self.leave(false);
            }
            Statement::BreakStatement(it) => self.leave(it.label.is_none()),
            Statement::ContinueStatement(it) => self.leave(it.label.is_none()),
            _ => walk_js::walk_statement(self, it),
        }
    }

    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        // Calling a generator runs none of it.
        let barrier = if it.generator { Barrier::Guard } else { Barrier::None };
        self.function(it.span, it.r#async, barrier, |walk| walk_js::walk_function(walk, it, flags));
        if let Some(name) = &it.id {
            self.bind(name, Callee::Function(it.span.start));
        }
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.function(it.span, it.r#async, Barrier::None, |walk| walk_js::walk_arrow_function_expression(walk, it));
    }

    fn visit_import_declaration(&mut self, it: &ImportDeclaration<'a>) {
        for local in it.specifiers.iter().flatten().map(|specifier| specifier.local()) {
            self.startup.bindings.insert(local.symbol_id(), Callee::Import(local.name.as_str().into()));
        }
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        let Some(value) = &it.init else { return };
        if self.test(value) == Barrier::Guard && self.frame.span.is_some() {
            self.flags.extend(it.id.get_binding_identifiers().iter().map(|name| name.symbol_id()));
        }
        match &it.id {
            BindingPattern::BindingIdentifier(name) => {
                bindings::callee(value, self.scoping, self.source).into_iter().for_each(|it| self.bind(name, it));
            }
            pattern => self.visit_binding_pattern(pattern),
        }
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        self.visit_assignment_target(&it.left);
        self.behind(if it.operator.is_logical() { Barrier::Guard } else { Barrier::None }, |walk| {
            if walk.test(&it.right).max(walk.frame.barrier) == Barrier::Guard
                && let AssignmentTarget::AssignmentTargetIdentifier(name) = &it.left
            {
                walk.flags.extend(symbol_of(name, walk.scoping));
            }
        });
    }

    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        let is_outer = match symbol_of(it, self.scoping) {
            Some(symbol) => {
                let is_own = |function: Span| function.contains_inclusive(self.scoping.symbol_span(symbol));
                !self.frame.span.is_some_and(is_own) || self.flags.contains(&symbol)
            }
            None => {
                if is_missing_global(&it.name) {
                    self.add(it.span, || Action::Read(it.name.as_str().into()));
                }
                it.name != "undefined"
            }
        };
        self.frame.outer_reads += usize::from(is_outer);
    }

    fn visit_unary_expression(&mut self, it: &UnaryExpression<'a>) {
        let is_harmless = it.operator == UnaryOperator::Typeof && it.argument.is_identifier_reference();
        self.behind(if is_harmless { Barrier::Guard } else { Barrier::None }, |walk| {
            walk.visit_expression(&it.argument)
        });
    }

    fn visit_logical_expression(&mut self, it: &LogicalExpression<'a>) {
        let barrier = self.test(&it.left);
        self.behind(barrier, |walk| walk.visit_expression(&it.right));
    }

    fn visit_conditional_expression(&mut self, it: &ConditionalExpression<'a>) {
        let barrier = self.test(&it.test);
        self.behind(barrier, |walk| {
            walk.visit_expression(&it.consequent);
            walk.visit_expression(&it.alternate);
        });
    }

    /// `process?.env` throws too, but the rest of a chain may be passed over.
    fn visit_chain_expression(&mut self, it: &ChainExpression<'a>) {
        chain_start(it).into_iter().for_each(|name| self.visit_identifier_reference(name));
        self.behind(Barrier::Guard, |walk| walk_js::walk_chain_expression(walk, it));
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.call(it, false);
    }

    fn visit_new_expression(&mut self, it: &NewExpression<'a>) {
        self.callee_and_arguments(&it.callee, &it.arguments);
    }

    fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
        let Expression::CallExpression(call) = &it.argument else { return self.visit_expression(&it.argument) };
        let is_at_load = self.frame.span.is_none() && self.frame.barrier == Barrier::None;
        if is_at_load && fetch_name(&call.callee).is_some_and(|name| name.is_global_reference(self.scoping)) {
            self.startup.awaited_fetch.get_or_insert(range(call.span));
        }
        self.as_data(|walk| walk.call(call, true));
    }

    // A default is evaluated only where a value is absent, and a field's value only for an instance.

    fn visit_formal_parameters(&mut self, it: &FormalParameters<'a>) {
        self.behind(Barrier::Guard, |walk| walk_js::walk_formal_parameters(walk, it));
    }

    fn visit_assignment_pattern(&mut self, it: &AssignmentPattern<'a>) {
        self.behind(Barrier::Guard, |walk| walk_js::walk_assignment_pattern(walk, it));
    }

    fn visit_assignment_target_pattern(&mut self, it: &AssignmentTargetPattern<'a>) {
        self.behind(Barrier::Guard, |walk| walk_js::walk_assignment_target_pattern(walk, it));
    }

    fn visit_property_definition(&mut self, it: &PropertyDefinition<'a>) {
        let barrier = if it.r#static { Barrier::None } else { Barrier::Guard };
        self.behind(barrier, |walk| walk_js::walk_property_definition(walk, it));
    }
}
