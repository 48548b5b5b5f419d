"""The socket. It carries only the revision, so it has no secret to leak."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from inglenook.errors import InglenookError
from inglenook.web import access
from inglenook.web.hub import Watch
from inglenook.web.site import Site, ThisSite

router = APIRouter()

HEARTBEAT = 5  # seconds


@router.websocket("/t/{id}/live")
@router.websocket("/t/{id}/screen/live")
async def live(id: str, socket: WebSocket, site: ThisSite) -> None:
    try:
        revision = await run_in_threadpool(_revision, id, socket, site)
    except InglenookError:
        return await socket.close()
    # A change made just now is found by the hub's next look.
    with site.hub.watching(id) as watch:
        watch.revision = revision
        await socket.accept()
        telling = asyncio.create_task(_tell(id, socket, site, watch))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        telling.cancel()


def _revision(id: str, socket: WebSocket, site: Site) -> int:
    access.seated(id, socket, site)
    return site.house.revisions([id]).get(id, 0)


async def _tell(id: str, socket: WebSocket, site: Site, watch: Watch) -> None:
    clock = asyncio.get_running_loop().time
    checked = clock()
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while not watch.deleted:
            watch.changed.clear()
            await socket.send_text(str(watch.revision))
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await watch.changed.wait()
            if clock() > checked + 12 * HEARTBEAT:  # a removed seat does not listen on for ever
                checked = clock()
                try:
                    await run_in_threadpool(access.seated, id, socket, site)
                except InglenookError:
                    break
        await socket.close()
