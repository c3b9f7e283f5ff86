"""The bestiary and the rules reference, and searching the whole guide."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.content.schema.entries import Entry, Feature, Item, Monster, Trait
from rules.content.schema.fields import get_pack_id
from rules.content.schema.guide import Character
from rules.content.schema.tables import Deck, Table
from rules.content.search_text import fold_for_search
from rules.guide.markup import get_title
from rules.guide.pages import Guide

TOPICS = "How to play"
TRAIT_CATEGORIES = {
    "rule": "Special rules",
    "skill": "Skills",
    "spell": "Spells",
    "state": "Passing states",
}
# A tag is offered as a filter if this many monsters have it.
MIN_TAGGED_MONSTERS = 5
MAX_RESULTS = 40
EXCERPT_LENGTH = 260
PROSE_FIELDS = (
    "role",
    "summary",
    "text",
    "gm_notes",
    "read_aloud",
    "past",
    "motive",
    "voice",
    "stopping_point",
    "no_return",
)
STOP_WORDS = frozenset(
    (
        "a",
        "an",
        "and",
        "do",
        "does",
        "how",
        "if",
        "in",
        "is",
        "it",
        "of",
        "the",
        "to",
        "what",
        "who",
        "why",
    )
)


@dataclass(frozen=True, slots=True)
class ReferenceRow:
    category: str
    title: str
    text: str
    # Empty for a topic, which has no page.
    entry: str = ""


@dataclass(frozen=True, slots=True)
class Document:
    row: ReferenceRow
    folded_title: str
    folded_text: str


def list_words(query: str) -> list[str]:
    words = re.findall(r"\w+", fold_for_search(query))[:12]
    return [word for word in words if word not in STOP_WORDS] or words


def has_words(text: str, query: str) -> bool:
    folded_text = fold_for_search(text)
    return all(word in folded_text for word in list_words(query))


def list_monsters(guide: Guide) -> list[Monster]:
    is_refereed = bool(guide.ruleset.sides)
    monsters = guide.library.list_entries(Monster)
    return sorted(
        (
            monster
            for monster in monsters
            if not is_refereed or get_pack_id(monster.id) == guide.pack
        ),
        key=get_title,
    )


def list_monster_tags(monsters: list[Monster]) -> list[str]:
    counts = Counter(tag for monster in monsters for tag in monster.tags)
    return sorted(tag for tag, count in counts.items() if count >= MIN_TAGGED_MONSTERS)


def list_reference_rows(guide: Guide) -> Iterator[ReferenceRow]:
    yield from (ReferenceRow(TOPICS, topic.title, topic.text) for topic in guide.ruleset.topics)
    library = guide.library
    entries: list[Entry] = [
        *library.features.values(),
        *library.list_entries(Table),
        *library.list_entries(Deck),
    ]
    for entry in sorted(entries, key=get_title):
        if guide.ruleset.sides and get_pack_id(entry.id) != guide.pack:
            continue
        if not isinstance(entry, Feature):
            yield ReferenceRow("Tables and decks", entry.title, "", entry.id)
        elif entry.text:
            category = (
                TRAIT_CATEGORIES[entry.group]
                if isinstance(entry, Trait)
                else "Treasure and equipment"
            )
            worth = (
                f" Worth {entry.worth:,} gold." if isinstance(entry, Item) and entry.worth else ""
            )
            yield ReferenceRow(
                category, get_title(entry), entry.text.replace("{value}", "X") + worth, entry.id
            )


def search_guide(guide: Guide, query: str) -> list[ReferenceRow]:
    """Return the best matches, each with an excerpt as its `text`."""
    words, ranked = list_words(query), []
    for index, document in enumerate(_list_documents(guide) if words else ()):
        in_title = _count_word_starts(words, document.folded_title)
        found_count = _count_word_starts(words, document.folded_text)
        # Most of the words, or a name, are enough, so that a whole question finds its answer.
        if in_title or found_count * 2 > len(words):
            ranked.append((-found_count - in_title, index, document.row))
    rows = (row for *_, row in sorted(ranked)[:MAX_RESULTS])
    return [
        ReferenceRow(row.category, row.title, _find_excerpt(row.text, words), row.entry)
        for row in rows
    ]


def _count_word_starts(words: list[str], text: str) -> int:
    """Count the `words` with which some word of `text` starts."""
    return sum(word in text and bool(re.search(rf"\b{word}", text)) for word in words)


def _find_excerpt(text: str, words: list[str]) -> str:
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text.replace("**", ""))
    scores = [_count_word_starts(words, fold_for_search(sentence)) for sentence in sentences]
    excerpt = " ".join(sentences[scores.index(max(scores)) :])
    return (
        excerpt
        if len(excerpt) <= EXCERPT_LENGTH
        else f"{excerpt[:EXCERPT_LENGTH].rpartition(' ')[0]}…"
    )


def _list_documents(guide: Guide) -> list[Document]:
    cache: dict[str, list[Document]] = guide.library.memo.setdefault("guide documents", {})
    if guide.adventure.id not in cache:
        entries = (
            *guide.characters,
            *guide.chapters,
            guide.adventure,
            *guide.deeps,
            *guide.places,
            *guide.handouts,
        )
        rows = [
            *(
                ReferenceRow(
                    entry.kind.capitalize(), entry.title, _get_text(guide, entry), entry.id
                )
                for entry in entries
            ),
            *(
                ReferenceRow("Monster", monster.title, monster.gm_notes, monster.id)
                for monster in list_monsters(guide)
            ),
            *list_reference_rows(guide),
        ]
        cache[guide.adventure.id] = [
            Document(row, fold_for_search(row.title), fold_for_search(f"{row.title} {row.text}"))
            for row in rows
        ]
    return cache[guide.adventure.id]


def _get_text(guide: Guide, entry: Entry) -> str:
    texts = [getattr(entry, name, "") for name in PROSE_FIELDS]
    if isinstance(entry, Character):
        texts += [f"{reply.topic}: {reply.says}" for reply in entry.replies]
    page = guide.build_page(entry)
    texts += [
        *getattr(entry, "hints", ()),
        *(f"{look.read_aloud} {look.gm_notes}" for look in page.looks),
    ]
    return "\n".join(filter(None, [*texts, *(script.plain_text for script in page.scripts)]))
