"""Drawing faces, with those of DiceBear's styles that are in the public domain."""

import json
import threading
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from inglenook.engine.faces import style_of
from inglenook.engine.model import Values

if TYPE_CHECKING:
    from dicebear import Style


class FaceDrawing(NamedTuple):
    style: str
    """DiceBear's name for it."""
    options: Values


def _numbered(stem: str, *numbers: int) -> list[str]:
    return [f"{stem}{number:02}" for number in numbers]


INK, PAPER = "#2b2119", "#fffaf1"
_INKED = ("hair", "outline", "eyes", "eyebrows", "nose", "mouth", "glasses", "freckles")
_LORELEI = {f"{part}Color": [INK] for part in _INKED} | {"skinColor": [PAPER], "scale": 1.08}
_CRITTER = {"inkColor": [INK], "backgroundColor": ["#00000000"], "cheeksProbability": 0}

DRAWINGS = {
    "person": FaceDrawing(
        "lorelei",
        _LORELEI
        | {
            "mouthVariant": _numbered("happy", 1, 2, 3, 4, 5, 6, 8, 10, 11, 13, 14, 17, 18),
            "beardProbability": 14,
        },
    ),
    "rogue": FaceDrawing(
        "lorelei",
        _LORELEI
        | {
            "mouthVariant": _numbered("sad", 2, 4, 5, 6, 7, 9),
            "beardProbability": 30,
            "glassesProbability": 3,
            "hairAccessoriesProbability": 0,
        },
    ),
    "beast": FaceDrawing(
        "critters",
        _CRITTER
        | {
            "topVariant": ["earsPointy"],
            "topProbability": 100,
            "bodyVariant": ["dome", "squat", "round", "blob"],
            "eyesVariant": ["angry", "sideeye", "sleepy"],
            "mouthVariant": ["catMouth", "zigzag", "teeth"],
            "bodyColor": ["#8d8a86", "#a9a49b", "#9a7655", "#bd8a52", "#d8cdb9"],
            "accentColor": ["#5b4f45", "#6e5a48"],
        },
    ),
    "monster": FaceDrawing(
        "critters",
        _CRITTER
        | {
            "topVariant": ["horns", "hornsIn", "hornsSmall", "spike", "spikes", "fin"],
            "topProbability": 100,
            "eyesVariant": ["angry", "mono", "uneven", "trio", "sleepy", "monoSleepy"],
            "mouthVariant": ["teeth", "zigzag", "frown", "tooth", "grin", "slant"],
            "bodyColor": ["#8ba06b", "#6f9c8f", "#8794b3", "#9783ad", "#b5693f", "#b9bec4"],
            "accentColor": [PAPER, "#e0bd6a"],
        },
    ),
}


_drawing = threading.Lock()  # or each of a page's first faces would load the style for itself


def definition(style: str) -> Values:
    text = files("dicebear_styles").joinpath(f"{style}.json").read_text("utf-8")
    return dict(json.loads(text))


@cache
def _loaded(style: str) -> "Style":
    from dicebear import Style  # slow to import, and most commands draw no face

    return Style(definition(style))


def drawn(face: str) -> str:
    """A whole face as SVG, with nothing behind it: the page puts its wearer's colour there."""
    from dicebear import Avatar

    style, options = DRAWINGS[style_of(face)]
    with _drawing:
        return Avatar(_loaded(style), {**options, "seed": face}).to_string()
