//! The router, the public index, the host table, effective settings, `inspect` and `diff`, through the public API.
#![cfg(test)]

mod app;
mod diff;
mod hosts;
mod inspect;
mod public;
mod reference;
mod router;
mod settings;
