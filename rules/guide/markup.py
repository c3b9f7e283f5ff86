"""Links and emphasis inside the guide's sentences, marked with private-use characters."""

import re

from rules.content.schema.entries import Entry, RuleOwner

LINK = re.compile("\ue000([^\ue001]*)\ue001([^\ue002]*)\ue002")
EMPHASIS = re.compile("\ue003([^\ue004]*)\ue004")


def get_title(entry: Entry) -> str:
    return entry.plain_title if isinstance(entry, RuleOwner) else entry.title


def mark_link(entry: Entry, label: str = "") -> str:
    return f"\ue000{entry.id}\ue001{label or get_title(entry)}\ue002"


def mark_emphasis(text: str) -> str:
    return f"\ue003{text}\ue004"


def strip_markup(text: str) -> str:
    return EMPHASIS.sub(r"\1", LINK.sub(r"\2", text))


def capitalise_marked(text: str) -> str:
    """Capitalise the first visible letter of `text`."""
    return re.sub(
        "^(\ue003|\ue000[^\ue001]*\ue001)?(.)",
        lambda match: (match[1] or "") + match[2].upper(),
        text,
    )
