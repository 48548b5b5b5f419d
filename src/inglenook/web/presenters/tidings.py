"""A piece of news, told and coloured from the side of the seat that it has happened to."""

from typing import Literal, NamedTuple

from inglenook.engine.entry_view import LineView
from inglenook.engine.game import AnyGame
from inglenook.engine.model import Values
from inglenook.engine.seat import ALL, GM
from inglenook.engine.story import Line
from inglenook.engine.table_view import AnyView
from inglenook.messages import Message, _
from inglenook.web.presenters.entries import Faces, ShownLine, Speaker
from inglenook.web.presenters.formats import opening_of
from inglenook.web.presenters.news import Happening, parties

FIRST_WORDS = 600  # characters of a whisper; the story has the rest
ICONS = {
    "whisper": "message-circle",
    "handout": "mail",
    "gift": "gift",
    "damage": "heart-crack",
    "healing": "heart-pulse",
    "condition": "activity",
    "verdict": "scale",
    "experience": "sparkles",
    "turn": "hourglass",
}

Look = Literal["", "good", "bad", "secret"]
_LOOKS: dict[str, Look] = {"great": "good", "good": "good", "bad": "bad", "awful": "bad"}


class Tiding(NamedTuple):
    seq: int
    icon: str
    title: str
    look: Look = ""
    face: Speaker | None = None
    """It takes the icon's place."""
    whose: str = ""
    """The character's name, if the seat plays several."""
    figure: str = ""
    words: str = ""
    remarks: tuple[str, ...] = ()
    page: str = ""
    """The page that a tap opens."""
    answer: str = ""
    """The seat that a tap whispers back to."""


class Teller(NamedTuple):
    game: AnyGame
    view: AnyView
    faces: Faces

    def told(self, happening: Happening) -> Tiding:
        """The first line makes the headline, and any others are remarks."""
        first, *others = (self._line(happening.seq, line) for line in happening.lines)
        more = [part for each in others for part in (each.title, each.figure) if part]
        whom = parties(happening.lines[0])[0]
        margin = self._margin(whom) if happening.lines[0]["news"] == "damage" else ""
        remarks = tuple(filter(None, (*first.remarks, *more, margin)))
        return first._replace(remarks=remarks, whose="" if first.answer else self._whose(whom))

    def _line(self, seq: int, stored: Values) -> Tiding:
        line, values = LineView.of(stored), Line(**stored).message("text").values
        icon, look = ICONS.get(line.news, "bell"), _LOOKS.get(line.tone, "")
        plain = Tiding(seq, icon, line.text, look, remarks=(opening_of(line.detail),))
        match line.news, values:
            case "whisper", _:
                return self._whisper(plain, line)
            case "handout", {"page": title}:
                return _handout(plain, line, str(title))
            case (("damage" | "healing"), {"amount": int(n)} | {"n": int(n)}):
                return self._harm(plain, line, n, self._face(parties(stored)[1]))
            case "gift", {"giver": giver, "item": item}:
                gift = _("{name} gives you {item}", name=giver, item=item)
                return _titled(plain, gift)._replace(look="good", face=self._speaker(line))
            case "gift", {"thing": thing}:
                gift = _("You are given {thing}", thing=thing)
                return _titled(plain, gift)._replace(look="good", page=line.topic)
            case "condition", {"condition": condition} if line.tone:
                now, over = _("You are now {condition}"), _("You are no longer {condition}")
                told = over if look == "good" else now
                return _titled(plain, told.with_values(condition=condition))
            case "verdict", _:
                return plain._replace(title=line.result, remarks=(line.text,))
        return plain

    def _whisper(self, plain: Tiding, line: LineView) -> Tiding:
        to_the_gm = self.view.you.id == GM
        is_narrated = line.who in ("", self.game.gm.id)
        by_the_gm = _("The {gm} whispers to you", gm=self.game.gm)
        title = by_the_gm if is_narrated else _("{name} whispers to you", name=line.who)
        return _titled(plain, title)._replace(
            look="secret",
            face=self._speaker(line) if line.face else None,
            words=opening_of(line.text, FIRST_WORDS),
            remarks=(),
            answer=line.audience if to_the_gm else GM,
        )

    def _harm(self, plain: Tiding, line: LineView, amount: int, by: Speaker | None) -> Tiding:
        hurts = line.news == "damage"
        figure = (self.game.you_take if hurts else self.game.you_heal).with_values(n=amount)
        plain = plain._replace(look="bad" if hurts else "good")
        if by is None:
            return _titled(plain, figure)
        deed = _("{name} hits you") if hurts else _("{name} heals you")
        titled = _titled(plain, deed.with_values(name=by.name))
        return titled._replace(face=by, figure=str(figure), remarks=())

    def _margin(self, id: str) -> str:
        presenter = self.game.presenters.get("margin")
        return str(presenter(self.view, {"of": id}) or "") if presenter else ""

    def _speaker(self, line: LineView) -> Speaker:
        return ShownLine(line, self.faces).speaker

    def _face(self, id: str) -> Speaker | None:
        if (who := self.view.characters.get(id)) is None:
            return None
        drawn = Speaker(id, who.name, who.colour, who.face)
        return next((each for each in self.faces if each.id == id), drawn)

    def _whose(self, id: str) -> str:
        held = {each.id: each.name for each in self.view.characters.values() if each.yours}
        return held.get(id, "") if len(held) > 1 else ""


def _titled(tiding: Tiding, title: Message) -> Tiding:
    return tiding._replace(title=str(title))


def _handout(plain: Tiding, line: LineView, title: str) -> Tiding:
    if line.audience == ALL:
        return plain._replace(title=title, remarks=(line.text,), page=line.topic)
    alone = str(_("Handed to you, in secret"))
    return plain._replace(title=title, look="secret", remarks=(alone,), page=line.topic)
