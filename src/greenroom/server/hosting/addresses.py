"""This machine's addresses, read from its interfaces without contacting any host."""

import errno
import os
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

from greenroom.kernel.errors import GreenroomError

# Containers, virtual machines and VPNs, which a friend's phone is unlikely to reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


def lan_addresses() -> list[str]:
    """The likeliest wifi address first. A public one counts only if there is no other."""
    found = []
    for interface in ifaddr.get_adapters():
        name = interface.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (IPv4Address(ip.ip) for ip in interface.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                found.append((address.is_global, virtual, not str(address).startswith("192.168."), address))
    found = sorted(set(found))
    return [str(address) for public, virtual, _, address in found if (public, virtual) == found[0][:2]]


def is_local(host: str | None) -> bool:
    """Whether a link to that host would only work on the machine that follows it."""
    try:
        address = ip_address(host or "")
    except ValueError:
        return host is None or host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def listen_on(host: str, port: int) -> socket.socket:
    try:
        family = (
            socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0] if ":" in host else socket.AF_INET
        )
        listening = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise GreenroomError(
                f"Port {port} is in use on {host}. Greenroom may be running already; "
                f"if not, choose another port, such as --port {port % 65535 + 1}."
            ) from None
        cause = os.strerror(code) if code and code > 0 else "no such host"
        raise GreenroomError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, an answer sent in two parts waits 40 ms for an acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or one who never reads would keep their connection for ever
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listening
