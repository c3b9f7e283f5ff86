"""Tables and decks."""

from collections import Counter

from rules.content.schema.entries import Entry
from rules.content.schema.fields import DeckId, Expression, Formula, TableId, Template
from rules.content.schema.script import Script, Step
from rules.content.schema.tables import Deck, Outcome
from rules.dice import DiceError, Value, as_number, compute_odds, parse_expression
from rules.engine.step_context import StepContext
from rules.engine.steps.features import Give
from rules.engine.steps.flow import Announce, Then
from rules.engine.steps.monsters import Spawn
from rules.engine.tasks import Choice, Prompt

RESULT = "result"


def _apply_outcome(context: StepContext, entry: Entry, outcome: Outcome, **variables: int) -> None:
    context.log("{}{}", entry.title, f": {outcome.title}" if outcome.title else "", to="gm")
    if outcome.text:
        context.narrate(outcome.text, "gm")
    spawns = [Spawn(spawn=band.monster, count=band.count) for band in outcome.monsters]
    steps, source = (*spawns, *outcome.do), f"{entry.title} ({entry.id})"
    if any(RESULT in mod.rules_by_trigger for mod in context.world.list_mods()):
        conditional_step = Then.model_validate({"then": steps, "if": "not replaced"})
        event_variables = {
            "rolled_on": entry.id,
            "replaced": False,
            **_predict_outcome(context, steps),
        }
        context.queue_block(
            (Announce(announce=RESULT), conditional_step),
            source,
            **{"score": 0, **variables, **event_variables},
        )
    else:
        context.queue_block(steps, source, **variables)


def _predict_outcome(context: StepContext, steps: Script) -> dict[str, Value]:
    """Return what a result would give, and about how much gold its monsters are worth."""
    bands = [
        (context.world.get_monster_entry(step.spawn), step.count)
        for step in steps
        if isinstance(step, Spawn)
    ]
    has_unique = any(monster.unique for monster, _ in bands)
    worth = (
        0
        if has_unique
        else sum(monster.gold * _compute_mean_count(count) for monster, count in bands)
    )
    return {
        "worth": worth,
        "gives": list({step.give: 0 for step in steps if isinstance(step, Give)}),
    }


def _compute_mean_count(count: str) -> int:
    try:
        return round(
            sum(total * chance for total, chance in compute_odds(parse_expression(count)).items())
        )
    except DiceError:
        return 1


class RollOnTable(Step):
    """Roll on a table: its row's monsters appear, and then its steps run."""

    keyword = "table"
    sentence_template = "roll on {table}"

    table: TableId
    modifier: Expression = "0"
    score: Expression | None = None
    """In place of the table's own dice."""
    by: Formula | None = None
    """The Warrior whose player rolls."""
    label: Template = "A roll of the dice"
    """What that player is told it is, since a table's title could give something away."""
    secret: bool = False

    def run(self, context: StepContext) -> None:
        table = context.world.get_table(self.table)
        roller = next(iter(context.evaluate_figures("by", self.by)), None) if self.by else None
        title = context.format_text(self.label, public=True) if roller else table.title
        total = as_number(
            context.roll(
                "row", self.score or table.dice, by=roller, secret=self.secret, title=title
            )
        )
        score = total + context.evaluate_number("modifier", self.modifier)
        _apply_outcome(context, table, table.get_row(score), score=score)


class Draw(Step):
    """Draw a card. A party that rolls real dice is asked which one it drew."""

    keyword = "draw"
    sentence_template = "draw from {draw}"

    draw: DeckId
    shuffle: bool = False
    """Put the drawn cards back first. That also happens when none is left."""

    def run(self, context: StepContext) -> None:
        deck, piles = context.world.library.get(Deck, self.draw), context.game.expedition.drawn
        cards = {
            card.id: card
            for card in deck.cards
            if not card.condition or context.roll("in", card.condition)
        }
        card_counts, chosen_id = Counter({card.id: card.copies for card in cards.values()}), None
        if not card_counts:
            raise ValueError(f"{deck.title} has no cards just now.")
        drawn = [] if self.shuffle else piles.get(deck.id, [])
        if not card_counts - Counter(drawn):
            drawn = []
        if context.rolls_real_dice(None):
            choices = [Choice(card.id, card.title) for card in cards.values()]
            title = f"{deck.title}: which is drawn?"
            chosen_id = context.ask("card", Prompt("choice", title, choices=choices, rollable=True))
        card = cards[chosen_id or context.pick(list((card_counts - Counter(drawn)).elements()))]
        piles[deck.id] = [*drawn, card.id]
        _apply_outcome(context, deck, card)
