"""Signals that this app sends."""

from django.dispatch import Signal

# Sent once a change to a game is committed to the database.
action_committed = Signal()
