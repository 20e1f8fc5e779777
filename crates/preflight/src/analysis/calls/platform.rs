//! The values that come from a handler's `ctx`.

use crate::worker::{CONTEXT_MEMBERS, SCOPE_KEYS};

/// Which rows of owned tables a handle sees.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scope {
    #[default]
    Unscoped,
    /// With the scope's keys, if the code spells them out.
    Scoped(Option<ScopeKeys>),
    /// It depends on the caller or on a condition.
    Either,
}

/// For each of [`SCOPE_KEYS`], whether the scope has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ScopeKeys([bool; SCOPE_KEYS.len()]);

impl ScopeKeys {
    pub(super) fn of(names: &[&str]) -> Option<ScopeKeys> {
        // The platform refuses any other key, which is a fault of its own.
        names
            .iter()
            .all(|name| SCOPE_KEYS.contains(name))
            .then(|| ScopeKeys(SCOPE_KEYS.map(|key| names.contains(&key))))
    }

    pub(crate) fn has(self, key: &str) -> bool {
        SCOPE_KEYS.into_iter().zip(self.0).any(|it| it == (key, true))
    }
}

/// `ctx.db`, or a handle that comes from it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Handle {
    pub scope: Scope,
    /// Whether it is certainly what `transaction` gives its callback.
    pub is_transaction: bool,
}

impl Handle {
    /// What is still certain if the handle may be either `self` or `other`.
    pub(super) fn or(self, other: Handle) -> Handle {
        let scope = match (self.scope, other.scope) {
            (first, second) if first == second => first,
            (Scope::Scoped(_), Scope::Scoped(_)) => Scope::Scoped(None),
            _ => Scope::Either,
        };
        Handle { scope, is_transaction: self.is_transaction && other.is_transaction }
    }
}

/// The names that lead to a value from `ctx`. The longest are like `services.accounts.whoami`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Path<'a> {
    names: [&'a str; 3],
    length: usize,
}

impl<'a> Path<'a> {
    pub(super) const DB: Path<'static> = Path { names: ["db", "", ""], length: 1 };

    pub(super) fn names(&self) -> &[&'a str] {
        self.names.get(..self.length).unwrap_or_default()
    }

    /// `None` for a member that no rule asks about.
    pub(super) fn member(mut self, name: &'a str) -> Option<Path<'a>> {
        let is_followed = match self.names() {
            [] => CONTEXT_MEMBERS.contains(&name),
            ["render" | "fetch"] => false,
            [_] | ["services", _] | ["authz", "roles"] => true,
            _ => false,
        };
        *self.names.get_mut(self.length).filter(|_| is_followed)? = name;
        self.length += 1;
        Some(self)
    }

    /// Whether it leads to plain data: the secrets, the route's parameters, or one of them.
    pub(super) fn is_data(&self) -> bool {
        matches!(self.names(), ["secrets" | "params", ..])
    }
}

/// `ctx`, or something that is reached from it. The default is `ctx` itself.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Platform<'a> {
    pub path: Path<'a>,
    /// Has a meaning only if `path` starts with `db`.
    pub handle: Handle,
}

impl Platform<'_> {
    pub(super) fn db(handle: Handle) -> Self {
        Platform { path: Path::DB, handle }
    }
}
