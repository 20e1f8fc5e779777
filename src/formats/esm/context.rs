//! What the walker remembers of the grammar.

/// What the grammar allows next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// After an operand: `/` divides.
    Operator,
    /// After `a++`, which cannot be called, indexed or used as a tag.
    OperatorAfterPostfix,
    Operand,
    /// After `return` or `yield`, where a line break ends the statement.
    OperandOnThisLine,
    /// After `export default`: an operand, but a function or class is a declaration.
    DefaultExport,
    Statement,
    /// After a dot, where a keyword is only a name.
    Property,
    /// In an object or class, outside a member's value. Keywords are only names here too.
    Key,
    /// Where `var`, `let` or `const` declares a name.
    Binding,
    /// After a declared name or the block of an arrow function, which no operator may follow.
    Separator,
    ArrowBody,
    DeclarationBody,
    ExpressionBody,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The top level.
    Module,
    /// One expression inside an export statement, outside any bracket of its own.
    Expression,
    Block,
    Class,
    Object,
    Parentheses,
    /// Parentheses that may be an arrow function's.
    Group,
    ForHead,
    Array,
    Substitution,
}

impl Kind {
    pub fn brackets(self) -> Option<(&'static str, u8)> {
        match self {
            Self::Module | Self::Expression => None,
            Self::Block | Self::Class | Self::Object => Some(("{", b'}')),
            Self::Parentheses | Self::Group | Self::ForHead => Some(("(", b')')),
            Self::Array => Some(("[", b']')),
            Self::Substitution => Some(("${", b'}')),
        }
    }

    pub fn holds_statements(self) -> bool {
        matches!(self, Self::Module | Self::Block)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub kind: Kind,
    /// The offset of the opening bracket, or of a template's opening quote.
    pub start: usize,
    pub after: Expect,
    /// Whether a comma leads to another declared name.
    pub is_declaring: bool,
    /// How many `?` wait for their `:`. Any other colon among statements ends a label or a case.
    pub conditionals: u32,
    /// How many `class` wait for their body, as in `class extends class {} {}`.
    pub class_heads: u32,
    /// Whether the outermost of them is a declaration. The others cannot be.
    pub is_class_declared: bool,
}

impl Frame {
    pub fn new(kind: Kind, start: usize, after: Expect) -> Self {
        Self { kind, start, after, is_declaring: false, conditionals: 0, class_heads: 0, is_class_declared: false }
    }
}
