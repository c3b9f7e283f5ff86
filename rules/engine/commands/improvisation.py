"""Commands for improvising beyond the adventure's script."""

from typing import Literal

from pydantic import Field

from rules.content.schema.adventure import Exit, Location
from rules.content.schema.entries import Monster, Trait
from rules.content.schema.tables import Deck
from rules.dice.parser import strip_thousands_separators
from rules.engine.commands.base import (
    Amount,
    Command,
    Gold,
    Name,
    Text,
    get_warrior,
    make_custom_id,
    require_figures,
)
from rules.engine.errors import CommandRejectedError
from rules.engine.step_context import StepContext
from rules.engine.steps import (
    chance,
    characteristic_tests,
    features,
    flow,
    monsters,
    movement,
    story,
)


def _require_characteristic(context: StepContext, name: str) -> str:
    """Return the title of the characteristic `name`, or raise CommandRejectedError."""
    for characteristic in context.world.ruleset.characteristics:
        if characteristic.id == name:
            return characteristic.title
    raise CommandRejectedError("There is no such characteristic.", "characteristic")


class CallTest(Command):
    do = "call-test"

    who: list[str] = Field(min_length=1)
    characteristic: str
    needs: int = Field(7, ge=2, le=30)
    secret: bool = False

    def execute(self, context: StepContext) -> str:
        names = require_figures(context.world, self.who)
        _require_characteristic(context, self.characteristic)
        test = characteristic_tests.CharacteristicTest(
            test=self.characteristic, who="chosen", needs=str(self.needs), secret=self.secret
        )
        context.queue_block((test,), chosen=self.who)
        return f"{test.format_title(context)} for {names}"


class CallOpposedTest(Command):
    """`opponent` is the id of a figure or of a monster's entry. Without it, `score` is used."""

    do = "call-opposed-test"

    warrior: str
    characteristic: str
    opponent: str = ""
    score: int = Field(3, ge=0, le=99)

    def execute(self, context: StepContext) -> str:
        world, name = context.world, get_warrior(context, self.warrior).name
        title, score = _require_characteristic(context, self.characteristic), self.score
        if self.opponent == self.warrior:
            raise CommandRejectedError("Choose somebody else as the opponent.", "opponent")
        if world.is_figure(self.opponent):
            score = world.get_stat(self.opponent, self.characteristic)
        elif self.opponent:
            score = world.get_monster_entry(self.opponent).profile.get(self.characteristic, 0)
        scores = world.get_stat(self.warrior, self.characteristic), score
        step = characteristic_tests.OpposedTest(
            opposed_test=title, rivals=(self.warrior, self.opponent), scores=scores
        )
        context.queue_block((step,))
        return f"An opposed test for {name}"


class AddEffect(Command):
    """Give `who` a state for `turns` turns, this one included. With nobody, start a timer."""

    do = "add-effect"

    name: Name
    turns: int = Field(ge=1, le=999)
    who: list[str] = []
    stat: str = ""
    amount: int = Field(0, ge=-99, le=99)
    secret: bool = False

    def execute(self, context: StepContext) -> str:
        require_figures(context.world, self.who)
        if self.stat and self.stat not in context.world.library.characteristics:
            raise CommandRejectedError("There is no such characteristic.", "stat")
        if bool(self.stat) != bool(self.amount):
            raise CommandRejectedError(
                "Choose what it changes and by how much, or neither.", "amount"
            )
        if self.stat and not self.who:
            raise CommandRejectedError("Tick whom it changes.", "who")
        further_turns = str(self.turns - 1)
        if self.who:
            modifiers = {self.stat: str(self.amount)} if self.stat else {}
            trait = Trait(
                id=make_custom_id(context),
                title=self.name,
                group="state",
                hidden=self.secret,
                modifiers=modifiers,
            )
            context.game.inventions.traits[trait.id] = trait
            context.queue_block(
                (features.Give(give=trait.id, to="chosen", turns=further_turns),), chosen=self.who
            )
        else:
            ending = story.Note(note="This has run its course: {effect}.")
            timer = flow.After(
                after=further_turns,
                id=context.game.make_id("effect-"),
                label="{effect}",
                do=(ending,),
            )
            context.queue_block((timer,), effect=self.name)
            context.log("Started: {}.", self.name, to="gm", weight="routine")
        return f"Start {self.name}"


class AddMonsters(Command):
    do = "add-monsters"

    place: str
    monster: str
    count: Amount = "1"
    ambush: bool = False

    def execute(self, context: StepContext) -> str:
        context.world.get_location(self.place)
        monster = context.world.get_monster_entry(self.monster)
        if monster.unique and monster.id in (
            context.world.get_sheet(monster).entry for monster in context.world.list_monsters()
        ):
            raise CommandRejectedError(f"{monster.title} is on the board already.", "monster")
        step = monsters.Spawn(spawn=monster.id, count=self.count, ambush=self.ambush)
        context.queue_block((step,), place=self.place)
        return f"Add {monster.get_name(2)}"


class InventMonster(Command):
    do = "invent-monster"

    place: str
    name: Name
    count: Amount = "1"
    wounds: int = Field(ge=1, le=9999)
    weapon_skill: int = Field(3, ge=1, le=10)
    strength: int = Field(3, ge=0, le=99)
    toughness: int = Field(3, ge=0, le=99)
    armour: int = Field(0, ge=0, le=99)
    attacks: int = Field(1, ge=0, le=20)
    damage_dice: int = Field(1, ge=0, le=20)
    gold: Gold = 0

    def execute(self, context: StepContext) -> str:
        profile = self.model_dump(exclude={"place", "name", "count", "gold", *Command.model_fields})
        monster = Monster(
            id=make_custom_id(context), title=self.name, profile=profile, gold=self.gold
        )
        context.game.inventions.monsters[monster.id] = monster
        return AddMonsters(place=self.place, monster=monster.id, count=self.count).execute(context)


class InventPlace(Command):
    """Create a custom location, with exits to and from `place`."""

    do = "invent-place"

    place: str
    name: Name
    read_aloud: Text = ""
    gm_notes: Text = ""

    def execute(self, context: StepContext) -> str:
        location = Location(
            id=make_custom_id(context),
            title=self.name,
            public_title=self.name,
            deep=context.world.get_scene(self.place).deep,
            read_aloud=self.read_aloud,
            gm_notes=self.gm_notes,
            exits=(Exit(to=self.place),),
        )
        context.game.inventions.locations[location.id] = location
        context.game.get_or_create_place(self.place).exits.append(Exit(to=location.id))
        context.log("A new way leads to {}.", location.id, to="gm")
        return f"Make up {self.name}"


class MoveAnywhere(Command):
    do = "move-anywhere"

    who: list[str] = Field(min_length=1)
    to: str

    def execute(self, context: StepContext) -> str:
        names, heading = (
            require_figures(context.world, self.who),
            context.world.get_scene(self.to).heading,
        )
        context.queue_block((movement.Move(move="chosen", to=self.to),), chosen=self.who)
        return f"Move {names} to {heading}"


class SetFlag(Command):
    do = "set-flag"

    flag: str
    value: Text
    # The figure's id, for a `per_figure` flag.
    of: str = ""

    def execute(self, context: StepContext) -> str:
        flag = context.world.library.flags.get(self.flag)
        if flag is None or flag.per_place or flag.per_figure != context.world.is_figure(self.of):
            raise CommandRejectedError("There is no such flag.", "flag")
        value: bool | int | str = self.value
        if isinstance(flag.default, bool):
            value = self.value == "true"
        elif isinstance(flag.default, int):
            digits = strip_thousands_separators(self.value)
            if not digits.removeprefix("-").isdecimal() or len(digits) > 9:
                raise CommandRejectedError("Type a whole number.", "value")
            value = int(digits)
        context.world.get_flag_store(self.flag, self.of)[self.flag] = value
        value_text = {"true": "yes", "false": "no"}.get(self.value, self.value)
        context.log("{}: {}.", flag.title, value_text, to="gm", weight="routine")
        return f"Set “{flag.title}”"


class CancelTimer(Command):
    do = "cancel-timer"

    timer: str

    def execute(self, context: StepContext) -> str:
        context.queue_block((flow.Cancel.model_construct(cancel=self.timer),))
        context.log("A timer is stopped.", to="gm", weight="routine")
        return "Stop a timer"


class RollTable(Command):
    do = "roll-table"

    place: str
    table: str
    # The GM's own choice of row, in place of a roll.
    score: int | None = None

    def execute(self, context: StepContext) -> str:
        table = context.world.get_table(self.table)
        actor = next(iter(context.world.list_warriors_at(self.place)), None)
        score = None if self.score is None else str(self.score)
        context.queue_block(
            (chance.RollOnTable(table=table.id, score=score),), place=self.place, actor=actor
        )
        return f"Roll on {table.title}"


class DrawCard(Command):
    do = "draw-card"

    place: str
    deck: str

    def execute(self, context: StepContext) -> str:
        deck = context.world.library.get(Deck, self.deck)
        actor = next(iter(context.world.list_warriors_at(self.place)), None)
        context.queue_block((chance.Draw(draw=deck.id),), place=self.place, actor=actor)
        return f"Draw from {deck.title}"


class RollDice(Command):
    do = "roll-dice"

    dice: Amount
    secret: bool = False

    def execute(self, context: StepContext) -> str:
        context.assign("_app_rolls", True)
        total = context.evaluate_number("dice", self.dice)
        context.log("{} comes to {}.", self.dice, total, to="gm" if self.secret else "everyone")
        return f"Roll {self.dice}"


class Finish(Command):
    do = "finish"

    outcome: Literal["won", "lost"]

    def execute(self, context: StepContext) -> str:
        context.queue_block((story.Finish(finish=self.outcome),))
        return "End the adventure"
