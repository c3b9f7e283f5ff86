"""This computer's addresses, found by listing its interfaces. They can change at any time."""

import os
import re
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import ip_address

import psutil

ALL_INTERFACES = "0.0.0.0"
# `serve` sets it, for its workers too.
LISTEN_HOST_VARIABLE = "NECROPOLIS_LISTENING_ON"
# Containers, virtual machines and VPNs have addresses that no phone can reach.
VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vbox|vmnet|vmenet|vnic|lx[cd]br|u?tun|tap|wg|tailscale|zt)"
    r"|virtual|vmware|vpn|hamachi|zerotier",
    re.IGNORECASE,
)
# Windows may call such an adapter just “Ethernet 2”. These MAC prefixes are those of VirtualBox,
# VMware, Hyper-V and Parallels.
VIRTUAL_MAC = re.compile(r"0[8a].00.27|00.(50.56|0c.29|05.69|15.5d|1c.42)", re.IGNORECASE)
WIRELESS_NAME = re.compile(r"wl|wi-?fi|wireless|en0$", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    ip: str
    interface: str
    mac: str = ""


def list_addresses() -> list[Address]:
    """List this computer's addresses, with the one most likely to be reachable first."""
    states, matches = psutil.net_if_stats(), []
    for interface, interface_addresses in psutil.net_if_addrs().items():
        if interface in states and states[interface].isup:
            mac = next(
                (entry.address for entry in interface_addresses if entry.family == psutil.AF_LINK),
                "",
            )
            ips = (entry.address for entry in interface_addresses if entry.family == socket.AF_INET)
            matches += [Address(ip, interface, mac) for ip in ips if not ip_address(ip).is_loopback]
    return sorted(matches, key=_rank_address)


def list_reachable_addresses() -> list[Address]:
    """List the addresses on which the server listens."""
    host = os.environ.get(LISTEN_HOST_VARIABLE, ALL_INTERFACES)
    return [address for address in list_addresses() if host in (ALL_INTERFACES, address.ip)]


def _rank_address(address: Address) -> tuple[bool, ...]:
    """Each True is a reason why phones may not reach `address`, the strongest first."""
    ip = ip_address(address.ip)
    return (
        ip.is_link_local,
        bool(VIRTUAL_NAME.search(address.interface) or VIRTUAL_MAC.match(address.mac)),
        not WIRELESS_NAME.match(address.interface),
        # An address ending in `.1` is usually the host's gateway on a virtual network.
        address.ip.endswith(".1"),
        not address.ip.startswith("192.168."),
        not ip.is_private,
    )


class AllowedHosts(list[str]):
    """The configured hosts, plus this computer's current names and addresses."""

    def __iter__(self) -> Iterator[str]:
        yield from ("localhost", "127.0.0.1", "[::1]", *super().__iter__())
        for interface_addresses in psutil.net_if_addrs().values():
            yield from (
                address.address
                for address in interface_addresses
                if address.family == socket.AF_INET
            )
        name = socket.gethostname().removesuffix(".local")
        yield from (name, f"{name}.local")

    def __bool__(self) -> bool:
        return True
