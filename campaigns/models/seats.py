"""Seat models. They are not part of the game state, so undo does not affect them."""

import secrets
import uuid

from django.db import models
from django.utils import timezone

from campaigns.models.games import Party


class Seat(models.Model):
    """One player's browser."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    party = models.ForeignKey(Party, models.CASCADE, related_name="seats")
    # The value of the seat's cookie.
    token = models.CharField(max_length=64, unique=True, default=secrets.token_urlsafe)
    created = models.DateTimeField(default=timezone.now)
    # The outcome of the player's request, until it has been read.
    notice = models.TextField(blank=True, default="")

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return str(self.id)


class Claim(models.Model):
    """A seat holds a Warrior, or has asked the GM for one that another seat holds."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="claims")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    warrior = models.CharField(max_length=20)
    granted = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["party", "warrior", "granted"], name="one_claim")
        ]

    def __str__(self) -> str:
        return self.warrior


class Reading(models.Model):
    """A handout or a whisper has been read: by a Warrior's player, or by a seat that watches."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="readings")
    reader = models.CharField(max_length=40)
    handout = models.CharField(max_length=130)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["party", "reader", "handout"], name="one_reading")
        ]

    def __str__(self) -> str:
        return self.handout


class Proposal(models.Model):
    """A sheet that a player has filled in, waiting for the GM to accept it."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="proposals")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="proposal")
    sheet = models.JSONField()

    def __str__(self) -> str:
        return str(self.sheet["name"])


class Note(models.Model):
    """A player's notes on a handout. They belong to the Warrior, and persist if it is revoked."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="notes")
    reader = models.CharField(max_length=40)
    handout = models.CharField(max_length=130)
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["party", "reader", "handout"], name="one_note")
        ]

    def __str__(self) -> str:
        return self.text
