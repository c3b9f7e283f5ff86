"""The page that lists backups, and makes, downloads, uploads and restores one."""

import re
import shutil
import sqlite3
import zipfile
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET

from campaigns.backups import database as database_backups
from campaigns.backups import schedule
from campaigns.exceptions import InvalidArchiveError
from campaigns.library.upgrades import refresh_bundled_packs
from campaigns.progress import track_progress
from campaigns.views.decorators import superuser_required
from campaigns.views.downloads import build_attachment

# Keyed by the backup's file name prefix.
REASON_LABELS = {
    "daily": "Daily",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
    "manual": "Made by you",
    "uploaded": "Uploaded",
    "downloaded": "Last downloaded",
}


@dataclass(frozen=True)
class StoredBackup:
    path: Path
    reason: str
    created_at: datetime
    size: int

    @property
    def party_names(self) -> list[str]:
        """Return the backup's party names, most recently played first."""
        query = "SELECT name FROM campaigns_party WHERE deleted IS NULL AND NOT throwaway"
        uri = f"{self.path.as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as backup:
            return [name for (name,) in backup.execute(f"{query} ORDER BY played DESC")]
        return []


def list_backups() -> list[StoredBackup]:
    """List the stored backups, newest first."""
    backups = []
    for path in database_backups.get_backup_directory().glob(f"*{database_backups.SUFFIX}"):
        file_stat, reason = path.stat(), re.sub(r"-\d{4}-.*", "", path.stem)
        created_at = datetime.fromtimestamp(file_stat.st_mtime, UTC)
        backups.append(
            StoredBackup(path, REASON_LABELS.get(reason, path.stem), created_at, file_stat.st_size)
        )
    return sorted(backups, key=lambda backup: backup.created_at, reverse=True)


@superuser_required
def manage_backups(request: HttpRequest) -> HttpResponseBase:
    """List, add, download or restore backups.

    The `download` or `restore` parameter must name a listed backup, which prevents path traversal.
    """
    backups = list_backups()
    name = request.GET.get("download") or request.GET.get("restore")
    selected_backup = next((backup for backup in backups if backup.path.name == name), None)
    if name and not selected_backup:
        raise Http404
    if selected_backup and "download" in request.GET:
        return build_attachment(
            selected_backup.path.open("rb"),
            f"necropolis {selected_backup.path.stem}",
            database_backups.SUFFIX[1:],
        )
    problem = None
    if request.method == "POST":
        try:
            return _restore(request, selected_backup) if selected_backup else _add_backup(request)
        except InvalidArchiveError as error:
            problem = error
    context = {"backups": backups, "selected_backup": selected_backup, "problem": problem}
    return render(request, "backups.html", context, status=422 if problem else 200)


@require_GET
@superuser_required
def download_new_backup(request: HttpRequest) -> HttpResponseBase:
    backup_path: Path = (
        database_backups.get_backup_directory() / f"downloaded{database_backups.SUFFIX}"
    )
    database_backups.write_backup(backup_path)
    name = f"necropolis {timezone.localtime():%Y-%m-%d}"
    return build_attachment(backup_path.open("rb"), name, database_backups.SUFFIX[1:])


def _add_backup(request: HttpRequest) -> HttpResponse:
    if not (upload := request.FILES.get("file")):
        database_backups.store_backup("manual")
        messages.info(request, "The backup is made. It is at the top of the list.")
        return redirect("backups")
    if zipfile.is_zipfile(upload) and not upload.open().read(16).startswith(
        database_backups.SQLITE_HEADER
    ):
        raise InvalidArchiveError(
            f"{upload.name} is no backup. A party’s file goes under “Import a party” on the front "
            "page, and an adventure under “Edit adventures → Packs”."
        )
    upload.seek(0)
    path = database_backups.build_backup_path("uploaded").with_suffix(database_backups.SUFFIX)
    with database_backups.make_scratch_path(path.parent) as temporary_path:
        with temporary_path.open("wb") as file:
            shutil.copyfileobj(upload, file)
        with database_backups.open_checked_backup(temporary_path, upload.name or ""):
            temporary_path.chmod(0o600)
        temporary_path.replace(path)
    return redirect(f"{request.path}?restore={path.name}")


def _restore(request: HttpRequest, selected_backup: StoredBackup) -> HttpResponse:
    with track_progress(request.user.pk) as report:
        report("Checking the backup…", 0.1)
        with database_backups.open_checked_backup(selected_backup.path) as alias:
            report("Backing up what is here…", 0.3)
            database_backups.store_backup("before-restore")
            report("Restoring…", 0.5)
            database_backups.restore_backup(alias)
        refresh_bundled_packs()
    schedule.prune_backups()
    previous_hash = request.user.get_session_auth_hash()  # type: ignore[union-attr]
    user = User.objects.filter(pk=request.user.pk or 0).first()
    if not (user and user.get_session_auth_hash() == previous_hash):
        logout(request)
        messages.info(request, "The backup is restored. Sign in with one of its accounts.")
        return redirect("sign-in")
    messages.info(request, "The backup is restored. What it replaced is kept under Backups.")
    return redirect("home")
