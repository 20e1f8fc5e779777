//! A `CREATE … IF NOT EXISTS` that does nothing, since its name is taken.

use super::engine::Engine;
use super::schema::Definition;
use super::table_info::{self, Column};
use super::{Failure, Remark, Statement};

/// The definition that already has the name which the statement would create.
pub(super) fn existing(engine: &Engine, statement: &Statement<'_>) -> Result<Option<Definition>, Failure> {
    let Some(name) = statement.made_if_absent() else { return Ok(None) };
    // A trigger may share its name with a table.
    let is_trigger = statement.words().nth(1).is_some_and(|word| word.eq_ignore_ascii_case("trigger"));
    let sql = "select type, name, tbl_name, sql from sqlite_schema
        where name = ?1 collate nocase and (type = 'trigger') = ?2";
    Ok(engine.query(sql, (name, is_trigger), Definition::of_row)?.pop())
}

/// A remark, if the statement would have made something else than what is there.
pub(super) fn difference(
    engine: &Engine,
    statement: &Statement<'_>,
    existing: Definition,
) -> Result<Option<Remark>, Failure> {
    let Definition { kind, name, sql, .. } = existing;
    if statement.normalised_tokens() == Statement::of(&sql).normalised_tokens() {
        return Ok(None);
    }
    if kind != "table" {
        return Ok(Some(Remark::LeftAsItWas { kind, name, missing: Vec::new() }));
    }
    let blank = Engine::blank()?;
    match blank.run(statement.text) {
        // AS SELECT needs the other tables.
        Err(Failure::Error(..)) => return Ok(None),
        result => result?,
    }
    let (wanted, there) = (table_info::Shape::of(&blank, &name)?, table_info::Shape::of(engine, &name)?);
    let missing = wanted.names(|column| there.column(&column.name).is_none());
    let is_looser =
        |column: &Column| column.is_required && there.column(&column.name).is_some_and(|it| !it.is_required);
    let differs = !missing.is_empty()
        || wanted.columns.iter().any(is_looser)
        || wanted.keys.iter().any(|key| !there.keeps_unique(key));
    Ok(differs.then_some(Remark::LeftAsItWas { kind, name, missing }))
}
