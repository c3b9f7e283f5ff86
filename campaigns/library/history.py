"""Each version of an entry is kept as it is replaced or deleted."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import reversion
from django.contrib.contenttypes.models import ContentType
from django.core import serializers
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model, QuerySet
from django.utils import timezone
from reversion.models import Revision, Version

from campaigns import models

for _model in (models.Pack, *models.ENTRY_MODELS.values()):
    reversion.register(_model, exclude=["bundled"])


@dataclass(frozen=True)
class PastVersion:
    id: int
    replaced: datetime
    comment: str
    # Its columns, as a form takes them.
    fields: dict[str, Any]
    revision_id: int
    row_id: str


def build_version(row: Model) -> Version:
    """Build an unsaved `Version` of the row's current state."""
    names = [field.name for field in row._meta.fields if field.name != "bundled"]
    return Version(
        object_id=str(row.pk),
        content_type=ContentType.objects.get_for_model(row),
        db=DEFAULT_DB_ALIAS,
        format="json",
        serialized_data=serializers.serialize("json", [row], fields=names),
        object_repr=getattr(row, "title", str(row.pk)),
    )


def save_versions(versions: list[Version], comment: str) -> None:
    if versions:
        revision = Revision.objects.create(date_created=timezone.now(), comment=comment)
        for version in versions:
            version.revision = revision
        Version.objects.bulk_create(versions)


def save_current_version(row: models.Entry, comment: str) -> None:
    """Call before the row is changed."""
    save_versions([build_version(type(row)._default_manager.get(pk=row.pk))], comment)


def list_versions(row: models.Entry) -> list[PastVersion]:
    return read_versions(Version.objects.get_for_object(row))


def list_deleted_versions(model: type[models.Entry]) -> list[PastVersion]:
    """List the last version of each deleted row that has not been restored."""
    existing_keys = set(model._default_manager.values_list("pack", "slug"))
    deleted_versions = read_versions(Version.objects.get_deleted(model))
    return [
        row
        for row in deleted_versions
        if (row.fields["pack"], row.fields["slug"]) not in existing_keys
    ]


def get_version(model: type[models.Entry], version_id: str) -> PastVersion | None:
    versions = (
        Version.objects.get_for_model(model).filter(pk=version_id)
        if version_id.isdecimal()
        else None
    )
    return next(iter(read_versions(versions)), None) if versions is not None else None


def get_parent_slug(model: type[models.Entry], past_version: PastVersion) -> str:
    """Return the parent's slug, even if its row was deleted and restored with another key."""
    parent_model, key = models.ENTRY_MODELS[model.PARENT], past_version.fields[model.PARENT]
    if parent := parent_model._default_manager.filter(pk=key).first():
        return parent.slug
    versions = read_versions(Version.objects.get_for_object_reference(parent_model, key))
    return versions[0].fields["slug"] if versions else ""


def read_versions(versions: QuerySet[Version]) -> list[PastVersion]:
    return [
        PastVersion(
            version.pk,
            version.revision.date_created,
            version.revision.comment,
            json.loads(version.serialized_data)[0]["fields"],
            version.revision_id,
            version.object_id,
        )
        for version in versions.select_related("revision").order_by("-pk")
    ]
