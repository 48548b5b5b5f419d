import pytest

from inglenook.engine.refusals import Objection


def objection(person, type, **fields):
    with pytest.raises(Objection) as raised:
        person.sends(type, **fields)
    return raised.value


def test_the_gm_is_shown_all_that_one_tap_would_overrule(evening):
    brand = evening.plays("Brand")
    edit = {"character": brand.id, "field": "skills", "key": "Sword", "value": 40, "was": "1"}
    asked = objection(evening.gm, "edit", **edit)

    assert "Someone else has just changed this" in str(asked)
    assert "Sword" in str(asked)
    assert asked.remedy == "Do it anyway"
    evening.gm.sends("edit", **edit, insist=asked.insist)
    assert brand.sheet["skills"]["Sword"] == 40


def test_insisting_overrules_only_what_was_shown(evening):
    brand = evening.plays("Brand")
    edit = {"character": brand.id, "field": "tagline", "value": "Bold", "was": "Meek"}
    asked = objection(brand, "edit", **edit)
    evening.gm.sends("edit", character=brand.id, field="tagline", value="Wise")

    assert "“Wise”" in str(objection(brand, "edit", **edit, insist=asked.insist))
    brand.sends("edit", **edit, insist=True)
    assert brand.sheet["tagline"] == "Bold"
