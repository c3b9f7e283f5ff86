"""Build a night's recap from the log lines visible to its readers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rules.engine import events
from rules.engine.queries import wording
from rules.engine.state import MAJOR, Line

MIN_SENTENCES, MAX_SENTENCES = 5, 8
# An authored sentence has twice its `importance`.
ESSENTIAL, VILLAIN_SLAIN, NEAR_DEATH, MEMORABLE = 7, 5, 4, 3
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True, slots=True)
class RecapSentence:
    # The index of the source line in `lines`.
    index: int
    priority: int
    sentence: str


def write_recap(lines: Sequence[Line], limit: int = MAX_SENTENCES) -> list[str]:
    """Return the most important moments in order. Pad with totals up to `MIN_SENTENCES`."""
    closing = _describe_stopping_place(lines)
    moments = list_recap_sentences(lines)
    # Break priority ties by even position first, and then by the latest.
    ranked = sorted(enumerate(moments), key=lambda item: (-item[1].priority, item[0] % 2, -item[0]))
    selected = sorted(
        (moment for _, moment in ranked[: limit - len(closing)]), key=lambda moment: moment.index
    )
    missing_count = max(MIN_SENTENCES - len(selected) - len(closing), 0)
    # Deaths and an ending that close the night come after the tallies.
    split = len(selected)
    while split and selected[split - 1].priority == ESSENTIAL:
        split -= 1
    sentences = [moment.sentence for moment in selected]
    return [
        *sentences[:split],
        *islice(_describe_tallies(lines), missing_count),
        *sentences[split:],
        *closing,
    ]


def list_recap_sentences(lines: Sequence[Line]) -> list[RecapSentence]:
    """List the turning points, deaths, near deaths and villains slain, in order."""
    moments = [*_find_story_sentences(lines), *_find_warriors_fates(lines)]
    distinct = {moment.sentence: moment for moment in reversed(moments)}
    return sorted(distinct.values(), key=lambda moment: moment.index)


def _find_story_sentences(lines: Sequence[Line]) -> Iterator[RecapSentence]:
    for index, line in enumerate(lines):
        match line.event:
            case events.TurningPointReached(sentence=sentence, importance=importance):
                yield RecapSentence(index, 2 * importance, wording.capitalise_sentence(sentence))
            case events.FigureDied(is_villain=True, figure=villain, killer=killer):
                sentence = (
                    f"{killer.name} slew {villain.public_name}."
                    if killer
                    else f"You saw the end of {villain.public_name}."
                )
                yield RecapSentence(index, VILLAIN_SLAIN, sentence)
            case events.AdventureEnded(outcome="won" | "lost" as outcome):
                sentence = (
                    "And so your quest was won."
                    if outcome == "won"
                    else "And there your quest failed."
                )
                yield RecapSentence(index, ESSENTIAL, sentence)
            # A `memorable` line, or a turning point in a log that has no events.
            case None if line.notable == MAJOR:
                yield RecapSentence(index, MEMORABLE, line.text)


def _find_warriors_fates(lines: Sequence[Line]) -> Iterator[RecapSentence]:
    """Yield one moment for the dead, one for those raised again, and one for the near deaths."""
    attackers: dict[str, str] = {}
    downed: dict[str, tuple[int, str]] = {}
    # For each Warrior's name: the line's index, and who struck the last blow.
    dead: dict[str, tuple[int, str]] = {}
    raised: dict[str, tuple[int, str]] = {}
    saved: dict[str, tuple[int, str]] = {}
    for index, line in enumerate(lines):
        match line.event:
            case events.Blow(target=target, attacker=attacker, dealt=dealt) if (
                dealt and not target.entry
            ):
                attackers[target.name] = attacker.public_name if attacker and attacker.entry else ""
            case events.FigureDowned(figure=figure):
                downed[figure.name] = index, attackers.get(figure.name, "")
            case events.FigureDied(figure=figure) if not figure.entry:
                dead[figure.name] = index, downed.pop(figure.name, (0, ""))[1]
            case events.FigureHealed(figure=figure, was_dead=True) if figure.name in dead:
                raised[figure.name] = dead.pop(figure.name)
            case events.FigureHealed(figure=figure) if figure.name in downed:
                saved[figure.name] = downed.pop(figure.name)
    raised = {name: fall for name, fall in raised.items() if name not in dead}
    saved = {name: fall for name, fall in saved.items() if name not in dead and name not in raised}
    for falls, priority, attacker_template, singular_template, plural_template in (
        (dead, ESSENTIAL, "{} was killed by {}.", "{} died.", "{} were killed."),
        (
            raised,
            VILLAIN_SLAIN,
            "{} was killed by {}, and had to be brought back to life.",
            "{} died, and had to be brought back to life.",
            "{} each died, and had to be brought back to life.",
        ),
        (
            saved,
            NEAR_DEATH,
            "{} was struck down by {}, and only just pulled through.",
            "{} came within a breath of death.",
            "{} each came within a breath of death.",
        ),
    ):
        if falls:
            index, attacker_name = max(falls.values())
            template = (
                plural_template
                if len(falls) > 1
                else attacker_template
                if attacker_name
                else singular_template
            )
            yield RecapSentence(
                index, priority, template.format(wording.format_list([*falls]), attacker_name)
            )


def _has_ended(lines: Sequence[Line]) -> bool:
    return any(isinstance(line.event, events.AdventureEnded) for line in lines)


def _list_named_arrivals(lines: Sequence[Line]) -> list[events.LocationEntered]:
    arrivals = (line.event for line in lines if isinstance(line.event, events.LocationEntered))
    return [arrival for arrival in arrivals if arrival.public_title != wording.UNNAMED_PLACE]


def _describe_stopping_place(lines: Sequence[Line]) -> list[str]:
    if _has_ended(lines) or not (arrivals := _list_named_arrivals(lines)):
        return []
    return [
        f"When we left off, {arrivals[-1].mover_names or 'you'} "
        f"had reached {arrivals[-1].public_title}."
    ]


def _spell_count(count: int, noun: str) -> str:
    return (
        f"{NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else count} {noun}{'s' * (count != 1)}"
    )


def _describe_tallies(lines: Sequence[Line]) -> Iterator[str]:
    night_events = [line.event for line in lines]
    kills = [
        event for event in night_events if isinstance(event, events.FigureDied) and event.killer
    ]
    if kills:
        yield f"Between you, you slew {_spell_count(len(kills), 'monster')}."
    if blow := find_greatest_blow(lines):
        yield (
            f"The hardest blow was {blow.attacker.name}’s, which took "
            f"{_spell_count(blow.dealt, 'Wound')} from {blow.target.public_name}."
        )
    treasure_events = [
        event
        for event in night_events
        if isinstance(event, events.ItemGained) and event.is_treasure and not event.figure.entry
    ]
    if treasure_events:
        yield f"You came away with {_spell_count(len(treasure_events), 'treasure')}."
    leaders = Counter(kill.killer.name for kill in kills if kill.killer).most_common(2)
    if len(leaders) > 1 and leaders[0][1] > leaders[1][1]:
        yield f"Nobody did more of the killing than {leaders[0][0]}."
    if gold := sum(kill.gold for kill in kills):
        yield f"The slain were worth {gold:,} gold to you."
    first_visits = [
        arrival
        for arrival in _list_named_arrivals(lines)[:-1]
        if arrival.is_first_visit and not arrival.movers
    ]
    if first_visits:
        yield f"On the way you saw {first_visits[0].public_title}."


def find_greatest_blow(lines: Sequence[Line]) -> events.AttackResolved | None:
    """Return the Warrior's blow that dealt the most Wounds."""
    attacks = (line.event for line in lines if isinstance(line.event, events.AttackResolved))
    blows = (
        attack
        for attack in attacks
        if attack.dealt and not attack.attacker.entry and attack.target.entry
    )
    return max(blows, key=lambda blow: blow.dealt, default=None)
