//! The caps within which preflight works. What is past one is reported as not checked.

/// Bytes of memory in which preflight's engines work. A file that needs more stops them.
pub const MAX_PREFLIGHT_MEMORY_BYTES: usize = 512 << 20;
/// Files on which the engines may stop in one rule. Each costs a restart; those after the last are not checked.
pub const MAX_STOPS_PER_RULE: usize = 16;
/// Milliseconds in runs that stopped, after which a rule's next stop is its last.
pub const MAX_RESTART_MS: u32 = 1500;

// Code

// Templates

/// Bytes of all templates together.
pub const MAX_ALL_TEMPLATE_BYTES: u64 = 48 << 20;
/// Tokens of one template, which bound the memory of its syntax tree.
pub const MAX_TEMPLATE_TOKENS: usize = 1_000_000;
/// Tokens of all templates together. A template of at most [`MAX_TEMPLATE_CHAIN`] bytes is not counted.
pub const MAX_ALL_TEMPLATE_TOKENS: usize = 4_000_000;
/// Operators in one tag, with the statements and `elif` branches that are open: minijinja recurses on each.
pub const MAX_TEMPLATE_CHAIN: usize = 1000;
/// Layouts above one template.
pub const MAX_LAYOUTS: usize = 16;
/// Routes × segments, summed over the distinct URLs in templates that no file in `public/` answers.
pub const MAX_ROUTING_STEPS: usize = 20_000_000;

// Migrations
