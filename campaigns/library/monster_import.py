"""Compute the edits that a monster sheet proposes. Only the cells that differ are applied."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library import history
from campaigns.library.adventures import find_free_slug
from campaigns.library.table_import import ImportedEntries
from rules.content.importers import monster_sheets
from rules.content.importers.monster_sheets import MonsterRow, SheetError
from rules.content.importers.special_rules import RuleNames
from rules.content.library import OWN_PACK_ID, RawEntry
from rules.content.schema.entries import Holding, Monster
from rules.content.schema.fields import (
    SLUG,
    describe_unknown_name,
    normalise_name,
    slugify_title,
    split_id,
    strip_pack_prefix,
)

TOP_LEVEL_FIELDS = ("title", "plural", "has", "tags", "gold")
MAX_TITLE_LENGTH = 120


@dataclass
class Edit:
    full_id: str
    # By column. None empties it.
    values: dict[str, Any]
    # The title of each reminder that it needs, by full id.
    reminders: dict[str, str] = field(default_factory=dict)
    # The columns in which it would undo an edit that was made after the sheet.
    overwritten: list[str] = field(default_factory=list)


@dataclass
class Proposal:
    """One row's possible edits.

    If its title is taken, one changes that monster and one adds another.
    """

    line: int
    title: str
    # The default comes first.
    edits: list[Edit]


def get_stored_monsters() -> dict[str, models.Monster]:
    return {row.full_id: row for row in models.Monster.objects.all()}


def apply_values(raw: dict[str, Any], values: dict[str, Any]) -> dict[str, Any]:
    top_level_values = {name: value for name, value in values.items() if name in TOP_LEVEL_FIELDS}
    profile = raw.get("profile", {}) | {
        name: value for name, value in values.items() if name not in top_level_values
    }
    merged = (
        raw
        | top_level_values
        | {"profile": {name: value for name, value in profile.items() if value is not None}}
    )
    return {name: value for name, value in merged.items() if value or name not in top_level_values}


def build_entries(edits: Collection[Edit]) -> ImportedEntries:
    """Return the edits applied to the monsters as they are stored now."""
    stored, incoming = get_stored_monsters(), []
    for full_id, title in {
        key: title for edit in edits for key, title in edit.reminders.items()
    }.items():
        data = {"title": title, "text": "Apply this rule by hand.", "by_hand": True}
        incoming.append((OWN_PACK_ID, RawEntry("trait", strip_pack_prefix(full_id), data)))
    for edit in edits:
        pack, slug = split_id(edit.full_id)
        raw = stored[edit.full_id].to_pack_data() if edit.full_id in stored else {}
        incoming.append((pack, RawEntry("monster", slug, apply_values(raw, edit.values))))
    return incoming


class SheetReader:
    def __init__(self) -> None:
        self.library, self.stored = library_cache.get_library(), get_stored_monsters()
        self.rule_names = RuleNames(self.library)
        self.number_columns = list(monster_sheets.get_number_columns(self.library))
        self.taken_slugs = self.library.index.slugs | {row.slug for row in self.stored.values()}
        self.reminder_ids: dict[str, str] = {}
        # The GM's custom monsters sort last, so they take precedence.
        monsters = sorted(
            self.library.list_entries(Monster),
            key=lambda monster: monster.id.startswith(f"{OWN_PACK_ID}:"),
        )
        self.ids_by_title = {normalise_name(monster.title): monster.id for monster in monsters}

    def read_proposals(self, data: bytes) -> list[Proposal]:
        """Read the rows that change something. Raises SheetError with every error."""
        rows, errors = monster_sheets.read_monsters(self.library, data)
        self.taken_slugs |= {row.id for row in rows}
        proposals = []
        lines: dict[str, int] = {}
        for row in rows:
            name = row.id or normalise_name(row.title)
            if error := self._get_row_error(row, lines.setdefault(name, row.line)):
                errors.append(f"Line {row.line}: {error}")
                continue
            edits = [self._build_edit(row, target) for target in self._list_targets(row)]
            if all(edit.values for edit in edits):
                proposals.append(Proposal(row.line, row.title, edits))
        if errors:
            raise SheetError(sorted(errors, key=lambda error: int(re.findall(r"\d+", error)[0])))
        return proposals

    def _get_row_error(self, row: MonsterRow, first_line: int) -> str:
        if first_line != row.line:
            return f"line {first_line} is for “{row.id or row.title}” too. Two rows need two ids."
        if ":" in row.id and row.id not in self.stored:
            return describe_unknown_name("monster", row.id, self.stored)
        if row.id and not re.fullmatch(rf"([\w-]+:)?{SLUG}", row.id):
            return f"give “{row.title}” an id of small letters, digits and dashes, or none."
        if len(row.title) > MAX_TITLE_LENGTH:
            return f"a title has at most {MAX_TITLE_LENGTH} characters."
        return "" if row.values.get("wounds", 1) else f"“{row.title}” needs at least 1 Wound."

    def _list_targets(self, row: MonsterRow) -> list[str]:
        if row.id:
            return [row.id if ":" in row.id else f"{OWN_PACK_ID}:{row.id}"]
        new_id = self._allocate_id(row.title, "monster")
        if not (existing := self.ids_by_title.get(normalise_name(row.title))):
            return [new_id]
        return [existing, new_id] if existing.startswith(f"{OWN_PACK_ID}:") else [new_id, existing]

    def _allocate_id(self, title: str, fallback: str) -> str:
        self.taken_slugs.add(
            slug := find_free_slug(slugify_title(title) or fallback, self.taken_slugs)
        )
        return f"{OWN_PACK_ID}:{slug}"

    def _build_edit(self, row: MonsterRow, full_id: str) -> Edit:
        monster = (
            self.library.get(Monster, full_id)
            if full_id in self.library.entries["monster"]
            else None
        )
        edit, values = Edit(full_id, {}), dict(row.values)
        current: dict[str, Any] = {"has": [], "tags": [], "plural": "", "gold": 0}
        if "gold" in values:
            values["gold"] = values["gold"] or 0
        if monster:
            cells = monster_sheets.get_cells(monster, self.number_columns, self.rule_names)
            current = cells | {
                "has": list(map(_format_holding, monster.has)),
                "tags": list(monster.tags),
            }
        if "has" in values or row.implied_rules:
            holdings = monster.has if monster else ()
            ids = [holding.thing for holding in holdings]
            rules = (
                self.rule_names.parse_cell(values["has"], ids) if "has" in values else [*holdings]
            )
            rules += [
                rule
                for rule in map(self.rule_names.parse_rule, row.implied_rules)
                if rule not in rules
            ]
            values["has"] = [self._serialise_rule(rule, edit) for rule in rules]
        edit.values = {name: value for name, value in values.items() if value != current.get(name)}
        if monster and row.base:
            edit.overwritten = [
                name
                for name in edit.values
                if row.base.get(name) != monster_sheets.format_cell(cells[name])
            ]
        elif monster and edit.values:
            edit.overwritten = self._list_reverted_columns(edit)
        return edit

    def _list_reverted_columns(self, edit: Edit) -> list[str]:
        """List the columns that hold an earlier value, for a sheet with no `BASE_COLUMN`."""
        versions = history.list_versions(self.stored[edit.full_id])
        earlier_data = [
            {"title": version.fields["title"], **version.fields["data"]} for version in versions
        ]
        current_data = self.stored[edit.full_id].to_pack_data()
        return [
            name
            for name, value in edit.values.items()
            if any(
                old.get(name) != current_data.get(name)
                if name == "has"
                else apply_values(old, {name: value}) == old
                for old in earlier_data
            )
        ]

    def _serialise_rule(self, rule: Holding | str, edit: Edit) -> str:
        if isinstance(rule, Holding):
            return _format_holding(rule)
        if (key := rule.casefold()) not in self.reminder_ids:
            self.reminder_ids[key] = self._allocate_id(rule, "rule")
        edit.reminders[self.reminder_ids[key]] = rule[:MAX_TITLE_LENGTH]
        return self.reminder_ids[key]


def _format_holding(holding: Holding) -> str:
    return f"{holding.thing} {holding.value or ''}".strip()
