"""Play a little of both games in Chromium, and save the manual's pictures.

After `python3 check.py`, run `.venv/bin/python -m docs.screenshots`. The pictures look their best
with the fonts Inter and Charis SIL installed.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser.devices import Device, Room, chromium, starting
from tests.serving import Server

PICTURES = Path(__file__).parent / "pictures"
BACKDROP, GAP = "#d8ceba", 24


def throws(device: Device, control: str, *faces: int) -> None:
    """Thrown by hand, so that the pictures are the same each time."""
    device.taps_on("My own die")
    device.taps_on(starting(control))
    for face in faces:
        device.taps_on(str(face), within="#keypad")
    device.page.evaluate("localStorage.clear(); document.dispatchEvent(new Event('shown'))")


def meets(gm: Device, preset: str, name: str, count: int) -> None:
    gm.taps_on("Add foes")
    gm.taps_on(f"× {count}")
    gm.types("Their name", name)
    gm.taps_on(starting(preset))


def shot(device: Device) -> Image.Image:
    device.page.mouse.move(0, 0)
    device.page.wait_for_timeout(500)
    return Image.open(io.BytesIO(device.page.screenshot()))


def buddies(room: Room) -> list[Image.Image]:
    gm = room.hosts("Epic Buddies", name="One Spoon Short")
    pip, mara, _ = (room.plays(name) for name in ("Pip", "Mara", "Grum"))
    meets(gm, "Minion", "Fork", 2)
    gm.taps_on("Start an Encounter")
    throws(pip, "Roll Finesse", 5)
    mara.sees("Pip’s Finesse fails")
    offer = shot(mara)
    mara.taps_on("I’ll be Pip’s Buddy")
    throws(mara, "Help with Mindcraft", 1)
    pip.sees("to the rescue")
    return [offer, shot(pip)]


def epos(room: Room) -> tuple[Image.Image, Image.Image]:
    gm = room.hosts("EPOS")
    brand, ysa, odo = (
        room.plays(*each) for each in (("Brand", "Ann"), ("Ysa", "Bo"), ("Odo", "Cy"))
    )
    gm.types("Narrate", "The miller glances at the loft, then at his boots.", enter=True)
    throws(ysa, "Notice", 10, 4)
    gm.taps_on("Keep the result secret")
    odo.taps_on("Story")
    odo.types("Talk", "I’m getting behind the flour sacks.", enter=True)
    odo.taps_on("Play")
    meets(gm, "Thug", "Thug", 3)
    gm.taps_on("Start the fight")
    for player, face in ((brand, 6), (ysa, 7), (odo, 3)):
        player.sees("Round 1: what do you do?")
        throws(player, "Roll the die", face)
    throws(gm, "Roll for the foes", 5, 4, 8)
    gm.sees("The party wins")
    laptop = shot(gm)
    gm.taps_on(starting("Apply and start"))
    brand.page.emulate_media(color_scheme="dark")
    brand.sees("Round 2")
    return laptop, shot(brand)


def save(name: str, shots: list[Image.Image]) -> None:
    size = (sum(each.width + GAP for each in shots) + GAP, shots[0].height + 2 * GAP)
    picture, left = Image.new("RGB", size, BACKDROP), GAP
    for each in shots:
        corners = Image.new("L", each.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *each.size), 20, fill=255)
        picture.paste(each, (left, GAP), corners)
        left += each.width + GAP
    picture.save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        chromium() as browser,
    ):
        room = Room(browser, f"http://table.test:{server.port}")
        (offer, rescue), (laptop, fight) = buddies(room), epos(room)
    save("phones", [offer, rescue, fight])
    save("gm", [laptop])


if __name__ == "__main__":
    main()
