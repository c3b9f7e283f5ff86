"""The steps of the script language. Each class holds its schema, its manual and its effect."""

from rules.engine.steps import (  # noqa: F401
    chance,
    dungeon_decks,
    features,
    figures,
    flow,
    monsters,
    movement,
    questions,
    story,
    tests,
)
