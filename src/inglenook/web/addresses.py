"""Where phones can find this machine. Interfaces are listed; nothing connects outward."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from inglenook.engine.refusals import Refusal
from inglenook.errors import InglenookError
from inglenook.messages import _

EVERYWHERE = "0.0.0.0"
_EXAMPLE = "https://some-words.trycloudflare.com"
_LONGEST = 300  # characters in a tunnel's address

# VPNs, containers and virtual machines: a phone on the Wi-Fi cannot reach these.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|nord|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_HOMELY = [ipaddress.ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest on a home network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], [each[1] not in network for network in _HOMELY]))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listens_everywhere(host: str) -> bool:
    return host in (EVERYWHERE, "::", "")


def is_local(url: str) -> bool:
    """Whether only this machine can follow the link."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1", EVERYWHERE) or host.startswith("127.")


def public(url: str) -> str:
    """A public URL in the form that browsers give it, ending in a slash."""
    found = re.fullmatch(r"(https?)://([\w.:\[\]-]+)((?:/[\w.~-]+)*)/*", url.strip(), re.I | re.A)
    if not found:
        raise InglenookError(_("A public URL looks like https://example.org/games."))
    scheme = found[1].lower()
    host = found[2].lower().removesuffix(":443" if scheme == "https" else ":80")
    return f"{scheme}://{host}{found[3]}/"


def tunnel(url: str, base: str = "/") -> str:
    """A tunnel's origin. It leads to the whole server, so it has no path of its own."""
    with suppress(InglenookError, ValueError):
        parts = urlsplit(public(url if "://" in url else f"https://{url.strip()}"))
        if parts.path in ("/", base) and len(url) <= _LONGEST and not is_local(parts.geturl()):
            return f"{parts.scheme}://{parts.netloc}"
    raise Refusal(_("A tunnel’s address looks like {example}.", example=_EXAMPLE))
