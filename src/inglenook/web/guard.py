"""What every request passes on its way in, and every answer on its way out."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from inglenook.messages import _, language, reading_in
from inglenook.web.languages import language_of
from inglenook.web.site import Site

HEADERS = {
    # Even if users' text ever became markup, it could run nothing and send nothing out.
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    # Under "no-referrer", browsers would blank the Origin that is checked below.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # By this a page tells the table's answers from a tunnel's or a captive portal's.
    "Inglenook": "answered",
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        with reading_in(language_of(HTTPConnection(scope), self._site)):
            return await self._pass_on(scope, receive, send)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["path"] = self._own_path(scope)
        if scope.get("method") not in ("GET", "HEAD") and self._is_foreign(Headers(scope=scope)):
            refusal = JSONResponse(
                {"message": str(_("This request came from another site."))}, 403, HEADERS
            )
            answer = WebSocketClose() if scope["type"] == "websocket" else refusal
            return await answer(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                static = scope["path"].startswith("/static/")
                if not static and "Cache-Control" not in headers:  # pictures hold no words
                    headers["Content-Language"] = language().code
                    headers.add_vary_header("Accept-Language, Cookie")
                headers.setdefault("Cache-Control", "no-cache" if static else "no-store")
            await send(message)

        return await self._app(scope, receive, with_headers if scope["type"] == "http" else send)

    def _own_path(self, scope: Scope) -> str:
        """A proxy may pass the public URL's sub-path on, or strip it.

        The sub-path may be spelled like one of ours, such as /tables, so the routes decide.
        """
        base, path = self._site.base, str(scope["path"])
        if base == "/" or not f"{path}/".startswith(base):
            return path
        stripped = "/" + path[len(base) :]
        if not _is_served(scope, path):
            return stripped
        return stripped if path.startswith(base) and _is_served(scope, stripped) else path

    def _is_foreign(self, headers: Headers) -> bool:
        """Plain HTTP gets no Sec-Fetch-Site, but browsers name the Origin of POSTs and sockets."""
        if (origin := headers.get("origin")) is None:
            return False
        for public in map(urlsplit, self._site.public_urls):
            if origin.partition("://")[2] == public.netloc:
                return origin != f"{public.scheme}://{public.netloc}"
        return origin.partition("://")[2] != headers.get("host")


def _is_served(scope: Scope, path: str) -> bool:
    matches = (route.matches({**scope, "path": path})[0] for route in scope["app"].routes)
    return Match.FULL in matches
