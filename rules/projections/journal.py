"""A seat's journal, from the lines that its Warriors were told in this adventure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.engine import events
from rules.engine.queries import wording
from rules.engine.state import Line
from rules.projections.portraits import MONSTER_ICON, PictureResolver, Portrait
from rules.projections.recap import list_recap_sentences

PERSON_ICON = "cowled"


@dataclass(frozen=True, slots=True)
class JournalEntry:
    title: str
    text: str = ""
    is_done: bool = False
    # True if some of the party were not told.
    is_private: bool = False
    portrait: Portrait | None = None


@dataclass(frozen=True, slots=True)
class Journal:
    # Each is newest first, but aims that are done come last.
    aims: list[JournalEntry]
    knowledge: list[JournalEntry]
    people: list[JournalEntry]
    # Oldest first.
    places: list[str]
    # The sentences of each night, by its number.
    story: dict[int, list[str]]


def build_journal(
    lines_by_night: Mapping[int, Sequence[Line]], pitch: str, resolve_picture: PictureResolver
) -> Journal:
    """`pitch` stands in for the aims of an adventure that states none."""
    sections: dict[str, dict[str, JournalEntry]] = {"aims": {}, "knowledge": {}, "people": {}}
    villains: dict[str, JournalEntry] = {}
    places: dict[str, None] = {}
    for line in (line for lines in lines_by_night.values() for line in lines):
        match line.event:
            case events.JournalNoted(is_done=True, id=note_id):
                if aim := sections["aims"].get(note_id):
                    sections["aims"][note_id] = replace(aim, is_done=True)
            case events.JournalNoted() as note:
                icon = note.icon or (MONSTER_ICON if note.monster else PERSON_ICON)
                portrait = (
                    Portrait(icon, note.monster and resolve_picture(note.monster))
                    if note.section == "people"
                    else None
                )
                sections[note.section].pop(note.id, None)
                sections[note.section][note.id] = JournalEntry(
                    wording.capitalise_sentence(note.title),
                    note.text,
                    is_private=line.audience != "all",
                    portrait=portrait,
                )
            case events.MonstersAppeared(is_villain=True) as entrance:
                name = wording.capitalise_sentence(entrance.public_names)
                villains[entrance.entry] = JournalEntry(
                    name, portrait=Portrait(MONSTER_ICON, resolve_picture(entrance.entry))
                )
            case events.LocationEntered(public_title=title) if title != wording.UNNAMED_PLACE:
                places[wording.capitalise_sentence(title)] = None
    aims, knowledge, people = (list(reversed(entries.values())) for entries in sections.values())
    story = {
        night: [moment.sentence for moment in list_recap_sentences(lines)]
        for night, lines in lines_by_night.items()
    }
    return Journal(
        aims=sorted(aims, key=lambda aim: aim.is_done) or [JournalEntry(pitch)] * bool(pitch),
        knowledge=knowledge,
        people=people or list(reversed(villains.values())),
        places=list(places),
        story={night: sentences for night, sentences in story.items() if sentences},
    )
