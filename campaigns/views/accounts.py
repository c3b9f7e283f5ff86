"""Views for GM accounts: first-run setup, invitations, sign-in and passwords."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import PasswordChangeForm, UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.crypto import constant_time_compare, salted_hmac

from campaigns import throttling
from campaigns.library.cache import get_library
from campaigns.models import Invitation
from campaigns.services.accounts import create_invitation, needs_first_account, set_account_active
from campaigns.throttling import Throttle
from campaigns.views.decorators import gm_required, superuser_required

MAX_FAILURES_PER_USERNAME = 8
MAX_FAILURES_PER_ADDRESS = 100


def get_setup_token() -> str:
    """Return the token that the terminal prints. It is valid until an account exists."""
    return salted_hmac("first-account", "", algorithm="sha256").hexdigest()[:32]


@transaction.atomic
def create_first_account(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, get_setup_token()):
        raise Http404
    if not needs_first_account():
        return redirect("home" if request.user.is_authenticated else "sign-in")
    return _sign_up(request, User(is_staff=True, is_superuser=True))


@transaction.atomic
def accept_invitation(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.filter_unexpired().select_for_update().filter(token=token).first()
    if invitation is None:
        message = "That invitation has been used, withdrawn, or is too old. Ask for another."
        return render(request, "error.html", {"message": message}, status=404)
    response = _sign_up(request, user := User(is_staff=invitation.staff))
    if user.pk:
        invitation.delete()
    return response


def _sign_up(request: HttpRequest, user: User) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(request.POST or None, instance=user)
    form.fields["username"].error_messages["invalid"] = "Use one word, with no spaces."
    if not form.is_valid():
        return render(request, "accounts/create_first_account.html", {"form": form})
    login(request, form.save())
    return redirect("home")


class SignInView(LoginView):
    template_name = "accounts/sign_in.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        username = User.normalize_username(request.POST.get("username", "").strip())
        # The throttle key includes the password hash, so changing the password resets the count.
        password_hash = (
            User.objects.filter(username=username).values_list("password", flat=True).first()
        )
        throttles = (
            Throttle.for_request(
                request, f"password {username} {password_hash}", MAX_FAILURES_PER_USERNAME
            ),
            Throttle.for_request(request, "passwords", MAX_FAILURES_PER_ADDRESS),
        )
        if any(throttle.is_limit_reached for throttle in throttles):
            context = {"form": self.get_form_class()(), "wait_minutes": throttling.WINDOW_MINUTES}
            return render(request, self.template_name, context, status=429)
        response = super().post(request, *args, **kwargs)
        for throttle in throttles if response.status_code == 200 else ():
            throttle.record_failure()
        return response


class ChangePasswordView(PasswordChangeView):
    template_name = "accounts/change_password.html"
    success_url = reverse_lazy("home")

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        messages.info(self.request, "Your password is changed. Your other devices are signed out.")
        return super().form_valid(form)


def redirect_to_sign_in(request: HttpRequest) -> HttpResponse:
    """Replace the admin's login page, so that all sign-ins are throttled by one view."""
    if request.user.is_authenticated:
        message = "Only GMs who edit the library can open that. Ask whoever runs this server."
        return render(request, "error.html", {"message": message}, status=403)
    return redirect(f"{reverse('sign-in')}?{request.GET.urlencode()}")


@superuser_required
def manage_gamesmasters(request: HttpRequest) -> HttpResponse:
    if "invite" in request.POST:
        create_invitation(is_staff="staff" in request.POST)
    Invitation.objects.filter(token=request.POST.get("withdraw", "")).delete()
    for field, is_active in (("shut_out", False), ("let_in", True)):
        if username := request.POST.get(field):
            set_account_active(
                username, is_active=is_active, changed_by=request.user.get_username()
            )
    if request.method == "POST":
        return redirect("gamesmasters")
    context = {
        "gamesmasters": User.objects.order_by("username"),
        "invitations": [
            (invitation, request.build_absolute_uri(reverse("invited", args=[invitation.token])))
            for invitation in Invitation.filter_unexpired()
        ],
    }
    return render(request, "accounts/gamesmasters.html", context)


def check_health(request: HttpRequest) -> HttpResponse:
    get_library()
    return HttpResponse("ok", content_type="text/plain")


@gm_required
def show_account(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "accounts/account.html")
