"""The baseline: Starlette, one commit as durable as ours, and pages that are already made.

It is given a folder that holds each token's page, exactly as that went over the wire.
"""

import sqlite3
import sys
from collections import defaultdict
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

folder, port = Path(sys.argv[1]), int(sys.argv[2])
pages = {f"Bearer {path.stem}": path.read_bytes() for path in folder.glob("*.page")}
sockets = defaultdict(set)
database = sqlite3.connect(folder / "bare.db")
database.execute("PRAGMA synchronous = EXTRA")
database.execute("CREATE TABLE IF NOT EXISTS entries (command)")


async def command(request):
    body = await request.body()
    with database:
        seq = database.execute("INSERT INTO entries VALUES (?)", [body]).lastrowid
    for socket in list(sockets[request.path_params["id"]]):
        await socket.send_text(str(seq))
    return JSONResponse({"seq": seq})


async def page(request):
    return Response(pages[request.headers["authorization"]], headers={"Content-Encoding": "gzip"})


async def live(socket):
    await socket.accept()
    await socket.send_text("0")
    sockets[socket.path_params["id"]].add(socket)
    await socket.receive()
    sockets[socket.path_params["id"]].remove(socket)


routes = [
    Route("/health", lambda request: Response()),
    Route("/api/tables/{id}/commands", command, methods=["POST"]),
    Route("/t/{id}", page),
    WebSocketRoute("/t/{id}/live", live),
]
uvicorn.run(Starlette(routes=routes), port=port, log_level="warning", ws_per_message_deflate=False)
