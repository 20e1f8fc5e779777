//! What a table holds, in a few numbers that show whether a copy of it holds the same.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use rusqlite::types::ValueRef;

use super::Failure;
use super::engine::{Engine, quoted};

pub(super) struct Census {
    pub rows: u64,
    pub columns: Vec<(String, Tally)>,
}

/// A column's values, whatever their order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tally {
    /// Those that are not null.
    pub values: u64,
    sum_of_hashes: u64,
}

impl Census {
    pub(super) fn of(engine: &Engine, table: &str, columns: Vec<String>) -> Result<Census, Failure> {
        let table = quoted(table);
        let mut census = Census { rows: 0, columns: columns.into_iter().map(|it| (it, Tally::default())).collect() };
        if census.columns.is_empty() {
            let counts = engine.query(&format!("select count(*) from {table}"), [], |row| row.get::<_, i64>(0))?;
            census.rows = counts.first().map_or(0, |count| count.unsigned_abs());
            return Ok(census);
        }
        let list: Vec<String> = census.columns.iter().map(|(name, _)| quoted(name)).collect();
        engine.query(&format!("select {} from {table}", list.join(", ")), [], |row| {
            census.rows += 1;
            for (position, (_, tally)) in census.columns.iter_mut().enumerate() {
                if let Some(hash) = hash_of(row.get_ref(position)?) {
                    tally.values += 1;
                    tally.sum_of_hashes = tally.sum_of_hashes.wrapping_add(hash);
                }
            }
            Ok(())
        })?;
        Ok(census)
    }

    pub(super) fn tally(&self, column: &str) -> Option<Tally> {
        self.columns.iter().find(|(name, _)| name.eq_ignore_ascii_case(column)).map(|(_, tally)| *tally)
    }
}

/// A column of another type stores 7 as 7.0 or as '7', and has lost nothing by that. So numbers are hashed alike, to
/// the 12 or so digits that surely survive being written as text.
fn hash_of(value: ValueRef<'_>) -> Option<u64> {
    let of_number = |number: f64| FixedState::default().hash_one(number.to_bits().wrapping_add(1 << 11) >> 12);
    Some(match value {
        ValueRef::Null => return None,
        ValueRef::Integer(number) => of_number(number as f64),
        ValueRef::Real(number) => of_number(number),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            let may_be_number = bytes.len() < 32 && bytes.last().is_some_and(u8::is_ascii_digit);
            let number = may_be_number.then(|| str::from_utf8(bytes).ok()?.parse().ok()).flatten();
            number.map_or_else(|| FixedState::default().hash_one(bytes), of_number)
        }
    })
}
