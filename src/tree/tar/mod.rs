//! Tarballs.
