//! The limits on the text of a policy file.

use crate::engine::tokens::{Token, Tokens};
use crate::engine::wording::Excess;
use crate::limits::{MAX_CEDAR_NESTING, MAX_POLICY_DEPTH, MAX_POLICY_IS_IN_NESTING, MAX_POLICY_TOKENS};

/// Cedar goes through every rule of its grammar again inside a bracket, which takes this much more stack.
const OPERATIONS_PER_BRACKET: usize = 3;

/// Where the policies of a file end.
pub(super) struct Outline {
    /// The offset after each `;`. Cedar's grammar has the sign nowhere but at the end of a policy.
    pub ends: Vec<usize>,
    pub tokens: usize,
}

pub(super) fn scan(text: &str) -> Result<Outline, Excess> {
    let mut outline = Outline { ends: Vec::new(), tokens: 0 };
    let mut policy = Policy::default();
    for token in Tokens::new(text) {
        let token = token?;
        outline.tokens += 1;
        if token.text == ";" {
            outline.ends.push(token.range.1);
            policy = Policy::default();
        } else {
            policy.read(token)?;
        }
    }
    Ok(outline)
}

/// An upper bound on how deep a syntax tree goes.
#[derive(Clone, Copy, Default)]
struct Depth {
    operations: usize,
    is_in_tests: usize,
}

impl Depth {
    fn max(self, other: Depth) -> Depth {
        Depth {
            operations: self.operations.max(other.operations),
            is_in_tests: self.is_in_tests.max(other.is_in_tests),
        }
    }

    fn plus(self, other: Depth) -> Depth {
        Depth { operations: self.operations + other.operations, is_in_tests: self.is_in_tests + other.is_in_tests }
    }
}

/// The inside of a pair of brackets: items parted by commas, each a chain of terms.
#[derive(Default)]
struct Level {
    deepest_item: Depth,
    /// The `||`, `&&` and `if` of the current item. Any of its terms may lie under all of them.
    links: usize,
    deepest_term: Depth,
    term: Term,
}

#[derive(Default)]
struct Term {
    own: Depth,
    deepest_bracket: Depth,
    has_is: bool,
}

impl Level {
    fn terms(&self) -> Depth {
        self.deepest_term.max(self.term.own.plus(self.term.deepest_bracket))
    }

    fn depth(&self) -> Depth {
        self.deepest_item.max(self.terms().plus(Depth { operations: self.links, is_in_tests: 0 }))
    }

    fn end_term(&mut self) {
        self.deepest_term = self.terms();
        self.term = Term::default();
    }
}

#[derive(Default)]
struct Policy {
    level: Level,
    outer_levels: Vec<Level>,
    tokens: usize,
    /// Tells the keywords `then` and `else` from names spelt the same, as in `resource.then`.
    after_operand: bool,
}

impl Policy {
    fn read(&mut self, token: Token<'_>) -> Result<(), Excess> {
        self.tokens += 1;
        let after_operand = std::mem::take(&mut self.after_operand);
        let level = &mut self.level;
        match token.text {
            "(" | "[" | "{" if self.outer_levels.len() == MAX_CEDAR_NESTING => return Err(token.too_deeply_nested()),
            "(" | "[" | "{" => {
                level.term.own.operations += OPERATIONS_PER_BRACKET;
                self.outer_levels.push(std::mem::take(level));
            }
            ")" | "]" | "}" => {
                self.after_operand = true;
                if let Some(outer) = self.outer_levels.pop() {
                    let inside = std::mem::replace(level, outer).depth();
                    level.term.deepest_bracket = level.term.deepest_bracket.max(inside);
                }
            }
            "," => *level = Level { deepest_item: level.depth(), ..Level::default() },
            "||" | "&&" => {
                level.end_term();
                level.links += 1;
            }
            "if" => level.links += 1,
            "then" | "else" if after_operand => level.end_term(),
            "is" => {
                level.term.has_is = true;
                level.term.own.operations += 1;
            }
            "in" => {
                level.term.own.is_in_tests += usize::from(std::mem::take(&mut level.term.has_is));
                level.term.own.operations += 1;
            }
            "has" | "like" | "." | "!" | "+" | "-" | "*" | "/" | "%" | "=" | "==" | "!=" | "<" | "<=" | ">" | ">=" => {
                level.term.own.operations += 1;
            }
            _ => self.after_operand = token.is_word() || token.is_string(),
        }
        self.excess().map_or(Ok(()), |excess| Err(excess.at(token.range)))
    }

    fn excess(&self) -> Option<Excess> {
        let depth = self.level.depth();
        if self.tokens > MAX_POLICY_TOKENS {
            Some(Excess::new("a policy has more than", MAX_POLICY_TOKENS, "tokens").with_help("split it into several"))
        } else if depth.operations > MAX_POLICY_DEPTH {
            let help = "split the policy, or test a list of values with `[…].contains(…)`";
            Some(Excess::new("a policy chains more than", MAX_POLICY_DEPTH, "operations").with_help(help))
        } else if depth.is_in_tests > MAX_POLICY_IS_IN_NESTING {
            Some(Excess::new("`is … in` tests nest more than", MAX_POLICY_IS_IN_NESTING, "deep"))
        } else {
            None
        }
    }
}
