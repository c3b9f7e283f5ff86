"""Admin base classes for every kind of entry: the editor, history and protected deletion."""

from itertools import pairwise
from typing import Any, ClassVar, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Max, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path

from campaigns import models
from campaigns.admin.editor import changes, nodes
from campaigns.admin.editor.controls import ControlBuilder
from campaigns.admin.editor.forms import DATA_FIELD, EntryForm, build_pickers, render_editor
from campaigns.exceptions import StaleRequestError
from campaigns.library import cache as library_cache
from campaigns.library import deletion, history, usage
from campaigns.views.images import get_image_bytes
from rules.content.schema.entries import KINDS
from rules.content.search_text import fold_for_search
from rules.projections.pictures import get_library_artwork


class ExtraPagesAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A `ModelAdmin` with the extra views that `pages` lists."""

    # For each `<name>_view` method: its path, and the label of any link to it above the list.
    pages: ClassVar[dict[str, tuple[str, str]]] = {}
    actions = None
    change_list_template = "admin/with_tools.html"
    delete_confirmation_template = "admin/in_use.html"

    def get_urls(self) -> list[URLPattern]:
        extra_urls = [
            path(
                route,
                self._require_permission(getattr(self, f"{name}_view")),
                name=f"{self.opts.model_name}-{name}",
            )
            for name, (route, _) in self.pages.items()
        ]
        return [*extra_urls, *super().get_urls()]

    def _require_permission(self, page: Any) -> Any:
        def check_permission(request: HttpRequest, **route: Any) -> Any:
            if not request.user.has_perm(f"campaigns.change_{self.opts.model_name}"):
                raise PermissionDenied
            return page(request, **route)

        return self.admin_site.admin_view(check_permission)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(
            request, {"tools": [page for page in self.pages.values() if page[1]]}
        )

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: Any = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        """Skip Django's transaction, which would lock every game during validation."""
        view: Any = self._changeform_view  # type: ignore[attr-defined]
        return cast("HttpResponse", view(request, object_id, form_url, extra_context))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def render_page(
        self, request: HttpRequest, template: str, title: str, **context: Any
    ) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return render(request, f"admin/{template}.html", context)


class EntryAdmin(ExtraPagesAdmin):
    model: type[models.Entry]
    form = EntryForm
    pages: ClassVar[dict[str, tuple[str, str]]] = {
        "reshape": ("reshape/", ""),
        "deleted": ("deleted/", "Bring one back"),
        "picture": ("<int:pk>/picture.webp", ""),
    }
    list_display: Any = ("title", "slug", "pack", "edited")
    list_filter: ClassVar[Any] = ("pack", "edited")
    search_fields = ("title", "slug", "data")
    change_form_template = "admin/entry.html"
    save_on_top = True

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Entry]:
        related_fields = {"deep": ["deep__adventure"], "adventure": ["adventure"]}.get(
            self.model.PARENT, []
        )
        return super().get_queryset(request).select_related("pack", *related_fields)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[models.Entry], search_term: str
    ) -> tuple[QuerySet[models.Entry], bool]:
        """Match in Python, since neither database ignores accents."""
        if not (words := fold_for_search(search_term).split()):
            return queryset, False
        rows = queryset.values_list("pk", *self.search_fields)
        texts = ((pk, fold_for_search(" ".join(map(str, values)))) for pk, *values in rows)
        matches = [pk for pk, text in texts if all(word in text for word in words)]
        return queryset.filter(pk__in=matches), False

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        restored_fields = self._get_restored_fields(request, obj)

        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            def __init__(self, *args: Any, **form_kwargs: Any) -> None:
                super().__init__(*args, restored_fields=restored_fields, **form_kwargs)

        return Form

    def _get_restored_fields(
        self, request: HttpRequest, entry: models.Entry | None
    ) -> dict[str, Any]:
        """Return the fields of the version being restored. Saving validates them like any edit."""
        version_id = request.GET.get("version")
        if version_id is None:
            return {}
        if version_id == "bundled" and entry and entry.bundled:
            data = dict(entry.bundled)
            fields = {"title": data.pop("title"), DATA_FIELD: data}
            if name := data.pop(entry.PARENT, None):
                parent = library_cache.get_row(name if ":" in name else f"{entry.pack_id}:{name}")
                fields |= {entry.PARENT: parent.pk} if parent else {}
            return fields
        if version := history.get_version(self.model, version_id):
            if name := self.model.PARENT:
                slug = history.get_parent_slug(self.model, version)
                parents = models.ENTRY_MODELS[name]._default_manager.filter(slug=slug)
                matches = parents.filter(pk=version.fields[name]) or parents.filter(
                    pack=version.fields["pack"]
                )
                if not matches:
                    raise StaleRequestError(
                        f"Its {name} “{slug}” has been deleted. Bring that back first."
                    )
                return version.fields | {name: matches[0].pk}
            return version.fields
        raise Http404

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """Omit the id of an existing entry, and the pack of an entry that has a parent."""
        parent_fields = [self.model.PARENT] if self.model.PARENT else [] if obj else ["pack"]
        has_picture = "picture" in KINDS[self.model.KIND].model_fields
        picture = ["picture", *["remove_picture"] * bool(obj and obj.data.get("picture"))]
        return [
            "title",
            *parent_fields,
            DATA_FIELD,
            *picture * has_picture,
            *([] if obj else ["slug"]),
            "seen",
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if entry := context["original"]:
            parties = list(usage.filter_affected_parties(entry))
            context["own_parties"] = [
                party for party in parties if party.owner_id == request.user.pk
            ]
            context["other_parties"] = len(parties) - len(context["own_parties"])
            context["adventure"] = entry.PARENT and entry.get_root_entry()
            context["incompatibility"] = library_cache.get_incompatible_entries().get(
                (entry.KIND, entry.full_id)
            )
            context |= self.get_extra_context(entry)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_extra_context(self, entry: Any) -> dict[str, Any]:
        """Return the extra template variables of this kind of entry."""
        return {}

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Omit the add, change and delete icons from the parent's select."""
        if db_field.name == self.model.PARENT:
            return db_field.formfield(
                queryset=library_cache.select_parents(db_field.related_model.objects.all())
            )
        return db_field.formfield(**kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> Any:
        """Default the pack to that of the referring page."""
        initial = super().get_changeform_initial_data(request)
        if parent := models.ENTRY_MODELS.get(self.model.PARENT):
            pack_parents = parent._default_manager.filter(pack=request.GET.get("pack"))
            return {self.model.PARENT: pack_parents.values_list("pk", flat=True).first(), **initial}
        return initial

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> Any:
        """Redirect to the outline of the entry's adventure, if it has one."""
        custom_adventure = models.Adventure.objects.filter(
            pack=obj.pack_id, pack__fingerprint=""
        ).first()
        root_entry = obj.get_root_entry() if obj.PARENT else custom_adventure
        if root_entry is None or root_entry == obj:
            return super().response_post_save_change(request, obj)
        return redirect(root_entry.admin_url)

    response_post_save_add = response_post_save_change

    @transaction.atomic
    def save_model(self, request: HttpRequest, obj: models.Entry, form: Any, change: bool) -> None:
        if not change:
            last = self.model._default_manager.aggregate(last=Max("position"))["last"]
            obj.position = (last or 0) + 1
        elif form.has_changed() or "version" in request.GET:
            history.save_current_version(obj, f"An edit by {request.user}")
        obj.save()
        library_cache.mark_changed()

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted_objects, counts, permissions, users = super().get_deleted_objects(objs, request)
        return (
            deleted_objects,
            counts,
            permissions,
            users or [user for row in objs for user in usage.describe_users(row)],
        )

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: models.Entry) -> None:
        history.save_current_version(obj, f"Deleted by {request.user}")
        obj.delete()
        library_cache.mark_changed()

    def reshape_view(self, request: HttpRequest) -> HttpResponse:
        """Apply an editor button and re-render the form, without saving."""
        try:
            node = nodes.read_node(request.POST, DATA_FIELD, KINDS[self.model.KIND])
            verb, _, part = request.POST["change"].partition(" ")
            node.apply_change(part.split(".")[1:], verb, request.POST.get(f"{part}@new", ""))
        except LookupError, ValueError:
            return HttpResponse("That request made no sense. Reload the page.", status=400)
        return HttpResponse(render_editor(self.model, request.POST.get("editing_in", ""), node))

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        entry = get_object_or_404(self.model, pk=object_id if object_id.isdecimal() else None)
        versions = history.list_versions(entry)
        raw = [{"title": entry.title, **entry.data}]
        raw += [
            {"title": version.fields["title"], **version.fields[DATA_FIELD]} for version in versions
        ]
        formatter, model = (
            ControlBuilder(build_pickers(entry.pack_id)).formatter,
            KINDS[self.model.KIND],
        )
        edits = [[*changes.list_changes(formatter, model, old, new)] for new, old in pairwise(raw)]
        history_rows = list(zip(versions, edits, strict=True))
        return self.render_page(
            request, "history", f"History of {entry}", entry=entry, versions=history_rows
        )

    def picture_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Serve the entry's picture uncached, since its URL does not change with its content."""
        entry = get_object_or_404(self.model, pk=pk)
        if artwork := get_library_artwork(library_cache.get_library(), entry.full_id):
            return HttpResponse(get_image_bytes(artwork), content_type="image/webp")
        raise Http404

    def deleted_view(self, request: HttpRequest) -> HttpResponse:
        packs = [
            pack
            for pack in deletion.list_deleted_packs()
            if self.model.KIND in dict(pack.entries.keys())
        ]
        versions = [
            version
            for version in history.list_deleted_versions(self.model)
            if not version.comment.startswith(deletion.COMMENT)
        ]
        title = f"Deleted {self.opts.verbose_name_plural}"
        return self.render_page(request, "deleted", title, versions=versions, packs=packs)
