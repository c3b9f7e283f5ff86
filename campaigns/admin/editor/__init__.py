"""The form for an entry of any kind, made from the schema in `rules`."""
