"""What the GM, and what a player, may see."""
