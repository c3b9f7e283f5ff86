import re
from datetime import timedelta
from unittest.mock import patch

from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns import network
from campaigns.models import Invitation
from campaigns.views.accounts import get_setup_token
from campaigns.views.player.join import make_join_token
from tests.factories import UserFactory

ACCOUNT = {"username": "gm", "password1": "a long password", "password2": "a long password"}


def test_the_first_account_needs_the_link_and_can_be_made_once(db, client):
    assert get_setup_token() not in client.get("/").text
    assert client.post(reverse("setup", args=["0" * 32]), ACCOUNT).status_code == 404
    assert not User.objects.exists()
    link = reverse("setup", args=[get_setup_token()])
    client.post(link, ACCOUNT)
    assert "Gather a party" in client.get("/").text
    client.logout()
    assert client.post(link, ACCOUNT | {"username": "thief"}).url == reverse("sign-in")
    assert [(user.username, user.is_staff) for user in User.objects.all()] == [("gm", True)]


def test_a_player_cannot_give_the_gms_commands(gm, phone):
    response = phone("Hroth").post("give-gold", who=[gm.get_id("Hroth")], amount="500")
    assert "Only the GM" in response.text


def test_allowed_hosts_follow_the_computers_address(db, client):
    def is_host_served(addresses):
        interfaces = [type("Nic", (), {"family": 2, "address": address}) for address in addresses]
        with (
            patch("psutil.net_if_addrs", return_value={"wifi": interfaces}),
            patch("django.conf.settings.ALLOWED_HOSTS", network.AllowedHosts()),
        ):
            return client.get("/healthz", headers={"Host": "192.0.2.7:8000"}).status_code == 200

    assert not is_host_served(["192.0.2.3"])
    assert is_host_served(["192.0.2.7"])


def make_client_at(address):
    return Client(REMOTE_ADDR=address)


def test_wrong_passwords_shut_out_only_the_guesser_and_only_for_that_name(db):
    for name in ("gm", "other"):
        UserFactory(username=name, password="right")
    client = make_client_at("192.0.2.1")

    def sign_in(client, name, password):
        return client.post("/sign-in/", {"username": name, "password": password}).status_code

    assert [sign_in(client, " gm" if index % 2 else "gm", "wrong") for index in range(9)] == [
        200
    ] * 8 + [429]
    assert sign_in(client, "gm", "right") == 429
    assert sign_in(client, "other", "right") == 302
    assert sign_in(make_client_at("192.0.2.2"), "gm", "right") == 302


def test_wrong_codes_shut_out_neither_other_phones_nor_the_qr_code(party, phone):
    seated_phone, client = phone("Hroth"), Client()
    assert [client.get("/j/BBBBBB/").status_code for _ in range(21)] == [404] * 20 + [429]
    link = f"/j/{party.code}/"
    assert client.get(link).status_code == 429
    assert client.get(f"/j/BBBBBB/?pass={make_join_token(party.code)}").status_code == 429
    assert make_client_at("192.0.2.2").get(link).status_code == 200
    assert client.post(f"{link}?pass={make_join_token(party.code)}").url == seated_phone.url
    assert "Hroth" in seated_phone.get_text()


def test_an_invitation_makes_one_gm_who_is_not_staff(gm, client):
    page = gm.client.post("/gamesmasters/", {"invite": "yes"}, follow=True).text
    link = re.search(r'value="(http\S+)"', page)[1]
    assert client.post(link, ACCOUNT).url == "/"
    assert not User.objects.get(username="gm").is_staff
    assert Client().post(link, ACCOUNT | {"username": "second"}).status_code == 404
    expired_invitation = Invitation.objects.create(created=timezone.now() - timedelta(days=15))
    assert Client().get(reverse("invited", args=[expired_invitation.token])).status_code == 404


def test_csrf_the_content_policy_and_safe_cookies_are_on_by_default(party):
    csrf_client = Client(enforce_csrf_checks=True)
    csrf_client.force_login(party.owner)
    assert (
        csrf_client.post(party.get_absolute_url(), {"command": '{"do": "next"}'}).status_code == 403
    )
    assert csrf_client.post(f"/j/{party.code}/").status_code == 403
    policy = csrf_client.get(party.get_absolute_url()).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    party.owner.set_password("right")
    party.owner.save()
    client = Client()
    client.post("/sign-in/", {"username": "owner", "password": "right"})
    client.post(f"/j/{party.code}/")
    assert [(cookie["httponly"], cookie["samesite"]) for cookie in client.cookies.values()] == [
        (True, "Lax")
    ] * 3


def test_the_first_gm_shuts_another_out_but_not_themselves(gm, client):
    guest = UserFactory(username="guest")
    client.force_login(guest)
    assert "May sign in" in gm.client.get(f"/admin/auth/user/{guest.pk}/change/").text
    for user in (guest, gm.party.owner):
        gm.client.post(f"/admin/auth/user/{user.pk}/change/", {"username": user.username})
    assert client.get("/import/").url == reverse("sign-in")
    assert "Hroth" in gm.get_text()
