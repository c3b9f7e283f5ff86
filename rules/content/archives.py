"""Read a pack's files from a directory or a zip, without extracting them to disk."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from rules.content.zip_limits import DAMAGED_ZIP_ERRORS, find_zip_problem

MANIFEST = "pack.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
PICTURE_SUFFIXES = (".webp", ".jpg", ".jpeg", ".png", ".gif", ".heic")
UTF8_FLAG = 0x800
MAX_FILES = 1000
MAX_YAML_BYTES = 3_000_000
MAX_BYTES = 200_000_000

type Files = dict[str, bytes]


def read_files(path: Path) -> Files:
    """Read a directory or zip into bytes by relative path. Raises ValueError with the cause."""
    try:
        if path.is_file():
            check_sizes({"": path.stat().st_size})
            return read_zip(path.read_bytes())
        (path / MANIFEST).stat()
        paths_by_name = {
            normalize("NFC", file.relative_to(path).as_posix()): file
            for file in sorted(path.rglob("*"))
        }
        pack_files = {
            name: file
            for name, file in paths_by_name.items()
            if _is_pack_file(name) and file.is_file()
        }
        for name, file in pack_files.items():
            if not file.resolve().is_relative_to(path.resolve()):
                raise ValueError(f"{name} is a link that leaves the pack's folder.")
        check_sizes({name: file.stat().st_size for name, file in pack_files.items()})
        return {name: file.read_bytes() for name, file in pack_files.items()}
    except OSError as error:
        raise ValueError(f"{Path(error.filename or path).name}: {error.strerror}.") from None


def read_zip(data: bytes) -> Files:
    """Read a zip whose pack is at its root or in one directory."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {_get_name(member): member for member in archive.infolist()}
            for name in members:
                if name.startswith("/") or ":" in name or ".." in PurePosixPath(name).parts:
                    raise ValueError(f"The path {name} leaves the pack's folder.")
            members = {name: member for name, member in members.items() if _is_pack_file(name)}
            check_sizes({name: member.file_size for name, member in members.items()})
            if problem := find_zip_problem(members.values(), "A pack", MAX_BYTES):
                raise ValueError(problem)
            roots = [
                name.removesuffix(MANIFEST)
                for name in members
                if PurePosixPath(name).name == MANIFEST
            ]
            if len(roots) != 1:
                raise ValueError(f"A pack's zip holds one {MANIFEST}, and this has {len(roots)}.")
            pack_names = sorted(
                (name for name in members if name.startswith(roots[0])), key=PurePosixPath
            )
            return {
                name.removeprefix(roots[0]): _read_member(archive, members[name])
                for name in pack_names
            }
    except DAMAGED_ZIP_ERRORS:
        raise ValueError("This is neither a pack's folder nor a zip that can be read.") from None


def build_zip(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def _get_name(member: zipfile.ZipInfo) -> str:
    """Return the member's name in NFC. macOS writes decomposed UTF-8 without setting the flag."""
    name = member.filename
    if not member.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return normalize("NFC", name).replace("\\", "/")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read at most the member's declared size, which has been checked."""
    try:
        with archive.open(member) as member_file:
            return member_file.read(member.file_size)
    except ValueError as error:
        # A damaged offset or name.
        raise zipfile.BadZipFile from error


def _is_pack_file(name: str) -> bool:
    """Whether `name` is a YAML file or picture that is not hidden, as macOS's `._name.yaml` is."""
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
    return not is_hidden and name.lower().endswith(YAML_SUFFIXES + PICTURE_SUFFIXES)


def check_sizes(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MAX_FILES:
        raise ValueError(f"A pack has at most {MAX_FILES:,} files.")
    if sum(sizes.values()) > MAX_BYTES:
        raise ValueError(f"A pack has at most {MAX_BYTES:,} bytes, unpacked.")
    if sum(size for name, size in sizes.items() if is_yaml(name)) > MAX_YAML_BYTES:
        raise ValueError(f"A pack has at most {MAX_YAML_BYTES:,} bytes of YAML.")
