"""Import tables and monsters from pasted text or other programs' files."""
