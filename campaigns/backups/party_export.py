"""Export a party, its log and the custom content that it needs to one archive."""

import re
import zipfile
import zlib
from typing import IO

from django.db import transaction
from django.db.models.functions import Length
from pydantic_core import to_json

from campaigns import models
from campaigns.backups import party_archive
from campaigns.backups.party_archive import Contents, CustomEntry, PlayersNote
from campaigns.library import cache as library_cache
from campaigns.library.sharing import find_dependencies
from campaigns.services import snapshots
from rules.content.library import Manifest
from rules.content.schema.fields import compute_closure, get_pack_id
from rules.content.schema.tables import Table
from rules.engine.parts import FORMAT

HASH = re.compile(rb'"([0-9a-f]{64})')
COLUMNS = ("created", "who", "label", "command", "dice", "lines", "night", "checkpoint")


class MentionCollector:
    """Collects the packs and the uploads that a game's text names."""

    def __init__(self) -> None:
        self.unseen_packs = {f"{name}:".encode(): name for name in models.Pack.objects.in_bulk()}
        self.packs: set[str] = set()
        self.hashes: set[str] = set()

    def scan(self, text: bytes) -> bytes:
        for prefix in [pack for pack in self.unseen_packs if pack in text]:
            self.packs.add(self.unseen_packs.pop(prefix))
        if b"picture" in text or b"sound" in text:
            self.hashes.update(name.decode() for name in HASH.findall(text))
        return text


def export_party(party: models.Party, file: IO[bytes]) -> None:
    with transaction.atomic():
        party = snapshots.lock_party(party)
        parts = snapshots.read_snapshot(party).parts
        exported_actions = party.actions.exclude(status=models.Action.Status.ABANDONED)
        statuses_by_id = dict(exported_actions.values_list("id", "status"))
    mentions = MentionCollector()
    # Actions may be added concurrently. Only the status of an earlier action can change.
    actions = party.actions.filter(pk__lte=max(statuses_by_id)).order_by("id")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(party_archive.LOG, "w", force_zip64=True) as lines:
            annotated_actions = actions.annotate(changes_size=Length("changes"))
            for row in annotated_actions.values("id", "changes_size", *COLUMNS).iterator():
                if (status := statuses_by_id.get(row.pop("id"))) is not None:
                    lines.write(mentions.scan(to_json(row | {"undone": bool(status)})) + b"\n")
        # They are compressed already.
        with archive.open(zipfile.ZipInfo(party_archive.CHANGES), "w", force_zip64=True) as blobs:
            for key, packed in actions.values_list("id", "changes").iterator():
                if packed and key in statuses_by_id:
                    blobs.write(packed)
                    mentions.scan(zlib.decompress(packed))
        mentions.scan("".join(parts.values()).encode())
        manifests, entries = _collect_custom_content(mentions.packs)
        contents = Contents(
            format=FORMAT,
            parts=parts,
            memos=dict(party.memos.values_list("subject", "text")),
            notes=[PlayersNote(**note) for note in party.notes.values("reader", "handout", "text")],
            readings=[
                PlayersNote(**reading) for reading in party.readings.values("reader", "handout")
            ],
            packs=manifests,
            entries=entries,
        )
        archive.writestr(party_archive.CONTENTS, mentions.scan(contents.model_dump_json().encode()))
        for picture in models.Picture.objects.filter(name__in=mentions.hashes).iterator(10):
            archive.writestr(party_archive.PICTURES + picture.name, bytes(picture.data))
        for sound in models.Sound.objects.filter(name__in=mentions.hashes).iterator(1):
            archive.writestr(party_archive.SOUNDS + sound.name, bytes(sound.data))


def _collect_custom_content(mentioned_ids: set[str]) -> tuple[list[Manifest], list[CustomEntry]]:
    """Return the custom packs that the game uses, in full, and the edited bundled entries."""
    replacement_tables = (
        table
        for table in library_cache.get_library().list_entries(Table)
        if table.replaces and not table.mod
    )
    stored = {pack.slug: pack for pack in models.Pack.objects.all()}

    def list_requirements(name: str) -> list[str]:
        dependency_rows = [] if stored[name].fingerprint else find_dependencies(name).own
        return [*stored[name].manifest["requires"], *(row.pack_id for row in dependency_rows)]

    referenced_packs = {*mentioned_ids, *(get_pack_id(table.id) for table in replacement_tables)}
    required_packs = compute_closure(referenced_packs & stored.keys(), list_requirements)
    custom_packs = [stored[name] for name in sorted(required_packs) if not stored[name].fingerprint]
    return [Manifest.model_validate(row.manifest) for row in custom_packs], [
        CustomEntry(pack=row.pack_id, kind=row.KIND, slug=row.slug, data=row.to_pack_data())
        for model in models.ENTRY_MODELS.values()
        for row in library_cache.select_parents(
            model._default_manager.filter(pack__in=required_packs, edited=True)
        )
    ]
