"""The state of a game, and the interpreter that changes it."""
