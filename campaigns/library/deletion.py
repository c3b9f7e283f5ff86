"""Delete a pack, and restore one from the history of its entries."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from django.db import transaction
from reversion.models import Revision, Version

from campaigns import models
from campaigns.library import history, persistence, sharing
from rules.content.library import Manifest, RawEntry, RawPack

COMMENT = "Deleting its pack"


@dataclass
class DeletedPack:
    slug: str
    deleted: datetime
    # Newest first. Version 1 made a revision for each entry, and kept no manifest.
    revision_ids: list[int]
    manifest: Manifest | None = None
    entries: dict[tuple[str, str], history.PastVersion] = field(default_factory=dict)

    @property
    def title(self) -> str:
        adventures = (
            entry.fields["title"]
            for (kind, _), entry in self.entries.items()
            if kind == "adventure"
        )
        return next(adventures, self.manifest.title if self.manifest else self.slug)


def delete_pack(pack: models.Pack) -> None:
    plan = persistence.prepare_packs([RawPack(Manifest.model_validate(pack.manifest), [])])
    plan.versions.append(history.build_version(pack))
    with transaction.atomic():
        plan.commit(COMMENT)
        pack.delete()


def list_deleted_packs() -> list[DeletedPack]:
    """List the deleted packs, newest first."""
    versions = [
        (getattr(model, "KIND", ""), past_version)
        for model in (models.Pack, *models.ENTRY_MODELS.values())
        for past_version in history.read_versions(
            Version.objects.get_for_model(model).filter(revision__comment=COMMENT)
        )
    ]
    deleted: list[DeletedPack] = []
    for kind, past_version in sorted(versions, key=lambda version: -version[1].revision_id):
        slug = past_version.fields["pack"] if kind else past_version.row_id
        latest = deleted[-1] if deleted else None
        max_revision_gap = 0 if latest and latest.manifest else 1
        if not (
            latest
            and latest.slug == slug
            and latest.revision_ids[-1] - past_version.revision_id <= max_revision_gap
        ):
            deleted.append(latest := DeletedPack(slug, past_version.replaced, []))
        latest.revision_ids.append(past_version.revision_id)
        if kind:
            latest.entries[kind, past_version.fields["slug"]] = past_version
        else:
            latest.manifest = Manifest.model_validate(past_version.fields["manifest"])
    return deleted


def restore_pack(deleted: DeletedPack) -> str:
    """Restore `deleted` and return its id, which is new if another pack now has the old one."""
    slugs = {
        (kind, past_version.row_id): slug for (kind, slug), past_version in deleted.entries.items()
    }
    entries = []
    for (kind, slug), past_version in sorted(
        deleted.entries.items(), key=lambda item: item[1].fields["position"]
    ):
        data, model = {"title": past_version.fields["title"]}, models.ENTRY_MODELS[kind]
        if model.PARENT:
            parent = slugs.get((model.PARENT, str(past_version.fields[model.PARENT])))
            data[model.PARENT] = parent or history.get_parent_slug(model, past_version)
        entries.append(RawEntry(kind, slug, data | past_version.fields["data"]))
    manifest = deleted.manifest or persistence.OWN_PACK.model_copy(
        update={"id": deleted.slug, "title": deleted.title}
    )
    names = (sharing.add_suffix(deleted.slug, number) for number in count(1))
    name = next(name for name in names if not models.Pack.objects.filter(slug=name).exists())
    packs, _ = sharing.relocate_packs([RawPack(manifest, entries)], {deleted.slug: name})
    plan = persistence.prepare_packs(packs)
    with transaction.atomic():
        plan.commit("Bringing its pack back")
        # The versions stay, since they say which parent an entry deleted earlier had.
        first, last = deleted.revision_ids[-1], deleted.revision_ids[0]
        Revision.objects.filter(pk__range=(first, last), comment=COMMENT).update(
            comment=f"{COMMENT}, which is back"
        )
    return name
