"""Steps that add and remove monsters."""

from pydantic import Field

from rules.content.schema.entries import Monster
from rules.content.schema.fields import Expression, LocationId, MonsterId, Variable
from rules.content.schema.script import Step
from rules.engine.operations import holdings
from rules.engine.operations.engagement import take_off_board
from rules.engine.queries import scaling
from rules.engine.state import MonsterState
from rules.engine.step_context import StepContext
from rules.engine.steps.damage import MonstersAttack
from rules.engine.steps.reinforcements import UpdateFight, spawn_monsters

MAX_MONSTERS = 300


def _create_monster(context: StepContext, entry: Monster, might: int, place: str) -> str:
    monster = MonsterState(
        id=context.game.make_id("m"), entry=entry.id, place=place, wounds=0, might=might
    )
    monster.things = [
        holdings.create_feature(context.world, holding.thing, holding.value)
        for holding in entry.has
    ]
    if might != scaling.AS_WRITTEN:
        monster.profile = scaling.scale_profile(entry, might)
    context.game.monsters[monster.id] = monster
    monster.wounds, monster.entry_wounds = (
        context.world.get_stat(monster.id, "wounds"),
        entry.profile["wounds"],
    )
    return monster.id


class Spawn(Step):
    """Put monsters on the board, shared out among the Warriors."""

    keyword = "spawn"
    sentence_template = "add {count} × {spawn}[, in ambush{ambush}]"

    spawn: MonsterId
    count: Expression = "1"
    at: LocationId | None = None
    """Somewhere other than `place`."""
    ambush: bool = False
    """They attack at once."""
    room_for: int | None = Field(None, ge=1)
    """With this many monsters at the place, the rest wait, and come on as others fall."""
    name: Variable = Field("arrivals", alias="as")
    """Names the list of them for the steps that follow."""

    def run(self, context: StepContext) -> None:
        world, place = context.world, self.at or context.place
        change, crowd, might = scaling.get_change(context.game, context.frame.origin, self.spawn)
        entry = world.get_monster_entry(change.monster if change else self.spawn)
        title = f"How many {entry.get_name(2)}?"
        rolled = context.evaluate_number(
            "count", (change and change.count) or self.count, title=title
        )
        count = scaling.apply_crowd(entry, rolled, crowd)
        living_entries = [
            monster.entry for monster in context.game.monsters.values() if monster.alive
        ]
        if entry.unique and entry.id in living_entries:
            count = 0
        if len(living_entries) + count > MAX_MONSTERS:
            raise ValueError(f"The board holds at most {MAX_MONSTERS} monsters.")
        capacity = (
            count if self.room_for is None else self.room_for - len(world.list_monsters(place))
        )
        created_ids = [_create_monster(context, entry, might, place) for _ in range(count)]
        arrivals = context.frame.variables[self.name] = created_ids[: max(capacity, 0)]
        for monster in created_ids[len(arrivals) :]:
            context.game.monsters[monster].waits_for = self.room_for or 0
        spawn_monsters(context, place, arrivals, ambush=self.ambush)
        if self.ambush:
            context.queue_steps(MonstersAttack(monsters_attack=self.name, free=True, once=True))

    def skip(self, context: StepContext) -> None:
        context.frame.variables[self.name] = []

    def run_else_branch(self, context: StepContext) -> None:
        self.skip(context)


class Banish(Step):
    """Take monsters off the board unslain. Nobody gets gold for them."""

    keyword = "banish"
    sentence_template = "take {banish} off the board"

    banish: Expression

    def run(self, context: StepContext) -> None:
        living_ids = {key for key, monster in context.game.monsters.items() if monster.alive}
        banished_ids = [
            figure
            for figure in context.evaluate_figures("who", self.banish)
            if figure in living_ids
        ]
        for monster in banished_ids:
            take_off_board(context, monster)
        places = dict.fromkeys(
            context.world.get_figure_state(monster).place for monster in banished_ids
        )
        context.queue_steps(*(UpdateFight(settle=place) for place in places))


class Engage(Step):
    """Put monsters in contact with a Warrior, or with `nobody`."""

    keyword = "engage"
    sentence_template = "set {engage} on {with}"

    engage: Expression
    warrior: Expression = Field(alias="with")
    """Worked out afresh for each monster."""

    def run(self, context: StepContext) -> None:
        for monster in context.evaluate_figures("who", self.engage):
            if monster_state := context.game.monsters.get(monster):
                candidates = context.evaluate_figures(f"with-{monster}", self.warrior)
                occupants = context.world.list_occupants(monster_state.place)
                monster_state.opponent = next(
                    (warrior for warrior in candidates if warrior in occupants), None
                )
