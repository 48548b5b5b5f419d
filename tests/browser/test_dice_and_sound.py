"""Dice land before their verdict, once; and each device sounds only what the room may hear."""

from playwright.sync_api import expect

from tests.browser.buddies.steps import throws
from tests.browser.devices import LAPTOP, NOW, PHONE, starting

MOVING = {"reduced_motion": "no-preference"}

# Whatever a script animates stands still until the test winds it on.
STOP_THE_CLOCK = """{
    const animate = Element.prototype.animate;
    window.started = [];
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        started.push(animation);
        return animation;
    };
}"""
WIND_TO = """(ms) => started.forEach((each) => {
    if (ms < each.effect.getComputedTiming().endTime) each.currentTime = ms;
    else each.finish();
})"""
NOTING_VOICES = """
    import * as real from "./voices.js?real";
    window.heard = [];
    const noting = (name, voice) => (...given) => (heard.push(name), voice(...given));
    export const clack = noting("dice", real.clack);
    export const VOICES = Object.fromEntries(
        Object.entries(real.VOICES).map(([name, voice]) => [name, noting(name, voice)]));
"""
RENDERED = """async () => {
    const { clack, VOICES } = await import("./static/js/voices.js?real");
    return Promise.all(Object.values({ clack, ...VOICES }).map(async (voice) => {
        const context = new OfflineAudioContext(1, 3 * 22050, 22050);
        voice(context.destination, 0);
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        const peak = (from) => levels.slice(from).reduce((a, b) => Math.max(a, b));
        return { peak: peak(0), after_two_seconds: peak(2 * 22050) };
    }));
}"""


def stops_the_clock(device):
    device.page.add_init_script(STOP_THE_CLOCK)
    device.page.reload()
    device.settles()


def seen_at(device, ms, selector):
    """Whether each of these shows, that long after the roll has arrived."""
    device.page.evaluate(WIND_TO, ms)
    shows = "(all) => all.map((each) => getComputedStyle(each).opacity > 0.5)"
    return device.page.locator(selector).evaluate_all(shows)


def animations(device):
    """How many have begun since this was last asked."""
    return device.page.evaluate("started.splice(0).length")


def listens(device):
    script = {"body": NOTING_VOICES, "content_type": "text/javascript"}
    device.page.route("**/js/voices.js", lambda route: route.fulfill(**script))
    device.page.reload()
    device.settles()


def heard(device, once_told):
    """What has sounded since this was last asked. A die's bounces count as one."""
    expect(device.page.locator(f'[data-announce*="{once_told}"]').first).to_be_attached()
    sounds = device.page.evaluate("heard.splice(0)")
    return ["dice"] * ("dice" in sounds) + [each for each in sounds if each != "dice"]


def switches_sound_on(device, menu):
    device.taps_through(menu, starting("Sound on this device"), "Done")
    device.page.wait_for_function("() => heard.splice(0).length")


def test_a_chain_lands_die_by_die_before_its_verdict_and_only_once(room):
    gm, ysa = room.hosts("EPOS"), room.plays("Ysa", kind=LAPTOP | MOVING)
    stops_the_clock(gm)
    stops_the_clock(ysa)
    ysa.taps_through("My own die", "Track 5")
    for key in "107":
        ysa.page.keyboard.press(key)
        ysa.settles()

    ysa.sees("Ysa tests Track", within="#news")
    faces = f"{NOW} .up"
    verdicts = [f"{NOW} .result", "#story .result", "#story .roll p.soft", ".flourish.doom .edges"]
    assert ysa.page.locator(faces).all_inner_texts() == ["1", "−10", "−7"]
    assert seen_at(ysa, 0, faces) == [False, False, False]
    assert seen_at(ysa, 300, faces) == [True, False, False]
    assert seen_at(ysa, 600, faces) == [True, True, False]
    assert seen_at(ysa, 850, faces) == [True, True, True]
    assert [seen_at(ysa, 850, each) for each in verdicts] == [[False]] * 4
    ysa.control("Track 5").click(trial=True)
    assert [seen_at(ysa, 1000, each) for each in verdicts] == [[True]] * 4

    # The GM's device asks for reduced motion.
    gm.sees("Ysa tests Track", within="#story")
    assert animations(gm) == 0 < animations(ysa)

    gm.says("The trail is cold.", box="Narrate")
    ysa.sees("The trail is cold.")
    ysa.taps_through("Sheet", "Play", "Menu", starting("Plain dice"))
    assert animations(ysa) == 0
    ysa.page.reload()
    ysa.settles()
    assert animations(ysa) == 0


def test_the_room_hears_what_is_public_and_a_phone_its_own_turn(room):
    gm = room.hosts("Epic Buddies", LAPTOP | MOVING)
    pip, mara = room.plays("Pip"), room.plays("Mara", kind=PHONE | MOVING)
    tv = room.switches_on_a_tv(gm.seat)
    for device in (gm, pip, tv):
        listens(device)
    stops_the_clock(mara)

    # Nothing sounds until it is asked to.
    pip.taps_on("My own die")
    throws(pip, "Roll Finesse", 3)
    assert heard(tv, "Pip rolls Finesse") == heard(pip, "Pip rolls Finesse") == []
    tv.sees("Tap or press a key for sound")
    tv.page.keyboard.press("Enter")
    expect(tv.page.locator("#sound-hint")).to_have_count(0)
    switches_sound_on(gm, "Table ▾")
    switches_sound_on(pip, "Menu")
    pip.page.reload()
    pip.taps_on("Menu")
    expect(pip.control(starting("Sound on this device"))).to_be_checked()
    pip.taps_on("Done")

    # A rescue is an event everywhere.
    mara.taps_on("My own die")
    throws(mara, "Roll Mindcraft", 5)
    assert [heard(each, "Mara rolls") for each in (gm, pip, tv)] == [["dice"]] * 3
    pip.taps_on("I’ll be Mara’s Buddy")
    throws(pip, "Help with Finesse", 2)
    assert [heard(each, "is rescued") for each in (gm, pip, tv)] == [["dice", "rescue"]] * 3
    expect(mara.page.locator(".flourish.rescue")).to_be_attached()

    # Neither a secret roll nor a pause makes a sound, not even where it was sent from.
    gm.says("/gr d20", box="Narrate")
    assert heard(gm, "d20") == []
    pip.taps_on("Pause")
    assert [heard(each, "asks for a pause") for each in (gm, pip, tv)] == [[]] * 3
    gm.taps_on("Play on")

    # Whoever catches up hears only what matters most.
    pip.page.route_web_socket("**", lambda socket: socket.close())
    pip.page.reload()
    pip.taps_on("Play")
    with pip.cut_off(requests="**/*redrawn*"):
        for dice in ("d4", "d8"):
            gm.says(f"/r {dice}", box="Narrate")
            assert heard(tv, dice) == ["dice"]
        gm.taps_through("Add foes", starting("Brute"), "Start an Encounter")
    assert heard(pip, "Pip’s turn") == ["turn"]
    assert heard(tv, "Pip’s turn") == []

    for sound in tv.page.evaluate(RENDERED):
        assert 0.1 < sound["peak"] < 1
        assert sound["after_two_seconds"] < 0.001
