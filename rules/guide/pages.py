"""The guide's page for an entry: a location, a monster, an item, a table or a procedure."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.content.library import Library
from rules.content.schema.adventure import Adventure, Deep, Exit, Handout, Location
from rules.content.schema.dungeons import Room
from rules.content.schema.entries import Entry, Feature, Item, Monster, Procedure, RuleOwner
from rules.content.schema.fields import get_pack_id
from rules.content.schema.guide import Chapter, Character
from rules.content.schema.script import Limited, Option, Rule
from rules.content.schema.tables import Band, Deck, Table
from rules.dice import Dice
from rules.engine.commands.party import Begin
from rules.engine.dispatch import create_game
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.steps.features import Give
from rules.engine.steps.monsters import Spawn
from rules.engine.steps.story import Reveal
from rules.guide import glossary
from rules.guide.markup import capitalise_marked, mark_link, strip_markup
from rules.guide.outlines import OutlineBuilder, Sentence
from rules.guide.phrases import PhraseBuilder
from rules.simulation.encounters import walk_steps
from rules.simulation.needs import list_places


@dataclass(frozen=True, slots=True)
class ScriptView:
    """An option, a rule, an exit, or a table's row."""

    heading: str
    summary: str = ""
    # When, by whom and how often.
    terms: str = ""
    outline: tuple[Sentence, ...] = ()
    is_secret: bool = False
    # The author's account, which is shown in place of `terms` and `outline`.
    explanation: str = ""

    @property
    def plain_text(self) -> str:
        sentences = (part for sentence in self.outline for part in sentence.walk())
        parts = (
            self.heading,
            self.summary,
            self.explanation,
            self.terms,
            *(f"{part.lead} {part.text}" for part in sentences),
        )
        return strip_markup(" ".join(parts))


@dataclass(frozen=True, slots=True)
class LookView:
    condition: str
    read_aloud: str
    gm_notes: str


@dataclass(frozen=True, slots=True)
class HoldingView:
    link: str
    text: str


@dataclass(frozen=True, slots=True)
class MonsterView:
    entry: Monster
    # Keyed by each characteristic's short title.
    numbers: dict[str, str]
    holdings: tuple[HoldingView, ...]


@dataclass(frozen=True, slots=True)
class EntryPage:
    entry: Entry
    options: tuple[ScriptView, ...] = ()
    rules: tuple[ScriptView, ...] = ()
    exits: tuple[ScriptView, ...] = ()
    # A table's rows, a deck's cards, or a procedure's steps.
    rows: tuple[ScriptView, ...] = ()
    looks: tuple[LookView, ...] = ()
    modifiers: tuple[str, ...] = ()
    monsters: tuple[MonsterView, ...] = ()
    treasure: tuple[Item, ...] = ()
    handouts: tuple[Handout, ...] = ()
    characters: tuple[Character, ...] = ()

    @property
    def scripts(self) -> tuple[ScriptView, ...]:
        return (*self.options, *self.rules, *self.exits, *self.rows)


def get_guide(library: Library, adventure: Adventure) -> Guide:
    cache: dict[str, Guide] = library.memo.setdefault("guides", {})
    return cache.get(adventure.id) or cache.setdefault(adventure.id, Guide(library, adventure))


class Guide:
    """One adventure's guide. It depends on no party."""

    def __init__(self, library: Library, adventure: Adventure) -> None:
        self.library, self.adventure = library, adventure
        self.pack, self.ruleset = get_pack_id(adventure.id), library.get_ruleset(adventure.id)
        self.deeps = library.list_deeps(adventure)
        self.chapters = library.list_children(Chapter, "adventure", adventure.id)
        self.characters = library.list_children(Character, "adventure", adventure.id)
        self.handouts = sorted(library.list_handouts(adventure), key=lambda handout: handout.number)

    @cached_property
    def world(self) -> World:
        """Return a new game with no Warriors, from which maps and pictures are drawn."""
        game, _ = create_game(self.library, "", Begin(adventure=self.adventure.id), Dice(seed=0))
        return World(self.library, game)

    @cached_property
    def places_by_deep(self) -> dict[str, list[Location | Room]]:
        return {deep.id: list_places(self.world, deep) for deep in self.deeps}

    @property
    def places(self) -> list[Location | Room]:
        return list(
            {
                place.id: place for places in self.places_by_deep.values() for place in places
            }.values()
        )

    def build_phrases(self, entry: Entry) -> PhraseBuilder:
        return PhraseBuilder(self.library, get_pack_id(entry.id), self.ruleset)

    def build_page(self, entry: Entry) -> EntryPage:
        phrases = self.build_phrases(entry)
        outlines = OutlineBuilder(phrases)
        if not isinstance(entry, RuleOwner):
            return EntryPage(entry, rows=tuple(_list_rows(entry, outlines)))
        is_place = isinstance(entry, Location | Room | Deep | Adventure)
        steps = (
            [step for step, _ in walk_steps(self.library, entry, entry.id, f"{phrases.pack}:")]
            if is_place
            else []
        )
        monster_ids = [
            step.spawn if isinstance(step, Spawn) else step.monster
            for step in steps
            if isinstance(step, Spawn | Band)
        ]
        gifts = (self.library.by_id[step.give] for step in steps if isinstance(step, Give))
        handout_ids = (step.reveal for step in steps if isinstance(step, Reveal))
        return EntryPage(
            entry,
            rules=tuple(_describe_rule(rule, outlines) for rule in entry.rules),
            options=tuple(_describe_option(option, outlines) for option in entry.options),
            exits=tuple(
                self._describe_exit(entry, exit_, outlines) for exit_ in getattr(entry, "exits", ())
            ),
            looks=tuple(
                LookView(
                    capitalise_marked(phrases.describe_condition(look.condition)),
                    look.read_aloud or "",
                    look.gm_notes or "",
                )
                for look in getattr(entry, "looks", ())
                if look.read_aloud or look.gm_notes
            ),
            modifiers=tuple(
                f"Add {phrases.describe(formula)} to {phrases.describe_attribute(stat)}."
                for stat, formula in entry.modifiers.items()
            ),
            monsters=tuple(
                self.build_monster_view(self.library.get(Monster, monster))
                for monster in dict.fromkeys(
                    [entry.id] if isinstance(entry, Monster) else monster_ids
                )
            ),
            treasure=tuple({gift.id: gift for gift in gifts if isinstance(gift, Item)}.values()),
            handouts=tuple(
                self.library.get(Handout, handout) for handout in dict.fromkeys(handout_ids)
            ),
            characters=tuple(
                character
                for character in self.characters
                if entry.id in (*character.met_at, character.monster)
            ),
        )

    def build_monster_view(self, monster: Monster) -> MonsterView:
        numbers = {
            stat.short: f"{monster.profile[stat.id]}{'+' * stat.target_number}"
            for stat in self.ruleset.characteristics
            if stat.listed and stat.id in monster.profile and stat.id != "damage_dice"
        }
        if armour := monster.profile.get("armour"):
            numbers["Armour"] = str(armour)
        if dice := monster.profile.get("damage_dice"):
            numbers["Damage"] = f"{dice}D6"
        holdings = (
            _describe_holding(self.library.features[holding.thing], holding.value)
            for holding in monster.has
        )
        return MonsterView(monster, numbers | {"Gold": f"{monster.gold:,}"}, tuple(holdings))

    def _describe_exit(self, origin: Entry, exit_: Exit, outlines: OutlineBuilder) -> ScriptView:
        phrases, destination = outlines.phrases, self.library.get(Location, exit_.to)
        deep = self.library.get(Deep, destination.deep)
        is_conditional = exit_.open_if not in (None, "false")
        shut_condition = (
            f" {phrases.describe_condition(f'not ({exit_.open_if})', 'until')}"
            if is_conditional
            else ""
        )
        is_other_deep = destination.deep != getattr(origin, "deep", "")
        terms = [
            exit_.condition
            and f"It is there only {phrases.describe_condition(exit_.condition)}.".replace(
                "only unless", "unless"
            ),
            exit_.secret and "It is secret until found.",
            exit_.found_if and f"It is secret until {phrases.describe_clause(exit_.found_if)}.",
            exit_.locked and f"It is {exit_.shut} until opened.",
            exit_.open_if and f"It is shut ({exit_.shut}){shut_condition}.",
            is_one_way(self.library, origin, exit_) and "There is no way straight back.",
        ]
        label = f"{exit_.label} → " if exit_.label else "To "
        return ScriptView(
            label + mark_link(destination, destination.heading) + f", {deep.title}" * is_other_deep,
            phrases.describe_template(exit_.warning),
            " ".join(term for term in terms if term),
            outlines.build_outline(exit_.do),
            is_secret=bool(exit_.secret or exit_.found_if),
            explanation=exit_.explanation,
        )


def is_one_way(library: Library, origin: Entry, exit_: Exit) -> bool:
    destination = library.get(Location, exit_.to)
    has_way_back = any(
        back.to == origin.id and back.open_if != "false" for back in destination.exits
    )
    return not has_way_back and library.get(Deep, destination.deep).dungeon


def _describe_holding(feature: Feature, value: int) -> HoldingView:
    title, text = (
        wording.capitalise_sentence(text.replace("{value}", str(value)))
        for text in (feature.title, feature.text)
    )
    return HoldingView(mark_link(feature, title), text)


def _describe_limit(script: Limited) -> str:
    if not script.once_per:
        return ""
    span = {"adventure": "only", "ever": "only"}.get(script.once_per, f"in each {script.once_per}")
    return f"Once {span}{', for each Warrior' * script.for_each_warrior}."


def _describe_option(option: Option, outlines: OutlineBuilder) -> ScriptView:
    phrases = outlines.phrases
    terms = [
        option.condition and f"Possible {phrases.describe_condition(option.condition, 'until')}.",
        option.who not in (None, "here") and f"Who can: {phrases.describe(option.who or '')}.",
        option.target and f"On whom: {phrases.describe(option.target)}.",
        *(
            f"It costs {phrases.describe(cost)} {phrases.library.flags[name].title}."
            for name, cost in option.cost.items()
        ),
        option.in_fight and "It can be done in a fight.",
        _describe_limit(option),
    ]
    return ScriptView(
        option.label,
        phrases.describe_template(option.hint),
        " ".join(term for term in terms if term),
        outlines.build_outline(option.do),
        explanation=option.explanation,
    )


def _describe_rule(rule: Rule, outlines: OutlineBuilder) -> ScriptView:
    phrases = outlines.phrases
    terms = [
        rule.condition and f"{capitalise_marked(phrases.describe_condition(rule.condition))}.",
        rule.side and f"Only when {rule.side}.",
        rule.faces and f"Only on a roll to hit of {' or '.join(map(str, rule.faces))}.",
        _describe_limit(rule),
    ]
    return ScriptView(
        f"When {glossary.describe_trigger(rule.when)}",
        phrases.describe_template(rule.summary),
        " ".join(term for term in terms if term),
        outlines.build_outline(rule.do) or (Sentence("It is noted in the players’ journal."),),
        explanation=rule.explanation,
    )


def _list_rows(entry: Entry, outlines: OutlineBuilder) -> Iterator[ScriptView]:
    match entry:
        case Table():
            for row in entry.rows:
                heading = f"{row.roll} · {row.title}" if row.title else row.roll
                yield ScriptView(heading, outline=outlines.describe_outcome(row))
        case Deck():
            for card in entry.cards:
                terms = (
                    f"In the deck {outlines.phrases.describe_condition(card.condition)}."
                    if card.condition
                    else ""
                )
                heading = card.title + f" × {card.copies}" * (card.copies > 1)
                yield ScriptView(heading, terms=terms, outline=outlines.describe_outcome(card))
        case Procedure():
            yield ScriptView("", outline=outlines.build_outline(entry.do))
