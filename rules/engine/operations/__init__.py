"""State changes that several steps and commands share."""
