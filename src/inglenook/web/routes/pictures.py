"""Sending and fetching pictures."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.messages import _
from inglenook.table import pictures
from inglenook.web.access import Seated, Sending
from inglenook.web.bodies import IdempotencyKey, Scratch, file_of, receive
from inglenook.web.workers import in_turn

router = APIRouter()

PICTURE = file_of("image/*")


@router.post("/api/tables/{id}/pictures", openapi_extra={"requestBody": PICTURE})
async def add_picture(
    request: Request,
    member: Sending,
    file: Scratch,
    character: str | None = None,
    scene: str | None = None,
    page: str | None = None,
    name: str = "",
    part: str | None = None,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    """The body is the portrait of `character`, the picture of `page`, or one of the GM's.

    With a `name`, the page's texts can embed it by that name, and it is not the page's own.
    With a `part`, "text" or "secret", it is embedded at the end of that.
    """
    await run_in_threadpool(pictures.check_sender, member.table, member.seat, character)
    await receive(request, file, limits.PICTURE, _("A picture may be at most {mb:,} MB."))
    add = partial(pictures.add, character=character, scene=scene, page=page, name=name, part=part)
    return await in_turn(member, lambda: add(member.table, member.seat, file, key=idempotency_key))


@router.get("/t/{id}/screen/pictures/{image}", include_in_schema=False)
@router.get("/api/tables/{id}/pictures/{image}", response_class=Response, responses={200: PICTURE})
def picture(member: Seated, image: str) -> Response:
    """A picture that this seat's view or notebook names, as WebP."""
    content = pictures.load(member.table, member.seat, image)
    if content is None:
        raise HTTPException(404)
    # Its name is a digest of its bytes. "private" keeps it out of proxies' caches.
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(content, headers=headers, media_type="image/webp")
