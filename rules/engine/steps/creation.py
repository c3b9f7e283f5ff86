"""Making a Warrior, from the first Wounds die to the GM's acceptance."""

from rules.content.schema.entries import Holding, Item, WarriorKind
from rules.content.schema.fields import get_pack_id
from rules.content.schema.script import Step
from rules.engine.operations import holdings
from rules.engine.operations.warriors import equip_warrior, remove_warrior, restore_wounds_and_luck
from rules.engine.queries import careers, wording
from rules.engine.queries.world import World
from rules.engine.state import Warrior
from rules.engine.step_context import StepContext
from rules.engine.steps.training import FIRST_LEVEL_TOPIC, RaiseLevel, Review, roll_wounds
from rules.engine.steps.triggers import fire_own_trigger
from rules.engine.tasks import Activity, Choice, Prompt

ACCEPT, DECLINE = Choice("accept", "Accept"), Choice("decline", "Turn away")
ALTERNATIVE_COUNT = 2
UNOFFERED_TAGS = frozenset({"plot", "cursed", "equipment"})


def start_creation(context: StepContext, warrior: Warrior, level: int, *, is_guided: bool) -> None:
    """Start the task that takes `warrior` from Battle-level 1 to `level`. He is away meanwhile."""
    warrior.status = "away"
    steps: list[Step] = [RollFirstLevel(roll_first_level=warrior.id)]
    for current_level in range(1, level + 1):
        label = (
            f"Next: level {current_level + 1}"
            if current_level < level
            else "Next: treasure"
            if level > 1
            else "Done"
        )
        steps.append(Review(review=label, topic=FIRST_LEVEL_TOPIC * (current_level == 1)))
        steps += [RaiseLevel(raise_level=warrior.id)] * (current_level < level)
    steps += [Outfit(outfit=warrior.id)] * (level > 1)
    steps += [Admit(admit=warrior.id, needs_approval=is_guided)]
    task = context.fork(steps, False, actor=warrior.id, place=None)
    task.activity = Activity(
        context.game.make_id("v"),
        "creation",
        warrior.name,
        "Battle-level 1",
        progress=1,
        progress_total=level + (level > 1),
        warrior=warrior.id,
        is_automatic=not is_guided,
    )


class RollFirstLevel(Step):
    keyword = "roll_first_level"
    internal = True

    roll_first_level: str

    def run(self, context: StepContext) -> None:
        world, sheet = context.world, context.game.warriors[self.roll_first_level]
        kind = world.library.get(WarriorKind, sheet.entry)
        sheet.profile["wounds"] = max(roll_wounds(context, sheet.id, kind.levels[0].wounds), 1)
        world.invalidate_cache(sheet.id)
        features = [world.get_feature(holding.thing) for holding in kind.has]
        equip_warrior(context, sheet, kind.has)
        if not world.ruleset.sides:
            context.log("{} has {} Starting Wounds.", sheet.id, sheet.profile["wounds"])
        if titles := [feature.plain_title for feature in features if not feature.hidden]:
            context.log("To start with: {}.", wording.format_list(titles))
        fire_own_trigger(context, "created", sheet.id)


class Outfit(Step):
    """Give the gold and the items that the ready-made Warrior has at this Battle-level."""

    keyword = "outfit"
    internal = True

    outfit: str

    def run(self, context: StepContext) -> None:
        world, sheet = context.world, context.game.warriors[self.outfit]
        if activity := context.task.activity:
            activity.progress, activity.caption = activity.progress_total, "Treasure"
        sheet.gold += careers.get_model_hero(world, sheet.id).purse * sheet.level
        context.log("{} has saved {} gold.", sheet.id, sheet.gold)
        items: list[Item] = []
        for feature in careers.list_usual_features(world, sheet.id, sheet.level):
            if isinstance(feature, Item) and world.can_use(sheet.id, feature):
                items = [item for item in items if not holdings.has_slot_conflict(item, feature)]
                items.append(feature)
        items.sort(key=lambda item: "equipment" not in item.tags)
        context.queue_steps(*(PickTreasure(pick_treasure=item.id) for item in items))


class PickTreasure(Step):
    """Offer `actor` this item, and others of its slot and about its worth."""

    keyword = "pick_treasure"
    internal = True

    pick_treasure: str

    def run(self, context: StepContext) -> None:
        world, sheet = context.world, context.game.warriors[context.variables["actor"]]
        item = world.library.get(Item, self.pick_treasure)
        if not context.is_automatic and (candidates := _list_alternatives(world, sheet, item)):
            offered = {item.title: item}
            for _ in range(min(ALTERNATIVE_COUNT, len(candidates))):
                candidates.remove(picked := context.pick(list(candidates)))
                alternative = world.library.get(Item, picked)
                offered[alternative.title] = alternative
            choices = [
                Choice(title, title, detail=treasure.text) for title, treasure in offered.items()
            ]
            prompt = Prompt("menu", "Which did you win?", choices=choices, warrior=sheet.id)
            item = offered[context.ask("treasure", prompt)]
        # What it displaces is kept: `equip_warrior` would remove it.
        for replaced in holdings.list_conflicting_items(world, sheet.id, item):
            holdings.equip_item(world, sheet.id, replaced, on=False)
        equip_warrior(context, sheet, (Holding.model_construct(thing=item.id, value=0),))
        context.log("{} has: {}.", sheet.id, item.plain_title)


def _list_alternatives(world: World, sheet: Warrior, default_item: Item) -> list[str]:
    if not default_item.worth or not UNOFFERED_TAGS.isdisjoint(default_item.tags):
        return []
    excluded_ids = {default_item.id, *world.get_kit(sheet.id).entries}
    return [
        item.id
        for item in world.list_available(Item)
        if get_pack_id(item.id) == get_pack_id(world.ruleset.id)
        and item.id not in excluded_ids
        and (item.slot, item.two_handed) == (default_item.slot, default_item.two_handed)
        and default_item.worth / 2 <= (item.worth or 0) <= default_item.worth * 1.5
        and UNOFFERED_TAGS.isdisjoint(item.tags)
        and not (item.hidden or item.disguise or item.title != item.plain_title)
        and world.can_use(sheet.id, item)
    ]


class Admit(Step):
    keyword = "admit"
    internal = True

    admit: str
    needs_approval: bool

    def run(self, context: StepContext) -> None:
        world, sheet = context.world, context.game.warriors[self.admit]
        if self.needs_approval:
            prompt = Prompt("choice", f"{sheet.name} is ready", choices=[ACCEPT, DECLINE])
            prompt.gm_detail = (
                f"{world.get_calling(sheet.id)}, Battle-level {sheet.level}, "
                f"{world.get_stat(sheet.id, 'wounds')} Wounds and {sheet.gold:,} gold. "
                + ", ".join(
                    wording.format_feature_title(world, instance) for instance in sheet.things
                )
            )
            if context.ask("admit", prompt) == DECLINE.value:
                context.log("The GM has turned {} away.", sheet.name, to="everyone")
                remove_warrior(context, sheet.id)
                return
        context.task.activity, sheet.status = None, "playing"
        context.game.get_record(sheet.id).place = context.game.expedition.focus
        world.invalidate_cache()
        restore_wounds_and_luck(context, sheet.id)
        context.log("{} joins the game.", sheet.id)
