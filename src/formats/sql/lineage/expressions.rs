//! Reads expressions without recursion, since one may nest as deep as its statement is long.

use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::discriminant;

use foldhash::quality::FixedState;
use sqlite3_parser::ast::{Expr, Literal, Operator};

use crate::formats::sql::key;

/// The expression and all that it is made of, from left to right. It does not enter subqueries.
pub(super) fn parts<'e, 'a>(expression: &'e Expr<'a>) -> impl Iterator<Item = &'e Expr<'a>> {
    let mut pending = vec![expression];
    std::iter::from_fn(move || {
        let part = pending.pop()?;
        pending.extend(operands(part).into_iter().rev());
        Some(part)
    })
}

fn operands<'e, 'a>(expression: &'e Expr<'a>) -> Vec<&'e Expr<'a>> {
    match expression {
        Expr::Between { lhs, start, end, .. } => vec![lhs, start, end],
        Expr::Binary(left, _, right) => vec![left, right],
        Expr::Case { base, when_then_pairs, else_expr } => {
            let arms = when_then_pairs.iter().flat_map(|(when, then)| [when, then]);
            base.iter().copied().chain(arms).chain(*else_expr).collect()
        }
        Expr::FunctionCall { args, .. } => args.unwrap_or_default().iter().collect(),
        Expr::InList { lhs, rhs, .. } => std::iter::once(*lhs).chain(rhs.unwrap_or_default()).collect(),
        Expr::Like { lhs, rhs, escape, .. } => [*lhs, *rhs].into_iter().chain(*escape).collect(),
        Expr::Parenthesized(items) => items.iter().collect(),
        Expr::Cast { expr: inner, .. }
        | Expr::Collate(inner, _)
        | Expr::InSelect { lhs: inner, .. }
        | Expr::InTable { lhs: inner, .. }
        | Expr::IsNull(inner)
        | Expr::NotNull(inner)
        | Expr::Unary(_, inner) => vec![inner],
        _ => Vec::new(),
    }
}

/// The expression without the brackets around it.
pub(super) fn bare<'e, 'a>(mut expression: &'e Expr<'a>) -> &'e Expr<'a> {
    while let Expr::Parenthesized(items) = expression
        && let [inner] = items.as_slice()
    {
        expression = inner;
    }
    expression
}

/// The table and the column of a plain column reference, as they are written.
pub(super) fn column_name<'a>(expression: &Expr<'a>) -> Option<(Option<&'a str>, &'a str)> {
    match expression {
        Expr::Id(id) => Some((None, id.0)),
        Expr::Name(name) => Some((None, name.0)),
        Expr::Qualified(table, name) | Expr::DoublyQualified(_, table, name) => Some((Some(table.0), name.0)),
        _ => None,
    }
}

/// What a condition joins with `operator`, such as the three terms of `a AND (b AND c)`.
pub(super) fn terms<'e, 'a>(condition: &'e Expr<'a>, operator: Operator) -> Vec<&'e Expr<'a>> {
    let (mut pending, mut terms) = (vec![condition], Vec::new());
    while let Some(term) = pending.pop() {
        match bare(term) {
            Expr::Binary(left, joint, right) if *joint == operator => pending.extend([*right, *left]),
            term => terms.push(term),
        }
    }
    terms
}

/// The `x` of `x IS NULL`.
pub(super) fn tested_for_null<'e, 'a>(condition: &'e Expr<'a>) -> Option<&'e Expr<'a>> {
    match bare(condition) {
        Expr::IsNull(tested) | Expr::Binary(tested, Operator::Is, Expr::Literal(Literal::Null)) => Some(tested),
        _ => None,
    }
}

/// The `x` of `x IS NOT NULL`.
pub(super) fn tested_for_value<'e, 'a>(condition: &'e Expr<'a>) -> Option<&'e Expr<'a>> {
    match bare(condition) {
        Expr::NotNull(tested) | Expr::Binary(tested, Operator::IsNot, Expr::Literal(Literal::Null)) => Some(tested),
        _ => None,
    }
}

/// Whether it is `1`, `true`, `1 = 1` or the like.
pub(super) fn is_always_true(condition: &Expr) -> bool {
    let number = |expression: &Expr| match expression {
        Expr::Literal(Literal::Numeric(digits)) => digits.parse::<u64>().ok(),
        _ => None,
    };
    match bare(condition) {
        Expr::Id(word) => word.0.eq_ignore_ascii_case("true"),
        Expr::Binary(left, Operator::Equals, right) => number(left).is_some() && number(left) == number(right),
        other => number(other).is_some_and(|number| number != 0),
    }
}

/// Whether the expression is a call of an aggregate function, and not of a window function.
pub(super) fn is_aggregate(expression: &Expr) -> bool {
    const NAMES: [&str; 10] = [
        "avg",
        "count",
        "group_concat",
        "json_group_array",
        "json_group_object",
        "jsonb_group_array",
        "jsonb_group_object",
        "string_agg",
        "sum",
        "total",
    ];
    let (name, arguments, tail) = match expression {
        Expr::FunctionCall { name, args, filter_over, .. } => (name, args.unwrap_or_default().len(), filter_over),
        Expr::FunctionCallStar { name, filter_over } => (name, 0, filter_over),
        _ => return false,
    };
    let name = key(name.0);
    let is_window = tail.as_ref().is_some_and(|tail| tail.over_clause.is_some());
    !is_window && (NAMES.contains(&name.as_str()) || arguments == 1 && (name == "min" || name == "max"))
}

/// A hash that two expressions share if they differ only in brackets, quotes and the names of their columns.
pub(super) fn shape_of(expression: &Expr) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for part in parts(expression).filter(|part| !matches!(part, Expr::Parenthesized(_))) {
        if column_name(part).is_some() {
            "column".hash(&mut hasher);
            continue;
        }
        discriminant(part).hash(&mut hasher);
        match part {
            Expr::Binary(_, operator, _) => discriminant(operator).hash(&mut hasher),
            Expr::Unary(operator, _) => discriminant(operator).hash(&mut hasher),
            Expr::Between { not, .. } | Expr::InList { not, .. } => not.hash(&mut hasher),
            Expr::Like { not, op, .. } => (not, discriminant(op)).hash(&mut hasher),
            Expr::FunctionCall { name, .. } => key(name.0).hash(&mut hasher),
            Expr::Collate(_, name) => key(name).hash(&mut hasher),
            Expr::Literal(Literal::Numeric(text) | Literal::String(text) | Literal::Blob(text)) => {
                text.hash(&mut hasher)
            }
            _ => {}
        }
    }
    hasher.finish()
}
