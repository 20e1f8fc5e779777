//! What a template asks of the worker, from one parse by minijinja.

mod destination;
mod forms;
mod links;
mod markup;
mod search;
mod statements;
mod vocabulary;
mod walk;

use std::ops::Range;

use minijinja::Value;
use minijinja::machinery::parse;
use minijinja::syntax::SyntaxConfig;

pub(crate) use self::destination::{ANY_SEGMENT, Destination, resolve};
pub(crate) use self::links::{Inline, InlineKind, Link, Resource};
pub(crate) use self::search::{Mention, mentioned_actions, mentioned_templates};
pub(crate) use self::statements::innermost_open;
use crate::limits::MAX_TEMPLATE_CHAIN;

/// The parts of a template that can fail. A part `is_certain` if it is under no condition and in no loop.
#[derive(Default)]
pub(crate) struct Outline<'t> {
    pub calls: Vec<Call<'t>>,
    /// In the order of the text.
    pub references: Vec<Reference<'t>>,
    /// The positions in `references` of the first two `extends`.
    extends: Vec<usize>,
    pub blocks: foldhash::HashMap<&'t str, Block<'t>>,
    /// The blocks that are asked for outside all blocks, by a tag or by `self.name()`.
    pub outermost: Vec<(&'t str, Spot<'t>)>,
    /// Those of the blocks that are `required` and always written.
    pub required: Vec<&'t str>,
    pub links: Vec<Link<'t>>,
    pub inline: Vec<Inline<'t>>,
    /// Whether it has a `<base href>`.
    pub has_base: bool,
    /// The first `<r-slot>`, which the platform's compiler would have expanded.
    pub slot_tag: Option<Range<usize>>,
    /// The text outside all blocks that is certain to be written.
    pub fixed_bytes: usize,
}

impl<'t> Outline<'t> {
    /// The first two at most: with more than one, the layout is not known.
    pub(crate) fn extends(&self) -> Vec<&Reference<'t>> {
        self.extends.iter().filter_map(|&position| self.references.get(position)).collect()
    }
}

/// Where something stands in a template.
#[derive(Clone, Default)]
pub(crate) struct Spot<'t> {
    pub at: Range<usize>,
    /// The innermost block around it.
    pub block: Option<&'t str>,
    /// How many conditions and loops it is in.
    conditions: usize,
}

impl Spot<'_> {
    pub(crate) fn is_certain(&self) -> bool {
        self.conditions == 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loop {
    Plain,
    Recursive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Callee<'t> {
    Filter,
    Test,
    Function,
    Method,
    /// `self.name()`.
    Block,
    /// `super()`, with the block that it stands in.
    Super(Option<&'t str>),
}

/// A call by name. Calls through an import or an alias are left out.
pub(crate) struct Call<'t> {
    pub callee: Callee<'t>,
    pub name: &'t str,
    pub at: Range<usize>,
    pub is_certain: bool,
    /// The arguments that are given by position, one by one.
    pub positional: u16,
    pub has_keywords: bool,
    pub has_splat: bool,
    pub innermost_loop: Option<Loop>,
    /// The first argument, if it is a literal. A list or a map is given as an empty one.
    pub first: Option<Value>,
    /// What a filter is applied to, in the same way.
    pub input: Option<Value>,
}

/// An `extends`, `include`, `import` or `from`.
pub(crate) struct Reference<'t> {
    /// The names to try in turn; none if any is computed.
    pub names: Vec<String>,
    pub spot: Spot<'t>,
    pub is_extends: bool,
    pub is_optional: bool,
}

pub(crate) struct Block<'t> {
    /// The blocks that it asks for, by a tag or by `self.name()`.
    pub inner: Vec<(&'t str, Spot<'t>)>,
    /// Its first `super()`.
    pub super_call: Option<Spot<'t>>,
    pub is_nested: bool,
    /// Whether it is certain, and inside no block, filter or `set`.
    pub is_always_written: bool,
    /// Its text, without that of the blocks inside it, that is certain to be written.
    pub fixed_bytes: usize,
}

/// Why a template has no outline.
pub(crate) enum Unparsed {
    Syntax {
        message: String,
        at: Range<usize>,
    },
    /// It is past [`MAX_TEMPLATE_CHAIN`], and might overflow the stack.
    TooDeep,
}

pub(crate) fn outline(text: &str) -> Result<Outline<'_>, Unparsed> {
    // Each link of a chain takes a byte, so a short file needs no count.
    if let Some(offset) = (text.len() > MAX_TEMPLATE_CHAIN).then(|| statements::too_deep_at(text)).flatten() {
        // The parser has a limit of its own on brackets, which it may reach before ours.
        let error = parse(text.get(..offset).unwrap_or_default(), "", SyntaxConfig::default()).err();
        let is_too_deep = |error: &minijinja::Error| error.detail().is_some_and(|it| it.contains("recursion"));
        return Err(error.filter(is_too_deep).map_or(Unparsed::TooDeep, syntax_error));
    }
    let root = parse(text, "", SyntaxConfig::default()).map_err(syntax_error)?;
    let (mut outline, literal) = walk::outline(&root);
    links::find(text, literal, &mut outline);
    Ok(outline)
}

fn syntax_error(error: minijinja::Error) -> Unparsed {
    // A bad escape in a string is the one error without a detail.
    let message = error.detail().unwrap_or("a string has a bad escape").to_owned();
    Unparsed::Syntax { message, at: error.range().unwrap_or_default() }
}

fn range(span: minijinja::machinery::Span) -> Range<usize> {
    span.start_offset as usize..span.end_offset as usize
}
