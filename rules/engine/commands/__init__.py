"""The commands that a user or the bot can apply to a game."""

from rules.engine.commands import (  # noqa: F401
    amendments,
    answers,
    approvals,
    combat,
    exploration,
    improvisation,
    interludes,
    kit,
    messages,
    nights,
    paper_sheets,
    party,
    passers_by,
    presentation,
    secrets,
    tailoring,
    warriors,
)
from rules.engine.commands.base import COMMANDS, Command, read_command

__all__ = ["COMMANDS", "Command", "read_command"]
