"""What every template knows by name, whichever page it is part of."""

from typing import Any

from inglenook import limits, messages
from inglenook.dice.sources import Die
from inglenook.engine.notebook.pages import KINDS
from inglenook.engine.paper import SYMBOLS
from inglenook.engine.stage import BACKDROPS
from inglenook.engine.words import numbered
from inglenook.games import table_name
from inglenook.languages import LANGUAGES
from inglenook.table.chronicle import day_in_words
from inglenook.web import assets, icons, markup
from inglenook.web.presenters import (
    arrivals,
    defaults,
    dice,
    entries,
    faces,
    formats,
    in_play,
    now,
    paper,
    passages,
    shelves,
)

_WORDS = (
    messages._,
    messages.in_notation,
    messages.in_sense,
    messages.joined,
    messages.listed,
    messages.plural,
    table_name,
    day_in_words,
)
_MARKUP = (
    assets.asset,
    assets.assets,
    assets.modules,
    assets.styles_of,
    icons.icon,
    markup.choose,
    markup.close,
    markup.offers,
    markup.qr,
    markup.remembered,
    markup.rich,
    markup.send,
    markup.toggle,
)
_PRESENTERS = (
    arrivals.arrival,
    defaults.at_hand_for,
    defaults.at_hand_for_the_gm,
    defaults.forms_of,
    defaults.offers_to_type,
    defaults.roll_fields,
    dice.dice_row,
    dice.pips,
    dice.shape_of,
    entries.roll_in,
    entries.spoken,
    faces.handful,
    formats.bar_width,
    formats.chance_range,
    formats.other_than,
    in_play.wedges,
    now.offers_in_a_row,
    now.only_offer,
    numbered,
    paper.listing_rows,
    passages.plain_opening,
)
_FUNCTIONS: tuple[Any, ...] = (*_WORDS, *_MARKUP, *_PRESENTERS)

NAMES: dict[str, Any] = {each.__name__: each for each in _FUNCTIONS} | {
    "Die": Die,
    "ShownLine": entries.ShownLine,
    "backdrops": BACKDROPS,
    "language": messages.language,
    "languages": LANGUAGES.values(),
    "limits": limits,
    "page_icons": shelves.ICONS,
    "page_kinds": KINDS,
    "symbols": SYMBOLS,
}
