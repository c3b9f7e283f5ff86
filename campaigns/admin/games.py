"""Read-only lists of a GM's own games. A change here would bypass the action log."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns import models
from campaigns.library.cache import get_library


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(models.Party)
class PartyAdmin(ReadOnlyAdmin):
    list_display = fields = ("name", "played", "revision")

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Party]:
        return models.Party.objects.filter(owner=request.user.pk)


class PartAdmin(ReadOnlyAdmin):
    list_display_links = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request).filter(party__owner=request.user.pk, absent=False)
        return rows.filter(party__throwaway=False, party__deleted=None)


@admin.register(models.Warrior)
class WarriorAdmin(PartAdmin):
    list_display = fields = ("name", "party", "get_kind_title", "level", "gold")
    list_filter = (("party", admin.RelatedOnlyFieldListFilter),)
    search_fields = ("name",)

    @admin.display(description="kind", ordering="kind")
    def get_kind_title(self, warrior: models.Warrior) -> str:
        return _get_entry_title(warrior.state["entry"])


@admin.register(models.AdventureRecord)
class AdventureRecordAdmin(PartAdmin):
    list_display = fields = (
        "get_warrior_name",
        "party",
        "get_adventure_title",
        "kills",
        "gold_won",
        "fate",
    )
    list_filter = (("party", admin.RelatedOnlyFieldListFilter),)
    list_select_related = ("party", "warrior", "expedition")

    @admin.display(description="Warrior")
    def get_warrior_name(self, record: models.AdventureRecord) -> str:
        return str(record.warrior)

    @admin.display(description="adventure")
    def get_adventure_title(self, record: models.AdventureRecord) -> str:
        return _get_entry_title(record.expedition.adventure)


def _get_entry_title(full_id: str) -> str:
    entry = get_library().by_id.get(full_id)
    return entry.title if entry else full_id
