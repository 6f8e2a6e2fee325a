"""Where a room can be reached from, and why sometimes it cannot."""

import hashlib
import os
import sys
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal, TypedDict

LOOPBACK = "127.0.0.1"
ROUTE = "cookies-room"
# The server extension sets this for its kernels. It names a folder that only their user can open.
ROOMS_FOLDER = "COOKIES_WIDGET_ROOMS"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")
_ELSEWHERE = (
    "Use Binder, or install cookies-widget on your own computer and run cookies-widget host."
)

Reach = Literal["public", "network", "computer"]


class Address(TypedDict):
    """All that makes a room's links. The key is the host's, so this is never sent to a page."""

    secret: str
    key: str
    port: int
    network: bool


def network_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest first."""
    import ifaddr

    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local_network(IPv4Address(ip.ip))
    ]
    return [address for *_, address in sorted(set(found))]


def _is_local_network(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local)


def rooms_folder() -> Path | None:
    """Where to leave a socket for the server extension, if this kernel's Jupyter runs it."""
    folder = os.environ.get(ROOMS_FOLDER)
    return Path(folder) if folder and Path(folder).is_dir() else None


def socket_path(folder: Path, secret: str) -> Path:
    # A hash, so that nothing a guest types becomes part of a path.
    return folder / f"{hashlib.sha256(secret.encode()).hexdigest()[:24]}.sock"


def address_path(folder: Path) -> Path:
    """The file in which the extension notes Jupyter's public address."""
    return folder / "address"


def why_no_room() -> str:
    """Why nobody could reach a room that was opened here. Empty if they could."""
    if sys.platform == "emscripten":
        return f"JupyterLite runs inside your browser, where nobody else can reach it. {_ELSEWHERE}"
    if "google.colab" in sys.modules:
        return f"Colab lets nobody else connect to your notebook. {_ELSEWHERE}"
    if "JUPYTERHUB_SERVICE_PREFIX" in os.environ and rooms_folder() is None:
        return (
            "This hub lets guests in only if its administrator switches that on, with: "
            f"jupyter server extension enable --sys-prefix cookies_widget. {_ELSEWHERE}"
        )
    return ""
