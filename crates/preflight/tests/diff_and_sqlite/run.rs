//! Runs a migration on sample rows, and looks at what is left.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use crate::schema::Schema;

/// By table, `id` and column. Nulls are left out. A table that has no `id` has its `rowid` instead.
type Cells = BTreeMap<(String, String, String), String>;

struct Snapshot {
    cells: Cells,
    /// Each with its table, like the two below.
    columns: BTreeSet<(String, String)>,
    keys: BTreeSet<(String, String)>,
    triggers: BTreeSet<(String, String)>,
}

fn pairs(connection: &Connection, sql: &str) -> BTreeSet<(String, String)> {
    connection.prepare(sql).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

fn snapshot(connection: &Connection) -> Snapshot {
    let columns = pairs(
        connection,
        "select t.name, c.name from sqlite_schema t, pragma_table_info(t.name) c where t.type = 'table'",
    );
    let keys = "select t.name, c.name from sqlite_schema t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
        where t.type = 'table' and i.\"unique\"";
    let triggers = pairs(connection, "select tbl_name, name from sqlite_schema where type = 'trigger'");
    let mut cells = Cells::new();
    for (table, column) in &columns {
        let id = if columns.contains(&(table.clone(), "id".to_owned())) { "coalesce(id, rowid)" } else { "rowid" };
        let values =
            pairs(connection, &format!("select {id} || '', {column} || '' from {table} where {column} not null"));
        cells.extend(values.into_iter().map(|(id, value)| ((table.clone(), id, column.clone()), value)));
    }
    Snapshot { cells, keys: pairs(connection, keys), triggers, columns }
}

/// What the migration loses, unless SQLite refuses it.
pub fn losses(schema: &Schema, migration: &str) -> Option<Vec<String>> {
    let connection = Connection::open_in_memory().unwrap();
    connection.execute_batch(&format!("pragma foreign_keys = on; {} {}", schema.sql(), schema.sample_rows())).unwrap();
    let before = snapshot(&connection);
    connection.execute_batch(&format!("begin; {migration} commit;")).ok()?;
    let after = snapshot(&connection);

    let stays = |table: &String, column: &str| after.columns.contains(&(table.clone(), column.to_owned()));
    let mut lost = Vec::new();
    for (cell @ (table, _, column), value) in &before.cells {
        let is_kept = if stays(table, column) {
            after.cells.get(cell) == Some(value)
        } else {
            // A foreign key's values are its parent's too, which does not keep them.
            let is_copy = |(place, other): (&_, &String)| other == value && !before.cells.contains_key(place);
            after.cells.iter().any(is_copy)
        };
        lost.extend((!is_kept).then(|| format!("{cell:?}")));
    }
    let keys = before.keys.difference(&after.keys).filter(|(table, column)| stays(table, column));
    let triggers = before.triggers.difference(&after.triggers).filter(|(table, _)| stays(table, "id"));
    lost.extend(keys.chain(triggers).map(|gone| format!("{gone:?}")));
    Some(lost)
}
