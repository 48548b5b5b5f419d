"""A roll that was typed in under "My own die" says so."""

from inglenook.table import chronicle
from tests.playing import Evening
from tests.web.visiting import visit


def marks(entry):
    return [line["by_hand"] for line in entry["lines"] if line["kind"] == "roll"]


def test_it_is_marked_wherever_the_story_is_read_and_its_text_is_the_same(evening, brand, ysa):
    client, tv = visit(evening), evening.switches_on_a_screen()

    def marked():
        shown = ["(own die)" in client.page(each) for each in (ysa, tv)]
        return [*shown, "*(own die)*" in "".join(chronicle.markdown(ysa.table, ysa.seat))]

    evening.table_will_throw(4)
    thrown = brand.sends("roll", dice="d6")
    assert marked() == [False, False, False]
    typed = brand.sends("roll", dice="d6", faces=[4])
    assert marked() == [True, True, True]
    assert (thrown["by_hand"], typed["by_hand"]) == (False, True)
    assert ysa.story[-2:] == [ysa.story[-1]] * 2


def test_a_correction_keeps_the_mark_and_makes_none():
    evening = Evening("buddies")
    pip = evening.plays("Pip")
    for faces in ([4], None):
        entry = pip.does("roll_talent", talent="Force", faces=faces)
        for reaction in (True, False):
            entry = evening.gm.sends("correct", entry=entry["seq"], fields={"reaction": reaction})
            assert marks(entry) == [bool(faces)]


def test_what_the_table_throws_for_someone_with_their_own_die_is_not_marked():
    evening = Evening("buddies")
    pip, [crab] = evening.plays("Pip"), evening.adds_foes("Crab")
    evening.gm.sends("ask", who=[pip.id], talent="Force", against=crab)
    opposed = pip.does("roll_talent", request=pip.view["requests"][0]["id"], faces=[4])
    pip.sends("roll", dice="d6", audience="blind", faces=[])

    assert marks(opposed) == [True, False]
    assert not evening.table.story(evening.gm.seat)[-1]["by_hand"]


def test_a_secret_roll_by_hand_does_not_show_on_the_rest_of_its_entry(evening, brand, ysa):
    evening.adds_foes("Rough")
    evening.gm.sends("start_fight")
    ysa.does("throw")
    evening.gm.sends("close_round", faces=[4, 5])

    assert [each.table.story(each.seat)[-1]["by_hand"] for each in (brand, ysa)] == [True, False]
