"""Admin import and export of tables, kinds and monsters. Imports are previewed before saving."""

from dataclasses import asdict
from typing import Any

from django.contrib import admin
from django.core import signing
from django.http import FileResponse, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.text import Truncator

from campaigns import models
from campaigns.admin.editor import changes
from campaigns.admin.editor.previews import compute_table_odds
from campaigns.admin.editor.sentences import SentenceFormatter
from campaigns.admin.entries import EntryAdmin
from campaigns.admin.forms import FileForm, KindForm, MonstersForm, TableForm, read_up_to_limit
from campaigns.library import cache as library_cache
from campaigns.library import monster_import, persistence, table_import
from campaigns.views.downloads import build_attachment
from rules.content.importers.files import TableParseError
from rules.content.importers.monster_sheets import build_workbook
from rules.content.library import PackError, RawEntry
from rules.content.schema.entries import Monster, WarriorKind
from rules.content.schema.fields import get_pack_id
from rules.content.schema.tables import Band, Table

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ImportingAdmin(EntryAdmin):
    import_form: type[FileForm]

    def import_entries_view(self, request: HttpRequest) -> HttpResponse:
        form = self.import_form(*(request.POST, request.FILES) if request.method == "POST" else ())
        title = f"Import {self.opts.verbose_name_plural}"
        try:
            if "previewed" in request.POST:
                return self._save(request, signing.loads(request.POST["previewed"], salt=title))
            if form.is_valid():
                previewed, context = self.build_preview(form)
                signed = signing.dumps(previewed, salt=title, compress=True)
                return self.render_page(request, "preview", title, signed=signed, **context)
        except (TableParseError, PackError) as error:
            form.add_import_errors(error)
        return self.render_page(request, "form_page", title, form=form, button="Preview")

    def build_preview(self, form: Any) -> tuple[Any, dict[str, Any]]:
        """Return the `previewed` argument of `build_entries`, and the preview's context."""
        raise NotImplementedError

    def build_entries(self, previewed: Any, choices: QueryDict) -> table_import.ImportedEntries:
        raise NotImplementedError

    def _save(self, request: HttpRequest, previewed: Any) -> HttpResponse:
        incoming = self.build_entries(previewed, request.POST)
        persistence.save_packs(
            persistence.build_packs_with_entries(incoming), f"An import by {request.user}"
        )
        titles = [raw.data["title"] for _, raw in incoming if raw.kind == self.model.KIND]
        self.message_user(request, f"Saved: {Truncator(', '.join(titles)).chars(400)}.")
        return redirect(f"../?pack__slug__exact={incoming[-1][0]}")


@admin.register(models.RollTable)
class TableAdmin(ImportingAdmin):
    pages = {"import_entries": ("import/", "Import a table")} | EntryAdmin.pages
    import_form = TableForm
    list_display = ("title", "slug", "pack", "rolled_in_place_of", "edited")

    def rolled_in_place_of(self, row: models.RollTable) -> str:
        compiled = library_cache.get_library()
        table = compiled.by_id.get(row.full_id)
        if not (isinstance(table, Table) and table.replaces):
            return ""
        title = compiled.by_id[table.replaces].title
        if table.mod:
            return f"{title}, only with the mod “{compiled.by_id[table.mod].title}”"
        return (
            title
            if compiled.get_effective_table(table.replaces) is table
            else f"{title} (superseded)"
        )

    def build_preview(self, form: TableForm) -> tuple[Any, dict[str, Any]]:
        [(pack, raw)] = incoming = form.build_entries()
        compiled = library_cache.compile_with_packs(persistence.build_packs_with_entries(incoming))
        formatter, table = SentenceFormatter(compiled, compiled.index), raw.data
        bands = [
            [formatter.format_sentence(Band, band) for band in row.get("monsters", ())]
            for row in table["rows"]
        ]
        rows = list(zip(compute_table_odds(table).rows, bands, strict=True))
        context: dict[str, Any] = {"table": table, "rows": rows}
        if replaced := table.get("replaces"):
            context["replaced"] = compiled.by_id[replaced]
            context["rolled_now"] = library_cache.get_library().get_effective_table(replaced)
        return (pack, raw.slug, table), context

    def build_entries(self, previewed: Any, choices: QueryDict) -> table_import.ImportedEntries:
        pack, slug, data = previewed
        return [(pack, RawEntry("table", slug, data))]


@admin.register(models.WarriorKind)
class WarriorKindAdmin(ImportingAdmin):
    pages = {"import_entries": ("import/", "Paste a Battle-level table")} | EntryAdmin.pages
    import_form = KindForm

    def build_preview(self, form: KindForm) -> tuple[Any, dict[str, Any]]:
        *added, (pack, raw) = incoming = form.build_entries()
        compiled = library_cache.compile_with_packs(persistence.build_packs_with_entries(incoming))
        kind = compiled.get(WarriorKind, f"{pack}:{raw.slug}")
        stats = [stat for stat in form.ruleset.characteristics if stat.id in kind.levels[0].profile]
        context = {
            "kind": kind,
            "stats": stats,
            "kit": [compiled.features[holding.thing].plain_title for holding in kind.has],
            "reminders": [entry.data["title"] for _, entry in added],
        }
        return [(pack, raw.kind, raw.slug, raw.data) for pack, raw in incoming], context

    def build_entries(self, previewed: Any, choices: QueryDict) -> table_import.ImportedEntries:
        return [(pack, RawEntry(*entry)) for pack, *entry in previewed]


@admin.register(models.Monster)
class MonsterAdmin(ImportingAdmin):
    pages = {
        "import_entries": ("import/", "Import a spreadsheet"),
        "export": ("monsters.xlsx", "Export a spreadsheet"),
    } | EntryAdmin.pages
    import_form = MonstersForm

    def export_view(self, request: HttpRequest) -> FileResponse:
        return build_attachment(
            build_workbook(library_cache.get_library()), "monsters", "xlsx", XLSX
        )

    def build_preview(self, form: MonstersForm) -> tuple[Any, dict[str, Any]]:
        reader = monster_import.SheetReader()
        if not (proposals := reader.read_proposals(read_up_to_limit(form.cleaned_data["file"]))):
            raise TableParseError(
                "That file changes nothing: its monsters are in the library already."
            )
        incoming = monster_import.build_entries(
            [edit for proposal in proposals for edit in proposal.edits]
        )
        compiled = library_cache.compile_with_packs(persistence.build_packs_with_entries(incoming))
        raw = {f"{pack}:{raw.slug}": raw.data for pack, raw in incoming}

        def describe_edit(edit: monster_import.Edit) -> dict[str, Any]:
            row, pack = reader.stored.get(edit.full_id), get_pack_id(edit.full_id)
            formatter = SentenceFormatter(
                compiled, compiled.index.with_scope((pack, *persistence.OWN_PACK.requires))
            )
            new = raw[edit.full_id]
            old = row.to_pack_data() if row else {"title": new["title"]}
            differences = list(changes.list_changes(formatter, Monster, old, new))
            overwritten = [name.replace("_", " ") for name in edit.overwritten]
            return {"row": row, "changes": differences, "overwritten": overwritten, "edit": edit}

        monsters = [(proposal, list(map(describe_edit, proposal.edits))) for proposal in proposals]
        previewed = {proposal.line: list(map(asdict, proposal.edits)) for proposal in proposals}
        return previewed, {"monsters": monsters}

    def build_entries(self, previewed: Any, choices: QueryDict) -> table_import.ImportedEntries:
        edits = [
            options[-1 if choices.get(f"line-{line}") == "1" else 0]
            for line, options in previewed.items()
        ]
        return monster_import.build_entries([monster_import.Edit(**edit) for edit in edits])
