"""The party splits, and some hear what others do not."""

import pytest

from inglenook.engine.refusals import Objection, Refusal
from inglenook.games import GAMES
from inglenook.table import chronicle
from tests.playing import Evening


def three_at(game):
    evening = Evening(game)
    return evening, *(evening.plays(name) for name in [*GAMES[game].ready_made][:3])


@pytest.mark.parametrize(
    ("game", "roll"), [("epos", {"skill": "Notice"}), ("buddies", {"talent": "Force"})]
)
def test_everyone_means_those_who_are_here(game, roll):
    evening, ann, bo, cy = three_at(game)
    gm = evening.gm
    gm.sends("set_elsewhere", character=cy.id)

    gm.sends("ask", **roll)
    assert [len(each.view["requests"]) for each in (ann, bo, cy)] == [1, 1, 0]
    gm.sends("ask", who=[cy.id], **roll)
    assert len(cy.view["requests"]) == 1
    for each in (ann, bo):
        gm.sends("set_elsewhere", character=each.id)
    with pytest.raises(Refusal, match="The whole party is elsewhere"):
        gm.sends("ask", **roll)


def test_whoever_is_elsewhere_is_no_buddy_and_takes_no_turn():
    evening, ann, bo, cy = three_at("buddies")
    evening.gm.sends("set_elsewhere", character=cy.id)
    evening.table_will_throw(5)

    ann.does("roll_talent", talent=ann.sheet["talents"][2])
    ann.sends("ask_for_help", attempt=f"{ann.view['revision']}-1")
    waits = [any(it["waits"] for it in each.view["prompts"]) for each in (bo, cy)]
    evening.gm.sends("start_encounter")

    assert waits == [True, False]
    assert {each["character"] for each in ann.view["encounter"]["turns"]} == {ann.id, bo.id}


def test_whoever_fails_elsewhere_has_no_buddy_until_they_are_back():
    evening, ann, bo, _cy = three_at("buddies")
    evening.gm.sends("set_elsewhere", character=ann.id)
    evening.table_will_throw(5)
    ann.does("roll_talent", talent=ann.sheet["talents"][2])
    attempt = f"{ann.view['revision']}-1"

    assert not bo.prompts("offer")
    with pytest.raises(Objection, match=f"{ann.sheet['name']} is elsewhere"):
        bo.does("step_in", attempt=attempt)
    evening.gm.sends("set_elsewhere", character=ann.id, elsewhere=False)
    assert bo.prompts("offer")


def test_whoever_is_elsewhere_joins_an_epos_fight_on_coming_back():
    evening, ann, bo, cy = three_at("epos")
    evening.adds_foes("Wolf")
    evening.gm.sends("set_elsewhere", character=cy.id)

    evening.gm.sends("start_fight")
    assert ann.view["fight"]["party"] == [ann.id, bo.id]
    evening.gm.sends("set_elsewhere", character=cy.id, elsewhere=False)
    assert cy.id in ann.view["fight"]["party"]


def test_a_whisper_to_two_is_one_line_that_the_third_never_hears(evening, gm):
    ann, bo, cy = map(evening.joins, ["Ann", "Bo", "Cy"])
    unaware = cy.story

    entry = gm.sends("chat", text="/w Ann+bo A trap")

    assert len(entry["lines"]) == 1
    for each in (gm, ann, bo):
        assert each.story[-1] == "A trap (whispered to Ann and Bo)"
        assert len(each.table.story(each.seat, 10, search="trap")) == 1
        assert "".join(chronicle.markdown(each.table, each.seat)).count("A trap") == 1
    assert cy.table.story(cy.seat, 10, search="trap") == []
    gm.undoes(entry)
    assert ann.story == bo.story == [*unaware, "The GM takes back some words"]
    assert cy.story == unaware


def test_no_listener_is_guessed(evening, gm):
    ann, bo = map(evening.joins, ["Ann", "Bo"])

    gm.sends("chat", text="/w Ann, Bo is lying")
    for fields in ({"text": "/w Ann+Bob Run"}, {"text": "Run", "to": []}):
        with pytest.raises(Refusal, match=r"Whisper to whom|at least one"):
            gm.sends("chat", **fields)
    with pytest.raises(Refusal, match="only to the GM"):
        ann.sends("say", text="Run", to=["gm", bo.seat.id])

    assert "Bo is lying" in ann.story[-1]
    assert "lying" not in str(bo.story)
