"""A Warrior's Battle-levels, and the ready-made Warrior who is the standard for each."""

from rules.content.schema.entries import Feature, Hero, Holding, Level, WarriorKind
from rules.engine.queries.game import GameQueries
from rules.engine.state import Game
from rules.engine.tasks import Activity


def get_level(kind: WarriorKind, level: int) -> Level:
    return kind.levels[min(level, len(kind.levels)) - 1]


def get_training_fee(world: GameQueries, warrior: str) -> int:
    """Return the gold that the next Battle-level costs, or 0 if there is none."""
    return next(iter(world.ruleset.training[world.game.warriors[warrior].level - 1 :]), 0)


def get_model_hero(world: GameQueries, warrior: str) -> Hero:
    """Return the ready-made Warrior of the same kind or of its `resembles`, or else the first."""
    kind = world.library.get(WarriorKind, world.game.warriors[warrior].entry)
    heroes = world.library.list_entries(Hero)
    return min(
        heroes, key=lambda hero: (hero.warrior_kind != kind.id, hero.warrior_kind != kind.resembles)
    )


def list_gains(hero: Hero, level: int) -> list[Holding]:
    """List what `hero` has won by `level`, in order."""
    return [holding for index in range(level) for holding in hero.gains.get(index + 1, ())]


def list_usual_features(world: GameQueries, warrior: str, level: int) -> list[Feature]:
    gains = list_gains(get_model_hero(world, warrior), level)
    return [world.get_feature(holding.thing) for holding in gains]


def find_advancement(game: Game, warrior: str) -> Activity | None:
    """Return the activity in which `warrior` is being made or trained, if there is one."""
    activities = (task.activity for task in game.agenda.tasks if task.activity)
    return next(
        (
            activity
            for activity in activities
            if activity.is_advancement and activity.warrior == warrior
        ),
        None,
    )
