import resource
from types import SimpleNamespace

import ifaddr
import pytest

from cookies_widget._hosts.room import addresses, limits
from cookies_widget._hosts.room.in_use import Use


def reports(hours, *, watched, clicks):
    """The seconds at which a room reports, if its one page is clicked at those of `clicks`."""
    use, last, found = Use(), -(10**6), []
    for now in range(int(3600 * hours)):
        last = now if now in clicks else last
        use.hear(now, idle=now - last, watched=watched)
        found += [now] * use.is_due(now)
    return found


def test_her_page_on_screen_counts_until_two_hours_after_the_last_click():
    found = reports(4, watched=True, clicks={0, 1800})
    assert found == list(range(0, 1800 + 7200, 10))


def test_a_students_click_counts_and_an_idle_page_does_not():
    assert reports(1, watched=False, clicks={0, 900, 903}) == [0, 900, 910]


def test_a_room_makes_room_for_a_class_where_few_files_may_be_open():
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        limits.allow_many_sockets()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == min(4096, before[1])
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize(
    ("adapters", "wanted"),
    [
        (
            {
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "Intel(R) Wi-Fi 6": "10.1.2.3",
            },
            ["10.1.2.3", "192.168.56.1"],
        ),
        ({"bridge100": "192.168.64.1", "en0": "172.20.1.9"}, ["172.20.1.9", "192.168.64.1"]),
        ({"docker0": "172.17.0.1", "wlan0": "131.111.8.42"}, ["131.111.8.42", "172.17.0.1"]),
        ({"eth0": "131.111.8.42", "wlan0": "192.168.1.5", "lo": "127.0.0.1"}, ["192.168.1.5"]),
    ],
)
def test_the_link_is_for_the_real_network(monkeypatch, adapters, wanted):
    found = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert addresses.network_addresses() == wanted
