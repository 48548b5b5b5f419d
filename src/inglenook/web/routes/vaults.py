"""The GM brings Markdown into the notebook, and any seat saves what it knows as Markdown."""

from functools import partial
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Header, Request, Response

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.messages import _
from inglenook.table.vaults import exporting, files, importing
from inglenook.table.vaults.reports import Progress
from inglenook.web import multipart
from inglenook.web.access import GmOnly, Seated, Sending
from inglenook.web.bodies import IdempotencyKey, Scratch, file_of, receive, scratch_file
from inglenook.web.downloads import large_file
from inglenook.web.openapi import answers
from inglenook.web.site import ThisSite
from inglenook.web.workers import in_turn

router = APIRouter()

ZIP = "application/zip"
NOTES = file_of("text/markdown", ZIP, multipart.FORM)

Spare = Annotated[IO[bytes], Depends(scratch_file, use_cache=False)]

_running: dict[str, Progress] = {}
"""By the table's id. A table does one slow job at a time."""


@router.post(
    "/api/tables/{id}/notebook",
    dependencies=[GmOnly],
    responses=answers("VaultReport"),
    openapi_extra={"requestBody": NOTES},
)
async def bring_notes(
    request: Request,
    member: Sending,
    body: Scratch,
    parts: Spare,
    pictures: Spare,
    name: str = "",
    overwrite: bool = False,
    content_type: Annotated[str, Header()] = "",
    idempotency_key: IdempotencyKey = None,
) -> Values:
    """The body is the .md or .zip called `name`, or a form of files with their paths as names."""
    is_form = content_type.lower().startswith(multipart.FORM)
    if not (is_form or name.strip()):
        raise Refusal(_("Give the file’s name, as in ?name=Notes.md."))
    await receive(request, body, limits.VAULT, _("Notes may be at most {mb:,} MB at once."))

    def bring() -> Values:
        progress = _running[member.table.id] = Progress()
        try:
            sent = (
                multipart.files_in(body, content_type, parts) if is_form else files.sent(name, body)
            )
            report = importing.bring(
                member,
                name,
                sent,
                pictures,
                overwrite=overwrite,
                progress=progress,
                key=idempotency_key,
            )
            return report.plain()
        finally:
            del _running[member.table.id]

    return await in_turn(member, bring)


@router.get(
    "/api/tables/{id}/notebook-import", dependencies=[GmOnly], responses=answers("VaultProgress")
)
def progress(id: str) -> Values:
    """How far the notes that are being brought in have come."""
    return _running.get(id, Progress("idle")).view().plain()


@router.get("/api/tables/{id}/notebook.zip", response_class=Response, responses={200: file_of(ZIP)})
async def save_notebook(member: Seated, site: ThisSite) -> Response:
    """All that this seat knows, as a folder of Markdown that opens in Obsidian."""

    def write(file: IO[bytes]) -> tuple[str, str]:
        return exporting.write(member.table, member.seat, file), ".zip"

    return await in_turn(member, partial(large_file, write, site, ZIP))
