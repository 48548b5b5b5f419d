"""The notebook's pane, on the GM's laptop and the players' phones."""

import zipfile

from playwright.sync_api import expect

from tests.browser.devices import NARROWEST, PREVIOUSLY, starting
from tests.photos import painted

PANE = "#notebook"
TOLD, SECRET = "What players may be told", "Only you see this"
VAULT = {
    ".obsidian/app.json": "{}",
    "People/Odile Marsh.md": "> [!players]\n> On [[Lake Orrow]] for [[Vey|a sailor]].\n\nShe lies.",
    "People/Vey.md": "A smuggler.",
    "Places/Lake Orrow.md": "- [ ] Drain it\n\n| d6 | Omen |\n|-|-|\n| 1-6 | A bell rings |",
    "Handouts/A letter.md": "Come to *the mill*.",
    "rules.pdf": "%PDF",
}


def test_a_vault_is_brought_in_and_played_from_until_the_next_evening(room, tmp_path):
    for path, text in VAULT.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    gm = room.hosts("Epic Buddies")
    mara = room.plays("Mara", name="Ann", kind=NARROWEST)
    pip, tv = room.plays("Pip", name="Bo"), room.switches_on_a_tv(gm.seat)
    gm.taps_on("Notebook")
    gm.taps_on("Bring in notes", within=PANE)
    gm.page.get_by_label("A folder").set_input_files(tmp_path)
    for words in ("4 new pages came in", "rules.pdf"):
        gm.sees(words, within="#bringing")
    gm.is_accessible()

    gm.taps_through("Done", "Places", starting("Lake Orrow"), "Drain it", "Roll d6", within=PANE)
    expect(gm.page.locator(".box.ticked")).to_have_text("Drain it")
    expect(gm.page.locator("#story .line.secret").last).to_contain_text("A bell rings")
    for device in (mara, tv):
        device.holds_nothing_of("A bell rings")
    gm.taps_through("Roll in secret", "Roll d6", within=PANE)
    for device in (mara, pip, tv):
        device.sees("A bell rings")
    gm.is_accessible()

    gm.taps_through("Odile Marsh", "Share…", within=PANE)
    gm.sees("On Lake Orrow for a sailor.", within=".preview")
    gm.taps_through("Share with all", "Done", within=PANE)
    mara.sees("shares “Odile Marsh”")
    with mara.within_taps(1):
        mara.taps_on("Read it")
        mara.sees("for a sailor", within=PANE)
    mara.page.go_back()
    expect(mara.page.locator("#tab-play")).to_be_checked()
    mara.taps_on("Read it")
    assert "Vey" not in mara.page.content()
    gm.taps_on("Tell this", within=PANE)
    mara.sees("She lies.", within=PANE)
    mara.is_accessible()
    gm.taps_through("a sailor", "Back", "Back", within=PANE)
    expect(gm.page.locator(f"{PANE} h2")).to_have_text("Lake Orrow")
    expect(gm.page.locator(f"{PANE} h2")).to_be_focused()

    gm.page.get_by_role("searchbox", name="Search everything").fill("mill")
    gm.taps_on(starting("A letter"), within=PANE)
    with gm.within_taps(2):
        gm.taps_through("Share…", "Ann", within=PANE)
    mara.taps_through("Back", starting("A letter"), within=PANE)
    mara.sees("Come to the mill.", within=PANE)
    for device in (pip, tv):
        device.holds_nothing_of("A letter")
    gm.taps_on("Take it back", within=PANE)
    mara.sees("That page is not in the notebook.", within=PANE)
    mara.taps_on("Back", within=PANE)
    saved = zipfile.ZipFile(mara.downloads("Save as Markdown", PANE).path()).namelist()
    assert [each for each in saved if each.endswith(".md")] == ["Odile Marsh.md"]

    gm.taps_through("End the evening", "End the evening")
    gm.sees("Evening 2", within=".top")
    tv.sees("joined the story.", within=PREVIOUSLY)
    pip.taps_on("Notebook")
    pip.taps_on(starting("Previously"), within=PANE)
    pip.sees("joined the story.", within=PANE)


def test_pages_are_written_with_suggestions_and_nothing_typed_is_lost(room):
    gm = room.hosts("EPOS")
    brand = room.plays("Brand")
    with gm.within_taps(2):
        gm.taps_on("+ Page")
        expect(gm.field("Title")).to_be_focused()
        for label, words in (("Title", "Odile"), (TOLD, "She rows."), (SECRET, "She lies.")):
            gm.types(label, words)
        gm.taps_on("Make the page")
    gm.sees("PERSON · KNOWN TO NOBODY", within=PANE)
    gm.taps_on("Edit", within=PANE)
    for alias in ("Gran", "The ferrywoman"):
        gm.types("A new alias", alias, enter=True)
    gm.taps_on("Remove Gran", within=PANE)
    expect(gm.page.locator("#aliases .chip span")).to_have_text(["The ferrywoman"])
    gm.taps_through("Done", "Share…", "Share with all", "Done", within=PANE)

    brand.taps_on("Notebook")
    brand.taps_on("+ Page")
    brand.types("Title", "Clues")
    brand.taps_on("For the party", within=PANE)
    brand.types("Text", "Ask [[od")
    brand.settles()
    brand.is_accessible()
    brand.page.get_by_role("option", name="Odile").tap()
    brand.page.reload()
    brand.taps_on("Notebook")
    expect(brand.field("Text")).to_have_value("Ask [[Odile]]")
    brand.taps_through("Make the page", "Edit", within=PANE)

    gm.taps_through("Clues", "Edit", within=PANE)
    gm.field("Text").fill("Ask [[Odile]]\nRead [[")
    gm.settles()
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        gm.page.keyboard.press(key)
    with brand.cut_off():
        brand.field("Text").fill("Buy rope\nAsk [[Odile]]")
        brand.control("Done").click()
        brand.sees("Buy rope", within="#outbox")
    brand.sees("Buy rope", within=f"{PANE} .written")
    expect(gm.field("Text")).to_have_value("Ask [[Odile]]\nRead [[Clues]]")
    gm.is_accessible()
    gm.taps_on("Done", within=PANE)
    brand.sees("Buy rope\nAsk Odile\nRead Clues", within=f"{PANE} .written")

    brand.taps_on("Edit", within=PANE)
    brand.field("Text").fill("Half a thought")
    gm.taps_through("Edit", "Delete", within=PANE)
    brand.sees("Half a thought", within="#notice")
    gm.taps_on("Undo", within=PANE)
    gm.sees("Buy rope", within=PANE)


def test_two_people_type_in_the_partys_notes_at_once(room):
    room.table("EPOS")
    brand, ysa = room.plays("Brand"), room.plays("Ysa")
    for player, words in ((brand, "Buy rope"), (ysa, "The miller lies")):
        player.taps_on("Notebook")
        player.taps_on("Write in the party’s notes")
        player.types("The party’s notes", words)
    for player in (brand, ysa):
        player.taps_on("Save")

    for player in (brand, ysa):
        notes = player.page.get_by_role("textbox", name="The party’s notes")
        expect(notes).to_have_value("The miller lies\nBuy rope")
    ysa.taps_on("Write in your own notes")
    ysa.types("Your own notes", "So do I")
    ysa.sees("the server and its backups")
    ysa.is_accessible()
    ysa.taps_on(starting("Your own notes"))
    ysa.sees("So do I", within="#notebook .written")


def test_a_person_gets_a_face_and_a_picture_in_their_text_which_is_ready_to_show(room):
    gm = room.hosts("EPOS")
    gm.seat.does("add_page", title="Odile", kind="person")
    gm.taps_on("Notebook")
    with gm.within_taps(3):
        gm.taps_through("People", "Choose faces", "Face 2", within=PANE)
    expect(gm.control("Face 2")).to_have_attribute("aria-pressed", "true")
    gm.is_accessible()

    gm.taps_through("Done", starting("Odile"), "Edit", within=PANE)
    gm.field(TOLD).fill("She rows.")
    file = {"name": "boat.png", "mimeType": "image/png", "buffer": painted("blue")}
    gm.page.get_by_label("Put a picture in this text").set_input_files(file)
    gm.settles()
    gm.taps_on("Done", within=PANE)
    gm.sees("She rows.", within=f"{PANE} .written")
    expect(gm.page.locator(f"{PANE} .written img")).to_be_visible()
    gm.taps_through("Scenes", "Show a picture")
    gm.sees("From Odile", within=".gallery")
