"""A short evening in WebKit. The GM is a program, and Ann holds the phone."""

import pytest

from tests.hosting.clients import Client
from tests.serving import HOST_KEY, Server
from tests.webkit.phone import Phone, webkit

# Selenium's driver for WebKitGTK calls Selenium in a way that Selenium warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), rigs=["fixed_dice"]) as server:
        yield server


@pytest.fixture(scope="module")
def gm(server):
    return Client(server).hosts("buddies")


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("home")) as browser:
        yield Phone(browser)


@pytest.fixture
def ann(phone, server, gm):
    phone.opens(f"{server.url}/join#{gm.gets().json()['invite']}")
    phone.types("Your name", "Ann")
    phone.taps_on("Join")
    phone.sees("Who will you be, Ann?")
    phone.taps_on("Mara")
    phone.sees("Mara", within="h1")
    return phone


def says(phone, text):
    phone.types("Talk", text)
    phone.taps_on("Send")


def test_a_player_rolls_talks_goes_back_and_loses_the_network(server, gm, ann):
    ann.taps_on("Roll Force")
    ann.sees("Force", within="#just-now")
    ann.taps_on("Story")
    says(ann, "I open the door.")
    ann.sees("I open the door.", within="#story")

    ann.opens(server.url)
    ann.sees("Here to play?")
    gm.sends("say", text="It creaks.")
    ann.browser.back()
    ann.taps_on("Story")
    ann.sees("It creaks.", within="#story")

    server.kill()
    says(ann, "Anyone?")
    ann.sees("Offline")
    server.start()
    ann.sees("Anyone?", within="#story")
    ann.waits_for(lambda: "Offline" not in ann.reads(), "the phone to be online")
    ann.settles()

    assert ann.reads("#story").count("Anyone?") == 1
    assert gm.said == ["I open the door.", "It creaks.", "Anyone?"]


@pytest.mark.usefixtures("gm")
def test_the_host_opens_a_table_goes_back_and_opens_it_again(server, phone):
    phone.opens(f"{server.url}/host#{HOST_KEY}")
    phone.taps_on("The Mill")
    phone.sees("The Mill", within="h1")
    phone.browser.back()
    phone.sees("last played")

    phone.taps_on("The Mill")
    phone.sees("The Mill", within="h1")
