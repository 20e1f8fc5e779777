//! What an artifact means at run time: route matching, the host table and effective settings.
