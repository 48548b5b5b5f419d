"""A real Chromium, which reaches this machine alone."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

FLAGS = [
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--renderer-process-limit=1",  # for each profile, so that its pages share a warm process
    "--js-flags=--no-turbofan --no-maglev",  # no script runs long enough to repay optimising
]
SPARE = 8  # profiles
HAS_THE_REAL_CLOCK = "!('__pwClock' in window)"


@contextmanager
def chromium():
    program = shutil.which("chromium-headless-shell")
    assert program, "These tests need `chromium-headless-shell` on the PATH."
    with sync_playwright() as playwright:
        yield Browser(playwright.chromium.launch(executable_path=program, args=FLAGS))


class Profile:
    """One person's cookies and storage. A blank page keeps its process running.

    It outlasts a test, so routes and scripts go on a page, never on the context.
    """

    def __init__(self, chromium, kind):
        self.kind = kind
        self.context = chromium.new_context(**{"reduced_motion": "reduce"} | kind)
        self.context.set_default_timeout(15_000)
        self.blank = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.blank)

    def forgets(self):
        """All but the files in its cache."""
        for page in self.context.pages[1:]:
            page.close()
        self.context.set_offline(False)
        self.context.clear_cookies()
        everything = {"origin": "*", "storageTypes": "local_storage,indexeddb"}
        self._devtools.send("Storage.clearDataForOrigin", everything)


class Browser:
    """It lends profiles, since a page opens in a used one much sooner than in a new one."""

    def __init__(self, chromium):
        self._chromium, self._spare = chromium, []

    def lends(self, kind):
        for profile in reversed(self._spare):
            if profile.kind == kind:
                self._spare.remove(profile)
                return profile
        return Profile(self._chromium, kind)

    def takes_back(self, profile):
        if not profile.blank.evaluate(HAS_THE_REAL_CLOCK):  # which cannot be put back
            return profile.context.close()
        profile.forgets()
        self._spare.append(profile)
        if len(self._spare) > SPARE:
            self._spare.pop(0).context.close()
