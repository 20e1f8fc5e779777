//! What a module certainly does as it is evaluated: the start of each top-level statement, outside any condition.

use std::ops::Range;

use oxc_ast::ast::{Expression, IdentifierReference, Program, Statement};
use oxc_semantic::{IsGlobalReference, Scoping};

use super::range;
use super::survey::fetch_name;
use super::values::declarators;

const COMMONJS_NAMES: [&str; 5] = ["require", "module", "exports", "__dirname", "__filename"];

#[derive(Default)]
pub(crate) struct Startup {
    /// The first name that it reads and only CommonJS defines.
    pub commonjs: Option<(&'static str, Range<usize>)>,
    /// The first `await fetch(…)`.
    pub awaited_fetch: Option<Range<usize>>,
}

impl Startup {
    pub(super) fn of(program: &Program<'_>, scoping: &Scoping) -> Startup {
        let mut startup = Startup::default();
        let mut pending = Vec::new();
        for statement in program.body.iter().rev() {
            match statement {
                Statement::ExpressionStatement(statement) => pending.push(&statement.expression),
                Statement::ExportDefaultDeclaration(default) => pending.extend(default.declaration.as_expression()),
                _ => pending.extend(declarators(statement).iter().rev().filter_map(|declared| declared.init.as_ref())),
            }
        }
        while let Some(expression) = pending.pop() {
            match expression {
                Expression::Identifier(name) if startup.commonjs.is_none() => {
                    startup.commonjs = commonjs_name(name, scoping).map(|found| (found, range(name.span)));
                }
                Expression::AwaitExpression(awaited) => {
                    if let Expression::CallExpression(call) = &awaited.argument
                        && fetch_name(&call.callee).is_some_and(|name| name.is_global_reference(scoping))
                    {
                        startup.awaited_fetch.get_or_insert(range(call.span));
                    }
                    pending.push(&awaited.argument);
                }
                Expression::SequenceExpression(sequence) => pending.extend(sequence.expressions.iter().rev()),
                Expression::CallExpression(call) => pending.push(&call.callee),
                Expression::AssignmentExpression(assignment) => {
                    pending.extend(assignment.left.as_member_expression().map(|member| member.object()));
                }
                _ => pending.extend(expression.as_member_expression().map(|member| member.object())),
            }
        }
        // A shim may define the name.
        startup.commonjs.take_if(|(name, _)| program.source_text.contains(&format!("globalThis.{name}")));
        startup
    }
}

fn commonjs_name(name: &IdentifierReference<'_>, scoping: &Scoping) -> Option<&'static str> {
    COMMONJS_NAMES.into_iter().find(|known| name.name == *known && name.is_global_reference(scoping))
}
