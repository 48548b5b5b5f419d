"""Everyone's devices and seats, round one server.

Pages are opened as http://table.test, because browsers treat loopback as a secure context and a
home network is none.
"""

from urllib.parse import urlsplit

import httpx2
from playwright.sync_api import expect

from tests.all_games import EVERY_GAME
from tests.browser.devices import LAPTOP, PHONE, TV, Device, starting
from tests.serving import HOST_KEY

TABLE = "The Mill at the Weir"
SEAT_COOKIE = "inglenook-seat-"
CLIENT = httpx2.Client(trust_env=False, timeout=30, headers={"connection": "close"})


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
    """People are seated through the API, unless they come `by_hand`, tapping their way in."""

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
