"""The party archive format: a zip of `party.json`, `log.jsonl`, `changes.bin` and uploads."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from io import BufferedReader
from typing import IO, Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field

from campaigns.backups.database import NEWER_VERSION_MESSAGE, SQLITE_HEADER
from campaigns.exceptions import InvalidArchiveError
from campaigns.services import snapshots
from campaigns.text import JSON_NUL
from rules.content.library import Manifest
from rules.content.schema.fields import Slug
from rules.content.zip_limits import DAMAGED_ZIP_ERRORS, find_zip_problem
from rules.engine.parts import FORMAT, upgrade_parts
from rules.engine.state import Line

SUFFIX = "party"
CONTENTS, LOG, PICTURES, SOUNDS = "party.json", "log.jsonl", "pictures/", "sounds/"
# Each action's changes as the database stores them, in the order of the log.
CHANGES = "changes.bin"
CHANGES_START = re.compile(rb'\{"format": (\d{1,4}), "before": \{')
MAX_BYTES = 2_000_000_000
MAX_MEMBER_BYTES = 40_000_000
MAX_ACTIONS = 200_000


def _limit_length(length: int) -> Any:
    return Field(max_length=length)


class Version(BaseModel):
    format: int = Field(ge=1)


class CustomEntry(BaseModel):
    pack: Slug
    kind: str
    slug: Annotated[str, _limit_length(60)]
    data: dict[str, Any]


class PlayersNote(BaseModel):
    reader: Annotated[str, _limit_length(40)]
    handout: Annotated[str, _limit_length(130)]
    text: str = ""


class Contents(Version):
    parts: dict[Annotated[str, _limit_length(160)], str]
    memos: dict[Annotated[str, _limit_length(160)], str]
    notes: list[PlayersNote]
    readings: list[PlayersNote]
    packs: list[Manifest]
    entries: list[CustomEntry]


class LoggedAction(BaseModel):
    undone: bool
    created: AwareDatetime
    who: Annotated[str, _limit_length(200)]
    label: str
    command: dict[str, Any]
    dice: dict[str, list[Any]]
    lines: list[Line]
    night: int = Field(ge=0, le=10**6)
    checkpoint: str
    # Its byte count in `changes.bin`. 0 for the action that created the party.
    changes_size: int = Field(0, ge=0, le=MAX_MEMBER_BYTES)
    # Format 1 has these instead.
    before: dict[str, str | None] | None = None
    after: dict[str, str | None] | None = None


# The exceptions that reading a corrupt or forged archive can raise.
DAMAGED_FILE_ERRORS = (*DAMAGED_ZIP_ERRORS, LookupError, ValueError)


def open_archive(file: IO[bytes]) -> tuple[zipfile.ZipFile, Contents]:
    if file.read(len(SQLITE_HEADER)) == SQLITE_HEADER:
        raise InvalidArchiveError(
            "That is a whole backup. The first GM restores one under Backups."
        )
    archive = zipfile.ZipFile(file)
    if CONTENTS not in archive.namelist():
        raise InvalidArchiveError(
            "That is no party's file. A pack is loaded in the editor, under Packs."
        )
    members = archive.infolist()
    max_member_size = max(
        (member.file_size for member in members if member.filename not in (LOG, CHANGES)), default=0
    )
    if problem := find_zip_problem(members, "A party's file", MAX_BYTES):
        raise InvalidArchiveError(problem)
    if max_member_size > MAX_MEMBER_BYTES:
        limit = f"{MAX_MEMBER_BYTES // 10**6} MB"
        raise InvalidArchiveError(f"A party's file holds at most {limit} in any one part.")
    raw = _replace_nul(read_member(archive, CONTENTS))
    if Version.model_validate_json(raw).format > FORMAT:
        raise InvalidArchiveError(f"That file {NEWER_VERSION_MESSAGE}")
    return archive, Contents.model_validate_json(raw)


def read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(MAX_MEMBER_BYTES)


def count_actions(archive: zipfile.ZipFile) -> int:
    count = 0
    with archive.open(LOG) as log:
        while block := log.read(2**20):
            if (count := count + block.count(b"\n")) > MAX_ACTIONS:
                raise InvalidArchiveError(f"A party's file holds at most {MAX_ACTIONS:,} actions.")
    return count


def read_actions(archive: zipfile.ZipFile, version: int) -> Iterator[tuple[LoggedAction, bytes]]:
    """Return each action, with its changes as the database stores them."""
    with archive.open(LOG) as log, archive.open(CHANGES if version > 1 else LOG) as changes:
        lines = BufferedReader(log)  # type: ignore[type-var]
        for line in iter(lambda: lines.readline(MAX_MEMBER_BYTES), b""):
            action = LoggedAction.model_validate_json(_replace_nul(line))
            if action.before is not None and action.after is not None:
                sides = (upgrade_parts(side, version) for side in (action.before, action.after))
                yield action, snapshots.compress_changes(*sides)
            else:
                yield action, _check_changes(changes.read(action.changes_size))


def _check_changes(packed: bytes) -> bytes:
    if packed:
        # Parsing each would double the time of an import, and the zip's checksum finds damage.
        decompressor = zlib.decompressobj()
        start = CHANGES_START.match(decompressor.decompress(packed, MAX_MEMBER_BYTES))
        if not (start and decompressor.eof and 1 <= int(start[1]) <= FORMAT):
            raise ValueError("An action's changes are not as the database stores them.")
    return packed


def _replace_nul(raw: bytes) -> bytes:
    """Replace NUL characters, which format 1 could store and PostgreSQL rejects."""
    return JSON_NUL.sub(rb"\1\\ufffd", raw) if b"u0000" in raw else raw
