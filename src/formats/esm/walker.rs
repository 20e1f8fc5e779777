//! Goes through the code between import and export statements.
//!
//! Whether `/` divides or begins a regular expression depends on what the grammar expects there, and that depends on
//! what the last bracket closed. So the walker keeps one [`Expect`], and a [`Frame`] for each open bracket that says
//! what is expected after it.

use std::mem;

use super::context::{Expect, Frame, Kind};
use super::cursor::{Cursor, NOT_BUILT};
use super::{ScanError, Scanned, fault, past_limit};
use crate::base::limits::MAX_CODE_NESTING;
use crate::base::text::Grouped;

pub(super) struct Walker<'a> {
    pub cursor: Cursor<'a>,
    pub expect: Expect,
    pub frame: Frame,
    outer: Vec<Frame>,
    /// How many brackets may be open, less those of the export statement around the walk.
    max_depth: usize,
    pub bracket_depth: usize,
    #[cfg(test)]
    pub regex_offsets: Vec<usize>,
}

impl<'a> Walker<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            cursor: Cursor::new(source),
            expect: Expect::Statement,
            frame: Frame::new(Kind::Module, 0, Expect::Statement),
            outer: Vec::new(),
            max_depth: MAX_CODE_NESTING,
            bracket_depth: 0,
            #[cfg(test)]
            regex_offsets: Vec::new(),
        }
    }

    /// Walks to the next import or export statement, or to the end. In a [`Kind::Expression`], walks to the token after
    /// the expression. `depth` brackets are open around it.
    pub fn walk(&mut self, kind: Kind, expect: Expect, depth: usize) -> Scanned {
        self.frame = Frame::new(kind, self.cursor.at, expect);
        self.expect = expect;
        self.max_depth = MAX_CODE_NESTING.checked_sub(depth).ok_or_else(|| too_deep(self.cursor.at))?;
        while let Some(byte) = self.cursor.peek() {
            let mut stop = false;
            match byte {
                b'a'..=b'z' => stop = self.word()?,
                b'A'..=b'Z' | b'_' | b'$' | b'#' => {
                    self.cursor.at += 1;
                    self.cursor.skip_word();
                    self.after_name();
                }
                b' ' | b'\t' | 0x0B | 0x0C => self.cursor.at += 1,
                b'\n' | b'\r' => stop = self.trivia()?,
                b'0'..=b'9' => self.number(),
                b'"' | b'\'' => {
                    self.cursor.skip_string()?;
                    self.expect = self.after_operand();
                }
                b'`' => self.template(self.cursor.at)?,
                b'(' if matches!(self.expect, Expect::Operator | Expect::Key) => {
                    self.open(Kind::Parentheses, Expect::Operand, self.expect)?;
                }
                b'(' => self.open(Kind::Group, Expect::Operand, Expect::Operator)?,
                b'[' => self.open(Kind::Array, Expect::Operand, self.after_operand())?,
                b'{' => self.open_brace()?,
                b')' | b']' | b'}' | b',' | b';' if self.frame.kind == Kind::Expression => stop = true,
                b')' | b']' | b'}' => self.close(byte)?,
                b',' if self.frame.kind == Kind::Object => self.punctuation(1, Expect::Key),
                b',' if self.frame.is_declaring => self.punctuation(1, Expect::Binding),
                b';' => {
                    self.cursor.at += 1;
                    self.end_statement();
                }
                b'.' => match self.cursor.peek_second() {
                    Some(b'0'..=b'9') => self.number(),
                    Some(b'.') if self.cursor.rest().starts_with(b"...") => self.punctuation(3, Expect::Operand),
                    _ => self.punctuation(1, Expect::Property),
                },
                b'/' if matches!(self.cursor.peek_second(), Some(b'/' | b'*')) => stop = self.trivia()?,
                b'/' if !matches!(self.expect, Expect::Operator | Expect::OperatorAfterPostfix) => {
                    #[cfg(test)]
                    self.regex_offsets.push(self.cursor.at);
                    self.cursor.skip_regex()?;
                    self.expect = Expect::Operator;
                }
                b'=' if self.cursor.peek_second() == Some(b'>') => self.punctuation(2, Expect::ArrowBody),
                b'+' | b'-' if self.cursor.peek_second() == Some(byte) => match self.expect {
                    Expect::Operator => self.punctuation(2, Expect::OperatorAfterPostfix),
                    _ => self.punctuation(2, Expect::Operand),
                },
                b'*' if self.expect == Expect::Key => self.cursor.at += 1,
                b'?' => self.question_mark(),
                b':' => self.colon(),
                b',' | b'/' | b'=' | b'+' | b'-' | b'*' | b'%' | b'<' | b'>' | b'&' | b'|' | b'^' | b'!' | b'~' => {
                    self.punctuation(1, Expect::Operand);
                }
                b'@' => self.decorator()?,
                _ => stop = self.unusual_character()?,
            }
            if stop {
                return Ok(());
            }
        }
        match self.frame.kind.brackets() {
            Some((open, _)) => Err(fault(self.frame.start, &format!("\"{open}\" is never closed"), Some(NOT_BUILT))),
            None => Ok(()),
        }
    }

    #[inline]
    fn punctuation(&mut self, length: usize, then: Expect) {
        self.cursor.at += length;
        self.expect = then;
    }

    #[inline]
    fn after_operand(&self) -> Expect {
        if self.expect == Expect::Key { Expect::Key } else { Expect::Operator }
    }

    #[inline]
    pub fn after_name(&mut self) {
        self.expect = if self.expect == Expect::Binding { Expect::Separator } else { self.after_operand() };
    }

    #[inline]
    fn number(&mut self) {
        self.cursor.skip_number();
        self.expect = self.after_operand();
    }

    fn question_mark(&mut self) {
        match self.cursor.rest() {
            [_, b'?', ..] => self.punctuation(2, Expect::Operand),
            [_, b'.', next, ..] if !next.is_ascii_digit() => self.punctuation(2, Expect::Property),
            _ => {
                self.frame.conditionals = self.frame.conditionals.saturating_add(1);
                self.punctuation(1, Expect::Operand);
            }
        }
    }

    fn colon(&mut self) {
        let ends_label = self.frame.conditionals == 0 && self.frame.kind.holds_statements();
        self.frame.conditionals = self.frame.conditionals.saturating_sub(1);
        self.punctuation(1, if ends_label { Expect::Statement } else { Expect::Operand });
    }

    #[cold]
    fn unusual_character(&mut self) -> Scanned<bool> {
        if self.cursor.is_at_wide_space() {
            return self.trivia();
        }
        if self.cursor.word().is_empty() {
            let reason = format!("unexpected character U+{:04X}", self.cursor.peek().unwrap_or_default());
            return Err(fault(self.cursor.at, &reason, Some("the file must be JavaScript, saved as UTF-8")));
        }
        self.after_name();
        Ok(false)
    }

    /// Skips trivia, and returns whether a line break in it ends the walk.
    fn trivia(&mut self) -> Scanned<bool> {
        self.cursor.skip_trivia()?;
        if !(self.cursor.is_first_on_line() && self.line_break_ends_statement()) {
            return Ok(false);
        }
        self.end_statement();
        Ok(self.frame.kind == Kind::Expression)
    }

    #[inline]
    fn end_statement(&mut self) {
        self.frame.is_declaring = false;
        self.expect = match self.frame.kind {
            Kind::Class => Expect::Key,
            Kind::ForHead => Expect::Operand,
            _ => Expect::Statement,
        };
    }

    /// Opens the bracket that is here.
    #[inline]
    pub fn open(&mut self, kind: Kind, inside: Expect, after: Expect) -> Scanned {
        self.push(Frame::new(kind, self.cursor.at, after))?;
        self.punctuation(1, inside);
        Ok(())
    }

    #[inline]
    fn push(&mut self, frame: Frame) -> Scanned {
        if self.outer.len() >= self.max_depth {
            return Err(too_deep(frame.start));
        }
        self.outer.push(mem::replace(&mut self.frame, frame));
        self.bracket_depth = self.bracket_depth.max(self.outer.len());
        Ok(())
    }

    fn open_brace(&mut self) -> Scanned {
        let after = match self.expect {
            Expect::Operand | Expect::OperandOnThisLine | Expect::DefaultExport | Expect::Binding => {
                return self.open(Kind::Object, Expect::Key, Expect::Operator);
            }
            Expect::Operator if self.frame.class_heads > 0 => {
                self.frame.class_heads -= 1;
                let is_declared = self.frame.class_heads == 0 && self.frame.is_class_declared;
                let after = if is_declared { Expect::Statement } else { Expect::Operator };
                return self.open(Kind::Class, Expect::Key, after);
            }
            Expect::Key => Expect::Key,
            Expect::ArrowBody => Expect::Separator,
            Expect::ExpressionBody => Expect::Operator,
            _ => Expect::Statement,
        };
        self.open(Kind::Block, Expect::Statement, after)
    }

    #[inline]
    fn close(&mut self, bracket: u8) -> Scanned {
        let closed = self.frame;
        match self.outer.pop() {
            Some(outer) if closed.kind.brackets().is_some_and(|(_, close)| close == bracket) => self.frame = outer,
            _ => return Err(unbalanced(self.cursor.at, bracket, closed.kind)),
        }
        if closed.kind == Kind::Substitution {
            return self.template(closed.start);
        }
        self.punctuation(1, closed.after);
        Ok(())
    }

    /// Goes on with the template that began at `start`, from its opening quote or the end of a substitution.
    fn template(&mut self, start: usize) -> Scanned {
        self.punctuation(1, Expect::Operator);
        if self.cursor.skip_template_text(start)? {
            self.push(Frame::new(Kind::Substitution, start, Expect::Operator))?;
            self.expect = Expect::Operand;
        }
        Ok(())
    }
}

#[cold]
pub(super) fn too_deep(offset: usize) -> Box<ScanError> {
    past_limit(offset, format!("brackets nest more than {} deep", Grouped(MAX_CODE_NESTING)))
}

#[cold]
fn unbalanced(offset: usize, bracket: u8, open: Kind) -> Box<ScanError> {
    let bracket = char::from(bracket);
    let reason = match open.brackets() {
        Some((open, _)) => format!("\"{bracket}\" does not close the \"{open}\" that is open"),
        None => format!("\"{bracket}\" has nothing to close"),
    };
    fault(offset, &reason, Some(NOT_BUILT))
}
