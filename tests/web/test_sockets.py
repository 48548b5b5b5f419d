"""The socket that keeps a page current."""

from contextlib import ExitStack

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.playing import Person
from tests.web.visiting import bearing


def test_the_socket_tells_the_revision_until_a_page_says_what_it_shows(client, evening):
    live = f"/t/{evening.table.id}/live"
    with client.websocket_connect(live, headers=bearing(evening.joins("Ann").token)) as socket:
        assert socket.receive_text() == "1"
        served = Person(evening.campaigns.member(evening.gm.token))  # whose table tells the server
        served.sends("say", text="Hello", audience="gm")
        assert socket.receive_text() == "2"


def test_a_seat_has_twenty_sockets_and_a_page_without_one_can_still_poll(client, evening):
    page, ann = f"/t/{evening.table.id}", bearing(evening.joins("Ann").token)

    def hears(headers):
        with client.websocket_connect(f"{page}/live", headers=headers) as socket:
            return socket.receive_text()

    with ExitStack() as sockets:
        for _ in range(20):
            sockets.enter_context(client.websocket_connect(f"{page}/live", headers=ann))
        with pytest.raises(WebSocketDisconnect):
            hears(ann)
        assert client.get(page, headers=ann).is_success
        assert hears(bearing(evening.gm.token)) == "1"
    assert hears(ann) == "1"


def test_the_socket_of_a_device_that_is_shut_out_closes(client, evening, api):
    ann, gm = evening.joins("Ann"), bearing(evening.gm.token)
    seat, live = f"{api}/seats/{ann.seat.id}", f"/t/{evening.table.id}/live"
    found = evening.campaigns.rejoin(client.post(f"{seat}/rejoin", headers=gm).json()["code"])
    with (
        client.websocket_connect(live, headers=bearing(ann.token)) as lost,
        client.websocket_connect(live, headers=bearing(found.token)) as kept,
    ):
        client.post(f"{seat}/shut-out", headers=gm).raise_for_status()
        assert "websocket.close" in (lost.receive()["type"] for _ in range(3))
        evening.gm.sends("say", text="Hello")
        assert "3" in (kept.receive_text() for _ in range(3))
