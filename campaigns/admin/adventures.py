"""Adventures and their parts."""

from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect

from campaigns import models
from campaigns.admin.editor.previews import build_map_layout
from campaigns.admin.entries import EntryAdmin
from campaigns.admin.forms import TitleForm
from campaigns.library import adventures
from campaigns.library.cache import get_library
from campaigns.services import actions
from rules.content.schema.adventure import Adventure
from rules.content.validation import list_library_faults
from rules.engine.commands.party import Begin
from rules.engine.errors import CommandRejectedError


@admin.register(models.Adventure)
class AdventureAdmin(EntryAdmin):
    pages: ClassVar[dict[str, tuple[str, str]]] = {
        "reshape": EntryAdmin.pages["reshape"],
        "deleted": EntryAdmin.pages["deleted"],
        "duplicate": ("<int:pk>/duplicate/", ""),
    }

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = TitleForm(request.POST or None)
        if form.is_valid():
            return redirect(adventures.create_adventure(form.cleaned_data["title"]).admin_url)
        return self.render_page(
            request, "form_page", "A new adventure", form=form, button="Create it"
        )

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Redirect to deleting the whole pack if the adventure is its only one."""
        adventure = self.get_object(request, object_id)
        if adventure and not adventure.pack.fingerprint:
            is_only_adventure = models.Adventure.objects.filter(pack=adventure.pack).count() == 1
            if is_only_adventure:
                return redirect("admin:campaigns_pack_delete", adventure.pack_id)
        return super().delete_view(request, object_id, extra_context)

    def deleted_view(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:pack-deleted")

    def duplicate_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        original = get_object_or_404(models.Adventure, pk=pk)
        form = TitleForm(request.POST or None, initial={"title": f"{original} (copy)"})
        if form.is_valid():
            return redirect(
                adventures.duplicate_adventure(original, form.cleaned_data["title"]).admin_url
            )
        return self.render_page(
            request, "form_page", f"Duplicate {original}", form=form, button="Duplicate it"
        )

    def get_extra_context(self, entry: models.Adventure) -> dict[str, Any]:
        compiled = get_library()
        index = compiled.index.with_scope((entry.pack_id, *entry.pack.manifest["requires"]))
        deeps = entry.deeps.prefetch_related("locations", "maps")
        pack_faults = (
            error
            for error in list_library_faults(compiled)
            if error[0].id.startswith(f"{entry.pack_id}:")
        )
        return {
            "outline": [
                (
                    deep,
                    [
                        (deep_map, build_map_layout(compiled, index, deep_map.data))
                        for deep_map in deep.maps.all()
                    ],
                )
                for deep in deeps
            ],
            "handouts": entry.handouts.all(),
            "guide_entries": [
                *entry.chapters.only("title", "adventure"),
                *entry.characters.only("title", "adventure"),
            ],
            "entries_without_parent": []
            if entry.pack.fingerprint
            else _group_entries_without_parent(entry.pack),
            "faults": [
                f"{invalid_entry.title}: {message}" for invalid_entry, message in pack_faults
            ],
        }


def _group_entries_without_parent(pack: models.Pack) -> list[tuple[str, list[models.Entry]]]:
    kinds = [models.ENTRY_MODELS[kind_name] for kind_name in ("table", "monster", "item", "flag")]
    groups = (
        (str(kind._meta.verbose_name_plural), kind._default_manager.filter(pack=pack))
        for kind in kinds
    )
    return [(heading, list(entries)) for heading, entries in groups if entries]


@admin.register(models.Deep)
class DeepAdmin(EntryAdmin):
    list_display = ("title", "adventure", "edited")
    list_filter = ("adventure", "edited")

    def get_extra_context(self, entry: models.Deep) -> dict[str, Any]:
        return {"outline": [(entry, [(deep_map, None) for deep_map in entry.maps.all()])]}


@admin.register(models.Map)
class MapAdmin(EntryAdmin):
    list_display = ("title", "deep", "edited")


class DeepFilter(admin.AllValuesFieldListFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = "Deep"


@admin.register(models.Location)
class LocationAdmin(EntryAdmin):
    pages = EntryAdmin.pages | {"trial": ("<int:pk>/try/", "")}
    list_display = ("title", "number", "deep", "pack", "edited")
    list_filter = ("deep__adventure", ("deep__title", DeepFilter), "edited")

    def number(self, location: models.Location) -> str:
        return str(location.data.get("number", ""))

    def get_changeform_initial_data(self, request: HttpRequest) -> Any:
        """Default `number` to the Deep's next free one, which labels the location on the map."""
        initial = super().get_changeform_initial_data(request)
        deep = str(initial.get("deep"))
        siblings = models.Location.objects.filter(deep=int(deep)) if deep.isdecimal() else ()
        numbers = (
            int(other_number)
            for sibling in siblings
            if (other_number := self.number(sibling)).isdecimal()
        )
        return initial | {"data": {"number": str(max(numbers, default=0) + 1)}}

    def trial_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Start a throwaway party at a location, replacing the GM's previous one."""
        if request.method != "POST" or not isinstance(request.user, User):
            return HttpResponseNotAllowed(["POST"])
        location = get_object_or_404(models.Location, pk=pk)
        adventure = get_library().get(Adventure, location.deep.adventure.full_id)
        begin = Begin(adventure=adventure.id, ready_made=adventure.level, at=location.full_id)
        try:
            with transaction.atomic():
                request.user.parties.filter(throwaway=True).delete()
                return redirect(
                    actions.create_party(request.user, "A trial", begin, throwaway=True)
                )
        except CommandRejectedError as error:
            self.message_user(request, str(error), "error")
            return redirect(location.admin_url)


@admin.register(models.Handout, models.Chapter, models.Character)
class AdventurePartAdmin(EntryAdmin):
    list_display, list_filter = DeepAdmin.list_display, DeepAdmin.list_filter
