"""Files for tests: the examples, and what a PDF says."""

import io
from pathlib import Path

from pypdf import PdfReader

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"


def example(game, kind="character"):
    return EXAMPLES / game / f"{kind}.toml"


def changed(folder, game, kind="character", *changes, more=""):
    """A copy of an example, with each (old, new) replaced and `more` keys at its top."""
    text = example(game, kind).read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / f"{kind}.toml"
    path.write_text(f"{more}\n{text}", "utf-8")
    return path


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pages(pdf)).split())
