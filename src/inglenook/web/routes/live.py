"""The socket. It carries only the revision, so it has no secret to leak."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from inglenook.errors import InglenookError
from inglenook.web import access
from inglenook.web.site import Site, ThisSite

router = APIRouter()

HEARTBEAT = 5  # seconds


@router.websocket("/t/{id}/live")
async def live(id: str, socket: WebSocket, site: ThisSite) -> None:
    with site.hub.watching(id) as changed:
        try:
            revision = await run_in_threadpool(_revision, id, socket, site)
        except InglenookError:
            return await socket.close()
        await socket.accept()
        telling = asyncio.create_task(_tell(id, socket, site, changed, revision))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        telling.cancel()


def _revision(id: str, socket: WebSocket, site: Site) -> int:
    access.seated(id, socket, site)
    return site.house.revisions([id]).get(id, 0)


async def _tell(id: str, socket: WebSocket, site: Site, changed: asyncio.Event, told: int) -> None:
    clock = asyncio.get_running_loop().time
    checked = clock()
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while True:
            await socket.send_text(str(told))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT)
            changed.clear()
            told = max(told, site.hub.revisions.get(id, 0))
            if clock() > checked + 12 * HEARTBEAT:  # a removed seat does not listen on for ever
                checked = clock()
                try:
                    await run_in_threadpool(access.seated, id, socket, site)
                except InglenookError:
                    return await socket.close()
