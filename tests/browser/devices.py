"""People's devices, in a real Chromium.

Pages are opened as http://table.test, because browsers treat loopback as a secure context and a
home network is none.
"""

import re
import shutil
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.serving import HOST_KEY

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
FLAGS = [
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
TOO_WIDE = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.closest("[id]")?.id ?? each.tagName)"""

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    program = shutil.which("chromium-headless-shell")
    assert program, "These tests need `chromium-headless-shell` on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


class Device:
    """One person's browser. It counts their taps."""

    def __init__(self, browser, **kind):
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | kind)
        self.context.set_default_timeout(15_000)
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
        self.settles()
        self.control(name, within).first.click()
        self.taps += 1
        self.settles()

    def settles(self):
        self.page.wait_for_selector("html[data-settled]", state="attached")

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
        for theme in ("dark", "light"):
            self.page.emulate_media(color_scheme=theme)
            found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], theme
        assert self.page.locator("html, .pane, .panel-body").evaluate_all(TOO_WIDE) == []


class Room:
    """Everyone's devices, round one server."""

    def __init__(self, browser, url):
        self.browser, self.url, self.devices = browser, url, []

    def device(self, kind=PHONE, **options):
        self.devices.append(Device(self.browser, **kind | options))
        return self.devices[-1]

    def hosts(self, game, kind=LAPTOP, name="The Mill at the Weir"):
        """The host makes a table for the game with this title, and is its GM."""
        gm = self.device(kind)
        gm.page.goto(f"{self.url}/host#{HOST_KEY}")
        gm.types("The table’s name", name)
        gm.page.locator("form").get_by_role("button", name=game).first.click()
        self.invite = gm.page.get_by_label("Invite link").input_value()
        gm.taps_on("Done")
        return gm

    def joins(self, name, kind=PHONE):
        player = self.device(kind)
        player.page.goto(self.invite)
        player.types("Your name", name)
        player.taps_on("Join")
        player.sees("Who will you be")
        return player

    def plays(self, ready_made, name=None, kind=PHONE):
        """Someone scans the code, joins, and takes this ready-made character."""
        player = self.joins(name or f"{ready_made}’s player", kind)
        player.taps_on(starting(ready_made))
        player.sees(ready_made, within="h1")
        return player

    def close(self):
        for device in self.devices:
            device.context.close()
        assert [fault for device in self.devices for fault in device.faults] == []


def starting(text):
    """For `taps_on`: a name that starts with these words."""
    return re.compile(rf"^\s*{re.escape(text)}")
