"""The pydantic models that define what a pack may contain."""

# Each kind of entry registers itself in `entries.KINDS` when its module is imported.
from rules.content.schema import adventure, dungeons, guide, maps, rulesets, tables  # noqa: F401
