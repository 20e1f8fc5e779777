CREATE TABLE app__notes (
  id INTEGER PRIMARY KEY,
  title TEXT,
  body TEXT NOT NULL
);
