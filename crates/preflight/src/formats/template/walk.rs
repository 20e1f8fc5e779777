//! From minijinja's syntax tree to an [`Outline`].

use std::collections::BTreeMap;
use std::ops::Range;

use minijinja::Value;
use minijinja::machinery::ast::{self, BinOpKind, CallArg, CallType, Expr, Spanned, Stmt};

use super::{Block, Call, Callee, Loop, Outline, Reference, Spot, range};

/// Where the walk is.
#[derive(Clone, Copy)]
struct Scope<'t> {
    block: Option<&'t str>,
    conditions: usize,
    innermost_loop: Option<Loop>,
    /// Whether text goes out as it is written, rather than into a variable or a filter.
    is_written: bool,
}

impl<'t> Scope<'t> {
    fn is_certain(self) -> bool {
        self.conditions == 0
    }

    fn spot(self, at: Range<usize>) -> Spot<'t> {
        Spot { at, block: self.block, conditions: self.conditions }
    }

    fn conditional(self) -> Self {
        Scope { conditions: self.conditions + 1, ..self }
    }

    fn captured(self) -> Self {
        Scope { is_written: false, ..self }
    }
}

#[derive(Default)]
struct Walk<'t> {
    outline: Outline<'t>,
    literal: Vec<Spot<'t>>,
    /// The variables that may hold something to call: imports, and aliases of `can` and `loop`.
    callables: foldhash::HashSet<&'t str>,
}

/// The outline without its links, and the stretches of the text that go out as they are, in order.
pub(super) fn outline<'t>(root: &Stmt<'t>) -> (Outline<'t>, Vec<Spot<'t>>) {
    let mut walk = Walk::default();
    walk.statement(root, Scope { block: None, conditions: 0, innermost_loop: None, is_written: true });
    (walk.outline, walk.literal)
}

fn literal<'e>(expression: &'e Expr<'_>) -> Option<&'e Value> {
    if let Expr::Const(constant) = expression { Some(&constant.value) } else { None }
}

/// A literal as far as its arguments are judged: of a list or a map, only the kind counts.
fn shallow_literal(expression: &Expr<'_>) -> Option<Value> {
    match expression {
        Expr::List(_) | Expr::Tuple(_) => Some(Value::from(Vec::<Value>::new())),
        Expr::Map(_) => Some(Value::from(BTreeMap::<String, Value>::new())),
        _ => literal(expression).cloned(),
    }
}

fn variable<'t>(expression: &Expr<'t>) -> Option<&'t str> {
    if let Expr::Var(variable) = expression { Some(variable.id) } else { None }
}

impl<'t> Walk<'t> {
    fn body(&mut self, statements: &[Stmt<'t>], scope: Scope<'t>) {
        statements.iter().for_each(|statement| self.statement(statement, scope));
    }

    fn statement(&mut self, statement: &Stmt<'t>, scope: Scope<'t>) {
        match statement {
            Stmt::Template(template) => self.body(&template.children, scope),
            Stmt::EmitRaw(text) if scope.is_written => {
                self.literal.push(scope.spot(range(text.span())));
                if scope.is_certain() {
                    let block = scope.block.and_then(|name| self.outline.blocks.get_mut(name));
                    *block.map_or(&mut self.outline.fixed_bytes, |block| &mut block.fixed_bytes) += text.raw.len();
                }
            }
            Stmt::EmitRaw(_) => {}
            Stmt::EmitExpr(emit) => self.expression(&emit.expr, scope),
            Stmt::ForLoop(each) => {
                self.expression(&each.iter, scope);
                self.expressions(&each.filter_expr, scope.conditional());
                let innermost_loop = Some(if each.recursive { Loop::Recursive } else { Loop::Plain });
                self.body(&each.body, Scope { innermost_loop, ..scope.conditional() });
                self.body(&each.else_body, scope.conditional());
            }
            Stmt::IfCond(choice) => {
                self.expression(&choice.expr, scope);
                self.body(&choice.true_body, scope.conditional());
                self.body(&choice.false_body, scope.conditional());
            }
            Stmt::WithBlock(with) => {
                with.assignments.iter().for_each(|(target, value)| self.assignment(target, value, scope));
                self.body(&with.body, scope);
            }
            Stmt::Set(set) => self.assignment(&set.target, &set.expr, scope),
            Stmt::SetBlock(set) => {
                self.body(&set.body, scope.captured());
                self.expressions(&set.filter, scope);
            }
            Stmt::AutoEscape(escape) => {
                self.expression(&escape.enabled, scope);
                self.body(&escape.body, scope);
            }
            Stmt::FilterBlock(filter) => {
                self.expression(&filter.filter, scope);
                self.body(&filter.body, scope.captured());
            }
            Stmt::Block(block) => self.block(block, scope),
            Stmt::Extends(extends) => {
                if self.outline.extends.len() < 2 {
                    self.outline.extends.push(self.outline.references.len());
                }
                self.reference(&extends.name, scope, |it| Reference { is_extends: true, ..it });
            }
            Stmt::Include(include) => {
                self.reference(&include.name, scope, |it| Reference { is_optional: include.ignore_missing, ..it });
            }
            Stmt::Import(import) => {
                self.callables.extend(variable(&import.name));
                self.reference(&import.expr, scope, |it| it);
            }
            Stmt::FromImport(import) => {
                let bound = import.names.iter().map(|(name, alias)| alias.as_ref().unwrap_or(name));
                self.callables.extend(bound.filter_map(variable));
                self.reference(&import.expr, scope, |it| it);
            }
            Stmt::Do(statement) => self.call(&statement.call, scope),
        }
    }

    fn block(&mut self, block: &Spanned<ast::Block<'t>>, scope: Scope<'t>) {
        let is_nested = scope.block.is_some();
        let is_always_written = scope.is_certain() && scope.is_written && !is_nested;
        let start = range(block.span()).start;
        self.ask_for_block(block.name, scope.spot(start..start + "block".len()));
        let outline = Block { inner: Vec::new(), super_call: None, is_nested, is_always_written, fixed_bytes: 0 };
        self.outline.blocks.insert(block.name, outline);
        self.outline.required.extend((block.required && is_always_written).then_some(block.name));
        self.body(&block.body, Scope { block: Some(block.name), ..scope });
    }

    fn ask_for_block(&mut self, name: &'t str, spot: Spot<'t>) {
        let around = spot.block.and_then(|around| self.outline.blocks.get_mut(around));
        around.map_or(&mut self.outline.outermost, |around| &mut around.inner).push((name, spot));
    }

    fn assignment(&mut self, target: &Expr<'t>, value: &Expr<'t>, scope: Scope<'t>) {
        if matches!(variable(value), Some("can" | "loop")) {
            self.callables.extend(variable(target));
        }
        self.expression(value, scope);
    }

    fn reference(&mut self, target: &Expr<'t>, scope: Scope<'t>, adjust: impl FnOnce(Reference<'t>) -> Reference<'t>) {
        self.expression(target, scope);
        let choices = match target {
            Expr::List(list) => &list.items,
            Expr::Tuple(tuple) => &tuple.items,
            name => std::slice::from_ref(name),
        };
        let names: Option<_> = choices.iter().map(|name| Some(literal(name)?.as_str()?.to_owned())).collect();
        self.outline.references.push(adjust(Reference {
            names: names.unwrap_or_default(),
            spot: scope.spot(range(target.span())),
            is_extends: false,
            is_optional: false,
        }));
    }

    fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr<'t>>, scope: Scope<'t>)
    where
        't: 'e,
    {
        expressions.into_iter().for_each(|expression| self.expression(expression, scope));
    }

    fn expression(&mut self, expression: &Expr<'t>, scope: Scope<'t>) {
        match expression {
            Expr::Var(_) | Expr::Const(_) => {}
            Expr::Slice(slice) => {
                self.expression(&slice.expr, scope);
                self.expressions([&slice.start, &slice.stop, &slice.step].into_iter().flatten(), scope);
            }
            Expr::UnaryOp(operation) => self.expression(&operation.expr, scope),
            Expr::BinOp(operation) => {
                let may_skip = matches!(operation.op, BinOpKind::ScAnd | BinOpKind::ScOr);
                self.expression(&operation.left, scope);
                self.expression(&operation.right, if may_skip { scope.conditional() } else { scope });
            }
            Expr::Compare(chain) => {
                self.expression(&chain.expr, scope);
                self.expressions(chain.ops.iter().map(|link| &link.expr), scope.conditional());
            }
            Expr::IfExpr(choice) => {
                self.expression(&choice.true_expr, scope.conditional());
                self.expression(&choice.test_expr, scope);
                self.expressions(&choice.false_expr, scope.conditional());
            }
            Expr::Filter(filter) => {
                self.expressions(&filter.expr, scope);
                let call = self.arguments(Callee::Filter, filter.name, range(filter.span()), &filter.args, scope);
                let input = filter.expr.as_ref().and_then(shallow_literal);
                self.outline.calls.push(Call { input, ..call });
            }
            Expr::Test(test) => {
                self.expression(&test.expr, scope);
                let call = self.arguments(Callee::Test, test.name, range(test.span()), &test.args, scope);
                self.outline.calls.push(call);
            }
            Expr::GetAttr(access) => self.expression(&access.expr, scope),
            Expr::GetItem(access) => self.expressions([&access.expr, &access.subscript_expr], scope),
            Expr::Call(call) => self.call(call, scope),
            Expr::List(list) => self.expressions(&list.items, scope),
            Expr::Tuple(tuple) => self.expressions(&tuple.items, scope),
            Expr::Map(map) => self.expressions(map.keys.iter().chain(&map.values), scope),
        }
    }

    fn call(&mut self, call: &Spanned<ast::Call<'t>>, scope: Scope<'t>) {
        self.expression(&call.expr, scope);
        let (callee, name, holder) = match call.identify_call() {
            CallType::Function("super") => (Callee::Super(scope.block), "super", None),
            CallType::Function(name) => (Callee::Function, name, Some(name)),
            CallType::Method(receiver, name) => (Callee::Method, name, variable(receiver)),
            CallType::Block(name) => (Callee::Block, name, None),
            CallType::Object(_) => (Callee::Function, "", None),
        };
        let end = range(call.expr.span()).end;
        let call = self.arguments(callee, name, end.saturating_sub(name.len())..end, &call.args, scope);
        if callee == Callee::Block {
            self.ask_for_block(name, scope.spot(call.at.clone()));
        } else if let Callee::Super(Some(around)) = callee
            && let Some(around) = self.outline.blocks.get_mut(around)
        {
            around.super_call.get_or_insert(scope.spot(call.at.clone()));
        }
        if !name.is_empty() && !holder.is_some_and(|holder| self.callables.contains(holder)) {
            self.outline.calls.push(call);
        }
    }

    /// Walks the arguments, and gives the call that they make.
    fn arguments(
        &mut self,
        callee: Callee<'t>,
        name: &'t str,
        at: Range<usize>,
        arguments: &[CallArg<'t>],
        scope: Scope<'t>,
    ) -> Call<'t> {
        let first = if let [CallArg::Pos(first), ..] = arguments { shallow_literal(first) } else { None };
        let (mut positional, mut has_keywords, mut has_splat) = (0, false, false);
        for argument in arguments {
            let (CallArg::Pos(value)
            | CallArg::Kwarg(_, value)
            | CallArg::PosSplat(value)
            | CallArg::KwargSplat(value)) = argument;
            self.expression(value, scope);
            match argument {
                CallArg::Pos(_) => positional += 1,
                CallArg::Kwarg(..) => has_keywords = true,
                CallArg::PosSplat(_) | CallArg::KwargSplat(_) => has_splat = true,
            }
        }
        let (is_certain, innermost_loop) = (scope.is_certain(), scope.innermost_loop);
        Call { callee, name, at, is_certain, innermost_loop, positional, has_keywords, has_splat, first, input: None }
    }
}
