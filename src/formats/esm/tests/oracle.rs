//! Holds the scanner to a full parser.

use oxc_allocator::Allocator;
use oxc_parser::config::TokensParserConfig;
use oxc_parser::{Kind, Parser};
use oxc_span::SourceType;

use crate::formats::esm::statements::Scanner;

/// What is compared. With the regex offsets, a misreading cannot pass by luck.
#[derive(Debug, PartialEq)]
pub struct Reading {
    pub exports: Vec<(String, usize)>,
    pub stars: Vec<String>,
    pub regex_offsets: Vec<usize>,
}

/// `None` if oxc does not accept the source as a module.
fn parse(source: &str) -> Option<Reading> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).with_config(TokensParserConfig).parse();
    if parsed.panicked || !parsed.diagnostics.is_empty() {
        return None;
    }
    let record = &parsed.module_record;
    let mut exports: Vec<_> =
        record.exported_bindings.iter().map(|(name, span)| (name.to_string(), span.start as usize)).collect();
    // oxc lists `export default` apart from the other names.
    let defaults = record
        .local_export_entries
        .iter()
        .chain(&record.indirect_export_entries)
        .filter_map(|entry| entry.export_name.default_export_span());
    exports.extend(defaults.map(|span| ("default".to_owned(), span.start as usize)));
    exports.sort();
    exports.dedup();
    let stars = record.star_export_entries.iter().filter_map(|entry| entry.module_request.as_ref());
    let regexes = parsed.tokens.iter().filter(|token| token.kind() == Kind::RegExp);
    Some(Reading {
        exports,
        stars: stars.map(|request| request.name.to_string()).collect(),
        regex_offsets: regexes.map(|token| token.start() as usize).collect(),
    })
}

/// Asserts that the scanner reads what oxc reads, if oxc accepts the source. `label` names it in a failure.
#[track_caller]
pub fn compare(source: &str, label: &str) -> Option<Reading> {
    let expected = parse(source)?;
    let mut scanner = Scanner::new(source);
    let found = scanner.module().unwrap_or_else(|error| panic!("{error:?} in:\n{label}"));
    let scanned = Reading {
        exports: found.exports.into_iter().map(|export| (export.name, export.offset)).collect(),
        stars: found.requests.into_iter().filter(|request| request.is_star).map(|request| request.specifier).collect(),
        regex_offsets: scanner.walker.regex_offsets,
    };
    assert_eq!(scanned, expected, "the scanner (left) and oxc (right) disagree on:\n{label}");
    Some(scanned)
}
