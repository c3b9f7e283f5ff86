"""Entries that only the GM's guide shows."""

from typing import Literal

from rules.content.schema.entries import Entry
from rules.content.schema.fields import AdventureId, LocationId, MonsterId, Prose, Schema, Title
from rules.content.schema.scenery import IconName

ChapterPart = Literal["history", "plot", "advice"]


class Chapter(Entry):
    """Some paragraphs of the GM's guide. They are shown in the pack's order."""

    kind = "chapter"

    adventure: AdventureId
    part: ChapterPart = "plot"
    text: Prose


class Reply(Schema):
    sentence_template = "{topic}"

    topic: Title
    """What the Warriors ask about."""
    says: Prose


class Character(Entry):
    """One of an adventure's cast, for the GM's guide."""

    kind = "character"

    adventure: AdventureId
    role: Title
    """Who it is, in a few words."""
    monster: MonsterId | None = None
    """Its profile and portrait."""
    icon: IconName = "cowled"
    """The portrait of one that has no picture."""
    met_at: tuple[LocationId, ...] = ()
    past: Prose = ""
    motive: Prose = ""
    voice: Prose = ""
    """How to play it."""
    replies: tuple[Reply, ...] = ()
