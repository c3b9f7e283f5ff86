"""The authentication backend."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User

from campaigns.models.lookups import find_by_pk


class StaffPermissionBackend(ModelBackend):
    """Grant every permission of the `campaigns` app to active staff, and no other."""

    def get_user(self, user_id: int) -> User | None:
        user = find_by_pk(User, user_id)
        return user if user and self.user_can_authenticate(user) else None

    def has_perm(self, user_obj: Any, perm: str, obj: Any = None) -> bool:
        return self.has_module_perms(user_obj, perm.partition(".")[0])

    def has_module_perms(self, user_obj: Any, app_label: str) -> bool:
        return bool(user_obj.is_active and user_obj.is_staff and app_label == "campaigns")
