"""In a made-up language, no English is left on any page, for anyone."""

import html
import json
import re
from random import Random

import pytest
from jinja2 import nodes

from inglenook.engine.notebook.pages import KINDS
from inglenook.games import GAMES
from inglenook.messages import Message, reading_in
from inglenook.web.rendering import templates
from tests import tapping
from tests.photos import painted
from tests.playing import Evening, Person
from tests.promises.evenings import WebEvening, panels_of, shows_panel
from tests.promises.made_up_language import (
    MADE_UP,
    SOURCES,
    english_in,
    english_of,
    only_passages,
    respelled,
)
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

STEPS = 150
WORDS = respelled("Some words")
SCREENS = {"panel", "side", "shelf", "doing"}  # each value of these choices leads somewhere new
A_PAGE = {"Accept": "text/html"}


class Typist(Person):
    """Whatever they type is in the made-up language."""

    def sends(self, type, **fields):
        typed = {key: respelled(fields[key]) for key in ("title", "text") if key in fields}
        return super().sends(type, **fields | typed)


class TypedEvening(Evening):
    person = Typist


class TypedTapping(tapping.TappingEvening):
    """What the table makes up for them, such as a stranger's name, is in their language too."""

    def step(self):
        with reading_in(MADE_UP):
            super().step()


class Proofreader:
    """Reads pages, and whatever their buttons lead to, and notes where it finds English."""

    def __init__(self, table):
        self.table, self.client = table, visit(table.evening, language=MADE_UP)
        self.english, self.followed, self.refusals = {}, set(), set()

    def reads(self, where, text):
        for english, around in english_in(text).items():
            self.english.setdefault(english, f"“{around[:60]}”, {where}")

    def reads_answer(self, where, answer):
        if answer.headers["content-type"].startswith("text/html"):
            return self.reads(where, answer.text)
        body = answer.json()
        self.reads(where, body.get("html", "") + body.get("keypad", ""))
        self.reads(where, html.escape(f"{body.get('message', '')} {body.get('remedy', '')}"))

    def opens(self, person, path="/t/ID", **choices):
        address = path.replace("ID", self.table.id)
        page = self.client.get(address, params=choices or None, headers=bearing(person.token))
        assert page.status_code == 200, (path, choices)
        self.reads(f"{person.seat.role} {path} {choices}", page.text)
        return page

    def explores(self, person, **choices):
        """Each kind of choice is followed once for each role, and each slow part is loaded."""
        page = self.opens(person, **choices, redrawn=1)
        for address in re.findall(r'data-load="([^"]+)"', page.text):
            if self._is_new(person, address.partition("?")[0]):
                self.opens(person, "/" + html.unescape(address))
        for chosen in choices_on(page.text):
            following = chosen if "panel" in chosen else choices | chosen
            kinds = [(key, it if key in SCREENS else "") for key, it in chosen.items()]
            if self._is_new(person, (following.get("panel"), *kinds)):
                self.explores(person, **following)

    def sends(self, person, command):
        answer = self.client.posts(person, "commands", json=command)
        self.refusals.add(answer.status_code)
        self.reads_answer(f"{person.seat.role} sends {command}", answer)

    def _is_new(self, person, thing):
        is_new = (person.seat.role, thing) not in self.followed
        self.followed.add((person.seat.role, thing))
        return is_new

    def has_found_no_english(self):
        assert not self.english, "\n".join(f"{it!r} in {at}" for it, at in self.english.items())


def choices_on(page):
    """What its buttons choose, and the first option of each row that redraws it."""
    buttons = [json.loads(html.unescape(it)) for it in re.findall(r'data-choose="([^"]+)"', page)]
    options = re.findall(r'<input type="radio" name="(\w+)" value="([^"]+)"\s+data-choice', page)
    picks = [{name: html.unescape(value)} for name, value in dict(reversed(options)).items()]
    made = [{key: str(it) for key, it in each.items() if it is not None} for each in buttons]
    return [each for each in made + picks if each and "address" not in each]


@pytest.fixture
def table(game, monkeypatch):
    monkeypatch.setattr(tapping, "NAMES", [respelled(each) for each in tapping.NAMES])
    with only_passages(GAMES[game]):
        evening = TypedEvening(game)
        evening.gm.sends("rename", name=WORDS)
        yield WebEvening(evening, TypedTapping(evening, Random(1)))


def test_no_english_is_left_through_a_busy_evening(table):
    reader, met = Proofreader(table), set()

    for step in range(STEPS if table.game.tactics else STEPS // 3):
        table.plays(1)
        for person in (table.gm, *table.players):
            waiting = [each for each in person.view["prompts"] if each["waits"]]
            for kind in {(person.seat.role, each["kind"]) for each in waiting} - met:
                met.add(kind)
                shown = next(each for each in waiting if each["kind"] == kind[1])
                reader.explores(person, prompt=shown["id"], urgent=waiting[0]["id"])
                reader.opens(table.screen, "/t/ID/screen")
        if step % 50 == 49:
            reader.explores(table.gm)
            reader.explores(table.players[step % 2])

    has_fought = any(command["type"].startswith("start_") for _, command in table.played.tapped)
    assert has_fought == bool(table.game.tactics)
    assert len(met) >= (6 if has_fought else 1)
    reader.has_found_no_english()


def test_no_english_is_left_in_any_panel_or_on_paper(table):
    reader, gm, (player, other, _) = Proofreader(table), table.gm, table.players
    reader.explores(table.evening.joins(WORDS))
    table.plays(25)
    gm.sends("say", text=WORDS, to=player.seat.id)
    other.sends("chat", text=WORDS)
    roll = player.sends("roll", dice="30d6", faces=[1] * 30)
    player.undoes(player.sends("say", text=WORDS))
    player.sends("pause")
    pictures = f"/api/tables/{table.id}/pictures"
    for query in ({}, {"character": player.id}):
        table.client.post(pictures, params=query, content=painted((9, 9, 9)), **table.key_of(gm))
    stage = gm.view["stage"]
    gm.sends("show_picture", picture=next(iter(stage["pictures"])))
    foes = [id for id, each in gm.view["characters"].items() if each["npc"]]
    about = {"entry": [roll["seq"]], "prepare": list(stage["scenes"])[:3]}
    about["character"] = [player.id, other.id, *foes[:1], "nobody"]

    for person in (gm, player):
        for panel in panels_of(table.game.key, gm=person is gm):
            for of in about.get(panel, [player.id]):
                assert shows_panel(reader.opens(person, panel=panel, of=of, redrawn=1), panel)
        reader.opens(person, q=WORDS, stage="on")
        reader.opens(person, f"/t/ID/sheets/{player.id}")
    for topic in table.game.rules.by_topic():
        reader.opens(gm, panel="house-rules", topic=topic, redrawn=1)
    reader.opens(table.screen, "/t/ID/screen")
    letter = gm.adds("page", title=WORDS, kind="handout", text=WORDS)
    gm.sends("share_page", page=letter)
    reader.opens(table.screen, "/t/ID/screen")
    gm.sends("show_invite", address="http://table.test/")
    reader.opens(table.screen, "/t/ID/screen")

    reader.has_found_no_english()


@pytest.mark.parametrize("game", ["epos"], indirect=True)
def test_no_english_is_left_in_the_notebook(table):
    reader, gm, player = Proofreader(table), table.gm, table.players[0]
    text = "[[Some words]] `2d6`\n\n- One\n- Two"
    secret = f"{WORDS}\n\n- [ ] {WORDS}"
    made = [
        gm.sends("add_page", title="Some words", kind=kind, text=text, secret=secret, folder=WORDS)
        for kind in KINDS
    ]
    made += [player.sends("add_page", title="Mine", party=party) for party in (True, False)]
    ids = [f"{each['seq']}-1" for each in [*made, gm.sends("add_scene", title="Some words")]]
    for id, to in zip(ids, (None, None, [player.seat.id], None), strict=False):
        gm.sends("share_page", page=id, to=to)
    wanted = [{"page": id, "doing": it} for id in ids for it in ("", "edit", "share")]
    wanted += [{"page": "notes"}, {"page": "0", "deleted": 1}, {"doing": "new"}, {"doing": "bring"}]
    wanted += [{}, {"shelf": "all", "folder": WORDS, "start": 1}, {"find": WORDS}, {"find": "0.0"}]

    for person in (gm, player):
        for choices in wanted:
            assert 'class="leaf' in reader.opens(person, side="notebook", redrawn=1, **choices).text

    reader.has_found_no_english()


def test_no_english_is_left_in_refusals(table):
    """Offers are sent from the wrong seat, twice over, against the rules and without dice."""
    reader, tried = Proofreader(table), set()

    for _ in range(STEPS // 2):
        table.plays(1)
        for person in (table.gm, table.players[0]):
            for offer in [it for each in person.view["prompts"] for it in each["offers"]]:
                command, barred = offer["command"], offer.get("barred", "")
                if (kind := (command["type"], bool(barred))) not in tried and "asks" not in offer:
                    tried.add(kind)
                    reader.sends(table.players[1], command)
                    for again in (command | {"faces": []}, command, command):
                        reader.sends(person, again)
    reader.sends(table.gm, {"type": "roll", "dice": "2d6", "faces": [3]})
    reader.sends(table.gm, {"type": "roll", "dice": "1001d6"})

    assert {403, 422} <= reader.refusals
    reader.has_found_no_english()


@pytest.mark.parametrize("game", ["epos"], indirect=True)
def test_no_english_is_left_for_an_outsider_or_the_host(table):
    reader, api = Proofreader(table), f"/api/tables/{table.id}"
    client, invite, seat = reader.client, {"key": table.gm.view["invite"]}, table.players[0].seat

    def posts(path, body=None, **options):
        reader.reads_answer(path, answer := client.post(path, json=body, **options))
        return answer

    for path in (
        "/",
        "/join",
        "/tv",
        f"/t/{table.id}",
        f"/t/{table.id}/screen",
        "/t/0",
        "/nowhere",
    ):
        reader.reads_answer(path, client.get(path, headers=A_PAGE))
    for path in ("/host", "/join/look", "/rejoin/look", "/screen", "/tables", "/health"):
        assert posts(path, {"key": "0"}).is_client_error
    assert posts("/join", invite, headers={"Origin": "http://other.test"}).status_code == 403
    posts("/join/look", invite)
    posts("/join", invite | {"name": seat.name})
    for _ in range(2):
        posts("/join/claim", invite | {"seat": seat.id})
    assert "banner" in reader.opens(table.gm).text
    posts("/join/withdraw", invite)
    code = posts(f"{api}/seats/{seat.id}/rejoin", **table.key_of(table.gm)).json()["code"]
    posts("/rejoin/look", {"key": code})
    posts(f"{api}/screen", **table.key_of(table.gm))
    shown = re.search(r"\d{3} \d{3}", posts("/tv").text)[0]
    for typed in ("0", shown, shown):
        posts(f"{api}/screen/code", {"code": typed}, **table.key_of(table.gm))
    posts(f"{api}/commands", "0" * 2**21, **table.key_of(table.gm))
    posts("/host", {"key": HOST_KEY})
    home = client.get("/")
    assert WORDS in home.text
    reader.reads("/", home.text)

    reader.has_found_no_english()


def test_no_template_has_english_of_its_own():
    """This reaches the branches that no evening has."""
    found = {}
    for path in [each for folder in SOURCES for each in folder.rglob("*.html")]:
        outputs = templates.parse(path.read_text("utf-8")).find_all(nodes.Output)
        pieces = [each for output in outputs for each in output.nodes]
        own = "".join(it.data if isinstance(it, nodes.TemplateData) else "0" for it in pieces)
        own = own.replace("data-finishes", "")  # a panel's `done` block holds an attribute
        found |= dict.fromkeys(english_in(own), path)

    assert not found, "\n".join(f"{english!r} in {path}" for english, path in found.items())


def test_the_proofreading_finds_english_wherever_it_is_read():
    page = '<p title="A title">Text<input placeholder="Type" value="id"><code>run</code> 2d6</p>'

    assert english_in(page).keys() == {"A title", "Text", "Type"}
    with reading_in(MADE_UP):
        assert not english_of(str(Message("Done")))
        assert english_of(str(Message("Nobody has marked this.")))
