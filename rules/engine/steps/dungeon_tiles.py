"""Drawing a Dungeon card as a door is opened."""

from rules.content.schema.adventure import Exit
from rules.content.schema.dungeons import Room
from rules.content.schema.maps import Section
from rules.content.schema.script import Step
from rules.engine.queries import tiles
from rules.engine.state import Tile
from rules.engine.step_context import StepContext
from rules.engine.steps.triggers import fire_trigger
from rules.engine.tasks import Choice, Prompt

OBJECTIVE = "objective"


class DrawTile(Step):
    """Draw the card for a place, if it has none yet, and split the rest between its doorways."""

    keyword = "uncover"
    internal = True

    uncover: str

    def run(self, context: StepContext) -> None:
        if not (
            context.world.is_undrawn(self.uncover)
            and (tile := context.game.get_or_create_place(self.uncover).tile)
        ):
            return
        library, other_tiles = context.world.library, tiles.list_tiles(context.game, tile.deep)
        del other_tiles[self.uncover]
        room = library.get(Room, self._draw_card(context, tile))
        occupied_squares = {
            square for other in other_tiles.values() for square in tiles.get_squares(library, other)
        }
        door = tiles.Doorway(tile.door, tile.facing)
        fits = tiles.find_best_fits(library.get(Section, room.board), room, door, occupied_squares)
        fit = fits[context.pick(list(range(len(fits))))] if len(fits) > 1 else fits[0]
        _move_card_to_top(context, room.id, tile, list(other_tiles.values()))
        remaining_cards, tile.pile = (
            _split_remaining_cards(context, room, tile.pile[1:], list(other_tiles.values())),
            [],
        )
        tile.room, tile.x, tile.y, tile.turn = room.id, fit.x, fit.y, fit.turn
        tile.number = 1 + sum(bool(other.room) for other in other_tiles.values())
        for index, doorway in enumerate(fit.exit_doorways):
            # Dealt from the bottom, one to each doorway in turn.
            if pile := remaining_cards[::-1][index :: len(fit.exit_doorways)][::-1]:
                self._add_exit(context, Tile(tile.deep, doorway.corner, doorway.facing, pile), room)
        if not fit.exit_doorways and remaining_cards:
            self._add_exit(
                context,
                _build_detached_tile(tile, remaining_cards, occupied_squares),
                room,
                "A way on, at the back",
            )
        context.log("A Dungeon card: {}.", room.title, to="gm", weight="routine")
        if room.ways_on and not remaining_cards:
            context.narrate(
                "It is a dead end: no cards are left, so any other door is blocked.", "gm"
            )
        if tile.origin:
            fire_trigger(context, "explored", tile.origin, destination=self.uncover)

    def _draw_card(self, context: StepContext, tile: Tile) -> str:
        if not (tile.origin and context.rolls_real_dice(None)):
            return tile.pile[0]
        rooms = sorted(context.world.list_available(Room), key=lambda room: room.title)
        choices = [Choice(room.id, room.title) for room in rooms]
        prompt = Prompt("choice", "Which Dungeon card?", choices=choices, rollable=True)
        return str(context.ask("card", prompt) or tile.pile[0])

    def _add_exit(self, context: StepContext, tile: Tile, room: Room, label: str = "") -> None:
        place, tile.origin = context.game.make_id("laid-"), self.uncover
        context.game.get_or_create_place(place).tile = tile
        direction, reverse_direction = (
            tiles.SIDES[tile.facing],
            tiles.SIDES[-tile.facing[0], -tile.facing[1]],
        )
        forward_exit = Exit(
            to=place, label=label or f"The {direction} door", secret=room.hidden_ways
        )
        context.game.get_or_create_place(self.uncover).exits.append(forward_exit)
        context.game.get_or_create_place(place).exits.append(
            Exit(to=self.uncover, label=f"Back {reverse_direction}")
        )


def _split_remaining_cards(
    context: StepContext, room: Room, cards: list[str], other_tiles: list[Tile]
) -> list[str]:
    """Return the cards to put beyond `room`, moving those that it would block to another door."""
    library, expedition = context.world.library, context.game.expedition
    has_stairs = room.stairs and bool(expedition.below)
    if room.ways_on and not has_stairs:
        return cards
    if OBJECTIVE in room.tags:
        return cards if any(OBJECTIVE in library.get(Room, card).tags for card in cards) else []
    if doors := [other for other in other_tiles if other.pile]:
        min(doors, key=lambda door: len(door.pile)).pile += cards
        cards = []
    if has_stairs:
        cards, expedition.below = expedition.below, []
    return cards


def _build_detached_tile(
    tile: Tile, pile: list[str], occupied_squares: set[tuple[int, int]]
) -> Tile:
    """Return a detached tile for `pile`, when a room has no doorway for it."""
    return Tile(
        tile.deep, (max([tile.x, *(x for x, _ in occupied_squares)]) + 14, tile.y), (1, 0), pile
    )


def _move_card_to_top(context: StepContext, card: str, tile: Tile, other_tiles: list[Tile]) -> None:
    """Swap `card` to the top of the tile's pile, keeping the objective in the deck."""
    displaced = tile.pile[0]
    if holder := next(
        (candidate for candidate in (tile, *other_tiles) if card in candidate.pile), None
    ):
        holder.pile[holder.pile.index(card)] = displaced
    elif OBJECTIVE in context.world.library.get(Room, displaced).tags:
        tile.pile.append(displaced)
    tile.pile[0] = card
