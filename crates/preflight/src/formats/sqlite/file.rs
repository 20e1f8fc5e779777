//! A copy of a tenant's own database file.

#![expect(unsafe_code, reason = "rusqlite cannot deserialize into a buffer that has room to grow")]

use foldhash::HashMap;
use rusqlite::{Connection, Error, ErrorCode, ffi};

use super::Failure;
use super::engine::Engine;
use crate::limits::MAX_DATABASE_BYTES;

const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_BYTES: usize = 100;
/// More than the pages that an auto-vacuum map takes in the largest file, each of which `quick_check` lists.
const MAX_COMPLAINTS: usize = 10_000;

/// A SQLite file whose bytes stay with the caller.
#[derive(Clone, Copy)]
pub struct DatabaseFile<'a> {
    /// Its length.
    pub bytes: u64,
    /// Fills a buffer of that length.
    pub copy_to: &'a dyn Fn(&mut [u8]),
}

/// Why a file cannot stand for the tenant's database.
pub(crate) enum Unreadable {
    TooLarge,
    TooCostly,
    NotSqlite,
    Damaged,
    /// It lacks `renox__migrations`.
    NoHistory,
}

/// The checksum of each applied migration, by its path in an artifact.
pub(crate) type Checksums = HashMap<String, String>;

impl From<Failure> for Unreadable {
    fn from(failure: Failure) -> Unreadable {
        if matches!(failure, Failure::Limit(_)) { Unreadable::TooCostly } else { Unreadable::Damaged }
    }
}

pub(super) fn open(file: DatabaseFile<'_>, memory_bytes: u64) -> Result<(Engine, Checksums), Unreadable> {
    if file.bytes > MAX_DATABASE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    // A rebuild holds a table twice, and to grow a full buffer SQLite would copy it. So the buffer has room from the
    // start, and leaves a quarter of the memory for SQLite's journal and for the other rules.
    let capacity = (3 * file.bytes + (1 << 20)).min(memory_bytes / 4 * 3);
    if capacity < file.bytes {
        return Err(Unreadable::TooCostly);
    }
    let mut engine = Engine::blank()?;
    engine.has_real_rows = true;
    load(engine.connection(), file, capacity)?;
    if !is_sound(&engine)? {
        return Err(Unreadable::Damaged);
    }
    // The platform refuses ANALYZE, so any statistics come from a tool that has opened this copy. With them, DROP would
    // also write to their tables, which the authorizer refuses.
    for number in 1..=4 {
        engine.run(&format!("drop table if exists sqlite_stat{number}"))?;
    }
    let sql = "select 'migrations/' || module || '/' || name, checksum from renox__migrations";
    match engine.query(sql, [], |row| Ok((row.get(0)?, row.get(1)?))) {
        Ok(rows) => Ok((engine, rows.into_iter().collect())),
        Err(Failure::Error(..)) => Err(Unreadable::NoHistory),
        Err(failure) => Err(failure.into()),
    }
}

/// `capacity` is at least the file's length.
fn load(connection: &Connection, file: DatabaseFile<'_>, capacity: u64) -> Result<(), Unreadable> {
    // SAFETY: the buffer has `capacity` bytes. It is freed here, or by SQLite once that has been given it.
    unsafe {
        let buffer = ffi::sqlite3_malloc64(capacity).cast::<u8>();
        if buffer.is_null() {
            return Err(Unreadable::TooCostly);
        }
        let image = std::slice::from_raw_parts_mut(buffer, file.bytes as usize);
        (file.copy_to)(image);
        let is_whole = |header: &&mut [u8; HEADER_BYTES]| {
            header.starts_with(MAGIC) && file.bytes.is_multiple_of(page_bytes(header))
        };
        let Some(header) = image.first_chunk_mut().filter(is_whole) else {
            let is_cut_short = image.starts_with(MAGIC);
            ffi::sqlite3_free(buffer.cast());
            return Err(if is_cut_short { Unreadable::Damaged } else { Unreadable::NotSqlite });
        };
        make_plain(header);
        let flags = ffi::SQLITE_DESERIALIZE_FREEONCLOSE | ffi::SQLITE_DESERIALIZE_RESIZEABLE;
        let (handle, main) = (connection.handle(), c"main".as_ptr());
        match ffi::sqlite3_deserialize(handle, main, buffer, file.bytes as i64, capacity as i64, flags) {
            ffi::SQLITE_OK => Ok(()),
            _ => Err(Unreadable::TooCostly),
        }
    }
}

fn page_bytes(header: &[u8; HEADER_BYTES]) -> u64 {
    match u16::from_be_bytes([header[16], header[17]]) {
        1 => 65_536,
        bytes => bytes.into(),
    }
}

/// Turns off WAL mode, which a database in memory cannot have, and auto-vacuum, which `preflight.wasm` is built without.
/// Neither changes how rows are stored. See <https://sqlite.org/fileformat2.html#the_database_header>.
fn make_plain(header: &mut [u8; HEADER_BYTES]) {
    header[18..20].fill(1);
    header[52..56].fill(0);
    header[64..68].fill(0);
}

fn is_sound(engine: &Engine) -> Result<bool, Failure> {
    // A row that breaks a CHECK is no damage.
    engine.run("pragma ignore_check_constraints = on")?;
    let answers = engine.query(&format!("pragma quick_check({MAX_COMPLAINTS})"), [], |row| row.get::<_, String>(0))?;
    engine.run("pragma ignore_check_constraints = off")?;
    // The pages of an auto-vacuum map now belong to nothing, which does no harm.
    let is_harmless = |line: &str| line == "ok" || line.starts_with("*** in database") || line.ends_with("never used");
    Ok(answers.iter().flat_map(|answer| answer.lines()).all(is_harmless))
}

/// The same error of a running statement, in words that cannot quote a row. `RAISE` can quote anything, and so can some
/// functions, such as those that take a JSON path. So only the messages that are known to name no value are kept.
pub(super) fn without_values(error: Error) -> Error {
    /// How they start, in lower case. All but the first three are of `ALTER TABLE`, which works on the schema.
    const HARMLESS: &[&str] = &[
        "malformed json",
        "integer overflow",
        "non-deterministic use of",
        "cannot add a",
        "cannot drop",
        "error in ",
        "constraint ",
        "no such constraint",
        "check constraint failed",
        "not null constraint failed",
        "cannot vacuum",
    ];
    let Error::SqliteFailure(code, Some(message)) = error else { return error };
    let is_harmless = |message: &str| HARMLESS.iter().any(|start| message.to_ascii_lowercase().starts_with(start));
    let message = match code.code {
        _ if code.extended_code.get() == ffi::SQLITE_CONSTRAINT_TRIGGER
            && message != "FOREIGN KEY constraint failed" =>
        {
            "a trigger refuses a row with RAISE".to_owned()
        }
        ErrorCode::Unknown if !is_harmless(&message) => "a function refuses a value of some row".to_owned(),
        _ => message,
    };
    Error::SqliteFailure(code, Some(message))
}
