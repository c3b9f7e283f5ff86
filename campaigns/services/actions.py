"""The one way a game changes: a command, or the undoing or redoing of one."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from uuid import NAMESPACE_OID, uuid4, uuid5

from django.contrib.auth.models import User
from django.db import transaction

from campaigns import realtime
from campaigns.exceptions import StaleRequestError
from campaigns.library.cache import get_library
from campaigns.models import Action, Party, Seat
from campaigns.services import action_log, seats, snapshots
from campaigns.services.action_log import RecentActions
from campaigns.services.snapshots import Snapshot
from campaigns.signals import action_committed
from rules.dice import Dice
from rules.engine.commands import Command, read_command
from rules.engine.commands.party import Begin
from rules.engine.commands.warriors import AddWarrior
from rules.engine.dispatch import CommandResult, apply_command, create_game
from rules.engine.parts import from_parts
from rules.engine.queries.careers import find_advancement
from rules.engine.queries.world import World
from rules.engine.state import Game


@dataclass(frozen=True)
class CommandIssuer:
    name: str = action_log.GM_NAME
    # A player's Warriors. None is the GM.
    player_of: Collection[str] | None = None
    # The browser tab that sent the command, which needs no notification.
    tab: str = ""


@transaction.atomic
def create_party(
    owner: User,
    name: str,
    begin: Begin,
    dice: Dice | None = None,
    throwaway: bool = False,
    key: str = "",
) -> Party:
    """Create a party. A repeat with the same `key` and arguments returns the existing one."""
    party_id = uuid5(NAMESPACE_OID, repr((owner.pk, key, name, begin))) if key else uuid4()
    # The lock makes the second of two simultaneous requests wait for the first.
    if existing := User.objects.select_for_update().get(pk=owner.pk).parties.filter(pk=party_id):
        return existing[0]
    dice = dice or Dice()
    game, result = create_game(get_library(), name, begin, dice)
    party = Party.objects.create(
        id=party_id, owner=owner, state={"name": name}, throwaway=throwaway
    )
    snapshots.write_snapshot(party, Snapshot(0, {}, Game()), Snapshot.from_game(1, game))
    _record_action(party, CommandIssuer(), begin, "founding", dice, result, game)
    return party


@transaction.atomic
def perform_command(
    party: Party, issuer: CommandIssuer, command: Command, key: str, dice: Dice | None = None
) -> Party:
    """Apply `command` and return the updated party. A duplicate `key` is not applied again."""
    party, dice = snapshots.lock_party(party), dice or Dice()
    if is_duplicate_request(party, key):
        return party
    before = snapshots.read_snapshot(party)
    game = before.copy_game()
    result = apply_command(world := World(get_library(), game), command, dice, issuer.player_of)
    after = before.build_successor(game)
    if before.recent.redo:
        party.actions.filter_undone().update(status=Action.Status.ABANDONED)
    action = _record_action(
        party, issuer, command, key, dice, result, game, snapshots.pack_changes(before, after)
    )
    _commit_snapshot(
        party,
        issuer,
        action.audience,
        before,
        after,
        before.recent.build_successor(action, result.lines),
    ).adopt_world(world)
    return party


@transaction.atomic
def start_warrior(seat: Seat, issuer: CommandIssuer, command: AddWarrior, key: str) -> Party:
    """Apply `command`, and give its Warrior to `seat`, which can be making one at a time."""
    party = snapshots.lock_party(seat.party)
    if is_duplicate_request(party, key):
        return party
    game = snapshots.read_snapshot(party).game
    for warrior in seat.claims.values_list("warrior", flat=True):
        if (activity := find_advancement(game, warrior)) and activity.style == "creation":
            raise StaleRequestError(f"Finish making {activity.title} first.")
    party = perform_command(party, issuer, command, key)
    warrior = max(snapshots.read_snapshot(party).game.warriors)
    # An undone Warrior's id is used again, so another seat may still have a claim on it.
    party.claims.filter(warrior=warrior).delete()
    seats.claim_warrior(seat, warrior)
    party.refresh_from_db()
    return party


def is_duplicate_request(party: Party, key: str) -> bool:
    """Whether `key` has been applied. If so, notify its audience again, in case that failed."""
    audience = party.actions.filter(key=key).values_list("audience", flat=True).first()
    if audience is not None:
        current = snapshots.read_snapshot(party)
        transaction.on_commit(
            partial(seats.notify_changed_seats, party, current, current, audience, "")
        )
    return audience is not None


@transaction.atomic
def reroll_with_luck(
    party: Party, issuer: CommandIssuer, action_id: int, index: int, key: str
) -> Party:
    """Apply the latest action again, with the roll at `index` replaced."""
    party = snapshots.lock_party(party)
    if is_duplicate_request(party, key):
        return party
    current = snapshots.read_snapshot(party)
    latest = current.recent.undo
    if not (latest and latest.id == action_id and (roll := latest.rerollable_rolls.get(index))):
        raise StaleRequestError("Something else has happened since, so that roll stands.")
    if issuer.player_of is not None and roll.by not in issuer.player_of:
        raise StaleRequestError("That is not your roll.")
    action = party.actions.get(pk=action_id)
    reroll_command = read_command(action.command | {"luck_of": roll.by})
    before = current.apply_changes(snapshots.unpack_changes(bytes(action.changes), "before"))
    if not before.game.get_record(str(roll.by)).luck:
        raise StaleRequestError("There is no Luck left to spend.")
    replay = [
        None if roll_index == index else old
        for roll_index, old in enumerate(action_log.parse_rolls(action.dice))
    ]
    game, dice = from_parts(before.parts), Dice(picks=action.dice["picks"], replay=replay)
    result = apply_command(World(get_library(), game), reroll_command, dice)
    after = Snapshot.from_game(party.revision + 1, game)
    party.actions.filter(pk__gte=action.pk).update(status=Action.Status.ABANDONED)
    reroll_action = _record_action(
        party,
        issuer,
        reroll_command,
        key,
        dice,
        result,
        game,
        snapshots.pack_changes(before, after),
    )
    party.actions.filter(pk=reroll_action.pk).update(checkpoint=action.checkpoint)
    _commit_snapshot(party, issuer, f"{action.audience} {reroll_action.audience}", current, after)
    return party


def undo_action(party: Party, issuer: CommandIssuer, action_id: int) -> Party:
    return _undo_or_redo_action(party, issuer, action_id, Action.Status.UNDONE)


def redo_action(party: Party, issuer: CommandIssuer, action_id: int) -> Party:
    return _undo_or_redo_action(party, issuer, action_id, Action.Status.DONE)


@transaction.atomic
def _undo_or_redo_action(
    party: Party, issuer: CommandIssuer, action_id: int, status: Action.Status
) -> Party:
    """Set `status` on the action `action_id`.

    Raises StaleRequestError if it is not the next action to undo or redo.
    """
    party, is_undo = snapshots.lock_party(party), status == Action.Status.UNDONE
    before = snapshots.read_snapshot(party)
    next_action = before.recent.undo if is_undo else before.recent.redo
    if next_action is None or next_action.id != action_id:
        if party.actions.filter(pk=action_id, status=status).exists():
            return party
        raise StaleRequestError(
            "Something else has happened since. Look again, and then try once more."
        )
    action = party.actions.only("party", "changes", "audience").get(pk=action_id)
    changes = snapshots.unpack_changes(bytes(action.changes), "before" if is_undo else "after")
    action.status = status
    action.save(update_fields=["status"])
    _commit_snapshot(party, issuer, action.audience, before, before.apply_changes(changes))
    return party


@transaction.atomic
def go_to_action(party: Party, issuer: CommandIssuer, action_id: int) -> Party:
    """Undo or redo actions until `action_id` is the latest."""
    party, done, undone = snapshots.lock_party(party), Action.Status.DONE, Action.Status.UNDONE
    if not party.actions.filter(pk=action_id, status__in=(done, undone)).exists():
        raise StaleRequestError("Play has gone another way since, so that moment is out of reach.")
    actions_to_undo = party.actions.filter(status=done, pk__gt=action_id).order_by("-id")
    actions_to_redo = party.actions.filter(status=undone, pk__lte=action_id).order_by("id")
    before = snapshots.read_snapshot(party)
    changes: dict[str, str | None] = {}
    audiences: set[str] = set()
    for affected_actions, side, status in (
        (actions_to_undo, "before", undone),
        (actions_to_redo, "after", done),
    ):
        for packed, audience in affected_actions.values_list("changes", "audience").iterator():
            changes |= snapshots.unpack_changes(bytes(packed), side)
            audiences.add(audience)
        affected_actions.update(status=status)
    _commit_snapshot(party, issuer, " ".join(audiences), before, before.apply_changes(changes))
    return party


def _record_action(
    party: Party,
    issuer: CommandIssuer,
    command: Command,
    key: str,
    dice: Dice,
    result: CommandResult,
    game: Game,
    changes: bytes = b"",
) -> Action:
    return party.actions.create(
        key=key,
        who=issuer.name,
        command=command.to_payload(),
        dice={
            "rolled": [[roll.handful, roll.faces, roll.by, roll.title] for roll in dice.rolled],
            "picks": dice.picks,
        },
        night=game.night.number,
        changes=changes,
        **action_log.build_columns(result.label, result.lines),
    )


def _commit_snapshot(
    party: Party,
    issuer: CommandIssuer,
    audience: str,
    before: Snapshot,
    after: Snapshot,
    recent: RecentActions | None = None,
) -> Snapshot:
    after = replace(after, recent=recent or RecentActions.load(party))
    snapshots.write_snapshot(party, before, after)
    snapshots.cache_snapshot(party, after)
    seats.delete_stale_readings(party, before.game, after.game)
    notify_seats = partial(seats.notify_changed_seats, party, before, after, audience, issuer.tab)
    transaction.on_commit(partial(realtime.defer_until_response, notify_seats))
    transaction.on_commit(partial(action_committed.send, Party))
    return after
