//! Cedar schemas and policies.
