"""Epic Buddies from the first character to the rest after the fight, within the tap budgets."""

from playwright.sync_api import expect

from tests.browser.buddies.steps import builds, throws
from tests.browser.devices import NARROWEST, NOW, PHONE, starting


def test_friends_build_characters_fight_an_encounter_as_buddies_and_rest(room, gm):
    mara, ann = room.plays("Mara"), room.joins("Ann")

    builds(ann, "Tansy", "Range", "Force", "Fingercraft", "Nature", "Finesse", "Mindcraft")
    ann.sees("A tie with Mara, settled by the better Mindcraft", within=".panel")
    ann.is_accessible()
    ann.taps_on("Join, and go on")
    ann.types("A new item", "Sling", enter=True)
    ann.taps_on("Sling")
    ann.taps_on("Use as weapon")
    ann.taps_on("Next: Epic Skills")
    ann.types("The skill’s name", "Hailstorm")
    ann.taps_on("3 SP")
    ann.taps_on("Hurts")
    ann.taps_on("Learn it")
    ann.taps_on("Ready to play")

    with gm.within_taps(5):
        gm.taps_on("Add foes")
        gm.taps_on("× 3")
        gm.taps_on(starting("Minion"))
        gm.taps_on("Start an Encounter")
    for each in (mara, ann):
        each.taps_on("My own die")

    # Mara fails, Tansy rescues her, and it costs Tansy her turn.
    mara.sees("Your turn", within=NOW)
    with mara.within_taps(1):
        throws(mara, "Roll Mindcraft", 5)
    mara.taps_on("Call for a Buddy")
    ann.sees("Mara needs a Buddy", within=NOW)
    ann.is_accessible()
    with ann.within_taps(2):
        ann.taps_on("I’ll be Mara’s Buddy")
        throws(ann, "Help with Range", 3)
    mara.sees("Tansy to the rescue, with Range!", within=NOW)
    ann.sees("3 SP", within="header")
    gm.is_accessible()
    with gm.within_taps(2):
        gm.taps_on("Hurt Minion 1")
    mara.taps_on("End turn")
    gm.sees("Tansy’s turn is skipped", within="#story")

    gm.taps_on("My own die")
    with gm.within_taps(4):
        throws(gm, "Roll for Minion 2", 2)
        gm.taps_on(starting("30"))
        gm.taps_on("Hurt Tansy")
        gm.taps_on("Next: Minion 3")
    ann.sees("Damage 30", within="header")
    ann.holds_nothing_of("Out at")
    throws(gm, "Roll for Minion 3", 4)
    gm.taps_on("Next: Mara")

    with mara.within_taps(2):
        mara.taps_on(starting("Mind Maze"))
        mara.taps_on("Mind Maze")
    mara.taps_on("End turn")  # her Damage waits, though Tansy rolls before it is dealt
    throws(ann, "Roll Range", 1)
    gm.taps_on(starting("Mara’s Mind Maze"), within="#pending")
    gm.taps_on("Hurt Minion 2")
    gm.sees("Tansy’s Range", within=NOW)
    gm.taps_on("Hurt Minion 3")
    gm.taps_on("End the Encounter")
    expect(gm.page.locator("#foes li")).to_have_count(0)

    gm.taps_on("Rest")
    gm.taps_on(starting("Lengthy Rest"))
    ann.taps_on("Change an Epic Skill")
    ann.front.get_by_text("Hailstorm").click()
    ann.taps_on("1 SP")
    ann.taps_on("Change it")
    ann.taps_on("Done")
    ann.sees("2 SP", within="header")
    mara.sees("0 SP", within="header")
    gm.taps_on("End the rest")
    mara.sees("2 SP", within="header")


def test_of_two_who_step_in_at_once_one_is_the_buddy_and_nothing_moves(room):
    gm = room.table("Epic Buddies")
    pip, mara, grum = (room.plays(name) for name in ("Pip", "Mara", "Grum"))
    talent = mara.control(starting("Roll Force"))
    place = talent.bounding_box()
    gm.does("start_encounter")
    pip.sees("Your turn", within=NOW)
    pip.taps_on("My own die")
    throws(pip, "Roll Finesse", 5)
    mara.sees("Pip’s Finesse fails", within=NOW)
    assert talent.bounding_box() == place

    held = []
    grum.page.route("**/commands", lambda route: held.append(route))
    grum.control("I’ll be Pip’s Buddy").click()
    mara.taps_on("I’ll be Pip’s Buddy")
    grum.sees("Mara steps in to help", within=NOW)
    held[0].continue_()
    grum.sees("Mara has just stepped in", within="#notice")

    mara.taps_on(starting("Borrowed Voice"))
    pip.sees("Mara to the rescue, with Borrowed Voice!", within=NOW)


def test_the_storyteller_taps_in_the_grid_and_asks_for_a_roll_knowing_its_chance(room, gm):
    mara = room.plays("Mara")
    gm.taps_on("House rules")
    gm.taps_on("Dangerous, 3: Fail")
    gm.taps_on("Dangerous, 3: Epic Fail")
    gm.is_accessible()
    gm.taps_on("Done")

    with gm.within_taps(3):
        gm.taps_on("Mara", within="#ask")
        gm.taps_on("Force 50%")
        gm.taps_on("Ask Mara")
    mara.taps_on("My own die")
    mara.taps_on("Roll Force")
    mara.taps_on("3")
    gm.sees("Epic Win", within=NOW)


def test_every_other_screen_is_accessible_on_the_narrowest_phone(room):
    gm = room.hosts("Epic Buddies", NARROWEST)
    pip = room.plays("Pip")
    pip.taps_on("Sheet")
    pip.taps_on("Lockpicks")
    pip.is_accessible()

    gm.taps_on("Cast")
    gm.taps_on("Add foes")
    gm.taps_on(starting("Boss"))
    gm.taps_on("Start an Encounter")
    for path in (["Turns"], ["Rest"], [starting("Boss")], ["Table ▾", starting("Odds")]):
        gm.taps_through(*path)
        gm.is_accessible()
        gm.taps_on("Done")
    gm.taps_on("Now")
    gm.taps_on("Next: Boss")
    gm.taps_on("Roll for Boss")
    gm.taps_on("More about this roll")
    gm.is_accessible()


def test_on_small_screens_what_a_tap_brings_about_is_in_sight(room):
    gm = room.hosts("Epic Buddies", {"viewport": {"width": 1280, "height": 400}})
    pip = room.plays("Pip", kind=PHONE | {"viewport": {"width": 390, "height": 664}})
    expect(pip.control(starting("Roll Nature"))).to_be_in_viewport(ratio=0.9)

    pip.page.set_viewport_size({"width": 320, "height": 480})
    pip.taps_on(starting("Roll Nature"))
    expect(pip.page.locator(NOW)).to_be_in_viewport(ratio=1)

    gm.taps_on("Ask everyone")
    expect(gm.page.locator(NOW)).to_be_in_viewport(ratio=1)
