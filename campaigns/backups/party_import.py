"""Import a party archive atomically. It always creates a new party."""

import hashlib
import zipfile
from itertools import batched
from typing import IO

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.db import IntegrityError, transaction

from campaigns import models
from campaigns.backups import party_archive
from campaigns.backups.party_archive import Contents, LoggedAction
from campaigns.backups.party_content import ConflictChoice, Placement, plan_content_import
from campaigns.exceptions import InvalidArchiveError
from campaigns.library import cache as library_cache
from campaigns.progress import Reporter, ignore_progress
from campaigns.services import action_log, snapshots
from campaigns.services.snapshots import Snapshot
from campaigns.services.sounds import store_sound
from rules.content.library import MissingEntryError, PackError
from rules.content.loader import describe_problem
from rules.engine.errors import CommandRejectedError
from rules.engine.parts import from_parts, upgrade_parts
from rules.engine.queries.world import World
from rules.engine.state import Game
from rules.projections import gm, player
lazy from campaigns.images.uploads import store_upload

# Each batch is one transaction, so this bounds how long other tables wait.
BATCH_SIZE = 400


def import_party(
    owner: User,
    file: IO[bytes],
    conflict_choice: ConflictChoice = "",
    report: Reporter = ignore_progress,
) -> models.Party:
    """Import a party's file. The party stays hidden until its whole log is written."""
    try:
        report("Checking the file…", 0)
        archive, contents = party_archive.open_archive(file)
        action_count = party_archive.count_actions(archive)
        placement = plan_content_import(owner, contents, conflict_choice)
        game = from_parts(placement.rewrite_parts(upgrade_parts(contents.parts, contents.format)))
        _try_rendering_game(
            World(placement.plan.compiled if placement.plan else library_cache.get_library(), game)
        )
        party = models.Party.objects.create(owner=owner, throwaway=True)
        try:
            actions = enumerate(party_archive.read_actions(archive, contents.format))
            for batch in batched(actions, BATCH_SIZE, strict=False):
                report(
                    f"{batch[0][0]:,} of {action_count:,} actions", batch[0][0] / (action_count + 1)
                )
                rows = [
                    _build_action(party, number, *logged, placement) for number, logged in batch
                ]
                models.Action.objects.bulk_create(rows)
            _add_pictures(archive)
            _add_sounds(archive)
            _publish_party(party, game, contents, placement)
        except BaseException:
            party.delete()
            raise
        return party
    except PackError as error:
        problems_text = " ".join(map(describe_problem, error.problems[:5]))
        raise InvalidArchiveError(
            f"Its custom content does not fit this library. {problems_text}"
        ) from None
    except MissingEntryError as error:
        raise InvalidArchiveError(
            f"The game needs something that this library lacks. {error}"
        ) from None
    except (*party_archive.DAMAGED_FILE_ERRORS, IntegrityError, CommandRejectedError):
        raise InvalidArchiveError("That file is damaged, or is no party's file.") from None


def _add_pictures(archive: zipfile.ZipFile) -> None:
    for path in (name for name in archive.namelist() if name.startswith(party_archive.PICTURES)):
        data = party_archive.read_member(archive, path)
        if not models.Picture.objects.filter(name=hashlib.sha256(data).hexdigest()).exists():
            store_upload(ContentFile(data), keep_original=True)


def _add_sounds(archive: zipfile.ZipFile) -> None:
    for path in (name for name in archive.namelist() if name.startswith(party_archive.SOUNDS)):
        store_sound(ContentFile(party_archive.read_member(archive, path)))


@transaction.atomic
def _publish_party(
    party: models.Party, game: Game, contents: Contents, placement: Placement
) -> None:
    if not party.actions.filter(status=models.Action.Status.DONE).exists():
        raise ValueError("The log has no action that is done.")
    if party.owner.parties.filter(name=game.party.name, deleted=None).exists():
        game.party.name = f"{game.party.name[:49]} (imported)"
    snapshots.write_snapshot(party, Snapshot(0, {}, Game()), Snapshot.from_game(1, game))
    rename = placement.renaming.rename_ids
    for subject, text in contents.memos.items():
        party.memos.create(subject=rename(subject), text=text)
    for note in contents.notes:
        party.notes.create(reader=note.reader, handout=rename(note.handout), text=note.text)
    for reading in contents.readings:
        party.readings.create(reader=reading.reader, handout=rename(reading.handout))
    if placement.plan:
        placement.plan.commit("Importing a party")
    party.throwaway = False
    party.save(update_fields=["throwaway"])


def _try_rendering_game(world: World) -> None:
    gm.build_scene(world, world.game.expedition.focus)
    player.build_projection(world, world.game.warriors)


def _build_action(
    party: models.Party, number: int, action: LoggedAction, changes: bytes, placement: Placement
) -> models.Action:
    if placement.changes_game:
        action = LoggedAction.model_validate_json(
            placement.renaming.rename_ids(action.model_dump_json())
        )
        if changes:
            sides = (dict(snapshots.unpack_changes(changes, side)) for side in ("before", "after"))
            changes = snapshots.compress_changes(*map(placement.rewrite_parts, sides))
    return models.Action(
        party_id=party.pk,
        key=f"imported-{number}",
        status=int(action.undone),
        command={"do": str(action.command["do"])} | action.command,
        dice={"rolled": action.dice["rolled"], "picks": action.dice["picks"]},
        changes=changes,
        created=action.created,
        who=action.who,
        night=action.night,
        checkpoint=action.checkpoint,
        **action_log.build_columns(action.label, action.lines),
    )
