//! The tables that SQLite migrations leave.
