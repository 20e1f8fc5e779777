//! Migrations and `renox.lock`.
//!
//! SQL past a limit only warns (V26 `sql-not-read`): the contract does not bound it, and the database is its judge.
//! What it leaves unknown of a table is listed as skipped. A lock past a limit is V17 `lock-unreadable`.

/// Bytes of one statement that is parsed; long SQLite's own default. A longer data statement gets no warning.
pub const MAX_SQL_STATEMENT_BYTES: usize = 1_000_000;
/// Semicolons in all migrations together, which bound the statements that are replayed and the tables that are kept.
pub const MAX_SQL_SEMICOLONS: usize = 1_000_000;
/// Columns of one table (SQLite's `SQLITE_MAX_COLUMN`).
pub const MAX_SQL_COLUMNS: usize = 2000;
/// Bare words in a row. The parser copies a column's type once for each word of it.
pub const MAX_SQL_WORDS_IN_A_ROW: usize = 32;
/// Tokens in all migrations together, without the whole numbers, plain strings and punctuation of rows.
pub const MAX_SQL_TOKENS: u64 = 20_000_000;
/// Steps for the `CREATE`, `ALTER` and `DROP` statements of all migrations together: 500 a token, 32 a byte, and about
/// a statement's bytes again for each item of its lists. It is room for 5,000 tables of 30 columns.
pub const MAX_SQL_SCHEMA_STEPS: u64 = 1_000_000_000;
/// Bytes times list items, over one owner's other statements. Past it they are only tokenised, so that seed data costs
/// little.
#[doc(hidden)]
pub const MAX_SQL_DATA_STEPS: u64 = 4_000_000;
/// Likewise, the tokens of such statements of all owners together.
#[doc(hidden)]
pub const MAX_SQL_DATA_TOKENS: u64 = 1_000_000;
/// Queries inside one another, views included, through which a diff follows data. Past it,
/// `migration-not-read` is flagged.
pub const MAX_SQL_QUERY_NESTING: usize = 32;
/// Problems listed for one migration or one lock file.
pub const MAX_PROBLEMS_PER_FILE: usize = 20;

/// Bytes of `renox.lock`.
pub const MAX_LOCK_BYTES: usize = 4 * 1024 * 1024;
/// Modules in `renox.lock`. It is the contract's.
pub const MAX_LOCK_MODULES: usize = 64;
/// Arrays and inline tables inside one another in `renox.lock`, which needs four at most.
pub const MAX_LOCK_NESTING: usize = 8;
