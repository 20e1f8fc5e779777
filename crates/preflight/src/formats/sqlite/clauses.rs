//! What a statement's tokens show of how it treats rows.

use renox_artifact::internal::sql::TokenType::{self, *};
use renox_artifact::internal::sql::{Tokens, unquoted};

use super::Statement;

impl Statement<'_> {
    fn kinds(&self) -> impl Iterator<Item = TokenType> {
        Tokens::new(self.text).flat_map(|token| token.kind)
    }

    pub(super) fn has_any(&self, kinds: &[TokenType]) -> bool {
        self.kinds().any(|kind| kinds.contains(&kind))
    }

    /// Whether it may leave rows out.
    pub(super) fn filters(&self) -> bool {
        self.has_any(&[TK_WHERE, TK_JOIN, TK_LIMIT, TK_GROUP, TK_DISTINCT, TK_EXCEPT, TK_INTERSECT])
    }

    /// Whether it writes anything but columns as they are and literals.
    pub(super) fn calculates(&self) -> bool {
        let kinds: Vec<_> = self.kinds().skip_while(|kind| !matches!(kind, TK_SELECT | TK_SET)).collect();
        kinds.array_windows().any(|[kind, next]| match kind {
            TK_STAR => !matches!(next, TK_FROM | TK_COMMA),
            TK_EQ => self.verb != Some(TK_UPDATE),
            TK_LP | TK_CASE | TK_PLUS | TK_MINUS | TK_SLASH | TK_REM | TK_CONCAT | TK_PTR => true,
            TK_NE | TK_LT | TK_LE | TK_GT | TK_GE | TK_BITAND | TK_BITOR | TK_BITNOT | TK_LSHIFT | TK_RSHIFT => true,
            TK_IS | TK_NOT | TK_AND | TK_OR | TK_LIKE_KW | TK_ISNULL | TK_NOTNULL => true,
            _ => false,
        })
    }

    /// Whether what it writes depends on what the values are, and not only on where they are.
    pub(super) fn looks_at_values(&self) -> bool {
        self.filters() || self.calculates()
    }

    /// Whether it may give this column of its table a value: it names the column, or is an `INSERT` that lists none.
    pub(super) fn may_write(&self, column: &str) -> bool {
        self.mentions(column) || !self.lists_columns()
    }

    /// False only for an `INSERT` that fills every column in order.
    pub(super) fn lists_columns(&self) -> bool {
        let mut after_into = self.kinds().skip_while(|kind| *kind != TK_INTO);
        after_into.find(|kind| matches!(kind, TK_LP | TK_SELECT | TK_VALUES | TK_WITH)).is_none_or(|it| it == TK_LP)
    }

    /// Whether a `NULL` stands alone in a list of values.
    pub(super) fn writes_null(&self) -> bool {
        let kinds: Vec<_> = self.kinds().collect();
        kinds
            .array_windows()
            .any(|it| matches!(it, [TK_SELECT | TK_LP | TK_COMMA, TK_NULL, TK_COMMA | TK_RP | TK_FROM]))
    }

    /// Whether rows can make it fail, or be lost by it.
    pub(super) fn puts_rows_at_risk(&self) -> bool {
        let second = self.kinds().nth(1);
        match self.verb {
            Some(TK_CREATE) => second == Some(TK_UNIQUE),
            Some(TK_DROP) => second == Some(TK_TABLE),
            Some(TK_ALTER) => self.has_any(&[TK_NOT, TK_DEFAULT, TK_AS]),
            Some(TK_INSERT | TK_REPLACE) => self.has_any(&[TK_SELECT]),
            Some(TK_UPDATE | TK_DELETE | TK_WITH) => true,
            _ => false,
        }
    }

    /// The name in `CREATE … IF NOT EXISTS name`.
    pub(super) fn made_if_absent(&self) -> Option<String> {
        self.verb.filter(|verb| *verb == TK_CREATE)?;
        let mut rest = Tokens::new(self.text).take(9).skip_while(|token| token.kind != Ok(TK_EXISTS)).skip(1);
        let first = rest.next()?;
        let name = if rest.next().is_some_and(|token| token.kind == Ok(TK_DOT)) { rest.next()? } else { first };
        Some(unquoted(name.text))
    }

    /// The tokens of a `CREATE`, without what SQLite does not store or does not tell apart.
    pub(super) fn normalised_tokens(&self) -> Vec<String> {
        let tokens = Tokens::new(self.text).filter(|it| !matches!(it.kind, Ok(TK_SEMI)));
        let mut words: Vec<String> = tokens
            .map(
                |it| if it.kind == Ok(TK_STRING) { it.text.to_owned() } else { unquoted(it.text).to_ascii_lowercase() },
            )
            .collect();
        for unstored in [&["if", "not", "exists"][..], &["main", "."]] {
            if let Some(start) = words.windows(unstored.len()).take(4).position(|some| some == unstored) {
                words.drain(start..start + unstored.len());
            }
        }
        words
    }

    /// Of a `CREATE TABLE`, the words of each `CHECK` that speaks of nulls, in lower case.
    pub(super) fn checked_for_null(&self) -> Vec<String> {
        let (mut tokens, mut found) = (Tokens::new(self.text), Vec::new());
        while tokens.any(|token| token.kind == Ok(TK_CHECK)) {
            let mut depth = 0;
            let check = tokens.by_ref().take_while(|token| {
                depth += i32::from(token.kind == Ok(TK_LP)) - i32::from(token.kind == Ok(TK_RP));
                depth > 0
            });
            let words: Vec<String> = check.map(|token| unquoted(token.text).to_ascii_lowercase()).collect();
            // `x IS NULL OR …` is how a check lets a null pass.
            let allows_null = words.array_windows().any(|three| three == &["is", "null", "or"]);
            let tests = ["null", "notnull", "isnull", "typeof", "coalesce", "ifnull"];
            if !allows_null && words.iter().any(|word| tests.contains(&word.as_str())) {
                found.extend(words);
            }
        }
        found
    }
}
