"""Typing, tapping, Back, reloads, a cut network and a killed server, mixed at random."""

import random
import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP

STEPS, SEED = 50, 164


class UntidyPlayer:
    """Remembers what they sent, and to whom they meant it to go."""

    def __init__(self, device, server, chance):
        self.device, self.page, self.server, self.chance = device, device.page, server, chance
        self.sent, self.typed, self.whispering = [], "", False
        self.online = self.serving = True

    def types(self):
        self.leaves_any_panel()
        words = f"w{self.chance.randrange(10**6):06}"
        self.page.get_by_label("Talk", exact=True).press("End")
        self.page.keyboard.type(words)
        self.typed += words

    def sends(self):
        self.types()
        self.page.keyboard.press("Enter")
        self.sent.append((self.typed, self.whispering))
        self.typed = ""

    def changes_the_listener(self):
        self.leaves_any_panel()
        self.whispering = not self.whispering
        self.device.control("Whisper to the GM" if self.whispering else "To all").click()

    def rolls(self):
        self.leaves_any_panel()
        skills = self.page.locator("#skills .pair[data-send]")
        # In turn, since the same tap twice in a moment counts once.
        skill = skills.nth(sum("tests" in line for line, _ in self.sent) % skills.count())
        self.sent.append((f"Brand tests {skill.inner_text().split()[0]}", False))
        skill.click()

    def opens_a_panel(self):
        self.leaves_any_panel()
        self.device.control("Menu").click()
        expect(self.page.locator(".panel")).to_be_visible()

    def goes_back(self):
        if self.page.evaluate("history.state?.ofPanel"):  # or else Back leaves the table
            self.page.go_back()
            expect(self.page.locator(".panel")).to_have_count(0)

    def reloads(self):
        """With no network the browser shows its own page, until the next reload."""
        self.device.context.set_offline(False)
        self.has_a_server()
        self.page.reload()
        self.device.context.set_offline(not self.online)

    def loses_or_finds_the_network(self):
        self.online = not self.online
        self.device.context.set_offline(not self.online)

    def loses_or_finds_the_server(self):
        if self.serving:
            self.server.kill()
        else:
            self.server.start()
        self.serving = not self.serving

    def has_a_server(self):
        if not self.serving:
            self.loses_or_finds_the_server()

    def leaves_any_panel(self):
        if "panel=" in self.page.url:
            self.device.control("Done", within=".panel").click()

    def plays(self):
        habits = {
            self.sends: 8,
            self.types: 2,
            self.changes_the_listener: 4,
            self.rolls: 3,
            self.opens_a_panel: 2,
            self.goes_back: 2,
            self.reloads: 2,
            self.loses_or_finds_the_network: 3,
            self.loses_or_finds_the_server: 1,
        }
        done = self.chance.choices(list(habits), list(habits.values()), k=STEPS)
        assert set(done) == set(habits)
        for habit in done:
            habit()
        self.sends()
        self.has_a_server()
        self.device.context.set_offline(False)


def lines_heard_by(seat):
    story = seat.gets("/story?limit=1000")["entries"]
    lines = [line for entry in story for line in entry["lines"]]
    said = [line for line in lines if line["kind"] in ("speech", "roll")]
    return [(re.sub(r" \(.*", "", line["text"]), line["audience"] != "all") for line in said]


def test_every_line_ends_up_in_the_story_once_in_order_for_its_own_listener(room, server):
    gm, bo = room.table("EPOS"), room.seat("Bo")
    ann = UntidyPlayer(room.plays("Brand", "Ann", LAPTOP), server, random.Random(SEED))
    ann.plays()
    ann.device.sees(ann.sent[-1][0], within="#story")
    expect(ann.page.locator(".waiting")).to_have_count(0)

    assert lines_heard_by(gm) == ann.sent
    assert lines_heard_by(bo) == [each for each in ann.sent if not each[1]]
