"""View decorators that check access and pass the user, party or seat to the view."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate
from uuid import UUID

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Party, Seat
from campaigns.models.lookups import find_by_pk
from campaigns.posted import is_partial
from campaigns.services import party_metadata

type View = Callable[..., HttpResponseBase]


def redirect_client(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_partial(request) else HttpResponseRedirect(url)


def _disable_caching(view: View) -> View:
    """Default the `Cache-Control` of the responses of `view` to `no-store`."""

    @wraps(view)
    def add_cache_header(*args: Any, **kwargs: Any) -> HttpResponseBase:
        response = view(*args, **kwargs)
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    return add_cache_header


def gm_required[**P](view: Callable[Concatenate[HttpRequest, User, P], HttpResponseBase]) -> View:
    @_disable_caching
    @wraps(view)
    def check_access(
        request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponseBase:
        if not isinstance(request.user, User):
            return redirect_client(request, reverse("sign-in"))
        return view(request, request.user, *args, **kwargs)

    return check_access


def superuser_required(view: Callable[[HttpRequest], HttpResponseBase]) -> View:
    """Respond 404 unless the user is a superuser."""

    @gm_required
    @wraps(view)
    def check_access(request: HttpRequest, user: User) -> HttpResponseBase:
        if not user.is_superuser:
            raise Http404
        return view(request)

    return check_access


def party_owner_required[**P](
    view: Callable[Concatenate[HttpRequest, Party, P], HttpResponseBase],
) -> View:
    @_disable_caching
    @wraps(view)
    def check_access(
        request: HttpRequest, party_id: UUID, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_client(
                request, redirect_to_login(reverse("dashboard", args=[party_id])).url
            )
        party = find_by_pk(Party, party_id)
        if not party or party.owner_id != request.user.pk:
            raise Http404
        if party.deleted:
            return redirect_client(request, reverse("home"))
        return view(request, party, *args, **kwargs)

    return check_access


def get_seat_cookie_name(party_id: UUID) -> str:
    return f"seat-{party_id.hex}"


def get_seat(request: HttpRequest, party_id: UUID) -> Seat | None:
    token = request.COOKIES.get(get_seat_cookie_name(party_id), "")
    party = find_by_pk(Party, party_id) if token else None
    seat_id = party and party_metadata.read_metadata(party).seats.get(token)
    return Seat(id=seat_id, party=party, token=token) if party and seat_id else None


def seat_required[**P](view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponseBase]) -> View:
    @_disable_caching
    @wraps(view)
    def check_access(
        request: HttpRequest, party_id: UUID, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponseBase:
        if seat := get_seat(request, party_id):
            return view(request, seat, *args, **kwargs)
        return redirect_client(request, reverse("enter-code"))

    return check_access
