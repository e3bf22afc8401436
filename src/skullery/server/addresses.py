"""The address that phones should use, found from the interfaces and never by connecting outward."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_USUAL_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"(?=.{1,253}$)[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_PRIVATE_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal", ".test")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "wg", "tailscale", "zt")
_VIRTUAL_WORDS = ("virtual", "vpn", "wsl")
_HOME_NETWORKS = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def rank(adapter: str, address: IPv4Address) -> tuple[bool, int]:
    """Lower is likelier to be the Wi-Fi that the phones are on."""
    name = adapter.lower()
    virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
    network = next((n for n, block in enumerate(_HOME_NETWORKS) if address in block), len(_HOME_NETWORKS))
    return virtual, network


def lan_addresses() -> list[str]:
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        (name, address) for name, address in found if not (address.is_loopback or address.is_link_local)
    ]
    return [str(address) for _, address in sorted(usable, key=lambda item: rank(*item))]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def phone_origin(host: str, port: int) -> str:
    """Looked up afresh each time, since a laptop can change networks while the server runs."""
    if host in EVERY_INTERFACE:
        host = next(iter(lan_addresses()), "127.0.0.1")
    return origin(host, port)


def public_origin(url: str) -> str:
    """`url` as a browser would write its origin. The error's text is for the person at the terminal."""
    example = "such as https://games.example.org"
    try:
        parts = urlsplit(url.strip())
        port, host = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise ValueError(f"It must be a web address, {example}.") from None
    if parts.scheme not in _USUAL_PORTS:
        raise ValueError(f"It must start with https:// or http://, {example}.")
    if port == 0 or not (_NAME.fullmatch(host) or _is_number(host)) or host in EVERY_INTERFACE:
        raise ValueError(f"It must name a host that phones can reach, {example}.")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username is not None:
        raise ValueError(f"Skullery needs a whole host, with no path, query or password, {example}.")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}")


def _is_number(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True


@lru_cache(maxsize=64)
def is_ours(host: str, public_url: str) -> bool:
    """False for a name that a stranger could own, and point at this server (DNS rebinding)."""
    host = host.removesuffix(".")
    is_private = "." not in host or host.endswith(_PRIVATE_ENDINGS) or _is_number(host)
    return is_private or host == urlsplit(public_url).hostname
