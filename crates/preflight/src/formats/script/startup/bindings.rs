//! What a variable's initial value is to a caller. A minifier renames a bundler's helpers, so they are told by shape.

use oxc_ast::ast::{
    Argument, ArrowFunctionExpression, AssignmentExpression, CallExpression, Expression, IdentifierReference,
    ObjectPropertyKind, Statement,
};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_semantic::{Scoping, SymbolId};

use super::{Callee, FunctionStart};

/// The longest that a helper of Bun or esbuild is, with room to spare. Longer functions are not searched.
const MAX_HELPER_BYTES: u32 = 600;

pub(super) fn symbol_of(name: &IdentifierReference<'_>, scoping: &Scoping) -> Option<SymbolId> {
    scoping.get_reference(name.reference_id()).symbol_id()
}

pub(super) fn callee(value: &Expression<'_>, scoping: &Scoping, source: &str) -> Option<Callee> {
    match value {
        Expression::Identifier(name) => symbol_of(name, scoping).map(Callee::Variable),
        Expression::ArrowFunctionExpression(arrow) if is_wrapper(arrow, scoping) => Some(Callee::Wrapper),
        Expression::CallExpression(call) if is_require_stub(call, scoping, source) => Some(Callee::RequireStub),
        Expression::CallExpression(call) => {
            let maker = symbol_of(call.callee.get_identifier_reference()?, scoping)?;
            Some(Callee::Wrapped { maker, body: wrapped_function(only_argument(call)?)? })
        }
        _ => function_start(value).map(Callee::Function),
    }
}

pub(super) fn only_argument<'c, 'a>(call: &'c CallExpression<'a>) -> Option<&'c Expression<'a>> {
    if let [only] = call.arguments.as_slice() { only.as_expression() } else { None }
}

pub(super) fn function_start(value: &Expression<'_>) -> Option<FunctionStart> {
    match value {
        Expression::FunctionExpression(function) => Some(function.span.start),
        Expression::ArrowFunctionExpression(function) => Some(function.span.start),
        _ => None,
    }
}

/// esbuild writes `{ "lib/a.js"() {…} }` unless it minifies.
fn wrapped_function(argument: &Expression<'_>) -> Option<FunctionStart> {
    let Expression::ObjectExpression(object) = argument else { return function_start(argument) };
    let [ObjectPropertyKind::ObjectProperty(only)] = object.properties.as_slice() else { return None };
    function_start(&only.value)
}

/// `(…)(function (x) { …; throw Error('Dynamic require of "' + x + …) })`. It does not throw in a module that declares
/// a `require` of its own.
fn is_require_stub(call: &CallExpression<'_>, scoping: &Scoping, source: &str) -> bool {
    let Some(Expression::FunctionExpression(fallback)) = only_argument(call) else { return false };
    let last = fallback.body.as_ref().and_then(|body| body.statements.last());
    let Some(Statement::ThrowStatement(throw)) = last else { return false };
    call.span.size() <= MAX_HELPER_BYTES
        && throw.span.source_text(source).contains("Dynamic require of")
        && scoping.get_root_binding("require".into()).is_none()
}

/// `(run, cache) => () => …`, where the inner function has `run((cache = { exports: {} }).exports, …)` or `run(run = 0)`.
fn is_wrapper(arrow: &ArrowFunctionExpression<'_>, scoping: &Scoping) -> bool {
    let inner = arrow.body.as_expression().filter(|inner| function_start(inner).is_some());
    let Some(inner) = inner.filter(|_| arrow.span.size() <= MAX_HELPER_BYTES) else { return false };
    let parameter =
        |position: usize| Some(arrow.params.items.get(position)?.pattern.get_binding_identifier()?.symbol_id());
    let (Some(run), Some(cache)) = (parameter(0), parameter(1)) else { return false };
    let mut search = WrapperSearch { scoping, run, cache, is_found: false };
    search.visit_expression(inner);
    search.is_found
}

struct WrapperSearch<'s> {
    scoping: &'s Scoping,
    run: SymbolId,
    cache: SymbolId,
    is_found: bool,
}

impl WrapperSearch<'_> {
    fn assigns(&self, assignment: &AssignmentExpression<'_>, parameter: SymbolId) -> bool {
        assignment.left.get_identifier_name() == Some(self.scoping.symbol_name(parameter))
    }
}

impl<'a> VisitJs<'a> for WrapperSearch<'_> {
    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.is_found |= match it.arguments.first() {
            Some(Argument::AssignmentExpression(reset)) => self.assigns(reset, self.run) && reset.right.is_number_0(),
            Some(Argument::StaticMemberExpression(member)) if member.property.name == "exports" => {
                matches!(&member.object, Expression::AssignmentExpression(made) if self.assigns(made, self.cache))
            }
            _ => false,
        };
        walk_js::walk_call_expression(self, it);
    }
}
