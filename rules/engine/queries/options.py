"""Queries about the options that the Warriors can currently use."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.content.schema.script import Option
from rules.dice import Value, as_list, parse_expression
from rules.engine.queries import wording
from rules.engine.queries.kits import Source
from rules.engine.queries.listeners import build_limit_key
from rules.engine.queries.world import World

# The purposes for which the bot uses an option in a fight.
BOT_PURPOSES = ("heal", "harm", "boost")


@dataclass(slots=True)
class Offer:
    """An option whose condition holds."""

    source: Source
    option: Option
    place: str
    actors: list[str]
    # Why the rules forbid it at the moment, if they do.
    obstacle: str

    @property
    def key(self) -> str:
        return build_option_key(self.source, self.option)

    @property
    def variables(self) -> dict[str, Value]:
        actor = next(iter(self.actors), None)
        return self.source.variables | {"place": self.place, "actor": actor}


def build_option_key(source: Source, option: Option) -> str:
    return (
        f"{source.instance.id if source.instance else source.figure or source.entry.id}/{option.id}"
    )


def list_offers(
    world: World, place: str, predicate: Callable[[Source, Option], bool] = lambda *_: True
) -> list[Offer]:
    """List the offers at `place` that match `predicate`: the place's first, the Warriors' last."""
    owners = (
        world.get_location(place),
        world.get_deep(place),
        world.adventure,
        *world.list_mods(),
        world.ruleset,
    )
    sources = [Source(entry) for entry in owners]
    for figure in world.list_monsters(place) + world.list_occupants(place):
        sources += world.get_kit(figure).option_sources
    matches = [
        (source, option)
        for source in sources
        for option in source.entry.options
        if predicate(source, option)
    ]
    if not matches:
        return []
    present_warriors, has_hostiles = (
        world.list_warriors_at(place),
        world.has_hostile_monsters(place),
    )
    offers = (
        _build_offer(world, source, option, place, present_warriors, has_hostiles)
        for source, option in matches
    )
    return [offer for offer in offers if offer]


def list_own_offers(world: World, warrior: str) -> list[Offer]:
    """List the offers from the features that `warrior` knows that he has."""

    def is_own_option(source: Source, _: Option) -> bool:
        is_hidden = (
            source.instance
            and not source.instance.identified
            and world.get_feature(source.instance.entry).hidden
        )
        return source.figure == warrior and not is_hidden

    return list_offers(world, world.get_figure_state(warrior).place, is_own_option)


def list_targets(world: World, offer: Offer) -> Iterator[str]:
    """Yield the valid targets of `offer` that its actor can afford."""
    candidates = as_list(world.evaluate_formula(offer.option.target or "nobody", **offer.variables))
    actor = offer.variables["actor"]
    return (
        candidate
        for candidate in candidates
        if not describe_shortfall(world, offer.option, actor, candidate)
    )


def compute_prices(world: World, option: Option, actor: str, target: str | None) -> dict[str, int]:
    variables = {
        "actor": actor,
        "target": target,
        "foe": target,
        "place": world.get_figure_state(actor).place,
    }
    return {
        name: world.evaluate_formula(
            world.library.flags[name].price,
            cost=world.evaluate_formula(cost, **variables),
            **variables,
        )
        for name, cost in option.cost.items()
    }


def describe_shortfall(
    world: World, option: Option, actor: str | None, target: str | None = None
) -> str:
    for name, price in (
        compute_prices(world, option, actor, target).items() if actor and option.cost else ()
    ):
        flag = world.library.flags[name]
        funds = world.get_flag(name, actor) + (
            world.get_flag(flag.reserve, actor) if flag.reserve else 0
        )
        if price > funds:
            return f"It takes {price} {flag.title}, with {funds} to spend."
    return ""


def _build_offer(
    world: World,
    source: Source,
    option: Option,
    place: str,
    present_warriors: list[str],
    has_hostiles: bool,
) -> Offer | None:
    holder = source.figure if world.is_warrior(source.figure) else None
    variables = source.variables | {
        "place": place,
        "actor": holder or next(iter(present_warriors), None),
    }
    if holder and not has_hostiles and len(world.list_occupied_places()) > 1:
        # Otherwise his phone would show that the other half of the party is in a fight.
        variables["fighting"] = any(
            exit_.see_through and world.has_hostile_monsters(exit_.to)
            for exit_ in world.list_exits(place)
        )
    if option.condition and not world.check_condition(option.condition, **variables):
        return None
    actors = [holder] if holder else present_warriors
    if option.who:
        actors = as_list(world.evaluate_formula(option.who, **variables))
    if option.once_per:
        used_limits = world.game.party.used
        eligible_actors = [
            actor
            for actor in actors
            if build_limit_key(world, source, option, actor) not in used_limits
        ]
        if not eligible_actors and (
            actors or build_limit_key(world, source, option, None) in used_limits
        ):
            if option.once_per != "turn":
                return None
            return Offer(source, option, place, actors, "Already tried this turn.")
        actors = eligible_actors
    standing = [actor for actor in actors if world.is_standing(actor)]
    offer = Offer(source, option, place, standing or actors, "")
    offer.obstacle = _find_obstacle(world, offer, has_hostiles)
    return offer


def _find_obstacle(world: World, offer: Offer, has_hostiles: bool) -> str:
    option, source = offer.option, offer.source
    if not any(map(world.is_standing, offer.actors)):
        is_pinning_relevant = (
            has_hostiles and "pinned" in parse_expression(option.who or "here").get_names()
        )
        return f"Nobody here can do this{', or not while pinned' * is_pinning_relevant}."
    if has_hostiles and not option.in_fight:
        return "There are monsters to deal with first."
    requires_action = source.instance and getattr(source.entry, "group", "") != "state"
    if requires_action and not any(map(world.can_act, offer.actors)):
        return f"{wording.format_value(world, offer.actors)} can do nothing just now."
    if source.instance and source.figure and not world.can_use(source.figure, source.entry):
        return f"{wording.format_value(world, source.figure)} cannot use this."
    if shortfall := describe_shortfall(world, option, offer.actors[0]):
        return shortfall
    return (
        "There is nobody to use it on."
        if option.target and not any(list_targets(world, offer))
        else ""
    )
