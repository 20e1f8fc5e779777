//! Why a module has a syntax error, as far as its text shows.

use renox_artifact::internal::esm::merge_help;

use super::SyntaxError;

pub(super) const TYPESCRIPT: &str = "this is TypeScript; compile it to JavaScript before deploying";
const JSX: &str = "this is JSX or HTML; the worker runs plain JavaScript, so compile JSX before deploying";

/// How far back the start of the statement is looked for, in bytes.
const REACH: usize = 200;

const DECLARATIONS: [&str; 6] = ["interface", "type", "enum", "declare", "namespace", "abstract"];
const MODIFIERS: [&str; 5] = ["private", "public", "protected", "readonly", "override"];

pub(super) fn help(source: &str, error: &SyntaxError) -> Option<&'static str> {
    let before = source.get(..error.range.start)?;
    if let Some(help) = merge_help(source) {
        Some(help)
    } else if error.reason.contains("JSX") || source.trim_start().starts_with('<') {
        Some(JSX)
    } else {
        let start = before.ceil_char_boundary(before.len().saturating_sub(REACH));
        let start = start + before.get(start..)?.rfind(['\n', ';']).map_or(0, |end| end + 1);
        let is_at_type = [error.range.start, error.range.end].into_iter().any(|offset| is_annotation(source, offset));
        (is_at_type || is_declaration(source.get(start..)?)).then_some(TYPESCRIPT)
    }
}

/// Whether a type follows where the parser stopped, or follows the name that it stopped at.
fn is_annotation(source: &str, offset: usize) -> bool {
    let (before, after) = source.split_at_checked(offset).unwrap_or_default();
    let after = after.trim_start();
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let past_name = after.trim_start_matches(is_name);
    let follows_operand = past_name.len() < after.len() || before.ends_with(|c| is_name(c) || ")]}".contains(c));
    let opens_arguments = past_name.strip_prefix('<').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    let type_arguments = opens_arguments || past_name.starts_with(">(") || before.ends_with(">()");
    ["as ", "satisfies ", "implements "].iter().any(|word| after.starts_with(word))
        || follows_operand
            && (type_arguments || [":", "?:", "!.", "!;", "!)"].iter().any(|it| past_name.starts_with(it)))
}

fn is_declaration(statement: &str) -> bool {
    let mut words =
        statement.split_whitespace().skip_while(|word| matches!(*word, "export" | "import" | "const" | "{"));
    words.next().is_some_and(|word| DECLARATIONS.contains(&word) || MODIFIERS.contains(&word))
        && words.next().is_some_and(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '{'))
}
