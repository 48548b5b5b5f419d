"""Faces. An address holds a style and a seed and nothing of any table, so anyone may fetch it."""

import re

from fastapi import APIRouter, HTTPException, Response

from inglenook.engine.faces import WHOLE_FACE
from inglenook.web.faces import drawn

router = APIRouter()


@router.get("/faces/{face}.svg")
def face(face: str) -> Response:
    if not re.fullmatch(WHOLE_FACE, face):
        raise HTTPException(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(drawn(face), headers=headers, media_type="image/svg+xml")
