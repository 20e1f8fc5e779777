//! The lock file, `renox.lock`.
