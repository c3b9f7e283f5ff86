"""Telling the players, once an adventure is over, what they missed."""

from collections.abc import Iterator

from rules.content.schema.fields import get_pack_id
from rules.engine.commands.base import Command
from rules.engine.errors import CommandRejectedError
from rules.engine.events import MissedSecret, SecretsRevealed
from rules.engine.queries.world import World
from rules.engine.state import MINOR
from rules.engine.step_context import StepContext


class RevealSecrets(Command):
    do = "reveal-secrets"

    def execute(self, context: StepContext) -> str:
        expedition = context.game.expedition
        if not expedition.outcome:
            raise CommandRejectedError("The adventure is not over yet.")
        if expedition.are_secrets_revealed:
            raise CommandRejectedError("They have been told already.")
        expedition.are_secrets_revealed = True
        secrets = tuple(_find_missed_secrets(context.world))
        context.emit(lambda: SecretsRevealed(secrets=secrets), to="everyone", notable=MINOR)
        return "Reveal what they missed"


def _find_missed_secrets(world: World) -> Iterator[MissedSecret]:
    library = world.library
    deep_ids = [deep.id for deep in library.list_deeps(world.adventure)]
    locations = library.list_locations(world.adventure)
    for location in sorted(
        locations, key=lambda place: deep_ids.index(world.get_deep(place.id).id)
    ):
        if not world.is_visited(location.id):
            yield MissedSecret(
                category=f"Places that you never saw: {world.get_deep(location.id).title}",
                title=location.title,
                text=location.read_aloud,
            )
    for name, flag in library.get_pack_flags(get_pack_id(world.adventure.id)).items():
        # A title that starts with “They” records a deed of the party, and is no secret.
        if (
            flag.clue
            and world.get_flag(name) == flag.default
            and not flag.title.startswith("They ")
        ):
            yield MissedSecret(category="What never came to light, or to pass", title=flag.title)
    held_handout_ids = {
        handout for warrior in world.game.warriors for handout in world.list_held_handouts(warrior)
    }
    for handout in library.list_handouts(world.adventure):
        if handout.id not in held_handout_ids:
            yield MissedSecret(
                category="Papers that you never found", title=handout.title, text=handout.text
            )
