"""Backups of the database, and party archives."""
