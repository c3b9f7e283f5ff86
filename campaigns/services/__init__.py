"""Reads and writes of a party: its actions, snapshots, log, seats and metadata."""
