//! What the worker offers to an app, as data.

// Code

// Templates

// Migrations

// Requests
