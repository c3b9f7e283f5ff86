"""Each Warrior's changes during a game night, limited to what his player may know."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import WarriorSnapshot


def take_warrior_snapshot(world: World, warrior: str) -> WarriorSnapshot:
    sheet, record = world.game.warriors[warrior], world.game.get_record(warrior)
    lasting_features = (
        instance for instance in sheet.things if instance.until not in ("turn", "fight")
    )
    lasting_features = (
        instance
        for instance in lasting_features
        if "minor" not in world.get_feature(instance.entry).tags
    )
    known_features = (
        instance
        for instance in lasting_features
        if instance.identified or not world.get_feature(instance.entry).hidden
    )
    stats = (
        characteristic for characteristic in world.ruleset.characteristics if characteristic.listed
    )
    return WarriorSnapshot(
        alive=record.alive,
        level=sheet.level,
        wounds=record.wounds,
        gold=sheet.gold,
        luck=record.luck,
        kills=sum(
            record.kills for record in world.game.records.values() if record.warrior == warrior
        ),
        profile={stat.title: world.get_base_stat(warrior, stat.id) for stat in stats},
        things=[
            wording.format_feature_title(world, instance, public=True)
            for instance in known_features
        ],
    )


def describe_changes(world: World) -> dict[str, list[str]]:
    """Describe each Warrior's changes during the current night, or else the last one."""
    night, changes = world.game.night, {}
    for warrior, sheet in world.game.warriors.items():
        current = (
            take_warrior_snapshot(world, warrior) if night.under_way else night.closing.get(warrior)
        )
        if current and sheet.status != "retired":
            previous = night.opening.get(warrior)
            differences = (
                list(_describe_differences(previous, current)) if previous else ["joined the party"]
            )
            changes[warrior] = differences or ["no change"]
    return changes


def _describe_differences(previous: WarriorSnapshot, current: WarriorSnapshot) -> Iterator[str]:
    if previous.alive != current.alive:
        yield "lives again" if current.alive else "died"
    numbers = {
        "Battle-level": (previous.level, current.level),
        "Wounds": (previous.wounds, current.wounds),
        "gold": (previous.gold, current.gold),
        "Luck left": (previous.luck, current.luck),
        **{name: (previous.profile.get(name, 0), value) for name, value in current.profile.items()},
    }
    yield from (f"{name} {old:,} → {new:,}" for name, (old, new) in numbers.items() if old != new)
    if current.kills > previous.kills:
        yield f"{wording.format_count(current.kills - previous.kills, 'monster')} slain"
    previous_counts, current_counts = Counter(previous.things), Counter(current.things)
    for verb, title_counts in (
        ("gained", current_counts - previous_counts),
        ("no longer has", previous_counts - current_counts),
    ):
        if title_counts:
            titles = [
                wording.format_mid_sentence(title) + f" × {count}" * (count > 1)
                for title, count in title_counts.items()
            ]
            yield f"{verb} {wording.format_list(titles)}"
