//! Caps on the migrations and the lock file.
