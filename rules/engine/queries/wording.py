"""Display names: true names for the GM, and public names for players."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.content.schema.adventure import Location
from rules.content.schema.entries import Feature, Monster
from rules.content.schema.fields import PLACEHOLDER
from rules.dice import Value, parse_expression
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.game import GameQueries
from rules.engine.state import FeatureInstance

UNNAMED_PLACE = "a new place"
UNNAMED_FEATURE = "something"
PLURAL_UNIT = re.compile(
    r"^( (?:more )?(?:Attack|Wound|bolt|day|door|hit|point|spell|square|token|turn|use|week))s\b"
)


class IdAndName(NamedTuple):
    id: str
    name: str


def list_names(world: GameQueries, values: Iterable[str]) -> list[IdAndName]:
    """Pair each id in `values` with its name for the GM."""
    return [IdAndName(value, format_value(world, value)) for value in values]


def format_value(world: GameQueries, value: Value, *, public: bool = False) -> str:
    """Format any expression value as text. With `public`, use the names that players know."""
    if isinstance(value, list):
        return (
            format_list([format_value(world, member, public=public) for member in value])
            or "nobody"
        )
    if not isinstance(value, str):
        return "nobody" if value is None else f"{int(value):,}"
    if warrior := world.game.warriors.get(value):
        return warrior.name
    if monster_state := world.game.monsters.get(value):
        disguise = world.get_disguise(value) if public else ""
        return disguise or format_monster_count(
            world.get_monster_entry(monster_state.entry), 1, public=public
        )
    if holding := world.find_feature_instance(value):
        return format_feature_title(world, holding[1], public=public)
    match world.find_entry(value):
        case None:
            return value
        case Location():
            scene = world.get_scene(value)
            return scene.public_title or UNNAMED_PLACE if public else scene.heading
        case Monster() as monster:
            return monster.get_name(1 if monster.unique else 2, public=public)
        case Feature():
            return format_feature_title(world, FeatureInstance("", value), public=public)
        case entry:
            return getattr(entry, "public_title", entry.title) if public else entry.title


def fill_template(context: ExpressionContext, template: str, *, public: bool = False) -> str:
    """Return `template` with each `{expression}` evaluated."""
    pieces = PLACEHOLDER.split(template)
    values = [parse_expression(expression).evaluate(context) for expression in pieces[1::2]]
    pieces[::2] = inflect_units(pieces[::2], values)
    pieces[1::2] = [format_value(context.world, value, public=public) for value in values]
    return "".join(pieces)


def inflect_units(literals: list[str], values: list[Value]) -> list[str]:
    """Make a unit singular where it follows the value 1. `values` stand between `literals`."""
    inflected = (
        PLURAL_UNIT.sub(r"\1", literal) if type(value) is int and value == 1 else literal
        for value, literal in zip(values, literals[1:], strict=True)
    )
    return [literals[0], *inflected]


def format_figure(world: GameQueries, value: Value) -> str:
    """Format a figure for the GM's choices, with a monster's Wounds and opponent."""
    if isinstance(value, str) and (monster := world.game.monsters.get(value)):
        opponent_text = f", on {format_value(world, monster.opponent)}" if monster.opponent else ""
        state = format_count(monster.wounds, "Wound") + opponent_text if monster.alive else "gone"
        return f"{world.get_monster_entry(monster.entry).title} ({state})"
    return capitalise_sentence(format_value(world, value))


def format_monster_count(monster: Monster, count: int, *, public: bool = False) -> str:
    """Format as “an Imp”, “3 Imps”, or a unique monster's name."""
    name = monster.get_name(count, public=public)
    if count != 1:
        return f"{count} {name}"
    return name if monster.unique else f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def format_group(world: GameQueries, figures: list[str], *, public: bool = False) -> str:
    """Format as “Anna, an Imp and 3 Bats”."""
    figures = list(dict.fromkeys(figures))
    kinds = [world.get_sheet(figure).entry for figure in figures if not world.is_warrior(figure)]
    bands = [
        format_monster_count(world.get_monster_entry(kind), kinds.count(kind), public=public)
        for kind in dict.fromkeys(kinds)
    ]
    return format_list(
        [format_value(world, figure) for figure in figures if world.is_warrior(figure)] + bands
    )


def format_feature_title(
    world: GameQueries, instance: FeatureInstance, *, public: bool = False
) -> str:
    feature = world.get_feature(instance.entry)
    if public and feature.hidden and not instance.identified:
        return UNNAMED_FEATURE
    appearance = (
        feature.disguise if public and feature.disguise and not instance.identified else feature
    )
    return _insert_value(world, appearance.title, instance, public)


def format_feature_text(
    world: GameQueries, instance: FeatureInstance, *, public: bool = False
) -> str:
    feature = world.get_feature(instance.entry)
    appearance = (
        feature.disguise if public and feature.disguise and not instance.identified else feature
    )
    return _insert_value(world, appearance.text, instance, public)


def is_known(world: GameQueries, instance: FeatureInstance) -> bool:
    """Whether players know the true identity of `instance`."""
    feature = world.get_feature(instance.entry)
    return instance.identified or not (feature.hidden or feature.disguise)


def format_list(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def format_multiples(counts: Mapping[str, int]) -> list[str]:
    """Format each name as “Rope” or “2 × Rope”."""
    return [f"{count} × {name}" if count > 1 else name for name, count in counts.items()]


def format_signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capitalise_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def format_mid_sentence(title: str) -> str:
    article, space, rest = title.partition(" ")
    return article.lower() + space + rest if article in ("A", "An", "The", "Some") else title


def _insert_value(world: GameQueries, text: str, instance: FeatureInstance, public: bool) -> str:
    if "{value}" not in text:
        return text
    literals = text.split("{value}")
    inflected = inflect_units(literals, [instance.value] * (len(literals) - 1))
    return format_value(world, instance.value, public=public).join(inflected)
