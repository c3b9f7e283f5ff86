"""How the bot fights and heals."""

from collections.abc import Container

from rules.engine.combat import odds
from rules.engine.commands import Command
from rules.engine.commands.combat import Attack
from rules.engine.commands.exploration import UseOption
from rules.engine.queries import options
from rules.engine.queries.options import Offer
from rules.engine.queries.phases import find_next_stop
from rules.engine.queries.world import World

# The fraction of Starting Wounds below which renewable and consumable healing are used.
RENEWABLE_HEALING_LIMIT, CONSUMABLE_HEALING_LIMIT = 0.8, 0.01
# Above this fraction, healing is deferred until the turn's attacks are resolved.
HEALING_THRESHOLD = 0.4


def choose_support_command(
    world: World, place: str, excluded_targets: Container[str]
) -> UseOption | None:
    """Return a command to heal the most wounded Warrior, saving consumables for emergencies."""
    lowest_health = min(
        (_get_health_share(world, warrior) for warrior in world.list_playing()), default=1
    )
    if lowest_health >= RENEWABLE_HEALING_LIMIT or (
        lowest_health > HEALING_THRESHOLD and _expects_more_blows(world)
    ):
        return None
    best: tuple[tuple[float, bool, int], Offer, str] | None = None
    for offer in _list_usable_offers(world, place, "heal"):
        option = offer.option
        is_consumable = option.costs_use or option.once_per not in (None, "turn")
        targets = (
            options.list_targets(world, offer)
            if option.target
            else _list_implied_targets(world, offer)
        )
        for target in (target for target in targets if target not in excluded_targets):
            health = _get_health_share(world, target)
            rank = (
                health if world.is_alive(target) else 0.005,
                is_consumable,
                -_get_cost(world, offer),
            )
            limit = (
                (CONSUMABLE_HEALING_LIMIT if option.target else 0.3)
                if is_consumable
                else RENEWABLE_HEALING_LIMIT
            )
            if health < limit and (best is None or rank < best[0]):
                best = (rank, offer, target)
    if best is None or (best[0][0] > HEALING_THRESHOLD and _expects_more_blows(world)):
        return None
    _, offer, target = best
    return _build_use_command(offer, target if offer.option.target else None)


def choose_fight_command(world: World, place: str) -> Command | None:
    """Return the next blow or spell, or None if the Warriors have no action left this turn."""
    monsters = [monster for monster in world.list_monsters(place) if not world.is_dormant(monster)]
    if not _expects_more_blows(world):
        # Spend on attack options the resources that healing did not use.
        for offer in sorted(
            _list_usable_offers(world, place, "harm"), key=lambda offer: -_get_cost(world, offer)
        ):
            targets = [
                target for target in options.list_targets(world, offer) if target in monsters
            ]
            if targets or not offer.option.target:
                return _build_use_command(
                    offer,
                    max(targets, key=lambda target: _estimate_threat(world, target), default=None),
                )
        return None
    warriors = world.list_warriors_at(place)
    is_first_blow = not any(world.get_figure_state(figure).attacks_made for figure in warriors)
    if is_first_blow and (boost := next(iter(_list_usable_offers(world, place, "boost")), None)):
        return _build_use_command(boost, next(iter(options.list_targets(world, boost)), None))
    for warrior in warriors:
        if world.count_attacks_left(warrior) and world.can_act(warrior):
            # As on the board, a Warrior must attack engaged monsters before any others.
            candidates = [
                monster for monster in world.list_engaged(warrior) if monster in monsters
            ] or monsters
            target = max(candidates, key=lambda monster: _score_target(world, warrior, monster))
            return Attack(attacker=warrior, target=target)
    return None


def _get_health_share(world: World, figure: str) -> float:
    return world.get_figure_state(figure).wounds / max(world.get_stat(figure, "wounds"), 1)


def _expects_more_blows(world: World) -> bool:
    return world.is_fighting() and find_next_stop(world) is not None


def _list_usable_offers(world: World, place: str, purpose: str) -> list[Offer]:
    offers = options.list_offers(world, place, lambda _, option: option.purpose == purpose)
    return [offer for offer in offers if not offer.obstacle]


def _build_use_command(offer: Offer, target: str | None) -> UseOption:
    return UseOption(place=offer.place, option=offer.key, target=target)


def _get_cost(world: World, offer: Offer) -> int:
    return sum(
        world.evaluate_formula(cost, **offer.variables) for cost in offer.option.cost.values()
    )


def _estimate_threat(world: World, monster: str) -> float:
    """Return the monster's gold value for each remaining Wound."""
    gold = world.get_monster_entry(world.get_sheet(monster).entry).gold or 300
    return gold / max(world.get_figure_state(monster).wounds, 8)


def _score_target(world: World, warrior: str, monster: str) -> float:
    dice, added = odds.compute_damage(world, warrior, monster, missile=False)
    average = dice * 3.5 + added - odds.compute_deduction(world, monster, warrior, "normal")
    return _estimate_threat(world, monster) * max(average, 0.1)


def _list_implied_targets(world: World, offer: Offer) -> list[str]:
    """Return the targets of an untargeted option: everyone for a spell, and otherwise its actor."""
    return world.list_warriors_at(offer.place) if offer.option.cost else offer.actors[:1]
