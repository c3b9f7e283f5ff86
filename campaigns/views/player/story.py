"""What a seat is told of the story: the recap, the narration and its journal."""

from dataclasses import dataclass

from django.http import HttpRequest

from campaigns.services import action_log, notes, story
from campaigns.views.player.context import SeatContext
from rules.engine.commands.nights import StartNight
from rules.projections.journal import Journal, build_journal
from rules.projections.player import filter_lines_by_audience

MAX_NARRATION_PARAGRAPHS = 2


@dataclass(frozen=True, slots=True)
class RecapView:
    text: str
    private_sentences: list[str]


@dataclass(frozen=True)
class JournalView:
    journal: Journal
    shared_notes: str


def build_recap(
    request: HttpRequest, seat_context: SeatContext, warriors: list[str]
) -> RecapView | None:
    """Return the recap until the GM's first public action, or when the query has `previously`."""
    party, game = seat_context.party, seat_context.world.game
    if not game.night.under_way:
        return None
    actions = seat_context.iterate_visible_actions(warriors)
    latest = next((action for action in actions if action.is_by_gm), None)
    if "previously" not in request.GET and not (latest and latest.command == StartNight.do):
        return None
    private_moments = story.list_private_sentences(party, game, game.night.number - 1, warriors)
    recap = RecapView(
        story.get_opening_recap(party, game), [sentence for sentence, _ in private_moments]
    )
    return recap if recap.text or recap.private_sentences else None


def find_narration(seat_context: SeatContext, warriors: list[str]) -> str:
    """Return what the GM has last narrated to all who are at the seat's place."""
    view = seat_context.snapshot.get_projection(seat_context.world.library, warriors).view
    lines = action_log.list_held_story(
        seat_context.iterate_visible_actions(warriors), player_line_count=0
    )
    whispers = {whisper.text for whisper in view.whispers}
    texts = [
        line.text
        for line in filter_lines_by_audience(lines, warriors)
        if line.text not in whispers
        and (view.outcome or view.activities or (view.place and line.where == view.place))
    ]
    return "\n\n".join(texts[-MAX_NARRATION_PARAGRAPHS:])


def build_journal_view(seat_context: SeatContext) -> JournalView:
    party, world = seat_context.party, seat_context.world
    lines = story.read_journal_lines(party, world.game, seat_context.warriors)
    journal = build_journal(lines, world.adventure.pitch, seat_context.projection.resolve_picture)
    return JournalView(journal, notes.read_shared_notes(party))
