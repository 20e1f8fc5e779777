//! Caps on Cedar policies and schemas, counted before Cedar runs.
