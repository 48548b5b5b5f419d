"""A player's phone in real WebKit, the engine of every browser on an iPhone."""

import os
import subprocess
from contextlib import contextmanager

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from check import find

# The page may be redrawn between finding something and using it.
REDRAWN = (StaleElementReferenceException, ElementClickInterceptedException)

# WebKit's driver fails when asked for an accessible name, and misses text that might be clipped.
SHOWN = """
const [selector, words] = arguments;
const all = [...document.querySelectorAll(selector)];
const shown = all.filter((each) => each.getClientRects().length);
const nameOf = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent;
"""
NAMED = SHOWN + "return shown.find((each) => nameOf(each).includes(words));"
TEXT = SHOWN + "return shown.map((each) => each.innerText).join(' ');"


def program(name):
    path = find(name)
    assert path, f"These tests need {name}. `python3 check.py` installs it."
    return path


@contextmanager
def virtual_screen():
    """Gives the name of a display of its own, since WebKitGTK cannot run without one."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class Driver(WebKitGTKService):
    def send_remote_shutdown_command(self):
        """WebKit's driver has none, and Selenium would leave its refusal unclosed."""


@contextmanager
def webkit(home):
    with virtual_screen() as display:
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        service = Driver(program("WebKitWebDriver"), env=env)
        with WebKitGTK(service=service) as browser:
            browser.set_window_size(390, 900)
            yield browser


class Phone:
    def __init__(self, browser):
        self.browser = browser

    def waits_for(self, look, what):
        patience = WebDriverWait(self.browser, 20, 0.05, REDRAWN)
        return patience.until(lambda _: look(), f"Waited in vain for {what}.")

    def opens(self, url):
        self.browser.get(url)
        self.settles()

    def settles(self):
        self.waits_for(lambda: self.reads("html[data-settled]"), "the page to settle")

    def taps_on(self, name):
        """The visible button, link or tab whose name holds these words."""
        self._uses("button, a, label", name, lambda control: control.click())

    def types(self, label, text):
        self._uses("input, textarea", label, lambda field: field.send_keys(text))

    def reads(self, within="body"):
        return self.browser.execute_script(TEXT, within)

    def sees(self, text, within="body"):
        self.waits_for(lambda: text in self.reads(within), f"“{text}” to be seen")

    def _uses(self, kinds, name, use):
        def tries():
            if found := self.browser.execute_script(NAMED, kinds, name):
                use(found)
            return found

        self.waits_for(tries, f"“{name}” to be on offer")
