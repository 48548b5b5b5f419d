import ifaddr
import pytest

from inglenook.errors import InglenookError
from inglenook.web import addresses
from tests.playing import Evening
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
