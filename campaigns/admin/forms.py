"""Forms of the admin's own pages. The entry editor's form is in `editor/forms.py`."""

from pathlib import Path
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaigns.library import cache as library_cache
from campaigns.library import files, table_import
from campaigns.library.kind_import import KindBuilder
from rules.content import archives
from rules.content.importers.files import MAX_FILE_BYTES, TableParseError
from rules.content.importers.level_tables import read_level_table
from rules.content.importers.monster_sheets import SheetError
from rules.content.importers.tables import read_table
from rules.content.library import PackError, RawPack
from rules.content.loader import describe_problem
from rules.content.schema.entries import Hero, WarriorKind
from rules.content.schema.rulesets import Ruleset
from rules.content.schema.tables import Table
from rules.engine.queries.wording import format_list


class TitleForm(forms.Form):
    title = forms.CharField(max_length=120, widget=forms.TextInput({"autofocus": True, "size": 40}))


class FileForm(forms.Form):
    file = forms.FileField()

    def add_import_errors(self, error: ValueError) -> None:
        causes = (
            map(describe_problem, error.problems) if isinstance(error, PackError) else [str(error)]
        )
        self.add_error(None, error.errors if isinstance(error, SheetError) else list(causes))


class PasteForm(FileForm):
    field_order = ("text", "file")

    text = forms.CharField(
        label="Paste the table",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "cols": 80, "autofocus": True}),
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text="Text, CSV, TSV, xlsx, Markdown or Foundry VTT JSON.",
    )

    def read_source(self) -> bytes | str:
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            raise TableParseError(f"Paste a table or choose a file{', but not both' * bool(file)}.")
        return read_up_to_limit(file) if file else str(text)


class TableForm(PasteForm):
    title = forms.CharField(max_length=120, required=False, help_text="If not the table's own.")
    replaces = forms.ChoiceField(label="Roll it in place of", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        tables = [
            table for table in library_cache.get_library().list_entries(Table) if not table.replaces
        ]
        self.fields["replaces"].choices = [  # type: ignore[attr-defined]
            ("", "No other table"),
            (
                "Tables in your books",
                [(table.id, table.stands_for) for table in tables if table.stands_for],
            ),
            ("Others", [(table.id, table.title) for table in tables if not table.stands_for]),
        ]

    def build_entries(self) -> table_import.ImportedEntries:
        cleaned_data = self.cleaned_data
        table = read_table(self.read_source())
        file_stem = Path(cleaned_data["file"].name).stem if cleaned_data["file"] else "My table"
        return table_import.build_table_entries(
            table, cleaned_data["title"] or table.title or file_stem, cleaned_data["replaces"]
        )


class KindForm(PasteForm):
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text="Text, CSV or xlsx: a header, and a row for each Battle-level. It needs "
        "Battle-level, Wounds, WS, S, T and Attacks, and can have Title, Skills and the rest.",
    )
    title = forms.CharField(label="Name of a new kind", max_length=120, required=False)
    replaces = forms.ChoiceField(label="Or replace the table of", required=False)
    resembles = forms.ChoiceField(
        label="A new kind is most like",
        help_text="It uses that kind's treasure, and its figures for any column that is missing.",
    )
    skills = forms.CharField(
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 5, "cols": 80}),
        help_text="One to a line: the name of a skill in the library, or “Name: what it does”.",
    )
    kit = forms.CharField(
        label="Starting kit",
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 3, "cols": 80}),
        help_text="Likewise. Without any, a new kind starts with a sword.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        library = library_cache.get_library()
        self.ruleset = library.get(Ruleset, "base:warhammer-quest")
        sides = {ruleset.sides for ruleset in library.list_entries(Ruleset)}
        kinds = [kind for kind in library.list_entries(WarriorKind) if kind.id not in sides]
        hero_kinds = {hero.warrior_kind for hero in library.list_entries(Hero) if not hero.mod}
        for name, choices in (
            ("replaces", [("", "No other kind"), *((kind.id, kind.title) for kind in kinds)]),
            ("resembles", [(kind.id, kind.title) for kind in kinds if kind.id in hero_kinds]),
        ):
            self.fields[name].choices = choices  # type: ignore[attr-defined]

    def build_entries(self) -> table_import.ImportedEntries:
        names = ("title", "replaces", "resembles", "skills", "kit")
        fields = {name: self.cleaned_data[name] for name in names}
        if not (fields["title"] or fields["replaces"]):
            raise TableParseError("Name the new kind, or choose the kind whose table this is.")
        table = read_level_table(self.ruleset, self.read_source())
        return KindBuilder().build_entries(table, **fields)


class MonstersForm(FileForm):
    file = forms.FileField(
        help_text="An xlsx or CSV with the columns of the export. It needs “title” and “wounds”."
    )


def read_up_to_limit(file: UploadedFile[bytes]) -> bytes:
    """Read one byte more than the limit, so that an oversized file can be detected."""
    return file.read(MAX_FILE_BYTES + 1)


class PackForm(FileForm):
    file = forms.FileField(help_text="A pack's zip.")
    replace = forms.BooleanField(
        label="Replace my pack of the same id",
        required=False,
        help_text="For a newer version of a pack. Otherwise it loads beside yours, and nothing "
        "of yours changes.",
    )

    def read_pack(self) -> RawPack:
        zipped, may_replace = self.cleaned_data["file"], self.cleaned_data["replace"]
        archives.check_sizes({"": zipped.size})
        pack = files.resolve_pack_id(
            files.read_pack_files(archives.read_zip(zipped.read())), replace_existing=may_replace
        )
        removed, changed = files.list_affected_titles(pack)
        if (removed or changed) and not may_replace:
            raise ValueError(
                f"“{pack.manifest.id}” is a bundled pack. Loading this one would remove "
                f"{format_list(removed) or 'nothing'}, "
                f"and change {format_list(changed) or 'nothing'}. "
                "If that is what you want, tick the box and choose the file again."
            )
        return pack
