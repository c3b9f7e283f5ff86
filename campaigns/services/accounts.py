"""Inviting GMs and suspending their accounts."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone

from campaigns.models import Invitation

DOUBLE_CLICK_INTERVAL = timedelta(milliseconds=700)


def needs_first_account() -> bool:
    return not User.objects.exists()


def create_invitation(*, is_staff: bool) -> None:
    """Do nothing on the second click of a double click, which can land on the reloaded page."""
    since = timezone.now() - DOUBLE_CLICK_INTERVAL
    if not Invitation.objects.filter(staff=is_staff, created__gt=since).exists():
        Invitation.objects.create(staff=is_staff)


def set_account_active(username: str, *, is_active: bool, changed_by: str) -> None:
    """Enable or disable an account, unless `username` is `changed_by`."""
    User.objects.filter(username=username).exclude(username=changed_by).update(is_active=is_active)
