//! What SQLite asks of its machine. The answers are fixed, so that a report depends on the artifact alone.

#![allow(unsafe_code, reason = "SQLite finds these by name, and passes a buffer as a pointer")]

const OK: i32 = 0;

#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_sleep(_microseconds: u32) {}

/// The migrations have a clock of their own.
#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_now_ms(now: &mut i64) -> i32 {
    *now = 0;
    OK
}

#[unsafe(no_mangle)]
extern "C" fn sqlite_wasm_tz_offset(_moment: i64, seconds: &mut i32) -> i32 {
    *seconds = 0;
    OK
}

/// The seed of SQLite's own generator.
#[unsafe(no_mangle)]
unsafe extern "C" fn sqlite_wasm_random(buffer: *mut u8, length: usize) -> i32 {
    // SAFETY: the caller passes the parts of a `&mut [u8]`.
    unsafe { buffer.write_bytes(0, length) };
    OK
}
