"""Export, import, delete and restore parties."""

import tempfile

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_POST

from campaigns.backups import party_archive
from campaigns.backups.party_content import ConflictChoice, ImportConflictError
from campaigns.backups.party_export import export_party
from campaigns.backups.party_import import import_party
from campaigns.exceptions import InvalidArchiveError
from campaigns.models import Party
from campaigns.progress import get_progress, track_progress
from campaigns.services import seats
from campaigns.views.decorators import gm_required, party_owner_required, redirect_client
from campaigns.views.downloads import build_attachment

CONFLICT_CHOICES: dict[str, ConflictChoice] = {"theirs": "theirs", "mine": "mine"}


@require_GET
@gm_required
def show_progress(request: HttpRequest, user: User) -> HttpResponse:
    return JsonResponse(get_progress(user.pk))


@require_GET
@party_owner_required
def download_party(request: HttpRequest, party: Party) -> HttpResponseBase:
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    export_party(party, file)
    file.seek(0)
    return build_attachment(file, str(party), party_archive.SUFFIX)


@gm_required
def upload_party(request: HttpRequest, user: User) -> HttpResponse:
    problem = None
    if file := request.FILES.get("file"):
        try:
            with track_progress(user.pk) as report:
                choice = CONFLICT_CHOICES.get(request.POST.get("whose", ""), "")
                return redirect(import_party(user, file, choice, report))
        except InvalidArchiveError as error:
            problem = error
    context = {"problem": problem, "has_conflict": isinstance(problem, ImportConflictError)}
    return render(request, "import.html", context, status=422 if problem else 200)


@require_POST
@party_owner_required
@transaction.atomic
def delete_party(request: HttpRequest, party: Party) -> HttpResponse:
    seats.free_seats(party, party.seats.values_list("id", flat=True))
    party.deleted = timezone.now()
    party.save(update_fields=["deleted"])
    messages.info(request, f"“{party}” is deleted. You can bring it back, below.")
    return redirect_client(request, "/")


@require_POST
@gm_required
def restore_party(request: HttpRequest, user: User, party_id: str) -> HttpResponse:
    party = get_object_or_404(user.parties, pk=party_id)
    party.deleted = None
    party.save(update_fields=["deleted"])
    return redirect(party)
