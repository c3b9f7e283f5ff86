"""Inviting players."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import NamedTuple

from django.conf import settings
from django.http.request import split_domain_port
from django.urls import reverse
lazy import segno

from campaigns import network
from campaigns.services.seats import SeatStatus
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from campaigns.views.player.join import make_join_token
from rules.engine.queries import wording


class SeatRow(NamedTuple):
    seat: SeatStatus
    held_names: str
    requested_names: str


@dataclass(frozen=True)
class JoinPanel:
    addresses: list[network.Address]
    address: str | None
    site: str
    qr_code: str
    seats: list[SeatRow]
    has_requests: bool


@register_panel("join")
def build_join_panel(dashboard: DashboardContext) -> JoinPanel:
    request, party, world = dashboard.request, dashboard.party, dashboard.world
    host, port = split_domain_port(request.get_host())
    addresses = network.list_reachable_addresses()
    if not _is_local(host) and host not in (address.ip for address in addresses):
        addresses.insert(0, network.Address(host, "as you opened it"))
    ips = [address.ip for address in addresses]
    chosen_ip = party.address if party.address in ips else next(iter(ips), None)
    site = f"{request.scheme}://{chosen_ip}{f':{port}' if port else ''}"
    if settings.PUBLIC_URL:
        addresses, chosen_ip, site = [], host, settings.PUBLIC_URL
    link = f"{site}{reverse('join', args=[party.code])}?pass={make_join_token(party.code)}"
    return JoinPanel(
        addresses=addresses,
        address=chosen_ip,
        site=site,
        qr_code=segno.make(link, error="m", micro=False).svg_data_uri(
            light="#fff", border=3, omitsize=True
        ),
        seats=[
            SeatRow(
                seat,
                wording.format_value(world, seat.held_warriors) if seat.held_warriors else "",
                wording.format_value(world, seat.requested_warriors),
            )
            for seat in dashboard.seats
        ],
        has_requests=bool(dashboard.requested_names),
    )


def _is_local(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
