//! What only the parser's tree shows of a statement: the columns of an insert, and what a scope cannot fence.

use foldhash::HashSet;
use renox_artifact::internal::sql::TokenType::*;
use renox_artifact::internal::sql::{Tokens, key};
use sqlite3_parser::ast::{
    Cmd, Expr, FromClause, InsertBody, JoinConstraint, JoinOperator, JoinType, JoinedSelectTable, Literal, Name,
    OneSelect, ResolveType, Select, SelectTable, Stmt, UpsertDo,
};
use sqlite3_parser::lexer::sql::Parser;
use sqlite3_parser::{Bump, FallibleIterator};

use super::Statement;

fn parse<'a>(arena: &'a Bump, sql: &'a str) -> Option<Stmt<'a>> {
    // The parser panics on a NUL in a quoted name.
    if sql.contains('\0') {
        return None;
    }
    if let Ok(Some(Cmd::Stmt(tree))) = Parser::new(arena, sql.as_bytes()).next() { Some(tree) } else { None }
}

/// The rows of a query that is nothing but `VALUES`.
fn rows<'t, 'a>(select: &'t Select<'a>) -> Option<impl Iterator<Item = &'t [Expr<'a>]>> {
    match (&select.body.select, &select.body.compounds) {
        (OneSelect::Values(rows), None) => Some(rows.iter().map(|row| row.as_slice())),
        _ => None,
    }
}

/// An insert that names its columns, or has `DEFAULT VALUES`. The names are in lower case.
pub(super) struct Insert {
    pub table: String,
    pub columns: HashSet<String>,
    /// Whether it has a row to add whatever the database holds, and fails if that breaks a constraint.
    pub must_add_row: bool,
}

impl Insert {
    pub(super) fn of(statement: &Statement<'_>) -> Option<Insert> {
        statement.verb.filter(|verb| matches!(verb, TK_INSERT | TK_REPLACE | TK_WITH))?;
        let arena = Bump::new();
        let Stmt::Insert { or_conflict, tbl_name, columns, body, .. } = parse(&arena, statement.text)? else {
            return None;
        };
        let (columns, has_row) = match body {
            InsertBody::DefaultValues => (HashSet::default(), true),
            InsertBody::Select(select, _) => {
                (columns?.iter().map(|name| key(name.0)).collect(), rows(select).is_some())
            }
        };
        let must_add_row = has_row && or_conflict != Some(ResolveType::Ignore);
        Some(Insert { table: key(tbl_name.name.0), columns, must_add_row })
    }
}

/// A use of an owned table to which the worker cannot add the scope's condition.
#[derive(Clone, Copy)]
pub(crate) enum Unprovable {
    Nested,
    Compound,
    Join,
    UpdateFrom,
    InsertSelect,
    Replace,
    DoUpdate,
    NoColumnList,
    OwnerValue,
}

/// The first such use, with its table. `owner_of` gives the owner column of a table that is owned, both in lower case.
pub(crate) fn unprovable(sql: &str, owner_of: &dyn Fn(&str) -> Option<String>) -> Option<(String, Unprovable)> {
    let arena = Bump::new();
    let owned = |name: &Name<'_>| Some(key(name.0)).filter(|table| owner_of(table).is_some());
    let owned_in = |from: &FromClause<'_>| tables(from).find_map(|table| owned(name_of(table)?));
    let owned_in_query = |select: &Select<'_>| {
        let later = select.body.compounds.iter().flatten().map(|compound| &compound.select);
        [&select.body.select].into_iter().chain(later).find_map(|arm| owned_in(from_of(arm)?))
    };
    let at_top = match parse(&arena, sql)? {
        Stmt::Select(select) if select.body.compounds.is_some() => {
            owned_in_query(select).zip(Some(Unprovable::Compound))
        }
        Stmt::Select(select) => {
            let joined = from_of(&select.body.select).into_iter().flat_map(unprovably_joined);
            joined.filter_map(name_of).find_map(owned).zip(Some(Unprovable::Join))
        }
        Stmt::Update { tbl_name, from: Some(from), .. } => {
            owned(&tbl_name.name).or_else(|| owned_in(&from)).zip(Some(Unprovable::UpdateFrom))
        }
        Stmt::Insert { or_conflict, tbl_name, columns, body, .. } => match (owner_of(&key(tbl_name.name.0)), &body) {
            (Some(owner), _) => {
                let position = columns.map(|columns| columns.iter().position(|name| key(name.0) == owner));
                owned(&tbl_name.name).zip(unprovable_insert(or_conflict, position, &body))
            }
            (None, InsertBody::Select(select, _)) => owned_in_query(select).zip(Some(Unprovable::InsertSelect)),
            (None, InsertBody::DefaultValues) => None,
        },
        _ => None,
    };
    at_top.or_else(|| nested_tables(sql).find(|table| owner_of(table).is_some()).zip(Some(Unprovable::Nested)))
}

/// `position` is `None` without a list of columns, and else that of the owner column if it is listed.
fn unprovable_insert(
    or_conflict: Option<ResolveType>,
    position: Option<Option<usize>>,
    body: &InsertBody<'_>,
) -> Option<Unprovable> {
    let (InsertBody::Select(select, upsert), Some(position)) = (body, position) else {
        return Some(Unprovable::NoColumnList);
    };
    let Some(mut rows) = rows(select) else { return Some(Unprovable::InsertSelect) };
    let is_plain = |value: &Expr<'_>| {
        matches!(value, Expr::Variable(_) | Expr::Literal(Literal::String(_) | Literal::Numeric(_)) | Expr::Unary(..))
    };
    if or_conflict == Some(ResolveType::Replace) {
        Some(Unprovable::Replace)
    } else if std::iter::successors(*upsert, |it| it.next).any(|it| matches!(it.do_clause, UpsertDo::Set { .. })) {
        Some(Unprovable::DoUpdate)
    } else {
        let position = position?;
        rows.any(|row| row.get(position).is_some_and(|value| !is_plain(value))).then_some(Unprovable::OwnerValue)
    }
}

fn from_of<'t, 'a>(select: &'t OneSelect<'a>) -> Option<&'t FromClause<'a>> {
    if let OneSelect::Select { from, .. } = select { from.as_ref() } else { None }
}

fn tables<'t, 'a>(from: &'t FromClause<'a>) -> impl Iterator<Item = &'t SelectTable<'a>> {
    from.select.into_iter().chain(from.joins.iter().flatten().map(|join| &join.table))
}

fn name_of<'t, 'a>(table: &'t SelectTable<'a>) -> Option<&'t Name<'a>> {
    if let SelectTable::Table(name, ..) = table { Some(&name.name) } else { None }
}

/// The tables that `USING`, `NATURAL`, `RIGHT` or `FULL` joins. The first table is a side of the first join.
fn unprovably_joined<'t, 'a>(from: &'t FromClause<'a>) -> impl Iterator<Item = &'t SelectTable<'a>> {
    let is_unprovable = |join: &&JoinedSelectTable<'_>| {
        matches!(join.constraint, Some(JoinConstraint::Using(_)))
            || matches!(join.operator, JoinOperator::TypedJoin(Some(kind)) if kind.intersects(JoinType::NATURAL | JoinType::RIGHT))
    };
    let joins = from.joins.as_deref().unwrap_or_default();
    let first = from.select.filter(|_| joins.first().as_ref().is_some_and(is_unprovable));
    first.into_iter().chain(joins.iter().filter(is_unprovable).map(|join| &join.table))
}

/// The names, in lower case, that stand where a table can in a subquery or a common table expression. The tokens show
/// this without a walk through every kind of expression.
fn nested_tables(sql: &str) -> impl Iterator<Item = String> {
    let (mut names, mut previous) = (Vec::new(), TK_SEMI);
    // The brackets that are open, and how many were when the outermost subquery began.
    let (mut depth, mut subquery_depth) = (0_usize, None);
    let mut tokens = Tokens::new(sql).peekable();
    while let Some(token) = tokens.next() {
        let Ok(kind) = token.kind else { continue };
        let is_qualifier = tokens.peek().is_some_and(|next| next.kind == Ok(TK_DOT));
        match (previous, kind) {
            (_, TK_LP) => depth += 1,
            (_, TK_RP) => {
                subquery_depth = subquery_depth.filter(|start| *start < depth);
                depth = depth.saturating_sub(1);
            }
            (TK_LP, TK_SELECT | TK_WITH) => subquery_depth = subquery_depth.or(Some(depth)),
            (TK_FROM | TK_JOIN | TK_COMMA | TK_DOT, TK_ID) if subquery_depth.is_some() && !is_qualifier => {
                names.push(key(token.text));
            }
            _ => {}
        }
        previous = kind;
    }
    names.into_iter()
}
