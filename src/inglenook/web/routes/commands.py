"""The way that every tap comes, from pages and programs alike."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from inglenook.web import openapi
from inglenook.web.access import sending
from inglenook.web.bodies import json_of, takes
from inglenook.web.site import Site

router = APIRouter()


@router.post(
    "/api/tables/{id}/commands",
    openapi_extra=takes(openapi.COMMAND) | {"parameters": openapi.OF_A_COMMAND},
    responses=openapi.answers("EntryView"),
)
async def command(request: Request) -> JSONResponse:
    """Run a command. A repeat with the same Idempotency-Key does nothing more."""
    site: Site = request.app.state.site  # FastAPI is slow to work out dependencies
    threads = site.command_threads
    table, seat, token = await threads.run(sending, request.path_params["id"], request, site)
    body, key = await json_of(request), request.headers.get("idempotency-key")
    return JSONResponse(await threads.run(table.submit, seat, body, key, token))
