"""The checks that every uploaded zip gets before any member is unpacked."""

import zipfile
import zlib
from collections.abc import Collection

# What `zipfile` raises for a damaged or encrypted archive.
DAMAGED_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, EOFError)


def find_zip_problem(members: Collection[zipfile.ZipInfo], subject: str, max_bytes: int) -> str:
    """Return a message if `members` exceed `max_bytes` or use unbounded compression, else ""."""
    if sum(member.file_size for member in members) > max_bytes:
        return f"{subject} holds at most {max_bytes // 10**6:,} MB, unpacked."
    for member in members:
        # Only these two are decompressed in blocks of a limited size.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return f"{member.filename} is compressed in an unusual way. Zip it again."
    return ""
