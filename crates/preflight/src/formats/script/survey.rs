//! One walk over a module's tree, before oxc's semantic pass. It makes sure that the tree is shallow enough for that
//! pass, finds the errors that oxc leaves to its caller, and gathers the literals of `import()`.

use std::cell::Cell;
use std::slice;

use foldhash::HashSet;
use oxc_allocator::Allocator;
use oxc_ast::ast::{
    AccessorProperty, ArrowFunctionExpression, AssignmentTarget, AwaitExpression, BindingIdentifier, BindingPattern,
    CallExpression, Class, ClassElement, Decorator, Expression, Function, IdentifierReference, ImportExpression,
    MethodDefinition, Program, RegExpLiteral, Statement, TryStatement,
};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_regular_expression::{LiteralParser, Options};
use oxc_semantic::{ScopeFlags, ScopeId, Stats};
use oxc_span::{GetSpan, Span};

use super::catching::{Catching, handles_rejection};
use super::causes::TYPESCRIPT;
use super::{DynamicImport, Literal, Unparsed, range, refuse_first, syntax};
use crate::limits::{MAX_PARSED_NESTING, MAX_SYNTAX_DEPTH};

pub(super) struct Survey<'a> {
    /// Saves the semantic pass a walk of its own.
    pub stats: Stats,
    pub dynamic_imports: Vec<DynamicImport>,
    source: &'a str,
    allocator: &'a Allocator,
    depth: usize,
    catching: Catching,
    valid_patterns: HashSet<&'a str>,
    stop: Option<Unparsed>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(program: &Program<'a>, allocator: &'a Allocator) -> Result<Survey<'a>, Unparsed> {
        let mut survey = Survey {
            stats: Stats::default(),
            dynamic_imports: Vec::new(),
            source: program.source_text,
            allocator,
            depth: 0,
            catching: Catching::default(),
            valid_patterns: HashSet::default(),
            stop: None,
        };
        survey.visit_program(program);
        survey.stop.take().map_or(Ok(survey), Err)
    }

    fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        if self.depth >= MAX_SYNTAX_DEPTH {
            return self.stop_too_deep();
        }
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }

    #[cold]
    fn stop_too_deep(&mut self) {
        let reason = || format!("its statements and expressions nest more than {MAX_SYNTAX_DEPTH} deep");
        self.stop.get_or_insert_with(|| Unparsed::TooDeep(reason()));
    }

    fn walk_where(&mut self, catching: Catching, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.catching, catching);
        walk(self);
        self.catching = outer;
    }

    fn refuse_proposal(&mut self, what: &str, span: Span) {
        let help = "compile them away, by giving the bundler a target such as es2022";
        self.stop.get_or_insert_with(|| syntax(&format!("V8 does not support {what}"), range(span), help));
    }

    fn check_pattern(&mut self, literal: &'a str, span: Span) -> Result<(), Unparsed> {
        let Some((pattern, flags)) = literal.get(1..).and_then(|rest| rest.rsplit_once('/')) else { return Ok(()) };
        if pattern.len() > MAX_PARSED_NESTING && nesting(pattern, flags) > MAX_PARSED_NESTING {
            return Err(Unparsed::TooDeep(format!("a regular expression nests more than {MAX_PARSED_NESTING} deep")));
        }
        let options = Options { pattern_span_offset: span.start + 1, flags_span_offset: span.end - flags.len() as u32 };
        let parsed = LiteralParser::new(self.allocator, pattern, Some(flags), options).parse();
        parsed.map(drop).or_else(|error| refuse_first(slice::from_ref(&error)))
    }
}

impl<'a> VisitJs<'a> for Survey<'a> {
    fn visit_statement(&mut self, it: &Statement<'a>) {
        self.nested(|survey| {
            survey.walk_where(survey.catching.in_statement(it), |survey| walk_js::walk_statement(survey, it))
        });
    }

    fn visit_expression(&mut self, it: &Expression<'a>) {
        self.nested(|survey| walk_js::walk_expression(survey, it));
    }

    fn visit_binding_pattern(&mut self, it: &BindingPattern<'a>) {
        self.nested(|survey| walk_js::walk_binding_pattern(survey, it));
    }

    fn visit_assignment_target(&mut self, it: &AssignmentTarget<'a>) {
        self.nested(|survey| walk_js::walk_assignment_target(survey, it));
    }

    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        self.walk_where(self.catching.in_function(), |survey| walk_js::walk_function(survey, it, flags));
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.walk_where(self.catching.in_function(), |survey| walk_js::walk_arrow_function_expression(survey, it));
    }

    fn visit_try_statement(&mut self, it: &TryStatement<'a>) {
        self.walk_where(self.catching.in_block_of(it), |survey| survey.visit_block_statement(&it.block));
        it.handler.iter().for_each(|handler| self.visit_catch_clause(handler));
        it.finalizer.iter().for_each(|finalizer| self.visit_block_statement(finalizer));
    }

    fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
        self.walk_where(self.catching.in_await(), |survey| walk_js::walk_await_expression(survey, it));
    }

    fn visit_class(&mut self, it: &Class<'a>) {
        if let Some(span) = typed_part(it) {
            self.stop.get_or_insert_with(|| {
                syntax("the class has a type or a modifier of TypeScript", range(span), TYPESCRIPT)
            });
        }
        walk_js::walk_class(self, it);
    }

    fn enter_scope(&mut self, _: ScopeFlags, _: &Cell<Option<ScopeId>>) {
        self.stats.scopes += 1;
    }

    fn visit_binding_identifier(&mut self, _: &BindingIdentifier<'a>) {
        self.stats.symbols += 1;
    }

    fn visit_identifier_reference(&mut self, _: &IdentifierReference<'a>) {
        self.stats.references += 1;
    }

    fn visit_decorator(&mut self, it: &Decorator<'a>) {
        self.refuse_proposal("decorators", it.span);
    }

    fn visit_accessor_property(&mut self, it: &AccessorProperty<'a>) {
        self.refuse_proposal("accessor fields", it.span);
    }

    fn visit_method_definition(&mut self, it: &MethodDefinition<'a>) {
        // oxc takes this modifier of fields on a method too, and drops it.
        let modifiers = Span::new(it.span.start, it.key.span().start).source_text(self.source);
        if !modifiers.contains('/') && modifiers.contains("accessor") {
            self.refuse_proposal("accessor fields", it.span);
        }
        walk_js::walk_method_definition(self, it);
    }

    fn visit_reg_exp_literal(&mut self, it: &RegExpLiteral<'a>) {
        let literal = it.span.source_text(self.source);
        if self.stop.is_none() && self.valid_patterns.insert(literal) {
            self.stop = self.check_pattern(literal, it.span).err();
        }
    }

    fn visit_import_expression(&mut self, it: &ImportExpression<'a>) {
        let specifier = literal(&it.source);
        let (has_options, is_caught) = (it.options.is_some(), self.catching.catches_rejection());
        self.dynamic_imports.extend(specifier.map(|specifier| DynamicImport { specifier, has_options, is_caught }));
        walk_js::walk_import_expression(self, it);
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        let catching = if handles_rejection(it) { Catching::Always } else { self.catching };
        self.walk_where(catching, |survey| walk_js::walk_call_expression(survey, it));
    }
}

/// oxc accepts these in JavaScript too.
fn typed_part(class: &Class<'_>) -> Option<Span> {
    let is_typed = |element: &&ClassElement<'_>| match element {
        ClassElement::MethodDefinition(it) => {
            it.accessibility.is_some() || it.r#override || it.optional || it.r#type.is_abstract()
        }
        ClassElement::PropertyDefinition(it) => {
            let is_marked = it.declare || it.r#override || it.optional || it.definite || it.readonly;
            is_marked || it.accessibility.is_some() || it.r#type.is_abstract()
        }
        ClassElement::TSIndexSignature(_) => true,
        ClassElement::StaticBlock(_) | ClassElement::AccessorProperty(_) => false,
    };
    let arguments = class.heritage.as_ref().and_then(|heritage| heritage.type_arguments.as_ref());
    let head = arguments.map(|arguments| arguments.span).or(class.r#abstract.then_some(class.span));
    head.or_else(|| class.body.body.iter().find(is_typed).map(GetSpan::span))
}

/// The first name of `fetch` or `globalThis.fetch`.
pub(super) fn fetch_name<'a>(callee: &'a Expression<'a>) -> Option<&'a IdentifierReference<'a>> {
    match callee {
        Expression::Identifier(name) if name.name == "fetch" => Some(name),
        Expression::StaticMemberExpression(member) if member.property.name == "fetch" => match &member.object {
            Expression::Identifier(name) if name.name == "globalThis" || name.name == "self" => Some(name),
            _ => None,
        },
        _ => None,
    }
}

fn literal(expression: &Expression<'_>) -> Option<Literal> {
    let text = match expression {
        Expression::StringLiteral(string) => string.value,
        Expression::TemplateLiteral(template) => template.single_quasi()?,
        _ => return None,
    };
    Some(Literal { text: text.as_str().to_owned(), range: range(expression.span()) })
}

/// The most groups and classes that are open at once in a regular expression.
fn nesting(pattern: &str, flags: &str) -> usize {
    let classes_nest = flags.contains('v');
    let (mut groups, mut classes, mut deepest) = (0_usize, 0_usize, 0);
    let mut bytes = pattern.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' if classes == 0 || classes_nest => classes += 1,
            b']' => classes = classes.saturating_sub(1),
            b'(' if classes == 0 => groups += 1,
            b')' if classes == 0 => groups = groups.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(groups + classes);
    }
    deepest
}
