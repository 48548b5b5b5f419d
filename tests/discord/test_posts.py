"""What the channel's readers see."""

import re

from inglenook import limits
from inglenook.languages import GERMAN
from inglenook.store import channels
from tests.serving import HOST_KEY
from tests.web.visiting import bearing


def test_it_gets_what_everyone_hears_from_now_on_gathered_and_in_order(posting, discord):
    table = posting(public_url="https://club.test/games/")
    brand = table.plays("Brand")
    table.narrates("Long ago.")
    table.connects().narrates("Fog lies on the lake.")
    table.gm.sends("say", text="A secret.", audience="gm")
    table.gm.sends("say", text="A whisper.", to=brand.seat.id)
    brand.sends("say", text="Row!")
    brand.sends("roll", dice="d6", faces=[4])
    table.waits()

    greeting, story = discord.posts.values()
    link = f"https://club.test/games/t/{table.table.id}"
    assert greeting == f"**“The Mill at the Weir” is played here:** <{link}>"
    assert story.splitlines() == [
        "Fog lies on the lake.",
        "**Brand:** Row!",
        "🎲 Brand rolls 1d6: **4** (threw 4) (own die)",
    ]
    table.waits()
    assert not table.site.poster.due()


def test_a_scene_goes_as_its_told_words(table, discord):
    scene = table.gm.adds("scene", title="The *ferry*")
    text = "A **bell** rings over [[Lake Orrow|the lake]]. %%It is a trap.%%"
    table.gm.sends("edit_scene", scene=scene, field="read_aloud", value=text)
    table.gm.sends("open_scene", scene=scene)
    table.waits()

    assert discord.channel.endswith("## The \\*ferry\\*\nA bell rings over the lake.")


def test_so_does_a_handout_for_everyone_until_it_is_undone(table, discord):
    ann, gm = table.joins("Ann"), table.gm
    vey = gm.adds("page", title="Captain Vey", other_name="A stranger", text="Tall.")
    gm.sends("share_page", page=vey)
    text = "*Beware* of [[Captain Vey]]. %%Or not.%%"
    letter, note, map = (
        gm.adds("page", title=title, kind="handout", text=text, secret="Forged")
        for title in ("A letter", "A note", "A map")
    )
    gm.sends("share_page", page=note, to=[ann.seat.id])
    gm.sends("share_page", page=map)
    gm.sends("take_back_page", page=map)
    handed = gm.sends("share_page", page=letter)
    table.waits()

    assert discord.channel.splitlines()[2:] == [
        "▸ The GM shares “A stranger”",
        "▸ The GM hands over “A map”",
        "▸ The GM hands over “A letter”",
        "Beware of A stranger.",
    ]
    gm.undoes(handed)
    gm.sends("end_evening", text="They **rowed** home.")
    table.waits()
    assert "Beware" not in discord.channel
    assert discord.channel.endswith("### Evening 1 is over\nThey rowed home.")


def test_it_is_told_once_whose_turn_it_is_with_a_link_that_holds_no_key(table, discord):
    brand, _hild = table.plays("Brand"), table.plays("Hild")
    table.adds_foes("Thug")
    table.gm.sends("start_fight")
    table.waits()
    brand.sends("say", text="Ready?")
    table.waits()

    link = f"http://127.0.0.1:80/t/{table.table.id}"
    assert re.findall(".*Waiting.*", discord.channel) == [
        f"**Waiting for Brand and Hild:** <{link}>"
    ]


def test_turns_in_an_encounter_are_told_too(posting, discord):
    table = posting("buddies").connects()
    table.plays("Mara")
    table.gm.sends("start_encounter")
    table.waits()

    assert "**Waiting for Mara:** <http" in discord.channel


def test_what_people_type_stays_text_and_pings_nobody(table, discord):
    table.narrates("@everyone <@&1> *a* ||b|| `c` [d](https://e.test) :fire: \\\n# f\n- g\n2. h")
    table.waits()

    assert discord.heard[-1].body == {
        "content": r"\@everyone \<\@&1\> \*a\* \|\|b\|\| \`c\` \[d\](https\://e.test) \:fire: \\"
        "\n\\# f\n\\- g\n2\\. h",
        "allowed_mentions": {"parse": []},
        "flags": 4,
    }


def test_the_longest_words_arrive_whole_and_in_order(table, discord):
    texts = [" ".join(f"w{n}_" for n in range(3000))[: limits.TEXT], "a" + "*" * 3000, "🔥" * 3000]
    table.narrates(*texts)
    table.waits()

    _greeting, *posts = discord.posts.values()
    shown = "".join(re.sub(r"\\(.)", r"\1", post) for post in posts)
    assert "".join(shown.split()) == "".join("".join(texts).split())
    assert all(post.endswith("_") for post in posts[:5])


def test_undone_words_are_taken_out_or_never_sent(on_each_database, table, discord):
    long = table.narrates("long " * 900)
    table.waits()
    table.narrates("Kept.")
    slip = table.narrates("A slip.")
    table.waits()
    table.gm.undoes(table.narrates("Never sent."))
    table.restarts()
    for each in (slip, long):
        table.gm.undoes(each)
    table.waits()

    _greeting, *rest = discord.channel.splitlines()
    assert rest == ["Kept.", *["▸ The GM takes back some words"] * 3]
    assert not any("Never sent" in str(each) for each in discord.heard)
    edits = [each.body for each in discord.heard if each.method == "PATCH"]
    assert edits
    assert all(each["allowed_mentions"] == {"parse": []} for each in edits)


def test_words_are_kept_only_while_they_can_be_undone(table, monkeypatch):
    monkeypatch.setattr(limits, "UNDO", 1)
    for text in ("One", "Two", "Three"):
        table.narrates(text)
        table.waits()
    table.waits()

    with table.campaigns.database.reading() as connection:
        queue = channels.Queue(connection, table.table.id)
        assert [piece.text for post in "1234" for piece in queue.pieces_of(post)] == [
            "Two",
            "Three",
        ]


def test_a_pause_stops_the_posts_but_not_the_taking_out(table, discord):
    ann = table.joins("Ann")
    spiders = table.narrates("Spiders!")
    table.waits()
    table.narrates("More spiders!")
    ann.sends("pause")
    table.gm.undoes(spiders)
    before = len(discord.heard)
    table.waits(60)

    assert [each.method for each in discord.heard[before:]] == ["PATCH"]
    assert "piders" not in discord.channel

    table.gm.sends("resume")
    table.waits()
    assert discord.channel.endswith("▸ Play goes on")
    assert "Ann" not in discord.heard[-1].body["content"]


def test_the_gm_picks_the_channels_language(posting, discord):
    table = posting(language=GERMAN).connects(language="en")
    table.asks(language="de")
    table.gm.sends("roll", dice="d6")
    table.waits()

    assert "is played here" in discord.channel
    assert "würfelt" in discord.channel
    assert table.asks(language="fr").status_code == 422


def test_connecting_twice_loses_nothing_and_disconnecting_ends_it(table, discord):
    table.narrates("One")
    table.connects()
    assert table.asks().status_code == 422
    assert table.asks(webhook=None).json() == {"connected": False, "status": None, "language": None}
    table.narrates("Two")
    table.waits()

    assert discord.channel.splitlines()[1:] == ["One"]


def test_a_new_tunnel_is_told_to_the_channel_by_any_server(table, discord):
    table.client.post("/api/tunnel", json={"address": "far.test"}, headers=bearing(HOST_KEY))
    table.restarts()
    table.waits()

    assert discord.channel.endswith(f"is played here:** <https://far.test/t/{table.table.id}>")


def test_a_handout_that_is_taken_back_leaves_the_channel_however_old_it_is(
    on_each_database, table, discord, monkeypatch
):
    monkeypatch.setattr(limits, "UNDO", 1)
    ann, gm = table.joins("Ann"), table.gm
    handout = {"title": "A sheet", "kind": "handout", "secret": "Run!"}
    letter, bill, map = (
        f"{gm.sends('add_page', text=text, **handout)['seq']}-1"
        for text in ("Dear Odile", "Forty crowns", "Due north")
    )
    for page in (letter, bill, map):
        gm.sends("share_page", page=page)
    gm.sends("tell_paragraph", page=letter, paragraph=0)
    for text in ("One", "Two", "Three"):
        table.narrates(text)
        table.waits()
    table.waits()

    def words():
        return set(re.findall("Dear Odile|Run!|Forty crowns|Due north", discord.channel))

    assert len(words()) == 4
    gm.sends("take_back_page", page=letter, to=[ann.seat.id])
    gm.sends("remove_page", page=bill)
    table.waits()
    assert words() == {"Due north"}

    gm.sends("share_page", page=letter)
    table.waits()
    assert words() == {"Due north", "Dear Odile", "Run!"}
