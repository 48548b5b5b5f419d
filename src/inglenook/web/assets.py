"""The scripts and styles that every page needs. A browser fetches them once for each release."""

import hashlib
from functools import cache
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from inglenook.games import GAMES

STATIC = Path(__file__).parent / "static"
ROUTE = "/static/edition-{edition}/{name:path}"

# Python takes these from Windows's registry, where other programs leave wrong ones.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, bytes]:
    """The common styles go as one, since a browser asks for only six files at a time."""
    scripts = sorted(STATIC.glob("js/**/*.js"))
    styles = b"\n".join(each.read_bytes() for each in sorted(STATIC.glob("css/*.css")))
    named = {each.relative_to(STATIC).as_posix(): each.read_bytes() for each in scripts}
    return named | {"styles.css": styles}


@cache
def _edition() -> str:
    return hashlib.sha256(ascii(_files()).encode()).hexdigest()[:10]


def asset(name: str) -> str:
    return f"static/edition-{_edition()}/{name}"


@cache
def modules() -> list[str]:
    """Those that a page loads at once."""
    own = [name for name in _files() if PurePosixPath(name).parent.name == "js"]
    return [asset(name) for name in own if name != "js/old-browsers.js"]


@cache
def assets(pattern: str) -> list[str]:
    return sorted(f"static/{path.relative_to(STATIC).as_posix()}" for path in STATIC.glob(pattern))


@cache
def styles_of(game: str) -> list[str]:
    sheets = sorted((GAMES[game].folder / "static").glob("*.css"))
    return [f"static/games/{game}/{sheet.name}" for sheet in sheets]


async def serve(request: Request) -> Response:
    """Another edition is asked for while several servers are being upgraded, and is not kept."""
    name, is_ours = request.path_params["name"], request.path_params["edition"] == _edition()
    if name not in _files():
        raise HTTPException(404)
    kept = {"Cache-Control": "max-age=31536000, immutable" if is_ours else "no-store"}
    return Response(_files()[name], headers=kept, media_type=TYPES[PurePosixPath(name).suffix])
