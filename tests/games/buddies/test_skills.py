import pytest

from inglenook.engine.refusals import Objection, Refusal
from tests.games.buddies.playing import ranked

HUNCH = {"name": "Hunch", "talent": "Mindcraft", "cost": 1}


def skills(person):
    return [each["name"] for each in person.sheet["epic_skills"]]


def test_an_epic_skill_spends_its_cost_and_is_never_rolled(mara):
    used = mara.does("use_skill", skill="Mind Maze")

    assert (mara.sp, used["lines"][0]["dice"]) == (0, [])
    with pytest.raises(Objection, match="costs 1 SP, and Mara has 0"):
        mara.does("use_skill", skill="Borrowed Voice")


def test_a_free_skill_needs_no_sp(pip):
    pip.sets("skill_points", 0)
    pip.does("use_skill", skill="Flue Bones")

    assert pip.story[-1] == "Pip uses Flue Bones: Epic Skill"


def test_the_storyteller_sets_the_starting_sp_and_it_never_passes_three(evening):
    evening.house_rule("starting_sp", 1)
    ann = evening.makes("Ann", talents=ranked())

    assert ann.sp == 1
    with pytest.raises(Refusal, match="less than or equal to 3"):
        ann.sets("skill_points", 4)


def test_an_empty_place_is_filled_for_free_and_there_are_three(mara):
    mara.does("set_skill", skill=HUNCH)

    assert (skills(mara)[-1], mara.sp) == ("Hunch", 2)
    with pytest.raises(Objection, match="at most 3"):
        mara.does("set_skill", skill=HUNCH | {"name": "Another"})


def test_a_skill_needs_a_trained_talent(mara):
    with pytest.raises(Objection, match="Mara’s Force is not one"):
        mara.does("set_skill", skill=HUNCH | {"talent": "Force"})


def test_the_storyteller_may_allow_fewer_skills_for_a_while(evening, mara):
    evening.house_rule("skills_allowed", 1)
    with pytest.raises(Objection, match="allows 1 Epic Skill for now"):
        mara.does("use_skill", skill="Mind Maze")
    with pytest.raises(Objection, match="allows 1 Epic Skill for now"):
        mara.does("set_skill", skill=HUNCH)

    evening.house_rule("skills_allowed", None)
    mara.does("use_skill", skill="Mind Maze")


def test_a_quick_rest_gives_one_sp_to_those_who_take_it_and_heals_nothing(gm, mara, pip):
    mara.does("damage", amount=30)
    gm.sends("rest", who=[mara.id])

    assert (mara.sp, pip.sp, mara.sheet["damage"]) == (3, 2, 30)


def test_a_lengthy_rest_gives_two_sp_at_its_end(gm, mara, pip):
    mara.sets("skill_points", 0)
    gm.sends("rest", lengthy=True)
    assert mara.sp == 0

    gm.sends("wake")
    assert (mara.sp, pip.sp) == (2, 3)


def test_a_table_may_let_rests_heal(evening, gm, mara):
    evening.house_rule("quick_rest_heals", 10)
    evening.house_rule("lengthy_rest_heals", 50)
    mara.does("damage", amount=95)
    gm.sends("rest")
    gm.sends("rest", lengthy=True)
    gm.sends("wake")

    assert mara.sheet["damage"] == 35


def test_a_skill_is_changed_in_a_lengthy_rest_and_paid_for_before_waking(gm, mara):
    with pytest.raises(Objection, match="during a Lengthy Rest"):
        mara.does("set_skill", replaces="Mind Maze", skill=HUNCH)
    mara.sets("skill_points", 1)
    gm.sends("rest", lengthy=True)
    mara.does("set_skill", replaces="Mind Maze", skill=HUNCH)

    with pytest.raises(Objection, match="has none yet"):
        mara.does("set_skill", replaces="Borrowed Voice")
    gm.sends("wake")
    assert (skills(mara), mara.sp) == (["Borrowed Voice", "Hunch"], 2)


def test_mending_the_wording_is_free_but_the_sheet_is_no_way_round_the_cost(mara):
    mara.sets("epic_skills.1.name", "Mind Labyrinth")

    assert (skills(mara)[1], mara.sp) == ("Mind Labyrinth", 2)
    for field, value in (("epic_skills.1.cost", 0), ("epic_skills.1", None)):
        with pytest.raises(Objection, match="during a Lengthy Rest"):
            mara.sets(field, value)


def test_an_encounter_breaks_off_a_rest_and_allows_none(gm, mara):
    gm.sends("rest", lengthy=True)
    with pytest.raises(Objection, match="ends the Lengthy Rest"):
        gm.sends("start_encounter")
    gm.sends("start_encounter", insist=True)

    assert (mara.view["resting"], mara.sp) == ([], 2)
    with pytest.raises(Objection, match="no resting"):
        gm.sends("rest")


def test_someone_who_is_out_uses_no_epic_skill(mara):
    mara.does("damage", amount=100)

    with pytest.raises(Objection, match="Mara is Out"):
        mara.does("use_skill", skill=skills(mara)[0])


def test_a_skill_is_corrected_for_free_while_the_character_is_being_made(evening):
    ann = evening.makes("Ann", talents=ranked("Mindcraft", "Range"))
    ann.does("set_skill", skill=HUNCH)
    ann.does("set_skill", skill=HUNCH | {"name": "Whim"})
    ann.does("set_skill", replaces="Hunch", skill={"name": "Volley", "talent": "Range", "cost": 2})
    ann.does("set_skill", replaces="Whim")
    ann.sets("epic_skills.0.cost", 3)

    assert (skills(ann), ann.sheet["epic_skills"][0]["cost"], ann.sp) == (["Volley"], 3, 2)


@pytest.mark.parametrize(
    ("type", "fields"), [("roll_talent", {"talent": "Force"}), ("use_skill", {"skill": "Hunch"})]
)
def test_a_new_skill_is_settled_once_its_owner_has_played(mara, type, fields):
    mara.does("set_skill", skill=HUNCH)
    mara.does(type, **fields)

    with pytest.raises(Objection, match="during a Lengthy Rest"):
        mara.does("set_skill", replaces="Hunch", skill=HUNCH | {"cost": 0})
    with pytest.raises(Objection, match="during a Lengthy Rest"):
        mara.sets("epic_skills.2.cost", 0)


def test_a_roll_that_the_storyteller_makes_in_secret_does_not_show_on_a_new_skill(gm, mara):
    mara.does("set_skill", skill=HUNCH)
    gm.acting_for(mara).does("roll_talent", talent="Force", audience="gm")

    assert [each["new"] for each in mara.me["epic_skills"]] == [False, False, True]


def test_a_new_skill_does_not_make_the_old_ones_free_to_change(mara):
    mara.sets("epic_skills", HUNCH, new=True)
    mara.does("set_skill", replaces="Hunch")

    with pytest.raises(Objection, match="during a Lengthy Rest"):
        mara.does("set_skill", replaces="Mind Maze")


@pytest.mark.parametrize("resting", [False, True])
def test_renaming_a_skill_is_free_by_its_form_too(gm, mara, resting):
    if resting:
        gm.sends("rest", lengthy=True)
    renamed = mara.sheet["epic_skills"][1] | {"name": "Mind Labyrinth"}
    mara.does("set_skill", replaces="Mind Maze", skill=renamed)

    assert (mara.story[-1], mara.sp) == ("Mara renames Mind Maze to Mind Labyrinth", 2)
