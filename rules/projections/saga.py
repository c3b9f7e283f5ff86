"""The campaign, night by night, from the lines that its readers were told."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from rules.engine import events
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.projections import maps
from rules.projections.portraits import PictureResolver, Portrait, build_warrior_portraits
from rules.projections.recap import find_greatest_blow, write_recap

MAX_SENTENCES = 14
# A Warrior who is left with this many Wounds or fewer has had a narrow escape.
NARROW_ESCAPE_WOUNDS = 2
MAX_ESCAPES = 3
# The title of each figure's chart, and the award for the most of it with its wording.
FIGURES = {
    "kills": ("Monsters slain", "The Reaper", "{:,} slain"),
    "dealt": ("Wounds dealt", "The Heavy Hand", "{:,} Wounds dealt"),
    "taken": ("Wounds taken", "The Anvil", "{:,} Wounds taken"),
    "gold": ("Gold won", "The Magpie", "{:,} gold won"),
    "falls": ("Times struck down", "Death’s Old Friend", "struck down {:,}×"),
    "misses": ("Blows missed", "The Windmill", "{:,} blows at thin air"),
}


@dataclass(frozen=True, slots=True)
class NightSummary:
    """All that the saga needs of one night's lines. It is small enough to cache."""

    number: int
    day: date
    sentences: list[str]
    # The ids of the places entered, in order.
    route: list[str]
    handouts: list[str]
    # Each pairs a Warrior's id with a sentence.
    great_blows: list[tuple[str, str]]
    escapes: list[tuple[str, str]]
    fallen: list[tuple[str, str]]
    # For each key of `FIGURES`, by Warrior.
    figures: dict[str, Counter[str]]
    missed: list[events.MissedSecret]


class Highlight(NamedTuple):
    label: str
    portrait: Portrait
    text: str


class HandoutPicture(NamedTuple):
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class NightView:
    number: int
    day: date
    sentences: list[str]
    maps: list[maps.Drawing]
    handouts: list[HandoutPicture]
    highlights: list[Highlight]


class Bar(NamedTuple):
    name: str
    colour: str
    value: int


class FigureChart(NamedTuple):
    title: str
    maximum: int
    bars: list[Bar]


@dataclass(frozen=True, slots=True)
class Saga:
    party_name: str
    adventure: str
    warriors: list[Highlight]
    nights: list[NightView]
    charts: list[FigureChart]
    awards: list[Highlight]
    missed: list[events.MissedSecret]


def summarise_night(number: int, day: date, lines: Sequence[Line]) -> NightSummary:
    figures: dict[str, Counter[str]] = defaultdict(Counter)
    route, handouts, missed = [], [], list[events.MissedSecret]()
    escapes: dict[str, str] = {}
    fallen: dict[str, str] = {}
    downed: set[str] = set()

    def record_harm(
        warrior: events.FigureRef, wounds: int, wounds_left: int, attacker: events.FigureRef | None
    ) -> None:
        figures["taken"][warrior.id] += wounds
        if wounds and 0 < wounds_left <= NARROW_ESCAPE_WOUNDS:
            cause = f" by {attacker.public_name}" if attacker else ""
            remainder = wording.format_count(wounds_left, "Wound")
            escapes.setdefault(warrior.id, f"{warrior.name} was left{cause} with {remainder}.")

    for line in lines:
        match line.event:
            case events.LocationEntered(place=place):
                route.append(place)
            case events.HandoutRevealed(handout=handout):
                handouts.append(handout)
            case events.SecretsRevealed(secrets=secrets):
                missed += secrets
            case events.Blow(target=target, attacker=attacker) as blow:
                if attacker and not attacker.entry:
                    figures["dealt"][attacker.id] += blow.dealt
                    if isinstance(blow, events.AttackResolved) and blow.outcome == "miss":
                        figures["misses"][attacker.id] += blow.count
                if not (target.entry or blow.is_summarised):
                    record_harm(target, blow.dealt, blow.after, attacker)
            case events.PhaseSummarised(figure=figure, wounds=wounds, wounds_left=wounds_left):
                record_harm(figure, wounds, wounds_left, None)
            case events.GoldChanged(figure=figure, amount=amount):
                figures["gold"][figure.id] += max(amount, 0)
            case events.FigureDowned(figure=figure):
                figures["falls"][figure.id] += 1
                downed.add(figure.id)
            case events.FigureHealed(figure=figure, was_dead=was_dead) if (
                was_dead or figure.id in downed
            ):
                fallen.pop(figure.id, None)
                rescue = "brought back from the dead" if was_dead else "healed just in time"
                escapes[figure.id] = f"{figure.name} fell, and was {rescue}."
            case events.FigureDied(figure=figure) if not figure.entry:
                fallen[figure.id] = f"{figure.name} died this night."
            case events.FigureDied(killer=killer, gold=gold) if killer:
                figures["kills"][killer.id] += 1
                figures["gold"][killer.id] += gold
    blow_text = "{0.attacker.name} struck {0.target.public_name} for {0.dealt:,} Wounds."
    greatest = find_greatest_blow(lines)
    return NightSummary(
        number=number,
        day=day,
        sentences=write_recap(lines, MAX_SENTENCES),
        route=route,
        handouts=list(dict.fromkeys(handouts)),
        great_blows=[(greatest.attacker.id, blow_text.format(greatest))] if greatest else [],
        escapes=[escape for escape in escapes.items() if escape[0] not in fallen][:MAX_ESCAPES],
        fallen=list(fallen.items()),
        figures=dict(figures),
        missed=missed,
    )


def build_saga(
    world: World,
    summaries: Sequence[NightSummary],
    viewers: Collection[str],
    resolve_picture: PictureResolver,
) -> Saga:
    """With no `viewers`, the saga holds only what every Warrior knows."""
    warriors, portraits = world.game.warriors, build_warrior_portraits(world, resolve_picture)
    held_handout_sets = [
        set(world.list_held_handouts(warrior)) for warrior in viewers or warriors
    ] or [set()]
    handouts = set.union(*held_handout_sets) if viewers else set.intersection(*held_handout_sets)
    nights = [
        NightView(
            summary.number,
            summary.day,
            summary.sentences,
            list(_draw_routes(world, summary.route, viewers, resolve_picture)),
            [
                HandoutPicture(world.get_handout(handout).public_title, resolve_picture(handout))
                for handout in summary.handouts
                if handout in handouts and world.find_entry(handout)
            ],
            [
                Highlight(label, portraits[warrior], text)
                for label, pairs in (
                    ("A great blow", summary.great_blows),
                    ("A narrow escape", summary.escapes),
                    ("Fallen", summary.fallen),
                )
                for warrior, text in pairs
                if warrior in portraits
            ],
        )
        for summary in summaries
        if summary.sentences
    ]
    charts, awards = [], []
    for name, (title, award, award_text) in FIGURES.items():
        totals = sum(
            (summary.figures.get(name, Counter()) for summary in summaries), Counter[str]()
        )
        bars = [
            Bar(warrior.name, portraits[warrior.id].colour, totals[warrior.id])
            for warrior in warriors.values()
        ]
        if maximum := max((bar.value for bar in bars), default=0):
            charts.append(FigureChart(title, maximum, bars))
            winner, *others = (
                warrior for warrior in warriors.values() if totals[warrior.id] == maximum
            )
            if not others:
                awards.append(
                    Highlight(
                        award, portraits[winner.id], f"{winner.name}: {award_text.format(maximum)}"
                    )
                )
    roster = [
        Highlight(warrior.name, portraits[warrior.id], world.get_calling(warrior.id))
        for warrior in warriors.values()
    ]
    missed = [secret for summary in summaries for secret in summary.missed]
    return Saga(
        world.game.party.name, world.adventure.title, roster, nights, charts, awards, missed
    )


def _draw_routes(
    world: World, route: list[str], viewers: Collection[str], resolve_picture: PictureResolver
) -> Iterator[maps.Drawing]:
    routes_by_deep: dict[str, list[str]] = defaultdict(list)
    # The tiles of an earlier random dungeon are gone.
    for place in filter(world.find_entry, route):
        routes_by_deep[world.get_location(place).deep].append(place)
    for deep, places in routes_by_deep.items():
        if drawing := maps.draw_route_map(world, deep, places, viewers, resolve_picture):
            yield drawing
