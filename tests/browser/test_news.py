"""Whatever happens to a seat is in sight on a small phone, and moves nothing there."""

from playwright.sync_api import expect

from tests.browser.devices import NOW, SMALL_PHONE, starting

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"


def is_told(device, *words):
    for each in words:
        told = device.page.locator(NOW).get_by_text(each).first
        expect(told).to_be_in_viewport(ratio=0.99)


def unread(device, tab):
    return expect(device.page.locator(f"#tab-{tab} + span"))


def test_each_kind_of_news_is_in_sight_and_told_from_the_players_side(room):
    gm = room.hosts("Epic Buddies")
    mara, pip = (
        room.plays("Mara", name="Ann", kind=SMALL_PHONE),
        room.plays("Pip", kind=SMALL_PHONE),
    )
    me, seat = gm.seat.id_of("Mara"), mara.seat.view["you"]["id"]
    for device in (mara, pip):
        device.page.evaluate(COUNT_BUZZES + "; null")
    talent = mara.page.locator("#pane-play").get_by_text("Force", exact=True).first
    place = talent.bounding_box()

    gm.seat.does("say", text="The ferrywoman is lying, and her left hand is on a knife.", to=seat)
    is_told(mara, "The Storyteller whispers to you", "The ferrywoman is lying")
    unread(mara, "story").to_have_attribute("data-unread", "1")
    expect(mara.page).to_have_title(starting("(1) Something for you"))
    mara.page.wait_for_function("() => buzzes === 1")
    assert (talent.bounding_box(), pip.page.evaluate("buzzes")) == (place, 0)
    mara.is_accessible()
    with mara.within_taps(1):
        mara.taps_on("Answer")
    mara.page.keyboard.type("I take the oar.")
    mara.page.keyboard.press("Enter")
    is_told(gm, "Mara whispers to you", "I take the oar.")
    pip.holds_nothing_of("I take the oar.")
    gm.taps_on("Answer")
    gm.page.keyboard.type("She sees you.")
    gm.page.keyboard.press("Enter")
    mara.taps_on("Play")
    is_told(mara, "She sees you.")
    pip.holds_nothing_of("She sees you.")
    mara.taps_on("Later")

    letter = gm.seat.adds_a_page(
        title="Her brother’s letter", kind="handout", text="Do not ring it."
    )
    gm.seat.does("share_page", page=letter, to=[seat])
    is_told(mara, "Her brother’s letter")
    mara.page.reload()
    unread(mara, "notebook").to_have_attribute("data-unread", "1")
    with mara.within_taps(1):
        mara.taps_on("Read it", NOW)
        mara.sees("Do not ring it.", within="#notebook")
    mara.taps_on("Play")
    unread(mara, "notebook").not_to_have_attribute("data-unread", "1")

    thing = gm.seat.adds_a_page(title="Silver Clapper", kind="thing")
    gm.seat.does("give_thing", page=thing, character=me)
    is_told(mara, "You are given Silver Clapper")
    gm.seat.does("add_condition", character=me, name="Poisoned", damage=0)
    is_told(mara, "You are now Poisoned", "1 more")
    gm.seat.does("ask", talent="Force", who=[me], note="Hold the door!")
    is_told(mara, "Hold the door!", "2 more")
    mara.taps_on("2 more")
    is_told(mara, "You are now Poisoned")
    mara.taps_on(starting("Roll"), NOW)
    expect(mara.page.locator(f"{NOW} .die").first).to_be_in_viewport()

    gm.seat.does("add_foes", preset=gm.seat.preset("Brute"), name="Captain Vey")
    vey = gm.seat.id_of("Captain Vey")
    blow = gm.seat.does("roll_talent", character=vey, faces=[2])["lines"][0]["topic"]
    for where in (NOW, "#story"):
        expect(pip.page.locator(f"{where} .result.against")).to_contain_text("Win")
    gm.seat.does("damage", character=me, amount=20, attempt=blow)
    gm.seat.does("start_encounter")
    is_told(mara, "Captain Vey hits you", "You take 20 Damage", "70 more and you are Downed")
    expect(mara.page.locator(f"{NOW}.bad .avatar")).to_be_visible()
    while "Your turn" not in [each["text"] for each in mara.seat.view["prompts"]]:
        gm.seat.does("end_turn")
    is_told(mara, "You take 20 Damage", "Your turn. Tap a Talent.")
    expect(mara.page).to_have_title(starting("(2) Your turn"))
    assert talent.bounding_box() == place
    mara.is_accessible()
    gm.seat.does("heal", character=me, amount=5)
    is_told(mara, "You heal 5 Damage", "2 more")
    mara.is_accessible()

    fail = mara.seat.does("roll_talent", character=me, talent="Force", faces=[4])
    mara.seat.does("ask_for_help", attempt=fail["lines"][0]["topic"])
    is_told(pip, "Mara")
    pip.page.wait_for_function("() => buzzes > 0")
    expect(mara.page.locator(".tiding")).to_have_count(0)


def test_epos_has_its_news_and_whoever_comes_back_finds_where_they_left_off(room):
    gm = room.table("EPOS")
    brand = room.plays("Brand", kind=SMALL_PHONE)
    me = gm.id_of("Brand")
    test = brand.seat.does("test", character=me, skill="Notice", faces=[6])["lines"][0]["topic"]
    gm.does("judge", test=test, succeeds=True)
    is_told(brand, "Success", "Notice")
    gm.does("potential", character=me, attribute="Strength")
    is_told(brand, "potential for more Strength")
    gm.does("damage", character=me, amount=1)
    is_told(brand, "You take 1 wound")

    brand.taps_on("Story")
    address = brand.page.url
    brand.page.goto("about:blank")
    for n in range(35):
        gm.does("say", text=f"Bell number {n}.")
    brand.page.goto(address)
    unread(brand, "story").to_have_attribute("data-unread", "9+")
    brand.taps_on("Story")
    brand.taps_on("Where you left off")
    mark = brand.page.locator("[data-left-off]")
    expect(mark).to_contain_text("Bell number 0.")
    expect(mark).to_be_in_viewport()
    brand.is_accessible()
