"""The house rules, a topic at a time."""

from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.engine.state import HouseRules
from inglenook.messages import Message, _, labels

_ORIGINS = labels(_("published"), _("reading"), _("stand-in"))


class ShownRule(NamedTuple):
    name: str
    title: str
    description: str
    origin: str
    origin_label: Message | str
    changed: bool
    numbers: list[tuple[str, str, int]]
    """If it is a table of named numbers: each one's key, label and value."""


class Topics(NamedTuple):
    titles: dict[str, str]
    chosen: str
    rules: list[ShownRule]


def topics(rules: HouseRules, chosen: str) -> Topics:
    kind, grouped = type(rules), rules.by_topic()
    chosen = chosen if chosen in grouped else next(iter(grouped))
    ours, usual = rules.model_dump(mode="json"), kind().model_dump(mode="json")
    shown = [_shown(kind, name, ours, usual) for name in grouped[chosen]]
    return Topics({topic: Message(topic).sentence for topic in grouped}, chosen, shown)


def _shown(kind: type[HouseRules], name: str, ours: Values, usual: Values) -> ShownRule:
    field, origin = kind.model_fields[name], kind.origin_of(name)
    table = ours[name] if isinstance(ours[name], dict) else {}
    return ShownRule(
        name=name,
        title=Message(field.title or name).sentence,
        description=Message(field.description or "").sentence,
        origin=origin,
        origin_label=_ORIGINS.get(origin, ""),
        changed=ours[name] != usual[name],
        numbers=[
            (key, str(kind.label_of(name, key)), it) for key, it in table.items() if type(it) is int
        ],
    )
