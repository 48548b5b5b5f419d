"""Drawing down a page, and on to the next."""

import io
import itertools
from math import cos, pi, sin
from typing import Any

from reportlab.lib.colors import HexColor, transparent
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from inglenook import limits
from inglenook.engine.paper import STAND_INS, Paper, Wording
from inglenook.engine.story import Tone
from inglenook.messages import _, language
from inglenook.sheets.lettering import INK, LINE, NOTE, Style, wrapped

SIZES = {"a4": A4, "letter": LETTER}
MARGIN = 40  # points; home printers reach that far

_STAR = [
    ((1, 0.42)[n % 2] * sin(n * pi / 5), (1, 0.42)[n % 2] * cos(n * pi / 5)) for n in range(10)
]
# Symbols are drawn, since the font has none: strokes through points, in a square of side 2.
_STROKES: dict[Tone, list[list[tuple[float, float]]]] = {
    "great": [_STAR],
    "good": [[(-0.7, 0), (-0.2, -0.55), (0.7, 0.6)]],
    "bad": [[(-0.5, 0), (0.5, 0)]],
    "awful": [[(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]],
}


class Pen:
    """`y` is how far down the page it has come. Heights are given as drops from there."""

    def __init__(self, paper: Paper, size: str) -> None:
        self._file, self._paper = io.BytesIO(), paper
        self._canvas = Canvas(self._file, SIZES[size], invariant=True, lang=language().code)
        self._canvas.setTitle(" · ".join(filter(None, [paper.name, paper.game])))
        self._canvas.setCreator("Inglenook")
        self._canvas.setAuthor("")
        self._canvas.setSubject(str(_("Character sheet")))
        self._fields = itertools.count(1)
        self._top = SIZES[size][1] - MARGIN
        self.blank = not paper.name
        self.left, self.width, self.y = MARGIN, SIZES[size][0] - 2 * MARGIN, self._top

    def room(self, height: float) -> None:
        """Turn the page, unless so much fits on this one."""
        if self.y - height < MARGIN and self.y < self._top:
            self._end_page()
            self.y = self._top

    def finish(self) -> bytes:
        self._end_page()
        self._canvas.save()
        return self._file.getvalue()

    def _end_page(self) -> None:
        self.y = MARGIN
        name = wrapped(self._paper.name, NOTE, self.width / 3)[0]
        self.text(self.left, 16, " · ".join(filter(None, [name, self._paper.game])), NOTE)
        page = f"{STAND_INS} · {self._canvas.getPageNumber()}"
        self.text(self.left + self.width - NOTE.width(page), 16, page, NOTE)
        self._canvas.showPage()

    def text(
        self, x: float, drop: float, text: Wording, style: Style, *, centred: bool = False
    ) -> None:
        """One line, which must be `printable`."""
        if text:
            self._canvas.setFont(style.font, style.size)
            self._canvas.setFillColor(style.colour)
            self._canvas.drawString(x - centred * style.width(text) / 2, self.y - drop, str(text))

    def rule(self, x: float, drop: float, width: float, colour: str = LINE) -> None:
        self._stroke(colour, 0.5)
        self._canvas.line(x, self.y - drop, x + width, self.y - drop)

    def box(self, x: float, drop: float, size: tuple[float, float], fill: str, edge: str) -> None:
        self._stroke(edge, 0.7)
        self._canvas.setFillColor(fill)
        self._canvas.roundRect(x, self.y - drop - size[1], *size, min(*size, 40) / 7, fill=1)

    def symbol(self, x: float, drop: float, tone: Tone, colour: str) -> None:
        self._stroke(colour, 1.2)
        self._canvas.setFillColor(colour)
        path = self._canvas.beginPath()
        for stroke in _STROKES[tone]:
            for n, (across, up) in enumerate(stroke):
                (path.lineTo if n else path.moveTo)(x + 4.4 * across, self.y - drop + 4.4 * up)
        self._canvas.drawPath(path, stroke=int(tone != "great"), fill=int(tone == "great"))

    def picture(self, x: float, side: float, content: bytes) -> None:
        """Cut to a square with round corners."""
        image, canvas, bottom = ImageReader(io.BytesIO(content)), self._canvas, self.y - side
        width, height = (side * each / min(image.getSize()) for each in image.getSize())
        canvas.saveState()
        frame = canvas.beginPath()
        frame.roundRect(x, bottom, side, side, 6)
        canvas.clipPath(frame, stroke=0)
        corner = (x - (width - side) / 2, bottom - (height - side) / 2)
        canvas.drawImage(image, *corner, width, height, mask="auto")
        canvas.restoreState()

    def field(
        self, x: float, drop: float, size: tuple[float, float], label: Wording, type: float = 10
    ) -> None:
        """On a blank sheet, a place to type. One that has room for several lines takes them."""
        if self.blank:
            self._canvas.acroForm.textfield(
                **self._widget(x, drop + size[1], label),
                width=round(size[0]),
                height=round(size[1]),
                fontSize=type,
                maxlen=limits.TEXT,
                fieldFlags="multiline" if size[1] > 2.5 * type else "",
            )

    def tick(self, x: float, drop: float, side: int, label: Wording) -> None:
        if self.blank:
            widget = self._widget(x, drop + side, label)
            self._canvas.acroForm.checkbox(**widget, size=side, buttonStyle="cross", fieldFlags="")

    def _widget(self, x: float, drop: float, label: Wording) -> dict[str, Any]:
        return {
            "name": f"{label} {next(self._fields)}".replace(".", ""),  # a dot would nest fields
            "tooltip": str(label),
            "x": x,
            "y": self.y - drop,
            "borderWidth": 0,
            "borderColor": transparent,
            "fillColor": transparent,
            "textColor": HexColor(INK),
        }

    def _stroke(self, colour: str, width: float) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(width)
        self._canvas.setLineCap(1)
