import pytest
from starlette.websockets import WebSocketDisconnect

from tests.photos import painted
from tests.playing import Person
from tests.web.visiting import bearing


def switches_on(evening, client):
    return Person(evening.campaigns.member(client.posts(evening.gm, "screen").json()["key"]))


@pytest.fixture
def tv(evening, client):
    return switches_on(evening, client)


@pytest.fixture
def screen(evening):
    return f"/t/{evening.table.id}/screen"


def test_the_gms_own_key_opens_no_part_of_the_shared_screen(gm, tv, client, screen):
    client.cookies.set(f"inglenook-seat-{gm.table.id}", gm.token)

    assert client.get(screen).status_code == 401
    assert client.get(f"{screen}/pictures/0").status_code == 401
    assert client.get(screen, headers=bearing(gm.token)).status_code == 401
    assert client.post("/screen", json={"key": gm.token}).status_code == 401
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"{screen}/live"):
        pass


def test_it_shows_only_what_every_player_may_see(evening, gm, brand, tv, client, screen):
    gm.sends("load_adventure", begin=True)
    evening.adds_foes("Lurker", hidden=True)
    brand.sends("say", text="I pocket the ruby", audience="gm")
    brand.sends("write_notes", text="My diary")
    client.post("/screen", json={"key": tv.token})
    page = client.get(f"{screen}?panel=scenes").text

    assert "The Inn Yard" in page
    assert "<button" not in page.partition("<noscript>")[0]
    for secret in ("Lurker", "ruby", "diary", "ogre", "The Ford", gm.view["invite"]):
        assert secret not in page


def test_it_only_watches(tv, client):
    for command in ({"type": "say", "text": "Boo"}, {"type": "pause"}):
        assert client.posts(tv, "commands", json=command).status_code == 403
    for path in ("screen", "pictures", "adventure"):
        assert client.posts(tv, path).status_code == 403


def test_it_holds_the_invite_only_while_the_gm_shows_it(gm, brand, tv, client, api):
    def invite():
        return client.get(api, headers=bearing(tv.token)).json().get("invite")

    assert invite() is None
    gm.sends("show_invite", address="http://table.test/")
    assert invite() == gm.view["invite"]
    assert "invite" not in brand.view
    gm.sends("show_invite", address="")
    assert invite() is None


def test_switching_it_off_voids_its_keys_for_good(evening, gm, tv, client, screen):
    client.posts(gm, "seats/screen/remove")
    new = switches_on(evening, client)

    assert client.get(screen, headers=bearing(tv.token)).status_code == 401
    assert client.get(screen, headers=bearing(new.token)).status_code == 200


def test_the_invite_gives_way_to_a_scene_or_a_picture(gm, tv, client):
    gm.sends("load_adventure")
    client.posts(gm, "pictures", painted("red"))
    scene, picture = (next(iter(gm.view["stage"][each])) for each in ("scenes", "pictures"))

    for command, fields in ("open_scene", {"scene": scene}), ("show_picture", {"picture": picture}):
        gm.sends("show_invite", address="http://table.test/")
        assert "Pull up a chair" in client.page(tv)
        gm.sends(command, **fields)
        assert "The Inn Yard</h2>" in client.page(tv)


def test_a_shown_picture_stays_beside_a_speech_unless_it_is_scenery(gm, tv, client):
    def is_whole():
        gm.sends("chat", text="Look here.")
        return "<figure" in client.page(tv)

    gm.sends("load_adventure", begin=True)
    client.posts(gm, "pictures", painted("red"))
    scene, picture = (next(iter(gm.view["stage"][each])) for each in ("scenes", "pictures"))
    assert not is_whole()
    gm.sends("show_picture", picture=picture)
    assert is_whole()
    gm.sends("illustrate_scene", scene=scene, picture=picture)
    assert not is_whole()


def test_the_gm_is_reminded_while_the_invite_is_up(gm, tv, client):
    def reminded():
        return "The shared screen shows the invite." in client.page(gm)

    assert not reminded()
    gm.sends("show_invite", address="http://table.test/")
    assert reminded()


@pytest.mark.parametrize("step", ["invite", "seats/screen/remove"])
def test_a_new_invite_or_a_new_screen_shows_no_invite_unasked(evening, gm, tv, client, step):
    gm.sends("show_invite", address="http://table.test/")
    client.posts(gm, step)
    new = switches_on(evening, client)

    assert "A game of EPOS" in client.page(new)
