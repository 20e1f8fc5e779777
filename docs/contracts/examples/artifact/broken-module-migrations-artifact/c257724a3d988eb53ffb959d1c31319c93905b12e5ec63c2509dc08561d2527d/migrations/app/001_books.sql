CREATE TABLE app__books (
  title TEXT PRIMARY KEY,
  meets_on TEXT NOT NULL
);
