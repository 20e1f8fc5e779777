//! Preflight.
//!
//! What is past one is reported as not checked, unless its row says otherwise.

/// Bytes of memory in which preflight's engines work. A file that needs more stops them.
pub const MAX_PREFLIGHT_MEMORY_BYTES: usize = 512 << 20;
/// Files on which the engines may stop in one rule. Each costs a restart; those after the last are not checked.
pub const MAX_STOPS_PER_RULE: usize = 16;
/// Milliseconds in runs that stopped, after which a rule's next stop is its last.
pub const MAX_RESTART_MS: u32 = 1500;

// Code

/// Brackets inside one another in a module, or groups in a regular expression. oxc recurses on each.
pub const MAX_PARSED_NESTING: usize = 400;
/// Statements and expressions inside one another. Each link of a chain of `+`, `.` or `else if` is a level.
pub const MAX_SYNTAX_DEPTH: u64 = 2500;
/// Times that a module is parsed over, where parentheses that begin like parameters turn out to be none.
pub const MAX_REREADS: u64 = 4;
/// Steps to find the early errors of all modules. A node is one for each level that it is nested in.
pub const MAX_CODE_STEPS: u64 = 400_000_000;
/// Imports, exports and members of exported objects, in all modules.
pub const MAX_CODE_NAMES: usize = 1_000_000;
/// What a specifier counts towards [`MAX_CODE_NAMES`], since it is resolved to a path that is kept.
pub(crate) const NAMES_PER_SPECIFIER: usize = 5;
/// Re-exports and `export *` that are followed to link all modules.
pub const MAX_LINK_STEPS: u64 = 20_000_000;
/// Network entries that the hosts of `fetch` calls are compared with.
pub const MAX_FETCH_STEPS: usize = 5_000_000;
/// Roles that the policies name and the manifest does not declare.
pub const MAX_UNDECLARED_ROLES: usize = 1000;
/// Bytes of exported names times bytes of declared ones, up to which oxc may search for what an export was meant to be.
pub(crate) const MAX_CHEAP_SUGGESTION_STEPS: u64 = 10_000_000;

// Templates

/// Bytes of all templates together.
pub const MAX_ALL_TEMPLATE_BYTES: u64 = 32 << 20;
/// Tokens of one template, which bound the memory of its syntax tree.
pub const MAX_TEMPLATE_TOKENS: usize = 1_000_000;
/// Tokens of all templates together, besides those of the first short ones.
pub const MAX_ALL_TEMPLATE_TOKENS: usize = 4_000_000;
/// Bytes of templates whose tokens are not counted, since each is too short to hold a chain past the limit.
pub const MAX_UNCOUNTED_TEMPLATE_BYTES: usize = 3 << 20;
/// Literal URLs of all templates together.
pub const MAX_ALL_TEMPLATE_URLS: usize = 200_000;
/// Operators in one tag, with the statements and `elif` branches that are open: minijinja recurses on each.
pub const MAX_TEMPLATE_CHAIN: usize = 1000;
/// Layouts above one template.
pub const MAX_LAYOUTS: usize = 16;
/// Routes × segments, summed over the distinct URLs in templates that no file in `public/` answers.
pub const MAX_ROUTING_STEPS: usize = 20_000_000;

// Migrations

/// SQLite's work on all migrations together. A unit is about what it takes to compute one byte of a value, and a step
/// of a query counts as the longest value that it may handle.
pub const MAX_SQL_WORK: u64 = 1_000_000_000;
/// Bytes of one string, blob or row.
pub const MAX_SQL_VALUE_BYTES: usize = 8 << 20;
/// Arguments of one call of an SQL function.
pub const MAX_SQL_ARGUMENTS: i32 = 127;
/// Bytes of the database: the quota of the free tier.
pub const MAX_DATABASE_BYTES: usize = 100 << 20;
/// Bytes of all that SQLite allocates, the database included.
pub const MAX_SQLITE_HEAP_BYTES: usize = 256 << 20;
