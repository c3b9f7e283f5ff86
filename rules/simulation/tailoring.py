"""Proposing, for each scripted fight, the monsters that suit a party."""

import math
from dataclasses import dataclass, replace
from statistics import fmean

from rules.content.library import Library
from rules.content.schema.entries import Monster
from rules.content.schema.fields import get_pack_id
from rules.dice import Dice, DiceError, as_number, parse_expression
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.world import World
from rules.engine.state import Change, Game, Tailoring
from rules.simulation import encounters
from rules.simulation.encounters import Encounter, SpawnGroup
from rules.simulation.forecast import FightResult, simulate_fights, summarise_fights


@dataclass(frozen=True, slots=True)
class Difficulty:
    # The maximum multiplier of a fight's gold value, after scaling for party size and level.
    max_worth: float
    # The maximum `Forecast.danger` of a fight.
    danger: float


DIFFICULTIES = {
    "easy": Difficulty(0.7, 0.2),
    "fair": Difficulty(1.3, 0.4),
    "hard": Difficulty(2.0, 0.7),
    "deadly": Difficulty(3.0, 1.2),
}
REFERENCE_PARTY_SIZE = 4
# A party's strength grows approximately as this power of its Battle-level.
LEVEL_EXPONENT = 1.5
WANDERING_LEVEL_FACTOR = 0.75
ROUNDS = 5
FIGHTS_PER_ROUND = 24
FIGHTS_TO_CHECK = 40
MAX_MONSTERS_PER_KIND = 16
# Below this worth, a villain comes with no followers.
MIN_WORTH_FOR_MINIONS = 0.02
MIN_PROPOSED_MIGHT, MAX_MIGHT = 10, 300


@dataclass(frozen=True, slots=True)
class Proposal:
    tailoring: Tailoring
    # Validation results, simulated with other seeds than those used for selection.
    validation_results: list[FightResult | None]


def list_tailorable_fights(world: World) -> list[Encounter]:
    """List the fights. Wandering monsters come first: their scaling also applies to summons."""
    library, adventure = world.library, world.adventure
    wandering = encounters.get_wandering_encounter(library, adventure)
    return [*filter(None, [wandering]), *encounters.list_scripted_encounters(library, adventure)]


def propose_tailoring(
    library: Library, game: Game, encounter: Encounter, difficulty: str
) -> Proposal:
    """Return `game.tailoring` plus the changes for `encounter`. Existing changes are kept."""
    world, difficulty_limits = World(library, game), DIFFICULTIES[difficulty]
    size = len(world.list_party()) / REFERENCE_PARTY_SIZE
    level = (world.get_party_level() / world.adventure.level) ** LEVEL_EXPONENT
    # The danger limit grows with party size: a casualty is more likely, and matters less.
    fight_count, limit = FIGHTS_PER_ROUND, difficulty_limits.danger * size**0.5
    if not encounter.spawn_groups:
        # Wandering monster tables already scale with level. Their fights vary widely, and recur.
        level, fight_count, limit = WANDERING_LEVEL_FACTOR / size**0.5, 3 * fight_count, limit / 2

    def simulate_worth(worth: float, seeds: range) -> Proposal:
        tailoring = _fit_encounter(world, encounter, worth, size)
        return Proposal(
            tailoring,
            simulate_fights(library, replace(game, tailoring=tailoring), encounter, seeds),
        )

    # Reduce `worth` until the danger is within `limit`, and then bisect geometrically.
    safe, unsafe, worth = 0.0, math.inf, size * level * difficulty_limits.max_worth
    for _ in range(ROUNDS):
        forecast = summarise_fights(simulate_worth(worth, range(fight_count)).validation_results)
        if forecast and forecast.danger > limit:
            unsafe = worth
        else:
            safe = worth
        if unsafe == math.inf:
            break
        worth = math.sqrt(safe * unsafe) if safe else worth / 2.5
    return simulate_worth(safe or worth, range(fight_count, fight_count + FIGHTS_TO_CHECK))


def tailor_adventure(library: Library, game: Game, difficulty: str) -> Tailoring:
    game = replace(game, tailoring=Tailoring())
    for encounter in list_tailorable_fights(World(library, game)):
        game.tailoring = propose_tailoring(library, game, encounter, difficulty).tailoring
    return game.tailoring


def compute_mean_count(world: World, count: str) -> float:
    context = ExpressionContext(world, {})
    context.dice = Dice(seed=0)
    try:
        return fmean(as_number(parse_expression(count).evaluate(context)) for _ in range(200))
    except DiceError:
        return 1


def list_substitute_monsters(world: World, monster: Monster) -> list[Monster]:
    """List the monsters with the same first tag, cheapest first. An adventure's own have none."""
    pack_prefix = f"{get_pack_id(world.adventure.id)}:"
    if not _is_ordinary(monster) or monster.id.startswith(pack_prefix):
        return [monster]
    shared_monsters = (
        monster
        for monster in world.list_available(Monster)
        if not monster.id.startswith(pack_prefix)
    )
    similar_monsters = (
        candidate
        for candidate in shared_monsters
        if _is_ordinary(candidate) and candidate.tags[:1] == monster.tags[:1]
    )
    results = {candidate.id: candidate for candidate in (*similar_monsters, monster)}
    return sorted(results.values(), key=lambda result: result.gold)


def _is_ordinary(monster: Monster) -> bool:
    return bool(monster.gold) and not (monster.unique or "caster" in monster.tags)


def _fit_encounter(world: World, encounter: Encounter, worth: float, size: float) -> Tailoring:
    """Return tailoring that multiplies the gold value of the encounter's monsters by `worth`."""
    current_tailoring = world.game.tailoring
    if not encounter.spawn_groups:
        crowd = min(size * (worth / size) ** 0.4, max(worth, size))
        return replace(
            current_tailoring,
            others_crowd=_round_percent(crowd),
            others_might=_compute_might(worth / crowd),
        )
    changes = {
        group.key: _build_change(world, group, worth, size) for group in encounter.spawn_groups
    }
    villains = {
        key for key, change in changes.items() if world.get_monster_entry(change.monster).unique
    }
    for key in changes.keys() - villains if villains and worth < MIN_WORTH_FOR_MINIONS else ():
        changes[key].count = "0"
    return replace(current_tailoring, changes=changes | current_tailoring.changes)


def _build_change(world: World, group: SpawnGroup, worth: float, size: float) -> Change:
    original, mean_count = (
        world.get_monster_entry(group.monster),
        compute_mean_count(world, group.count),
    )
    gold = original.gold or 1
    # Half of the change is made in the kind of monster, and half in its number.
    target_gold = gold * (worth / size) ** (0.5 if mean_count > 1 else 1)
    substitute = min(
        list_substitute_monsters(world, original),
        key=lambda monster: (
            abs(math.log((monster.gold or 1) / target_gold)) - 0.3 * (monster is original)
        ),
    )
    exact_count = mean_count * worth * gold / (substitute.gold or 1)
    if substitute is original and len(list_substitute_monsters(world, original)) == 1:
        count = 1 if mean_count <= 1 else round(mean_count * size * (worth / size) ** 0.5)
    else:
        count = round(exact_count)
    count = min(max(count, 1), MAX_MONSTERS_PER_KIND)
    is_within_rounding = 0.75 < exact_count / count < 1.35 and count > 1
    return Change(
        substitute.id,
        str(count),
        100 if is_within_rounding else _compute_might(exact_count / count),
    )


def _compute_might(worth: float) -> int:
    """Return the might percentage for `worth`. Might scales both Wounds and damage."""
    return min(max(_round_percent(worth**0.6), MIN_PROPOSED_MIGHT), MAX_MIGHT)


def _round_percent(share: float) -> int:
    return min(max(round(share * 20) * 5, 5), 400)
