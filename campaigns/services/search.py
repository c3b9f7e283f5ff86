"""Search commands, places, monsters, rules, tables and handouts by partial words."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from rules.content.schema.entries import Monster
from rules.content.schema.tables import Deck, Table
from rules.content.search_text import fold_for_search
from rules.dice import DiceError, parse_expression
from rules.engine.queries import options
from rules.engine.queries.world import World

MAX_RESULTS = 12


@dataclass(frozen=True, slots=True)
class Shortcut:
    panel: str
    title: str
    key: str = ""
    # Additional search keywords.
    text: str = ""


PANELS = (
    Shortcut("find", "Find anything", "/"),
    Shortcut("wound", "Wound Warriors", "d"),
    Shortcut("heal", "Heal Warriors", "h"),
    Shortcut("test", "Call a test", "t"),
    Shortcut("monsters", "Add monsters", "m"),
    Shortcut("give", "Give an item or gold", "g"),
    Shortcut("whisper", "Whisper", "w"),
    Shortcut("chronicle", "The chronicle: search, checkpoints, undo, rewind", "c"),
    Shortcut("night", "Start or end the game night", "l", "Roll call, previously, changes"),
    Shortcut("keys", "The list of keys", "?"),
    Shortcut("move", "Move Warriors anywhere"),
    Shortcut("opposed-test", "Call an opposed test"),
    Shortcut("effect", "Start an effect that lasts some turns"),
    Shortcut("passers-by", "Make up a passer-by", "", "NPC, stranger, name"),
    Shortcut("turns", "Pass turns"),
    Shortcut("speak", "Say a word aloud"),
    Shortcut("flags", "Flags and timers"),
    Shortcut("amend", "Amend a blow"),
    Shortcut("new-monster", "Make up a monster"),
    Shortcut("new-place", "Make up a place"),
    Shortcut("new-handout", "Make a handout"),
    Shortcut("new-warrior", "Add a Warrior"),
    Shortcut("screen", "The table screen", "v", "TV, blank, map, sound, music"),
    Shortcut("join", "Invite players"),
    Shortcut("settings", "Settings", "", "Who rolls, real dice, mods, print, export, backup"),
)


@dataclass(frozen=True, slots=True)
class Result:
    kind: str
    title: str
    # Searched too, and shown in brief.
    text: str = ""
    # Either `query` changes the page's view, or `command` is sent.
    query: dict[str, str] = field(default_factory=dict)
    command: dict[str, Any] = field(default_factory=dict)
    barred: bool = False

    @property
    def href(self) -> str:
        return f"?{urlencode(self.query)}"

    @property
    def posted(self) -> str:
        return json.dumps(self.command)


def list_shortcuts(world: World) -> list[Shortcut]:
    referee_panels = ("find", "chronicle", "join", "settings")
    return [panel for panel in PANELS if not world.ruleset.sides or panel.panel in referee_panels]


def search_game(world: World, place: str, entered_text: str, memos: dict[str, str]) -> list[Result]:
    """Return the best matches for `entered_text`, or the available commands if it is empty."""
    words = _split_words(entered_text)
    if not words:
        return [command for command in _list_commands(world, place) if not command.barred][
            :MAX_RESULTS
        ]
    candidates = (*_list_commands(world, place), *_list_entries(world, place, memos))
    ranked = [
        (rank, result)
        for result in candidates
        if (rank := _score_match(result.title, result.text, words))
    ]
    ranked.sort(key=lambda item: (-item[0], item[1].barred, len(item[1].title)))
    return [
        *_parse_typed_command(world, place, entered_text.strip()),
        *(result for _, result in ranked),
    ][:MAX_RESULTS]


def _split_words(text: str) -> list[str]:
    return re.findall(r"\w+", fold_for_search(text))


def _score_match(title: str, text: str, words: list[str]) -> int:
    title_words = _split_words(title)
    if all(any(title_word.startswith(word) for title_word in title_words) for word in words):
        return 3 if title_words == words else 2
    searchable_text = fold_for_search(f"{title} {text}")
    return all(word in searchable_text for word in words)


def _is_amount(text: str) -> bool:
    try:
        return not parse_expression(text).get_names()
    except DiceError:
        return False


def _parse_typed_command(world: World, place: str, entered_text: str) -> Iterator[Result]:
    """Yield the commands for a dice expression (“2d6+3”) or a count and monster (“6 skeletons”)."""
    if _is_amount(entered_text):
        yield Result(
            "Dice", f"Roll {entered_text}", command={"do": "roll-dice", "dice": entered_text}
        )
        secret_command = {"do": "roll-dice", "dice": entered_text, "secret": True}
        yield Result("Dice", f"Roll {entered_text} in secret", command=secret_command)
    elif (match := re.fullmatch(r"([\ddD+\- ]*\d)\s+(?:[x×] )?(\D+)", entered_text)) and _is_amount(
        match[1]
    ):
        count, words = match[1], _split_words(match[2])
        ranked = [
            (rank, len(monster.title), monster.id)
            for monster in _list_monsters(world)
            if (
                rank := max(
                    _score_match(monster.title, "", words),
                    _score_match(monster.get_name(2), "", words),
                )
            )
        ]
        for *_, monster in sorted(ranked, key=lambda item: (-item[0], item[1]))[:3]:
            entry = world.get_monster_entry(monster)
            origin = world.library.get_label(entry).removeprefix(entry.title)
            band = f"{count} {entry.get_name(1 if count == '1' else 2)}{origin}"
            add_command = {"do": "add-monsters", "place": place, "monster": monster, "count": count}
            yield Result("Monsters", f"Add {band}", command=add_command)
            query = {"panel": "forecast", "of": json.dumps(add_command)}
            yield Result("Forecast", f"A fight with {band}", query=query)


def _list_monsters(world: World) -> list[Monster]:
    return [] if world.ruleset.sides else world.list_monster_entries()


def _list_commands(world: World, place: str) -> Iterator[Result]:
    for offer in options.list_offers(world, place):
        holder = world.game.warriors.get(offer.source.figure or "")
        title = f"{holder.name}: {offer.option.label}" if holder else offer.option.label
        command = {"do": "use-option", "place": place, "option": offer.key}
        yield Result("Do", title, offer.obstacle, command=command, barred=bool(offer.obstacle))
    for exit_ in world.list_exits(place):
        command = {"do": "go", "place": place, "to": exit_.to}
        yield Result("Go", f"Go to {world.get_scene(exit_.to).title}", exit_.label, command=command)
    for shortcut in list_shortcuts(world)[1:]:
        yield Result("Command", shortcut.title, shortcut.text, query={"panel": shortcut.panel})


def _list_entries(world: World, place: str, memos: dict[str, str]) -> Iterator[Result]:
    for warrior in world.game.warriors.values():
        description = memos.get(warrior.id, "")
        yield Result("Warrior", warrior.name, description, {"panel": "warrior", "who": warrior.id})
        for panel in () if world.ruleset.sides else ("heal", "wound", "test", "give", "whisper"):
            title = f"{panel.title()} {warrior.name}"
            yield Result("Command", title, query={"panel": panel, "who": warrior.id})
    for location in world.list_locations():
        description = f"{memos.get(location.id, '')} {location.gm_notes}"
        yield Result("Place", location.heading, description, {"at": location.id})
    for handout in world.list_handouts():
        yield Result("Handout", handout.title, handout.text, {"panel": "handout", "id": handout.id})
    for monster in _list_monsters(world):
        yield Result(
            "Monster",
            world.library.get_label(monster),
            monster.gm_notes,
            {"panel": "entry", "id": monster.id},
        )
    for feature in () if world.ruleset.sides else world.list_features():
        if feature.text:
            kind = getattr(feature, "group", "item").title()
            text = feature.text.replace("{value}", "X")
            yield Result(kind, feature.plain_title, text, {"panel": "entry", "id": feature.id})
    for table in world.list_available(Table):
        if not table.takes:
            rows = ", ".join(row.title for row in table.rows if row.title)
            yield Result(
                "Table", world.library.get_label(table), rows, {"panel": "table", "id": table.id}
            )
    for deck in world.list_available(Deck):
        command = {"do": "draw-card", "place": place, "deck": deck.id}
        yield Result("Deck", f"Draw from {deck.title}", command=command)
