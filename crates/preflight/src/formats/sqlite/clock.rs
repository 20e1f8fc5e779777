//! A clock that stands still, so that no verdict depends on the day.
//!
//! SQLite asks its VFS for the time. Replacing the date functions instead would hide that it refuses `'now'` in a
//! `CHECK` or an index.

#![expect(unsafe_code, reason = "rusqlite has no safe way to register a VFS")]

use std::ffi::{CStr, c_int};
use std::sync::Once;

use rusqlite::ffi;

/// 2026-01-15 12:00 UTC, as milliseconds of the Julian day count.
const NOW: i64 = 2_461_056 * 86_400_000;
const NAME: &CStr = c"still";

unsafe extern "C" fn now(_: *mut ffi::sqlite3_vfs, time: *mut i64) -> c_int {
    // SAFETY: SQLite passes the address of its own variable.
    unsafe { time.write(NOW) };
    ffi::SQLITE_OK
}

/// The name of a VFS that is the default one but for its clock.
pub(super) fn vfs() -> &'static CStr {
    static REGISTERED: Once = Once::new();
    // SAFETY: a null name finds the default VFS, which is never unregistered, and the copy is never freed.
    REGISTERED.call_once(|| unsafe {
        if let Some(default) = ffi::sqlite3_vfs_find(std::ptr::null()).as_ref() {
            let still =
                ffi::sqlite3_vfs { iVersion: 2, zName: NAME.as_ptr(), xCurrentTimeInt64: Some(now), ..*default };
            ffi::sqlite3_vfs_register(Box::leak(Box::new(still)), 0);
        }
    });
    NAME
}
