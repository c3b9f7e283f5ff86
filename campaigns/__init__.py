"""Storage and screens."""
