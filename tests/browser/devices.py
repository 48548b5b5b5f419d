"""One person's device, and what they do and see on it."""

import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 750}}
NARROWEST = PHONE | {"viewport": {"width": 320, "height": 640}}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TV = {"viewport": {"width": 1920, "height": 1080}}

NOW = "#pane-play .now"
PREVIOUSLY = "[role=group][aria-label=Previously]"

# The themes differ in their colours alone.
OF_COLOUR = ["color-contrast", "link-in-text-block"]
AXE_FINDS = """async (rules) => (await axe.run({resultTypes: ["violations"], ...rules}))
    .violations.map((each) => [each.id, each.nodes[0].html])"""
TOO_WIDE = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.closest("[id]")?.id ?? each.tagName)"""
SETTLED = "() => 'settled' in document.documentElement.dataset"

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


def starting(text):
    """For `taps_on`: a name that starts with these words."""
    return re.compile(rf"^\s*{re.escape(text)}")


def named(name, content):
    """For `uploads`: a file that is on no disk."""
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}
