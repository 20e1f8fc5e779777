//! What keywords and line breaks make the walker expect.

use super::context::{Expect, Kind};
use super::cursor::Cursor;
use super::walker::Walker;
use super::{Scanned, fault};

impl Walker<'_> {
    /// Takes a word that may be a keyword. Stops before it and returns true if it begins an import or export statement.
    ///
    /// Modules are strict code, so `await`, `let` and `yield` are never names, and there is no `with` statement.
    #[inline]
    pub fn word(&mut self) -> Scanned<bool> {
        let start = self.cursor.at;
        self.cursor.at += 1;
        self.cursor.skip_word();
        if self.cursor.at - start == 1 || matches!(self.expect, Expect::Property | Expect::Key | Expect::Binding) {
            self.after_name();
            return Ok(false);
        }
        match self.cursor.bytes_since(start) {
            b"await" | b"case" | b"delete" | b"in" | b"instanceof" | b"new" | b"throw" | b"typeof" | b"void" => {
                self.expect = Expect::Operand;
            }
            b"of"
                if self.frame.kind == Kind::ForHead && matches!(self.expect, Expect::Operator | Expect::Separator) =>
            {
                self.expect = Expect::Operand;
            }
            b"return" | b"yield" => self.expect = Expect::OperandOnThisLine,
            b"debugger" | b"do" | b"else" | b"finally" | b"try" => self.expect = Expect::Statement,
            b"const" | b"let" | b"var" => {
                self.frame.is_declaring = self.frame.kind.holds_statements();
                self.expect = Expect::Binding;
            }
            b"catch" | b"if" | b"switch" | b"while" => self.head(Kind::Parentheses, Expect::Statement)?,
            b"for" => self.for_head()?,
            b"break" | b"continue" => self.label()?,
            b"function" => self.function()?,
            b"async" => {
                if eat_function_after_async(&mut self.cursor)? {
                    self.function()?;
                } else if { self.cursor }.next_token()? == Some(b'(') {
                    self.head(Kind::Group, Expect::Operator)?;
                } else {
                    self.expect = Expect::Operator;
                }
            }
            b"class" => self.class()?,
            b"import" if matches!({ self.cursor }.next_token()?, Some(b'(' | b'.')) => self.expect = Expect::Operator,
            b"import" | b"export" => return self.stop_at_statement(start).map(|()| true),
            _ => self.expect = Expect::Operator,
        }
        Ok(false)
    }

    #[cold]
    fn stop_at_statement(&mut self, start: usize) -> Scanned {
        if self.frame.kind != Kind::Module || self.expect != Expect::Statement {
            let reason = format!("\"{}\" must begin a statement at the top level", self.cursor.text_since(start));
            return Err(fault(start, &reason, Some("look before it for an unclosed bracket or unfinished statement")));
        }
        self.cursor.at = start;
        Ok(())
    }

    /// Opens the parentheses after a keyword, which `catch` may lack.
    fn head(&mut self, kind: Kind, after: Expect) -> Scanned {
        self.expect = Expect::Statement;
        if self.cursor.next_token()? == Some(b'(') {
            self.open(kind, Expect::Operand, after)?;
        }
        Ok(())
    }

    fn for_head(&mut self) -> Scanned {
        self.cursor.eat_word("await")?;
        self.head(Kind::ForHead, Expect::Statement)?;
        // In `for (await using of of list)` the first `of` is a name.
        let mut ahead = self.cursor;
        if ahead.eat_word("await")? && ahead.eat_word("using")? && ahead.eat_word("of")? {
            self.cursor = ahead;
            self.expect = Expect::Separator;
        }
        Ok(())
    }

    fn label(&mut self) -> Scanned {
        self.cursor.next_token()?;
        if !self.cursor.is_first_on_line() {
            self.cursor.word();
        }
        self.expect = Expect::Statement;
        Ok(())
    }

    fn expects_declaration(&self) -> bool {
        matches!(self.expect, Expect::Statement | Expect::DefaultExport)
    }

    fn function(&mut self) -> Scanned {
        let body = if self.expects_declaration() { Expect::DeclarationBody } else { Expect::ExpressionBody };
        self.cursor.eat(b'*')?;
        self.cursor.next_token()?;
        self.cursor.skip_word();
        self.head(Kind::Parentheses, body)
    }

    fn class(&mut self) -> Scanned {
        if self.frame.class_heads == 0 {
            self.frame.is_class_declared = self.expects_declaration();
        }
        self.frame.class_heads = self.frame.class_heads.saturating_add(1);
        let mut extends = self.cursor.eat_word("extends")?;
        if !extends {
            self.cursor.skip_word();
            extends = self.cursor.eat_word("extends")?;
        }
        self.expect = if extends { Expect::Operand } else { Expect::Operator };
        Ok(())
    }

    /// A decorator leaves what is expected as it was.
    #[cold]
    pub fn decorator(&mut self) -> Scanned {
        if skip_decorator_name(&mut self.cursor)? {
            self.open(Kind::Parentheses, Expect::Operand, self.expect)?;
        }
        Ok(())
    }

    /// Automatic semicolon insertion: whether the token here, the first on its line, cannot go on with the statement.
    pub fn line_break_ends_statement(&self) -> bool {
        if !matches!(self.frame.kind, Kind::Module | Kind::Expression | Kind::Block | Kind::Class) {
            return false;
        }
        let next = self.cursor.peek();
        match self.expect {
            Expect::Operator => self.cannot_follow_operand(),
            Expect::OperatorAfterPostfix => matches!(next, Some(b'(' | b'[' | b'`')) || self.cannot_follow_operand(),
            Expect::Separator | Expect::OperandOnThisLine => !matches!(next, Some(b',' | b':' | b'=')),
            _ => false,
        }
    }

    fn cannot_follow_operand(&self) -> bool {
        match self.cursor.rest() {
            [b'{', ..] => self.frame.class_heads == 0,
            [b'!', b'=', ..] => false,
            [b'"' | b'\'' | b'#' | b'@' | b'~' | b'!', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => true,
            _ => self.cursor.is_at_number() || !matches!(self.cursor.peek_word(), "" | "in" | "instanceof"),
        }
    }
}

/// Takes `function` if it follows on the same line. Otherwise `async` was a name or begins an arrow function.
pub(super) fn eat_function_after_async(cursor: &mut Cursor<'_>) -> Scanned<bool> {
    let mut ahead = *cursor;
    ahead.next_token()?;
    let found = !ahead.is_first_on_line() && ahead.eat_word("function")?;
    if found {
        *cursor = ahead;
    }
    Ok(found)
}

/// Skips `@a.b`, and returns whether an opening parenthesis follows.
pub(super) fn skip_decorator_name(cursor: &mut Cursor<'_>) -> Scanned<bool> {
    loop {
        cursor.at += 1;
        cursor.eat(b'#')?;
        cursor.skip_word();
        match cursor.next_token()? {
            Some(b'.') => {}
            next => return Ok(next == Some(b'(')),
        }
    }
}
