//! One ES module: its syntax and early errors by oxc, and what it imports, exports and calls.
//!
//! oxc recurses without a limit. So the engine's scanner measures the brackets before its parser runs, and a survey of
//! the tree measures its depth before the semantic pass.

mod catching;
mod causes;
pub(crate) mod flow;
pub(crate) mod startup;
mod survey;
mod values;

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use oxc_allocator::Allocator;
use oxc_diagnostics::OxcDiagnostic;
use oxc_parser::ParseOptions;
use oxc_semantic::SemanticBuilder;
use oxc_span::{SourceType, Span};
use renox_artifact::internal::esm::{self, ModuleExports};

use self::flow::Flow;
use self::startup::Startup;
use self::survey::Survey;
pub(crate) use self::values::{Member, Object, Value};
use crate::limits::MAX_PARSED_NESTING;

/// What a module imports, exports and does. It depends on the module's bytes alone, and borrows nothing from them.
#[derive(Default)]
pub(crate) struct Script {
    pub record: ModuleExports,
    /// The positions of its `export *` statements among the record's requests.
    pub stars: Vec<usize>,
    /// What is certain of the exported bindings, by local name.
    pub values: HashMap<String, Value>,
    /// The imports that it exports again and does not otherwise use, by local name.
    pub passed_on: HashSet<String>,
    pub dynamic_imports: Vec<DynamicImport>,
    pub flow: Flow,
    pub startup: Startup,
}

impl Script {
    /// Only what the import and export statements say, for a module that oxc cannot take.
    pub(crate) fn of_statements(source: &str) -> (Option<Script>, Option<Unparsed>) {
        match esm::scan(source) {
            Ok(record) => {
                let stars = record.requests.iter().enumerate().filter(|(_, it)| it.is_star).map(|(index, _)| index);
                (Some(Script { stars: stars.collect(), record, ..Script::default() }), None)
            }
            Err(esm::ScanError { reason, is_past_limit: true, .. }) => (None, Some(Unparsed::TooDeep(reason))),
            Err(esm::ScanError { offset, reason, help, .. }) => {
                let error = SyntaxError { reason, range: offset..offset, help: help.map(str::to_owned) };
                (None, Some(Unparsed::Syntax(error)))
            }
        }
    }

    pub(crate) fn exports_nothing(&self) -> bool {
        self.record.exports.is_empty() && self.stars.is_empty()
    }
}

/// A string that the source spells out.
pub(crate) struct Literal {
    pub text: String,
    pub range: Range<usize>,
}

pub(crate) struct DynamicImport {
    pub specifier: Literal,
    pub has_options: bool,
    /// Whether the code handles its failure.
    pub is_caught: bool,
}

#[derive(Clone)]
pub(crate) struct SyntaxError {
    pub reason: String,
    pub range: Range<usize>,
    pub help: Option<String>,
}

/// Why oxc gives no tree.
pub(crate) enum Unparsed {
    Syntax(SyntaxError),
    /// It would overflow the stack. With the reason.
    TooDeep(String),
}

/// Keeps oxc's arena from one module to the next.
#[derive(Default)]
pub(crate) struct Parser {
    allocator: Allocator,
}

impl Parser {
    /// A module that does not parse may still have a script, as [`Script::of_statements`] gives it.
    pub(crate) fn parse(&mut self, source: &str) -> (Option<Script>, Option<Unparsed>) {
        self.allocator.reset();
        let (mut script, mut unparsed) = Script::of_statements(source);
        if let Some(script) = &mut script {
            unparsed = self.complete(script, source).err();
        }
        if let Some(Unparsed::Syntax(error)) = &mut unparsed {
            error.help = causes::help(source, error).map(str::to_owned).or(error.help.take());
        }
        (script, unparsed)
    }

    fn complete(&self, script: &mut Script, source: &str) -> Result<(), Unparsed> {
        if script.record.bracket_depth > MAX_PARSED_NESTING {
            return Err(Unparsed::TooDeep(format!("its brackets nest more than {MAX_PARSED_NESTING} deep")));
        }
        let options = ParseOptions { preserve_parens: false, ..ParseOptions::default() };
        let parsed = oxc_parser::Parser::new(&self.allocator, source, SourceType::mjs()).with_options(options).parse();
        refuse_first(&parsed.diagnostics)?;
        let program = &parsed.program;

        let survey = Survey::of(program, &self.allocator)?;
        if let Some(request) = script.record.requests.iter().find(|request| request.is_asserted) {
            let help = "write \"with\" in place of \"assert\"";
            return Err(syntax("import assertions are no longer JavaScript", request.offset..request.offset, help));
        }
        let checked = SemanticBuilder::new_compiler().with_stats(survey.stats).build(program);
        refuse_first(&checked.diagnostics)?;
        let scoping = checked.semantic.scoping();

        let bindings = values::bindings(program, scoping, &script.record);
        (script.values, script.passed_on) = (bindings.values, bindings.passed_on);
        script.flow = Flow::of(program, &self.allocator, scoping, &script.record);
        script.dynamic_imports = survey.dynamic_imports;
        script.startup = Startup::of(program, scoping, &script.record);
        Ok(())
    }
}

/// One error stands for all: V8 stops at the first, and the others often follow from it.
fn refuse_first(diagnostics: &[OxcDiagnostic]) -> Result<(), Unparsed> {
    // Of a name declared twice, the second place is at fault.
    let place = |diagnostic: &OxcDiagnostic| {
        let labels = diagnostic.labels.iter().map(|label| label.span());
        labels.max_by_key(|span| span.start).map_or(0..0, range)
    };
    let Some(first) = diagnostics.iter().min_by_key(|diagnostic| place(diagnostic).start) else { return Ok(()) };
    let help = if first.code.scope.as_deref() == Some("TS") { Some(causes::TYPESCRIPT) } else { first.help.as_deref() };
    Err(Unparsed::Syntax(SyntaxError {
        reason: as_clause(&first.message),
        range: place(first),
        help: help.map(as_clause),
    }))
}

/// oxc writes sentences, and a report clauses.
fn as_clause(sentence: &str) -> String {
    let mut clause = sentence.trim_end_matches('.').to_owned();
    let is_name = clause.split(' ').next().is_some_and(|word| word.chars().skip(1).any(char::is_uppercase));
    if let Some(first) = clause.get_mut(..1).filter(|_| !is_name) {
        first.make_ascii_lowercase();
    }
    clause
}

fn syntax(reason: &str, range: Range<usize>, help: &str) -> Unparsed {
    Unparsed::Syntax(SyntaxError { reason: reason.to_owned(), range, help: Some(help.to_owned()) })
}

fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}
