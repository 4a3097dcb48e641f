import errno
import socket

import ifaddr
import pytest

from greenroom import GreenroomError
from greenroom.server.hosting.addresses import is_local, lan_addresses, listen_on


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.1.1", "wlan0": ("fe80::1", 0, 2)}, []),
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.7"}, ["192.168.1.7", "10.0.0.5"]),
        ({"docker0": "172.17.0.1", "tailscale0": "100.64.0.1", "en0": "10.0.0.5"}, ["10.0.0.5"]),
        ({"Hyper-V Virtual Ethernet Adapter": "192.168.9.1", "Wi-Fi": "10.0.0.5"}, ["10.0.0.5"]),
        ({"eth0": "11.0.0.1", "wlan0": "10.0.0.5"}, ["10.0.0.5"]),
        ({"eth0": "11.0.0.1"}, ["11.0.0.1"]),
        ({"tun0": "10.8.0.2"}, ["10.8.0.2"]),
        ({"eth0": "10.0.0.5", "eth0:1": "10.0.0.5"}, ["10.0.0.5"]),
    ],
)
def test_the_likeliest_wifi_address_comes_first_and_no_host_is_contacted(monkeypatch, interfaces, expected):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    with monkeypatch.context() as patch:
        patch.setattr(socket, "socket", None)
        assert lan_addresses() == expected


def test_which_links_work_only_on_this_machine():
    assert all(map(is_local, ["localhost", "a.localhost", "127.0.0.1", "::1", "0.0.0.0", None]))
    assert not any(map(is_local, ["192.168.1.7", "laptop.local", "localhost.example"]))


@pytest.mark.parametrize(
    ("error", "cause"),
    [(OSError(errno.EACCES, ""), "Permission denied"), (socket.gaierror(-2, ""), "no such host")],
)
def test_a_failure_to_listen_names_its_cause(monkeypatch, error, cause):
    def fail(*arguments, **keywords):
        raise error

    monkeypatch.setattr(socket, "create_server", fail)
    with pytest.raises(GreenroomError, match=f"Cannot listen on localhost, port 80: {cause}"):
        listen_on("localhost", 80)
