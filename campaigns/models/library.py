"""The library. An entry's title and parent are columns, and the rest of it is JSON as written."""

import json
import uuid
from typing import Any, ClassVar

from django.db import models
from django.urls import reverse


class WrittenJSONField(models.JSONField):
    """JSON stored as text, since PostgreSQL's `jsonb` would reorder an author's keys."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        return None if value is None else json.dumps(value, ensure_ascii=False)

    def get_internal_type(self) -> str:
        return "TextField"


class LibraryRevision(models.Model):
    """One row, changed by every write to the library. It keys the compiled library."""

    token = models.UUIDField(default=uuid.uuid4)

    def __str__(self) -> str:
        return str(self.token)


class Pack(models.Model):
    slug = models.SlugField("id", primary_key=True, max_length=60)
    manifest = models.JSONField()
    # The hash of the bundled files that it was last refreshed from. Empty for a custom pack.
    fingerprint = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return str(self.manifest["title"])


class Entry(models.Model):
    KIND: ClassVar[str]
    # The field that names its parent, in the schema and here alike.
    PARENT: ClassVar[str] = ""

    pack = models.ForeignKey(Pack, models.PROTECT, related_name="+")
    slug = models.SlugField("id", max_length=60)
    title = models.CharField(max_length=120)
    position = models.PositiveIntegerField(default=0)
    data = WrittenJSONField(default=dict)
    # The unedited bundled version. Null for a custom entry.
    bundled = WrittenJSONField(null=True)
    edited = models.BooleanField("yours", default=False, help_text="No upgrade will change it.")

    class Meta:
        abstract = True
        ordering = ["pack_id", "position"]
        constraints = [models.UniqueConstraint(fields=["pack", "slug"], name="one_%(class)s_id")]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.edited = self.to_pack_data() != self.bundled
        super().save(*args, **kwargs)

    @property
    def full_id(self) -> str:
        return f"{self.pack_id}:{self.slug}"

    @property
    def kind_label(self) -> str:
        return str(self._meta.verbose_name)

    @property
    def admin_url(self) -> str:
        return reverse(f"admin:campaigns_{self._meta.model_name}_change", args=[self.pk])

    def get_root_entry(self) -> Entry:
        parent: Entry | None = getattr(self, self.PARENT, None)
        return parent.get_root_entry() if parent else self

    def to_pack_data(self) -> dict[str, Any]:
        raw = {"title": self.title}
        if self.PARENT:
            raw[self.PARENT] = getattr(self, self.PARENT).full_id.removeprefix(f"{self.pack_id}:")
        return {**raw, **self.data}


class Adventure(Entry):
    KIND = "adventure"


class Deep(Entry):
    KIND, PARENT = "deep", "adventure"

    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="deeps")

    def __str__(self) -> str:
        return f"{self.adventure}: {self.title}"


class Location(Entry):
    KIND, PARENT = "location", "deep"

    deep = models.ForeignKey(Deep, models.PROTECT, related_name="locations")


class Map(Entry):
    KIND, PARENT = "map", "deep"

    deep = models.ForeignKey(Deep, models.PROTECT, related_name="maps")


class Handout(Entry):
    KIND, PARENT = "handout", "adventure"

    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="handouts")


class Chapter(Entry):
    KIND, PARENT = "chapter", "adventure"

    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="chapters")


class Character(Entry):
    KIND, PARENT = "character", "adventure"

    adventure = models.ForeignKey(Adventure, models.PROTECT, related_name="characters")


class RollTable(Entry):
    KIND = "table"

    class Meta(Entry.Meta):
        verbose_name = "table"


class Monster(Entry):
    KIND = "monster"


class Item(Entry):
    KIND = "item"


class Trait(Entry):
    KIND = "trait"

    class Meta(Entry.Meta):
        verbose_name = "special rule, skill or spell"
        verbose_name_plural = "special rules, skills and spells"


class Deck(Entry):
    KIND = "deck"


class Room(Entry):
    KIND = "room"

    class Meta(Entry.Meta):
        verbose_name = "Dungeon card"


class Mod(Entry):
    KIND = "mod"


class Flag(Entry):
    KIND = "flag"


class Procedure(Entry):
    KIND = "procedure"


class Section(Entry):
    KIND = "section"

    class Meta(Entry.Meta):
        verbose_name = "board section"


class WarriorKind(Entry):
    KIND = "warrior_kind"

    class Meta(Entry.Meta):
        verbose_name, verbose_name_plural = "kind of Warrior", "kinds of Warrior"


class ReadyWarrior(Entry):
    KIND = "ready_warrior"

    class Meta(Entry.Meta):
        verbose_name = "ready-made Warrior"


class Ruleset(Entry):
    KIND = "ruleset"


# By kind, with parents before their children.
_CONCRETE: list[Any] = Entry.__subclasses__()
ENTRY_MODELS: dict[str, type[Entry]] = {model.KIND: model for model in _CONCRETE}


class Picture(models.Model):
    """An uploaded picture, as WebP, named by its hash. Drawn ones are only a cache."""

    name = models.CharField(primary_key=True, max_length=64)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.name


class Sound(models.Model):
    """An uploaded audio file, unchanged, named by its hash."""

    name = models.CharField(primary_key=True, max_length=64)
    content_type = models.CharField(max_length=100)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.name
