"""A forecast in words."""

from math import ceil
from typing import NamedTuple

from babel.numbers import format_decimal

from inglenook.engine.forecast import Fate, Forecast
from inglenook.messages import Message, _, language, plural, sentences

ROUGH = 0.05  # a margin that is worth a warning


class Details(NamedTuple):
    headline: Message
    party_wins: float
    certainty: Message
    mean_rounds: str
    usual_rounds: str
    nobody_down: float
    party: list[Fate]
    """Whoever is likeliest to go down comes first."""
    foes: list[Fate]
    tactics: str


def brief(forecast: Forecast | None) -> Message:
    if forecast is None:
        return _("This fight is too large to play out here.")
    if forecast.undecided > 0.5:
        return _("Most likely, neither side can finish the other.")
    chance, rounds = in_100(forecast.party_wins), max(1, round(forecast.mean_rounds))
    if forecast.margin > ROUGH:
        return plural(
            "The party wins {chance}, very roughly, in about {n} round.",
            "The party wins {chance}, very roughly, in about {n} rounds.",
            rounds,
            chance=chance,
        )
    return plural(
        "The party wins {chance}, in about {n} round.",
        "The party wins {chance}, in about {n} rounds.",
        rounds,
        chance=chance,
    )


def details(forecast: Forecast) -> Details:
    least, most = forecast.usual_rounds
    fates = sorted(forecast.fighters, key=lambda each: -each.goes_down)
    return Details(
        headline=_("The party wins {chance}", chance=in_100(forecast.party_wins)),
        party_wins=forecast.party_wins,
        certainty=_certainty(forecast),
        mean_rounds=format_decimal(forecast.mean_rounds, "0.0", language().locale),
        usual_rounds=f"{least}–{most}" if most > least else str(least),
        nobody_down=forecast.nobody_down,
        party=[each for each in fates if each.side == "party"],
        foes=[each for each in fates if each.side == "foes"],
        tactics=forecast.tactics,
    )


def _certainty(forecast: Forecast) -> Message:
    margin = plural(
        "Give or take {margin}, from {n:,} fight played out from where everyone stands now.",
        "Give or take {margin}, from {n:,} fights played out from where everyone stands now.",
        forecast.fights,
        margin=ceil(100 * forecast.margin),
    )
    draws = _("Neither side wins {chance}.", chance=in_100(forecast.undecided))
    return sentences(margin, draws if forecast.undecided else None)


def in_100(share: float) -> Message:
    """Of a sample, which can show nothing to be certain."""
    times = round(100 * share)
    if 0 < times < 100:
        return _("{times} in 100", times=times)
    return _("more than 99 in 100") if times else _("less than 1 in 100")
