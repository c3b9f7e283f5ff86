"""Shuffling a Dungeon deck."""

from pydantic import Field

from rules.content.schema.adventure import Mod
from rules.content.schema.dungeons import Room
from rules.content.schema.fields import DeepId, RoomId, Slug
from rules.content.schema.script import Step
from rules.engine.queries import tiles
from rules.engine.queries.world import World
from rules.engine.state import Tile
from rules.engine.step_context import StepContext
from rules.engine.steps.dungeon_tiles import OBJECTIVE
from rules.engine.steps.movement import Move


class Deal(Step):
    """Shuffle a Dungeon deck for a Deep, lay its first section, and put the party there."""

    keyword = "deal"
    sentence_template = "deal a dungeon for {deal}"

    deal: DeepId
    entrance: RoomId
    objective: tuple[RoomId, ...] = Field(min_length=1)
    """One of these is shuffled into the lower half."""
    cards: int = Field(12, ge=2, le=60)
    """How many there are besides that and `upper`."""
    always: tuple[RoomId, ...] = ()
    """These are among them, with the `cards` of any mod in play."""
    among: Slug = "dungeon-card"
    """The rest are dealt from the rooms with this tag."""
    upper: tuple[RoomId, ...] = ()
    """These are shuffled into the upper half."""

    def list_possible_cards(self, world: World) -> list[str]:
        """Return every card that it could deal."""
        mod_cards = [
            card
            for mod in world.list_mods()
            for card in (*mod.cards, *_list_tagged_rooms(world, mod.upper_deck))
        ]
        listed_cards = (self.entrance, *self.objective, *self.always, *self.upper)
        return [*listed_cards, *mod_cards, *_list_tagged_rooms(world, self.among)]

    def run(self, context: StepContext) -> None:
        def draw_at_random(cards: list[str], count: int | None = None) -> list[str]:
            remaining_cards = list(cards)
            draws = range(
                len(remaining_cards) if count is None else min(count, len(remaining_cards))
            )
            return [
                remaining_cards.pop(context.pick(list(range(len(remaining_cards))))) for _ in draws
            ]

        world = context.world
        required_cards = [*self.always, *(card for mod in world.list_mods() for card in mod.cards)]
        optional_cards = [
            card for card in _list_tagged_rooms(world, self.among) if card not in required_cards
        ]
        deck = draw_at_random(
            required_cards
            + draw_at_random(optional_cards, max(self.cards - len(required_cards), 0))
        )
        upper, lower = deck[: len(deck) // 2], deck[len(deck) // 2 :]
        lower = draw_at_random(lower + draw_at_random(list(self.objective), 1))
        if replacement_cards := [
            card for mod in world.list_mods() for card in _list_tagged_rooms(world, mod.upper_deck)
        ]:
            retained_cards = [card for card in upper if card in required_cards]
            context.game.expedition.below = [
                *draw_at_random([*retained_cards, *self.upper]),
                *lower,
            ]
            pile = [self.entrance, *draw_at_random(replacement_cards)]
        else:
            pile = [self.entrance, *draw_at_random([*upper, *self.upper]), *lower]
        place = context.game.make_id("laid-")
        context.game.get_or_create_place(place).tile = Tile(self.deal, (0, 0), (0, -1), pile)
        context.queue_steps(Move(move="party + dead", to=place))


def update_dealt_decks(context: StepContext, mod: Mod, *, is_on: bool) -> None:
    """Shuffle the `cards` of `mod` into each deck already dealt, or take the undrawn ones out."""
    world = context.world
    for deep in dict.fromkeys(
        place.tile.deep for place in context.game.places.values() if place.tile
    ):
        piles = _get_piles(world, deep)
        if not is_on:
            for pile in piles:
                # An unexplored door needs at least one card behind it.
                pile[:] = [card for card in pile if card not in mod.cards] or pile
            continue
        dealt = get_dealt_cards(world, deep)
        for card in (card for card in mod.cards if card not in dealt):
            # Above the objective, since the cards below that are never drawn.
            slots = [(pile, index) for pile in piles for index in _get_slots(world, pile)]
            if slots:
                pile, index = slots[context.pick(list(range(len(slots))))]
                pile.insert(index, card)
                title = world.library.get(Room, card).title
                context.log("{} is shuffled into the Dungeon deck.", title, to="gm")
        if mod.upper_deck:
            context.log("{} begins with the next dungeon: this one is dealt.", mod.title, to="gm")


def get_dealt_cards(world: World, deep: str) -> set[str]:
    """Return the cards of the Dungeon deck of `deep`, drawn or not. Empty until it is dealt."""
    drawn = {tile.room for tile in tiles.list_tiles(world.game, deep).values() if tile.room}
    return drawn.union(*_get_piles(world, deep)) if drawn else drawn


def _get_piles(world: World, deep: str) -> list[list[str]]:
    piles = [tile.pile for tile in tiles.list_tiles(world.game, deep).values()]
    return [pile for pile in (*piles, world.game.expedition.below) if pile]


def _get_slots(world: World, pile: list[str]) -> range:
    """Return the indexes of `pile` up to its objective, or an empty range if it has none."""
    is_objective = [OBJECTIVE in world.library.get(Room, card).tags for card in pile]
    return range(is_objective.index(True) + 1 if any(is_objective) else 0)


def _list_tagged_rooms(world: World, tag: str | None) -> list[str]:
    rooms = (room for room in world.list_available(Room) if tag in room.tags)
    return [room.id for room in rooms for _ in range(room.copies)]
