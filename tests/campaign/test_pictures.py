import pytest

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.store import pictures
from tests.photos import painted
from tests.playing import Evening


@pytest.fixture
def uploads(client):
    def uploads(person, content, key=None, **where):
        return client.posts(person, "pictures", content, key, params=where)

    return uploads


@pytest.fixture
def fetches(client):
    return lambda who, image: client.gets(who, f"pictures/{image}")


def stored(evening):
    with evening.table.reading() as transaction:
        return set(pictures.sizes(transaction.connection, transaction.id))


def test_a_picture_is_as_good_as_missing_except_while_it_is_shown(gm, brand, uploads, fetches):
    image = uploads(gm, painted("red")).json()["image"]
    (picture,) = gm.view["stage"]["pictures"]
    gm.sends("caption_picture", picture=picture, caption="The traitor")
    unshown, missing = fetches(brand, image), fetches(brand, "0" * 32)

    assert fetches(gm, image).headers["content-type"] == "image/webp"
    assert fetches(gm, image).headers["cache-control"].startswith("private")  # no proxy keeps it
    assert (unshown.status_code, unshown.content) == (404, missing.content)
    assert not any(secret in str([brand.view, brand.story]) for secret in (image, "traitor"))

    gm.sends("show_picture", picture=picture)
    assert brand.view["picture"] == {"image": image, "caption": "The traitor"}
    assert fetches(brand, image).content == fetches(gm, image).content

    gm.sends("show_picture", picture=None)
    assert fetches(brand, image).status_code == 404


def test_a_hidden_foes_portrait_waits_for_the_foe(evening, gm, brand, uploads, fetches):
    (foe,) = evening.adds_foes("Lurker", hidden=True)
    image = uploads(gm, painted("black"), character=foe).json()["image"]

    assert fetches(brand, image).status_code == 404
    assert "portrait" not in " ".join(brand.story)
    gm.sends("reveal", character=foe)
    assert fetches(brand, brand.sees("Lurker")["portrait"]).status_code == 200


def test_a_scenes_picture_opens_with_it_and_leaves_with_it(gm, brand, uploads, fetches):
    cellar, stairs = gm.adds("scene", title="The cellar"), gm.adds("scene", title="The stairs")
    image = uploads(gm, painted("grey"), scene=cellar).json()["image"]
    statuses = [fetches(brand, image).status_code]
    for scene in (cellar, stairs):
        gm.sends("open_scene", scene=scene)
        statuses.append(fetches(brand, image).status_code)

    assert statuses == [404, 200, 404]


def test_players_send_only_their_own_portraits(evening, brand, uploads):
    (hidden,), ysa = evening.adds_foes("Lurker", hidden=True), evening.plays("Ysa")
    answers = [uploads(brand, painted("red"), character=id) for id in (ysa.id, hidden, "99-1")]

    assert {(each.status_code, each.text) for each in answers} == {(403, answers[0].text)}
    assert uploads(brand, painted("red")).status_code == 403
    assert not stored(evening)


def test_knowing_an_images_name_does_not_let_anyone_wear_it(evening, gm, brand, uploads, client):
    image = uploads(gm, painted("red")).json()["image"]
    with pytest.raises(Refusal, match="no command"):
        brand.does("add_portrait", image=image)
    with pytest.raises(Refusal, match="no field"):
        brand.sets("portrait", image)
    with pytest.raises(Refusal, match="no key"):
        brand.sends("make", sheet=brand.sheet | {"portrait": image})

    other = Evening("epos", evening.campaigns).gm
    assert client.gets(other, f"pictures/{image}").status_code == 404


def test_a_retried_upload_makes_one_picture(evening, gm, uploads):
    first, again = (uploads(gm, painted("red"), key="tap").json() for _ in range(2))

    assert first == again
    assert len(gm.view["stage"]["pictures"]) == len(stored(evening)) == len(gm.story) == 1
    assert "different command" in uploads(gm, painted("blue"), key="tap").text


def test_undo_brings_back_a_portrait_or_a_removed_picture(gm, brand, uploads, fetches):
    old = uploads(brand, painted("red"), character=brand.id).json()["image"]
    brand.undoes(uploads(brand, painted("blue"), character=brand.id).json())
    brand.undoes(brand.does("remove_portrait"))
    image = uploads(gm, painted("green")).json()["image"]
    (picture,) = gm.view["stage"]["pictures"]
    gm.sends("show_picture", picture=picture)
    removal = gm.sends("remove_picture", picture=picture)
    assert brand.view["picture"] is None
    uploads(gm, painted("white"))
    gm.undoes(removal)

    assert brand.sees("Brand")["portrait"] == old
    assert [fetches(brand, each).status_code for each in (old, image)] == [200, 200]


@pytest.mark.usefixtures("on_each_database")
def test_a_picture_that_no_undo_can_reach_is_let_go(evening, brand, uploads, monkeypatch):
    monkeypatch.setattr(limits, "UNDO", 2)
    colours = ("red", "green", "blue", "white", "black", "grey")
    images = [uploads(brand, painted(each), character=brand.id).json()["image"] for each in colours]

    assert stored(evening) == set(images[2:])


def test_an_upload_past_a_limit_changes_nothing(evening, gm, uploads, monkeypatch):
    too_heavy = uploads(gm, bytes(limits.PICTURE + 1))
    monkeypatch.setattr(limits, "PICTURES", 0)

    assert (too_heavy.status_code, "at most 25 MB" in too_heavy.text) == (413, True)
    assert "MB of pictures" in uploads(gm, painted("red")).text
    assert (gm.story, stored(evening)) == ([], set())
