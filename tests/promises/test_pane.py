"""The notebook's pane is current, discreet, translated, and no burden on a tap."""

import json
import re
from contextlib import ExitStack

from inglenook import markdown
from inglenook.table.notebook.reading import Reader
from inglenook.web.presenters.shelves import STRETCH
from tests.notebook.writing import NotebookEvening
from tests.promises.notebooks import SEARCHES, with_a_secret
from tests.web.sockets import opens
from tests.web.visiting import visit


def pane(person, client, **choices):
    page = client.page(person, side="notebook", redrawn=1, **choices)
    return page.replace(person.table.id, "ID")


def panes(evening):
    wanted = [{"shelf": each} for each in ("party", "all", "note", "person", "scene")]
    wanted += [{"shelf": "all", "folder": each} for each in ("Wolf", "Mill")]
    wanted += [{"find": each} for each in SEARCHES]
    wanted += [{"page": id, "doing": it} for id in evening.pages for it in ("", "edit", "share")]
    wanted += [{"doing": "new"}, {"doing": "bring"}, {"panel": "scene"}]
    client = visit(evening)
    return [pane(evening.ann, client, **each) for each in wanted]


def test_no_leaf_of_a_players_pane_gives_away_a_secret():
    given = panes(with_a_secret("Wolf"))

    assert given == panes(with_a_secret("Otter"))
    leaves = {re.search(r'id="leaf-(\w+)', each)[1] for each in given}
    assert leaves == {"shelves", "found", "page", "editor", "missing", "new"}


def test_an_open_pane_follows_the_notebook_and_other_taps_read_nothing(monkeypatch):
    evening = with_a_secret("Wolf")
    gm, ann, (stranger, inn, den, *_) = evening.gm, evening.ann, evening.pages
    looking = [(ann, "shelf=all"), (ann, f"page={inn}"), (gm, f"side=notebook&page={inn}")]
    changes = [
        lambda: gm.edits(inn, "text", "By [[Wolf lair|the lair]]. - [ ] Rest"),
        lambda: gm.shares(den, ann),
        lambda: ann.writes("Mine", text="[[Inn]]"),
        lambda: ann.sends("write_notes", party=True, text="Sleep at the [[Inn]]"),
        lambda: gm.undoes(gm.edits(stranger, "other_name", "A tall stranger")),
        lambda: gm.sends("take_back_page", page=inn),
    ]
    with visit(evening) as client, ExitStack() as stack:
        pages = [opens(stack, client, *each) for each in looking]
        for change in changes:
            change()
            for page in pages:
                assert page.at(gm.view["revision"]) == page.afresh()
        assert "Mine" in pages[0].html
        assert "That page is not in the notebook." in pages[1].html

        monkeypatch.setattr(Reader, "__init__", None)
        monkeypatch.setattr(markdown, "render", None)
        rolled = ann.sends("roll", dice="d6")
        assert all("rolls 1d6" in page.at(rolled["seq"]) for page in pages)
        assert pages[2].afresh() == pages[2].html


def test_writing_a_secret_sends_a_players_open_page_no_more_than_any_other_secret():
    evening = with_a_secret("Wolf")
    gm, inn = evening.gm, evening.pages[1]
    with visit(evening) as client, ExitStack() as stack:
        page = opens(stack, client, evening.ann, f"page={inn}")
        for _ in range(2):
            page.at(gm.sends("say", text="Hm", audience="gm")["seq"])
        page.at(gm.edits(inn, "secret", "It is on fire.")["seq"])

    said, written = (_without_its_revision(each) for each in page.frames[-2:])
    assert said == written


def _without_its_revision(frame):
    """The outermost region holds that, so its mark goes too."""
    return re.sub(r"\d+", "", frame.replace(json.loads(frame)["outline"].split()[0], ""))


def test_a_long_notebook_is_listed_a_stretch_at_a_time_and_by_folder():
    evening = NotebookEvening("epos")
    rooms = [{"title": f"Room {n:03}", "folder": "Keep/Cellars"} for n in range(2 * STRETCH + 1)]
    evening.gm.brings(*rooms, {"title": "Gate", "folder": "Keep", "kind": "place"})
    client = visit(evening)

    def listed(**choices):
        leaf = pane(evening.gm, client, **choices).partition('class="leaf')[2]
        return re.findall(r'<b class="clipped[^>]*>([^<]+)</b>', leaf)

    assert listed() == ["The party’s notes", "Your own notes", "Keep"]
    assert listed(folder="Keep") == ["Cellars", "Gate"]
    assert listed(shelf="place") == ["Gate"]
    assert len(listed(folder="Keep/Cellars")) == STRETCH
    assert listed(folder="Keep/Cellars", start=2 * STRETCH) == [f"Room {2 * STRETCH:03}"]
    assert "at most" in pane(evening.gm, client, find="a" * 1000, start="-1")
