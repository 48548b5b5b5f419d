import pytest

from tests.browser.devices import Room
from tests.serving import Server


@pytest.fixture
def room(browser, tmp_path):
    with Server(tmp_path / "data") as server:
        room = Room(browser, f"http://table.test:{server.port}")
        yield room
        room.close()


def test_a_campaign_is_downloaded_deleted_and_restored_with_its_players(room, tmp_path):
    gm, mara = room.hosts("Epic Buddies", name="Ζωή’s <mill>"), room.plays("Mara", "Ann")
    gm.types("Narrate", "The wheel turns.", enter=True)
    gm.taps_on("Table ▾")
    with gm.page.expect_download() as download:
        gm.control("Download the campaign").click()
    assert download.value.suggested_filename.startswith("Ζωή’s mill 2")

    gm.control("All tables").click()
    gm.taps_on("Delete Ζωή’s <mill>")
    gm.taps_on("Leave it")
    assert not (tmp_path / "data/deleted").exists()
    gm.page.reload()
    gm.is_accessible()
    gm.taps_on("Delete Ζωή’s <mill>")
    gm.taps_on("Delete")
    gm.sees("The table is deleted")
    [archive] = tmp_path.glob("data/deleted/*")
    gm.sees(archive.name)
    mara.sees("You have no seat at this table")

    (cut_off := tmp_path / "cut.inglenook").write_bytes(archive.read_bytes()[:-30])
    gm.page.get_by_label("Restore a campaign").set_input_files(cut_off)
    gm.sees("This archive is cut off")
    gm.page.get_by_label("Restore a campaign").set_input_files(download.value.path())
    gm.sees("The campaign is restored")
    gm.sees("The wheel turns.")
    gm.taps_on("Rejoin code for Ann")
    mara.page.goto(gm.page.locator("#rejoin input").input_value())
    mara.taps_on("Take my seat")
    mara.sees("Mara", within="h1")
