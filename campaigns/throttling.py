"""Throttle failed attempts at codes and passwords. Successful attempts are not counted."""

import hashlib
import ipaddress
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest

WINDOW_MINUTES = 10


@dataclass(frozen=True)
class Throttle:
    key: str
    limit: int

    @classmethod
    def for_request(cls, request: HttpRequest, subject: str, limit: int) -> Throttle:
        client = f"{_get_client_network(request.META.get('REMOTE_ADDR', ''))} {subject}"
        return cls(f"guesses-{hashlib.sha256(client.encode()).hexdigest()}", limit)

    @property
    def is_limit_reached(self) -> bool:
        return bool(cache.get(self.key, 0) >= self.limit)

    def record_failure(self) -> None:
        cache.set(self.key, cache.get(self.key, 0) + 1, WINDOW_MINUTES * 60)


def _get_client_network(address: str) -> str:
    """Return the address to throttle by: for IPv6, its /64 network."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address) and not parsed.ipv4_mapped:
        return str(ipaddress.ip_network((parsed, 64), strict=False))
    return address
