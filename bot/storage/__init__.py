"""Tables and queries, in SQL that runs on SQLite and PostgreSQL."""
