"""Scripts as outlines of plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from rules.content.schema.entries import Item, Monster, Procedure
from rules.content.schema.fields import get_pack_id
from rules.content.schema.script import Step
from rules.content.schema.tables import Outcome
from rules.dice import nodes, parse_expression
from rules.dice.parser import NO, YES
from rules.engine.steps import (
    chance,
    damage,
    dungeon_decks,
    features,
    figures,
    flow,
    interludes,
    journal,
    monsters,
    movement,
    questions,
    shops,
    spell_choice,
    story,
    training,
)
from rules.engine.steps.characteristic_tests import CharacteristicTest
from rules.guide import glossary
from rules.guide.markup import capitalise_marked, mark_emphasis, mark_link
from rules.guide.phrases import PhraseBuilder

DEDUCTIONS = {
    "normal": ", less Toughness and armour",
    "no_armour": ", less Toughness",
    "none": ", with no deductions",
}


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    children: tuple[Sentence, ...] = ()
    # "spoken" is told to players, and "secret" to the GM alone.
    style: Literal["plain", "spoken", "secret"] = "plain"
    # For a spoken sentence, to whom or on what condition.
    lead: str = ""

    def walk(self) -> Iterator[Sentence]:
        yield self
        for child in self.children:
            yield from child.walk()


class OutlineBuilder:
    """Outlines one page's scripts. A procedure of the pack is written out on its first call."""

    def __init__(self, phrases: PhraseBuilder) -> None:
        self.phrases, self.library = phrases, phrases.library
        self._expanded: set[str] = set()

    def build_outline(self, script: Iterable[Step]) -> tuple[Sentence, ...]:
        return tuple(sentence for step in script for sentence in self._describe_conditional(step))

    def describe_outcome(self, outcome: Outcome) -> tuple[Sentence, ...]:
        bands = (self._describe_band(band.monster, band.count) for band in outcome.monsters)
        text = self.phrases.describe_template(outcome.text)
        return (
            *([Sentence(text, style="secret")] if text else ()),
            *(Sentence(f"Place {band}.") for band in bands),
            *self.build_outline(outcome.do),
        )

    def _link(self, full_id: str) -> str:
        return mark_link(self.library.by_id[full_id])

    def _build_block(self, heading: str, script: Iterable[Step]) -> list[Sentence]:
        children = self.build_outline(script)
        return [Sentence(f"{capitalise_marked(heading)}:", children)] if children else []

    def _describe_conditional(self, step: Step) -> list[Sentence]:
        sentences = self._describe_step(step)
        if not step.condition:
            return sentences
        condition = capitalise_marked(self.phrases.describe_condition(step.condition))
        alternative = self.build_outline(step.alternative) if isinstance(step, flow.Then) else ()
        if alternative and not sentences:
            condition = f"Unless {self.phrases.describe_clause(step.condition)}"
            return [Sentence(f"{condition}:", alternative)]
        return [
            *([Sentence(f"{condition}:", tuple(sentences))] if sentences else ()),
            *([Sentence("Otherwise:", alternative)] if alternative else ()),
        ]

    def _describe_step(self, step: Step) -> list[Sentence]:
        describe, fill = self.phrases.describe, self.phrases.describe_template
        match step:
            case journal.Journal() | journal.Recap():
                return []
            case story.Say():
                is_whisper = (
                    step.to and not parse_expression(step.to).get_names() <= story.WHOLE_GROUPS
                )
                return [
                    Sentence(
                        fill(step.say),
                        style="spoken",
                        lead=f"To {describe(step.to)}:" if step.to and is_whisper else "",
                    )
                ]
            case story.Note():
                return [Sentence(fill(step.note), style="secret")]
            case flow.Then():
                return list(self.build_outline(step.then))
            case flow.Call():
                return self._describe_call(self.library.get(Procedure, step.call))
            case flow.Let():
                return [Sentence(self._describe_assignment(*item)) for item in step.let.items()]
            case flow.Each():
                name = (
                    ""
                    if step.name in glossary.NOUNS
                    else f" (call it {self.phrases.describe_variable(step.name)})"
                )
                return self._build_block(f"one at a time, for {describe(step.each)}{name}", step.do)
            case flow.Repeat():
                until = (
                    f", or until {self.phrases.describe_clause(step.until)}" if step.until else ""
                )
                count = describe(step.repeat)
                return self._build_block(
                    (f"{count} times" if count[0].isdigit() else f"as many times as {count}")
                    + until,
                    step.do,
                )
            case flow.After():
                when = {"0": "at the end of this turn", "1": "at the end of the next turn"}.get(
                    step.after, f"after {describe(step.after)} more turns"
                )
                return self._build_block(when, step.do)
            case flow.Attempt():
                target = f" on {describe(step.on)}" if step.on else ""
                return self._build_block(
                    f"unless something foils the {step.attempt.replace('_', ' ')}{target}", step.do
                )
            case questions.Surprise():
                return self._build_block(f"when you let it happen ({fill(step.surprise)})", step.do)
            case questions.Choose():
                return self._build_block(f"you choose from {describe(step.choose)}", step.do)
            case questions.Tick():
                return self._build_block(
                    (
                        f"you pick {self.phrases.describe_variable(step.name)} "
                        f"from {describe(step.tick)} ({fill(step.title)})"
                    ),
                    step.do,
                )
            case questions.Ask():
                return [
                    Sentence(
                        f"You are asked: {fill(step.ask)}",
                        (*map(self._describe_answer, step.choices), *self.build_outline(step.do)),
                    )
                ]
            case interludes.Interlude() if step.for_each:
                return self._build_block(f"all at once, for {describe(step.for_each)}", step.do)
            case interludes.Interlude():
                return list(self.build_outline(step.do))
            case shops.Shop():
                wares = tuple(map(self._describe_ware, step.wares))
                return [Sentence(f"For sale ({fill(step.shop)}):", wares)]
            case CharacteristicTest():
                return [self._describe_test(step)]
        return [Sentence(f"{capitalise_marked(self._describe_effect(step))}.")]

    def _describe_answer(self, answer: questions.Answer) -> Sentence:
        condition = (
            f" ({self.phrases.describe_condition(answer.condition)})" if answer.condition else ""
        )
        return Sentence(f"“{answer.label}”{condition}", self.build_outline(answer.do))

    def _describe_ware(self, ware: shops.Ware) -> Sentence:
        item = self.library.features[ware.item]
        price = self.phrases.describe(ware.price or str(getattr(item, "worth", 0)))
        stock = f", on a stock roll of {ware.stock} or more" * bool(ware.stock)
        return Sentence(f"{mark_link(item)}, for {price} gold{stock}.")

    def _describe_call(self, procedure: Procedure) -> list[Sentence]:
        if get_pack_id(procedure.id) != self.phrases.pack or procedure.id in self._expanded:
            return [Sentence(f"Go on as in “{mark_link(procedure)}”.")]
        self._expanded.add(procedure.id)
        return list(self.build_outline(procedure.do))

    def _describe_assignment(self, name: str, expression: str) -> str:
        node, variable = parse_expression(expression), self.phrases.describe_variable(name)
        if name == "cancelled" and node is YES:
            return "It comes to nothing."
        if node is YES or node is NO:
            return f"This {'counts' if node is YES else 'does not count'} as {variable}."
        value = self.phrases.describe(expression)
        if value.startswith("whether "):
            return f"This counts as {variable} if {value.removeprefix('whether ')}."
        if isinstance(node, nodes.Roll):
            return f"Roll {value} for {variable}."
        return f"Take {variable} to be {value}."

    def _describe_test(self, step: CharacteristicTest) -> Sentence:
        describe = self.phrases.describe
        bonus = "" if step.bonus == "0" else f" + {describe(step.bonus)}".replace("+ −", "− ")
        text = (
            f"A{' secret' * step.secret} test for {describe(step.who)}: "
            f"1D6 + {describe(step.test)}{bonus} must reach {describe(step.needs)}."
        )
        return Sentence(
            text,
            (
                *self._build_block("on a pass", step.passes),
                *self._build_block("on a failure", step.fail),
            ),
        )

    def _describe_band(self, monster_id: str, count: str) -> str:
        monster = self.library.get(Monster, monster_id)
        if count == "1":
            return f"{'' if monster.unique else '1 '}{mark_link(monster)}"
        amount, link = self.phrases.describe(count), mark_link(monster, monster.get_name(2))
        return f"{amount} {link}" if amount[0].isdigit() else f"{link} ({amount})"

    def _describe_flag_change(self, step: flow.SetFlag) -> str:
        flag = self.library.flags[step.set]
        name, node = self.phrases.describe_flag(flag), parse_expression(step.to)
        is_owner_implied = isinstance(flag.default, bool) and step.of == "actor"
        owner = (
            f", for {self.phrases.describe(step.of)}"
            if flag.per_figure and not is_owner_implied
            else ""
        )
        if step.to == f"not {step.set}":
            return f"reverse whether {name}{owner}"
        if step.add:
            return f"add {self.phrases.describe(step.add)} to {name}{owner}"
        if not isinstance(flag.default, bool):
            return f"{name} becomes {self.phrases.describe(step.to)}{owner}"
        if node is NO:
            return f"it is no longer so that {name}{owner}"
        fact = (
            f"they now know that {name}"
            if flag.clue and not flag.title.startswith("They ")
            else f"from now on, {name}"
        )
        return (
            fact + owner + ("" if node is YES else f", {self.phrases.describe_condition(step.to)}")
        )

    def _describe_gift(self, step: features.Give) -> str:
        feature, describe = self.library.features[step.give], self.phrases.describe
        value = "" if step.value == "0" else f" ({describe(step.value)})"
        if step.turns:
            lifetime = f", for this turn and {describe(step.turns)} more"
        else:
            lifetime = "" if step.until == "ever" else f", for the rest of the {step.until}"
        recipient = describe(step.to) if step.to else "one Warrior"
        if isinstance(feature, Item):
            return f"{mark_link(feature)}{value} goes to {recipient}{lifetime}"
        return f"{mark_link(feature)}{value} now applies to {recipient}{lifetime}"

    def _describe_effect(self, step: Step) -> str:
        """Describe a step that has no steps inside it."""
        describe, link = self.phrases.describe, self._link
        match step:
            case flow.SetFlag():
                return self._describe_flag_change(step)
            case features.Give():
                return self._describe_gift(step)
            case features.Take():
                return (
                    f"{describe(step.take)} goes to {describe(step.to)}"
                    if step.to
                    else f"take away {describe(step.take)}"
                )
            case features.Identify():
                return f"the players learn the truth about {describe(step.identify)}"
            case features.SetValue():
                return f"the number on {describe(step.revalue)} becomes {describe(step.to)}"
            case figures.Heal():
                amount = "all lost" if step.heal == "wounds" else describe(step.heal)
                return (
                    f"give {amount} Wounds back to {describe(step.to)}"
                    + ", even if dead" * step.revive
                )
            case figures.Adjust():
                return (
                    f"change the {self.phrases.describe_attribute(step.adjust)} "
                    f"of {describe(step.of)} by {describe(step.by)}, for good"
                )
            case figures.Gold():
                amount = describe(step.gold)
                return (
                    f"take {amount[1:]} gold from {describe(step.to)}"
                    if amount[0] == "−"
                    else f"give {amount} gold to {describe(step.to)}"
                )
            case damage.Wound():
                amount = describe(step.wound)
                wounds = f"{amount} Wounds" if amount[0].isdigit() else f"Wounds ({amount})"
                return f"deal {wounds} to {describe(step.to)}{DEDUCTIONS[step.deduct]}"
            case damage.Kill():
                return f"this kills {describe(step.kill)}"
            case damage.Attack():
                times = "" if step.times == "1" else f", {describe(step.times)} times"
                return (
                    f"a free {'shot' if step.missile else 'attack'} "
                    f"is made on {describe(step.attack)}{times}"
                )
            case damage.MonstersAttack():
                return f"attacks come at once from {describe(step.monsters_attack)}"
            case monsters.Spawn():
                place = f" in {link(step.at)}" if step.at else ""
                if step.name != "arrivals":
                    place += f" (the {self.phrases.describe_variable(step.name)})"
                limit = f", with room for {step.room_for} at a time" if step.room_for else ""
                return (
                    f"place {self._describe_band(step.spawn, step.count)}"
                    f"{place}{', in ambush' * step.ambush}{limit}"
                )
            case monsters.Banish():
                return f"take {describe(step.banish)} off the board"
            case monsters.Engage():
                return f"set {describe(step.engage)} on {describe(step.warrior)}"
            case chance.RollOnTable():
                modifier = "" if step.modifier == "0" else f", adding {describe(step.modifier)}"
                return f"roll on {link(step.table)}{modifier}"
            case chance.Draw():
                return f"draw from {link(step.draw)}"
            case movement.Move():
                return f"move {describe(step.move)} to {link(step.to)}"
            case movement.Send():
                return f"move {describe(step.send)} to {describe(step.to)}"
            case movement.OpenExit():
                return f"the way to {link(step.open_exit)} opens"
            case movement.Join():
                return f"the way from {describe(step.to)} to {describe(step.join)} opens"
            case dungeon_decks.Deal():
                objectives = " or ".join(map(link, step.objective))
                return f"deal a dungeon of {step.cards} cards, which leads to {objectives}"
            case story.Reveal():
                return f"hand out {link(step.reveal)}" + (
                    f", to {describe(step.to)}" if step.to else ""
                )
            case story.Finish():
                return f"the adventure is {step.finish}"
            case flow.Emit():
                return (
                    f"whatever waits for {mark_emphasis(step.emit.replace('_', ' '))} now happens"
                )
            case flow.Cancel():
                return f"the countdown to {mark_emphasis(step.cancel.replace('-', ' '))} stops"
            case shops.Sell():
                return "the Warrior can sell items"
            case training.Train():
                return "the Warrior pays the fee, and rises by a Battle-level"
            case spell_choice.Learn():
                schools = ", ".join(tag.removesuffix("-spell") for tag in step.learn)
                return (
                    f"the Warrior chooses new spells ({schools}), {step.most} at most, "
                    f"with casting numbers that add up to no more than {describe(step.points)}"
                )
            case flow.PassTurns():
                return (
                    "the turn ends"
                    if step.pass_turns == "1"
                    else f"{describe(step.pass_turns)} turns pass"
                )
        raise TypeError(f"The guide has no wording for the step {step.keyword!r}.")
