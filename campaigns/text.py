"""Combining and checking text that people have typed."""

import re


def merge_edit(stored: str, base: str, edited: str) -> str:
    """Apply the edit from `base` to `edited` to a note that now reads `stored`.

    If `stored` differs from `base`, it is kept whole and the new lines of `edited` are appended.
    """
    if stored == base:
        return edited
    known_lines = {*stored.splitlines(), *base.splitlines()}
    new_lines = [line for line in edited.splitlines() if line not in known_lines]
    return "\n".join([stored, *new_lines]).strip()


# An escaped NUL in JSON. Its group is the escaped backslashes before it.
JSON_NUL = re.compile(rb"(?<!\\)((?:\\\\)*+)\\u0000")
