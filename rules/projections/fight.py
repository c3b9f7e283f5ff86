"""The GM's view of a fight: who fights whom, and what the monsters are."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from rules.content.schema.entries import Trait
from rules.engine.combat import odds
from rules.engine.queries import scaling, wording
from rules.engine.queries.phases import is_past_attacks
from rules.engine.queries.world import World
from rules.engine.state import MonsterState
from rules.projections import sheets
from rules.projections.portraits import MONSTER_ICON, PictureResolver, Portrait

PROFILE_STATS = ("movement", "weapon_skill", "ballistic_skill", "strength", "toughness", "attacks")
MAX_LISTED_WOUNDS = 6


@dataclass(frozen=True, slots=True)
class Token:
    id: str
    wounds: int
    starting_wounds: int
    # The monster's states and counters, comma-separated.
    states: str
    dormant: bool


@dataclass(frozen=True, slots=True)
class Band:
    """The monsters of one kind that stand in one place."""

    entry: str
    name: str
    unique: bool
    tokens: tuple[Token, ...]
    # The id of a monster of this kind that could be moved to this column.
    spare: str | None


@dataclass(frozen=True, slots=True)
class Column:
    # Empty for the monsters that are out of contact.
    warrior: str
    name: str
    bands: tuple[Band, ...]
    wounds: int = 0


@dataclass(frozen=True, slots=True)
class Rule:
    title: str
    text: str
    secret: bool
    by_hand: bool


@dataclass(frozen=True, slots=True)
class Profile:
    """What the monsters of one kind share."""

    entry: str
    portrait: Portrait
    is_villain: bool
    # Each characteristic's abbreviation and value.
    numbers: tuple[tuple[str, str], ...]
    gold: int
    origin: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class MonsterCard:
    profile: Profile
    name: str
    # Each monster's Wounds, a single monster's opponent, and the counts waiting and gone.
    status: str
    # Summed over those on the board.
    wounds: int
    starting_wounds: int


@dataclass(frozen=True, slots=True)
class Attacker:
    """A Warrior in a fight."""

    warrior: str
    name: str
    attacks_left: int
    # The monster that the Warrior would attack.
    target: str | None


@dataclass(frozen=True, slots=True)
class Fight:
    hostile: bool
    attackers: tuple[Attacker, ...]
    waiting: int


@dataclass(frozen=True, slots=True)
class AttackOption:
    """One way in which a Warrior could attack a monster."""

    missile: bool
    dice: int
    needed: int
    why: str
    each_hit: str
    # The special rules that may change `each_hit`.
    special: str


def build_fight(world: World, place: str) -> Fight | None:
    monsters, waiting = world.list_monsters(place), world.list_waiting_monsters(place)
    if not monsters and not waiting:
        return None
    attackers = (
        _build_attacker(world, warrior, monsters) for warrior in world.list_warriors_at(place)
    )
    return Fight(world.has_hostile_monsters(place), tuple(attackers), len(waiting))


def list_columns(world: World, place: str) -> list[Column]:
    """Return the compact list: a column for each Warrior, and one for those out of contact."""
    ids_by_opponent: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    warriors = world.list_warriors_at(place)
    for monster in map(world.game.monsters.__getitem__, world.list_monsters(place)):
        opponent = monster.opponent if monster.opponent in warriors else ""
        ids_by_opponent[opponent or ""][monster.entry].append(monster.id)
    return [_build_column(world, warrior, ids_by_opponent) for warrior in [*warriors, ""]]


def list_monster_cards(
    world: World, place: str, resolve_picture: PictureResolver
) -> list[MonsterCard]:
    """Return a card for each kind of monster that is at `place` or waiting, villains first."""
    kinds: dict[str, list[MonsterState]] = {}
    for monster in (*world.list_monsters(place), *world.list_waiting_monsters(place)):
        kinds.setdefault(world.game.monsters[monster].entry, []).append(
            world.game.monsters[monster]
        )
    gone_counts = Counter(
        monster.entry
        for monster in world.game.monsters.values()
        if monster.place == place and not (monster.alive or monster.archived)
    )
    cards = (
        _build_monster_card(world, members, gone_counts[entry], resolve_picture)
        for entry, members in kinds.items()
    )
    return sorted(cards, key=lambda card: not card.profile.is_villain)


def list_attack_options(world: World, attacker: str, target: str) -> list[AttackOption]:
    results = []
    for missile in (False, True) if odds.can_shoot(world, attacker) else (False,):
        hit_roll = odds.compute_hit_roll(world, attacker, target, missile=missile)
        each_hit = odds.describe_hit_damage(world, attacker, target, missile=missile)
        blows = odds.count_blows_left(world, attacker, missile=missile)
        special = wording.format_list(
            odds.list_special_rules(world, attacker, target, odds.POST_HIT_STAGES, missile=missile)
        )
        results.append(
            AttackOption(missile, blows, hit_roll.needed, hit_roll.explanation, each_hit, special)
        )
    return results


def _build_column(
    world: World, warrior: str, ids_by_opponent: dict[str, dict[str, list[str]]]
) -> Column:
    bands = []
    for entry, members in ids_by_opponent[warrior].items():
        # Take `spare` from the monsters out of contact, or else from the largest other band.
        others = [
            (key == "", by_entry.get(entry, []))
            for key, by_entry in ids_by_opponent.items()
            if key != warrior
        ]
        _, donors = max(
            others,
            key=lambda other: (other[0] and bool(other[1]), len(other[1])),
            default=(False, []),
        )
        kind = world.get_monster_entry(entry)
        tokens = tuple(_build_token(world, member) for member in members)
        spare = next(iter(donors), None)
        bands.append(Band(entry, kind.get_name(len(members)), kind.unique, tokens, spare))
    if not warrior:
        return Column("", "", tuple(bands))
    name = wording.format_value(world, warrior)
    return Column(warrior, name, tuple(bands), world.get_figure_state(warrior).wounds)


def _build_attacker(world: World, warrior: str, monsters: list[str]) -> Attacker:
    may_attack = world.can_act(warrior) and not is_past_attacks(world)
    active_monsters = (monster for monster in monsters if not world.is_dormant(monster))
    return Attacker(
        warrior,
        wording.format_value(world, warrior),
        world.count_attacks_left(warrior) if may_attack else 0,
        next(iter(world.list_engaged(warrior) or active_monsters), None),
    )


def _build_token(world: World, monster: str) -> Token:
    monster_state = world.game.monsters[monster]
    states = [
        wording.format_feature_title(world, instance)
        for instance in monster_state.things
        if isinstance(trait := world.get_feature(instance.entry), Trait) and trait.group == "state"
    ]
    states += [f"{title} {value}" for title, value in sheets.list_counters(world, monster)]
    dormant = world.is_dormant(monster)
    return Token(
        monster, monster_state.wounds, world.get_stat(monster, "wounds"), ", ".join(states), dormant
    )


def _build_monster_card(
    world: World, members: list[MonsterState], gone_count: int, resolve_picture: PictureResolver
) -> MonsterCard:
    kind = world.get_monster_entry(members[0].entry)
    present = [monster for monster in members if not monster.waits_for]
    wounds = sum(monster.wounds for monster in present)
    starting_wounds = sum(world.get_stat(monster.id, "wounds") for monster in present)
    if len(present) == 1:
        opponent = present[0].opponent and f"on {wording.format_value(world, present[0].opponent)}"
        status = [f"{wounds} / {starting_wounds}", opponent]
    elif len(present) <= MAX_LISTED_WOUNDS:
        status = [f"{', '.join(str(monster.wounds) for monster in present)} Wounds" * bool(present)]
    else:
        status = [f"{wounds} Wounds in all"]
    fates = {"waiting": len(members) - len(present), "gone": gone_count}
    status += [f"{count} {fate}" for fate, count in fates.items() if count]
    return MonsterCard(
        profile=_build_profile(world, members[0], resolve_picture),
        name=f"{len(present)} " * (len(present) > 1) + kind.get_name(len(present)),
        status=" · ".join(filter(None, status)),
        wounds=wounds,
        starting_wounds=starting_wounds,
    )


def _build_profile(
    world: World, monster: MonsterState, resolve_picture: PictureResolver
) -> Profile:
    kind = world.get_monster_entry(monster.entry)
    numbers = [
        (characteristic.short, sheets.build_number(world, monster.id, characteristic).shown)
        for characteristic in world.ruleset.characteristics
        if characteristic.id in PROFILE_STATS and world.get_base_stat(monster.id, characteristic.id)
    ]
    if dice := world.get_stat(monster.id, "damage_dice"):
        numbers.append(("Dam", f"{dice}D6"))
    if strength := world.get_stat(monster.id, "missile_strength"):
        numbers.append(("Shot", f"S{strength}"))
    rules = []
    for instance in monster.things:
        feature = world.get_feature(instance.entry)
        if getattr(feature, "group", "") != "state":
            feature_view = sheets.build_feature_view(world, instance)
            rules.append(
                Rule(
                    feature_view.title,
                    feature_view.text,
                    feature_view.secret,
                    getattr(feature, "by_hand", False),
                )
            )
    return Profile(
        entry=monster.entry,
        portrait=Portrait(MONSTER_ICON, resolve_picture(monster.entry)),
        is_villain=kind.unique,
        numbers=tuple(numbers),
        gold=scaling.scale_number(kind.gold, monster.might) if kind.gold else 0,
        origin=kind.origin,
        rules=tuple(rules),
    )
