"""Limits and messages that the server needs both before and after Django is loaded."""

MAX_UPLOAD_BYTES = 500_000_000
DISK_FULL_MESSAGE = "The server's disk is full. Make some room on it, and try again."
