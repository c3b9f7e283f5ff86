"""A pasted Battle-level table as a kind of Warrior, ready to be previewed and saved."""

from typing import Any

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library.adventures import find_free_slug
from campaigns.library.table_import import ImportedEntries
from rules.content.importers.files import TableParseError, normalise_whitespace
from rules.content.importers.level_tables import LevelTable
from rules.content.importers.special_rules import RuleNames
from rules.content.library import OWN_PACK_ID, RawEntry
from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import split_id
from rules.projections.builder import HOUSE_LEVELS_TAG

SKILL_RULE_ID = "new-skill"
# Where the table has no Skills column.
DEFAULT_SKILL_LEVELS = [2, 3, 5, 7, 9, 10]
MAX_LINES = 60


class KindBuilder:
    """Builds the entries for one kind. A skill or item that is not in the library is added."""

    def __init__(self) -> None:
        self.library = library_cache.get_library()
        self.incoming: ImportedEntries = []

    def build_entries(
        self, table: LevelTable, *, title: str, replaces: str, resembles: str, skills: str, kit: str
    ) -> ImportedEntries:
        """Make the kind `title`, or else change the kind `replaces`."""
        model = self.library.get(WarriorKind, replaces or resembles)
        if replaces:
            pack, slug = split_id(replaces)
            data = models.WarriorKind.objects.get(pack=pack, slug=slug).to_pack_data()
            data["tags"] = [tag for tag in data.get("tags", ()) if tag != HOUSE_LEVELS_TAG]
            data["title"] = title or data["title"]
        else:
            pack, slug = OWN_PACK_ID, self._find_slug(title)
            data = {"title": title, "resembles": resembles}
            data |= {"has": ["base:sword"], "icon": model.icon}
        data["levels"] = [
            level
            | {
                "profile": model.levels[min(index, len(model.levels) - 1)].profile
                | level["profile"]
            }
            for index, level in enumerate(table.levels)
        ]
        if kit.strip():
            data["has"] = [full_id for full_id, _ in self._resolve_lines(kit, "item")]
        if skills.strip():
            other_rules = [
                rule for rule in data.get("rules", ()) if not rule["id"].startswith(SKILL_RULE_ID)
            ]
            levels = DEFAULT_SKILL_LEVELS if table.skill_levels is None else table.skill_levels
            data["rules"] = other_rules + _build_skill_rules(
                self._resolve_lines(skills, "trait"), levels
            )
        elif table.skill_levels:
            _reschedule_skills(data, table.skill_levels)
        return [*self.incoming, (pack, RawEntry(WarriorKind.kind, slug, data))]

    def _find_slug(self, title: str) -> str:
        return find_free_slug(
            title, self.library.index.slugs | {raw.slug for _, raw in self.incoming}
        )

    def _resolve_lines(self, text: str, kind: str) -> list[tuple[str, str]]:
        """Return the id and title for each line, which is a name or “Name: what it does”."""
        lines = list(filter(None, map(normalise_whitespace, text.splitlines())))
        if len(lines) > MAX_LINES:
            raise TableParseError(f"A list can have at most {MAX_LINES} lines.")
        names, features = RuleNames(self.library), []
        for line in lines:
            title, _, description = (part.strip(" -•*") for part in line.partition(":"))
            holding = title if description else names.parse_rule(title)
            if isinstance(holding, str):
                data: dict[str, Any] = {"title": title[:120], "text": description}
                data |= {"group": "skill", "by_hand": True} if kind == "trait" else {}
                self.incoming.append(
                    (OWN_PACK_ID, RawEntry(kind, slug := self._find_slug(title), data))
                )
                features.append((f"{OWN_PACK_ID}:{slug}", title))
            else:
                features.append((holding.thing, title))
        return features


def _build_skill_rules(skills: list[tuple[str, str]], levels: list[int]) -> list[dict[str, Any]]:
    choices = [
        {
            "label": title,
            "if": f"not actor has '{full_id}'",
            "do": [{"give": full_id, "to": "actor"}],
        }
        for full_id, title in skills
    ]
    question = {"ask": "Which new skill?", "who": "actor", "choices": choices}
    first = {
        "id": f"{SKILL_RULE_ID}-at-first",
        "when": "created",
        "do": [question] * levels.count(1),
    }
    later = {"id": SKILL_RULE_ID, "when": "trained", "if": "self == target"}
    return [first] * (1 in levels) + [later | {"do": _repeat_by_level([question], levels)}]


def _repeat_by_level(steps: list[Any], levels: list[int]) -> list[dict[str, Any]]:
    """Return a step that runs `steps` as many times as `levels` holds the Warrior's level."""
    return [
        {
            "repeat": f"count(list({', '.join(map(str, levels))}) where it == actor.level)",
            "do": steps,
        }
    ]


def _reschedule_skills(data: dict[str, Any], levels: list[int]) -> None:
    rules = [rule for rule in data.get("rules", ()) if rule["id"] == SKILL_RULE_ID]
    if not rules:
        raise TableParseError("The table gives skills, so list the skills to choose from.")
    steps = rules[0]["do"]
    steps = steps[0]["do"] if "repeat" in steps[0] else steps
    rules[0] |= {"if": "self == target", "do": _repeat_by_level(steps, levels)}
