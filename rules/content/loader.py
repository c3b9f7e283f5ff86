"""Packs from their YAML files, with every problem traced to its line."""

import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError
lazy from ruamel.yaml import YAML
lazy from ruamel.yaml.error import YAMLError

from rules.content import archives, yaml_limits
from rules.content.archives import MANIFEST, Files
from rules.content.compiler import compile_library, describe_validation_error, list_root_errors
from rules.content.library import Library, Manifest, PackError, Problem, RawEntry, RawPack, Source
from rules.content.schema.entries import KINDS
from rules.content.schema.fields import SLUG, describe_unknown_name, is_storable
lazy from rules.content.trusted_yaml import read_trusted_yaml

BUNDLED_DIRECTORY = Path(__file__).parent.parent / "packs"
HEADINGS = {f"{kind}s": kind for kind in KINDS}
MAX_VALUES = 200_000
MAX_DEPTH = 50


def list_bundled_directories() -> list[Path]:
    return sorted(manifest.parent for manifest in BUNDLED_DIRECTORY.glob(f"*/{MANIFEST}"))


@cache
def load_bundled_library() -> Library:
    return compile_library(map(read_bundled_pack, list_bundled_directories()))


def compute_fingerprint(directory: Path) -> str:
    return hashlib.sha256(b"\0".join(archives.read_files(directory).values())).hexdigest()


def read_bundled_pack(directory: Path) -> RawPack:
    """Read a pack quickly, without the checks that other packs need."""
    files, entries = archives.read_files(directory), []
    manifest = Manifest.model_validate(read_trusted_yaml(files.pop(MANIFEST)))
    problems: list[Problem] = []
    for name in [*filter(archives.is_yaml, files)]:
        source = Source(f"{directory}/{name}", files.pop(name))
        entries += _parse_entries(source, read_trusted_yaml(source.data), problems)
    if problems:
        raise PackError(problems)
    return RawPack(manifest, entries, files)


def read_pack(path: Path) -> RawPack:
    """Read a directory or zip. Raises PackError only if it cannot be parsed."""
    try:
        files = archives.read_files(path)
    except ValueError as error:
        raise PackError([Problem(str(error), source=Source(str(path)))]) from None
    return parse_pack(files, f"{path}/")


def parse_pack(files: Files, path_prefix: str = "") -> RawPack:
    sources = {
        name: Source(path_prefix + name, data)
        for name, data in files.items()
        if archives.is_yaml(name)
    }
    manifest = _parse_manifest(sources.pop(MANIFEST))
    entries: list[RawEntry] = []
    problems: list[Problem] = []
    try:
        yaml_limits.check_limits(
            [source.data for source in sources.values()], MAX_VALUES, MAX_DEPTH
        )
    except ValueError as error:
        raise PackError([Problem(str(error), source=Source(path_prefix or MANIFEST))]) from None
    remaining_values = MAX_VALUES
    for source in sources.values():
        try:
            data = _load_source(source)
            if (remaining_values := remaining_values - count_values(data)) < 0:
                problems.append(
                    Problem(f"The pack holds more than {MAX_VALUES:,} values.", source=source)
                )
                break
            entries += _parse_entries(source, data, problems)
        except PackError as error:
            problems += error.problems
    pictures = {name: data for name, data in files.items() if not archives.is_yaml(name)}
    for entry in entries:
        if picture_name := entry.data.get("picture"):
            entry.data["picture"] = picture_name = normalize("NFC", str(picture_name))
            if picture_name not in pictures:
                problems.append(
                    Problem(
                        describe_unknown_name("picture", picture_name, pictures),
                        entry,
                        ("picture",),
                    )
                )
    if problems:
        raise PackError(problems, RawPack(manifest, entries, pictures))
    return RawPack(manifest, entries, pictures)


def read_yaml(source: str | bytes) -> Any:
    """Parse the YAML `source`. Raises ValueError with a user-facing message."""
    try:
        data = YAML(typ="safe", pure=True).load(source)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line_prefix = f"Line {mark.line + 1}: " if mark else ""
        cause = getattr(error, "problem", None) or "it is not UTF-8 text"
        raise ValueError(f"{line_prefix}this is not valid YAML: {cause}.") from None
    except RecursionError:
        raise ValueError("This is nested too deeply.") from None
    count_values(data)
    return data


def count_values(data: Any) -> int:
    """Count the values up to a limit, since aliases can make a small file huge or recursive."""
    stack = [(data, 0)]
    for count in range(MAX_VALUES):
        if not stack:
            return count
        value, depth = stack.pop()
        if depth > MAX_DEPTH:
            raise ValueError("This is nested too deeply.")
        if isinstance(value, str) and not is_storable(value):
            raise ValueError(f"The text {value[:40]!r} has a character that cannot be stored.")
        if isinstance(value, dict | list):
            children = value.values() if isinstance(value, dict) else value
            stack += [(child, depth + 1) for child in children]
    raise ValueError(f"This holds more than {MAX_VALUES:,} values.")


def describe_problem(problem: Problem) -> str:
    """Format `problem` as `file:line: entry, field: message`, omitting absent parts."""
    entry, location_parts = problem.entry, []
    source = entry.source if entry else problem.source
    if source:
        path = (entry.path if entry else ()) + problem.path
        location_parts.append(
            f"{source.name}:{find_line_number(source.data, path)}" if path else source.name
        )
    if entry:
        field = _format_path(problem)
        location_parts.append(f"{entry.kind} “{entry.slug}”" + (f", {field}" if field else ""))
    return ": ".join([*location_parts, problem.message])


def describe_field(problem: Problem) -> str:
    return ": ".join(filter(None, [_format_path(problem), problem.message]))


def _format_path(problem: Problem) -> str:
    return ".".join(str(part + 1) if isinstance(part, int) else part for part in problem.path)


def find_line_number(yaml: str | bytes, path: tuple[str | int, ...]) -> int:
    node, line = _load_with_positions(yaml), 0
    for part in path:
        if part not in (getattr(getattr(node, "lc", None), "data", None) or ()):
            break
        line, node = node.lc.data[part][0], node[part]
    return line + 1


@lru_cache(maxsize=16)
def _load_with_positions(source: str | bytes) -> Any:
    """Parse with the slow loader that keeps line numbers, for error messages."""
    return YAML().load(source)


def _load_source(source: Source) -> dict[str, Any]:
    try:
        data = read_yaml(source.data) or {}
        if not isinstance(data, dict):
            raise ValueError("Expected headings such as “locations:”, each with a list under it.")
    except ValueError as error:
        raise PackError([Problem(str(error), source=source)]) from None
    return data


def _parse_manifest(source: Source) -> Manifest:
    try:
        return Manifest.model_validate(_load_source(source))
    except ValidationError as error:
        problems = [
            Problem(describe_validation_error(details), None, details["loc"], source)
            for details in list_root_errors(error)
        ]
        raise PackError(problems) from None


def _parse_entries(
    source: Source, content: dict[str, Any], problems: list[Problem]
) -> list[RawEntry]:
    entries = []
    for heading, members in content.items():
        if heading not in HEADINGS or not isinstance(members, list | None):
            not_list_message = "Expected a list, with a dash before each entry."
            message = (
                not_list_message
                if heading in HEADINGS
                else describe_unknown_name("heading", str(heading), HEADINGS)
            )
            problems.append(Problem(message, None, (heading,), source))
            continue
        for index, data in enumerate(members or ()):
            slug = str(data.get("id", "")) if isinstance(data, dict) else ""
            if re.fullmatch(SLUG, slug):
                rest = {key: value for key, value in data.items() if key != "id"}
                entries.append(RawEntry(HEADINGS[heading], slug, rest, source, (heading, index)))
            else:
                message = "An entry needs an “id” of small letters, digits and dashes."
                problems.append(Problem(message, None, (heading, index), source))
    return entries
