"""Who is connected, as the GM's page says it."""

import re

import pytest

from inglenook.web.presence import GAP, LINGER, SETTLE
from tests.playing import Evening
from tests.web.visiting import visit


class Watched(Evening):
    """The players are on one server and the GM on another."""

    def __init__(self):
        super().__init__("epos")
        self.ann, self.bo, self.cy = map(self.joins, ["Ann", "Bo", "Cy"])
        self.players, self.gms = visit(self), visit(self)

    def waits(self, seconds, *connected):
        """Gives what the header has said meanwhile."""
        said = []
        for _ in range(seconds):
            self.time_passes(seconds=1)
            for client, people in ((self.players, connected), (self.gms, [self.gm])):
                members = [self.campaigns.member(each.token) for each in people]
                if client.app.state.site.refresh(members) or (client is self.gms and not said):
                    said.append(self.header())
        return said

    def page(self, **choices):
        return self.gms.page(self.gm, **choices)

    def header(self):
        return "".join(re.findall(r"EPOS · ([^<]*(?:here|away))<", self.page()))


@pytest.fixture
def table():
    return Watched()


def test_the_gm_sees_who_is_here_and_no_entry_is_made(on_each_database, table):
    before = table.gm.view

    assert table.waits(1) == ["Ann, Bo and Cy away"]
    assert table.waits(2, table.ann, table.cy) == ["Ann and Cy here, Bo away"]
    assert re.findall(r'class="presence[^>]*>(\w+)', table.page(panel="invite")) == [
        "Here",
        "Away",
        "Here",
    ]
    assert table.waits(GAP + LINGER + 1, table.ann)[-1] == "Ann here, Bo and Cy away"
    assert table.gm.view == before


@pytest.mark.parametrize("before", [3, 4, 5, 6])
def test_a_slow_reload_does_not_show(table, before):
    everyone = table.ann, table.bo, table.cy
    said = table.waits(before, *everyone) + table.waits(6) + table.waits(LINGER, *everyone)

    assert set(said) == {"Ann, Bo and Cy here"}


def test_a_page_that_polls_is_here_and_a_command_is_not(table):
    table.players.page(table.ann, redrawn="")
    table.players.posts(table.bo, "commands", json={"type": "say", "text": "Hi"})

    assert table.waits(1) == ["Ann here, Bo and Cy away"]


def test_nobody_is_seen_to_wake_a_phone_for_the_pause_card(table):
    table.waits(1, table.ann, table.bo)
    table.waits(GAP + LINGER + 1, table.ann)

    assert table.waits(SETTLE - 1, table.ann, table.bo) == ["Ann here, Bo and Cy away"]
    table.bo.sends("pause")
    assert set(table.waits(2, table.ann)) == {""}
    assert 'class="presence' not in table.page(panel="invite")
    table.gm.sends("resume")
    assert table.waits(1, table.ann) == ["Ann here, Bo and Cy away"]


def test_a_gms_page_that_is_slow_to_open_its_socket_learns_who_came_meanwhile(table):
    site, gm = table.gms.app.state.site, table.campaigns.member(table.gm.token)
    ann = table.campaigns.member(table.ann.token)
    assert table.header() == "Ann, Bo and Cy away"
    table.time_passes(seconds=GAP + 1)
    site.refresh([ann])

    assert site.refresh([ann, gm]) == {table.table.id}
    table.time_passes(seconds=GAP + 1)
    assert site.refresh([ann, gm]) == set()
    assert site.statuses.changed_lately(table.table.id)
