//! The error catalogue and the responses made from it.
