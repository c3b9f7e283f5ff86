"""Apply an edit of a monster entry's Wounds to its instances on the board."""

from rules.content.schema.entries import Monster
from rules.engine.queries.world import World
from rules.engine.state import MonsterState


def list_outdated_monsters(world: World) -> list[tuple[MonsterState, int]]:
    """Return each living monster whose entry's Wounds have changed, with the new value."""
    entries = world.library.entries[Monster.kind]
    return [
        (monster, entry.profile["wounds"])
        for monster in world.game.monsters.values()
        if isinstance(entry := entries.get(monster.entry), Monster)
        and monster.entry_wounds != entry.profile["wounds"]
        and monster.alive
    ]


def update_wounds(world: World) -> None:
    """Apply edited Starting Wounds. An unhurt monster stays unhurt, and others are capped."""
    for monster, entry_wounds in list_outdated_monsters(world):
        if monster.entry_wounds:
            maximum = world.get_stat(monster.id, "wounds")
            was_unhurt = monster.wounds >= maximum - entry_wounds + monster.entry_wounds
            monster.wounds = max(maximum if was_unhurt else min(monster.wounds, maximum), 1)
        monster.entry_wounds = entry_wounds
