//! What a table demands of its rows, and whether one such demand follows from another.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use sqlite3_parser::ast::{
    ColumnConstraint, ColumnDefinition, Expr, ForeignKeyClause, Literal, RefAct, RefArg, ResolveType, SortedColumn,
    TableConstraint,
};

use super::Fallback;
use super::expressions::{column_name, parts, shape_of};
use crate::formats::sql::{ColumnType, Table, key};

/// Something that is true of every row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Constraint {
    pub(super) demand: Demand,
    /// The positions of the columns that it is about.
    pub columns: Vec<usize>,
    /// Its own `ON CONFLICT` clause.
    pub(super) on_conflict: Option<ResolveType>,
    /// The unique index that enforces it, in lower case.
    pub index: Option<String>,
}

/// What a constraint requires. A `CHECK` is stored as the hash of its expression, without the names of its columns.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Demand {
    NotNull,
    Key(Key),
    Check(u64),
    Reference(Reference),
    /// Each value that is not null is among those of the marked column with this number.
    Among(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Key {
    pub is_primary: bool,
    /// The expressions and collations by which it compares rows, if it has any.
    comparison: Option<u64>,
    /// The `WHERE` of a partial index.
    condition: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reference {
    /// The parent table. Its name and that of its column are in lower case.
    pub parent: String,
    parent_column: Option<String>,
    pub on_delete: RefAct,
}

impl Reference {
    /// The parent's column that a foreign key of one column refers to.
    pub(super) fn parent_position(&self, parent: &Table) -> Option<usize> {
        match &self.parent_column {
            Some(name) => parent.position(name),
            None => parent.rows.constraints.iter().find(|it| it.is_primary_key())?.columns.first().copied(),
        }
    }
}

impl Constraint {
    pub(super) fn new(demand: Demand, columns: Vec<usize>) -> Constraint {
        Constraint { demand, columns, on_conflict: None, index: None }
    }

    pub(super) fn not_null(column: usize) -> Constraint {
        Constraint::new(Demand::NotNull, vec![column])
    }

    pub(super) fn plain_key(columns: Vec<usize>) -> Constraint {
        Constraint::new(Demand::Key(Key::default()), columns)
    }

    /// Whether it is a primary key, a `UNIQUE` or a unique index.
    pub(crate) fn is_key(&self) -> bool {
        matches!(self.demand, Demand::Key(_))
    }

    pub(super) fn is_primary_key(&self) -> bool {
        matches!(self.demand, Demand::Key(Key { is_primary: true, .. }))
    }

    /// Whether it is a key that compares the values as they are.
    pub(super) fn is_key_on_values(&self) -> bool {
        matches!(self.demand, Demand::Key(Key { comparison: None, .. }))
    }

    /// A hash that is equal for two keys with the same effect, however they are declared.
    pub(crate) fn identity(&self) -> u64 {
        let Demand::Key(Key { comparison, condition, .. }) = self.demand else { return 0 };
        hash((comparison, condition, &self.columns))
    }

    /// The same constraint with its columns mapped to new positions. `None` if one of them has none.
    pub(crate) fn moved(&self, position: impl Fn(usize) -> Option<usize>) -> Option<Constraint> {
        let columns = self.columns.iter().map(|&column| position(column)).collect::<Option<_>>()?;
        Some(Constraint { columns, ..self.clone() })
    }

    /// Whether rows that satisfy it satisfy `other` too.
    pub(crate) fn implies(&self, other: &Constraint) -> bool {
        match (&self.demand, &other.demand) {
            (Demand::Key(own), Demand::Key(wanted)) => {
                (wanted.comparison.is_none() || wanted.comparison == own.comparison)
                    && (own.condition.is_none() || own.condition == wanted.condition)
                    && self.columns.iter().all(|column| other.columns.contains(column))
            }
            // SQLite lets most primary keys be null, but no app stores such a row.
            (_, Demand::NotNull) if self.is_primary_key() => other.columns.iter().all(|it| self.columns.contains(it)),
            (own, wanted) => own == wanted && self.columns == other.columns,
        }
    }
}

impl Table {
    pub(super) fn define_column(&mut self, definition: &ColumnDefinition) {
        let Some(position) = self.position(&key(definition.col_name.0)) else { return };
        let Some(values) = self.values_mut(position) else { return };
        for named in definition.constraints {
            match &named.constraint {
                ColumnConstraint::Default(Expr::Literal(Literal::Null)) => {}
                ColumnConstraint::Default(_) | ColumnConstraint::Generated { .. } => {
                    (values.fallback, values.is_filled) = (Fallback::Default, true);
                }
                ColumnConstraint::Collate { collation_name } => values.collation = collation(collation_name.0),
                _ => {}
            }
        }
        for named in definition.constraints {
            let (demand, on_conflict) = match &named.constraint {
                ColumnConstraint::PrimaryKey { conflict_clause, .. } => (self.key_on(position, true), *conflict_clause),
                ColumnConstraint::Unique(on_conflict) => (self.key_on(position, false), *on_conflict),
                ColumnConstraint::NotNull { nullable: false, conflict_clause } => (Demand::NotNull, *conflict_clause),
                ColumnConstraint::ForeignKey { clause, .. } => (reference(clause), None),
                ColumnConstraint::Check(condition) => {
                    self.add_constraint(self.check(condition));
                    continue;
                }
                _ => continue,
            };
            self.add_constraint(Constraint { on_conflict, ..Constraint::new(demand, vec![position]) });
        }
    }

    pub(super) fn define_constraint(&mut self, constraint: &TableConstraint) {
        self.add_constraint(match constraint {
            TableConstraint::PrimaryKey { columns, conflict_clause, .. } => {
                Constraint { on_conflict: *conflict_clause, ..self.key(columns, None, true) }
            }
            TableConstraint::Unique { columns, conflict_clause } => {
                Constraint { on_conflict: *conflict_clause, ..self.key(columns, None, false) }
            }
            TableConstraint::Check(condition, _) => self.check(condition),
            TableConstraint::ForeignKey { columns, clause, .. } => {
                let columns = columns.iter().filter_map(|column| self.position(&key(column.col_name.0)));
                Constraint::new(reference(clause), columns.collect())
            }
        });
    }

    fn add_constraint(&mut self, constraint: Constraint) {
        if let (true, &[position]) = (constraint.is_primary_key(), constraint.columns.as_slice())
            && let Some(column) = self.columns.as_mut().and_then(|columns| columns.get_mut(position))
            && column.declared_type == ColumnType::Integer
        {
            column.values.fallback = Fallback::Rowid;
        }
        self.rows.constraints.push(constraint);
    }

    /// The key of a constraint or an index on these terms.
    pub(super) fn key(&self, terms: &[SortedColumn], condition: Option<&Expr>, is_primary: bool) -> Constraint {
        let (mut columns, mut comparisons) = (Vec::new(), Vec::new());
        for SortedColumn { expr, .. } in terms {
            let (term, stated) = match expr {
                Expr::Collate(term, name) => (*term, Some(collation(name))),
                term => (term, None),
            };
            // In a key, SQLite takes a string for a name.
            let name = match term {
                Expr::Literal(Literal::String(name)) => Some(*name),
                term => column_name(term).map(|(_, name)| name),
            };
            match name.and_then(|name| self.position(&key(name))) {
                Some(position) => {
                    columns.push(position);
                    comparisons.extend(stated.unwrap_or_else(|| self.collation(position)).map(hash));
                }
                None => {
                    columns.extend(self.positions_in(term));
                    comparisons.push(shape_of(expr));
                }
            }
        }
        let comparison = (!comparisons.is_empty()).then(|| hash(comparisons));
        Constraint::new(Demand::Key(Key { is_primary, comparison, condition: condition.map(shape_of) }), columns)
    }

    fn key_on(&self, position: usize, is_primary: bool) -> Demand {
        let comparison = self.collation(position).map(|name| hash(vec![hash(name)]));
        Demand::Key(Key { is_primary, comparison, condition: None })
    }

    fn check(&self, condition: &Expr) -> Constraint {
        Constraint::new(Demand::Check(shape_of(condition)), self.positions_in(condition).collect())
    }

    fn collation(&self, position: usize) -> Option<String> {
        self.columns()?.get(position)?.values.collation.clone()
    }

    fn positions_in(&self, expression: &Expr) -> impl Iterator<Item = usize> {
        parts(expression).filter_map(|part| self.position(&key(column_name(part)?.1)))
    }
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

fn collation(name: &str) -> Option<String> {
    Some(key(name)).filter(|name| name != "binary")
}

fn reference(clause: &ForeignKeyClause) -> Demand {
    let on_delete = clause.args.iter().rev().find_map(|argument| match argument {
        RefArg::OnDelete(action) => Some(*action),
        _ => None,
    });
    Demand::Reference(Reference {
        parent: key(clause.tbl_name.0),
        parent_column: clause.columns.and_then(<[_]>::first).map(|column| key(column.col_name.0)),
        on_delete: on_delete.unwrap_or(RefAct::NoAction),
    })
}
