"""The content library in the database: its cache, persistence, history and imports."""
