"""People's devices, in a real Chromium.

Pages are opened as http://table.test, because browsers treat loopback as a secure context and a
home network is none.
"""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx2
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.all_games import EVERY_GAME
from tests.serving import HOST_KEY

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 750}}
NARROWEST = PHONE | {"viewport": {"width": 320, "height": 640}}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TV = {"viewport": {"width": 1920, "height": 1080}}

NOW = "#pane-play .now"
PREVIOUSLY = "[role=group][aria-label=Previously]"

TABLE = "The Mill at the Weir"
# The themes differ in their colours alone.
OF_COLOUR = ["color-contrast", "link-in-text-block"]
AXE_FINDS = """async (rules) => (await axe.run({resultTypes: ["violations"], ...rules}))
    .violations.map((each) => [each.id, each.nodes[0].html])"""
TOO_WIDE = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.closest("[id]")?.id ?? each.tagName)"""
SETTLED = "() => 'settled' in document.documentElement.dataset"
SEAT_COOKIE = "inglenook-seat-"
CLIENT = httpx2.Client(trust_env=False, timeout=30, headers={"connection": "close"})

expect.set_options(timeout=15_000)


class Device:
    """One person's browser. It counts their taps."""

    def __init__(self, profile):
        self.profile, self.context = profile, profile.context
        self.page = self.context.new_page()
        self.taps = 0
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_blocked_content)

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    @property
    def front(self):
        """What can be tapped: the keypad, a question, the open panel, or else the page."""
        for selector in ("#keypad", "#notice:has(.primary:not([hidden]))", ".panel"):
            if self.page.locator(selector).is_visible():
                return self.page.locator(selector)
        return self.page.locator("body")

    def control(self, name, within=None):
        """The visible button, chip or tab whose name is `name`, or matches it as a pattern."""
        area = self.page.locator(within) if within else self.front
        found = area.get_by_role("button", name=name, exact=True)
        for role in ("radio", "checkbox", "switch", "link"):
            found = found.or_(area.get_by_role(role, name=name, exact=True))
        found = found.or_(area.locator("summary").and_(area.get_by_label(name, exact=True)))
        return found.or_(area.locator("summary").get_by_text(name, exact=True)).filter(visible=True)

    def taps_on(self, name, within=None):
        """Tap, and wait until the page has done whatever that started."""
        self.taps_through(name, within=within)

    def taps_through(self, *names, within=None):
        """Tap on each in turn."""
        self.settles()
        for name in names:
            self.control(name, within).first.click()
            self.taps += 1
            self.settles()

    def settles(self):
        self.page.wait_for_function(SETTLED)

    def field(self, label):
        return self.front.get_by_role("textbox", name=label, exact=True)

    def number(self, label):
        return self.front.get_by_role("spinbutton", name=label, exact=True).first

    def says(self, words, box="Talk"):
        """Send a line, and wait for nothing."""
        self.page.get_by_label(box, exact=True).fill(words)
        self.page.keyboard.press("Enter")

    @contextmanager
    def cut_off(self, requests=None):
        """Lose the network; or only these requests, so that the page can still be loaded."""
        self.settles()
        if requests:
            page = self.page
            page.route(requests, lambda route: route.abort())
            yield
            page.unroute(requests)
        else:
            self.context.set_offline(True)
            yield
            self.context.set_offline(False)

    def types(self, label, text, *, enter=False):
        self.settles()
        field = self.front.get_by_label(label, exact=True).filter(visible=True).first
        field.fill(text)
        if enter:
            field.press("Enter")
            self.settles()

    def uploads(self, label, file):
        """`file` is a path, or what `named` gives."""
        self.settles()
        self.front.get_by_label(label, exact=True).set_input_files(file)

    def downloads(self, name, within=None):
        with self.page.expect_download() as download:
            self.taps_on(name, within)
        return download.value

    def minutes_pass(self, minutes):
        self.page.clock.set_system_time(self.page.evaluate("Date.now() / 1000") + 60 * minutes)

    def sees(self, text, within="body"):
        expect(self.page.locator(within).first).to_contain_text(text, use_inner_text=True)

    def holds_nothing_of(self, text):
        """Not merely unseen: nowhere in what the server sends to this device."""
        assert text not in self.page.evaluate("fetch(location.href).then((each) => each.text())")

    @contextmanager
    def within_taps(self, budget):
        before = self.taps
        yield
        assert 0 < self.taps - before <= budget

    def is_accessible(self):
        """axe finds no fault in either theme, and nothing sticks out sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        for theme, rules in (("dark", {}), ("light", {"runOnly": OF_COLOUR})):
            self.page.emulate_media(color_scheme=theme)
            assert self.page.evaluate(AXE_FINDS, rules) == [], theme
        assert self.page.locator("html, .pane, .panel-body").evaluate_all(TOO_WIDE) == []


class Seat:
    """A place at a table, used through the API."""

    def __init__(self, room, table, token):
        self.room, self.table, self.token = room, table, token

    def does(self, type, **fields):
        return self.room.posts(
            f"tables/{self.table}/commands", self.token, {"type": type, **fields}
        )

    def gets(self, path=""):
        url = f"{self.room.api}/tables/{self.table}{path}"
        return CLIENT.get(url, headers=_bearing(self.token)).raise_for_status().json()

    @property
    def view(self):
        return self.gets()

    def id_of(self, name):
        return next(id for id, each in self.view["characters"].items() if each["name"] == name)

    def preset(self, name):
        return next(each["id"] for each in self.view["presets"] if each["name"] == name)

    def adds_a_page(self, **page):
        """Gives back its id."""
        return f"{self.does('add_page', **page)['seq']}-1"

    def opens(self, kind=PHONE, cookies=()):
        """A new device that holds this seat, on the table's page."""
        device, url = self.room.device(kind), self.room.url
        held = {SEAT_COOKIE + self.table: self.token} | dict(cookies)
        device.context.add_cookies(
            [
                {"name": name, "value": key, "url": url, "httpOnly": True, "sameSite": "Lax"}
                for name, key in held.items()
            ]
        )
        device.seat = self
        device.page.goto(f"{url}/t/{self.table}")
        device.settles()
        return device


def _bearing(token):
    return {"authorization": f"Bearer {token}"} if token else {}


class Room:
    """Everyone's devices, round one server.

    People are seated through the API, unless they come `by_hand`, tapping their way in.
    """

    def __init__(self, browser, url):
        self.browser, self.url, self.devices = browser, url, []
        self.api = f"http://127.0.0.1:{urlsplit(url).port}/api"

    def device(self, kind=PHONE):
        self.devices.append(Device(self.browser.lends(kind)))
        return self.devices[-1]

    def table(self, game, name=TABLE):
        """A new table for the game with this title. Its GM has no device."""
        key = next(key for key, each in EVERY_GAME.items() if each.title == game)
        made = self.posts("tables", HOST_KEY, {"game": key, "name": name})
        self.invite = f"{self.url}/join#{made['invite']}"
        return Seat(self, made["id"], made["token"])

    def seat(self, name, ready_made=None):
        """A player at the newest table, who has no device."""
        joined = self.posts("join", "", {"invite": self.invite.partition("#")[2], "name": name})
        seat = Seat(self, joined["table"], joined["token"])
        if ready_made:
            seat.does("take", name=ready_made)
        return seat

    def posts(self, path, token, body):
        answer = CLIENT.post(f"{self.api}/{path}", json=body, headers=_bearing(token))
        assert answer.is_success, answer.text
        return answer.json()

    def hosts(self, game, kind=LAPTOP, name=TABLE):
        """The host has made a table for the game with this title, and is its GM."""
        return self.table(game, name).opens(kind, {"inglenook-host": HOST_KEY})

    def joins(self, name, kind=PHONE):
        return self.seat(name).opens(kind)

    def plays(self, ready_made, name=None, kind=PHONE):
        return self.seat(name or f"{ready_made}’s player", ready_made).opens(kind)

    def switches_on_a_tv(self, gm):
        """A shared screen for this seat's table."""
        key = self.posts(f"tables/{gm.table}/screen", gm.token, {})["key"]
        return self._tv_at(f"{self.url}/screen#{key}")

    def follows_the_hosts_link(self, kind=LAPTOP):
        host = self.device(kind)
        host.page.goto(f"{self.url}/host#{HOST_KEY}")
        return host

    def hosts_by_hand(self, game, kind=LAPTOP):
        gm = self.follows_the_hosts_link(kind)
        gm.types("The table’s name", TABLE)
        gm.page.locator("form").get_by_role("button", name=game).first.click()
        return self._sits_down(gm)

    def begins_by_hand(self, adventure):
        """The host picks the boxed adventure with this title, and is its GM."""
        gm = self.follows_the_hosts_link()
        gm.page.get_by_role("button", name=adventure).filter(has_text="one evening").click()
        return self._sits_down(gm)

    def switches_on_a_tv_by_hand(self, gm):
        gm.taps_through("Scenes", "Shared screen", "Make its link")
        return self._tv_at(gm.page.get_by_label("Shared screen’s link").input_value())

    def joins_by_hand(self, name, kind=PHONE):
        player = self.device(kind)
        player.page.goto(self.invite)
        player.types("Your name", name)
        player.taps_on("Join")
        player.sees("Who will you be")
        return player

    def plays_by_hand(self, ready_made, name=None, kind=PHONE):
        """Someone scans the code, joins, and takes this ready-made character."""
        player = self.joins_by_hand(name or f"{ready_made}’s player", kind)
        player.taps_on(starting(ready_made))
        player.sees(ready_made, within="h1")
        return player

    def close(self):
        for device in self.devices:
            self.browser.takes_back(device.profile)
        assert [fault for device in self.devices for fault in device.faults] == []

    def _sits_down(self, gm):
        self.invite = gm.page.get_by_label("Invite link").input_value()
        gm.taps_on("Done")
        [held] = [each for each in gm.context.cookies() if each["name"].startswith(SEAT_COOKIE)]
        gm.seat = Seat(self, held["name"].removeprefix(SEAT_COOKIE), held["value"])
        return gm

    def _tv_at(self, link):
        tv = self.device(TV)
        tv.page.goto(link)
        expect(tv.page.locator("#table.screen")).to_be_visible()
        return tv


def starting(text):
    """For `taps_on`: a name that starts with these words."""
    return re.compile(rf"^\s*{re.escape(text)}")


def named(name, content):
    """For `uploads`: a file that is on no disk."""
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}
