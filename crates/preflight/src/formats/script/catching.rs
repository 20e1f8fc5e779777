//! Whether the code around a promise handles its rejection, as it does for an optional `import()`.

use oxc_ast::ast::{CallExpression, Expression, Statement, TryStatement};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Catching {
    #[default]
    Never,
    /// In the block of a `try` that has a `catch`, which gets the rejection of whatever is awaited there.
    InTry,
    /// In that block, in a statement that returns or drops its value. Only an `await` brings a rejection to the `catch`.
    IfAwaited,
    /// In an expression whose rejection is handled, the functions that it holds included.
    Always,
}

impl Catching {
    pub(super) fn catches_rejection(self) -> bool {
        matches!(self, Catching::InTry | Catching::Always)
    }

    /// A function that is only declared in a `try` block runs outside it.
    pub(super) fn in_function(self) -> Catching {
        if self == Catching::Always { self } else { Catching::Never }
    }

    pub(super) fn in_block_of(self, statement: &TryStatement<'_>) -> Catching {
        if self == Catching::Never && statement.handler.is_some() { Catching::InTry } else { self }
    }

    pub(super) fn in_statement(self, statement: &Statement<'_>) -> Catching {
        if self != Catching::InTry {
            return self;
        }
        match statement {
            Statement::ReturnStatement(_) => Catching::IfAwaited,
            Statement::ExpressionStatement(it) if matches!(it.expression, Expression::ImportExpression(_)) => {
                Catching::IfAwaited
            }
            _ => self,
        }
    }

    pub(super) fn in_await(self) -> Catching {
        if self == Catching::Never { self } else { Catching::Always }
    }
}

/// `.catch(…)`, `.then(…, …)`, `Promise.allSettled(…)` or `Promise.any(…)`.
pub(super) fn handles_rejection(call: &CallExpression<'_>) -> bool {
    let Expression::StaticMemberExpression(member) = &call.callee else { return false };
    match member.property.name.as_str() {
        "catch" => !call.arguments.is_empty(),
        "then" => call.arguments.len() > 1,
        "allSettled" | "any" => member.object.is_specific_id("Promise"),
        _ => false,
    }
}
