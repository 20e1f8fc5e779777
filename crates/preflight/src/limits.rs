//! The caps within which preflight works. What is past one is reported as not checked.

// Code

// Templates

// Migrations

// Secrets
