"""Games. Each row holds one part of `rules.engine.state.Game`, and only `actions` writes them."""

import secrets
import uuid
from collections.abc import Collection
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce, Concat
from django.urls import reverse
from django.utils import timezone

# No vowels, so no words, and nothing that is easily misread.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"


def new_code() -> str:
    """Return a random join code. The released migration refers to this function by name."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))


def _generate_column(key: str) -> models.GeneratedField:
    """Return a column to list and search by, which cannot disagree with the state."""
    return models.GeneratedField(
        expression=KT(f"state__{key}"), output_field=models.TextField(), db_persist=True
    )


def _generate_number_column(key: str) -> models.GeneratedField:
    """Return a generated integer column. A key that the state omits is 0."""
    number = Coalesce(
        Cast(KT(f"state__{key}"), models.BigIntegerField()),
        0,
        output_field=models.BigIntegerField(),
    )
    return models.GeneratedField(
        expression=number, output_field=models.BigIntegerField(), db_persist=True
    )


def _generate_key_column(prefix: str, key: str) -> models.GeneratedField:
    """Return the `StoredPart.key` of the part that the state's field `key` refers to."""
    part_key = Concat(models.Value(prefix), KT(f"state__{key}"), output_field=models.TextField())
    return models.GeneratedField(
        expression=part_key, output_field=models.TextField(), db_persist=True
    )


def _relate_to_part(model: type[models.Model], key_column: str) -> Any:
    """Return a relation with no column of its own, so that the state stays the single source."""
    return models.ForeignObject(
        model,
        models.DO_NOTHING,
        from_fields=["party", key_column],
        to_fields=["party", "key"],
        related_name="records",
        null=True,
    )


class Party(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="parties")
    state = models.JSONField(default=dict)
    name = _generate_column("name")
    # The format version of `state` and of all the party's parts.
    format = models.PositiveSmallIntegerField(default=1)
    # Incremented by every action, undo and redo. It keys the cached game.
    revision = models.PositiveIntegerField(default=0)
    desk_revision = models.UUIDField(default=uuid.uuid4)
    played = models.DateTimeField(default=timezone.now)
    code = models.CharField(max_length=6, unique=True, default=new_code)
    # Which of the laptop's addresses the GM chose for the phones.
    address = models.CharField(max_length=255, blank=True)
    # Made by "Try it from here", and deleted by the next such trial.
    throwaway = models.BooleanField(default=False)
    # Soft deletion: the party is hidden, and can be restored.
    deleted = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-played"]
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return str(self.state.get("name", ""))

    def get_absolute_url(self) -> str:
        return reverse("dashboard", args=[self.id])


class StoredPart(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="%(class)ss", db_index=False)
    key = models.CharField(max_length=160)
    state = models.JSONField()
    # Soft deletion: commands set this instead of deleting the row.
    absent = models.BooleanField(default=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["party", "key"], name="one_%(class)s_key")]

    def __str__(self) -> str:
        return self.key


class Warrior(StoredPart):
    name = _generate_column("name")
    kind = _generate_column("entry")
    level = _generate_number_column("level")
    gold = _generate_number_column("gold")

    def __str__(self) -> str:
        return str(self.state["name"])


class Expedition(StoredPart):
    adventure = _generate_column("adventure")

    def __str__(self) -> str:
        return str(self.state["adventure"])


class AdventureRecord(StoredPart):
    """One Warrior's sheet for one expedition."""

    warrior_key = _generate_key_column("warriors/", "warrior")
    expedition_key = _generate_key_column("expeditions/", "expedition")
    warrior = _relate_to_part(Warrior, "warrior_key")
    expedition = _relate_to_part(Expedition, "expedition_key")
    kills = _generate_number_column("kills")
    gold_won = _generate_number_column("gold_won")
    fate = _generate_column("fate")


class Part(StoredPart):
    """A place, a monster, the task queue, or the GM's custom entries."""


PART_MODELS: list[type[StoredPart]] = [Warrior, Expedition, AdventureRecord, Part]


class ActionQuerySet(models.QuerySet["Action"]):
    def filter_done(self) -> Self:
        return self.filter(status=Action.Status.DONE)

    def filter_undone(self) -> Self:
        return self.filter(status=Action.Status.UNDONE)

    def filter_visible_to(self, warriors: Collection[str], column: str = "audience") -> Self:
        """Return the done actions whose audience `column` names everyone, or any of `warriors`."""
        conditions = (models.Q((f"{column}__contains", name)) for name in ("all", *warriors))
        return self.filter_done().filter(models.Q(*conditions, _connector=models.Q.OR))


class Action(models.Model):
    """One command as applied."""

    class Status(models.IntegerChoices):
        DONE = 0
        UNDONE = 1
        # Undone, then superseded by a new action. Retained so that its key is not reused.
        ABANDONED = 2

    party = models.ForeignKey(Party, models.CASCADE, related_name="actions", db_index=False)
    key = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(choices=Status, default=Status.DONE)
    created = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=200)
    label = models.TextField()
    command = models.JSONField()
    dice = models.JSONField(default=dict)
    lines = models.JSONField(default=list)
    # The Warriors who are told any of its lines, with "all" for everyone.
    audience = models.TextField(blank=True)
    # Like `audience`, but for the notable lines only, and it may include "gm".
    recalled_by = models.TextField(blank=True)
    # Its label and lines as `fold_for_search` gives them.
    words = models.TextField(blank=True)
    night = models.PositiveIntegerField(default=0)
    # The names of the checkpoints just after this action, one per line.
    checkpoint = models.TextField(blank=True)
    # The changed parts, before and after. Empty for the party's creation, which cannot be undone.
    changes = models.BinaryField()

    objects = ActionQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "key"], name="one_action_key")]
        indexes = [
            models.Index(fields=["party", "status", "id"]),
            models.Index(
                fields=["party", "id"], name="checkpoints", condition=models.Q(checkpoint__gt="")
            ),
        ]

    def __str__(self) -> str:
        return self.label


class Memo(models.Model):
    """The GM's own note on a place or a Warrior. Undo leaves it alone."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="memos", db_index=False)
    subject = models.CharField(max_length=160)
    text = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "subject"], name="one_memo")]

    def __str__(self) -> str:
        return self.text
