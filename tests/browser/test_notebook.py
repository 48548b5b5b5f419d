"""The notebook's pane, on the GM's laptop and the players' phones."""

import zipfile

from playwright.sync_api import expect

from tests.browser.devices import PHONE, starting
from tests.browser.test_campaigns import has_a_tv
from tests.browser.test_evenings import PREVIOUSLY

PANE = "#notebook"
TOLD, SECRET = "What players may be told", "Only you see this"
NARROW = PHONE | {"viewport": {"width": 320, "height": 700}}
VAULT = {
    ".obsidian/app.json": "{}",
    "People/Odile Marsh.md": "> [!players]\n> On [[Lake Orrow]] for [[Vey|a sailor]].\n\nShe lies.",
    "People/Vey.md": "A smuggler.",
    "Places/Lake Orrow.md": "- [ ] Drain it\n\n| d6 | Omen |\n|-|-|\n| 1-6 | A bell rings |",
    "Handouts/A letter.md": "Come to *the mill*.",
    "rules.pdf": "%PDF",
}


def taps(device, *names):
    for name in names:
        device.taps_on(name, PANE)


def test_a_vault_is_brought_in_and_played_from_until_the_next_evening(room, tmp_path):
    for path, text in VAULT.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    gm = room.hosts("Epic Buddies")
    mara = room.plays("Mara", name="Ann", kind=NARROW)
    pip, tv = room.plays("Pip", name="Bo"), has_a_tv(room, gm.seat)
    gm.taps_on("Notebook")
    taps(gm, "Bring in notes")
    gm.page.get_by_label("A folder").set_input_files(tmp_path)
    for words in ("4 new pages came in", "rules.pdf"):
        gm.sees(words, within="#bringing")
    gm.is_accessible()

    taps(gm, "Done", "Places", starting("Lake Orrow"), "Drain it", "Roll d6")
    expect(gm.page.locator(".box.ticked")).to_have_text("Drain it")
    expect(gm.page.locator("#story .line.secret").last).to_contain_text("A bell rings")
    for device in (mara, tv):
        device.holds_nothing_of("A bell rings")
    taps(gm, "Roll in secret", "Roll d6")
    for device in (mara, pip, tv):
        device.sees("A bell rings")
    gm.is_accessible()

    taps(gm, "Odile Marsh", "Share…")
    gm.sees("On Lake Orrow for a sailor.", within=".preview")
    taps(gm, "Share with all", "Done")
    mara.sees("shares “Odile Marsh”")
    with mara.within_taps(1):
        mara.taps_on("Read it")
        mara.sees("for a sailor", within=PANE)
    assert "Vey" not in mara.page.content()
    taps(gm, "Tell this")
    mara.sees("She lies.", within=PANE)
    mara.is_accessible()
    taps(gm, "a sailor", "Back", "Back")
    expect(gm.page.locator(f"{PANE} h2")).to_have_text("Lake Orrow")
    expect(gm.page.locator(f"{PANE} h2")).to_be_focused()

    gm.page.get_by_role("searchbox", name="Search everything").fill("mill")
    taps(gm, starting("A letter"))
    with gm.within_taps(2):
        taps(gm, "Share…", "Ann")
    taps(mara, "Back", starting("A letter"))
    mara.sees("Come to the mill.", within=PANE)
    for device in (pip, tv):
        device.holds_nothing_of("A letter")
    taps(gm, "Take it back")
    mara.sees("That page is not in the notebook.", within=PANE)
    taps(mara, "Back")
    with mara.page.expect_download() as saving:
        taps(mara, "Save as Markdown")
    saved = zipfile.ZipFile(saving.value.path()).namelist()
    assert [each for each in saved if each.endswith(".md")] == ["Odile Marsh.md"]

    for name in ("End the evening", "End the evening"):
        gm.taps_on(name)
    gm.sees("Evening 2", within=".top")
    tv.sees("joined the story.", within=PREVIOUSLY)
    pip.taps_on("Notebook")
    taps(pip, starting("Previously"))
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
    taps(gm, "Edit")
    for alias in ("Gran", "The ferrywoman"):
        gm.types("A new alias", alias, enter=True)
    taps(gm, "Remove Gran")
    expect(gm.page.locator("#aliases .chip span")).to_have_text(["The ferrywoman"])
    taps(gm, "Done", "Share…", "Share with all", "Done")

    brand.taps_on("Notebook")
    brand.taps_on("+ Page")
    brand.types("Title", "Clues")
    taps(brand, "For the party")
    brand.types("Text", "Ask [[od")
    brand.settles()
    brand.is_accessible()
    brand.page.get_by_role("option", name="Odile").tap()
    brand.page.reload()
    brand.taps_on("Notebook")
    expect(brand.field("Text")).to_have_value("Ask [[Odile]]")
    taps(brand, "Make the page", "Edit")

    taps(gm, "Clues", "Edit")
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
    taps(gm, "Done")
    brand.sees("Buy rope\nAsk Odile\nRead Clues", within=f"{PANE} .written")

    taps(brand, "Edit")
    brand.field("Text").fill("Half a thought")
    taps(gm, "Edit", "Delete")
    brand.sees("Half a thought", within="#notice")
    taps(gm, "Undo")
    gm.sees("Buy rope", within=PANE)
