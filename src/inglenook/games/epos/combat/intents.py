"""The words for what a fighter means to do."""

from typing import NamedTuple

from inglenook.games.epos.combat.power import Intent
from inglenook.games.epos.combat.round import Round
from inglenook.messages import Message, _, listed


class Words(NamedTuple):
    caption: Message
    """Beside the fighter's name."""
    line: Message
    """In the story."""


LABELS: dict[Intent, Message] = {
    "attack": _("Attack"),
    "defend": _("Defend"),
    "move": _("Dodge"),
    "flee": _("Flee"),
    "simple": _("A simple action"),
    "throw": _("Throw a weapon"),
    "shoot": _("Shoot"),
    "concentrate": _("Concentrate"),
}

_AIMLESS: dict[Intent, Words] = {
    "attack": Words(_("attacks"), _("{name} attacks")),
    "defend": Words(_("defends"), _("{name} defends")),
    "move": Words(_("moves"), _("{name} moves")),
    "flee": Words(_("tries to flee"), _("{name} tries to flee")),
    "simple": Words(_("does something simple"), _("{name} does something simple")),
    "throw": Words(_("throws a weapon"), _("{name} throws a weapon")),
    "concentrate": Words(_("concentrates"), _("{name} concentrates")),
    "shoot": Words(_("shoots"), _("{name} shoots")),
}
_AIMED: dict[Intent, Words] = {
    "attack": Words(_("attacks {targets}"), _("{name} attacks {targets}")),
    "throw": Words(_("throws a weapon at {targets}"), _("{name} throws a weapon at {targets}")),
    "shoot": Words(_("shoots at {targets}"), _("{name} shoots at {targets}")),
}
_STRIKING_BACK = Words(
    _("attacks {targets}, and strikes back at {others}"),
    _("{name} attacks {targets}, and strikes back at {others}"),
)
_ONLY_STRIKING_BACK = Words(_("strikes back at {others}"), _("{name} strikes back at {others}"))
_IMMOBILE = Words(_("cannot move"), _("{name} cannot move"))


def doing(round: Round, id: str) -> Message:
    """Such as "attacks Chief and Thug 1", or "shoots at Ysa"."""
    words, whom = _words(round, id)
    return words.caption.with_values(**whom)


def declared(round: Round, id: str) -> Message:
    words, whom = _words(round, id)
    return words.line.with_values(name=round.characters[id].name, **whom)


def _words(round: Round, id: str) -> tuple[Words, dict[str, Message]]:
    fighter = round.fighters[id]
    if fighter.immobile:
        return _IMMOBILE, {}
    whom = {"targets": listed(round.names(fighter.targets))} if fighter.targets else {}
    if others := round.strikes_back_at(id):
        words = _STRIKING_BACK if whom else _ONLY_STRIKING_BACK
        return words, whom | {"others": listed(round.names(others))}
    return (_AIMED if whom else _AIMLESS)[fighter.intent], whom
