//! What a parsed statement does to the schema.

use sqlite3_parser::ast::{AlterTableBody, ColumnConstraint, ColumnDefinition, CreateTableBody, QualifiedName, Stmt};
use sqlite3_parser::lexer::sql::TokenType::{TK_BEGIN, TK_COMMIT, TK_END, TK_ROLLBACK};

use super::split::Statement;
use super::{Column, ColumnType, Database, Slot, Table, key, unquoted};

enum Schema {
    Main,
    Temp,
    Attached,
}

/// What a statement has done to a table that is not temporary. Table names are in lower case.
pub(super) enum Effect {
    None,
    Created(String),
    Dropped(String, Box<Table>),
    Renamed {
        old: String,
        new: String,
    },
    ColumnDropped {
        table: String,
        position: usize,
        column: Column,
    },
    /// By any other `ALTER TABLE`.
    Altered(String),
}

impl Database {
    pub(super) fn replay(&mut self, tree: &Stmt) -> Effect {
        match tree {
            Stmt::CreateTable { temporary, if_not_exists, tbl_name, body } => {
                return self.create(tbl_name, *temporary && !self.lineage.is_on, *if_not_exists, table(body));
            }
            Stmt::CreateVirtualTable { if_not_exists, tbl_name, .. } => {
                return self.create(tbl_name, false, *if_not_exists, Table::default());
            }
            Stmt::AlterTable(name, change) => return self.alter(name, change),
            Stmt::DropTable { tbl_name, .. } => {
                let name = key(tbl_name.name.0);
                match self.find(tbl_name) {
                    Schema::Temp => _ = self.temporary.remove(&name),
                    Schema::Main if self.tables.contains_key(&name) => {
                        if let Some(Slot::Present(table)) = self.set(name.clone(), Slot::Gone) {
                            return Effect::Dropped(name, table);
                        }
                    }
                    _ => {}
                }
            }
            Stmt::CreateView { temporary: false, view_name, .. } => {
                let name = key(view_name.name.0);
                if matches!(stated_schema(view_name), None | Some(Schema::Main)) && self.is_free(&name) {
                    self.views.insert(name);
                }
            }
            Stmt::DropView { view_name, .. } => _ = self.views.remove(&key(view_name.name.0)),
            _ => {}
        }
        Effect::None
    }

    /// A rollback is not replayed: what it may have undone becomes unknown.
    pub(super) fn follow_transaction(&mut self, statement: &Statement) {
        match statement.verb {
            Some(TK_BEGIN | TK_COMMIT | TK_END) => self.uncommitted.clear(),
            Some(TK_ROLLBACK) => {
                self.views = Default::default();
                for name in self.uncommitted.drain(..) {
                    self.tables.insert(name, Slot::Unknown);
                }
            }
            _ => {}
        }
    }

    fn create(&mut self, target: &QualifiedName, temporary: bool, if_not_exists: bool, table: Table) -> Effect {
        let name = key(target.name.0);
        match stated_schema(target).unwrap_or(if temporary { Schema::Temp } else { Schema::Main }) {
            Schema::Temp => _ = self.temporary.insert(name),
            Schema::Main if !temporary && self.is_free(&name) => {
                let may_exist = if_not_exists && matches!(self.tables.get(&name), Some(Slot::Unknown));
                self.set(name.clone(), Slot::Present(Box::new(if may_exist { Table::default() } else { table })));
                return Effect::Created(name);
            }
            _ => {}
        }
        Effect::None
    }

    fn alter(&mut self, target: &QualifiedName, change: &AlterTableBody) -> Effect {
        let name = key(target.name.0);
        match (self.find(target), change) {
            (Schema::Temp, AlterTableBody::RenameTo(new)) if self.temporary.remove(&name) => {
                self.temporary.insert(key(new.0));
                Effect::None
            }
            (Schema::Main, AlterTableBody::RenameTo(new)) => self.rename(name, key(new.0)),
            (Schema::Main, _) => self.alter_columns(name, change),
            _ => Effect::None,
        }
    }

    fn alter_columns(&mut self, name: String, change: &AlterTableBody) -> Effect {
        let Some(Slot::Present(table)) = self.tables.get_mut(&name) else { return Effect::None };
        let mut dropped = None;
        match change {
            AlterTableBody::AddColumn(definition) => table.add_column(column(definition)),
            AlterTableBody::DropColumn(old) => dropped = table.drop_column(&key(old.0)),
            AlterTableBody::RenameColumn { old, new } => table.rename_column(&key(old.0), unquoted(new.0)),
            _ => return Effect::Altered(name),
        }
        self.uncommitted.push(name.clone());
        match dropped {
            Some((position, column)) => Effect::ColumnDropped { table: name, position, column },
            None => Effect::Altered(name),
        }
    }

    fn rename(&mut self, old: String, new: String) -> Effect {
        if matches!(self.tables.get(&old), Some(Slot::Present(_) | Slot::Unknown))
            && self.is_free(&new)
            && let Some(slot) = self.set(old.clone(), Slot::Gone)
        {
            self.set(new.clone(), slot);
            self.renamed.insert(old.clone(), new.clone());
            return Effect::Renamed { old, new };
        }
        Effect::None
    }

    fn set(&mut self, name: String, slot: Slot) -> Option<Slot> {
        self.uncommitted.push(name.clone());
        self.renamed.remove(&name);
        self.tables.insert(name, slot)
    }

    pub(super) fn is_free(&self, name: &str) -> bool {
        !matches!(self.tables.get(name), Some(Slot::Present(_))) && !self.views.contains(name)
    }

    /// Where SQLite looks for an existing table.
    fn find(&self, target: &QualifiedName) -> Schema {
        let is_hidden = self.temporary.contains(&key(target.name.0));
        stated_schema(target).unwrap_or(if is_hidden { Schema::Temp } else { Schema::Main })
    }
}

fn stated_schema(target: &QualifiedName) -> Option<Schema> {
    Some(match key(target.db_name.as_ref()?.0).as_str() {
        "main" => Schema::Main,
        "temp" => Schema::Temp,
        _ => Schema::Attached,
    })
}

fn table(body: &CreateTableBody) -> Table {
    let CreateTableBody::ColumnsAndConstraints { columns, .. } = body else { return Table::default() };
    let mut table = Table::without_columns();
    columns.iter().for_each(|definition| table.add_column(column(definition)));
    table
}

fn column(definition: &ColumnDefinition) -> Column {
    let declared = definition.col_type.as_ref().map_or_else(String::new, |declared| declared.name.to_ascii_uppercase());
    let declared_type = if declared.contains("BOOL") {
        ColumnType::Boolean
    } else if declared.contains("INT") {
        ColumnType::Integer
    } else {
        ColumnType::Other
    };
    let is_generated =
        definition.constraints.iter().any(|it| matches!(it.constraint, ColumnConstraint::Generated { .. }));
    Column { declared_type, is_generated, ..Column::named(unquoted(definition.col_name.0)) }
}
