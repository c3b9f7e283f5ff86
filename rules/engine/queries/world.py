"""A game together with its library. Figures, features and places are passed by id."""

from collections.abc import Callable, Mapping

from rules.content.library import Library
from rules.dice import Value
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.game import GameQueries
from rules.engine.state import Game


class World(GameQueries):
    def __init__(self, library: Library, game: Game, *, silent: bool = False) -> None:
        super().__init__(library, game)
        # Set for simulations: log lines are not formatted.
        self.silent = silent
        # Called with a figure's id and the Wounds that it has just lost.
        self.on_wound: Callable[[str, int], None] | None = None

    def build_scope(self, variables: Mapping[str, Value]) -> ExpressionContext:
        return ExpressionContext(self, variables)
