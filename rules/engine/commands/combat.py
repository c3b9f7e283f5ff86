"""Commands for attacks, Wounds and engagement."""

from collections.abc import Collection

from pydantic import Field

from rules.content.schema.fields import Deduction
from rules.engine.combat import odds
from rules.engine.commands.base import (
    Amount,
    Command,
    PlayerCommand,
    evaluate_highest,
    require_figures,
)
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.queries.phases import is_past_attacks
from rules.engine.queries.targets import find_replacement_target
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps import damage, figures, monsters, turns
from rules.engine.steps.manual_attacks import ManualBlow, Strike
from rules.engine.steps.reinforcements import spawn_monsters
from rules.engine.steps.volleys import Volley


class Attack(Command):
    """Make all remaining Attacks at `target`, then at monsters like it.

    `hits` and `roll_for_me` override the party's dice mode.
    """

    do = "attack"

    attacker: str
    target: str
    missile: bool = False
    hits: int | None = Field(None, ge=0)
    roll_for_me: bool = False

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        if self.attacker not in warriors or self.hits is not None or is_past_attacks(world):
            return False
        is_at_same_place = self.target in world.list_monsters(
            world.get_figure_state(self.attacker).place
        )
        return is_at_same_place and world.is_visible(self.target)

    def execute(self, context: StepContext) -> str:
        world = context.world
        name, target = (
            require_figures(world, [self.attacker]),
            require_figures(world, [self.target]),
        )
        if not (world.is_standing(self.attacker) and world.is_standing(self.target)):
            raise CommandRejectedError("Both must be on their feet.")
        if self.missile and not odds.can_shoot(world, self.attacker):
            raise CommandRejectedError(f"{name} has nothing to shoot with.")
        self.raise_unless_forced(
            "" if world.can_act(self.attacker) else f"{name} cannot fight just now."
        )
        blows_left = odds.count_blows_left(world, self.attacker, missile=self.missile)
        self.raise_unless_forced("" if blows_left else f"{name} has no Attacks left this turn.")
        if self.missile and world.get_stat(self.attacker, "pinned") > 0:
            self.raise_unless_forced(f"{name} is pinned, and cannot shoot.")
        if self.hits and self.hits > blows_left:
            self.raise_unless_forced(
                f"{name} has only {wording.format_count(blows_left, 'Attack')} left."
            )
        monster = context.game.monsters.get(self.target)
        if (
            monster
            and not (monster.opponent or self.missile)
            and self.attacker in world.list_warriors_at(monster.place)
        ):
            monster.opponent = self.attacker
        strike = Strike(strike=self.attacker, at=self.target, missile=self.missile, hits=self.hits)
        variables = {"_forced": self.force, "_app_rolls": self.roll_for_me}
        context.queue_block((*turns.build_advance_steps(world), strike), **variables)
        return f"{name} attacks {target}"


class Wound(Command):
    do = "wound"

    who: list[str] = Field(min_length=1)
    amount: Amount
    deduct: Deduction = "none"
    by: str | None = None

    def execute(self, context: StepContext) -> str:
        names = require_figures(context.world, self.who)
        if evaluate_highest(self.amount) < 0:
            raise CommandRejectedError(
                "Wounds cannot be less than none. Heal gives them back.", "amount"
            )
        if context.world.is_figure(self.by):
            hits = [
                ManualBlow(by_hand=self.amount, at=figure, deduct=self.deduct)
                for figure in self.who
            ]
            context.queue_block((*turns.build_advance_steps(context.world), *hits), culprit=self.by)
        else:
            step = damage.Wound(wound=self.amount, to="chosen", deduct=self.deduct)
            context.queue_block((step,), chosen=self.who)
        return f"Wound {names}"


class Kill(Command):
    do = "kill"

    who: list[str] = Field(min_length=1)
    by: str | None = None

    def execute(self, context: StepContext) -> str:
        names, killer = (
            require_figures(context.world, self.who),
            self.by if context.world.is_figure(self.by) else None,
        )
        context.queue_block(turns.build_advance_steps(context.world) if killer else ())
        for figure in self.who:
            # A monster loses all its Wounds, so that whatever might save it still can.
            fatal_step = (
                ManualBlow(by_hand="it.wounds_left", at=figure)
                if killer and len(self.who) == 1
                else damage.Wound(wound="it.wounds_left", to="it", by="culprit")
            )
            step = damage.Kill(kill="it") if context.world.is_warrior(figure) else fatal_step
            context.queue_block((step,), it=figure, culprit=killer)
        return f"Kill {names}"


class Heal(Command):
    do = "heal"

    who: list[str] = Field(min_length=1)
    amount: Amount

    def execute(self, context: StepContext) -> str:
        world, names = context.world, require_figures(context.world, self.who)
        if dead := [figure for figure in self.who if not world.is_alive(figure)]:
            self.raise_unless_forced(
                f"Healing does not raise the dead: {wording.format_value(world, dead)}."
            )
        elif all(
            world.get_figure_state(figure).wounds >= world.get_stat(figure, "wounds")
            for figure in self.who
        ):
            raise CommandRejectedError(f"There are no Wounds to heal on {names}.", "amount")
        context.queue_block(
            (figures.Heal(heal=self.amount, to="chosen", revive=self.force),), chosen=self.who
        )
        return f"Heal {names}"


class SpendLuck(PlayerCommand):
    """Spend Luck to re-roll a miss if `on_a_miss`, and otherwise a die on the table."""

    do = "spend-luck"

    on_a_miss: bool = False

    def execute(self, context: StepContext) -> str:
        name = self.spend_luck(context, self.warrior)
        if self.on_a_miss:
            misses = context.game.get_record(self.warrior).misses
            target, missile = misses.pop() if misses else ("", False)
            if not (replacement_target := find_replacement_target(context.world, target)):
                raise CommandRejectedError(f"{name} has no miss to roll again.")
            volley = Volley(
                volley=(self.warrior,), at=replacement_target, missile=missile, free=True
            )
            context.queue_block((volley,), _lucky=True)
        return f"{name} spends Luck"


class Engage(Command):
    """Put a monster in contact with a Warrior, or with nobody."""

    do = "engage"

    monster: str
    warrior: str = ""

    def execute(self, context: StepContext) -> str:
        monster = context.game.monsters.get(self.monster)
        if monster is None or (
            self.warrior and self.warrior not in context.world.list_occupants(monster.place)
        ):
            raise CommandRejectedError("They are no longer in the same place.")
        monster.opponent = self.warrior or None
        context.log("{} turns on {}.", monster.id, monster.opponent, to="gm", weight="detail")
        return f"Move {wording.format_value(context.world, monster.id)}"


class Dismiss(Command):
    """Take monsters off the board, with no gold for anyone."""

    do = "dismiss"

    who: list[str] = Field(min_length=1)

    def execute(self, context: StepContext) -> str:
        require_figures(context.world, self.who)
        is_single = len(self.who) == 1
        label = (
            wording.format_value(context.world, self.who)
            if is_single
            else f"{len(self.who)} monsters"
        )
        context.log("Off the board: {}.", label, to="gm", weight="routine")
        context.queue_block((monsters.Banish(banish="chosen"),), chosen=self.who)
        return f"Remove {label}"


class BringOn(Command):
    """Place the waiting reinforcements, ignoring `room_for`."""

    do = "bring-on"

    place: str

    def execute(self, context: StepContext) -> str:
        spawn_monsters(context, self.place, context.world.list_waiting_monsters(self.place))
        return "Bring on the reinforcements"
