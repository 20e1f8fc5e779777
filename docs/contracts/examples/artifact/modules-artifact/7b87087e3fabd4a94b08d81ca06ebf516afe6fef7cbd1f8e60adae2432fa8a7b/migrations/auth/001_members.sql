CREATE TABLE auth__members (
  id TEXT PRIMARY KEY,
  email TEXT NOT NULL UNIQUE,
  seen_at INTEGER
);

CREATE VIEW auth__public_members_v1 AS SELECT id, seen_at FROM auth__members;
