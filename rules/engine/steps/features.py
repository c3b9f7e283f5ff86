"""Steps that give and take items and traits."""

from rules.content.schema.entries import Item
from rules.content.schema.fields import Expression, Lifetime, ThingId
from rules.content.schema.script import Step
from rules.dice import as_list
from rules.engine import events
from rules.engine.operations import holdings
from rules.engine.queries import wording
from rules.engine.state import MINOR, FeatureInstance
from rules.engine.step_context import Audience, StepContext, Weight
from rules.engine.steps.targeted import ForFigures
from rules.engine.tasks import Choice, Prompt


def find_named_features(context: StepContext, expression: str) -> list[tuple[str, FeatureInstance]]:
    values = as_list(context.roll("things", expression, secret=True))
    return [holding for holding in map(context.world.find_feature_instance, values) if holding]


class Give(ForFigures):
    """Give an item or a trait."""

    keyword = "give"
    sentence_template = "give {give}[ to {to}]"

    give: ThingId
    to: Expression | None = None
    """Without this the GM is asked, and a Warrior who can use it and has won least is suggested."""
    value: Expression = "0"
    uses: Expression | None = None
    until: Lifetime = "ever"
    turns: Expression | None = None
    """It lasts to the end of this turn, and this many more."""
    equip: bool = False
    """It is put to use even if something else must be put away."""
    quiet: bool = False
    """Only the GM's log mentions it."""

    def run(self, context: StepContext) -> None:
        if self.to:
            self.apply_to_each(context, "to", self.to)
            return
        world, feature = context.world, context.world.get_feature(self.give)
        recipients = sorted(
            world.list_warriors_at(context.place) or world.list_party(),
            key=lambda warrior: (
                not world.can_use(warrior, feature),
                len(context.game.get_record(warrior).treasure),
            ),
        )
        if len(recipients) > 1:
            choices = [
                Choice(warrior, wording.format_value(world, warrior)) for warrior in recipients
            ]
            prompt = Prompt("choice", f"Who takes it? {feature.title}", choices=choices)
            prompt.gm_detail, prompt.topic = feature.text, "treasure"
            recipients = [context.ask("taker", prompt)]
        for recipient in recipients:
            self.apply_to(context, recipient)

    def apply_to(self, context: StepContext, figure: str) -> None:
        world, feature = context.world, context.world.get_feature(self.give)
        value = context.roll("value", self.value, secret=feature.hidden, title=feature.title)
        uses = (
            context.evaluate_number("uses", self.uses, title="How many uses?")
            if self.uses
            else feature.uses
        )
        turns = (
            context.evaluate_number("turns", self.turns, title="How many turns?")
            if self.turns
            else None
        )
        instance = holdings.create_feature(world, self.give, value)
        instance.uses, instance.until = uses, self.until
        instance.last_turn = None if turns is None else context.game.expedition.turn + turns
        holdings.add_feature(world, figure, instance)
        if self.equip and world.can_use(figure, feature):
            holdings.equip_item(world, figure, instance)
        is_item, is_warrior = isinstance(feature, Item), world.is_warrior(figure)
        if is_treasure := is_item and is_warrior and "equipment" not in feature.words:
            context.game.get_record(figure).treasure.append(feature.id)
        if self.quiet and feature.hidden and not feature.text:
            # A marker that a script keeps for itself.
            return
        is_public = is_warrior and not (self.quiet or feature.hidden)
        audience: Audience = "all" if is_public else "gm"
        weight: Weight = "detail" if self.quiet else "plain"
        if not is_item:
            context.log("{}: {}.", figure, instance.id, to=audience, weight=weight)
            return
        context.emit(
            lambda: events.ItemGained(
                figure=context.refer_to(figure),
                title=wording.format_feature_title(world, instance),
                public_title=wording.format_feature_title(world, instance, public=True),
                public_text=wording.format_feature_text(world, instance, public=True),
                is_treasure=is_treasure,
            ),
            to=audience,
            weight=weight,
            notable=MINOR * (is_treasure and not self.quiet),
        )


class Take(Step):
    """Take things away: `this`, or `party.things where it is 'rope'`."""

    keyword = "take"
    sentence_template = "take away {take}"

    take: Expression
    to: Expression | None = None
    """Hand them to this figure."""
    quiet: bool = False
    """Only the GM's log mentions it."""

    def run(self, context: StepContext) -> None:
        world = context.world
        recipient = next(iter(context.evaluate_figures("to", self.to)), None) if self.to else None
        for holder, instance in find_named_features(context, self.take):
            feature = world.get_feature(instance.entry)
            is_public = world.is_warrior(holder) and not (self.quiet or feature.hidden)
            template = "{0} no longer has: {1}." if recipient is None else "{0} hands {2}: {1}."
            weight: Weight = "plain" if isinstance(feature, Item) and not self.quiet else "detail"
            if isinstance(feature, Item) or (world.is_warrior(holder) and feature.text):
                context.log(
                    template,
                    holder,
                    instance.id,
                    recipient,
                    to="all" if is_public else "gm",
                    weight=weight,
                )
            holdings.remove_feature(world, holder, instance)
            if recipient:
                holdings.add_feature(world, recipient, instance)


class Identify(Step):
    """Let the players know what disguised or hidden things truly are."""

    keyword = "identify"
    sentence_template = "identify {identify}"

    identify: Expression

    def run(self, context: StepContext) -> None:
        for holder, instance in find_named_features(context, self.identify):
            if not wording.is_known(context.world, instance):
                instance.identified = True
                context.log("Now it is plain what {} has: {}.", holder, instance.id)


class SetValue(Step):
    """Change the `value` that goes with things."""

    keyword = "revalue"
    sentence_template = "set the value of {revalue} to {to}"

    revalue: Expression
    to: Expression

    def run(self, context: StepContext) -> None:
        value = context.roll("to", self.to, secret=True)
        for holder, instance in find_named_features(context, self.revalue):
            with holdings.track_max_wounds(context.world, holder):
                instance.value = value
