"""Buying and selling, from a menu on the Warrior's phone."""

from pydantic import Field

from rules.content.schema.entries import Item
from rules.content.schema.fields import Expression, Formula, Schema, Template, ThingId
from rules.content.schema.script import Step
from rules.dice import as_number
from rules.engine.operations import holdings, trade
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import FeatureInstance
from rules.engine.step_context import StepContext
from rules.engine.tasks import Choice, Prompt

LEAVE = Choice("leave", "That is all")
UNSELLABLE_TAGS = frozenset({"plot", "cursed"})


class Ware(Schema):
    sentence_template = "{item}[, for {price}][, in stock on {stock}+]"

    item: ThingId
    price: Expression | None = None
    """The item's `worth` if left out."""
    stock: int = 0
    """The stock roll must reach this."""
    quantity: Expression = "1"
    """How many there are, if it is in stock."""
    condition: Formula | None = Field(None, alias="if")


class Shelf(Schema):
    """A ware once its stock has been rolled. `shortfall` describes a roll that failed."""

    item: str
    price: int
    quantity: int
    shortfall: str = ""


class Shop(Step):
    """Let `actor` buy from a trader. The app rolls for the stock of each ware as he comes in."""

    keyword = "shop"
    sentence_template = "shop at {shop}: {wares}"

    shop: Template
    stock_dice: Expression = "2D6"
    price_percent: Formula = "100"
    wares: tuple[Ware, ...] = Field(min_length=1)

    def run(self, context: StepContext) -> None:
        shelves = [
            self._roll_stock(context, index, ware)
            for index, ware in enumerate(self.wares)
            if ware.condition is None or context.roll("if", ware.condition)
        ]
        title = context.format_text(self.shop, public=True)
        context.queue_steps(Browse(browse=title, shelves=tuple(shelves)))

    def _roll_stock(self, context: StepContext, index: int, ware: Ware) -> Shelf:
        item = context.world.get_feature(ware.item)

        def roll_number(name: str, expression: str) -> int:
            title = f"{item.title}: {name}"
            return as_number(context.roll(f"{name}-{index}", expression, secret=True, title=title))

        price = roll_number("price", ware.price) if ware.price else getattr(item, "worth", None)
        if price is None:
            raise ValueError(f"{item.title} has no worth, so its ware needs a price.")
        price = max(price * roll_number("percent", self.price_percent) // 100, 0)
        if ware.stock and (score := roll_number("stock", self.stock_dice)) < ware.stock:
            shortfall = f"Stock roll {score}, needed {ware.stock}"
            return Shelf(item=item.id, price=price, quantity=0, shortfall=shortfall)
        return Shelf(item=item.id, price=price, quantity=roll_number("quantity", ware.quantity))


class Browse(Step):
    keyword = "browse"
    internal = True

    browse: str
    shelves: tuple[Shelf, ...]

    def run(self, context: StepContext) -> None:
        buyer = context.variables["actor"]
        choices = [
            _build_shelf_choice(context, buyer, index, shelf)
            for index, shelf in enumerate(self.shelves)
        ]
        choices.sort(key=lambda choice: bool(choice.obstacle))
        prompt = Prompt("menu", self.browse, choices=choices, other_ways=[LEAVE], warrior=buyer)
        if (answer := context.ask("ware", prompt)) == LEAVE.value:
            return
        shelves = list(self.shelves)
        shelf = shelves[int(answer)]
        _equip_upgrade(
            context.world, buyer, trade.buy_feature(context, buyer, shelf.item, shelf.price)
        )
        shelves[int(answer)] = shelf.model_copy(update={"quantity": shelf.quantity - 1})
        context.queue_steps(Browse(browse=self.browse, shelves=tuple(shelves)))


def _equip_upgrade(world: World, buyer: str, instance: FeatureInstance) -> None:
    """Equip `instance` if it displaces only ordinary equipment of its own slot and less worth."""
    item = world.get_feature(instance.entry)
    conflicts = holdings.list_conflicting_items(world, buyer, item)
    displaced = [world.get_feature(other.entry) for other in conflicts if other is not instance]
    if isinstance(item, Item) and all(
        isinstance(other, Item)
        and "equipment" in other.tags
        and other.slot == item.slot
        and (other.worth or 0) < (item.worth or 0)
        for other in displaced
    ):
        holdings.equip_item(world, buyer, instance)


def _build_shelf_choice(context: StepContext, buyer: str, index: int, shelf: Shelf) -> Choice:
    item, sheet = context.world.get_feature(shelf.item), context.game.warriors[buyer]
    held_count = sum(instance.entry == item.id for instance in sheet.things)
    counts = [f"{shelf.quantity} in stock"] * (shelf.quantity > 1)
    counts += [f"you have {held_count}"] * bool(held_count)
    if shelf.quantity < 1:
        obstacle = shelf.shortfall or "Sold out"
    elif not context.world.can_use(buyer, item):
        obstacle = "Not for your kind"
    else:
        obstacle = f"{shelf.price - sheet.gold:,} gold short" * (shelf.price > sheet.gold)
    detail = " · ".join(filter(None, [item.text.removesuffix("."), *counts]))
    badge = f"{shelf.price:,} gold"
    return Choice(str(index), item.plain_title, detail=detail, badge=badge, obstacle=obstacle)


class Sell(Step):
    """Let `actor` sell items for their `sells_for`. Plot, cursed and unknown ones are left out."""

    keyword = "sell"
    sentence_template = "sell at {sell}"

    sell: Template

    def run(self, context: StepContext) -> None:
        world, seller = context.world, context.variables["actor"]
        choices, offers = [], {}
        # Of two alike, the one that is not in use is sold.
        for instance in sorted(world.get_sheet(seller).things, key=lambda held: held.equipped):
            item = world.get_feature(instance.entry)
            if not (isinstance(item, Item) and item.resale and wording.is_known(world, instance)):
                continue
            title = wording.format_feature_title(world, instance, public=True)
            if title not in offers and UNSELLABLE_TAGS.isdisjoint(item.words):
                offers[title] = instance, item.resale
                detail = "In use" * bool(instance.equipped and item.slot)
                choices.append(Choice(title, title, detail=detail, badge=f"+{item.resale:,} gold"))
        title = context.format_text(self.sell, public=True)
        prompt = Prompt("menu", title, choices=choices, other_ways=[LEAVE], warrior=seller)
        prompt.detail = "" if choices else "You have nothing that anyone here would buy."
        if (answer := context.ask("item", prompt)) != LEAVE.value:
            trade.sell_feature(context, seller, *offers[answer])
            context.queue_steps(Sell(sell=self.sell))
