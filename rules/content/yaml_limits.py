"""Count YAML values with libyaml, which is much faster than the pack loader."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

lazy import yaml

TOO_DEEP = "This is nested too deeply."


@dataclass
class _Collection:
    anchor: str | None
    is_mapping: bool
    count_before: int
    child_count: int = 0


def check_limits(documents: Iterable[bytes], max_values: int, max_depth: int) -> None:
    """Raise ValueError if `documents` exceed `max_values` or `max_depth`.

    An alias counts as all the values of its anchor. Mapping keys are not counted.
    """
    count = 0
    for document in documents:
        stack = [_Collection(None, False, count)]
        sizes: dict[str | None, int] = {}
        for event in _parse_events(document):
            if isinstance(event, yaml.CollectionEndEvent):
                collection = stack.pop()
                sizes[collection.anchor] = count - collection.count_before
            elif isinstance(event, yaml.NodeEvent):
                parent, count_before = stack[-1], count
                parent.child_count += 1
                if not (parent.is_mapping and parent.child_count % 2):
                    count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
                if isinstance(event, yaml.CollectionStartEvent):
                    is_mapping = isinstance(event, yaml.MappingStartEvent)
                    stack.append(_Collection(event.anchor, is_mapping, count_before))
            if count > max_values:
                raise ValueError(f"The pack holds more than {max_values:,} values.")
            if len(stack) > max_depth + 2:
                raise ValueError(TOO_DEEP)


def _parse_events(document: bytes) -> Iterator[yaml.Event]:
    """Yield parser events up to any syntax error, which the pack loader reports with its line."""
    try:
        yield from yaml.parse(document, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        # libyaml has a depth limit of its own, but no error class for it.
        if "nesting depth" in str(error):
            raise ValueError(TOO_DEEP) from None
