import pytest

from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit


def pastes(client, address):
    return client.post("/api/tunnel", json={"address": address}, headers=bearing(HOST_KEY))


def test_invites_lead_through_a_pasted_tunnel_until_it_is_dropped(evening):
    client = visit(evening)

    assert pastes(client, " HTTPS://Far.test/ ").json() == {"address": "https://far.test/"}
    assert 'value="https://far.test/join#' in client.page(evening.gm, panel="invite")
    assert 'value="http://table.test/"' in client.page(evening.gm, panel="invite")
    pastes(client, None)
    assert "far.test" not in client.page(evening.gm, panel="invite")


def test_it_outlasts_a_restart_and_keeps_a_proxys_sub_path(evening):
    pastes(visit(evening), "far.test")
    client = visit(evening, public_url="https://club.test/games/")
    client.app.state.site.refresh([])

    assert 'value="https://far.test/games/join#' in client.page(evening.gm, panel="invite")


def test_a_tunnel_that_hides_the_host_passes_the_origin_check(evening):
    client, joining = visit(evening), {"key": evening.gm.view["invite"], "name": "Ann"}

    def joins(origin):
        return client.post("/join", json=joining, headers={"Origin": origin})

    assert joins("https://far.test").status_code == 403
    pastes(client, "https://far.test")
    assert joins("http://far.test").status_code == 403
    assert "Secure" in joins("https://far.test").headers["set-cookie"]


def test_a_renewed_cookie_is_secure_through_the_tunnel_and_still_works_at_home(evening):
    pastes(client := visit(evening), "https://far.test")
    cookie = {"Cookie": f"inglenook-seat-{evening.table.id}={evening.gm.token}"}

    def renewed(**headers):
        return client.get(f"/t/{evening.table.id}", headers=cookie | headers).headers["set-cookie"]

    assert "Secure" in renewed(Host="far.test")
    assert "Secure" not in renewed()


@pytest.mark.parametrize(
    "address", ["", "two words", "ftp://far.test", "https://far.test/join", "http://[", "localhost"]
)
def test_what_is_no_tunnels_address_is_refused(evening, address):
    assert "A tunnel’s address looks like" in pastes(visit(evening), address).json()["message"]
