"""The tests' own browser gives each of them a device that remembers nothing."""

from tests.browser.devices import named
from tests.photos import painted

REMEMBERED = """async () =>
    [localStorage.length, (await indexedDB.databases()).length, new Date().getFullYear() > 2001]"""


def test_a_device_that_is_handed_on_has_forgotten_its_seat_its_drafts_and_its_clock(room, table):
    def next_owner():
        room.browser.takes_back(room.devices.pop().profile)
        (device := room.device()).page.goto(f"{room.url}/health")
        return device

    mara = room.plays("Mara")
    mara.taps_through("My own die", "Sheet")
    mara.context.set_offline(True)
    mara.uploads("Add a portrait", named("mara.png", painted("red")))
    mara.sees("Offline")
    assert all(mara.page.evaluate(REMEMBERED))

    second = next_owner()
    assert (second.context, second.context.cookies()) == (mara.context, [])
    assert second.page.evaluate(REMEMBERED) == [0, 0, True]

    second.page.clock.set_fixed_time("2001-01-01")
    assert next_owner().page.evaluate(REMEMBERED) == [0, 0, True]
