"""What a ranking of the Talents comes to, while it is still being tapped in."""

from collections.abc import Mapping

from inglenook.engine.model import Values
from inglenook.engine.table_view import AnyView
from inglenook.games.buddies.talents import TALENTS, TRAINED, order_of_play, tie_breaks

REASONS = ("", "a Fast Trained Expert Talent", "the better Mindcraft")


def ranking(seen: AnyView, choices: Mapping[str, str]) -> Values:
    view = seen.plain()
    tapped = [each for each in dict.fromkeys(choices.get("rank", "").split(",")) if each in TALENTS]
    left = [each for each in TALENTS if each not in tapped]
    ranked = tapped + left if len(left) == 1 else tapped
    done = len(ranked) == len(TALENTS)
    party = [view["characters"][id] for id in view["party_order"] if id != choices.get("of")]
    return {
        "ranked": ranked,
        "next": None if done else view["aptitudes"][len(ranked)],
        "order_of_play": order_of_play(ranked) if len(ranked) >= len(TRAINED) else None,
        **(_place(ranked, party) if done else {"after": None, "ties": []}),
    }


def _place(ranked: list[str], party: list[Values]) -> Values:
    own = (order_of_play(ranked), *tie_breaks(ranked))
    ranks = [
        (each["name"], (each["order_of_play"], *tie_breaks([*each["talents"]]))) for each in party
    ]
    ahead = [name for name, rank in ranks if rank <= own]
    return {
        "after": ahead[-1] if ahead else None,
        "ties": [
            {"with": name, "settled_by": _settled_by(own, rank)}
            for name, rank in ranks
            if rank[0] == own[0]
        ],
    }


def _settled_by(own: tuple[int, ...], other: tuple[int, ...]) -> str:
    differences = (why for why, one, two in zip(REASONS, own, other, strict=True) if one != two)
    return next(differences, "the Storyteller")
