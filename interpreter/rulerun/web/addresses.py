"""Works out where the server can be reached, and which names a request may call it by."""

from __future__ import annotations

import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit


def _as_number(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _own_addresses() -> list[str]:
    """This computer's IPv4 addresses, found without sending anything."""
    found: list[str] = []
    if sys.platform == "win32":
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    found.append(
                        socket.inet_ntoa(fcntl.ioctl(probe, get_address, name.encode().ljust(64, b"\0"))[20:24])
                    )
    return found


def likeliest(addresses: list[str]) -> str | None:
    """The address that a phone on the home network most likely reaches. Containers and VPNs tend to use the others."""
    usable = [one for one in addresses if not (ip_address(one).is_loopback or ip_address(one).is_link_local)]
    return min(usable, key=lambda one: (not one.startswith("192.168."), not one.startswith("10.")), default=None)


@dataclass(frozen=True)
class Address:
    """`host` is what the server listens on."""

    host: str
    port: int

    @property
    def loopback(self) -> bool:
        number = _as_number(self.host)
        return number.is_loopback if number else self.host.lower() == "localhost"

    @property
    def everywhere(self) -> bool:
        number = _as_number(self.host)
        return number is not None and number.is_unspecified

    @property
    def own_url(self) -> str:
        return self._url(("::1" if ":" in self.host else "127.0.0.1") if self.everywhere else self.host)

    @property
    def phone_url(self) -> str | None:
        """None if no other device can reach the server."""
        if self.everywhere and ":" in self.host and not socket.has_dualstack_ipv6():
            return None
        host = likeliest(_own_addresses()) if self.everywhere else None if self.loopback else self.host
        return self._url(host) if host else None

    def answers_to(self, header: str) -> bool:
        """Whether a Host header is ours. A stranger's name that resolves to this computer is not; a number is safe."""
        try:
            parts = urlsplit(f"//{header}")
            name, _ = parts.hostname or "", parts.port
        except ValueError:
            return False
        if parts.netloc != header or "@" in header:
            return False
        if number := _as_number(name):
            return number.is_loopback or not self.loopback
        own = socket.gethostname().lower().removesuffix(".local")
        return name in ("localhost", self.host.lower()) or (not self.loopback and name in (own, f"{own}.local"))

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
