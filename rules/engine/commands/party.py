"""The party and its adventures."""

from typing import NamedTuple

from pydantic import Field

from rules.content.library import Library
from rules.content.schema.adventure import Adventure, Location, Mod
from rules.content.schema.fields import BattleLevel, get_pack_id
from rules.engine.commands.base import Command, Name
from rules.engine.commands.warriors import MAX_WARRIORS, AddReadyMade
from rules.engine.errors import CommandRejectedError
from rules.engine.operations.warriors import open_record
from rules.engine.queries.phases import get_phase_key
from rules.engine.state import MINOR, DiceMode, Expedition, Tailoring
from rules.engine.step_context import StepContext
from rules.engine.steps import turns
from rules.engine.steps.dungeon_decks import update_dealt_decks
from rules.engine.steps.movement import Arrive
from rules.engine.steps.story import close_records
from rules.engine.steps.triggers import fire_trigger

BY_THE_DIE = "by-the-die"


class AdventureChoice(NamedTuple):
    id: str
    title: str
    level: int


def list_adventure_choices(library: Library, ruleset: str = "") -> list[AdventureChoice]:
    """List the adventures of `ruleset`, plus `pack:by-the-die` for a random one with that tag."""
    adventures = [
        adventure
        for adventure in library.list_entries(Adventure)
        if ruleset in ("", adventure.ruleset)
    ]
    adventures.sort(
        key=lambda item: ("flagship" not in item.tags, bool(library.get_ruleset(item.id).sides))
    )
    random_levels_by_pack = {
        get_pack_id(adventure.id): adventure.level
        for adventure in adventures
        if BY_THE_DIE in adventure.tags
    }
    return [
        AdventureChoice(adventure.id, library.get_label(adventure), adventure.level)
        for adventure in adventures
    ] + [
        AdventureChoice(
            f"{pack}:{BY_THE_DIE}", f"{pack.replace('-', ' ').title()}, by the roll of a die", level
        )
        for pack, level in random_levels_by_pack.items()
    ]


class Begin(Command):
    """Start `adventure`, adding the ready-made party of Battle-level `ready_made` if given."""

    do = "begin"

    adventure: str
    ready_made: BattleLevel | None = None
    size: int | None = Field(None, ge=1, le=MAX_WARRIORS)
    # The starting location. Defaults to the adventure's `start`.
    at: str = ""

    def execute(self, context: StepContext) -> str:
        game, library = context.game, context.world.library
        tagged_ids = (
            adventure.id
            for adventure in library.list_entries(Adventure)
            if BY_THE_DIE in adventure.tags
        )
        candidates = [
            adventure_id
            for adventure_id in tagged_ids
            if self.adventure == f"{get_pack_id(adventure_id)}:{BY_THE_DIE}"
        ]
        picked_id = candidates and context.pick(candidates)
        adventure = library.find(Adventure, picked_id or self.adventure)
        start, dead = context.world.library.get(Location, self.at or adventure.start).id, []
        if game.party.expedition:
            if adventure.ruleset != context.world.ruleset.id:
                raise CommandRejectedError(
                    f"{adventure.title} is for another game. Start afresh to play it."
                )
            self.raise_unless_forced(
                "" if game.expedition.outcome else "The present game is not over yet."
            )
            # What was gained since the end, on the road or in town, lasts into the next adventure.
            close_records(context, expires_effects=not game.expedition.outcome)
            dead = [warrior for warrior in game.warriors if not context.world.is_alive(warrior)]
        game.party.expedition = game.make_id("e")
        expedition = Expedition(game.party.expedition, adventure.id, start)
        game.expeditions[expedition.id] = expedition
        # A Warrior who is being made or trained must not be left with half a sheet.
        kept_tasks = [
            task for task in game.agenda.tasks if task.activity and task.activity.is_advancement
        ]
        for frame in (frame for task in kept_tasks for frame in task.frames):
            frame.variables.pop("place", None)
        game.places, game.monsters, game.agenda.tasks = {}, {}, [context.task, *kept_tasks]
        game.tailoring = Tailoring()
        context.world.invalidate_cache()
        for warrior in game.warriors:
            open_record(context, warrior)
        for record in map(game.get_record, dead):
            record.alive, record.wounds = False, 0
        if self.ready_made:
            AddReadyMade(level=self.ready_made, size=self.size).execute(context)
        context.log("{} begins.", adventure.title, notable=MINOR)
        fire_trigger(context, "begin", start)
        context.queue_steps(Arrive(arrive=start, movers=tuple(context.world.list_party())))
        context.queue_steps(turns.Advance(advance_from=get_phase_key(expedition)))
        return f"Begin {adventure.title}"


class ChooseDice(Command):
    do = "choose-dice"

    mode: DiceMode

    def execute(self, context: StepContext) -> str:
        context.game.party.dice = self.mode
        return "Change who rolls"


class ChooseNarration(Command):
    do = "choose-narration"

    is_manual: bool

    def execute(self, context: StepContext) -> str:
        context.game.party.is_narration_manual = self.is_manual
        return "Change how narration is sent"


class RenameParty(Command):
    do = "rename-party"

    name: Name

    def execute(self, context: StepContext) -> str:
        context.game.party.name = self.name
        return f"Rename to {self.name}"


class SwitchMod(Command):
    do = "switch-mod"

    mod: str
    on: bool

    def execute(self, context: StepContext) -> str:
        mod, party = context.world.library.find(Mod, self.mod), context.game.party
        if not mod.optional or context.world.ruleset.sides:
            raise CommandRejectedError(
                f"{mod.title} is part of an adventure, and cannot be switched."
            )
        if self.on != (mod.id in party.mods):
            update_dealt_decks(context, mod, is_on=self.on)
        party.mods = [mod_id for mod_id in party.mods if mod_id != mod.id] + [mod.id] * self.on
        context.world.invalidate_cache()
        return f"Switch {'on' if self.on else 'off'} {mod.title}"
