from types import SimpleNamespace

import pytest

from bot.cli import web
from bot.cli.web import hosts_for, ifaddr

ADAPTERS = [
    "127.0.0.1",
    "172.17.0.1",
    "10.0.0.7",
    ("::1", 0, 0),
    ("fe80::1", 0, 2),
    ("fd00::7", 0, 0),
]


@pytest.mark.parametrize(
    ("host", "routed", "expected"),
    [
        ("0.0.0.0", "10.0.0.7", ["10.0.0.7", "172.17.0.1", "127.0.0.1"]),
        ("0.0.0.0", None, ["172.17.0.1", "10.0.0.7", "127.0.0.1"]),
        ("::", "10.0.0.7", ["fd00::7", "::1"]),
        ("172.17.0.1", "10.0.0.7", ["172.17.0.1"]),
    ],
)
def test_the_default_route_comes_first_of_those_listened_on(monkeypatch, host, routed, expected):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ADAPTERS]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(web, "_on_default_route", lambda version: routed)
    assert hosts_for(host) == expected
