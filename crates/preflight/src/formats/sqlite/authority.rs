//! The worker's authorizer, which also notes what a statement touches.

use std::collections::BTreeSet;

use renox_artifact::internal::sql::TokenType::{self, TK_DELETE, TK_INSERT, TK_UPDATE};
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};

use crate::worker::{AUDIT_MODULE, AUDIT_VIEW, REFUSED_SQL_FUNCTIONS, SCHEMA_TABLES};

/// SQLite names the index of a key with this and the name of its table.
const KEY_INDEX: &str = "sqlite_autoindex_";

/// The app or a module.
#[derive(Clone, Default)]
pub(crate) struct Owner {
    pub name: String,
    /// The modules whose public views it may read.
    pub dependencies: Vec<String>,
}

/// What the authorizer does not allow.
#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    /// To `verb` a name outside the owner's prefix.
    Outside {
        verb: &'static str,
        name: String,
    },
    /// To read a table, a view or a table-valued function that is not the owner's.
    Read(String),
    Transaction,
    Pragma(String),
    Temporary,
    VirtualTable,
    Function(String),
    /// Any other kind of statement, by its name in a message.
    Statement(&'static str),
}

/// A change to the schema.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    CreateTable,
    CreateIndex,
    /// Of a view or a trigger.
    Create,
    Alter,
    DropTable,
    /// Of a view, a trigger or an index.
    Drop,
}

/// What the authorizer has seen of one statement.
#[derive(Default)]
pub(super) struct Touched {
    pub refusal: Option<Refusal>,
    /// With the name of what changes, or for a new index of its table.
    pub change: Option<(Change, String)>,
    /// Whether the statement itself inserts, updates or deletes rows, and in which table.
    pub written: Option<(TokenType, String)>,
    /// The owner's tables and views that it reads.
    pub read: BTreeSet<String>,
    /// Others' that a public view reads for it, in lower case.
    read_by_public_views: BTreeSet<String>,
    /// Other names that it reads without taking a column. Each is a common table expression, or else is refused.
    pub read_without_columns: BTreeSet<String>,
    pub public_view: Option<String>,
    pub selects: bool,
}

impl Owner {
    pub(crate) fn owns(&self, name: &str) -> bool {
        name.strip_prefix(&self.name).and_then(|rest| rest.strip_prefix("__")).is_some_and(|rest| !rest.is_empty())
    }

    fn is_shown(&self, view: &str) -> bool {
        let view = view.to_ascii_lowercase();
        let depends_on = |module: &str| self.dependencies.iter().any(|dependency| dependency == module);
        if view == AUDIT_VIEW {
            return self.name == AUDIT_MODULE || depends_on(AUDIT_MODULE);
        }
        let Some((module, rest)) = view.split_once("__public_") else { return false };
        let Some((name, version)) = rest.rsplit_once("_v") else { return false };
        let is_all = |text: &str, test: fn(u8) -> bool| !text.is_empty() && text.bytes().all(test);
        depends_on(module)
            && is_all(name, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && is_all(version, |byte| byte.is_ascii_digit())
    }

    fn require(&self, verb: &'static str, name: &str) -> Result<(), Refusal> {
        if self.owns(name) { Ok(()) } else { Err(Refusal::Outside { verb, name: name.to_owned() }) }
    }
}

impl Touched {
    pub(super) fn authorize(&mut self, owner: &Owner, context: &AuthContext<'_>) -> Authorization {
        match self.consider(owner, context) {
            Ok(()) => Authorization::Allow,
            Err(refusal) => {
                self.refusal.get_or_insert(refusal);
                Authorization::Deny
            }
        }
    }

    fn consider(&mut self, owner: &Owner, context: &AuthContext<'_>) -> Result<(), Refusal> {
        use AuthAction::*;
        if let Some(view) = context.accessor.filter(|view| self.public_view.is_none() && owner.is_shown(view)) {
            self.public_view = Some(view.to_owned());
        }
        let (change, verb, name) = match context.action {
            Read { table_name: name, .. }
            | Insert { table_name: name }
            | Update { table_name: name, .. }
            | Delete { table_name: name }
            | CreateTable { table_name: name }
                if SCHEMA_TABLES.iter().any(|table| table.eq_ignore_ascii_case(name)) =>
            {
                return Ok(());
            }
            _ if context.database_name == Some("temp") => return Err(Refusal::Temporary),
            Read { table_name, column_name } => return self.read(owner, table_name, column_name, context.accessor),
            Insert { table_name } => return self.write(owner, TK_INSERT, table_name),
            Update { table_name, .. } => return self.write(owner, TK_UPDATE, table_name),
            Delete { table_name } => return self.write(owner, TK_DELETE, table_name),
            Reindex { index_name } => {
                return owner.require("rebuild the index", index_name.trim_start_matches(KEY_INDEX));
            }
            // SQLite makes this index for a table's key, and has already asked about the table.
            CreateIndex { index_name, .. } if index_name.starts_with(KEY_INDEX) => return Ok(()),
            Select | Recursive => {
                self.selects = true;
                return Ok(());
            }
            Function { function_name } if REFUSED_SQL_FUNCTIONS.contains(&function_name) => {
                return Err(Refusal::Function(function_name.to_owned()));
            }
            Function { .. } => return Ok(()),
            CreateIndex { index_name, table_name } => {
                owner.require("index", table_name)?;
                owner.require("create the index", index_name)?;
                (Change::CreateIndex, "index", table_name)
            }
            CreateTrigger { trigger_name, table_name } => {
                owner.require("put a trigger on", table_name)?;
                (Change::Create, "create the trigger", trigger_name)
            }
            // ANALYZE starts by making the table for its results.
            CreateTable { table_name: "sqlite_stat1" } | Analyze { .. } => return Err(Refusal::Statement("ANALYZE")),
            CreateTable { table_name } => (Change::CreateTable, "create the table", table_name),
            CreateView { view_name } => (Change::Create, "create the view", view_name),
            AlterTable { table_name, .. } => (Change::Alter, "alter the table", table_name),
            DropTable { table_name } => (Change::DropTable, "drop the table", table_name),
            DropView { view_name } => (Change::Drop, "drop the view", view_name),
            DropIndex { index_name, .. } => (Change::Drop, "drop the index", index_name),
            DropTrigger { trigger_name, .. } => (Change::Drop, "drop the trigger", trigger_name),
            Transaction { .. } | Savepoint { .. } => return Err(Refusal::Transaction),
            Pragma { pragma_name, .. } => return Err(Refusal::Pragma(pragma_name.to_ascii_lowercase())),
            CreateVtable { .. } | DropVtable { .. } => return Err(Refusal::VirtualTable),
            Attach { .. } | Detach { .. } => return Err(Refusal::Statement("ATTACH or DETACH")),
            _ => return Err(Refusal::Statement("this kind of statement")),
        };
        self.change.get_or_insert_with(|| (change, name.to_owned()));
        owner.require(verb, name)
    }

    fn write(&mut self, owner: &Owner, verb: TokenType, table: &str) -> Result<(), Refusal> {
        self.written.get_or_insert_with(|| (verb, table.to_owned()));
        owner.require("write to", table)
    }

    /// `accessor` is the innermost view, trigger or common table expression that the read is in. The worker looks at no
    /// other, so a public view cannot read through a private one.
    fn read(&mut self, owner: &Owner, table: &str, column: &str, accessor: Option<&str>) -> Result<(), Refusal> {
        // ALTER checks its own result, and works on a copy of the table's definition.
        let is_own_check = table == "pragma_quick_check" && matches!(self.change, Some((Change::Alter, _)));
        if is_own_check || table.starts_with("sqlite_altertab_") {
            return Ok(());
        }
        if owner.owns(table) {
            self.read.insert(table.to_owned());
        } else if owner.is_shown(table) {
            self.public_view.get_or_insert_with(|| table.to_owned());
        } else if accessor.is_some_and(|view| owner.is_shown(view)) {
            self.read_by_public_views.insert(table.to_ascii_lowercase());
        } else if !column.is_empty() {
            return Err(Refusal::Read(table.to_owned()));
        } else if accessor.is_some() || !self.read_by_public_views.contains(&table.to_ascii_lowercase()) {
            // The condition leaves out `count(*)` over a public view: SQLite inlines the view, and names its table.
            self.read_without_columns.insert(table.to_owned());
        }
        Ok(())
    }
}
