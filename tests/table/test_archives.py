import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.games import GAMES
from inglenook.store import pictures
from inglenook.store.faults import StoreError
from inglenook.table import seating
from inglenook.table.archives import exporting, importing
from inglenook.table.transaction import NoAccess
from tests.archives import (
    assert_a_round_trip_changes_nothing,
    campaign,
    edited,
    exported,
    imported,
    packed,
    played,
    rows,
    unpacked,
)
from tests.playing import Person, new_campaigns


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=3)
@given(seed=st.integers(), words=st.text(st.characters(exclude_categories=["Cc", "Cs"])))
def test_export_then_import_changes_nothing(game, seed, words):
    evening = played(game, seed, steps=30)
    evening.players[0].sends("say", text=f"“{words}”")

    assert_a_round_trip_changes_nothing(evening)


def test_a_story_that_takes_many_transactions_arrives_whole(monkeypatch):
    monkeypatch.setattr(exporting, "BATCH", 3)
    monkeypatch.setattr(importing, "BATCH", 500)

    assert_a_round_trip_changes_nothing(campaign())


def test_a_restored_table_stands_beside_the_old_one_and_no_old_key_opens_it():
    evening = campaign()
    before, archive = evening.gm.view, exported(evening.table)
    gm = imported(evening.campaigns, archive)
    gm.sends("rename", name="The copy")

    assert evening.gm.view == before
    assert evening.campaigns.invited_to(before["invite"]).id == evening.table.id != gm.table.id
    for person in (evening.gm, *evening.players):
        assert evening.campaigns.member(person.token).table.id == evening.table.id
    inside = b"".join(unpacked(archive).values()).decode("latin-1")
    keys = [before["invite"], evening.gm.token]
    keys += [row["hash"] for row in rows(evening.campaigns.database)["keys"]]
    assert [key for key in keys if key in inside] == []


def test_a_rejoin_code_gives_a_player_back_their_character_and_their_whispers():
    evening, elsewhere = campaign(), new_campaigns()
    gm = imported(elsewhere, exported(evening.table))
    with gm.table.writing() as transaction:
        code = seating.rejoin_code(transaction, gm.seat, evening.players[0].seat.id)
    back = Person(elsewhere.rejoin(code))
    assert back.story == evening.players[0].story
    assert back.view["characters"][evening.players[0].id]["yours"]

    namesake = Person(elsewhere.join(gm.view["invite"], back.seat.name))
    assert any("pocket" in line for line in back.story)
    assert not any("pocket" in line for line in namesake.story)


def test_what_was_done_before_the_export_can_be_undone_after_the_import():
    evening = campaign()
    gm = imported(new_campaigns(), exported(evening.table))
    gm.undoes(gm.table.story(gm.seat)[-1])

    assert gm.view["characters"][evening.players[0].id]["sheet"]["wounds"] == 0


def test_an_upload_that_is_sent_again_makes_no_second_table():
    archive, campaigns = exported(campaign().table), new_campaigns()
    ids = [imported(campaigns, archive, key).table.id for key in ("one", "one", "two")]

    assert ids[0] == ids[1] != ids[2]
    assert len(campaigns.tables()) == 2


def test_play_goes_on_during_an_export_which_holds_one_moment_of_it(monkeypatch):
    monkeypatch.setattr(exporting, "BATCH", 2)
    evening = campaign()
    before = evening.gm.story

    class Interrupted(io.BytesIO):
        def write(self, piece):
            evening.gm.sends("say", text="Meanwhile")
            return super().write(piece)

    exporting.write(evening.table, file := Interrupted())

    saved, after = imported(new_campaigns(), file.getvalue()).story, evening.gm.story
    assert saved == after[: len(saved)]
    assert len(before) <= len(saved) < len(after)


def test_a_table_is_out_of_sight_while_it_arrives_and_gone_if_it_never_does(monkeypatch):
    archive, campaigns = exported(campaign().table), new_campaigns()
    before, fill, ids = rows(campaigns.database), importing._fill, []

    def full_disk(*_):
        raise StoreError("The disk is full.")

    def watched(campaigns, id, archive):
        ids.append(id)
        assert campaigns.tables() == []
        with pytest.raises(NoAccess):
            campaigns.gm_of(id)
        fill(campaigns, id, archive)

    monkeypatch.setattr(pictures, "add", full_disk)
    monkeypatch.setattr(importing, "_fill", watched)
    with pytest.raises(StoreError, match="full"):
        imported(campaigns, archive)

    assert len(ids) == 1
    assert rows(campaigns.database) == before


def without(name):
    return lambda archive: packed({k: v for k, v in unpacked(archive).items() if k != name})


def having(members):
    return lambda archive: packed(unpacked(archive) | members)


def labelled(**values):
    return lambda archive: edited(archive, lambda campaign, _: campaign.update(values))


def retold(edit):
    return lambda archive: edited(archive, lambda _, entries: edit(entries))


SPOILED = [
    (lambda archive: b"", "empty"),
    (lambda archive: archive[:-1], "cut off"),
    (lambda archive: archive[: len(archive) // 2], "cut off"),
    (lambda archive: archive[:99] + bytes([archive[99] ^ 1]) + archive[100:], "damaged"),
    (lambda archive: b'game = "epos"', "not an Inglenook archive"),
    (lambda archive: packed({"word/document.xml": ""}), "not an Inglenook archive"),
    (having({"campaign.json": '{"title": "Another tool’s"}'}), "not an Inglenook archive"),
    (having({"padding": bytes(2 * limits.MB)}), "at most 2 MB unpacked"),
    (having({"story.jsonl": b" " * limits.MB + b"{}"}), "over 1 MB"),
    (having({"pictures/mill.webp": "<html>"}), "mill.webp. It is no WebP picture"),
    (without("pictures/mill.webp"), "mill.webp. It is missing"),
    (without("story.jsonl"), "story.jsonl. It is missing"),
    (lambda archive: packed(unpacked(archive), zipfile.ZIP_BZIP2), "not packed in the ordinary"),
    (labelled(pictures=["mill", "mill"]), "listed twice"),
    (labelled(seats=[{"id": "gm", "name": "GM", "role": "gm", "joined": 0}] * 2), "listed twice"),
    (labelled(format=99, seats="laid out anew"), "format 99, newer"),
    (labelled(game="chess"), "game that is not here: “chess”"),
    (labelled(seats=[]), "must have one GM"),
    (labelled(state={"name": "Mill", "rules": 3}), "damaged, in campaign.json. Rules"),
    (retold(lambda entries: entries[1]["command"].update(name="\0")), "unprintable"),
    (labelled(format=1, state={"notes": 3}), "not laid out as format 1"),
    (retold(list.pop), "entries of"),
    (retold(lambda entries: entries.pop(2)), "Entry 3 is missing"),
    (retold(lambda entries: entries[0]["lines"][0].update(dice=[[6, 9]])), "cannot be shown"),
]


def test_a_spoiled_archive_is_refused_by_name_and_nothing_is_touched(monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE", 2 * limits.MB)
    monkeypatch.setattr(limits, "ARCHIVE_PART", limits.MB)
    evening = campaign()
    archive, before = exported(evening.table), rows(evening.campaigns.database)
    for spoil, message in SPOILED:
        with pytest.raises(Refusal, match=message):
            imported(evening.campaigns, spoil(archive))

    assert rows(evening.campaigns.database) == before


def test_an_export_that_could_not_be_restored_fails_and_leaves_the_earlier_file(
    tmp_path, monkeypatch
):
    evening, path = campaign(), tmp_path / "mill.inglenook"
    exporting.save(evening.table, path)
    earlier = path.read_bytes()
    with evening.table.writing() as transaction:
        pictures.add(transaction.connection, transaction.id, "rotten", b"No picture")
    with pytest.raises(Refusal, match="No archive was made"):
        exporting.save(evening.table, path)

    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: earlier}
