"""The GM's view of the place in focus, and of the turn."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.content.schema.adventure import Exit, Location
from rules.content.schema.entries import Entry, Flag
from rules.dice import Value
from rules.engine.queries import options, wording
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.kits import Source
from rules.engine.queries.phases import find_next_stop
from rules.engine.queries.wording import IdAndName
from rules.engine.queries.world import World
from rules.engine.tasks import Prompt
from rules.projections.diagrams import Picture, build_diagram
from rules.projections.questions import Question, build_question


class PhaseView(NamedTuple):
    title: str
    is_current: bool


class NearbyMonsters(NamedTuple):
    place: str
    heading: str
    monster_names: str


class Hint(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    phases: list[PhaseView]
    button: str
    counted: bool


@dataclass(frozen=True, slots=True)
class PromptView:
    prompt: Prompt
    question: Question
    warrior_name: str


@dataclass(frozen=True, slots=True)
class OptionView:
    key: str
    label: str
    hint: str
    obstacle: str
    # The id and name of each possible actor, and of each possible target.
    actors: tuple[IdAndName, ...]
    targets: tuple[IdAndName, ...]


@dataclass(frozen=True, slots=True)
class ExitView:
    to: str
    label: str
    destination: str
    obstacle: str
    secret: bool
    one_way: bool
    visited: bool
    # False if the exit leads to another Deep.
    in_sight: bool


@dataclass(frozen=True, slots=True)
class Scene:
    # Fields that cannot be hashed are still compared, so a scene can key a cache.
    location: Location = field(hash=False)
    # The library entry that the GM edits to change the scene.
    entry: Entry = field(hash=False)
    deep: str
    dungeon: bool
    here: tuple[IdAndName, ...]
    sent: bool
    options: tuple[OptionView, ...]
    done: tuple[tuple[str, str], ...]
    exits: tuple[ExitView, ...]
    next_door: list[NearbyMonsters] = field(hash=False)
    looking_at: Location | None = field(hash=False)
    picture: Picture | None
    # The hint that would be given next.
    hint: Hint | None


@dataclass(frozen=True, slots=True)
class Group:
    place: str
    heading: str
    names: str
    fighting: bool


@dataclass(frozen=True, slots=True)
class PastRecord:
    title: str
    fate: str
    kills: int
    gold: int
    treasure: str


class PendingWhispers(NamedTuple):
    warrior: str
    name: str
    texts: list[str]


class Declaration(NamedTuple):
    warrior: str
    name: str
    words: str


class FlagView(NamedTuple):
    name: str
    title: str
    value: Value
    is_boolean: bool


def build_flag_view(world: World, name: str, figure: str | None = None) -> FlagView:
    flag = world.library.flags[name]
    return FlagView(name, flag.title, world.get_flag(name, figure), isinstance(flag.default, bool))


def build_turn(world: World) -> Turn:
    expedition, stop = world.game.expedition, find_next_stop(world)
    phase_buttons = (
        phase.onward
        for phase in world.ruleset.phases
        if phase.onward and phase.id == expedition.phase
    )
    return Turn(
        expedition.turn,
        [PhaseView(phase.title, phase.id == expedition.phase) for phase in world.ruleset.phases],
        next(phase_buttons, stop.button if stop else "Next turn"),
        world.get_deep(expedition.focus).dungeon or world.is_fighting(),
    )


def list_prompts(world: World) -> list[PromptView]:
    """List the open prompts, with parked ones last."""
    return [
        PromptView(
            prompt,
            build_question(prompt, prompt.id),
            wording.format_value(world, prompt.warrior) if prompt.warrior else "",
        )
        for prompt in sorted(world.game.agenda.prompts, key=lambda prompt: prompt.parked)
    ]


def build_scene(world: World, place: str) -> Scene:
    location, deep = world.get_scene(place), world.get_deep(place)
    state, expedition = world.game.places.get(place), world.game.expedition
    looking_at = expedition.looking_at if place == expedition.focus else None

    def is_scene_option(source: Source, _: object) -> bool:
        return not world.is_warrior(source.figure) or getattr(source.entry, "group", "") == "state"

    offers = options.list_offers(world, place, is_scene_option)
    hints_given = state.hints_given if state else 0
    is_solved = location.solved_if and world.check_condition(location.solved_if, place=place)
    return Scene(
        location=location,
        entry=world.library.by_id.get(state.tile.room if state and state.tile else place, location),
        deep=deep.title,
        dungeon=deep.dungeon,
        here=tuple(wording.list_names(world, world.list_warriors_at(place))),
        sent=state is not None and state.read_out == location.read_aloud,
        options=tuple(_build_scene_option(world, offer) for offer in offers),
        done=tuple(state.done.items()) if state else (),
        exits=tuple(_build_exit_view(world, place, exit_) for exit_ in world.list_exits(place)),
        next_door=[
            NearbyMonsters(
                neighbour,
                world.get_scene(neighbour).heading,
                wording.format_group(world, world.list_monsters(neighbour)),
            )
            for neighbour in dict.fromkeys(exit_.to for exit_ in world.list_exits(place))
            if world.has_hostile_monsters(neighbour)
        ],
        looking_at=world.get_scene(looking_at) if looking_at else None,
        picture=build_diagram(world, place, public=False),
        hint=None
        if is_solved or hints_given >= len(location.hints)
        else Hint(hints_given + 1, location.hints[hints_given]),
    )


def build_option_view(world: World, offer: options.Offer) -> OptionView:
    hint = wording.fill_template(ExpressionContext(world, offer.variables), offer.option.hint)
    targets = [
        IdAndName(target, wording.format_figure(world, target))
        for target in options.list_targets(world, offer)
    ]
    actor_ids = offer.actors if offer.option.who and len(offer.actors) > 1 else []
    actors = wording.list_names(world, actor_ids)
    return OptionView(
        offer.key, offer.option.label, hint, offer.obstacle, tuple(actors), tuple(targets)
    )


def _build_scene_option(world: World, offer: options.Offer) -> OptionView:
    view, holder = build_option_view(world, offer), offer.source.figure
    if world.is_warrior(holder) and "minor" not in offer.source.entry.tags:
        return replace(view, label=f"{wording.format_value(world, holder)}: {view.label}")
    return view


def list_groups(world: World) -> list[Group]:
    return [
        Group(
            place,
            world.get_scene(place).heading,
            wording.format_value(world, world.list_occupants(place)),
            world.has_hostile_monsters(place),
        )
        for place in world.list_occupied_places()
    ]


def list_background_flags(world: World) -> list[str]:
    flags = (
        (flag, world.get_flag(name)) for name, flag in world.library.flags.items() if flag.shown
    )
    return [_describe_flag(world, flag, value) for flag, value in flags if value != flag.default]


def list_timers(world: World) -> list[str]:
    expedition, descriptions = world.game.expedition, []
    for timer in expedition.timers:
        turns_left = timer.last_turn - expedition.turn
        due_text = f"in {wording.format_count(turns_left, 'turn')}" if turns_left else "this turn"
        descriptions.append(f"{timer.label}: {due_text}")
    return descriptions


def _describe_flag(world: World, flag: Flag, value: Value) -> str:
    if isinstance(value, bool):
        return flag.title if value else f"No longer: {flag.title}"
    return f"{flag.title}: {wording.format_value(world, value)}"


def _build_exit_view(world: World, place: str, exit_: Exit) -> ExitView:
    destination, deep = world.get_scene(exit_.to), world.get_deep(exit_.to)
    deep_prefix = f"{deep.title}, " if deep.id != world.get_deep(place).id else ""
    has_return_exit = world.is_tile(exit_.to) or any(back.to == place for back in destination.exits)
    return ExitView(
        to=exit_.to,
        label=exit_.label,
        destination=deep_prefix + destination.heading,
        obstacle=world.find_obstacle(place, exit_),
        secret=not world.is_exit_found(place, exit_),
        one_way=not has_return_exit
        and deep.dungeon
        and exit_.to not in world.game.inventions.locations,
        visited=world.is_visited(exit_.to),
        in_sight=not deep_prefix,
    )


def list_past_records(world: World, warrior: str | None = None) -> list[PastRecord]:
    """Return all records of `warrior` or, if it is None, the current expedition's records."""
    game = world.game
    return [
        PastRecord(
            wording.format_value(
                world, game.expeditions[record.expedition].adventure if warrior else record.warrior
            ),
            record.fate or "Under way",
            record.kills,
            record.gold_won,
            _describe_loot(world, record.treasure),
        )
        for record in game.records.values()
        if (record.warrior == warrior if warrior else record.expedition == game.party.expedition)
    ]


def _describe_loot(world: World, treasure: list[str]) -> str:
    names = Counter(wording.format_value(world, item) for item in treasure)
    return wording.format_list(wording.format_multiples(names))


def list_whispers(world: World) -> list[PendingWhispers]:
    return [
        PendingWhispers(warrior.id, warrior.name, texts)
        for warrior in world.game.warriors.values()
        if (texts := world.game.get_record(warrior.id).whispered)
    ]


def list_declarations(world: World) -> list[Declaration]:
    """Return every Warrior's declaration for this turn, or none until one has been made."""
    declarations = [
        Declaration(warrior, name, world.game.get_record(warrior).declared)
        for warrior, name in wording.list_names(world, world.list_party())
    ]
    return declarations if any(declaration.words for declaration in declarations) else []


def get_caster(world: World) -> str | None:
    """Return the Warrior with the most `option_sources`, or None if the party is empty."""
    return max(
        world.list_party(),
        key=lambda warrior: len(world.get_kit(warrior).option_sources),
        default=None,
    )
