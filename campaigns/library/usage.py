"""Find what depends on an entry."""

import json
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.models.games import PART_MODELS
from rules.content.compiler import compile_library
from rules.content.lenient_compiler import substitute_incompatible_entries
from rules.content.library import PackError
from rules.content.loader import describe_problem
from rules.content.schema.entries import Entry
from rules.content.schema.fields import get_pack_id


def describe_users(*entries: models.Entry, excluded_pack: str = "") -> list[str]:
    """Describe the entries and parties that refer to `entries`. `excluded_pack` is their pack."""
    excluded_entries = set(entries)
    if mentions := find_mentions(entries):
        return sorted(
            {f"The {entry.kind.replace('_', ' ')} “{entry.title}”" for entry, _ in mentions}
        )
    loaded_packs = library_cache.load_packs(
        row for row in library_cache.load_rows() if row not in excluded_entries
    )
    try:
        remaining = [pack for pack in loaded_packs if pack.manifest.id != excluded_pack]
        compile_library(
            substitute_incompatible_entries(remaining, library_cache.get_incompatible_entries()),
            library_cache.get_latest_library(),
        )
    except PackError as error:
        invalid_entries = (problem.entry for problem in error.problems if problem.entry)
        users = {
            f"The {raw.kind.replace('_', ' ')} “{raw.data['title']}”" for raw in invalid_entries
        }
        return sorted(users) or [describe_problem(problem) for problem in error.problems]
    return sorted({f"The party “{party}”" for party, _ in find_holders(entries)})


def find_mentions(entries: Iterable[models.Entry]) -> list[tuple[Entry, str]]:
    """Return each other entry that refers to one of `entries`, with the full id referred to.

    Compiling without them would not find all: a bare id can resolve to another pack's entry.
    """
    compiled, full_ids = library_cache.get_library(), {entry.full_id for entry in entries}
    return [
        (compiled.by_id[referrer], full_id)
        for full_id in sorted(full_ids)
        for referrer in sorted(compiled.index.find_mentioning("entry", full_id) - full_ids)
    ]


def find_holders(entries: Iterable[models.Entry]) -> list[tuple[models.Party, str]]:
    """Return each party whose saved state names one of the entries, with that entry's full id."""
    full_ids = {entry.full_id for entry in entries}
    if not full_ids:
        return []
    prefixes = {f'"{get_pack_id(full_id)}:' for full_id in full_ids}
    texts = full_ids if len(full_ids) == 1 else prefixes
    mention = Q(*(Q(state__icontains=text) for text in texts), _connector=Q.OR)
    states = list(models.Party.objects.filter(mention).values_list("pk", "state"))
    for model in PART_MODELS:
        states += model._default_manager.filter(mention).values_list("party", "state")
    parties = models.Party.objects.filter(throwaway=False).in_bulk()
    results = {
        (party_id, full_id)
        for party_id, state in states
        for full_id in full_ids.intersection(json.dumps(state).split('"'))
    }
    return [(parties[key], full_id) for key, full_id in sorted(results) if key in parties]


def filter_affected_parties(entry: models.Entry) -> QuerySet[models.Party]:
    """Return the parties playing the entry's adventure, or all if it belongs to none."""
    entry = entry.get_root_entry()
    parties = models.Party.objects.filter(throwaway=False)
    if isinstance(entry, models.Adventure):
        return parties.filter(expeditions__adventure=entry.full_id).distinct()
    return parties
