"""The socket. A page says what it has chosen to look at, and is sent what changes there."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from inglenook.errors import InglenookError
from inglenook.web import access
from inglenook.web.hub import Room, Update, Watch
from inglenook.web.site import Site, site_of
from inglenook.web.updates import updates

router = APIRouter()

HEARTBEAT = 5  # seconds
SLOW = 0.1  # seconds
OUTDATED = '"outdated"'


class Shortcut:
    """Sockets need none of the layers within, each of which would be held open for every one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._sockets = app, Router(router.routes, redirect_slashes=False)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        app = self._sockets if scope["type"] == "websocket" else self._app
        return app(scope, receive, send)


@router.websocket_route("/t/{id}/live")
@router.websocket_route("/t/{id}/screen/live")
async def live(socket: WebSocket) -> None:
    """A page whose socket is refused or closed polls instead."""
    id, site = socket.path_params["id"], await site_of(socket)
    try:
        member = await run_in_threadpool(access.seated, id, socket, site)
        revisions = await run_in_threadpool(site.campaigns.revisions, [id])
    except InglenookError:
        return await socket.close()
    if not site.hub.has_room_for(member):
        return await socket.close()
    # A change made just now is found by the hub's next look.
    watch = Watch(member, socket, revisions.get(id, 0))
    watch.outdated = member.seat.is_gm and site.statuses.changed_lately(id)
    with site.hub.watching(watch, partial(_drawn, site)) as room:
        await socket.accept()
        telling = asyncio.create_task(_tell(socket, watch, room))
        while (heard := await socket.receive())["type"] != "websocket.disconnect":
            watch.choices = heard.get("text")
            if watch.outdated:
                watch.changed.set()
        telling.cancel()


async def _drawn(site: Site, watches: list[Watch]) -> list[Update | None]:
    """Tables take turns, since two at once both take twice as long. A slow one is overtaken."""
    async with site.drawing:
        work = site.page_threads.run(updates, watches)
        await asyncio.wait([work], timeout=SLOW)
    return await work


async def _tell(socket: WebSocket, watch: Watch, room: Room) -> None:
    """With nothing else to send, the revision serves as a greeting and a heartbeat."""
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while not watch.ended:
            watch.changed.clear()
            await _send(socket, watch, room)
            beat = asyncio.get_running_loop().call_later(HEARTBEAT, watch.changed.set)
            await watch.changed.wait()
            beat.cancel()
        await socket.close()


async def _send(socket: WebSocket, watch: Watch, room: Room) -> None:
    """A frame is let go as soon as it is sent, since the first is as large as the page."""
    frame, watch.unsent = watch.unsent, None
    await socket.send_text(frame or str(watch.revision))
    if frame:
        room.moved_to()
    if watch.outdated and watch.choices is not None:  # only a page has choices
        watch.outdated = False
        await socket.send_text(OUTDATED)
