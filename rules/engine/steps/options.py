"""Paying for an option and running it."""

from rules.content.schema.entries import RuleOwner
from rules.content.schema.script import Option, Step
from rules.engine.operations import holdings
from rules.engine.queries import wording
from rules.engine.queries.kits import Source
from rules.engine.queries.listeners import build_limit_key, describe_source
from rules.engine.queries.options import Offer, compute_prices, list_targets
from rules.engine.queries.world import World
from rules.engine.step_context import StepContext
from rules.engine.steps.questions import Choose


def _pay_cost(world: World, option: Option, actor: str, target: str | None) -> None:
    for name, owed in compute_prices(world, option, actor, target).items():
        for flag_name in filter(None, (name, world.library.flags[name].reserve)):
            paid = min(owed, funds := world.get_flag(flag_name, actor))
            world.get_figure_state(actor).flags[flag_name], owed = funds - paid, owed - paid


def start_option(context: StepContext, offer: Offer, target: str | None = None) -> None:
    option, source = offer.option, offer.source
    steps: tuple[Step, ...] = (CommitOption(commit_option=option, entry=source.entry.id),)
    targets = list(list_targets(context.world, offer))
    if option.target and not target:
        candidates = "_marks" if option.cost and targets else option.target
        steps = (Choose.from_candidates(candidates, "target", f"{option.label}: on whom?", steps),)
    if option.who and len(offer.actors) > 1:
        steps = (Choose.from_candidates("_actors", "actor", f"{option.label}: who?", steps),)
    name = describe_source(source, option)
    context.queue_script(
        steps, name, _actors=offer.actors, _marks=targets, target=target, **offer.variables
    )


class CommitOption(Step):
    """Pay for an option and run it, once it is known who does it and to whom."""

    keyword = "commit_option"
    internal = True

    commit_option: Option
    entry: str

    def run(self, context: StepContext) -> None:
        world, option, actor = context.world, self.commit_option, context.variables["actor"]
        holding = world.find_feature_instance(context.variables["this"])
        owner = world.find_entry(self.entry)
        if not isinstance(owner, RuleOwner) or (context.variables["this"] and not holding):
            return
        source = Source(owner, context.variables["self"], holding[1] if holding else None)
        if actor:
            _pay_cost(world, option, actor, context.variables["target"])
        if option.once_per:
            context.game.party.used[build_limit_key(world, source, option, actor)] = option.once_per
        if self.entry == context.place:
            actor_note = f"{wording.format_value(world, actor)}, " if option.who else ""
            note = f"{actor_note}turn {context.game.expedition.turn}"
            context.game.get_or_create_place(context.place).done[option.label] = note
        actor_prefix = (
            f"{wording.format_value(world, actor)}: " if option.who or source.figure else ""
        )
        context.log("{}{}", actor_prefix, option.label, to="gm", weight="routine")
        context.queue_block(option.do)
        if option.costs_use:
            context.queue_steps(ConsumeUse(use_up=context.variables["this"] or ""))


class ConsumeUse(Step):
    keyword = "use_up"
    internal = True

    use_up: str

    def run(self, context: StepContext) -> None:
        if (holding := context.world.find_feature_instance(self.use_up)) and (
            uses := holding[1].uses
        ) is not None:
            holding[1].uses = uses - 1
            if uses <= 1:
                holdings.remove_feature(context.world, *holding)
