"""Play a little of both boxed adventures in Chromium, and save the manual's pictures.

After `python3 check.py`, run `.venv/bin/python -m docs.screenshots`. The pictures look their best
with the fonts Inter and Charis SIL installed.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser.browsers import chromium
from tests.browser.devices import PHONE, Device, starting
from tests.browser.rooms import Room
from tests.serving import Server

PICTURES = Path(__file__).parent / "pictures"
GAP, CORNER, RIM = 24, 22, "#3a2f28"


def shot(device: Device, theme: str = "light") -> Image.Image:
    device.settles()
    device.page.emulate_media(color_scheme=theme)
    device.page.mouse.move(0, 0)
    device.page.wait_for_timeout(500)
    return Image.open(io.BytesIO(device.page.screenshot()))


def buddies(room: Room) -> dict[str, Image.Image]:
    """Dice are given their faces, so that the pictures are the same each time."""
    gm, shots = room.begins_by_hand("One Spoon Short"), {}
    pip, mara, wren = map(room.plays, ("Pip", "Mara", "Wren"), ("Ann", "Bo", "Cy"))
    gm.seat.does("take", name="Grum")
    tv = room.switches_on_a_tv_by_hand(gm)
    tv.page.set_viewport_size({"width": 1350, "height": PHONE["viewport"]["height"]})
    tv.page.keyboard.press("Space")
    gm.page.keyboard.press("Escape")

    gm.taps_on("Enter: Gerald")
    gm.taps_on(starting("Next scene"))
    gm.taps_on("Enter: The brass lion")
    gm.seat.does("chat", text="/as The brass lion Guests! Oh, do guess my riddle.")
    gm.taps_on("Hand over: The riddle")
    gm.taps_on("Wren")
    wren.sees("The riddle")
    shots["handout"] = shot(wren)
    wren.taps_on("Notebook")
    shots["notebook"] = shot(wren, "dark")

    gm.taps_on(starting("Next scene"))
    gm.taps_on(starting("Reveal Fork"))
    gm.taps_on(starting("Reveal Carving Knife"))
    gm.seat.does("start_encounter")
    gm.seat.does("damage", character=gm.seat.id_of("Fork 2"), amount=10)
    gm.seat.does("damage", character=gm.seat.id_of("Grum"), amount=30)
    gm.seat.does("give_turn", character=gm.seat.id_of("Pip"))
    pip.seat.does("roll_talent", character=gm.seat.id_of("Pip"), talent="Finesse", faces=[5])
    mara.sees("I’ll be Pip’s Buddy")
    shots["offer"] = shot(mara)
    mara.taps_on("I’ll be Pip’s Buddy")
    mara.taps_on("My own die")
    mara.taps_on(starting("Help with Mindcraft"))
    mara.taps_on("1", within="#keypad")
    pip.sees("to the rescue")
    return shots | {"rescue": shot(pip, "dark"), "stage": shot(tv), "gm": shot(gm)}


def epos(room: Room) -> dict[str, Image.Image]:
    gm = room.begins_by_hand("The Mule Came Back")
    brand = room.plays("Brand", "Ann")
    gm.seat.does("take", name="Ysa")
    gm.seat.does("add_foes", preset=gm.seat.preset("Wolf"), count=3)
    gm.seat.does("start_fight")
    brand.sees("Round 1")
    return {"round": shot(brand)}


def save(name: str, *shots: Image.Image) -> None:
    """The screens stand side by side, each with a rim, on a clear ground."""
    size = (sum(each.width + GAP for each in shots) + GAP, shots[0].height + 2 * GAP)
    picture, left = Image.new("RGBA", size), GAP
    for each in shots:
        rim = (left - 7, GAP - 7, left + each.width + 6, GAP + each.height + 6)
        ImageDraw.Draw(picture).rounded_rectangle(rim, CORNER + 7, fill=RIM)
        corners = Image.new("L", each.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *each.size), CORNER, fill=255)
        picture.paste(each, (left, GAP), corners)
        left += each.width + GAP
    picture.save(PICTURES / f"{name}.webp", quality=85, method=5)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        chromium() as browser,
    ):
        room = Room(browser, f"http://table.test:{server.port}")
        shots = buddies(room) | epos(room)
    save("table", shots["stage"], shots["offer"], shots["rescue"])
    save("phones", shots["handout"], shots["notebook"], shots["round"])
    save("gm", shots["gm"])


if __name__ == "__main__":
    main()
