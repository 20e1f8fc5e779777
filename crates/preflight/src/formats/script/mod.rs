//! One ES module: its syntax and early errors by oxc, and what it imports, exports and fetches.
//!
//! oxc has no limits of its own. So the engine's linear scanner goes before its parser, and a survey of the tree before
//! its semantic pass, and each counts what the next stage would cost.

mod causes;
mod startup;
mod survey;
mod values;

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use oxc_allocator::Allocator;
use oxc_ast::ast::{ModuleExportName, Program, Statement};
use oxc_diagnostics::OxcDiagnostic;
use oxc_parser::{ParseOptions, Parser};
use oxc_semantic::{IsGlobalReference, SemanticBuilder, Stats};
use oxc_span::{SourceType, Span};
use renox_artifact::internal::esm::{self, ModuleExports, Origin};
use renox_artifact::internal::text::{Grouped, Quoted};

pub(crate) use self::startup::Startup;
use self::survey::Survey;
pub(crate) use self::values::{Member, Object, Value};
use crate::limits::{
    MAX_CHEAP_SUGGESTION_STEPS, MAX_CODE_NAMES, MAX_CODE_STEPS, MAX_PARSED_NESTING, MAX_REREADS, NAMES_PER_SPECIFIER,
};

/// A module without a syntax error.
pub(crate) struct Script {
    pub record: ModuleExports,
    /// The positions of its `export *` statements among the record's requests.
    pub stars: Vec<usize>,
    /// What is certain of the exported bindings, by local name.
    pub values: HashMap<String, Value>,
    /// The imports that it exports again and does not otherwise use, by local name.
    pub passed_on: HashSet<String>,
    pub dynamic_imports: Vec<DynamicImport>,
    pub fetches: Vec<Literal>,
    pub startup: Startup,
}

impl Script {
    pub(crate) fn exports_nothing(&self) -> bool {
        self.record.exports.is_empty() && self.stars.is_empty()
    }
}

/// A string as far as the source spells it out.
pub(crate) struct Literal {
    pub text: String,
    /// False if something computed follows.
    pub is_whole: bool,
    pub range: Range<usize>,
}

pub(crate) struct DynamicImport {
    pub specifier: Literal,
    pub has_options: bool,
}

pub(crate) struct SyntaxError {
    pub reason: String,
    pub range: Range<usize>,
    pub help: Option<String>,
}

pub(crate) enum Unread {
    Syntax(SyntaxError),
    /// With the reason.
    PastLimit(String),
}

/// Reads the modules of one artifact, within the budgets of the whole.
#[derive(Default)]
pub(crate) struct Reader {
    allocator: Allocator,
    steps: u64,
    names: usize,
}

impl Reader {
    pub(crate) fn read(&mut self, source: &str) -> Result<Script, Unread> {
        self.allocator.reset();
        self.analyse(source).map_err(|mut unread| {
            if let Unread::Syntax(error) = &mut unread {
                error.help = causes::help(source, error).map(str::to_owned).or(error.help.take());
            }
            unread
        })
    }

    fn analyse(&mut self, source: &str) -> Result<Script, Unread> {
        let record = scan(source)?;
        // The parser looks for each export among all the imports.
        let exported_bytes = exported_bytes(&record);
        let search_steps = record.exports.len() as u64 + exported_bytes / 16;
        self.steps = within_budget(self.steps, record.imports.len() as u64 * search_steps)?;
        let options = ParseOptions { preserve_parens: false, ..ParseOptions::default() };
        let parsed = Parser::new(&self.allocator, source, SourceType::mjs()).with_options(options).parse();
        refuse_first(&parsed.diagnostics)?;
        let program = &parsed.program;

        let survey = Survey::of(program, &self.allocator, MAX_CODE_STEPS - self.steps)?;
        self.steps = within_budget(self.steps, survey.steps)?;
        if let Some(request) = record.requests.iter().find(|request| request.is_asserted) {
            let help = "write \"with\" in place of \"assert\"";
            return Err(syntax("import assertions are no longer JavaScript", request.offset..request.offset, help));
        }
        if exported_bytes.saturating_mul(survey.declared_bytes) > MAX_CHEAP_SUGGESTION_STEPS {
            refuse_undeclared_export(program, survey.stats)?;
        }
        let checked = SemanticBuilder::new_compiler().with_stats(survey.stats).build(program);
        refuse_first(&checked.diagnostics)?;
        let scoping = checked.semantic.scoping();

        let specifiers = record.requests.len() + survey.dynamic_imports.len();
        let bindings = values::bindings(program, scoping, &record);
        let names = specifiers * NAMES_PER_SPECIFIER + record.imports.len() + record.exports.len() + bindings.members;
        if self.names + names > MAX_CODE_NAMES {
            let limit = Grouped(MAX_CODE_NAMES);
            return Err(Unread::PastLimit(format!("the code imports and exports more than {limit} names in all")));
        }
        self.names += names;
        let fetches = survey.fetches.into_iter().filter(|(name, _)| name.is_global_reference(scoping));
        Ok(Script {
            stars: record.requests.iter().enumerate().filter(|(_, it)| it.is_star).map(|(index, _)| index).collect(),
            record,
            values: bindings.values,
            passed_on: bindings.passed_on,
            dynamic_imports: survey.dynamic_imports,
            fetches: fetches.map(|(_, url)| url).collect(),
            startup: Startup::of(program, scoping),
        })
    }
}

fn scan(source: &str) -> Result<ModuleExports, Unread> {
    let record = esm::scan(source).map_err(|esm::ScanError { offset, reason, help, is_past_limit }| {
        if is_past_limit {
            return Unread::PastLimit(reason);
        }
        Unread::Syntax(SyntaxError { reason, range: offset..offset, help: help.map(str::to_owned) })
    })?;
    if record.nesting.depth > MAX_PARSED_NESTING {
        return Err(Unread::PastLimit(format!("its brackets nest more than {MAX_PARSED_NESTING} deep")));
    }
    // A short module gets some room, since one expression may be most of it.
    if record.nesting.reread_bytes > MAX_REREADS * (source.len() as u64 + 256) {
        let reason = format!("its nested parentheses would have to be parsed more than {MAX_REREADS} times over");
        return Err(Unread::PastLimit(reason));
    }
    Ok(record)
}

fn within_budget(spent: u64, steps: u64) -> Result<u64, Unread> {
    Some(spent.saturating_add(steps)).filter(|&total| total <= MAX_CODE_STEPS).ok_or_else(too_costly)
}

fn too_costly() -> Unread {
    Unread::PastLimit(format!("checking the code takes more than {} steps in all", Grouped(MAX_CODE_STEPS)))
}

fn exported_bytes(record: &ModuleExports) -> u64 {
    let length = |origin: &Origin| if let Origin::Local(name) = origin { name.len() as u64 } else { 0 };
    record.exports.iter().map(|export| length(&export.origin)).sum()
}

/// oxc finds this too, but compares each such name with all that are declared.
fn refuse_undeclared_export<'a>(program: &'a Program<'a>, stats: Stats) -> Result<(), Unread> {
    let unchecked = SemanticBuilder::new().with_stats(stats).build(program);
    for statement in &program.body {
        let Statement::ExportNamedDeclaration(list) = statement else { continue };
        for specifier in &list.specifiers {
            if let ModuleExportName::IdentifierReference(local) = &specifier.local
                && local.is_global_reference(unchecked.semantic.scoping())
            {
                let reason = format!("{} is exported, but not declared", Quoted(&local.name));
                return Err(Unread::Syntax(SyntaxError { reason, range: range(local.span), help: None }));
            }
        }
    }
    Ok(())
}

/// One error stands for all: V8 stops at the first, and the others often follow from it.
fn refuse_first(diagnostics: &[OxcDiagnostic]) -> Result<(), Unread> {
    // Of a name declared twice, the second place is at fault.
    let place = |diagnostic: &OxcDiagnostic| {
        let labels = diagnostic.labels.iter().map(|label| label.span());
        labels.max_by_key(|span| span.start).map_or(0..0, range)
    };
    let Some(first) = diagnostics.iter().min_by_key(|diagnostic| place(diagnostic).start) else { return Ok(()) };
    let help = if first.code.scope.as_deref() == Some("TS") { Some(causes::TYPESCRIPT) } else { first.help.as_deref() };
    Err(Unread::Syntax(SyntaxError {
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

fn syntax(reason: &str, range: Range<usize>, help: &str) -> Unread {
    Unread::Syntax(SyntaxError { reason: reason.to_owned(), range, help: Some(help.to_owned()) })
}

fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}
