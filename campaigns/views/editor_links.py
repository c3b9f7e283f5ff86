"""Redirect from an entry's full id to its admin page."""

from django.contrib.admin.views.decorators import staff_member_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.library import cache as library_cache


@staff_member_required
def edit_entry(request: HttpRequest, full_id: str) -> HttpResponse:
    if row := library_cache.get_row(full_id):
        return redirect(row.admin_url)
    raise Http404
