"""A campaign is saved, deleted, lost and restored."""

from inglenook.cli.storage import open_for_serving
from tests.browser.rooms import Room
from tests.serving import Server


def test_a_campaign_is_downloaded_deleted_and_restored_with_its_players(room, server, tmp_path):
    gm, mara = room.hosts("Epic Buddies", name="Ζωή’s <mill>"), room.plays("Mara", "Ann")
    gm.types("Narrate", "The wheel turns.", enter=True)
    gm.taps_on("Table ▾")
    download = gm.downloads("Download the campaign")
    assert download.suggested_filename.startswith("Ζωή’s mill 2")

    gm.control("All tables").click()
    gm.taps_on("Delete Ζωή’s <mill>")
    gm.taps_on("Leave it")
    assert not (server.data / "deleted").exists()
    gm.page.reload()
    gm.is_accessible()
    gm.taps_on("Delete Ζωή’s <mill>")
    gm.taps_on("Delete")
    gm.sees("The table is deleted")
    [archive] = server.data.glob("deleted/*")
    gm.sees(archive.name)
    mara.sees("This table has been deleted")

    (cut_off := tmp_path / "cut.inglenook").write_bytes(archive.read_bytes()[:-30])
    gm.page.get_by_label("Restore a campaign").set_input_files(cut_off)
    gm.sees("This archive is cut off")
    gm.page.get_by_label("Restore a campaign").set_input_files(download.path())
    gm.sees("The campaign is restored")
    gm.sees("The wheel turns.")
    gm.taps_on("Rejoin code for Ann")
    mara.page.goto(gm.page.locator("#rejoin input").input_value())
    mara.taps_on("Take my seat")
    mara.sees("Mara", within="h1")


def test_a_host_whose_database_is_damaged_restores_the_campaign_in_a_tap(browser, tmp_path):
    with Server(data := tmp_path / "data") as server:
        room = Room(browser, f"http://table.test:{server.port}")
        room.table("Epic Buddies", name="Ζωή’s <mill>").does("say", text="The wheel turns.")
    (backups := open_for_serving(data, None)).make()
    backups.campaigns.database.close()
    (data / "inglenook.db").write_text("Not a database. " * 100)

    with server:
        gm = room.follows_the_hosts_link()
        gm.sees("The database was damaged")
        gm.is_accessible()
        gm.taps_on("Restore Ζωή’s <mill>")
        gm.sees("is restored")
        gm.page.locator("#tables .option").click()
        gm.sees("The wheel turns.")
        room.close()
