"""The socket. It carries only the revision, so it has no secret to leak."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from inglenook.errors import InglenookError
from inglenook.web import access
from inglenook.web.hub import Watch
from inglenook.web.site import ThisSite

router = APIRouter()

HEARTBEAT = 5  # seconds


@router.websocket("/t/{id}/live")
@router.websocket("/t/{id}/screen/live")
async def live(id: str, socket: WebSocket, site: ThisSite) -> None:
    """A page whose socket is refused or closed polls instead."""
    try:
        member = await run_in_threadpool(access.seated, id, socket, site)
        revisions = await run_in_threadpool(site.campaigns.revisions, [id])
    except InglenookError:
        return await socket.close()
    if not site.hub.has_room_for(member):
        return await socket.close()
    # A change made just now is found by the hub's next look.
    with site.hub.watching(member, revisions.get(id, 0)) as watch:
        await socket.accept()
        telling = asyncio.create_task(_tell(socket, watch))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        telling.cancel()


async def _tell(socket: WebSocket, watch: Watch) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while not watch.ended:
            watch.changed.clear()
            await socket.send_text(str(watch.revision))
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await watch.changed.wait()
        await socket.close()
