//! Import and export statements.

use std::mem;

use super::context::{Expect, Kind};
use super::cursor::Cursor;
use super::tokens::Name;
use super::walker::Walker;
use super::words::{eat_function_after_async, skip_decorator_name};
use super::{Export, Foreign, ModuleExports, Referent, Request, Scanned, fault, past_limit};
use crate::base::limits::MAX_MODULE_NAMES;
use crate::base::text::{Grouped, Quoted};

/// The local name of a default export that has none. No real name has a star.
pub const ANONYMOUS: &str = "*default*";

pub(super) struct Scanner<'a> {
    pub walker: Walker<'a>,
    found: ModuleExports,
    /// The keyword of the statement being read, for messages.
    pub keyword: &'a str,
    names: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { walker: Walker::new(source), found: ModuleExports::default(), keyword: "", names: 0 }
    }

    pub fn module(&mut self) -> Scanned<ModuleExports> {
        let mut expect = Expect::Statement;
        loop {
            self.walker.walk(Kind::Module, expect, 0)?;
            self.keyword = self.cursor().word();
            expect = match self.keyword {
                "import" => self.import().map(|()| Expect::Statement)?,
                "export" => self.export()?,
                _ => break,
            };
        }
        self.found.bracket_depth = self.walker.bracket_depth;
        let exports = &mut self.found.exports;
        exports.sort_by(|a, b| (&a.name, a.offset).cmp(&(&b.name, b.offset)));
        let repeats = exports.iter().zip(exports.iter().skip(1)).filter(|(first, next)| first.name == next.name);
        match repeats.map(|(_, next)| next).min_by_key(|next| next.offset) {
            Some(repeat) => Err(fault(repeat.offset, &format!("{} is exported twice", Quoted(&repeat.name)), None)),
            None => Ok(mem::take(&mut self.found)),
        }
    }

    pub fn cursor(&mut self) -> &mut Cursor<'a> {
        &mut self.walker.cursor
    }

    /// Reads what follows `export`, and returns what the walk expects where it goes on.
    fn export(&mut self) -> Scanned<Expect> {
        self.cursor().next_token()?;
        let offset = self.cursor().at;
        if self.cursor().eat_word("default")? {
            return self.export_default(offset);
        } else if self.cursor().eat(b'*')? {
            self.export_star()?;
        } else if self.cursor().eat(b'{')? {
            self.export_list()?;
        } else if self.cursor().eat_word("const")? {
            self.declarators(true)?;
        } else if self.cursor().eat_word("let")? || self.cursor().eat_word("var")? {
            self.declarators(false)?;
        } else {
            self.decorators()?;
            let start = *self.cursor();
            if !self.eat_declaration_keywords()? {
                *self.cursor() = start;
                return Err(self.expected("a declaration, \"default\", \"{\" or \"*\""));
            }
            self.export_binding()?;
            *self.cursor() = start;
            return Ok(Expect::Statement);
        }
        self.semicolon().map(|()| Expect::Statement)
    }

    fn export_default(&mut self, offset: usize) -> Scanned<Expect> {
        self.decorators()?;
        let start = *self.cursor();
        let is_declaration = self.eat_declaration_keywords()?;
        let is_named = is_declaration && !matches!(self.cursor().peek_word(), "" | "extends");
        let local = if is_named { self.binding()?.text } else { ANONYMOUS.to_owned() };
        self.add(Name { text: "default".to_owned(), offset }, Referent::Local(local))?;
        *self.cursor() = start;
        if is_declaration {
            return Ok(Expect::DefaultExport);
        }
        self.expression(0)?;
        self.semicolon().map(|()| Expect::Statement)
    }

    /// Takes the keywords of a function or class, up to where its name would be.
    fn eat_declaration_keywords(&mut self) -> Scanned<bool> {
        let cursor = self.cursor();
        let found = match cursor.word() {
            "class" | "function" => true,
            "async" => eat_function_after_async(cursor)?,
            _ => false,
        };
        if found {
            cursor.eat(b'*')?;
            cursor.next_token()?;
        }
        Ok(found)
    }

    fn decorators(&mut self) -> Scanned {
        while self.cursor().next_token()? == Some(b'@') {
            if skip_decorator_name(self.cursor())? {
                self.require(b'(')?;
                while !self.cursor().eat(b')')? {
                    self.expression(1)?;
                    self.comma_unless(b')')?;
                }
            }
        }
        Ok(())
    }

    fn export_star(&mut self) -> Scanned {
        let alias = if self.cursor().eat_word("as")? { Some(self.name()?) } else { None };
        self.require_word("from")?;
        let request = self.request(alias.is_none())?;
        let Some(alias) = alias else { return Ok(()) };
        let referent = Referent::Foreign(Foreign { request, name: None, offset: alias.offset });
        self.add(alias, referent)
    }

    fn export_list(&mut self) -> Scanned {
        let mut sources = Vec::new();
        let mut has_string_source = false;
        while !self.cursor().eat(b'}')? {
            has_string_source |= self.is_at_string()?;
            let source = self.name()?;
            let name = if self.cursor().eat_word("as")? { self.name()? } else { source.clone() };
            self.add(name, Referent::Local(source.text))?;
            sources.push(source.offset);
            self.comma_unless(b'}')?;
        }
        if !self.cursor().eat_word("from")? {
            return if has_string_source { Err(self.expected("\"from\"")) } else { Ok(()) };
        }
        let request = self.request(false)?;
        for (export, offset) in self.found.exports.iter_mut().rev().zip(sources.into_iter().rev()) {
            if let Referent::Local(name) = &mut export.referent {
                export.referent = Referent::Foreign(Foreign { request, name: Some(mem::take(name)), offset });
            }
        }
        Ok(())
    }

    fn import(&mut self) -> Scanned {
        if !self.is_at_string()? {
            self.import_clause()?;
            self.require_word("from")?;
        }
        self.request(false)?;
        self.semicolon()
    }

    fn import_clause(&mut self) -> Scanned {
        // `import defer * as a` and `import source a` have a word before the clause.
        let mut ahead = *self.cursor();
        if matches!(ahead.word(), "defer" | "source") {
            let clause = ahead;
            let is_name = ahead.eat(b',')? || ahead.eat_word("from")? && !ahead.eat_word("from")?;
            if !is_name {
                *self.cursor() = clause;
            }
        }
        if !matches!(self.cursor().next_token()?, Some(b'*' | b'{')) {
            let offset = self.cursor().at;
            self.import_binding(Some(Name { text: "default".to_owned(), offset }))?;
            if !self.cursor().eat(b',')? {
                return Ok(());
            }
        }
        if self.cursor().eat(b'*')? {
            self.require_word("as")?;
            return self.import_binding(None);
        }
        self.require(b'{')?;
        while !self.cursor().eat(b'}')? {
            let start = *self.cursor();
            let name = self.name()?;
            if !self.cursor().eat_word("as")? {
                *self.cursor() = start;
            }
            self.import_binding(Some(name))?;
            self.comma_unless(b'}')?;
        }
        Ok(())
    }

    fn import_binding(&mut self, name: Option<Name>) -> Scanned {
        let local = self.binding()?;
        self.count(local.offset)?;
        let (name, offset) = name.map_or((None, local.offset), |name| (Some(name.text), name.offset));
        self.found.imports.insert(local.text, Foreign { request: self.found.requests.len(), name, offset });
        Ok(())
    }

    /// Reads a specifier and its attributes, and returns its index.
    fn request(&mut self, is_star: bool) -> Scanned<usize> {
        let Name { text: specifier, offset } = self.string()?;
        let (mut type_attribute, mut has_other_attribute) = (None, false);
        let cursor = self.cursor();
        let is_with = cursor.eat_word("with")?;
        let is_asserted = !is_with && !cursor.is_first_on_line() && cursor.eat_word("assert")?;
        if is_with || is_asserted {
            self.require(b'{')?;
            while !self.cursor().eat(b'}')? {
                let key = self.name()?;
                self.require(b':')?;
                let value = self.string()?;
                if key.text == "type" {
                    type_attribute = Some(value.text);
                } else {
                    has_other_attribute = true;
                }
                self.comma_unless(b'}')?;
            }
        }
        self.count(offset)?;
        self.found.requests.push(Request {
            specifier,
            offset,
            is_star,
            type_attribute,
            has_other_attribute,
            is_asserted,
        });
        Ok(self.found.requests.len() - 1)
    }

    /// Exports the name that is declared here.
    pub fn export_binding(&mut self) -> Scanned {
        let name = self.binding()?;
        let referent = Referent::Local(name.text.clone());
        self.add(name, referent)
    }

    fn add(&mut self, name: Name, referent: Referent) -> Scanned {
        self.count(name.offset)?;
        self.found.exports.push(Export { name: name.text, offset: name.offset, referent });
        Ok(())
    }

    fn count(&mut self, offset: usize) -> Scanned {
        self.names += 1;
        if self.names > MAX_MODULE_NAMES {
            let reason = format!("the module imports and exports more than {} names", Grouped(MAX_MODULE_NAMES));
            return Err(past_limit(offset, reason));
        }
        Ok(())
    }
}
