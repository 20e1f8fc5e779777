//! Cedar policies and schemas.
//!
//! They are counted before Cedar runs (V24 `policy-limit` or `schema-limit`). Each stops something that Cedar does by
//! recursion or in more than linear time. 2,000 policies over 200 actions and 50 entity types pass.

/// Bytes of all policy files together.
pub const MAX_POLICY_SET_BYTES: usize = 4 * 1024 * 1024;
/// Tokens (names, literals and signs) of all policy files together.
pub const MAX_POLICY_SET_TOKENS: usize = 500_000;
/// Tokens of one policy. Cedar's parse tree takes about a kilobyte for each.
pub const MAX_POLICY_TOKENS: usize = 50_000;
/// Brackets inside one another in a policy or the schema, and types inside one another once common types are
/// expanded.
pub const MAX_CEDAR_NESTING: usize = 32;
/// Operations applied to one another's results in a policy: the links of a chain of `||`, `&&`, `+`, `.`, `!`,
/// `else if` or `when`, and those of the chains around it. A pair of brackets counts as three. Each takes Cedar up to
/// 4.5 KiB of V8's call stack, which holds about 1 MiB.
pub const MAX_POLICY_DEPTH: usize = 128;
/// `is … in` tests inside one another. Cedar reads the left side of each twice.
pub const MAX_POLICY_IS_IN_NESTING: usize = 3;
/// Bytes of a name with its namespaces.
pub const MAX_CEDAR_NAME_BYTES: usize = 256;
/// Bytes of a string literal. Cedar looks for a misspelt attribute with a table of its length squared.
pub const MAX_CEDAR_STRING_BYTES: usize = 4096;
/// Steps to validate all policies. A step is about one operation of one policy for one action, principal type and
/// resource type; those that the policy excludes or cannot tell apart are not counted.
pub const MAX_POLICY_STEPS: u64 = 10_000_000;
/// Errors found in the policies before the rest go unread, and warnings kept.
pub const MAX_POLICY_FAULTS: usize = 5000;
/// Bytes of policies that do not parse before the rest go unread. After an error, Cedar's parser tries each token
/// against everything that is still open.
pub const MAX_UNPARSED_POLICY_BYTES: usize = 64 * 1024;
/// Operations of policies that preflight evaluates, for all guards and tools: room for some thousands of each.
#[doc(hidden)]
pub const MAX_ACCESS_STEPS: u64 = 50_000_000;

/// Bytes of the app's schema.
pub const MAX_SCHEMA_BYTES: usize = 1024 * 1024;
/// Tokens of one declaration of the app's schema. Cedar takes time with the square of a record's length.
pub const MAX_SCHEMA_DECLARATION_TOKENS: usize = 10_000;
/// Tokens of the app's schema, a declaration counting once for each name it declares.
pub const MAX_SCHEMA_TOKENS: usize = 250_000;
/// Entity types of the merged schema, the platform's aside.
pub const MAX_SCHEMA_ENTITY_TYPES: usize = 2048;
/// Actions of the merged schema, the platform's aside.
pub const MAX_SCHEMA_ACTIONS: usize = 4096;
/// Actions × principal types × resource types of the merged schema.
pub const MAX_SCHEMA_REQUESTS: u64 = 2_000_000;
/// Parents named after `in` in the app's schema. Cedar stores every ancestor of every type and action.
pub const MAX_SCHEMA_PARENTS: usize = 500;
/// Parts of one type of the app's schema once common types are expanded. A part is a type, or 16 bytes of a name.
pub const MAX_SCHEMA_TYPE_PARTS: u64 = 10_000;
/// Parts of all types of the app's schema together.
pub const MAX_SCHEMA_PARTS: u64 = 500_000;
