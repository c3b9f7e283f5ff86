"""The game itself: no database, no HTTP and no Django."""

# Steps register themselves when imported, and no script can be read without them.
import rules.engine.steps  # noqa: F401
