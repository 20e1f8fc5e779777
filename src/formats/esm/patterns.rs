//! The names that `export const`, `export let` and `export var` declare.

use super::Scanned;
use super::context::{Expect, Kind};
use super::statements::Scanner;
use super::walker::too_deep;
use crate::base::limits::MAX_CODE_NESTING;

impl Scanner<'_> {
    pub fn declarators(&mut self, is_constant: bool) -> Scanned {
        loop {
            let is_pattern = matches!(self.cursor().next_token()?, Some(b'{' | b'['));
            self.pattern()?;
            if self.cursor().eat(b'=')? {
                self.expression(0)?;
            } else if is_constant || is_pattern {
                return Err(self.expected("\"=\""));
            }
            if !self.cursor().eat(b',')? {
                return Ok(());
            }
        }
    }

    /// Skips one expression, inside `depth` brackets.
    pub fn expression(&mut self, depth: usize) -> Scanned {
        self.walker.walk(Kind::Expression, Expect::Operand, depth)?;
        match self.walker.expect {
            Expect::Operand | Expect::ArrowBody | Expect::Property => Err(self.expected("an expression")),
            _ => Ok(()),
        }
    }

    /// Exports a name, or every name of a destructuring pattern.
    fn pattern(&mut self) -> Scanned {
        let mut closers = Vec::new();
        loop {
            if self.reach_target(&closers)? {
                if let Some(open @ (b'{' | b'[')) = self.cursor().next_token()? {
                    if closers.len() == MAX_CODE_NESTING {
                        return Err(too_deep(self.cursor().at));
                    }
                    closers.push(if open == b'{' { b'}' } else { b']' });
                    self.cursor().at += 1;
                    continue;
                }
                self.export_binding()?;
            } else {
                closers.pop();
            }
            let Some(&close) = closers.last() else { return Ok(()) };
            if self.cursor().eat(b'=')? {
                self.expression(closers.len())?;
            }
            self.comma_unless(close)?;
        }
    }

    /// Skips the holes, dots or key before the next element. Returns false if the innermost pattern closes instead.
    fn reach_target(&mut self, closers: &[u8]) -> Scanned<bool> {
        let Some(&close) = closers.last() else { return Ok(true) };
        while close == b']' && self.cursor().eat(b',')? {}
        if self.cursor().eat(close)? {
            return Ok(false);
        }
        if self.cursor().rest().starts_with(b"...") {
            self.cursor().at += 3;
        } else if close == b'}' {
            self.skip_key(closers.len())?;
        }
        Ok(true)
    }

    /// Skips a key and its colon, but stays before a name that is its own key.
    fn skip_key(&mut self, depth: usize) -> Scanned {
        if self.cursor().eat(b'[')? {
            self.expression(depth + 1)?;
            self.require(b']')?;
        } else if self.is_at_string()? {
            self.cursor().skip_string()?;
        } else if self.cursor().is_at_number() {
            self.cursor().skip_number();
        } else {
            let mut ahead = *self.cursor();
            if ahead.word().is_empty() {
                return Err(self.expected("a name"));
            }
            if ahead.next_token()? != Some(b':') {
                return Ok(());
            }
            *self.cursor() = ahead;
        }
        self.require(b':')
    }
}
