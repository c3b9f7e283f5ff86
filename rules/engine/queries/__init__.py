"""Read-only queries over a game and its library. `world.World` combines them."""
