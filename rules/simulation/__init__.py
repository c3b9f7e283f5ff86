"""Games played by a bot, on the same engine and through the same commands as people use."""
