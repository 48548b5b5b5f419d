"""Pages that stay current without getting in anyone's way."""

from playwright.sync_api import expect

from tests.browser.devices import starting


def rolls_in_story(device):
    return device.page.locator(":is(#story, #just-now):visible .line.roll")


def test_a_tap_reaches_another_phone_with_no_fetch_of_the_page(room, table, mara):
    pip = room.plays("Pip")
    mara.taps_on(starting("Roll Force"))
    expect(rolls_in_story(pip)).to_have_count(1)
    fetched = []
    pip.page.on("request", lambda request: fetched.append(request.url))

    table.does("say", text="An owl calls.")
    expect(pip.page.locator("#just-now")).to_contain_text("An owl calls.")

    expect(rolls_in_story(pip)).to_have_count(1)
    assert [each for each in fetched if "redrawn" in each] == []


def test_half_a_sentence_its_selection_and_an_open_panel_survive_other_peoples_rolls(gm, mara):
    gm.taps_on(starting("Mara"), within="#party")
    field = gm.field("Backstory")
    field.fill("She was born under a")
    field.evaluate("(field) => field.setSelectionRange(4, 7)")

    mara.taps_on(starting("Roll Force"))
    expect(rolls_in_story(gm)).to_have_count(1)
    gm.page.keyboard.type("got")

    expect(field).to_have_value("She got born under a")


def test_the_later_of_two_writers_is_told_and_loses_no_text(gm, mara):
    mara.taps_on("Sheet")
    mara.types("Age", "Thirty")
    gm.taps_on(starting("Mara"), within="#party")
    gm.types("Age", "Forty", enter=True)
    age = mara.field("Age")
    expect(age).to_have_attribute("value", "Forty")

    mara.page.keyboard.press("Enter")
    mara.sees("Someone else has just changed this to “Forty”")
    expect(age).to_have_value("Thirty")
    mara.taps_on("Keep mine")
    expect(gm.field("Age")).to_have_value("Thirty")


def test_refused_words_come_back_to_the_box(gm):
    gm.types("Narrate", "/roll 2d6 +", enter=True)

    expect(gm.page.locator("#notice")).to_be_visible()
    expect(gm.page.get_by_label("Narrate")).to_have_value("/roll 2d6 +")


def test_a_double_tap_is_one_roll_on_a_quick_network(mara):
    mara.control(starting("Roll Force")).dblclick(delay=60)
    mara.settles()

    assert rolls_in_story(mara).count() == 1


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(gm, mara):
    def arrives_but_is_not_answered(route):
        command = route.request
        url = command.url.replace("table.test", "127.0.0.1")
        route.fetch(url=url, headers=command.all_headers() | {"origin": url.split("/api")[0]})
        route.abort()

    mara.page.clock.set_fixed_time("2027-01-01")  # so the second tap is an impatient one
    mara.page.route("**/commands", arrives_but_is_not_answered, times=2)
    mara.control(starting("Roll Force")).click()
    mara.control(starting("Roll Force")).click()
    expect(rolls_in_story(gm)).to_have_count(1)
    mara.settles()

    assert rolls_in_story(mara).count() == 1


def test_a_phone_says_when_it_is_offline_keeps_its_taps_and_catches_up(table, gm, mara):
    mara.context.set_offline(True)
    mara.control(starting("Roll Force")).click()
    mara.sees("Offline")
    table.does("say", text="Night falls.")
    mara.context.set_offline(False)

    mara.sees("Night falls.")
    expect(rolls_in_story(gm)).to_have_count(1)
    expect(mara.page.locator("#offline")).to_be_hidden()


def test_a_page_whose_socket_never_speaks_polls(table, mara):
    mara.page.route_web_socket("**/live?*", lambda socket: None)
    mara.page.reload()
    table.does("say", text="Night falls.")

    mara.sees("Night falls.")


def test_a_request_arrives_without_moving_what_is_under_a_finger(gm, mara):
    talent = mara.control(starting("Roll Nature"))
    before = talent.bounding_box()
    gm.taps_on("Ask everyone")
    mara.sees("THE STORYTELLER ASKS")

    assert talent.bounding_box() == before


def test_markup_in_anyones_text_stays_text(room):
    text = 'I <3 you & <b id="x">“Одо” 🐴'
    gm = room.hosts("EPOS", name=text)
    ann = room.joins(text)
    ann.taps_on("Story")
    ann.types("Talk", text, enter=True)

    gm.sees(f"{text}: {text}", within="#story")
    gm.sees(text, within="h1")
    assert gm.page.locator("#x").count() == ann.page.locator("#x").count() == 0


def test_the_back_button_and_escape_close_a_panel_and_focus_returns(gm):
    for close in (gm.page.go_back, lambda: gm.page.keyboard.press("Escape")):
        gm.taps_on("Invite")
        expect(gm.page.get_by_role("dialog", name="Scan to join")).to_be_focused()
        close()
        expect(gm.control("Invite", within=".tools")).to_be_focused()


def test_a_tab_shows_what_happened_behind_it_and_keeps_what_was_typed_in_it(table, mara):
    mara.taps_on("Story")
    mara.types("Talk", "I was about to say")
    mara.taps_on("Play")
    table.does("say", text="Night falls.")
    mara.sees("Night falls.", within="#just-now")
    mara.taps_on("Story")

    assert "Night falls." in mara.page.locator("#story").inner_text()
    expect(mara.field("Talk")).to_have_value("I was about to say")


def test_escape_saves_the_field_that_was_being_edited(gm, mara):
    gm.taps_on(starting("Mara"), within="#party")
    gm.types("Age", "Forty")
    gm.page.keyboard.press("Escape")
    mara.taps_on("Sheet")

    expect(mara.field("Age")).to_have_value("Forty")
