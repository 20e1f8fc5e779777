//! Stand-ins for the functions that depend on chance, and for those that can take long in a single step.

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::functions::{Context, FunctionFlags, SubType};
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Error, Result, ffi, params_from_iter};

use super::meter::Meter;
use crate::limits::MAX_SQL_VALUE_BYTES;

/// Each with its number of arguments, or -1 for any. Their time is the first argument's length times the others'.
#[rustfmt::skip]
const SEARCHES: &[(&str, i32)] = &[
    ("instr", 2), ("replace", 3), ("like", 2), ("like", 3), ("glob", 2), ("trim", 2), ("ltrim", 2), ("rtrim", 2),
    ("unhex", 2), ("json_patch", 2), ("jsonb_patch", 2), ("json_extract", -1), ("jsonb_extract", -1), ("json_set", -1),
    ("jsonb_set", -1), ("json_insert", -1), ("jsonb_insert", -1), ("json_replace", -1), ("jsonb_replace", -1),
    ("json_remove", -1), ("jsonb_remove", -1), ("json_array_insert", -1), ("jsonb_array_insert", -1),
];
const CALL_WORK: u64 = 1000;

pub(super) fn install(connection: &Connection, meter: &Arc<Meter>) -> Result<()> {
    let harmless = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_INNOCUOUS;
    let random = Arc::new(Mutex::new(fastrand::Rng::with_seed(0)));
    let numbers = Arc::clone(&random);
    connection.create_scalar_function("random", 0, harmless, move |_| {
        Ok(numbers.lock().unwrap_or_else(PoisonError::into_inner).i64(i64::MIN + 1..))
    })?;
    connection.create_scalar_function("randomblob", 1, harmless, move |call| {
        let length = call.get::<f64>(0).unwrap_or_default() as usize;
        // One byte too many is enough for SQLite to refuse it.
        let mut bytes = vec![0; length.clamp(1, MAX_SQL_VALUE_BYTES + 1)];
        random.lock().unwrap_or_else(PoisonError::into_inner).fill(&mut bytes);
        Ok(bytes)
    })?;

    for &(name, arguments) in SEARCHES {
        let mut flags = harmless | FunctionFlags::SQLITE_DETERMINISTIC;
        if name.starts_with("json") {
            flags |= FunctionFlags::SQLITE_SUBTYPE | FunctionFlags::SQLITE_RESULT_SUBTYPE;
        }
        let (meter, plain) = (Arc::clone(meter), OnceCell::new());
        connection.create_scalar_function(name, arguments, flags, move |call| {
            if meter.spend(price(call)).is_err() {
                return Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_INTERRUPT), None));
            }
            match plain.get_or_init(|| Connection::open_in_memory().ok()) {
                Some(plain) => call_original(plain, name, call),
                None => Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_NOMEM), None)),
            }
        })?;
    }
    Ok(())
}

fn price(call: &Context<'_>) -> u64 {
    let mut lengths =
        (0..call.len()).map(|index| call.get_raw(index).as_bytes().map_or(8, |bytes| bytes.len() as u64 + 1));
    CALL_WORK + (lengths.next().unwrap_or_default() + 16) * lengths.sum::<u64>() / 2
}

/// SQLite's own function is hidden by its stand-in, so it is called on a connection that has none.
fn call_original(plain: &Connection, name: &str, call: &Context<'_>) -> Result<(Value, SubType)> {
    // A subtype tells JSON from a string, and is lost when a value is bound or fetched.
    let is_json = name.starts_with("json");
    let parameter = |index: usize| match is_json && call.get_subtype(index) != 0 {
        true => format!("json(?{})", index + 1),
        false => format!("?{}", index + 1),
    };
    let original = format!("\"{name}\"({})", (0..call.len()).map(parameter).collect::<Vec<_>>().join(", "));
    let query = format!("select {original}, subtype({})", if is_json { &original } else { "0" });
    let arguments = params_from_iter((0..call.len()).map(|index| call.get_raw(index)));
    plain.prepare_cached(&query)?.query_row(arguments, |row| {
        let value = match row.get_ref(0)? {
            ValueRef::Text(bytes) => Value::Text(String::from_utf8_lossy(bytes).into_owned()),
            _ => row.get(0)?,
        };
        Ok((value, Some(row.get(1)?).filter(|subtype| *subtype != 0)))
    })
}
