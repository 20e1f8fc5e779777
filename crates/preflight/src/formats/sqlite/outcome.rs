//! What came of running a file.

use std::ops::Range;

use super::{Failure, Gap, Loss, Needs};

/// Something about a statement that does not keep its file from running here.
pub(crate) enum Remark {
    /// With such rows, SQLite gives `reason`.
    FailsWithRows { needs: Needs, reason: String },
    /// SQLite gives this reason here, and may not with the app's rows. The statement is passed over.
    FailsWithoutRows(String),
    /// Dropping `parent` deletes its rows first, which harms these tables: each with its `ON DELETE` action, and the
    /// count of its rows that are deleted or cut loose.
    ParentDropped { parent: String, children: Vec<(String, String, u64)> },
    /// Dropping `parent` fails while a row of `child` refers to it.
    DropRefused { parent: String, child: String },
    /// The table is rebuilt.
    Lost { table: String, loss: Loss },
    /// `IF NOT EXISTS` leaves another definition in place. A table lacks the `missing` columns.
    LeftAsItWas { kind: String, name: String, missing: Vec<String> },
    /// A name in double quotes that is no column's.
    TakenForString(String),
    /// A comment before the statement opens the part that undoes the migration.
    DownSection,
    /// This comment runs to the end of a file whose lines end in CR alone.
    EndlessComment,
    /// The worker's splitter ends the trigger here.
    TriggerCut,
    /// This character looks like a space or a quote, and is part of a name.
    Lookalike(char),
    /// It reads this view of another owner's.
    ReadsPublicView(String),
    /// It reads no column of this common table expression.
    ColumnlessCte(String),
}

impl Remark {
    pub(crate) fn depends_on_rows(&self) -> bool {
        match self {
            Remark::Lost { loss, .. } => !matches!(loss, Loss::UniqueKey(_) | Loss::Trigger(_)),
            Remark::FailsWithRows { .. } | Remark::FailsWithoutRows(_) => true,
            Remark::ParentDropped { .. } | Remark::DropRefused { .. } => true,
            _ => false,
        }
    }
}

/// What came of a file.
#[derive(Default)]
pub(crate) struct Outcome {
    pub remarks: Vec<(Range<usize>, Remark)>,
    /// The first statement that failed for want of something that an earlier one would have made, had it run.
    pub behind_gap: Option<(Range<usize>, Gap)>,
    /// The file is rolled back if there is one.
    pub failure: Option<(Range<usize>, Failure)>,
}
