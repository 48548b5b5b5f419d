"""The odds panel: exact chances under one table's house rules, from nothing that is secret."""

from inglenook.dice import open_odds
from inglenook.engine.game import Choices
from inglenook.engine.view import View
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.labels import difficulty_label
from inglenook.games.epos.views import Seen
from inglenook.messages import Message, _, verbatim

VALUES = range(11)
LEADS = range(-4, 5)
TOTALS = range(-10, 24)
BAR_WIDTH, TALLEST, BASELINE = 10, 90, 92  # in the drawing of the open d10


class Bar(View):
    x: int
    y: float
    height: float
    title: Message
    tick: Message | None


class Row(View):
    heading: Message
    chances: list[float]


class Chart(View):
    corner: Message
    columns: list[Message]
    rows: list[Row]


class OddsPanel(View):
    width: int
    bars: list[Bar]
    remark: Message
    tests: Chart
    combat: Chart
    experience: Chart


def per_cent(chance: float) -> Message:
    """For a sentence. An open die makes nothing certain, so rounding must not."""
    figure = round(100 * chance)
    return _("{chance}%", chance={0: "<1", 100: ">99"}.get(figure, figure))


def panel(seen: Seen, choices: Choices) -> OddsPanel:
    mean = sum(total * open_odds.chance(total) for total in range(-99, 100))
    return OddsPanel(
        width=len(TOTALS) * BAR_WIDTH,
        bars=[_bar(total) for total in TOTALS],
        remark=_(
            "It averages {mean}, is negative {negative} of the time, "
            "and is never a multiple of ten.",
            mean=round(mean, 1),
            negative=per_cent(1 - open_odds.at_least(0)),
        ),
        tests=_tests(seen.rules),
        combat=_combat(seen.rules),
        experience=_experience(seen.rules),
    )


def _bar(total: int) -> Bar:
    chance, place = open_odds.chance(total), TOTALS.index(total)
    height = round(TALLEST * chance / max(map(open_odds.chance, TOTALS)), 1)
    return Bar(
        x=place * BAR_WIDTH,
        y=round(BASELINE - height, 1),
        height=height,
        title=_("{total}: {chance}%", total=total, chance=round(100 * chance, 2)),
        tick=verbatim(total) if place and total % 5 == 0 else None,
    )


def _reaching(value: int, throws: list[int]) -> Row:
    return Row(heading=verbatim(value), chances=[open_odds.at_least(each) for each in throws])


def _tests(rules: HouseRules) -> Chart:
    named = rules.difficulties
    return Chart(
        corner=_("Skill"),
        columns=[_("{name} {value}", name=difficulty_label(it), value=named[it]) for it in named],
        rows=[
            _reaching(skill, [difficulty - skill for difficulty in named.values()])
            for skill in sorted({rules.unlearned, *VALUES})
        ],
    )


def _experience(rules: HouseRules) -> Chart:
    steps = rules.skill_step, rules.attribute_step
    return Chart(
        corner=_("Value now"),
        columns=[_("A skill"), _("An attribute")],
        rows=[_reaching(value, [value + step for step in steps]) for value in VALUES],
    )


def _combat(rules: HouseRules) -> Chart:
    """A hit takes a margin of 1, or of 0 where higher Reflexes break a tie."""
    margins = 1, 0 if rules.reflexes_break_ties else 1
    rows = [
        Row(
            heading=_("{n:+}", n=lead) if lead else verbatim(0),
            chances=[open_odds.opposed_at_least(margin - lead) for margin in margins],
        )
        for lead in LEADS
    ]
    return Chart(
        corner=_("Your lead"), columns=[_("You hit"), _("With higher Reflexes")], rows=rows
    )
