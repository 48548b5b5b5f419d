"""Whatever is sent arrives once, in order and for its own listener, or comes back and says why."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import named, starting
from tests.photos import painted


def lines_of(device):
    return device.page.locator("#story .line:is(.speech, .roll)")


def heard_at(table):
    lines = [line for entry in table.gets("/story")["entries"] for line in entry["lines"]]
    return [line["text"] for line in lines if line["kind"] in ("speech", "roll")]


def kept_on(device):
    return device.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_lines_leave_the_box_at_once_wait_and_keep_their_own_listeners(room, gm, mara):
    pip = room.plays("Pip")
    mara.taps_on("Story")
    with mara.cut_off():
        mara.control(starting("Whisper")).click()
        mara.says("I open the door.")
        expect(mara.field("Talk")).to_have_value("")
        mara.control("To all").click()
        mara.says("Anyone?")
        mara.sees(re.compile("Waiting Whisper to the Storyteller\\s+I open the door."), ".story")
        mara.is_accessible()

    expect(lines_of(gm)).to_contain_text(["I open the door.", "Anyone?"])
    pip.sees("Anyone?")
    pip.holds_nothing_of("I open the door")
    expect(mara.page.locator(".waiting")).to_have_count(0)


def test_a_line_and_taps_outlast_a_reload_and_a_later_repeat_counts(gm, mara):
    with mara.cut_off("**/commands"):
        mara.control("Story").click()
        mara.says("Wait for me")
        mara.control("Menu").click()
        mara.control(starting("Plain dice")).click()
        mara.control("d6").click()
        mara.minutes_pass(1)
        for die in ("d6", "d20"):
            mara.control(die).click()
        mara.page.reload()
        mara.sees("Your taps are kept")

    expect(lines_of(gm)).to_contain_text(["Wait for me", "rolls 1d6", "rolls 1d6", "rolls 1d20"])


def test_back_does_not_change_who_hears_a_whisper(room, gm, mara):
    mara.taps_through("Menu", "Done", "Story", starting("Whisper"))
    mara.types("Talk", "I take the ring")
    mara.page.go_back()
    mara.page.reload()
    mara.taps_on("Story")
    mara.taps_on("Send")

    gm.sees("whispered to the Storyteller")
    assert "?" not in mara.page.url


def test_a_whisper_to_someone_who_has_left_goes_to_nobody(room, gm):
    room.seat("Ann", "Mara")
    gm.taps_on("Ann", within="#talk")
    gm.types("Narrate", "You are the traitor")
    gm.taps_through("Invite", "Remove Ann", "Remove", "Done")
    gm.page.reload()
    gm.taps_on("Send")

    expect(gm.field("Narrate")).to_have_value("You are the traitor")
    gm.holds_nothing_of("traitor")


def test_a_refused_line_comes_back_with_its_reason_and_joins_no_other(gm, mara):
    mara.taps_on("Story")
    with mara.cut_off():
        mara.control(starting("Whisper")).click()
        mara.says("/wisper I lie")
        mara.control("To all").click()
        mara.says("Hello")
        mara.field("Talk").fill("Half a th")
    gm.sees("Hello")

    mara.sees("There is no command called “/wisper”", within="#notice")
    mara.is_accessible()
    expect(mara.field("Talk")).to_have_value("Half a th")
    mara.taps_on("Edit")
    expect(mara.field("Talk")).to_have_value("/wisper I lie")
    expect(mara.control(starting("Whisper"))).to_be_checked()
    mara.sees("Half a th", within="#notice")


@pytest.mark.parametrize(("answer", "arrives"), [("Send", 1), ("Discard", 0)])
def test_what_has_waited_ten_minutes_asks_first(table, mara, answer, arrives):
    mara.taps_on("Story")
    with mara.cut_off("**/commands"):
        mara.says("I attack!")
        mara.minutes_pass(11)
        mara.sees("Send or discard?")
    mara.page.reload()
    mara.sees("I attack!", within="#notice")
    assert heard_at(table) == []
    mara.taps_on(answer)
    mara.taps_on("Story")
    mara.says("Sorry, I was away")

    mara.sees("Sorry, I was away", within="#story")
    assert heard_at(table).count("I attack!") == arrives


def test_a_tunnel_that_answers_in_the_tables_place_loses_no_tap(table, mara):
    answers = [(530, "text/html"), (404, "application/json"), (200, "text/html")]

    def tunnel(route):
        status, kind = answers.pop()
        route.fulfill(status=status, content_type=kind, body='{"message": "No such tunnel"}')

    mara.page.route("**/commands", tunnel, times=len(answers))
    mara.taps_on(starting("Roll Force"))

    mara.sees("Force", within="#just-now")
    assert len(heard_at(table)) == 1
    expect(mara.page.locator("#notice")).to_be_hidden()


def test_real_dice_are_asked_for_each_tap_that_waited(gm, mara):
    mara.taps_on("My own die")
    with mara.cut_off("**/commands"):
        for talent in ("Force", "Range"):
            mara.control(starting(f"Roll {talent}")).click()
    for talent, face in (("Force", "1"), ("Range", "2")):
        mara.sees(f"Roll {talent}", within="#keypad")
        mara.taps_on(face)

    expect(lines_of(gm)).to_contain_text(["Force", "Range"])


def test_uploads_show_progress_block_no_tap_and_outlast_a_reload(gm):
    held = []
    gm.page.route("**/pictures", lambda route: held.append(route))
    gm.taps_through("Scenes", "Show a picture")
    for each in (named("map.png", painted("red")), named("face.png", painted("blue"))):
        gm.front.get_by_label("Add a picture").set_input_files(each)
    expect(gm.page.get_by_role("progressbar")).to_have_count(2)
    gm.is_accessible()
    gm.control("Done").click()
    gm.says("Meanwhile", "Narrate")
    gm.sees("Meanwhile", within="#story")

    gm.page.reload()
    gm.page.unroute("**/pictures")
    gm.page.reload()
    expect(gm.page.get_by_text("A picture is ready to show")).to_have_count(2)


def test_a_file_that_changed_on_the_disk_is_given_up_and_says_so(gm, tmp_path):
    file = tmp_path / "map.png"
    file.write_bytes(painted("red"))
    gm.taps_through("Scenes", "Show a picture")
    with gm.cut_off():
        gm.front.get_by_label("Add a picture").set_input_files(file)
        gm.sees("Offline")
        file.unlink()

    gm.sees(re.compile(r"map.png\s+That file can no longer be read"), within="#notice")


def test_panels_open_and_close_offline_and_pause_is_in_reach_and_leaves_no_trace(gm, mara):
    mara.page.clock.install()
    mara.page.evaluate("void (Math.random = () => 1)")  # other taps are held back the longest
    with mara.cut_off():
        mara.control("Notebook").click()
        mara.control("Write in the party’s notes").click()
        mara.page.get_by_role("textbox", name="The party’s notes").fill("Buy rope")
        mara.control("Menu").click()
        expect(mara.page.locator(".panel")).to_be_visible()
        mara.control("Pause").click()
        mara.control("Done").click()
        expect(mara.page.locator(".panel")).to_have_count(0)
        mara.sees("Buy rope", within="#outbox")
        assert "pause" not in (kept_on(mara) + mara.page.inner_text("#messages")).lower()

    gm.sees("Someone needs a moment")
    mara.page.clock.run_for(3000)
    gm.taps_on("Notebook")
    assert "Buy rope" not in gm.page.inner_text("#notebook")
    mara.sees("Buy rope", within="#outbox")
    mara.page.clock.fast_forward(15_000)
    gm.sees("Buy rope", within="#notebook")
    assert "pause" not in kept_on(mara).lower()


def test_what_one_seat_left_on_a_device_is_never_sent_or_shown_as_anothers(room, gm, mara):
    mara.taps_on("Story")
    with mara.cut_off("**/commands"):
        mara.says("Ann’s last words")
        mara.field("Talk").fill("Ann’s draft")
        first_tab, mara.page = mara.page, mara.context.new_page()
        mara.context.clear_cookies()
        mara.page.goto(room.invite)
        mara.types("Your name", "Bo")
        mara.taps_on("Join")
        mara.sees("Who will you be, Bo?")
    expect(first_tab.get_by_text("Who will you be, Bo?")).to_be_visible()
    mara.taps_on("Story")

    expect(mara.field("Talk")).to_have_value("")
    mara.says("Bo’s first words")
    expect(lines_of(gm)).to_have_text([re.compile("Bo’s first words")])


def test_a_browser_without_storage_plays_and_says_what_it_cannot_keep(room, gm, mara):
    mara.page.add_init_script("Object.defineProperty(window, 'localStorage', {value: null})")
    mara.page.reload()
    with mara.cut_off():
        mara.control(starting("Roll Force")).click()
        mara.sees("Keep this page open")

    expect(lines_of(gm)).to_have_count(1)


def test_a_browser_of_2022_plays_and_an_older_one_is_told(room, gm, mara):
    mara.page.add_init_script("""
        delete AbortSignal.timeout;
        delete HTMLFormElement.prototype.requestSubmit;
        delete SubmitEvent.prototype.submitter;
    """)
    mara.page.reload()
    mara.taps_on(starting("Roll Force"))
    mara.taps_on("Story")
    mara.says("Still here")
    expect(lines_of(gm)).to_have_count(2)
    expect(mara.page.get_by_text("too old")).to_be_hidden()

    mara.page.add_init_script("CSS.supports = (feature) => !feature.includes(':has')")
    mara.page.reload()
    mara.sees("This browser is too old")
