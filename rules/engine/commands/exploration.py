"""Exploration commands: moving, looking in, using options and advancing turns."""

from collections.abc import Collection
from dataclasses import replace

from pydantic import Field

from rules.content.schema.adventure import Exit
from rules.engine.commands.base import Command, require_figures
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import options, wording
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.phases import find_next_stop, get_phase_key
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps import turns
from rules.engine.steps.dungeon_tiles import DrawTile
from rules.engine.steps.movement import Glimpse, Move
from rules.engine.steps.options import start_option


def _find_exit(world: World, place: str, to: str) -> Exit:
    exits = [exit_ for exit_ in world.list_exits(place) if exit_.to == to]
    if not exits:
        raise CommandRejectedError("That way out is no longer there.")
    return min(exits, key=lambda exit_: bool(world.find_obstacle(place, exit_)))


class Go(Command):
    """Leave by an exit. In a dungeon that ends the turn, unless monsters are met."""

    do = "go"

    place: str
    to: str
    # If empty, every Warrior at `place` who is not absent.
    who: list[str] = []
    end_turn: bool = True

    def execute(self, context: StepContext) -> str:
        world, exit_ = context.world, _find_exit(context.world, self.place, self.to)
        present_warriors = world.list_warriors_at(self.place)
        movers = (
            [figure for figure in self.who if figure in present_warriors]
            if self.who
            else present_warriors
        )
        mobile_warriors = [
            warrior for warrior in movers if world.get_stat(warrior, "helpless") <= 0
        ]
        if not movers:
            raise CommandRejectedError(
                f"Nobody who could go is at {wording.format_value(world, self.place)} now."
            )
        self.check_open_prompts(context)
        if obstacle := world.find_obstacle(self.place, exit_):
            self.raise_unless_forced(f"{exit_.label or 'That way'}: {obstacle}.")
        if world.has_hostile_monsters(self.place):
            self.raise_unless_forced(
                "There are monsters here. Those in contact will follow, unless they guard it."
            )
        if immobile_ids := [warrior for warrior in movers if warrior not in mobile_warriors]:
            self.raise_unless_forced(f"{wording.format_value(world, immobile_ids)} cannot move.")
        downed_ids = [
            warrior
            for warrior in world.list_occupants(self.place)
            if not world.is_standing(warrior)
        ]
        if downed_ids and not world.get_deep(self.place).dungeon:
            # No turn ends outside a dungeon, so the death warning would not be shown.
            self.raise_unless_forced(
                f"{wording.format_value(world, downed_ids)} will die at 0 Wounds, "
                "unless healed first."
            )
        variables = {"place": self.place, "movers": movers, "actor": movers[0]}
        if exit_.warn_if and world.check_condition(exit_.warn_if, **variables):
            self.raise_unless_forced(
                wording.fill_template(ExpressionContext(world, variables), exit_.warning)
            )
        if self.end_turn and not world.has_hostile_monsters(self.place):
            # Reset Attacks now, since monsters at the destination can stop the turn ending.
            for warrior in movers:
                world.get_figure_state(warrior).attacks_made = 0
        # The exit's own steps may have stopped some of them, or sent them elsewhere.
        move_step = Move(move="movers where alive and location == place", to=self.to, pursued=True)
        source = f"{world.get_location(self.place).title} ({self.place}, exit to {self.to})"
        context.queue_script((*exit_.do, move_step), source, **variables)
        if self.end_turn and world.get_deep(self.place).dungeon:
            context.queue_steps(turns.QuietTurns(quiet_turns=1))
        return (
            "Explore"
            if world.is_undrawn(self.to)
            else f"Go to {wording.format_value(world, self.to)}"
        )


class LookIn(Command):
    do = "look-in"

    place: str
    to: str

    def execute(self, context: StepContext) -> str:
        exit_ = _find_exit(context.world, self.place, self.to)
        if obstacle := context.world.find_obstacle(self.place, exit_):
            self.raise_unless_forced(f"{exit_.label or 'That way'}: {obstacle}.")
        context.game.expedition.focus, context.game.expedition.looking_at = self.place, self.to
        context.queue_steps(
            DrawTile(uncover=self.to), Glimpse(glimpse_of=self.to, seen_from=self.place)
        )
        return f"Look in at {wording.format_value(context.world, self.to)}"


class ReadOut(Command):
    """Send a place's read-aloud to the phones of those who are there."""

    do = "read-out"

    place: str

    def execute(self, context: StepContext) -> str:
        context.game.get_or_create_place(self.place).read_out = context.world.get_scene(
            self.place
        ).read_aloud
        context.log("{} is read out.", self.place, to="gm", weight="detail")
        return f"Send {wording.format_value(context.world, self.place)} to the phones"


class UseOption(Command):
    do = "use-option"

    # Ignored if `warrior` is given: his own place is used.
    place: str = ""
    warrior: str = ""
    option: str
    actor: str | None = None
    target: str | None = None

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        return any(
            self.option == offer.key
            for warrior in warriors
            for offer in options.list_own_offers(world, warrior)
        )

    def execute(self, context: StepContext) -> str:
        is_warrior_option = context.world.is_warrior(self.warrior)
        place = (
            context.world.get_figure_state(self.warrior).place if is_warrior_option else self.place
        )
        matches = options.list_offers(
            context.world,
            place,
            lambda *arguments: options.build_option_key(*arguments) == self.option,
        )
        offer = next(iter(matches), None)
        if offer is None:
            raise CommandRejectedError("That is no longer on offer.")
        if self.actor in offer.actors:
            offer = replace(offer, actors=[self.actor])
        if self.target and self.target not in options.list_targets(context.world, offer):
            require_figures(context.world, [self.target])
            shortfall = options.describe_shortfall(
                context.world, offer.option, offer.variables["actor"], self.target
            )
            self.raise_unless_forced(shortfall or "It cannot be used on that figure.")
        if offer.source.figure is None:
            self.check_open_prompts(context)
        self.raise_unless_forced(offer.obstacle)
        start_option(context, offer, self.target)
        return offer.option.label


class Next(Command):
    """Advance to the next phase at which play stops."""

    do = "next"

    def execute(self, context: StepContext) -> str:
        self.check_open_prompts(context)
        stop = find_next_stop(context.world)
        context.queue_steps(turns.Advance(advance_from=get_phase_key(context.game.expedition)))
        return stop.button if stop else f"End turn {context.game.expedition.turn}"


class PassTurns(Command):
    do = "pass-turns"

    turns: int = Field(ge=1, le=100)

    def execute(self, context: StepContext) -> str:
        self.check_open_prompts(context)
        if context.world.is_fighting():
            raise CommandRejectedError("Turns cannot be passed during a fight.")
        context.queue_steps(turns.QuietTurns(quiet_turns=self.turns))
        return f"Pass {wording.format_count(self.turns, 'turn')}"
