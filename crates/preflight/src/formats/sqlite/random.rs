//! Stand-ins for the functions that depend on chance, so that the same artifact always gets the same report.

use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::functions::FunctionFlags;
use rusqlite::limits::Limit::SQLITE_LIMIT_LENGTH;
use rusqlite::{Connection, Error, Result, ffi};

pub(super) fn install(connection: &Connection) -> Result<()> {
    let harmless = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_INNOCUOUS;
    let random = Arc::new(Mutex::new(fastrand::Rng::with_seed(0)));
    let numbers = Arc::clone(&random);
    connection.create_scalar_function("random", 0, harmless, move |_| {
        Ok(numbers.lock().unwrap_or_else(PoisonError::into_inner).i64(i64::MIN + 1..))
    })?;
    let longest = f64::from(connection.limit(SQLITE_LIMIT_LENGTH)?);
    connection.create_scalar_function("randomblob", 1, harmless, move |call| {
        let length = call.get::<f64>(0).unwrap_or_default();
        if length > longest {
            return Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_TOOBIG), None));
        }
        let mut bytes = vec![0; (length as usize).max(1)];
        random.lock().unwrap_or_else(PoisonError::into_inner).fill(&mut bytes);
        Ok(bytes)
    })
}
