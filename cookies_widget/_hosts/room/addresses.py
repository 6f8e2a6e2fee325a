"""Where a room can be reached from, and why sometimes it cannot."""

import hashlib
import os
import re
import sys
from ipaddress import IPv4Address
from pathlib import Path
from typing import Literal, TypedDict

LOOPBACK = "127.0.0.1"
ROUTE = "cookies-room"
# The server extension sets this for its kernels. It names a folder that only their user can open.
ROOMS_FOLDER = "COOKIES_WIDGET_ROOMS"
# On Windows an adapter's name is its description, such as "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|docker|virtual|vmware|vpn|tunnel|tailscale",
    re.IGNORECASE,
)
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

    found = {
        (bool(_VIRTUAL.search(adapter.nice_name)), address.is_global, ip.ip[:4] != "192.", ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        if not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    }
    # Some campuses give laptops public addresses. One is used only if there is no private one.
    private = any(not (virtual or public) for virtual, public, *_ in found)
    return [
        text for virtual, public, _, text in sorted(found) if not (public and (private or virtual))
    ]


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
