"""Steps that move Warriors between places."""

from collections.abc import Collection
from itertools import product

from rules.content.schema.fields import Expression, LocationId
from rules.content.schema.script import Step
from rules.engine import events
from rules.engine.operations.lifetimes import expire_effects
from rules.engine.queries import wording
from rules.engine.state import MINOR
from rules.engine.step_context import StepContext
from rules.engine.steps.dungeon_tiles import DrawTile
from rules.engine.steps.reinforcements import UpdateFight
from rules.engine.steps.triggers import fire_trigger


def put_on_map(context: StepContext, place: str, finders: Collection[str]) -> None:
    """Add `place` to the GM's map, and to the maps of the Warriors in `finders`."""
    state, deep = context.game.get_or_create_place(place), context.world.get_scene(place).deep
    if deep not in state.seen_on:
        state.seen_on.append(deep)
    elif deep not in state.seen_only_by:
        return
    known_to = {*state.seen_only_by.pop(deep, ()), *finders}
    if not known_to.issuperset(context.world.list_party()):
        state.seen_only_by[deep] = sorted(known_to)


class Move(Step):
    """Put Warriors or monsters somewhere else, whatever lies between."""

    keyword = "move"
    sentence_template = "move {move} to {to}"

    move: Expression
    to: LocationId
    pursued: bool = False
    """The monsters fighting them come too, except those that guard their place."""

    def run(self, context: StepContext) -> None:
        world = context.world
        if world.is_undrawn(self.to):
            context.queue_steps(
                DrawTile(uncover=self.to), self.model_copy(update={"condition": None})
            )
            return
        world.get_location(self.to)
        moved_figures = [
            figure
            for figure in context.evaluate_figures("who", self.move)
            if world.get_figure_state(figure).place != self.to
        ]
        movers = [
            figure
            for figure in moved_figures
            if world.is_warrior(figure) and world.is_alive(figure)
        ]
        if self.pursued:
            pursuers = (monster for warrior in movers for monster in world.list_engaged(warrior))
            moved_figures += [
                monster for monster in pursuers if world.get_stat(monster, "guards") <= 0
            ]
        origins = {figure: world.get_figure_state(figure).place for figure in moved_figures}
        for figure in moved_figures:
            world.get_figure_state(figure).place = self.to
        for warrior in movers:
            context.game.get_record(warrior).declared = ""
        for monster in context.game.monsters.values():
            if monster.opponent and world.get_figure_state(monster.opponent).place != monster.place:
                monster.opponent = None
        vacated_places = list(dict.fromkeys(origins.values()))
        for origin in vacated_places:
            if leavers := [warrior for warrior in movers if origins[warrior] == origin]:
                put_on_map(context, origin, [*leavers, *world.list_occupants(origin)])
                fire_trigger(
                    context, "leave", origin, movers=leavers, actor=leavers[0], destination=self.to
                )
        if movers:
            context.queue_steps(
                Arrive(arrive=self.to, movers=tuple(movers), origin=origins[movers[0]])
            )
        context.queue_steps(*(UpdateFight(settle=origin) for origin in vacated_places))


class OpenExit(Step):
    """Find and unlock the `secret` or `locked` exit to a location, from both sides."""

    keyword = "open_exit"
    sentence_template = "open the way to {open_exit}"

    open_exit: LocationId
    at: LocationId | None = None
    """The location that it leads from, if not `place`."""

    def run(self, context: StepContext) -> None:
        _open_exit(context, self.at or context.place, self.open_exit)
        context.log("The way to {} is open.", self.open_exit, to="gm")


class Join(Step):
    """As `open_exit`, and with nothing logged, for places that are only known in play."""

    keyword = "join"
    sentence_template = "open the way from {to} to {join}"

    join: Expression
    to: Expression = "place"

    def run(self, context: StepContext) -> None:
        for first, other in product(
            context.evaluate_places("join", self.join), context.evaluate_places("to", self.to)
        ):
            _open_exit(context, first, other)


def _open_exit(context: StepContext, first: str, other: str) -> None:
    for source, destination in ((first, other), (other, first)):
        if destination not in (opened := context.game.get_or_create_place(source).opened):
            opened.append(destination)


class Send(Step):
    """As `move`, to a place that is only known in play."""

    keyword = "send"
    sentence_template = "move {send} to {to}"

    send: Expression
    to: Expression

    def run(self, context: StepContext) -> None:
        context.queue_steps(
            *(
                Move(move=self.send, to=place)
                for place in context.evaluate_places("to", self.to)[:1]
            )
        )


class Glimpse(Step):
    keyword = "glimpse_of"
    internal = True

    glimpse_of: str
    seen_from: str

    def run(self, context: StepContext) -> None:
        put_on_map(context, self.glimpse_of, context.world.list_occupants(self.seen_from))
        context.log("The Warriors look in at {}.", self.glimpse_of, to="gm", weight="routine")
        fire_trigger(
            context,
            "look",
            self.glimpse_of,
            actor=next(iter(context.world.list_warriors_at(self.seen_from)), None),
        )


class Arrive(Step):
    keyword = "arrive"
    internal = True

    arrive: str
    movers: tuple[str, ...]
    origin: str | None = None

    def run(self, context: StepContext) -> None:
        world, expedition, movers = context.world, context.game.expedition, list(self.movers)
        place = context.game.get_or_create_place(self.arrive)
        first_visit, place.visited = not place.visited, True
        put_on_map(context, self.arrive, world.list_occupants(self.arrive))
        expedition.focus, expedition.looking_at, expedition.showing = self.arrive, None, None
        if expedition.screen_mode == "handout":
            expedition.screen_mode = "auto"
        scene = world.get_scene(self.arrive)
        is_plain_passage = place.tile and not scene.gm_notes
        notability = MINOR * (first_visit and bool(scene.public_title) and not is_plain_passage)
        if self.origin:
            is_whole_party = movers == world.list_party()
            context.emit(
                lambda: events.LocationEntered(
                    place=self.arrive,
                    title=scene.heading,
                    public_title=wording.format_value(world, self.arrive, public=True),
                    movers=() if is_whole_party else self.movers,
                    mover_names="" if is_whole_party else wording.format_value(world, movers),
                    is_first_visit=first_visit,
                ),
                # Whoever stayed behind does not know where they went.
                to="all" if is_whole_party else world.list_occupants(self.arrive),
                weight="routine",
                notable=notability,
            )
            if world.get_deep(self.origin).dungeon and not world.get_deep(self.arrive).dungeon:
                expire_effects(context, "dungeon")
            if not world.is_fighting():
                expire_effects(context, "fight")
        actor = next(iter(movers), None)
        variables = {"movers": movers, "origin": self.origin, "first_visit": first_visit}
        fire_trigger(context, "enter", self.arrive, actor=actor, **variables)
