"""The admin page on which the first GM edits other GMs' accounts."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

LABELS = {"is_active": "May sign in", "is_staff": "Edits the library"}

admin.site.unregister([Group, User])


@admin.register(User)
class GamesmasterAdmin(auth.UserAdmin):  # type: ignore[type-arg]
    fieldsets = [(None, {"fields": ["username", "password", *LABELS]})]
    list_display = ("username", *LABELS)
    list_filter = ()

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        label_kwargs = (
            {"label": LABELS[db_field.name], "help_text": ""} if db_field.name in LABELS else {}
        )
        return super().formfield_for_dbfield(db_field, request, **kwargs | label_kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """Omit the permission fields when `obj` is `request.user`."""
        own_fieldsets = [(None, {"fields": ["username", "password"]})]
        return own_fieldsets if obj == request.user else super().get_fieldsets(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
