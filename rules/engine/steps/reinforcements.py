"""Placing monsters on the board, and detecting the end of a fight."""

from collections import Counter
from functools import partial

from rules.content.schema.entries import Monster
from rules.content.schema.script import Step
from rules.engine import events
from rules.engine.operations.engagement import (
    is_kept_at_distance,
    pick_least_engaged_warrior,
)
from rules.engine.operations.lifetimes import expire_effects
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import MINOR
from rules.engine.step_context import StepContext
from rules.engine.steps.triggers import fire_trigger


def spawn_monsters(
    context: StepContext, place: str, arrivals: list[str], *, ambush: bool = False
) -> None:
    world, monsters = context.world, [context.game.monsters[arrival] for arrival in arrivals]
    for monster_state in monsters:
        monster_state.waits_for = 0
        monster_state.opponent = (
            None
            if is_kept_at_distance(world, monster_state.id)
            else pick_least_engaged_warrior(context, place)
        )
    active_entries = {monster.entry for monster in monsters if not world.is_dormant(monster.id)}
    for entry, count in Counter(monster.entry for monster in monsters).items():
        is_seen = entry in active_entries and bool(world.list_occupants(place))
        kind = world.get_monster_entry(entry)
        context.emit(
            partial(_build_arrival_event, kind, count, place, ambush=ambush),
            to="all" if is_seen else "gm",
            notable=MINOR * (is_seen and kind.unique),
            subjects=arrivals,
        )
    if arrivals:
        fire_trigger(context, "placed", place, arrivals=arrivals)


def _build_arrival_event(
    kind: Monster, count: int, place: str, *, ambush: bool
) -> events.MonstersAppeared:
    return events.MonstersAppeared(
        place=place,
        entry=kind.id,
        count=count,
        names=wording.format_monster_count(kind, count),
        public_names=wording.format_monster_count(kind, count, public=True),
        ambush=ambush,
        is_villain=kind.unique,
    )


def _build_fight_ended(world: World, place: str) -> events.FightEnded:
    slain = [
        monster
        for monster in world.game.monsters.values()
        if monster.place == place and not (monster.alive or monster.archived)
    ]
    spoils = (
        events.Spoils(warrior=warrior, kills=len(bounties), gold=sum(bounties))
        for warrior in world.list_occupants(place)
        for bounties in [[monster.bounty for monster in slain if monster.slain_by == warrior]]
    )
    return events.FightEnded(place=place, spoils=tuple(spoils))


class UpdateFight(Step):
    """Place the waiting monsters that now fit at `settle`, and end its fight if it is over."""

    keyword = "settle"
    internal = True

    settle: str

    def run(self, context: StepContext) -> None:
        place, monster_count = (
            context.game.get_or_create_place(self.settle),
            len(context.world.list_monsters(self.settle)),
        )
        arrivals: list[str] = []
        for monster in context.world.list_waiting_monsters(self.settle):
            if monster_count + len(arrivals) < context.game.monsters[monster].waits_for:
                arrivals.append(monster)
        spawn_monsters(context, self.settle, arrivals)
        context.game.agenda.drop_reminders(lambda figure: not context.world.is_alive(figure))
        if place.contested and not context.world.has_hostile_monsters(self.settle):
            place.contested, place.was_cleared = False, True
            if witnesses := context.world.list_occupants(self.settle):
                context.emit(
                    lambda: _build_fight_ended(context.world, self.settle),
                    weight="detail",
                    subjects=witnesses,
                )
            if not context.world.is_fighting():
                expire_effects(context, "fight")
            fire_trigger(context, "cleared", self.settle)
