import secrets
from datetime import timedelta

from django.db import models
from django.utils import timezone

INVITATION_LIFETIME = timedelta(days=14)


class Invitation(models.Model):
    """A link that makes one GM's account."""

    token = models.CharField(max_length=64, unique=True, default=secrets.token_urlsafe)
    staff = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Invited {timezone.localdate(self.created)}"

    @classmethod
    def filter_unexpired(cls) -> models.QuerySet[Invitation]:
        return cls.objects.filter(created__gt=timezone.now() - INVITATION_LIFETIME)
