"""What people do again and again at a table of Epic Buddies."""

from tests.browser.devices import starting


def throws(device, control, face):
    """Tap something that rolls, with "My own die" on. The face is no tap of the budget's."""
    device.taps_on(starting(control))
    device.taps_on(str(face))
    device.taps -= 1


def builds(device, name, *talents):
    device.taps_on("Make your own")
    device.types("Name", name)
    for talent in talents:
        device.taps_on(starting(talent))
