"""The pack schema, and the loading, validation and compilation of packs into a library."""
