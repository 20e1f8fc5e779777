//! Works out which of the marked data a `SELECT` returns.

use foldhash::HashMap;
use sqlite3_parser::ast::{
    As, Cmd, CompoundOperator, Distinctness, Expr, IndexedColumn, Limit, Literal, OneSelect, QualifiedName,
    ResultColumn, Select, SelectTable, Stmt, UnaryOperator, With,
};
use sqlite3_parser::lexer::sql::Parser;
use sqlite3_parser::{Bump, FallibleIterator};

use super::constraints::{Constraint, Demand};
use super::expressions::{bare, column_name, is_aggregate, parts};
use super::relation::{Field, Relation};
use super::{Gap, Holdings};
use crate::base::limits::MAX_SQL_QUERY_NESTING;
use crate::formats::sql::budget::{Budget, Spent, name_cost};
use crate::formats::sql::{Database, Statements, TableState, key, unquoted};

/// Reads the queries of one statement.
pub(super) struct QueryReader<'a> {
    database: &'a Database,
    pub budget: &'a mut Budget,
    /// The common table expressions that are in scope, the innermost last.
    common_tables: Vec<(String, Relation)>,
    depth: usize,
    /// The table that the statement inserts into, in lower case.
    pub target: Option<String>,
    /// Whether a `WHERE` leaves out the rows that the target has.
    pub skips_present_rows: bool,
}

/// What an expression gives for each row.
pub(super) struct Value {
    pub field: Field,
    /// The position of the source's field, if the expression is just that field.
    pub origin: Option<usize>,
    pub is_never_null: bool,
}

impl Database {
    pub(super) fn query_reader<'a>(
        &'a self,
        with: Option<&With>,
        budget: &'a mut Budget,
    ) -> Result<QueryReader<'a>, Spent> {
        let mut reader = QueryReader {
            database: self,
            budget,
            common_tables: Vec::new(),
            depth: 0,
            target: None,
            skips_present_rows: false,
        };
        reader.read_with(with)?;
        Ok(reader)
    }
}

impl QueryReader<'_> {
    fn read_with(&mut self, with: Option<&With>) -> Result<(), Spent> {
        for common in with.map_or(&[][..], |with| with.ctes) {
            let relation = with_names(self.select(common.select, None)?, common.columns);
            self.common_tables.push((key(common.tbl_name.0), relation));
        }
        Ok(())
    }

    /// Runs `read` one level deeper.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Relation, Spent>) -> Result<Relation, Spent> {
        if self.depth == MAX_SQL_QUERY_NESTING {
            return Err(Spent::Nesting);
        }
        let in_scope = self.common_tables.len();
        self.depth += 1;
        let relation = read(self)?;
        self.depth -= 1;
        self.common_tables.truncate(in_scope);
        Ok(relation)
    }

    /// For a subquery in an expression, `outer` is the rows of the query around it.
    pub(super) fn select(&mut self, select: &Select, outer: Option<&Relation>) -> Result<Relation, Spent> {
        self.nested(|reader| {
            reader.read_with(select.with.as_ref())?;
            let mut result = reader.one_select(&select.body.select, outer)?;
            for compound in select.body.compounds.iter().flatten() {
                let more = reader.one_select(&compound.select, outer)?;
                result = combine(result, compound.operator, more).charged_to(reader.budget)?;
            }
            // A subquery gives one row with or without its `LIMIT 1`.
            if select.limit.is_some_and(|limit| limit.offset.is_some() || outer.is_none() && is_limiting(limit)) {
                result.leave_gap(&Gap::Limit, &[]);
            }
            Ok(result)
        })
    }

    fn one_select(&mut self, select: &OneSelect, outer: Option<&Relation>) -> Result<Relation, Spent> {
        let OneSelect::Select { distinctness, columns, from, where_clause, group_by, having, .. } = select else {
            return Ok(Relation::default());
        };
        let mut source = match outer {
            None => self.read_from(from.as_ref(), *where_clause)?,
            Some(outer) => {
                let inner = self.read_from(from.as_ref(), None)?;
                self.pairing(&inner, outer, *where_clause)?.look_up(inner, outer.clone()).charged_to(self.budget)?
            }
        };
        let expressions = || columns.iter().filter_map(expression_of);
        if let Some(terms) = group_by {
            self.group(&mut source, terms, columns)?;
        } else if expressions().flat_map(parts).any(is_aggregate) {
            source.leave_gap(&Gap::Grouping, &[]);
            source.is_one_row = true;
        }
        if let Some(condition) = having {
            self.filter(&mut source, condition)?;
        }
        let mut result = self.project(source, columns)?;
        if *distinctness == Some(Distinctness::Distinct) {
            make_distinct(&mut result);
        }
        Ok(result)
    }

    fn group(&mut self, source: &mut Relation, terms: &[Expr], results: &[ResultColumn]) -> Result<(), Spent> {
        let mut fields = Vec::new();
        for term in terms {
            // `GROUP BY 1` means the first result.
            let numbered = match term {
                Expr::Literal(Literal::Numeric(number)) => number.parse::<usize>().ok(),
                _ => None,
            };
            let result = numbered.and_then(|number| expression_of(results.get(number.checked_sub(1)?)?));
            fields.extend(source.find(result.unwrap_or(term), self.budget)?);
        }
        self.budget.compare(fields.len(), source.facts_size())?;
        source.group_by(&fields);
        if fields.len() == terms.len() {
            source.facts.push(Constraint::plain_key(fields));
        }
        Ok(())
    }

    fn project(&mut self, source: Relation, results: &[ResultColumn]) -> Result<Relation, Spent> {
        let mut values = Vec::new();
        for result in results {
            let wanted_table = match result {
                ResultColumn::Expr(expression, alias) => {
                    let mut value = self.value(expression, &source)?;
                    let name = alias.as_ref().map(alias_name).or(column_name(bare(expression)).map(|(_, name)| name));
                    // SQLite names any other result by its text, which no later statement is likely to use.
                    value.field.name = name.map_or_else(|| format!("({})", values.len() + 1), unquoted);
                    values.push(value);
                    continue;
                }
                ResultColumn::Star => None,
                ResultColumn::TableStar(table) => Some(key(table.0)),
            };
            for (position, field) in source.fields.iter().enumerate() {
                self.budget.copy(1 + field.holds.len() + field.name.len())?;
                if wanted_table.as_deref().map_or(!field.is_hidden, |table| field.table.as_deref() == Some(table)) {
                    values.push(Value { field: field.clone(), origin: Some(position), is_never_null: false });
                }
            }
        }
        let mut positions = HashMap::default();
        let mut result = Relation { rows: source.rows, is_one_row: source.is_one_row, ..Relation::default() };
        for (position, Value { field, origin, is_never_null }) in values.into_iter().enumerate() {
            if let Some(origin) = origin {
                positions.entry(origin).or_insert(position);
            }
            if is_never_null {
                result.facts.push(Constraint::not_null(position));
            }
            result.fields.push(Field { table: None, is_hidden: false, ..field });
        }
        result.facts.extend(source.facts.iter().filter_map(|fact| fact.moved(|field| positions.get(&field).copied())));
        result.charged_to(self.budget)
    }

    pub(super) fn value(&mut self, expression: &Expr, source: &Relation) -> Result<Value, Spent> {
        let expression = bare(expression);
        let is_constant = |it: &Expr| matches!(bare(it), Expr::Literal(literal) if *literal != Literal::Null);
        let (mut holds, mut is_never_null) = (Vec::new(), is_constant(expression));
        // `coalesce(x, …)` keeps every value of `x`.
        let kept = match expression {
            Expr::FunctionCall { name, args: Some([first, others @ ..]), .. }
                if ["coalesce", "ifnull"].contains(&key(name.0).as_str()) =>
            {
                is_never_null = others.iter().any(is_constant);
                bare(first)
            }
            other => other,
        };
        let mut is_filled = !matches!(expression, Expr::Literal(Literal::Null));
        let mut origin = None;
        for part in parts(expression).filter(|part| !matches!(part, Expr::Parenthesized(_))) {
            let position = source.find(part, self.budget)?;
            let field = match part {
                Expr::Subquery(select) => self.select(select, Some(source))?.fields.into_iter().next(),
                _ => position.and_then(|position| source.fields.get(position).cloned()),
            };
            let Some(field) = field else { continue };
            self.budget.copy(field.holds.len())?;
            if std::ptr::eq(part, expression) {
                (origin, is_filled) = (position, field.is_filled);
            } else if std::ptr::eq(part, kept) {
                self.budget.compare(1, source.facts_size())?;
                origin = position.filter(|&position| source.is_never_null(position));
            }
            let held = if std::ptr::eq(part, kept) { field.holds } else { field.holds.computed() };
            holds.extend(held.iter().cloned());
        }
        Ok(Value {
            field: Field { holds: Holdings::best_of(holds), is_filled, ..Field::default() },
            origin,
            is_never_null,
        })
    }

    /// One table or subquery of a `FROM`.
    pub(super) fn source(&mut self, source: &SelectTable) -> Result<Relation, Spent> {
        let (relation, alias) = match source {
            SelectTable::Table(name, alias, _) => (self.table(name)?, alias),
            SelectTable::Select(select, alias) => (self.select(select, None)?, alias),
            SelectTable::Sub(from, alias) => (self.nested(|reader| reader.read_from(Some(from), None))?, alias),
            SelectTable::TableCall(..) => return Ok(Relation::default()),
        };
        Ok(match alias {
            Some(alias) => relation.named(alias_name(alias)),
            None => relation,
        })
    }

    /// A table, a view, or what a `WITH` names.
    pub(super) fn table(&mut self, written: &QualifiedName) -> Result<Relation, Spent> {
        let name = key(written.name.0);
        self.budget.compare(self.common_tables.len(), name_cost(&name))?;
        let common = self.common_tables.iter().rfind(|(common, _)| *common == name && written.db_name.is_none());
        let relation = match (common, self.database.table(&name), self.database.lineage.views.get(&name)) {
            (Some((_, relation)), _, _) => relation.clone(),
            (None, TableState::Present(table), _) => Relation::of_table(table),
            (None, _, Some(definition)) => self.view(definition)?,
            (None, _, None) => Relation::default(),
        };
        relation.named(written.alias.as_ref().unwrap_or(&written.name).0).charged_to(self.budget)
    }

    fn view(&mut self, definition: &str) -> Result<Relation, Spent> {
        let Some(statement) = Statements::new(definition).next() else { return Ok(Relation::default()) };
        self.budget.read(&statement)?;
        self.budget.compare_items(&statement)?;
        let arena = Bump::new();
        match Parser::new(&arena, definition.as_bytes()).next() {
            Ok(Some(Cmd::Stmt(Stmt::CreateView { columns, select, .. }))) => {
                Ok(with_names(self.select(select, None)?, columns))
            }
            _ => Ok(Relation::default()),
        }
    }
}

fn expression_of<'e, 'a>(result: &'e ResultColumn<'a>) -> Option<&'e Expr<'a>> {
    match result {
        ResultColumn::Expr(expression, _) => Some(expression),
        _ => None,
    }
}

fn alias_name<'a>(alias: &As<'a>) -> &'a str {
    let (As::As(name) | As::Elided(name)) = alias;
    name.0
}

/// Renames the fields to the column names that a view or a `WITH` lists.
fn with_names(mut relation: Relation, names: Option<&[IndexedColumn]>) -> Relation {
    for (field, name) in relation.fields.iter_mut().zip(names.unwrap_or_default()) {
        field.name = unquoted(name.col_name.0);
    }
    relation
}

/// `LIMIT -1` is no limit.
fn is_limiting(limit: &Limit) -> bool {
    !matches!(limit.expr, Expr::Unary(UnaryOperator::Negative, Expr::Literal(Literal::Numeric("1"))))
}

fn make_distinct(relation: &mut Relation) {
    let all: Vec<usize> = (0..relation.fields.len()).collect();
    relation.group_by(&all);
    relation.facts.push(Constraint::plain_key(all));
}

fn combine(mut first: Relation, operator: CompoundOperator, mut second: Relation) -> Relation {
    match operator {
        CompoundOperator::Except | CompoundOperator::Intersect => {
            first.leave_gap(&Gap::Filter, &[]);
            return first;
        }
        CompoundOperator::Union => {
            make_distinct(&mut first);
            make_distinct(&mut second);
        }
        CompoundOperator::UnionAll => {}
    }
    // Each side may repeat a key of the other.
    first.facts.retain(|fact| fact.demand == Demand::NotNull && second.satisfies(fact));
    first.rows.merge(&second.rows);
    for (field, more) in first.fields.iter_mut().zip(&second.fields) {
        field.holds.merge(&more.holds);
        field.is_filled |= more.is_filled;
    }
    Relation { is_one_row: false, ..first }
}
