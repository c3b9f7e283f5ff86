"""Warning the GM before a turn ends with a death that could have been averted."""

from dataclasses import dataclass

from rules.dice import as_list
from rules.engine.queries import options, wording
from rules.engine.queries.listeners import find_listeners
from rules.engine.queries.world import World
from rules.engine.state import Game
from rules.engine.tasks import Choice, Prompt, Task

MAX_CURES = 3
TOPIC = "death-warning"
NO_CURE = Choice("no-cure", "End the turn anyway")


@dataclass(frozen=True, slots=True)
class Cure:
    label: str
    offer: options.Offer
    patient: str


@dataclass(frozen=True, slots=True)
class DeathWarning:
    warning: str
    cures: list[Cure]


def get_warning_task(game: Game) -> Task | None:
    """Return the task that is waiting for the GM's answer to the warning, if there is one."""
    waiting = (task for task in game.agenda.tasks if task.prompt and task.prompt.topic == TOPIC)
    return next(waiting, None)


def build_warning_prompt(warning: DeathWarning) -> Prompt:
    choices = [*(Choice(cure.label, cure.label) for cure in warning.cures), NO_CURE]
    return Prompt("choice", warning.warning, choices=choices, topic=TOPIC)


def find_death_warning(world: World) -> DeathWarning | None:
    """Return a warning if the end of the turn could kill a Warrior who can be healed."""
    for rule, source, place in (
        () if world.silent else find_listeners(world, world.list_occupied_places(), "turn_end")
    ):
        variables = {"place": place, **source.variables}
        threatened_ids = (
            as_list(world.evaluate_formula(rule.threatens, **variables)) if rule.threatens else []
        )
        if cures := [
            cure
            for threatened_id in threatened_ids
            for cure in _list_cures(world, threatened_id)[:MAX_CURES]
        ]:
            instance = source.instance
            outcome_text = (
                f"could die of {wording.format_feature_title(world, instance)}"
                if instance
                else "will die"
            )
            names = wording.format_group(world, [cure.patient for cure in cures])
            return DeathWarning(f"{names} {outcome_text} as the turn ends, unless healed.", cures)
    return None


def _list_cures(world: World, target: str) -> list[Cure]:
    """List the distinct cures for `target`, with those that consume no use first."""
    offers = options.list_offers(
        world, world.get_figure_state(target).place, lambda _, option: option.purpose == "heal"
    )
    cures: dict[str, Cure] = {}
    for offer in sorted(offers, key=lambda offer: offer.option.costs_use):
        if not offer.obstacle and target in options.list_targets(world, offer):
            healer, name = (
                wording.format_value(world, figure) for figure in (offer.actors[0], target)
            )
            label = f"{healer}: {offer.option.label} → {name}"
            cures.setdefault(label, Cure(label, offer, target))
    return list(cures.values())
