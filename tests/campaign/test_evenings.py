"""Ending an evening, its recap, and how the next one opens."""

import re

import pytest

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.table import chronicle
from inglenook.table.recaps import drafting
from tests.archives import assert_a_round_trip_changes_nothing
from tests.games.buddies.playing import BuddiesEvening
from tests.notebook.writing import NotebookEvening


@pytest.fixture
def evening():
    return NotebookEvening("epos")


def draft(gm):
    return drafting.draft(gm.table, gm.seat).text


def opens(gm, title):
    return gm.sends("open_scene", scene=gm.adds("scene", title=title))


@pytest.fixture
def previously(client):
    """The words of that card on someone's page, or None."""

    def card(person):
        page = client.page(person)
        found = re.search(r'id="previously-.*?class="written told">(.*?)</div>', page, re.S)
        return found and re.sub("<.*?>", "", found[1]).strip()

    return card


def test_the_draft_tells_the_evening_scene_by_scene():
    evening = BuddiesEvening()
    gm, mara, pip = evening.gm, evening.plays("Mara"), evening.plays("Pip")
    opens(gm, "The ferry")
    mara.rolls("Force", face=6)
    mara.rolls("Range", face=5)
    pip.answers("buddy", character=pip.id, talent="Finesse", faces=[2])
    opens(gm, "Smugglers’ *cave*")
    evening.adds_foes("Captain Vey")
    gm.sends("start_encounter")

    assert draft(gm) == (
        "Mara and Pip joined the story.\n\n"
        "**The ferry** — Things went terribly wrong for Mara. "
        "When Mara failed, Pip helped.\n\n"
        "**Smugglers’ \\*cave\\*** — You faced Captain Vey."
    )


def test_visits_to_one_scene_are_one_paragraph(evening):
    gm = evening.gm
    ferry, mill = (gm.adds("scene", title=title) for title in ("The ferry", "The mill"))
    for scene in (ferry, mill, ferry):
        gm.sends("open_scene", scene=scene)
    evening.plays("Brand")

    assert draft(gm) == "**The ferry** — Brand joined the story.\n\n**The mill**"


def test_it_tells_who_was_beaten_though_they_are_cleared_away_and_spares_the_allies():
    evening = BuddiesEvening()
    gm, _mara = evening.gm, evening.plays("Mara")
    opens(gm, "The ford")
    bandits, [vey] = evening.adds_foes("Bandit", count=2), evening.adds_foes("Captain Vey")
    [tam], [lurker] = evening.adds_foes("Tam", preset="Ally"), evening.adds_foes("X", hidden=True)
    gm.sends("start_encounter")
    gm.sends("add_condition", character=vey, name="Bound")
    gm.sends("drop_condition", character=vey, name="Bound")
    for each in (*bandits, tam, lurker):
        gm.sends("damage", character=each, amount=100)
    gm.sends("end_encounter", clear=True)

    assert draft(gm).split("\n\n")[1:] == [
        "**The ford** — You faced Bandit × 2 and Captain Vey. You beat Bandit × 2."
    ]


def test_foes_who_were_left_behind_keep_the_names_that_everyone_heard(evening, gm, brand):
    opens(gm, "The wood")
    wolves = evening.adds_foes("Wolf", count=3)
    opens(gm, "The bridge")
    gm.sends("leave_foes")
    gm.sends("edit", character=wolves[1], field="name", value="The werewolf")
    first, second = evening.adds_foes("Bandit", count=2)
    gm.sends("start_fight")
    gm.sends("damage", character=first, amount=50)
    gm.sends("step_out", character=second, how="surrendered")
    gm.sends("end_fight")
    gm.sends("clear_foes")

    assert draft(gm).split("\n\n")[1:] == [
        "**The wood** — You ran into Wolf × 3.",
        "**The bridge** — You beat Bandit × 2.",
    ]


def test_it_links_what_everyone_learned_and_lists_what_is_still_open(gm, brand):
    text = "- [x] Pay the fare\n- [ ] Find [[Odile|the ferrywoman]]"
    gm.shares(gm.writes("Vey’s confession", kind="handout", other_name="A letter", text=text))
    brand.sends("write_notes", text="- [ ] Buy rope", party=True)
    brand.sends("test", character=brand.id, skill="Notice", faces=[10, 10, 4])

    assert draft(gm) == (
        "Brand joined the story. You were handed [[A letter]]. Brand had a moment of glory.\n\n"
        "**Still open**\n☐ Buy rope\n☐ Find the ferrywoman ([[A letter]])"
    )


def test_it_tells_who_was_met_what_was_gained_and_who_grew(gm, brand):
    odile = gm.writes("Odile Marsh", kind="person", other_name="The ferrywoman")
    clapper = gm.writes("The Silver Clapper", kind="thing", other_name="a silver rod")
    opens(gm, "The ferry")
    gm.sends("enter", page=odile)
    gm.sends("give_thing", page=clapper, character=brand.id)
    gm.edits(clapper, "other_name", "")
    gm.sends("award")
    gm.sends("end_evening", text=(drafted := draft(gm)))

    assert drafted.split("\n\n")[1:] == [
        "**The ferry** — You met [[The ferrywoman]]. Brand came away with a silver rod.",
        "Brand gained experience.",
    ]
    assert brand.opens(brand.view["recap"]).links == {"The ferrywoman": odile}


def test_it_leaves_out_secrets_and_what_was_undone(evening, gm, brand):
    before = draft(gm)
    gm.undoes(opens(gm, "The wrong scene"))
    gm.shares(gm.writes("For Brand alone", text="- [ ] Betray them"), brand)
    gm.writes("Unshared", text="- [ ] Ring the bell")
    evening.adds_foes("Lurker", hidden=True)
    brand.sends("test", character=brand.id, skill="Notice", audience="gm", faces=[10, 10, 4])

    assert draft(gm) == before == "Brand joined the story."


def test_the_recap_becomes_a_page_and_the_next_starts_afresh(evening, gm, brand):
    opens(gm, "The ferry")
    ended = gm.sends("end_evening", text="We crossed the lake.", evening=1)
    opens(gm, "The chapel")

    assert brand.opens(brand.id_of("Evening 1")).text == "We crossed the lake."
    assert (brand.view["evening"], draft(gm)) == (2, "**The chapel**")
    headings = re.findall(r"^#+ [^:\n]*", "".join(chronicle.markdown(gm.table, brand.seat)), re.M)
    assert headings[1:] == [
        *("## Evening 1", "### The ferry", "#### Evening 1 is over"),
        *("## Evening 2", "### The chapel"),
    ]
    with pytest.raises(Refusal, match="This is evening 2"):
        gm.sends("end_evening", text="Once more", evening=1)
    assert_a_round_trip_changes_nothing(evening)

    gm.undoes(ended)
    assert (brand.view["evening"], brand.titles) == (1, [])
    assert "**The ferry**" in draft(gm)


def test_previously_follows_its_page_and_gives_way_to_play(gm, brand, previously):
    gm.sends("end_evening", text="We met [[Odile|a ferrywoman]]. %%She lies.%%")
    recap = gm.view["recap"]
    brand.sends("say", text="Good night!")
    gm.sends("roll", dice="d6", audience="gm")
    assert previously(brand) == "We met a ferrywoman."

    gm.edits(recap, "text", "We sank.")
    assert previously(brand) == "We sank."

    taken_back = gm.sends("take_back_page", page=recap)
    assert (previously(brand), brand.view["recap"]) == (None, None)

    gm.undoes(taken_back)
    assert previously(brand) == "We sank."
    opens(gm, "The chapel")
    assert previously(brand) is None


def test_epos_hands_out_the_noted_dice_unless_a_fight_is_on(evening, gm, brand):
    gm.sends("award", later=True)
    ended = gm.sends("end_evening", text="")
    assert brand.story[-2:] == ["Evening 1 is over", "Brand earns 1 free experience die"]

    gm.undoes(ended)
    evening.adds_foes("Wolf")
    gm.sends("start_fight")
    gm.sends("end_evening", text="")
    assert (brand.story[-1], len(gm.view["noted"])) == ("Evening 1 is over", 1)


def test_a_very_long_evening_is_drafted_from_its_end_while_play_goes_on(gm, monkeypatch):
    monkeypatch.setattr(limits, "RECAP", 2)
    monkeypatch.setattr(drafting, "BATCH", 1)
    monkeypatch.setattr(drafting, "sleep", lambda _: gm.sends("say", text="Meanwhile"))
    for title in ("Dusk", "Midnight", "Dawn"):
        opens(gm, title)

    assert draft(gm) == "**Midnight**\n\n**Dawn**"
    assert gm.story[-2:] == ["Meanwhile", "Meanwhile"]
