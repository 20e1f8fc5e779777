//! Reads `renox.lock` and checks its shape. The values are judged where they are compared with the manifest's.

#[cfg(test)]
mod tests;

use std::fmt;

use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::config::ConfigValue;
use crate::base::limits::{MAX_LOCK_BYTES, MAX_LOCK_MODULES, MAX_LOCK_NESTING, MAX_PROBLEMS_PER_FILE};
use crate::base::slips;
use crate::base::text::{Grouped, Quoted, one_line};

/// A fault of the lock file itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockError {
    /// Where, in bytes from the start of the file.
    pub offset: Option<usize>,
    /// Why, in one line.
    pub reason: String,
    /// Its likely cause.
    pub help: Option<&'static str>,
}

/// The part of a `[[module]]` that the manifest repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockedModule {
    /// The module's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// Where it comes from.
    pub source: String,
    /// The hash of its tree.
    pub hash: String,
    /// `shared` or `isolate`.
    pub isolation: String,
    /// The path under which its routes are served.
    pub mount: String,
    /// The modules that it needs.
    pub dependencies: Vec<String>,
    /// Its settings, sorted by key.
    pub config: Vec<(String, ConfigValue)>,
    /// What the app's owner allowed it.
    pub approved: LockedPermissions,
}

/// A module's `approved` table, in which an absent list is an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LockedPermissions {
    /// The pattern of its tables.
    pub tables: Option<String>,
    /// The hosts that it may call.
    pub network: Vec<String>,
    /// The secrets that it may read.
    pub secrets: Vec<String>,
    /// The slots that it may fill.
    pub slots: Vec<String>,
    /// The hooks that it may handle.
    pub hooks: Vec<String>,
    /// The roles that it may use.
    pub roles: Vec<String>,
    /// Where its `csp` table is, which only later locks have.
    pub csp_offset: Option<usize>,
}

/// The modules of a lock file in its order, or its first faults.
pub fn parse(text: &str) -> Result<Vec<LockedModule>, Vec<LockError>> {
    let refuse = |offset, reason: &str| vec![LockError { offset, reason: one_line(reason), help: None }];
    if text.len() > MAX_LOCK_BYTES {
        return Err(refuse(None, &format!("the lock is larger than {} bytes", Grouped(MAX_LOCK_BYTES))));
    }
    if let Some(offset) = too_deep(text) {
        return Err(refuse(Some(offset), &format!("the lock nests more than {MAX_LOCK_NESTING} deep")));
    }
    let root = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        let help = if error.message().contains("escape") {
            Some("write a backslash as \\\\, and separate folders with \"/\"")
        } else {
            offset.and_then(|offset| slips::help_at(text, offset))
        };
        vec![LockError { offset, reason: one_line(&format!("the lock is not valid TOML: {}", error.message())), help }]
    })?;
    let mut errors = Vec::new();
    let modules = modules(Fields { table: root.into_inner(), offset: None, path: String::new(), errors: &mut errors });
    errors.sort_by_key(|error| error.offset);
    if errors.is_empty() { Ok(modules) } else { Err(errors) }
}

/// The parser's own limits, on brackets and on dotted keys, multiply to a tree too deep to drop.
fn too_deep(text: &str) -> Option<usize> {
    let mut closers = Vec::new();
    let mut tokens = Source::new(text).lex();
    let found = tokens.find(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket => closers.push(TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => closers.push(TokenKind::RightCurlyBracket),
            kind => _ = closers.pop_if(|closer| *closer == kind),
        }
        closers.len() > MAX_LOCK_NESTING
    });
    found.map(|token| token.span().start())
}

fn modules(mut root: Fields) -> Vec<LockedModule> {
    root.require(&["version"]);
    if let Some(version) = root.table.remove("version")
        && integer(version.get_ref()) != Some(1)
    {
        // Another version has another shape, so nothing more can be said.
        root.expected("version", &version, "the number 1");
        return Vec::new();
    }
    let entries = root.list("module", "a list of tables, each headed [[module]]");
    if let Some(surplus) = entries.get(MAX_LOCK_MODULES) {
        root.fault(Some(surplus.span().start), format_args!("the lock has more than {MAX_LOCK_MODULES} modules"));
    }
    let entries = entries.into_iter().take(MAX_LOCK_MODULES).enumerate();
    let modules =
        entries.filter_map(|(index, entry)| root.enter(&format!("module[{index}]"), entry).map(module)).collect();
    root.refuse_the_rest();
    modules
}

fn module(mut fields: Fields) -> LockedModule {
    fields.require(&["name", "version", "source", "hash", "isolation", "mount", "dependencies", "config", "approved"]);
    let source = fields.text("source");
    for key in ["key_id", "signature"] {
        match (source.as_ref().map(|source| source.starts_with("registry:")), fields.table.get(key)) {
            (Some(true), _) => fields.require(&[key]),
            (Some(false), Some(value)) => {
                let (offset, place) = (value.span().start, fields.place(key));
                fields.fault(Some(offset), format_args!("{place} is only for a \"registry:\" source"));
            }
            _ => {}
        }
        fields.text(key);
    }
    fields.text("approved_version");
    let module = LockedModule {
        name: fields.text("name").unwrap_or_default(),
        version: fields.text("version").unwrap_or_default(),
        source: source.unwrap_or_default(),
        hash: fields.text("hash").unwrap_or_default(),
        isolation: fields.text("isolation").unwrap_or_default(),
        mount: fields.text("mount").unwrap_or_default(),
        dependencies: fields.texts("dependencies"),
        config: fields.child("config").map(config).unwrap_or_default(),
        approved: fields.child("approved").map(permissions).unwrap_or_default(),
    };
    fields.refuse_the_rest();
    module
}

fn config(mut fields: Fields) -> Vec<(String, ConfigValue)> {
    let mut settings = Vec::new();
    for (key, value) in std::mem::take(&mut fields.table) {
        let setting = match value.get_ref() {
            DeValue::String(text) => Some(ConfigValue::Text(text.to_string())),
            DeValue::Boolean(flag) => Some(ConfigValue::Flag(*flag)),
            other => integer(other).map(ConfigValue::Integer),
        };
        match setting {
            Some(setting) => settings.push((key.into_inner().into_owned(), setting)),
            None => fields.expected(key.get_ref(), &value, "a string, a 64-bit integer or a boolean"),
        }
    }
    settings
}

fn permissions(mut fields: Fields) -> LockedPermissions {
    fields.text("app_access");
    fields.texts("app_tables");
    let csp_offset = fields.child("csp").and_then(csp);
    let permissions = LockedPermissions {
        csp_offset,
        tables: fields.text("tables"),
        network: fields.texts("network"),
        secrets: fields.texts("secrets"),
        slots: fields.texts("slots"),
        hooks: fields.texts("hooks"),
        roles: fields.texts("roles"),
    };
    fields.refuse_the_rest();
    permissions
}

/// Holds each directive to be a list of sources, and gives the table's offset.
fn csp(mut fields: Fields) -> Option<usize> {
    let directives: Vec<String> = fields.table.keys().map(|key| key.get_ref().to_string()).collect();
    for directive in directives {
        fields.texts(&directive);
    }
    fields.offset
}

fn integer(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

type Value<'i> = Spanned<DeValue<'i>>;

/// A table whose keys are taken out as they are read, so that the unknown ones remain.
struct Fields<'i, 'e> {
    table: DeTable<'i>,
    offset: Option<usize>,
    /// Empty, or ending in a dot.
    path: String,
    errors: &'e mut Vec<LockError>,
}

impl<'i> Fields<'i, '_> {
    fn place(&self, key: &str) -> String {
        Quoted(&format!("{}{key}", self.path)).to_string()
    }

    fn fault(&mut self, offset: Option<usize>, reason: fmt::Arguments) {
        if self.errors.len() < MAX_PROBLEMS_PER_FILE {
            self.errors.push(LockError { offset, reason: one_line(&reason.to_string()), help: None });
        }
    }

    fn expected(&mut self, key: &str, value: &Value, what: &str) {
        let place = self.place(key);
        self.fault(Some(value.span().start), format_args!("{place} must be {what}"));
    }

    fn require(&mut self, keys: &[&str]) {
        for &key in keys {
            if !self.table.contains_key(key) {
                let place = self.place(key);
                self.fault(self.offset, format_args!("{place} is missing"));
            }
        }
    }

    fn refuse_the_rest(mut self) {
        for (key, _) in std::mem::take(&mut self.table) {
            let place = self.place(key.get_ref());
            self.fault(Some(key.span().start), format_args!("{place} is not a key of the lock"));
        }
    }

    fn text(&mut self, key: &str) -> Option<String> {
        let value = self.table.remove(key)?;
        self.as_text(key, &value, "a string")
    }

    fn texts(&mut self, key: &str) -> Vec<String> {
        const WHAT: &str = "a list of strings";
        self.list(key, WHAT).iter().filter_map(|item| self.as_text(key, item, WHAT)).collect()
    }

    fn as_text(&mut self, key: &str, value: &Value, what: &str) -> Option<String> {
        let text = value.get_ref().as_str();
        if text.is_none() {
            self.expected(key, value, what);
        }
        text.map(str::to_owned)
    }

    fn list(&mut self, key: &str, what: &str) -> Vec<Value<'i>> {
        let Some(mut value) = self.table.remove(key) else { return Vec::new() };
        if let DeValue::Array(items) = value.get_mut() {
            return std::mem::replace(items, DeArray::new()).into_iter().collect();
        }
        self.expected(key, &value, what);
        Vec::new()
    }

    fn child(&mut self, key: &str) -> Option<Fields<'i, '_>> {
        let value = self.table.remove(key)?;
        self.enter(key, value)
    }

    fn enter(&mut self, key: &str, mut value: Value<'i>) -> Option<Fields<'i, '_>> {
        let offset = Some(value.span().start);
        if let DeValue::Table(table) = value.get_mut() {
            let path = format!("{}{key}.", self.path);
            return Some(Fields { table: std::mem::take(table), offset, path, errors: self.errors });
        }
        self.expected(key, &value, "a table");
        None
    }
}
