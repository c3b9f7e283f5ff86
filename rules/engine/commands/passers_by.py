"""A passer-by, made up from the library's tagged profiles and tables."""

from rules.content.schema.entries import Monster
from rules.content.schema.tables import Table
from rules.engine.commands.base import Command, make_custom_id
from rules.engine.errors import CommandRejectedError
from rules.engine.queries import wording
from rules.engine.step_context import StepContext

PASSER_BY_TAG = "passer-by"
SHOWN_STATS = ("wounds", "weapon_skill", "strength", "toughness", "initiative", "attacks")


class InventPasserBy(Command):
    do = "invent-passer-by"

    def execute(self, context: StepContext) -> str:
        world, people = context.world, context.game.inventions.monsters
        profiles = world.library.ids_by_word.get(PASSER_BY_TAG, [])
        if not profiles:
            raise CommandRejectedError(f"No monster has the tag “{PASSER_BY_TAG}”.")
        profile = world.library.get(Monster, context.pick(profiles))
        used_names = {person.title for person in people.values()}
        name = _pick_row(context, "name", used_names) or profile.title
        role = wording.capitalise_sentence(wording.format_monster_count(profile, 1))
        notes = " ".join(
            filter(
                None,
                [
                    f"{role}.",
                    _pick_row(context, "manner", set()),
                    _pick_row(context, "wish", set()),
                ],
            )
        )
        person = Monster.model_validate(
            profile.model_dump()
            | {"id": make_custom_id(context), "title": name, "unique": True, "gm_notes": notes}
        )
        people[person.id] = person
        numbers = " · ".join(
            f"{stat.short} {person.profile[stat.id]}"
            for stat in world.ruleset.characteristics
            if stat.id in SHOWN_STATS and stat.id in person.profile
        )
        context.log("{}. {} ({})", name, notes, numbers, to="gm", weight="story")
        return f"Make up {name}"


def _pick_row(context: StepContext, topic: str, excluded_titles: set[str]) -> str:
    """Return the title of a random row of the tables that are tagged for `topic`."""
    tables = (
        table
        for table in context.world.list_available(Table)
        if f"{PASSER_BY_TAG}-{topic}" in table.tags
    )
    titles = [row.title for table in tables for row in table.rows]
    return (
        str(context.pick([title for title in titles if title not in excluded_titles] or titles))
        if titles
        else ""
    )
