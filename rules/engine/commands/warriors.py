"""Commands that add Warriors, change their status and train them."""

import math
import unicodedata
from typing import Annotated

from pydantic import Field

from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import BattleLevel
from rules.dice import compute_odds, parse_expression
from rules.engine.commands.base import Command, Name, get_warrior
from rules.engine.errors import CommandRejectedError
from rules.engine.operations.warriors import equip_warrior, open_record
from rules.engine.queries import wording
from rules.engine.queries.careers import find_advancement, get_level, get_training_fee, list_gains
from rules.engine.state import Game, Status, Warrior
from rules.engine.step_context import StepContext
from rules.engine.steps.creation import start_creation
from rules.engine.steps.figures import Depart
from rules.engine.steps.training import start_training

MAX_WARRIORS = 24

StatValue = Annotated[int, Field(ge=0, le=9999)]


def create_warrior(context: StepContext, name: str, kind: WarriorKind, level: int) -> Warrior:
    """Add a Warrior with mean Starting Wounds, no kit, and the handouts that all others have."""
    game, row = context.game, get_level(kind, level)
    if len(game.warriors) >= MAX_WARRIORS:
        raise CommandRejectedError(f"At most {MAX_WARRIORS} can play.")
    handout_lists = [game.get_record(warrior).handouts for warrior in game.warriors]
    wounds = math.ceil(
        sum(total * chance for total, chance in compute_odds(parse_expression(row.wounds)).items())
    )
    warrior = Warrior(game.make_id("w"), name, kind.id, level, row.profile | {"wounds": wounds})
    game.warriors[warrior.id] = warrior
    open_record(context, warrior.id)
    shared_handouts = [
        handout
        for handout in next(iter(handout_lists), ())
        if all(handout in held for held in handout_lists)
    ]
    game.get_record(warrior.id).handouts = shared_handouts
    return warrior


def find_warrior_by_name(game: Game, name: str) -> Warrior | None:
    """Return the Warrior whose name differs from `name` at most in letter case and spacing."""
    key = _normalise_name(name)
    return next(
        (warrior for warrior in game.warriors.values() if _normalise_name(warrior.name) == key),
        None,
    )


def require_unused_name(game: Game, name: str, owner: str = "") -> None:
    """Raise CommandRejectedError if a Warrior other than `owner` has `name`."""
    if (existing := find_warrior_by_name(game, name)) and existing.id != owner:
        raise CommandRejectedError(f"There is already one called {existing.name}.", "name")


def _normalise_name(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split()


class AddReadyMade(Command):
    """Add the ready-made Warrior `hero`, or all who are not in the party."""

    do = "add-ready-made"

    level: BattleLevel
    hero: str = ""
    # The party size. If it exceeds the number of heroes, they repeat with numbered names.
    size: int | None = Field(None, ge=1, le=MAX_WARRIORS)

    def execute(self, context: StepContext) -> str:
        heroes = [hero for hero in context.world.list_heroes() if self.hero in ("", hero.id)]
        if self.size and self.size < len(heroes):
            selected_heroes = sorted(heroes, key=lambda hero: "essential" not in hero.tags)[
                : self.size
            ]
            heroes = [hero for hero in heroes if hero in selected_heroes]
        for index in range((self.size or len(heroes)) if heroes else 0):
            repeat_count, hero = index // len(heroes), heroes[index % len(heroes)]
            name = f"{hero.title} {repeat_count + 1}" if repeat_count else hero.title
            if find_warrior_by_name(context.game, name):
                continue
            kind = context.world.library.get(WarriorKind, hero.warrior_kind)
            warrior = create_warrior(context, name, kind, self.level)
            equip_warrior(context, warrior, (*kind.has, *list_gains(hero, self.level)))
            warrior.gold = hero.purse * self.level
            warrior.pronouns, warrior.colour = (
                hero.pronouns,
                (not repeat_count and hero.colour) or "",
            )
        return f"Add {wording.format_value(context.world, self.hero) or 'the ready-made party'}"


class AddWarrior(Command):
    """A new Warrior with all that his Battle-level brings. Unless `guided`, the app chooses."""

    do = "add-warrior"

    name: Name
    kind: str
    level: BattleLevel
    guided: bool = False

    def execute(self, context: StepContext) -> str:
        kind = context.world.library.find(WarriorKind, self.kind)
        require_unused_name(context.game, self.name)
        warrior = create_warrior(context, self.name, kind, 1)
        start_creation(context, warrior, self.level, is_guided=self.guided)
        return f"Add {self.name}"


class Train(Command):
    do = "train"

    warrior: str

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        require_finished_sheet(context.game, sheet)
        if not (fee := get_training_fee(context.world, sheet.id)):
            raise CommandRejectedError(f"{sheet.name} has nothing left to learn.")
        if fee > sheet.gold:
            self.raise_unless_forced(
                f"Training costs {fee:,} gold, and {sheet.name} has {sheet.gold:,}."
            )
        start_training(context, sheet.id, wait=False)
        return f"Train {sheet.name}"


def require_finished_sheet(game: Game, warrior: Warrior) -> None:
    if find_advancement(game, warrior.id):
        raise CommandRejectedError(f"{warrior.name} has choices still to make. Finish those first.")


class SetStatus(Command):
    """Set a Warrior's status. One who returns is placed with the party."""

    do = "set-status"

    warrior: str
    status: Status

    def execute(self, context: StepContext) -> str:
        sheet = get_warrior(context, self.warrior)
        if (activity := find_advancement(context.game, sheet.id)) and activity.style == "creation":
            raise CommandRejectedError(f"{sheet.name} is still being made.")
        previous_status, sheet.status = sheet.status, self.status
        verb = {"playing": "is back", "away": "sits out", "retired": "retires"}[self.status]
        context.log("{} {}.", sheet.id, verb, to="everyone")
        for monster in context.world.list_engaged(sheet.id):
            context.game.monsters[monster].opponent = None
        if previous_status == "playing" != self.status:
            context.queue_steps(Depart(depart=sheet.id))
        elif previous_status != "playing" == self.status:
            context.game.get_record(sheet.id).place = context.game.expedition.focus
        return f"{sheet.name} {verb}"
