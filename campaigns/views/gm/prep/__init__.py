"""The GM's preparation for an evening."""
