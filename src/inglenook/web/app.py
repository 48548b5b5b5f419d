"""The application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES

from inglenook.games import GAMES
from inglenook.web import assets, openapi
from inglenook.web.faults import answer_faults
from inglenook.web.guard import Guard
from inglenook.web.routes import (
    api,
    archives,
    commands,
    entrance,
    faces,
    far_away,
    files,
    host,
    joining,
    live,
    notebook,
    pages,
    paper,
    pictures,
    screen,
    seats,
    statistics,
    vaults,
)
from inglenook.web.site import Site

PACKET = 1000  # bytes of an answer that travel no faster for being compressed


def make_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def running(app: FastAPI) -> AsyncIterator[None]:
        jobs = (site.hub.run(site.campaigns), site.keep_current(), site.poster.run())
        tasks = [asyncio.create_task(each) for each in jobs]
        yield
        for task in tasks:
            task.cancel()

    app = FastAPI(
        title="Inglenook",
        version=metadata.version("inglenook"),
        lifespan=running,
        servers=[{"url": site.public_url.rstrip("/")}] if site.public_url else None,
        docs_url=None,  # FastAPI's two viewers load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    # Routes are tried in order, and commands and pages are asked for most.
    app.include_router(commands.router)
    app.add_route(assets.ROUTE, assets.serve, include_in_schema=False)
    for routes in (pages, live, entrance, joining, faces):
        app.include_router(routes.router, include_in_schema=False)
    for routes in (
        api,
        host,
        seats,
        archives,
        files,
        notebook,
        vaults,
        paper,
        pictures,
        statistics,
        screen,
        far_away,
    ):
        app.include_router(routes.router)
    for suffix, type in assets.TYPES.items():
        mimetypes.add_type(type, suffix)
    for key, game in GAMES.items():
        if (folder := game.folder / "static").is_dir():
            app.mount(f"/static/games/{key}", StaticFiles(directory=folder))
    app.mount("/static", StaticFiles(directory=assets.STATIC))
    packed = (*DEFAULT_EXCLUDED_CONTENT_TYPES, archives.BYTES)
    app.add_middleware(
        GZipMiddleware, minimum_size=PACKET, compresslevel=1, exclude_content_types=packed
    )
    app.add_middleware(live.Shortcut)
    app.add_middleware(Guard, site=site)
    answer_faults(app)
    openapi.describe(app)
    return app
