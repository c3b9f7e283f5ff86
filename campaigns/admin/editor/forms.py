"""The admin's form for an entry. It is valid if the whole library still compiles with it."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns import models
from campaigns.admin.editor import nodes, previews
from campaigns.admin.editor.controls import ControlBuilder
from campaigns.admin.editor.pickers import Pickers
from campaigns.exceptions import InvalidImageError
from campaigns.library import cache as library_cache
from campaigns.library import persistence
from campaigns.library.adventures import find_free_slug
from rules.content.compiler import compile_library
from rules.content.lenient_compiler import substitute_incompatible_entries
from rules.content.library import Library, PackError
from rules.content.loader import describe_problem
from rules.content.schema.entries import KINDS
from rules.dice import Dice, DiceError
from rules.engine.commands.party import Begin
from rules.engine.dispatch import create_game
from rules.engine.queries.world import World
from rules.projections import gm
lazy from campaigns.images.uploads import store_upload

DATA_FIELD = "data"


def build_pickers(pack: str) -> Pickers:
    stored = models.Pack.objects.filter(slug=pack).first()
    requires = list(stored.manifest["requires"]) if stored else []
    return Pickers(library_cache.get_library(), pack, requires)


def render_editor(model: type[models.Entry], pack: str, node: nodes.Node) -> SafeString:
    pickers = build_pickers(pack)
    raw = node.to_value() if isinstance(node.to_value(), dict) else {}
    context = {
        "part": ControlBuilder(pickers).build_part(
            node, DATA_FIELD, ("id", "title", "picture", model.PARENT)
        ),
        "kind": model.KIND,
        "url": reverse(f"admin:{model._meta.model_name}-reshape"),
        "pickers": pickers,
        "odds": model is models.RollTable and previews.compute_table_odds(raw),
        "layout": model is models.Map
        and previews.build_map_layout(pickers.library, pickers.index, raw),
    }
    return render_to_string("admin/editor/editor.html", context)


class EditorWidget(forms.Widget):
    def __init__(self, model: type[models.Entry], pack: str) -> None:
        super().__init__()
        self.model, self.pack = model, pack
        self.node: nodes.Node | None = None

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> nodes.Node:
        """Return the cached tree, so that validation errors attached to it are rendered."""
        self.node = self.node or nodes.read_node(data, name, KINDS[self.model.KIND])
        return self.node

    def value_omitted_from_data(self, *_: Any) -> bool:
        return False

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        node = self.node or nodes.Node(KINDS[self.model.KIND], deepcopy(value)).show_as("form")
        return render_editor(self.model, self.pack, node)


class EntryField(forms.Field):
    def to_python(self, value: Any) -> Any:
        if not value.readable:
            raise forms.ValidationError("Some of the YAML below cannot be read.")
        if not isinstance(value.to_value(), dict):
            raise forms.ValidationError("Expected lines such as “gm_notes: Mind the step.”")
        return value.to_value()

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(initial != data.to_value())


class EntryForm(forms.ModelForm):  # type: ignore[type-arg]
    instance: models.Entry

    picture = forms.FileField(required=False, help_text="A scan or a photo, for phones to show.")
    # Identifies the entry's version when the page was opened.
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    remove_picture = forms.BooleanField(required=False)

    def __init__(self, *args: Any, restored_fields: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {
            DATA_FIELD: {},
            **self.initial,
            **restored_fields,
            "seen": _compute_digest(self.instance),
        }
        if self.instance.pk and (name := self.instance.PARENT):
            parents: Any = self.fields[name]
            root_pk = self.instance.get_root_entry().pk
            parents.queryset = parents.queryset.filter(
                **{"adventure" if name == "deep" else "pk": root_pk}
            )
        self.editor = EditorWidget(type(self.instance), self._get_initial_pack_id())
        self.fields[DATA_FIELD] = EntryField(label="", required=False)
        self.fields[DATA_FIELD].widget = self.editor
        for name in {"pack", "slug"} & self.fields.keys():
            self.fields[name].required = False
        if "slug" in self.fields:
            self.fields[
                "slug"
            ].help_text = "Left empty, it is made from the title. It never changes."
        if "pack" in self.fields:
            self.fields["pack"].empty_label = persistence.OWN_PACK.title  # type: ignore[attr-defined]
            self.fields["pack"].queryset = models.Pack.objects.exclude(slug=persistence.OWN_PACK.id)  # type: ignore[attr-defined]

    def _get_initial_pack_id(self) -> str:
        entry = self.instance
        if entry.PARENT and not entry.pk and str(self[entry.PARENT].value()).isdecimal():
            parents = models.ENTRY_MODELS[entry.PARENT]._default_manager
            return getattr(parents.filter(pk=self[entry.PARENT].value()).first(), "pack_id", "")
        selected_pack = self["pack"].value() if "pack" in self.fields else ""
        return str(entry.pack_id or selected_pack or persistence.OWN_PACK.id)

    def clean_picture(self) -> str:
        try:
            name = store_upload(file) if (file := self.cleaned_data["picture"]) else ""
        except InvalidImageError as error:
            raise forms.ValidationError(str(error)) from None
        # The browser clears the file input if validation fails, so store `name` in the node.
        if name and (node := self.editor.node) and isinstance(node.raw_data, dict):
            node.raw_data["picture"] = name
        return name

    def clean(self) -> dict[str, Any]:
        cleaned, entry = self.cleaned_data, self.instance
        if self.errors:
            return cleaned
        if cleaned["seen"] != self.initial["seen"]:
            self.data = {**dict(self.data.items()), "seen": self.initial["seen"]}
            raise forms.ValidationError(
                "It has been changed since you opened this page, as its history shows. "
                "Save again to replace that version with yours."
            )
        if not entry.pk:
            parent = cleaned.get(entry.PARENT)
            entry.pack = (
                parent.pack if parent else cleaned.get("pack") or persistence.get_own_pack()
            )
            existing_slugs = library_cache.get_library().index.slugs
            separator = "_" if entry.KIND == "flag" else "-"
            cleaned["pack"] = entry.pack
            cleaned["slug"] = cleaned["slug"].lower() or find_free_slug(
                cleaned["title"], existing_slugs, separator
            )
        if reserved_keys := {"id", "title", entry.PARENT} & cleaned[DATA_FIELD].keys():
            self.add_error(
                None, f"“{min(reserved_keys)}” has a field of its own. Take it out of the YAML."
            )
        elif cleaned["picture"]:
            cleaned[DATA_FIELD]["picture"] = cleaned["picture"]
        elif cleaned["remove_picture"]:
            cleaned[DATA_FIELD].pop("picture", None)
        elif (
            picture_name := cleaned[DATA_FIELD].get("picture")
        ) and not models.Picture.objects.filter(name=picture_name):
            self.add_error(None, "A picture is uploaded, and cannot be named in the YAML.")
        return cleaned

    def _post_clean(self) -> None:
        """Validate the entry. Django has copied the form's values to the instance only by now."""
        super()._post_clean()  # type: ignore[misc]
        if self.errors:
            return
        rows = [self.instance if row == self.instance else row for row in library_cache.load_rows()]
        try:
            packs = library_cache.load_packs(rows if self.instance.pk else [*rows, self.instance])
            key = self.instance.KIND, self.instance.full_id
            incompatible_entries = {
                other: problem
                for other, problem in library_cache.get_incompatible_entries().items()
                if other != key
            }
            compiled = compile_library(
                substitute_incompatible_entries(packs, incompatible_entries),
                library_cache.get_latest_library(),
            )
            if isinstance(self.instance, models.Location):
                _try_rendering_location(compiled, self.instance)
        except DiceError as error:
            self.add_error(None, f"A condition here cannot be worked out in play. {error}")
        except PackError as error:
            edited_entry = library_cache.to_raw_entry(self.instance)
            for problem in error.problems:
                if problem.entry == edited_entry and self.editor.node:
                    self.editor.node.add_error(problem.path, problem.message)
            other_messages = [
                describe_problem(problem)
                for problem in error.problems
                if problem.entry != edited_entry
            ]
            self.add_error(
                None, other_messages or "Nothing was saved. What is wrong is marked below."
            )


def _compute_digest(entry: models.Entry) -> str:
    return hashlib.sha256(repr(entry.pk and entry.to_pack_data()).encode()).hexdigest()


def _try_rendering_location(compiled: Library, location: models.Location) -> None:
    """Render the location in a new game, which detects expressions that fail only when
    evaluated.
    """
    begin = Begin(adventure=location.get_root_entry().full_id, ready_made=1)
    with suppress(InvalidImageError):
        world = World(compiled, create_game(compiled, "", begin, Dice())[0])
        for warrior in world.list_party():
            world.get_figure_state(warrior).place = location.full_id
        gm.build_scene(world, location.full_id)
