import socket
from unittest.mock import Mock

import ifaddr
import pytest

from inglenook.errors import InglenookError
from inglenook.web import addresses, server
from tests.playing import Evening
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tailscale0": "100.101.1.2",
    "vboxnet0": "192.168.56.1",
    "utun3": "10.8.0.2",
    "eth0": "169.254.3.3",
    "wlan0": "10.0.0.23",
}


@pytest.fixture
def invite_page(monkeypatch):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in LAPTOP.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    evening = Evening("epos")

    def page(query="", **options):
        url = f"http://127.0.0.1:8610/t/{evening.table.id}?panel=invite{query}"
        client = visit(evening, port=8610, **options)
        return client.get(url, headers=bearing(evening.gm.token)).text

    return page


def test_the_invite_holds_the_likeliest_home_address(invite_page):
    assert 'value="http://10.0.0.23:8610/join#' in invite_page(host="0.0.0.0")


def test_the_gm_can_pick_another_of_this_machines_addresses_but_no_strangers(invite_page):
    picked = invite_page("&address=http://100.101.1.2:8610/", host="0.0.0.0")

    assert 'value="http://100.101.1.2:8610/join#' in picked
    assert "evil.test" not in invite_page("&address=http://evil.test/", host="0.0.0.0")


def test_a_server_that_only_this_machine_can_reach_says_so(invite_page):
    assert "Only this computer can open that link" in invite_page(host="127.0.0.1")


def test_a_public_url_is_the_only_address(invite_page):
    page = invite_page(host="0.0.0.0", public_url=addresses.public("HTTPS://Club.test:443/games"))

    assert 'value="https://club.test/games/join#' in page
    assert "10.0.0.23" not in page


@pytest.mark.parametrize("url", ["club.test", "ftp://club.test", "https://club.test/?a=1"])
def test_a_public_url_that_is_none_is_refused(url):
    with pytest.raises(InglenookError, match="A public URL looks like"):
        addresses.public(url)


@pytest.mark.parametrize(("host", "both"), [("::", True), ("::1", False), ("0.0.0.0", False)])
def test_listening_on_every_ipv6_address_takes_the_ipv4_links_too(monkeypatch, host, both):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", create_server := Mock())
    server.listen(host, 8610)

    assert create_server.call_args.kwargs["dualstack_ipv6"] is both


@pytest.mark.parametrize("stripped", [True, False])
@pytest.mark.parametrize("sub_path", ["/games", "/tables", "/t", "/join", "/host", "/static"])
def test_a_sub_path_may_be_spelled_like_one_of_our_own(sub_path, stripped):
    client = visit(Evening("epos"), public_url=f"http://table.test{sub_path}/")
    base, host = "" if stripped else sub_path, bearing(HOST_KEY)
    made = client.post(f"{base}/tables", json={"game": "epos"}, headers=host)
    [token] = made.cookies.values()

    assert "Scan to join" in client.get(f"{base}/{made.json()['go']}", headers=bearing(token)).text
    assert "Here to play?" in client.get(f"{base}/").text
    for link in ("join", "host"):
        assert f'data-posted-to="{link}' in client.get(f"{base}/{link}").text
    assert client.get(f"{base}/static/icon.svg").is_success
