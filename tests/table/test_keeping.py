"""What could not be kept is refused, and what is there already can always be saved."""

import math
from functools import reduce

import pytest

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.table.archives.backups import Backups
from tests.archives import assert_a_round_trip_changes_nothing, exported
from tests.playing import Evening


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"value": math.inf}, "too large, or is no number"),
        ({"value": math.nan}, "too large, or is no number"),
        ({"value": 10**5000}, "too large"),
        ({"value": 9, "was": "\0", "insist": True}, r"U\+0000"),
        ({"value": reduce(lambda inner, _: [inner], range(60), 1)}, "50 deep"),
        ({"value": "a" + "\u0301\u0316" * 150}, "200 accents"),
        ({"value": 9, "a" + "\u0301\u0316" * 100_000: 1}, "200 accents"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_value_that_could_not_be_kept_is_refused_by_its_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        Evening("buddies").plays("Pip").does("edit", field="age", **fields)


def test_an_adventures_foe_cannot_be_infinitely_old():
    scene = {"title": "The bridge", "foes": [{"name": "Troll", "age": math.inf}]}
    adventure = {"game": "buddies", "title": "Toll", "scenes": [scene]}
    with pytest.raises(Refusal, match="too large"):
        Evening("buddies").gm.sends("load_adventure", adventure=adventure)


def with_a_wordy_preset():
    evening = Evening("buddies")
    [foe] = evening.adds_foes("Bore")
    for field in ("appearance", "backstory", "notes"):
        evening.gm.sends("edit", character=foe, field=field, value="🎲" * 20_000)
    evening.gm.sends("keep_preset", character=foe)
    return evening


def test_900_foes_with_long_texts_are_refused():
    with pytest.raises(Refusal, match="at most 64 MB"):
        with_a_wordy_preset().adds_foes("Bore", preset="Bore", count=900)


def test_a_table_that_is_too_large_may_shrink_and_talk_but_not_grow(monkeypatch):
    evening = with_a_wordy_preset()
    foes = evening.adds_foes("Bore", preset="Bore", count=5)
    monkeypatch.setattr(limits, "STATE", limits.MB)
    with pytest.raises(Refusal, match="at most 1 MB"):
        evening.gm.sends("add_scene", title="One more")
    evening.gm.sends("say", text="Some of you must go.")
    evening.gm.sends("remove", character=foes[0])

    assert foes[0] not in evening.gm.view["characters"]


@pytest.mark.parametrize("limit", ["ARCHIVE_PART", "ARCHIVE"])
def test_a_table_past_an_archives_limit_is_still_saved_and_deleted(limit, monkeypatch, tmp_path):
    evening = with_a_wordy_preset()
    assert len(exported(evening.table)) < limits.MB / 10
    evening.adds_foes("Bore", preset="Bore", count=5)
    monkeypatch.setattr(limits, limit, limits.MB)

    assert_a_round_trip_changes_nothing(evening)
    Backups(evening.campaigns, tmp_path).delete(evening.table.id)
    assert evening.campaigns.tables() == []
