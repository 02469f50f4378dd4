"""The addresses at which a server on this machine can be reached."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

_VERSIONS_BY_WILDCARD = {"0.0.0.0": (4,), "::": (6,), "": (4, 6)}
# These are kept for documentation, so only the default route leads to them.
_FAR_AWAY = {4: (socket.AF_INET, "192.0.2.1"), 6: (socket.AF_INET6, "2001:db8::1")}


def hosts_for(listening_on: str) -> list[str]:
    """The first is the one to give to a room: that of the default route, if there is one."""
    if (versions := _VERSIONS_BY_WILDCARD.get(listening_on)) is None:
        return [listening_on]
    adapters = ifaddr.get_adapters()
    own = [
        ip_address(it.ip if isinstance(it.ip, str) else it.ip[0])
        for each in adapters
        for it in each.ips
    ]
    # A browser cannot open an IPv6 address that needs the name of a link.
    usable = [
        it for it in own if it.version in versions and not (it.version == 6 and it.is_link_local)
    ]
    routed = [_on_default_route(version) for version in versions]
    usable.sort(
        key=lambda it: (str(it) not in routed, it.is_loopback, it.is_link_local, it.version)
    )
    return list(dict.fromkeys(map(str, usable)))


def _on_default_route(version: int) -> str | None:
    """Connecting a datagram socket sends nothing: it only has the system choose a route."""
    family, far_away = _FAR_AWAY[version]
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((far_away, 9))
        return str(probe.getsockname()[0])
    return None
