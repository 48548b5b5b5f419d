"""A page's socket, as far as its script would take it."""

import json
import re

from inglenook.web.regions import HOLE
from tests.web.visiting import bearing, page_path


def assembled(outline, regions):
    """Each hole is filled with the next region of the outline."""
    coming = iter(outline.split())

    def following(_hole=None):
        return re.sub(HOLE, following, regions[next(coming)])

    return following()


class OpenPage:
    """It is kept current by updates alone."""

    def __init__(self, socket, choices=""):
        self.socket, self.held, self.frames = socket, {}, []
        self.revision = int(socket.receive_text())
        socket.send_text(choices)

    def at(self, revision):
        """Its HTML, once it has been sent that revision."""
        while self.revision < revision:
            said = json.loads(frame := self.socket.receive_text())
            if said == "outdated":  # someone has come or gone
                continue
            assert isinstance(said, dict) or said <= self.revision, "it was told to fetch itself"
            if isinstance(said, dict):
                self.frames.append(frame)
                known = self.held | said["regions"]
                self.held = {mark: known[mark] for mark in said["outline"].split()}
                self.revision, self.html = said["revision"], assembled(said["outline"], known)
        return self.html


def opens(stack, client, person, choices=""):
    path = page_path(person)
    socket = client.websocket_connect(f"{path}/live", headers=bearing(person.token))
    page = OpenPage(stack.enter_context(socket), choices)
    page.afresh = lambda: (
        client.get(f"{path}?redrawn&{choices}", headers=bearing(person.token)).text
    )
    page.afresh()  # by now the server has its choices
    return page
