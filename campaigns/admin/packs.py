"""Admin import and export of packs."""

from typing import Any, ClassVar

from django.contrib import admin
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html

from campaigns import models
from campaigns.admin.entries import ExtraPagesAdmin
from campaigns.admin.forms import PackForm
from campaigns.library import cache as library_cache
from campaigns.library import deletion, files, sharing, usage
from campaigns.progress import track_progress
from campaigns.views.downloads import build_attachment
from rules.content import archives
from rules.content.library import PackError
from rules.content.loader import describe_problem


@admin.register(models.Pack)
class PackAdmin(ExtraPagesAdmin):
    pages: ClassVar[dict[str, tuple[str, str]]] = {
        "load": ("load/", "Load a pack"),
        "deleted": ("deleted/", "Bring one back"),
        "share": ("<slug:name>/share/", ""),
        "dump": ("<slug:name>.zip", ""),
    }
    list_display = ("__str__", "slug", "download")
    list_display_links = None

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_add_permission

    def download(self, pack: models.Pack) -> str:
        delete_link = (
            "" if pack.fingerprint else format_html(' · <a href="{}/delete/">Delete</a>', pack.pk)
        )
        return format_html('<a href="{0}/share/">Download</a>{1}', pack.pk, delete_link)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.fingerprint)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        pack_entries = library_cache.load_rows(pack=objs[0].pk)
        return (
            list(map(str, [*objs, *pack_entries])),
            {},
            set(),
            usage.describe_users(*pack_entries, excluded_pack=objs[0].pk),
        )

    def delete_model(self, request: HttpRequest, obj: models.Pack) -> None:
        deletion.delete_pack(obj)

    def deleted_view(self, request: HttpRequest) -> HttpResponse:
        packs = deletion.list_deleted_packs()
        if request.method != "POST":
            return self.render_page(
                request, "deleted_packs", "Deleted adventures and packs", packs=packs
            )
        for pack in (
            pack for pack in packs if str(pack.revision_ids[0]) == request.POST.get("revision")
        ):
            try:
                name = deletion.restore_pack(pack)
            except PackError as error:
                cause = f"Bring back what it needs first. {describe_problem(error.problems[0])}"
                self.message_user(request, f"“{pack.title}” does not fit. {cause}", "error")
                return redirect("admin:pack-deleted")
            self.message_user(request, f"“{pack.title}” is back.")
            if adventure := models.Adventure.objects.filter(pack=name).first():
                return redirect(adventure.admin_url)
        return redirect("admin:campaigns_pack_changelist")

    def share_view(self, request: HttpRequest, name: str) -> HttpResponse:
        pack = get_object_or_404(models.Pack, slug=name)
        dependencies = sharing.find_dependencies(name)
        return self.render_page(
            request, "share", f"Download {pack}", pack=pack, dependencies=dependencies
        )

    def load_view(self, request: HttpRequest) -> HttpResponse:
        form = PackForm(*(request.POST, request.FILES) if request.method == "POST" else ())
        if form.is_valid():
            try:
                with track_progress(request.user.pk) as report:
                    report("Reading the pack…", 0.1)
                    pack = form.read_pack()
                    report(f"Checking and saving {len(pack.entries):,} entries…", 0.7)
                    for problem in files.load_pack(pack):
                        self.message_user(request, describe_problem(problem), "warning")
            except ValueError as error:
                form.add_import_errors(error)
            else:
                self.message_user(
                    request, f"{pack.manifest.title}: {len(pack.entries)} entries loaded."
                )
                return redirect("admin:campaigns_pack_changelist")
        return self.render_page(request, "form_page", "Load a pack", form=form, button="Load it")

    def dump_view(self, request: HttpRequest, name: str) -> FileResponse:
        zipped = archives.build_zip(files.dump_pack(get_object_or_404(models.Pack, slug=name).slug))
        return build_attachment(zipped, name, "zip", "application/zip")
