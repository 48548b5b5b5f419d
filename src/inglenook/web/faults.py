"""The one place where a fault becomes an answer."""

import logging
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from inglenook.dice.sources import Die, NeedsDie, die_name, faces_of
from inglenook.engine.refusals import NotYours, Objection
from inglenook.engine.validation_faults import in_words
from inglenook.errors import InglenookError
from inglenook.messages import _, in_notation, reading_in
from inglenook.store.faults import StoreError
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies
from inglenook.web.access import NoSeat
from inglenook.web.bodies import TooLarge
from inglenook.web.guard import HEADERS
from inglenook.web.languages import language_of
from inglenook.web.rendering import fragment, page
from inglenook.web.throttle import TooFast, TooSlow

STATUSES = {
    NoAccess: 401,
    NotYours: 403,
    TooSlow: 408,
    Objection: 409,
    TooLarge: 413,
    TooFast: 429,
    StoreError: 503,
}
_UNSERVED = {404: _("There is nothing here."), 405: _("That cannot be done at this address.")}
KEYPAD = 20  # a die with more sides has its face typed


def answer_faults(app: FastAPI) -> None:
    for kind in (InglenookError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _answer)
    app.add_exception_handler(Exception, _apologise)


async def _apologise(request: Request, fault: Exception) -> Response:
    """Starlette calls this outside the guard, and then raises the fault again for the log."""
    with reading_in(language_of(request, request.app.state.site)):
        message = str(_("Something went wrong in Inglenook. The server’s log says what."))
        if _wants_a_page(request):
            answer: Response = page(request, "fault.html", 500, message=message, lost=False)
        else:
            answer = JSONResponse({"message": message}, 500)
    answer.headers.update(HEADERS)
    return answer


def _wants_a_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


async def _answer(request: Request, fault: Exception) -> Response:
    # Only failures are counted, so a good key is never blocked.
    if isinstance(fault, NoAccess) and _may_hold_a_key(request):
        try:
            request.app.state.site.wrong_keys.spend(request.client and request.client.host)
        except TooFast as too_fast:
            fault = too_fast
    if isinstance(fault, StoreError):  # only the host can mend that
        logging.getLogger(__name__).warning(fault)
    status, body = _described(fault)
    if _wants_a_page(request):
        return await run_in_threadpool(_page, request, fault, status, body["message"])
    headers = fault.headers if isinstance(fault, HTTPException) else None
    return JSONResponse(body, status, {"Connection": "close"} if status == 408 else headers)


def _page(request: Request, fault: Exception, status: int, message: str) -> Response:
    answer = page(request, "fault.html", status, message=message, lost=isinstance(fault, NoSeat))
    if isinstance(fault, NoAccess):
        with suppress(StoreError):
            cookies.tend(request, answer)
    return answer


def _may_hold_a_key(request: Request) -> bool:
    in_the_body = not request.scope["path"].startswith(("/api/tables", "/t/"))
    return in_the_body or "authorization" in request.headers or "cookie" in request.headers


def _described(fault: Exception) -> tuple[int, dict[str, Any]]:
    if isinstance(fault, HTTPException):
        return fault.status_code, {"message": str(_UNSERVED.get(fault.status_code, fault.detail))}
    if isinstance(fault, RequestValidationError):
        first = fault.errors()[0]
        message = _("{place}: {reason}", place=first["loc"][-1], reason=in_words(first))
        return 422, {"message": str(message)}
    body: dict[str, Any] = {"message": str(fault)}
    if isinstance(fault, Objection) and fault.remedy:
        body |= {"remedy": fault.remedy, "insist": fault.insist}
    if isinstance(fault, NeedsDie):
        body |= {"needs": die_name(fault.sides), "keypad": _keypad(fault)}
    return next((code for kind, code in STATUSES.items() if isinstance(fault, kind)), 422), body


def _keypad(need: NeedsDie) -> str:
    faces = faces_of(need.sides)
    keys = [Die(need.sides, face) for face in faces] if len(faces) <= KEYPAD else []
    return fragment(
        "parts/keypad.html", need=need, keys=keys, name=in_notation(die_name(need.sides))
    )
