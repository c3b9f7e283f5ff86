"""The pages of a player's phone."""
