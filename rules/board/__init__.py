"""Pure geometry of the board: sections on the table, and where tokens stand."""
