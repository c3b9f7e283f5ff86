"""Copying and correcting a Warrior's sheet, with its numbers as they are written on paper."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.content.schema.entries import Feature, Trait, WarriorKind
from rules.content.schema.fields import BattleLevel
from rules.engine.commands.base import Command, Gold, Name, Text, get_warrior
from rules.engine.commands.kit import create_custom_reminder
from rules.engine.commands.warriors import (
    StatValue,
    create_warrior,
    find_warrior_by_name,
    require_finished_sheet,
    require_unused_name,
)
from rules.engine.errors import CommandRejectedError
from rules.engine.operations import holdings
from rules.engine.operations.warriors import restore_wounds_and_luck
from rules.engine.queries import wording
from rules.engine.queries.careers import get_level, list_usual_features
from rules.engine.queries.feature_names import parse_kit_list
from rules.engine.queries.world import World
from rules.engine.state import Warrior
from rules.engine.step_context import StepContext

MAX_KIT_ENTRIES = 150
# “4”, the target number “4+”, the dice “2D6”, or a base and its bonus, “5+3” or “5 (+3)”.
SHEET_NUMBER = re.compile(r"(\d{1,4})(?:d6|\+|\(?\+(\d{1,3})\)?)?")


def parse_sheet_number(text: str) -> tuple[int, int | None]:
    """Return the base and the bonus, which is None unless it is written separately."""
    compact = re.sub(r"[\s,]", "", text).casefold()
    if compact in ("a", "auto", "automatic"):
        return 1, None
    if not (match := SHEET_NUMBER.fullmatch(compact)):
        raise ValueError("Type a number, such as 4, 4+ or 5+3.")
    return int(match[1]), int(match[2]) if match[2] else None


def _validate_sheet_number(text: str) -> str:
    parse_sheet_number(text)
    return text


SheetNumber = Annotated[str, Field(max_length=20), AfterValidator(_validate_sheet_number)]


def _set_characteristic(
    world: World, warrior: Warrior, stat: str, text: str, *, is_total: bool
) -> None:
    """Set the base value so that, with the kit's modifiers, the sheet shows what `text` says.

    A plain number includes those modifiers only if `is_total`. “5+3” always does.
    """

    def sum_modifiers(name: str) -> int:
        return sum(amount for _, amount in world.list_modifiers(warrior.id, name))

    base, bonus = parse_sheet_number(text)
    if bonus is None and not is_total:
        warrior.profile[stat] = base
        return
    included_bonus = sum_modifiers(stat)
    if stat == "toughness":
        included_bonus += sum_modifiers("armour")
        # Armour that the kit does not account for is still armour.
        warrior.profile["armour"] = max((bonus or 0) - included_bonus, 0)
        included_bonus += warrior.profile["armour"]
    warrior.profile[stat] = base + (bonus or 0) - included_bonus


def _set_profile(
    world: World, warrior: Warrior, profile: dict[str, str], *, is_total: bool
) -> None:
    for stat in ("armour", *(stat.id for stat in world.ruleset.characteristics)):
        if stat in profile:
            _set_characteristic(world, warrior, stat, profile[stat], is_total=is_total)
    if "wounds" in profile and world.get_stat(warrior.id, "wounds") < 1:
        raise CommandRejectedError("Starting Wounds are at least 1.", "profile.wounds")


def _list_missing_groups(world: World, warrior: Warrior) -> list[str]:
    """List which of skills, spells and kit the ready-made Warrior has, and `warrior` has not."""

    def collect_groups(features: Iterable[Feature]) -> set[str]:
        return {f"{item.group}s" if isinstance(item, Trait) else "kit" for item in features}

    innate = {holding.thing for holding in world.get_figure_kind(warrior.id).has}
    held_features = [world.get_feature(instance.entry) for instance in warrior.things]
    acquired = [
        item for item in held_features if not (isinstance(item, Trait) and item.id in innate)
    ]
    default_features = list_usual_features(world, warrior.id, warrior.level)
    return sorted(collect_groups(default_features) - collect_groups(acquired))


class CopySheet(Command):
    """Create a Warrior from a paper sheet. Omitted numbers default to his kind and level."""

    do = "copy-sheet"

    name: Name
    kind: str
    calling: Annotated[Text, Field(max_length=40)] = ""
    level: BattleLevel
    gold: Gold = 0
    profile: dict[str, SheetNumber] = {}
    # The numbers include what his kit and skills add, and Toughness his armour.
    totals: bool = True
    kit: Text = ""

    def execute(self, context: StepContext) -> str:
        world, kind = context.world, context.world.library.find(WarriorKind, self.kind)
        if existing := find_warrior_by_name(context.game, self.name):
            require_finished_sheet(context.game, existing)
            self.raise_unless_forced(
                f"This would replace the sheet of {existing.name}, with all the kit.", "name"
            )
        warrior = existing or create_warrior(context, self.name, kind, self.level)
        warrior.entry, warrior.level, warrior.gold = kind.id, self.level, self.gold
        warrior.calling, warrior.things = self.calling, []
        world.invalidate_cache(warrior.id)
        warrior.profile = get_level(kind, self.level).profile | {
            "wounds": warrior.profile["wounds"]
        }
        reminders = self._copy_kit(context, warrior)
        for holding in kind.has:
            is_innate = isinstance(world.get_feature(holding.thing), Trait)
            if is_innate and holding.thing not in world.get_kit(warrior.id).entries:
                holdings.add_feature(
                    world, warrior.id, holdings.create_feature(world, holding.thing, holding.value)
                )
        _set_profile(world, warrior, self.profile, is_total=self.totals)
        restore_wounds_and_luck(context, warrior.id)
        context.game.get_record(warrior.id).alive = True
        context.log("{} joins the game.", warrior.id)
        if reminders:
            names = wording.format_list(reminders)
            context.log("Kept as reminders only: {}.", names, to="gm", weight="story")
        if missing := _list_missing_groups(world, warrior):
            context.log(
                "The sheet of {} lists no {}, which a Warrior of Battle-level {} would have.",
                warrior.id,
                " or ".join(missing),
                warrior.level,
                to="gm",
                weight="story",
            )
        return f"Add {self.name}"

    def _copy_kit(self, context: StepContext, warrior: Warrior) -> list[str]:
        """Give `warrior` the entries of `kit`, and return the text of the unrecognised ones."""
        entries = parse_kit_list(context.world, self.kit, warrior.id)
        if sum(entry.count for entry in entries) > MAX_KIT_ENTRIES:
            raise CommandRejectedError(
                f"A Warrior can bring at most {MAX_KIT_ENTRIES} things.", "kit"
            )
        for entry in entries:
            warrior.gold += entry.gold
            for _ in range(0 if entry.gold else entry.count):
                self._give_feature(
                    context, warrior, entry.feature or create_custom_reminder(context, entry.text)
                )
        return [entry.text for entry in entries if not entry.is_recognised]

    def _give_feature(self, context: StepContext, warrior: Warrior, feature: Feature) -> None:
        """Give `feature`.

        Armour that the totals include is equipped, so that it is counted once.
        """
        world, instance = context.world, holdings.create_feature(context.world, feature.id)
        holdings.add_feature(world, warrior.id, instance)
        is_counted = self.totals and "armour" in feature.modifiers
        if is_counted and not (
            instance.equipped or holdings.list_conflicting_items(world, warrior.id, feature)
        ):
            kind = world.get_figure_kind(warrior.id)
            rule = f"The rules do not let a {kind.title} wear {feature.title}"
            self.raise_unless_forced(f"{rule}. If it is only carried, give it afterwards.", "kit")
            holdings.equip_item(world, warrior.id, instance)


class EditWarrior(Command):
    """Change the fields that are given."""

    do = "edit-warrior"

    warrior: str
    name: Name | None = None
    level: BattleLevel | None = None
    gold: Gold | None = None
    wounds_left: StatValue | None = None
    luck_left: StatValue | None = None
    profile: dict[str, SheetNumber] = {}

    def execute(self, context: StepContext) -> str:
        world, sheet = context.world, get_warrior(context, self.warrior)
        record = context.game.get_record(sheet.id)
        if self.name and self.name != sheet.name:
            require_unused_name(context.game, self.name, sheet.id)
        with holdings.track_max_wounds(world, sheet.id):
            _set_profile(world, sheet, self.profile, is_total=False)
        sheet.name, sheet.level = self.name or sheet.name, self.level or sheet.level
        sheet.gold = sheet.gold if self.gold is None else self.gold
        record.luck = record.luck if self.luck_left is None else self.luck_left
        if self.wounds_left is not None:
            if self.wounds_left > (maximum := world.get_stat(sheet.id, "wounds")):
                self.raise_unless_forced(
                    f"{sheet.name} has only {maximum} Starting Wounds.", "wounds_left"
                )
            record.wounds, record.alive = self.wounds_left, record.alive or self.wounds_left > 0
        context.log("The sheet of {} is corrected.", sheet.id, to="gm", weight="routine")
        return f"Edit {sheet.name}"
