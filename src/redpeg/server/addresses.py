"""Where other people's devices can reach this server."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.requests import Request

from redpeg.server.settings import Settings, is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "vbox", "tun", "utun", "tap", "wg")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first. Sends nothing."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    # Among private ranges, the higher is the more homely: 192.168, then 172.16, then 10.
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private, -pair[1].packed[0]))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def shared_urls(settings: Settings, port: int) -> list[str]:
    """The addresses to give a friend, best first."""
    if settings.public_url:
        return [settings.public_url]
    if settings.loopback_only:
        return []
    hosts = home_addresses() if settings.host in EVERY_INTERFACE else [settings.host]
    return [url_of(host, port) for host in hosts]


def own_url(request: Request) -> str:
    """The address by which this request came."""
    return f"{request.scope['scheme']}://{request.headers.get('host', 'localhost')}"


def friend_url(settings: Settings, request: Request) -> str | None:
    """The address for this client to give a friend, if there is one."""
    if not settings.public_url and not _is_local(own_url(request)):
        return own_url(request)  # known to work from another device
    return next(iter(shared_urls(settings, request.scope["server"][1])), None)


def _is_local(url: str) -> bool:
    try:
        host = urlsplit(url).hostname
    except ValueError:
        return True
    return host is None or host in EVERY_INTERFACE or is_loopback(host)
