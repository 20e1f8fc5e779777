//! The worker's authorizer on a request. It lets rows be read and written as a migration's does, and little else.

use std::collections::BTreeSet;

use rusqlite::hooks::{AuthAction, AuthContext, Authorization};

use super::authority::Touched;
use super::{Owner, Refusal};
use crate::worker::{JSON_TABLE_FUNCTIONS, SCHEMA_TABLES};

/// What the authorizer has seen of one statement.
#[derive(Default)]
pub(super) struct Request {
    pub touched: Touched,
    /// All that it reads or writes, in lower case, through views, triggers and foreign keys too.
    pub tables: BTreeSet<String>,
    /// The worker refuses this function only by a defect. It passes here, so that the rest is checked.
    pub json_function: Option<String>,
}

impl Request {
    pub(super) fn authorize(&mut self, owner: &Owner, context: &AuthContext<'_>) -> Authorization {
        use AuthAction::*;
        match context.action {
            Read { table_name, .. } | Insert { table_name } | Update { table_name, .. } | Delete { table_name } => {
                let name = table_name.to_ascii_lowercase();
                if JSON_TABLE_FUNCTIONS.contains(&name.as_str()) {
                    self.json_function.get_or_insert(name);
                    return Authorization::Allow;
                }
                if SCHEMA_TABLES.contains(&name.as_str()) {
                    return self.refuse(Refusal::Outside { verb: "use", name });
                }
                self.tables.insert(name);
                self.touched.authorize(owner, context)
            }
            Select | Recursive | Function { .. } | Pragma { .. } | Attach { .. } | Detach { .. } => {
                self.touched.authorize(owner, context)
            }
            Savepoint { savepoint_name, .. } if savepoint_name.starts_with("renox_") => {
                self.refuse(Refusal::Statement("a savepoint whose name starts with renox_"))
            }
            Transaction { .. } | Savepoint { .. } => Authorization::Allow,
            _ => self.refuse(Refusal::Statement("this kind of statement")),
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Authorization {
        self.touched.refusal.get_or_insert(refusal);
        Authorization::Deny
    }
}
