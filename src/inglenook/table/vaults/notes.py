"""One file of Markdown, read as a page."""

import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

from inglenook import limits, markdown
from inglenook.engine.faces import spelled
from inglenook.engine.notebook.bringing import BroughtPage
from inglenook.engine.notebook.pages import check_length
from inglenook.engine.refusals import Refusal
from inglenook.engine.stage import BACKDROPS
from inglenook.engine.words import normalized
from inglenook.markdown.callouts import leading_parts_of, parts_of
from inglenook.markdown.front_matter import FrontMatter
from inglenook.markdown.linking import PICTURE_ENDINGS, wikilink
from inglenook.messages import _
from inglenook.table.vaults.files import VaultFile
from inglenook.table.vaults.kinds import kind_called, kind_in
from inglenook.table.vaults.marks import Marks

# Text that was copied from a PDF often has some. They show as nothing, and a page cannot hold them.
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x1f\x7f-\x9f]")


class Note(NamedTuple):
    path: str
    page: BroughtPage
    marks: Marks | None
    embedded: list[str]
    """The names of its pictures."""
    portrait: str
    """The picture that is given as a person's face."""

    @property
    def order(self) -> tuple[float, list[int | str]]:
        """As it was exported, or else as people count: "Scene 2" comes before "Scene 10"."""
        place = self.marks and self.marks.place
        pieces = re.split(r"(\d+)", posixpath.splitext(self.path)[0].casefold())
        natural = [int(each) if n % 2 else each for n, each in enumerate(pieces)]
        return place or float("inf"), natural


def check_size(file: VaultFile) -> None:
    if file.size > limits.NOTE:
        check_length(file.size, limits.PAGE)


def read(file: VaultFile) -> Note:
    folder, name = posixpath.split(file.path)
    front = FrontMatter(_text_of(file))
    marks = Marks.taken_from(front)
    kind = _kind(front) or kind_in(folder)
    aliases = [] if kind == "scene" else _aliases(front)
    given = marks or Marks()
    portrait, face = (_portrait(front), _face(front)) if kind == "person" else ("", "")
    backdrop = _backdrop(front) if kind == "scene" else ""
    text, secret = (leading_parts_of if given.first_callout_only else parts_of)(front.body)
    if text is None and kind == "handout":
        text, secret = secret, ""
    # A scene's notes have little room at the table, so they come before its properties.
    parts = (secret, front.rest()) if kind == "scene" else (front.rest(), secret)
    page = BroughtPage.read(
        {
            "source": given.source or file.path,
            "title": given.title or posixpath.splitext(name)[0],
            "kind": kind,
            "folder": folder if given.folder is None else given.folder,
            "text": text or "",
            "secret": "\n\n".join(parts),
            "aliases": aliases,
            "other_name": given.other_name,
            "face": face or given.face,
            "filed_face": face,
            "chapter": given.chapter,
            "backdrop": backdrop or given.backdrop,
            "page": given.page,
            "based_on": given.digest,
        }
    )
    check_length(len(page.text) + len(page.secret), limits.PAGE)
    return Note(file.path, page, marks, _embedded(page), portrait)


def _text_of(file: VaultFile) -> str:
    try:
        text = file.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(_("This file is not UTF-8 text. Save it as UTF-8 and try again.")) from None
    return _CONTROLS.sub("", "\n".join(normalized("NFC", text).splitlines()))


def _kind(front: FrontMatter) -> str | None:
    written = _words(front.get("type"))
    kind = next(filter(None, map(kind_called, written)), None)
    if kind and len(written) == 1:
        front.remove("type")
    return kind


def _aliases(front: FrontMatter) -> list[str]:
    """Those that cannot all be kept as aliases stay in the secret part."""
    key = "aliases" if front.get("aliases") is not None else "alias"
    value = front.get(key)
    written = _words(value.split(",") if isinstance(value, str) else value)
    aliases = [each for each in written if len(each) <= limits.NAME][: limits.ALIASES]
    if isinstance(value, str) or value == aliases:
        front.remove(key)
    return aliases


def _face(front: FrontMatter) -> str:
    """Other words, such as "long and scarred", stay in the secret part."""
    with suppress(Refusal):
        if isinstance(value := front.get("face"), str) and (face := spelled(value.strip())):
            front.remove("face")
            return face
    return ""


def _backdrop(front: FrontMatter) -> str:
    """Other words stay in the secret part."""
    value = front.get("backdrop")
    if isinstance(value, str) and (name := value.strip().lower()) in BACKDROPS:
        front.remove("backdrop")
        return name
    return ""


def _portrait(front: FrontMatter) -> str:
    """A picture's name, bare or as a link. Without quotes, YAML reads a link as lists."""
    value = front.get("face")
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    name = wikilink(value.strip("![] "), True).target if isinstance(value, str) else ""
    if not name.lower().endswith(PICTURE_ENDINGS) or "://" in name:
        return ""
    front.remove("face")
    return name


def _words(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [each.strip() for each in values if isinstance(each, str) and each.strip()]


def _embedded(page: BroughtPage) -> list[str]:
    parts = [part for part in (page.text, page.secret) if "![" in part]
    found = (link for part in parts for link in markdown.links(part))
    return list(dict.fromkeys(link.target for link in found if link.is_picture))
