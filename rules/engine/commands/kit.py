"""Commands that transfer items, skills, spells and gold."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from rules.content.schema.entries import Feature, Item, Trait
from rules.content.schema.fields import Lifetime
from rules.content.schema.script import Option
from rules.dice import parse_expression
from rules.engine.commands.base import (
    Amount,
    Command,
    Gold,
    Name,
    PlayerCommand,
    Text,
    evaluate_highest,
    get_warrior,
    make_custom_id,
    require_figures,
)
from rules.engine.errors import CommandRejectedError
from rules.engine.operations import holdings, trade
from rules.engine.queries import wording
from rules.engine.queries.feature_names import find_feature
from rules.engine.queries.world import World
from rules.engine.state import FeatureInstance
from rules.engine.step_context import StepContext
from rules.engine.steps import features, figures

BONUS_TITLES = {"armour": "Armour", "to_hit": "To hit", "damage_bonus": "Damage"}


def get_or_create_feature(context: StepContext, name: str, receiver: str) -> Feature:
    """Return the feature that `name` means for `receiver`. An unknown name becomes a reminder."""
    return find_feature(context.world, name, receiver) or create_custom_reminder(context, name)


def create_custom_reminder(context: StepContext, name: str) -> Item:
    item = Item(id=make_custom_id(context), title=name[:120])
    context.game.inventions.items[item.id] = item
    return item


def _warn_before_removal(
    command: Command, world: World, instance: FeatureInstance, *, is_lost: bool
) -> None:
    """Unless forced, reject the removal of a cursed `instance`, or of a plot one if `is_lost`."""
    words, title = (
        world.get_feature(instance.entry).words,
        wording.format_feature_title(world, instance),
    )
    if "cursed" in words:
        command.raise_unless_forced(f"{title} is cursed, and cannot simply be let go.")
    if is_lost and "plot" in words:
        command.raise_unless_forced(
            f"The plot needs {title}. Without it, the adventure may be lost."
        )


def get_held_feature(context: StepContext, instance_id: str) -> tuple[str, FeatureInstance]:
    if holding := context.world.find_feature_instance(instance_id):
        return holding
    raise CommandRejectedError("Nobody has that any more.")


def _is_own_item(world: World, instance_id: str, warriors: Collection[str]) -> bool:
    holding = world.find_feature_instance(instance_id)
    if holding is None or holding[0] not in warriors or not world.is_standing(holding[0]):
        return False
    feature = world.get_feature(holding[1].entry)
    return isinstance(feature, Item) and not feature.hidden


class Give(Command):
    do = "give"

    who: list[str] = Field(min_length=1)
    name: Name

    def execute(self, context: StepContext) -> str:
        names = require_figures(context.world, self.who)
        feature = get_or_create_feature(context, self.name, self.who[0])
        context.queue_block((features.Give(give=feature.id, to="chosen"),), chosen=self.who)
        return f"Give {feature.title} to {names}"


class InventThing(PlayerCommand):
    """Create a custom item, skill or spell.

    With `cost` or `uses`, using it grants `modifiers` for the lifetime `until`. Otherwise they
    always apply, and the feature itself expires then.
    """

    do = "invent-thing"

    name: Name
    group: Literal["item", "skill", "spell", "state"] = "item"
    text: Text = ""
    slot: Literal["weapon", "missile", "body", "shield", "head"] | None = None
    modifiers: dict[str, Annotated[int, Field(ge=-99, le=99)]] = {}
    until: Lifetime = "ever"
    uses: int | None = Field(None, ge=1, le=999)
    cost: int | None = Field(None, ge=1, le=99)

    def describe_for_approval(self, world: World) -> str:
        titles = {stat.id: stat.title for stat in world.ruleset.characteristics} | BONUS_TITLES
        effects = [
            f"{wording.format_signed(amount)} {titles.get(stat, stat)}"
            for stat, amount in self.modifiers.items()
            if amount
        ]
        if not (effects or self.slot):
            return ""
        effects += [f"takes the {self.slot} slot"] if self.slot else []
        effects += [wording.format_count(self.uses, "use")] if self.uses else []
        effects += [f"{self.cost} Power"] if self.cost else []
        effects += ["for good" if self.until == "ever" else f"for one {self.until}"]
        description = f", “{self.text}”" if self.text else ""
        return f"{self.name} ({', '.join(effects)}){description}"

    def execute(self, context: StepContext) -> str:
        sheet, known_names = get_warrior(context, self.warrior), context.world.library.index.names
        changes = {stat: str(amount) for stat, amount in self.modifiers.items() if amount}
        if unknown_stats := set(changes) - known_names["characteristic"]:
            raise CommandRejectedError(f"There is no characteristic “{unknown_stats.pop()}”.")
        is_activated = bool(self.uses or self.cost)
        common_fields = {
            "id": make_custom_id(context),
            "title": self.name,
            "text": self.text,
            "uses": self.uses,
        }
        effect_fields: dict[str, object] = {"modifiers": changes}
        if is_activated:
            effect_fields = {"options": (self._build_use_option(context, changes),)}
        if self.group == "item":
            item = Item.model_validate(common_fields | effect_fields | {"slot": self.slot})
            context.game.inventions.items[item.id] = item
        else:
            trait = Trait.model_validate(common_fields | effect_fields | {"group": self.group})
            context.game.inventions.traits[trait.id] = trait
        until = "ever" if is_activated else self.until
        step = features.Give(give=str(common_fields["id"]), to="actor", until=until, equip=True)
        context.queue_block((step,), actor=sheet.id)
        return f"Add {self.name} to {sheet.name}"

    def _build_use_option(self, context: StepContext, changes: dict[str, str]) -> Option:
        effect = Trait(
            id=make_custom_id(context), title=self.name, group="state", modifiers=changes
        )
        context.game.inventions.traits[effect.id] = effect
        until = self.until if changes else "turn"
        return Option(
            id="use",
            label=self.name,
            target="here",
            in_fight=True,
            cost={"power": str(self.cost)} if self.cost else {},
            costs_use=bool(self.uses),
            do=(features.Give(give=effect.id, to="target", until=until),),
        )


class HandOver(Command):
    """Give `thing` to the Warrior `to`, or remove it if `to` is empty."""

    do = "hand-over"

    thing: str
    to: str = ""

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        nearby_warriors = [
            warrior
            for own_warrior in warriors
            for warrior in world.list_warriors_at(world.get_figure_state(own_warrior).place)
        ]
        return _is_own_item(world, self.thing, warriors) and self.to in nearby_warriors

    def execute(self, context: StepContext) -> str:
        holder, instance = get_held_feature(context, self.thing)
        title = wording.format_feature_title(context.world, instance)
        if self.to:
            require_figures(context.world, [self.to])
            self.warn_if_apart(context, holder, self.to)
        if self.to or "plot" in context.world.get_feature(instance.entry).words:
            _warn_before_removal(self, context.world, instance, is_lost=not self.to)
        context.queue_block(
            (features.Take(take="it", to="taker"),), it=self.thing, taker=self.to or None
        )
        return f"{'Hand over' if self.to else 'Remove'} {title}"


class Equip(Command):
    do = "equip"

    thing: str
    on: bool = True

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        return _is_own_item(world, self.thing, warriors)

    def execute(self, context: StepContext) -> str:
        world, (holder, instance) = context.world, get_held_feature(context, self.thing)
        feature = world.get_feature(instance.entry)
        if instance.suspended:
            raise CommandRejectedError("That does nothing in this adventure.")
        if self.on and not world.can_use(holder, feature):
            self.raise_unless_forced(f"{wording.format_value(world, holder)} cannot use that.")
        if not self.on and not getattr(feature, "slot", None):
            self.raise_unless_forced("That works wherever it is kept.")
        unequipped_items = (
            holdings.list_conflicting_items(world, holder, feature) if self.on else [instance]
        )
        if any("cursed" in world.get_feature(item.entry).words for item in unequipped_items):
            self.raise_unless_forced("A cursed thing cannot simply be put away.")
        holdings.equip_item(world, holder, instance, on=self.on)
        verb = "readies" if self.on else "puts away"
        context.log("{} {}: {}.", holder, verb, instance.id, to=[holder], weight="routine")
        title = wording.format_feature_title(world, instance)
        return f"{wording.format_value(world, holder)} {verb} {title}"


class Identify(Command):
    do = "identify"

    thing: str

    def execute(self, context: StepContext) -> str:
        context.queue_block((features.Identify(identify="it"),), it=self.thing)
        _, instance = get_held_feature(context, self.thing)
        return f"Identify {wording.format_feature_title(context.world, instance)}"


class PaymentCommand(Command):
    def require_funds(self, context: StepContext, warrior: str, gold: int, field: str) -> None:
        if (sheet := get_warrior(context, warrior)).gold < gold:
            self.raise_unless_forced(f"{sheet.name} has only {sheet.gold:,} gold.", field)


class GiveGold(PaymentCommand):
    do = "give-gold"

    who: list[str] = Field(min_length=1)
    amount: Amount

    def execute(self, context: StepContext) -> str:
        cost = 0 if parse_expression(self.amount).has_dice() else -evaluate_highest(self.amount)
        for warrior in self.who:
            self.require_funds(context, warrior, cost, "amount")
        context.queue_block((figures.Gold(gold=self.amount, to="chosen"),), chosen=self.who)
        return f"Gold for {wording.format_value(context.world, self.who)}"


class Pay(PaymentCommand, PlayerCommand):
    """Transfer `gold` to the Warrior `to`. With `force`, transfer at most what the payer has."""

    do = "pay"

    to: str
    gold: Gold

    def execute(self, context: StepContext) -> str:
        self.require_funds(context, self.warrior, self.gold, "gold")
        payer, payee = get_warrior(context, self.warrior), get_warrior(context, self.to)
        self.warn_if_apart(context, payer.id, payee.id)
        paid = min(self.gold, payer.gold)
        payer.gold -= paid
        payee.gold += paid
        context.log("{} pays {} {} gold.", payer.id, payee.id, paid)
        return f"{payer.name} pays {payee.name}"


class Buy(PaymentCommand):
    do = "buy"

    warrior: str
    name: Name
    # Defaults to the item's `worth`.
    price: Gold | None = None

    def execute(self, context: StepContext) -> str:
        feature = get_or_create_feature(context, self.name, get_warrior(context, self.warrior).id)
        price = getattr(feature, "worth", None) if self.price is None else self.price
        if price is None:
            raise CommandRejectedError(f"{feature.title} has no listed price. Type one.", "price")
        self.require_funds(context, self.warrior, price, "price")
        trade.buy_feature(context, self.warrior, feature.id, price)
        return f"Buy {feature.title}"


class Sell(Command):
    do = "sell"

    thing: str
    price: Gold | None = None

    def execute(self, context: StepContext) -> str:
        holder, instance = get_held_feature(context, self.thing)
        sheet, feature = get_warrior(context, holder), context.world.get_feature(instance.entry)
        price = getattr(feature, "resale", None) if self.price is None else self.price
        if price is None:
            raise CommandRejectedError(f"{feature.title} has no listed price. Type one.", "price")
        _warn_before_removal(self, context.world, instance, is_lost=True)
        trade.sell_feature(context, sheet.id, instance, price)
        return f"Sell {feature.title}"


class Suspend(Command):
    """Disable an item until the adventure ends, and whisper to its holder."""

    do = "suspend"

    thing: str
    on: bool = True
    words: Text = ""

    def execute(self, context: StepContext) -> str:
        holder, instance = get_held_feature(context, self.thing)
        holdings.suspend_feature(context.world, holder, instance, on=self.on)
        template = (
            "{}: it has gone cold and lifeless." if self.on else "{}: it is its old self again."
        )
        context.log(
            *(("{}", self.words) if self.words else (template, instance.id)),
            to=[holder],
            weight="story",
        )
        context.deliver_whisper([holder])
        verb = "Suspend" if self.on else "Restore"
        return f"{verb} {wording.format_feature_title(context.world, instance)}"
