//! SQLite copies a view or a common table expression into each place that names it, and reports no steps meanwhile.
//! Thirty short views can unfold to a billion tokens, so this works out the size beforehand.

use std::collections::BTreeMap;

use renox_artifact::internal::sql::TokenType::*;
use renox_artifact::internal::sql::{Token, Tokens, key};

use super::Statement;

/// The work of unfolding `tokens`: SQLite walks what is inside again at each level.
fn work(tokens: u64) -> u64 {
    (tokens.saturating_mul(tokens) / 20).saturating_add(tokens.saturating_mul(30))
}

/// A statement, as far as its size goes. Names are in lower case.
#[derive(Default)]
struct Body {
    tokens: u64,
    /// How often each name stands where a table can.
    uses: BTreeMap<String, u64>,
    /// The most copies of any part that its common table expressions can make.
    copies: u64,
}

impl Body {
    fn of(statement: &Statement<'_>) -> Body {
        let mut body = Body { tokens: statement.operators, copies: 1, ..Body::default() };
        let mut ctes = Vec::new();
        let mut window: [Option<Token<'_>>; 4] = [None; 4];
        for token in Tokens::new(statement.text).map(Some).chain([None; 2]) {
            window = [window[1], window[2], window[3], token];
            let [before, _, next, after] = window.map(|token| token?.kind.ok());
            let Some(name) = window[1].filter(is_name) else { continue };
            let opens_query = next == Some(TK_AS) && matches!(after, Some(TK_LP | TK_NOT | TK_MATERIALIZED));
            if matches!(before, Some(TK_WITH | TK_RECURSIVE | TK_COMMA)) && (opens_query || next == Some(TK_LP)) {
                ctes.push(key(name.text));
            } else if next != Some(TK_DOT)
                && matches!(before, Some(TK_FROM | TK_JOIN | TK_IN | TK_COMMA | TK_LP | TK_DOT))
            {
                *body.uses.entry(key(name.text)).or_default() += 1;
            }
        }
        if statement.has_cte {
            body.copies =
                ctes.iter().filter_map(|name| body.uses.get(name)).fold(1, |all, uses| uses.saturating_mul(all));
        }
        body
    }
}

/// Many keywords may be names, and so may a string.
fn is_name(token: &Token<'_>) -> bool {
    matches!(token.kind, Ok(TK_ID | TK_STRING)) || token.text.starts_with(char::is_alphabetic)
}

#[derive(Default)]
pub(super) struct Unfolding {
    views: BTreeMap<String, Body>,
    triggers: BTreeMap<String, Body>,
    /// The views' unfolded tokens, and the work on all triggers, until something is defined or dropped.
    sizes: BTreeMap<String, u64>,
    trigger_work: Option<u64>,
}

impl Unfolding {
    /// Takes note of a view or a trigger.
    pub(super) fn define(&mut self, name: &str, statement: &Statement<'_>) {
        let is_view = Tokens::new(statement.text).nth(1).is_some_and(|token| token.kind == Ok(TK_VIEW));
        let bodies = if is_view { &mut self.views } else { &mut self.triggers };
        // IF NOT EXISTS leaves an earlier one as it is.
        bodies.entry(name.to_ascii_lowercase()).or_insert_with(|| Body::of(statement));
        (self.sizes, self.trigger_work) = Default::default();
    }

    /// Forgets a view or a trigger.
    pub(super) fn forget(&mut self, name: &str, statement: &Statement<'_>) {
        match Tokens::new(statement.text).nth(1).map(|token| token.kind) {
            Some(Ok(TK_VIEW)) => self.views.remove(&name.to_ascii_lowercase()),
            Some(Ok(TK_TRIGGER)) => self.triggers.remove(&name.to_ascii_lowercase()),
            _ => return,
        };
        (self.sizes, self.trigger_work) = Default::default();
    }

    /// The work of unfolding what a statement names, and what any trigger that it may set off does.
    pub(super) fn work_of(&mut self, statement: &Statement<'_>) -> u64 {
        let Unfolding { views, triggers, sizes, trigger_work } = self;
        let mut looked_up = 0;
        let mut added = |body: &Body| work(size(body, views, sizes, &mut looked_up) - body.tokens);
        let of_triggers =
            *trigger_work.get_or_insert_with(|| triggers.values().map(&mut added).fold(0, u64::saturating_add));
        let may_unfold = statement.has_cte || statement.has_clause && !views.is_empty();
        let own = if may_unfold { added(&Body::of(statement)) } else { 0 };
        own.saturating_add(of_triggers).saturating_add(looked_up * 30)
    }

    /// The work of unfolding every view.
    pub(super) fn work_of_views(&mut self) -> u64 {
        let sizes = self.views.values().map(|body| size(body, &self.views, &mut self.sizes, &mut 0));
        sizes.map(work).fold(0, u64::saturating_add)
    }
}

/// The tokens of `body` once it is unfolded. `looked_up` counts the names on the way.
fn size(body: &Body, views: &BTreeMap<String, Body>, sizes: &mut BTreeMap<String, u64>, looked_up: &mut u64) -> u64 {
    let mut tokens = body.tokens;
    *looked_up += 1 + body.uses.len() as u64;
    for (name, uses) in &body.uses {
        let Some(view) = views.get(name) else { continue };
        if !sizes.contains_key(name) {
            // SQLite stops at a view that names itself.
            sizes.insert(name.clone(), 0);
            let unfolded = size(view, views, sizes, looked_up);
            sizes.insert(name.clone(), unfolded);
        }
        tokens = tokens.saturating_add(sizes.get(name).map_or(0, |size| size.saturating_mul(*uses)));
    }
    tokens.saturating_mul(body.copies)
}
