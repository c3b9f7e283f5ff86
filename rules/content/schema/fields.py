"""The kinds of field that entries and steps are made of.

Validated with an `Index` as its context, a field also checks every name that it mentions, and
qualifies references. Without one, as when a saved game is read, it checks only its own form.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
)

from rules.content.schema.descriptions import add_field_descriptions
from rules.dice import nodes, parse_expression

SLUG = r"[a-z0-9][a-z0-9_-]{0,59}"
ARTICLES = ("a", "an", "the")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class Schema(BaseModel):
    # The editor's summary template. A part in square brackets appears only if its field is set.
    sentence_template: ClassVar[str] = ""

    # A server that finds its library cached never validates most kinds of entry.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        serialize_by_alias=True,
        defer_build=True,
        json_schema_extra=add_field_descriptions,
    )

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the values. An unpickled entry then takes less memory."""
        model = type(self)
        return _restore_model, (model, *map(vars(self).__getitem__, model.__pydantic_fields__))


# pydantic's record of which fields were given is never read, and is a fifth of a library's memory.
NO_FIELDS: set[str] = set()


def _restore_model(model: type[Schema], *values: Any) -> Schema:
    instance, set_attribute = object.__new__(model), object.__setattr__
    # Attributes that are set in order share one table of keys among the instances of `model`.
    vars(instance).update(zip(model.__pydantic_fields__, values, strict=True))
    set_attribute(instance, "__pydantic_fields_set__", NO_FIELDS)
    set_attribute(instance, "__pydantic_extra__", None)
    set_attribute(instance, "__pydantic_private__", None)
    return instance


@dataclass(frozen=True)
class FieldMeaning:
    """Says what a text field holds, for the reference and for the editor's pickers."""

    category: str
    # For a reference: the kinds of entry that it can name.
    kinds: tuple[str, ...] = ()


def get_field_meaning(metadata: Iterable[object]) -> FieldMeaning | None:
    """Return the last `FieldMeaning` in `metadata`, so that a type can extend another."""
    return next((item for item in reversed(list(metadata)) if isinstance(item, FieldMeaning)), None)


def get_pack_id(full_id: str) -> str:
    """Return the `pack` of `pack:slug`."""
    return split_id(full_id)[0]


def split_id(full_id: str) -> tuple[str, str]:
    """Split `pack:slug`."""
    pack, _, slug = full_id.partition(":")
    return pack, slug


def strip_pack_prefix(reference: str) -> str:
    """Return an id without its pack."""
    return reference.rpartition(":")[2]


def normalise_name(title: str) -> str:
    """Normalise `title`: drop case, punctuation, spaces, articles and each word's final "s"."""
    words = re.findall(r"\w+", re.sub(r"['’]", "", title.casefold()))
    return (
        "".join(word.removesuffix("s") or word for word in words if word not in ARTICLES) or title
    )


def is_storable(text: str) -> bool:
    """Whether the text has no NUL, which PostgreSQL rejects, and no lone surrogate."""
    return not re.search("[\0\ud800-\udfff]", text)


def slugify_title(title: str) -> str:
    ascii_title = (
        unicodedata.normalize("NFKD", re.sub(r"['’]", "", title)).encode("ascii", "ignore").decode()
    )
    return "-".join(re.findall(r"[a-z0-9_]+", ascii_title.lower()))[:56].strip("-_")


def map_strings(data: Any, transform: Callable[[str], str]) -> Any:
    """Return a copy of JSON data, with `transform` applied to each string value."""
    if isinstance(data, dict):
        return {key: map_strings(value, transform) for key, value in data.items()}
    if isinstance(data, list):
        return [map_strings(member, transform) for member in data]
    return transform(data) if isinstance(data, str) else data


def compute_closure(
    start_ids: Iterable[str], get_successors: Callable[[str], Iterable[str]]
) -> set[str]:
    """Return `start_ids` and every id reachable from them through `get_successors`."""
    reached, stack = set(), list(start_ids)
    while stack:
        if (current := stack.pop()) not in reached:
            reached.add(current)
            stack += get_successors(current)
    return reached


def describe_unknown_name(category: str, name: str, known: Iterable[str]) -> str:
    return f"There is no {category} “{name}”.{suggest_name(name, known)}"


def suggest_name(name: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(name, sorted(known), n=1)
    return f" Did you mean “{nearest[0]}”?" if nearest and nearest != [name] else ""


class UnknownReferenceError(ValueError):
    """A reference names no entry, or is ambiguous."""


@dataclass
class Index:
    """Every name in a library, as seen from one entry."""

    ids: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    names: dict[str, set[str]] = field(default_factory=dict)
    # For each name, flag or entry, the ids of the entries that mention it.
    mentions: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    packs: tuple[str, ...] = ()
    entry: str = ""
    variables: frozenset[str] = frozenset()
    # For each entry, a digest of the data that it was compiled from.
    digests: dict[str, bytes] = field(default_factory=dict)

    def with_scope(
        self, packs: tuple[str, ...], entry: str = "", variables: Iterable[str] = ()
    ) -> Index:
        return Index(self.ids, self.names, self.mentions, packs, entry, frozenset(variables))

    def without_mentions(self) -> Index:
        """Return a copy that does not record mentions in this index."""
        return Index(self.ids, self.names, packs=self.packs)

    @property
    def slugs(self) -> set[str]:
        """Return every slug. A new entry with another slug makes no bare id ambiguous."""
        return {slug for ids_by_slug in self.ids.values() for slug in ids_by_slug}

    def resolve(self, kinds: tuple[str, ...], reference: str) -> str:
        """Return the full id of `reference`.

        A bare id is looked up in the entry's pack, then in the packs that it requires.
        """
        matches = [
            full_id
            for kind in kinds
            for full_id in self.ids.get(kind, {}).get(strip_pack_prefix(reference), ())
        ]
        for candidate in (reference, *(f"{pack}:{reference}" for pack in self.packs)):
            if candidate in matches:
                return candidate
        if not matches or ":" in reference:
            known = [name for kind in kinds for name in self.ids.get(kind, {})]
            raise UnknownReferenceError(describe_unknown_name(" or ".join(kinds), reference, known))
        if len(matches) > 1:
            raise UnknownReferenceError(
                f"“{reference}” could be {' or '.join(matches)}. Write one of those."
            )
        return matches[0]

    def find_mentioning(self, category: str, name: str) -> set[str]:
        return set(self.mentions.get((category, name), ()))

    def record_mention(self, category: str, name: str) -> None:
        entries = self.mentions.setdefault((category, name), [])
        if self.entry not in entries[-1:]:
            entries.append(self.entry)

    def check_name(self, category: str, name: str) -> None:
        known = self.names[category]
        if category != "name" or name not in self.variables:
            self.record_mention(category, name)
        if name not in known and not (category == "name" and name in self.variables):
            raise ValueError(describe_unknown_name(category, name, known | self.variables))


def _coerce_to_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, int) else value


def _validate_expression(text: str, info: ValidationInfo) -> str:
    root = parse_expression(text)
    if isinstance(index := info.context, Index):
        for node in root.walk():
            match node:
                case nodes.Name(name) | nodes.Attribute(_, name):
                    index.check_name("name", name)
                case nodes.Relation(word=nodes.Constant(str(word))):
                    index.check_name("id or tag", strip_pack_prefix(word))
    return text


def _forbid_dice(text: str) -> str:
    if parse_expression(text).has_dice():
        raise ValueError("This is worked out again and again, so it cannot roll dice.")
    return text


def _validate_template(text: str, info: ValidationInfo) -> str:
    for expression in PLACEHOLDER.findall(text):
        _forbid_dice(_validate_expression(expression, info))
    return text.strip()


def build_reference_validator(*kinds: str) -> AfterValidator:
    def resolve_reference(name: str, info: ValidationInfo) -> str:
        if isinstance(index := info.context, Index):
            name = index.resolve(kinds, name)
            index.record_mention("entry", name)
        return name

    return AfterValidator(resolve_reference)


def build_name_validator(category: str) -> AfterValidator:
    def validate_name(name: str, info: ValidationInfo) -> str:
        if isinstance(info.context, Index):
            info.context.check_name(category, name)
        return name

    return AfterValidator(validate_name)


Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]
Variable = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Label = Annotated[str, BeforeValidator(_coerce_to_text, json_schema_input_type=str | int | bool)]
PictureName = Annotated[str, StringConstraints(max_length=200), FieldMeaning("picture")]
Prose = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=20_000), FieldMeaning("prose")
]

Expression = Annotated[
    str,
    BeforeValidator(_coerce_to_text, json_schema_input_type=str | int | bool),
    AfterValidator(_validate_expression),
    FieldMeaning("expression"),
]
Formula = Annotated[
    Expression, AfterValidator(_forbid_dice), FieldMeaning("expression without dice")
]
Template = Annotated[
    str,
    StringConstraints(max_length=20_000),
    AfterValidator(_validate_template),
    FieldMeaning("text with expressions"),
]

Stat = Annotated[str, build_name_validator("characteristic"), FieldMeaning("characteristic")]
FlagName = Annotated[str, build_name_validator("flag"), FieldMeaning("flag")]
EventName = Annotated[str, build_name_validator("event"), FieldMeaning("event")]

AdventureId = Annotated[
    str, build_reference_validator("adventure"), FieldMeaning("id", ("adventure",))
]
DeckId = Annotated[str, build_reference_validator("deck"), FieldMeaning("id", ("deck",))]
DeepId = Annotated[str, build_reference_validator("deep"), FieldMeaning("id", ("deep",))]
HandoutId = Annotated[str, build_reference_validator("handout"), FieldMeaning("id", ("handout",))]
LocationId = Annotated[
    str, build_reference_validator("location"), FieldMeaning("id", ("location",))
]
MonsterId = Annotated[str, build_reference_validator("monster"), FieldMeaning("id", ("monster",))]
ProcedureId = Annotated[
    str, build_reference_validator("procedure"), FieldMeaning("id", ("procedure",))
]
ModId = Annotated[str, build_reference_validator("mod"), FieldMeaning("id", ("mod",))]
RoomId = Annotated[str, build_reference_validator("room"), FieldMeaning("id", ("room",))]
RulesetId = Annotated[str, build_reference_validator("ruleset"), FieldMeaning("id", ("ruleset",))]
SectionId = Annotated[str, build_reference_validator("section"), FieldMeaning("id", ("section",))]
TableId = Annotated[str, build_reference_validator("table"), FieldMeaning("id", ("table",))]
ThingId = Annotated[
    str, build_reference_validator("item", "trait"), FieldMeaning("id", ("item", "trait"))
]
WarriorKindId = Annotated[
    str, build_reference_validator("warrior_kind"), FieldMeaning("id", ("warrior_kind",))
]

BATTLE_LEVELS = range(1, 11)
BattleLevel = Annotated[int, Field(ge=BATTLE_LEVELS[0], le=BATTLE_LEVELS[-1])]
Lifetime = Literal["turn", "fight", "dungeon", "adventure", "ever"]
Deduction = Literal["normal", "no_armour", "none"]


Pronouns = Literal["he", "she", "they"]
