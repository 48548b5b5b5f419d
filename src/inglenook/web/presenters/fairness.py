"""The faces that one kind of die has shown, as a chart and in words."""

from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.messages import Message, _, in_notation, plural, sentences
from inglenook.web.presenters.formats import bar_width, percent

LUMPY = 0.05  # a run that fair dice show less often than this is remarked on


class Bar(NamedTuple):
    """It is measured in hundredths of the chart's height, from the top."""

    face: str
    times: int
    top: float
    height: float


class Tally(NamedTuple):
    die: str
    throws: int
    verdict: Message
    bars: list[Bar]
    even_line: float
    explanation: Message


def tally(kind: Values) -> Tally:
    tallest = max(kind["faces"].values())

    def top(times: float) -> float:
        return round(100 - bar_width(times, tallest), 1)

    bars = [Bar(face, n, top(n), bar_width(n, tallest)) for face, n in kind["faces"].items()]
    share = _("The dashed line is an even share: {each} of each.", each=round(kind["expected"], 1))
    verdict, reason = _judged(kind)
    explanation = sentences(share, reason)
    return Tally(
        str(in_notation(kind["die"])),
        kind["throws"],
        verdict,
        bars,
        top(kind["expected"]),
        explanation,
    )


def _judged(kind: Values) -> tuple[Message, Message]:
    if (chance := kind["as_uneven"]) is None:
        return _("Too soon to say"), plural(
            "It takes {n} throw to judge a {die}; until then, anything can happen.",
            "It takes {n} throws to judge a {die}; until then, anything can happen.",
            kind["enough"],
            die=in_notation(kind["die"]),
        )
    if kind["unusual"]:
        return _("Unusually uneven"), _(
            "Fair dice fall this unevenly less than once in 1,000 times."
            " That does happen to somebody; if it is luck, it will fade as you play on."
        )
    if chance < LUMPY:
        reason = _(
            "That is an uneven run, which every table has now and then:"
            " fair dice do it {often} of the time."
        )
    else:
        reason = _(
            "Fair dice are never quite even: they fall at least this unevenly {often} of the time."
        )
    return _("These look fair"), reason.with_values(often=percent(chance))
